"""Splits a line into its words, and what must be kept as typed: notes and quoted text."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...domain.core.tuples import build

QUOTES = dict(zip('"“”„＂<＜〈\u2329《「『｢', '"””“＂>＞〉\u232a》」』｣', strict=True))
_SPECIAL = re.compile(f"[{{｛}}｝#＃{''.join(QUOTES)}]")
_NOTE_END = {"{": re.compile(r"(?<!\\)}"), "｛": re.compile(r"(?<!\\)[}｝]")}
_QUOTE_END = {start: re.compile(rf"(?<!\\){end}") for start, end in QUOTES.items()}
_PLAIN = str.maketrans("、→‐‑‒–—−", ",>------", "\u200b\u200c\u200d\u2060\ufeff\xad\u200e\u200f")
_NOT_A_LETTER = re.compile(r"[\W_]+")


def plain(text: str) -> str:
    """Words without differences of width, composition or invisible characters."""
    return text if text.isascii() else normalize("NFKC", text).translate(_PLAIN)


@lru_cache(maxsize=20_000)
def name_key(name: str) -> str:
    """The form in which names are compared: case, width, spaces and hyphens do not matter."""
    return _NOT_A_LETTER.sub("", plain(name).casefold())


def slug(name: str) -> str:
    return _NOT_A_LETTER.sub("-", plain(name).casefold()).strip("-")


class Scanned(NamedTuple):
    words: str  # each quotation stands in it folded, between plain quotes
    quotes: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    remark: str = ""


def scan(line: str, more: Callable[[], str | None]) -> Scanned:
    """`more` gives the next line, for a note that goes on, or None at the end of the game."""
    if not _SPECIAL.search(line):
        return build(Scanned, (plain(line), (), (), ""))
    words, quotes, notes, start = list[str](), list[str](), list[str](), 0
    while found := _SPECIAL.search(line, start):
        words.append(plain(line[start : found.start()]))
        sign, start = found[0], found.end()
        if sign in "#＃":
            return Scanned("".join(words), tuple(quotes), tuple(notes), f"#{line[start:]}")
        if sign in "}｝":
            raise Unreadable("this `}}` closes no note", word=sign, hint=say("Inside a note, write \\}}"))
        if sign in QUOTES:
            end = _QUOTE_END[sign].search(line, start)
            if not end:
                raise Unreadable("this quotation is not closed", word=sign, hint=say("End it with {}", QUOTES[sign]))
            quotes.append(line[start : end.start()].replace(f"\\{QUOTES[sign]}", QUOTES[sign]))
            words.append(f'"{name_key(quotes[-1])}"')
        else:
            earlier: list[str] = []
            while not (end := _NOTE_END[sign].search(line, start)):
                earlier.append(line[start:])
                following = more()
                if following is None:
                    raise Unreadable("this note is not closed", word=sign, hint=say("End it with }}"))
                line, start = following, 0
            notes.append("\n".join([*earlier, line[start : end.start()]]).replace("\\}", "}"))
            words.append(" ")
        start = end.end()
    words.append(plain(line[start:]))
    return Scanned("".join(words), tuple(quotes), tuple(notes))


def column(line: str, part: int, word: str) -> tuple[int, int]:
    """Where a word stands in a line as it was typed, after `part` semicolons: its offset and its length."""
    start = 0
    for _ in range(part):
        found = re.compile("[;；]").search(line, start)
        start = found.end() if found else start
    start += len(line[start:]) - len(line[start:].lstrip())
    # Normalising can change lengths, so compare each word of the typed line on its own.
    pattern = r"[^\s;；,，、{]+"
    for exact in (True, False) if word else ():
        for found in re.compile(pattern).finditer(line, start):
            typed = plain(found[0]).casefold()
            if typed == word.casefold() or (name_key(word) and name_key(typed) == name_key(word)):
                return found.start(), len(found[0])
            if not exact and word.casefold() in typed:
                return found.start() + min(typed.index(word.casefold()), len(found[0]) - 1), min(
                    len(word), len(found[0])
                )
    if word and word in line[start:]:
        return line.index(word, start), len(word)
    return start, max(len(re.split("[;；{#]", line[start:])[0].rstrip()), 1)
