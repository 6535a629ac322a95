"""Studying a game: its missed wins, and where two lines part."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from ...domain.core.position import Value
from ...domain.core.text import say
from ..analysis import comparing, wins, writing
from .gate import Shown, admit
from .results import Drawn, Result, Words
from .service import Service
from .sharing import shared, witnessed

Differences: TypeAlias = dict[str, tuple[Value | None, Value | None]]


class EscapeResult(Result):
    """A way out for the rival, who needs the unseen `cards` for it. Its moves from `parts_at` on are new."""

    line: Words
    parts_at: int
    cards: Words


class WinResult(Result):
    """`actual` and `holds` say how it goes with the cards that the record names, in a view that sees them all."""

    seat: str
    at: int
    played: str | None
    forced: bool
    line: Words
    depends: Words
    escapes: tuple[EscapeResult, ...]
    actual: Words = ()
    holds: bool = True


class UnfinishedResult(Result):
    """The budget ran out in the positions after the moves `first` to `last`."""

    seat: str
    first: int
    last: int


class AnalysisResult(Result):
    wins: tuple[WinResult, ...]
    unfinished: tuple[UnfinishedResult, ...]
    turns: int
    nodes: int
    budget: int
    forks: Words
    analysis: Drawn[wins.Analysis]
    game: Drawn[Shown]

    def record(self) -> str:
        """The game with each win as a variation. A record that holds secrets is written as the view saw it."""
        gate = self.game.gate
        annotated = writing.annotated(gate.whole, self.analysis)
        return (shared(admit(annotated, self.game.view, gate.ancestors)) if gate.guarded else annotated).text()


def analyse(
    service: Service,
    name: str,
    *,
    at: str | int | None = None,
    budget: int | None = None,
    write: bool = False,
    workers: int | None = 1,
    progress: Callable[[int, int], object] | None = None,
) -> AnalysisResult:
    """With `write`, each win is kept in the store as a fork."""
    name = service.stored(name) if write else name
    game = service.reach(name)
    found = wins.analyse(
        game.gate.whole, view=game.view, at=at, budget=budget or wins.BUDGET, workers=workers, progress=progress
    )
    if game.view == "public" and any(step.said.views for step in game.game.steps):
        service.notify(
            say("Only what the spectators knew was searched. `--view all` also uses each player's hidden cards.")
        )
    results = [
        WinResult.copied(
            win,
            played=win.played or None,
            depends=[game.narrator.say(condition) for condition in writing.conditions(win)],
            escapes=list(map(EscapeResult.copied, win.escapes)),
            **({} if game.viewer else {"actual": win.actual, "holds": win.holds}),
        )
        for win in found.wins
    ]
    return AnalysisResult.copied(
        found,
        wins=results,
        unfinished=list(map(UnfinishedResult.copied, found.unfinished)),
        forks=writing.store_wins(service.store, name, found) if write else (),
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


def _differences(changes: Sequence[comparing.Changed]) -> Differences:
    return {path: (one, other) for path, one, other in changes}


def diff(service: Service, one: str, other: str, at: str | int = "end") -> DiffResult:
    games = service.reach(one), service.reach(other)
    found = comparing.diff(*map(witnessed, games), at=at, view=service.view)
    return DiffResult.copied(
        found,
        lines=[list(map(StatementResult.copied, line)) for line in (found.one, found.other)],
        parting=_differences(found.parting),
        boards=_differences(found.boards),
        diff=found,
        game=games[0],
    )
