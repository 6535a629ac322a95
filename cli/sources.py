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
from ..projections.board import viewer_of
from ..projections.history import Point
from ..projections.languages import localised, worded
from ..projections.variations import closed_at
from ..replays.cards.overrides import Errata, Overrides
from ..replays.notation.headers import with_own_cards
from ..replays.notation.reader import cut_bytes, cut_file, read_game
from ..replays.notation.record import Record
from ..replays.playing.files import is_record, pick, records_in
from ..replays.playing.game import Game
from ..replays.playing.redaction import discreet
from ..replays.store.address import shown
from .render.terminal import notice

if TYPE_CHECKING:
    from ..replays.store.games import Store


def errata_in(files: Sequence[str]) -> Errata:
    if not files:
        return ()
    from ..replays.cards.errata import read_errata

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

    def names_an_id(self, name: str) -> bool:
        """Standard input is not touched, as it can be read only once."""
        return name.partition("#")[0] != "-" and self._cut(name) is None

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
        if is_record(Path(name)):
            raise Unreadable("there is no file `{}`", name)
        return None

    def _folder(self, name: str) -> Iterator[Record] | None:
        files = records_in(name)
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

    def game(self, name: str, at: str = "end") -> Game:
        """A game to judge or to go on from at a place, in the command's view if it has one.

        A place that a note keeps from the view is refused: an answer about an earlier one would be a wrong answer.
        """
        return self._in_view(self._reached(name, at)[0])

    def with_every_note(self, name: str) -> Game:
        """As `game`, to be written out again, so with its hindsight notes whatever the view."""
        return self._reached(name, "end")[1]

    def _reached(self, name: str, at: str) -> tuple[Game, Game]:
        """The part of a game that is open to the view, and the whole."""
        part, kept = self._open(whole := self._read(name), name)
        if kept and any(step.entries for step in whole.steps[len(part.steps) : whole.point(at).steps]):
            raise kept
        return part, whole

    def open_part(self, name: str) -> Game:
        """A game to look at, as far as the command's view may follow it."""
        part, kept = self._open(self._read(name), name)
        if kept:
            notice(f"{worded(kept)}.")
        return self._in_view(part)

    def _read(self, name: str) -> Game:
        with discreet(self.view):
            return with_own_cards(self._whole(name))

    def _in_view(self, game: Game) -> Game:
        return game.in_view(self.view) if self.view else game

    def _open(self, game: Game, name: str) -> tuple[Game, Unreadable | None]:
        """A fork up to its `[only VIEW]`, and why it stops there if it goes on."""
        if not (self.view and game.header("fork of")):
            return game, None
        closed = closed_at(game, self._ancestors(game) if self.names_an_id(name) else (), viewer_of(self.view))
        if not closed:
            return game, None
        part, hint = game.until(Point(closed[0])), say("`--view {}` shows the rest", closed[1])
        return part, Unreadable("{} is kept from this view after move {}", name, part.moves, hint=hint)

    def _ancestors(self, game: Game) -> Iterator[Game]:
        seen = {game.id}
        while (parent := game.header("fork of")) and parent not in seen and parent in self.store:
            seen.add(parent)
            yield (game := self.store.load(parent))

    def _whole(self, name: str) -> Game:
        records = self.records(name)
        if records is None:
            game = self.store.load(name)
            return Game.of(game.record(), self.overrides) if self.overrides else game
        first = next(records)
        if next(records, None):
            notice(localised("{} holds several games; this is the first. Name another as FILE#2 or FILE#ID.", name))
        return Game.of(first, self.overrides)

    def stored(self, name: str, at: str = "end") -> str:
        """The id of a stored game to go on from at a place. A file is imported first: nothing ever writes to one."""
        id = name if self.names_an_id(name) else self._imported(name)
        if self.view and "/" in id:  # a fork, which may be kept from the view
            self.game(id, at)
        return id

    def _imported(self, name: str) -> str:
        added = self.store.add(self._whole(name))
        if added.new:
            stored = localised("revision {} of {}", added.revision, added.id) if added.revision > 1 else added.id
            notice(localised("Imported {} into {} as {}.", name, self.address, stored))
        for text in (*added.changes, *added.detached):
            notice(localised("  {}", text))
        return added.id
