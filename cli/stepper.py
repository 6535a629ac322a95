"""Stepping through a game in a terminal."""

from __future__ import annotations

import os
from collections.abc import Callable

import click
from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window

from .cursor import Cursor

# For each unit, the keys that go forwards and those that go back.
KEYS = {
    "move": (("right", "n", " ", "enter"), ("left", "p", "backspace")),
    "event": (("down", "e"), ("up", "E")),
    "turn": (("t",), ("T",)),
    "round": (("r", "pagedown"), ("R", "pageup")),
    "finding": (("f",), ("F",)),
}
HELP = "←→ move  ↑↓ event  t/T turn  r/R round  f/F finding  g/G start, end  q quit"


def _styled(lines: list[str]) -> ANSI:
    text = "\n".join(lines)
    return ANSI(click.unstyle(text) if os.environ.get("NO_COLOR") else text)


def run(cursor: Cursor) -> None:
    keys, status, by_event = KeyBindings(), "", False

    def bind(names: tuple[str, ...], action: Callable[[KeyPressEvent], None]) -> None:
        for name in names:
            keys.add(name)(action)

    def mover(unit: str, back: bool) -> Callable[[KeyPressEvent], None]:
        def move(press: KeyPressEvent) -> None:
            nonlocal status, by_event
            status = "" if cursor.go(unit, back=back) else f"No {'earlier' if back else 'later'} {unit}."
            by_event = unit == "event"

        return move

    def jumper(at: str) -> Callable[[KeyPressEvent], None]:
        def jump(press: KeyPressEvent) -> None:
            nonlocal status
            cursor.here, status = cursor.stop_at(cursor.history.point(at)), ""

        return jump

    for unit, (forwards, backwards) in KEYS.items():
        bind(forwards, mover(unit, back=False))
        bind(backwards, mover(unit, back=True))
    bind(("g", "home"), jumper("start"))
    bind(("G", "end"), jumper("end"))
    bind(("q", "c-c", "c-d"), lambda press: press.app.exit())

    def screen() -> ANSI:
        board, story = list(cursor.board()), list(cursor.story(every=by_event))
        room = app.output.get_size().rows - 1
        if len(board) + len(story) >= room:
            # In a short window the lines between a unit's rows go first, and then the start of the story.
            board = [line for line in board if "┼" not in line]
            story = story[-max(room - len(board), 3) :]
            return _styled([*story, *board])
        return _styled([*board, "", *story])

    footer = Window(FormattedTextControl(lambda: status or HELP), height=1, style="reverse")
    body = Window(FormattedTextControl(screen), always_hide_cursor=True)
    app: Application[None] = Application(Layout(HSplit([body, footer])), key_bindings=keys, full_screen=True)
    app.run()
    click.echo(f"Stopped at {cursor.at}.")
