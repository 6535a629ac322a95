"""`gibo stats`."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from ...domain.core.moves import Unreadable, one_of
from ...projections.languages import localise, localised
from ...projections.narration import Narrator
from ...projections.statistics.standings import Scoring
from ...projections.statistics.tables import table_keys, tables
from ...projections.statistics.tournaments import Tournament, doubts
from ...replays.service.batches import Batch
from ...replays.service.gate import Shown
from ...replays.service.service import Service
from ...replays.service.statistics import TablesResult
from ...replays.tournament.events import Scored, events
from ...replays.tournament.scoring import read_scoring
from .. import options
from ..failures import explain
from ..render import statistics as render
from ..render.terminal import echo, echo_json, notice


def scoring_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives a command the argument `scoring`."""

    @click.option("--points", default="", metavar="W,D,L,BYE", help="For a win, draw, loss and bye. Default: 3,1,0,3.")
    @click.option("--tiebreaks", default="", metavar="A,B", help="Default: opponents-match-win-rate,game-win-rate.")
    @click.option("--floor", default="", metavar="PERCENT", help="The least that a tie-break's rate counts as.")
    @wraps(command)
    def run(*args: Any, points: str, tiebreaks: str, floor: str, **rest: Any) -> Any:
        return command(*args, scoring=read_scoring(points, tiebreaks, floor), **rest)

    return run


def _scored(shown: Shown) -> Scored:
    return Scored.of(shown.game, shown.view)


def warn_of(found: Sequence[Tournament]) -> int:
    """Print what an organiser should look at. Returns the exit status: 1 if the records of a match disagree."""
    for text in doubts(found):
        notice(f"{localise(text)}.")
    findings = [(event, *each) for event in found for each in event.findings()]
    for event, sheet, finding in findings:
        place = (sheet.id or event.name, localised(finding.kind), Narrator(event.title).say(finding.tell()))
        notice(" ".join((": ".join(filter(None, place)), *(f"[{rule}]" for rule in finding.rules))))
    return int(bool(findings))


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
        raise click.UsageError("Give --json or --csv, not both.")
    for key in wanted:
        if key not in table_keys():
            raise Unreadable("there is no table `{}`", key, hint=one_of(key, table_keys()))
    found = Batch(service, games, explain)
    counted = events(found.through(_scored))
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
