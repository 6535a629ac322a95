"""Things that are about to happen, which a replacement may change. They live only while a move resolves."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from ..core.effects import Script
from ..core.event_values import Part
from ..core.events import Event
from ..core.questions import Question
from ..core.seats import Seat
from .abilities import Strike
from .position import Piece

T = TypeVar("T")
# PT-7.1.11: damage is capped, then redirected whole, then shared.
CAPPED, REDIRECTED, SHARED = range(3)


@dataclass
class Damage:
    target: Piece
    amount: int
    strike: Strike | None  # the attack that deals it
    parts: tuple[Part, ...]  # what has lowered it
    redirected: bool = False
    rest: tuple[Piece, int] | None = None  # the share that another piece takes


@dataclass
class Attack:
    """It has been declared, and has not dealt its damage."""

    strike: Strike
    further: list[Piece] = field(default_factory=list[Piece])  # struck as well as the target
    further_by: str = ""


@dataclass
class Entrance:
    """A hero has just been recruited or revived."""

    hero: Piece


@dataclass
class SpentOrder:
    """An order has resolved. `event` takes it off the table."""

    seat: Seat
    card: str
    event: Event
    by: str


class TargetChoice(Generic[T]):
    """An order or a hero's spell is about to ask for its targets. `slots` gives those that an answer names."""

    def __init__(self, seat: Seat, question: Question[T], slots: Callable[[T], Iterable[str]]) -> None:
        self.seat = seat
        self.question = question
        self.slots = slots
        self.made = False
        self.answer: T | None = None


class Castable(NamedTuple):
    spell: Script
    lender: str = ""  # the power that gives the hero a spell which is not its own


@dataclass
class SpellChoice:
    """The spells that a hero can cast, each under the word that picks it: its row, or the card that lends it."""

    hero: Piece
    spells: dict[str, Castable]
