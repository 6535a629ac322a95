"""Cuts a text into records, one game at a time. A broken line or game does not harm its neighbours."""

from __future__ import annotations

import codecs
import io
import json
from collections.abc import Iterable, Iterator
from functools import partial
from os import PathLike, fspath
from typing import Final, TextIO, cast

from ...domain import titles
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.text import say
from .game_reader import GameReader
from .headers import game_in_title
from .record import CUT, GAME_LINE, MAX_KEPT, MAX_LINE, Record
from .scanner import BLANK

MAX_TITLE: Final = 5  # in a Korean or Japanese file with no `game:`, one of so many first lines may name the game
# Bytes that are no text become a lone surrogate, which no text holds. The rest of the file is still read.
_BAD: Final = chr(0xDFFF)
codecs.register_error("gibo.mark", lambda error: (_BAD, cast("UnicodeDecodeError", error).end))


def parse(text: str, source: str = "<text>") -> Iterator[Record]:
    """The games in a text."""
    return map(read_game, _cut(_lines(io.StringIO(text, newline=None)), source))


def read(path: str | PathLike[str], encoding: str | None = None) -> Iterator[Record]:
    """The games in a file. Without an `encoding` it may be in any Unicode form."""
    return map(read_game, cut_file(path, encoding))


def cut_file(path: str | PathLike[str], encoding: str | None = None) -> Iterator[Record]:
    """Each game's lines, not read yet."""
    with open(path, "rb") as file:
        yield from cut_bytes(file, fspath(path), encoding)


def cut_bytes(file: io.BufferedReader, source: str, encoding: str | None = None) -> Iterator[Record]:
    encoding = encoding or json.detect_encoding(file.peek(4)[:4])
    try:
        for record in _cut(_lines(io.TextIOWrapper(file, encoding, "gibo.mark")), source):
            yield _decoded(record, encoding)
    except UnicodeError:  # a codec may refuse the whole file, as UTF-16 does without its byte order mark
        yield Record(source, 1, 0, errors=[_not_text(encoding, 1)])


def read_game(record: Record) -> Record:
    """Read the lines of one game, the first of which is `game:`. A file that has none has its error already."""
    if not record.errors:
        GameReader(record).read()
        record.headers.sort(key=lambda header: header.line == record.line)
    return record


def as_cut(record: Record) -> Record:
    """Only its text and its place, to be read again or sent to another process.

    A header that was given from outside the text has the number of the `game:` line, and is kept.
    """
    given = [header for header in record.headers if header.line == record.line]
    return Record(record.source, record.line, record.number, "", given, lines=record.lines, preamble=record.preamble)


def _not_text(encoding: str, line: int) -> Unreadable:
    hint = say("Name its encoding: --encoding cp949 for Korean, --encoding cp932 for Japanese")
    return Unreadable("this file is not {} text", encoding.removesuffix("-sig"), at=Clause("", line=line), hint=hint)


def _decoded(record: Record, encoding: str) -> Record:
    """The record, with an error if some of its bytes were no text. If only its last ones, it is marked as cut."""
    text = "\n".join(record.preamble + record.lines)
    if _BAD not in text:
        return record
    first = text.index(_BAD)
    cut = bool(record.number) and first == len(text.rstrip()) - 1
    record.preamble, record.lines = [
        [line.replace(_BAD, CUT if cut else "\ufffd") for line in lines] for lines in (record.preamble, record.lines)
    ]
    if "\0" in text and not record.number:
        hint = say("Save it as plain text, in UTF-8")
        record.errors = [Unreadable("this is not a text file", at=Clause("", line=0), hint=hint)]
    elif not cut:
        record.errors = [_not_text(encoding, record.line - len(record.preamble) + text.count("\n", 0, first))]
    return record


def _lines(file: TextIO) -> Iterator[str]:
    """Lines without their ends, of which a word processor's soft break is one.

    A line that is too long is cut just past the limit, so it is never held whole.
    """
    for line in iter(partial(file.readline, MAX_LINE + 2), ""):
        text = line.rstrip("\n")
        if len(text) > MAX_LINE:
            yield text
            while line and not line.endswith("\n"):
                line = file.readline(MAX_LINE + 2)
        elif text.isprintable():
            yield text
        else:
            yield from text.splitlines()


def _cut(lines: Iterable[str], source: str) -> Iterator[Record]:
    record = Record(source, 1, 0)
    for number, line in enumerate(lines, 1):
        if "\ufeff" in line and GAME_LINE.match(line.rpartition("\ufeff")[2]):
            # Files were joined, and the first of them may have had no final newline.
            end, _, line = line.rpartition("\ufeff")
            record.lines += [end] * bool(end)
        if (":" in line or "：" in line) and GAME_LINE.match(line):
            if record.number:
                yield record
            preamble = [] if record.number else record.lines
            record = Record(source, number, record.number + 1, preamble=preamble)
        if len(record.lines) <= MAX_KEPT:
            record.lines.append(line)
    head = [] if record.number or "".join(record.lines[:MAX_TITLE]).isascii() else record.lines[:MAX_TITLE]
    title = next((at for at, line in enumerate(head) if game_in_title(line)), None)
    if title is not None:
        record = Record(source, title + 1, 1, lines=record.lines[title:], preamble=record.lines[:title])
    elif not record.number:
        first = next((number for number, text in enumerate(record.lines, 1) if text.strip(BLANK)), 1)
        hint = say("Begin each game with a line such as `game: {}`", next(iter(titles.NAMES)))
        record.errors.append(Unreadable("there is no game in this file", at=Clause("", line=first), hint=hint))
    yield record
