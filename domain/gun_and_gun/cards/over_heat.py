"""What only one card of Over Heat does."""

from __future__ import annotations

from typing import Any

from ...core.effects import Replacement
from ...core.event_values import OngoingEffect
from ...core.events import EffectLapsed, FactSet
from ...core.powers import effect
from ...core.vocabulary import word
from ..abilities import Upfront
from ..act import Act
from ..engine import Engine
from ..events.clock import PlayerDefeated
from ..pending import DefeatCheck, NextTurn
from ..position import IN_BURST, SEALED


class _Blitz(Replacement):
    def replace(self, engine: Engine, source: OngoingEffect, pending: NextTurn) -> None:
        engine.emit(EffectLapsed(source), source.power)
        pending.seat = source.seat


@word("extra_turn() -> ability")
def extra_turn() -> Replacement:
    """For a power's `lasting` abilities. The extra turn is taken before any turn is missed."""
    return _Blitz(
        NextTurn,
        lambda position, me, turn: isinstance(me, OngoingEffect) and turn.after == me.seat != turn.seat,
        layer=0,
    )


class _Maka(Replacement):
    def replace(self, engine: Engine, source: Any, pending: DefeatCheck) -> None:
        position, seat = engine.position, pending.seat
        guns = position.sides[seat].guns
        for sealed, other in zip(guns, reversed(guns), strict=True):
            if position.marked(seat, f"{sealed}.{SEALED}") and not position.zone(f"{seat}.{other}.deck").size:
                pending.defeat = PlayerDefeated(seat, True, "seal"), self.power.key


@word("lose_with_the_unsealed_deck() -> ability")
def lose_with_the_unsealed_deck() -> Replacement:
    return _Maka(DefeatCheck, lambda position, me, check: check.seat == me.seat)


@effect("_note_burst()")
def _note_burst(act: Act) -> None:
    if act.burst:
        act.table.emit(FactSet(act.own(IN_BURST), "yes"))


@word("keeps_burst() -> ability")
def keeps_burst() -> Upfront:
    """A continuous skill remembers that it was activated under Burst."""
    return Upfront(_note_burst())
