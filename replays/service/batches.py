"""Many games at a time, for a site or for statistics."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ...domain.core.moves import Unreadable
from ...domain.core.text import Text
from ...projections.languages import language, speaking
from ..auditing.reports import Refusal, worst
from ..notation.reader import as_cut, parse, read_game
from ..playing.game import Game
from ..store.errors import StoreError
from ..workers import how_many, in_parallel
from .gate import Shown
from .redaction import discreet
from .service import FoundGame, Service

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
    plain = service.announce(service.load(id))
    if plain.kept or not store.is_forked(id) or (text := store.export(id, forks=True)) == store.export(id):
        yield plain
        return
    for index, record in enumerate(parse(text, id)):
        with discreet(service.view):
            woven = Game.of(record)
        own = woven.id if index else id
        yield service.under_overrides(_as_stored(woven, store.load(own)), own)


def _games(service: Service, found: FoundGame, *, forks: bool) -> Iterator[Shown]:
    if isinstance(found, Exception):
        raise found
    if isinstance(found, str):
        yield from with_forks(service, found) if forks else [service.load(found)]
    else:
        yield (game := service.load(record := read_game(found if found.errors else as_cut(found))))
        if forks:
            service.compare_with_stored(game, record)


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

    def _read(self, found: FoundGame) -> Iterator[Shown]:
        try:
            yield from _games(self.service, found, forks=self.forks)
        except (Refusal, Unreadable, OSError) as error:
            self.status = worst({self.status, self.failed(error)})

    def _found(self) -> Iterator[FoundGame]:
        forks = {each.id for each in ([] if self.names else self.service.store.games()) if each.parent}
        found = self.service.recorded(self.names, unread=True)
        return (each for each in found if not (isinstance(each, str) and each in forks))

    def __iter__(self) -> Iterator[Shown]:
        return (game for found in self._found() for game in self._read(found))

    def through(self, work: Callable[[Shown], R]) -> Iterator[R]:
        """What some work makes of each game, in their order, on every core where there are many."""
        service, (found, workers) = self.service, how_many(self._found(), None, ALONE)
        own = partial(Service, service.location, service.view, overrides=service.overrides)
        elsewhere = partial(_in_a_worker, work, own, self.forks, language())
        done = in_parallel(elsewhere, found, workers, BATCH) if workers > 1 else found
        for each in done:
            yield from each if isinstance(each, list) else map(work, self._read(each))


def _in_a_worker(
    work: Callable[[Shown], R], own: Callable[..., Service], forks: bool, name: str, batch: list[FoundGame]
) -> list[list[R] | FoundGame]:
    """A game of which there is something to tell the user is handed back, for the first process to do."""

    def done(found: FoundGame) -> list[R] | FoundGame:
        told.clear()
        with suppress(Refusal, Unreadable, OSError, StoreError):
            made = list(map(work, _games(service, found, forks=forks)))
            return found if told else made
        return found

    told: list[Text] = []
    with speaking(name), own(notify=told.append) as service:
        return list(map(done, batch))
