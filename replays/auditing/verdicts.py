"""From a move's failed checks and its mark to findings."""

from __future__ import annotations

from collections.abc import Sequence

from ...domain.core.rules import Violation, covers
from ...domain.core.seats import NOBODY, PUBLIC
from ...domain.core.text import say
from ...projections.history import Finding
from ..notation.record import Mark


def _finding(kind: str, violations: Sequence[Violation]) -> Finding:
    return Finding(
        kind,
        tuple(dict.fromkeys(violation.text for violation in violations)),
        tuple(dict.fromkeys(violation.rule for violation in violations)),
        tuple(dict.fromkeys(violation.by for violation in violations if violation.by)),
        PUBLIC if all(violation.seen == PUBLIC for violation in violations) else NOBODY,
    )


def judge(violations: Sequence[Violation], doubts: Sequence[Violation], mark: Mark | None, sure: bool) -> list[Finding]:
    if not mark and not sure:
        unsure = [each._replace(text=say("it is illegal if {}", each.text)) for each in violations]
        return [_finding("unchecked", unsure)]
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
