"""A line that was not played may show what a player really held, which the game itself never did."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..domain.core.position import Position
from ..domain.core.seats import OMNISCIENT, Viewer
from ..domain.core.zones import named
from . import notes
from .board import VIEWS, fold
from .history import History, Step
from .narration import Narrator

Seen = set[tuple[str, str]]  # cards, each with its seat
ONLY = "only "  # a note by `[only A]` keeps the rest of its line from the other views
_READERS = {ONLY + view: viewer for view, viewer in VIEWS.items()}


def outside_decks(*positions: Position) -> Seen:
    facts = (fact for position in positions for fact in position.facts().items())
    values = ((path[0], value) for path, value in facts if not path.endswith(".deck"))
    cards = ((seat, value if isinstance(value, tuple) else (str(value),)) for seat, value in values)
    return {(seat, card.rpartition(":")[2].lstrip("+")) for seat, own in cards for card in named(own)}


def secrets_after(history: History, past: Sequence[Step], known: Seen, narrator: Narrator) -> Seen:
    """The cards that the players have after these steps, without those that a viewer has `known`."""
    held = outside_decks(fold(history.title, past)) - known
    return {(seat, id) for seat, id in held if id in narrator.declared or history.title.card(id)}


def open_to(steps: Iterable[Step], viewer: Viewer) -> tuple[Step, ...]:
    """A line up to the note that keeps the rest of it for another view."""
    kept: list[Step] = []
    for step in steps:
        kept.append(step)
        readers = (_READERS.get(notes.read(note).author, viewer) for note in step.said.notes)
        if viewer != OMNISCIENT and any(reader != viewer for reader in readers):
            break
    return tuple(kept)
