"""The steps between main phases: the down phase, effects running out, and the start of a turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.events import EffectLapsed
from ..core.seats import RIVAL, Seat
from . import piles
from .abilities import NEXT_SHOT, OWN_TURN, RIVAL_TURN, SKIP, THIS_TURN
from .events import DownPhaseBegan, TurnBegan, TurnEnded, TurnSkipped
from .victory import check_defeat

if TYPE_CHECKING:
    from .table import Table


def end_turn(table: Table) -> None:
    """GG-4.3."""
    position, seat = table.position, table.position.turn
    table.emit(DownPhaseBegan(seat), "GG-4.1.2")
    gunner = table.rules.cards[position.sides[seat].gunner]
    table.askers, table.by = (gunner.id,), "GG-4.3.1"
    table.refilling = True
    piles.draw(table, seat, gunner.hand_size - position.zone(f"{seat}.hand").size, rule="GG-4.3.1")
    table.by = ""
    table.announce(TurnEnded(seat), "GG-4.3.2")
    if position.lasting:
        lapse(table, seat, position.clock)
    check_defeat(table)
    seat = RIVAL[seat]
    while skip := next((source for _, source in table.powers(SKIP) if source.seat != seat), None):
        table.emit(TurnSkipped(seat), skip.power)
        table.emit(EffectLapsed(skip), skip.power)
        if table.options["skipped_turn"] == "expires":
            lapse(table, seat, position.clock + 1)
            check_defeat(table)
        seat = RIVAL[seat]
    table.announce(TurnBegan(seat), "GG-4.1.1")


def lapse(table: Table, seat: Seat, clock: int) -> None:
    """GG-4.3.9: end the effects that last to the end of this turn."""
    for effect in table.position.lasting:
        awaited = effect.until == (OWN_TURN if effect.seat == seat else RIVAL_TURN) and effect.at < clock
        if awaited or effect.until in (THIS_TURN, NEXT_SHOT):
            table.emit(EffectLapsed(effect), effect.power)
