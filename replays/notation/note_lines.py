"""The later lines of a note. One that reads as a statement shows that the note was left open, unless `\\` begins it."""

from __future__ import annotations

import re
from functools import cache

from ...domain import titles
from .lexicon import Phrases
from .openings import opened
from .record import GAME_LINE
from .scanner import BLANK, plain

OPENS_A_NOTE = re.compile("[{｛]")
_CLOSED = re.compile(r"(?<!\\)}")
_SEATED = re.compile(r"(?:[ABab][\s:]|[^:]+:)\s*(\S.*)")  # a seat, or what may be a player's name


@cache
def _verbs() -> Phrases:
    words = [titles.title(name).words for name in titles.NAMES]
    others = [dict.fromkeys((*each.homonyms, *each.phrases), ()) for each in words]
    return Phrases(*(each.verbs for each in words), *others)


def _ends_in_a_verb(line: str) -> bool:
    """In a sentence, any name may stand for the seat, so only the verb tells."""
    from .vocabulary import closing_verb

    return bool(closing_verb().search("".join(plain(line).split())))


def may_be_misread(line: str) -> bool:
    """Whether a line could be taken for more of the record, in any game: a move, a new note or a new game."""
    line, *after_the_note = _CLOSED.split(line.lstrip("\\"), 1)
    if OPENS_A_NOTE.search(line) or GAME_LINE.match(line):
        return True
    if not line.isascii() and not after_the_note and _ends_in_a_verb(line):
        return True
    found = _SEATED.match(plain(opened(line.lstrip(BLANK)).rest))
    return bool(found and not after_the_note and _verbs().match(found[1].replace(";", " ").split() or [""]))


def escaped(line: str) -> str:
    return f"\\{line}" if may_be_misread(line) else line


def unescaped(line: str) -> str:
    return line[1:] if line[:1] == "\\" and may_be_misread(line) else line
