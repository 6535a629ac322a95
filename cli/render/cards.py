"""Cards for looking up."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from ...domain.core.definition import GameDefinition
from ...domain.core.judging import guide
from ...domain.core.powers import Card, Pack
from ...domain.core.text import say
from ...projections.headlines import summary
from ...projections.languages import language, localise, localised, name_in, translate
from ...projections.narration import Narrator
from ...replays.cards.lookup import Printed, PrintedPower
from ...replays.cards.toml_text import write_value
from .terminal import bold, count, dim, pad, wrap

if TYPE_CHECKING:
    from ...replays.cards.packs import Checked
    from ...replays.cards.playtest import Playtest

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


def check_lines(file: str, checked: Checked) -> Iterator[str]:
    for line, _, text, hint in checked.problems:
        yield f"{bold(f'{file}:{line}')}: {localise(text)}"
        yield from wrap(localise(hint), "  ") if hint else ()


def playtest_lines(pack: Pack, result: Playtest) -> Iterator[str]:
    if result.failure:
        yield from wrap(localised("A simulated game could not be played with it: {}", result.failure))
    else:
        yield localised(
            "{}: {}, no mistakes. Played {}.",
            pack.name,
            count(len(pack.own_cards), "card"),
            count(result.games, "simulated game"),
        )
    notes = [*result.notes]
    notes += [say("Shown, and not checked: {:list}", result.unchecked)] * bool(result.unchecked)
    notes += [say("Not seen at work in those games: {:list}", result.unused)] * bool(result.unused and result.games)
    for note in notes:
        yield from map(_yellow, wrap(localise(note), "", "  "))


def card_lines(title: GameDefinition, pack: Pack, card: Card) -> Iterator[str]:
    narrator = Narrator(title)
    yield f"{bold(name_in(language(), card) or card.name)}{_whose(pack)}  {dim(f'{title.name}, {pack.name}')}"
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
        if power.unchecked:
            yield from map(_yellow, wrap(localised("gibo shows this power and does not check it."), MARGIN))
        if power.reading:
            yield from map(_yellow, wrap(narrator.say(say("Our reading: {}", power.reading_in(language()))), MARGIN))
        yield from map(dim, wrap(narrator.say(say("e.g. {}", card.example(place))), MARGIN, MARGIN + " " * 5))
        yield dim(MARGIN + write_value(PrintedPower(Printed(title, pack, card), place, power).like))
    yield ""
    if guide(title).rests_on_one_source(pack, card):
        yield from map(_yellow, wrap(narrator.say(say("Some or all of this card's data rests on one source.")), "  "))
    yield from map(dim, wrap(pack.trust_in(language()), "  "))


def as_data(title: GameDefinition, pack: Pack, card: Card) -> dict[str, Any]:
    powers = {
        place: {"text": power.text, "reading": power.reading or None, "example": card.example(place)}
        | {"checked": not power.unchecked, "like": PrintedPower(Printed(title, pack, card), place, power).like}
        for place, power in card.powers.items()
    }
    about = {"id": card.id, "name": card.name, "game": title.name, "pack": pack.name, "invented": pack.invented}
    about |= {"names": card.names, "translated_names": card.translated_names, "users": pack.users}
    trust = {"trust": pack.trust, "single_source": guide(title).rests_on_one_source(pack, card)}
    return about | card.numbers() | {"powers": powers} | trust


def check_data(checked: Checked, result: Playtest | None) -> dict[str, Any]:
    mistakes = [
        {"line": line, "key": key, "message": str(text), "hint": hint and str(hint)}
        for line, key, text, hint in checked.problems
    ]
    played = result and result._asdict() | {
        "notes": [*map(str, result.notes)],
        "failure": result.failure and str(result.failure),
    }
    return {"ok": bool(result and not result.failure), "mistakes": mistakes, "playtest": played}
