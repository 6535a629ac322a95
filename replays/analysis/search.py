"""The search for a win: one of the player's options must win, and every one of the rival's must lose.

It looks to the end of the player's turn and of the rival's turn after it. An unseen card gets a name only at the
moment when it is shown, and the rival picks that name. So the player's line never leans on what he could not see.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ...domain.core.moves import Clause
from ...domain.core.text import Text, say
from .script import Rival
from .trials import Node, OutOfNodes, Trial, Trials

MAX_MOVES = 30  # of one player in one turn


class Outcome(NamedTuple):
    """`line` leads to the win, with the first of the rival's answers each time; or else it is the rival's escape."""

    won: bool
    line: tuple[Trial, ...] = ()
    unsure: Text | None = None  # it counts as lost because the search cannot see past this


WON, LOST = Outcome(won=True), Outcome(won=False)
# For each position with no win in so many moves, the moves that might win in more.
Failures: TypeAlias = dict[Hashable, tuple[int, Sequence[Clause]]]


class Search:
    """Methods give None for an option that does not exist: it is illegal, or no unseen card allows it."""

    def __init__(self, trials: Trials, rival: Rival, failed: Failures | None = None) -> None:
        self.trials = trials
        self.seat = trials.seat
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
            for depth in range(4, sum(trial.head.seat == self.seat for trial in outcome.line)):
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
            heads = self.trials.moves(node, Rival.IDLE if tired else self.rival)
            return self._all(self.move(node, head, depth) for head in heads) or LOST
        if not depth:
            self.cuts += 1
            return LOST
        return self._choose(node, depth)

    def _choose(self, node: Node, depth: int) -> Outcome:
        key = node.position.key()
        tried, heads = self.failed.get(key) or (0, self.trials.moves(node, self.rival))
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
        return self._forks(self.trials.run(node, head, self.rival, script, said), len(script), depth, said)

    def _forks(self, trial: Trial, index: int, depth: int, said: Sequence[Clause] | None) -> Outcome | None:
        if index >= len(trial.answers.forks):
            return self._after(trial, depth)
        fork = trial.answers.forks[index]

        def options() -> Iterator[Outcome | None]:
            yield self._forks(trial, index + 1, depth, said)
            script, known = trial.script[:index], trial.answers.listings_to(fork)
            for option in range(1, fork.options):
                other = self.trials.run(trial.before, trial.head, self.rival, (*script, option), said, known)
                yield self._forks(other, index + 1, depth, said)

        if fork.mine:
            return self._any(options())
        outcome = self._all(options())
        if not fork.complete and self.rival is Rival.ANY and (not outcome or outcome.won):
            return Outcome(False, (trial,), say("a question with too many answers to try"))
        return outcome

    def _after(self, trial: Trial, depth: int) -> Outcome | None:
        mine = trial.head.seat == self.seat
        if trial.unsure and self.rival is Rival.ANY:
            outcome = Outcome(False, (), trial.unsure)
        elif not trial.after:
            return LOST if mine and not trial.unsure else None
        elif trial.assumes and self.rival is not Rival.ANY:
            return None
        else:
            outcome = self.position(trial.after, depth)
        # Few suppositions save the rival, and only those are worth a search for identities.
        if not outcome.won and trial.after and trial.assumes and not self.trials.allows(trial.after):
            return None
        return outcome._replace(line=(trial, *outcome.line))

    @staticmethod
    def _any(outcomes: Iterable[Outcome | None]) -> Outcome | None:
        first = None
        for outcome in outcomes:
            if outcome and outcome.won:
                return outcome
            first = first or outcome
        return first

    def _all(self, outcomes: Iterable[Outcome | None]) -> Outcome | None:
        first = unsure = None
        for outcome in outcomes:
            if outcome and (self.rival is Rival.IDLE or not (outcome.won or outcome.unsure)):
                return outcome
            if outcome and outcome.unsure:
                unsure = unsure or outcome  # a real escape would be the better thing to tell
            first = first or outcome
        return unsure or first

    def deviations(self, line: Sequence[Trial]) -> Iterator[tuple[int, Outcome]]:
        """The rival's ways out of a winning line, each with the number of moves that it shares with the line.

        The first step out is any at all. After it, the rival tries as hard as this search lets him.
        """
        trials = self.trials
        for index, trial in enumerate(line):
            node, starts = trial.before, list[tuple[Clause, tuple[int, ...]]]()
            if trial.head.seat != self.seat:
                starts = [(head, ()) for head in trials.moves(node, Rival.ANY)]
            else:
                starts = [(trial.head, script) for script in self._other_answers(trial)]
            for head, script in starts:
                outcome = _FirstStep(self).move(node, head, MAX_MOVES, script)
                # With the line's own answers, only what stops the search in this very move is new.
                own = head.seat == self.seat and script == starts[-1][1]
                if outcome and not outcome.won and not (own and len(outcome.line) > 1):
                    yield index, outcome

    def _other_answers(self, trial: Trial) -> Iterator[tuple[int, ...]]:
        """Scripts that keep the player's answers up to a question of the rival's, and answer that another way.

        The last is the script of the line itself.
        """
        kept = (option for option, fork in zip(trial.script, trial.answers.forks, strict=True) if fork.mine)
        script: tuple[int, ...] = ()
        while len(forks := self.trials.run(trial.before, trial.head, Rival.ANY, script).answers.forks) > len(script):
            fork = forks[len(script)]
            if not fork.mine:
                yield from ((*script, option) for option in range(1, fork.options))
            script += (min(next(kept, 0), fork.options - 1) if fork.mine else 0,)
        yield script


class _FirstStep(Search):
    """One move in which the rival may do anything, and then another search."""

    def __init__(self, then: Search) -> None:
        super().__init__(then.trials, Rival.ANY)
        self.then = then

    def position(self, node: Node, depth: int = MAX_MOVES) -> Outcome:
        return self.then.position(node, depth)
