"""How `rate`, `hint` and `steps` are put to the puzzles of a list."""

from typing import Any

from gridproof.core.streams import Call, Unknown


class Rate(Call):
    """Its unknown prints as a result of the function does: with the puzzle, and why."""

    def unknown(self, puzzle: Any, why: str) -> Unknown:
        from gridproof.ladder.outcome import Outcome  # a dataclass is slow to load

        kind = self.function.__annotations__["return"]
        return self._unfinished(kind(puzzle, Outcome.UNKNOWN, message=why))

    def _unfinished(self, result: Any) -> Unknown:
        return Unknown(result.message, result.record, self.text(result))

    def is_no(self, result: Any) -> bool:
        return result.status in ("invalid", "none")


class Hint(Rate):
    """The option `marks` is for the text alone."""

    def __init__(self, *settings: Any) -> None:
        super().__init__(*settings)
        self._marks = self.options.pop("marks", False)

    def text(self, result: Any) -> str:
        return str(result.text(self._marks))


class Steps(Hint):
    """At the time limit, the steps so far are kept."""

    def answer(self, puzzle: Any) -> Any:
        try:
            return super().answer(puzzle)
        except TimeoutError as error:
            if not hasattr(error, "so_far"):
                raise
            return self._unfinished(error.so_far)

    def text(self, result: Any) -> str:
        return headed(self._marks, result)


def headed(marks: bool, walkthrough: Any) -> str:
    return f"{walkthrough.heading()}\n{walkthrough.text(marks)}"
