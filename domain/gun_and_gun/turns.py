"""The steps between main phases: the down phase, effects running out, and the start of a turn."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from ..core.events import EffectLapsed, shared
from ..core.seats import RIVAL, Seat
from . import piles, standing
from .abilities import EXTRA_TURN, MAIN_PHASE, NEXT_SHOT, OWN_TURN, RIVAL_TURN, SKIP, THIS_TURN
from .events.clock import DownPhaseBegan, TurnBegan, TurnEnded, TurnSkipped
from .events.life import Burned, LifeLost
from .hits import EFFECT, Hit, life_after
from .position import BURN
from .victory import check_defeat

if TYPE_CHECKING:
    from .table import Table

BURN_HIT = 3  # GG-14.8
_turn_began, _down_phase_began, _turn_ended = shared(TurnBegan), shared(DownPhaseBegan), shared(TurnEnded)


def end_turn(table: Table) -> None:
    """GG-4.3."""
    position, seat = table.position, table.position.turn
    for effect in position.lasting:
        if effect.until == MAIN_PHASE:
            table.emit(EffectLapsed(effect), effect.power)
    table.emit(_down_phase_began(seat), "GG-4.1.2")
    gunner = table.rules.cards[position.sides[seat].gunner]
    table.askers, table.by = (gunner.id,), gunner.ability.key if gunner.hand_size is None else "GG-4.3.1"
    table.refilling = True
    held = position.zone(f"{seat}.hand").size
    piles.draw(table, seat, standing.hand_size(table, seat) - held, rule="GG-4.3.1")
    if table.breaches and position.zone(f"{seat}.hand").size == held:  # the refill was left out altogether
        table.breach_all([each._replace(rule="GG-4.3.5") for each in table.breaches if each.rule == "GG-4.3.1"])
    table.by = ""
    table.flush()
    table.announce(_turn_ended(seat), "GG-4.3.2")
    if position.lasting:
        lapse(table, seat, position.clock)
    check_defeat(table, ending=seat)
    _begin_turn(table, _next_player(table, seat) if position.lasting else RIVAL[seat])


def pass_over(table: Table, seat: Seat, until: Seat) -> None:
    """End the effects that cannot have outlasted a gap from one player's turn to a later turn of `until`."""
    for clock in count(table.position.clock):
        lapse(table, seat, clock)
        if (seat := _next_player(table, seat)) == until:
            return


def _next_player(table: Table, seat: Seat) -> Seat:
    if extra := next((source for _, source in table.powers(EXTRA_TURN) if source.seat == seat), None):
        table.emit(EffectLapsed(extra), extra.power)
    else:
        seat = RIVAL[seat]
    while skip := next((source for _, source in table.powers(SKIP) if source.seat != seat), None):
        table.emit(TurnSkipped(seat), skip.power)
        table.emit(EffectLapsed(skip), skip.power)
        if table.options["skipped_turn"] == "expires":
            lapse(table, seat, table.position.clock + 1)
            check_defeat(table)
        seat = RIVAL[seat]
    return seat


def _begin_turn(table: Table, seat: Seat) -> None:
    """GG-4.1.4: the burn counters, then whatever they have triggered, then the cards."""
    burns = table.position.marked(seat, BURN)
    if not burns:
        return table.announce(_turn_began(seat), "GG-4.1.1")
    with table.under(None):
        table.emit(_turn_began(seat), "GG-4.1.1")
        with table.under(Burned(seat, burns), "GG-14.8"):
            for _ in range(burns):
                if table.options["burn"] == "hit":
                    Hit(table, seat, seat, BURN_HIT, EFFECT).deal()
                else:
                    table.emit(LifeLost(seat, BURN_HIT, life_after(table, seat, BURN_HIT)))
                    check_defeat(table)


def lapse(table: Table, seat: Seat, clock: int) -> None:
    """GG-4.3.9: end the effects that last to the end of this turn."""
    for effect in table.position.lasting:
        awaited = effect.until == (OWN_TURN if effect.seat == seat else RIVAL_TURN) and effect.at < clock
        if awaited or effect.until in (THIS_TURN, NEXT_SHOT, MAIN_PHASE):
            table.emit(EffectLapsed(effect), effect.power)
