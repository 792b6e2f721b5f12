"""The examples in the manual run, and print what it says.

A command must succeed, unless it ends with `# exit status N`.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LOOSE = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def _scratch_folder(tmp_path, monkeypatch, examples):
    shutil.copytree(examples, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pages_with("pycon")
@pytest.mark.usefixtures("_scratch_folder")
def test_python_examples(page):
    source = "\n".join(blocks(page, "pycon"))
    session = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=LOOSE).run(session).failed == 0


@pages_with("console")
@pytest.mark.usefixtures("_scratch_folder")
def test_shell_examples(page):
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, expected = re.split(r"(?<!\\)\n", example, maxsplit=1)
        ran = subprocess.run(["bash", "-c", command], input="", capture_output=True, text=True)
        report = f"$ {command}\n{ran.stdout}{ran.stderr}"
        assert doctest.OutputChecker().check_output(expected, ran.stdout, LOOSE), report
        assert "Traceback" not in ran.stderr, report
        stated = re.search(r"# exit status (\d+)$", command)
        assert ran.returncode == (int(stated[1]) if stated else 0), report


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


EXTENDED = """
import sys
from gridproof import draw, sudoku, verify
from gridproof.draw.rules import MARKS, unmarked
from gridproof.sudoku.formats import reader
from gridproof.sudoku.rules import moves
from gridproof.verify import rules

for module, source in zip([moves, rules, reader], sys.argv[1:], strict=True):
    exec(source, vars(module))
MARKS["anti-camel"] = unmarked
reader.FORMATS = {"backwards": reader.backwards, **reader.FORMATS}

board = sudoku.Board("backwards: ........1......1", rules=["anti-camel"])
answer = sudoku.solve(board, proof=True)
print(board.rows()[0], answer, verify.check(answer.record()), "anti-camel" in draw.svg(answer))
"""


def test_a_rule_and_a_format_take_no_more_than_the_manual_says():
    command = [sys.executable, "-c", EXTENDED, *blocks(ROOT / "docs/extending.md", "python")]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.stdout == "[1, 0, 0, 0] none verified True\n", ran.stderr
