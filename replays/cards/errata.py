"""Errata files: TOML that changes cards and options. docs/errata.schema.json is `schema()`."""

from __future__ import annotations

import json
from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from typing_extensions import TypeAliasType

from ...domain import titles
from ...domain.core.definition import GameDefinition, ruleset
from ...domain.core.errata import Erratum, amended, erratum
from ...domain.core.moves import Unreadable, nearest, one_of
from ...domain.core.packs import flat
from ...domain.core.powers import Card, Pack
from ...domain.core.text import say
from ...domain.core.vocabulary import MAX_AMOUNT
from ..notation.errata import cards_named, check_names
from ..notation.packs import PackText
from .lookup import titles_named
from .overrides import Errata, Setting
from .packs import decoded, pack_having
from .toml_text import read_toml

Number = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Changes = TypeAliasType("Changes", "dict[str, Number | str | Changes]")


class ErrataFile(BaseModel):
    """Other numbers and names for cards, and other values for options."""

    model_config = ConfigDict(extra="forbid", strict=True, title="gibo errata")

    game: str | None = Field(
        None,
        description="Left out, it is the game that has these cards and options.",
        examples=list(titles.NAMES),
    )
    options: dict[str, bool | int | str] = Field({}, description="`gibo rules --options` lists them.")
    cards: dict[str, Changes] = Field(
        {},
        description="For each card, by id or name, the keys that `gibo errata CARD` lists.",
        examples=[{"knight": {"attack": 4}, "enra": {"hit": {"3": 6}}, "overboost": {"amount": 4}}],
    )


def schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | ErrataFile.model_json_schema()


def _misshapen(error: ValidationError, data: dict[str, Any]) -> Unreadable:
    first = error.errors()[0]
    top = str(first["loc"][0])
    if first["type"] == "extra_forbidden":
        hint = say("Write [cards.{}]", top) if _games_with(top) else one_of(top, ErrataFile.model_fields)
        return Unreadable("there is no key `{}`", top, hint=hint)
    # The place that pydantic gives runs through the members of unions, so find the value itself.
    for key, value in flat({top: data[top]}).items():
        number = type(value) is int and 0 <= value <= MAX_AMOUNT
        if top == "cards" and key.count(".") > 1 and not (number or type(value) is str):
            wanted = say("a whole number from 0 to {}, or a name", MAX_AMOUNT)
            return Unreadable("`{}` is {}, not `{}`", key, wanted, json.dumps(value, default=str))
    hint = say('Write game = "pixel-tactics", [options] with draw_limit = 6, or [cards.knight] with attack = 4')
    key = ".".join(map(str, first["loc"][:2]))
    return Unreadable("`{}` cannot be `{}`", key, json.dumps(first["input"], default=str), hint=hint)


def _packs(title: GameDefinition, users: Sequence[PackText] = ()) -> list[Pack]:
    return [*title.packs(), *(each.load() for each in users if each.game == title.name)]


def _cards(title: GameDefinition, users: Sequence[PackText] = ()) -> list[Card]:
    """A user's correction takes the place of the card that it corrects."""
    cards = (*title.stand_ins, *(card for pack in _packs(title, users) for card in pack.own_cards))
    return list({card.id: card for card in cards}.values())


def _checked(title: GameDefinition, card: Card, key: str, value: int | str) -> Erratum:
    try:
        return erratum(card, key, value)
    except Unreadable:
        # The number may be on an earlier printing alone.
        for other in (each for name in title.printings for each in title.pack(name).replaced if each.id == card.id):
            try:
                return erratum(other, key, value)
            except Unreadable:
                continue
        raise


def _games_with(card: str, users: Sequence[PackText] = ()) -> list[str]:
    return [title.name for title in titles_named(None) if cards_named(title, card, _cards(title, users))]


def _unknown(name: str, known: list[Card]) -> Unreadable:
    if games := _games_with(name):
        hint = say("Give each game a file of its own")
        return Unreadable("`{}` is a card of {}, and this file is for another game", name, games[0], hint=hint)
    own = say("For a card of your own, put its pack file beside this one, or give --pack FILE")
    near = nearest(name, [card.id for card in known])
    return Unreadable("there is no card `{}`", name, word=name, hint=say("{} {}", near, own) if near else own)


def _settings(file: ErrataFile, title: GameDefinition, users: Sequence[PackText]) -> Errata:
    options = [title.option(f"{name}={value}") for name, value in file.options.items()]
    found, known = dict[tuple[str, str], Erratum](), _cards(title, users)
    for name, changes in file.cards.items():
        if not (cards := cards_named(title, name, known)):
            raise _unknown(name, known)
        for each in (_checked(title, card, *change) for card in cards for change in flat(changes).items()):
            if found.setdefault(each[:2], each) != each:
                raise Unreadable("`{}.{}` is given twice", each.card, each.key, hint=say("Keep one of the two"))
    check_names(ruleset(title, packs=tuple(_packs(title, users))), found.values())
    return tuple(Setting(title.name, *each) for each in (*(("", *option) for option in options), *found.values()))


def _likeness(file: ErrataFile, title: GameDefinition, users: Sequence[PackText]) -> tuple[int, int]:
    """How many of the file's names a game has, and how many it nearly has."""
    cards, options = _cards(title, users), [option.name for option in title.options]
    known = sum(bool(cards_named(title, name, cards)) for name in file.cards) + len(file.options.keys() & options)
    words = [*options, *(card.id for card in cards)]
    return known, sum(bool(nearest(name, words)) for name in (*file.cards, *file.options))


def parse_errata(text: str, packs: Sequence[PackText] = (), folder: str | PathLike[str] = "") -> Errata:
    data, _, mistakes = read_toml(text)
    for line, mistake in mistakes:
        raise Unreadable("line {}: {}", line, mistake.text, hint=mistake.hint)
    try:
        file = ErrataFile.model_validate(data)
    except ValidationError as error:
        raise _misshapen(error, data) from error
    for name in file.cards:
        if not _games_with(name, packs):
            packs = [*packs, *pack_having(name, Path(folder))]
    found, errors = list[Errata](), dict[GameDefinition, Unreadable]()
    for title in titles_named(file.game):
        try:
            found.append(_settings(file, title, packs))
        except Unreadable as error:
            errors[title] = error
    if not found:
        raise errors[max(errors, key=lambda title: _likeness(file, title, packs))]
    if not any(found):
        raise Unreadable("this changes nothing", hint=say("Add a table such as [cards.knight] with attack = 4"))
    return tuple(each for settings in found for each in settings)


def card_under(errata: Errata, title: GameDefinition, card: Card) -> Card:
    own = (erratum(card, each.key, each.value) for each in errata if each[:2] == (title.name, card.id))
    return amended(card, tuple(own))


def read_errata(*paths: str | PathLike[str], packs: Sequence[PackText] = ()) -> Errata:
    """For `Overrides(errata=…)`. Where two files differ, the later holds.

    They may name cards of these `packs`, and of those beside the file, in the current folder or in `~/gibo-packs`.
    """
    found: Errata = ()
    for path in paths:
        text = decoded(Path(path).read_bytes(), fspath(path))
        try:
            found += parse_errata(text, packs, Path(path).parent)
        except Unreadable as error:
            raise Unreadable("{}: {}", fspath(path), error.text, hint=error.hint) from error
    return found
