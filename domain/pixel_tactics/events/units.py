"""What happens to heroes, leaders and corpses."""

from typing import ClassVar

from ...core.event_values import Part
from ...core.events import Event, Flow, event
from ...core.seats import Seat
from ...core.text import Text, say
from ..grid import Who
from ..position import Position


@event("pt.hero-recruited")
class HeroRecruited(Event):
    hero: Who
    attack: int
    life: int

    def flow(self) -> Flow:
        return f"{self.hero.slot[0]}.hand", "", (self.hero.card,)

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        position.enter(self.hero, self.hero.slot[0], self.attack, self.life)
        position.recruited += (self.hero.id,)

    def tell(self) -> Text:
        return say("{} recruits {:card} to {}", self.hero.slot[0], self.hero.card, self.hero.slot[2:])


@event("pt.cards-shifted")
class CardsShifted(Event):
    """Heroes and corpses change slots, all at the same moment: a move, a switch or a new arrangement."""

    shifts: tuple[tuple[Who, str], ...]

    def apply(self, position: Position) -> None:
        lifted = [(position.grid.pop(who.slot), slot) for who, slot in self.shifts]
        for piece, slot in lifted:
            piece.stand(slot)
            position.grid[slot] = piece
        position.powers = None

    def tell(self) -> Text:
        return say("{:list}", tuple(say("{:who} moves to {}", who, slot[2:]) for who, slot in self.shifts))


@event("pt.attack-declared")
class AttackDeclared(Event):
    attacker: Who
    target: Who
    kind: str  # melee or ranged
    strength: int
    parts: tuple[Part, ...] = ()

    def apply(self, position: Position) -> None:
        position.history += (self,)

    def tell(self) -> Text:
        template = "{:who} attacks {:who} in melee" if self.kind == "melee" else "{:who} shoots at {:who}"
        return say("{}, strength {}{:parts}", say(template, self.attacker, self.target), self.strength, self.parts)


@event("pt.target-picked", "{seat} picks the target: {target:who}")
class TargetPicked(Event):
    """The defender, and not the attacker, picked the target."""

    seat: Seat
    target: Who
    is_choice: ClassVar[bool] = True

    def chosen_by(self, before: Position) -> Seat:
        side = [piece for piece in before.pieces() if piece.seat == self.target.slot[0] and not piece.inert]
        return self.seat if sum(map(before.in_melee, side)) > 1 else ""


@event("pt.spell-cast", "{attacker:who} casts {power:power}")
class SpellCast(Event):
    attacker: Who
    power: str
    is_attack: bool  # the option spell_is_attack


@event("pt.spell-aimed", "The spell counts as an attack on {target:who}", minor=True)
class SpellAimed(Event):
    """A spell that counts as an attack has this target."""

    attacker: Who
    target: Who


@event("pt.leader-acted", "{leader:who} takes its leader action")
class LeaderActed(Event):
    leader: Who

    def apply(self, position: Position) -> None:
        position.history += (self,)


@event("pt.damage-dealt", "{target:who} takes {amount} damage{parts:parts}, now {total}")
class DamageDealt(Event):
    target: Who
    amount: int
    total: int  # the damage that the target now carries
    dealer: Who | None = None  # None for an order or a trap
    by_attack: bool = False
    parts: tuple[Part, ...] = ()  # what lowered it

    def apply(self, position: Position) -> None:
        position.grid[self.target.slot].damage = self.total
        position.history += (self,)


@event("pt.damage-redirected", "{taker:who} stands in for {spared:who} against {amount} damage")
class DamageRedirected(Event):
    spared: Who
    taker: Who
    amount: int


@event("pt.damage-healed", "{target:who} heals {amount} damage, now {total}")
class DamageHealed(Event):
    target: Who
    amount: int
    total: int

    def apply(self, position: Position) -> None:
        position.grid[self.target.slot].damage = self.total


@event("pt.damage-shifted", "{amount} damage shifts from {source:who} to {target:who}")
class DamageShifted(Event):
    source: Who
    target: Who
    amount: int

    def apply(self, position: Position) -> None:
        position.grid[self.source.slot].damage -= self.amount
        position.grid[self.target.slot].damage += self.amount


@event("pt.hero-defeated")
class HeroDefeated(Event):
    hero: Who
    casualty: bool  # at the check, and not by an effect

    def apply(self, position: Position) -> None:
        piece = position.grid[self.hero.slot]
        piece.damage = 0
        position.lay(piece)
        position.powers = None

    def tell(self) -> Text:
        return say("{:who} falls", self.hero) if self.casualty else say("{:who} is defeated", self.hero)


@event("pt.leader-fell", "{leader:who} falls")
class LeaderFell(Event):
    """The leader stays in its slot with its damage, so that the last board shows why."""

    leader: Who


@event("pt.corpse-buried", "The corpse of {corpse:who} is buried")
class CorpseBuried(Event):
    corpse: Who
    owner: Seat

    def flow(self) -> Flow:
        return "", f"{self.owner}.discard", (self.corpse.card,)

    def apply(self, position: Position) -> None:
        position.leave(self.corpse.slot)
        position.transfer(*self.flow())


@event("pt.card-withdrawn")
class CardWithdrawn(Event):
    """A hero or a corpse leaves the unit for its owner's hand or discard pile, or the top of their deck."""

    piece: Who
    zone: str

    def flow(self) -> Flow:
        return "", self.zone, (self.piece.card,)

    def apply(self, position: Position) -> None:
        position.leave(self.piece.slot)
        position.receive(self.zone, (self.piece.card,))

    def tell(self) -> Text:
        if self.zone.endswith("deck"):
            return say("{:who} goes on top of {}'s deck", self.piece, self.zone[0])
        return say("{:who} goes to {}'s {:zone}", self.piece, self.zone[0], self.zone[2:])


@event("pt.hero-revived")
class HeroRevived(Event):
    """A corpse becomes a new hero (PT-7.4.4), perhaps in another slot."""

    corpse: Who
    hero: Who
    attack: int
    life: int

    def apply(self, position: Position) -> None:
        owner = position.grid.pop(self.corpse.slot).owner
        position.enter(self.hero, owner, self.attack, self.life)
        position.revived += (self.hero.id,)

    def tell(self) -> Text:
        if self.corpse.slot == self.hero.slot:
            return say("{:who} is revived", self.corpse)
        return say("{:who} is revived in {}", self.corpse, self.hero.slot)


@event("pt.marker-gained", "{leader:who} gains a counter, now {total}")
class MarkerGained(Event):
    leader: Who
    total: int

    def apply(self, position: Position) -> None:
        position.grid[self.leader.slot].markers = self.total
