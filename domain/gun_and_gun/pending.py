"""Things that are about to happen, which powers may change. They live only while a move resolves."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..core.engine import Engine
from ..core.powers import Effect
from ..core.rules import Violation
from ..core.seats import Seat
from .abilities import BEING_HIT, striking
from .events.clock import PlayerDefeated
from .events.life import HitChanged
from .position import Position

SHOT, SKILL, EFFECT = "shot", "skill", "effect"


def floored(engine: Engine[Position], hit: int) -> int:
    """Pending HIT after one change (GG-10.5)."""
    return max(hit, 0) if engine.options["hit_floor"] == "each_change" else hit


class Hit:
    """Pending HIT. `gun` is that of a shot, and `skill` that of a skill."""

    skill = ""
    dealt = 0
    nullified = False  # its shot or skill does nothing
    jammed = False  # it does nothing but deal HIT (GG-14.10)
    later: list[Callable[[], None]] | None = None  # the changes that wait for a skill's amount to be settled

    def __init__(
        self, engine: Engine[Position], seat: Seat, victim: Seat, amount: int, kind: str, gun: str = ""
    ) -> None:
        self.engine = engine
        self.seat = seat
        self.victim = victim
        self.pending = amount
        self.kind = kind
        self.gun = gun
        self.nothing = False  # it has been made 0, whatever is added (GG-10.6)
        self.barred: Violation | None = None  # why no reaction may answer it
        self.meet_shield()

    @property
    def amount(self) -> int:
        return max(self.pending, 0)

    def meet_shield(self) -> None:
        if shield := self.engine.power_on(BEING_HIT, self.victim):
            self.cancel(shield)

    def change(self, power: str, change: int) -> None:
        if self.later is not None:
            self.later.append(lambda: self.change(power, change))
        elif not self.nothing:
            self.pending = floored(self.engine, self.pending + change)
            self.engine.emit(HitChanged(power, change, self.pending), power)

    def halve(self, power: str) -> None:
        if self.later is not None:
            self.later.append(lambda: self.halve(power))
        elif self.amount:
            self.change(power, self.amount // 2 - self.pending)

    def cancel(self, power: str) -> None:
        if self.pending:
            self.change(power, -self.pending)
        self.nothing = True

    def settle(self, amount: int) -> None:
        """The amount of a skill's HIT is known at last, and the reaction to it applies."""
        changes, self.later = self.later or (), None
        self.pending = 0 if self.nothing else amount
        for change in changes:
            change()

    def spared(self, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        """Those effects of its shot or skill that still happen."""
        return striking(effects) if self.jammed else effects


@dataclass
class NextTurn:
    after: Seat  # whose turn has ended
    seat: Seat


@dataclass
class DefeatCheck:
    """A player whom no rule of the game defeats, and the power that does, if any."""

    seat: Seat
    defeat: tuple[PlayerDefeated, str] | None = None
