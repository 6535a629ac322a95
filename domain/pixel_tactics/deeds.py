"""The deeds that a trap can cancel or follow (PT-4.6.11)."""

from __future__ import annotations

from typing import Final

from .engine import Engine
from .events.signals import Deed

DEEDS: Final = ("attack", "spell", "order", "recruit", "move", "defeat")
BEFORE_A_DEED: Final = ("before", Deed)


def is_cancelled(engine: Engine, deed: Deed) -> bool:
    if not engine.powers(BEFORE_A_DEED):
        return False
    outer, engine.cancelled = engine.cancelled, False
    engine.interrupt(deed)
    cancelled, engine.cancelled = engine.cancelled, outer
    return cancelled


def awaited(engine: Engine) -> bool:
    """Whether any power in force listens for deeds. It spares the commonest ones the work of describing themselves."""
    return bool(engine.powers(Deed) or engine.powers(BEFORE_A_DEED))
