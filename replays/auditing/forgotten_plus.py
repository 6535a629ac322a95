"""Says where a mismatch would go away if a bullet that is written without its `+` had been loaded face up."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...domain.core.text import Text, say
from ...projections.history import STATUS
from ..notation.record import Record, Statement
from .replay import Replay
from .reports import Report

# Each trial is a replay, so only the first mismatches are tried, and the latest loads before each.
MAX_MISMATCHES = 3
MAX_LOADS = 6
Check = Callable[[Record], Sequence[Report]]


class LoadedCard(NamedTuple):
    statement: Statement
    clause: int
    arg: int


def hinted(line: Replay, reports: Sequence[Report], check: Check) -> Iterator[Report]:
    """The reports, with a hint on each such mismatch. `check` gives the reports of a mended record."""
    tried = [each for each in reports if each.kind == "mismatch"][:MAX_MISMATCHES]
    for each in reports:
        yield each._replace(hints=(*_hints(line, each, reports, check), *each.hints)) if each in tried else each


def _hints(line: Replay, mismatch: Report, reports: Sequence[Report], check: Check) -> list[Text]:
    loads = list(_loads(line, line.record.statements, mismatch.line))[-MAX_LOADS:]
    known = {each.line for root in reports for each in (root, *root.consequences)} - {mismatch.line}
    # The latest load alone is tried first, and all of them together last.
    for trial in [[load] for load in reversed(loads)] + [loads] * (len(loads) > 1):
        mended = replace(line.record, statements=_turned_up(line.record.statements, trial, mismatch.line))
        if all(each.line in known or not STATUS[each.kind] for each in check(mended)):
            clauses = [(statement.clauses[index], arg) for statement, index, arg in trial]
            return [
                say("If line {} loaded its card face up, write `+{}` there", clause.line, clause.args[arg])
                for clause, arg in clauses
            ]
    return []


def _loads(line: Replay, statements: Sequence[Statement], before: int) -> Iterator[LoadedCard]:
    """The cards that are loaded face down above a line, and could have been loaded face up."""
    for statement in statements:
        if statement.body and statement.line < before < statement.end:
            yield from _loads(line, statement.body, before)
        for index, clause in enumerate(statement.clauses if statement.line < before else ()):
            for at, arg in enumerate(clause.args if clause.word == "load" else ()):
                if line.engine.facts.is_card(f"{clause.seat}.{clause.args[0]}", f"+{arg}"):
                    yield LoadedCard(statement, index, at)


def _turned_up(statements: Sequence[Statement], loads: Sequence[LoadedCard], last: int) -> list[Statement]:
    """The statements up to the `last` line, with a `+` for each of these loads."""
    mended: list[Statement] = []
    for statement in (each for each in statements if each.line <= last):
        twin = statement.saying(statement.clauses.copy())
        twin.body = statement.body and _turned_up(statement.body, loads, last)
        for _, index, at in (load for load in loads if load.statement is statement):
            args = twin.clauses[index].args
            twin.clauses[index] = twin.clauses[index].saying((*args[:at], f"+{args[at]}", *args[at + 1 :]))
        mended.append(twin)
    return mended
