"""A card's names and texts in each language. A text holds its numbers by their keys: `Draw {amount}.`"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Final, NamedTuple, TypeAlias

from .korean import PARTICLE, particle_after
from .vocabulary import Amount

Texts: TypeAlias = Mapping[str, str]  # by language
NO_TEXTS: Final[Texts] = {}

# `{amount}` is a number and `{amount:s}` the English plural after it. A Korean particle may follow.
FIELD: Final = r"\{([a-z_][a-z_\d.]*)(:s)?\}" + f"({PARTICLE})?"


class Name(NamedTuple):
    """What one side of a card is called."""

    en: str
    ko: str = ""
    ja: str = ""
    also: tuple[str, ...] = ()  # further names that it answers to
    translated: Texts = NO_TEXTS  # our own names, where no printed one was found

    def printed(self, language: str) -> str:
        return {"ko": self.ko, "ja": self.ja}.get(language, self.en)


def by_language(text: str | Texts) -> Texts:
    return {"en": text} if isinstance(text, str) else text


def in_language(texts: Texts, language: str) -> str:
    """The text in a language, or else in English, or else in any."""
    return texts.get(language) or texts.get("en") or next(filter(None, texts.values()), "")


def filled(template: str, number: Callable[[str], Amount]) -> str:
    """The text with its numbers. Braces around anything else are ordinary text."""

    def fill(field: re.Match[str]) -> str:
        value, particle = number(field[1]), field[3] or ""
        if value is None:
            return field[0]
        if field[2]:
            return "s" * (value != 1) + particle
        return f"{value}{particle_after(str(value), particle)}"

    return re.sub(FIELD, fill, template) if "{" in template else template


def keys_in(template: str) -> list[str]:
    return [field[1] for field in re.finditer(FIELD, template)]


def rekeyed(template: str, key: Callable[[str], str]) -> str:
    """The text with other keys for its numbers."""
    return re.sub(FIELD, lambda field: f"{{{key(field[1])}{field[2] or ''}}}{field[3] or ''}", template)
