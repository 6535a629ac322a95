"""The position, and the events that change it beside those that all games have."""

from gibo.domain.core import position as core
from gibo.domain.core.events import Event, event
from gibo.domain.core.seats import SEATS

ZONES = ("hand", "deck", "discard")


class Position(core.Position):
    def __init__(self):
        super().__init__()
        self.life = dict.fromkeys(SEATS, 6)

    def copy(self):
        twin = super().copy()
        twin.life = self.life.copy()
        return twin

    def key(self):
        return super().key(), *self.life.values()

    def facts(self):
        facts = super().facts() | {f"{seat}.life": life for seat, life in self.life.items()}
        for path in (f"{seat}.{zone}" for seat in SEATS for zone in ZONES):
            facts |= core.zone_facts(path, self.zone(path).cards)
        return facts

    def put(self, path, value):
        if path.endswith(".life"):
            self.life[path[0]] = int(value)
        else:
            super().put(path, value)


@event("sk.turn-began", "{seat}'s turn begins", begins="turn")
class TurnBegan(Event):
    seat: str

    def apply(self, position):
        position.turn = self.seat


@event("sk.card-played", "{seat} plays {card:card}")
class CardPlayed(Event):
    seat: str
    card: str

    def flow(self):
        return f"{self.seat}.hand", f"{self.seat}.discard", (self.card,)


@event("sk.hurt", "{seat} loses {amount} life")
class Hurt(Event):
    seat: str
    amount: int

    def apply(self, position):
        position.life[self.seat] -= self.amount
