"""The kinds of ability that a Gun and Gun power can have."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final, TypeVar

from ..core.effects import Script, Stat, Trigger
from ..core.powers import Ability, Effect
from ..core.seats import Seat
from ..core.text import Text
from .position import Position

F = TypeVar("F", bound=Callable[..., None])

ACTION, FUNCTION, REACTION, BULLET = KINDS = ("action", "function", "reaction", "bullet")
# The values that modifiers change. Each is a seat's, and the occasion is one of its guns.
SHOT_HIT, LOAD, SHOT_LOAD = Stat("a shot's HIT"), Stat("a gun's load"), Stat("the load that a shot counts")
ROUNDS: Final = Stat("the most cards that a shot fires")
UNLIMITED: Final = Stat("whether a cap on each turn is lifted")  # the occasion is the cap

# What a ban can forbid, beside an `action` and the moves of these names: `load`, `fire`, `skill`, `ability`, `react`.
BEING_HIT, LOSING, LEAVING_THE_FIELD, BECOMING_VOLTAGE = "being-hit", "losing", "leaving-the-field", "becoming-voltage"
DRAW, EFFECT_DRAW = "draw", "effect-draw"
EFFECT_LOAD, FACE_UP, FACE_DOWN = "effect-load", "face-up", "face-down"
# What a negation leaves alone, where it is not of everything.
BUT_REACTIONS, ONLY_THE_SKILL = "but-reactions", "only-the-skill"
# How long a lasting effect holds.
THIS_TURN, NEXT_SHOT, RIVAL_TURN, OWN_TURN, UNTIL_SKIPPED = "turn", "shot", "rival-turn", "own-turn", "skip"
MAIN_PHASE, UNTIL_EXTRA_TURN, IDLE = "main-phase", "extra-turn", "idle"

_STRIKING: set[object] = set()
ONE_FOR_EACH_GUN: set[object] = set()


def strikes(run: F) -> F:
    """Marks a word that deals HIT, which goes on working where all else is nullified (GG-14.10)."""
    _STRIKING.add(run)
    return run


def for_each_gun(run: F) -> F:
    """Marks a word that takes one `load` clause for each gun."""
    ONE_FOR_EACH_GUN.add(run)
    return run


def striking(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    return tuple([each for each in effects if each.run in _STRIKING])


class Upfront(Ability):
    """What a skill does ahead of its script, even where a reaction has nullified all but its HIT."""

    def __init__(self, *effects: Effect) -> None:
        self.effects = effects


class Activated(Script):
    """A gunner's ability that its player chooses to use (GG-4.2.5)."""

    def __init__(self, *effects: Effect, per_turn: int = 1) -> None:
        super().__init__(*effects)
        self.per_turn = per_turn


class Overclock(Script):
    """A script that begins by turning its player's gun face down (GG-14.4)."""


class Row(Script):
    """The extra effect of one row of a gun's table. A `recoil` is timed by the option of that name."""

    def __init__(self, load: int, *effects: Effect, recoil: bool = False) -> None:
        super().__init__(*effects)
        self.load = load
        self.recoil = recoil


class SkillHit(Ability):
    """The HIT that a skill deals at once, which a reaction can read and change (GG-8.2).

    A reaction skill may deal back the HIT that it answers: `returned` times over, or `in_burst` times under Burst.
    With `later`, the script settles the amount after the reaction (GG-8.1.7).
    """

    def __init__(
        self, amount: int = 0, *, per_volt: int = 0, returned: int = 0, in_burst: int = 0, later: bool = False
    ) -> None:
        self.amount = amount
        self.per_volt = per_volt
        self.returned = returned
        self.in_burst = in_burst
        self.later = later


class HandSize(Ability):
    """A hand size of X: so many `more` than the opposing gunner's, or `mirror` where that is X too."""

    def __init__(self, *, more: int, mirror: int) -> None:
        self.more = more
        self.mirror = mirror


@dataclass(frozen=True)
class Proviso:
    """When a card may be activated. `holds` is given the position, the seat and the card's id."""

    holds: Callable[[Position, Seat, str], object]
    otherwise: Text


class Boost(Trigger):
    """A bullet that adds to its shot, by an amount that the board can show beforehand."""

    amount = 0
    from_load = 0
