"""What happens only with the cards of the expansions."""

from dataclasses import dataclass

from ..core.events import Event, Flow, Secret, event, place
from ..core.seats import Seat, Seen
from ..core.text import Text, say
from ..core.zones import Cards, named, unknown
from .position import DOWN, SEALED, Position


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


@event("gg.burned")
class Burned(Event):
    seat: Seat
    count: int

    def tell(self) -> Text:
        return say("{} burns, with burn counters: {}", self.seat, self.count)


@event("gg.gun-turned-down")
class GunTurnedDown(Event):
    seat: Seat
    gun: str

    def apply(self, position: Position) -> None:
        position.mark(self.seat, f"{self.gun}.{DOWN}")

    def tell(self) -> Text:
        return say("{}'s {:card} is turned face down", self.seat, self.gun)


@event("gg.gun-sealed")
class GunSealed(Event):
    seat: Seat
    gun: str

    def apply(self, position: Position) -> None:
        position.mark(self.seat, f"{self.gun}.{SEALED}")

    def tell(self) -> Text:
        return say("{} gives up {:card} and its deck", self.seat, self.gun)


@event("gg.attack-nullified")
class AttackNullified(Event):
    """A shot or a skill is nullified: all of it, or all `but_hit`."""

    seat: Seat
    card: str
    but_hit: bool

    def tell(self) -> Text:
        if self.but_hit:
            return say("All but the HIT of {}'s {:card} is nullified", self.seat, self.card)
        return say("{}'s {:card} is nullified", self.seat, self.card)


@event("gg.cards-sunk")
class CardsSunk(Secret):
    """Cards go under a deck, in an order that nobody knows."""

    source: str
    deck: str
    cards: Cards
    seen: Seen

    def flow(self) -> Flow:
        return self.source, self.deck, self.cards

    def apply(self, position: Position) -> None:
        position.transfer(self.source, "", self.cards)
        deck = position.zone(self.deck)
        if len(set(self.cards)) == 1:
            position.zones[self.deck] = deck.stacking(self.cards, under=True)
        else:
            deck = deck.stacking(unknown(len(self.cards)), under=True)
            position.zones[self.deck] = deck._replace(sure=deck.sure + named(self.cards))

    def tell(self) -> Text:
        return say("Under {}, in random order: {:cards}", place(self.deck), self.cards)


@event("gg.bottom-ordered", minor=True)
class BottomOrdered(Secret):
    """The order in which the cards that have just been sunk happen to lie."""

    deck: str
    cards: Cards
    seen: Seen

    def apply(self, position: Position) -> None:
        deck = position.zone(self.deck)
        above, sure, lowest = deck.bottom[: -len(self.cards)], list(deck.sure), list(deck.bottom[-len(self.cards) :])
        for index, card in enumerate(self.cards):
            if card in sure and lowest[index][0] == "?":
                sure.remove(card)
                lowest[index] = card
        position.zones[self.deck] = deck._replace(sure=tuple(sure), bottom=(*above, *lowest))

    def tell(self) -> Text:
        return say("At the bottom of {}: {:cards}", place(self.deck), self.cards)


# What triggers listen for, beside the events. These change nothing, and are not logged.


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
