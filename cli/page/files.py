"""Games in, and published files out, for the commands that take many games."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from ...domain.core.moves import Unreadable
from ...replays.discretion import discreet
from ...replays.game import Game
from ...replays.notation.record import Record
from ...replays.reports import Refusal, worst
from ..failures import explain
from ..sources import Sources


def write(path: Path, text: str) -> None:
    """The same bytes on every system."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


class Games:
    """The games that a command line names. One that cannot be read is reported, and harms no other."""

    def __init__(self, sources: Sources, names: Sequence[str]) -> None:
        self.sources = sources
        self.names = names
        self.status = 0

    def _replayed(self, record: Record) -> Game:
        overrides = self.sources.overrides
        return Game.of(overrides.written_into(record), overrides)

    def __iter__(self) -> Iterator[Game]:
        sources = self.sources
        for found in sources.several(self.names):
            try:
                if isinstance(found, Exception):
                    raise found
                with discreet(sources.view):
                    game = sources.game(found) if isinstance(found, str) else self._replayed(found)
                yield game
            except (Refusal, Unreadable, OSError) as error:
                self.status = worst({self.status, explain(error)})
