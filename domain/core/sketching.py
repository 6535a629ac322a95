"""What a game knows about a position that a judge has stated only in part."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Final, NamedTuple, TypeAlias

from .definition import Ruleset
from .events import CardsDrawn, Event
from .moves import Clause
from .rules import Violation
from .text import Text, say
from .zones import Cards

Given: TypeAlias = Mapping[str, Cards]  # the words given for each path
NUMBER: Final = "number"
CHOICE: Final = "choice"
CARD: Final = "card"
CARDS: Final = "cards"


class OpenFact(NamedTuple):
    """Something on the table that nobody has stated."""

    path: str
    kind: str
    values: tuple[str, ...]  # every value that it can have without the help of a card that nobody named
    question: Text
    holds: Text  # the fact as a sentence, which takes the value as its last field
    probes: tuple[str, ...] = ()  # a few values that show whether it matters; by default all
    plenty: str = ""  # a value that gives effects something to work on
    implied: bool = False  # a move implies it, so nobody is asked
    last_resort: bool = False  # it has many values, so the other facts are tried first
    counts: bool = True  # a card may work out a number from it


class Outcome(NamedTuple):
    """What an event adds to a total, in words that leave the total out."""

    path: str
    amount: int
    text: Text


class Sketching:
    """A game overrides what it has. This one takes every position as complete and as possible."""

    given: Collection[str] = ()  # the rules that ask only whether the card that was played was held

    def implied(self, rules: Ruleset, stated: Given, moves: Sequence[Sequence[Clause]]) -> dict[str, Cards]:
        """The facts that follow from the stated ones, and from the moves having been made."""
        return {"turn": (moves[0][0].seat,)} if moves and "turn" not in stated else {}

    def open_facts(
        self, engine: Any, stated: Given, read: Collection[str], moves: Sequence[Sequence[Clause]]
    ) -> Iterator[OpenFact]:
        """Those that trying the moves has `read`. The engine is at the position before the moves."""
        return iter(())

    def impossible(self, engine: Any, moves: Sequence[Sequence[Clause]]) -> Iterator[Violation]:
        """Why the position, with the cards that the moves play, cannot have come about by the rules."""
        return iter(())

    def untold(self, read: Collection[str]) -> Text | None:
        """What trying the moves has `read` that no fact can state."""
        return None

    def is_about_stand_in(self, event: Event) -> bool:
        """Whether it concerns a card that `set` supplied, whose numbers nobody has stated."""
        return False

    def outcome(self, event: Event) -> Outcome | None:
        if isinstance(event, CardsDrawn):
            return Outcome(f"{event.deck[0]}.hand.count", len(event.cards), event.tell())
        return None


def is_stated(stated: Given, path: str) -> bool:
    """A zone may be given by its cards or by their number."""
    zone = path.removesuffix(".count").removesuffix(".load")
    return zone in stated or f"{zone}.count" in stated or f"{zone}.load" in stated


def number(path: str, least: int, most: int, probes: Sequence[int], question: Text, holds: Text) -> OpenFact:
    values = tuple(map(str, range(least, most + 1)))
    return OpenFact(path, NUMBER, values, question, holds, tuple([str(each) for each in probes if each <= most]))


def yes_or_no(path: str, question: Text, holds: Text) -> OpenFact:
    """`holds` says what `yes` means, and takes no value."""
    return OpenFact(path, CHOICE, ("no", "yes"), question, holds, ("yes",), counts=False)


def size_of(path: str, most: int, probes: Sequence[int]) -> OpenFact:
    """How many cards a zone holds."""
    seat, zone = path[0], path[2:]
    question = say("How many cards are in {}'s {:zone}?", seat, zone)
    fact = number(f"{path}.count", 0, most, probes, question, say("{0}'s {1:zone} holds {2} card{2:s}", seat, zone))
    return fact._replace(plenty=fact.probes[-1], counts=not zone.endswith("deck"))


def words_in(moves: Sequence[Sequence[Clause]]) -> Iterator[tuple[Clause, str]]:
    """Each thing that the moves name, with its clause: `B.v1>B.v2` names two, and `enra*2` names one."""
    for clause in (clause for move in moves for clause in move):
        for arg in filter(None, (clause.card, *clause.args)):
            yield from ((clause, word) for word in arg.partition("*")[0].rpartition("=")[2].split(">"))
