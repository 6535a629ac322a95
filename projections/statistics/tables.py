"""Score sheets summed into tables."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, product
from statistics import fmean, median
from typing import NamedTuple, TypeAlias

from ...domain import titles
from ...domain.core.definition import GameDefinition
from ...domain.core.seats import RIVAL, SEATS, Seat
from ...domain.core.text import Text, say
from ...domain.core.tournament import Category, tournament_rules
from ..players import player_key, spellings
from ..results import DRAW, NO_WINNER, Result
from .rates import Rate, Share, rate
from .sheets import UNSEEN, Pick, Sheet
from .standings import TIEBREAKS, USUAL, Scoring, convention, standings
from .tournaments import Tournament

Cell: TypeAlias = Pick | Rate | Share | str | int | float | None
Row: TypeAlias = Mapping[str, Cell]

ABOUT_RATES = say("In brackets, the 95% interval. A win rate is wins out of finished games, draws included.")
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
    "rank": say("{}", "#"),
    "points": say("Points"),
    "finish": say("Knockout"),
    "round": say("Round"),
    "score": say("Score"),
    "winner": say("Winner"),
    **{key: each.heading for key, each in TIEBREAKS.items()},
}
_UNITS = {"move": say("moves"), "turn": say("turns"), "round": say("rounds")}
ENDINGS = {
    "played": say("played out"),
    "concede": say("conceded"),
    "time": say("on time"),
    "no-show": say("no-show"),
    "penalty": say("by penalty"),
    "bye": say("bye"),
    "reported": say("result only"),
    "unfinished": say("unfinished"),
}


class Table(NamedTuple):
    """Every row has the same keys."""

    title: GameDefinition
    key: str
    caption: Text
    subject: Text  # what the column `name` or `player` holds
    rows: Sequence[Row]
    event: str | None = None  # for a table of one event
    note: Text = ABOUT_RATES

    @property
    def headings(self) -> list[Text]:
        return [HEADINGS.get(key, self.subject) for key in self.rows[0]]


class _Results:
    def __init__(self) -> None:
        self.games = self.wins = self.draws = self.losses = 0

    def add(self, sheet: Sheet, seat: Seat) -> None:
        self.games += 1
        self.wins += sheet.winner == seat
        self.draws += sheet.winner == DRAW
        self.losses += sheet.winner in (RIVAL[seat], NO_WINNER)

    def cells(self) -> dict[str, Cell]:
        finished = self.wins + self.draws + self.losses
        return {"wins": self.wins, "draws": self.draws, "losses": self.losses, "win_rate": rate(self.wins, finished)}


def _by_pick(sheets: Sequence[Sheet], category: Category) -> Iterator[Row]:
    results, seats = defaultdict[Pick, _Results](_Results), 0
    for sheet, seat in product(sheets, SEATS):
        seats += bool(sheet.picks[seat, category.key])
        for pick in sheet.picks[seat, category.key]:
            results[pick].add(sheet, seat)
    for pick in sorted(results, key=lambda pick: (pick == UNSEEN, -results[pick].games, pick.id)):
        picks = results[pick].games
        yield {"name": pick, "picks": picks, "pick_rate": rate(picks, seats), **results[pick].cells()}


def _match_ups(sheets: Sequence[Sheet], category: Category) -> Iterator[Row]:
    """Each pairing once. A mirror match has a winner, but says nothing about the pick."""
    results = defaultdict[tuple[Pick, Pick], _Results](_Results)
    for sheet in sheets:
        for a, b in product(*(sheet.picks[seat, category.key] for seat in SEATS)):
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
    key = sheet.result.manner or ("unfinished" if not sheet.winner else "played" if sheet.transcribed else "reported")
    return Pick(key, ENDINGS[key])


def _games(event: Tournament) -> Iterator[Sheet]:
    """Every game, also those that only a score tells of. A bye, and a match with an unknown score, count as one."""
    yield from event.unplaced
    for match in event.matches:
        yield from match.games or ([] if match.score else match.slips[-1:])
        players = {seat: event.names.get(key, "") for seat, key in match.players.items()}
        yield from (Sheet(event.game, players, Result(each)) for each in (match.score - match.recorded).elements())


def _players(games: Sequence[Sheet], names: Mapping[str, str], penalties: Counter[str]) -> Iterator[Row]:
    results = defaultdict[str, _Results](_Results)
    for sheet, seat in product(games, SEATS):
        if key := player_key(sheet.players[seat]):
            results[key].add(sheet, seat)
    for key, each in sorted(results.items(), key=lambda item: (-item[1].wins, item[1].losses, names[item[0]])):
        yield {"name": names[key], "games": each.games, **each.cells(), "penalties": penalties[key]}


def _tables(title: GameDefinition, events: Sequence[Tournament]) -> Iterator[Table]:
    def table(key: str, caption: Text, subject: Text, rows: Iterable[Row]) -> Table:
        return Table(title, key, caption, subject, list(rows))

    sheets = [each for event in events for each in (*event.unplaced, *(s for m in event.matches for s in m.sheets))]
    games = [game for event in events for game in _games(event)]
    # A game that was never played counts for its players, and for nothing else.
    played = [each for each in sheets if each.is_game and each.result.manner != "no-show"]
    endings = Counter(map(ending, games))
    rows = ({"name": name, "games": endings[name]} for name in sorted(endings, key=lambda n: (-endings[n], n.id)))
    yield table("games", say("Games"), say("Ending"), rows)
    categories = tournament_rules(title).picks
    for each in categories:
        yield table(each.key, say("{}: picks and wins", each.heading), each.heading, _by_pick(played, each))
    for each in categories[:1]:
        yield table("match-ups", say("Match-ups"), each.heading, _match_ups(played, each))
    yield table("first-player", say("First-player advantage"), say("Going"), _first_player(played))
    yield table("length", say("Game length"), say("Counted in"), _length(played))
    names = spellings(name for each in sheets for name in each.players.values())
    given = [(player_key(each.players[seat]), kind) for each in sheets for seat, kind in each.penalties]
    yield table("players", say("Players"), say("Player"), _players(games, names, Counter(key for key, _ in given)))
    penalties = (
        {"name": names.get(key) or Pick("?", say("not named")), "kind": kind, "penalties": count}
        for (key, kind), count in sorted(Counter(given).items())
    )
    yield table("penalties", say("Penalties"), say("Player"), penalties)


def _number(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def standings_table(event: Tournament, scoring: Scoring = USUAL) -> Table:
    rows: list[Row] = []
    for each in standings(event, scoring):
        row: dict[str, Cell] = {"rank": each.rank, "player": event.names[each.player], "points": _number(each.points)}
        row |= {"wins": each.wins, "losses": each.losses, "draws": each.draws}
        for key, value in zip(scoring.tiebreaks, each.tiebreaks, strict=True):
            row[key] = Share(float(value)) if key.endswith("_rate") else _number(value)
        if event.knockout:
            row["finish"] = Pick("", each.finish[1]) if each.finish else ""
        rows.append(row)
    note = convention(scoring)
    if 0 < len(event.knockout) < len(event.stages):
        note = say("{} The top cut decides the first places, and gives no points.", note)
    return Table(event.title, "standings", say("Standings"), say("Player"), rows, event.name, note)


def _bracket(event: Tournament) -> Table:
    rows: list[Row] = [
        {
            "round": Pick("", stage.name),
            "player": event.names.get(match.players["A"], ""),
            "against": event.names.get(match.players["B"], ""),
            "score": "-".join(map(str, match.figures())),
            "winner": event.names.get(match.winner, ""),
        }
        for stage in event.knockout
        for match in stage.matches
    ]
    note = say("Champion: {}", event.names[event.champion]) if event.champion else say("The final is not decided.")
    return Table(event.title, "bracket", say("Bracket"), say("Player"), rows, event.name, note)


def table_keys() -> list[str]:
    picks = (each.key for name in titles.NAMES for each in tournament_rules(titles.title(name)).picks)
    return ["standings", "bracket", "games", *picks, "match-ups", "first-player", "length", "players", "penalties"]


def tables(events: Sequence[Tournament], scoring: Scoring = USUAL, wanted: Sequence[str] = ()) -> list[Table]:
    """The tables that have any row, game by game. Games that are not in matches have standings only if `wanted`."""
    found: list[Table] = []
    for game, group in groupby(events, lambda event: event.game):
        own = list(group)
        for event in (event for event in own if event.organised or "standings" in wanted):
            found += standings_table(event, scoring), _bracket(event)
        found += _tables(titles.title(game), own)
    return [table for table in found if table.rows and (not wanted or table.key in wanted)]
