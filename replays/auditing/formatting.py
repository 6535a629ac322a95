"""Rewrites a record in canonical form, or in another language. Lines, remarks and notes stay where they were."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from ...domain import titles
from ...domain.core.moves import Unreadable, one_of
from ...domain.core.words import LANGUAGES
from ...projections.times import clock
from ..notation.lexicon import lexicon
from ..notation.reader import BLANK, parse
from ..notation.record import Record, Statement
from ..notation.statements import declared
from ..notation.translation import Speller
from ..notation.writer import implied_seat, write_note
from .audit import unread
from .reports import Refusal


def _flattened(statements: Sequence[Statement]) -> Iterator[Statement]:
    for statement in statements:
        yield statement
        yield from _flattened(statement.body or ())


def _statement_lines(statement: Statement, speller: Speller) -> dict[int, str]:
    parts: dict[int, list[str]] = {}
    for index, clause in enumerate(statement.clauses):
        text = speller.clause(clause, implied_seat(statement.clauses, index), verb=not index and bool(clause.seat))
        parts.setdefault(clause.line, []).append(text)
    lines = {line: "; ".join(texts) for line, texts in parts.items()}
    tail = [speller.mark(statement.mark)] if statement.mark else []
    tail += [] if statement.time is None else [f"@{clock(statement.time)}"]
    if tail := tail + list(map(write_note, statement.notes)):
        last = statement.line if statement.body is not None else max(statement.end, statement.line)
        lines[last] = " ".join(filter(None, (lines.get(last), *tail)))
    return {line: "  " * (line > statement.line) + text for line, text in lines.items()}


def _lines(record: Record, language: str) -> Iterator[str]:
    assert record.rules
    speller = Speller(lexicon(record.rules), language)
    remark = re.search("[#＃].*", record.lines[0])
    game = speller.word(record.game, titles.NAMES)
    written = {record.line: f"game: {game} {remark[0] if remark else ''}"}
    written |= {line: f"{key}: {value}" for key, value, line in record.headers}
    closing: set[int] = set()
    for statement in _flattened(record.statements):
        written |= _statement_lines(statement, speller)
        closing |= {statement.end} if statement.body is not None else set[int]()
        if statement.kind == "card":
            speller = Speller(speller.names.declaring(declared(record.rules.title, statement.clauses[0])), language)
    for line in closing:
        written[line] = f"{speller.end_variation()} {written.get(line, '')}"
    yield from record.preamble
    for line, typed in enumerate(record.lines, record.line):
        content, remark = typed.strip(BLANK), record.remarks.get(line, "")
        if line in written or remark:
            yield "  ".join(filter(None, (written.get(line, "").rstrip(), remark)))
        elif line not in record.noted and content[:1] in ("", "#", "＃"):
            yield content


def _meaning(record: Record) -> list[object]:
    return [
        (each.kind, each.mark, each.time, each.notes, [clause[:4] for clause in each.clauses], len(each.body or ()))
        for each in _flattened(record.statements)
    ]


def reformat(records: Iterable[Record], language: str = "en") -> Iterator[str]:
    """The text of each game; joined, they are the file. A line that cannot be read is a `Refusal`."""
    if language not in LANGUAGES:
        raise Unreadable("there is no language `{}`", language, hint=one_of(language, LANGUAGES))
    for record in records:
        if (audit := unread(record)).findings:
            raise Refusal(audit)
        lines = [line.rstrip(BLANK) for line in _lines(record, language)]
        kept = [line for line, before in zip(lines, ["", *lines], strict=False) if line or before]
        text = "\n".join(kept).rstrip("\n") + "\n"
        if _meaning(next(parse(text))) != _meaning(record):
            raise Unreadable("the game at line {} would not read the same once rewritten", record.line)
        yield "\n" * (record.number > 1) + text
