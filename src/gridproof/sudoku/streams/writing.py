"""Printing a list's results. Those of a kernel are printed by filling in forms.

A form is what a real result prints, with gaps for its grids. The result is made of stand-ins, so
that the gaps can be found: a grid with just a 1 in its first cell, one with a 2, and so on.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from gridproof._native import lists as kernel
from gridproof.core import streams
from gridproof.core.errors import InputError
from gridproof.core.streams import Batch, Unknown, error_line
from gridproof.sudoku.formats.lists import Run
from gridproof.sudoku.model.board import Board, classic_board
from gridproof.sudoku.model.layout import AREA, Rule
from gridproof.sudoku.streams.calls import Call, Findings, Printed

Form = tuple[str, list[tuple[int, str]]]  # the first words; then each gap's grid and the next words

_STAND_IN = rf"([1-9])\.{{{AREA - 1}}}"


class Answered:
    """Classic boards, and what a kernel found. Objects are made only for who goes through it."""

    def __init__(self, items: Sequence[Board | Run], cells: bytes, findings: Findings) -> None:
        self.items = items
        self.cells = cells
        self.findings = findings

    def __iter__(self) -> Iterator[tuple[Board, Any]]:
        result, codes, grids, _ = self.findings
        boards = (b for i in self.items for b in (i.boards() if isinstance(i, Run) else [i]))
        for index, (board, code) in enumerate(zip(boards, codes, strict=True)):
            at = index * AREA
            yield board, result(code, board, *[bytes(grid[at : at + AREA]) for grid in grids])


class Writer(streams.Writer):
    forms = "text", "json", "csv"
    call: Call

    def __init__(
        self, rules: Sequence[Rule], call: Call, form: str, text: Callable[[Any], str] | None
    ) -> None:
        super().__init__(call, form, text)
        self._forms: dict[int, tuple[Any, Form]] = {}
        if self.form == "csv" and not call.columns:
            raise InputError(f"the results of {call.function.__name__} have no form {self.form}")
        if self.form == "csv":
            from gridproof.sudoku.streams.spreadsheet import Spreadsheet

            self._sheet = Spreadsheet(call.columns, rules)

    def pieces(self, batch: Batch) -> Iterator[str]:
        self.call.printed_as = None if self.text else self.form  # for the batches to come
        if isinstance(batch, Answered) and batch.findings.is_complete and not self.text:
            text = self._filled_in(batch)
            yield from self._sheet.rows(batch.items, text.split()) if self.form == "csv" else [text]
        elif self.form == "csv":
            for item, result in batch:
                self.count(result)
                board = item if isinstance(item, Board) else None
                yield self._sheet.row(getattr(item, "origin", None), board, self._fields(result))
        elif self.form == "text" and isinstance(batch, list) and not self.text:
            yield "".join(super().pieces(batch))  # output may be unbuffered
        else:
            yield from super().pieces(batch)

    def printed(self, result: Any) -> str:
        return result.text if isinstance(result, Printed) else super().printed(result)

    def _fields(self, result: Any) -> Sequence[object]:
        if not isinstance(result, InputError | Unknown):
            return self.call.fields(result)
        columns = self.call.columns
        home = "status" if "status" in columns else columns[-1]
        word = error_line(result) if isinstance(result, InputError) else result.status
        return [word if column == home else "" for column in columns]

    def _filled_in(self, batch: Answered) -> str:
        _, codes, grids, _ = batch.findings
        example = partial(self._example, batch.findings)
        text, times = kernel.fill(lambda code: example(code)[1], codes, [batch.cells, *grids])
        for code, number in times.items():
            self.count(example(code)[0], number)
        return text

    def _example(self, findings: Findings, code: int) -> tuple[Any, Form]:
        """The result that a code stands for, and its form."""
        if code not in self._forms:
            digits = range(1, len(findings.grids) + 2)
            board, *grids = (bytes([digit]).ljust(AREA, b"\0") for digit in digits)
            result = findings.result(code, classic_board(board), *grids)
            if self.form == "csv":
                text = self._sheet.line(self._fields(result))
            else:
                text = self.printed(result)
            first, *rest = re.split(_STAND_IN, text)
            gaps = [(int(rest[at]) - 1, rest[at + 1]) for at in range(0, len(rest), 2)]
            self._forms[code] = result, (first, gaps)
        return self._forms[code]
