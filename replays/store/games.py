"""`Store`: what changes stored games. Each change is a new event; nothing is ever updated or deleted."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...projections.history import Point
from ..notation.record import Record
from ..notation.scanner import slug
from ..playing.game import Game
from ..playing.scribe import OWNER, Scribe
from . import names, notes
from .alignment import statements
from .application import GameApplication
from .chain import spoken
from .errors import Conflict
from .events import Detached, NoteAdded, NoteChanged, Origin
from .identifying import file_stream, remember, remembered
from .ids import branched
from .importing import Added, Import
from .lines import NoteEvent, Revision
from .queries import Queries, T
from .revising import Reviser
from .unit_of_work import PreparedWrite, UnitOfWork, alone, token, within_limit


class Noted(NamedTuple):
    id: str
    move: int
    note: str  # empty if it was deleted
    digest: str


class Store(Queries):
    """A store of games in an SQLite file or on a PostgreSQL server. The first write creates it. Threads may share it.

    A write may name the `version` that it was made against, and is then a `Conflict` if the game's statements have
    changed since; for a note, only if the game was revised. A write with the `key` of an earlier one stores nothing.
    """

    def _write(self, job: Callable[[UnitOfWork], T]) -> T:
        def committed(work: UnitOfWork) -> T:
            done = job(work)
            work.commit()
            return done

        return self._run(committed)

    # Whole games

    def add(self, game: Game, *, revise: bool | None = None, apart: Collection[str] = ()) -> Added:
        """Store a game, whole or not at all. An edit of a stored game is its next revision.

        Another game under the same id is a `Conflict`. `revise` says which of the two it is, where that is known.
        `apart` are the ids of games that it is known not to be.
        """
        return self.add_record(game, revise=revise, apart=apart)[0]

    def add_record(
        self, record: Record | Game, *, revise: bool | None = None, apart: Collection[str] = ()
    ) -> tuple[Added, Game]:
        """As `add`. What was deleted from an export is deleted here, and its `#events` are restored as they were."""

        def write(app: GameApplication) -> tuple[Added, Game]:
            done = (job := Import(app, revise, apart)).of(record)
            job.work.commit()
            return done

        return self.database.run(write)

    def prepare(self, record: Record | Game) -> tuple[Added, Game, PreparedWrite]:
        """As `add_record`, but nothing is written until some process gives the last of the three to `commit`."""
        return self.database.run(lambda app: (*(job := Import(app)).of(record), job.work.prepared()))

    def commit(self, write: PreparedWrite) -> bool:
        """False, with nothing written, if the store has changed in a way that matters to it."""
        return self.database.run(write.commit)

    def add_rows_of(self, sheet: str, ids: Sequence[str]) -> None:
        """Remember that these games came from a sheet of results."""

        def write(work: UnitOfWork) -> None:
            known = set(remembered(work, stream := file_stream(sheet)))
            remember(work, stream, [id for id in ids if id not in known])

        self._write(write)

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
            return fork.id

        return self._write(write)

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

        self._write(write)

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

        self._write(write)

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
            return work.remember(line.id, within_limit(job(work, line.latest) or work.game(work.line(line.id).latest)))

        return self._write(write)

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

    def delete_detached(self, id: str, detached: Detached) -> Noted:
        def write(work: UnitOfWork) -> Noted:
            if detached in (line := names.standing(work, id)).latest.detached:
                Reviser(work).delete_detached(line.id, detached)
            return Noted(id, detached.move, "", spoken(names.revision(work, id).seal.digest))

        return self._write(write)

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
            return Noted(line.id, move, note, spoken(seal.digest))

        return self._write(write)
