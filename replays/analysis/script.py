"""Answering a move's questions from a script, and noting where other answers could have been given."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from itertools import islice
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeVar, cast

from ...domain.core.answers import Answerer, Transcript
from ...domain.core.moves import Unreadable
from ...domain.core.questions import Faults, Question, WhichFirst
from ...domain.core.zones import UNKNOWN
from ..notation.matcher import ClauseAnswers

if TYPE_CHECKING:
    from .tree import GameTree

T = TypeVar("T")
MAX_ANSWERS: Final = 300  # to one question; a longer list counts as incomplete


class Defence(IntEnum):
    """How hard the rival tries."""

    IDLE = 0  # declines every offer, and passes
    OPEN = 1  # does anything that needs no unseen card
    ANY = 2  # does anything, with whatever the unseen cards can be


class Listing(NamedTuple):
    """The answers to try for one question."""

    mine: bool
    options: Sequence[Any]
    complete: bool = True  # they are few enough to try them all
    listed: bool = True  # the question is of a kind that can list them all


class Branching(NamedTuple):
    """A question with several answers."""

    mine: bool
    options: int
    complete: bool
    asked: int  # how many questions the move has asked, with this one


def is_plain(value: object) -> bool:
    """Whether an answer means the same in another run of its move. One that holds a piece of the position does not."""
    if isinstance(value, tuple):
        return all(map(is_plain, cast("tuple[object, ...]", value)))
    return value is None or isinstance(value, str | int)


class Script(Answerer):
    """Takes the scripted answer at each branching, and after those the first, which for an offer is to decline.

    `known` is from `listings_to` of a run that went the same way, as listing answers can cost far more than the move.
    """

    def __init__(
        self,
        tree: GameTree,
        rival: Defence,
        script: Sequence[int],
        recorded: ClauseAnswers | None,
        known: Sequence[Listing | None],
    ) -> None:
        self.transcript = Transcript()
        self.tree = tree
        self.rival = rival
        self.script = script
        self.recorded = recorded  # what the player really answered
        self.known = known
        self.listings: list[Listing] = []
        self.branchings: list[Branching] = []
        self.deciders: list[tuple[int, bool]] = []  # for each answer, the events before it and whether it was mine
        self.robbed = False  # someone else picked among the player's cards
        self.unlisted = ""  # a card whose question has answers that cannot all be tried

    def listings_to(self, branching: Branching) -> list[Listing | None]:
        """Those that hold for any answer at this branching."""
        fresh = self.listings[len(self.known) : branching.asked]
        return [*self.known, *(each if all(map(is_plain, each.options)) else None for each in fresh)]

    def _take(self, options: Sequence[T], *, mine: bool, complete: bool = True) -> T:
        if len(options) < 2:
            return options[0]
        self.branchings.append(Branching(mine, len(options), complete, len(self.listings)))
        return options[self.script[len(self.branchings) - 1] if len(self.branchings) <= len(self.script) else 0]

    def _list(self, question: Question[Any]) -> Listing:
        mine = question.decided_by() == self.tree.seat
        if self.recorded if mine else question.optional and not self.rival:
            return Listing(mine, (None,))
        most = MAX_ANSWERS + 1 if mine or self.rival else 1
        listed = list(islice(question.answers(self.tree.knowledge.could), most))
        if mine and not listed and not question.optional and next(question.sensible(), None) is not None:
            raise Unreadable("it must be answered, and only with a card that has no name")
        idle = question.optional or not listed or (question.blank() and next(question.sensible(), None) is None)
        options = list(dict.fromkeys([None, *listed] if idle else listed))
        return Listing(mine, options, len(listed) <= MAX_ANSWERS, question.lists_all())

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        if isinstance(question, WhichFirst):
            return cast("T", self._first(question)), ()
        tree, asked = self.tree, len(self.listings)
        listing = (self.known[asked] if asked < len(self.known) else None) or self._list(question)
        self.listings.append(listing)
        mine, options, complete, listed = listing
        if not listed:
            self.unlisted = question.askers[0] if question.askers else UNKNOWN
        if mine and self.recorded:
            answer = self.recorded.answer(question)[0]
        else:
            answer = self._take(options, mine=mine, complete=complete)
        self.transcript.note(question, answer)
        if answer is not None:
            self.deciders.append((len(tree.engine.entries), mine))
            self.robbed |= not mine and question.seat == tree.seat and "draw" not in question.words
        return answer, ()

    def _first(self, question: WhichFirst) -> int:
        mine = question.seat == self.tree.seat
        if mine and self.recorded and len(question.waiting) > 1:
            return self.recorded.answer(question)[0] or 0
        places = [place for place in question.sensible() if not (mine and place and question.face_down(place))]
        place = self._take(places, mine=mine)
        if len(places) > 1 and not question.face_down(place):
            self.transcript.add(question, place)
        return place
