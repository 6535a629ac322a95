"""What happens in a game of Gun and Gun."""

from dataclasses import replace
from typing import Self

from ..core.events import Event, Flow, Secret, event, place
from ..core.seats import SEATS, Seat, Seen
from ..core.text import Text, say
from ..core.zones import Cards
from .position import RUNNING, Position

# Set-up


@event("gg.pick-made")
class PickMade(Secret):
    """A two-set pick, which lies face down until the opponent has made theirs."""

    seat: Seat
    cards: Cards
    seen: Seen

    def apply(self, position: Position) -> None:
        position.change(self.seat, picked=self.cards[0])

    def tell(self) -> Text:
        return say("{} picks in secret: {:cards}", self.seat, self.cards)


@event("gg.gunner-picked")
class GunnerPicked(Event):
    seat: Seat
    card: str
    life: int

    def apply(self, position: Position) -> None:
        position.change(self.seat, gunner=self.card, life=self.life, picked="")

    def tell(self) -> Text:
        return say("{}'s gunner is {:card}", self.seat, self.card)


@event("gg.gun-picked")
class GunPicked(Event):
    seat: Seat
    card: str

    def apply(self, position: Position) -> None:
        position.change(self.seat, guns=(*position.sides[self.seat].guns, self.card), picked="")

    def tell(self) -> Text:
        return say("{} takes the gun {:card}", self.seat, self.card)


@event("gg.skill-picked")
class SkillPicked(Secret):
    seat: Seat
    cards: Cards
    seen: Seen

    def apply(self, position: Position) -> None:
        position.change(self.seat, skill=self.cards[0], skill_shown=self.seen != self.seat)

    def in_hindsight(self, end: Position) -> Self:
        skill = end.sides[self.seat].skill
        return replace(self, cards=(skill,)) if skill and self.cards[0][0] == "?" else self

    def tell(self) -> Text:
        return say("{}'s skill is {:cards}", self.seat, self.cards)


@event("gg.first-player-settled")
class FirstPlayerSettled(Event):
    seat: Seat

    def apply(self, position: Position) -> None:
        position.first = self.seat

    def tell(self) -> Text:
        return say("{} goes first", self.seat)


@event("gg.hand-dealt", minor=True)
class HandDealt(Event):
    seat: Seat
    gun: str

    def apply(self, position: Position) -> None:
        position.did(self.seat, "open", self.gun)

    def tell(self) -> Text:
        return say("{} has an opening hand", self.seat)


@event("gg.game-began", minor=True)
class GameBegan(Event):
    def apply(self, position: Position) -> None:
        position.opening = "".join(SEATS)

    def tell(self) -> Text:
        return say("The game begins")


# The turn


@event("gg.turn-began", begins="turn")
class TurnBegan(Event):
    seat: Seat

    def apply(self, position: Position) -> None:
        position.turn, position.done = self.seat, ()
        position.clock += 1

    def tell(self) -> Text:
        return say("{}'s turn begins", self.seat)


@event("gg.down-phase-began", minor=True)
class DownPhaseBegan(Event):
    seat: Seat

    def tell(self) -> Text:
        return say("{}'s down phase begins", self.seat)


@event("gg.turn-ended", minor=True)
class TurnEnded(Event):
    seat: Seat

    def apply(self, position: Position) -> None:
        if position.opening:
            position.opening = position.opening.replace(self.seat, "")

    def tell(self) -> Text:
        return say("{}'s turn ends", self.seat)


@event("gg.turn-skipped")
class TurnSkipped(Event):
    seat: Seat

    def tell(self) -> Text:
        return say("{}'s turn is skipped", self.seat)


# Cards


@event("gg.card-activated")
class CardActivated(Event):
    """An action begins to resolve, or a function comes to the field."""

    source: str
    card: str
    stays: bool
    borrower: Seat = ""  # who activates it, where that is not its owner

    @property
    def seat(self) -> Seat:
        return self.borrower or self.source[0]

    def flow(self) -> Flow:
        return self.source, f"{self.source[0]}.{'field' if self.stays else 'resolving'}", (self.card,)

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        position.did(self.borrower or self.source[0], "play", self.card)

    def tell(self) -> Text:
        if self.stays:
            return say("{} activates the function {:card}", self.source[0], self.card)
        return say("{} activates {:card}", self.seat, self.card)


@event("gg.cost-paid")
class CostPaid(Event):
    source: str
    cards: Cards

    def flow(self) -> Flow:
        return self.source, f"{self.source[0]}.discard", self.cards

    def tell(self) -> Text:
        return say("{} pays {:cards} from the {:zone}", self.source[0], self.cards, self.source[2:])


@event("gg.reaction-set")
class ReactionSet(Secret):
    seat: Seat
    cards: Cards
    seen: Seen

    def flow(self) -> Flow:
        return f"{self.seat}.hand", f"{self.seat}.set", self.cards

    def tell(self) -> Text:
        return say("{} sets {:cards}", self.seat, self.cards)


@event("gg.reaction-activated")
class ReactionActivated(Event):
    seat: Seat
    card: str

    def flow(self) -> Flow:
        return f"{self.seat}.set", f"{self.seat}.resolving", (self.card,)

    def tell(self) -> Text:
        return say("{} reacts with {:card}", self.seat, self.card)


@event("gg.reactions-barred")
class ReactionsBarred(Event):
    seat: Seat

    def tell(self) -> Text:
        return say("{} cannot react to this shot", self.seat)


@event("gg.effect-triggered")
class EffectTriggered(Event):
    seat: Seat
    power: str

    def tell(self) -> Text:
        return say("{}'s {:power} takes effect", self.seat, self.power)


@event("gg.effect-counted", minor=True)
class EffectCounted(Event):
    """An effect that works only so often in a turn has worked."""

    seat: Seat
    card: str
    gun: str = ""  # where it is counted for each gun

    def apply(self, position: Position) -> None:
        position.did(self.seat, f"effect{self.gun}", self.card)

    def tell(self) -> Text:
        return say("{:card} has worked in this turn", self.card)


@event("gg.ability-used")
class AbilityUsed(Event):
    seat: Seat
    card: str

    def apply(self, position: Position) -> None:
        position.did(self.seat, "ability", self.card)

    def tell(self) -> Text:
        return say("{} uses the ability of {:card}", self.seat, self.card)


@event("gg.skill-activated")
class SkillActivated(Event):
    seat: Seat
    card: str

    def apply(self, position: Position) -> None:
        position.change(self.seat, skill=self.card, skill_used=True, skill_shown=True)
        position.did(self.seat, "skill", self.card)

    def tell(self) -> Text:
        return say("{} activates the skill {:card}", self.seat, self.card)


@event("gg.skill-turned-down")
class SkillTurnedDown(Event):
    seat: Seat
    runs_on: bool = False  # GG-14.3

    def apply(self, position: Position) -> None:
        position.change(self.seat, skill_used=False)
        if self.runs_on:
            position.mark(self.seat, RUNNING, position.marked(self.seat, RUNNING) + 1)

    def tell(self) -> Text:
        return say("{}'s skill is turned face down again", self.seat)


# Guns and HIT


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


@event("gg.hit-changed")
class HitChanged(Event):
    power: str
    change: int
    hit: int  # the pending HIT afterwards, which may be negative (GG-10.5)

    def tell(self) -> Text:
        return say("{:power}: {} HIT, now {}", self.power, f"{self.change:+}", self.hit)


@event("gg.hit-dealt")
class HitDealt(Event):
    seat: Seat
    victim: Seat
    amount: int
    life: int
    kind: str  # `shot`, `skill` or `effect` (GG-8.2)
    gun: str = ""

    def apply(self, position: Position) -> None:
        position.set_life(self.victim, self.life)

    def tell(self) -> Text:
        return say("{} takes {} HIT, life {}", self.victim, self.amount, self.life)


@event("gg.hit-prevented")
class HitPrevented(Event):
    """GG-10.7: dealing 0 HIT is not dealing HIT."""

    victim: Seat

    def tell(self) -> Text:
        return say("{} takes no HIT", self.victim)


@event("gg.life-healed")
class LifeHealed(Event):
    seat: Seat
    amount: int
    life: int

    def apply(self, position: Position) -> None:
        position.set_life(self.seat, self.life)

    def tell(self) -> Text:
        return say("{} heals {}, life {}", self.seat, self.amount, self.life)


@event("gg.life-lost")
class LifeLost(Event):
    seat: Seat
    amount: int
    life: int

    def apply(self, position: Position) -> None:
        position.set_life(self.seat, self.life)

    def tell(self) -> Text:
        return say("{} loses {} life, life {}", self.seat, self.amount, self.life)


@event("gg.player-defeated")
class PlayerDefeated(Event):
    seat: Seat
    by_decks: bool
    how: str = ""  # `guns`, `shock` or `seal`, where it is neither by life nor by both decks

    def tell(self) -> Text:
        if self.how == "guns":
            return say("Both of {}'s guns lie face down", self.seat)
        if self.how == "shock":
            return say("{} ends the turn with too many shock counters", self.seat)
        if self.how == "seal":
            return say("The deck that {} has not sealed is empty", self.seat)
        if self.by_decks:
            return say("Both of {}'s decks are empty", self.seat)
        return say("{} has no life left", self.seat)
