"""Keeps an error from showing a view the hidden cards in the line that it quotes."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import contextmanager
from dataclasses import replace

from ...domain import titles
from ...domain.core.definition import ruleset
from ...domain.core.text import say
from ...projections.board import VIEWS
from ..auditing.reports import Refusal, Report
from ..notation.lexicon import lexicon
from ..notation.scanner import plain
from ..notation.statements import KEYWORDS, split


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
    hint = say("`gibo audit` or `--view all` says why")
    return Report(replace(report.finding, texts=(text,)), report.line, report.move, hints=(hint,))


@contextmanager
def discreet(view: str) -> Generator[None]:
    """A refusal raised inside tells only what this view may know."""
    try:
        yield
    except Refusal as refusal:
        if not VIEWS.get(view):
            raise
        audit = refusal.audit
        reports = (each._replace(consequences=()) for each in audit.findings if each.kind == "unreadable")
        kept = tuple(each if _harmless(audit.game, each) else _withheld(each) for each in reports)
        raise Refusal(replace(audit, findings=kept or (_withheld(audit.unread[0]),))) from None
