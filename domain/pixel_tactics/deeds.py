"""The deeds that a trap can cancel or follow (PT-4.6.11)."""

from __future__ import annotations

from typing import Final

from ..core.events import Event
from .engine import Engine
from .events.signals import Deed

DEEDS: Final = ("attack", "spell", "order", "recruit", "move", "defeat")
BEFORE_A_DEED: Final = ("before", Deed)


def is_thwarted(engine: Engine, event: Event, slots: tuple[str, ...]) -> bool:
    """Resolve the triggers that come before an event. Whether they changed what is in the slots that it needs."""

    def contents() -> list[object]:
        return [(piece.id, piece.corpse) if (piece := engine.position.grid.get(slot)) else None for slot in slots]

    before = contents()
    engine.interrupt(event)
    return contents() != before


def is_cancelled(engine: Engine, deed: Deed, slots: tuple[str, ...] = ()) -> bool:
    if not engine.powers(BEFORE_A_DEED):
        return False
    outer, engine.cancelled = engine.cancelled, False
    thwarted = is_thwarted(engine, deed, slots)
    cancelled, engine.cancelled = engine.cancelled, outer
    return cancelled or thwarted


def awaited(engine: Engine) -> bool:
    """Whether any power in force listens for deeds. It spares the commonest ones the work of describing themselves."""
    return bool(engine.powers(Deed) or engine.powers(BEFORE_A_DEED))
