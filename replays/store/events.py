"""The store's own events, which stand around those of a game in its stream."""

from __future__ import annotations

from typing import NamedTuple

from ...domain.core.events import Event, event


class Origin(NamedTuple):
    """Where a fork leaves its parent, as the parent stood at one seal."""

    parent: str
    digest: str  # of that seal, in full
    shares: int  # how many of the parent's steps
    move: int
    variation: bool = False  # it stands inside its parent's record


@event("revision-opened")
class RevisionOpened(Event):
    """The first row of each revision of a game."""

    number: int
    game: str
    headers: tuple[tuple[str, str], ...]
    salt: str  # so that a digest cannot be used to guess a hidden card
    origin: Origin | None = None
    source: str = ""  # a hash of the imported record, to know it again
    entered: tuple[int, ...] = ()  # the steps that were entered in the store, and not imported
    written: tuple[int, ...] = ()  # those of them that the imported record has too
    keeps: int = 0  # how many of its own steps are those of the revision before, and are not stored again
    kept_moves: int = 0  # the last move among them


@event("variation-linked")
class VariationLinked(Event):
    """The steps of a variation are in another stream."""

    id: str
    revision: int
    step: int | None = None  # the one that opens it; by default the last so far


@event("note-added")
class NoteAdded(Event):
    step: int
    note: str
    written: bool = False  # the imported record has it too, so it is not shown twice


@event("note-changed")
class NoteChanged(Event):
    step: int
    old: str
    new: str  # empty if it was deleted


@event("withdrawn")
class Withdrawn(Event):
    """The line is no longer listed or shown. Its events stay."""

    by: str  # its own id, or that of the line above it with which it went


@event("restored")
class Restored(Event):
    """It is no longer withdrawn."""


@event("write-keyed")
class WriteKeyed(Event):
    """Names a write, so that it is stored once however often it is tried."""

    key: str


@event("file-imported")
class FileImported(Event):
    """In the stream of a file whose game has no id, or of a sheet of results: an id that it was given."""

    id: str


@event("detached")
class Detached(Event):
    """A note or a statement whose move is gone. It is still in the `revision` that last had that move."""

    kind: str
    text: str
    revision: int
    move: int


@event("detached-deleted")
class DetachedDeleted(Event):
    """It no longer waits for its move."""

    index: int  # among those that still wait
    move: int


@event("line-summed")
class LineSummed(Event):
    """What the game list needs, so that it replays nothing."""

    moves: int
    winner: str
    cards: tuple[str, ...]  # those that everyone saw
    hidden: tuple[str, ...]


@event("sealed")
class Sealed(Event):
    """The last row of each write. Each link is a move's number, how many rows it has here, and the chain so far."""

    links: tuple[tuple[int, int, str], ...]
    digest: str
