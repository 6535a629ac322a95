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


@event("variation-linked")
class VariationLinked(Event):
    """The steps of the variation that the last statement opened are in another stream."""

    id: str
    revision: int


@event("note-added")
class NoteAdded(Event):
    step: int
    note: str
    key: str  # so that a write that is tried again adds it once
    written: bool = False  # the imported record has it too, so it is not shown twice


@event("detached")
class Detached(Event):
    """A note or a statement that was entered in the store, and whose place a later revision does not have."""

    kind: str
    text: str
    revision: int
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
