"""One slip gives one finding.

A missed move or a miscount puts the replay out of step, and many later lines fail. To tell those from faults of their
own, the record is replayed with the slip mended in each likely way. The findings that go away are its consequences.
A mended record only sorts the findings: nothing is ever reported from it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..domain.core.seats import RIVAL, SEATS
from ..projections.history import STATUS
from .notation.reader import read_game
from .notation.record import Mark, Record
from .reports import Report

MAX_SLIPS = 8  # each costs a few replays, so later findings are left as they are
MAX_ANSWERS = 4
Key = tuple[int, str]


class Mended(NamedTuple):
    lines: tuple[tuple[int, str], ...]  # each with its number in the record; a line that was put in has 0
    marks: Mapping[int, Mark]

    def replacing(self, line: int, *texts: tuple[int, str]) -> Mended:
        index = next(index for index, (number, _) in enumerate(self.lines) if number == line)
        return self._replace(lines=self.lines[:index] + texts + self.lines[index + 1 :])

    def marking(self, line: int, kind: str) -> Mended:
        return self._replace(marks={**self.marks, line: Mark(kind)})


class Folder:
    def __init__(self, record: Record, check: Callable[[Record], Sequence[Report]]) -> None:
        self.record = record
        self.check = check
        self.mended = Mended(tuple(enumerate(record.lines, record.line)), {})
        self.statements = {each.line: each for each in record.statements}
        for statement in record.statements:
            self.statements |= {clause.line: statement for clause in statement.clauses}

    def _failures(self, mended: Mended) -> tuple[Mended, set[Key]]:
        """What fails in a mended record. A line that was put in takes the first answer to each of its questions."""
        failing: list[Report] = []
        for _ in range(MAX_ANSWERS):
            record = read_game(Record("<mended>", 1, lines=[text for _, text in mended.lines]))
            for statement in record.statements:
                statement.mark = mended.marks.get(mended.lines[statement.line - 1][0], statement.mark)
            failing = [each for each in self.check(record) if STATUS[each.kind]]
            open_ = next((each for each in failing if each.options and not mended.lines[each.line - 1][0]), None)
            if not open_:
                break
            lines = list(mended.lines)
            lines[open_.line - 1] = 0, f"{open_.excerpt}; {open_.options[0]}"
            mended = mended._replace(lines=tuple(lines))
        return mended, {(mended.lines[each.line - 1][0], each.kind) for each in failing}

    def _mendings(self, slip: Report) -> Iterator[tuple[str, Mended]]:
        statement, text = self.statements.get(slip.line), slip.excerpt
        if not statement or not text:
            return
        if slip.kind == "unreadable":
            for hint in slip.hints:
                if hint.template == "Did you mean `{}`?":
                    meant = f"{text[: slip.column - 1]}{hint.values[0]}{text[slip.column - 1 + slip.width :]}"
                    yield "read", self.mended.replacing(slip.line, (slip.line, meant))
        elif statement.kind in ("see", "move"):
            seen = statement.kind == "see"
            yield "miscount" if seen else "extra", self.mended.marking(statement.line, "stood" if seen else "retracted")
            typed = statement.line, self.record.text_of(statement.line)
            for seat in SEATS if seen else RIVAL[statement.clauses[0].seat]:
                yield "turn", self.mended.replacing(statement.line, (0, f"{seat} end"), typed)

    def _best(self, slip: Report, later: Sequence[Report]) -> tuple[str, set[Key]]:
        """How the slip is best mended, if that helps at all, and what fails even so."""
        kind, left = "", {(each.line, each.kind) for each in later}
        fewest, start = len(left) + 1, self.mended
        for how, trial in list(self._mendings(slip)):
            trial, failing = self._failures(trial)
            failing = {key for key in failing if key[0] >= slip.line or not key[0]}
            if len(failing) < fewest:
                kind, left, fewest, start = how, failing, len(failing), trial
        self.mended = start
        return kind, left

    def fold(self, reports: Sequence[Report]) -> list[Report]:
        folded = [each for each in reports if each.variation or not STATUS[each.kind] or each.move is None]
        waiting: list[Report] = [
            each for each in reports if not (each.variation or not STATUS[each.kind] or each.move is None)
        ]
        lost: int | None = None  # the place in `folded` of a move that could not be read and could not be mended
        for _ in range(MAX_SLIPS):
            if not waiting or (len(waiting) == 1 and lost is None):
                break
            slip, later = waiting[0], waiting[1:]
            how, left = self._best(slip, later)
            own = [each for each in later if (each.line, each.kind) not in left and not self._misspelt(each)]
            waiting = [each for each in later if (each.line, each.kind) in left or self._misspelt(each)]
            if lost is not None and how in ("turn", "miscount"):
                folded[lost] = folded[lost]._replace(consequences=(*folded[lost].consequences, slip, *own))
                continue
            statement = self.statements.get(slip.line)
            if slip.kind == "unreadable" and not how and statement and statement.kind in ("move", "unreadable"):
                lost = len(folded)
            folded.append(slip._replace(consequences=tuple(own)))
        return sorted(folded + waiting, key=lambda each: each.line)

    def _misspelt(self, report: Report) -> bool:
        statement = self.statements.get(report.line)
        return bool(statement and statement.error)


def fold(record: Record, reports: Sequence[Report], check: Callable[[Record], Sequence[Report]]) -> list[Report]:
    """The reports, with each slip's consequences under it. `check` gives a record's reports as they come."""
    if sum(bool(STATUS[each.kind]) for each in reports) < 2:
        return list(reports)
    return Folder(record, check).fold(reports)
