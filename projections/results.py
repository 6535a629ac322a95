"""The official result that a record states."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..domain.core.text import Text, say
from .board import steps_in_force
from .history import Step

DRAW, NO_WINNER = "draw", "none"
UNKNOWN_SCORE = "?-?"


class Result(NamedTuple):
    winner: str = ""  # a seat, `draw` or `none`; empty where the record states no result
    manner: str = ""  # `concede`, `time`, `no-show`, `penalty` or `bye`
    score: tuple[int, int, int] | None = None  # a match's games: the winner's, the loser's and the drawn ones
    of_match: bool = False  # it settles a whole match, though its score may be unknown

    @classmethod
    def of(cls, args: Sequence[str]) -> Result:
        """From the arguments of a `result` statement, such as `("B", "2-1", "time")`."""
        winner, *rest = args
        written = rest.pop(0) if rest and not rest[0][0].isalpha() else ""
        won, lost, drawn, *_ = *written.split("-"), "0", "0"
        score = (int(won), int(lost), int(drawn)) if won.isdigit() else None
        manner = "".join(rest)
        return cls(winner, manner, score, bool(written) or manner == "bye")


def result_in(step: Step) -> Result:
    return Result.of(step.typed.head.args)


def official(steps: Sequence[Step]) -> Result:
    """A result that a backup undid does not stand."""
    stated = (steps[index] for index in reversed(steps_in_force(steps)) if steps[index].said.kind == "result")
    return next(map(result_in, stated), Result())


def outcome(winner: str) -> Text:
    return {DRAW: say("Drawn"), NO_WINNER: say("No winner")}.get(winner) or say("{} wins", winner)
