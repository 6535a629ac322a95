"""The form of a note: `! [Author] [@41:37] [hindsight] text`. The mark comes first, and every part is optional."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..domain.core.moves import Unreadable
from .times import clock, is_clock, seconds

_MARK = re.compile(r"\s*(?:([!?]{1,2})(?![!?]))?")
_BRACKET = re.compile(r"\s*[\[［]([^\[\]［］\n]+)[\]］]")
HINDSIGHT = "hindsight"
ONLY = "only "  # a note that opens with `[only A]` keeps the rest of its line from the other views


class Note(NamedTuple):
    text: str
    mark: str = ""
    author: str = ""
    time: int | None = None  # seconds into the video
    hindsight: bool = False  # written with what was revealed later, so only the hindsight view shows it


def _marked(note: str) -> tuple[str, str]:
    found = _MARK.match(note)
    assert found
    return found[1] or "", note[found.end() :]


def read(note: str) -> Note:
    """The brackets may stand in any order. One that is neither a time, `hindsight` nor the first name is text."""
    mark, rest = _marked(note)
    author, time, hindsight, text = "", None, False, ""
    while found := _BRACKET.match(rest):
        word, rest = found[1].strip(), rest[found.end() :]
        if word.casefold() == HINDSIGHT:
            hindsight = True
        elif time is None and word[:1] == "@" and is_clock(word[1:]):
            time = seconds(word[1:])
        elif word and not author:
            author = word
        else:
            text += found[0]
    return Note((text + rest).strip(), mark, author, time, hindsight)


def write(note: Note) -> str:
    time = "" if note.time is None else f"@{clock(note.time)}"
    brackets = (f"[{part}]" for part in (note.author, time, HINDSIGHT * note.hindsight) if part)
    return " ".join(part for part in (note.mark, *brackets, note.text) if part)


def compose(text: str, author: str = "", time: int | None = None, *, hindsight: bool = False) -> str:
    """A note from what someone typed, which may open with a mark."""
    if not text.strip():
        raise Unreadable("the note is empty")
    if (author := author.strip()) and read(f"[{author}]") != Note("", author=author):
        raise Unreadable("`{}` cannot be an author: it would be read as another part of the note", author)
    text = re.sub("\r\n?", "\n", text)
    if author or time is not None or hindsight:
        mark, rest = _marked(text)
        text = write(Note(rest.strip(), mark, author, time, hindsight))
    return text + " " * text.endswith("\\")  # as a record spells it


def kept_for(note: str) -> str:
    """The view that an `[only VIEW]` among its opening brackets names."""
    rest = _marked(note)[1]
    while found := _BRACKET.match(rest):
        if only := re.fullmatch(rf"{ONLY}\s*(a|b|all|hindsight)", found[1].strip().casefold()):
            return only[1].upper() if len(only[1]) == 1 else only[1]
        rest = rest[found.end() :]
    return ""


def without_hindsight(notes: tuple[str, ...]) -> tuple[str, ...]:
    """A hindsight note that closes its line leaves its `[only VIEW]` behind, so that the line stays closed."""
    kept: list[str] = []
    for note in notes:
        if not read(note).hindsight:
            kept.append(note)
        elif view := kept_for(note):
            kept.append(f"[{ONLY}{view}]")
    return tuple(kept)
