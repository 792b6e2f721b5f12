"""Reading the Sudoku files that people have, with no flag to say which form they take.

    source.py     hands out the text line by line, and long runs of plain puzzles as one block
    lines.py      says what one line is: a board, a row, a frame, a title, nothing
    grids.py      gathers rows into boards
    fragments.py  keeps a damaged grid to one error
    sheets.py     tells a spreadsheet's margins from its blank cells
    tables.py     finds the puzzle among named columns
    documents.py  reads our own records, and OpenSudoku's XML
    reader.py     joins these

Whatever could be read two ways becomes an error in the place of its puzzle, and reading goes on.
"""
