"""Turns that cost their player much of their chance, each with a better line.

The turn that was played and the better one are tried on the same deals of the cards that the player could not see. So
neither gains or loses by the cards that the rival really had.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Final

from ...domain.core.moves import Move
from ...domain.core.position import Position
from ...domain.core.seats import SPECTATOR, Seat
from ...projections.history import Step
from ..playing.knowledge import Witness
from .model import Model
from .planning import Effort, Line, Planner, Strategist
from .turns import Turn, ends_turn

EFFORT: Final = Effort(width=3, budget=120, lines=2, deals=2, replies=0)
COST: Final = 0.1  # the least loss of chance that is a mistake
LEAST_SEEDS: Final = 6
MOST_SEEDS: Final = 30
BUDGET: Final = 1000  # the nodes after which no further seed is tried
ERRORS: Final = 4  # by so many standard errors, the loss must be more than nothing


@dataclass(frozen=True)
class Mistake:
    """A better `line` after move `at`. `played` and `better` are the seat's chances, and `error` that of their gap."""

    seat: Seat
    at: int
    last: int  # the turn's last move
    played: float
    better: float
    error: float
    line: tuple[str, ...]


class Reviewer:
    """Judges one turn by what its player knew."""

    def __init__(self, witness: Witness, model: Model, turn: Turn, seed: int) -> None:
        self.witness = witness
        self.turn = turn
        steps = witness.game.steps
        self.steps = [steps[point] for point in turn.points if point < len(steps)]
        self.moves = [step.typed_for(witness.viewer) for step in self.steps]
        self.seed = f"{seed}/{steps[turn.points[0] - 1].move}"
        self.strategist = Strategist(witness.rules, model, Random(self.seed), EFFORT)

    def _can_be_judged(self) -> bool:
        """The turn is whole, and nothing but its player's moves changed the position."""
        first, last = self.turn.points[0], self.turn.points[-1]
        between = self.witness.game.steps[first : last + 1]
        return (
            any(ends_turn(step.entries) for step in self.steps[-1:])
            and all(step.said.kind == "move" or not step.entries for step in between)
            and not any(step.findings_for(self.witness.viewer) for step in between)
        )

    def mistake(self) -> Mistake | None:
        if not self._can_be_judged():
            return None
        start, strategist = self.witness.position(self.turn.points[0]), self.strategist
        plan, deals = strategist.plan(start), [strategist.deal(start) for _ in range(EFFORT.deals)]
        gaps = (strategist.worth(deal, plan, replied=False) - self._played(deal, False) for deal in deals)
        return self._measured(start, plan) if plan and any(gap >= COST for gap in gaps) else None

    def _measured(self, start: Position, plan: Sequence[Move]) -> Mistake | None:
        """The plan was picked for doing well on its deals, so it is measured on fresh ones, each with its own seed."""
        played, better, gaps, strategist = list[float](), list[float](), list[float](), self.strategist
        for seed in range(1, MOST_SEEDS + 1):
            strategist.rng.seed(f"{self.seed}/{seed}")
            deal = strategist.deal(start)
            played.append(self._played(deal, True))
            better.append(strategist.worth(deal, plan, replied=True))
            gaps.append(better[-1] - played[-1])
            if seed >= LEAST_SEEDS / 2 and fmean(gaps) < COST / 2:
                return None
            if seed >= LEAST_SEEDS:
                error = stdev(gaps) / sqrt(seed)
                if fmean(gaps) >= max(COST, ERRORS * error):
                    return self._told(start, plan, fmean(played), fmean(better), error)
                if strategist.planner.nodes > BUDGET:
                    return None
        return None

    def _played(self, deal: Position, replied: bool) -> float:
        """The player gets the benefit of the doubt: the better of the turn as it went, and as it might have gone.

        From the first move that draws a card or is answered, it might have gone otherwise.
        """
        strategist = self.strategist
        worth = strategist.worth(deal, self.moves, replied=replied)
        at = next((at for at, step in enumerate(self.steps[:-1]) if self._is_a_gamble(step)), None)
        if at is None:
            return worth
        line: Line | None = Line((), deal, 0)
        for move in (*self.moves[:at], self.steps[at].typed_for(SPECTATOR)):
            line = line and strategist.planner.after(line, move)
        if not line:
            return 1.0  # in this deal the turn cannot be followed, so nothing is held against it
        if not line.over:
            position = line.position.copy()
            strategist.model.evaluation.guess(self.witness.rules, position, self.turn.seat, strategist.rng)
            line = next(iter(strategist.planner.lines(position, 1, EFFORT.budget)), line)
        return max(worth, strategist.outlook(line, self.turn.seat, replied=replied))

    def _is_a_gamble(self, step: Step) -> bool:
        seat = self.turn.seat
        flows = filter(None, (entry.event.flow() for entry in step.entries))
        answered = any(clause.seat != seat for clause in step.typed_for(SPECTATOR).answers)
        return answered or any(target == f"{seat}.hand" for _, target, _ in flows)

    def _told(
        self, start: Position, plan: Sequence[Move], played: float, better: float, error: float
    ) -> Mistake | None:
        """The plan as it is written when the rival does not answer, from where it leaves the record."""
        writer = Planner(self.witness.rules, lambda engine, seat: 0, Random(0), idle=True)
        line = writer.follow(start, plan)
        if [move.head for move in line.moves] != [move.head for move in plan]:
            return None  # it needs one of the rival's unseen cards
        texts = writer.written(line.moves)
        same = [text == recorded for text, recorded in zip(texts, writer.written(self.moves), strict=False)]
        if all(same):
            return None
        shared = same.index(False)
        numbers = round(played, 3), round(better, 3), round(error, 3)
        return Mistake(self.turn.seat, self.steps[shared].move - 1, self.steps[-1].move, *numbers, texts[shared:])
