"""Every answer that a question can get, and who gives it.

A question's own `answers()` may list only enough to play well. To prove that a player has no escape, or to offer a
person the options, all of them are needed. Each game lists its own questions in its module `choices`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, permutations
from typing import Any, NamedTuple, TypeAlias, TypeVar

from .events import Event
from .position import Position
from .questions import Offer, Pick, Question, Which
from .seats import Seat
from .zones import Cards, named

CHANCE: Seat = ""
Could: TypeAlias = Callable[[Seat], Cards]  # the names that a seat's unseen cards may have


class Choices(NamedTuple):
    """`answers` are legal, lazy and may repeat. None among them is silence; an optional question needs no None."""

    by: Seat  # who decides, or CHANCE, which also stands for what an unseen card turns out to be
    answers: Iterable[Any]
    complete: bool = True
    useful: Iterable[Any] | None = None  # fewer answers, where those are enough to look for a win


Lister = TypeVar("Lister", bound=Callable[[Any, Could], Choices])
Picker = TypeVar("Picker", bound=Callable[[Any, Any], Seat])
_LISTERS: dict[type, Callable[[Any, Could], Choices]] = {}


def lists(*kinds: type) -> Callable[[Lister], Lister]:
    """Say how these very classes are answered. A subclass may read other answers, so it inherits nothing."""

    def register(lister: Lister) -> Lister:
        _LISTERS.update(dict.fromkeys(kinds, lister))
        return lister

    return register


def choices(question: Question[Any], could: Could) -> Choices:
    """A kind of question that nobody has listed is incomplete, so no proof ever rests on it."""
    lister = _LISTERS.get(type(question))
    return lister(question, could) if lister else Choices(question.seat, question.answers(), complete=False)


_PICKERS: dict[type, Callable[[Any, Any], Seat]] = {}


def picked_in(kind: type[Event]) -> Callable[[Picker], Picker]:
    """Say who made a choice that is no question, because the record writes only how it came out."""

    def register(picker: Picker) -> Picker:
        _PICKERS[kind] = picker
        return picker

    return register


def tells_of_a_pick(event: Event) -> bool:
    return type(event) in _PICKERS


def picker(event: Event, before: Position) -> Seat:
    """Nobody, if there was nothing to choose between."""
    return _PICKERS[type(event)](event, before) if tells_of_a_pick(event) else ""


def legal(question: Question[Any], answers: Iterable[Any]) -> Iterator[Any]:
    return (answer for answer in answers if not question.faults(answer))


@lists(Offer)
def as_asked(question: Question[Any], could: Could) -> Choices:
    """For a question whose own answers are all that there are."""
    return Choices(question.seat, question.answers())


def picks(question: Pick) -> Iterator[tuple[str, ...]]:
    options, ways = question.legal(), permutations if question.ordered else combinations
    sizes = range(min(question.most, len(options)), -1, -1) if options else ()
    yield from legal(question, (picked for size in sizes for picked in ways(options, size)))


@lists(Pick)
def pick(question: Pick, could: Could) -> Choices:
    return Choices(question.seat, chain(question.answers(), picks(question)), useful=question.answers())


@lists(Which)
def which(question: Which, could: Could) -> Choices:
    """The question does not say whether the owner picks the cards, so they are left to chance."""
    cards = question.zone.cards
    if not question.face_up or len(named(cards)) == len(cards):
        return Choices(CHANCE, question.answers())
    if question.count != 1:
        return Choices(CHANCE, question.answers(), complete=False)
    return Choices(CHANCE, legal(question, ((card,) for card in (*named(cards), *could(question.seat)))))
