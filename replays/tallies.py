"""Tournament tables for some games. See docs/publishing.md."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from ..projections.board import viewer_of
from ..projections.narration import Narrator
from ..projections.statistics.rates import Rate
from ..projections.statistics.sheets import Pick, Sheet, sheet
from ..projections.statistics.tables import Table, tables
from .game import Game

Plain: TypeAlias = str | int | float | None


class Tally:
    """Takes games one at a time, and keeps only their score sheets."""

    def __init__(self, view: str = "public") -> None:
        self.view = view
        self.viewer = viewer_of(view)
        self.sheets: list[Sheet] = []
        self._known: set[tuple[str, int]] = set()

    def add(self, game: Game) -> Sheet:
        """A fork was never played, and a second copy of a game was not played twice: neither is counted."""
        own, id = sheet(game.in_view(self.view), self.viewer), game.header("id")
        identity = id, hash((game.headers, *(step.said.text for step in game.steps if step.said.kind == "move")))
        if not game.header("fork of") and not (id and identity in self._known):
            self.sheets.append(own)
        self._known.add(identity)
        return own

    def tables(self) -> list[Table]:
        return tables(self.sheets)


def statistics(games: Iterable[Game], view: str = "public") -> list[Table]:
    tally = Tally(view)
    for game in games:
        tally.add(game)
    return tally.tables()


def plain_rows(table: Table) -> list[dict[str, Plain]]:
    """The rows as numbers and strings: a pick as its name and its id, a rate with the ends of its interval."""
    narrator, rows = Narrator(table.title), list[dict[str, Plain]]()
    for row in table.rows:
        plain: dict[str, Plain] = {}
        for key, cell in row.items():
            if isinstance(cell, Pick):
                plain |= {key: narrator.say(cell.name), "id" if key == "name" else f"{key}_id": cell.id}
            elif isinstance(cell, Rate) or key.endswith("_rate"):
                shares = [round(each, 4) for each in (cell.value, *cell.interval)] if isinstance(cell, Rate) else []
                plain |= dict(zip((key, f"{key}_low", f"{key}_high"), shares or [None] * 3, strict=True))
            else:
                plain[key] = round(cell, 2) if isinstance(cell, float) else cell
        rows.append(plain)
    return rows
