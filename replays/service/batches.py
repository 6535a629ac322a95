"""Many games at a time, for a site or for statistics."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ...domain.core.moves import Unreadable
from ...projections.languages import language, speaking
from ..auditing.reports import Refusal, worst
from ..cards.overrides import Overrides
from ..notation.reader import as_cut, parse, read_game
from ..notation.record import Record
from ..playing.game import Game
from ..workers import how_many, in_parallel
from .gate import Shown, admit_record
from .redaction import discreet
from .service import Found, Service

R = TypeVar("R")
BATCH, ALONE = 4, 24  # as in `workers`, but a page is ten times the work of an audit


def _as_stored(woven: Game, stored: Game) -> Game:
    """The main line keeps its stored events, whatever today's rules make of its moves."""
    aside = ("note", "variation")
    own = (step for step in stored.steps if step.said.kind not in aside)
    steps = (step if step.said.kind in aside else next(own)._replace(said=step.said) for step in woven.steps)
    return replace(woven, steps=tuple(steps))


def with_forks(service: Service, id: str) -> Iterator[Shown]:
    """A stored game with its forks as variations, and then any fork that has lost its place in it."""
    store = service.store
    plain, text = service.announce(service.load(id)), store.export(id, forks=True)
    if plain.kept or text == store.export(id):
        yield plain
        return
    for index, record in enumerate(parse(text, id)):
        with discreet(service.view):
            woven = Game.of(record)
        own = woven.id if index else id
        yield service.under_overrides(_as_stored(woven, store.load(own)), own)


class Batch:
    """The games that some names find; with none, those of the store.

    One that cannot be read harms no other. It is given to `failed`, which returns its exit status.
    """

    def __init__(
        self, service: Service, names: Sequence[str], failed: Callable[[Exception], int], *, forks: bool = False
    ) -> None:
        self.service = service
        self.names = names
        self.failed = failed
        self.forks = forks  # as the variations of their stored games
        self.status = 0

    def _read(self, found: Found) -> Iterator[Shown]:
        try:
            if isinstance(found, Exception):
                raise found
            if isinstance(found, str):
                yield from with_forks(self.service, found) if self.forks else [self.service.load(found)]
            else:
                yield (game := self.service.load(record := read_game(found)))
                if self.forks:
                    self.service.compare_with_stored(game, record)
        except (Refusal, Unreadable, OSError) as error:
            self.status = worst({self.status, self.failed(error)})

    def _found(self) -> Iterator[Found]:
        forks = {each.id for each in ([] if self.names else self.service.store.games()) if each.parent}
        found = self.service.recorded(self.names, unread=True)
        return (each for each in found if not (isinstance(each, str) and each in forks))

    def __iter__(self) -> Iterator[Shown]:
        return (game for found in self._found() for game in self._read(found))

    def through(self, work: Callable[[Shown], R]) -> Iterator[R]:
        """What some work makes of each game, in their order, on every core where there are many records."""
        found, workers = how_many(self._found(), None if self.names else 1, ALONE)
        elsewhere = partial(_on_records, work, self.service.overrides, self.service.view, language())
        pairs = in_parallel(elsewhere, found, workers, BATCH) if workers > 1 else ((each, None) for each in found)
        for left, made in pairs:
            if made is not None:
                yield made
            elif left is not None:
                yield from map(work, self._read(left))


def _on_records(
    work: Callable[[Shown], R], overrides: Overrides, view: str, name: str, batch: list[Found]
) -> list[tuple[Found | None, R | None]]:
    """A stored game, and a record that cannot be read, are left to the process that has the store."""

    def done(found: Found) -> tuple[Found | None, R | None]:
        with suppress(Refusal, Unreadable):
            if isinstance(found, Record) and not found.errors:
                return None, work(admit_record(read_game(as_cut(found)), view, overrides))
        return found, None

    with speaking(name):
        return list(map(done, batch))
