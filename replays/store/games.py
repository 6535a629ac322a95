"""Games in a store. Each line of play is one stream of events; nothing is ever updated or deleted.

Showing a game needs little of the store, so the other jobs load when they are first used.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from os import PathLike, fspath
from typing import TYPE_CHECKING, NamedTuple, Self, TypeVar

from ...domain.core.events import LoggedEvent
from ...domain.core.moves import Unreadable, nearest
from ...domain.core.text import Text, say
from ...projections import notes
from ...projections.history import Point
from ..notation.headers import GAME_LINE
from ..notation.record import Record
from ..notation.scanner import slug
from ..playing.game import Game
from .chain import heard, spoken
from .database import Database
from .draft import Draft, branched, token
from .errors import Conflict, Overtaken
from .events import Detached, NoteAdded, Origin
from .lines import Line, Reader
from .listing import GameList, Listing

if TYPE_CHECKING:
    from .importing import Added
    from .verifying import Verdict

T = TypeVar("T")
MAX_NOTE = 4000  # characters, so that a note always fits on a line of a record
MAX_TRIES = 10_000  # each lost race is another writer's success, so only a damaged stream gets this far
_REVISION = re.compile(r"(.+)~([1-9][0-9]{0,8})", re.DOTALL)


class Revision(NamedTuple):
    id: str  # as `load` takes it: `final~2`
    number: int
    moves: int
    digest: str
    changes: tuple[Text, ...]
    detached: tuple[Detached, ...]


class Noted(NamedTuple):
    id: str
    move: int
    note: str
    digest: str


def _again(write: Callable[[], T]) -> T:
    """Read and write afresh for as long as another writer gets in between."""
    for _ in range(MAX_TRIES):
        try:
            return write()
        except Overtaken:
            continue
    return write()


def _unchanged(now: Game, then: Game | None) -> Game:
    from .revising import statements

    if then and statements(then.steps) != statements(now.steps):
        raise Conflict(
            "someone else has just written to {}, which now has {} moves; look at it and try again", now.id, now.moves
        )
    return then or now


class Store:
    """A store of games in an SQLite file or at a `postgresql://` address. The first write creates it.

    Wherever a game is read, `ID~2` names its second revision. `timeout` is the seconds to wait for a lock.
    """

    def __init__(self, path: str | PathLike[str] = "gibo.db", *, timeout: int = 10) -> None:
        self.database = Database(fspath(path), timeout)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def __contains__(self, id: str) -> bool:
        return self._find(Reader(self.database), id) is not None

    @staticmethod
    def _find(reader: Reader, name: str) -> tuple[str, int] | None:
        if reader.rows(name):
            return name, 0
        found = _REVISION.fullmatch(name)
        return (found[1], int(found[2])) if found and int(found[2]) <= len(reader.openings(found[1])) else None

    def _missing(self, name: str) -> Unreadable:
        ids = [listing.id for listing in self.games()]
        hint = say("It is listed, but its events are gone; run `gibo verify`") if name in ids else nearest(name, ids)
        return Unreadable("there is no file or stored game `{}`", name, hint=hint)

    def _line(self, reader: Reader, name: str) -> Line:
        if not (found := self._find(reader, name)):
            raise self._missing(name)
        return reader.line(*found)

    def _latest(self, reader: Reader, name: str) -> Line:
        line = self._line(reader, name)
        if line.seal != reader.seals(line.id)[-1]:
            raise Unreadable("{} is an older revision, which stays as it is", name, hint=say("Name {}", line.id))
        return line

    # Reading

    def load(self, id: str) -> Game:
        """A game from its events alone."""
        reader = Reader(self.database)
        return reader.game(self._line(reader, id))

    def digest(self, id: str) -> str:
        """What to write down, to show later that the game's history up to now is unchanged."""
        return spoken(self._line(Reader(self.database), id).seal.digest)

    def games(
        self, *, game: str = "", event: str = "", player: str = "", card: str = "", hidden: bool = False
    ) -> list[Listing]:
        """Games, forks and variations, in the order in which they were stored. Nothing is replayed.

        `card` finds those in which everyone saw that card; with `hidden`, all whose record names it.
        """
        listings = GameList(self.database).entries()
        if not (game or event or player or card):
            return listings
        from .filters import matching

        return matching(listings, game, event, player, card, hidden=hidden)

    def revisions(self, id: str) -> list[Revision]:
        from .alignment import changes

        reader = Reader(self.database)
        id = self._line(reader, id).id
        found, old = list[Revision](), None
        for number in range(1, len(reader.openings(id)) + 1):
            line = reader.line(id, number)
            new = reader.game(line)
            detached = tuple(each for each in line.detached if each.revision == number - 1)
            changed = tuple(changes(old, new)) if old else ()
            found.append(Revision(f"{id}~{number}", number, new.moves, spoken(line.seal.digest), changed, detached))
            old = new
        return found

    def export(self, id: str, *, forks: bool = False, events: bool = False) -> str:
        """The record. With `forks` they are variations in it; with `events` it carries its whole stored history."""
        from . import exporting

        reader = Reader(self.database)
        if events:
            return exporting.with_events(reader, self._latest(reader, id))
        line = self._line(reader, id)
        return "\n".join(exporting.with_forks(reader, line)) if forks else exporting.written(reader, line)

    def verify(self, *ids: str, digest: str | None = None) -> Iterator[Verdict]:
        """Check the chains of these games; with none, of all. A `digest` is looked for in each."""
        from .verifying import every_id, verify

        digest = None if digest is None else heard(digest)
        for name in ids or every_id(self.database):
            found = self._find(Reader(self.database), name) if ids else None
            known = found or not ids or (self.database.exists() and (digest or GameList(self.database).saved_one(name)))
            if not known:
                raise self._missing(name)
            yield verify(self.database, found[0] if found else name, digest)

    # Writing

    def rebuild(self) -> int:
        """Make the read models again from the events. Returns how many lines of play there are."""
        return GameList(self.database).rebuild()

    def add(self, game: Game, *, revise: bool | None = None) -> Added:
        """Store a game, whole or not at all. An edit of a stored game is its next revision.

        Another game under the same id is a `Conflict`. `revise` says which of the two it is, where that is known.
        """
        from .importing import add

        return _again(lambda: add(Draft(self.database), game, revise))

    def add_record(self, record: Record, *, revise: bool | None = None) -> tuple[Added, Game]:
        """As `add`, and a record that was exported with its events gets them back as they were."""
        from .importing import add_record

        return _again(lambda: add_record(self.database, record, revise))

    def fork(self, id: str, at: str | int | Point, name: str, moves: Sequence[str] = ()) -> str:
        """A new line of play, which copies nothing and leaves its parent alone. Returns its id."""
        from .revising import Reviser

        if not slug(name):
            raise Unreadable("a fork's name needs a letter or a digit")

        def write() -> str:
            draft = Draft(self.database)
            line = self._line(draft, id)
            start = draft.game(line).until(at)
            fork = branched(start, f"{line.id}/{slug(name)}", len(start.steps))
            if draft.rows(fork.id):
                raise Conflict("there is already a fork {}; give this one another name", fork.id)
            origin = Origin(line.id, line.seal.digest, len(start.steps), start.moves)
            Reviser(draft).put(fork.play(*moves) if moves else fork, origin)
            draft.commit()
            return fork.id

        return _again(write)

    def play(self, id: str, moves: Sequence[str], *, after: Game | None = None) -> Game:
        """Append lines of notation, all or none.

        It is a `Conflict` if someone else extends the game meanwhile, or has done so since `after` was loaded.
        """
        from .revising import Reviser

        def write() -> Game:
            nonlocal after
            draft = Draft(self.database)
            before = draft.game(self._latest(draft, id))
            after = _unchanged(before, after)
            game = before.play(*moves)
            if len(game.steps) > len(before.steps):
                Reviser(draft).append(game, len(before.steps))
                draft.commit()
            return game

        return _again(write)

    def undo(self, id: str, *, after: Game | None = None) -> Game:
        """Take the last statement back. That is a new revision, and the one before it keeps the statement."""
        from .revising import Reviser

        def write() -> Game:
            nonlocal after
            draft = Draft(self.database)
            line = self._latest(draft, id)
            after = _unchanged(draft.game(line), after)
            kind = line.steps[-1].said.kind if line.steps else "game"
            if kind in ("game", "set"):
                raise Unreadable("there is nothing to undo")
            if kind in ("ruling", "variation"):
                hint = say("Correct the record, and import it again")
                raise Unreadable("a {:word} cannot be undone", kind, hint=hint)
            Reviser(draft).undo(line)
            draft.commit()
            return draft.game(draft.line(line.id))

        return _again(write)

    def note(
        self, id: str, at: str | int, text: str, *, author: str = "", time: int | None = None, hindsight: bool = False
    ) -> Noted:
        """Add a note at a place. `text` may open with a mark, and `time` is seconds into the video."""
        note, key = notes.compose(text, author, time, hindsight=hindsight), token()
        note.encode()  # fails here, with a clear error, for what is not text
        if len(note) > MAX_NOTE:
            raise Unreadable("a note has at most {} characters, which is the limit", MAX_NOTE)
        if any(map(GAME_LINE.match, note.split("\n")[1:])):
            raise Unreadable("a line of a note cannot begin with `game:`, which would start a new record")
        place: tuple[int, int, int] | None = None  # a revision, a step in it, and its move

        def write() -> Noted:
            nonlocal place
            draft = Draft(self.database)
            line = self._latest(draft, id)
            if not place:
                game = draft.game(line)
                step = game.point(at).steps - 1
                place = line.opened.number, step, game.steps[step].move
            revision, step, move = place
            if all(each.key != key for each in line.notes):
                if revision != line.opened.number:
                    raise Conflict("someone else has just revised {}; look at it and try again", id)
                draft.write(line.id, [(move, [LoggedEvent(NoteAdded(step, note, key))])])
                draft.commit()
            return Noted(line.id, move, note, spoken(draft.seals(line.id)[-1].digest))

        return _again(write)
