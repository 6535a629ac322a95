"""The actions of a turn (PT-4): each checks its rules, is paid for, and is carried out."""

from __future__ import annotations

from collections.abc import Callable

from ...core.moves import Clause
from ..engine import Engine
from . import plays, unit

ACTIONS: dict[str, Callable[[Engine, Clause], None]] = {
    "draw": unit.draw,
    "clear": unit.clear,
    "order": plays.order,
    "operation": plays.operation,
    "trap": plays.trap,
    "switch": unit.switch,
    "recruit": unit.recruit,
    "move": unit.move_hero,
    "attack": unit.attack,
    "spell": unit.spell,
    "leader-action": unit.leader_action,
    "pass": unit.pass_turn,
}
