"""The options that several commands share."""

from __future__ import annotations

import codecs
import os
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from ..projections.languages import localise, localised
from ..replays.cards.overrides import Overrides
from ..replays.notation.packs import PackText
from ..replays.service.files import Files
from ..replays.service.service import Service
from .render.terminal import notice

Command = Callable[..., Any]

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def at(default: str | None = "end") -> Callable[[Command], Command]:
    text = "A move (23), an event (23.2), a label, a video time (@41:37), start or end."
    return click.option("--at", default=default, show_default=True, metavar="PLACE", help=text)


def view(default: str = "public") -> Callable[[Command], Command]:
    def canonical(ctx: click.Context, param: click.Parameter, value: str) -> str:
        return value.upper() if len(value) == 1 else value

    choices = click.Choice(["public", "A", "B", "all", "hindsight"], case_sensitive=False)
    text = "Whose knowledge to show."
    return click.option("--view", type=choices, default=default, show_default=True, callback=canonical, help=text)


def _encoding(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    try:
        "".encode(value or "utf-8")
    except LookupError as error:
        raise click.BadParameter(localised("`{}` is not a text encoding; try cp949 or cp932", value)) from error
    return value and codecs.lookup(value).name


store = click.option("--store", metavar="PATH", help="A file or postgresql://…. Default: $GIBO_STORE, else gibo.db.")
encoding = click.option(
    "--encoding", callback=_encoding, metavar="NAME", help="For a file that is not Unicode: cp949, cp932."
)
rules = click.option("--rules", default="", metavar="PROFILE", help="Play under this profile.")
option = click.option("--option", multiple=True, metavar="NAME=VALUE", help="Play with this option. May repeat.")
errata = click.option("--errata", multiple=True, metavar="FILE", help="Play with this errata file. May repeat.")
pack = click.option("--pack", multiple=True, metavar="FILE", help="A pack file of your own cards. May repeat.")
workers = click.option(
    "--workers", "-j", type=click.IntRange(1, 61), metavar="N", help="How many processes. Default: all cores."
)
junit = click.option("--junit", type=click.Path(dir_okay=False), metavar="FILE", help="Also write JUnit XML.")


def packs_in(files: Sequence[str]) -> tuple[PackText, ...]:
    if not files:
        return ()
    from ..replays.cards.packs import read_pack  # it loads pydantic

    return tuple(map(read_pack, files))


def overrides_in(
    rules: str = "", option: Sequence[str] = (), errata: Sequence[str] = (), pack: Sequence[str] = ()
) -> Overrides:
    """What the options of these names ask for."""
    settings, packs = {name: value for name, _, value in (each.partition("=") for each in option)}, packs_in(pack)
    if not errata:
        return Overrides(rules, settings, (), packs)
    from ..replays.cards.errata import read_errata  # it loads pydantic

    return Overrides(rules, settings, read_errata(*errata, packs=packs), packs)


def service(*, overrides: bool = True) -> Callable[[Command], Command]:
    """Gives a command its `Service` as the first argument, with the options that say where games are found."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(store: str | None, encoding: str | None, **rest: Any) -> Any:
            ctx = click.get_current_context()
            changes = {name: rest.pop(name) for name in ("rules", "option", "errata", "pack") if name in rest}
            found = Service(
                store or ctx.obj or os.environ.get("GIBO_STORE") or "gibo.db",
                rest.pop("view", "public"),
                overrides=overrides_in(**changes),
                files=Files(encoding),
                notify=lambda text: notice(localise(text)),
            )
            return command(ctx.with_resource(found), **rest)

        return store(encoding(rules(option(errata(pack(run)))) if overrides else run))

    return decorate
