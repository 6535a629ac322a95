"""Splits a line into its words, and what must be kept as typed: notes and quoted text."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple
from unicodedata import normalize

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...domain.core.tuples import build
from .record import CUT

BLANK: Final = " \t\ufeff\u200b\xa0\u3000"
MAX_QUOTE_DEPTH: Final = 8
QUOTES: Final = dict(zip('"“”„＂<＜〈\u2329《「『｢', '"””“＂>＞〉\u232a》」』｣', strict=True))
_SPECIAL: Final = re.compile(f"[{{｛}}｝#＃{''.join(QUOTES)}]")
_NOTE_END: Final = {"{": re.compile(r"(?<!\\)}"), "｛": re.compile(r"(?<!\\)[}｝]")}
_BETWEEN: Final = r"(?<=\s.)(?=\w)"  # where one sign both opens and closes, it opens between a space and a letter
_QUOTE_SIGNS: Final = {
    start: re.compile(rf"(?<!\\)(?:(?P<opens>{start}{_BETWEEN * (start == end)})|{end})")
    for start, end in QUOTES.items()
}
_STOP: Final = re.compile(r"(?<=[^.。\s])\s*[.。](?=[\s,]*(?:$|;))|(?<!,),+\s*$")
_FILLER: Final = re.compile(r"(?:```|~~~)[`~]*[\w-]*\s*$|[,;\s]*$")
_PADDED: Final = re.compile(r"([,;])\s*$")
_CELL: Final = re.compile(r'"((?:[^"]|"")*)"')
_PLAIN: Final = str.maketrans("、→‐‑‒–—−", ",>------", "\u200b\u200c\u200d\u2060\ufeff\xad\u200e\u200f")
_NOT_A_LETTER: Final = re.compile(r"[\W_]+")
_TYPED_WORD: Final = re.compile(r"[^\s;；,，、{]+")
_LISTED: Final = re.compile(r"(?<=[\s:：、。])[①-⑳]")  # it numbers the parts of a line


def plain(text: str) -> str:
    """Words without differences of width, composition or invisible characters."""
    return text if text.isascii() else normalize("NFKC", _LISTED.sub(",", text)).translate(_PLAIN)


@lru_cache(maxsize=20_000)
def name_key(name: str) -> str:
    """The form in which names are compared: case, width, spaces and hyphens do not matter."""
    return _NOT_A_LETTER.sub("", plain(name).casefold())


def slug(name: str) -> str:
    return _NOT_A_LETTER.sub("-", plain(name).casefold()).strip("-")


def is_remark(line: str) -> bool:
    """Whether a line says nothing of the game: it is blank, a remark, a code fence or a spreadsheet's empty row."""
    content = line.lstrip(BLANK)
    return not content or content[0] in "#＃" or (content[0] in "`~,;" and bool(_FILLER.match(content)))


def without_stop(words: str) -> str:
    """Words without the full stop that closes them or a clause of theirs, and without commas at their end."""
    if words.rstrip()[-1:] in ".," or ".;" in words or "。" in words:  # most lines are spared the search
        return _STOP.sub("", words)
    return words


def unwrapped(lines: list[str]) -> list[str]:
    """A game's lines without what a spreadsheet, a chat app or a broken copy has put round them.

    A spreadsheet pads every row to the widest, so the `game:` line shows whether one has been at work.
    """
    if padding := _PADDED.search(lines[0]):
        lines = [line.rstrip(padding[1] + BLANK) for line in lines]
        lines = [cell[1].replace('""', '"') if (cell := _CELL.fullmatch(line)) else line for line in lines]
    last = next((index for index in reversed(range(len(lines))) if lines[index].strip()), 0)
    if (end := lines[last].rstrip()).endswith((CUT, "```")):
        lines = [*lines[:last], end.removesuffix(CUT).rstrip("`"), *lines[last + 1 :]]
    return lines


class Scanned(NamedTuple):
    words: str  # each quotation stands in it folded, between plain quotes
    quotes: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    remark: str = ""
    left_open: str = ""  # the last note, from its `{`, if nothing closes it


def scan(line: str, rest_of_note: Callable[[re.Pattern[str]], list[str]] | None = None) -> Scanned:
    """`rest_of_note` is given the sign that closes a note, and returns the note's further lines if it has any."""
    if not _SPECIAL.search(line):
        return build(Scanned, (plain(line), (), (), "", ""))
    words, quotes, notes, start = list[str](), list[str](), list[str](), 0
    while found := _SPECIAL.search(line, start):
        words.append(plain(line[start : found.start()]))
        sign, start = found[0], found.end()
        if sign in "#＃":
            return Scanned("".join(words), tuple(quotes), tuple(notes), f"#{line[start:]}")
        if sign in "}｝":
            raise Unreadable("this `}}` closes no note", word=sign, hint=say("Inside a note, write \\}}"))
        if sign in QUOTES:
            end = _end_of_quotation(line, start, sign)
            quotes.append(line[start:end].replace(f"\\{QUOTES[sign]}", QUOTES[sign]))
            words.append(f'"{name_key(quotes[-1])}"')
        else:
            earlier: list[str] = []
            if rest_of_note and not _NOTE_END[sign].search(line, start) and (more := rest_of_note(_NOTE_END[sign])):
                earlier, line, start = [line[start:], *more[:-1]], more[-1], 0
            if not (closed := _NOTE_END[sign].search(line, start)):
                return Scanned("".join(words), tuple(quotes), (*notes, line[start:]), "", line[start - 1 :].rstrip())
            end = closed.start()
            notes.append("\n".join([*earlier, line[start:end]]).replace("\\}", "}"))
            words.append(" ")
        start = end + 1
    words.append(plain(line[start:]))
    return Scanned("".join(words), tuple(quotes), tuple(notes))


def _end_of_quotation(line: str, start: int, sign: str) -> int:
    """Where a quotation closes, after any that stand inside it. If those do not pair up, at the first closing sign."""
    depth = 1
    for found in _QUOTE_SIGNS[sign].finditer(line, start):
        depth += 1 if found["opens"] else -1
        if not depth:
            return found.start()
        if depth > MAX_QUOTE_DEPTH:
            break
    if first := re.compile(rf"(?<!\\){QUOTES[sign]}").search(line, start):
        return first.start()
    raise Unreadable("this quotation is not closed", word=sign, hint=say("End it with {}", QUOTES[sign]))


def column(line: str, part: int, word: str) -> tuple[int, int]:
    """Where a word stands in a line as it was typed, after `part` semicolons: its offset and its length."""
    if word[:1] in ("{", "｛") and word in line:
        return line.rindex(word), 1
    start = 0
    for _ in range(part):
        found = re.compile("[;；]").search(line, start)
        start = found.end() if found else start
    start += len(line[start:]) - len(line[start:].lstrip())
    # Normalising can change lengths, so compare each word of the typed line on its own.
    for exact in (True, False) if word else ():
        for found in _TYPED_WORD.finditer(line, start):
            typed = plain(found[0]).casefold()
            if typed == word.casefold() or (name_key(word) and name_key(typed) == name_key(word)):
                return found.start(), len(found[0])
            if not exact and word.casefold() in typed:
                size = len(found[0])
                return found.start() + min(typed.index(word.casefold()), size - 1), min(len(word), size)
    if word and word in line[start:]:
        return line.index(word, start), len(word)
    return start, max(len(re.split("[;；{#]", line[start:])[0].rstrip()), 1)
