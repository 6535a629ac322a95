"""What a player says: a move is its verb's clause, followed by the clauses that answer its questions."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from .seats import Seat
from .text import Text, did_you_mean, say
from .tuples import build


class Clause(NamedTuple):
    """`[SEAT] [CARD:] WORD ARGUMENTS`, with every name in its canonical spelling."""

    word: str
    args: tuple[str, ...] = ()
    seat: Seat = ""
    card: str = ""
    line: int = 0
    part: int = 0  # how many semicolons stand before it on its line

    def saying(self, args: tuple[str, ...]) -> Clause:
        return build(Clause, (self.word, args, self.seat, self.card, self.line, self.part))


Group = tuple[float, list[Clause]]  # some moves worth trying, and the weight that a random player gives them


def heads(seat: Seat, verb: str, ways: Iterable[tuple[str, ...]]) -> list[Clause]:
    """A verb's clause with each of these arguments."""
    return [build(Clause, (verb, args, seat, "", 0, 0)) for args in ways]


class Mark(NamedTuple):
    """The writer's note that a move broke a rule: it `stood`, or it was `retracted`."""

    kind: str
    rule: str = ""


class Move(NamedTuple):
    """A move as a value: its verb's clause, then the answers. Other statements, such as `see`, have the same form."""

    clauses: tuple[Clause, ...] = ()
    mark: Mark | None = None

    @property
    def head(self) -> Clause:
        return self.clauses[0]

    @property
    def answers(self) -> tuple[Clause, ...]:
        return self.clauses[1:]


class Fact(NamedTuple):
    """`PATH=VALUES`; `sign` is `+` or `-` for `+=` and `-=`."""

    path: str
    values: tuple[str, ...]
    sign: str = ""


class Unreadable(Exception):
    """Text that is not understood. It is never skipped or guessed at."""

    def __init__(
        self, template: str, *values: object, at: Clause | None = None, word: str = "", hint: Text | None = None
    ) -> None:
        self.text = say(template, *values)
        self.at = at
        self.word = word
        self.hint = hint
        super().__init__(template)

    def __str__(self) -> str:
        return f"{self.text}. {self.hint}" if self.hint else str(self.text)


class Unanswered(Unreadable):
    """A move asked a question with several answers, and no clause gave one."""

    def __init__(self, seat: Seat, asker: str, options: Sequence[Clause], *, more: bool) -> None:
        self.asker = asker  # the card that asks
        self.options = options
        self.written: tuple[str, ...] = ()  # the options in the notation, once a record's reader has worded them
        self.more = more
        super().__init__("{:card} needs a `{}` clause from {}", asker, options[0].word, seat)


class Nameless(Unreadable):
    """A move cannot be decided, because it comes to a card that the record has not named."""


class Unnamed(Nameless):
    """A card that is played face up was written as `?`."""

    def __init__(self, at: Clause | None = None) -> None:
        hint = say("Name it. If there is no data for it, declare it first with a `card` line")
        super().__init__("this card is seen by both players, so it cannot be `?`", at=at, word="?", hint=hint)


def nearest(word: str, known: Collection[str]) -> Text | None:
    """A suggestion for a misspelt word."""
    spelt = {each.casefold(): each for each in known}
    close = get_close_matches(word[:60].casefold(), spelt, n=1, cutoff=0.6)
    return did_you_mean(spelt[close[0]]) if close else None


def one_of(word: str, known: Collection[str]) -> Text:
    """A suggestion where the right words are few enough to list."""
    return nearest(word, known) or say("Use one of: {:list}", tuple(known))


def ambiguous(word: str, meanings: Sequence[str], at: Clause | None = None) -> Unreadable:
    hint = say("Write one of: {:list}", tuple(meanings))
    return Unreadable("`{}` can be read in several ways", word, at=at, word=word, hint=hint)


def facts_in(clause: Clause) -> list[Fact]:
    """Group a clause's arguments into facts: `A.hand=knight`, `?` is one fact with two values."""
    found: list[tuple[str, list[str], str]] = []
    for arg in clause.args:
        path, equals, value = arg.partition("=")
        if equals and not path.startswith("?"):
            sign = path[-1] if path.endswith(("+", "-")) else ""
            found.append((path.removesuffix(sign), [value], sign))
        elif found:
            found[-1][1].append(arg)
        else:
            raise Unreadable("`{}` is not a fact", arg, at=clause, word=arg, hint=say("Write PATH=VALUE, as in turn=B"))
    return [build(Fact, (name, tuple(values), signed)) for name, values, signed in found]
