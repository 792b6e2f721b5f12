"""Every reader takes gzip, and names the archives that it does not take."""

import bz2
import gzip
import io
import lzma
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
PUZZLES = (EXAMPLES / "sudoku/puzzles.txt").read_bytes()


@pytest.mark.parametrize(
    ("command", "example"),
    [
        ("sudoku solve", "sudoku/puzzles.txt"),
        ("star check", "stars.txt"),
        ("cover count", "rota.dlx"),
        ("tile count --pieces monominoes:any --board", "calendar.board"),
        ("judge sudoku", "sudoku.in"),
    ],
)
def test_gzip_is_read(cli, tmp_path, command, example):
    packed = tmp_path / "packed.gz"
    packed.write_bytes(gzip.compress((EXAMPLES / example).read_bytes()))
    status, out, _ = cli(*command.split(), EXAMPLES / example)
    assert status < 2
    assert cli(*command.split(), packed)[:2] == (status, out)


@pytest.mark.parametrize("sent", [gzip.compress(PUZZLES), PUZZLES.replace(b"\n", b"\r").strip()])
def test_a_pipe_reads_as_a_file_does(cli, sent):
    command = [sys.executable, "-m", "gridproof", "sudoku", "solve"]
    piped = subprocess.run(command, input=sent, capture_output=True, check=True)
    assert piped.stdout.decode() == cli("sudoku", "solve", stdin=PUZZLES).out


def zipped(content):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as files:
        files.writestr("puzzles.txt", content)
    return archive.getvalue()


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        (lambda content: gzip.compress(content)[:-20], "the gzip data is damaged"),
        (bz2.compress, "compressed with bzip2"),
        (lzma.compress, "compressed with xz"),
        (zipped, "a zip archive"),
    ],
)
def test_other_archives_are_named(cli, tmp_path, pack, cause):
    (tmp_path / "packed").write_bytes(pack(PUZZLES))
    status, _, err = cli("sudoku", "solve", tmp_path / "packed")
    assert status == 2
    assert cause in err
