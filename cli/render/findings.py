"""An audit for reading: each finding at its line, with the rules that decide it."""

from __future__ import annotations

from collections.abc import Iterator

import click

from ...domain import titles
from ...domain.core.rules import AUTHORITIES, Rule
from ...projections.history import STATUS
from ...projections.languages import language, localise, localised, translate
from ...projections.narration import Narrator
from ...replays.auditing.reports import Audit, Report
from .terminal import WIDTH, bold, count, cut, dim, safe, width, wrap

_COLOURS = {0: "yellow", 1: "red", 2: "red", 3: "magenta"}


def kind_label(kind: str) -> str:
    return click.style(translate(kind), fg=_COLOURS[STATUS[kind]], bold=True)


def rule_text(rule: Rule) -> str:
    weak = rule.authority in ("gap", "secondary")
    name = translate(rule.authority)
    tag = f"[{name}: {localise(AUTHORITIES[rule.authority])}]" if weak else f"[{name}]"
    return f"{translate(rule.statement)} {tag}"


def rule_lines(rule: Rule, indent: str = "") -> Iterator[str]:
    return wrap(rule_text(rule), f"{indent}{bold(rule.id)} ", f"{indent}  ")


def _excerpt(report: Report) -> Iterator[str]:
    start = report.column - 1
    before, marked = safe(report.excerpt[:start]), safe(report.excerpt[start : start + report.width])
    if width(before) > WIDTH - 20:
        before = f"…{before[-30:]}"
    margin = f"{report.line:>6} | "
    yield dim(margin) + cut(before + marked + safe(report.excerpt[start + report.width :]), 3 * WIDTH)
    carets = click.style("^" * min(max(width(marked), 1), WIDTH), fg="red")
    yield dim(" " * (len(margin) - 2) + "| ") + " " * width(before) + carets


def report_lines(audit: Audit, report: Report) -> Iterator[str]:
    title = titles.title(audit.game) if audit.game else None
    say = Narrator(title).say if title else localise
    where = f" ({localised('variation {}', safe(report.variation))})" if report.variation else ""
    place = bold(f"{safe(audit.source)}:{report.line}:{report.column}:")
    yield f"{place} {kind_label(report.kind)}{where}: {safe(say(report.finding.tell()))}"
    if report.excerpt:
        yield from _excerpt(report)
    if title:
        for rule in (rule for rule in report.rules if rule in title.catalogue()):
            yield from rule_lines(title.catalogue()[rule], "    ")
        for key, (texts, errata) in ((key, audit.quoted[key]) for key in report.finding.powers if key in audit.quoted):
            text = f"{Narrator(title).power(key)}: {texts[language()]} {say(errata) if errata else ''}"
            yield from wrap(safe(text.rstrip()), "    ", "      ")
    for hint in report.hints:
        sentence, *offered = say(hint).split("\n")
        yield from wrap(safe(sentence), "    ")
        yield from (f"    {safe(line)}" for line in offered)  # unbroken, to be pasted
    if report.consequences:
        yield dim("    " + localised("{0} later finding{0:s} that this accounts for:", len(report.consequences)))
        # An unreadable line also stops an import, so none of those is left out.
        listed = [each for index, each in enumerate(report.consequences) if index < 3 or each.kind == "unreadable"]
        for each in listed:
            told = localised("line {}, {:word}: {}", each.line, each.kind, safe(say(each.finding.tell())))
            yield dim(cut(f"      {told}", WIDTH))
        if len(listed) < len(report.consequences):
            yield dim("      " + localised("… to line {}", report.consequences[-1].line))


def failing(audit: Audit) -> Iterator[str]:
    return (line for report in audit.findings if STATUS[report.kind] for line in report_lines(audit, report))


def audit_lines(audit: Audit) -> list[str]:
    return [*(line for report in audit.findings for line in report_lines(audit, report)), summary(audit)]


def outcome(winner: str | None) -> str:
    if winner in (None, "", "none"):
        return localised("no winner")
    return localised("drawn") if winner == "draw" else localised("{} wins", winner)


def summary(audit: Audit) -> str:
    verdict = (localised("ok"), localised("FAILED"), localised("UNREADABLE"), localised("UNDECIDED"))[audit.status]
    parts = [count(audit.moves, "move"), outcome(audit.winner)] if audit.events else []
    if audit.result and audit.result != audit.winner:
        parts.append(localised("official result {}", audit.result))
    kinds = [report.kind for report in audit.findings]
    parts += [localised("{} {:word}", kinds.count(kind), kind) for kind in dict.fromkeys(kinds)]
    parts += [localised("invented cards ({})", name) for name in audit.invented]
    parts += [localised("a user's pack ({})", name) for name in audit.users]
    label = click.style(verdict, fg="red" if audit.status else "green", bold=True)
    return f"{label} {safe(audit.id or f'{audit.source}:{audit.line}')}: {', '.join(parts)}"
