"""Auditing a record: every move is decided again, and its unseen cards are checked as a whole."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Final

from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import NOBODY
from ...domain.core.text import Text, say
from ...projections.board import backup_in, steps_in_force
from ...projections.history import Finding
from ...projections.identities import BUDGET, Clash, IdentitySearch, OutOfBudget
from ...projections.ledger import Arrival, Ledger, all_in_sight, names_unseen_cards
from ..cards.overrides import AS_RECORDED, Overrides
from ..notation.record import Record, Statement
from . import follow_ons, forgotten_plus, mismatches
from .line import Fit, Line, Played
from .replay import Replay, replayed
from .reports import Audit, Quote, Report, report, unreadable
from .rulings import excusing

MENDED_BUDGET: Final = BUDGET // 20  # of the identity search in a mended record, of which there may be dozens


def replay(
    record: Record, overrides: Overrides = AS_RECORDED, *, detailed: bool = False
) -> tuple[Audit, Replay | None]:
    if overrides.renames:
        record = overrides.written_into(record)
    found, line = _replay(record, overrides, detailed=detailed)
    if line and found.findings:

        def check(mended: Record) -> tuple[Report, ...]:
            return _replay(mended, overrides, budget=MENDED_BUDGET)[0].findings

        grouped = follow_ons.group(record, found.findings, check)
        found = replace(found, findings=tuple(forgotten_plus.hinted(line, grouped, check)))
    return found, line


def _replay(
    record: Record, overrides: Overrides = AS_RECORDED, *, detailed: bool = False, budget: int = BUDGET
) -> tuple[Audit, Replay | None]:
    errors = list(record.errors)
    try:
        rules = overrides.rules_for(record)
    except Unreadable as error:
        rules, errors = None, [*errors, error]
    reports = [unreadable(record, error, Clause("", line=record.line), None) for error in errors]
    if not rules:
        reports += _unread(record, record.statements)
        return summary(record, None, reports), None
    line = replayed(record, rules, detailed=detailed)
    if line.unread == record.line:
        reports += _unread(record, record.statements)
    return summary(record, line, [*reports, *findings(line, budget)]), line


def audit(record: Record, overrides: Overrides = AS_RECORDED) -> Audit:
    return replay(record, overrides)[0]


def unread(record: Record) -> Audit:
    """Only what cannot be read, with no replay."""
    errors = [unreadable(record, error, Clause("", line=record.line), None) for error in record.errors]
    return summary(record, None, [*errors, *_unread(record, record.statements)])


def _unread(record: Record, statements: list[Statement]) -> Iterator[Report]:
    """Without a position to replay from, there are still the lines that cannot be read."""
    for statement in statements:
        if statement.error:
            yield unreadable(record, statement.error, Clause("", line=statement.line), None)
        yield from _unread(record, statement.body or [])


def summary(record: Record, line: Line | None, reports: list[Report]) -> Audit:
    log = line.log if line else []
    reports = sorted(reports, key=lambda each: each.line)
    results = [
        each.statement.clauses[0].args[0] for each in log if each.statement.kind == "result" and each.statement.clauses
    ]
    return Audit(
        record.source,
        record.line,
        record.header("id") or None,
        record.game or None,
        line.moves if line else 0,
        len(log) + sum([len(each.entries) for each in log]),
        (line.engine.position.winner if line else None) or None,
        results[-1] if results else None,
        tuple(reports),
        {key: Quote.of(line.engine.rules.powers[key]) for each in reports for key in each.finding.powers if line},
        tuple(pack.name for pack in record.rules.packs if pack.invented) if record.rules else (),
        tuple(pack.name for pack in record.rules.packs if pack.users) if record.rules else (),
    )


def findings(line: Line, budget: int = BUDGET) -> Iterator[Report]:
    """Those of the statements that the line has decided itself."""
    own = line.log[line.start :]
    if [played for played in own if played.differs]:
        mismatches.explain(line)
    if not line.unread and not (line.trusted and _still_fits(line, own)):
        _check_identities(line, budget)
    for played in own:
        for each in played.reports:
            yield each._replace(variation=line.name)
        if played.variation:
            yield from findings(played.variation, budget)


def _still_fits(line: Line, own: list[Played]) -> bool:
    """Whether moves that go on from trusted steps surely fit. They go on with the search that the last ones left."""
    if not names_unseen_cards(line.opening, own):
        return True
    log, rules = line.log, line.rules
    fit = line.fits.pop(rules, None)
    line.recall_clues()
    if not all(played.said and played.said.kind == "move" and not played.statement.identifies for played in own):
        return False
    if (
        fit
        and fit.steps <= line.start
        and log[fit.steps - 1].said is fit.last
        and not any(map(backup_in, log[fit.steps :]))
    ):
        ledger, search = fit.ledger, fit.search
        ledger.extend(enumerate(log[fit.steps :], fit.steps))
    else:
        ledger, search = _ledger(line, steps_in_force(log)), IdentitySearch()
    if fits := search.holds_too(ledger.claims):
        line.fits[rules] = Fit(ledger, search, len(log), log[-1].said)
    return fits


def _ledger(line: Line, steps: Iterable[int]) -> Ledger:
    declared = [card.id for card in line.rules.declared]
    return Ledger([(index, line.log[index]) for index in steps], declared, line.rules.shared)


def _check_identities(line: Line, budget: int) -> None:
    def add(played: Played, finding: Finding, word: str = "", *hints: Text) -> None:
        at = next(iter(played.statement.clauses), Clause("", line=played.statement.line))
        played.reports += (report(line.record, finding, at, played.move, word, *hints),)

    log = line.log
    ruled = "ruling" in [each.statement.kind for each in log]  # only a ruling can back a game up
    if not ruled and all_in_sight(log):
        return
    ledger = _ledger(line, steps_in_force(log) if ruled else range(len(log)))
    for step, (_, label, card), first in ledger.relabelled:
        if step >= line.start:
            finding = Finding("impossible", (say("{} cannot be {:card}", label, card),), seen=NOBODY)
            add(log[step], finding, label, say("Line {} says that it is another card", log[first].statement.line))
    try:
        for clash in IdentitySearch(budget).clashes(ledger.claims):
            if clash.claim.step >= line.start:
                cited = tuple(dict.fromkeys(rule for _, rule, _ in clash.reasons if rule))
                finding = Finding("impossible", (_impossible(clash),), cited, seen=NOBODY)
                add(played := log[clash.claim.step], finding, clash.claim.card, *_evidence(log, clash))
                steps = [clash.claim.step, *(step for step, rule, _ in clash.reasons if rule)]
                played.reports = (*played.reports[:-1], excusing(line, played.reports[-1], steps))
    except OutOfBudget as spent:
        text = say("the search for identities of the unseen cards ran out of its budget here")
        add(
            log[max(spent.step, line.start) if len(log) > line.start else -1],
            Finding("undecided", (text,), seen=NOBODY),
        )
    ledger.close()


def _impossible(clash: Clash) -> Text:
    zone = clash.claim.zone
    if clash.claim.card == "?":
        return say(
            "no card that this needs can be in {}'s {:zone} here, whatever the unseen cards are", zone[0], zone[2:]
        )
    return say(
        "{:card} cannot be in {}'s {:zone} here, whatever the unseen cards are", clash.claim.card, zone[0], zone[2:]
    )


def _evidence(log: list[Played], clash: Clash) -> Iterator[Text]:
    for claim in (clash.claim, *clash.others):
        if claim.labelled is not None:
            yield say("Line {} put that card in {}", log[claim.labelled].statement.line, claim.zone)
        if claim is not clash.claim:
            yield say("Line {} has {:card} in {}", log[claim.step].statement.line, claim.card, claim.zone)
    for step, _, why in clash.reasons[:3]:
        yield say("Line {}: {}", log[step].statement.line, why)
    if not clash.others and not clash.reasons:
        yield say("No copy of {:card} can have got there", clash.claim.card)
        arrivals = [node for node in clash.claim.timeline[: clash.claim.at] if isinstance(node, Arrival)]
        for arrival in [each for each in arrivals if each.room.left and each.origin][-3:]:
            yield say("Line {} brought unseen cards from {}", log[arrival.step].statement.line, arrival.origin)
