"""One power at work. It is the first argument of every effect, and a game adds what its own effects need."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from mypy_extensions import mypyc_attr

from .engine import Engine, Scope
from .event_values import OngoingEffect
from .events import EffectBegan, Event
from .position import Position
from .powers import Effect, Power
from .seats import RIVAL, Seat

E = TypeVar("E", bound=Engine[Any])
P = TypeVar("P", bound=Position)


@mypyc_attr(allow_interpreted_subclasses=True)
class Act(Generic[E, P]):
    def __init__(self, engine: E, power: Power, me: Any, event: Any = None) -> None:
        self.table = engine  # cards call the engine the table
        self.position: P = engine.position
        self.power = power
        self.me = me  # what bears the power
        self.seat: Seat = me.seat
        self.rival = RIVAL[self.seat]
        self.event = event  # the one that a trigger reacts to

    def run(self, effects: tuple[Effect, ...]) -> None:
        self.table.wield(self.power, self.me)
        for effect in effects:
            effect(self)

    def run_if(self, holds: object, effects: tuple[Effect, ...], otherwise: Effect | None = None) -> None:
        if holds:
            self.run(effects)
        elif otherwise:
            otherwise(self)

    def count(self, amount: int | Callable[[Any], int]) -> int:
        """A printed number, or one that is worked out as the effect resolves."""
        return amount if isinstance(amount, int) else amount(self)

    def own(self, zone: str) -> str:
        return f"{self.seat}.{zone}"

    def run_triggered(self, announcement: Event, link: object, effects: tuple[Effect, ...]) -> None:
        """The announcement is dropped if nothing comes of the effects. `link` stands for them in the chain."""
        with Scope(self.table, announcement, self.power.key, unsaid=True):
            self.table.enter(link)
            self.run(effects)

    def begin_effect(self, until: str, at: int, targets: tuple[str, ...]) -> None:
        """Bring the power's `lasting` abilities into force."""
        self.table.emit(EffectBegan(OngoingEffect(self.power.key, self.power.card, self.seat, until, at, targets)))
