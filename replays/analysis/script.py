"""Answering a move's questions from a script, and noting where other answers could have been given."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from ...domain.core.answers import ClauseAnswers, RandomAnswers
from ...domain.core.choices import choices
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.powers import Fired
from ...domain.core.questions import Faults, Question
from ...domain.core.seats import PUBLIC
from ...domain.core.zones import UNKNOWN

if TYPE_CHECKING:
    from .trials import Trials

T = TypeVar("T")
MAX_ANSWERS = 300  # to one question; a longer list counts as incomplete
_NO_CHANCE = Random(0)


class Rival(IntEnum):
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


class Fork(NamedTuple):
    """A question with several answers."""

    mine: bool
    options: int
    complete: bool
    asked: int  # how many questions the move has asked, with this one


def _plain(value: object) -> bool:
    """Whether an answer means the same in another run of its move. One that holds a piece of the position does not."""
    if isinstance(value, tuple):
        return all(map(_plain, cast("tuple[object, ...]", value)))
    return value is None or isinstance(value, str | int)


class Script(RandomAnswers):
    """Takes the scripted answer at each fork, and after those the first, which for an offer is to decline.

    `known` is from `listings_to` of a run that went the same way, as listing answers can cost far more than the move.
    """

    def __init__(
        self,
        trials: Trials,
        rival: Rival,
        script: Sequence[int],
        recorded: ClauseAnswers | None,
        known: Sequence[Listing | None],
    ) -> None:
        super().__init__(_NO_CHANCE)
        self.trials = trials
        self.rival = rival
        self.script = script
        self.recorded = recorded  # what the player really answered
        self.known = known
        self.listings: list[Listing] = []
        self.forks: list[Fork] = []
        self.deciders: list[tuple[int, bool]] = []  # for each answer, the events before it and whether it was mine
        self.robbed = False  # someone else picked among the player's cards
        self.unlisted = ""  # a card whose question has answers that cannot all be tried

    def listings_to(self, fork: Fork) -> list[Listing | None]:
        """Those that hold for any answer at this fork."""
        fresh = self.listings[len(self.known) : fork.asked]
        return [*self.known, *(each if all(map(_plain, each.options)) else None for each in fresh)]

    def _take(self, options: Sequence[T], *, mine: bool, complete: bool = True) -> T:
        if len(options) < 2:
            return options[0]
        self.forks.append(Fork(mine, len(options), complete, len(self.listings)))
        return options[self.script[len(self.forks) - 1] if len(self.forks) <= len(self.script) else 0]

    def _list(self, question: Question[Any]) -> Listing:
        by, every, complete, useful = choices(question, self.trials.knowledge.could)
        mine = by == self.trials.seat
        if self.recorded if mine else question.optional and not self.rival:
            return Listing(mine, (None,))
        most = MAX_ANSWERS + 1 if mine or self.rival else 1
        listed = list(islice(every if useful is None or not mine else useful, most))
        if mine and not listed and not question.optional and next(question.answers(), None) is not None:
            raise Unreadable("it must be answered, and only with a card that has no name")
        options = list(dict.fromkeys([None, *listed] if question.optional or not listed else listed))
        return Listing(mine, options, len(listed) <= MAX_ANSWERS, complete)

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        trials, asked = self.trials, len(self.listings)
        listing = (self.known[asked] if asked < len(self.known) else None) or self._list(question)
        self.listings.append(listing)
        mine, options, complete, listed = listing
        if not listed:
            self.unlisted = question.askers[0] if question.askers else UNKNOWN
        if mine and self.recorded:
            answer = self.recorded.answer(question)[0]
        else:
            answer = self._take(options, mine=mine, complete=complete)
        if answer is None:
            declined = Clause("decline", question.askers[:1], question.seat) if question.optional else None
            if filler := declined or question.blank():
                self._written.append((filler, question.words, PUBLIC))
            return None, ()
        self.deciders.append((len(trials.engine.entries), mine))
        self.robbed |= not mine and question.seat == trials.seat and "draw" not in question.words
        if not question.obvious:
            self._written.append((question.write(answer), (), question.seen))
        return answer, ()

    def first(self, waiting: Sequence[Fired]) -> int:
        if len(waiting) < 2:
            return 0
        mine = waiting[0].source.seat == self.trials.seat
        if mine and self.recorded:
            return self.recorded.first(waiting)
        # A face-down card that the player cannot name is not his to put in order.
        kinds = {
            (fired.trigger.power.key, fired.source.card): place
            for place, fired in reversed(list(enumerate(waiting)))
            if not (mine and place and "reveal" in fired.trigger.asks)
        }
        place = self._take(sorted(kinds.values()), mine=mine)
        if len(kinds) > 1 and "reveal" not in waiting[place].trigger.asks:
            source = waiting[place].source
            self._written.append((Clause("", (), source.seat, source.card), (), PUBLIC))
        return place
