"""Planning a whole turn from what one player knows.

The rival's hidden cards are guessed, and each guess is called a deal. The player's own draws stay `?`, so a plan never
counts on a card that is still to come. The effort is counted in nodes: moves tried, each with one set of answers.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from itertools import islice
from random import Random
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

from ...domain.core.answers import SILENCE, Answerer, Transcript
from ...domain.core.definition import Ruleset
from ...domain.core.engine import Engine
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Clause, Move, Unreadable
from ...domain.core.position import Position
from ...domain.core.questions import CHANCE, Faults, Question, WhichFirst
from ...domain.core.seats import RIVAL, Seat
from ...domain.core.zones import UNKNOWN, Cards
from ..notation.matcher import ClauseAnswers
from ..notation.writer import write_statement
from ..playing.legal import ending_verb
from .model import WON, Model, chance
from .script import is_plain

T = TypeVar("T")
Score: TypeAlias = Callable[[Engine[Any], Seat], float]
Picks: TypeAlias = tuple[tuple[int, Any], ...]  # answers, each with its place among its question's options
MAX_OPTIONS: Final = 18  # of one question: enough for a target in any slot of either player
MAX_WAYS: Final = 20  # to answer all the questions of one move
MAX_MOVES: Final = 30  # in one turn
MARGIN: Final = 0.6  # a line that scores so much less than the best is not compared further
FOCUS: Final = 6  # of the moves that it has tried before, a beam tries so many again


def _no_names(seat: Seat) -> Cards:
    return ()


def options_of(question: Question[T]) -> list[T | None]:
    """None declines an offer, or stands where there is no answer."""
    options = list(dict.fromkeys(islice(question.answers(_no_names), MAX_OPTIONS)))
    return [*options, None] if question.optional or not options else options


def decider(question: Question[Any]) -> Seat:
    """An offer is its player's to take, also where chance says what comes of it. Nobody orders simultaneous effects."""
    if isinstance(question, WhichFirst):
        return CHANCE
    return question.decided_by() or (question.seat if question.optional else CHANCE)


class Choices(Answerer):
    """The mover answers from `written` clauses, or else gives the `picks`, and after those each first option.

    Chance leaves its cards unnamed. The rival takes every offer, unless he is `idle`.
    """

    def __init__(self, seat: Seat, rng: Random, idle: bool, picks: Picks, written: Move | None) -> None:
        self.seat = seat
        self.rng = rng
        self.idle = idle
        self.picks = picks
        self.written = ClauseAnswers(written.answers) if written else None
        self.asked = 0
        self.other_ways: list[Picks] = []
        self.transcript = Transcript()

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        seat = decider(question)
        own = seat == self.seat
        if own and not self.written:
            answer = self._pick(question, own=True)
        elif self.idle or own or not seat:
            answer = self._as_written(question, self.written if own or self.idle else None)
        else:
            answer = self._pick(question, own=False)
        if answer is None and question.optional:
            self.transcript.decline(question)
        elif own or self.idle:
            self.transcript.add(question, answer)
        return answer, ()

    def _pick(self, question: Question[T], *, own: bool) -> T | None:
        """The picks hold everyone's answers, so that another way leads to the same questions."""
        at, self.asked = self.asked, self.asked + 1
        if at < len(self.picks) and is_plain(self.picks[at][1]):
            return self.picks[at][1]
        options = options_of(question)
        if not own:
            options = [each for each in options if each is not None] or options
        if at == len(self.picks):
            picks = list(enumerate(options))
            self.other_ways += [(*self.picks, pick) for pick in picks[1:] if own]
            self.picks += (picks[0] if own else self.rng.choice(picks),)
        return options[self.picks[at][0]]

    def _as_written(self, question: Question[T], written: ClauseAnswers | None) -> T | None:
        try:
            return (written or SILENCE).answer(question)[0]
        except Unreadable:
            if not question.lists_all() or (answer := self._pick(question, own=False)) is None:
                raise
            return answer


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
        self.regrets: dict[Clause, float] = {}  # how far each move fell short of the best, when it was last tried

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
        return Line((*line.moves, move), position, self.score(game.engine, head.seat), over)

    def after(self, line: Line, move: Move) -> Line | None:
        return self._try(line, move.head, Choices(move.head.seat, self.rng, self.idle, (), move))

    def passing(self, line: Line) -> Line | None:
        seat = line.position.turn
        return self._try(line, Clause(self.end, (), seat), Choices(seat, self.rng, self.idle, (), None))

    def continuations(self, line: Line, seen: set[Hashable], focus: int | None = None) -> list[Line]:
        """The line with each move that can follow it, best first. Of those tried before, only the `focus` best."""
        self.game.go_to(line.position)
        heads, regrets, found = self.game.candidates(), self.regrets, list[Line]()
        for head in sorted(heads, key=lambda head: regrets.get(head, -1)):
            known, before = head in regrets and head.word != self.end, len(found)
            ways: list[Picks] = [] if known and focus == 0 else [()]
            for picks in islice(ways, MAX_WAYS):
                choices = Choices(head.seat, self.rng, self.idle, picks, None)
                # A move that depends on an unseen card is no move to plan on.
                if (longer := self._try(line, head, choices, seen)) and not self.game.engine.doubts:
                    found.append(longer)
                ways += choices.other_ways
            if focus and known and len(found) > before:
                focus -= 1
        found.sort(key=_score, reverse=True)
        regrets.update({each.moves[-1].head: found[0].score - each.score for each in reversed(found)})
        return found

    def lines(self, position: Position, width: int | None, budget: int) -> list[Line]:
        """Whole turns, best first.

        The best `width` lines grow move by move, or with None all. Once the budget is spent, only the best one does.
        """
        beam, finished, seen, limit = [Line((), position, 0)], list[Line](), set[Hashable](), self.nodes + budget
        self.game.go_to(position)
        scores = {self.score(self.game.engine, position.turn)}
        for _ in range(MAX_MOVES):
            longer: list[Line] = []
            for place, line in enumerate(beam):
                if not place or self.nodes < limit:
                    longer += self.continuations(line, seen, width and FOCUS)
            finished += [line for line in longer if line.over]
            beam = sorted([line for line in longer if not line.over], key=_score, reverse=True)
            if width:
                beam = _distinct(beam, scores, width)
            if self.nodes > limit + budget or not beam:
                break
        return _distinct(sorted(finished, key=_score, reverse=True), set(), len(finished))

    def written(self, moves: Sequence[Move]) -> tuple[str, ...]:
        return tuple([write_statement(move.clauses, self.game.rules) for move in moves])

    def follow(self, position: Position, moves: Sequence[Move]) -> Line:
        """A turn as planned, in another deal. A move that has become illegal is left out."""
        line = Line((), position, 0)
        for move in moves:
            if not line.over:
                line = self.after(line, move) or line
        return line if line.over else self.passing(line) or line


def _score(line: Line) -> float:
    return line.score


def _distinct(lines: list[Line], scores: set[float], most: int) -> list[Line]:
    """The first lines with a new score. That leaves out loading one card for another, and moves that do nothing."""
    found: list[Line] = []
    for line in lines:
        if len(found) < most and line.score not in scores:
            scores.add(line.score)
            found.append(line)
    return found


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
        """A player's chance after their turn, or after the turn that follows it."""
        if replied and not line.position.winner:
            for reply in self.planner.lines(line.position, 1, self.effort.budget)[:1]:
                return chance(reply.score if line.position.turn == seat else -reply.score)
        return chance(line.score)

    def plan(self, position: Position) -> tuple[Move, ...]:
        effort = self.effort
        self.planner.regrets.clear()
        deals = [self.deal(position) for _ in range(effort.deals)]
        lines = self.planner.lines(deals[0], effort.width, effort.budget)[: effort.lines]
        lines = [line for line in lines if line.score > lines[0].score - MARGIN or lines[0].score == WON]
        rival, hidden = RIVAL[position.turn], self.model.evaluation.playable_from
        known = [
            [card for name in hidden for card in each.zone(f"{rival}.{name}").known] for each in (deals[0], position)
        ]
        plans = [_blind(line.moves, rival, set(known[0]) - set(known[1])) for line in lines]
        if len(plans) < 2:
            return plans[0] if plans else ()

        def worth(plan: tuple[Move, ...]) -> float:
            return sum([self.worth(deal, plan, replied=at < effort.replies) for at, deal in enumerate(deals)])

        return max(plans, key=worth)


def _blind(moves: Sequence[Move], rival: Seat, guessed: set[str]) -> tuple[Move, ...]:
    """A plan that picks one of the rival's hidden cards must not name the card that was guessed."""

    def blind(clause: Clause) -> Clause:
        return clause.saying(
            tuple([UNKNOWN if arg in guessed and clause.seat == rival else arg for arg in clause.args])
        )

    return tuple([Move(tuple([blind(clause) for clause in move.clauses])) for move in moves])
