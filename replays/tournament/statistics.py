"""Tournament tables for some games. See docs/publishing.md."""

from __future__ import annotations

from collections.abc import Iterable
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias

from ...domain import titles
from ...projections.board import viewer_of
from ...projections.narration import Narrator
from ...projections.statistics.rates import Rate
from ...projections.statistics.sheets import Pick, Sheet, sheet
from ...projections.statistics.tables import Table, tables
from ..playing.game import Game

Plain: TypeAlias = str | int | float | None


class Scored(NamedTuple):
    """What a tally needs of a game. It can pass between processes, as it goes without its title."""

    game: str
    values: tuple[Any, ...]  # those of its sheet
    identity: bytes  # empty for a game without an id
    fork: bool

    @classmethod
    def of(cls, game: Game, view: str) -> Scored:
        said = game.headers, [step.said.text for step in game.steps if step.said.kind == "move"]
        identity = sha256(ascii(said).encode()).digest() if game.id else b""
        own = sheet(game.in_view(view), viewer_of(view))
        return cls(game.title.name, own[1:], identity, bool(game.header("fork of")))

    @property
    def sheet(self) -> Sheet:
        return Sheet(titles.title(self.game), *self.values)


class Tally:
    """Takes games one at a time, and keeps only their score sheets."""

    def __init__(self, view: str = "public") -> None:
        viewer_of(view)  # refuses a view that there is not
        self.view = view
        self.sheets: list[Sheet] = []
        self._known: set[bytes] = set()

    def add(self, game: Game | Scored) -> None:
        """A fork was never played, and a second copy of a game was not played twice: neither is counted."""
        scored = game if isinstance(game, Scored) else Scored.of(game, self.view)
        if not scored.fork and not (scored.identity and scored.identity in self._known):
            self.sheets.append(scored.sheet)
        self._known.add(scored.identity)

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
