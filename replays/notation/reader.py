"""Reads a text into records, one game at a time. A broken line or game does not harm its neighbours."""

from __future__ import annotations

import io
import json
from collections.abc import Iterable, Iterator
from functools import partial
from os import PathLike, fspath
from typing import TextIO

from ...domain import titles
from ...domain.core.definition import GameDefinition, ruleset
from ...domain.core.moves import Clause, Unreadable
from ...domain.core.text import say
from . import headers
from .lexicon import lexicon
from .record import MAX_DEPTH, MAX_LINE, MAX_LINES, Record, Statement
from .scanner import name_key, plain, scan
from .statements import LineReader

BLANK = " \t\ufeff\u200b\xa0\u3000"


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
    return _cut(_lines(io.TextIOWrapper(file, encoding or json.detect_encoding(file.peek(4)[:4]))), source)


def read_game(record: Record) -> Record:
    """Read the lines of one game, the first of which is `game:`. A file that has none has its error already."""
    if not record.errors:
        _Game(record).read()
        record.headers.sort(key=lambda header: header.line == record.line)
    return record


def as_cut(record: Record) -> Record:
    """Only its text and its place, to be read again or sent to another process.

    A header that was given from outside the text has the number of the `game:` line, and is kept.
    """
    given = [header for header in record.headers if header.line == record.line]
    return Record(record.source, record.line, record.number, "", given, lines=record.lines, preamble=record.preamble)


def _lines(file: TextIO) -> Iterator[str]:
    """Lines without their ends. One that is too long is cut just past the limit, so it is never held whole."""
    for line in iter(partial(file.readline, MAX_LINE + 2), ""):
        yield line.rstrip("\n")
        while line and not line.endswith("\n") and len(line) > MAX_LINE:
            line = file.readline(MAX_LINE + 2)


def _cut(lines: Iterable[str], source: str) -> Iterator[Record]:
    record, number = Record(source, 1, 0), 0
    try:
        for number, line in enumerate(lines, 1):
            if "\ufeff" in line and headers.GAME_LINE.match(line.rpartition("\ufeff")[2]):
                # Files were joined, and the first of them may have had no final newline.
                end, _, line = line.rpartition("\ufeff")
                record.lines += [end] * bool(end)
            if (":" in line or "：" in line) and headers.GAME_LINE.match(line):
                if record.number:
                    yield record
                preamble = [] if record.number else record.lines
                record = Record(source, number, record.number + 1, preamble=preamble)
            if len(record.lines) <= MAX_LINES:
                record.lines.append(line)
    except UnicodeError as error:
        hint = say("Name its encoding: --encoding cp949 for Korean, --encoding cp932 for Japanese")
        encoding = getattr(error, "encoding", "Unicode")
        at = Clause("", line=number + 1)
        record.errors.append(Unreadable("this file is not {} text", encoding, at=at, hint=hint))
        yield record
        return
    if record.number:
        yield record
    else:
        line = next((number for number, text in enumerate(record.lines, 1) if text.strip(BLANK)), 1)
        hint = say("Begin each game with a line such as `game: {}`", next(iter(titles.NAMES)))
        record.errors.append(Unreadable("there is no game in this file", at=Clause("", line=line), hint=hint))
        yield record


class _Game:
    """Reads the lines of one game into its record."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.index = 1  # of the next line

    def _error(self, error: Unreadable, index: int) -> None:
        error.at = Clause("", line=self.record.line + index)
        self.record.errors.append(error)

    def _more(self) -> str | None:
        if self.index >= len(self.record.lines):
            return None
        self.index += 1
        return self.record.lines[self.index - 1]

    def read(self) -> Record:
        record = self.record
        try:
            title = headers.title_named(headers.uncommented(plain(record.lines[0]).partition(":")[2]))
        except Unreadable as error:
            self._error(error, 0)
            self._headers(None)
            return record
        record.game = title.name
        self._headers(title)
        if self._within_limits():
            reader = LineReader(headers.settle(record, title))
            self._body(title, reader)
            headers.read_setup(record, title, reader.names)
        if record.preamble:
            self._check_preamble(title)
        return record

    def _within_limits(self) -> bool:
        lines = self.record.lines
        if len(lines) > MAX_LINES:
            self._error(Unreadable("a game has at most {} lines, which is the limit", MAX_LINES), MAX_LINES)
        if max(map(len, lines)) > MAX_LINE:
            index = next(index for index, line in enumerate(lines) if len(line) > MAX_LINE)
            self._error(Unreadable("a line has at most {} characters, which is the limit", MAX_LINE), index)
        return not self.record.errors

    def _headers(self, title: GameDefinition | None) -> None:
        record = self.record
        while (text := self._more()) is not None:
            if text.strip(BLANK)[:1] in ("", "#", "＃"):
                continue
            header = headers.header_in(text, record.line + self.index - 1, title)
            if not header:
                self.index -= 1
                return
            record.headers.append(header)

    def _body(self, title: GameDefinition, reader: LineReader) -> None:
        record, more = self.record, self._more
        nest: list[tuple[Statement | None, list[Statement]]] = [(None, record.statements)]
        last: Statement | None = None  # the move or ruling that a line may continue
        last_indent = 0
        while (text := more()) is not None:
            content = text.lstrip(BLANK)
            if not content or content[0] in "#＃":
                continue
            line = record.line + self.index - 1
            margin = text[: len(text) - len(content)]
            indent = len(plain(margin).expandtabs()) if margin else 0
            statement, reader.part = Statement("unreadable", line, []), 0
            try:
                scanned = scan(content, more)
                if scanned.notes or scanned.remark:
                    record.noted.update(range(line + 1, record.line + self.index))
                    record.remarks[line] = scanned.remark
                if last and reader.continues(scanned.words, indented=indent > last_indent):
                    statement, last.end = last, line
                    if not last.error:
                        reader.continuation(scanned, line, last)
                    continue
                reader.statement(scanned, line, statement)
            except Unreadable as error:
                error.at = Clause("", line=line, part=reader.part)
                header = headers.header_in(content, line, title)
                if header and statement.kind == "unreadable" and not header.key.startswith(("!", "@")):
                    hint = say("Move it up, above the first statement")
                    error = Unreadable("a header cannot follow a statement", at=Clause("", line=line), hint=hint)
                statement.error = error
                if statement is last:
                    continue
            last, last_indent = (statement if statement.kind in ("move", "ruling") else None), indent
            self._nest(nest, statement)
        for opening, _ in nest[1:]:
            if opening and not opening.error:
                hint = say("End it with `end variation`")
                opening.error = Unreadable("this variation never ends", at=opening.clauses[0], hint=hint)

    def _nest(self, nest: list[tuple[Statement | None, list[Statement]]], statement: Statement) -> None:
        if statement.kind == "end-variation" and len(nest) > 1:
            if statement.error or statement.notes or statement.time is not None:
                statement.kind, statement.clauses = "note", []
                nest[-1][1].append(statement)
            opening, _ = nest.pop()
            (opening or statement).end = statement.line
            return
        nest[-1][1].append(statement)
        if statement.kind == "move":
            return
        at = Clause("", line=statement.line)
        if statement.kind == "end-variation":
            statement.error = Unreadable("no variation is open here", at=at)
        elif statement.kind == "variation":
            body: list[Statement] = []
            if len(nest) > MAX_DEPTH:
                statement.error = Unreadable("variations nest at most {} deep, which is the limit", MAX_DEPTH, at=at)
            else:
                statement.body = body
            nest.append((statement, body))

    def _check_preamble(self, title: GameDefinition) -> None:
        """Prose above the first game is a title. What reads as a header or a statement would be lost there."""
        reader = LineReader(lexicon(ruleset(title)))
        for index, text in enumerate(self.record.preamble):
            header = headers.header_in(text, 0, title)
            statement = Statement("", 0, [])
            try:
                reader.statement(scan(text[:MAX_LINE], lambda: None), 0, statement)
            except Unreadable:
                statement.kind = ""
            known = header and name_key(header.key) in headers.known_keys(title)
            if known or statement.kind in ("move", "set", "see", "gap", "ruling", "result", "card"):
                hint = say("Move it below the `game:` line")
                self._error(
                    Unreadable("this line stands above the first game", hint=hint), index + 1 - self.record.line
                )
