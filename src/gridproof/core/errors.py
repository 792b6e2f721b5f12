"""The errors for bad input."""

from collections.abc import Iterable


class InputError(ValueError):
    """Input that cannot be used. The message says where it is, and what is wrong with it."""

    def __init__(self, cause: str, source: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, source, line)
        self.cause = cause
        self.source = source
        self.line = line

    def at(self, source: str | None, line: int | None = None) -> "InputError":
        """The same error, with whatever it did not know of its place filled in."""
        return InputError(self.cause, self.source or source, self.line or line)

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.source, f"line {self.line}" if self.line else None]))
        return f"{place}: {self.cause}" if place else self.cause


class UnreadError(InputError):
    """The answer is unknown: it may depend on a puzzle's prose or drawings, which are not read."""

    unread: tuple[str, ...] = ()

    @classmethod
    def of(cls, unread: tuple[str, ...]) -> "UnreadError":
        named = listed(quote(each, 1000) for each in unread)
        error = cls(f"not read: {named}; --as-read answers for the rules that were read")
        error.unread = unread
        return error

    def at(self, source: str | None, line: int | None = None) -> "UnreadError":
        error = UnreadError(*super().at(source, line).args)
        error.unread = self.unread
        return error


class DisputedError(TimeoutError):
    """The solver and the checker disagree, so the answer is unknown, as if time had run out."""

    @classmethod
    def of(cls, finding: object) -> "DisputedError":
        return cls(f"the checker disputes the answer, which is a fault in gridproof: {finding}")


def missing_extra(what: str, extra: str) -> InputError:
    hint = f"in a clone of gridproof, run: pip install '.[{extra}]'"
    return InputError(f"{what} needs the extra '{extra}'; {hint}")


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise InputError(otherwise)


def quote(value: object, width: int = 40) -> str:
    """A user's value, safe and short enough to stand in a message."""
    text = repr(value[: width + 1] if isinstance(value, str) else value)
    return text if len(text) <= width else text[: width - 1] + "…"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """`1, 2 and 3`"""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    """An argument as an `int` from `low` to `high`, or an error that names it."""
    if type(value) is int and low <= value and (high is None or value <= high):
        return value
    index = None if isinstance(value, bool) else getattr(value, "__index__", None)
    number: int | None = index() if index else None
    if number is None or number < low or (high is not None and number > high):
        span = f"of at least {low}" if high is None else f"from {low} to {high}"
        raise InputError(f"{name} must be a whole number {span}, not {quote(value)}")
    return number


def number_in(word: str) -> int:
    """The whole number that a word of a notation spells."""
    if not word.isdecimal() or len(word) > 6:
        raise InputError(f"{quote(word)} is no number")
    return int(word)


def one_of(name: str, value: object, choices: Iterable[str]) -> str:
    """An argument, in any letter case, as one of some lower-case words."""
    word = value.lower() if isinstance(value, str) else ""
    if word not in choices:
        raise InputError(f"unknown {name} {quote(value)}: expected one of {', '.join(choices)}")
    return word
