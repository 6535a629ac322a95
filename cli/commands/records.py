"""Records in and out of the store: `import`, `list` and `export`."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, islice

import click

from ...domain.core.moves import Unreadable
from ...projections.languages import localised
from ...replays.auditing.reports import Refusal, worst
from ...replays.notation.record import Record
from ...replays.playing.game import Game
from ...replays.service.service import Service
from ...replays.store.errors import Conflict, Damaged
from .. import options
from ..failures import explain
from ..render.terminal import columns, count, echo, echo_json, echo_record, notice, safe


def _each(games: Iterable[Record | str | Exception], handle: Callable[[Record | str], None]) -> int:
    """One game that fails leaves its neighbours done. Returns the exit status."""
    statuses = {0}
    for found in games:
        try:
            if isinstance(found, Exception):
                statuses.add(explain(found))
            else:
                handle(found)
        except (Refusal, Unreadable, Conflict, Damaged) as error:
            statuses.add(explain(error))
    return worst(statuses)


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--revise", is_flag=True, help="This one game corrects the stored one, however much they differ.")
@options.errata
@options.service(overrides=False)
@options.as_json
def import_(service: Service, files: tuple[str, ...], revise: bool, as_json: bool) -> None:
    """Store the games of files or folders, and print their ids.

    A game with findings is stored as it was played. One with an unreadable line is not. An edited record becomes
    the game's next revision, and keeps the notes, rulings and forks that were made in the store. One that contradicts
    the stored headers, or loses more than a tenth of the moves, needs --revise and must be named by itself.
    With --errata, the file's changes become headers of each game, so that its audit never needs the file again.

    \b
    Example:
      gibo import final.gibo
    """
    data: list[object] = []
    seen: set[str] = set()  # an id that comes twice in one import is two tables' games, not an edit

    def add(record: Record | str, revise: bool | None) -> None:
        if isinstance(record, str):
            raise Unreadable("there is no file `{}`", record)
        if service.overrides:  # under errata, the events that an export carries are no longer this game's
            game = Game.of(service.overrides.written_into(record))
            added = service.store.add(game, revise=revise, apart=seen)
        else:
            added, game = service.store.add_record(record, revise=revise, apart=seen)
        seen.add(id := added.id)
        findings = sum(len(step.findings) for step in game.steps)
        if as_json:
            changes, detached = list(map(str, added.changes)), list(map(str, added.detached))
            data.append(
                {"id": id, "game": game.title.name, "moves": game.moves, "new": added.new, "findings": findings}
                | {"revision": added.revision, "changes": changes, "detached": detached}
            )
            return
        found = f", {count(findings, 'finding')}" if findings else ""
        name = localised("revision {} of {}", added.revision, id) if added.revision > 1 else id
        size = count(game.moves, "move") + found
        notice(localised("Stored {}: {}.", name, size) if added.new else localised("{} is in the store already.", id))
        for line in (*added.changes, *added.detached):
            notice(localised("  {}", line))
        click.echo(safe(id))

    statuses = {0}
    for name in files:
        first = list(islice(games := service.several([name]), 2))
        # In a folder or a file of several games, --revise could replace one that nobody had in mind.
        statuses.add(_each(chain(first, games), partial(add, revise=(revise and len(first) == 1) or None)))
    if as_json:
        echo_json(data)
    click.get_current_context().exit(worst(statuses))


@click.command("list")
@click.option("--game", default="", metavar="KIND", help="Only this game, such as pixel-tactics.")
@click.option("--event", default="", help="Only events whose name holds this.")
@click.option("--player", default="", help="Only games of a player whose name holds this.")
@click.option("--card", default="", help="Only games in which everyone saw this card.")
@click.option(
    "--view", type=click.Choice(["public", "all"]), default="public", help="With all, --card finds hidden cards."
)
@click.option("--withdrawn", is_flag=True, help="Only those that were withdrawn.")
@options.service(overrides=False)
@options.as_json
def list_(service: Service, game: str, event: str, player: str, card: str, withdrawn: bool, as_json: bool) -> None:
    """List the stored games and forks.

    \b
    Example:
      gibo list --player Red --card knight
    """
    hidden = service.view == "all"
    games = service.store.games(game=game, event=event, player=player, card=card, hidden=hidden, withdrawn=withdrawn)
    games = [each for each in games if each.withdrawn == withdrawn]
    if as_json:
        about = ("event", "date", "player A", "player B")
        fields = ("id", "game", "moves", "winner", "digest", "revision", "parent", "at")
        echo_json(
            [
                {name: getattr(each, name) for name in fields} | {key: dict(each.headers).get(key) for key in about}
                for each in games
            ]
        )
    elif games:
        rows = [(safe(each.id), each.game, str(each.moves), each.winner or "-", each.digest) for each in games]
        echo(
            columns(
                (localised("id"), localised("game"), localised("moves"), localised("winner"), localised("digest")), rows
            )
        )
    elif any((game, event, player, card, withdrawn)):
        notice(localised("There is no such game in the store {}.", service.address))
    else:
        notice(localised("There is no game in the store {}.", service.address))


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--forks", is_flag=True, help="Write the forks that were made in the store as variations.")
@click.option(
    "--events/--no-events",
    default=None,
    help="Add the stored events, with older revisions and digests, as remarks. Default: only for the whole store.",
)
@options.service(overrides=False)
def export(service: Service, games: tuple[str, ...], forks: bool, events: bool | None) -> None:
    """Print games as records. With none, print the whole store, which `import` takes back with nothing lost.

    The record names every card that its writer named, hidden ones included.

    \b
    Example:
      gibo export final-2027 --forks > final.gibo
    """
    if forks and events:
        raise click.UsageError("--forks rewrites the record, so it cannot go with --events.")
    whole = not games and not forks if events is None else events
    if forks and not games:
        games = tuple(each.id for each in service.store.games() if not each.parent)
    found = service.several(games)
    if whole and not games:  # nothing is lost in a move, not even what was withdrawn
        found = [each.id for each in service.store.games(withdrawn=True) if not each.variation] or found
    gap = ""

    def write(found: Record | str) -> None:
        nonlocal gap
        stored = isinstance(found, str)
        echo_record(gap + (service.store.export(found, forks=forks, events=whole) if stored else Game.of(found).text()))
        gap = "\n"

    click.get_current_context().exit(_each(found, write))
