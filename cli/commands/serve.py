"""`gibo serve`."""

import errno
import os
import shutil
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import click
import segno

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ...projections.languages import localise, localised
from ...replays.playing.files import samples
from ...replays.service.files import Files
from ...replays.service.importing import Importer
from ...replays.service.service import Service
from ...replays.store.address import is_server
from .. import options
from ..web.access import ROLES, Access, kept_tokens, new_tokens
from ..web.app import App
from ..web.server import Server, network_addresses

PORTS = range(8420, 8440)


def _origin(ctx: click.Context, param: click.Parameter, value: str | None) -> tuple[str, ...]:
    try:
        url = urlsplit((value or "").lower())
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    if value and not (url.scheme in ("http", "https") and url.netloc and url.path in ("", "/")):
        raise click.BadParameter(localised("give a scheme and a host, with no path: https://gibo.example.org"))
    default = ":443" if url.scheme == "https" else ":80"
    return (f"{url.scheme}://{url.netloc.removesuffix(default)}",) if value else ()


def _listening(host: str, port: int | None) -> socket.socket:
    for each in PORTS if port is None else [port]:
        try:
            return socket.create_server((host, each), backlog=1024)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    raise Unreadable("the port {} is in use", port or PORTS[0], hint=say("`--port 0` picks a free one"))


@contextmanager
def _demo_store() -> Generator[str]:
    """The samples, in a temporary folder. It is removed at the end, unless somebody wrote to the store."""
    folder = tempfile.mkdtemp(prefix="gibo-demo-")
    with Service(Path(folder, "gibo.db"), "all", files=Files()) as service:
        list(Importer(service).files([str(samples()[0].parent / "event"), *map(str, samples())]))
        untouched = service.store.position()
    try:
        yield service.location
    finally:
        with Service(service.location) as after:
            written = after.store.position() != untouched
        if written:
            click.echo(localised("To go on with what you entered: gibo serve --store {}", service.location), err=True)
        else:
            shutil.rmtree(folder, ignore_errors=True)


def _invite(access: Access) -> None:
    for role in ("scorer", "judge", "viewer"):
        click.echo(f"\n{localise(ROLES[role][0])}: {access.link(role)}")
        if sys.stdout.isatty():
            segno.make(access.link(role)).terminal(compact=True)


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 picks a free one. Default: 8420.")
@click.option("--share", is_flag=True, help="Open it to the local network, with a link for each role.")
@click.option("--url", callback=_origin, metavar="ADDRESS", help="The address of a proxy in front of it.")
@click.option("--new-links", is_flag=True, help="Make every earlier link stop working.")
@click.option("--demo", is_flag=True, help="Serve the samples, from a temporary store.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@options.service(overrides=False)
def serve(
    named: Service, port: int | None, share: bool, url: tuple[str, ...], new_links: bool, demo: bool, no_browser: bool
) -> None:
    """Enter, judge and follow games in a browser.

    The first line of output is the owner's address. Whoever has it can see every hidden card.

    \b
    Examples:
      gibo serve --demo
      gibo serve --share
    """
    context = click.get_current_context()
    location = context.with_resource(_demo_store()) if demo else named.location
    store = location if is_server(location) else os.path.abspath(location)
    service = context.with_resource(Service(store))
    service.store.position()  # a store that cannot be used is refused here, and not in the browser
    listener = context.with_resource(_listening("0.0.0.0" if share else "127.0.0.1", port))
    number: int = listener.getsockname()[1]
    tokens = new_tokens() if demo else kept_tokens(Path(click.get_app_dir("gibo"), "links"), store, renew=new_links)
    access = Access(tokens, number, url + (network_addresses(number) if share else ()))
    click.echo(own := access.link("owner", access.local))
    if access.addresses:
        _invite(access)
    elif share:
        click.echo(localised("This machine is on no network, so nobody else can reach it."), err=True)
    click.echo(localised("Ctrl-C stops the server."), err=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[own], daemon=True).start()
    Server(App(service, access)).run([listener])
