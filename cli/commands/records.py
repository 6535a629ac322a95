"""Records in and out of the store: `import`, `list` and `export`."""

from collections.abc import Iterable

import click

from ...projections.languages import localised
from ...replays.auditing.reports import worst
from ...replays.service import keeping
from ...replays.service.importing import Importer, ImportResult
from ...replays.service.service import Service
from .. import options
from ..failures import explain
from ..render.terminal import columns, count, echo, echo_json, echo_record, notice, safe
from ..watching import saves


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--revise", is_flag=True, help="This one game corrects the stored one, however much they differ.")
@click.option("--watch", is_flag=True, help="Import the files again each time that one is saved, until Ctrl-C.")
@options.errata
@options.view()
@options.service(overrides=False)
@options.as_json
def import_(service: Service, files: tuple[str, ...], revise: bool, watch: bool, as_json: bool) -> None:
    """Store the games of files or folders, and print their ids.

    A game with findings is stored as it was played. One with an unreadable line is not. An edited record becomes
    the game's next revision, and keeps the notes, rulings and forks that were made in the store. One that contradicts
    the stored headers, or loses more than a tenth of the moves, needs --revise and must be named by itself.
    With --errata, the file's changes become headers of each game, so that its audit never needs the file again.

    \b
    Examples:
      gibo import final.gibo
      gibo import --watch night/
    """
    importer = Importer(service, watching=watch)
    if not watch:
        click.get_current_context().exit(_report(importer.files(files, revise=revise, workers=None), as_json))
    for _ in saves(files):
        _report(importer.files(files, revise=revise, workers=None), as_json)


def _report(results: Iterable[ImportResult | Exception], as_json: bool) -> int:
    statuses, stored = {0}, list[ImportResult]()
    for added in results:
        if isinstance(added, Exception):
            statuses.add(explain(added))
        elif as_json:
            stored.append(added)
        else:
            _tell_of(added)
    if as_json:
        echo_json(stored)
    return worst(statuses)


def _tell_of(added: ImportResult) -> None:
    id, found = added.id, f", {count(added.findings, 'finding')}" if added.findings else ""
    name = localised("revision {} of {}", added.revision, id) if added.revision > 1 else id
    size = count(added.moves, "move") + found
    notice(localised("Stored {}: {}.", name, size) if added.new else localised("{} is in the store already.", id))
    for line in (*added.changes, *added.detached):
        notice(f"  {line}")
    click.echo(safe(id))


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
    games = keeping.listed(service, game=game, event=event, player=player, card=card, withdrawn=withdrawn)
    if as_json:
        echo_json(games)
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
@options.view("all")
@options.service(overrides=False)
def export(service: Service, games: tuple[str, ...], forks: bool, events: bool | None) -> None:
    """Print games as records. With none, print the whole store, which `import` takes back with nothing lost.

    The record names every card that its writer named, hidden ones included. --view public gives one that is safe
    to share.

    \b
    Examples:
      gibo export final-2027 --forks > final.gibo
      gibo export final-2027 --view public > final-public.gibo
    """
    if forks and events:
        raise click.UsageError(localised("--forks rewrites the record, so it cannot go with --events."))
    statuses, gap = {0}, ""
    events = service.sees_all and not games and not forks if events is None else events
    for record in keeping.export(service, games, forks=forks, events=events):
        if isinstance(record, Exception):
            statuses.add(explain(record))
        else:
            echo_record(gap + record)
            gap = "\n"
    click.get_current_context().exit(worst(statuses))
