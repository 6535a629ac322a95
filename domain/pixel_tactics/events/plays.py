"""What happens to cards played from the hand: orders, operations and traps."""

from ...core.events import Event, Flow, Secret, event
from ...core.seats import RIVAL, Seat, Seen
from ...core.text import Text, say
from ...core.zones import Cards
from ..position import GAVE, OPEN_HAND, Position, Token


@event("pt.order-played")
class OrderPlayed(Event):
    seat: Seat
    card: str

    def flow(self) -> Flow:
        return f"{self.seat}.hand", f"{self.seat}.resolving", (self.card,)

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        position.plays += (self,)
        position.history += (self,)

    def tell(self) -> Text:
        return say("{} plays {:card} as an order", self.seat, self.card)


@event("pt.order-resolved", minor=True)
class OrderResolved(Event):
    seat: Seat
    card: str

    def tell(self) -> Text:
        return say("The order of {:card} has resolved", self.card)


@event("pt.order-cancelled")
class OrderCancelled(Event):
    card: str

    def tell(self) -> Text:
        return say("The order of {:card} is cancelled", self.card)


@event("pt.deed-cancelled")
class DeedCancelled(Event):
    deed: str
    card: str

    def tell(self) -> Text:
        return say("The {:word} of {:card} is cancelled", self.deed, self.card)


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


@event("pt.power-borrowed")
class PowerBorrowed(Event):
    """Another card's order or spell resolves, without that card being played."""

    seat: Seat
    power: str

    def tell(self) -> Text:
        return say("{} resolves {:power}", self.seat, self.power)


@event("pt.operation-played")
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

    def tell(self) -> Text:
        return say("{} plays {:card} as an operation, with {} time markers", self.seat, self.card, self.markers)


@event("pt.operation-ticked")
class OperationTicked(Event):
    seat: Seat
    card: str
    markers: int

    def apply(self, position: Position) -> None:
        position.mark(self.seat, self.card, self.markers)

    def tell(self) -> Text:
        return say("A time marker comes off {}'s {:card}, now {}", self.seat, self.card, self.markers)


@event("pt.operation-removed")
class OperationRemoved(Event):
    seat: Seat
    card: str

    def flow(self) -> Flow:
        return "", f"{self.seat}.discard", (self.card,)

    def apply(self, position: Position) -> None:
        position.mark(self.seat, self.card, None)
        position.transfer(*self.flow())

    def tell(self) -> Text:
        return say("{}'s {:card} leaves the reserve", self.seat, self.card)


@event("pt.trap-set")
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

    def tell(self) -> Text:
        return say("{} sets a trap: {:cards}", self.seat, self.cards)


@event("pt.trap-fired")
class TrapFired(Event):
    seat: Seat
    card: str

    def flow(self) -> Flow:
        return f"{self.seat}.reserve", f"{self.seat}.resolving", (self.card,)

    def tell(self) -> Text:
        return say("{}'s trap fires: {:card}", self.seat, self.card)


@event("pt.hand-opened")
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

    def tell(self) -> Text:
        return say("{}'s hand is turned face up: {:cards}", self.seat, self.cards)
