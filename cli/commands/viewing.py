"""Looking at a game: `show`, `log`, `step` and `moves`."""

import sys

import click

from ...domain.core.text import say
from ...projections import narration
from ...projections.board import viewer_of
from ...projections.narration import Narrator
from ...replays.service.service import Service
from .. import options
from ..cursor import Cursor
from ..render import log as render
from ..render.board import board_lines, invented_note
from ..render.terminal import WIDTH, cut, dim, echo, echo_json, notice, pad, safe


@click.command()
@click.argument("game")
@options.at()
@options.view()
@options.service()
@options.as_json
def show(service: Service, game: str, at: str, as_json: bool) -> None:
    """Print the board.

    \b
    Example:
      gibo show final.gibo --at 23 --view A
    """
    found = service.open(game).game
    position = found.position(at, service.view)
    if as_json:
        echo_json(position.facts())
    else:
        echo(board_lines(found, found.point(at), position, service.view))


@click.command()
@click.argument("game")
@options.at()
@options.view()
@click.option("--events", "every", is_flag=True, help="List every event with its number, bookkeeping included.")
@options.service()
@options.as_json
def log(service: Service, game: str, at: str, every: bool, as_json: bool) -> None:
    """Print the game as a commentary, up to a place.

    \b
    Example:
      gibo log final.gibo --view all
    """
    viewer = viewer_of(service.view)
    found = service.open(game).game
    point, narrator, lines = found.point(at), narration.Narrator.of(found), list[str]()
    for index, (step, told) in enumerate(narration.log(found.until(point), viewer), 1):
        told = told[: point.events + 1] if index == point.steps and point.events is not None else told
        if as_json:
            for each in () if render.untold(step, viewer) else told:
                echo_json(render.as_data(step, each, viewer))
        else:
            lines += render.step_lines(step, told, viewer, narrator, every=every)
    if not as_json:
        echo([*lines, *invented_note(found)])


@click.command()
@click.argument("game")
@options.at("start")
@options.view()
@click.option(
    "--by",
    type=click.Choice(["move", "event", "turn", "round", "finding"]),
    default="move",
    help="In a pipe, the size of a step.",
)
@options.service()
@options.as_json
def step(service: Service, game: str, at: str, by: str, as_json: bool) -> None:
    """Step through a game, with the board and the commentary.

    In a terminal, keys go forwards and back, `a` adds a note and `v` starts a variation. In a pipe,
    every step is printed.

    \b
    Example:
      gibo step final.gibo --at 12
    """
    found = service.open(game).game
    cursor = Cursor(found, service.view, found.point(at))
    if sys.stdin.isatty() and sys.stdout.isatty() and not as_json:
        from .. import stepper  # loaded here, as prompt_toolkit is slow to load

        return stepper.Stepper(service, game, cursor).run()
    since = (-1, 0) if at == "start" else None
    while True:
        story = list(cursor.story(since, every=by == "event"))
        if as_json:
            told = [click.unstyle(line).strip() for line in story]
            move = found.steps[cursor.here[0]].move
            echo_json({"move": move, "at": cursor.at, "log": told, "facts": cursor.position().facts()})
        else:
            echo([*story, "", *cursor.board(), ""])
        since = cursor.here
        if not cursor.go(by):
            return None


@click.command()
@click.argument("game")
@options.at()
@options.view()
@options.service()
@options.as_json
def moves(service: Service, game: str, at: str, as_json: bool) -> None:
    """List the legal moves.

    A card that the view has not seen is written as ?. A move that goes on to ask a question shows some answers.

    \b
    Example:
      gibo moves final.gibo --at 23 --view B
    """
    found = service.reach(game, at).game
    legal, narrator = found.legal_moves(at, service.view), Narrator.of(found)
    if as_json:
        return echo_json([{"move": move.text, "verdict": move.verdict, "asks": move.asks} for move in legal])
    if not legal:
        notice(narrator.say(say("There is no legal move here.")))
    for text, verdict, asks in legal:
        remarks = [say("depends on an unseen card")] * (verdict == "unknown")
        remark = "; ".join(map(narrator.say, [*remarks, say("then {}", " | ".join(asks))] if asks else remarks))
        # As a remark, so that a line can be pasted into a record as it is.
        echo([pad(safe(text), 29) + dim(cut(safe(f" # {remark}"), WIDTH - 29)) if remark else safe(text)])
