"""The steps that nobody decides: turns, waves, rounds and the casualty check."""

from __future__ import annotations

from typing import Final

from ..core.engine import Scope
from ..core.events import shared
from ..core.powers import ability
from ..core.seats import RIVAL, SEATS, Seat
from . import catalogue as PT
from . import combat
from .abilities import ACTIONS, CASUALTY, FREE, LeaderAction
from .engine import Engine
from .events.clock import (
    CasualtiesChecked,
    CeasefireEnded,
    RoundBegan,
    RoundEnded,
    TurnBegan,
    TurnEnded,
    WaveBegan,
    WaveEnded,
)
from .events.plays import OperationRemoved, OperationTicked
from .events.units import LeaderActed, LeaderFell
from .grid import LEADER_SLOT, REAR, ROWS
from .position import Piece
from .values import lethal, power_of

ACTIONS_IN_A_TURN: Final = 2  # PT-4.0.1
_turn_began, _turn_ended = shared(TurnBegan), shared(TurnEnded)
_wave_began, _wave_ended = shared(WaveBegan), shared(WaveEnded)
_round_began, _round_ended = shared(RoundBegan), shared(RoundEnded)


def free_by(engine: Engine, seat: Seat, verb: str | None = None, kind: str = "") -> str:
    """The power that makes an action, or an attack of one kind, free for a player now; with no verb, any action."""
    return engine.power_on(FREE, seat, verb and (verb, kind)) if engine.powers(FREE) else ""


def uses_left(engine: Engine, leader: Piece, action: LeaderAction) -> bool:
    used = sum(type(event) is LeaderActed and event.leader.id == leader.id for event in engine.position.history)
    return not action.uses or used < action.uses


def can_go_on(engine: Engine, seat: Seat) -> bool:
    """PT-4.9.3: whether the player has an action left, or a free one that they can pay for."""
    position = engine.position
    if position.actions or position.order_actions or free_by(engine, seat):
        return True
    leader = position.grid[LEADER_SLOT[seat]]
    action = ability(power_of(engine, leader), LeaderAction)
    if not action or action.cost:
        return False
    affordable = leader.markers >= action.counters and position.zone(f"{seat}.hand").size >= action.discards
    return affordable and uses_left(engine, leader, action)


def turn_of(engine: Engine, seat: Seat) -> TurnBegan:
    if not engine.powers(ACTIONS):
        return _turn_began(seat, ACTIONS_IN_A_TURN)
    found = engine.passives(ACTIONS, seat)
    actions = ACTIONS_IN_A_TURN + sum(modifier.size(engine.position, source) for modifier, source in found)
    floor = max((modifier.floor for modifier, _ in found), default=0)
    return TurnBegan(seat, max(actions, floor), tuple(modifier.power.key for modifier, _ in found))


def begin_round(engine: Engine, number: int, first: Seat) -> None:
    engine.announce(_round_began(number, first), PT.R3_6 if number > 1 else PT.R5_1)
    _begin_wave(engine, 0)


def _begin_wave(engine: Engine, wave: int) -> None:
    engine.emit(_wave_began(ROWS[wave]), PT.R3_1)
    engine.emit(turn_of(engine, engine.position.first), PT.R3_3)


def end_turn(engine: Engine) -> None:
    """PT-8.15."""
    position, seat = engine.position, engine.position.turn
    engine.announce(_turn_ended(seat), PT.R4_9_3)
    if position.operations:
        _tick(engine, seat)
    if position.lasting:
        engine.lapse(lambda effect: (effect.until, effect.seat) == ("next-turn", seat) and effect.at <= position.clock)
    if seat == position.first:
        engine.emit(turn_of(engine, RIVAL[seat]), PT.R3_3)
    else:
        _end_wave(engine)


def _tick(engine: Engine, seat: Seat) -> None:
    leaves_with_last = engine.options["operation_expiry"] == "last_marker"
    for op in engine.position.operations:
        if op.seat == seat or engine.options["operation_tick"] == "every_turn":
            if op.markers:
                engine.emit(OperationTicked(op.seat, op.card, op.markers - 1), PT.R4_5_3)
            if op.markers <= leaves_with_last:
                engine.emit(OperationRemoved(op.seat, op.card), PT.R4_5_4)


def _end_wave(engine: Engine) -> None:
    """PT-8.16 and, after the rear wave, PT-8.17."""
    position = engine.position
    engine.announce(_wave_ended(ROWS[position.wave]), PT.R3_4)
    _check_casualties(engine)
    after_casualties(engine)


def after_casualties(engine: Engine) -> None:
    position = engine.position
    if position.lasting:
        lapse(engine, {"wave": position.clock, "next-wave": position.clock})
    if position.wave < REAR:
        return _begin_wave(engine, position.wave + 1)
    engine.announce(_round_ended(position.round), PT.R3_1)
    if position.lasting:
        lapse(engine, {"round": position.round})
    begin_round(engine, position.round + 1, RIVAL[position.first])


def lapse(engine: Engine, now: dict[str, int]) -> None:
    """End the effects whose moment has come, and those whose hero has gone."""
    living = {str(piece.id) for piece in engine.position.grid.values() if not piece.corpse}
    engine.lapse(
        lambda effect: (
            living.isdisjoint(effect.targets) if effect.until == "hero" else effect.at <= now.get(effect.until, -1)
        )
    )


def _check_casualties(engine: Engine) -> None:
    position = engine.position
    dying = _dying(engine, [piece for piece in position.grid.values() if piece.damage or piece.extra_life])
    truce_ends = position.ceasefire and position.wave == REAR
    if dying or truce_ends:
        with Scope(engine, CasualtiesChecked(), PT.R7_2_1, unsaid=True):
            take_casualties(engine, dying)
            if truce_ends:
                engine.emit(CeasefireEnded(), PT.R5_12)


def _dying(engine: Engine, pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if not piece.inert and lethal(engine, piece)]


def take_casualties(engine: Engine, pieces: list[Piece]) -> None:
    """PT-7.2.1, for these pieces."""
    fallen = _dying(engine, pieces)
    if not fallen:
        return
    fallen = [
        piece for piece in engine.position.pieces() if piece in fallen and not combat.exempt(engine, CASUALTY, piece)
    ]
    combat.defeat(engine, [piece for piece in fallen if piece.hero], casualties=True)
    leaders = [piece for piece in fallen if piece.leader]
    for leader in leaders:
        engine.emit(LeaderFell(leader.who))
    if len(leaders) == 1:
        engine.end_game(RIVAL[leaders[0].seat], PT.R9_1_1)
    elif leaders:
        double_defeat(engine)


def double_defeat(engine: Engine) -> None:
    if engine.options["double_defeat"] == "draw":
        engine.end_game("draw", PT.R9_1_4)
    a, b = [sum(piece.hero and piece.seat == seat for piece in engine.position.grid.values()) for seat in SEATS]
    engine.end_game("draw" if a == b else "A" if a > b else "B", PT.R9_1_5)
