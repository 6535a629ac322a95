"""What a touch can choose from. A move's touches are played from its start each time, so going back is dropping one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from ...domain.core.moves import Clause
from ...domain.core.seats import SEATS, Seat
from ...domain.core.zones import UNKNOWN
from ..playing.sight import Sight

# The choices that are no word of a move.
DONE, NONE, OTHER, MORE, REST_UNSEEN = "#done", "#none", "#other", "#more", "#unseen"


class Input(NamedTuple):
    """What the user has done towards one move. A whole move takes a further clause after the touch `MORE`."""

    touches: Sequence[str] = ()
    typed: str = ""  # a line that the touches follow
    mark: str = ""  # `stood` or `retracted`
    time: int | None = None
    naming: bool = False  # ask also for the cards that the view does not see
    free: bool = False  # a move that the rules forbid is as easy to make as any other


class Choice(NamedTuple):
    """`value` is what a touch sends. `path` is its place on the board, as a fact path."""

    value: str
    kind: Literal["verb", "word", "card", "place", "deck", "seat", "unseen", "control"]
    path: str = ""
    forbidden: bool = False  # the rules do not allow it, and it can be chosen all the same
    aside: bool = False  # it is a short cut on the board, and needs no button


class Prompt(NamedTuple):
    """What is wanted next: the move's own words, a card's name, an answer, an order of effects, and so on."""

    kind: Literal["move", "name", "answer", "offer", "order", "surprise", "compose", "more"]
    seat: Seat
    choices: tuple[Choice, ...]
    said: tuple[Clause, ...]  # the move so far, of which the last clause may be unfinished
    asker: str = ""  # the card that asks
    power: str = ""  # the key of its power
    touched: int = 0  # how many touches have led here. Any after them fitted no choice


class Waiting(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


def control(*values: str) -> list[Choice]:
    return [Choice(value, "control") for value in values]


class Touches:
    """The touches of one move, and the clauses that they have made so far."""

    def __init__(self, sight: Sight, given: Input) -> None:
        self.sight = sight
        self.given = given
        self.values = given.touches
        self.used = 0
        self.said: list[Clause] = []
        self.asker = self.power = ""

    @property
    def next(self) -> str | None:
        return self.values[self.used] if self.used < len(self.values) else None

    def pick(self, kind: str, partial: Clause, choices: Iterable[Choice]) -> str:
        """The next touch. If there is none that fits, the prompt is raised."""
        offered: dict[str, Choice] = {}
        for choice in sorted(choices, key=lambda each: (each.forbidden, each.aside)):
            offered.setdefault(choice.value, choice)
        if (value := self.next) is not None and value in offered:
            self.used += 1
            return value
        said = (*self.said, partial) if partial.word else tuple(self.said)
        fields = kind, partial.seat, tuple(offered.values()), said, self.asker, self.power, self.used
        raise Waiting(Prompt._make(fields))

    def choice(self, word: str, seat: Seat) -> Choice:
        """An argument of a clause. `>r2` and `*3` go with the one before them, and `?x3` is three unseen cards."""
        if path := self.sight.path(word.removeprefix(">"), seat):
            return Choice(word, "place", path)
        if word in SEATS:
            return Choice(word, "seat", word)
        if word == UNKNOWN or word.startswith("?x"):
            return Choice(word, "unseen")
        return Choice(word, "card" if self.sight.is_card(word) else "word")
