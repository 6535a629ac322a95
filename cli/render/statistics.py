"""Statistics for a terminal, for a program and for a spreadsheet."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from unicodedata import normalize

from ...projections.languages import translate
from ...projections.narration import Narrator
from ...projections.statistics.cells import interval, numeric, worded
from ...projections.statistics.rates import Rate
from ...projections.statistics.tables import Cell, Table
from ...replays.tournament.statistics import Plain, plain_rows
from .terminal import bold, columns, dim, safe, width, wrap


def _cell(cell: Cell, narrator: Narrator) -> str:
    return safe(worded(cell, narrator)) + (f" {interval(cell)}" if isinstance(cell, Rate) else "")


def _aligned(table: Table, narrator: Narrator) -> Iterator[str]:
    body = ([_cell(cell, narrator) for cell in row.values()] for row in table.rows)
    rows = [[narrator.say(heading) for heading in table.headings], *body]
    for index, is_number in enumerate(numeric(table)):
        room = max(width(row[index]) for row in rows)
        for row in rows if is_number else ():
            row[index] = " " * (room - width(row[index])) + row[index]
    return columns(rows[0], rows[1:])


def as_lines(tables: Sequence[Table]) -> Iterator[str]:
    """A note that several tables share stands under the last of them."""
    last = {table.note: table for table in tables}
    for table in tables:
        narrator = Narrator(table.title)
        yield bold(safe(f"{table.event or translate(table.title.display_name)} · {narrator.say(table.caption)}"))
        yield from _aligned(table, narrator)
        yield ""
        if last[table.note] is table:
            yield from map(dim, wrap(safe(narrator.say(table.note))))
            yield from [""] * (table is not tables[-1])


def _inert(value: Plain) -> Plain:
    """A spreadsheet runs a cell that starts like a formula. One that splits at semicolons finds cells inside cells."""
    if not isinstance(value, str):
        return value
    parts = safe(value).split(";")
    return ";".join("'" * normalize("NFKC", part).lstrip(' "').startswith(tuple("=+-@")) + part for part in parts)


def as_csv(tables: Sequence[Table]) -> str:
    """One sheet for all tables. It opens with a byte order mark, without which Excel misreads Korean and Japanese."""
    rows = [{"game": table.title.name, "table": table.key, **row} for table in tables for row in plain_rows(table)]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(["game", "table", *(key for row in rows for key in row)])))
    writer.writeheader()
    writer.writerows({key: _inert(value) for key, value in row.items()} for row in rows)
    return f"\ufeff{text.getvalue()}"
