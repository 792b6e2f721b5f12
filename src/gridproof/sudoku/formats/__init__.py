"""Reading the Sudoku files that people have, with no flag to say which form they take.

    reader.py     the table of formats. The first that knows a line turns it into parts
    lines.py      the formats in which cells are typed out
    words.py      those of comments, titles and rule lines
    documents.py  the formats of other programs, and our own records
    tables.py     named columns
    mentions.py   words that name a rule
    grids.py      gathers rows into puzzles
    puzzles.py    says which puzzle a rule line belongs to
    drafts.py     settles each puzzle's size, alphabet and pencil marks
    entries.py    the parts that go in, and the entries that come out
    source.py     the text, and what is known of it so far

Only what cannot be part of a puzzle is skipped. Whatever could be read two ways becomes an error in
the place of its puzzle, and reading goes on.
"""
