"""Check records. This is `gridproof verify` for a copy of the checker's folder."""

import sys
from argparse import ArgumentParser
from typing import TextIO

from .dimacs import Exporter
from .members import remark_on
from .records import check
from .stream import UnreadableError, read_records
from .verdict import Status, Verdict

EXITS = {Status.ERROR: 2, Status.REJECTED: 1, Status.UNPROVED: 3, Status.VERIFIED: 0}  # worst first


def run(text: TextIO, exporter: Exporter | None) -> int:
    seen = set()
    for line, record in read_records(text):
        if isinstance(record, UnreadableError):
            verdict = Verdict(Status.ERROR, f"line {line}: {record}")
        else:
            verdict = check(record)
            if remark := remark_on(record):
                print(f"line {line}: {remark}", file=sys.stderr)
            if exporter:
                exporter.add(record)
        print(verdict)
        seen.add(verdict.status)
    if not seen:
        raise UnreadableError("found no record")
    if exporter and exporter.fault:
        print(exporter.fault, file=sys.stderr)
        seen.add(Status.ERROR)
    return next(EXITS[status] for status in EXITS if status in seen)


if __name__ == "__main__":
    parser = ArgumentParser(f"python -m {__package__}", description=__doc__)
    parser.add_argument("file", nargs="?", default="-", help="records (default: standard input)")
    parser.add_argument("--export", metavar="PREFIX", type=Exporter, help=Exporter.HELP)
    arguments = parser.parse_args()
    file = 0 if arguments.file == "-" else arguments.file
    try:
        with open(file, encoding="utf-8-sig", errors="replace") as text:
            sys.exit(run(text, arguments.export))
    except (OSError, UnreadableError) as error:
        parser.exit(EXITS[Status.ERROR], f"{error}\n")
