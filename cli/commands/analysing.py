"""Studying a game: `analyse` and `diff`."""

import sys
from pathlib import Path

import click

from ...projections.languages import localised
from ...replays.playing.files import write_file
from ...replays.service import analysing
from ...replays.service.service import Service
from .. import options
from ..render import analysis as render_analysis
from ..render import comparison as render_comparison
from ..render.terminal import echo, echo_json, notice


@click.command()
@click.argument("game")
@click.option("--at", metavar="PLACE", help="Search only the turn that goes on from here.")
@click.option("--budget", type=click.IntRange(min=1), metavar="NODES", help="For each turn. Default: 10000.")
@click.option("--write", is_flag=True, help="Keep each win in the store, as a fork. A file is imported first.")
@click.option("-o", "--output", metavar="FILE", help="Write a new record, in the view, with each win as a variation.")
@options.workers
@options.view()
@options.service()
@options.as_json
def analyse(
    service: Service,
    game: str,
    at: str | None,
    budget: int | None,
    write: bool,
    output: str | None,
    workers: int | None,
    as_json: bool,
) -> None:
    """Find the wins that a player missed.

    A win is forced only if it survives every answer of the rival and every identity of the unseen cards. Otherwise
    the escapes are listed. The search uses what the view knew: --view all gives each player their own hand, and
    --view A searches only A's turns.

    \b
    Example:
      gibo analyse final.gibo --view all -o final-annotated.gibo
    """
    if (write or output) and service.overrides:
        raise click.UsageError("lines are written only under the game's own rules, so leave out --rules and --option")
    if output and Path(output).exists():
        raise click.UsageError(f"{output} exists already; name a new file")
    with click.progressbar(length=1, file=sys.stderr, hidden=not sys.stderr.isatty(), show_eta=False) as bar:

        def advance(done: int, turns: int) -> None:
            bar.length = turns
            bar.update(1)

        found = analysing.analyse(service, game, at=at, budget=budget, write=write, workers=workers, progress=advance)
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
