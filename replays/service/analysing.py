"""Studying a game: its analysis, and where two lines part."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from ...domain.core.position import Value
from ...domain.core.text import say
from ...projections.differences import FactChange
from ...projections.history import Point
from ..analysis import analysis, comparing, writing
from ..analysis.chances import Chance, TurningPoint
from ..analysis.mistakes import Mistake
from ..analysis.threats import Threat
from ..playing.game import Game
from .gate import Shown
from .odds import OddsResult
from .results import Drawn, Result, Strings
from .service import Service
from .sharing import shared, witnessed

Differences: TypeAlias = dict[str, tuple[Value | None, Value | None]]


class EscapeResult(Result):
    """A way out for the rival, who needs the unseen `cards` for it. Its moves from `parts_at` on are new."""

    line: Strings
    parts_at: int
    cards: Strings


class WinResult(Result):
    """`actual` and `holds` say how it goes with the cards that the record names, in a view that sees them all."""

    seat: str
    at: int
    played: str | None
    forced: bool
    line: Strings
    depends: Strings
    escapes: tuple[EscapeResult, ...]
    actual: Strings = ()
    holds: bool = True


class UnfinishedResult(Result):
    """The budget ran out in the positions after the moves `first` to `last`."""

    seat: str
    first: int
    last: int


class AnalysisResult(Result):
    """`estimate` says what the chances rest on. From the move `withheld_from` on, the record fails its audit."""

    wins: tuple[WinResult, ...]
    unfinished: tuple[UnfinishedResult, ...]
    turns: int
    nodes: int
    budget: int
    threats: tuple[Threat, ...]
    chances: tuple[Chance, ...]
    estimate: str
    turning_points: tuple[TurningPoint, ...]
    mistakes: tuple[Mistake, ...]
    unseen: tuple[OddsResult, ...]
    withheld_from: int | None
    forks: Strings
    analysis: Drawn[analysis.Analysis]
    game: Drawn[Shown]

    def annotated(self) -> Game:
        """The game with each line as a variation. A record that holds secrets is written as the view saw it."""
        gate, found = self.game.gate, self.analysis
        if not gate.guarded:
            return writing.annotated(gate.whole, found)
        # Whether the true cards stop a line would tell what they are.
        wins = tuple(win._replace(actual=win.line, holds=True) for win in found.wins)
        return writing.annotated(Game.of(shared(self.game).record(), gate.whole.overrides), replace(found, wins=wins))

    def record(self) -> str:
        return self.annotated().text()


def analyse(
    service: Service,
    name: str,
    *,
    at: str | int | None = None,
    budget: int | None = None,
    seed: int = 0,
    write: bool = False,
    workers: int | None = 1,
    progress: Callable[[int, int], object] | None = None,
) -> AnalysisResult:
    """With `write`, each line is kept in the store as a fork."""
    name = service.stored(name) if write else name
    found = analysed(service.reach(name), at=at, budget=budget, seed=seed, workers=workers, progress=progress)
    if service.view == "public":
        service.notify(
            say("Only what the spectators knew was searched. `--view all` also uses each player's hidden cards.")
        )
    forks = writing.store_wins(service.store, name, found.analysis) if write else ()
    return found.model_copy(update={"forks": tuple(forks)})


def analysed(
    game: Shown,
    *,
    at: str | int | None = None,
    budget: int | None = None,
    seed: int = 0,
    workers: int | None = 1,
    progress: Callable[[int, int], object] | None = None,
) -> AnalysisResult:
    """A fork is analysed as far as it is open to the view."""
    whole = game.gate.whole.until(Point(len(game.game.steps))) if game.kept else game.gate.whole
    found = analysis.analyse(whole, view=game.view, at=at, budget=budget, seed=seed, workers=workers, progress=progress)
    wins = [
        WinResult.copied(
            win,
            played=win.played or None,
            depends=[game.narrator.say(condition) for condition in writing.conditions(win)],
            **({} if game.viewer else {"actual": win.actual, "holds": win.holds}),
        )
        for win in found.wins
    ]
    return AnalysisResult.copied(
        found,
        wins=wins,
        estimate=game.narrator.say(writing.ESTIMATE),
        unseen=list(map(OddsResult.of, found.unseen)),
        forks=(),
        analysis=found,
        game=game,
    )


class StatementResult(Result):
    move: int
    kind: str
    text: str


class DiffResult(Result):
    """`lines` says how each goes on after the `shared` moves. The boards are compared as they part, and at the end."""

    same: bool
    shared: int
    lines: tuple[tuple[StatementResult, ...], tuple[StatementResult, ...]]
    parting: Differences
    boards: Differences
    diff: Drawn[comparing.Diff]
    game: Drawn[Shown]


def _differences(changes: Sequence[FactChange]) -> Differences:
    return {path: (one, other) for path, one, other in changes}


def diff(service: Service, one: str, other: str, at: str | int = "end") -> DiffResult:
    games = service.reach(one), service.reach(other)
    found = comparing.diff(*map(witnessed, games), at=at, view=service.view)
    return DiffResult.copied(
        found,
        lines=(found.one, found.other),
        parting=_differences(found.parting),
        boards=_differences(found.boards),
        diff=found,
        game=games[0],
    )
