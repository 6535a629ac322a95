"""The wins that a player had in a turn and did not take."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import RIVAL, SEATS, SPECTATOR, Seat, Viewer
from ...domain.core.text import Text, say
from ...domain.core.zones import named
from ...domain.titles import title
from ...projections.board import backup_in, positions, steps_in_force, viewer_of
from ...projections.history import Point, Step
from ..auditing.reports import Refusal
from ..playing.game import Game
from ..playing.knowledge import Knowledge, Witness
from ..workers import how_many, in_parallel
from .script import Rival
from .search import MAX_MOVES, Failures, Outcome, Search
from .trials import Node, OutOfNodes, Trial, Trials

T = TypeVar("T")
BUDGET = 10_000
MAX_ESCAPES = 40
ALONE = 6  # fewer turns than this are searched sooner than workers start


class Escape(NamedTuple):
    """A way out for the rival. `line` starts where the win does, and its moves from `parts_at` on are new."""

    line: tuple[str, ...]
    parts_at: int
    cards: tuple[str, ...]  # the unseen cards that the rival needs for it


class Win(NamedTuple):
    seat: Seat
    at: int  # it starts after this move
    steps: int  # and after this many statements
    played: str  # the move that let it go; nothing where the record stops
    line: tuple[str, ...]  # with the rival doing nothing that he need not
    forced: bool
    escapes: tuple[Escape, ...]
    doubts: tuple[Text, ...]  # what else it depends on
    actual: tuple[str, ...] = ()  # the line with the cards that the record names, as far as it can be played
    holds: bool = True  # whether `actual` wins


class Unfinished(NamedTuple):
    """A turn in which the budget ran out. The positions after the moves `first` to `last` were not searched in full."""

    seat: Seat
    first: int
    last: int


@dataclass(frozen=True)
class Analysis:
    wins: tuple[Win, ...]
    unfinished: tuple[Unfinished, ...]
    turns: int  # how many were searched
    nodes: int
    budget: int


class Turn(NamedTuple):
    seat: Seat
    points: list[int]  # how many steps lead up to each of its moves, or to the end of the record


class Searched(NamedTuple):
    win: Win | None
    unfinished: Unfinished | None
    nodes: int


def _begun(steps: Sequence[Step]) -> int:
    return sum(entry.event.begins == "turn" for step in steps for entry in step.entries)


def _turns(game: Game, start: int | None) -> Iterator[Turn]:
    """The turns that stand, without those that their player won in, or in the rival's turn straight after."""
    boards, turns, fresh = list(positions(game.title, game.steps, SPECTATOR)), list[Turn](), True
    ended = False
    for index in [*steps_in_force(game.steps)[1:], len(game.steps)]:
        board, step = boards[index - 1], game.steps[index] if index < len(game.steps) else None
        is_move = step is None or (step.said.kind == "move" and not _retracted(step))
        if is_move and board.turn and not board.winner:
            if fresh or turns[-1].seat != board.turn:
                turns.append(Turn(board.turn, []))
            turns[-1].points.append(index)
            fresh = False
        if step and (_begun([step]) or backup_in(step) or step.said.kind == "gap"):
            fresh = True
        ended = bool(board.winner)
    taken = next((turn for turn in turns[:-3:-1] if ended and turn.seat == boards[-1].winner), None)
    if start is not None:
        turns = [turn for turn in turns if turn.points[-1] >= start][:1]
    return (turn for turn in turns if turn is not taken)


def _retracted(step: Step) -> bool:
    return any(finding.kind == "retracted" for finding in step.findings)


class _Analyst:
    """Searches one turn. Finding a win, proving it and explaining it each get the budget."""

    def __init__(self, witness: Witness, seat: Seat, budget: int) -> None:
        self.witness = witness
        self.seat = seat
        self.budget = budget
        self.left: dict[str, int] = dict.fromkeys(("find", "prove", "explain"), budget)
        self.hopeless: Failures = {}
        self.nodes = 0

    def _spend(self, purse: str, trials: Trials, job: Callable[[], T]) -> T:
        trials.left = before = self.left[purse]
        try:
            return job()
        finally:
            self.left[purse] = max(trials.left, 0)
            self.nodes += before - self.left[purse]

    def search(self, turn: Turn) -> Searched:
        """From the last move back: those trees are the smallest, and the last chance is the one that was missed."""
        game, best, unfinished = self.witness.game, None, None
        for steps in reversed(turn.points):
            step = game.steps[steps] if steps < len(game.steps) else None
            trials = Trials(Knowledge(self.witness, steps), self.seat)
            try:
                chance = self._chance(trials)
            except OutOfNodes:
                moves = (game.steps[count - 1].move for count in (turn.points[0], steps))
                unfinished = Unfinished(self.seat, *moves)
                break
            if chance and (not best or chance.rival > best[0].rival) and not self._kept(chance, step):
                best = chance, step
                if chance.rival is Rival.ANY:
                    break
        win = best and self._explained(*best)
        return Searched(win, unfinished, self.nodes)

    def _chance(self, trials: Trials, turns: int = 0) -> Chance | None:
        root = Node(trials.knowledge.position, turns)
        hope = self._spend("find", trials, lambda: Search(trials, Rival.IDLE, self.hopeless).shortest(root))
        if not hope.won:
            return None
        chance = Chance(trials, Rival.IDLE, hope.line)
        for rival in (Rival.OPEN, Rival.ANY):
            search = Search(trials, rival, dict(self.hopeless))
            try:
                outcome = self._spend("prove", trials, partial(search.widening, partial(search.shortest, root)))
            except OutOfNodes:
                return chance._replace(spent=True)
            if not (outcome and outcome.won):
                break
            chance = Chance(trials, rival, outcome.line)
        return chance

    def _kept(self, chance: Chance, step: Step | None) -> bool:
        """Whether the recorded move went for a win as good. If it came to nothing, the player is not to blame."""
        if not step:
            return False
        trials, (head, *clauses) = chance.trials, step.typed.clauses
        if head.seat != self.seat:  # the rival's move has ended a turn that was left open
            head, clauses = Clause(trials.end, (), self.seat), []
        search = Search(trials, chance.rival, dict(self.hopeless))
        try:
            job = partial(search.move, chance.line[0].before, head, MAX_MOVES, (), clauses)
            outcome = self._spend("explain", trials, job)
        except OutOfNodes:
            return False
        return bool(outcome and outcome.won)

    def _ways_out(self, chance: Chance, found: list[tuple[int, Outcome]]) -> None:
        """Those of a single step are cheap to list. Only if there is none is a longer one looked for."""
        for rival, reach, most in ((Rival.IDLE, 0, MAX_ESCAPES), (Rival.ANY, 2, 1), (Rival.ANY, MAX_MOVES, 1)):
            if all(outcome.unsure for _, outcome in found) and not (chance.spent and reach > 2):
                search = Search(chance.trials, rival, dict(self.hopeless))
                search.reach = reach
                for way in search.deviations(chance.line):
                    found.append(way)  # what was found stays when the budget runs out
                    if sum(not outcome.unsure for _, outcome in found) >= most:
                        return

    def _explained(self, chance: Chance, step: Step | None) -> Win:
        trials, found, spent = chance.trials, list[tuple[int, Outcome]](), chance.spent
        if chance.rival is not Rival.ANY:
            try:
                self._spend("explain", trials, partial(self._ways_out, chance, found))
            except OutOfNodes:
                spent = True
        line = tuple(map(trials.text, chance.line))
        escapes = [_escape(trials, line[:index], outcome.line) for index, outcome in found if not outcome.unsure]
        doubts = list(dict.fromkeys(outcome.unsure for _, outcome in found if outcome.unsure))
        if trials.rules.declared:
            cards = tuple(card.id for card in trials.rules.declared)
            doubts.append(say("the powers of {:cards}, for which there is no data", cards))
        forced = chance.rival is Rival.ANY and not doubts
        if not (forced or escapes) and (spent or not doubts):
            doubts.append(_unproved(chance))
        game, steps = self.witness.game, trials.knowledge.count
        played = step.said.seen_by(self.witness.viewer).text if step else ""
        win = Win(self.seat, game.steps[steps - 1].move, steps, played, line, forced, tuple(escapes), tuple(doubts))
        return self._in_fact(win)

    def _in_fact(self, win: Win) -> Win:
        """Play the line with the record's own cards. Where one of them springs, the player thinks again."""
        start = game = self.witness.game.until(Point(win.steps))
        line, made = win.line, list[str]()
        while line and not game.winner:
            with suppress(Refusal):
                if game.play(*line).winner == self.seat:
                    return win._replace(actual=(*made, *line))
            try:
                game = game.play(line[0])
            except Refusal:
                break
            made.append(line[0])
            self.left = dict.fromkeys(self.left, self.budget)
            trials = Trials(Knowledge(Witness(game, self.witness.viewer), len(game.steps)), self.seat)
            try:
                chance = self._chance(trials, _begun(game.steps[len(start.steps) :]))
            except OutOfNodes:
                break
            line = tuple(map(trials.text, chance.line)) if chance else ()
        return win._replace(actual=tuple(made), holds=game.winner == self.seat)


class Chance(NamedTuple):
    trials: Trials
    rival: Rival  # the hardest that it beats
    line: tuple[Trial, ...]
    spent: bool = False  # the budget ran out before a harder one was ruled out


def _unproved(chance: Chance) -> Text:
    rival = RIVAL[chance.trials.seat]
    if chance.rival is Rival.OPEN:
        return say("{}'s unseen cards: no escape was found, but the budget ran out before all were tried", rival)
    return say("{}'s answers: no escape was found, but the budget ran out before all were tried", rival)


def _escape(trials: Trials, shared: tuple[str, ...], line: Sequence[Trial]) -> Escape:
    """The rival's part of a refutation, up to where he passes or the player has to think again."""
    first, *rest = line
    own = [first, *takewhile(lambda trial: trial.head.seat != trials.seat and trial.head.word != trials.end, rest)]
    cards = named(card for trial in own for card in trial.assumes)
    return Escape((*shared, *map(trials.text, own)), len(shared), tuple(dict.fromkeys(cards)))


def _searched(game: Game, viewer: Viewer, budget: int, turns: Iterable[Turn]) -> Iterator[Searched]:
    """Turns share nothing that is searched, so each comes out the same in any process."""
    witnesses = {seat: Witness(game, viewer or seat) for seat in SEATS}
    return (_Analyst(witnesses[turn.seat], turn.seat, budget).search(turn) for turn in turns)


def _rebuilt(kind: str, *rest: Any) -> Game:
    return Game(title(kind), *rest)


def _work(game: Callable[[], Game], viewer: Viewer, budget: int, turns: list[Turn]) -> list[Searched]:
    return list(_searched(game(), viewer, budget, turns))


def analyse(
    game: Game,
    *,
    view: str = "all",
    at: str | int | None = None,
    budget: int = BUDGET,
    workers: int | None = 1,
    progress: Callable[[int, int], object] | None = None,
) -> Analysis:
    """Search every turn for a win that its player did not take, from what that player knew.

    The view `A` or `B` searches only that seat's turns, and `public` uses only what the spectators knew.
    With `at`, only the turn that goes on from that place is searched. A node is one move tried with one set of answers.
    `workers=None` uses every core, with the same result. `progress` is told how many turns are done, and of how many.
    """
    if budget < 1:
        raise Unreadable("the budget is at least 1 node")
    viewer = viewer_of(view)
    start = None if at is None else game.point(at).steps
    turns = [turn for turn in _turns(game, start) if viewer in ("", turn.seat, SPECTATOR)]
    waiting, workers = how_many(turns, workers, ALONE)
    # A title cannot be sent to a worker. The steps can, and a stored game's may differ from what its text gives today.
    sent = partial(_rebuilt, game.title.name, game.headers, game.steps, game.overrides)
    work, done = partial(_work, sent, viewer, budget), list[Searched]()
    for each in in_parallel(work, waiting, workers, 1) if workers > 1 else _searched(game, viewer, budget, waiting):
        done.append(each)
        if progress:
            progress(len(done), len(turns))
    wins, unfinished = filter(None, (each.win for each in done)), filter(None, (each.unfinished for each in done))
    return Analysis(tuple(wins), tuple(unfinished), len(done), sum(each.nodes for each in done), budget)
