"""The `gibo` command."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from functools import cache
from gettext import gettext
from pkgutil import resolve_name
from typing import Any

import click

from . import commands, languages, process
from .wildcards import expand_files

_language = click.option(
    "--lang",
    "language",
    type=click.Choice(languages.CHOICES),
    expose_value=False,
    help="The language of the output. Default: the locale's.",
)


class Gibo(click.Group):
    """Loads a command when it is run, and turns what the product refuses into a message and an exit status.

    Until then the group holds only each command's name and summary, which is all that its help needs.
    """

    context_class = languages.Context

    def main(self, args: Sequence[str] | None = None, *rest: Any, **options: Any) -> Any:
        with languages.for_click(languages.chosen(sys.argv[1:] if args is None else args)):
            return super().main(args, *rest, **options)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        twin = languages.translated(self)
        assert isinstance(twin, click.Group)
        twin.commands = {
            name: click.Command(name, short_help=gettext(each.help or "")) for name, each in self.commands.items()
        }
        click.Group.format_help(twin, ctx, formatter)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        from ..projections.languages import speaking

        # On the root, so that a failure is worded in it too.
        ctx.with_resource(speaking(os.environ["LANGUAGE"]))
        return name, languages.translated(load(name)) if name else None, rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except Exception as error:
            from .failures import explain

            ctx.exit(explain(error))


def _version(ctx: click.Context, param: click.Parameter, wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from ..domain.core import zones

        build = "interpreted" if zones.__file__.endswith(".py") else "compiled"
        click.echo(f"gibo, version {version('gibo')} ({build})")
        ctx.exit()


@click.group(
    cls=Gibo,
    commands=[click.Command(name, help=summary) for name, (_, summary) in commands.COMMANDS.items()],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.option(
    "--version", is_flag=True, is_eager=True, expose_value=False, callback=_version, help="Show the version and exit."
)
@click.option(
    "--store", "address", metavar="PATH", help="A file or postgresql://…. Default: $GIBO_STORE, else gibo.db."
)
@_language
@click.help_option("-h", "--help")
@click.pass_context
def gibo(ctx: click.Context, address: str | None) -> None:
    """Replay, audit and fork recorded card games. Try `gibo demo`.

    GAME is a .gibo file (- for standard input, FILE#2 for its second game) or the id of a stored game.

    Exit status: 0 fine; 1 a violation or a failed check; 2 unreadable input or wrong usage; 3 cannot be decided.
    """
    ctx.obj = address
    if os.environ.get("NO_COLOR"):
        ctx.color = False


def _in_any_language(command: click.Command) -> click.Command:
    """Gives a command `--lang`, unless it has its own. JSON is in English whatever that says."""
    run = command.callback
    assert run

    def callback(**params: Any) -> Any:
        from ..projections.languages import speaking

        if params.get("as_json"):
            click.get_current_context().find_root().with_resource(speaking("en"))
        return run(**params)

    command.callback = callback
    return command if any("--lang" in param.opts for param in command.params) else _language(command)


def _with_wildcards(command: click.Command) -> click.Command:
    for param in command.params if os.name == "nt" else ():
        expand_files(param)
    return command


@cache
def load(name: str) -> click.Command:
    command: click.Command = resolve_name(f"{commands.__name__}.{commands.COMMANDS[name][0]}")
    return _with_wildcards(_in_any_language(command))


def main() -> None:
    # Loading makes many objects that live to the end, and collecting among them took a fifth of a short command.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    command = _with_wildcards(gibo)
    with languages.for_click(languages.chosen(sys.argv[1:])):  # also for a usage error, which is shown last
        process.run(lambda: command.main(standalone_mode=False, windows_expand_args=False))
