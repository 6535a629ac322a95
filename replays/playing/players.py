"""The programs that play simulated games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from math import inf
from random import Random
from typing import Any, Final, TypeAlias, TypeVar, cast

from ...domain.core.answers import RandomAnswers
from ...domain.core.definition import Ruleset
from ...domain.core.engine import Engine
from ...domain.core.events import Emitted, witnessed
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Clause, Move, Unreadable, one_of
from ...domain.core.position import Position
from ...domain.core.questions import Faults, Question, WhichFirst
from ...domain.core.seats import RIVAL, Seat
from ...domain.core.zones import UNKNOWN
from ..analysis.model import Model, model_of
from ..analysis.planning import MAX_MOVES, Effort, Line, Planner, Strategist, decider, options_of
from ..notation.concealing import conceal
from ..notation.matcher import ClauseAnswers

T = TypeVar("T")
Watcher: TypeAlias = Callable[[Engine[Any], bool], None]
NAMES: Final = ("random", "greedy", "search")
EFFORT: Final = Effort(width=5, budget=300, lines=4, deals=2, replies=1)
IMPATIENCE: Final = 0.15  # what a position's score loses for each time that it has come round again
MAX_DRAWS: Final = 100  # of chance, to hit on an outcome that fits a choice


class Player:
    """It is told each event as its seat saw it, and is never given the true position. This one plays at random."""

    def see(self, entries: Sequence[Emitted]) -> None:
        pass

    def move(self) -> Move | None:
        """None leaves the move to chance."""
        return None


class Impatient(Model):
    """No rule ends a game in which both players wait, so a player grows tired of leaving the cards where they are."""

    def __init__(self, model: Model, seat: Seat) -> None:
        super().__init__(model.evaluation, model.weights)
        self.seat = seat
        self.openings = Counter[Hashable]()  # how often a turn of the player's has begun with each layout

    def score(self, engine: Engine[Any], seat: Seat) -> float:
        tedium = IMPATIENCE * max(self.openings[_layout(engine.position)] - 1, 0)
        return super().score(engine, seat) + (-tedium if seat == self.seat else tedium)


def _layout(position: Position) -> Hashable:
    return tuple([zone.size for zone in position.zones.values()])


class Greedy(Player):
    """Makes the move after which the model likes the position best. In the rival's turn, it takes every offer."""

    def __init__(self, rules: Ruleset, seat: Seat, model: Model, rng: Random, effort: Effort = EFFORT) -> None:
        self.seat = seat
        self.position: Position = rules.title.position()
        self.model = Impatient(model, seat)
        self.strategist = Strategist(rules, self.model, rng, effort)
        self.moves = 0  # in this turn

    def see(self, entries: Sequence[Emitted]) -> None:
        for event, _, _ in entries:
            event.apply(self.position)
            if event.begins == "turn":
                self.moves = 0

    def move(self) -> Move | None:
        self.moves += 1
        if self.moves == 1:
            self.model.openings[_layout(self.position)] += 1
        return self.choose() if self.moves <= MAX_MOVES else Move((Clause(self.strategist.planner.end, (), self.seat),))

    def choose(self) -> Move | None:
        deal = self.strategist.deal(self.position)
        lines = self.strategist.planner.continuations(Line((), deal, 0), {deal.key()})
        return lines[0].moves[0] if lines else None


class Searcher(Greedy):
    """Plans its whole turn, and plans again when a move turns out otherwise than it expected."""

    def __init__(self, rules: Ruleset, seat: Seat, model: Model, rng: Random, effort: Effort = EFFORT) -> None:
        super().__init__(rules, seat, model, rng, effort)
        self.foresight = Planner(rules, self.model.score, rng, idle=True)
        self.plan: tuple[Move, ...] = ()
        self.expected: Line | None = None

    def choose(self) -> Move | None:
        if not (self.plan and self.expected and self.expected.position == self.position):
            self.plan = self.strategist.plan(self.position)
        if not self.plan:
            return None
        move, self.plan = self.plan[0], self.plan[1:]
        self.expected = self.foresight.after(Line((), self.position.copy(), 0), move) if self.plan else None
        return move

    def likes(self, move: Move) -> float:
        """How well the rival's move would end, with the answers that it has here."""
        line = self.foresight.after(Line((), self.position, 0), move)
        return -line.score if line else -inf


def player(name: str, rules: Ruleset, seat: Seat, rng: Random) -> Player:
    if name not in NAMES:
        raise Unreadable("there is no player `{}`", name, hint=one_of(name, NAMES))
    if name == "random":
        return Player()
    if not (model := model_of(rules.title)):
        raise Unreadable("{} has no model, so only the random player can play it", rules.title.display_name)
    return (Searcher if name == "search" else Greedy)(rules, seat, model, rng)


class TableAnswers(RandomAnswers):
    """The mover's choices come from their move, and a searcher weighs those that it has in the rival's turn.

    All else is random. Chance names the cards that are `?` in a choice.
    """

    def __init__(
        self, rng: Random, players: Mapping[Seat, Player], engine: Engine[Any], head: Clause, move: Move | None
    ) -> None:
        super().__init__(rng)
        self.players = players
        self.engine = engine
        self.head = head
        self.written = ClauseAnswers(move.answers) if move else None
        self.waiting = RIVAL[head.seat] if engine.position.turn else ""

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        seat = decider(question)
        player = self.players.get(seat)
        if self.written and seat == self.head.seat:
            try:
                answer = self._drawn(question, self.written.answer(question)[0])
            except Unreadable:
                answer = question.sample(self.rng)
        elif seat == self.waiting and isinstance(player, Searcher):
            answer = self._drawn(question, self._liked(player, question))
        elif question.optional and isinstance(player, Greedy):
            answer = question.sample(self.rng)
        elif self.written and _can_keep_its_order(question):
            answer = cast("T | None", question.sample(self.rng) and 0)  # a plan counts on the usual order
        else:
            return super().answer(question)
        self.transcript.note(question, answer)
        return answer, ()

    def _liked(self, player: Searcher, question: Question[T]) -> T | None:
        options, said = options_of(question), [(self.head, self.engine.seen), *self.transcript.clauses()]
        if len(options) == 1:
            return options[0]
        so_far = conceal(self.engine, [clause for clause, _ in said], [seen for _, seen in said], player.seat)
        return max(
            options, key=lambda each: player.likes(Move((*so_far, *([] if each is None else [question.write(each)]))))
        )

    def _drawn(self, question: Question[T], choice: T | None) -> T | None:
        if choice is None:
            return None if question.optional else question.sample(self.rng)
        wanted = question.write(choice).args
        if UNKNOWN not in wanted:
            return choice
        for _ in range(MAX_DRAWS):
            outcome = question.sample(self.rng)
            if outcome is None or _fits(question.write(outcome).args, wanted):
                return outcome
        return question.sample(self.rng)


def _can_keep_its_order(question: Question[Any]) -> bool:
    return isinstance(question, WhichFirst) and not question.face_down(0)


def _fits(args: Sequence[str], wanted: Sequence[str]) -> bool:
    return len(args) == len(wanted) and all(word in (UNKNOWN, arg) for arg, word in zip(args, wanted, strict=True))


def _in_random_order(engine: Engine[Any], rng: Random) -> Iterator[Clause]:
    groups = [group for group in engine.candidates() if group[1]]
    while groups:
        heads = groups.pop(rng.choices(range(len(groups)), [weight for weight, _ in groups])[0])[1]
        rng.shuffle(heads)
        yield from heads


def make_move(
    game: GameInPlay, players: Mapping[Seat, Player], rng: Random, watch: Watcher | None = None
) -> tuple[Clause, TableAnswers] | None:
    """Make a legal move, if there is one, and keep it. Set-up belongs to nobody's turn, and is random."""

    def tried(head: Clause, move: Move | None = None) -> tuple[Clause, TableAnswers] | None:
        head = game.engine.by_chance(head, rng)
        answers = TableAnswers(rng, players, game.engine, head, move)
        made = game.attempt(head, answers)
        if watch:
            watch(game.engine, made)
        if not made:
            game.undo()
            return None
        show(game.keep(), players)
        return head, answers

    mover = players.get(game.position.turn)
    move = mover.move() if mover else None
    if move and UNKNOWN not in move.head.args and (made := tried(move.head, move)):
        return made
    return next(filter(None, map(tried, _in_random_order(game.engine, rng))), None)


def show(entries: Sequence[Emitted], players: Mapping[Seat, Player]) -> None:
    for seat, each in players.items():
        each.see(witnessed(entries, seat))
