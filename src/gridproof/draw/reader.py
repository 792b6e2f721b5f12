"""A file of records, read as pictures."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

from gridproof.core.errors import InputError
from gridproof.core.text import read_text
from gridproof.draw.figure import Picture
from gridproof.draw.kinds import pictures_of
from gridproof.verify.stream import MAX_CHARACTERS

_NOT_SPACE = re.compile(r"[^\s\ufeff]")


def pictures(stream: TextIO) -> Iterator[Picture]:
    """Records may stand one a line, be indented as `jq` leaves them, or make up a JSON list."""
    text = read_text(stream, MAX_CHARACTERS)
    end = 0
    while start := _NOT_SPACE.search(text, end):
        try:
            value, end = _decode(text, start.start())
            for record in value if isinstance(value, list) else [value]:
                yield from pictures_of(record)
        except InputError as error:
            raise error.at(None, text.count("\n", 0, start.start()) + 1) from None


def _decode(text: str, start: int) -> tuple[object, int]:
    if text[start] not in "{[":
        raise InputError("this is not a record; a command prints records when given --json")
    try:
        return json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise InputError(f"the record that starts here is not JSON: {error}") from None
    except RecursionError:
        raise InputError("the record is nested too deeply") from None
    except ValueError:
        raise InputError("the record holds a number with too many digits") from None
