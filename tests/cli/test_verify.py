import json
import subprocess
import sys

import pytest

from gridproof import omino
from gridproof.verify import stream

TRUE = omino.decide(5, 3, 5).record()
VERIFIED = json.dumps(TRUE)
REJECTED = json.dumps(TRUE | {"columns": 10})
UNPROVED = json.dumps(omino.decide(5, 10**6, 10**6).record())


@pytest.mark.parametrize(
    ("lines", "status", "verdicts"),
    [
        ([VERIFIED, VERIFIED], 0, ["verified", "verified"]),
        ([UNPROVED, VERIFIED], 3, ["unproved", "verified"]),
        ([UNPROVED, REJECTED], 1, ["unproved", "rejected"]),
        ([REJECTED, "{]", VERIFIED], 2, ["rejected", "error", "verified"]),
    ],
)
def test_a_line_a_record_and_the_gravest_status(cli, lines, status, verdicts):
    outcome = cli("verify", stdin="\n".join(lines))
    assert outcome.status == status
    assert [line.split(":")[0] for line in outcome.out.splitlines()] == verdicts


def test_a_record_that_was_cut_short_does_not_lose_the_next(cli):
    lines = (f"{VERIFIED[:length]}\n{VERIFIED}\n" for length in range(1, len(VERIFIED), 7))
    verdicts = cli("verify", stdin="".join(lines) + VERIFIED[:-1]).out.splitlines()
    assert all(verdict.startswith("error: ") for verdict in verdicts[::2])
    assert verdicts[1::2] == ["verified"] * len(range(1, len(VERIFIED), 7))


def test_an_error_names_its_file_and_line(cli, tmp_path):
    path = tmp_path / "records.jsonl"
    path.write_text(f"{VERIFIED}\n\nRICHARD\n")
    _, out, err = cli("verify", path)
    assert "error: line 3: not JSON" in out
    assert f"{path}, line 3: not JSON" in err


def test_plain_output_is_told_how_to_become_a_record(cli):
    outcome = cli("verify", stdin=cli("omino", "decide", 1, 1, 1).out)
    assert outcome.status == 2
    assert "with --json or --proof" in outcome.out


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{VERIFIED}  \r\n\r\n{VERIFIED}\r\n",
        f"{json.dumps(TRUE, indent=2)}\n{json.dumps(TRUE, indent=4)}",
        f"{json.dumps(TRUE, indent=1)}\n{VERIFIED}\n",
        json.dumps([TRUE, TRUE]),
        json.dumps([TRUE, TRUE], indent=2),
        f"\ufeff{VERIFIED}\n\ufeff{VERIFIED}\n",
        f"[{VERIFIED},\n{VERIFIED}]",
        json.dumps([TRUE, TRUE], indent=0),
        f"{VERIFIED}\n{VERIFIED}".replace(', "winner"', ',\n "winner"'),
        (json.dumps(TRUE | {"message": '}\\"[{'}, indent=1) + "\n") * 2,
    ],
    ids=range(10),
)
def test_records_as_they_are_saved(cli, text):
    assert cli("verify", stdin=text) == (0, "verified\nverified\n", "")


@pytest.mark.parametrize("text", ["", "\n \n", "[]"])
def test_no_record_is_bad_input(cli, text):
    status, out, err = cli("verify", stdin=text)
    assert (status, out) == (2, "")
    assert "found no record" in err


@pytest.mark.parametrize("indent", [None, 1])
def test_a_record_past_the_limit(cli, monkeypatch, indent):
    monkeypatch.setattr(stream, "MAX_CHARACTERS", 100)
    status, _, err = cli("verify", stdin=json.dumps(TRUE, indent=indent))
    assert status == 2
    assert "line 1: longer than the limit" in err


def test_it_loads_no_solver_model_or_kernel():
    script = "import sys; from gridproof.cli import main; main(['verify']); print(*sys.modules)"
    ran = subprocess.run(
        [sys.executable, "-c", script], input=VERIFIED, capture_output=True, text=True
    )
    verdict, *modules = ran.stdout.split()
    assert verdict == "verified"
    assert {m.split(".")[1] for m in modules if m.startswith("gridproof.")} == {
        "cli",
        "core",
        "verify",
    }
    assert "numpy" not in modules
