"""The checks on a note that is entered in the store, and how a user names the one to change."""

from __future__ import annotations

from collections.abc import Sequence

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...projections import notes
from ...projections.history import History, Point
from ..notation.record import GAME_LINE
from .events import Detached

MAX_NOTE = 4000  # characters, so that a note always fits on a line of a record


def checked(text: str, author: str = "", time: int | None = None, *, hindsight: bool = False) -> str:
    note = notes.compose(text, author, time, hindsight=hindsight)
    note.encode()  # fails here, with a clear error, for what is not text
    if len(note) > MAX_NOTE:
        raise Unreadable("a note has at most {} characters, which is the limit", MAX_NOTE)
    if any(map(GAME_LINE.match, note.split("\n")[1:])):
        raise Unreadable("a line of a note cannot begin with `game:`, which would start a new record")
    return note


def pick(
    game: History, at: str | int, number: int | None, detached: Sequence[Detached] = ()
) -> tuple[Point | Detached, str]:
    """One of the notes between a move and the next, counted from 1, and its place. Those that lost it come last."""
    lost = [each for each in detached if each.kind == "note" and str(each.move) == str(at)]
    move = lost[0].move if lost else game.steps[game.point(at).steps - 1].move
    steps = ((Point(count), step) for count, step in enumerate(game.steps, 1) if step.move == move)
    found: list[tuple[Point | Detached, str]] = [(place, note) for place, step in steps for note in step.said.notes]
    found += [(each, each.text) for each in lost]
    if not found:
        raise Unreadable("there is no note at move {}", move)
    if (number or 0) > len(found) or (not number and len(found) > 1):
        hint = say("Name one with --number, from 1 to {}, in the order in which `gibo export` shows them", len(found))
        raise Unreadable("it is not clear which note at move {} is meant", move, hint=hint)
    return found[(number or 1) - 1]


def reworded(old: str, text: str, author: str = "", time: int | None = None, *, hindsight: bool = False) -> str:
    """A note with new words. What is not given stays, above all what keeps it or its line from a view."""
    was, new = notes.read(old), notes.read(notes.compose(text, author, time, hindsight=hindsight))
    time = was.time if new.time is None else new.time
    new = new._replace(author=new.author or was.author, time=time, hindsight=new.hindsight or was.hindsight)
    if (view := notes.kept_for(old)) and not notes.kept_for(notes.write(new)):
        new = new._replace(text=f"[{notes.ONLY}{view}] {new.text}")
    return notes.write(new)
