"""What the rival could deal in their next turn, with what is on the table."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Any, Final

from ...domain.core.definition import Ruleset
from ...domain.core.engine import Engine
from ...domain.core.evaluation import Evaluation
from ...domain.core.position import Position
from ...domain.core.seats import RIVAL, Seat
from .model import WON
from .planning import Line, Planner

BUDGET: Final = 250


@dataclass(frozen=True)
class Threat:
    """What `seat` could deal next turn with what is on the table, if the player to move after move `at` did nothing.

    `life` is that player's, and so are the first `begins` moves of the line.
    """

    seat: Seat
    at: int
    damage: int
    life: int
    lethal: bool
    line: tuple[str, ...]
    begins: int


def threat(rules: Ruleset, evaluation: Evaluation, table: Position, at: int) -> Threat | None:
    """`table` is the position as the spectators see it."""
    victim, seat = table.turn, RIVAL[table.turn]

    def life(position: Position) -> int:
        return evaluation.life(rules.title.engine(rules, position), victim)

    def harm(engine: Engine[Any], mover: Seat) -> float:
        return WON * (engine.position.winner == seat) - evaluation.life(engine, victim)

    planner = Planner(rules, harm, Random(0), idle=True)
    waited: Line | None = Line((), table, 0)
    for _ in range(2):  # a player may have two turns running
        if waited and waited.position.turn == victim and not waited.position.winner:
            waited = planner.passing(waited)
    if not waited or waited.position.turn != seat or waited.position.winner:
        return None
    line, before = waited._replace(moves=(), over=False), life(table)
    for best in planner.lines(waited.position, None, BUDGET)[:1]:
        for move in best.moves:  # as far as they add to the harm
            if (life(line.position), line.position.winner) != (life(best.position), best.position.winner):
                line = planner.after(line, move) or line
    after, winner = life(line.position), line.position.winner
    lethal = winner == seat or (after <= 0 and not winner)
    if before <= 0 or not line.moves or not (lethal or after < before):
        return None
    return Threat(
        seat, at, before - after, before, lethal, planner.written(waited.moves + line.moves), len(waited.moves)
    )
