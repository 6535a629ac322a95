"""Follows a judge's ruling."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...domain.core.events import BackedUp, CardsShown
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.text import Text, say
from ...projections.board import backup_in, fold, steps_in_force
from ...projections.history import STATUS
from ...projections.rulings import Ruling, RulingMade, rulings
from .backups import back_up
from .line import Line, Played
from .reports import Report
from .ruling_checks import ruling_findings


def apply(line: Line, played: Played) -> None:
    head, *clauses = played.statement.clauses
    engine = line.engine

    def having(*words: str) -> list[Clause]:
        return [clause for clause in clauses if clause.word in words]

    backups = having("backup")
    if len(backups) > 1:
        raise Unreadable("a ruling backs up only once", at=backups[1])
    if backups and having("stand"):
        raise Unreadable("a ruling cannot both let play stand and back it up", at=backups[0])
    if having("answers") and not having("stand", "fix", "backup", "penalty"):
        hint = say("Add `stand`, `fix`, `backup` or `penalty`")
        raise Unreadable("a ruling that answers a move needs a remedy", at=having("answers")[0], hint=hint)
    for clause in having("answers"):
        if int(clause.args[0]) > line.moves:
            raise Unreadable("no move {} comes before this", int(clause.args[0]), at=clause)
    changed = _overturned_changes(line, having("overturns"))
    if backups:
        back_up(line, backups[0])
    elif changed:
        _restore(line, changed, having("overturns")[0], settled=bool(having("stand", "fix")))
    engine.facts.stated = set()
    for clause in having("fix"):
        engine.facts.restate(clause)
    answers, overturns = (
        tuple(dict.fromkeys(int(each.args[0]) for each in having(word))) for word in ("answers", "overturns")
    )
    penalties = tuple((clause.args[0], clause.args[1]) for clause in having("penalty"))
    made = RulingMade(head.args[0], head.args[1], answers, overturns, bool(having("stand")), penalties)
    engine.emit(made)
    played.entries = engine.entries
    for finding in ruling_findings(line, played, made):
        line.found(played, finding)
    _settle(line, played, made)


def _changes_position(played: Played) -> bool:
    return any(not isinstance(event, RulingMade | CardsShown) for event, _, _ in played.entries)


def _overturned_changes(line: Line, clauses: Sequence[Clause]) -> list[int]:
    """The steps of the rulings that these clauses overturn, where they changed the position."""
    made, steps = rulings(line.log) if clauses else [], list[int]()
    for clause in clauses:
        number = int(clause.args[0])
        if not 0 < number <= len(made):
            raise Unreadable("no ruling {} comes before this", number, at=clause, hint=say("They are counted from 1"))
        _, step, _, overturned_by = made[number - 1]
        if overturned_by:
            raise Unreadable("ruling {} has been overturned already, by ruling {}", number, overturned_by, at=clause)
        steps += [step] if _changes_position(line.log[step]) else []
    return steps


def _restore(line: Line, overturned: list[int], at: Clause, *, settled: bool) -> None:
    """What an overturned ruling did is taken back, unless play has built on it. Then that is for the judge to say."""
    first = min(overturned)
    if not any(
        _changes_position(played) for index, played in enumerate(line.log[first:], first) if index not in overturned
    ):
        line.engine.position = fold(line.engine.rules.title, line.log[:first])
        last = max(
            line.log[index].move
            for index in steps_in_force(line.log[:first])
            if line.log[index].statement.kind != "ruling"
        )
        line.engine.emit(BackedUp(first, last))
    elif not settled:
        hint = say("Say what becomes of the position: add `stand`, `fix` or `backup`")
        raise Unreadable("play has gone on from the ruling that this one overturns", at=at, hint=hint)


def _settle(line: Line, played: Played, made: RulingMade) -> None:
    """The findings that a ruling in force answers fail the audit no longer. With the ruling overturned, they do."""
    docket = line.docket
    for index, each in enumerate(line.log[docket.read :], docket.read):
        docket.rulings += bool(each.entries) and isinstance(each.entries[-1][0], RulingMade)
        docket.backed_up |= bool(backup_in(each))
        if any(STATUS[report.finding.kind] == 1 for report in each.reports):
            docket.failing.setdefault(each.move, []).append(index)
    docket.read, backs_up = len(line.log), bool(backup_in(played))
    # A ruling touches only the moves that it answers, unless it undoes moves or other rulings.
    moves = (
        list(docket.failing)
        if backs_up or made.overturns
        else [each for each in made.answers if each in docket.failing]
    )
    if not (moves or made.overturns):
        return
    every = [Ruling(docket.rulings + 1, len(line.log), made)]
    if backs_up or made.overturns:
        every = rulings([*line.log, played])
    for number, step, _, overturned_by in every[:-1] if made.overturns else ():
        if old := [each.unruled or each for each in line.log[step].reports]:
            hint = say("Ruling {} is overturned by ruling {}", number, overturned_by)
            _amend(line, step, [_ruled(each, hint) for each in old] if overturned_by else old)
    in_force = {move: each for each in every if not each.overturned_by for move in each.made.answers}
    kept = set(steps_in_force([*line.log, played])) if backs_up or docket.backed_up else range(len(line.log))
    for index in (index for move in moves for index in docket.failing[move]):
        ruling, reports = in_force.get(line.log[index].move), list[Report]()
        for each in line.log[index].reports:
            each = each.unruled or each
            if ruling and index < ruling.step and STATUS[each.kind] == 1:
                answer = line.log[ruling.step] if ruling.step < len(line.log) else played
                hint = say("Answered by ruling {} on line {}", ruling.number, answer.statement.line)
                each = _ruled(each, hint, "stood" if index in kept else "retracted")
            reports.append(each)
        _amend(line, index, reports)


def excusing(line: Line, report: Report, steps: Collection[int]) -> Report:
    """An `impossible` finding that a broken rule explains, such as a missed trap, can be answered by a ruling."""
    moves = {line.log[step].move for step in steps}
    for ruling in rulings(line.log) if report.finding.rules else ():
        if not ruling.overturned_by and moves.intersection(ruling.made.answers):
            hint = say("Answered by ruling {} on line {}", ruling.number, line.log[ruling.step].statement.line)
            return _ruled(report, hint, "stood")
    return report


def _ruled(report: Report, hint: Text, answered: str = "") -> Report:
    return report._replace(hints=(*report.hints, hint), answered=answered, unruled=report)


def _amend(line: Line, index: int, reports: list[Report]) -> None:
    line.log[index] = line.log[index].copy()  # a variation shares the step, and not the ruling
    line.log[index].reports = tuple(reports)
