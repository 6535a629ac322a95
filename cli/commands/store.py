"""Looking after a store: `verify`, `history`, `withdraw`, `restore` and `rebuild`."""

from collections.abc import Iterator

import click

from ...projections.languages import localised
from ...replays.service import upkeep
from ...replays.service.service import Service
from ...replays.store.verifying import Verification
from .. import options
from ..render.terminal import count, echo, echo_json, notice, safe


def _lines(verdict: Verification, digest: str | None) -> Iterator[str]:
    for id, move, what in verdict.problems:
        told = localised("{}: {}", id, what) if move is None else localised("{}, move {}: {}", id, move, what)
        yield told if id == verdict.id else localised("{} ({} rests on it)", told, verdict.id)
    if verdict.confirmed:
        move, later = verdict.confirmed
        since = (
            localised("{} followed", count(later, "write"))
            if later
            else localised("nothing sound has been added since")
        )
        yield localised(
            "{}: unchanged up to the digest {}, taken after a write at move {}; {}", verdict.id, digest, move, since
        )


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--digest", help="A digest that was written down earlier: is the history up to it unchanged?")
@options.service(overrides=False)
@options.as_json
def verify(service: Service, games: tuple[str, ...], digest: str | None, as_json: bool) -> None:
    """Check that no stored event was altered, removed or reordered. With no game, check the whole store.

    Only a digest that was kept elsewhere exposes a history that was rewritten whole, or cut short.

    \b
    Example:
      gibo verify final-2027 --digest 7k2m-90qd-x4tb-1hce
    """
    if digest is not None and len(games) > 1:
        raise click.UsageError(localised("A digest belongs to one game; name only that one."))
    found = upkeep.verify(service, *games, digest=digest)
    verdicts = [each.verdict for each in found.games]
    failed = sum(not each.ok for each in verdicts)
    if as_json:
        echo_json(found)
    else:
        echo(safe(line) for each in verdicts for line in _lines(each, digest))
        if digest is not None and not games and not any(each.confirmed for each in verdicts):
            echo(
                [safe(localised("No game has a history with the digest {}: it was rewritten, cut or removed", digest))]
            )
        echo(safe(localised("{}: intact, digest {}", each.id, each.digest)) for each in verdicts if games and each.ok)
        events = sum(each.events for each in verdicts)
        echo([localised("{}, {}, {} failed", count(len(verdicts), "game"), count(events, "event"), failed)])
    click.get_current_context().exit(int(not found.ok))


@click.command()
@click.argument("game")
@options.view()
@options.service(overrides=False)
@options.as_json
def history(service: Service, game: str, as_json: bool) -> None:
    """List a stored game's revisions. Each comes with what it changed, and what was done to it later.

    Any command reads an older revision as GAME~1.

    \b
    Example:
      gibo history final-2027
    """
    revisions = upkeep.history(service, game)
    if as_json:
        return echo_json(revisions)
    for each in revisions:
        echo([safe(f"{each.id}  {count(each.moves, 'move')}  {each.digest}")])
        echo(safe(localised("  {}", line)) for line in each.story)


@click.command()
@click.argument("game")
@options.service(overrides=False)
@options.as_json
def withdraw(service: Service, game: str, as_json: bool) -> None:
    """Withdraw a stored game, or delete a fork or a variation. The lines that leave it go with it.

    It is no longer listed, shown, published or counted. Its events stay, and `history` tells of it.

    \b
    Examples:
      gibo withdraw final-2027/retreat
      gibo withdraw entered-twice
    """
    done = upkeep.withdraw(service, game)
    if as_json:
        echo_json(done)
    else:
        notice(localised("Withdrew {}.", game))


@click.command()
@click.argument("game")
@options.service(overrides=False)
@options.as_json
def restore(service: Service, game: str, as_json: bool) -> None:
    """Bring back a withdrawn game or fork. `list --withdrawn` names them.

    \b
    Example:
      gibo restore entered-twice
    """
    done = upkeep.restore(service, game)
    if as_json:
        echo_json(done)
    else:
        notice(localised("Restored {}.", game))


@click.command()
@options.service(overrides=False)
@options.as_json
def rebuild(service: Service, as_json: bool) -> None:
    """Make the game list again from the events, which are not touched.

    \b
    Example:
      gibo rebuild --store club.db
    """
    done = upkeep.rebuild(service)
    if as_json:
        echo_json(done)
    else:
        notice(localised("Rebuilt the list of {}.", count(done.games, "game")))
