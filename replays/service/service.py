"""Finds the games that a front end names, and hands them out through the gate."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from os import PathLike, fspath
from typing import TYPE_CHECKING, Self, TypeAlias

from ...domain.core.moves import Unreadable
from ...domain.core.seats import OMNISCIENT, SPECTATOR
from ...domain.core.text import Text, say
from ...projections.board import viewer_of
from ...projections.disclosure import every_step
from ...projections.languages import ALL_CARDS
from ..cards.overrides import AS_RECORDED, Overrides
from ..notation.reader import read_game
from ..notation.record import Record
from ..playing.game import Game
from ..store.address import is_server, shown
from ..store.alignment import Quoting
from ..store.errors import StoreError
from .files import Files
from .gate import Shown, admit, admit_record
from .redaction import discreet
from .sharing import witnessed

if TYPE_CHECKING:
    from ..store.games import Store
    from ..store.importing import Added

FoundGame: TypeAlias = Record | str | Exception  # a game of a file, the id of a stored one, or why a name gave neither


class Service:
    """One view of one store. A name is a stored game's id; with `files`, it may also be a file, a folder or `-`.

    `store` is the address of the store. `notify` is told what is worth saying beside the answer.
    """

    def __init__(
        self,
        store: str | PathLike[str] = "gibo.db",
        view: str = "public",
        *,
        overrides: Overrides = AS_RECORDED,
        files: Files | None = None,
        notify: Callable[[Text], object] = lambda text: None,
    ) -> None:
        self.sees_all = viewer_of(view) == OMNISCIENT
        self.view = view
        self.overrides = overrides
        self.files = files
        self.notify = notify
        self.location = fspath(store)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        if "store" in self.__dict__:
            self.store.close()

    @property
    def address(self) -> str:
        """The store, as it may be printed."""
        return shown(self.location)

    @cached_property
    def store(self) -> Store:
        from ..store.games import Store  # a file's audit should not wait for the database libraries

        return Store(self.location)

    def in_view(self, view: str) -> Service:
        """A service for another view, over the same open store."""
        other = Service(self.location, view, overrides=self.overrides, files=self.files, notify=self.notify)
        other.store = self.store
        return other

    # Finding

    @property
    def has_store(self) -> bool:
        return is_server(self.location) or os.path.exists(self.location)

    def _is_stored(self, id: str) -> bool:
        with suppress(StoreError):  # a file can be read whatever the state of the store
            return self.has_store and id in self.store
        return False

    def _in_files(self, name: str) -> Iterator[Record] | None:
        """None if the name is a stored game's. That goes before a folder, which `NAME/` always finds."""
        if not self.files or (os.path.isdir(name) and self._is_stored(name)):
            return None
        return self.files.unread(name)

    def names_an_id(self, name: str) -> bool:
        """Standard input is not touched, as it can be read only once."""
        return not (self.files and name.partition("#")[0] == "-") and self._in_files(name) is None

    def recorded(self, names: Sequence[str], *, unread: bool = False, ids: bool = True) -> Iterator[FoundGame]:
        """Each game as a record or as a stored id; with no names, the whole store. A bad name harms no other.

        Without `ids`, a folder goes before a stored game of its name.
        """
        if not names:
            stored = [listing.id for listing in self.store.games() if not listing.variation]
            if not stored:
                raise Unreadable(
                    "there is no game in the store {}", self.address, hint=say("Name a .gibo file, or import one")
                )
            yield from stored
        for name in names:
            try:
                records = self._in_files(name) if ids or not self.files else self.files.unread(name)
                if records is None and self.files and os.path.isdir(name):
                    self.notify(say("{0} is the stored game. For the folder, write {0}/", name))
                yield from [name] if records is None else records if unread else map(read_game, records)
            except (Unreadable, OSError) as error:
                yield error

    def several(self, names: Sequence[str]) -> Iterator[FoundGame]:
        """As `recorded`, but a record may use the names that the errata add."""
        for found in self.recorded(names):
            yield self.overrides.written_into(found) if self.overrides.renames and isinstance(found, Record) else found

    def _find(self, name: str) -> Record | str:
        if (records := self._in_files(name)) is None:
            return name
        first = read_game(next(records))
        if next(records, None):
            self.notify(say("{} holds several games; this is the first. Name another as FILE#2 or FILE#ID.", name))
        return first

    # Through the gate

    def through_gate(self, game: Game, id: str = "") -> Shown:
        """`id` is the name under which the game was loaded, if it is a stored one."""
        return admit(game, self.view, list(self._ancestors(game, id)) if id else (), id)

    def _ancestors(self, game: Game, id: str) -> Iterator[Game]:
        if id != game.id and not game.header("fork of"):  # an older revision is held against the latest
            yield self.store.load(game.id if game.id in self.store else self.store.revisions(game.id)[-1].id)
        seen = {game.id}
        while (parent := game.header("fork of")) and parent not in seen and parent in self.store:
            seen.add(parent)
            yield (game := self.store.load(parent))

    def load(self, found: Record | str) -> Shown:
        """A game that `recorded` has found."""
        if isinstance(found, str):
            return self.under_overrides(self.store.load(found), found)
        with discreet(self.view):
            return admit_record(found, self.view, self.overrides)

    def under_overrides(self, game: Game, id: str) -> Shown:
        """A stored game under the service's rules. Those may turn up a card that the game itself did not."""
        if not self.overrides:
            return self.through_gate(game, id)
        with discreet(self.view):
            return admit(Game.of(game.record(), self.overrides), self.view, [*self._ancestors(game, id)] or [game], id)

    def open(self, name: str) -> Shown:
        """A game to look at, as far as the view may follow it."""
        return self.announce(self._named(name, compare=True))

    def announce(self, game: Shown) -> Shown:
        """Says so if the game goes on beyond what the view may follow."""
        if game.kept:
            error = _kept(game)
            self.notify(say("{}. {}.", error.text, error.hint))
        return game

    def reach(self, name: str, at: str | int = "end", *, compare: bool = False) -> Shown:
        """A game to answer about. A place that is kept from the view is refused, as an earlier one is no answer."""
        return _reached(self._named(name, compare=compare), at)

    def _named(self, name: str, *, compare: bool) -> Shown:
        game = self.load(found := self._find(name))
        if isinstance(found, str):
            return game
        if compare and name != "-":
            self.compare_with_stored(game, found)
        return replace(game, name=name)

    def compare_with_stored(self, game: Shown, record: Record) -> None:
        """What is written to a file's game goes into the store, so say so if the file lacks some of it."""
        filed = game.gate.whole
        with suppress(StoreError, Unreadable):
            if not (id := self.has_store and self.store.id_of(filed, record)):
                return
            stored = self.store.load(id)
            if len(stored.steps) > len(filed.steps) or not _notes(stored) <= _notes(filed):
                see = say("see `gibo log {0}` or `gibo ruling {0}`", id)
                self.notify(
                    say("This is the file. The stored game has notes, rulings or moves that it lacks; {}.", see)
                )

    # Before writing

    def stored(self, name: str, at: str | int = "end") -> str:
        """The id of a stored game to go on from at a place. A file is imported first: nothing ever writes to one."""
        id = found if isinstance(found := self._find(name), str) else self._imported(found, name)
        if "/" in id and (fork := self.load(id)).kept and fork.kept.by_note:
            _reached(fork, at)
        return id

    def to_store(self, record: Record) -> Record | Game:
        """Under errata, the events that an export carries are no longer this game's."""
        return Game.of(self.overrides.written_into(record)) if self.overrides else record

    def add(self, record: Record, *, revise: bool | None = None, apart: Collection[str] = ()) -> tuple[Added, Game]:
        """As `Store.add_record`, with its errors and its changes as the view may read them."""
        with discreet(self.view):
            added, game = self.store.add_record(self.to_store(record), revise=revise, apart=apart)
        return added._replace(changes=self.screened(added.id, added.revision, added.changes)), game

    def _imported(self, record: Record, name: str) -> str:
        added, _ = self.add(record)
        if added.new:
            stored = say("revision {} of {}", added.revision, added.id) if added.revision > 1 else added.id
            self.notify(say("Imported {} into {} as {}.", name, self.address, stored))
        for text in (*added.changes, *added.detached):
            self.notify(say("  {}", text))
        return added.id

    def screened(self, id: str, revision: int, changes: Sequence[Text]) -> tuple[Text, ...]:
        """What a revision changed, without the lines that name a card which the view has not seen."""
        if not changes or self.sees_all:
            return tuple(changes)
        games = [admit(self.load(f"{id}~{number}"), "public") for number in (revision - 1, revision) if number]
        written = {step.said.seen_by(SPECTATOR).text for game in games for step in game.gate.whole.steps}
        withheld = written - {step.said.text for game in games for step in witnessed(game).steps}
        hidden = say("a change that may name a hidden card; {} shows it", ALL_CARDS)
        return tuple(hidden if isinstance(each, Quoting) and each.statement in withheld else each for each in changes)


def _notes(game: Game) -> set[str]:
    return {note for step in every_step(game.steps) for note in step.said.notes}


class KeptFromView(Unreadable):
    """The line goes on with a card that the view never sees. The hint is for the command line."""


def _kept(game: Shown) -> Unreadable:
    hint = say("`--view {}` shows the rest", game.kept.view if game.kept else "all")
    return KeptFromView("{} is kept from this view after move {}", game.name, game.game.moves, hint=hint)


def _reached(game: Shown, at: str | int) -> Shown:
    whole = game.gate.whole
    if game.kept and any(step.entries for step in whole.steps[len(game.game.steps) : whole.point(at).steps]):
        raise _kept(game)
    return game
