"""One record, reduced to what the tables count."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ...domain import titles
from ...domain.core.definition import GameDefinition
from ...domain.core.position import Value
from ...domain.core.seats import RIVAL, SEATS, SPECTATOR, Seat, Viewer
from ...domain.core.text import Text, say
from ...domain.core.tournament import Category, tournament_rules
from ..board import advance, steps_in_force
from ..history import History
from ..invented import invented
from ..narration import Narrator
from ..players import is_bye
from ..results import Result, official
from ..rulings import rulings


class Pick(NamedTuple):
    id: str
    name: Text


UNSEEN = Pick("?", say("not seen"))


class Place(NamedTuple):
    """Where a game belongs in its event, as its headers say."""

    round: str = ""
    table: str = ""
    match: str = ""


class Sheet(NamedTuple):
    """It holds only plain values, so that it can pass between processes."""

    game: str
    players: Mapping[Seat, str]
    result: Result  # the official one; without it, the computed winner
    id: str = ""
    event: str = ""
    date: str = ""
    place: Place = Place()
    best_of: int = 0
    transcribed: bool = False  # it has a move or a position, and is more than a result
    picks: Mapping[tuple[Seat, str], tuple[Pick, ...]] = {}  # by seat and category
    first: Seat = ""  # who took the first turn; empty if the record starts from a position
    length: Mapping[str, int] = {}  # moves, turns and rounds, without those that a backup undid
    penalties: tuple[tuple[Seat, str], ...] = ()
    notes: Any = None  # for the game's match rules

    @property
    def title(self) -> GameDefinition:
        return titles.title(self.game)

    @property
    def winner(self) -> str:
        return self.result.winner

    @property
    def is_game(self) -> bool:
        """A match's score by itself, or a bye, is not one."""
        return self.transcribed or not self.result.of_match


def _picks(title: GameDefinition, category: Category, value: Value, declared: Mapping[str, str]) -> Iterator[Pick]:
    absent = {"none", "empty", *(card.id for card in title.stand_ins)}
    ids = sorted(id for id in (value if isinstance(value, tuple) else (str(value),)) if id not in absent)
    picks = [UNSEEN if id[0] == "?" else Pick(id, _name(title, category, id, declared)) for id in ids]
    if not category.together:
        yield from picks
    elif len(picks) == 2:
        yield Pick("+".join(ids), say("{} + {}", picks[0].name, picks[1].name))


def _name(title: GameDefinition, category: Category, id: str, declared: Mapping[str, str]) -> Text:
    if id in declared:
        return say("{}", declared[id])
    name = Text(category.naming, (id,))
    if (card := title.card(id)) and card.users_pack:  # only this game knows its name
        return say("{} (a user's pack)", Narrator(title).say(name))
    return say("{} (invented)", name) if id in invented(title) else name


def sheet(history: History, viewer: Viewer = SPECTATOR, options: Mapping[str, str] | None = None) -> Sheet:
    """With the `options` that the game was played under, it also has what the match rules need."""
    title, position, rules = history.title, history.title.position(), tournament_rules(history.title)
    steps = [history.steps[index] for index in steps_in_force(history.steps)]
    first, length = "", Counter[str]()
    for step in steps:
        advance(position, step, viewer)
        length["move"] += step.said.kind == "move"
        length.update(entry.event.begins for entry in step.entries if entry.event.begins)
        first = first or position.turn
    stated = any(step.said.kind == "set" for step in history.steps)
    from_start, notes = bool(history.moves) and not stated, None
    if from_start and rules.match and options:
        events = [entry.event.seen_by(viewer) for step in steps for entry in step.entries]
        notes = rules.match.note(options, position, events)
    facts, declared = position.facts(), dict(position.declared)
    picks = {
        (seat, each.key): tuple(_picks(title, each, facts[f"{seat}.{each.fact}"], declared))
        for seat in SEATS
        for each in rules.picks
    }
    headers = {key.casefold(): value for key, value in reversed(history.headers)}
    players, result = {seat: history.header(f"player {seat}") for seat in SEATS}, official(history.steps)
    for seat in SEATS:
        if is_bye(players[seat]):
            players[seat], result = "", Result(RIVAL[seat], "bye", of_match=True)
    best_of = headers.get("best of", "")
    return Sheet(
        title.name,
        players,
        result if result.winner else Result(position.winner),
        history.header("id"),
        history.header("event"),
        history.header("date"),
        Place(*(headers.get(key, "") for key in Place._fields)),
        int(best_of) if best_of.isdecimal() and len(best_of) < 3 else 0,
        from_start or stated,
        picks,
        first if from_start else "",
        +length if from_start else {},
        tuple(each for ruling in rulings(history.steps) if not ruling.overturned_by for each in ruling.made.penalties),
        notes,
    )
