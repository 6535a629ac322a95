"""Finds the games that a command line names: files, folders, standard input and stored games."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self, cast

from ..domain.core.moves import Unreadable
from ..domain.core.text import say
from ..replays.discretion import discreet
from ..replays.files import pick
from ..replays.game import Game
from ..replays.notation.headers import with_own_cards
from ..replays.notation.reader import cut_bytes, cut_file, read_game
from ..replays.notation.record import Record
from ..replays.overrides import Errata, Overrides
from ..replays.store.address import shown
from .render.terminal import notice

if TYPE_CHECKING:
    from ..replays.store.games import Store


def errata_in(files: Sequence[str]) -> Errata:
    if not files:
        return ()
    from ..replays.errata import read_errata  # pydantic is slow to import

    return read_errata(*files)


class Sources:
    def __init__(
        self,
        address: str | None,
        encoding: str | None,
        profile: str,
        options: Sequence[str],
        view: str = "",
        errata: Sequence[str] = (),
    ) -> None:
        self.view = view
        self.location = address or os.environ.get("GIBO_STORE") or "gibo.db"
        self.encoding = encoding
        settings = {name: value for name, _, value in (each.partition("=") for each in options)}
        self.overrides = Overrides(profile, settings, errata_in(errata))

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
        from ..replays.store.games import Store

        return Store(self.location)

    def records(self, name: str) -> Iterator[Record] | None:
        """The games of a file or a folder; None if the name is neither, and so may be an id."""
        found = self._cut(name)
        return None if found is None else map(read_game, found)

    def _cut(self, name: str) -> Iterator[Record] | None:
        file, hash_, which = name.rpartition("#")
        if name == "-":
            return cut_bytes(io.BufferedReader(cast("io.RawIOBase", sys.stdin.buffer)), "<stdin>", self.encoding)
        if os.path.isdir(name):
            return self._folder(name)
        if os.path.exists(name):
            return cut_file(name, self.encoding)
        if hash_ and (records := self._cut(file)) is not None:
            return iter([pick(records, which)])
        if name.startswith(("postgresql://", "postgres://")):
            raise Unreadable("an address names a store, not a game", hint=say("Put --store before it"))
        if name.casefold().endswith(".gibo"):
            raise Unreadable("there is no file `{}`", name)
        return None

    def _folder(self, name: str) -> Iterator[Record] | None:
        files = sorted(path for path in Path(name).rglob("*") if path.suffix.casefold() == ".gibo" and path.is_file())
        if files:
            return (record for file in files for record in cut_file(file, self.encoding))
        if name in self.store:
            return None
        raise Unreadable("there is no .gibo file in the folder `{}`", name)

    def several(self, names: Sequence[str]) -> Iterator[Record | str | Exception]:
        """As `recorded`, but a record may use the names that --errata adds."""
        for found in self.recorded(names):
            yield self.overrides.written_into(found) if self.overrides.renames and isinstance(found, Record) else found

    def recorded(self, names: Sequence[str], *, unread: bool = False) -> Iterator[Record | str | Exception]:
        """Each game as a record or as a stored id; with no names, the whole store. A bad name harms no other."""
        if not names:
            ids = [listing.id for listing in self.store.games() if not listing.variation]
            if not ids:
                raise Unreadable(
                    "there is no game in the store {}", self.address, hint=say("Name a .gibo file, or import one")
                )
            yield from ids
        for name in names:
            try:
                records = self._cut(name) if unread else self.records(name)
                yield from [name] if records is None else records
            except (Unreadable, OSError) as error:
                yield error

    def game(self, name: str) -> Game:
        """A game to look at, in the command's view if it has one."""
        with discreet(self.view):
            game = with_own_cards(self._whole(name))
        return game.in_view(self.view) if self.view else game

    def _whole(self, name: str) -> Game:
        records = self.records(name)
        if records is None:
            game = self.store.load(name)
            return Game.of(game.record(), self.overrides) if self.overrides else game
        first = next(records)
        if next(records, None):
            notice(f"{name} holds several games; this is the first. Name another as FILE#2 or FILE#ID.")
        return Game.of(first, self.overrides)

    def stored(self, name: str) -> str:
        """The id of a stored game. A file is imported first, since nothing ever writes to a file."""
        if name != "-" and self.records(name) is None:
            return name
        added = self.store.add(self._whole(name))
        if added.new:
            revision = f", revision {added.revision}" if added.revision > 1 else ""
            notice(f"Imported {name} into {self.address} as {added.id}{revision}.")
        for text in (*added.changes, *added.detached):
            notice(f"  {text}")
        return added.id
