"""Score sheets summed into tables."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from statistics import fmean, median
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

from ...domain import titles
from ...domain.core.definition import GameDefinition
from ...domain.core.seats import RIVAL, SEATS, Seat
from ...domain.core.text import Text, say
from .picks import CATEGORIES, Category
from .rates import Rate, rate
from .sheets import UNSEEN, Pick, Sheet

Cell: TypeAlias = Pick | Rate | str | int | float | None
Row: TypeAlias = Mapping[str, Cell]

KEYS = (
    "games",
    *(category.key for categories in CATEGORIES.values() for category in categories),
    *("match-ups", "first-player", "length", "players", "penalties"),
)
HEADINGS = {
    "against": say("Against"),
    "picks": say("Picks"),
    "pick_rate": say("Pick rate"),
    "games": say("Games"),
    "wins": say("Won"),
    "draws": say("Drawn"),
    "losses": say("Lost"),
    "win_rate": say("Win rate"),
    "mean": say("Mean"),
    "median": say("Median"),
    "shortest": say("Shortest"),
    "longest": say("Longest"),
    "penalties": say("Penalties"),
    "kind": say("Kind"),
}
_UNITS = {"move": say("moves"), "turn": say("turns"), "round": say("rounds")}
_ENDINGS = {
    "played": say("played out"),
    "concede": say("conceded"),
    "time": say("on time"),
    "no-show": say("no-show"),
    "penalty": say("by penalty"),
    "unfinished": say("unfinished"),
}


class Table(NamedTuple):
    """Every row has the same keys, of which the first is `name`."""

    title: GameDefinition
    key: str
    caption: Text
    subject: Text  # what `name` holds
    rows: Sequence[Row]

    @property
    def headings(self) -> list[Text]:
        return [HEADINGS.get(key, self.subject) for key in self.rows[0]]


class _Results:
    def __init__(self) -> None:
        self.games = self.wins = self.draws = self.losses = 0

    def add(self, sheet: Sheet, seat: Seat) -> None:
        self.games += 1
        self.wins += sheet.winner == seat
        self.draws += sheet.winner == "draw"
        self.losses += sheet.winner == RIVAL[seat]

    def cells(self) -> dict[str, Cell]:
        finished = self.wins + self.draws + self.losses
        return {"wins": self.wins, "draws": self.draws, "losses": self.losses, "win_rate": rate(self.wins, finished)}


def _by_pick(sheets: Sequence[Sheet], category: Category) -> Iterator[Row]:
    results, seats = defaultdict[Pick, _Results](_Results), 0
    for sheet, seat in product(sheets, SEATS):
        seats += bool(sheet.picks[seat][category.key])
        for pick in sheet.picks[seat][category.key]:
            results[pick].add(sheet, seat)
    for pick in sorted(results, key=lambda pick: (pick == UNSEEN, -results[pick].games, pick.id)):
        picks = results[pick].games
        yield {"name": pick, "picks": picks, "pick_rate": rate(picks, seats), **results[pick].cells()}


def _match_ups(sheets: Sequence[Sheet], category: Category) -> Iterator[Row]:
    """Each pairing once. A mirror match has a winner, but says nothing about the pick."""
    results = defaultdict[tuple[Pick, Pick], _Results](_Results)
    for sheet in sheets:
        for a, b in product(*(sheet.picks[seat][category.key] for seat in SEATS)):
            results[(a, b) if a.id <= b.id else (b, a)].add(sheet, "A" if a.id <= b.id else "B")
    for (one, other), each in sorted(results.items(), key=lambda item: (-item[1].games, item[0][0].id, item[0][1].id)):
        cells = dict.fromkeys(each.cells()) if one == other else each.cells()
        yield {"name": one, "against": other, "games": each.games, **cells}


def _first_player(sheets: Sequence[Sheet]) -> Iterator[Row]:
    first, second = _Results(), _Results()
    for sheet in sheets:
        if sheet.first:
            first.add(sheet, sheet.first)
            second.add(sheet, RIVAL[sheet.first])
    for name, each in ((Pick("first", say("first")), first), (Pick("second", say("second")), second)):
        if each.games:
            yield {"name": name, "games": each.games, **each.cells()}


def _length(sheets: Sequence[Sheet]) -> Iterator[Row]:
    for unit, name in _UNITS.items():
        if counts := [sheet.length[unit] for sheet in sheets if sheet.winner and unit in sheet.length]:
            averages = {"mean": fmean(counts), "median": float(median(counts))}
            extremes = {"shortest": min(counts), "longest": max(counts)}
            yield {"name": Pick(f"{unit}s", name), "games": len(counts), **averages, **extremes}


def ending(sheet: Sheet) -> Pick:
    key = sheet.manner or ("played" if sheet.winner else "unfinished")
    return Pick(key, _ENDINGS[key])


def _player(sheet: Sheet, seat: Seat) -> str:
    """A name is the same however a keyboard composed it."""
    return " ".join(normalize("NFC", sheet.players[seat]).split())


def _players(sheets: Sequence[Sheet]) -> Iterator[Row]:
    results = defaultdict[str, _Results](_Results)
    for sheet, seat in product(sheets, SEATS):
        if name := _player(sheet, seat):
            results[name].add(sheet, seat)
    penalties = Counter(_player(sheet, seat) for sheet in sheets for seat, _ in sheet.penalties)
    for name, each in sorted(results.items(), key=lambda item: (-item[1].wins, item[1].losses, item[0])):
        yield {"name": name, "games": each.games, **each.cells(), "penalties": penalties[name]}


def _penalties(sheets: Sequence[Sheet]) -> Iterator[Row]:
    given = Counter((_player(sheet, seat), kind) for sheet in sheets for seat, kind in sheet.penalties)
    for (name, kind), count in sorted(given.items()):
        yield {"name": name or Pick("?", say("not named")), "kind": kind, "penalties": count}


def _tables(title: GameDefinition, sheets: Sequence[Sheet]) -> Iterator[Table]:
    def table(key: str, caption: Text, subject: Text, rows: Iterable[Row]) -> Table:
        return Table(title, key, caption, subject, list(rows))

    # A game that was never played counts for its players, and for nothing else.
    played = [sheet for sheet in sheets if sheet.manner != "no-show"]
    endings = Counter(map(ending, sheets))
    rows = ({"name": name, "games": endings[name]} for name in sorted(endings, key=lambda n: (-endings[n], n.id)))
    yield table("games", say("Games"), say("Ending"), rows)
    categories = CATEGORIES.get(title.name, ())
    for each in categories:
        yield table(each.key, say("{}: picks and wins", each.heading), each.heading, _by_pick(played, each))
    for each in categories[:1]:
        yield table("match-ups", say("Match-ups"), each.heading, _match_ups(played, each))
    yield table("first-player", say("First-player advantage"), say("Going"), _first_player(played))
    yield table("length", say("Game length"), say("Counted in"), _length(played))
    yield table("players", say("Players"), say("Player"), _players(sheets))
    yield table("penalties", say("Penalties"), say("Player"), _penalties(sheets))


def tables(sheets: Iterable[Sheet]) -> list[Table]:
    """The tables that have any row, game by game."""
    # By name, as a game played under errata has a title of its own.
    by_name = defaultdict[str, list[Sheet]](list)
    for sheet in sheets:
        by_name[sheet.title.name].append(sheet)
    return [table for name in sorted(by_name) for table in _tables(titles.title(name), by_name[name]) if table.rows]
