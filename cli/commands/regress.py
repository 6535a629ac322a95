"""For maintainers: `regress`, `extract`, `coverage` and `errata`."""

import json

import click

from ...domain.core.errata import keys
from ...replays.auditing.junit import write_junit
from ...replays.auditing.reports import Refusal
from ...replays.service import maintaining
from ...replays.service.service import Service
from .. import options
from ..failures import explain
from ..render import regression as render
from ..render.terminal import echo, echo_json, echo_record
from .lookup import game_option, look_up


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@options.view()
@options.service()
@options.workers
@options.junit
@options.as_json
def regress(service: Service, games: tuple[str, ...], workers: int | None, junit: str | None, as_json: bool) -> None:
    """Show which games a change of the rules alters, where, and why. It writes nothing.

    The change is --rules, --option or --errata. With none, today's code is held against the stored events, and a file
    against its snapshot. It takes files, folders and stored games; with none, the whole store.
    Hidden cards need --view all.

    \b
    Example:
      gibo regress games/ --errata errata.toml
    """
    with render.progress() as advance:
        found = maintaining.regress(service, games, workers=workers, progress=advance)
    result = found.regression
    echo(render.failures(result), err=True)
    if as_json:
        echo_json(found)
    else:
        echo(render.report(result))
    if junit:
        write_junit(junit, "gibo regress", result.cases())
    click.get_current_context().exit(result.status)


@click.command()
@click.argument("game")
@click.option("--at", required=True, metavar="PLACE", help="A move (23), a label or a video time (@41:37).")
@click.option("--id", default="", help="The test's id. Default: move-N.")
@options.view()
@options.service()
def extract(service: Service, game: str, at: str, id: str) -> None:
    """Turn a move into a small test. It holds the facts that matter, the move, and what is seen after it.

    The test says what the rules do today, so correct its `see` line where they are wrong. Names, notes and times are
    left out.

    \b
    Example:
      gibo extract final.gibo --at 23 --id knight-counter > tests/knight.gibo
    """
    echo_record(maintaining.extract(service, game, at, id))


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@options.view()
@options.service()
@options.as_json
def coverage(service: Service, games: tuple[str, ...], as_json: bool) -> None:
    """List the powers, rules and options that these games never use.

    It takes files, folders and stored games; with none, the whole store.

    \b
    Example:
      gibo coverage tests/
    """
    found = maintaining.coverage(service, games)
    for failure in found.failures:
        explain(failure if isinstance(failure, Exception) else Refusal(failure))
    if as_json:
        echo_json(found)
    else:
        echo([line for each in found.games for line in ("", *render.coverage_lines(each))][1:])
    click.get_current_context().exit(2 if found.unreadable else 0)


@click.command()
@click.argument("name", nargs=-1, metavar="[CARD]")
@game_option
@click.option("--schema", is_flag=True, help="Print the JSON Schema of errata files.")
@options.pack
@options.as_json
def errata(name: tuple[str, ...], kind: str | None, pack: tuple[str, ...], schema: bool, as_json: bool) -> None:
    """List the numbers and names of a card that errata can change.

    Each line can be a record's `errata:` header. In an errata file, it stands under [cards.CARD].

    \b
    Example:
      gibo errata enra
    """
    if schema:
        from ...replays.cards import errata as files

        return click.echo(json.dumps(files.schema(), indent=2))
    cards = [each.card for each in look_up(" ".join(name), kind, options.packs_in(pack)).matches]
    values = [(f"{card.id}.{key}", value) for card in cards for key, value in keys(card).items()]
    if as_json:
        return echo_json({key: None if value == "" else value for key, value in values})
    echo(f"{key}={'?' if value in (None, '') else value}" for key, value in values)
