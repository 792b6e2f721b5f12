"""The earlier names of `Result` and `Value`."""

from gridproof.core.results import Result as Drawn
from gridproof.core.results import Value as Slotted

__all__ = ["Drawn", "Slotted"]
