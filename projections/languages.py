"""Wording messages in English, Korean or Japanese. The translations in `locale/` are model-translated."""

from __future__ import annotations

import gettext
from collections.abc import Generator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from ..domain.core.moves import Unreadable, one_of
from ..domain.core.powers import Card
from ..domain.core.text import Text, TextFormatter, say
from ..domain.core.words import LANGUAGES

LOCALE = Path(__file__).parent / "locale"
_language = ContextVar("language", default="en")


def language() -> str:
    return _language.get()


def of_locale() -> str:
    found = gettext.find("gibo", LOCALE)
    return Path(found).parts[-3] if found else "en"


@contextmanager
def speaking(name: str) -> Generator[None]:
    """Inside the block, boards, commentary and findings are worded in this language. JSON and records never are."""
    if name not in LANGUAGES:
        raise Unreadable("there is no language `{}`", name, hint=one_of(name, LANGUAGES))
    token = _language.set(name)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def catalogue(name: str) -> gettext.NullTranslations:
    return gettext.translation("gibo", LOCALE, [name])


def translate(message: str) -> str:
    """A template, a word of a game or a rule's statement."""
    name = _language.get()
    return catalogue(name).gettext(message) if name != "en" and message else message


class LocalFormatter(TextFormatter):
    """Words texts in the current language."""

    def say(self, text: Text) -> str:
        return self.vformat(translate(text.template), text.values, {})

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
