"""One power at work, and how cards are set going."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Final, TypeAlias

from ..core import act as core
from ..core.effects import Fired, Script
from ..core.events import PlayDiscarded, shared
from ..core.powers import Effect, ability
from ..core.rules import Violation
from ..core.seats import Seat
from ..core.text import say
from . import catalogue as GG
from . import piles, values
from .abilities import ACTION
from .card_types import DeckCard
from .engine import Engine
from .events.plays import CardActivated, CostPaid, EffectTriggered, ReactionActivated
from .position import Held, Position
from .victory import check_defeat

MAX_ROUNDS: Final = 200  # more than any life or deck lasts
Measure: TypeAlias = Callable[["Act"], int]  # an amount that is worked out as the effect resolves
_triggered: Final = shared(EffectTriggered)


class Act(core.Act[Engine, Position]):
    burst = False
    gun = ""  # the one that an earlier part of the effect picked
    x = 0  # a number that an earlier part of the effect fixed

    def run(self, effects: tuple[Effect, ...]) -> None:
        engine = self.table
        engine.wield(self.power, self.me)
        for effect in effects:
            effect(self)
            check_defeat(engine)

    @property
    def home_gun(self) -> str:
        """The gun that is this card or holds it, or else the gun of its deck."""
        return getattr(self.me, "gun", "") or getattr(self.table.rules.cards[self.power.card], "gun", "")

    def leave(self, until: str, *targets: str) -> None:
        self.begin_effect(until, self.position.clock, targets)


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
        act = Act(engine, power, each.source, each.event)
        act.run_triggered(_triggered(source.seat, power.key), power.key, each.trigger.effects)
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
    if card.kind == ACTION and (banned := values.ban(engine, seat, ACTION)):
        yield False, banned
    if card.per_turn:
        fresh = position.times(seat, "play", id) < card.per_turn
        yield fresh, Violation(GG.R1_13, say("{:card} has been used in this turn", id))
    if card.limit and (used := values.limit_fault(engine, seat, card)):
        yield False, used
    if card.only:
        yield card.only.holds(position, seat, id), Violation(GG.R1_13, say("{:card} {}", id, card.only.otherwise))
    if card.extra_load:
        enough = payable_load(engine, seat, card.gun) >= card.extra_load
        yield enough, Violation(GG.R5_1_5, say("{:card} needs a load of {} in {:card}", id, card.extra_load, card.gun))


def payable_load(engine: Engine, seat: Seat, gun: str) -> int:
    """GG-6.5.6: how much of an extra cost a gun can pay."""
    if engine.options["extra_cost"] == "cards":
        return engine.position.pile(f"{seat}.{gun}").size
    return values.load_count(engine, seat, gun)


def pay_for(engine: Engine, seat: Seat, card: DeckCard) -> None:
    """GG-5.1.2, GG-5.1.6."""
    engine.askers = (card.id, card.shared)
    piles.pay(engine, f"{seat}.hand", card.cost, rule=GG.R5_1_2)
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
    engine.meets(card.power)
    engine.interrupt(activated)
    if script := ability(card.power, Script):
        engine.enter(script.power.key)
        Act(engine, script.power, Held(activated.seat, card.shared or id)).run(script.effects)
    if (card.declared or (card.power and card.power.unchecked)) and not stays:
        engine.do_as_stated()
        check_defeat(engine)
    if not stays and engine.position.zone(resolving).size == held:
        engine.emit(PlayDiscarded(owner, id), GG.R5_2_1)
