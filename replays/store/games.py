"""`Store`: what can be done with stored games. Each change is a new event; nothing is ever updated or deleted."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from os import PathLike, fspath
from typing import NamedTuple, Self, TypeVar

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...projections.history import Point
from ..notation.record import Record
from ..notation.scanner import slug
from ..playing.game import Game
from ..playing.scribe import OWNER, Scribe
from . import exporting, names, notes, verifying
from .alignment import statements
from .application import GameApplication
from .chain import heard, spoken
from .database import Database
from .errors import Conflict, Damaged
from .events import Detached, NoteAdded, NoteChanged, Origin, Sealed
from .filters import matching
from .history import Summary, summaries
from .identifying import file_stream, identify, remember, remembered
from .ids import branched
from .importing import Added, Import
from .lines import NoteEvent, Revision
from .listing import GameList, Listing
from .mapper import PREFIX, id_of
from .reading import Reader
from .revising import Reviser
from .summing import summed
from .unit_of_work import UnitOfWork, alone, token, within_limit

T = TypeVar("T")


class State(NamedTuple):
    game: Game
    version: int  # for a write to name. It grows with every write to this line
    digest: str


class Noted(NamedTuple):
    id: str
    move: int
    note: str  # empty if it was deleted
    digest: str


class Store:
    """A store of games in an SQLite file or on a PostgreSQL server. The first write creates it. Threads may share it.

    Wherever a game is read, `ID~2` names its second revision. `timeout` is the seconds to wait for a lock.

    A write may name the `version` that it was made against, and is then a `Conflict` if the game's statements have
    changed since; for a note, only if the game was revised. A write with the `key` of an earlier one stores nothing.
    """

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

    # Reading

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

    def verify(self, *ids: str, digest: str | None = None) -> Iterator[verifying.Verdict]:
        """Check the chains of these games; with none, of all. A `digest` is looked for in each."""
        digest = None if digest is None else heard(digest)

        def check(app: GameApplication, name: str) -> verifying.Verdict:
            gone = app.exists() and (digest or GameList(app).saved("id", [name]))
            if ids and not app.rows(PREFIX + name, last=True) and (names.REVISION.fullmatch(name) or not gone):
                name = names.revision(Reader(app), name).id
            return verifying.verify(app, name, digest)

        for name in ids or self.database.run(verifying.every_id):
            yield self.database.run(partial(check, name=name))

    def rebuild(self) -> int:
        """Make the read models again from the events. Returns how many lines of play there are."""
        return self.database.run(lambda app: GameList(app).rebuild())

    # Whole games

    def add(self, game: Game, *, revise: bool | None = None, apart: Collection[str] = ()) -> Added:
        """Store a game, whole or not at all. An edit of a stored game is its next revision.

        Another game under the same id is a `Conflict`. `revise` says which of the two it is, where that is known.
        `apart` are the ids of games that it is known not to be.
        """
        return self.database.run(lambda app: Import(app, None, revise, apart).add(game))

    def add_record(
        self, record: Record, *, revise: bool | None = None, apart: Collection[str] = ()
    ) -> tuple[Added, Game]:
        """As `add`. What was deleted from an export is deleted here, and its `#events` are restored as they were."""
        return self.database.run(lambda app: Import(app, record, revise, apart).add_record(record))

    def add_rows_of(self, sheet: str, ids: Sequence[str]) -> None:
        """Remember that these games came from a sheet of results."""

        def write(work: UnitOfWork) -> None:
            known = set(remembered(work, stream := file_stream(sheet)))
            remember(work, stream, [id for id in ids if id not in known])
            work.commit()

        self._run(write)

    def fork(
        self, id: str, at: str | int | Point, name: str, moves: Sequence[str] = (), *, key: str = "", by: Scribe = OWNER
    ) -> str:
        """A new line of play, which copies nothing and leaves its parent alone. Returns its id."""
        if not slug(name):
            raise Unreadable("a fork's name needs a letter or a digit")
        key = key or token()

        def write(work: UnitOfWork) -> str:
            parent = names.revision(work, id)
            names.standing(work, parent.id)
            start = work.game(parent).until(at)
            fork = branched(start, f"{parent.id}/{slug(name)}", len(start.steps))
            if (line := work.find(fork.id)) and key in line.keys:
                return fork.id
            if line and not line.latest.withdrawn:
                raise Conflict("there is already a fork {}; give this one another name", fork.id)
            work.keys[fork.id] = key
            origin = Origin(parent.id, parent.seal.digest, len(start.steps), start.moves)
            Reviser(work).start(within_limit(by.play(fork, *moves) if moves else fork), origin)
            work.commit()
            return fork.id

        return self._run(write)

    def withdraw(self, id: str) -> None:
        """Take a game, a fork or a variation out of the list and out of every output, with the lines that leave it."""

        def write(work: UnitOfWork) -> None:
            revision, reviser = names.latest(work, id).latest, Reviser(work)
            if revision.withdrawn:
                return
            parent = work.line(revision.origin.parent).latest if revision.origin else None
            if parent and (opening := [index for index, link in parent.links.items() if link.id == revision.id]):
                reviser.splice(parent, opening[0], 1, ())
            else:
                reviser.withdraw(revision)
            work.commit()

        self._run(write)

    def restore(self, id: str) -> None:
        """Bring back a withdrawn game or fork, with the lines that went with it."""

        def write(work: UnitOfWork) -> None:
            revision = names.latest(work, id).latest
            if not revision.withdrawn:
                return
            if origin := revision.origin:
                names.standing(work, origin.parent)
            if origin and origin.variation:
                hint = say("Write it into the record of {}, and import that", origin.parent)
                raise Unreadable("a variation comes back only with its parent's record", hint=hint)
            Reviser(work).restore(revision)
            work.commit()

        self._run(write)

    # Statements

    def _change(
        self,
        id: str,
        version: int | None,
        key: str,
        after: Game | None,
        job: Callable[[UnitOfWork, Revision], Game | None],
    ) -> Game:
        """`job` gives the game after it, if it has that at hand."""
        key = key or token()

        def write(work: UnitOfWork) -> Game:
            nonlocal version
            line = names.standing(work, id)
            game = work.current(line.id)
            if key in line.keys:
                return game
            version = line.version if version is None else version
            moved_on = after and after is not game and statements(after.steps) != statements(game.steps)
            if moved_on or not line.extended <= version <= line.version:
                raise Conflict(
                    "someone else has just written to {}, which now has {} moves; look at it and try again",
                    *(line.id, game.moves),
                )
            work.keys[line.id] = key
            game = within_limit(job(work, line.latest) or work.game(work.line(line.id).latest))
            work.commit()
            return work.remember(line.id, game)

        return self._run(write)

    def play(
        self,
        id: str,
        moves: Sequence[str],
        *,
        after: Game | None = None,
        version: int | None = None,
        key: str = "",
        again: bool = False,
        by: Scribe = OWNER,
    ) -> Game:
        """Append lines of notation, all or none. Rulings with which the game already ends need `again`.

        It is a `Conflict` if someone else extends the game meanwhile, or has done so since `after` was loaded.
        """

        def job(work: UnitOfWork, old: Revision) -> Game | None:
            before = work.current(old.id)
            game = by.play(before, *moves)
            new = game.steps[len(before.steps) :]
            repeated = statements(new) == statements(before.steps[-len(new) :])
            if not new or (repeated and not again and all(step.said.kind == "ruling" for step in new)):
                return before
            return game if Reviser(work).append(old, game) else None

        return self._change(id, version, key, after, job)

    def edit(
        self,
        id: str,
        index: int,
        lines: Sequence[str],
        *,
        remove: int = 0,
        version: int | None = None,
        key: str = "",
        by: Scribe = OWNER,
    ) -> Game:
        """Put lines of notation before `steps[index]`, in the place of `remove` steps. That is a new revision.

        A changed statement keeps its notes. Later moves are decided again, and may then have findings.
        """
        return self._change(
            id, version, key, None, lambda work, old: Reviser(work).splice(old, index, remove, lines, by)
        )

    def undo(self, id: str, *, after: Game | None = None, version: int | None = None, key: str = "") -> Game:
        """Take the last statement back. That is a new revision, and the one before it keeps the statement."""

        def job(work: UnitOfWork, old: Revision) -> None:
            kind = old.steps[-1].said.kind if old.steps else "game"
            if kind in ("game", "set"):
                raise Unreadable("there is nothing to undo")
            if kind in ("ruling", "variation"):
                hint = say("Correct the record, and import it again")
                raise Unreadable("a {:word} cannot be undone", kind, hint=hint)
            Reviser(work).splice(old, old.shares + len(old.steps) - 1, 1, ())

        return self._change(id, version, key, after, job)

    # Notes

    def note(
        self,
        id: str,
        at: str | int | Point,
        text: str,
        *,
        author: str = "",
        time: int | None = None,
        hindsight: bool = False,
        version: int | None = None,
        key: str = "",
    ) -> Noted:
        """Add a note at a place. `text` may open with a mark, and `time` is seconds into the video."""
        note = notes.checked(text, author, time, hindsight=hindsight)
        return self._annotate(id, at, note, version, key, lambda game, step: NoteAdded(step, note))

    def change_note(
        self, id: str, at: str | int | Point, old: str, new: str, *, version: int | None = None, key: str = ""
    ) -> Noted:
        """Replace the note `old` at a place, as `Stated.notes` has it. An empty `new` deletes it."""
        new = new and notes.checked(new)

        def event(game: Game, step: int) -> NoteEvent:
            if old not in game.steps[step].said.notes:
                raise Conflict("someone else has just changed this note; look at it and try again")
            return NoteChanged(step, old, new)

        return self._annotate(id, at, new, version, key, event)

    def detached(self, id: str) -> list[Detached]:
        """The notes and statements that have lost their move, and that return with it."""
        return self._revision(id).detached.copy()

    def delete_detached(self, id: str, detached: Detached) -> Noted:
        def write(work: UnitOfWork) -> Noted:
            if detached in (line := names.standing(work, id)).latest.detached:
                Reviser(work).delete_detached(line.id, detached)
                work.commit()
            return Noted(id, detached.move, "", spoken(names.revision(work, id).seal.digest))

        return self._run(write)

    def _annotate(
        self,
        id: str,
        at: str | int | Point,
        note: str,
        version: int | None,
        key: str,
        event: Callable[[Game, int], NoteEvent],
    ) -> Noted:
        key = key or token()

        def write(work: UnitOfWork) -> Noted:
            nonlocal at, version
            line = names.standing(work, id)
            game, seal = work.current(line.id), line.latest.seal
            version = line.version if version is None else version
            if key not in line.keys and not line.revised <= version <= line.version:
                raise Conflict("someone else has just revised {}; look at it and try again", id)
            at = at if isinstance(at, Point) else game.point(at)
            if not 0 < at.steps <= len(game.steps):
                raise Unreadable("{} has no statement of its own there", id)
            move = game.steps[at.steps - 1].move
            if key not in line.keys:
                work.keys[line.id] = key
                seal = work.write(line.id, [alone(move, change := event(game, at.steps - 1))])
                if isinstance(change, NoteChanged):
                    Reviser(work).pass_on(game, change)
                within_limit(work.current(line.id))
                work.commit()
            return Noted(line.id, move, note, spoken(seal.digest))

        return self._run(write)
