"""Words a failure for a page, and picks its HTTP status."""

from __future__ import annotations

from typing import NamedTuple

from pydantic import ValidationError

from ...domain import titles
from ...domain.core.moves import Unreadable
from ...projections.history import STATUS
from ...projections.languages import localise, localised, worded
from ...projections.narration import Narrator
from ...replays.auditing.reports import Refusal
from ...replays.service.gate import WHY_WITHHELD
from ...replays.service.service import KeptFromView
from ...replays.store.errors import Conflict, StoreError

EXPECTED = (Refusal, Unreadable, StoreError, ValidationError)
MAX_REASONS = 10


class Failure(NamedTuple):
    status: int
    message: str  # a line for each quotation, reason and hint


def _reasons(refusal: Refusal) -> list[str]:
    audit = refusal.audit
    word = Narrator(titles.title(audit.game)).say if audit.game else localise

    failing = audit.unread or [each for each in audit.findings if STATUS[each.kind]]
    return [
        "\n".join(filter(None, (each.excerpt.strip()[:120], *map(word, (each.finding.tell(), *each.hints)))))
        for each in failing[:MAX_REASONS]
    ]


def failure(error: Exception) -> Failure:
    """`error` is one of the `EXPECTED`."""
    if isinstance(error, Refusal):
        return Failure(422, "\n".join(_reasons(error)))
    if isinstance(error, KeptFromView):
        return Failure(422, localise(WHY_WITHHELD))
    if isinstance(error, Unreadable):
        return Failure(422, worded(error))
    if isinstance(error, ValidationError):
        fields = ", ".join(
            dict.fromkeys(str(part) for each in error.errors()[:MAX_REASONS] for part in each["loc"][:1])
        )
        return Failure(400, localised("This request is not understood: {:verbatim}", fields or "JSON"))
    return Failure(409 if isinstance(error, Conflict) else 503, str(error))
