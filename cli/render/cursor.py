"""A place in a game, drawn for the terminal."""

from __future__ import annotations

from collections.abc import Iterator

from ...replays.service.cursor import Cursor, Stop
from .board import board_lines
from .log import step_lines


def story_at(cursor: Cursor, since: Stop | None = None, *, every: bool = False) -> Iterator[str]:
    for step, told in cursor.story(since):
        yield from step_lines(step, told, cursor.viewer, cursor.narrator, every=every or len(told) <= len(step.entries))


def board_at(cursor: Cursor) -> Iterator[str]:
    return board_lines(cursor.history, cursor.point, cursor.position(), cursor.view)
