"""Packages that load a module only when one of its names is used, so that commands start fast."""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module


def exports(package: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A `__getattr__` and a `__dir__` for the names in `package`'s `__all__`.

    The package imports them under `if TYPE_CHECKING`, and each of those imports is carried out
    when its name is first used. An export is a module, or else has a name that no module has.
    """
    module = sys.modules[package]

    def find(name: str) -> object:
        if name not in module.__all__:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = _homes(module.__file__)[name]
        if home == package:
            return import_module(f"{package}.{name}")
        value = getattr(import_module(home), name)
        setattr(module, name, value)
        return value

    return find, lambda: [*module.__all__]


@cache
def _homes(path: str) -> dict[str, str]:
    """The module from which a source file imports each name."""
    import ast

    with open(path, "rb") as source:
        nodes = ast.walk(ast.parse(source.read()))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    return {alias.name: str(node.module) for node in imports for alias in node.names}
