"""`gibo stats`."""

import click

from ...domain.core.moves import Unreadable, one_of
from ...projections.languages import localised
from ...projections.statistics.tables import KEYS
from ...replays.service.batches import Batch
from ...replays.service.service import Service
from ...replays.tournament.statistics import statistics
from .. import options
from ..failures import explain
from ..page import tables as render
from ..render.terminal import echo, echo_json, notice


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--table", "wanted", multiple=True, metavar="NAME", help="Only this table, such as players. May repeat.")
@options.view()
@options.service()
@options.as_json
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV that is safe to open in a spreadsheet.")
def stats(service: Service, games: tuple[str, ...], wanted: tuple[str, ...], as_json: bool, as_csv: bool) -> None:
    """Print pick and win rates, match-ups, game lengths and results.

    It takes files, folders and stored games; with none, the whole store. Forks are not counted.

    \b
    Example:
      gibo stats season/ --table players --csv > players.csv
    """
    if as_json and as_csv:
        raise click.UsageError("Give --json or --csv, not both.")
    for key in wanted:
        if key not in KEYS:
            raise Unreadable("there is no table `{}`", key, hint=one_of(key, KEYS))
    found = Batch(service, games, explain)
    tables = [
        table for table in statistics((each.game for each in found), service.view) if not wanted or table.key in wanted
    ]
    if as_json:
        echo_json(render.as_data(tables))
    elif as_csv:
        click.echo(render.as_csv(tables).encode(), nl=False)
    elif tables:
        echo(render.as_lines(tables))
    else:
        notice(localised("There is nothing to count."))
    click.get_current_context().exit(found.status)
