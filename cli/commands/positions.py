"""The options that describe a position, which `ask` and `ruling` share."""

from collections.abc import Sequence

import click

from ...projections.languages import localised
from ...replays.judge.sketch import sketch
from ...replays.playing.game import Game
from ...replays.service.service import Service
from .. import options


def position_options(command: options.Command) -> options.Command:
    """The options that describe a position, in place of a GAME."""
    for option in (
        click.option("--card", "declare", multiple=True, help="A card without data: 'Slayer attack=4 life=6'."),
        click.option("--cards", "packs", default="", metavar="PACKS", help="The packs in use. Default: all printed."),
        click.option("--set", "facts", multiple=True, metavar="FACTS", help="The facts that matter. May repeat."),
        click.option("--game", "kind", metavar="KIND", help="pixel-tactics (pt) or gun-and-gun (gg)."),
    ):
        command = option(command)
    return command


def described_by(
    service: Service,
    words: Sequence[str],
    kind: str | None,
    facts: Sequence[str],
    packs: str,
    declare: Sequence[str],
    id: str = "",
) -> Game | None:
    """The position that the options describe; None if the first of the `words` names a game."""
    if kind is not None:
        stated = " ".join(facts)
        return sketch(kind, stated, packs=packs, declare=declare, id=id, overrides=service.overrides, mentions=words)
    if facts or packs or declare or id:
        raise click.UsageError(localised("A position needs --game pt or --game gg."))
    if not words:
        raise click.UsageError(localised("Name a GAME, or describe a position with --game and --set."))
    return None


def moves_in(words: tuple[str, ...]) -> tuple[str, ...]:
    """No move is one word, so a first word that stands alone begins a move that was typed without quotes."""
    return (" ".join(words),) if len(words) > 1 and words[0].upper() in ("A", "B") else words
