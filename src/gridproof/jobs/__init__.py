"""Long counts: split a search into parts, count them on an executor, and add up.

Every puzzle counts through `runner.run`. See docs/long-counts.md.
"""

from typing import TYPE_CHECKING

from gridproof.core.lazy import exports

if TYPE_CHECKING:
    from gridproof.jobs.job import Options, Progress

__all__ = ["Options", "Progress"]
__getattr__, __dir__ = exports(__name__)
