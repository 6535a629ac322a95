"""Cards for looking up."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import click

from ...domain.core.definition import GameDefinition
from ...domain.core.judging import guide
from ...domain.core.powers import Card, Pack
from ...domain.core.text import say
from ...projections.headlines import summary
from ...projections.languages import language, localised, name_in, translate
from ...projections.narration import Narrator
from .terminal import bold, dim, pad, wrap

MARGIN = " " * 12


def _yellow(text: str) -> str:
    return click.style(text, fg="yellow")


def _invented(pack: Pack) -> str:
    return _yellow(f" {localised('(invented)')}") if pack.invented else ""


def pack_heading(title: GameDefinition, pack: Pack) -> Iterator[str]:
    yield bold(f"{translate(title.display_name)}, {pack.name}") + _invented(pack)
    yield from map(dim, wrap(pack.trust_in(language())))


def card_line(title: GameDefinition, card: Card) -> str:
    about = ": ".join(filter(None, (name_in(language(), card), summary(Narrator(title), card))))
    return f"  {pad(card.id, 22)} {about}" + f" {localised('(errata)')}" * bool(card.errata)


def card_lines(title: GameDefinition, pack: Pack, card: Card) -> Iterator[str]:
    narrator = Narrator(title)
    yield f"{bold(name_in(language(), card) or card.name)}{_invented(pack)}  {dim(f'{title.name}, {pack.name}')}"
    yield from wrap(summary(narrator, card), "  ")
    for note in card.errata:
        yield from map(_yellow, wrap(narrator.say(say("Errata: {}.", note)), "  "))
    printed, ours = tuple(name for name in card.names if not name.isascii()), card.translated_names
    if printed:
        yield from wrap(narrator.say(say("Also called: {:list}", printed)), "  ", "    ")
    if ours:
        yield from wrap(narrator.say(say("Model-translated names: {:list}", ours)), "  ", "    ")
    for place, power in card.powers.items():
        yield ""
        yield from wrap(narrator.text_of(power), f"  {bold(pad(translate(place), 9))} ")
        if power.reading:
            yield from map(_yellow, wrap(narrator.say(say("Our reading: {}", power.reading_in(language()))), MARGIN))
        yield from map(dim, wrap(narrator.say(say("e.g. {}", card.example(place))), MARGIN, MARGIN + " " * 5))
    yield ""
    if guide(title).rests_on_one_source(pack, card):
        yield from map(_yellow, wrap(narrator.say(say("Some or all of this card's data rests on one source.")), "  "))
    yield from map(dim, wrap(pack.trust_in(language()), "  "))


def as_data(title: GameDefinition, pack: Pack, card: Card) -> dict[str, Any]:
    powers = {
        place: {"text": power.text, "reading": power.reading or None, "example": card.example(place)}
        for place, power in card.powers.items()
    }
    about = {"id": card.id, "name": card.name, "game": title.name, "pack": pack.name, "invented": pack.invented}
    about |= {"names": card.names, "translated_names": card.translated_names}
    trust = {"trust": pack.trust, "single_source": guide(title).rests_on_one_source(pack, card)}
    return about | card.numbers() | {"powers": powers} | trust
