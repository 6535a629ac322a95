"""Looking at a game: `show`, `log`, `step` and `moves`."""

import click

from ...domain.core.text import say
from ...replays.notation.localising import local_clause, local_move
from ...replays.service.cursor import Cursor, commentary
from ...replays.service.service import Service
from .. import options
from ..render.board import board_lines, invented_note
from ..render.cursor import board_at, story_at
from ..render.log import step_lines
from ..render.terminal import WIDTH, at_a_terminal, cut, dim, echo, echo_json, notice, pad, safe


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
    found = service.open(game)
    position = found.game.position(at, found.view)
    if as_json:
        echo_json(position.facts())
    else:
        echo(board_lines(found.game, found.game.point(at), position, found.view))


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
    found = service.open(game)
    if as_json:
        from ...replays.service import viewing  # here and below, so that the text does not wait for pydantic

        for event in viewing.events(found, at):
            echo_json(event)
    else:
        steps = commentary(found, at)
        echo(line for step, told in steps for line in step_lines(step, told, found.viewer, found.narrator, every=every))
        echo(invented_note(found.game))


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
    cursor = Cursor(service.open(game), at)
    if at_a_terminal() and not as_json:
        from .. import stepper  # loaded here, as prompt_toolkit is slow to load

        return stepper.Stepper(service, game, cursor).run()
    since = (-1, 0) if at == "start" else None
    while True:
        story = list(story_at(cursor, since, every=by == "event"))
        if as_json:
            from ...replays.service import viewing

            echo_json(viewing.stop(cursor, tuple(click.unstyle(line).strip() for line in story)))
        else:
            echo([*story, "", *board_at(cursor), ""])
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
    from ...replays.service import viewing

    found = service.reach(game, at)
    legal, narrator = viewing.moves(found, at), found.narrator
    if as_json:
        return echo_json(legal)
    if not legal:
        notice(narrator.say(say("There is no legal move here.")))
    for each in legal:
        text, asks = (
            local_move(each.move, narrator.title),
            [local_clause(ask, narrator.title, each.move[0]) for ask in each.asks],
        )
        remarks = [say("depends on an unseen card")] * (each.verdict == "unknown")
        remark = "; ".join(map(narrator.say, [*remarks, say("then {}", " | ".join(asks))] if asks else remarks))
        # As a remark, so that a line can be pasted into a record as it is.
        echo([pad(safe(text), 29) + dim(cut(safe(f" # {remark}"), WIDTH - 29)) if remark else safe(text)])
