"""Values that both positions and events hold. The store reads their annotations, so this module is not compiled."""

from dataclasses import dataclass
from typing import NamedTuple

from .seats import Seat


@dataclass(frozen=True, slots=True)
class OngoingEffect:
    """An effect that outlives its card's play. The rules look its behaviour up by `power`."""

    power: str
    card: str
    seat: Seat
    until: str  # the kind of moment at which it lapses, in the game's words
    at: int = 0  # which of those moments, on the game's clock
    targets: tuple[str, ...] = ()


class Part(NamedTuple):
    """What one power adds to a number, or gives to a card."""

    power: str
    amount: int | str
