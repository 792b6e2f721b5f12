"""A package imports only from those before it."""

import ast
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "src" / "gridproof"
LAYERS = "verify core _native jobs draw cover tiling sudoku star omino contest web cli".split()  # noqa: SIM905


def imported_packages(file):
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{file}: write imports in full"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        yield from (name.split(".")[1] for name in names if name.startswith("gridproof."))


@pytest.mark.parametrize("package", sorted(p.parent.name for p in SOURCE.glob("*/__init__.py")))
def test_imports_point_down(package):
    allowed = set(LAYERS[: LAYERS.index(package) + 1])
    for file in (SOURCE / package).rglob("*.py"):
        drawing = {"draw"} if file == SOURCE / "core" / "results.py" else set()  # for Jupyter
        assert set(imported_packages(file)) <= allowed | drawing, file
