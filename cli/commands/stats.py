"""`gibo stats`."""

import click

from ...domain.core.moves import Unreadable, one_of
from ...projections.languages import localised
from ...projections.statistics.standings import Scoring
from ...projections.statistics.tables import table_keys, tables
from ...replays.service.batches import Batch
from ...replays.service.service import Service
from ...replays.service.statistics import TablesResult
from ...replays.tournament.events import Scored, events
from .. import options
from ..events import scoring_options, warn_of
from ..failures import explain
from ..render import statistics as render
from ..render.terminal import echo, echo_json, notice


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option(
    "--table", "wanted", multiple=True, metavar="NAME", help="Only this table, such as standings. May repeat."
)
@scoring_options
@options.view()
@options.service()
@options.as_json
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV that is safe to open in a spreadsheet.")
def stats(
    service: Service,
    games: tuple[str, ...],
    wanted: tuple[str, ...],
    scoring: Scoring,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Print pick and win rates, match-ups, game lengths and results.

    An event also gets its standings and its bracket. It takes files, CSV sheets of results, folders and stored games;
    with none, the whole store. Forks are not counted.

    \b
    Examples:
      gibo stats club-night/ --table standings
      gibo stats season/ --table players --csv > players.csv
    """
    if as_json and as_csv:
        raise click.UsageError(localised("Give --json or --csv, not both."))
    for key in wanted:
        if key not in table_keys():
            raise Unreadable("there is no table `{}`", key, hint=one_of(key, table_keys()))
    found = Batch(service, games, explain)
    counted = events(Scored.of(each.game, each.view) for each in found)
    shown = tables(counted, scoring, wanted)
    if as_json:
        echo_json(TablesResult.of(shown).model_dump())
    elif as_csv:
        click.echo(render.as_csv(shown).encode(), nl=False)
    elif shown:
        echo(render.as_lines(shown))
    else:
        notice(localised("There is nothing to count."))
    disagreeing = warn_of(counted)
    click.get_current_context().exit(found.status or disagreeing)
