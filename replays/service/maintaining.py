"""For maintainers: what a change of the rules alters, a move as a test, and what is never exercised."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Self

from ...domain.core.moves import Unreadable
from ...domain.core.position import Value
from ...domain.core.zones import UNKNOWN
from ...projections.differences import FactChange
from ..auditing.reports import Audit, Refusal
from ..notation.record import Record
from ..playing.game import Game
from ..regression import coverage as covering
from ..regression import extracting, running
from ..regression.changes import Change, Impact
from ..regression.comparing import Comparison
from ..store.errors import Damaged
from .gate import HIDDEN_REASON, Shown
from .redaction import by_line, screened_audit, screened_unreadable
from .results import Changes, Drawn, OrNone, Result, Strings
from .service import FoundGame, Service
from .sharing import shared


class VerdictsResult(Result):
    """Each finding is a kind with its rules."""

    before: Strings
    after: Strings


class WinnersResult(Result):
    before: str
    after: str


class EffectResult(Result):
    effect: Impact
    move: int
    line: int


class OverwriteResult(Result):
    """A statement that overwrites facts which differed."""

    move: int
    line: int
    kind: str
    paths: Strings


class ChangeResult(Result):
    """The first difference in one game."""

    source: str
    id: str | None
    line: int
    move: int
    statement: str
    cause: str
    effect: Impact
    variation: OrNone[str]
    setting: OrNone[str]
    before: Changes
    after: Changes
    findings: VerdictsResult
    winner: WinnersResult
    effects: tuple[EffectResult, ...]
    hidden: tuple[OverwriteResult, ...]

    @classmethod
    def of(cls, change: Change) -> Self:
        return cls.copied(
            change,
            before={fact.path: fact.before for fact in change.facts},
            after={fact.path: fact.after for fact in change.facts},
            findings=VerdictsResult(before=change.findings[0], after=change.findings[1]),
            winner=WinnersResult(before=change.winners[0], after=change.winners[1]),
            effects=change.consequences,
        )


class ErrorResult(Result):
    source: str
    line: int
    message: str


class RegressionResult(Result):
    compared: int
    unreadable: int
    undecided: int
    changed: tuple[ChangeResult, ...]
    causes: dict[str, int]
    errors: tuple[ErrorResult, ...]
    regression: Drawn[running.Regression]


def regress(
    service: Service,
    names: Sequence[str],
    *,
    workers: int | None = 1,
    progress: Callable[[running.Compared], object] = lambda outcome: None,
) -> RegressionResult:
    """The change is the service's overrides."""
    waiting, outcomes = deque[FoundGame](), list[running.Compared]()

    def games() -> Iterator[running.GameSource]:
        for found in service.recorded(names):
            waiting.append(found)
            yield running.Stored(service.location, found) if isinstance(found, str) else found

    def done(outcome: running.Compared) -> None:
        outcomes.append(_screened(service, waiting.popleft(), outcome))
        progress(outcome)

    running.regress(games(), service.overrides, workers=workers, progress=done)
    result = running.Regression(tuple(outcomes))
    return RegressionResult.copied(
        result,
        changed=list(map(ChangeResult.of, result.changed)),
        causes={cause: len(changes) for cause, changes in result.by_cause().items()},
        errors=[case for case in result.cases() if case.status > 1],
        regression=result,
    )


def _screened(service: Service, found: FoundGame, outcome: running.Compared) -> running.Compared:
    if service.sees_all or isinstance(found, Exception) or not isinstance(outcome, Comparison):
        return outcome
    if outcome.failure and outcome.failure.unread:
        return outcome._replace(failure=screened_unreadable(outcome.failure))
    if not (outcome.failure or outcome.change):
        return outcome
    if isinstance(found, str):
        game = service.through_gate(stored := service.store.load(found), found)
        record = stored.record()
    else:
        try:
            game, record = service.through_gate(Game.of(found)), found
        except Refusal as refusal:  # today's code cannot read what its snapshot could
            return outcome._replace(change=None, failure=screened_unreadable(refusal.audit))
    return outcome._replace(
        failure=outcome.failure and screened_audit(outcome.failure, game, record),
        change=outcome.change and _screened_change(outcome.change, game, record),
    )


def _screened_change(change: Change, game: Shown, record: Record) -> Change:
    gate = game.gate
    if not gate.guarded:
        return change
    texts = {
        line: step.said.seen_by(game.viewer).text for line, step in by_line(record.statements, game.game.steps[1:])
    }

    def masked(path: str, value: Value | None) -> Value | None:
        def is_open(word: str) -> bool:
            return all((path[0], card) in gate.disclosure.seen for card in gate.disclosure.cards_in(word))

        if isinstance(value, tuple):
            known = tuple(filter(is_open, value))
            return known + (UNKNOWN,) * (len(value) - len(known))
        return UNKNOWN if isinstance(value, str) and not is_open(value) else value

    consequences = (
        each._replace(
            statement=texts.get(each.line, ""),
            findings=tuple(
                found
                if gate.may_read(found.tell(), from_hiding=game.viewer not in found.seen)
                else replace(found, texts=(HIDDEN_REASON,))
                for found in each.findings
            ),
        )
        for each in change.consequences
    )
    facts = (
        FactChange(path, masked(path, one), masked(path, other))
        for path, one, other in change.facts
        if gate.may_read(path)
    )
    return replace(
        change,
        statement=texts.get(change.line, ""),
        cause=change.cause if gate.may_read(change.cause, change.setting) else UNKNOWN,
        facts=tuple(facts),
        consequences=tuple(consequences),
    )


def extract(service: Service, name: str, at: str | int, id: str = "") -> str:
    """The record of a test of one move, made from what the view saw."""
    return extracting.extract(shared(service.reach(name, at)), at, id)


class TallyResult(Result):
    used: Strings
    unused: Strings


class CoveredResult(Result):
    """One title's share. Of the `untraced` rules a replay cannot tell."""

    game: str
    games: int
    packs: Strings
    powers: TallyResult
    rules: TallyResult
    options: TallyResult
    untraced: Strings


class CoverageResult(Result):
    games: tuple[CoveredResult, ...]
    unreadable: int
    failures: Drawn[list[Audit | Exception]]


def coverage(service: Service, names: Sequence[str]) -> CoverageResult:
    failures: list[Audit | Exception] = []

    def games() -> Iterator[Record | Game]:
        for found in service.several(names):
            try:
                if isinstance(found, Exception):
                    raise found
                yield service.store.load(found) if isinstance(found, str) else found
            except (Unreadable, Damaged, OSError) as error:
                failures.append(error)

    result = covering.coverage(games(), service.overrides)
    failures += result.unreadable if service.sees_all else map(screened_unreadable, result.unreadable)
    return CoverageResult.copied(result, games=result.titles, unreadable=len(failures), failures=failures)
