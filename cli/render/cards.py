"""Cards for looking up."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import click

from ...domain.core.judging import guide
from ...domain.core.powers import Card, Pack
from ...domain.core.text import Text, say
from ...domain.core.title import Title
from ...domain.core.words import OURS
from ...projections.languages import language, name_in, speak, translate
from ...projections.narration import Narrator
from .terminal import bold, dim, pad, wrap

MARGIN = " " * 12
_NUMBERS = {
    "class": say("{:word}"),
    "timing": say("{:word}"),
    "keyword": say("{:word}"),
    "gunner": say("{:card}"),
    "gun": say("{:card}"),
    "copies": say("×{}"),
    "attack": say("attack {}"),
    "speed": say("speed {}"),
    "hand_size": say("hand size {}"),
    "life": say("life {}"),
    "weight": say("weight {}"),
    "load_limit": say("load limit {}"),
    "max_load": say("maximum load {}"),
    "cost": say("cost {}"),
    "extra_load": say("extra cost {} load"),
    "volt": say("VOLT {}"),
    "burst_volt": say("VOLT {} under Burst"),
    "per_turn": say("{} a turn"),
}
# The words among a card's numbers, but for the kinds that are also the places of powers.
_WORDS: dict[object, Text] = {
    "gunner": say("gunner"),
    "gun": say("gun"),
    "light": say("light gun"),
    "heavy": say("heavy gun"),
    "special": say("special gun"),
    "limit": say("Limit"),
    "overclock": say("Overclock"),
}


def _yellow(text: str) -> str:
    return click.style(text, fg="yellow")


def _invented(pack: Pack) -> str:
    return _yellow(f" {speak('(invented)')}") if pack.invented else ""


def pack_heading(title: Title, pack: Pack) -> Iterator[str]:
    yield bold(f"{translate(title.display_name)}, {pack.name}") + _invented(pack)
    yield from map(dim, wrap(translate(pack.trust)))


def _summary(title: Title, card: Card) -> str:
    """The printed values, in one line. A card words them in English only."""
    if language() == "en":
        return card.summary()
    numbers, narrator = card.numbers(), Narrator(title)
    told = [say("{:word}", numbers["kind"])] if "kind" in numbers else []
    told += [Text(text.template, (numbers[key],)) for key, text in _NUMBERS.items() if key in numbers]
    told = [_WORDS.get(each.values[0], each) if each.template == "{:word}" else each for each in told]
    if table := [f"{key.removeprefix('hit.')}→{hit}" for key, hit in numbers.items() if key.startswith("hit.")]:
        told.append(say("HIT {}", " ".join(table)))
    if "leader" in card.powers:
        told.append(say("leader {:leader} {}/{}", card.id, numbers["leader.attack"], numbers["leader.life"]))
    return narrator.say(say("{:list}", tuple(told)))


def card_line(title: Title, card: Card) -> str:
    summary = ": ".join(filter(None, (name_in(language(), title, card), _summary(title, card))))
    return f"  {pad(card.id, 22)} {summary}" + f" {speak('(errata)')}" * bool(card.errata)


def card_lines(title: Title, pack: Pack, card: Card) -> Iterator[str]:
    narrator = Narrator(title)
    yield f"{bold(name_in(language(), title, card) or card.name)}{_invented(pack)}  {dim(f'{title.name}, {pack.name}')}"
    yield from wrap(_summary(title, card), "  ")
    for note in card.errata:
        yield from map(_yellow, wrap(narrator.say(say("Errata: {}.", note)), "  "))
    printed, ours = _other_names(title, card)
    if printed:
        yield from wrap(narrator.say(say("Also called: {:list}", printed)), "  ", "    ")
    if ours:
        yield from wrap(narrator.say(say("Model-translated names: {:list}", ours)), "  ", "    ")
    for place, power in card.powers.items():
        yield ""
        yield from wrap(translate(power.text), f"  {bold(pad(translate(place), 9))} ")
        if power.reading:
            yield from map(_yellow, wrap(narrator.say(say("Our reading: {}", translate(power.reading))), MARGIN))
        yield from map(dim, wrap(narrator.say(say("e.g. {}", card.example(place))), MARGIN, MARGIN + " " * 5))
    yield ""
    if guide(title).rests_on_one_source(pack, card):
        yield from map(_yellow, wrap(narrator.say(say("Some or all of this card's data rests on one source.")), "  "))
    yield from map(dim, wrap(translate(pack.trust), "  "))


def _other_names(title: Title, card: Card) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Its Korean and Japanese names: those that are printed, and our own."""
    ours = tuple(name.removesuffix(OURS) for name in title.names_of(card) if name not in card.names)
    return tuple(name for name in card.names if not name.isascii()), ours


def as_data(title: Title, pack: Pack, card: Card) -> dict[str, Any]:
    powers = {
        place: {"text": power.text, "reading": power.reading or None, "example": card.example(place)}
        for place, power in card.powers.items()
    }
    about = {"id": card.id, "name": card.name, "game": title.name, "pack": pack.name, "invented": pack.invented}
    about |= {"names": card.names, "translated_names": _other_names(title, card)[1]}
    trust = {"trust": pack.trust, "single_source": guide(title).rests_on_one_source(pack, card)}
    return about | card.numbers() | {"powers": powers} | trust
