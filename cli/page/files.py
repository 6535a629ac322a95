"""The games of the commands that take many games."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ...domain.core.moves import Unreadable
from ...projections.languages import language, speaking
from ...replays.auditing.reports import Refusal, worst
from ...replays.cards.overrides import Overrides
from ...replays.notation.reader import as_cut, parse, read_game
from ...replays.notation.record import Record
from ...replays.playing.game import Game
from ...replays.playing.redaction import discreet
from ...replays.workers import how_many, in_parallel
from ..failures import explain
from ..sources import Sources

R = TypeVar("R")
Found = Record | str | Exception
BATCH, ALONE = 4, 24  # as in `workers`, but a page is ten times the work of an audit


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

    def _read(self, found: Found) -> Iterator[Game]:
        try:
            if isinstance(found, Exception):
                raise found
            yield from self._games(found if isinstance(found, str) else read_game(found))
        except (Refusal, Unreadable, OSError) as error:
            self.status = worst({self.status, explain(error)})

    def _found(self) -> Iterator[Found]:
        forks = {each.id for each in ([] if self.names else self.sources.store.games()) if each.parent}
        found = self.sources.recorded(self.names, unread=True)
        return (each for each in found if not (isinstance(each, str) and each in forks))

    def __iter__(self) -> Iterator[Game]:
        return (game for found in self._found() for game in self._read(found))

    def through(self, work: Callable[[Game], R]) -> Iterator[R]:
        """What some work makes of each game, in their order, on every core where there are many records."""
        found, workers = how_many(self._found(), None if self.names else 1, ALONE)
        elsewhere = partial(_on_records, work, self.sources.overrides, language())
        pairs = in_parallel(elsewhere, found, workers, BATCH) if workers > 1 else ((each, None) for each in found)
        for left, made in pairs:
            if made is not None:
                yield made
            elif left is not None:
                yield from map(work, self._read(left))


def _on_records(
    work: Callable[[Game], R], overrides: Overrides, name: str, batch: list[Found]
) -> list[tuple[Found | None, R | None]]:
    """A stored game, and a record that cannot be read, are left to the process that has the store and the terminal."""

    def done(found: Found) -> tuple[Found | None, R | None]:
        with suppress(Refusal, Unreadable):
            if isinstance(found, Record) and not found.errors:
                return None, work(Game.of(read_game(as_cut(found)), overrides))
        return found, None

    with speaking(name):
        return list(map(done, batch))
