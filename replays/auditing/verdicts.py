"""From a move's failed checks and its mark to findings."""

from __future__ import annotations

from collections.abc import Sequence

from ...domain.core.definition import Ruleset
from ...domain.core.moves import Clause, Unanswered, Unreadable
from ...domain.core.questions import Question
from ...domain.core.rules import Violation, covers
from ...domain.core.seats import NOBODY, PUBLIC, RIVAL
from ...domain.core.text import Text, say
from ...projections.history import Finding
from ..notation.record import Mark
from ..notation.writer import write_clause


def _finding(kind: str, violations: Sequence[Violation]) -> Finding:
    return Finding(
        kind,
        tuple(dict.fromkeys(violation.text for violation in violations)),
        tuple(dict.fromkeys(violation.rule for violation in violations)),
        tuple(dict.fromkeys(violation.by for violation in violations if violation.by)),
        PUBLIC if all(violation.seen == PUBLIC for violation in violations) else NOBODY,
    )


def judge(violations: Sequence[Violation], doubts: Sequence[Violation], mark: Mark | None) -> list[Finding]:
    if not mark:
        return [_finding("illegal", violations)] if violations else []
    # The writer saw the table. Where a check depends on an unseen card, the mark is believed.
    claimed = [doubt for doubt in doubts if (covers(mark.rule, doubt.rule) if mark.rule else not violations)]
    broken = [*violations, *(doubt._replace(seen=NOBODY) for doubt in claimed)]
    if not broken:
        return [Finding("mismatch", (say("the move is marked !{}, but it is legal", mark.kind),))]
    found = _finding(mark.kind, broken)
    if mark.rule and not any(covers(mark.rule, rule) for rule in found.rules):
        text = say("the mark names {}, which the move does not break", mark.rule)
        return [Finding("mismatch", (text, *found.texts), found.rules, found.powers, found.seen)]
    return [found]


def with_options(error: Unanswered, rules: Ruleset, mover: str, unused: Sequence[Clause]) -> Unreadable:
    """Give a missing answer its options, or point at the clause that was meant to be it."""
    error.written = tuple(write_clause(option, rules, mover) for option in error.options)
    error.hint = say("Add one of: {}{}", " | ".join(error.written), " | …" if error.more else "")
    error.at = next((clause for clause in unused if clause.word == error.options[0].word), None)
    return error


def leftover(clause: Clause, declined: Sequence[Question[object]]) -> Unreadable:
    hint: Text = say("Take it out, or see `gibo cards` for the clauses that each power takes")
    if any(question.seat != clause.seat and clause.word in (*question.words, "use") for question in declined) or (
        clause.word in ("discard", "show", "reveal", "react")
    ):
        hint = say("If it is the other player's, begin it with their seat: `{} {} …`", RIVAL[clause.seat], clause.word)
    return Unreadable("nothing in this move asks for this `{}`", clause.word or clause.card, at=clause, hint=hint)
