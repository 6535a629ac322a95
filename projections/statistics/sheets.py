"""One game, reduced to what the tables count."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...domain.core.definition import GameDefinition
from ...domain.core.position import Value
from ...domain.core.seats import SEATS, SPECTATOR, Seat, Viewer
from ...domain.core.text import Text, say
from ..board import advance, steps_in_force
from ..history import History, Step
from ..invented import invented
from .picks import CATEGORIES, Category

_QUOTED = re.compile(r'".*?(?<!\\)"')
_PENALTY = re.compile(r"; penalty ([AB]) ([^;]+)")


class Pick(NamedTuple):
    id: str
    name: Text


UNSEEN = Pick("?", say("not seen"))


class Sheet(NamedTuple):
    title: GameDefinition
    players: Mapping[Seat, str]
    picks: Mapping[Seat, Mapping[str, tuple[Pick, ...]]]  # by category
    winner: str  # a seat or `draw`: the official result, else the computed one; empty if there is neither
    manner: str  # `concede`, `time`, `no-show` or `penalty`, where the result gives one
    first: Seat  # who took the first turn; empty if the record starts from a position
    length: Mapping[str, int]  # moves, turns and rounds, without those that a backup undid
    penalties: tuple[tuple[Seat, str], ...]


def official(history: History) -> tuple[str, str]:
    """The winner and the manner that the record states. A result that a backup undid does not stand."""
    said = (history.steps[index].said for index in reversed(steps_in_force(history.steps)))
    winner, _, manner = next((each.text for each in said if each.kind == "result"), "").partition(" ")[2].partition(" ")
    return winner, manner


def _penalties(step: Step) -> list[tuple[Seat, str]]:
    return _PENALTY.findall(_QUOTED.sub("", step.said.text)) if step.said.kind == "ruling" else []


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
    return say("{} (invented)", name) if id in invented(title) else name


def sheet(history: History, viewer: Viewer = SPECTATOR) -> Sheet:
    title, position = history.title, history.title.position()
    first, length = "", Counter[str]()
    for step in (history.steps[index] for index in steps_in_force(history.steps)):
        advance(position, step, viewer)
        length["move"] += step.said.kind == "move"
        length.update(entry.event.begins for entry in step.entries if entry.event.begins)
        first = first or position.turn
    if any(step.said.kind == "set" for step in history.steps):
        first, length = "", Counter[str]()
    facts, declared = position.facts(), dict(position.declared)
    picks = {
        seat: {
            each.key: tuple(_picks(title, each, facts[f"{seat}.{each.fact}"], declared))
            for each in CATEGORIES.get(title.name, ())
        }
        for seat in SEATS
    }
    winner, manner = official(history)
    return Sheet(
        title,
        {seat: history.header(f"player {seat}") for seat in SEATS},
        picks,
        winner or position.winner,
        manner,
        first,
        +length,
        tuple(penalty for step in history.steps for penalty in _penalties(step)),
    )
