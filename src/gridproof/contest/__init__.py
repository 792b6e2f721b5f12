"""The three contest problems: answers, stress tests and test packages. See docs/contest.md."""

from typing import TYPE_CHECKING

from gridproof.core.lazy import exports

if TYPE_CHECKING:
    from gridproof.contest.package import pack
    from gridproof.contest.solutions import export, judge
    from gridproof.contest.trial import stress

__all__ = ["export", "judge", "pack", "stress"]
__getattr__, __dir__ = exports(__name__)
