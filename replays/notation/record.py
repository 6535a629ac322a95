"""A game as it is written down."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from ...domain.core.definition import Ruleset
from ...domain.core.moves import Clause, Mark, Unreadable

# Limits, far above real use. docs/notation.md states them.
MAX_LINE: Final = 10_000  # characters
MAX_LINES: Final = 50_000  # in one game
MAX_KEPT: Final = 3 * MAX_LINES  # with its headers, remarks and blank lines
MAX_CLAUSES: Final = 200  # in one move
MAX_REPEAT: Final = 200  # the N of ?xN
MAX_DEPTH: Final = 50  # of variations

GAME_LINE: Final = re.compile(r"(?:[\s\ufeff\u200b]|```)*(?:[gGｇＧ][aAａＡ][mMｍＭ][eEｅＥ]|게임|ゲーム)\s*[:：](.*)")
CUT: Final = "\uffff"  # stands for the part of a character at which a file ends


class Header(NamedTuple):
    key: str
    value: str
    line: int = 0


class Statement:
    """A move, or any other statement: its own clause first, then those that follow it."""

    # Most statements have none of these, so the defaults stay on the class.
    mark: Mark | None = None
    time: int | None = None
    notes: tuple[str, ...] = ()
    error: Unreadable | None = None
    end = 0  # its last line, where it has several; for a variation, that of `end variation`
    identifies = False  # it has a `?a=smoke`
    as_header = False  # it is a `result:` that was typed above the moves
    body: list[Statement] | None = None  # of a variation
    further: tuple[Statement, ...] = ()  # those that follow it in the same sentence, until the game's reader takes them

    def __init__(self, kind: str, line: int, clauses: list[Clause]) -> None:
        self.kind = kind  # `move`, `note`, or the statement's word
        self.line = line
        self.clauses = clauses

    def saying(self, clauses: list[Clause]) -> Statement:
        """A copy with other clauses."""
        twin = Statement(self.kind, self.line, clauses)
        twin.mark, twin.time, twin.notes, twin.error, twin.end = self.mark, self.time, self.notes, self.error, self.end
        twin.identifies, twin.as_header, twin.body = self.identifies, self.as_header, self.body
        return twin

    def last_move(self) -> Statement:
        """The one that a further clause of its line belongs to."""
        return next((each for each in reversed(self.further) if each.kind == "move"), self)


def every_statement(statements: Sequence[Statement]) -> Iterator[Statement]:
    """In the order of their lines, with those of the variations."""
    for statement in statements:
        yield statement
        yield from every_statement(statement.body or [])


@mypyc_attr(native_class=False)
@dataclass
class Record:
    source: str
    line: int  # where its `lines` begin
    number: int = 1  # its place among the games of its source
    game: str = ""
    headers: list[Header] = field(default_factory=list[Header])
    statements: list[Statement] = field(default_factory=list[Statement])
    errors: list[Unreadable] = field(default_factory=list[Unreadable])  # those outside any statement
    lines: list[str] = field(default_factory=list[str])
    preamble: list[str] = field(default_factory=list[str])  # the lines above the first game of a source
    remarks: dict[int, str] = field(default_factory=dict[int, str])  # those that end a statement's line
    noted: set[int] = field(default_factory=set[int])  # the lines that go on with a note from above
    continued: bool = False  # its lines go on with a game that it does not hold
    asker: str = ""  # in a question, the seat that a sentence is about if it names nobody
    rules: Ruleset | None = None  # None if the headers that decide them cannot be read
    options: tuple[tuple[str, str], ...] = ()  # those that its `option` headers set
    setup: dict[str, Clause] = field(default_factory=dict[str, Clause])  # the game's own headers, as words

    def header(self, key: str) -> str:
        return next((header.value for header in self.headers if header.key == key), "")

    def text_of(self, line: int) -> str:
        lines, index = (self.lines, line - self.line) if line >= self.line else (self.preamble, line - 1)
        return lines[index] if 0 <= index < len(lines) else ""
