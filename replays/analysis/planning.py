"""Planning a whole turn from what one player knows.

The rival's hidden cards are guessed, and each guess is called a deal. The player's own draws stay `?`, so a plan never
counts on a card that is still to come. The effort is counted in nodes: moves tried, each with one set of answers.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

from ...domain.core.answers import SILENCE, Answerer, Transcript
from ...domain.core.definition import Ruleset
from ...domain.core.engine import Engine
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Clause, Move, Unreadable
from ...domain.core.position import Position
from ...domain.core.questions import Faults, Question, WhichFirst
from ...domain.core.seats import RIVAL, Seat
from ...domain.core.zones import Cards
from ..notation.matcher import ClauseAnswers
from ..notation.writer import write_statement
from ..playing.legal import ending_verb
from .model import Model, chance

T = TypeVar("T")
Score: TypeAlias = Callable[[Engine[Any], Seat], float]
MAX_OPTIONS: Final = 6  # of one question
MAX_WAYS: Final = 8  # to answer all the questions of one move
MAX_MOVES: Final = 30  # in one turn
PER_MOVE: Final = 0.001  # taken off a score, so that a line has no move that does nothing


def _no_names(seat: Seat) -> Cards:
    return ()


def decides(seat: Seat, question: Question[Any]) -> bool:
    return question.seat == seat if question.optional else question.decided_by() == seat


class Choices(Answerer):
    """The mover answers from `written` clauses, or else takes the options that `picks` numbers, and then the first.

    Chance leaves its cards unnamed. The rival takes every offer, unless he is `idle`.
    """

    def __init__(self, seat: Seat, rng: Random, idle: bool, picks: Sequence[int], written: Move | None) -> None:
        self.seat = seat
        self.rng = rng
        self.idle = idle
        self.picks = picks
        self.written = ClauseAnswers(written.answers) if written else None
        self.options: list[int] = []  # how many there were, at each of the mover's choices
        self.transcript = Transcript()

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        own = decides(self.seat, question)
        is_order = question.words == WhichFirst.words  # simultaneous effects keep their usual order
        if own and not (self.written or is_order):
            answer = self._choose(question)
        elif self.idle or is_order or not decides(RIVAL[self.seat], question):
            answer = self._as_written(question, self.written if own else None)
        else:
            answer = self._any(question)
        if answer is None and question.optional:
            self.transcript.decline(question)
        elif own or self.idle:
            self.transcript.add(question, answer)
        return answer, ()

    def _choose(self, question: Question[T]) -> T | None:
        options = list(dict.fromkeys(islice(question.answers(_no_names), MAX_OPTIONS)))
        if question.optional or not options:
            options.append(None)
        if len(options) == 1:
            return options[0]
        made = len(self.options)
        self.options.append(len(options))
        return options[self.picks[made] % len(options) if made < len(self.picks) else 0]

    def _as_written(self, question: Question[T], written: ClauseAnswers | None) -> T | None:
        try:
            return (written or SILENCE).answer(question)[0]
        except Unreadable:
            if not question.lists_all() or (answer := self._any(question)) is None:
                raise
            return answer

    def _any(self, question: Question[T]) -> T | None:
        options = [each for each in islice(question.answers(_no_names), MAX_OPTIONS) if each is not None]
        return self.rng.choice(options) if options else None


class Line(NamedTuple):
    """Some moves of one turn, with the position after them and its score."""

    moves: tuple[Move, ...]
    position: Position
    score: float
    over: bool = False  # the turn or the game has ended


class Planner:
    """Finds the lines with the best score. Against an `idle` rival, their moves hold everyone's answers."""

    def __init__(self, rules: Ruleset, score: Score, rng: Random, *, idle: bool = False) -> None:
        self.game = GameInPlay(rules, rules.title.position())
        self.score = score
        self.rng = rng
        self.idle = idle
        self.end = ending_verb(rules.title)
        self.nodes = 0

    def _try(self, line: Line, head: Clause, choices: Choices, seen: set[Hashable] | None = None) -> Line | None:
        """None if the move is illegal, needs a card that has no name, or leads to a position that has been `seen`."""
        game = self.game
        game.go_to(line.position)
        try:
            if not game.attempt(head, choices) or game.engine.unchecked:
                return None
        except Unreadable:
            return None
        self.nodes += 1
        position = game.position
        if seen is not None:
            known = len(seen)
            seen.add(position.key())
            if len(seen) == known:
                return None
        over = bool(position.winner) or any(event.begins == "turn" for event, _, _ in game.engine.entries)
        move = Move((head, *[clause for clause, _ in choices.transcript.clauses()]))
        score = self.score(game.engine, head.seat) - PER_MOVE * len(line.moves)
        return Line((*line.moves, move), position, score, over)

    def after(self, line: Line, move: Move) -> Line | None:
        return self._try(line, move.head, Choices(move.head.seat, self.rng, self.idle, (), move))

    def passing(self, line: Line) -> Line | None:
        seat = line.position.turn
        return self._try(line, Clause(self.end, (), seat), Choices(seat, self.rng, self.idle, (), None))

    def continuations(self, line: Line, seen: set[Hashable]) -> Iterator[Line]:
        """The line with each move that can follow it."""
        self.game.go_to(line.position)
        for head in self.game.candidates():
            waiting: list[tuple[int, ...]] = [()]
            for picks in islice(waiting, MAX_WAYS):
                choices = Choices(head.seat, self.rng, self.idle, picks, None)
                # A move that depends on an unseen card is no move to plan on.
                if (longer := self._try(line, head, choices, seen)) and not self.game.engine.doubts:
                    yield longer
                for at in range(len(picks), len(choices.options)):
                    start = picks + (0,) * (at - len(picks))
                    waiting.extend([(*start, option) for option in range(1, choices.options[at])])

    def lines(self, position: Position, width: int | None, budget: int) -> list[Line]:
        """Whole turns, best first.

        The best `width` lines grow move by move, or with None all. Once the budget is spent, only the best one does.
        """
        beam, finished, seen, limit = [Line((), position, 0)], list[Line](), set[Hashable](), self.nodes + budget
        for _ in range(MAX_MOVES):
            longer: list[Line] = []
            for place, line in enumerate(beam):
                if not place or self.nodes < limit:
                    longer += self.continuations(line, seen)
            finished += [line for line in longer if line.over]
            beam = [line for line in longer if not line.over]
            beam = _best_first(beam)[:width] if width else sorted(beam, key=_score, reverse=True)
            if self.nodes > limit + budget or not beam:
                break
        return _best_first(finished)

    def written(self, moves: Sequence[Move]) -> tuple[str, ...]:
        return tuple([write_statement(move.clauses, self.game.rules) for move in moves])

    def best_move(self, line: Line) -> Line | None:
        """One move ahead. One that changes nothing is never the best."""
        return max(self.continuations(line, {line.position.key()}), key=_score, default=None)

    def follow(self, position: Position, moves: Sequence[Move]) -> Line:
        """A turn as planned, in another deal. A move that has become illegal is left out."""
        line = Line((), position, 0)
        for move in moves:
            if not line.over:
                line = self.after(line, move) or line
        return line if line.over else self.passing(line) or line

    def reply(self, position: Position) -> Line:
        """A turn of moves that each look one move ahead."""
        line = Line((), position, 0)
        while not line.over and len(line.moves) < MAX_MOVES and (longer := self.best_move(line)):
            line = longer
        return line


def _score(line: Line) -> float:
    return line.score


def _best_first(lines: list[Line]) -> list[Line]:
    """Of lines that score the same, such as loading one card or another, only the first."""
    return sorted({line.score: line for line in reversed(lines)}.values(), key=_score, reverse=True)


class Effort(NamedTuple):
    width: int  # of the beam
    budget: int  # nodes for the beam
    lines: int  # the best so many are compared further
    deals: int  # in so many deals
    replies: int  # in so many of which the rival then plays a turn


class Strategist:
    """Compares whole turns by their chance to win, over several deals."""

    def __init__(self, rules: Ruleset, model: Model, rng: Random, effort: Effort) -> None:
        self.rules = rules
        self.model = model
        self.rng = rng
        self.effort = effort
        self.planner = Planner(rules, model.score, rng)

    def deal(self, position: Position) -> Position:
        """The position with a guess at the hidden cards of the player who is not to move."""
        twin = position.copy()
        self.model.evaluation.guess(self.rules, twin, RIVAL[position.turn], self.rng)
        return twin

    def worth(self, deal: Position, moves: Sequence[Move], *, replied: bool) -> float:
        return self.outlook(self.planner.follow(deal, moves), deal.turn, replied=replied)

    def outlook(self, line: Line, seat: Seat, *, replied: bool) -> float:
        """A player's chance after their turn, or after the rival's reply to it."""
        if replied and not line.position.winner and line.position.turn != seat:
            reply = self.planner.reply(line.position)
            return chance(-reply.score if reply.moves else line.score)
        return chance(line.score)

    def plan(self, position: Position) -> tuple[Move, ...]:
        effort = self.effort
        deals = [self.deal(position) for _ in range(effort.deals)]
        lines = self.planner.lines(deals[0], effort.width, effort.budget)[: effort.lines]
        if len(lines) < 2 or (lines[0].position.winner == position.turn and effort.deals == 1):
            return lines[0].moves if lines else ()

        def worth(line: Line) -> float:
            return sum([self.worth(deal, line.moves, replied=at < effort.replies) for at, deal in enumerate(deals)])

        return max(lines, key=worth).moves
