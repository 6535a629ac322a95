"""Cards, abilities and skills that are activated, paid for or stopped."""

from ...core.events import Event, Flow, Secret, event
from ...core.seats import Seat, Seen
from ...core.text import Text, say
from ...core.zones import Cards
from ..position import RUNNING, Position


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


@event("gg.reaction-set", "{seat} sets {cards:cards}")
class ReactionSet(Secret):
    seat: Seat
    cards: Cards
    seen: Seen

    def flow(self) -> Flow:
        return f"{self.seat}.hand", f"{self.seat}.set", self.cards


@event("gg.reaction-activated", "{seat} reacts with {card:card}")
class ReactionActivated(Event):
    seat: Seat
    card: str

    def flow(self) -> Flow:
        return f"{self.seat}.set", f"{self.seat}.resolving", (self.card,)


@event("gg.reactions-barred", "{seat} cannot react to this shot")
class ReactionsBarred(Event):
    seat: Seat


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


@event("gg.effect-triggered", "{seat}'s {power:power} takes effect")
class EffectTriggered(Event):
    seat: Seat
    power: str


@event("gg.effect-counted", "{card:card} has worked in this turn", minor=True)
class EffectCounted(Event):
    """An effect that works only so often in a turn has worked."""

    seat: Seat
    card: str
    gun: str = ""  # where it is counted for each gun

    def apply(self, position: Position) -> None:
        position.did(self.seat, f"effect{self.gun}", self.card)


@event("gg.ability-used", "{seat} uses the ability of {card:card}")
class AbilityUsed(Event):
    seat: Seat
    card: str

    def apply(self, position: Position) -> None:
        position.did(self.seat, "ability", self.card)


@event("gg.skill-activated", "{seat} activates the skill {card:card}")
class SkillActivated(Event):
    seat: Seat
    card: str

    def apply(self, position: Position) -> None:
        position.change(self.seat, skill=self.card, skill_used=True, skill_shown=True)
        position.did(self.seat, "skill", self.card)


@event("gg.skill-turned-down", "{seat}'s skill is turned face down again")
class SkillTurnedDown(Event):
    seat: Seat
    runs_on: bool = False  # GG-14.3

    def apply(self, position: Position) -> None:
        position.change(self.seat, skill_used=False)
        if self.runs_on:
            position.mark(self.seat, RUNNING, position.marked(self.seat, RUNNING) + 1)
