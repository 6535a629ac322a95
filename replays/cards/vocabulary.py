"""The words that a pack file's powers are written in, each with what it does and a card that uses it."""

from __future__ import annotations

import ast
import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ...domain.core.definition import GameDefinition
from ...domain.core.powers import Power
from ...domain.core.vocabulary import Word


class Use(NamedTuple):
    """A power of ours, and its `does` and `lasting` as its pack file has them."""

    power: Power
    written: dict[str, str]


class Described(NamedTuple):
    name: str
    call: str  # such as `armour(who: selector, amount: number)`
    about: str
    example: Use | None


class ValueKind(NamedTuple):
    """One kind of value, and what can be written for it: plain `names`, values of `other_kinds`, and `words`."""

    name: str
    names: list[str]
    other_kinds: list[str]
    words: list[Described]


@cache
def _docstrings(module: str) -> dict[str, str]:
    """A compiled module has no docstrings, so they are read from its source, which lies beside it."""
    package, _, name = module.rpartition(".")
    source = files(package) / f"{name}.py"
    return {
        each.name: " ".join((ast.get_docstring(each) or "").split())
        for each in ast.parse(source.read_bytes()).body
        if isinstance(each, ast.FunctionDef | ast.ClassDef)
    }


def _examples(title: GameDefinition) -> dict[str, Use]:
    """For each word, the power with the shortest text of those that use it."""
    uses: list[Use] = []
    for name in title.own_packs:
        tables = tomllib.loads((files(title.package) / "cards" / f"{name}.toml").read_text(encoding="utf-8"))["cards"]
        for card in title.pack(name).own_cards:
            for place, power in card.powers.items():
                table = tables[card.id].get(place, {})
                uses.append(Use(power, {key: table[key] for key in ("does", "lasting") if key in table}))
    uses.sort(key=lambda use: len(use.power.text), reverse=True)
    return {word: use for use in uses for word in re.findall(r"(\w+)\(", " ".join(use.written.values()))}


def kinds_of_value(title: GameDefinition) -> list[ValueKind]:
    vocabulary, examples = title.pack_format().vocabulary, _examples(title)

    def described(word: Word) -> Described:
        about = word.about or _docstrings(word.source.__module__).get(word.name, "")
        return Described(word.name, word.declaration.partition(" -> ")[0], about, examples.get(word.name))

    words = vocabulary.words.values()
    return [
        ValueKind(
            kind,
            [*vocabulary.names.get(kind, ()), *(f"'{each}'" for each in vocabulary.quoted.get(kind, ()))],
            [own for own, other in vocabulary.also.items() if other == kind],
            [described(word) for word in words if word.gives == kind],
        )
        for kind in dict.fromkeys([*(word.gives for word in words), *vocabulary.names, *vocabulary.quoted])
    ]
