"""Finds every number of a card, and copies the card with other numbers. It knows no game and no word.

A card's own numbers are its attributes: `attack`, `leader.life`, `hit.3`. One in a power is `PLACE.WORD.PARAMETER`,
after the vocabulary word that was given it: `order.deal.amount`, and `order.deal_2.amount` for the power's second.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from copy import copy
from inspect import Parameter, get_annotations, signature
from operator import is_
from types import CellType, FunctionType
from typing import Any, TypeAlias, cast

from .powers import Ability, Card, Effect, Power

Amount: TypeAlias = int | None  # None where the data has no value
_PLACES = ("row", "column")  # parameters that are numbers only to the code


def _is_amount(value: object, annotation: object = "") -> bool:
    return type(value) is int or (value is None and "int" in str(annotation).replace("|", " ").split())


def _annotations(kind: type) -> dict[str, object]:
    found: dict[str, object] = {}
    for each in kind.__mro__[-2::-1]:
        found |= getattr(vars(each).get("__init__"), "__annotations__", {}) | get_annotations(each)
    return found


def _same(new: Mapping[Any, object], old: Mapping[Any, object]) -> bool:
    return all(key in old and value is old[key] for key, value in new.items())


class Copy:
    """One walk through a card. `card` is the copy, and `found` has the numbers as they were."""

    def __init__(self, card: Card, changes: Mapping[str, int]) -> None:
        self.changes = changes
        self.found: dict[str, Amount] = {}
        self._words = Counter[tuple[str, str]]()
        self._twins: dict[int, Any] = {}
        self._held: list[object] = []  # so that no id among the twins is given out again
        self.card = self._twins[id(card)] = copy(card)
        # The powers first, so that each is walked under its place and not under an attribute that also holds it.
        for place, power in card.powers.items():
            self._walk(power, place, "")
        vars(self.card).update(self._own(vars(card), type(card), ""))

    def _amount(self, key: str, value: Amount) -> Amount:
        # A card prints "2 less" and never -2, so a number is given without its sign and keeps it.
        self.found[key] = value and abs(value)
        if key not in self.changes:
            return value
        return -self.changes[key] if value and value < 0 else self.changes[key]

    def _own(self, fields: Mapping[str, Any], kind: type, prefix: str) -> dict[str, Any]:
        """The attributes of the card, or of a side of it."""
        annotations, twin = _annotations(kind), dict[str, Any]()
        for name, value in fields.items():
            if _is_amount(value, annotations.get(name)):
                twin[name] = self._amount(prefix + name, value)
            elif isinstance(value, dict) and {*map(type, cast("dict[Any, Any]", value))} == {int}:
                twin[name] = self._table(prefix + name.removesuffix("s"), cast("dict[int, Amount]", value))
            elif side := getattr(cast("Any", value), "_asdict", None):
                whole = cast("Any", value)
                twin[name] = whole._replace(**self._own(side(), whole.__class__, f"{prefix}{name}."))
            else:
                twin[name] = self._walk(value, prefix + name, name)
        return twin

    def _table(self, key: str, rows: dict[int, Amount]) -> dict[int, Amount]:
        """A row that is missing between two others is a value that the data lacks."""
        filled = {row: self._amount(f"{key}.{row}", rows.get(row)) for row in range(min(rows), max(rows) + 1)}
        return {row: value for row, value in filled.items() if row in rows or value is not None}

    def _arguments(self, values: Mapping[str, Any], hints: Mapping[str, object], place: str, word: str) -> Any:
        word = re.sub("-|(?<=[a-z])(?=[A-Z])", "_", word.strip("_")).lower()
        amounts = [name for name, value in values.items() if _is_amount(value, hints.get(name)) and name not in _PLACES]
        self._words[place, word] += bool(amounts)
        prefix = f"{place}.{word}" + (f"_{count}" if (count := self._words[place, word]) > 1 else "")
        changed = {name: self._amount(f"{prefix}.{name}", values[name]) for name in amounts}
        return {name: changed[name] if name in changed else self._walk(values[name], place, word) for name in values}

    def _walk(self, value: Any, place: str, word: str) -> Any:
        """What holds neither a changed number nor an ability stays the very same object."""
        if id(value) in self._twins:
            return self._twins[id(value)]
        if isinstance(value, Power | Ability):
            twin = self._twins[id(value)] = copy(value)
            hook = getattr(value, "hook", None)
            # An ability has the fields of its whole kind, and those that its word left at 0 mean nothing.
            fields = {name: each for name, each in vars(value).items() if type(each) is not int or each}
            word = hook if isinstance(hook, str) else type(value).__name__
            vars(twin).update(self._arguments(fields, _annotations(type(value)), place, word))
            return twin
        self._held.append(value)
        self._twins[id(value)] = value
        self._twins[id(value)] = twin = self._inside(value, place, word)
        return twin

    def _inside(self, value: Any, place: str, word: str) -> Any:
        kind: Any = value.__class__
        if kind is Effect:
            return self._effect(value, place)
        if kind is FunctionType:
            return self._closure(value, place)
        if kind is dict:
            items = {key: self._walk(each, place, word) for key, each in value.items()}
            return value if _same(items, value) else items
        if kind in (tuple, list):
            parts = [self._walk(each, place, word) for each in value]
            return value if all(map(is_, parts, value)) else value.__class__(parts)
        named = hasattr(kind, "_asdict")
        if not named and (kind.__module__ in ("builtins", "enum", "abc") or not hasattr(value, "__dict__")):
            return value
        given = cast("dict[str, Any]", value._asdict() if named else value.__dict__)
        fields = self._arguments(given, _annotations(kind), place, kind.__name__)
        if _same(fields, given):
            return value
        if named:
            return value._replace(**fields)
        twin = copy(value)
        for name, each in fields.items():
            object.__setattr__(twin, name, each)  # it may be frozen
        return twin

    def _effect(self, effect: Effect[Any], place: str) -> Effect[Any]:
        shape = signature(effect.run)
        bound = shape.bind(None, *effect.args, **effect.keywords)
        defaults = {name: each.default for name, each in shape.parameters.items() if type(each.default) is int}
        given = {name: value for name, value in defaults.items() if value} | dict([*bound.arguments.items()][1:])
        values = self._arguments(given, effect.run.__annotations__, place, effect.run.__name__)
        if _same(values, given):
            return effect

        def positional() -> Iterator[Any]:
            for name, each in [*shape.parameters.items()][1 : len(effect.args) + 1]:
                if each.kind is Parameter.VAR_POSITIONAL:
                    yield from values.pop(name)
                    return
                yield values.pop(name)

        args = tuple(positional())
        return Effect(effect.run, args, values)

    def _closure(self, function: FunctionType, place: str) -> FunctionType:
        """A word such as `up_to(5, HEROES)` keeps its number in a function that it defines."""
        cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
        # Two functions of one word share their cells, and so their numbers.
        given = {name: cell.cell_contents for name, cell in cells.items() if id(cell) not in self._twins}
        for name, value in self._arguments(given, {}, place, function.__qualname__.partition(".")[0]).items():
            self._twins[id(cells[name])] = cells[name] if value is given[name] else CellType(value)
        twins = {name: self._twins[id(cell)] for name, cell in cells.items()}
        if _same(twins, cells):
            return function
        twin = FunctionType(function.__code__, function.__globals__, None, function.__defaults__, (*twins.values(),))
        twin.__kwdefaults__ = function.__kwdefaults__
        return twin


def amounts(card: Card) -> dict[str, Amount]:
    """Every number of a card by its key, the card's own first."""
    found = Copy(card, {}).found
    return dict(sorted(found.items(), key=lambda item: item[0].count(".") > 1))
