"""Games in, and published files out, for the commands that take many games."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ...domain.core.moves import Unreadable
from ...replays.discretion import discreet
from ...replays.game import Game
from ...replays.notation.reader import parse
from ...replays.notation.record import Record
from ...replays.reports import Refusal, worst
from ..failures import explain
from ..sources import Sources


def write(path: Path, text: str) -> None:
    """The same bytes on every system."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def _as_stored(woven: Game, stored: Game) -> Game:
    """The main line keeps its stored events, whatever today's rules make of its moves."""
    aside = ("note", "variation")
    own = (step for step in stored.steps if step.said.kind not in aside)
    steps = (step if step.said.kind in aside else next(own)._replace(said=step.said) for step in woven.steps)
    return replace(woven, steps=tuple(steps))


def with_forks(sources: Sources, id: str) -> Iterator[Game]:
    """A stored game with its forks as variations, and then any fork that has lost its place in it."""
    store, overrides = sources.store, sources.overrides
    part, text = sources.open_part(id), store.export(id, forks=True)
    if text == store.export(id) or len(part.steps) < len(store.load(id).steps):
        yield part
        return
    for index, record in enumerate(parse(text, id)):
        with discreet(sources.view):
            woven = Game.of(record, overrides)
        yield woven if overrides else _as_stored(woven, store.load(woven.id if index else id))


class Games:
    """The games that a command line names. One that cannot be read is reported, and harms no other."""

    def __init__(self, sources: Sources, names: Sequence[str], *, forks: bool = False) -> None:
        self.sources = sources
        self.names = names
        self.forks = forks  # as the variations of their stored games
        self.status = 0

    def _games(self, found: Record | str) -> Iterator[Game]:
        sources = self.sources
        if isinstance(found, str):
            yield from with_forks(sources, found) if self.forks else [sources.open_part(found)]
        else:
            with discreet(sources.view):
                game = Game.of(found, sources.overrides)
            yield game

    def __iter__(self) -> Iterator[Game]:
        sources = self.sources
        forks = {each.id for each in ([] if self.names else sources.store.games()) if each.parent}
        for found in sources.several(self.names):
            try:
                if isinstance(found, Exception):
                    raise found
                if not (isinstance(found, str) and found in forks):
                    yield from self._games(found)
            except (Refusal, Unreadable, OSError) as error:
                self.status = worst({self.status, explain(error)})
