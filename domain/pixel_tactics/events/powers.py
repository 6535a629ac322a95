"""What only certain powers bring about: exceptions to the rules, lent powers and corpses of other kinds."""

from ...core.events import Event, Flow, Secret, event
from ...core.seats import Seat, Seen
from ...core.text import Text, say
from ...core.zones import Cards
from ..grid import Who
from ..position import POWER_ROW, UNDEAD, Position, Token


@event("pt.piece-exempted")
class PieceExempted(Event):
    """A power makes an exception for a piece."""

    piece: Who
    of: str

    def tell(self) -> Text:
        return {
            "casualty": say("{:who} is left out of the casualty check", self.piece),
            "defeat": say("{:who} cannot be defeated by this", self.piece),
            "damage": say("The damage on {:who} cannot be changed by this", self.piece),
            "pick": say("{:who} cannot be picked", self.piece),
            "intercept": say("{:who} does not intercept the attack", self.piece),
        }[self.of]


@event("pt.chain-stopped", "{power:power} started this chain, and does not fire again in it")
class ChainStopped(Event):
    power: str


@event("pt.piece-commanded", "{seat} commands {piece:who}")
class PieceCommanded(Event):
    """A player takes an action with an enemy hero or a corpse."""

    seat: Seat
    piece: Who


@event("pt.power-lent", "{hero:who} has the use of {power:power}")
class PowerLent(Event):
    hero: Who
    power: str


@event("pt.power-picked", "{hero:who} takes its {row:word} power")
class PowerPicked(Event):
    hero: Who
    row: str

    def apply(self, position: Position) -> None:
        position.give_power(position.grid[self.hero.slot], self.row)
        position.powers = None


@event("pt.card-set-aside", "{seat} turns up {card:card} and sets it aside")
class CardSetAside(Event):
    seat: Seat
    card: str

    def flow(self) -> Flow:
        return f"{self.seat}.deck", f"{self.seat}.aside", (self.card,)

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        position.powers = None


@event("pt.aside-discarded", "{seat} discards {cards:cards}, which was set aside")
class AsideDiscarded(Event):
    seat: Seat
    cards: Cards

    def flow(self) -> Flow:
        return f"{self.seat}.aside", f"{self.seat}.discard", self.cards

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        position.powers = None


@event("pt.sides-exchanged", "{one:who} and {other:who} change sides")
class SidesExchanged(Event):
    """Two heroes of different units exchange slots, and so controllers."""

    one: Who
    other: Who

    def apply(self, position: Position) -> None:
        one, other = position.grid[self.one.slot], position.grid[self.other.slot]
        for piece, slot in ((one, self.other.slot), (other, self.one.slot)):
            piece.stand(slot)
            position.unmark(POWER_ROW, str(piece.id))
            position.lay(piece, corpse=piece.corpse)
            position.grid[slot] = piece
        position.powers = None


@event("pt.damage-placed", "{target:who} carries {amount} damage")
class DamagePlaced(Event):
    """A hero enters play with damage, which nothing dealt."""

    target: Who
    amount: int

    def apply(self, position: Position) -> None:
        position.grid[self.target.slot].damage = self.amount


@event("pt.markers-lost", "The counters on {leader:who} go down to {total}")
class MarkersLost(Event):
    leader: Who
    total: int

    def apply(self, position: Position) -> None:
        position.grid[self.leader.slot].markers = self.total


@event("pt.corpses-animated", "{seat}'s corpses count as heroes")
class CorpsesAnimated(Event):
    seat: Seat

    def apply(self, position: Position) -> None:
        position.marks += (Token(UNDEAD, self.seat),)
        position.lay_all()


def _under(corpse: Who, owner: Seat) -> str:
    """Every event names a piece to all, so the card of a corpse that nobody saw lies in a hidden zone of its own."""
    return f"{owner}.face-down-{corpse.id}"


@event("pt.corpse-laid", "From {corpse.seat}'s hand, {cards:cards} is laid in {corpse.slot} as a corpse")
class CorpseLaid(Secret):
    """A hand card becomes a corpse without being shown."""

    corpse: Who
    cards: Cards
    seen: Seen

    def flow(self) -> Flow:
        seat = self.corpse.slot[0]
        return f"{seat}.hand", _under(self.corpse, seat), self.cards

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        piece = position.enter(self.corpse, self.corpse.slot[0])
        piece.face_down = self.flow()[1]
        position.lay(piece)


@event("pt.corpse-shown", "The corpse in {corpse.slot} is turned up: {corpse.card:card}")
class CorpseShown(Event):
    corpse: Who
    owner: Seat

    def flow(self) -> Flow:
        return _under(self.corpse, self.owner), "", (self.corpse.card,)

    def apply(self, position: Position) -> None:
        piece = position.grid[self.corpse.slot]
        position.zones.pop(piece.face_down, None)
        piece.card, piece.face_down = self.corpse.card, ""
        piece.stand(piece.slot)


@event("pt.corpse-withdrawn-unseen")
class CorpseWithdrawnUnseen(Secret):
    """A corpse that was never shown goes to its owner's hand, or the top of their deck."""

    corpse: Who
    zone: str
    cards: Cards
    seen: Seen

    def flow(self) -> Flow:
        return _under(self.corpse, self.zone[0]), self.zone, self.cards

    def apply(self, position: Position) -> None:
        position.zones.pop(self.flow()[0], None)
        position.leave(self.corpse.slot)
        position.receive(self.zone, self.cards)

    def tell(self) -> Text:
        return say(
            "The corpse in {}, {:cards}, goes to {}'s {:zone}",
            self.corpse.slot,
            self.cards,
            self.zone[0],
            self.zone[2:],
        )
