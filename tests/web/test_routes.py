"""The routes answer as the commands do, and refuse what they must."""

import asyncio
import json
import re
import socket
import zlib
from base64 import b32encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridproof import sudoku, tiling, verify
from gridproof.web.app import MAX_BODY, STATIC, make_app
from gridproof.web.routes import ROUTES

PUZZLE = ".....17.8...3.7.....2....6.58.4...9.29..3..56761.....3346..5.....5.7...1.......2."
STAR = "xxAxxxCxBxxx"
TILING = {"board": "4x4", "pieces": "T4:4"}

# A route, its question, and the arguments and input with which the command asks the same.
SAMPLES = [
    ("sudoku/check", {"board": "11" + "." * 79}, "", "11" + "." * 79),
    ("sudoku/solve", {"board": PUZZLE}, "", PUZZLE),
    ("sudoku/count", {"board": PUZZLE, "limit": 5}, "--limit 5", PUZZLE),
    ("sudoku/candidates", {"board": "1" + "." * 15, "size": 4}, "", "1" + "." * 15),
    ("sudoku/hint", {"board": PUZZLE}, "", PUZZLE),
    ("sudoku/generate", {"level": "easy", "seed": 7}, "--level easy --seed 7", ""),
    ("star/check", {"star": STAR}, "", STAR),
    ("star/solve", {"star": STAR}, "", STAR),
    ("star/hint", {"star": STAR}, "", STAR),
    ("star/generate", {"points": 7, "seed": 7}, "--points 7 --seed 7", ""),
    ("omino/decide", {"x": 5, "rows": 3, "columns": 5}, "5 3 5", ""),
    ("tile/solve", TILING, "--board 4x4 --pieces T4:4", ""),
    ("tile/count", TILING, "--board 4x4 --pieces T4:4", ""),
    ("tile/polyominoes", {"cells": 4}, "4 --count", ""),
]
PAGES_OWN = [
    ("sudoku/read", {"text": PUZZLE}),
    ("sudoku/layout", {"size": 6, "packed": "", "about": ""}),
    ("sudoku/marks", {"board": PUZZLE}),
    ("sudoku/offer", {"size": 4, "kind": "killer", "with_rules": ["odd"], "rules": []}),
    ("star/mistakes", {"clues": STAR, "star": STAR}),
]


def refused(response, status):
    assert response.status_code == status
    assert response.json()["kind"] == "error"
    return response.json()["message"]


@pytest.mark.parametrize(("route", "question", "arguments", "stdin"), SAMPLES)
def test_a_route_gives_its_commands_record(server, cli, route, question, arguments, stdin):
    printed = json.loads(cli(*route.split("/"), *arguments.split(), "--json", stdin=stdin).out)
    assert server.ask(route, **question).json().items() >= printed.items()


def test_every_route_is_sampled_and_documented():
    manual = (Path(__file__).parents[2] / "docs" / "page.md").read_text()
    documented = re.findall(r"^\| `(\w+/\w+)`", manual, re.MULTILINE)
    assert list(ROUTES) == documented
    assert set(ROUTES) == {route for route, *_ in SAMPLES + PAGES_OWN}


def test_a_star_comes_with_its_lines(server):
    record = server.ask("star/solve", star=STAR).json()
    assert record["values"] == [ord(letter) - 64 for letter in "DEALHJCKBFGI"]
    assert {tuple(sorted(line["cells"])) for line in record["lines"]} == {
        (1, 3, 6, 8),
        (1, 4, 7, 11),
        (8, 9, 10, 11),
        (2, 3, 4, 5),
        (2, 6, 9, 12),
        (5, 7, 10, 12),
    }
    assert [line["sum"] for line in record["lines"]] == [26] * 6


def test_tilings_are_numbered_and_end_at_the_last(server):
    question = {"board": "3x20", "pieces": "pentominoes", "distinct": True}
    first, second, past = (server.ask("tile/solve", **question, number=n).json() for n in (1, 2, 9))
    assert (first["number"], second["number"], past) == (1, 2, second)
    assert first["grid"] != second["grid"]
    assert verify.check(second).status == "verified"
    for piece, kind in enumerate(second["kinds"]):
        cells = [(r, c) for r in range(3) for c in range(20) if second["grid"][r][c] == piece]
        assert tiling.Shape(cells) in tiling.Shape(second["pieces"][kind]["shape"]).orientations()


def test_pencil_marks_are_the_digits_that_break_no_rule(server):
    rules = ["thermo r1c1-r1c3", "cage 5 r3c3 r3c4", "odd r4c1", "white-dot r2c1 r2c2", "anti-king"]
    cells = "....3......1...."

    def fits(cell, digit):
        return sudoku.check(sudoku.Board(cells[:cell] + digit + cells[cell + 1 :], rules=rules))

    marks = ["".join(d for d in "1234" if cells[n] == "." and fits(n, d)) for n in range(16)]
    assert server.ask("sudoku/marks", board=cells, size=4, rules=rules).json() == {"marks": marks}


def test_the_routes_call_only_public_names():
    sources = [file.read_text() for file in STATIC.parent.glob("*.py")]
    homes = {home for text in sources for home in re.findall(r"from gridproof\.(\S+)", text)}
    others = {home for home in homes if not home.startswith(("core.", "web."))}
    # Its links, its tools, and what rules are made of.
    assert others == {"sudoku.formats.page", "sudoku.rules.drafting", "constraints.kinds"}


def test_a_link_may_have_every_level():
    [levels] = re.findall(r'level: choice\("", (.*)\)', (STATIC / "frame/fields.js").read_text())
    assert json.loads(f"[{levels}]") == list(sudoku.LEVELS)


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("sudoku/check", b"", "not JSON"),
        ("sudoku/check", b'{"board": "\xff"}', "not JSON"),
        ("sudoku/check", b"[" * 65_000, "nested too deeply"),
        ("sudoku/check", b"[]", "must be a JSON object"),
        ("sudoku/check", b"{}", "'board' is missing"),
        ("sudoku/check", b'{"board": null}', "board must be a string"),
        ("sudoku/check", b'{"board": "", "bored": 1}', "unknown member 'bored'"),
        ("sudoku/check", b'{"board": "", "rules": ["diagonal"], "rules": []}', "stands twice"),
        ("sudoku/count?limit=1", b'{"board": ""}', "belong in the body"),
        ("star/mistakes", b'{"clues": "Axxxxxxxxxxx", "star": "Bxxxxxxxxxxx"}', "keep the clues"),
        ("sudoku/check", b'{"board": "\\ud800"}', "no puzzle"),
        ("sudoku/solve", b'{"board": "%s"}' % (b"." * 80), "80 cells"),
        ("sudoku/hint", b'{"board": "", "candidates": "1"}', "candidates must be a list"),
        ("sudoku/check", b'{"board": "", "rules": "cage"}', "rules must be a list"),
        ("sudoku/solve", b'{"board": "", "unread": [1]}', "a list of strings"),
        ("sudoku/layout", b'{"about": "pdnkwvrkfjvu2lkwwkfkolx2"}', "damaged or cut short"),
        ("sudoku/layout", b'{"size": 17}', "size must be"),
        ("sudoku/layout", b'{"packed": "pdnkwvrkfjvu2lkwwkfkolx2"}', "damaged or cut short"),
        ("sudoku/read", json.dumps({"text": f"{PUZZLE}\n{PUZZLE}"}), "a second puzzle"),
        ("star/mistakes", b'{"clues": "xxxxxxxxxxxx", "star": "%s"}' % (b"0 " * 14), "same number"),
        ("sudoku/generate", b'{"level": "fiendish"}', "fiendish"),
        ("star/generate", b'{"points": 5}', "no magic star has 5 points"),
        ("omino/decide", b'{"x": true, "rows": 1, "columns": 1}', "x must be a whole number"),
        ("omino/decide", b'{"x": NaN, "rows": 1, "columns": 1}', "x must be a whole number"),
        ("omino/decide", b'{"x": 1%s}' % (b"0" * 9000), "not JSON"),
        ("omino/decide", b'{"x": 2, "rows": 2, "columns": 2, "piece": "#.#"}', "disconnected"),
        ("tile/solve", b'{"board": "9999x9999", "pieces": "#"}', "past the limit"),
        ("tile/solve", b'{"board": "1x1", "pieces": "#", "number": 0}', "from 1 to 10000"),
        ("tile/polyominoes", b'{"cells": 16}', "from 1 to 7"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_malformed_question_is_told_why(server, route, body, cause):
    assert cause in refused(server.client.post(f"/api/{route}", content=body), 400)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(max_value=6) | st.floats(0, 9) | st.text("#./:,1x\n é"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


@given(st.sampled_from(SAMPLES + PAGES_OWN), st.data())
def test_no_value_of_a_member_breaks_the_server(server, sample, data):
    route, question, *_ = sample
    changed = question | {data.draw(st.sampled_from(sorted(question))): data.draw(json_values)}
    assert server.ask(route, **changed).status_code in (200, 400)


def test_another_alphabet_is_not_changed_in_silence(server):
    record = server.ask("sudoku/read", text="0123456789ABCDEF" + "." * 240).json()
    assert record["board"].startswith("123456789ABCDEFG.")
    assert "0123456789ABCDEF are shown here as 123456789ABCDEFG" in record["remarks"][-1]


def test_packed_rules_have_a_limit(server):
    text = b'{"rules": ["diagonal"]%s}'
    for spaces, status in [(50_000, 200), (10**7, 400)]:
        packed = b32encode(zlib.compress(text % (b" " * spaces))).decode().rstrip("=")
        assert server.ask("sudoku/layout", packed=packed).status_code == status


def test_text_is_never_taken_for_a_file(server, examples):
    refused(server.ask("tile/solve", board=str(examples / "calendar.board"), pieces="X5"), 400)
    refused(server.ask("sudoku/check", board=str(examples / "sudoku.in")), 400)


def test_a_body_has_a_limit(server):
    full = json.dumps({"board": PUZZLE}).encode().ljust(MAX_BODY)
    assert server.client.post("/api/sudoku/check", content=full).status_code == 200
    for content in (full + b" ", iter([full, b" "])):  # with a stated length, and in chunks
        assert "65,536" in refused(server.client.post("/api/sudoku/check", content=content), 413)


def test_other_paths_and_methods(server):
    assert "nothing at '/api/chess'" in refused(server.ask("chess"), 404)
    assert "does not take GET" in refused(server.client.get("/api/star/check"), 405)
    refused(server.client.get("/static/%2e%2e/app.py"), 404)


def test_what_is_not_http_gets_400(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"hello\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


@pytest.mark.parametrize(
    "host", ["example.org", "localhost.example.org:80", "127.0.0.1:80@example.org", "192.0.2.1", ""]
)
def test_a_foreign_host_is_refused(server, host):
    assert "Host" in refused(server.client.get("/", headers={"Host": host}), 403)


@pytest.mark.parametrize("origin", ["http://example.org", "null", "http://127.0.0.1:1", ""])
def test_a_foreign_origin_is_refused(server, origin):
    response = server.client.post(
        "/api/star/check", json={"star": STAR}, headers={"Origin": origin}
    )
    assert "Origin" in refused(response, 403)


@pytest.mark.parametrize("host", ["localhost:9000", "LocalHost", "[::1]:9000"])
def test_loopback_by_any_name_and_through_a_tunnel(server, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert server.client.post("/api/star/check", json={"star": STAR}, headers=headers).is_success


@pytest.mark.parametrize(("host", "status"), [("192.0.2.1", 200), ("192.0.2.2", 403)])
def test_on_every_address_the_host_must_be_the_one_that_was_reached(host, status):
    app = httpx.ASGITransport(make_app("0.0.0.0", 1))  # in this process, so nothing listens
    request = httpx.Request("GET", "http://192.0.2.1/", headers={"Host": host})
    with ThreadPoolExecutor(1) as thread:  # Playwright may have an event loop on this one
        response = thread.submit(asyncio.run, app.handle_async_request(request)).result()
    assert response.status_code == status


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/nothing"])
def test_every_response_has_the_policy(server, path):
    policy = server.client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert set(re.findall(r"'([^']*)'", policy)) == {"none", "self", "script"}
