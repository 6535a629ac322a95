"""Studying a game: `analyse` and `diff`."""

from pathlib import Path

import click

from ...projections.languages import localised
from ...replays.playing.files import write_file
from ...replays.service import analysing
from ...replays.service.service import Service
from .. import options
from ..render import analysis as render_analysis
from ..render import comparison as render_comparison
from ..render.terminal import echo, echo_json, notice, progress


@click.command()
@click.argument("game")
@click.option("--at", metavar="PLACE", help="Only the turn that goes on from here, and the unseen cards.")
@click.option(
    "--budget", type=click.IntRange(min=1), metavar="NODES", help="To search each turn for a win. Default: up to 10000."
)
@click.option("--seed", type=int, default=0, show_default=True, help="For the guesses at unseen cards.")
@click.option("--write", is_flag=True, help="Keep each line in the store, as a fork. A file is imported first.")
@click.option("-o", "--output", metavar="FILE", help="Write a new record, in the view, with each line as a variation.")
@options.workers
@options.view()
@options.service()
@options.as_json
def analyse(
    service: Service,
    game: str,
    at: str | None,
    budget: int | None,
    seed: int,
    write: bool,
    output: str | None,
    workers: int | None,
    as_json: bool,
) -> None:
    """Find the chances, the threats, the mistakes and the missed wins.

    A win is forced only if it survives every answer of the rival and every identity of the unseen cards. Chances are
    estimates from self-play. The search uses what the view knew: --view all gives each player their own hand, and
    --view A judges only A's turns.

    \b
    Example:
      gibo analyse final.gibo --view all -o final-annotated.gibo
    """
    if (write or output) and service.overrides:
        raise click.UsageError(
            localised("lines are written only under the game's own rules, so leave out --rules and --option")
        )
    if output and Path(output).exists():
        raise click.UsageError(localised("{} exists already; name a new file", str(output)))
    with progress() as advance:
        found = analysing.analyse(
            service, game, at=at, budget=budget, seed=seed, write=write, workers=workers, progress=advance
        )
    if output:
        write_file(output, found.record())
    if as_json:
        return echo_json(found)
    echo(render_analysis.lines(found.analysis, found.game.narrator, service.view))
    for place in (*found.forks, *([output] if output else [])):
        notice(localised("Written to {}", place))


@click.command()
@click.argument("one", metavar="GAME")
@click.argument("other", metavar="GAME")
@options.at()
@options.view()
@options.service(overrides=False)
@options.as_json
def diff(service: Service, one: str, other: str, at: str, as_json: bool) -> None:
    """Show where two lines of play part. Their boards are compared there and at --at.

    Exits with 1 if they differ in anything that the view has seen. Notes make no difference.

    \b
    Example:
      gibo diff final-2027 final-2027/retreat
    """
    found = analysing.diff(service, one, other, at)
    if as_json:
        echo_json(found)
    else:
        echo(render_comparison.diff_lines(found.diff, (one, other), at, found.game.narrator))
    click.get_current_context().exit(0 if found.same else 1)
