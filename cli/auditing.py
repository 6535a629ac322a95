"""Audits the games that a command line names, in their order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..domain.core.moves import Unreadable
from ..replays.auditing import audit
from ..replays.reports import Audit
from ..replays.store.errors import Damaged
from .sources import Sources


def audits(sources: Sources, names: Sequence[str]) -> Iterator[Audit | Exception]:
    for found in sources.several(names):
        try:
            if isinstance(found, str):
                yield sources.store.load(found).audit(sources.overrides)
            else:
                yield found if isinstance(found, Exception) else audit(found, sources.overrides)
        except (Unreadable, Damaged, OSError) as error:
            yield error
