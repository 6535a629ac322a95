"""What happens to cards played from the hand: orders, operations and traps."""

from ...core.events import Event, Flow, Secret, event
from ...core.seats import RIVAL, Seat, Seen
from ...core.text import Text, say
from ...core.zones import Cards
from ..position import GAVE, OPEN_HAND, Position, Token


@event("pt.order-played", "{seat} plays {card:card} as an order")
class OrderPlayed(Event):
    seat: Seat
    card: str

    def flow(self) -> Flow:
        return f"{self.seat}.hand", f"{self.seat}.resolving", (self.card,)

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        position.plays += (self,)
        position.history += (self,)


@event("pt.order-resolved", "The order of {card:card} has resolved", minor=True)
class OrderResolved(Event):
    seat: Seat
    card: str


@event("pt.order-cancelled", "The order of {card:card} is cancelled")
class OrderCancelled(Event):
    card: str


@event("pt.deed-cancelled", "The {deed:word} of {card:card} is cancelled")
class DeedCancelled(Event):
    deed: str
    card: str


@event("pt.order-handed-over")
class OrderHandedOver(Event):
    seat: Seat
    card: str

    def flow(self) -> Flow:
        return f"{self.seat}.resolving", f"{RIVAL[self.seat]}.hand", (self.card,)

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        position.marks += (Token(GAVE, self.seat, self.card),)

    def tell(self) -> Text:
        return say("{:card} goes to {}'s hand", self.card, RIVAL[self.seat])


@event("pt.power-borrowed", "{seat} resolves {power:power}")
class PowerBorrowed(Event):
    """Another card's order or spell resolves, without that card being played."""

    seat: Seat
    power: str


@event("pt.operation-played", "{seat} plays {card:card} as an operation, with {markers} time markers")
class OperationPlayed(Event):
    seat: Seat
    card: str
    markers: int

    def flow(self) -> Flow:
        return f"{self.seat}.hand", "", (self.card,)

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        position.mark(self.seat, self.card, self.markers)
        position.plays += (self,)


@event("pt.operation-ticked", "A time marker comes off {seat}'s {card:card}, now {markers}")
class OperationTicked(Event):
    seat: Seat
    card: str
    markers: int

    def apply(self, position: Position) -> None:
        position.mark(self.seat, self.card, self.markers)


@event("pt.operation-removed", "{seat}'s {card:card} leaves the reserve")
class OperationRemoved(Event):
    seat: Seat
    card: str

    def flow(self) -> Flow:
        return "", f"{self.seat}.discard", (self.card,)

    def apply(self, position: Position) -> None:
        position.mark(self.seat, self.card, None)
        position.transfer(*self.flow())


@event("pt.trap-set", "{seat} sets a trap: {cards:cards}")
class TrapSet(Secret):
    seat: Seat
    cards: Cards
    seen: Seen

    def flow(self) -> Flow:
        return f"{self.seat}.hand", f"{self.seat}.reserve", self.cards

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        position.plays += (self,)
        position.powers = None


@event("pt.trap-fired", "{seat}'s trap fires: {card:card}")
class TrapFired(Event):
    seat: Seat
    card: str

    def flow(self) -> Flow:
        return f"{self.seat}.reserve", f"{self.seat}.resolving", (self.card,)


@event("pt.hand-opened", "{seat}'s hand is turned face up: {cards:cards}")
class HandOpened(Event):
    """From now on this hand lies face up."""

    seat: Seat
    cards: Cards

    def flow(self) -> Flow:
        return f"{self.seat}.hand", f"{self.seat}.hand", self.cards

    def apply(self, position: Position) -> None:
        hand = f"{self.seat}.hand"
        position.zones[hand] = position.zone(hand).showing(self.cards)
        position.marks += (Token(OPEN_HAND, self.seat),)
