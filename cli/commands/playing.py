"""Going on from a game: `fork` and `play`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from .. import options

if TYPE_CHECKING:
    from ..sources import Sources


@click.command()
@click.argument("game")
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@options.at()
@click.option("--name", required=True, help="The fork's name; its id is GAME/NAME.")
@options.view()
@options.sources(overrides=False)
@options.as_json
def fork(sources: Sources, game: str, moves: tuple[str, ...], at: str, name: str, view: str, as_json: bool) -> None:
    """Start a new line of play from a place in a game, and print its id last.

    The game itself is never changed. A file is imported first.

    \b
    Example:
      gibo fork final-2027 --at 23 --name retreat "B move f3 r3"
    """
    from ..prompt import story_since
    from ..render.terminal import echo, echo_json, safe

    parent = sources.stored(game)
    id = sources.store.fork(parent, at, name, moves)
    forked, start = sources.store.load(id), sources.store.load(parent).until(at)
    if as_json:
        echo_json({"id": id, "parent": parent, "at": start.moves, "moves": forked.moves, "winner": forked.winner})
    else:
        echo([*story_since(forked, len(start.steps), view), safe(id)])


@click.command()
@click.argument("game")
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@options.view()
@options.sources(overrides=False)
@options.as_json
def play(sources: Sources, game: str, moves: tuple[str, ...], view: str, as_json: bool) -> None:
    """Append moves to a stored game; with none, prompt for them.

    An illegal move is refused, and nothing is stored, unless it is marked !stood or !retracted. A file is imported
    first, and is not changed.

    \b
    Example:
      gibo play final-2027/retreat "B clear v1" "A pass"
    """
    from ..prompt import converse, story_since
    from ..render.terminal import echo, echo_json

    id = sources.stored(game)
    if not moves:
        click.get_current_context().exit(converse(sources.store, id, view))
    before = sources.store.load(id)
    after = sources.store.play(id, moves)
    if as_json:
        echo_json({"id": id, "moves": after.moves, "winner": after.winner, "facts": after.facts(view=view)})
    else:
        echo(story_since(after, len(before.steps), view))


COMMANDS = (fork, play)
