"""The gate for messages: findings, errors and lists of options quote no card that the view has not seen."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from ...domain import titles
from ...domain.core.definition import ruleset
from ...domain.core.text import say
from ...projections.board import VIEWS
from ...projections.history import Step
from ...projections.languages import ALL_CARDS
from ..auditing.reports import Audit, Refusal, Report
from ..notation.lexicon import lexicon
from ..notation.record import Record, Statement
from ..notation.scanner import plain
from ..notation.statements import KEYWORDS, split
from .gate import HIDDEN_REASON, Gate, Shown

# A record that cannot be replayed


def _harmless(game: str | None, report: Report) -> bool:
    """Whether every word of the line is public: a seat, a verb, a slot, a number, or a slip of one of those."""
    if not game:
        return True
    title = titles.title(game)
    names = lexicon(ruleset(title))
    if "?" in report.excerpt or report.options:
        return False
    for word in split(plain(report.excerpt).translate(str.maketrans(".,;=*>:+", " " * 8))):
        if (
            word.isdigit()
            or word.upper() in ("A", "B")
            or any(each.match([word]) for each in (names.verbs, names.clauses, KEYWORDS))
        ):
            continue
        meant = next(filter(None, (each.meant_by(word) for each in (names.names, names.verbs, names.clauses))), "")
        card = title.card(meant)
        if not meant or meant in names.rules.shared or (card and not card.public):
            return False
    return True


def _withheld(report: Report) -> Report:
    text = say("this line cannot be read, and it may name hidden cards")
    hint = say("`gibo audit` or {} says why", ALL_CARDS)
    return Report(replace(report.finding, texts=(text,)), report.line, report.move, hints=(hint,))


def screened_unreadable(audit: Audit) -> Audit:
    """Only the lines that cannot be read, and those quoted only if they are public."""
    reports = (each._replace(consequences=()) for each in audit.findings if each.kind == "unreadable")
    kept = tuple(each if _harmless(audit.game, each) else _withheld(each) for each in reports)
    return replace(audit, findings=kept or (_withheld(audit.unread[0]),))


@contextmanager
def discreet(view: str) -> Generator[None]:
    """A record that is refused inside tells only what this view may know."""
    try:
        yield
    except Refusal as refusal:
        if not VIEWS[view]:
            raise
        raise Refusal(screened_unreadable(refusal.audit)) from None


# A game that can


def _without_reason(report: Report) -> Report:
    """That something is wrong there is still told, since silence would be a wrong verdict."""
    finding = replace(report.finding, texts=(HIDDEN_REASON,), rules=(), powers=())
    return report._replace(finding=finding, hints=(), options=())


def by_line(statements: Sequence[Statement], steps: Sequence[Step]) -> Iterator[tuple[int, Step]]:
    """A stored note may be written on a line of its own, so notes are left out on both sides."""
    written = (each for each in statements if each.kind != "note")
    for statement, step in zip(written, (each for each in steps if each.said.kind != "note"), strict=False):
        if step.said.kind == statement.kind:
            yield statement.line, step
            yield from by_line(statement.body or (), step.branch)


def screened_audit(audit: Audit, game: Shown, record: Record) -> Audit:
    """The audit of a game's record, with each line and each reason as the view may read it."""
    gate, viewer = game.gate, game.viewer
    if not viewer:
        return audit
    steps = dict(by_line(record.statements, game.game.steps[1:]))

    def screened(report: Report) -> Report:
        step, finding = steps.get(report.line), report.finding
        text = step.said.seen_by(viewer).text if step else ""
        if not (text and report.excerpt.startswith(text)):
            report = report._replace(column=1, width=len(text))
        hints = tuple(filter(gate.may_read, report.hints))
        report = report._replace(excerpt=text, hints=hints, consequences=tuple(map(screened, report.consequences)))
        is_open = step and viewer in finding.seen and gate.may_read(say("", finding.tell(), finding.powers))
        return report if is_open or not gate.guarded else _without_reason(report)

    return replace(audit, findings=tuple(map(screened, audit.findings)))


@contextmanager
def screening(game: Shown, typed: Sequence[str]) -> Generator[None]:
    """Lines that are refused inside are quoted as they were typed. The reasons add no unseen card."""
    try:
        yield
    except Refusal as refusal:
        if not game.viewer:
            raise
        findings = tuple(_screened_refusal(each, game.gate, " ".join(typed)) for each in refusal.audit.findings)
        raise Refusal(replace(refusal.audit, findings=findings)) from None


def _screened_refusal(report: Report, gate: Gate, typed: str) -> Report:
    report = report._replace(consequences=tuple(_screened_refusal(each, gate, typed) for each in report.consequences))
    finding, is_error = report.finding, report.kind == "unreadable"
    hidden = not is_error and gate.viewer not in finding.seen
    if not gate.may_read(say("", finding.tell(), finding.powers), typed, from_hiding=hidden):
        return _without_reason(report)
    if not all(gate.may_read(option, typed, from_hiding=True) for option in report.options):
        return report._replace(options=(), hints=(say("The answers may name hidden cards; {} lists them", ALL_CARDS),))
    if is_error:  # its other hints are about spelling, and not about the position
        return report
    return report._replace(hints=tuple(each for each in report.hints if gate.may_read(each, typed, from_hiding=hidden)))
