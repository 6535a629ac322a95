"""Errata: other numbers and names for a card, each written `CARD.KEY=VALUE`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from .amounts import Amount, Copy, amounts
from .moves import Unreadable, one_of
from .powers import Card
from .text import Text, say

MAX_AMOUNT = 200  # also the most cards that a zone can hold
MAX_NAME = 80
_LANGUAGES = ("ko", "ja")
_AT_LEAST_ONE = ("life", "max_load")


class Erratum(NamedTuple):
    card: str
    key: str
    value: int | str

    def __str__(self) -> str:
        return f"{self.card}.{self.key}={self.value}"


@cache
def keys(card: Card) -> dict[str, Amount | str]:
    """What errata can change on a card, with the values that it has."""
    sides = {
        f"{side}.name": value.name for side, value in vars(card).items() if "name" in getattr(value, "_fields", ())
    }
    names = {language: getattr(card, language, "") for language in _LANGUAGES}
    return {**amounts(card), "name": card.name, **sides, **names}


def _full_key(card: Card, typed: str) -> str:
    """A key may leave out its place or its word, where no other key then fits."""
    known, key = keys(card), typed.casefold().replace("-", "_")
    if key in known:
        return key
    *path, last = key.split(".")

    def fits(full: str) -> bool:
        *parts, end = full.split(".")
        rest = iter(parts)
        return end == last and all(part in rest for part in path)

    fitting = [full for full in known if fits(full)]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        hint = say("Write one of: {:list}", tuple(fitting))
        raise Unreadable("`{}.{}` can mean several numbers", card.id, typed, word=typed, hint=hint)
    below = tuple(full for full in known if full.startswith((f"{key}.", f"{'.'.join(path)}.")))
    hint = say("Use one of: {:list}", below) if below else one_of(key, known)
    raise Unreadable("{} has no `{}` that errata can change", card.id, typed, word=typed, hint=hint)


def erratum(card: Card, typed: str, value: int | str) -> Erratum:
    """Check a key and its value."""
    key, text = _full_key(card, typed), str(value).strip()
    if isinstance(keys(card)[key], str):
        # A name must survive in a header, and be told from a seat or a number in a move.
        named = len(text.encode()) > 1 and len(text) <= MAX_NAME and any(map(str.isalpha, text))
        if not named or not text.isprintable() or {"#", "＃"} & set(text):
            wanted = say("a name of at most {} characters, with letters and no #", MAX_NAME)
            raise Unreadable("`{}.{}` is {}, not `{}`", card.id, key, wanted, text, word=text)
        return Erratum(card.id, key, text)
    least = int(key.count(".") < 2 and key.rpartition(".")[2] in _AT_LEAST_ONE)
    if not (text.isascii() and text.isdigit() and len(text) < 9 and least <= int(text) <= MAX_AMOUNT):
        wanted = say("a whole number from {} to {}", least, MAX_AMOUNT)
        raise Unreadable("`{}.{}` is {}, not `{}`", card.id, key, wanted, text, word=text)
    return Erratum(card.id, key, int(text))


def reprinted(card: Card, changes: Mapping[str, int | str]) -> Card:
    """A copy with other numbers or names, as for a printing. Its texts stay, and it still answers to its old names."""
    checked = {key: value for _, key, value in (erratum(card, *change) for change in changes.items())}
    twin = Copy(card, {key: value for key, value in checked.items() if isinstance(value, int)}).card
    for key, name in checked.items():
        if isinstance(name, str):
            side, _, field = key.rpartition(".")
            setattr(twin, side or field, getattr(twin, side)._replace(name=name) if side else name)
            twin.names += (name,)
    return twin


def _note(key: str, value: int | str, old: Amount | str) -> Text:
    if old in (None, ""):
        return say("{} is {}, which the card data does not give", key, value)
    return say("{} is {}, not {}", key, value, old)


def amended(card: Card, errata: tuple[Erratum, ...]) -> Card:
    """The card under errata. A power's text speaks of the old numbers, so it is marked wherever it is shown."""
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
            power.text = f"{power.text} {say('[Errata: {:clauses}.]', power.errata)}"
    return twin
