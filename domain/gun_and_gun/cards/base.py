"""What only one card of the base game does."""

from __future__ import annotations

from ...core.effects import Replacement
from ...core.event_values import OngoingEffect
from ...core.events import EffectLapsed
from ...core.seats import RIVAL
from ...core.vocabulary import word
from .. import turns
from ..engine import Engine
from ..events.clock import TurnSkipped
from ..pending import NextTurn
from ..victory import check_defeat


class _Punch(Replacement):
    def replace(self, engine: Engine, source: OngoingEffect, pending: NextTurn) -> None:
        engine.emit(TurnSkipped(pending.seat), source.power)
        engine.emit(EffectLapsed(source), source.power)
        if engine.options["skipped_turn"] == "expires":
            turns.lapse(engine, pending.seat, engine.position.clock + 1)
            check_defeat(engine)
        pending.seat = RIVAL[pending.seat]


@word("rival_misses_a_turn() -> ability")
def rival_misses_a_turn() -> Replacement:
    """For a power's `lasting` abilities."""
    return _Punch(NextTurn, lambda position, me, turn: isinstance(me, OngoingEffect) and turn.seat != me.seat, layer=1)
