"""The ways in which a power bears on a game. There are four, and a card's own logic goes in one of them.

- A `Modifier` changes a value whenever the rules read it.
- A `Ban` forbids a deed.
- A `Replacement` changes something that is about to happen.
- A `Trigger` reacts to an event.

A `Script` is none of these: it is what a card does when it is played.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, NamedTuple, TypeAlias

from mypy_extensions import mypyc_attr

from .event_values import Part
from .events import Event
from .position import Position
from .powers import NO_DATA, Ability, Effect, Source
from .seats import Seat

Applies: TypeAlias = Callable[[Any, Any, Any], object]  # given the position, the power's source and the subject
When: TypeAlias = Callable[[Any, Any, Any], object]  # given the engine, the power's source and the occasion
Count: TypeAlias = Callable[[Any, Any], int]  # given the position and the power's source
Borne: TypeAlias = tuple[tuple[Ability, ...], Source]  # some abilities in force, and what bears them

# The layers in which modifiers apply: a new base first, then factors, then bonuses, and last a fixed result.
BASE: Final = 0
TIMES: Final = 1
PLUS: Final = 2
BECOMES: Final = 3


class Stat:
    """A value that the rules read and that powers can change, such as a hero's attack."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return self.name


POWERS: Final = Stat("the powers in force")


def own_seat(position: Position, source: Source, seat: Seat) -> bool:
    return seat == source.seat


def rival_seat(position: Position, source: Source, seat: Seat) -> bool:
    return seat != source.seat


def anything(position: Position, source: Source, subject: object) -> bool:
    return True


@mypyc_attr(allow_interpreted_subclasses=True)
class Passive(Ability):
    """Holds for as long as its power is in force, on the subjects that `who` selects and on the occasions of `when`."""

    def __init__(self, hook: object, who: Applies, when: When | None = None, layer: int = PLUS) -> None:
        self.hook = hook
        self.who = who
        self.when = when
        self.layer = layer


@mypyc_attr(allow_interpreted_subclasses=True)
class Modifier(Passive):
    """A value that is no number, such as a keyword, holds wherever a modifier of it applies."""

    def __init__(
        self,
        value: Stat,
        who: Applies,
        amount: int | Count = 0,
        when: When | None = None,
        *,
        layer: int = PLUS,
        floor: int = 0,
    ) -> None:
        super().__init__(value, who, when, layer)
        self.amount = amount
        self.floor = floor  # the least that it leaves, for the values whose rules have such a limit

    def size(self, position: Position, source: Source) -> int:
        return self.amount if isinstance(self.amount, int) else self.amount(position, source)

    def changed(self, total: int, position: Position, source: Source) -> int:
        size = self.size(position, source)
        return total + size if self.layer == PLUS else total * size if self.layer == TIMES else size

    def part(self, change: int) -> Part | None:
        """How a commentary accounts for its change."""
        return Part(self.power.key, change) if change or self.layer != PLUS else None


@mypyc_attr(allow_interpreted_subclasses=True)
class PowersModifier(Modifier):
    """Changes which abilities are in force: it lends some, or nullifies some."""

    def __init__(self, when: When | None = None) -> None:
        super().__init__(POWERS, own_seat, when=when)

    def applied(self, engine: Any, source: Any, in_force: list[Borne]) -> list[Borne]:
        raise NotImplementedError


class Ban(Passive):
    """Its hook is the word for the deed."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Replacement(Passive):
    """Its hook is the class of a pending thing, such as damage that is about to be dealt, which is also its subject.

    It applies at most once to each. Lower layers come first.
    """

    def order(self, source: Any) -> int:
        """Its place among those of its layer."""
        return 0

    def replace(self, engine: Any, source: Any, pending: Any) -> None:
        raise NotImplementedError


class Trigger(Ability):
    """Reacts to an event. `asks` are its clause words, by which a record orders it among simultaneous effects."""

    def __init__(
        self, on: type[Event], when: Applies, effects: tuple[Effect, ...], asks: str = "", *, before: bool = False
    ) -> None:
        self.hook = ("before", on) if before else on
        self.when = when  # given the position, the source and the event
        self.effects = effects
        self.asks = tuple(asks.split())


class Fired(NamedTuple):
    """A trigger whose condition was met, waiting for its turn to resolve."""

    trigger: Trigger
    source: Any
    event: Event
    cause: int

    @property
    def cards(self) -> tuple[str, str]:
        """The card that has the power and the one that bears it, which differ where a power is copied."""
        return self.trigger.power.card, self.source.card


class Script(Ability):
    """Instructions that are followed in written order."""

    def __init__(self, *effects: Effect) -> None:
        self.effects = effects


class NoData(Ability):
    """A power of which there is only the text. Every move that it could touch is unchecked."""

    def __init__(self) -> None:
        self.hook = NO_DATA
