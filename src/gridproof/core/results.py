"""What the calls of every puzzle return: results that give their record, and draw themselves."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from gridproof.core.records import Record, decimal


class Result(ABC):
    """Anything that has a record. Jupyter shows it as that record's picture."""

    __slots__ = ()

    @abstractmethod
    def record(self) -> Record:
        """The question and the answer, as `--json` prints them."""

    def _repr_svg_(self) -> str:
        from gridproof.draw.kinds import svg  # the one import that points up the layers

        return svg(self.record())


class Value(Result):
    """A result that compares by its slots, proof aside, as a dataclass would: those load slowly."""

    __slots__: tuple[str, ...] = ()

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._value() == other._value()

    def __hash__(self) -> int:
        return hash(self._value())

    def _value(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self.__slots__ if name != "proof")


class BaseAnswer(Value):
    """What `solve` returns: a `status`, a `solution` and a `proof`. True if there is a solution."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def status(self) -> str: ...
        @property
        def solution(self) -> object: ...

    def __bool__(self) -> bool:
        return self.solution is not None

    def __repr__(self) -> str:
        return f"<Answer: {self.status}, {self.solution}>" if self else f"<Answer: {self.status}>"


class Count(int, Result):
    """An `int` that knows its question. `exact` is false if the count stopped at its limit."""

    exact: bool
    evidence: Record | None = None  # the members that prove it, if a proof was asked for and found
    _question: Callable[[], Record]

    def __new__(cls, value: int, exact: bool, question: Callable[[], Record]) -> "Count":
        count = super().__new__(cls, value)
        count.exact, count._question = exact, question
        return count

    def __reduce__(self) -> tuple[type["Count"], tuple[object, ...], Record]:
        return Count, (int(self), self.exact, self._question), {"evidence": self.evidence}

    def proved(self, prove: Callable[["Count"], list[int] | Record | None]) -> "Count":
        """With a tree, or other members of its record. If time runs out, the count still stands."""
        with suppress(TimeoutError):
            found = prove(self)
            self.evidence = {"proof": found} if isinstance(found, list) else found
        return self

    def __repr__(self) -> str:
        return decimal(int(self))

    def record(self) -> Record:
        status = "exact" if self.exact else "limit"
        return self._question() | {"status": status, "count": repr(self)} | (self.evidence or {})
