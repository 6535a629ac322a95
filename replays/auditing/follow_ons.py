"""One slip gives one finding.

A missed move or a miscount puts the replay out of step, and many later lines fail. To tell those from faults of their
own, the record is replayed with the slip mended in each likely way. The findings that go away are its consequences.
A mended record only sorts the findings: nothing is ever reported from it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...domain.core.seats import RIVAL, SEATS
from ...domain.core.text import Suggestion
from ...projections.history import STATUS
from ..notation.hints import offered_in
from ..notation.reader import read_game
from ..notation.record import Mark, Record
from .reports import Report

# The budget of replays, and of lines in them. Once it is spent, later findings are left as they are.
MAX_REPLAYS = 80
MAX_LINES = 100_000
MAX_ANSWERS = 4
ADRIFT = 4  # so many failures after the best mending show that it has not found the game again
Key = tuple[int, str, tuple[str, ...]]


def _key(report: Report) -> Key:
    return report.line, report.kind, report.rules


def _soon(later: Report, slip: Report) -> bool:
    return (later.move or 0) - (slip.move or 0) <= ADRIFT


def _fails(report: Report) -> bool:
    return bool(STATUS[report.kind]) and not report.variation and report.move is not None


class Mended(NamedTuple):
    lines: tuple[tuple[int, str], ...]  # each with its number in the record; a line that was put in has 0
    marks: Mapping[int, Mark]

    def replacing(self, line: int, *texts: tuple[int, str]) -> Mended:
        index = next(index for index, (number, _) in enumerate(self.lines) if number == line)
        return self._replace(lines=self.lines[:index] + texts + self.lines[index + 1 :])

    def marking(self, line: int, kind: str) -> Mended:
        return self._replace(marks={**self.marks, line: Mark(kind)})


class Grouping:
    def __init__(self, record: Record, check: Callable[[Record], Sequence[Report]]) -> None:
        self.record = record
        self.check = check
        self.replays = min(MAX_REPLAYS, MAX_LINES // len(record.lines) + 3)
        self.mended = Mended(tuple(enumerate(record.lines, record.line)), {})
        self.statements = {each.line: each for each in record.statements}
        for statement in record.statements:
            self.statements |= {clause.line: statement for clause in statement.clauses}

    def _failures(self, mended: Mended) -> tuple[Mended, list[Report]]:
        """What fails in a mended record. A line that was put in takes the first answer to each of its questions."""
        failing: list[Report] = []
        for _ in range(MAX_ANSWERS):
            record = read_game(Record("<mended>", 1, lines=[text for _, text in mended.lines]))
            for statement in record.statements:
                statement.mark = mended.marks.get(mended.lines[statement.line - 1][0], statement.mark)
            self.replays -= 1
            failing = list(filter(_fails, self.check(record)))
            open_ = next((each for each in failing if each.options and not mended.lines[each.line - 1][0]), None)
            if not open_:
                break
            lines = list(mended.lines)
            lines[open_.line - 1] = 0, f"{open_.excerpt}; {open_.options[0]}"
            mended = mended._replace(lines=tuple(lines))
        return mended, [each._replace(line=mended.lines[each.line - 1][0]) for each in failing]

    def _mendings(self, slip: Report) -> Iterator[tuple[str, Mended]]:
        statement, text = self.statements.get(slip.line), slip.excerpt
        if not statement or not text:
            return
        if slip.kind == "unreadable":
            for hint in slip.hints:
                if isinstance(hint, Suggestion):
                    meant = f"{text[: slip.column - 1]}{hint.word}{text[slip.column - 1 + slip.width :]}"
                    yield "read", self.mended.replacing(slip.line, (slip.line, meant))
                for meant in offered_in(hint):
                    yield "read", self.mended.replacing(slip.line, (slip.line, meant))
        elif statement.kind in ("see", "move") and statement.clauses:
            seen, typed = statement.kind == "see", (statement.line, self.record.text_of(statement.line))
            for seat in SEATS if seen else RIVAL[statement.clauses[0].seat]:
                yield "missed", self.mended.replacing(statement.line, (0, f"{seat} end"), typed)
                yield "missed", self.mended.replacing(statement.line, (0, f"{seat} draw"), typed)
            for sign in "" if seen else "-+":
                missed = f"gap {statement.clauses[0].seat}.hand.count{sign}=1"
                yield "missed", self.mended.replacing(statement.line, (0, missed), typed)
            yield "missed" if seen else "extra", self.mended.marking(statement.line, "stood" if seen else "retracted")

    def _mend(self, slip: Report, failing: list[Report]) -> tuple[str, list[Report]]:
        """Mend a slip in the way that helps most, if any does. Returns that way, and what fails even so."""
        kind, best, failing = "", self.mended, failing[1:]
        fewest = len(failing) + (slip.kind == "unreadable")
        for how, trial in list(self._mendings(slip)):
            if fewest and self.replays > 0:
                trial, left = self._failures(trial)
                left = [each for each in left if each.line >= slip.line or not each.line]
                if len(left) < fewest and (how == "read" or _key(slip) not in map(_key, left)):
                    kind, best, failing, fewest = how, trial, left, len(left)
        self.mended = best
        return kind, [each for each in failing if each.line > slip.line]

    def group(self, reports: Sequence[Report]) -> list[Report]:
        failing = list(filter(_fails, reports))
        unsorted = {_key(each): each for each in failing}
        others = [each for each in reports if not _fails(each) or unsorted[_key(each)] is not each]
        slips: list[tuple[Report, list[Report]]] = []
        respelt = False
        lost = False  # the last slip is a move that could be neither read nor mended
        while failing and len(unsorted) > (not lost) and self.replays > 0:
            # One that fails only in the mended record is a further effect of the last slip, and is mended too.
            slip = failing[0]
            how, failing = self._mend(slip, failing)
            own = unsorted.pop(_key(slip), None)
            if own and lost and how == "missed":
                slips[-1][1].append(own)
            elif own:
                slips.append((own, []))
                statement = self.statements.get(own.line)
                lost = (
                    own.kind == "unreadable"
                    and not how
                    and bool(statement and statement.kind in ("move", "unreadable"))
                )
            # Where the turns never fall into step again, the position is not known, and nothing later is a verdict.
            adrift = slip.out_of_turn or any(each.out_of_turn and _soon(each, slip) for each in failing[:1])
            adrift = (adrift or lost) and sum(each.out_of_turn for each in failing) >= ADRIFT
            if adrift or (how == "missed" and len(failing) >= ADRIFT):
                failing = [each for each in failing if self._misspelt(each)]
            if how == "read" or respelt:
                # With only a word put right, what still fails on a line is that line's own fault.
                respelt, own_faults = True, {key[:2]: each for key, each in unsorted.items()}
                failing = [own_faults.get(_key(each)[:2], each) for each in failing]
            left = set(map(_key, failing))
            gone = [key for key, each in unsorted.items() if key not in left and not self._misspelt(each)]
            slips[-1][1].extend(map(unsorted.pop, gone))
        grouped = [slip._replace(consequences=tuple(sorted(own, key=lambda each: each.line))) for slip, own in slips]
        return sorted([*grouped, *unsorted.values(), *others], key=lambda each: each.line)

    def _misspelt(self, report: Report) -> bool:
        statement = self.statements.get(report.line)
        return bool(statement and statement.error)


def group(record: Record, reports: Sequence[Report], check: Callable[[Record], Sequence[Report]]) -> list[Report]:
    """The reports, with each slip's consequences under it. `check` gives a record's reports as they come."""
    if sum(map(_fails, reports)) < 2:
        return list(reports)
    return Grouping(record, check).group(reports)
