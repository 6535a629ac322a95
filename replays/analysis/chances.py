"""The chance to win at each position of a game, and the turns in which it changed most."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from ...domain.core.moves import Unreadable
from ...domain.core.seats import Seat
from ...projections.board import positions, viewer_of
from ..playing.game import Game
from .model import WON, Model, chance
from .turns import Turn

SWING: Final = 0.15  # the least that makes a turning point, unless a game has no greater
MAX_TURNING_POINTS: Final = 3


@dataclass(frozen=True)
class Chance:
    """A's chance to win after move `at`: an estimate from self-play. A draw counts as half."""

    at: int
    A: float


@dataclass(frozen=True)
class TurningPoint:
    """The turn of the moves `first` to `last`, with A's chance before and after it. It may be luck."""

    seat: Seat
    first: int
    last: int
    before: float
    after: float

    @property
    def swing(self) -> float:
        return abs(self.after - self.before)


def chances(game: Game, model: Model, view: str, forced: dict[int, Seat]) -> tuple[Chance, ...]:
    """`forced` says who had a forced win after a move, which the model might not see.

    During set-up the chance is even. A position whose features need a card that nobody named has none.
    """
    title, rules, found = game.title, game.rules, dict[int, float]()
    for step, position in zip(game.steps, positions(title, game.steps, viewer_of(view)), strict=True):
        with suppress(Unreadable):
            score = model.score(title.engine(rules, position), "A") if position.turn or position.winner else 0
            if step.move in forced and not position.winner:
                score = WON if forced[step.move] == "A" else -WON
            # Only a game that is over is certain.
            found[step.move] = round(chance(score) if position.winner else min(max(chance(score), 0.01), 0.99), 3)
    return tuple(Chance(at, a) for at, a in found.items())


def turning_points(game: Game, turns: Sequence[Turn], course: Sequence[Chance]) -> tuple[TurningPoint, ...]:
    swings = sorted(_swings(game, turns, {each.at: each.A for each in course}), key=lambda point: -point.swing)
    great = [point for point in swings[:MAX_TURNING_POINTS] if point.swing >= SWING]
    return tuple(
        sorted(great or [point for point in swings[:1] if point.swing >= SWING / 3], key=lambda point: point.first)
    )


def _swings(game: Game, turns: Sequence[Turn], course: dict[int, float]) -> Iterator[TurningPoint]:
    for seat, points in turns:
        moves = [game.steps[point].move for point in points if point < len(game.steps)]
        if moves and moves[0] - 1 in course and moves[-1] in course:
            yield TurningPoint(seat, moves[0], moves[-1], course[moves[0] - 1], course[moves[-1]])
