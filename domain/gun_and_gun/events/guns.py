"""What happens to guns and their decks: loads, shots and the voltage that they yield."""

from ...core.events import Event, Flow, Secret, event, place
from ...core.seats import Seat, Seen
from ...core.text import Text, say
from ...core.zones import Cards, Zone, named, unknown
from ..position import DOWN, SEALED, Position


@event("gg.gun-loaded")
class GunLoaded(Secret):
    source: str
    gun: str
    cards: Cards
    seen: Seen
    face_up: bool = False
    basic: bool = False  # by the load action, which counts against the load limit

    def flow(self) -> Flow:
        return self.source, f"{self.source[0]}.{self.gun}" + ".up" * self.face_up, self.cards

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        if self.basic:
            position.did(self.source[0], "load", self.gun)
        for card in self.cards if self.face_up else ():
            position.did(self.source[0], "play", card)

    def tell(self) -> Text:
        if self.face_up:
            return say("{} loads {:card} with {:cards}, face up", self.source[0], self.gun, self.cards)
        if self.source.endswith(("hand", "resolving")):
            return say("{} loads {:card} with {:cards}", self.source[0], self.gun, self.cards)
        return say("{} loads {:card} with {:cards} from {}", self.source[0], self.gun, self.cards, place(self.source))


@event("gg.shot-declared")
class ShotDeclared(Event):
    seat: Seat
    gun: str
    load: int
    hit: int | None  # of the table's row; None where the data lacks it
    counts: bool = True  # it uses the gun's one shot of the turn

    def apply(self, position: Position) -> None:
        if self.counts:
            position.did(self.seat, "fire", self.gun)

    def tell(self) -> Text:
        if self.hit is None:
            return say("{} fires {:card} at load {}, whose HIT is not known", self.seat, self.gun, self.load)
        return say("{} fires {:card} at load {}: the table gives {} HIT", self.seat, self.gun, self.load, self.hit)


@event("gg.voltage-gained")
class VoltageGained(Secret):
    source: str
    cards: Cards
    seen: Seen

    def flow(self) -> Flow:
        return self.source, f"{self.source[0]}.voltage", self.cards

    def tell(self) -> Text:
        return say("To voltage, from {}: {:cards}", place(self.source), self.cards)


@event("gg.gun-turned-down", "{seat}'s {gun:card} is turned face down")
class GunTurnedDown(Event):
    seat: Seat
    gun: str

    def apply(self, position: Position) -> None:
        position.mark(self.seat, f"{self.gun}.{DOWN}")


@event("gg.gun-sealed", "{seat} gives up {gun:card} and its deck")
class GunSealed(Event):
    seat: Seat
    gun: str

    def apply(self, position: Position) -> None:
        position.mark(self.seat, f"{self.gun}.{SEALED}")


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
            position.zones[self.deck] = Zone(deck.size, deck.sure + named(self.cards), deck.top, deck.bottom)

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
        position.zones[self.deck] = Zone(deck.size, tuple(sure), deck.top, (*above, *lowest))

    def tell(self) -> Text:
        return say("At the bottom of {}: {:cards}", place(self.deck), self.cards)
