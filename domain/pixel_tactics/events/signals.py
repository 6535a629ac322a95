"""What triggers listen for, beside the events. It changes nothing, and is not logged."""

from dataclasses import dataclass

from ...core.events import Event
from ...core.seats import Seat
from ..grid import Who


@dataclass(slots=True, unsafe_hash=True)  # a frozen one takes three times as long to make
class Deed(Event):
    """What a trap can cancel or follow. A hero's defeat counts as a deed of its controller's rival."""

    kinds: tuple[str, ...]  # a spell may also be an attack
    seat: Seat
    card: str
    hero: Who | None = None
    target: Who | None = None

    @property
    def attacker(self) -> Who | None:
        return self.hero
