"""What every puzzle needs: errors, text input, deadlines, threads, random numbers, results."""
