"""Trying one move at the engine's own table, with a script of answers, as the player who hopes to win would see it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import islice
from random import Random
from typing import Any, NamedTuple, TypeVar

from ...domain.core.answers import ClauseAnswers, RandomAnswers
from ...domain.core.choices import choices, picker, tells_of_a_pick
from ...domain.core.clues import Only
from ...domain.core.events import Entry
from ...domain.core.moves import Clause, Unnamed, Unreadable
from ...domain.core.position import Position
from ...domain.core.powers import Fired
from ...domain.core.questions import Faults, Question
from ...domain.core.seats import PUBLIC, Seat
from ...domain.core.table import Refused
from ...domain.core.text import Text, say
from ...domain.core.zones import UNKNOWN, Zone, named
from ..knowledge import Knowledge, Witnessed, witnessed
from ..legal import ending_verb
from ..notation.writer import write_statement

T = TypeVar("T")
MAX_ANSWERS = 300  # to one question; a longer list counts as incomplete
_NO_CHANCE = Random(0)


class Rival(IntEnum):
    """How hard the rival tries."""

    IDLE = 0  # declines every offer, and passes
    OPEN = 1  # does anything that needs no unseen card
    ANY = 2  # does anything, with whatever the unseen cards can be


class Node(NamedTuple):
    position: Position
    turns: int = 0  # how many have begun since the search did
    path: tuple[Witnessed, ...] = ()
    answers: int = 0  # how many moves the rival has made


class Fork(NamedTuple):
    """A question with several answers."""

    mine: bool
    options: int
    complete: bool


class Script(RandomAnswers):
    """Takes the scripted answer at each fork, and after those the first, which for an offer is to decline."""

    def __init__(self, trials: Trials, rival: Rival, script: Sequence[int], recorded: ClauseAnswers | None) -> None:
        super().__init__(_NO_CHANCE)
        self.trials = trials
        self.rival = rival
        self.script = script
        self.recorded = recorded  # what the player really answered
        self.forks: list[Fork] = []
        self.deciders: list[tuple[int, bool]] = []  # for each answer, the events before it and whether it was mine
        self.robbed = False  # someone else picked among the player's cards
        self.unlisted = ""  # a card whose question has answers that cannot all be tried

    def _take(self, options: Sequence[T], *, mine: bool, complete: bool = True) -> T:
        if len(options) < 2:
            return options[0]
        self.forks.append(Fork(mine, len(options), complete))
        return options[self.script[len(self.forks) - 1] if len(self.forks) <= len(self.script) else 0]

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        trials = self.trials
        by, every, complete, useful = choices(question, trials.knowledge.could)
        mine = by == trials.seat
        answer: Any = None
        if mine and self.recorded:
            answer = self.recorded.answer(question)[0]
        elif mine or self.rival or not question.optional:
            most = MAX_ANSWERS + 1 if mine or self.rival else 1
            listed = list(islice(every if useful is None or not mine else useful, most))
            if mine and not listed and not question.optional and next(question.answers(), None) is not None:
                raise Unreadable("it must be answered, and only with a card that has no name")
            options = list(dict.fromkeys([None, *listed] if question.optional or not listed else listed))
            if not complete:
                self.unlisted = question.askers[0] if question.askers else UNKNOWN
            answer = self._take(options, mine=mine, complete=len(listed) <= MAX_ANSWERS)
        if answer is None:
            if question.optional:
                self._written.append((Clause("decline", question.askers[:1], question.seat), question.words, PUBLIC))
            return None, ()
        self.deciders.append((len(trials.table.entries), mine))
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


class Trial(NamedTuple):
    """One run of a move. With no `after`, it is not one that could be played."""

    before: Node
    head: Clause
    answers: Script
    after: Node | None = None
    assumes: tuple[str, ...] = ()  # the unseen cards that the rival must have for it; `?` for one that stays unseen
    unsure: Text | None = None  # why the search cannot tell what follows

    @property
    def script(self) -> tuple[int, ...]:
        given = tuple(self.answers.script)
        return given + (0,) * (len(self.answers.forks) - len(given))


class Followed(NamedTuple):
    position: Position  # as the player sees it
    supposed: list[tuple[int, str, str]]  # event, zone and card: it left the zone without being known to be there
    picked_by: Seat  # the rival, if he made one of the move's choices without being asked


class OutOfNodes(Exception):
    pass


class Trials:
    """Runs moves for one player, and counts them."""

    def __init__(self, knowledge: Knowledge, seat: Seat) -> None:
        self.knowledge = knowledge
        self.seat = seat
        self.rules = rules = knowledge.rules
        self.table = rules.title.table(rules, knowledge.position.copy())
        self.table.strict = True
        self.left = 0
        self._clean: Position | None = None  # the position of which the table holds an untouched copy
        self.end = ending_verb(rules.title)

    def _sit(self, position: Position) -> None:
        if self._clean is not position:
            self.table.position, self._clean = position.copy(), position

    def _candidates(self, position: Position) -> list[Clause]:
        self._sit(position)
        return [move for _, moves in self.table.candidates() for move in moves]

    def moves(self, node: Node, rival: Rival) -> Iterator[Clause]:
        """Passing comes first: it refutes most hopes, and keeps idle moves out of a winning line."""
        seat = node.position.turn
        end = Clause(self.end, (), seat)
        yield end
        if seat == self.seat or rival:
            known = [move for move in self._candidates(node.position) if move != end]
            yield from known
            if seat != self.seat and rival is Rival.ANY:
                yield from self._with_unseen_cards(node.position, {end, *known})

    def _with_unseen_cards(self, position: Position, listed: set[Clause]) -> Iterator[Clause]:
        path = f"{position.turn}.hand"
        hand = position.zone(path)
        for card in self.knowledge.could(position.turn):
            if hand.holds(card) is None:
                twin = position.copy()
                twin.zones[path] = hand.showing((card,))
                yield from (move for move in self._candidates(twin) if move not in listed)

    def run(
        self, node: Node, head: Clause, rival: Rival, script: Sequence[int] = (), said: Sequence[Clause] | None = None
    ) -> Trial:
        """With `said`, the player answers with those clauses, and may use the cards that the record shows he had."""
        self.left -= 1
        if self.left < 0:
            raise OutOfNodes
        table, answers = self.table, Script(self, rival, script, None if said is None else ClauseAnswers(said))
        self._sit(node.position)
        table.reset(answers)
        try:
            table.play(head)
        except Refused:
            return Trial(node, head, answers)
        except Unreadable as error:
            # A move with `?` for a card that must be shown is tried under each name instead.
            unnamed = isinstance(error, Unnamed) and not table.entries
            return Trial(node, head, answers, unsure=None if unnamed else say("a card that is not known here"))
        finally:
            if table.entries:
                self._clean = None
        return self._witness(node, head, answers)

    def _witness(self, node: Node, head: Clause, answers: Script) -> Trial:
        table, mine = self.table, head.seat == self.seat
        entries, followed = table.entries, Followed(table.position, [], "")
        step = Witnessed(witnessed(entries, self.knowledge.viewer), table.clues)
        plain = (event for event, _, _ in entries if not (event.flow() or tells_of_a_pick(event)))
        if not entries or [entry.event for entry in step.entries] != list(plain):
            followed = self._follow(node.position, entries, keep=mine and not answers.robbed)
        position, supposed, picked_by = followed
        supposed += [(at - 1, clue.zone, UNKNOWN) for at, clue in table.clues if isinstance(clue, Only)]
        assumes = [UNKNOWN] if table.doubts and not mine else []
        lucky = mine and bool(table.doubts)
        for at, zone, card in supposed:
            picked = next((own for events, own in reversed(answers.deciders) if events <= at), mine)
            if picked or zone[0] == self.seat:
                lucky = True
            else:
                assumes.append(card)
        if not mine and self.seat not in table.seen and set(named(assumes)) & set(head.args):
            return Trial(node, head, answers)  # face down, it is the same move as the one with `?`
        if lucky and not answers.recorded:
            return Trial(node, head, answers, unsure=say("a card of {}'s that is not known here", self.seat))
        turns = node.turns + sum([entry.event.begins == "turn" for entry in entries])
        unsure = say("the target that {} picks", picked_by) if picked_by else None
        if table.unchecked:
            unsure = say("a card or a power for which there is no data")
        if answers.unlisted:
            unsure = say("the answers to {:card}, which the search cannot list in full", answers.unlisted)
        after = Node(position, turns, (*node.path, step), node.answers + (not mine))
        return Trial(node, head, answers, after, tuple(assumes), unsure)

    def _follow(self, before: Position, entries: Sequence[Entry], *, keep: bool) -> Followed:
        picked_by = ""
        position, supposed, hand = before.copy(), list[tuple[int, str, str]](), f"{self.seat}.hand"
        for at, (event, _, _) in enumerate(entries):
            source, target, cards = event.flow() or ("", "", ())
            zone = position.zone(source)
            if (seat := picker(event, position)) not in ("", self.seat):
                picked_by = seat
            if source and (names := named(cards)):
                supposed += [(at, source, card) for card in Counter(names) - Counter(zone.known)]
            event.seen_by(self.knowledge.viewer).apply(position)
            if keep and source == hand != target and UNKNOWN in cards:
                # A player who spends a card that we cannot name still holds those that we can.
                size, kept = position.zone(hand).size, zone.without(named(cards)).sure
                if len(kept) <= size:
                    position.zones[hand] = Zone(size, kept)
        return Followed(position, supposed, picked_by)

    def text(self, trial: Trial) -> str:
        """The move in the notation, without the `CARD:` clauses that change nothing."""
        clauses = [clause for clause, _ in trial.answers.clauses()]
        for tag in [clause for clause in clauses if not clause.word]:
            fewer = [clause for clause in clauses if clause is not tag]
            if (events := self._events(trial, fewer)) and events == self._events(trial, clauses):
                clauses = fewer
        return write_statement([trial.head, *clauses], self.rules)

    def _events(self, trial: Trial, clauses: Sequence[Clause]) -> list[Entry]:
        table = self.rules.title.table(self.rules, trial.before.position.copy())
        table.reset(ClauseAnswers(clauses))
        try:
            table.play(trial.head)
        except Unreadable:
            return []
        return table.entries
