"""Rewrites a record in canonical form, or in another language. Lines, remarks and notes stay where they were."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ...domain import titles
from ...domain.core.moves import Unreadable, one_of
from ...domain.core.words import LANGUAGES, language_of
from ...projections.times import clock
from ..notation.lexicon import lexicon
from ..notation.openings import seats_by_name
from ..notation.reader import parse
from ..notation.record import Record, Statement
from ..notation.scanner import BLANK, is_remark, name_key, plain, unwrapped
from ..notation.statements import LineReader, declared
from ..notation.translation import Speller
from ..notation.writer import implied_seat, write_note
from .audit import audit, unread
from .reports import Refusal


def _flattened(statements: Sequence[Statement]) -> Iterator[Statement]:
    for statement in statements:
        yield statement
        yield from _flattened(statement.body or ())


class _Rewriter:
    """Rewrites one game. With no `language`, each line stays in the language that it was typed in."""

    def __init__(self, record: Record, language: str | None) -> None:
        assert record.rules
        self.record = record
        self.language = language
        self.typed = dict(enumerate(unwrapped(record.lines), record.line))
        self.reader = LineReader(lexicon(record.rules), seats_by_name(record.headers))

    def _speller(self, line: int, english: str = "") -> Speller:
        """`english` is the line in English, which may keep words of other languages: a label, or a declared card."""
        language = self.language
        if not language:
            typed = self.typed[line]
            words = "" if typed.isascii() else self.reader.opening(typed.lstrip(BLANK))[0]
            words = re.split("[{｛#＃@＠]", words)[0]
            kept = name_key(english)
            own = (word for word in re.findall(r"\w+", plain(words)) if name_key(word) not in kept)
            language = language_of("".join(own))
        return Speller(self.reader.names, language)

    def _statement(self, statement: Statement) -> dict[int, str]:
        clauses, english = statement.clauses, Speller(self.reader.names, "en")

        def spelt(line: int, speller: Speller) -> str:
            return "; ".join(
                speller.clause(clause, implied_seat(clauses, index), verb=not index and bool(clause.seat))
                for index, clause in enumerate(clauses)
                if clause.line == line
            )

        lines = {clause.line: "" for clause in clauses}
        last = statement.line if statement.body is not None else max(statement.end, statement.line)
        spellers: dict[int, Speller] = {}
        for line in {*lines, last}:
            text = "" if self.language else spelt(line, english)
            spellers[line] = speller = self._speller(line, text)
            lines[line] = text if text and speller.language == "en" else spelt(line, speller)
        if statement.as_header:
            lines[statement.line] = lines[statement.line].replace(" ", ": ", 1)
        tail = [spellers[last].mark(statement.mark)] if statement.mark else []
        tail += [] if statement.time is None else [f"@{clock(statement.time)}"]
        lines[last] = " ".join(filter(None, (lines[last], *tail, *map(write_note, statement.notes))))
        return {line: "  " * (line > statement.line) + text for line, text in lines.items()}

    def _as_typed(self, statement: Statement) -> Iterator[tuple[int, str]]:
        """Its lines, of which the first loses its indentation, as the lines above it do."""
        line, last = statement.line, statement.line if statement.body is not None else statement.end
        yield line, self.typed[line].lstrip(BLANK)
        while (line := line + 1) <= last or line in self.record.noted:
            yield line, self.typed[line]

    def lines(self) -> Iterator[str]:
        record, reader = self.record, self.reader
        remark = re.search("[#＃].*", self.typed[record.line])
        game = self._speller(record.line).word(record.game, titles.NAMES)
        written = {record.line: f"game: {game} {remark[0] if remark else ''}"}
        written |= {line: f"{key}: {value}" for key, value, line in record.headers if line != record.line}
        # Only the rules can tell that a line of known words makes no sense.
        unclear, kept, closing = {each.line for each in audit(record).unread}, dict[int, str](), list[int]()
        for _, same_line in groupby(_flattened(record.statements), lambda each: each.line):
            *earlier, statement = same_line
            if unclear.intersection([statement.line, *(clause.line for clause in statement.clauses)]):
                kept.update(self._as_typed(statement))
            else:
                written |= self._statement(statement)
                moves = [self._statement(each)[each.line] for each in earlier]
                written[statement.line] = "\n".join([*moves, written[statement.line]])
            closing += [statement.end] * (statement.body is not None)
            if statement.kind == "card":
                reader.names = reader.names.declaring(declared(reader.names.rules.title, statement.clauses[0]))
        for line in closing:
            written[line] = f"{self._speller(line).end_variation()} {written.get(line, '')}"
        yield from record.preamble
        for line, typed in self.typed.items():
            remark = record.remarks.get(line, "")
            if line in kept:
                yield kept[line]
            elif written.get(line, "").strip() or remark:
                yield "  ".join(filter(None, (written.get(line, "").rstrip(), remark)))
            elif line not in record.noted and is_remark(typed):
                yield typed.strip(BLANK) or record.text_of(line).strip(BLANK + ",;")


def _meaning(record: Record) -> tuple[object, ...]:
    statements = [
        (each.kind, each.mark, each.time, each.notes, [clause[:4] for clause in each.clauses], len(each.body or ()))
        for each in _flattened(record.statements)
    ]
    return [header[:2] for header in record.headers], statements, unread(record).status


def reformat(records: Iterable[Record], language: str | None = "en") -> Iterator[str]:
    """The text of each game; joined, they are the file. With the language None, each line keeps its own.

    A line with a word that cannot be read is a `Refusal`. One that only the rules cannot follow stays as typed.
    """
    if language and language not in LANGUAGES:
        raise Unreadable("there is no language `{}`", language, hint=one_of(language, LANGUAGES))
    for record in records:
        if (found := unread(record)).findings:
            raise Refusal(found)
        lines = [line.rstrip(BLANK) for line in _Rewriter(record, language).lines()]
        kept = [line for line, before in zip(lines, ["", *lines], strict=False) if line or before]
        text = "\n".join(kept).rstrip("\n") + "\n"
        if _meaning(next(parse(text, record.source))) != _meaning(record):
            raise Unreadable("the game at line {} would not read the same once rewritten", record.line)
        yield "\n" * (record.number > 1) + text
