"""The options that describe a position, which `ask` and `ruling` share."""

from collections.abc import Sequence

import click

from ...domain.core.moves import Unreadable
from ...projections.languages import localised
from ...projections.narration import Narrator
from ...replays.auditing.reports import Refusal
from ...replays.judge.answer import FactQuestion
from ...replays.judge.sketch import Sketch, sketch
from ...replays.service.service import Service
from .. import options
from ..render.terminal import at_a_terminal, notice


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
    headers: Sequence[tuple[str, str]] = (),
) -> Sketch | None:
    """The position that the options describe; None if the first of the `words` names a game."""
    if kind is not None:
        stated = " ".join(facts)
        return sketch(
            kind,
            stated,
            packs=packs,
            declare=declare,
            id=id,
            headers=headers,
            overrides=service.overrides,
            mentions=words,
        )
    if facts or packs or declare or id or headers:
        raise click.UsageError(localised("A position needs --game pt or --game gg."))
    if not words:
        raise click.UsageError(localised("Name a GAME, or describe a position with --game and --set."))
    return None


def answered(position: Sketch, question: FactQuestion, narrator: Narrator) -> Sketch | None:
    """The position with the judge's answer. None outside a terminal, or if they give none."""
    while at_a_terminal():
        asked = localised("{} (Enter to stop)", narrator.say(question.text))
        if not (typed := click.prompt(asked, default="", show_default=False, prompt_suffix=" ").strip()):
            break
        try:
            return position.adding(question.fact(typed))
        except (Refusal, Unreadable):
            examples = tuple(each.values[0] for each in question.answers) or ("1",)
            notice(localised("That is not understood. Answer like this: {:list}", examples))
    return None


def moves_in(words: tuple[str, ...]) -> tuple[str, ...]:
    """No move is one word, so a first word that stands alone begins a move that was typed without quotes."""
    return (" ".join(words),) if len(words) > 1 and words[0].upper() in ("A", "B") else words
