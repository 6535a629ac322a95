"""Errata: other numbers and names for a card, each written `CARD.KEY=VALUE`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from .moves import Unreadable, one_of
from .powers import Card
from .text import Text, say
from .vocabulary import MAX_AMOUNT, Amount, keys_meant

MAX_NAME = 80
_LANGUAGES = ("ko", "ja")
_AT_LEAST_ONE = ("life", "max_load")


class Erratum(NamedTuple):
    card: str
    key: str
    value: int | str

    def __str__(self) -> str:
        return f"{self.card}.{self.key}={self.value}"


@lru_cache(1024)
def keys(card: Card) -> dict[str, Amount | str]:
    """What errata can change on a card, with the values that it has."""
    own = {
        f"{place}.{key}": number.printed
        for place, power in card.powers.items()
        for key, number in power.numbers().items()
    }
    sides = {f"{side}.name".lstrip("."): name.en for side, name in card.sides.items()}
    return {**card.amounts(), **own, **sides, **{each: card.sides[""].printed(each) for each in _LANGUAGES}}


def _full_key(card: Card, typed: str) -> str:
    """A key may leave out its place or its word, where no other key then fits."""
    known, key = keys(card), typed.casefold().replace("-", "_")
    fitting = keys_meant(key, known)
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        hint = say("Write one of: {:list}", tuple(fitting))
        raise Unreadable("`{}.{}` can mean several numbers", card.id, typed, word=typed, hint=hint)
    below = tuple(full for full in known if full.startswith((f"{key}.", f"{key.rpartition('.')[0]}.")))
    hint = say("Use one of: {:list}", below) if below else one_of(key, known)
    raise Unreadable("{} has no `{}` that errata can change", card.id, typed, word=typed, hint=hint)


def is_name(text: str) -> bool:
    """A name must survive in a record, and be told from a seat or a number in a move."""
    return len(text.encode()) > 1 and any(map(str.isalpha, text)) and not {"#", "＃"} & set(text)


def erratum(card: Card, typed: str, value: int | str) -> Erratum:
    """Check a key and its value."""
    key, text = _full_key(card, typed), normalize("NFC", str(value).strip())
    if isinstance(keys(card)[key], str):
        if not (len(text) <= MAX_NAME and text.isprintable() and is_name(text)):
            wanted = say("a name of at most {} characters, with letters and no #", MAX_NAME)
            raise Unreadable("`{}.{}` is {}, not `{}`", card.id, key, wanted, text, word=text)
        return Erratum(card.id, key, text)
    least = int(key.count(".") < 2 and key.rpartition(".")[2] in _AT_LEAST_ONE)
    if not (text.isascii() and text.isdigit() and len(text) < 9 and least <= int(text) <= MAX_AMOUNT):
        wanted = say("a whole number from {} to {}", least, MAX_AMOUNT)
        raise Unreadable("`{}.{}` is {}, not `{}`", card.id, key, wanted, text, word=text)
    return Erratum(card.id, key, int(text))


def reprinted(card: Card, changes: Mapping[str, int | str]) -> Card:
    """A copy with other numbers or names. It still answers to its old names."""
    entry, sides, own = card.entry(), dict(card.sides), card.amounts()
    in_powers: dict[str, dict[str, int]] = {place: {} for place in card.powers}
    for _, key, value in (erratum(card, *change) for change in changes.items()):
        if isinstance(value, str):
            side, _, field = key.rpartition(".")
            old = sides[side]._replace(also=(*sides[side].also, *card.names))
            sides[side] = old._replace(**{"en" if field == "name" else field: value})  # pyright: ignore[reportArgumentType]
        elif key in own:
            entry[key] = value
        else:
            place, _, number = key.partition(".")
            in_powers[place][number] = value
    entry |= {place: card.powers[place].with_numbers(numbers) for place, numbers in in_powers.items()}
    twin = card.of(card.id, entry).named(sides)
    twin.in_deck, twin.shared, twin.users_pack = card.in_deck, card.shared, card.users_pack
    return twin


def _note(key: str, value: int | str, old: Amount | str) -> Text:
    if old in (None, ""):
        return say("{} is {}, which the card data does not give", key, value)
    return say("{} is {}, not {}", key, value, old)


def amended(card: Card, errata: tuple[Erratum, ...]) -> Card:
    """The card under errata. A power whose numbers have changed is marked wherever its text is shown."""
    old = keys(card)
    changes = {key: value for id, key, value in errata if id == card.id and value != old[key]}
    if not changes:
        return card
    twin = reprinted(card, changes)
    twin.errata = tuple(_note(key, value, old[key]) for key, value in changes.items())
    for place, power in twin.powers.items():
        # A text may also speak of the card's own numbers, as in "costs 2 less", but never of its names.
        own = [key for key, value in changes.items() if isinstance(value, int)]
        own = [key for key in own if key.startswith(f"{place}.") and key.count(".") > 1] or (
            own if len(twin.powers) == 1 else []
        )
        if own:
            power.errata = tuple(_note(key.removeprefix(f"{place}."), changes[key], old[key]) for key in own)
    return twin
