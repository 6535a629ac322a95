"""Whether a move fails only for something that the judge has not said.

The moves are tried, and the position notes what the checks read. Each fact among those that nobody has stated is then
varied. A failure that none of them moves is firm. Where some values make the moves pass, the verdict depends on them.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Final, NamedTuple, TypeAlias

from ...domain.core.answers import SILENCE
from ...domain.core.engine import Engine
from ...domain.core.judging import guide
from ...domain.core.moves import Clause, Fact, Unanswered, Unreadable, facts_in
from ...domain.core.position import Position
from ...domain.core.rules import Violation
from ...domain.core.sketching import CARD, Given, OpenFact
from ...domain.core.text import Text
from ...domain.core.zones import UNKNOWN
from ..auditing.replay import Replay
from ..notation.matcher import AfterTheEnd
from ..notation.record import Record
from .sketch import Sketch, stated_in
from .trials import Tried, attempts

Supposed: TypeAlias = Mapping[str, str]  # a value for each of some facts that nobody stated
_NOTHING: Final[Supposed] = MappingProxyType({})
MAX_TRIALS: Final = 1500  # after which the search accuses nobody


class Fault(NamedTuple):
    """What stops a move. With no rule, the move cannot be read in this position."""

    move: int
    rule: str
    text: Text
    part: object  # the clause that is at fault, and the power that forbids it or the kind of error

    @property
    def kind(self) -> object:
        """The same for a check that fails with other numbers or other cards."""
        return self.move, self.rule, self.part


class Trial(NamedTuple):
    supposed: Supposed
    position: Position  # before the moves, with what they have read of it
    tried: Sequence[Tried]
    faults: tuple[Fault, ...]
    ended: bool  # the game is over

    @property
    def kinds(self) -> list[object]:
        return [each.kind for each in self.faults]

    @property
    def checks(self) -> int:
        return sum(len(each.conditions) for each in self.tried)

    @property
    def work(self) -> int:
        return len(self.tried[-1].conditions) + len(self.tried[-1].played.entries)

    @property
    def only_left_over(self) -> bool:
        """Whether nothing is wrong but for clauses that nothing took."""
        last = self.tried[-1]
        return all(last.blamed.get(each, -1) in last.left_over for each in last.violations)

    @property
    def distance(self) -> tuple[bool, int, int]:
        """From passing."""
        return bool(self.faults), -len(self.tried), len(self.faults)

    def moves(self, fault: Fault, before: Trial) -> bool:
        """Whether a fault of the trial `before` has gone or changed, and is not just hidden by an earlier one."""
        if fault in self.faults or len(self.tried) <= fault.move or (self.ended and self.faults and not before.ended):
            return False
        new = [each for each in self.faults if each.move == fault.move and each not in before.faults]
        if not new or any(each.kind == fault.kind or not each.rule for each in new):
            return True
        # Beside another violation, nothing is said of a clause that is left over.
        if before.tried[-1].left_over and before.only_left_over:
            return not set(before.tried[-1].left_over) <= set(self.tried[-1].left_over)
        return self.work >= before.work


class Conclusion(NamedTuple):
    """`trial` passes, or is the best that fails for a `firm` reason. With neither, the search has given up."""

    trial: Trial
    firm: tuple[Fault, ...] = ()
    at_best: bool = False  # the words of a firm fault depend on what was supposed

    @property
    def passes(self) -> bool:
        return not self.trial.faults


class Suppositions:
    """Tries the moves in the positions that agree with a sketch."""

    def __init__(self, game: Sketch, question: Record) -> None:
        self.rules, self.question = game.rules, question
        self.sketching = guide(game.title).sketching
        self.moves = [each.clauses for each in question.statements]
        self.facts = {fact.path: fact for fact in facts_in(game.steps[-1].typed.head)}
        self.stated = stated_in(game)
        self.engine: Engine[Any] = self.rules.title.engine(self.rules, self.rules.title.position())
        self.engine.facts.start({})
        self.blank = self.engine.position
        self.varied: dict[str, OpenFact] = {}  # those that have moved a fault
        self.count = 0
        self._trials: dict[frozenset[tuple[str, str]], Trial | None] = {}
        first = self.trial({})
        assert first
        self.first = first

    def trial(self, supposed: Supposed) -> Trial | None:
        """None if there can be no such position."""
        key = frozenset(supposed.items())
        if key not in self._trials:
            self.count += 1
            self._trials[key] = self._try(supposed)
        return self._trials[key]

    def _try(self, supposed: Supposed) -> Trial | None:
        engine = self.engine
        engine.reset(SILENCE)
        engine.position, engine.facts.stated = self.blank.copy(), set()
        facts = self.facts | {path: Fact(path, tuple(value.split(","))) for path, value in supposed.items()}
        try:
            engine.facts.state(Clause("set"), list(facts.values()))
        except Unreadable:
            return None
        engine.facts.started()
        position: Position = engine.position
        position.reads = set()
        line = Replay(self.question, self.rules, position)
        tried = attempts(line, self.question.statements)
        ended = bool(line.position.winner) or isinstance(tried[-1].played.error, AfterTheEnd)
        return Trial(supposed, position, tried, self._faults(tried), ended)

    def _faults(self, tried: Sequence[Tried]) -> tuple[Fault, ...]:
        index, last = len(tried) - 1, tried[-1]
        if last.violations:
            return tuple(
                Fault(index, each.rule, each.text, (last.blamed.get(each), each.by)) for each in last.violations
            )
        error = last.played.error
        # The last move may lack a clause that only the supposed position asks for.
        if not error or (isinstance(error, Unanswered) and len(tried) == len(self.moves) and not last.left_over):
            return ()
        return (Fault(index, "", error.text, (error.at, type(error))),)

    def impossible(self, trial: Trial) -> list[Violation]:
        self.engine.position = trial.position.copy()
        self.engine.position.reads = None
        return list(self.sketching.impossible(self.engine, self.moves))

    def open_facts(self, trial: Trial, settled: Supposed = _NOTHING) -> list[OpenFact]:
        """`settled` are taken as stated."""
        stated: Given = {**self.stated, **{path: tuple(value.split(",")) for path, value in settled.items()}}
        self.engine.position = trial.position.copy()
        self.engine.position.reads = None
        return list(self.sketching.open_facts(self.engine, stated, trial.position.reads or (), self.moves))

    def varying(self, trial: Trial, fact: OpenFact, values: Sequence[str]) -> Iterator[Trial]:
        for value in values:
            other = self.trial({**trial.supposed, fact.path: value})
            if other and not (fact.kind == CARD and self.impossible(other)):
                yield other

    def search(self, settled: Supposed = _NOTHING, limit: int = MAX_TRIALS) -> Conclusion:
        """Look for values under which the moves pass, nearest first, until `limit` trials have been made in all."""
        start = self.trial(settled) or self.first
        queue: list[tuple[Trial, Collection[str]]] = [(start, ())]
        seen, ends = {start.faults}, list[Conclusion]()
        while queue:
            queue.sort(key=lambda each: each[0].distance, reverse=True)
            trial, idle = queue.pop()
            if not trial.faults:
                return Conclusion(self._least(trial, settled))
            if self.count > limit:
                return Conclusion(start)
            firm, others, idle = self._vary(trial, settled, idle)
            if firm:
                end, others = self._confirm(Conclusion(trial, firm), others, settled)
                if not others and (throughout := tuple(each for each in end.firm if each in start.faults)):
                    return self._best([end._replace(firm=throughout)], seen)
                ends.append(end)
            for other in others:
                if firm or other.faults not in seen:
                    seen.add(other.faults)
                    # What made no difference to a fault makes none to the same fault in other words.
                    alike = other.work == trial.work and other.kinds == trial.kinds and not firm
                    queue.append((other, idle if alike else ()))
        return self._best(ends, seen) if ends else Conclusion(start)

    def _vary(
        self, trial: Trial, settled: Supposed, idle: Collection[str] = ()
    ) -> tuple[tuple[Fault, ...], list[Trial], set[str]]:
        """The faults that no open fact moves, the trials in which one moves, and the facts that made no difference."""
        firm, others, idle = trial.faults, list[Trial](), set(idle)

        def moving(fact: OpenFact, values: Sequence[str]) -> list[Trial]:
            varied = self.varying(trial, fact, values)
            return [each for each in varied if any(each.moves(fault, trial) for fault in trial.faults)]

        for fact in sorted(self.open_facts(trial, settled), key=lambda each: each.last_resort):
            nearer = any(each.distance < trial.distance and each.faults[0].rule for each in others)
            if fact.path in idle or (fact.last_resort and nearer and not firm):
                continue
            if not (found := moving(fact, fact.probes or fact.values)):
                idle |= set() if fact.last_resort else {fact.path}
                continue
            self.varied[fact.path] = fact
            found += moving(fact, fact.values) if all(each.faults for each in found) else []
            if passing := [each for each in found if not each.faults]:
                return (), passing[:1], idle
            # Another value for what is supposed already may only reword a fault, which is then firm all the same.
            again = trial.supposed.get(fact.path, UNKNOWN) != UNKNOWN
            for other in found:
                firm = tuple(
                    each for each in firm if (again and each.kind in other.kinds) or not other.moves(each, trial)
                )
            others += found
        return firm, sorted(others, key=lambda each: (each.distance, -each.work)), idle

    def _confirm(self, end: Conclusion, others: list[Trial], settled: Supposed) -> tuple[Conclusion, list[Trial]]:
        """Mend the other faults, which may be all that keeps the firm ones in place. Returns where to go on from."""
        while True:
            nearer = next((each for each in others if each.distance < end.trial.distance), None)
            if not (trial := nearer or self._with_plenty(end.trial, settled)):
                return end, []
            firm, others, _ = self._vary(trial, settled) if trial.faults else ((), [], ())
            if not (kept := tuple(each for each in end.firm if each in firm)):
                return end, [trial]
            if not nearer:
                return end._replace(firm=kept), []
            end = Conclusion(trial, kept)

    def _with_plenty(self, trial: Trial, settled: Supposed) -> Trial | None:
        """A clause may need two things at once, such as a hero that has damage, and then neither alone moves it."""
        last, fuller = trial.tried[-1], trial
        for fact in self.open_facts(trial, settled) if last.blamed or last.played.error else ():
            values = [fact.plenty] if fact.plenty and fact.path not in trial.supposed else []
            for other in self.varying(fuller, fact, values):
                if other.distance <= fuller.distance and other.work >= fuller.work:
                    self.varied.setdefault(fact.path, fact)
                    fuller = other
        return None if fuller is trial else fuller

    def _least(self, trial: Trial, settled: Supposed) -> Trial:
        """Without what the moves can do without."""
        for path in [path for path in reversed(list(trial.supposed)) if path not in settled]:
            other = self.trial({key: value for key, value in trial.supposed.items() if key != path})
            trial = other if other and not other.faults else trial
        return trial

    def _best(self, ends: Sequence[Conclusion], seen: Collection[tuple[Fault, ...]]) -> Conclusion:
        """A move that some position makes merely unreadable is not called illegal."""
        best = min(
            ends,
            key=lambda each: (
                bool(each.firm[0].rule),
                -each.trial.checks,
                each.trial.distance,
                len(each.trial.supposed),
            ),
        )
        worded = {fault for faults in seen for fault in faults if fault not in best.trial.faults}
        outright = tuple(fault for fault in best.firm if not any(each.kind == fault.kind for each in worded))
        return Conclusion(best.trial, outright or best.firm, not outright)
