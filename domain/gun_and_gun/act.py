"""One power at work, and how cards are set going."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from ..core.events import EffectBegan, PlayDiscarded, shared
from ..core.position import Lasting
from ..core.powers import Fired, Power, ability
from ..core.rules import Breach
from ..core.seats import RIVAL, Seat
from ..core.table import Scope
from ..core.text import say
from . import piles, standing
from .abilities import ACTION, Script, Step
from .card_types import DeckCard
from .events.plays import CardActivated, CostPaid, EffectTriggered, ReactionActivated
from .position import Held
from .victory import check_defeat

if TYPE_CHECKING:
    from .table import Table

MAX_ROUNDS = 200  # more than any life or deck lasts
Measure: TypeAlias = Callable[["Act"], int]  # an amount that is worked out as the effect resolves
_triggered = shared(EffectTriggered)


class Act:
    def __init__(self, table: Table, power: Power, me: Any, event: Any = None) -> None:
        self.table = table
        self.position = table.position
        self.power = power
        self.me = me
        self.seat: Seat = me.seat
        self.rival = RIVAL[self.seat]
        self.event = event  # the one that a trigger reacts to
        self.burst = False
        self.gun = ""  # the one that an earlier part of the effect picked
        self.x = 0  # a number that an earlier part of the effect fixed

    def run(self, effects: Iterable[Step]) -> None:
        table = self.table
        table.wield(self.power, self.me)
        for effect in effects:
            effect(self)
            check_defeat(table)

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
        effect = Lasting(self.power.key, self.power.card, self.seat, until, self.position.clock, targets)
        self.table.emit(EffectBegan(effect))


def trigger(table: Table, fired: Fired) -> None:
    """A power that is set off again while it resolves waits for itself, so that a long chain does not nest."""
    power, source = fired.trigger.power, fired.source
    link = power, source.seat
    if link in table.again:
        return table.again[link].append(fired)
    rounds = table.again[link] = [fired]
    for count, each in enumerate(rounds):
        if count == MAX_ROUNDS:
            return _stop(table)  # its link stays, so it is not set off again in this move
        table.cause = each.cause
        with Scope(table, _triggered(source.seat, power.key), power.key, unsaid=True):
            table.enter(power.key)
            Act(table, power, each.source, each.event).run(each.trigger.effects)
    del table.again[link]


def _stop(table: Table) -> None:
    """GG-14.11."""
    cards = tuple(dict.fromkeys(table.reacted[-MAX_ROUNDS:]))
    table.leave_unchecked(
        say(
            "{:cards} set one another off without end, which no rule settles: stopped after {} rounds",
            tuple(sorted(cards)),
            MAX_ROUNDS,
        )
    )


def provisos(table: Table, seat: Seat, id: str, card: DeckCard) -> Iterator[tuple[object, Breach]]:
    """What an activation must meet beside its cost, also one that an effect grants: whether each holds, and why not."""
    position = table.position
    if card.kind == ACTION and (banned := standing.ban(table, seat, ACTION)):
        yield False, banned
    if card.per_turn:
        fresh = position.times(seat, "play", id) < card.per_turn
        yield fresh, Breach("GG-1.13", say("{:card} has been used in this turn", id))
    if card.limit and (used := standing.limit_fault(table, seat, card)):
        yield False, used
    if card.only:
        yield card.only.holds(position, seat, id), Breach("GG-1.13", say("{:card} {}", id, card.only.otherwise))
    if card.extra_load:
        enough = payable_load(table, seat, card.gun) >= card.extra_load
        yield enough, Breach("GG-5.1.5", say("{:card} needs a load of {} in {:card}", id, card.extra_load, card.gun))


def payable_load(table: Table, seat: Seat, gun: str) -> int:
    """GG-6.5.6: how much of an extra cost a gun can pay."""
    if table.options["extra_cost"] == "cards":
        return table.position.pile(f"{seat}.{gun}").size
    return standing.load_count(table, seat, gun)


def pay_for(table: Table, seat: Seat, card: DeckCard) -> None:
    """GG-5.1.2, GG-5.1.6."""
    table.askers = (card.id, card.shared)
    piles.pay(table, f"{seat}.hand", card.cost, rule="GG-5.1.2")
    if card.extra_load:
        pay_load(table, seat, card)


def pay_load(table: Table, seat: Seat, card: DeckCard) -> None:
    """The extra cost, which no effect waives (GG-5.1.7)."""
    gun = f"{seat}.{card.gun}"
    kept = max(payable_load(table, seat, card.gun) - card.extra_load, 0)
    while payable_load(table, seat, card.gun) > kept:
        if not piles.discard(table, [gun], 1 if kept else table.position.pile(gun).size, event=CostPaid):
            break


def resolve(table: Table, activated: CardActivated | ReactionActivated, card: DeckCard, owner: Seat) -> None:
    """A card resolves. An action or a reaction then goes to the discard pile, unless its text has put it elsewhere."""
    resolving, id = f"{owner}.resolving", activated.card
    held, stays = table.position.zone(resolving).size, isinstance(activated, CardActivated) and activated.stays
    table.interrupt(activated)
    if script := ability(card.power, Script):
        table.enter(script.power.key)
        Act(table, script.power, Held(activated.seat, card.shared or id)).run(script.effects)
    elif card.declared and not stays:
        table.do_as_stated()
        check_defeat(table)
    if not stays and table.position.zone(resolving).size == held:
        table.emit(PlayDiscarded(owner, id), "GG-5.2.1")
