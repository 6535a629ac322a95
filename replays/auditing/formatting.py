"""Rewrites a record in canonical form, or in another language. Lines, remarks and notes stay where they were."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from ...domain import titles
from ...domain.core.moves import Clause, Unreadable, one_of
from ...domain.core.words import LANGUAGES, language_of
from ...projections.times import clock
from ..notation.lexicon import Lexicon, lexicon
from ..notation.move_writer import MoveWriter
from ..notation.openings import seats_by_name
from ..notation.reader import parse
from ..notation.record import GAME_LINE, Header, Record, Statement, every_statement
from ..notation.scanner import BLANK, is_remark, name_key, plain, unwrapped
from ..notation.statements import LineReader, declared
from ..notation.writer import write_note
from .audit import audit, unread
from .reports import Refusal


def _lines_of(statement: Statement) -> set[int]:
    return {statement.line, *(clause.line for clause in statement.clauses)}


def _on_one_line(move: Statement) -> Statement:
    """For one that sentences go on with below another statement."""
    twin = move.saying(move.clauses)
    twin.clauses, twin.end = [each._replace(line=move.line) for each in move.clauses], 0
    return twin


def _add(written: dict[int, str], line: int, text: str) -> None:
    """One typed line may stand for several."""
    written[line] = f"{written[line].rstrip()}\n{text}" if line in written else text


class _Rewriter:
    """Rewrites one game. With no `language`, each line stays in the language that it was typed in."""

    def __init__(self, record: Record, language: str | None) -> None:
        assert record.rules
        self.record = record
        self.language = language
        self.typed = dict(enumerate(unwrapped(record.lines), record.line))
        self.reader = LineReader(lexicon(record.rules), seats_by_name(record.headers))
        self.writers: dict[tuple[Lexicon, str], MoveWriter] = {}
        self.above: Sequence[Clause] = ()  # the move that a line could be taken to go on with

    def _writer(self, language: str) -> MoveWriter:
        key = self.reader.names, language
        return self.writers.get(key) or self.writers.setdefault(key, MoveWriter(*key))

    def _speller(self, line: int, english: str = "") -> MoveWriter:
        """`english` is the line in English, which may keep words of other languages: a label, or a declared card."""
        language = self.language
        if not language:
            typed = self.typed[line]
            words = "" if typed.isascii() else self.reader.opening(typed.lstrip(BLANK))[0]
            words = re.split("[{｛#＃@＠]", words)[0]
            kept = name_key(english)
            own = (word for word in re.findall(r"\w+", plain(words)) if name_key(word) not in kept)
            language = language_of("".join(own))
        return self._writer(language)

    def _statement(self, statement: Statement) -> dict[int, str]:
        clauses, english = statement.clauses, self._writer("en")

        written: dict[MoveWriter, list[str]] = {}

        def spelt(line: int, writer: MoveWriter) -> str:
            texts = written.get(writer) or written.setdefault(writer, list(writer.clauses(clauses, self.above)))
            return "; ".join(text for text, clause in zip(texts, clauses, strict=True) if clause.line == line)

        lines = {clause.line: "" for clause in clauses}
        last = statement.line if statement.body is not None else max(statement.end, statement.line)
        spellers: dict[int, MoveWriter] = {}
        for line in {*lines, last}:
            text = "" if self.language else spelt(line, english)
            spellers[line] = speller = self._speller(line, text)
            lines[line] = text if text and speller.language == "en" else spelt(line, speller)
        if statement.as_header:
            lines[statement.line] = lines[statement.line].replace(" ", ": ", 1)
        tail = [spellers[last].mark(statement.mark)] if statement.mark else []
        tail += [] if statement.time is None else [f"@{clock(statement.time)}"]
        lines[last] = " ".join(filter(None, (lines[last], *tail, *map(write_note, statement.notes))))
        self.above = clauses if statement.kind == "move" else ()
        return {line: "  " * (line > statement.line) + text for line, text in lines.items()}

    def _header(self, header: Header) -> str:
        key, value, line = header
        typed_key = re.split("[:：]", self.typed[line])[0]
        writer = self._writer(self.language or language_of(typed_key if len(typed_key) > 1 else self.typed[line]))
        if self.language and key in self.record.setup and language_of(value) != self.language:
            words, *remark = re.split("(?=[#＃{｛])", value, maxsplit=1)
            args = [arg for arg in self.record.setup[key].args if arg != "?" or "?" in plain(words)]
            value = "  ".join([writer.header_value(key, args), *remark])
        return f"{writer.header(key)}: {value}"

    def _stands_alone(self, statement: Statement) -> bool:
        """A sentence may lean on a heading or on the lines above it, which are rewritten."""
        typed = self.typed[statement.line].lstrip(BLANK)
        own = [each[:4] for each in statement.clauses if each.line == statement.line]
        return typed.isascii() or own == [each[:4] for each in self.reader.alone(typed.partition("{")[0]).clauses]

    def _as_typed(self, statement: Statement) -> Iterator[tuple[int, str]]:
        """Its lines, of which the first loses its indentation, as the lines above it do."""
        line, last = statement.line, statement.line if statement.body is not None else statement.end
        yield line, self.typed[line].lstrip(BLANK)
        while (line := line + 1) <= last or line in self.record.noted:
            yield line, self.typed[line]

    def lines(self) -> Iterator[str]:
        record, reader = self.record, self.reader
        title = self.typed[record.line]
        remark = re.search("[#＃].*", title if GAME_LINE.match(title) else f"# {title.lstrip('#＃ ')}")
        first = self._speller(record.line)
        game = first.word(record.game, titles.NAMES)
        written = {record.line: f"{first.header('game')}: {game} {remark[0] if remark else ''}"}
        start = min(
            [each.line for each in record.statements[:1] if not each.as_header] + [*record.remarks], default=None
        )
        for header in record.headers:
            if header.line != record.line:
                # A heading among the moves may have stood for a header.
                _add(
                    written, header.line if start is None or header.line < start else max(written), self._header(header)
                )
        # Only the rules can tell that a line of known words makes no sense.
        unclear, kept, closing = {each.line for each in audit(record).unread}, dict[int, str](), list[int]()
        statements = list(every_statement(record.statements))
        spoilt = {line for each in statements if unclear & _lines_of(each) for line in _lines_of(each)}
        for statement, after in zip_longest(statements, statements[1:]):
            if statement.kind == "move" and after and after.line < statement.end:
                statement = _on_one_line(statement)
            if spoilt & _lines_of(statement) and self._stands_alone(statement):
                kept.update(self._as_typed(statement))
                self.above = statement.clauses if statement.kind == "move" else ()
            else:
                for line, text in self._statement(statement).items():
                    _add(written, line, text)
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
        for each in every_statement(record.statements)
    ]
    headers = [(key, record.setup[key].args if key in record.setup else value) for key, value, _ in record.headers]
    return headers, statements, unread(record).status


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
