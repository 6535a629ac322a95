"""Which stored game a record is, if it has no id."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import chain, filterfalse, takewhile
from pathlib import Path

from ...domain.core.events import LoggedEvent
from ..notation.record import Record
from ..playing.files import default_ids
from ..playing.game import Game
from .alignment import contradictions, lost_moves, spelt, statements
from .events import FileImported
from .ids import numbered, with_headers
from .listing import GameList
from .mapper import encode, read_as
from .reading import Reader
from .unit_of_work import UnitOfWork


def fingerprint(game: Game) -> str:
    """To know an imported record again, whatever has been done to its game since."""
    return sha256(repr((game.title.name, game.headers, spelt(game.steps))).encode()).hexdigest()


def file_stream(source: str, number: int | None = None) -> str:
    """The stream that remembers the id of the game at one place of a file, or those of all the rows of a sheet.

    It does not give the path away. An uploaded sheet is known by its name, and a game that is in no file has no stream.
    """
    if (path := Path(source)).is_file():
        source = str(path.resolve())
    elif number is not None:
        return ""
    return "file:" + sha256(repr((source, number)).encode()).hexdigest()


def remembered(reader: Reader, stream: str) -> list[str]:
    """The ids in a file's stream, oldest first."""
    return [read_as(FileImported, row).id for row in reader.app.rows(stream)]


def remember(work: UnitOfWork, stream: str, ids: Sequence[str]) -> None:
    version = len(remembered(work, stream))
    work.pending += [encode(stream, at, LoggedEvent(FileImported(id))) for at, id in enumerate(ids, version + 1)]


def identify(reader: Reader, game: Game, record: Record | None = None, apart: Collection[str] = ()) -> str:
    """The id of the stored game that this one is, or has grown from; else a new id. It is none of those `apart`."""
    if game.id:
        return game.id

    def edited(id: str, *, only_grown: bool) -> bool:
        """Whether the game is an edit of the record that a stored game was imported from."""
        if id in apart or not (line := reader.find(id)):
            return False
        whole, entered = reader.game(line.latest), set(line.latest.entered)
        old = replace(whole, steps=tuple(step for at, step in enumerate(whole.steps) if at not in entered))
        if only_grown and statements(old.steps[: len(game.steps)]) != statements(game.steps[: len(old.steps)]):
            return False
        return not (any(contradictions(old, game)) or lost_moves(old, game))

    # A game's id was made from it as it stood when it was first imported, which is some beginning of this one.
    listings = GameList(reader.app).entries("id", ids := list(default_ids(game)))
    candidates = [id for each in reversed(listings) for id in takewhile(reader.find, numbered(each.id))]
    for id in candidates:
        if fingerprint(with_headers(game, id=id)) in (each.opened.source for each in reader.line(id).revisions):
            return id
    for id in remembered(reader, file_stream(record.source, record.number))[-1:] if record else ():
        if edited(id, only_grown=False):
            return id
    grown = (id for id in candidates if edited(id, only_grown=True))
    return next(chain(grown, filterfalse(reader.find, numbered(ids[-1]))))
