"""Tables of stars, one to a row: a header says which columns hold cells."""

import csv
import re
from string import ascii_lowercase
from typing import NamedTuple

from gridproof.core.errors import InputError
from gridproof.star.geometry import MIN_POINTS

FEWEST_CELLS = 2 * MIN_POINTS

_NUMBERED = re.compile(r"(?:[^\W\d]+[ .-]?)?(\d{1,3})")  # 7, c7, cell_7 or Cell 7
_NAME = re.compile(r"(?!none$|null$|nan$|na$)[^\W\d]{2}[\w .:-]*|#|")  # no cell, and no blank
_LABELS = {"", "#", "id", "index", "name", "no", "no.", "nr", "number", "star", "title"}
_PANDAS_INDEX = re.compile(r"unnamed: \d+|level_\d+")


class Header(NamedTuple):
    separator: str
    names: list[str]
    cell_columns: list[int]

    @property
    def could_be_a_star(self) -> bool:
        """As `1,2,3,…` and `A,B,C,…` could."""
        return all(len(name) < 2 or name.isdecimal() for name in self.names)

    def cells_in(self, row: str) -> str:
        """A row without its labels, such as an id. Text that is no such row stays as it is."""
        fields = _split(row, self.separator)
        if len(fields) < FEWEST_CELLS:
            return row
        spare = len(fields) - len(self.names)
        is_smaller_star = spare < 0 and all(fields)
        ends_in_separator = spare == 1 and all(fields[:-1]) and not fields[-1]
        if spare and not (is_smaller_star or ends_in_separator):
            raise InputError(f"found {len(fields)} fields, but the header has {len(self.names)}")
        if "total" in map(str.lower, fields):
            raise InputError("a row of totals is no star; remove it")
        cells = [fields[column] for column in self.cell_columns if column < len(fields)]
        return ",".join(f'"{cell}"'.replace(",", ".") for cell in cells)


def header_in(line: str) -> Header | None:
    """The line as a header, if its fields name the cells of a star in their order."""
    separator = max(" ,;\t", key=lambda mark: mark != " " and line.count(mark))
    names = [name.lower().removeprefix("# ") for name in _split(line, separator)]
    names = ["index" if _PANDAS_INDEX.fullmatch(name) else name for name in names]
    if len(names) < FEWEST_CELLS:
        return None
    columns = _numbered_columns(names)
    if not columns and separator != " " and line[0] != "#" and all(map(_NAME.fullmatch, names)):
        columns = [column for column, name in enumerate(names) if name not in _LABELS]
    others = [name for column, name in enumerate(names) if column not in columns]
    if len(columns) < FEWEST_CELLS or not all(map(_NAME.fullmatch, others)):
        return None
    header = Header(separator, names, columns)
    return None if separator == " " and header.could_be_a_star else header


def _numbered_columns(names: list[str]) -> list[int]:
    """The columns `c1,c2,…`, `tip1,corner1,tip2,…`, `0,1,2,…` or `A,B,C,…`."""
    letters = [column for column, name in enumerate(names) if re.fullmatch("[a-z]", name)]
    if len(letters) >= FEWEST_CELLS:
        is_alphabet = ascii_lowercase.startswith("".join(names[column] for column in letters))
        return letters if is_alphabet else []
    matches = {column: _NUMBERED.fullmatch(name) for column, name in enumerate(names)}
    numbers = {column: int(match[1]) for column, match in matches.items() if match}
    if len(numbers) < FEWEST_CELLS:
        return []
    first = min(numbers.values())
    one_by_one = [first + place for place in range(len(numbers))]
    in_pairs = [first + place // 2 for place in range(len(numbers))]
    if any(names[column].isdecimal() for column in numbers):
        return [*numbers] if first <= 1 and [*numbers.values()] == one_by_one else []
    if [*numbers.values()] not in (one_by_one, in_pairs):
        raise InputError("the header's columns are not numbered in order; put the cells in order")
    return [*numbers]


def _split(line: str, separator: str) -> list[str]:
    if separator == " ":
        return [field.strip('"') for field in line.split()]
    return [field.strip() for field in next(csv.reader([line], delimiter=separator), [])]
