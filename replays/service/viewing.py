"""Looking at a game: the board, the events and the legal moves."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields
from typing import Any, Literal

from ...projections.history import Stated
from .cursor import Cursor, commentary, untold
from .gate import Shown
from .results import Facts, FindingResult, OrNone, Result, Strings


class EventResult(Result):
    """Event 0 is the move itself, and `cause` is the number of an event in the same move."""

    move: int
    event: int
    type: str
    cause: int | None
    by: OrNone[str]
    text: str
    data: dict[str, Any]


class StopResult(Result):
    """A place in a game, with the commentary that leads to it."""

    move: int
    at: str
    log: Strings
    facts: Facts


class MoveResult(Result):
    """A legal move. `asks` has some answers to the first question that it would ask."""

    move: str
    verdict: Literal["legal", "unknown"]
    asks: Strings


def events(game: Shown, at: str | int = "end") -> Iterator[EventResult]:
    for step, told in commentary(game, at):
        for each in () if untold(step, game.viewer) else told:
            event: Any = each.event
            data = {field.name: getattr(event, field.name) for field in fields(event)}
            if isinstance(each.event, Stated):
                del data["views"], data["text"]
                data["findings"] = [FindingResult.of(finding) for finding in step.findings_for(game.viewer)]
            yield EventResult.copied(each, event=each.number, type=each.event.topic, data=data)


def stop(cursor: Cursor, log: Strings) -> StopResult:
    return StopResult(move=cursor.move, at=cursor.at, log=log, facts=cursor.position().facts())


def moves(game: Shown, at: str | int = "end") -> list[MoveResult]:
    return [
        MoveResult.copied(move, move=move.text)
        for move in game.game.legal_moves(at, game.view)
        if game.gate.may_offer(move.text)
    ]
