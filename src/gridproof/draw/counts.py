"""Where counts that were pickled with version 0.1 look for their class."""

from gridproof.core.results import Count

__all__ = ["Count"]
