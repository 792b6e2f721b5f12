"""The C++ kernels, at the best level that this processor runs.

Each level's builds lie in a folder of its name. This package's search path lists those folders from
the level in use downwards, so `from gridproof._native import cover` finds the best build there is.
"""

import os

from gridproof.core.errors import InputError

_UNBUILT = (
    "the kernels are not built for this processor; in a clone, run: ./run gridproof --version"
)

try:
    from gridproof._native.baseline import cpu
except ImportError as error:
    raise ImportError(_UNBUILT) from error

_BUILDS = os.path.dirname(os.path.dirname(cpu.__file__))
_CLASSIC = os.path.basename(cpu.__file__).replace("cpu", "classic")  # it is built at every level

LEVELS = ("baseline", "avx2", "avx512")
SUPPORTED = tuple(
    level
    for level in LEVELS[: LEVELS.index(cpu.best_level()) + 1]
    if os.path.exists(os.path.join(_BUILDS, level, _CLASSIC))
)
if not SUPPORTED:
    raise ImportError(_UNBUILT)

LEVEL = os.environ.get("GRIDPROOF_CPU", "").lower() or SUPPORTED[-1]
if LEVEL not in SUPPORTED:
    raise InputError(f"GRIDPROOF_CPU is {LEVEL!r}, but the levels here are {', '.join(SUPPORTED)}")

__path__ = [os.path.join(_BUILDS, level) for level in LEVELS[LEVELS.index(LEVEL) :: -1]]
