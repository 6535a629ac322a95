"""The end of a game as one viewer sees it: its places, the cards that a player may hold, and a question's answers."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import filterfalse, islice
from typing import Generic, NamedTuple, TypeVar, cast

from ...domain.core.events import Emitted, witnessed
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Clause
from ...domain.core.questions import Question, WhichFirst
from ...domain.core.seats import SEATS, Seat, Viewer
from ...domain.core.zones import UNKNOWN, Cards, named
from ...projections.board import steps_in_force
from ...projections.history import Point
from ..notation.record import Statement
from .game import Game
from .knowledge import Knowledge, Witness, Witnessed, can_lie_in

T = TypeVar("T")
MAX_ANSWERS = 600


class Answers(NamedTuple, Generic[T]):
    """The legal answers to a question, by their clauses."""

    listed: dict[Clause, T]
    may_pass: bool
    more: bool  # there are too many to list

    @property
    def unseen(self) -> bool:
        """Whether one has a `?` that a name may replace."""
        return any(UNKNOWN in each.args for each in self.listed)


@dataclass(frozen=True)
class _Opening:
    """A game up to its first turn. Two are equal if their records are."""

    game: Game = field(compare=False)
    key: object


@lru_cache(maxsize=128)
def _knowledge(opening: _Opening, viewer: Viewer) -> Knowledge:
    return Knowledge(Witness(opening.game, viewer), len(opening.game.steps))


class Sight:
    """`may_offer` says whether a card that the record declares may be listed."""

    def __init__(self, game: Game, viewer: Viewer, may_offer: Callable[[str], bool] = lambda card: True) -> None:
        self.game = game
        self.viewer = viewer
        self.rules = game.rules
        self.position = game.board(viewer)
        self.cards = [id for id, card in self.rules.cards.items() if not card.declared or may_offer(id)]
        self._could: dict[Seat, Cards] = {}
        self._tests: dict[object, Callable[[str], bool]] = {}

    def in_play(self) -> GameInPlay:
        return GameInPlay(self.rules, self.position)

    @cached_property
    def places(self) -> tuple[str, ...]:
        """The fact paths that name a slot, a gun or a zone."""
        return tuple(path for path in self.position.facts() if path[0] in SEATS and path.count(".") == 1)

    def path(self, word: str, seat: Seat) -> str:
        return next((path for path in (word, f"{seat}.{word}") if path in self.places), "")

    def is_card(self, word: str) -> bool:
        word = word.removeprefix("+")
        return word in self.rules.cards or self.rules.is_card(word)

    @cached_property
    def _at_the_start(self) -> Knowledge:
        steps = enumerate(self.game.steps, 1)
        first = (count for count, step in steps if any(entry.event.begins == "turn" for entry in step.entries))
        game = self.game.until(Point(next(first, len(self.game.steps))))
        return _knowledge(_Opening(game, (game.headers, *(step.said.text for step in game.steps))), self.viewer)

    def could(self, seat: Seat) -> Cards:
        """The cards that a seat may own. The set-up decides that, so it costs the same at any length of game."""
        if seat not in self._could:
            owned = {*self._at_the_start.could(seat), *named(self.position.census(seat))}
            cards = self.rules.cards
            self._could[seat] = tuple(
                id for id in self.cards if cards[id].in_deck and (id in owned or cards[id].declared)
            )
        return self._could[seat]

    @cached_property
    def _past(self) -> list[Witnessed]:
        """The few clues after the set-up are left out, since only a replay of the whole game would give them."""
        steps, viewer = list(self._at_the_start.witness.steps), self.viewer
        later = self.game.steps[len(steps) :]
        steps += [Witnessed(witnessed(step.entries, viewer), (), bool(step.findings_for(viewer))) for step in later]
        return [steps[index] for index in steps_in_force(self.game.steps)]

    def may_hold(self, zones: Collection[str], so_far: Sequence[Emitted] = ()) -> Callable[[str], bool]:
        """A test of whether a card can lie in one of the zones, after the events `so_far` of the next move."""
        if not zones:
            return lambda card: True
        if (key := (tuple(zones), tuple(so_far))) not in self._tests:
            self._tests[key] = can_lie_in(zones, [*self._past, Witnessed(key[1])], self.rules)
        return self._tests[key]

    def could_be_in(self, zones: Collection[str], seat: Seat, so_far: Sequence[Emitted] = ()) -> Cards:
        return tuple(filter(self.may_hold(zones, so_far), self.could(seat)))

    def answers(self, question: Question[T], so_far: Sequence[Emitted]) -> Answers[T]:
        if isinstance(question, WhichFirst):
            return cast("Answers[T]", Answers(_in_the_open(question), may_pass=True, more=False))
        found = list(islice(question.answers(self.could), MAX_ANSWERS))
        listed = {question.write(each): each for each in found if each is not None}
        if named_cards := {arg for clause in listed for arg in clause.args}.intersection(self.could(question.seat)):
            absent = set(filterfalse(self.may_hold(question.places(), so_far), named_cards))
            listed = {clause: each for clause, each in listed.items() if absent.isdisjoint(clause.args)}
        return Answers(listed, question.optional or None in found, len(found) == MAX_ANSWERS)

    def statement(self, text: str) -> Statement | None:
        """None unless the text is one statement that can be read."""
        first, *others = self.game.read([text]).statements or [None]
        return first if first and not (first.error or others) else None


def _in_the_open(question: WhichFirst) -> dict[Clause, int]:
    """The effects that may be put first, each with its place among those that wait."""
    found: dict[Clause, int] = {}
    for at in question.sensible():
        if not question.face_down(at):
            found.setdefault(question.write(at), at)
    return found
