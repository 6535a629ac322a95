"""The steps between main phases: the down phase, effects running out, and the start of a turn."""

from __future__ import annotations

from itertools import count
from typing import Final

from ..core.event_values import OngoingEffect
from ..core.events import shared
from ..core.seats import RIVAL, Seat
from . import catalogue as GG
from . import piles, values
from .abilities import MAIN_PHASE, NEXT_SHOT, OWN_TURN, RIVAL_TURN, THIS_TURN
from .engine import Engine
from .events.clock import DownPhaseBegan, TurnBegan, TurnEnded
from .events.life import Burned, LifeLost
from .hits import deal_by_effect, life_after
from .pending import NextTurn
from .position import BURN
from .victory import check_defeat

BURN_HIT: Final = 3  # GG-14.8
_turn_began, _down_phase_began, _turn_ended = shared(TurnBegan), shared(DownPhaseBegan), shared(TurnEnded)


def end_turn(engine: Engine) -> None:
    """GG-4.3."""
    position, seat = engine.position, engine.position.turn
    engine.lapse(lambda effect: effect.until == MAIN_PHASE)
    engine.emit(_down_phase_began(seat), GG.R4_1_2)
    gunner = engine.rules.cards[position.sides[seat].gunner]
    engine.askers, engine.by = (gunner.id,), gunner.ability.key if gunner.hand_size is None else GG.R4_3_1
    engine.refilling = True
    held = position.zone(f"{seat}.hand").size
    piles.draw(engine, seat, values.hand_size(engine, seat) - held, rule=GG.R4_3_1)
    if engine.violations and position.zone(f"{seat}.hand").size == held:  # the refill was left out altogether
        engine.violate_all([each._replace(rule=GG.R4_3_5) for each in engine.violations if each.rule == GG.R4_3_1])
    engine.by = ""
    engine.flush()
    engine.announce(_turn_ended(seat), GG.R4_3_2)
    if position.lasting:
        lapse(engine, seat, position.clock)
    check_defeat(engine, ending=seat)
    _begin_turn(engine, _next_player(engine, seat) if position.lasting else RIVAL[seat])


def pass_over(engine: Engine, seat: Seat, until: Seat) -> None:
    """End the effects that cannot have outlasted a gap from one player's turn to a later turn of `until`."""
    for clock in count(engine.position.clock):
        lapse(engine, seat, clock)
        if (seat := _next_player(engine, seat)) == until:
            return


def _next_player(engine: Engine, seat: Seat) -> Seat:
    return engine.replaced(NextTurn(seat, RIVAL[seat])).seat


def _begin_turn(engine: Engine, seat: Seat) -> None:
    """GG-4.1.4: the burn counters, then whatever they have triggered, then the cards."""
    burns = engine.position.marked(seat, BURN)
    if not burns:
        return engine.announce(_turn_began(seat), GG.R4_1_1)
    with engine.under(None):
        engine.emit(_turn_began(seat), GG.R4_1_1)
        with engine.under(Burned(seat, burns), GG.R14_8):
            for _ in range(burns):
                if engine.options["burn"] == "hit":
                    deal_by_effect(engine, seat, seat, BURN_HIT)
                else:
                    engine.emit(LifeLost(seat, BURN_HIT, life_after(engine, seat, BURN_HIT)))
                    check_defeat(engine)


def lapse(engine: Engine, seat: Seat, clock: int) -> None:
    """GG-4.3.9: end the effects that last to the end of this turn."""

    def is_over(effect: OngoingEffect) -> bool:
        awaited = effect.until == (OWN_TURN if effect.seat == seat else RIVAL_TURN) and effect.at < clock
        return awaited or effect.until in (THIS_TURN, NEXT_SHOT, MAIN_PHASE)

    engine.lapse(is_over)
