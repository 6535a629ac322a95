"""What triggers listen for, beside the events. These change nothing, and are not logged."""

from dataclasses import dataclass

from ...core.events import Event
from ...core.seats import Seat


@dataclass(frozen=True, slots=True)
class Gained(Event):
    seat: Seat
    amount: int
    card: str  # whose effect it was; nothing for a rule
    by_gunner: bool


class Drew(Gained):
    """One draw, also where it took from both decks."""


class Healed(Gained):
    pass


@dataclass(frozen=True, slots=True)
class ShotResolved(Event):
    seat: Seat
    gun: str
