"""Files with columns, and a header that names them."""

import csv
from typing import NamedTuple

from gridproof.core.errors import InputError
from gridproof.sudoku.cells import SIZE_OF, USUAL_SIZES
from gridproof.sudoku.formats.lines import plain

PUZZLE_NAMES = {
    *("puzzle", "puzzles", "quiz", "quizzes", "question", "problem"),
    *("board", "grid", "sudoku"),
}
_DELIMITERS = "\t;,|"


class Table(NamedTuple):
    delimiter: str
    names: tuple[str, ...]
    puzzle_columns: tuple[int, ...]

    @classmethod
    def headed_by(cls, line: str) -> "Table":
        """The table whose header this line would be."""
        delimiter = max(_DELIMITERS, key=line.count)
        names = split(line, delimiter)
        named = (
            i for i, name in enumerate(names) if plain(name).strip(" '\"").lower() in PUZZLE_NAMES
        )
        return cls(delimiter, names, tuple(named))

    def fields(self, line: str) -> tuple[str, ...]:
        return split(line, self.delimiter)

    def has_row(self, line: str) -> bool:
        """Whether a line has exactly the columns of a header that names the puzzle's."""
        return bool(self.puzzle_columns) and 1 < len(self.names) == len(self.fields(line))

    def puzzle_field(self, line: str) -> str | None:
        """The text under the puzzle's name, unless the line is plainly no row of this table."""
        if not self.puzzle_columns:
            return None
        fields = self.fields(line)
        if len(fields) <= max(1, *self.puzzle_columns) or max(map(len, fields)) < 16:
            return None
        return max((fields[column] for column in self.puzzle_columns), key=len)

    def without_index(self, line: str) -> str:
        """A row of cells without the label that pandas writes before it."""
        if self.names[0] or not self.numbers_cells() or len(self.fields(line)) != len(self.names):
            return line
        return line.partition(self.delimiter)[2]

    def numbers_cells(self) -> bool:
        """Whether the names are 0, 1, 2…, one for each cell, and could not be cells themselves."""
        has_index = not self.names[0]
        names = self.names[has_index:]
        is_row = len(names) in USUAL_SIZES
        if not (has_index if is_row else len(names) in SIZE_OF):
            return False
        first = 1 if names[0] == "1" and not is_row else 0
        return all(name == str(number) for number, name in enumerate(names, first))

    def is_unfinished(self, line: str) -> bool:
        """Whether a line ends inside a quoted field."""
        return line.count('"') % 2 == 1 and self.fields(line + "\n")[-1].endswith("\n")


def split(line: str, delimiter: str) -> tuple[str, ...]:
    if '"' not in line:
        return tuple(line.split(delimiter))
    try:
        return tuple(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
    except csv.Error as error:
        raise InputError(f"cannot split it into columns: {error}") from None
