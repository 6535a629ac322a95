"""Tournament tables for some games. See docs/organisers.md."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from ...projections.board import viewer_of
from ...projections.narration import Narrator
from ...projections.statistics.rates import Rate, Share
from ...projections.statistics.sheets import Pick
from ...projections.statistics.standings import USUAL, Scoring
from ...projections.statistics.tables import Table, tables
from ..playing.game import Game
from .events import Scored, events

Plain: TypeAlias = str | int | float | None


def statistics(games: Iterable[Game], view: str = "public", scoring: Scoring = USUAL) -> list[Table]:
    viewer_of(view)  # refuses a view that there is not
    return tables(events(Scored.of(game, view) for game in games), scoring)


def plain_rows(table: Table) -> list[dict[str, Plain]]:
    """The rows as numbers and strings: a pick as its name and its id, a rate with the ends of its interval."""
    narrator, rows = Narrator(table.title), list[dict[str, Plain]]()
    for row in table.rows:
        plain: dict[str, Plain] = {} if table.event is None else {"event": table.event}
        for key, cell in row.items():
            if isinstance(cell, Pick):
                plain[key] = narrator.say(cell.name)
                if cell.id:
                    plain["id" if key == "name" else f"{key}_id"] = cell.id
            elif isinstance(cell, Share):
                plain[key] = round(cell.value, 4)
            elif isinstance(cell, Rate) or key.endswith("_rate"):
                shares = [round(each, 4) for each in (cell.value, *cell.interval)] if isinstance(cell, Rate) else []
                plain |= dict(zip((key, f"{key}_low", f"{key}_high"), shares or [None] * 3, strict=True))
            else:
                plain[key] = round(cell, 2) if isinstance(cell, float) else cell
        rows.append(plain)
    return rows
