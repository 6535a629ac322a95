"""Text for a terminal: safe to print, measured by display width, and coloured where that is wanted."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import methodcaller

import click

from ...domain.core.text import Text
from ...projections.languages import localise
from ...projections.printable import UNSAFE, escaped
from ...projections.printable import safe as safe

WIDTH = 80
_UNSAFE_IN_RECORD = re.compile(f"(?![\n\t]){UNSAFE.pattern}")


def width(text: str) -> int:
    text = click.unstyle(text) if "\x1b" in text else text
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def cut(text: str, room: int) -> str:
    if width(text) <= room:
        return text
    text = text[:room]
    while width(text) >= room > 0:
        text = text[:-1]
    return f"{text}…"


def pad(text: str, room: int) -> str:
    return text + " " * (room - width(text))


def spread(left: str, right: str, room: int = WIDTH) -> str:
    return pad(left, room - width(right)) + right if right else left


def wrap(text: str, first: str = "", rest: str | None = None, room: int = WIDTH) -> Iterator[str]:
    """Lines of at most `room` columns, the first after `first` and the others after `rest`."""
    rest = " " * width(first) if rest is None else rest
    line, empty = first, True
    for word in text.split(" "):
        if not empty and width(line) + 1 + width(word) > room:
            yield line
            line, empty = rest, True
        # Japanese has no spaces to break at.
        while width(word) > (free := max(room - width(line) - (not empty), 20)):
            head = cut(word, free + 1)[:-1]
            yield line + " " * (not empty) + head
            line, empty, word = rest, True, word[len(head) :]
        line, empty = line + " " * (not empty) + word, False
    yield line


def dim(text: str) -> str:
    return click.style(text, dim=True)


def bold(text: str) -> str:
    return click.style(text, bold=True)


def seat_colour(seat: str, text: str) -> str:
    return click.style(text, fg={"A": "red", "B": "blue"}.get(seat), bold=True)


def columns(head: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(width, column)) for column in zip(head, *rows, strict=True)]
    yield dim("  ".join(map(pad, head, widths)).rstrip())
    for row in rows:
        yield "  ".join(map(pad, row, widths)).rstrip()


def count(number: int, noun: str) -> str:
    return localise(Text(counted(noun), (number,)))


def counted(noun: str) -> str:
    """The template for a number of things."""
    return f"{{0:,}} {noun}{{0:s}}"


def echo(lines: Iterable[str], *, err: bool = False) -> None:
    if text := "\n".join(lines):
        click.echo(text, err=err)


def at_a_terminal() -> bool:
    """Whether somebody is there to be asked."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def notice(message: str) -> None:
    click.echo(safe(message), err=True)


@contextmanager
def progress() -> Generator[Callable[[int, int], None]]:
    """A bar, in a terminal. Tell it how much is done, and of how much."""
    with click.progressbar(length=1, file=sys.stderr, hidden=not sys.stderr.isatty(), show_eta=False) as bar:

        def advance(done: int, total: int) -> None:
            bar.length = total
            bar.update(done - bar.pos)

        yield advance


def echo_record(text: str) -> None:
    """A record goes to a file or a pipe exactly as it is, and to a terminal safely."""
    sys.stdout.write(_UNSAFE_IN_RECORD.sub(escaped, text) if sys.stdout.isatty() else text)


def echo_json(value: object) -> None:
    """A result of the service, or plain data with results in it."""
    click.echo(UNSAFE.sub(escaped, json.dumps(value, ensure_ascii=False, default=methodcaller("dumped"))))
