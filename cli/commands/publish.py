"""`gibo publish`."""

import os
from functools import partial
from pathlib import Path

import click

from ...projections.languages import localised
from ...projections.statistics.standings import Scoring
from ...replays.playing.files import write_file
from ...replays.service.batches import Batch, with_forks
from ...replays.service.service import Service
from .. import options
from ..events import scoring_options, warn_of
from ..failures import explain
from ..page.replay import as_png, position_svg, replay_page
from ..page.site import prepare, preview, write_pages
from ..page.site_map import INDEX
from ..page.video import subtitles, video_link
from ..render.terminal import count, notice, progress

_FORMS = {".html": "html", ".htm": "html", ".svg": "svg", ".png": "png", ".vtt": "vtt", ".srt": "srt"}


def _form(output: str, chosen: str | None) -> str:
    """A name of any other kind is refused, so that a slip cannot overwrite a record or a store."""
    suffix = Path(output).suffix.casefold()
    if output == "-":
        form = chosen or "html"
    elif os.path.isdir(output) or output.endswith(("/", os.sep)) or not suffix:
        form = "site"
    elif suffix in _FORMS:
        form = _FORMS[suffix]
    else:
        raise click.BadParameter(
            localised("name a .html, .svg, .png, .vtt or .srt file, or a folder such as site/"), param_hint="--output"
        )
    if chosen not in (None, form):
        raise click.UsageError(localised("With --format {0}, give -o FILE.{0} or -o -.", chosen))
    return form


def _folder_address(ctx: click.Context, param: click.Parameter, value: str) -> str:
    if value and video_link(value) != value:
        raise click.BadParameter(localised("give the http or https address of the folder that will hold the pages"))
    return value and f"{value.rstrip('/')}/"


def _withdrawn(service: Service) -> list[str]:
    from ...replays.service.keeping import listed  # publishing files does not wait for the store's libraries

    return [each.id for each in listed(service, withdrawn=True)]


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("-o", "--output", required=True, metavar="PATH", help="FILE.html, .svg, .png, .vtt, .srt, a folder or -.")
@click.option("--format", "chosen", type=click.Choice(sorted({*_FORMS.values()})), help="For -o -. Default: html.")
@options.at(None)
@click.option("--theme", type=click.Choice(["light", "dark"]), help="The colours of a picture. Default: light.")
@click.option("--flip", is_flag=True, help="Draw a picture with B at the bottom.")
@click.option("--url", default="", callback=_folder_address, help="The folder's web address, for preview pictures.")
@click.option("--analyse", is_flag=True, help="Add the chances, the threats and the better lines to each page.")
@scoring_options
@options.view()
@options.service()
def publish(
    service: Service,
    games: tuple[str, ...],
    output: str,
    chosen: str | None,
    at: str | None,
    theme: str | None,
    flip: bool,
    url: str,
    analyse: bool,
    scoring: Scoring,
) -> None:
    """Write a replay page, a picture of a board, subtitles or a site.

    A page is one file that works offline. Into a folder go the event's standings, a page for each game and each player,
    and statistics; with no GAME, those of the whole store. Hidden cards stay out, unless --view says otherwise.

    \b
    Example:
      gibo publish final.gibo -o final.html
      gibo publish final.gibo --at 23 -o move-23.png
      gibo publish club-night/ -o site/
    """
    form, view = _form(output, chosen), service.view
    if form not in ("svg", "png") and (at or theme or flip):
        raise click.UsageError(
            localised("--at, --theme and --flip are for a picture. A page opens at a move: FILE.html#23.")
        )
    if url and (form not in ("html", "site") or output == "-"):
        raise click.UsageError(localised("--url is for a page in a file, or a site."))
    if analyse and form not in ("html", "site"):
        raise click.UsageError(localised("--analyse is for a page or a site."))
    if form == "site":
        found = Batch(service, games, explain, forks=True)
        prepared = found.through(partial(prepare, view, url=url, analyse=analyse))
        withdrawn = [] if games else _withdrawn(service)
        written = write_pages(prepared, output, view, scoring, withdrawn)
        notice(localised("Wrote {} and {}.", Path(output, INDEX), count(written.games, "page")))
        disagreeing = warn_of(written.events)
        click.get_current_context().exit(found.status or disagreeing)
    if len(games) != 1:
        raise click.UsageError(
            localised("A file holds one GAME. For several, or the whole store, give a folder: -o site/.")
        )
    stored = form == "html" and service.names_an_id(games[0])
    game = next(with_forks(service, games[0])) if stored else service.open(games[0])
    if form == "html":
        if url:
            file, picture = preview(game, view)
            write_file(Path(output).with_name(file), picture)
            url += file
        analysis = None
        if analyse:
            from ...replays.service.analysing import analysed

            with progress() as advance:
                analysis = analysed(game, workers=None, progress=advance)
        content = replay_page(game, view, image=url, analysis=analysis).encode()
        if game.game.header("video") and not video_link(game.game.header("video")):
            notice(localised("The header `video` is no http or https address, so the page has no link to it."))
    elif form in ("vtt", "srt"):
        content = subtitles(game, view, srt=form == "srt").encode()
    else:
        svg = position_svg(game, at or "end", view, theme or "light", flipped=flip)
        content = as_png(svg) if form == "png" else svg.encode()
    if output == "-":
        click.echo(content, nl=False)
    else:
        write_file(output, content)
        notice(
            localised("Wrote {}." if view == "public" else "Wrote {}, with the hidden cards of view {}.", output, view)
        )
