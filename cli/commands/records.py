"""Records in and out of the store: `import`, `list` and `export`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from .. import options

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from ...replays.notation.record import Record
    from ..sources import Sources


def _each(games: Iterable[Record | str | Exception], handle: Callable[[Record | str], None]) -> int:
    """One game that fails leaves its neighbours done. Returns the exit status."""
    from ...domain.core.moves import Unreadable
    from ...replays.reports import Refusal, worst
    from ...replays.store.errors import Conflict
    from ..failures import explain

    statuses = {0}
    for found in games:
        try:
            if isinstance(found, Exception):
                statuses.add(explain(found))
            else:
                handle(found)
        except (Refusal, Unreadable, Conflict) as error:
            statuses.add(explain(error))
    return worst(statuses)


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@options.sources(overrides=False)
@options.as_json
def import_(sources: Sources, files: tuple[str, ...], as_json: bool) -> None:
    """Store the games of files or folders, and print their ids.

    A game with findings is stored as it was played. One with an unreadable line is not.

    \b
    Example:
      gibo import final.gibo
    """
    from ...domain.core.moves import Unreadable
    from ...replays.game import Game
    from ..render.terminal import count, echo_json, notice, safe

    data: list[object] = []

    def add(record: Record | str) -> None:
        if isinstance(record, str):
            raise Unreadable("there is no file `{}`", record)
        game = Game.of(record)
        id, new = sources.store.add(game)
        findings = sum(len(step.findings) for step in game.steps)
        if as_json:
            data.append({"id": id, "game": game.title.name, "moves": game.moves, "new": new, "findings": findings})
            return
        found = f", {count(findings, 'finding')}" if findings else ""
        notice(f"Stored {id}: {count(game.moves, 'move')}{found}." if new else f"{id} is in the store already.")
        click.echo(safe(id))

    status = _each(sources.several(files), add)
    if as_json:
        echo_json(data)
    click.get_current_context().exit(status)


@click.command("list")
@options.sources(overrides=False)
@options.as_json
def list_(sources: Sources, as_json: bool) -> None:
    """List the stored games and forks.

    \b
    Example:
      gibo list --store club.db
    """
    from ..render.terminal import columns, echo, echo_json, notice, safe

    games = sources.store.games()
    if as_json:
        about = ("event", "date", "player A", "player B")
        fields = ("id", "game", "moves", "winner", "digest", "parent")
        echo_json(
            [
                {name: getattr(each, name) for name in fields} | {key: dict(each.headers).get(key) for key in about}
                for each in games
            ]
        )
    elif games:
        rows = [(safe(each.id), each.game, str(each.moves), each.winner or "-", each.digest) for each in games]
        echo(columns(("id", "game", "moves", "winner", "digest"), rows))
    else:
        notice(f"There is no game in the store {sources.address}.")


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@options.sources(overrides=False)
def export(sources: Sources, games: tuple[str, ...]) -> None:
    """Print games as records; with none, the whole store.

    The record names every card that its writer named, hidden ones included.

    \b
    Example:
      gibo export final-2027 > final.gibo
    """
    from ...replays.game import Game
    from ..render.terminal import echo_record

    gap = ""

    def write(found: Record | str) -> None:
        nonlocal gap
        echo_record(gap + (sources.store.load(found) if isinstance(found, str) else Game.of(found)).text())
        gap = "\n"

    click.get_current_context().exit(_each(sources.several(games), write))


COMMANDS = (import_, list_, export)
