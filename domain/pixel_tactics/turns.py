"""The steps that nobody decides: turns, waves, rounds and the casualty check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.events import EffectLapsed, shared
from ..core.seats import RIVAL, SEATS, Seat
from ..core.table import Scope
from . import combat
from .abilities import ACTIONS, FREE, FREE_ACTION, NO_CASUALTY, LeaderAction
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
from .standing import lethal, modifiers

if TYPE_CHECKING:
    from .table import Table

ACTIONS_IN_A_TURN = 2  # PT-4.0.1
_turn_began, _turn_ended = shared(TurnBegan), shared(TurnEnded)
_wave_began, _wave_ended = shared(WaveBegan), shared(WaveEnded)


def free_by(table: Table, seat: Seat, verb: str | None = None, kind: str = "") -> str:
    """The power that makes an action, or an attack of one kind, free for a player now; with no verb, any action."""
    for rule, source in table.powers(FREE):
        unused = not rule.uses or len(table.position.plays) < rule.uses
        if unused and source.seat == seat and (verb is None or verb in rule.verbs or kind in rule.verbs):
            return rule.power.key
    return ""


def uses_left(table: Table, leader: Piece, action: LeaderAction) -> bool:
    used = sum(type(event) is LeaderActed and event.leader.id == leader.id for event in table.position.history)
    return not action.uses or used < action.uses


def can_go_on(table: Table, seat: Seat) -> bool:
    """PT-4.9.3: whether the player has an action left, or a free one that they can pay for."""
    position = table.position
    if position.actions or position.order_actions or free_by(table, seat):
        return True
    for action, leader in table.powers(FREE_ACTION):
        affordable = leader.markers >= action.counters and position.zone(f"{seat}.hand").size >= action.discards
        if leader.seat == seat and affordable and uses_left(table, leader, action):
            return True
    return False


def turn_of(table: Table, seat: Seat) -> TurnBegan:
    if not table.powers(ACTIONS):
        return _turn_began(seat, ACTIONS_IN_A_TURN)
    found = modifiers(table, ACTIONS, table.position.grid[LEADER_SLOT[seat]])
    actions = ACTIONS_IN_A_TURN + sum(modifier.value(table.position, source) for modifier, source in found)
    floor = max((modifier.floor for modifier, _ in found), default=0)
    return TurnBegan(seat, max(actions, floor), tuple(modifier.power.key for modifier, _ in found))


def begin_round(table: Table, number: int, first: Seat) -> None:
    table.announce(RoundBegan(number, first), "PT-3.6" if number > 1 else "PT-5.1")
    _begin_wave(table, 0)


def _begin_wave(table: Table, wave: int) -> None:
    table.emit(_wave_began(ROWS[wave]), "PT-3.1")
    table.emit(turn_of(table, table.position.first), "PT-3.3")


def end_turn(table: Table) -> None:
    """PT-8.15."""
    position, seat = table.position, table.position.turn
    table.announce(_turn_ended(seat), "PT-4.9.3")
    if position.operations:
        _tick(table, seat)
    for effect in position.lasting:
        if effect.until == "next-turn" and effect.seat == seat and effect.at <= position.clock:
            table.emit(EffectLapsed(effect), effect.power)
    if seat == position.first:
        table.emit(turn_of(table, RIVAL[seat]), "PT-3.3")
    else:
        _end_wave(table)


def _tick(table: Table, seat: Seat) -> None:
    leaves_with_last = table.options["operation_expiry"] == "last_marker"
    for op in table.position.operations:
        if op.seat == seat or table.options["operation_tick"] == "every_turn":
            if op.markers:
                table.emit(OperationTicked(op.seat, op.card, op.markers - 1), "PT-4.5.3")
            if op.markers <= leaves_with_last:
                table.emit(OperationRemoved(op.seat, op.card), "PT-4.5.4")


def _end_wave(table: Table) -> None:
    """PT-8.16 and, after the rear wave, PT-8.17."""
    position = table.position
    table.announce(_wave_ended(ROWS[position.wave]), "PT-3.4")
    _check_casualties(table)
    after_casualties(table)


def after_casualties(table: Table) -> None:
    position = table.position
    if position.lasting:
        lapse(table, {"wave": position.clock, "next-wave": position.clock})
    if position.wave < REAR:
        return _begin_wave(table, position.wave + 1)
    table.announce(RoundEnded(position.round), "PT-3.1")
    if position.lasting:
        lapse(table, {"round": position.round})
    begin_round(table, position.round + 1, RIVAL[position.first])


def lapse(table: Table, now: dict[str, int]) -> None:
    pieces = table.position.grid.values()
    for effect in table.position.lasting:
        gone = effect.until == "hero" and not any(str(each.id) in effect.targets for each in pieces if not each.corpse)
        if gone or (effect.until in now and effect.at <= now[effect.until]):
            table.emit(EffectLapsed(effect), effect.power)


def _check_casualties(table: Table) -> None:
    position = table.position
    dying = _dying(table, [piece for piece in position.grid.values() if piece.damage or piece.extra_life])
    truce_ends = position.ceasefire and position.wave == REAR
    if dying or truce_ends:
        with Scope(table, CasualtiesChecked(), "PT-7.2.1", unsaid=True):
            take_casualties(table, dying)
            if truce_ends:
                table.emit(CeasefireEnded(), "PT-5.12")


def _dying(table: Table, pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if not piece.inert and lethal(table, piece)]


def take_casualties(table: Table, pieces: list[Piece]) -> None:
    """PT-7.2.1, for these pieces."""
    fallen = _dying(table, pieces)
    if not fallen:
        return
    fallen = [
        piece
        for piece in table.position.pieces()
        if piece in fallen and not combat.exempt(table, NO_CASUALTY, piece, "casualty")
    ]
    combat.defeat(table, [piece for piece in fallen if piece.hero], casualties=True)
    leaders = [piece for piece in fallen if piece.leader]
    for leader in leaders:
        table.emit(LeaderFell(leader.who))
    if len(leaders) == 1:
        table.end_game(RIVAL[leaders[0].seat], "PT-9.1.1")
    elif leaders:
        double_defeat(table)


def double_defeat(table: Table) -> None:
    if table.options["double_defeat"] == "draw":
        table.end_game("draw", "PT-9.1.4")
    a, b = (sum(piece.hero and piece.seat == seat for piece in table.position.grid.values()) for seat in SEATS)
    table.end_game("draw" if a == b else "A" if a > b else "B", "PT-9.1.5")
