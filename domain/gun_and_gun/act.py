"""One power at work, and how cards are set going."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ..core.events import EffectBegan, PlayDiscarded
from ..core.position import Lasting
from ..core.powers import Fired, Power, ability
from ..core.seats import RIVAL, Seat
from ..core.table import Scope
from . import piles, standing
from .abilities import DeckCard, Script, Step
from .events import CostPaid, EffectTriggered
from .position import Held
from .victory import check_defeat

if TYPE_CHECKING:
    from .table import Table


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

    def run(self, effects: Iterable[Step]) -> None:
        table = self.table
        table.wield(self.power, self.me)
        for effect in effects:
            effect(self)
            check_defeat(table)

    def own(self, zone: str) -> str:
        return f"{self.seat}.{zone}"

    def leave(self, until: str, *targets: str) -> None:
        """Leave this power's lasting effect behind."""
        effect = Lasting(self.power.key, self.power.card, self.seat, until, self.position.clock, targets)
        self.table.emit(EffectBegan(effect))


def trigger(table: Table, fired: Fired) -> None:
    power, source = fired.trigger.power, fired.source
    with Scope(table, EffectTriggered(source.seat, power.key), power.key, unsaid=True):
        table.enter(power.key)
        Act(table, power, source, fired.event).run(fired.trigger.effects)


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
        gun = f"{seat}.{card.gun}"
        kept = max(payable_load(table, seat, card.gun) - card.extra_load, 0)
        while payable_load(table, seat, card.gun) > kept:
            if not piles.discard(table, [gun], 1 if kept else table.position.pile(gun).size, event=CostPaid):
                break


def resolve(table: Table, seat: Seat, id: str, card: DeckCard) -> None:
    """An action or a reaction resolves, and then goes to the discard pile unless its text has put it elsewhere."""
    resolving = f"{seat}.resolving"
    held = table.position.zone(resolving).size
    if script := ability(card.power, Script):
        table.enter(script.power.key)
        Act(table, script.power, Held(seat, card.shared or id)).run(script.effects)
    elif card.declared:
        table.do_as_stated()
        check_defeat(table)
    if table.position.zone(resolving).size == held:
        table.emit(PlayDiscarded(seat, id), "GG-5.2.1")
