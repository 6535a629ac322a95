"""The end of the game (GG-12)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.seats import RIVAL
from . import standing
from .abilities import UNDYING
from .events import PlayerDefeated

if TYPE_CHECKING:
    from .table import Table


def check_defeat(table: Table) -> None:
    """GG-12.5: looked at between the parts of every effect."""
    position = table.position
    if not position.clock or table.at_once:
        return
    beaten: list[PlayerDefeated] = []
    for seat, side in position.sides.items():
        by_decks = side.life > 0
        for gun in side.guns if by_decks else ():
            if position.zone(f"{seat}.{gun}.deck").size:
                break
        else:
            if not standing.own(table, UNDYING, seat):  # GG-12.9
                beaten.append(PlayerDefeated(seat, by_decks))
    for each in beaten:
        table.emit(each, "GG-12.2" if each.by_decks else "GG-12.1")
    if len(beaten) == 1:
        table.end_game(RIVAL[beaten[0].seat], "GG-12.2" if beaten[0].by_decks else "GG-12.1")
    elif beaten:
        winners = {"turn_player_wins": position.turn, "turn_player_loses": RIVAL.get(position.turn, "draw")}
        table.end_game(winners.get(table.options["double_defeat"]) or "draw", "GG-12.8")
