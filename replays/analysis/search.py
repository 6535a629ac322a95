"""The search for a win: one of the player's options must win, and every one of the rival's must lose.

It looks to the end of the player's turn and of the rival's turn after it. An unseen card gets a name only at the
moment when it is shown, and the rival picks that name. So the player's line never leans on what he could not see.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import Final, NamedTuple, TypeAlias

from ...domain.core.moves import Clause
from ...domain.core.text import Text, say
from .script import Defence
from .tree import Attempt, GameTree, Node, OutOfNodes

MAX_MOVES: Final = 30  # of one player in one turn


class Outcome(NamedTuple):
    """`line` leads to the win, with the first of the rival's answers each time; or else it is the rival's escape."""

    won: bool
    line: tuple[Attempt, ...] = ()
    unsure: Text | None = None  # it counts as lost because the search cannot see past this


WON, LOST = Outcome(won=True), Outcome(won=False)
# For each position with no win in so many moves, the moves that might win in more.
Failures: TypeAlias = dict[Hashable, tuple[int, Sequence[Clause]]]


class Search:
    """Methods give None for an option that does not exist: it is illegal, or no unseen card allows it."""

    def __init__(self, tree: GameTree, rival: Defence, failed: Failures | None = None) -> None:
        self.tree = tree
        self.seat = tree.seat
        self.rival = rival
        self.failed = {} if failed is None else failed
        self.cuts = 0  # how often the player has run out of moves to try
        self.reach = MAX_MOVES  # how many moves the rival may make before he has to pass
        self.held_back = False  # whether that has stopped him

    def widening(self, job: Callable[[], Outcome | None]) -> Outcome | None:
        """Try the rival's short answers first, so that one long combination of his cannot use up the budget."""
        for reach in (1, 2, MAX_MOVES):
            self.reach, self.held_back = reach, False
            outcome = job()
            if not (outcome and outcome.won and self.held_back):
                return outcome
        raise OutOfNodes

    def shortest(self, node: Node) -> Outcome:
        """Raises `OutOfNodes` only if no win has been found by then."""
        outcome = LOST
        for depth in (1, 2, 3, MAX_MOVES):
            cuts, outcome = self.cuts, self.position(node, depth)
            if outcome.won or cuts == self.cuts:
                break
        else:
            raise OutOfNodes
        try:
            for depth in range(4, sum(attempt.head.seat == self.seat for attempt in outcome.line)):
                if (shorter := self.position(node, depth)).won:
                    return shorter
        except OutOfNodes:
            return outcome
        return outcome

    def position(self, node: Node, depth: int = MAX_MOVES) -> Outcome:
        position = node.position
        if position.winner:
            return WON if position.winner == self.seat else LOST
        mine = position.turn == self.seat
        if node.turns != (not mine) or not position.turn:
            return LOST
        if not mine:
            tired = node.answers >= self.reach
            self.held_back |= tired
            heads = self.tree.moves(node, Defence.IDLE if tired else self.rival)
            return self._all(map(partial(self.move, node, depth=depth), heads), self.rival) or LOST
        if not depth:
            self.cuts += 1
            return LOST
        return self._choose(node, depth)

    def _choose(self, node: Node, depth: int) -> Outcome:
        key = node.position.key()
        tried, heads = self.failed.get(key) or (0, self.tree.moves(node, self.rival))
        if tried >= depth:
            self.cuts += bool(heads)
            return LOST
        first, cut = None, list[Clause]()
        for head in heads:
            cuts, outcome = self.cuts, self.move(node, head, depth - 1)
            if outcome and outcome.won:
                return outcome
            first = first or outcome
            if cuts < self.cuts:
                cut.append(head)
        self.failed[key] = depth, cut
        return first or LOST

    def move(
        self, node: Node, head: Clause, depth: int, script: Sequence[int] = (), said: Sequence[Clause] | None = None
    ) -> Outcome | None:
        """Every way in which a move can go, after the answers in `script`."""
        return self._branches(self.tree.run(node, head, self.rival, script, said), len(script), depth, said)

    def _branches(self, attempt: Attempt, index: int, depth: int, said: Sequence[Clause] | None) -> Outcome | None:
        if index >= len(attempt.answers.branchings):
            return self._after(attempt, depth)
        branching, rival = attempt.answers.branchings[index], attempt.answers.rival

        def options() -> Iterator[Outcome | None]:
            yield self._branches(attempt, index + 1, depth, said)
            script, known = attempt.script[:index], attempt.answers.listings_to(branching)
            for option in range(1, branching.options):
                other = self.tree.run(attempt.before, attempt.head, rival, (*script, option), said, known)
                yield self._branches(other, index + 1, depth, said)

        if branching.mine:
            return self._any(options())
        outcome = self._all(options(), rival)
        if not branching.complete and rival is Defence.ANY and (not outcome or outcome.won):
            return Outcome(False, (attempt,), say("a question with too many answers to try"))
        return outcome

    def _after(self, attempt: Attempt, depth: int) -> Outcome | None:
        mine, rival = attempt.head.seat == self.seat, attempt.answers.rival
        if attempt.unsure and rival is Defence.ANY:
            outcome = Outcome(False, (), attempt.unsure)
        elif not attempt.after:
            return LOST if mine and not attempt.unsure else None
        elif attempt.assumes and rival is not Defence.ANY:
            return None
        else:
            outcome = self.position(attempt.after, depth)
        # Few suppositions save the rival, and only those are worth a search for identities.
        if not outcome.won and attempt.after and attempt.assumes and not self.tree.allows(attempt.after):
            return None
        return outcome._replace(line=(attempt, *outcome.line))

    @staticmethod
    def _any(outcomes: Iterable[Outcome | None]) -> Outcome | None:
        first = None
        for outcome in outcomes:
            if outcome and outcome.won:
                return outcome
            first = first or outcome
        return first

    @staticmethod
    def _all(outcomes: Iterable[Outcome | None], rival: Defence) -> Outcome | None:
        first = unsure = None
        for outcome in outcomes:
            if outcome and (rival is Defence.IDLE or not (outcome.won or outcome.unsure)):
                return outcome
            if outcome and outcome.unsure:
                unsure = unsure or outcome  # a real escape would be the better thing to tell
            first = first or outcome
        return unsure or first

    def deviations(self, line: Sequence[Attempt]) -> Iterator[tuple[int, Outcome]]:
        """The rival's ways out of a winning line, each with the number of moves that it shares with the line.

        The first step out is any at all. After it, the rival tries as hard as this search lets him.
        """
        tree = self.tree
        for index, attempt in enumerate(line):
            node, starts = attempt.before, list[tuple[Clause, tuple[int, ...]]]()
            if attempt.head.seat != self.seat:
                starts = [(head, ()) for head in tree.moves(node, Defence.ANY)]
            else:
                starts = [(attempt.head, script) for script in self._other_answers(attempt)]
            for head, script in starts:
                outcome = self._branches(tree.run(node, head, Defence.ANY, script), len(script), MAX_MOVES, None)
                # With the line's own answers, only what stops the search in this very move is new.
                own = head.seat == self.seat and script == starts[-1][1]
                if outcome and not outcome.won and not (own and len(outcome.line) > 1):
                    yield index, outcome

    def _other_answers(self, attempt: Attempt) -> Iterator[tuple[int, ...]]:
        """Scripts that keep the player's answers up to a question of the rival's, and answer that another way.

        The last is the script of the line itself.
        """
        answered = zip(attempt.script, attempt.answers.branchings, strict=True)
        kept = iter([option for option, asked in answered if asked.mine])
        script: tuple[int, ...] = ()
        while len(
            branchings := self.tree.run(attempt.before, attempt.head, Defence.ANY, script).answers.branchings
        ) > len(script):
            branching = branchings[len(script)]
            if not branching.mine:
                yield from [(*script, option) for option in range(1, branching.options)]
            script += (min(next(kept, 0), branching.options - 1) if branching.mine else 0,)
        yield script
