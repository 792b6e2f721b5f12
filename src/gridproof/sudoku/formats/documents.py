"""Boards inside structured text: this program's own records, and OpenSudoku's XML."""

import json
from collections.abc import Iterator
from xml.parsers import expat

from gridproof.core.errors import InputError, quote
from gridproof.core.records import FORMAT
from gridproof.sudoku.board import Board
from gridproof.sudoku.formats.entries import Entry, failure
from gridproof.sudoku.formats.source import MAX_LINE, Source
from gridproof.sudoku.givens import from_symbols
from gridproof.sudoku.layout import AREA
from gridproof.sudoku.settings import Settings, make_settings


def read_record(text: str, source: Source, shape: Settings) -> Board:
    """The board of the record that `text` is or, if it is spread over lines, begins."""
    try:
        record = json.loads(_whole_object(text, source).rstrip(", "))
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it is too deep or too large")
        raise InputError(f"not a valid record: {cause}") from None
    if not isinstance(record, dict):
        raise InputError("found a list of records, expected each on a line of its own")
    if record.get("kind") == "error":
        raise InputError(f"an error record: {quote(record.get('message'), 200)}")
    if record.get("format", FORMAT) != FORMAT:
        raise InputError(f"unknown record format {quote(record['format'])}, expected {FORMAT}")
    board = record.get("board", record.get("puzzle"))
    if not str(record.get("kind", "sudoku.")).startswith("sudoku.") or board is None:
        raise InputError('expected a Sudoku record, with a member "board"')
    own = make_settings(record.get("size"), record.get("rules", ()), record.get("regions"))
    if isinstance(board, str):
        built = Board.on(*from_symbols(board, own))
    else:
        built = Board(board, size=own.size, rules=own.rules)
    return Board.on(shape.merged(built.layout), built.cells)


def _whole_object(text: str, source: Source) -> str:
    if text.strip() != "{":
        return text
    lines, length, end = [text], 0, text.rstrip().replace("{", "}")  # as deeply indented
    while lines[-1].rstrip(", ") != end and length <= MAX_LINE:
        if (line := source.take()) is None:
            break
        lines.append(line)
        length += len(line) + 1
    return "\n".join(lines)


def read_games(text: str, source: Source, shape: Settings) -> Iterator[Entry]:
    """The puzzles of the XML document that `text` begins."""
    lines_before = source.line - 1
    found: list[Entry] = []
    parser = expat.ParserCreate()

    def start_element(name: str, attributes: dict[str, str]) -> None:
        if name.lower() == "game":
            line = lines_before + parser.CurrentLineNumber
            try:
                found.append(
                    Entry(line, Board.on(*from_symbols(_clues(attributes.get("data", "")), shape)))
                )
            except InputError as error:
                found.append(failure(line, error.cause))

    def refuse_entity(*_: object) -> None:
        raise InputError("XML entities are not supported", line=source.line)

    parser.StartElementHandler = start_element
    parser.EntityDeclHandler = refuse_entity
    line: str | None = text.lstrip()
    try:
        while line is not None:
            parser.Parse(line + "\n")
            yield from found
            found.clear()
            line = source.take()
        parser.Parse("", True)
    except expat.ExpatError as error:
        yield from found
        cause = f"the XML is broken ({expat.ErrorString(error.code)}), so the rest is not read"
        yield failure(min(lines_before + error.lineno, source.line), cause)


def _clues(data: str) -> str:
    """A game's clues. A saved game lists `digit|notes|editable|` for each cell, after a version."""
    if not data.startswith("version:"):
        return "".join(data.split())
    fields = [field for field in data.split(maxsplit=2)[-1].split("|") if field]
    step, extra = divmod(len(fields), AREA)
    if step < 3 or extra:
        raise InputError(f"the saved game does not have {AREA} cells")
    cells = zip(fields[::step], fields[step - 1 :: step], strict=True)
    return "".join(digit if editable == "0" else "." for digit, editable in cells)
