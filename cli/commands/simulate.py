"""`gibo simulate`."""

from unicodedata import normalize

import click

from ...replays.playing import simulation
from .. import options
from ..render.terminal import echo_record


@click.command()
@click.argument("kind")
@click.option("--games", type=click.IntRange(min=1), default=1, show_default=True, help="How many.")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same games.")
@click.option(
    "--players", default="random,random", show_default=True, metavar="A,B", help="Each is random, greedy or search."
)
@options.view("all")
@click.option("--cards", multiple=True, metavar="PACK", help="The packs to play with. May repeat, or be a list.")
@options.rules
@options.option
@options.errata
@options.pack
@options.workers
def simulate(
    kind: str,
    games: int,
    seed: int,
    players: str,
    view: str,
    cards: tuple[str, ...],
    rules: str,
    option: tuple[str, ...],
    errata: tuple[str, ...],
    pack: tuple[str, ...],
    workers: int | None,
) -> None:
    """Write seeded, legal, finished games. They make one record file.

    \b
    Example:
      gibo simulate pixel-tactics --games 10 --seed 7 --players search,random > games.gibo
    """
    files = options.overrides_in(errata=errata, pack=pack)
    records = simulation.simulate(
        kind,
        games,
        seed,
        players=normalize("NFKC", players).casefold().replace(",", " ").split(),
        view=view,
        workers=workers,
        cards=cards,
        rules=rules,
        options=option,
        errata=files.errata,
        packs=files.packs,
    )
    for number, text in enumerate(records):
        echo_record("\n" * bool(number) + text)
