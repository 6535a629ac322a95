"""What the readers of several statements share."""

import re
from typing import Final

from ...domain.core.moves import Clause, Unreadable, facts_in
from ...domain.core.text import say
from .lexicon import Lexicon

SEAT: Final = {"A": "A", "B": "B", "a": "A", "b": "B", "A:": "A", "B:": "B", "a:": "A", "b:": "B"}
_SEAT_COLON: Final = re.compile(r"\s*([ABab])\s*:")


def split(text: str) -> list[str]:
    found = ":" in text and _SEAT_COLON.match(text)
    return [found[1], *text[found.end() :].split()] if found else text.split()


def usage(word: str, example: str) -> Unreadable:
    return Unreadable("this `{}` is not understood", word, hint=say("Write it like this: {}", example))


def read_facts(names: Lexicon, word: str, typed: list[str]) -> Clause:
    clause = Clause(word, names.arguments(typed))
    if not facts_in(clause) and word not in ("gap", "set"):
        raise usage(word, f"{word} turn=B")
    return clause
