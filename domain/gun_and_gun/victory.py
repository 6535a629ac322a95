"""The end of the game (GG-12)."""

from __future__ import annotations

from typing import Final, TypeAlias

from ..core.seats import RIVAL, Seat
from . import catalogue as GG
from .abilities import LOSING
from .engine import Engine
from .events.clock import PlayerDefeated
from .pending import DefeatCheck
from .position import SHOCK

FATAL_SHOCK: Final = 5  # GG-14.9
Defeats: TypeAlias = list[tuple[PlayerDefeated, str]]  # each with its rule


def check_defeat(engine: Engine, ending: Seat = "") -> None:
    """GG-12.5: looked at between the parts of every effect. `ending` is the player whose turn has just ended."""
    if engine.position.clock and not engine.at_once and (beaten := _beaten(engine, ending)):
        for defeat, rule in beaten:
            engine.emit(defeat, rule)
        engine.end_game(_winner(engine, beaten), beaten[0][1] if len(beaten) == 1 else GG.R12_8)


def winner_by_position(engine: Engine) -> str:
    """Who has won by the position alone, if anyone."""
    beaten = _beaten(engine, "")
    return _winner(engine, beaten) if beaten else ""


def _beaten(engine: Engine, ending: Seat) -> Defeats:
    position = engine.position
    beaten: Defeats = []
    for seat, side in position.sides.items():
        by_decks = side.life > 0
        for deck in side.decks if by_decks else ():
            if position.zone(deck).size:
                if side.gun_marks or (ending and side.marks):
                    beaten += _by_marks(engine, seat, ending)
                break
        else:
            beaten.append((PlayerDefeated(seat, by_decks), GG.R12_2 if by_decks else GG.R12_1))
    return beaten and [each for each in beaten if not engine.power_on(LOSING, each[0].seat)]  # GG-12.9


def _by_marks(engine: Engine, seat: Seat, ending: Seat) -> Defeats:
    """The way to lose that a player's counters, face-down guns or seal have brought about, if any."""
    position, guns = engine.position, engine.position.sides[seat].guns
    if position.is_down(seat, guns[0]) and all(position.is_down(seat, gun) for gun in guns):
        return [(PlayerDefeated(seat, False, "guns"), GG.R14_5)]
    if seat == ending and position.marked(seat, SHOCK) >= FATAL_SHOCK:
        return [(PlayerDefeated(seat, False, "shock"), GG.R14_9)]
    by_power = engine.replaced(DefeatCheck(seat)).defeat if engine.powers(DefeatCheck) else None
    return [by_power] if by_power else []


def _winner(engine: Engine, beaten: Defeats) -> str:
    if len(beaten) == 1:
        return RIVAL[beaten[0][0].seat]
    turn = engine.position.turn
    winners = {"turn_player_wins": turn, "turn_player_loses": RIVAL.get(turn, "draw")}
    return winners.get(engine.options["double_defeat"]) or "draw"
