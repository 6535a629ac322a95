"""`gibo publish`."""

import os
from functools import partial
from pathlib import Path

import click

from ...projections.languages import localised
from ...replays.playing.files import write_file
from ...replays.service.batches import Batch, with_forks
from ...replays.service.service import Service
from .. import options
from ..failures import explain
from ..page.replay import position_svg, replay_page
from ..page.site import INDEX, prepare, write_site
from ..page.video import subtitles, video_link
from ..render.terminal import count, notice

_FORMS = {".html": "html", ".htm": "html", ".svg": "svg", ".vtt": "vtt"}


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
        raise click.BadParameter("name a .html, .svg or .vtt file, or a folder such as site/", param_hint="--output")
    if chosen not in (None, form):
        raise click.UsageError(f"With --format {chosen}, give -o FILE.{chosen} or -o -.")
    return form


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("-o", "--output", required=True, metavar="PATH", help="FILE.html, FILE.svg, FILE.vtt, a folder, or -.")
@click.option("--format", "chosen", type=click.Choice(["html", "svg", "vtt"]), help="For -o -. Default: html.")
@options.at(None)
@click.option("--theme", type=click.Choice(["light", "dark"]), help="The colours of an SVG. Default: light.")
@options.view()
@options.service()
def publish(
    service: Service,
    games: tuple[str, ...],
    output: str,
    chosen: str | None,
    at: str | None,
    theme: str | None,
) -> None:
    """Write a replay page, a picture of a board, subtitles or a site.

    A page is one file that works offline. Into a folder go a page for each game and an index with statistics; with no
    GAME, those of the whole store. Hidden cards stay out, unless --view says otherwise.

    \b
    Example:
      gibo publish final.gibo -o final.html
      gibo publish final.gibo --at 23 -o move-23.svg
      gibo publish season/ -o site/
    """
    form, view = _form(output, chosen), service.view
    if form != "svg" and (at or theme):
        raise click.UsageError("--at and --theme are for an SVG. A page opens at a move by its link: FILE.html#23.")
    if form == "site":
        found = Batch(service, games, explain, forks=True)
        pages = write_site(found.through(partial(prepare, view)), output, view)
        notice(localised("Wrote {} and {}.", Path(output, INDEX), count(pages, "page")))
        click.get_current_context().exit(found.status)
    if len(games) != 1:
        raise click.UsageError("A file holds one GAME. For several, or the whole store, give a folder: -o site/.")
    stored = form == "html" and service.names_an_id(games[0])
    game = next(with_forks(service, games[0])) if stored else service.open(games[0])
    if form == "html":
        text = replay_page(game, view)
        if game.game.header("video") and not video_link(game.game.header("video")):
            notice(localised("The header `video` is no http or https address, so the page has no link to it."))
    else:
        text = subtitles(game, view) if form == "vtt" else position_svg(game, at or "end", view, theme or "light")
    if output == "-":
        click.echo(text.encode(), nl=False)
    else:
        write_file(output, text)
        notice(
            localised("Wrote {}." if view == "public" else "Wrote {}, with the hidden cards of view {}.", output, view)
        )
