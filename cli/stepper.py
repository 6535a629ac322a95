"""Stepping through a game in a terminal."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import click
from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window

from ..domain.core.moves import Unreadable
from ..domain.core.text import Text, say
from ..replays.auditing.reports import Refusal
from ..replays.notation.scanner import slug
from ..replays.service import playing
from ..replays.service.cursor import Cursor
from ..replays.store.errors import StoreError
from .prompt import Branch, Keyboard, Sitting
from .render.cursor import board_at, story_at
from .render.terminal import echo, safe

if TYPE_CHECKING:
    from ..replays.service.service import Service

# For each unit, the keys that go forwards and those that go back.
KEYS = {
    "move": (("right", "n", " ", "enter"), ("left", "p", "backspace")),
    "event": (("down", "e"), ("up", "E")),
    "turn": (("t",), ("T",)),
    "round": (("r", "pagedown"), ("R", "pageup")),
    "finding": (("f",), ("F",)),
}
HELP = say("←→ move ↑↓ event t turn r round f finding g/G ends a note v variation q quit")


def _styled(lines: list[str]) -> ANSI:
    text = "\n".join(lines)
    return ANSI(click.unstyle(text) if os.environ.get("NO_COLOR") else text)


class Stepper:
    """`name` is the game as the command line gave it. A file is imported when something is first written."""

    def __init__(self, service: Service, name: str, cursor: Cursor) -> None:
        self.service = service
        self.name = name
        self.cursor = cursor
        self.status: Text | None = None
        self.by_event = False

    def _go(self, unit: str, back: bool) -> None:
        stuck = say("No earlier {:word}.", unit) if back else say("No later {:word}.", unit)
        self.status, self.by_event = None if self.cursor.go(unit, back=back) else stuck, unit == "event"

    def _jump(self, at: str) -> None:
        self.cursor.here, self.status = self.cursor.stop_at(self.cursor.history.point(at)), None

    def _screen(self, rows: int) -> ANSI:
        board, story = list(board_at(self.cursor)), list(story_at(self.cursor, every=self.by_event))
        if len(board) + len(story) >= rows:
            # In a short window the lines between a unit's rows go first, and then the start of the story.
            board = [line for line in board if "┼" not in line]
            story = story[-max(rows - len(board), 3) :]
            return _styled([*story, *board])
        return _styled([*board, "", *story])

    def _browse(self) -> Callable[[], Text | None] | None:
        """Until a key asks for something that needs the whole terminal, or quits."""
        keys = KeyBindings()

        def bind(names: tuple[str, ...], action: Callable[[], object]) -> None:
            def pressed(press: KeyPressEvent) -> None:
                action()

            for name in names:
                keys.add(name)(pressed)

        for unit, (forwards, backwards) in KEYS.items():
            bind(forwards, partial(self._go, unit, back=False))
            bind(backwards, partial(self._go, unit, back=True))
        bind(("g", "home"), partial(self._jump, "start"))
        bind(("G", "end"), partial(self._jump, "end"))
        bind(("a",), lambda: app.exit(result=self._note))
        bind(("v",), lambda: app.exit(result=self._variation))
        bind(("q", "c-c", "c-d"), lambda: app.exit())
        footer = FormattedTextControl(lambda: self._said(self.status or HELP))
        body = FormattedTextControl(lambda: self._screen(app.output.get_size().rows - 1))
        layout = Layout(HSplit([Window(body, always_hide_cursor=True), Window(footer, height=1, style="reverse")]))
        app = Application[Callable[[], Text | None] | None](layout, key_bindings=keys, full_screen=True)
        return app.run()

    def _said(self, text: Text) -> str:
        return safe(self.cursor.narrator.say(text))

    def _typed(self, prompt: Text) -> str | None:
        if self.service.overrides:
            raise Unreadable("nothing is written to a game that is shown under other rules than its own")
        echo(story_at(self.cursor))
        return Keyboard().read(f"{self._said(prompt)}> ")

    def _stored(self) -> str:
        self.name = self.service.stored(self.name, self.cursor.at)
        return self.name

    def _note(self) -> Text | None:
        at = self.cursor.at
        if not (text := self._typed(say("Note at {}", at))):
            return None
        playing.note(self.service, self._stored(), at, text)
        self.cursor = Cursor(self.service.open(self.name), at)
        return say("The note is stored in {}.", self.name)

    def _variation(self) -> Text | None:
        at = self.cursor.at
        if self.cursor.point.events is not None:
            raise Unreadable("nothing can be played in the middle of a move")
        if not (name := self._typed(say("Name of the variation from {}", at))):
            return None
        if not slug(name):
            raise Unreadable("a fork's name needs a letter or a digit")
        if (id := f"{self._stored()}/{slug(name)}") in self.service.store:
            raise Unreadable("there is already a fork {}; give this one another name", id)
        sitting = Sitting(self.service, self.name, Branch(at, name))
        sitting.run()
        return None if sitting.branch else say("The variation is stored as {}.", sitting.id)

    def run(self) -> None:
        while job := self._browse():
            try:
                self.status = job()
            except KeyboardInterrupt:
                self.status = None
            except (Unreadable, Refusal, StoreError) as error:
                self.status = say("Error: {}", str(error))
            if self.status:
                click.echo(self._said(self.status))  # so that it is still there when the board is gone
        click.echo(self._said(say("Stopped at {}.", self.cursor.at)))
