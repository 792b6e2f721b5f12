"""Sudoku of every size, classic or variant. See docs/sudoku.md and docs/variants.md."""

from typing import TYPE_CHECKING

from gridproof.core.lazy import exports

if TYPE_CHECKING:
    from gridproof.core.results import Count
    from gridproof.sudoku import rules
    from gridproof.sudoku.answer_sheets import grade_many
    from gridproof.sudoku.batch import check_many, solve_many
    from gridproof.sudoku.board import Board
    from gridproof.sudoku.booklet import book
    from gridproof.sudoku.catalogue import LEVELS, TECHNIQUES
    from gridproof.sudoku.checker import check
    from gridproof.sudoku.conversion import convert
    from gridproof.sudoku.counter import count
    from gridproof.sudoku.files import read
    from gridproof.sudoku.grading import grade, grade_move
    from gridproof.sudoku.layout import Rule
    from gridproof.sudoku.making.arrays import generate_many
    from gridproof.sudoku.making.generator import generate
    from gridproof.sudoku.minlex import canonical
    from gridproof.sudoku.rating import rate, rate_many
    from gridproof.sudoku.solver import Answer, Status, solve
    from gridproof.sudoku.true_candidates import candidates
    from gridproof.sudoku.walkthrough import hint, steps

__all__ = [
    "LEVELS",
    "TECHNIQUES",
    "Answer",
    "Board",
    "Count",
    "Rule",
    "Status",
    "book",
    "candidates",
    "canonical",
    "check",
    "check_many",
    "convert",
    "count",
    "generate",
    "generate_many",
    "grade",
    "grade_many",
    "grade_move",
    "hint",
    "rate",
    "rate_many",
    "read",
    "rules",
    "solve",
    "solve_many",
    "steps",
]
__getattr__, __dir__ = exports(__name__)
