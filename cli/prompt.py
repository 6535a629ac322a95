"""Entering moves one at a time."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

import click

from ..domain.core.moves import Unreadable
from ..projections import narration
from ..projections.board import viewer_of
from ..replays.game import Game
from ..replays.reports import Refusal, worst
from ..replays.store.errors import Conflict
from .failures import explain
from .render.board import board_lines
from .render.log import step_lines
from .render.terminal import dim, echo, safe

if TYPE_CHECKING:
    from ..replays.store.games import Store


def story_since(game: Game, steps: int, view: str) -> Iterator[str]:
    game = game.in_view(view)
    viewer, narrator = viewer_of(view), narration.Narrator.of(game)
    for step, first in islice(game.numbered(), steps, None):
        yield from step_lines(step, narration.tell(step, first, viewer, narrator), viewer, narrator)


def _read(prompt: str) -> str | None:
    if not sys.stdin.isatty():
        return sys.stdin.readline() or None
    try:
        return input(prompt)
    except EOFError:
        return None


def _answered(game: Game, line: str) -> str:
    """The line with an answer to each question that it leaves open. An empty answer gives up."""
    while True:
        try:
            game.play(line)
        except Refusal as refusal:
            options = next((report.options for report in refusal.audit.findings if report.options), ())
            if not options:
                raise
            echo(f"  {dim(f'{number}.')} {safe(option)}" for number, option in enumerate(options, 1))
            answer = (_read("Answer with a number or a clause> ") or "").strip()
            if not answer:
                raise
            numbered = {str(number): option for number, option in enumerate(options, 1)}
            line = f"{line}\n  {numbered.get(answer, answer)}"
        else:
            return line


def converse(store: Store, id: str, view: str) -> int:
    """Each move is stored as it is entered. Returns the exit status, which in a pipe tells of a refused line."""
    game, statuses, interactive = store.load(id), {0}, sys.stdin.isatty()
    if interactive:
        echo(board_lines(game, game.point(), game.position(view=view), view))
        click.echo(dim("Type a move, `moves` for the legal ones, or `quit`."))
    while (line := _read("gibo> ")) is not None and (line := line.strip()) not in ("quit", "q"):
        try:
            if line == "moves":
                echo(safe(move.text) for move in game.legal_moves(view=view))
            elif line:
                steps, game = len(game.steps), store.play(id, [_answered(game, line)], after=game)
                echo(story_since(game, steps, view))
                if interactive:
                    echo(board_lines(game, game.point(), game.position(view=view), view))
        except (Refusal, Unreadable) as error:
            statuses.add(explain(error))
        except Conflict as error:
            if not interactive:
                raise  # the lines that follow were written for a game that is no longer there
            explain(error)
            game = store.load(id)
            echo(board_lines(game, game.point(), game.position(view=view), view))
    return 0 if interactive else worst(statuses)
