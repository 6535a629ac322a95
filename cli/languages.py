"""The language of a run, also for help and for click's own messages. It loads nothing else, so help stays instant."""

from __future__ import annotations

import gettext
import inspect
import os
from collections.abc import Generator, Iterable, Sequence
from contextlib import contextmanager
from copy import copy
from itertools import pairwise, takewhile
from pathlib import Path

import click

CHOICES = ("en", "ko", "ja")
_LOCALE = Path(__file__).parents[1] / "projections" / "locale"


def chosen(args: Sequence[str]) -> str:
    """The last `--lang`, or else the locale's. Help is printed before click has read the other options."""
    words = [part for arg in takewhile("--".__ne__, args) for part in arg.split("=", 1)]
    given = [value for option, value in pairwise(words) if option == "--lang" and value in CHOICES]
    found = gettext.find("gibo", _LOCALE)
    return given[-1] if given else Path(found).parts[-3] if found else "en"


@contextmanager
def for_click(language: str) -> Generator[None]:
    """Click words its messages with the default domain of gettext, which takes its language from the environment."""
    before, domain = os.environ.get("LANGUAGE"), gettext.textdomain()
    gettext.bindtextdomain(gettext.textdomain("gibo"), _LOCALE)
    os.environ["LANGUAGE"] = language
    try:
        yield
    finally:
        gettext.textdomain(domain)
        os.environ.pop("LANGUAGE")
        os.environ.update({} if before is None else {"LANGUAGE": before})


def paragraphs(help: str) -> list[str]:
    """Each is a message of its own."""
    return [each if each[0] == "\b" else " ".join(each.split()) for each in inspect.cleandoc(help).split("\n\n")]


def _translated(paragraph: str) -> str:
    if paragraph[0] != "\b":
        return gettext.gettext(paragraph)
    mark, heading, *examples = paragraph.split("\n")
    return "\n".join([mark, *map(gettext.gettext, (heading, *examples))])


class WideFormatter(click.HelpFormatter):
    """Click counts characters, and Korean and Japanese ones take two columns."""

    def __init__(self, width: int | None = None, max_width: int | None = None) -> None:
        super().__init__(width=width, max_width=max_width)
        self.wide = os.environ.get("LANGUAGE") in CHOICES[1:]

    def write_text(self, text: str) -> None:
        if not self.wide or text.startswith("\b"):
            return super().write_text(text)
        first, _, rest = text.partition("\n\n")
        self._wrapped(first, " " * self.current_indent)
        if rest:
            self.write_paragraph()
            self.write_text(rest)
        return None

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        if not self.wide:
            return super().write_dl(rows, col_max, col_spacing)
        rows, margin = list(rows), " " * self.current_indent
        room = min(max(len(term) for term, _ in rows), col_max) + col_spacing
        for term, text in rows:
            alone = len(term) > room - col_spacing
            self.write(f"{margin}{term}\n" * alone)
            self._wrapped(text, margin + ("" if alone else term).ljust(room))
        return None

    def _wrapped(self, text: str, first: str) -> None:
        from .render.terminal import wrap

        self.write("".join(f"{line.rstrip()}\n" for line in wrap(text, first, room=self.width)))


class Context(click.Context):
    formatter_class = WideFormatter


def translated(command: click.Command) -> click.Command:
    """A copy with its help in the current language."""
    params = [copy(param) for param in command.params]
    for param in params:
        if isinstance(param, click.Option) and param.help:
            param.help = gettext.gettext(param.help)
    help = "\n\n".join(map(_translated, paragraphs(command.help))) if command.help else None
    twin = copy(command)
    twin.params, twin.help, twin.context_class = params, help, Context
    return twin
