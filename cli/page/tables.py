"""Statistics for a terminal, for a program and for a spreadsheet."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import groupby
from unicodedata import normalize

from ...domain.core.text import say
from ...projections.languages import speaking, translate
from ...projections.narration import Narrator
from ...projections.statistics.rates import Rate
from ...projections.statistics.sheets import Pick
from ...projections.statistics.tables import Cell, Table
from ...replays.tournament.statistics import Plain, plain_rows
from ..render.terminal import bold, columns, dim, safe, width, wrap

ABOUT_RATES = say("In brackets, the 95% interval. A win rate is wins out of finished games, draws included.")


def worded(cell: Cell, narrator: Narrator) -> str:
    if isinstance(cell, Rate):
        low, high = cell.interval
        return f"{cell.value:.0%} ({100 * low:.0f}–{100 * high:.0f})"
    if isinstance(cell, Pick):
        return narrator.say(cell.name)
    return "–" if cell is None else f"{cell:.1f}" if isinstance(cell, float) else str(cell)


def numeric(table: Table) -> list[bool]:
    return [not isinstance(cell, Pick | str) for cell in table.rows[0].values()]


def _aligned(table: Table, narrator: Narrator) -> Iterator[str]:
    body = ([safe(worded(cell, narrator)) for cell in row.values()] for row in table.rows)
    rows = [[narrator.say(heading) for heading in table.headings], *body]
    for index, is_number in enumerate(numeric(table)):
        room = max(width(row[index]) for row in rows)
        for row in rows if is_number else ():
            row[index] = " " * (room - width(row[index])) + row[index]
    return columns(rows[0], rows[1:])


def as_lines(tables: Sequence[Table]) -> Iterator[str]:
    for table in tables:
        narrator = Narrator(table.title)
        yield bold(f"{translate(table.title.display_name)} · {narrator.say(table.caption)}")
        yield from _aligned(table, narrator)
        yield ""
        if table is tables[-1]:
            yield from map(dim, wrap(narrator.say(ABOUT_RATES)))


def as_data(tables: Sequence[Table]) -> dict[str, dict[str, list[dict[str, Plain]]]]:
    games = groupby(tables, lambda table: table.title.name)
    with speaking("en"):
        return {game: {table.key: plain_rows(table) for table in own} for game, own in games}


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
