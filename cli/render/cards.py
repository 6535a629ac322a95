"""Cards for looking up."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import click

from ...domain.core.powers import Card, Pack
from ...domain.core.title import Title
from .terminal import bold, dim, wrap


def pack_heading(title: Title, pack: Pack) -> Iterator[str]:
    yield bold(f"{title.display_name}, {pack.name}") + (
        click.style(" (invented)", fg="yellow") if pack.invented else ""
    )
    yield from map(dim, wrap(pack.trust))


def card_line(card: Card) -> str:
    return f"  {card.id:<23}{card.summary()}" + " (errata)" * bool(card.errata)


def card_lines(title: Title, pack: Pack, card: Card) -> Iterator[str]:
    invented = click.style(" (invented)", fg="yellow") if pack.invented else ""
    yield f"{bold(card.name)}{invented}  {dim(f'{title.name}, {pack.name}')}"
    yield from wrap(card.summary(), "  ")
    yield from (click.style(line, fg="yellow") for note in card.errata for line in wrap(f"Errata: {note}.", "  "))
    for place, power in card.powers.items():
        yield ""
        yield from wrap(power.text, f"  {bold(f'{place:<10}')}")
        if power.reading:
            yield from (click.style(line, fg="yellow") for line in wrap(f"Our reading: {power.reading}", " " * 12))
        yield from map(dim, wrap(card.example(place), " " * 12 + "e.g. "))
    yield ""
    yield from map(dim, wrap(pack.trust, "  "))


def as_data(title: Title, pack: Pack, card: Card) -> dict[str, Any]:
    powers = {
        place: {"text": power.text, "reading": power.reading or None, "example": card.example(place)}
        for place, power in card.powers.items()
    }
    about = {"id": card.id, "name": card.name, "game": title.name, "pack": pack.name, "invented": pack.invented}
    return about | card.numbers() | {"powers": powers, "trust": pack.trust}
