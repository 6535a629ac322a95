"""Cards for looking up."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from ...domain.core.definition import GameDefinition
from ...domain.core.judging import guide
from ...domain.core.powers import Card, Pack
from ...domain.core.text import say
from ...projections.headlines import summary
from ...projections.languages import language, localised, name_in, translate
from ...projections.narration import Narrator
from ...projections.printable import safe
from ...replays.cards.lookup import Printed, PrintedPower
from ...replays.cards.toml_text import write_value
from ...replays.notation.localising import local_move
from .terminal import bold, count, dim, pad, wrap

if TYPE_CHECKING:
    from ...replays.service.lookup import PackResult

MARGIN = " " * 12


def _yellow(text: str) -> str:
    return click.style(text, fg="yellow")


def _whose(pack: Pack) -> str:
    marks = [localised("(invented)")] * pack.invented + [localised("(a user's pack)")] * pack.users
    return "".join(_yellow(f" {mark}") for mark in marks)


def pack_heading(title: GameDefinition, pack: Pack) -> Iterator[str]:
    yield bold(f"{translate(title.display_name)}, {pack.name}") + _whose(pack)
    yield from map(dim, wrap(pack.trust_in(language())))


def card_line(title: GameDefinition, card: Card) -> str:
    about = ": ".join(filter(None, (name_in(language(), card), summary(Narrator(title), card))))
    return f"  {pad(card.id, 22)} {about}" + f" {localised('(errata)')}" * bool(card.errata)


def power_lines(found: PrintedPower) -> Iterator[str]:
    """A power that was found by its words, and what a pack file writes for it."""
    yield from wrap(Narrator(found.printed.title).text_of(found.power), f"    {pad(translate(found.place), 9)} ")
    yield dim(f"  {MARGIN}{write_value(found.like)}")


def check_lines(file: str, result: PackResult) -> Iterator[str]:
    for mistake in result.mistakes:
        yield f"{bold(safe(f'{file}:{mistake.line}'))}: {safe(mistake.message)}"
        yield from wrap(mistake.hint, "  ") if mistake.hint else ()
    if result.failure:
        yield from wrap(localised("A simulated game could not be played with it: {}", result.failure))
    elif pack := result.checked.pack:
        cards, games = count(len(pack.own_cards), "card"), count(result.games, "simulated game")
        yield localised("{}: {}, no mistakes. Played {}.", pack.name, cards, games)
    notes = [*result.notes]
    if result.unchecked:
        notes.append(localised("Shown, and not checked: {:list}", result.unchecked))
    if result.unused and result.games:
        notes.append(localised("Not seen at work in those games: {:list}", result.unused))
    for note in notes:
        yield from map(_yellow, wrap(note, "", "  "))


def card_lines(title: GameDefinition, pack: Pack, card: Card) -> Iterator[str]:
    narrator = Narrator(title)
    yield f"{bold(name_in(language(), card) or card.name)}{_whose(pack)}  {dim(f'{title.name}, {pack.name}')}"
    yield from wrap(summary(narrator, card), "  ")
    for note in card.errata:
        yield from map(_yellow, wrap(narrator.say(say("Errata: {}.", note)), "  "))
    if printed := tuple(name for name in card.names if not name.isascii() and name != card.name):
        yield from wrap(localised("Also called: {:list}", printed), "  ", "    ")
    if card.translated_names:
        yield from wrap(localised("Model-translated names: {:list}", card.translated_names), "  ", "    ")
    for place, power in card.powers.items():
        yield ""
        yield from wrap(narrator.text_of(power), f"  {bold(pad(translate(place), 9))} ")
        if power.unchecked:
            yield from map(_yellow, wrap(localised("gibo shows this power and does not check it."), MARGIN))
        if power.reading:
            yield from map(_yellow, wrap(localised("Our reading: {}", power.reading_in(language())), MARGIN))
        example = localised("e.g. {}", local_move(card.example(place), title))
        yield from map(dim, wrap(example, MARGIN, MARGIN + " " * 5))
        yield dim(MARGIN + write_value(PrintedPower(Printed(title, pack, card), place, power).like))
    yield ""
    if guide(title).rests_on_one_source(pack, card):
        yield from map(_yellow, wrap(localised("Some or all of this card's data rests on one source."), "  "))
    yield from map(dim, wrap(pack.trust_in(language()), "  "))
