"""The programs that play simulated games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any, Final, TypeAlias, TypeVar

from ...domain.core.answers import RandomAnswers
from ...domain.core.definition import Ruleset
from ...domain.core.engine import Engine
from ...domain.core.events import Emitted, witnessed
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Clause, Move, Unreadable, one_of
from ...domain.core.position import Position
from ...domain.core.questions import Faults, Question
from ...domain.core.seats import SEATS, Seat
from ...domain.core.zones import UNKNOWN
from ..analysis.model import Model, model_of
from ..analysis.planning import MAX_MOVES, Effort, Line, Planner, Strategist, decides
from ..notation.matcher import ClauseAnswers

T = TypeVar("T")
Watcher: TypeAlias = Callable[[Engine[Any], bool], None]
NAMES: Final = ("random", "greedy", "search")
EFFORT: Final = Effort(width=3, budget=150, lines=3, deals=2, replies=0)
REPETITIONS: Final = 4
MAX_DRAWS: Final = 100  # of chance, to hit on an outcome that fits a choice


class Player:
    """It is told each event as its seat saw it, and is never given the true position. This one plays at random."""

    takes_every_offer = False

    def see(self, entries: Sequence[Emitted]) -> None:
        pass

    def move(self) -> Move | None:
        """None leaves the move to chance."""
        return None


class Greedy(Player):
    """Makes the move after which the model likes the position best."""

    takes_every_offer = True

    def __init__(self, rules: Ruleset, seat: Seat, model: Model, rng: Random, effort: Effort = EFFORT) -> None:
        self.seat = seat
        self.position: Position = rules.title.position()
        self.strategist = Strategist(rules, model, rng, effort)
        self.moves = 0  # in this turn
        self.openings = Counter[Hashable]()  # how often a turn has begun with each count of life and cards

    def see(self, entries: Sequence[Emitted]) -> None:
        for event, _, _ in entries:
            event.apply(self.position)
            if event.begins == "turn":
                self.moves = 0

    def move(self) -> Move | None:
        self.moves += 1
        if self.moves == 1 and self.stalls():
            return None
        return self.choose() if self.moves <= MAX_MOVES else Move((Clause(self.strategist.planner.end, (), self.seat),))

    def stalls(self) -> bool:
        """No rule ends a game in which both players wait, so one who is back where they were moves at random."""
        rules = self.strategist.rules
        engine, life = rules.title.engine(rules, self.position), self.strategist.model.evaluation.life
        counts = *[life(engine, seat) for seat in SEATS], *[zone.size for zone in self.position.zones.values()]
        self.openings[counts] += 1
        return self.openings[counts] > REPETITIONS

    def choose(self) -> Move | None:
        best = self.strategist.planner.best_move(Line((), self.strategist.deal(self.position), 0))
        return best.moves[0] if best else None


class Searcher(Greedy):
    """Plans its whole turn, and plans again when a move turns out otherwise than it expected."""

    def __init__(self, rules: Ruleset, seat: Seat, model: Model, rng: Random, effort: Effort = EFFORT) -> None:
        super().__init__(rules, seat, model, rng, effort)
        self.foresight = Planner(rules, lambda engine, seat: 0, rng, idle=True)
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


def player(name: str, rules: Ruleset, seat: Seat, rng: Random) -> Player:
    if name not in NAMES:
        raise Unreadable("there is no player `{}`", name, hint=one_of(name, NAMES))
    if name == "random":
        return Player()
    if not (model := model_of(rules.title)):
        raise Unreadable("{} has no model, so only the random player can play it", rules.title.display_name)
    return (Searcher if name == "search" else Greedy)(rules, seat, model, rng)


class TableAnswers(RandomAnswers):
    """The mover's choices come from their move, and all else is random. Chance names the cards that are `?` in it."""

    def __init__(self, rng: Random, players: Mapping[Seat, Player], move: Move | None = None) -> None:
        super().__init__(rng)
        self.players = players
        self.mover = move.head.seat if move else ""
        self.written = ClauseAnswers(move.answers if move else ())

    def answer(self, question: Question[T]) -> tuple[T | None, Faults]:
        if self.mover and decides(self.mover, question):
            answer = self._chosen(question)
        elif question.optional and question.seat in self.players and self.players[question.seat].takes_every_offer:
            answer = question.sample(self.rng)
        else:
            return super().answer(question)
        if answer is None and question.optional:
            self.transcript.decline(question)
        else:
            self.transcript.add(question, answer)
        return answer, ()

    def _chosen(self, question: Question[T]) -> T | None:
        with suppress(Unreadable):
            choice = self.written.answer(question)[0]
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
        head, answers = game.engine.by_chance(head, rng), TableAnswers(rng, players, move)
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
