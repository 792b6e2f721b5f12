"""Exact cover, with secondary items, colours and multiplicities. See docs/cover.md."""

from typing import TYPE_CHECKING

from gridproof.core.lazy import exports

if TYPE_CHECKING:
    from gridproof.core.results import Count
    from gridproof.cover.answers import Answer, Status
    from gridproof.cover.dlx import parse, read
    from gridproof.cover.problem import Problem
    from gridproof.cover.solver import count, solutions, solve

__all__ = ["Answer", "Count", "Problem", "Status", "count", "parse", "read", "solutions", "solve"]
__getattr__, __dir__ = exports(__name__)
