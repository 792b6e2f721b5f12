"""Requests and links of release 0.1.0, which must keep their meaning."""

import json
from pathlib import Path

import pytest

EXCHANGES = [*map(json.loads, Path(__file__).with_name("released.jsonl").read_text().splitlines())]
CLUES = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"

# A link, what its status says, and the names of some of its cells.
LINKS = [
    (
        f"#sudoku?clues={CLUES}&entries=004{'0' * 78}&notes=142,146&removed=166&level=easy",
        "Easy puzzle, 50 cells to go",
        ["row 1, column 1: 5, clue", "row 1, column 3: 4", "row 1, column 4: blank, notes 2 6"],
    ),
    (f"#sudoku?clues={CLUES.replace('0', '.')}&show=hint", "Hidden Single", []),
    (f"#sudoku?entries={CLUES}&show=solution", "One solution", ["row 1, column 4: 6"]),
    (
        "#star?points=6&clues=0,0,1,0,0,0,3,0,2,0,0,0&entries=4,0,0,0,0,0,0,0,0,0,0,0&show=solution",
        "Completed",
        ["tip 1: 4; its lines sum to 26 and 26", "corner 2: 3, clue"],
    ),
    ("#omino?x=5&rows=3&columns=5&piece=110-011-001", "You win", ["row 3, column 3: filled"]),
    ("#omino?x=4&rows=4&columns=4&show=best", "With best play, Gabriel wins", []),
    (
        "#tilings?board=1111-1111-1111&pieces=11:any,11-10:2&tiling=1&count=yes",
        "Tiling 1 of",
        ["row 3, column 4: piece"],
    ),
    (
        "#tilings?board=111-111&pieces=11:3&moves=rotate&distinct=yes&count=yes&shelf=draw"
        "&drawing=01-11",
        "2 tilings",
        ["row 1, column 1: empty", "row 1, column 2: filled"],
    ),
]


def without_additions(value, released):
    if isinstance(value, dict):
        return {name: without_additions(value[name], released[name]) for name in released}
    return value


@pytest.mark.parametrize("exchange", EXCHANGES, ids=lambda exchange: exchange["route"])
def test_a_request_gets_all_that_it_got(server, exchange):
    answer = server.ask(exchange["route"], **exchange["question"]).json()
    assert without_additions(answer, exchange["answer"]) == exchange["answer"]


def test_a_link_opens_whole(user):
    for link, verdict, cells in LINKS:
        user.open(link)
        user.sees(verdict)
        labels = user.labels("[role=gridcell], .node")
        assert all(any(label.startswith(cell) for label in labels) for cell in cells), link
