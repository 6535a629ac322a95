"""HIT, life and the counters that threaten it."""

from ...core.events import Event, event
from ...core.seats import Seat
from ...core.text import Text, say
from ..position import Position


@event("gg.hit-changed")
class HitChanged(Event):
    power: str
    change: int
    hit: int  # the pending HIT afterwards, which may be negative (GG-10.5)

    def tell(self) -> Text:
        return say("{:power}: {} HIT, now {}", self.power, f"{self.change:+}", self.hit)


@event("gg.hit-dealt", "{victim} takes {amount} HIT, life {life}")
class HitDealt(Event):
    seat: Seat
    victim: Seat
    amount: int
    life: int
    kind: str  # `shot`, `skill` or `effect` (GG-8.2)
    gun: str = ""

    def apply(self, position: Position) -> None:
        position.set_life(self.victim, self.life)


@event("gg.hit-prevented", "{victim} takes no HIT")
class HitPrevented(Event):
    """GG-10.7: dealing 0 HIT is not dealing HIT."""

    victim: Seat


@event("gg.life-healed", "{seat} heals {amount}, life {life}")
class LifeHealed(Event):
    seat: Seat
    amount: int
    life: int

    def apply(self, position: Position) -> None:
        position.set_life(self.seat, self.life)


@event("gg.life-lost", "{seat} loses {amount} life, life {life}")
class LifeLost(Event):
    seat: Seat
    amount: int
    life: int

    def apply(self, position: Position) -> None:
        position.set_life(self.seat, self.life)


@event("gg.counters-changed")
class CountersChanged(Event):
    seat: Seat
    counter: str
    change: int
    count: int

    def apply(self, position: Position) -> None:
        position.mark(self.seat, self.counter, self.count)

    def tell(self) -> Text:
        return say("{}'s {:word} counters: {}, now {}", self.seat, self.counter, f"{self.change:+}", self.count)


@event("gg.burned", "{seat} burns, with burn counters: {count}")
class Burned(Event):
    seat: Seat
    count: int
