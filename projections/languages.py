"""Wording messages in English, Korean or Japanese. The translations in `locale/` are model-translated."""

from __future__ import annotations

import gettext
import re
from collections.abc import Generator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from ..domain.core.korean import PARTICLE, particle_after
from ..domain.core.moves import Unreadable, one_of
from ..domain.core.powers import Card
from ..domain.core.text import Text, TextFormatter, say
from ..domain.core.words import LANGUAGES

LOCALE = Path(__file__).parent / "locale"
_PARTICLE = re.compile(f"[`'”]?({PARTICLE})")
_language = ContextVar("language", default="en")
_in_browser = ContextVar("in_browser", default=False)
ALL_CARDS = say("`--view all`")  # how a message names the view that shows hidden cards
_ALL_CARDS_IN_BROWSER = say("the view of all cards")


def language() -> str:
    return _language.get()


@contextmanager
def speaking(name: str, *, in_browser: bool = False) -> Generator[None]:
    """Inside the block, boards, commentary and findings are worded in this language. JSON and records never are."""
    if name not in LANGUAGES:
        raise Unreadable("there is no language `{}`", name, hint=one_of(name, LANGUAGES))
    token, browser_token = _language.set(name), _in_browser.set(in_browser)
    try:
        yield
    finally:
        _language.reset(token)
        _in_browser.reset(browser_token)


@cache
def catalogue(name: str) -> gettext.NullTranslations:
    return gettext.translation("gibo", LOCALE, [name])


def translate(message: str) -> str:
    """A template, a word of a game or a rule's statement."""
    name = _language.get()
    return catalogue(name).gettext(message) if name != "en" and message else message


@lru_cache(maxsize=4096)
def _pieces(template: str, translated: bool) -> list[tuple[str, str, int | None, str]]:
    """Each run of words in a template, the particle that opens it, and the number and format of the field after it."""
    pieces: list[tuple[str, str, int | None, str]] = []
    numbers = count()
    for literal, field, spec, _ in TextFormatter().parse(template):
        index = None if field is None else int(field) if field else next(numbers)
        particle, quoted = _PARTICLE.match(literal), translated and literal.endswith("`")
        pieces.append((literal, particle[1] if particle else "", index, spec or "term" * quoted))
    return pieces


class LocalFormatter(TextFormatter):
    """Words texts in the current language."""

    def say(self, text: Text) -> str:
        if text.template == ALL_CARDS.template and _in_browser.get():
            text = _ALL_CARDS_IN_BROWSER
        said = ""
        for literal, particle, index, spec in _pieces(translate(text.template), _language.get() != "en"):
            # A Korean particle agrees with the word that the field before it has become.
            said += literal.replace(particle, particle_after(said, particle), 1) if particle and said else literal
            if index is not None:
                said += self.format_field(text.values[index], spec)
        return said

    def format_field(self, value: Any, format_spec: str) -> str:
        return translate(value) if format_spec == "word" else super().format_field(value, format_spec)


_FORMATTER = LocalFormatter()
localise = _FORMATTER.say


def localised(template: str, *values: object) -> str:
    """`say`, worded at once, for a message that names no card."""
    return localise(say(template, *values))


def worded(error: Unreadable) -> str:
    """What could not be read, and the hint."""
    return ". ".join(map(localise, filter(None, (error.text, error.hint))))


def name_in(name: str, card: Card, place: str = "") -> str:
    """A card's Korean or Japanese name, if it has one. With a `place`, that of the side with that power."""
    return "" if name == "en" else card.name_in(name, place)
