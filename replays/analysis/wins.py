"""The wins that a player had in a turn and did not take."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import NamedTuple, TypeVar

from ...domain.core.moves import Clause
from ...domain.core.seats import RIVAL, Seat
from ...domain.core.text import Text, say
from ...domain.core.zones import named
from ...projections.history import Point, Step
from ..auditing.reports import Refusal
from ..playing.knowledge import Knowledge, Witness
from .script import Defence
from .search import MAX_MOVES, Failures, Outcome, Search
from .tree import Attempt, GameTree, Node, OutOfNodes
from .turns import Turn, turns_begun

T = TypeVar("T")
MAX_ESCAPES = 40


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


class WinFinder:
    """Searches one turn. Finding a win, proving it and explaining it each get the budget."""

    def __init__(self, witness: Witness, seat: Seat, budget: int) -> None:
        self.witness = witness
        self.seat = seat
        self.budget = budget
        self.left: dict[str, int] = dict.fromkeys(("find", "prove", "explain"), budget)
        self.hopeless: Failures = {}
        self.nodes = 0

    def _spend(self, purse: str, tree: GameTree, job: Callable[[], T]) -> T:
        tree.left = before = self.left[purse]
        try:
            return job()
        finally:
            self.left[purse] = max(tree.left, 0)
            self.nodes += before - self.left[purse]

    def search(self, turn: Turn) -> tuple[Win | None, Unfinished | None]:
        """From the last move back: those trees are the smallest, and the last chance is the one that was missed."""
        game, best, unfinished = self.witness.game, None, None
        for steps in reversed(turn.points):
            step = game.steps[steps] if steps < len(game.steps) else None
            tree = GameTree(Knowledge(self.witness, steps), self.seat)
            try:
                found = self._winning_line(tree)
            except OutOfNodes:
                moves = (game.steps[count - 1].move for count in (turn.points[0], steps))
                unfinished = Unfinished(self.seat, *moves)
                break
            if found and (not best or found.rival > best[0].rival) and not self._kept(found, step):
                best = found, step
                if found.rival is Defence.ANY:
                    break
        return best and self._explained(*best), unfinished

    def _winning_line(self, tree: GameTree, turns: int = 0) -> WinningLine | None:
        root = Node(tree.knowledge.position, turns)
        hope = self._spend("find", tree, lambda: Search(tree, Defence.IDLE, self.hopeless).shortest(root))
        if not hope.won:
            return None
        found = WinningLine(tree, Defence.IDLE, hope.line)
        for rival in (Defence.OPEN, Defence.ANY):
            search = Search(tree, rival, dict(self.hopeless))
            try:
                outcome = self._spend("prove", tree, partial(search.widening, partial(search.shortest, root)))
            except OutOfNodes:
                return found._replace(spent=True)
            if not (outcome and outcome.won):
                break
            found = WinningLine(tree, rival, outcome.line)
        return found

    def _kept(self, found: WinningLine, step: Step | None) -> bool:
        """Whether the recorded move went for a win as good. If it came to nothing, the player is not to blame."""
        if not step:
            return False
        tree, (head, *clauses) = found.tree, step.typed_for(self.witness.viewer).clauses
        if head.seat != self.seat:  # the rival's move has ended a turn that was left open
            head, clauses = Clause(tree.end, (), self.seat), []
        search = Search(tree, found.rival, dict(self.hopeless))
        try:
            job = partial(search.move, found.line[0].before, head, MAX_MOVES, (), clauses)
            outcome = self._spend("explain", tree, job)
        except OutOfNodes:
            return False
        return bool(outcome and outcome.won)

    def _ways_out(self, found: WinningLine, ways: list[tuple[int, Outcome]]) -> None:
        """Those of a single step are cheap to list. Only if there is none is a longer one looked for."""
        for rival, reach, most in ((Defence.IDLE, 0, MAX_ESCAPES), (Defence.ANY, 2, 1), (Defence.ANY, MAX_MOVES, 1)):
            if all(outcome.unsure for _, outcome in ways) and not (found.spent and reach > 2):
                search = Search(found.tree, rival, dict(self.hopeless))
                search.reach = reach
                for way in search.deviations(found.line):
                    ways.append(way)  # what was found stays when the budget runs out
                    if sum(not outcome.unsure for _, outcome in ways) >= most:
                        return

    def _explained(self, found: WinningLine, step: Step | None) -> Win:
        tree, ways, spent = found.tree, list[tuple[int, Outcome]](), found.spent
        if found.rival is not Defence.ANY:
            try:
                self._spend("explain", tree, partial(self._ways_out, found, ways))
            except OutOfNodes:
                spent = True
        line = tuple(map(tree.text, found.line))
        escapes = [_escape(tree, line[:index], outcome.line) for index, outcome in ways if not outcome.unsure]
        doubts = list(dict.fromkeys(outcome.unsure for _, outcome in ways if outcome.unsure))
        if tree.rules.declared:
            cards = tuple(card.id for card in tree.rules.declared)
            doubts.append(say("the powers of {:cards}, for which there is no data", cards))
        forced = found.rival is Defence.ANY and not doubts
        if not (forced or escapes) and (spent or not doubts):
            doubts.append(_unproved(found))
        game, steps = self.witness.game, tree.knowledge.count
        played = step.said.seen_by(self.witness.viewer).text if step else ""
        win = Win(self.seat, game.steps[steps - 1].move, steps, played, line, forced, tuple(escapes), tuple(doubts))
        # The record's own cards lead this search, so even its count of nodes is kept apart.
        return WinFinder(self.witness, self.seat, self.budget)._in_fact(win)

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
            tree = GameTree(Knowledge(Witness(game, self.witness.viewer), len(game.steps)), self.seat)
            try:
                found = self._winning_line(tree, turns_begun(game.steps[len(start.steps) :]))
            except OutOfNodes:
                break
            line = tuple(map(tree.text, found.line)) if found else ()
        return win._replace(actual=tuple(made), holds=game.winner == self.seat)


class WinningLine(NamedTuple):
    tree: GameTree
    rival: Defence  # the hardest that it beats
    line: tuple[Attempt, ...]
    spent: bool = False  # the budget ran out before a harder one was ruled out


def _unproved(found: WinningLine) -> Text:
    rival = RIVAL[found.tree.seat]
    if found.rival is Defence.OPEN:
        return say("{}'s unseen cards: no escape was found, but the budget ran out before all were tried", rival)
    return say("{}'s answers: no escape was found, but the budget ran out before all were tried", rival)


def _escape(tree: GameTree, shared: tuple[str, ...], line: Sequence[Attempt]) -> Escape:
    """The rival's part of a refutation, up to where he passes or the player has to think again."""
    first, *rest = line
    own = [first, *takewhile(lambda attempt: attempt.head.seat != tree.seat and attempt.head.word != tree.end, rest)]
    cards = named(card for attempt in own for card in attempt.assumes)
    return Escape((*shared, *map(tree.text, own)), len(shared), tuple(dict.fromkeys(cards)))
