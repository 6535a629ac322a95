"""The half of a `Store` that changes no game: loading, listing, exporting and verifying."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from os import PathLike, fspath
from typing import NamedTuple, Self, TypeVar

from ..notation.record import Record
from ..playing.game import Game
from . import exporting, names, verifying
from .application import GameApplication
from .chain import heard, spoken
from .database import Database
from .errors import Damaged
from .events import Detached, Sealed
from .filters import matching
from .history import Summary, summaries
from .identifying import file_stream, identify, remembered
from .lines import Revision
from .listing import GameList, Listing
from .mapper import id_of
from .reading import Reader
from .summing import summed
from .unit_of_work import UnitOfWork

T = TypeVar("T")


class State(NamedTuple):
    game: Game
    version: int  # for a write to name. It grows with every write to this line
    digest: str


class Queries:
    """Wherever a game is read, `ID~2` names its second revision. `timeout` is the seconds to wait for a lock."""

    def __init__(self, path: str | PathLike[str] = "gibo.db", *, timeout: int = 10) -> None:
        self.database = Database(fspath(path), timeout)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def _run(self, job: Callable[[UnitOfWork], T]) -> T:
        return self.database.run(lambda app: job(UnitOfWork(app)))

    def __contains__(self, id: str) -> bool:
        try:
            revision = self._run(lambda reader: names.find(reader, id))
        except Damaged:
            return True
        return revision is not None and not (revision.withdrawn and revision.id == id)

    def load(self, id: str) -> Game:
        """A game from its events alone."""
        return self.state(id).game

    def state(self, id: str) -> State:
        def read(reader: Reader) -> State:
            revision = names.revision(reader, id)
            game = reader.current(names.standing(reader, id).id) if revision.id == id else reader.game(revision)
            return State(game, revision.seal.version, spoken(revision.seal.digest))

        return self._run(read)

    def _revision(self, id: str) -> Revision:
        return self._run(lambda reader: names.revision(reader, id))

    def digest(self, id: str) -> str:
        """What to write down, to show later that the game's history up to now is unchanged."""
        return spoken(self._revision(id).seal.digest)

    def detached(self, id: str) -> list[Detached]:
        """The notes and statements that have lost their move, and that return with it."""
        return self._revision(id).detached.copy()

    def id_of(self, game: Game, record: Record | None = None) -> str | None:
        """The stored game that a file's game is, also if it has no id."""
        return self._run(lambda reader: line.id if (line := reader.find(identify(reader, game, record))) else None)

    def rows_of(self, sheet: str) -> list[str]:
        """The ids of the rows that have ever been imported from a sheet of results."""
        return self._run(lambda reader: remembered(reader, file_stream(sheet)))

    def games(
        self,
        *,
        game: str = "",
        event: str = "",
        player: str = "",
        card: str = "",
        hidden: bool = False,
        withdrawn: bool = False,
    ) -> list[Listing]:
        """Games, forks and variations, in the order in which they were stored. Nothing is replayed.

        `card` finds those in which everyone saw that card; with `hidden`, all whose record names it. `withdrawn`
        adds those that were withdrawn.
        """
        listings = self.database.run(lambda app: GameList(app).entries())
        listings = [each for each in listings if withdrawn or not each.withdrawn]
        if card and not hidden:  # a store of format 1 counted the card of an illegal move as seen
            listings = [self._summed_again(each) if each.faulted else each for each in listings]
        return matching(listings, game, event, player, card, hidden=hidden)

    def _summed_again(self, listing: Listing) -> Listing:
        try:
            return listing._replace(cards=summed(self.load(f"{listing.id}~{listing.revision}")).cards)
        except Damaged:
            return listing._replace(cards=())

    def position(self) -> int:
        """A number that grows with every write by any process. It costs one look at an index."""
        return self.database.run(lambda app: (app.exists() and app.recorder.max_notification_id()) or 0)

    def changed_since(self, position: int) -> set[str]:
        """The ids of the lines that were written to after a `position`."""
        return self.database.run(lambda app: set(map(id_of, app.notifications([Sealed], position))))

    def is_forked(self, id: str) -> bool:
        """Whether any fork or variation leaves it."""
        return self._run(lambda reader: bool(reader.children(names.revision(reader, id).id)))

    def revisions(self, id: str) -> list[Summary]:
        return self._run(lambda reader: list(summaries(reader, reader.line(names.revision(reader, id).id))))

    def export(self, id: str, *, forks: bool = False, events: bool = False) -> str:
        """The record. With `forks` they are variations in it; with `events` it carries its whole stored history."""

        def read(reader: Reader) -> str:
            if events:
                return exporting.with_events(reader, names.latest(reader, id).latest)
            revision = names.revision(reader, id)
            return "\n".join(exporting.with_forks(reader, revision)) if forks else exporting.written(reader, revision)

        return self._run(read)

    def verify(self, *ids: str, digest: str | None = None) -> Iterator[verifying.Verification]:
        """Check the chains of these games; with none, of all. A `digest` is looked for in each."""
        digest = None if digest is None else heard(digest)

        def check(app: GameApplication, name: str) -> verifying.Verification:
            gone = app.exists() and (digest or GameList(app).saved("id", [name]))
            if ids and not app.version(name) and (names.REVISION.fullmatch(name) or not gone):
                name = names.revision(Reader(app), name).id
            return verifying.verify(app, name, digest)

        for name in ids or self.database.run(verifying.every_id):
            yield self.database.run(partial(check, name=name))

    def rebuild(self) -> int:
        """Make the read models again from the events. Returns how many lines of play there are."""
        return self.database.run(lambda app: GameList(app).rebuild())
