"""The judges' rulings in a line of play, and which of them are still in force."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..domain.core.events import Event, event
from ..domain.core.seats import Seat
from ..domain.core.text import Text, say
from .board import Foldable


@event("ruling-made", minor=True)
class RulingMade(Event):
    """Closes a ruling's step. The events before it are what the ruling did to the position."""

    judge: str
    reason: str
    answers: tuple[int, ...] = ()  # moves
    overturns: tuple[int, ...] = ()  # rulings
    stand: bool = False
    penalties: tuple[tuple[Seat, str], ...] = ()

    def tell(self) -> Text:
        return say("{} rules: {}", self.judge, self.reason)


class Ruling(NamedTuple):
    number: int  # counted from 1 in its line of play
    step: int  # its index among the steps
    made: RulingMade
    overturned_by: int = 0  # the ruling in force that overturns it


def rulings(steps: Sequence[Foldable]) -> list[Ruling]:
    """An overturned ruling overturns nothing, so the one that it overturned is in force again."""
    last_events = ((index, step.entries[-1][0]) for index, step in enumerate(steps) if step.entries)
    made = [(index, event) for index, event in last_events if isinstance(event, RulingMade)]
    overturned: dict[int, int] = {}
    for number in range(len(made), 0, -1):
        if number not in overturned:
            overturned |= dict.fromkeys(made[number - 1][1].overturns, number)
    return [Ruling(number, *each, overturned.get(number, 0)) for number, each in enumerate(made, 1)]
