"""One power at work, and how cards are set going."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from ..core.engine import Scope
from ..core.events import EffectBegan, PlayDiscarded, shared
from ..core.position import OngoingEffect
from ..core.powers import Fired, Power, ability
from ..core.rules import Violation
from ..core.seats import RIVAL, Seat
from ..core.text import say
from . import piles, standing
from .abilities import ACTION, Script, Step
from .card_types import DeckCard
from .events.plays import CardActivated, CostPaid, EffectTriggered, ReactionActivated
from .position import Held
from .victory import check_defeat

if TYPE_CHECKING:
    from .engine import Engine

MAX_ROUNDS = 200  # more than any life or deck lasts
Measure: TypeAlias = Callable[["Act"], int]  # an amount that is worked out as the effect resolves
_triggered = shared(EffectTriggered)


class Act:
    def __init__(self, engine: Engine, power: Power, me: Any, event: Any = None) -> None:
        self.table = engine
        self.position = engine.position
        self.power = power
        self.me = me
        self.seat: Seat = me.seat
        self.rival = RIVAL[self.seat]
        self.event = event  # the one that a trigger reacts to
        self.burst = False
        self.gun = ""  # the one that an earlier part of the effect picked
        self.x = 0  # a number that an earlier part of the effect fixed

    def run(self, effects: Iterable[Step]) -> None:
        engine = self.table
        engine.wield(self.power, self.me)
        for effect in effects:
            effect(self)
            check_defeat(engine)

    def count(self, amount: int | Measure) -> int:
        return amount if isinstance(amount, int) else amount(self)

    @property
    def home_gun(self) -> str:
        """The gun that is this card or holds it, or else the gun of its deck."""
        return getattr(self.me, "gun", "") or getattr(self.table.rules.cards[self.power.card], "gun", "")

    def own(self, zone: str) -> str:
        return f"{self.seat}.{zone}"

    def leave(self, until: str, *targets: str) -> None:
        """Leave this power's lasting effect behind."""
        effect = OngoingEffect(self.power.key, self.power.card, self.seat, until, self.position.clock, targets)
        self.table.emit(EffectBegan(effect))


def trigger(engine: Engine, fired: Fired) -> None:
    """A power that is set off again while it resolves waits for itself, so that a long chain does not nest."""
    power, source = fired.trigger.power, fired.source
    link = power, source.seat
    if link in engine.again:
        return engine.again[link].append(fired)
    rounds = engine.again[link] = [fired]
    for count, each in enumerate(rounds):
        if count == MAX_ROUNDS:
            return _stop(engine)  # its link stays, so it is not set off again in this move
        engine.cause = each.cause
        with Scope(engine, _triggered(source.seat, power.key), power.key, unsaid=True):
            engine.enter(power.key)
            Act(engine, power, each.source, each.event).run(each.trigger.effects)
    del engine.again[link]


def _stop(engine: Engine) -> None:
    """GG-14.11."""
    cards = tuple(dict.fromkeys(engine.reacted[-MAX_ROUNDS:]))
    engine.leave_unchecked(
        say(
            "{:cards} set one another off without end, which no rule settles: stopped after {} rounds",
            tuple(sorted(cards)),
            MAX_ROUNDS,
        )
    )


def provisos(engine: Engine, seat: Seat, id: str, card: DeckCard) -> Iterator[tuple[object, Violation]]:
    """What an activation must meet beside its cost, also one that an effect grants: whether each holds, and why not."""
    position = engine.position
    if card.kind == ACTION and (banned := standing.ban(engine, seat, ACTION)):
        yield False, banned
    if card.per_turn:
        fresh = position.times(seat, "play", id) < card.per_turn
        yield fresh, Violation("GG-1.13", say("{:card} has been used in this turn", id))
    if card.limit and (used := standing.limit_fault(engine, seat, card)):
        yield False, used
    if card.only:
        yield card.only.holds(position, seat, id), Violation("GG-1.13", say("{:card} {}", id, card.only.otherwise))
    if card.extra_load:
        enough = payable_load(engine, seat, card.gun) >= card.extra_load
        yield enough, Violation("GG-5.1.5", say("{:card} needs a load of {} in {:card}", id, card.extra_load, card.gun))


def payable_load(engine: Engine, seat: Seat, gun: str) -> int:
    """GG-6.5.6: how much of an extra cost a gun can pay."""
    if engine.options["extra_cost"] == "cards":
        return engine.position.pile(f"{seat}.{gun}").size
    return standing.load_count(engine, seat, gun)


def pay_for(engine: Engine, seat: Seat, card: DeckCard) -> None:
    """GG-5.1.2, GG-5.1.6."""
    engine.askers = (card.id, card.shared)
    piles.pay(engine, f"{seat}.hand", card.cost, rule="GG-5.1.2")
    if card.extra_load:
        pay_load(engine, seat, card)


def pay_load(engine: Engine, seat: Seat, card: DeckCard) -> None:
    """The extra cost, which no effect waives (GG-5.1.7)."""
    gun = f"{seat}.{card.gun}"
    kept = max(payable_load(engine, seat, card.gun) - card.extra_load, 0)
    while payable_load(engine, seat, card.gun) > kept:
        if not piles.discard(engine, [gun], 1 if kept else engine.position.pile(gun).size, event=CostPaid):
            break


def resolve(engine: Engine, activated: CardActivated | ReactionActivated, card: DeckCard, owner: Seat) -> None:
    """A card resolves. An action or a reaction then goes to the discard pile, unless its text has put it elsewhere."""
    resolving, id = f"{owner}.resolving", activated.card
    held, stays = engine.position.zone(resolving).size, isinstance(activated, CardActivated) and activated.stays
    engine.interrupt(activated)
    if script := ability(card.power, Script):
        engine.enter(script.power.key)
        Act(engine, script.power, Held(activated.seat, card.shared or id)).run(script.effects)
    elif card.declared and not stays:
        engine.do_as_stated()
        check_defeat(engine)
    if not stays and engine.position.zone(resolving).size == held:
        engine.emit(PlayDiscarded(owner, id), "GG-5.2.1")
