"""Pictures and booklets, drawn from records alone."""

from typing import TYPE_CHECKING

from gridproof.core.lazy import exports

if TYPE_CHECKING:
    from gridproof.draw.kinds import svg

__all__ = ["svg"]
__getattr__, __dir__ = exports(__name__)
