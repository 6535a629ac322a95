"""The deeds that a trap can cancel or follow (PT-4.6.11)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from ..core.events import Event
from ..core.seats import Seat
from .engine import Engine
from .grid import Who

DEEDS: Final = ("attack", "spell", "order", "recruit", "move", "defeat")


@mypyc_attr(native_class=False)
@dataclass(slots=True, unsafe_hash=True)  # a frozen one takes three times as long to make
class Deed(Event):
    """Triggers listen for it, and it is not logged. A hero's defeat counts as a deed of its controller's rival."""

    kinds: tuple[str, ...]  # a spell may also be an attack
    seat: Seat
    card: str
    hero: Who | None = None
    target: Who | None = None

    @property
    def attacker(self) -> Who | None:
        return self.hero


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
