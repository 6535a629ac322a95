"""What every game's position has. Only events write to it, and it needs no rule and no card."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from typing import Any, Self, TypeAlias

from mypy_extensions import mypyc_attr

from .event_values import OngoingEffect
from .seats import Seat
from .zones import EMPTY, Cards, Zone

Value: TypeAlias = int | str | Cards


@mypyc_attr(allow_interpreted_subclasses=True)
class Position:
    """A game adds its own fields, and extends `copy` and `key` with them."""

    def __init__(self) -> None:
        self.zones: dict[str, Zone] = {}
        self.turn: Seat = ""
        self.winner = ""
        self.lasting: tuple[OngoingEffect, ...] = ()
        self.declared: tuple[tuple[str, str], ...] = ()  # id and name of each card without data
        # The rules' index of the powers in force. An event that may change which those are resets it.
        self.powers: dict[object, list[Any]] | None = None
        self.reads: set[str] | None = None  # set it to collect what the rules ask of this position and its copies

    def copy(self) -> Self:
        twin = type(self)()
        twin.zones, twin.turn, twin.winner = self.zones.copy(), self.turn, self.winner
        twin.lasting, twin.declared, twin.reads = self.lasting, self.declared, self.reads
        return twin

    def key(self) -> Hashable:
        """The same for positions that differ only in the order of the moves that led to them."""
        zones = frozenset([(path, zone.key()) for path, zone in self.zones.items() if zone.size])
        return zones, self.turn, self.winner, bag(self.lasting), self.declared

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.key() == other.key()

    def __hash__(self) -> int:
        return hash(self.key())

    def read(self, owner: str, name: str = "") -> None:
        """Note that a rule has asked for a fact, such as which gunner a seat has."""
        if self.reads is not None:
            self.reads.add(f"{owner}.{name}" if name else owner)

    def zone(self, path: str) -> Zone:
        if self.reads is not None:
            self.reads.add(path)
        return self.zones.get(path, EMPTY)

    def transfer(self, source: str, target: str, cards: Cards) -> None:
        """Move cards between zones. An empty name stands for a place on the table, which the game keeps itself."""
        zones = self.zones
        if source:
            zones[source] = zones.get(source, EMPTY).without(cards)
        if target:
            zones[target] = zones.get(target, EMPTY).adding(cards)

    def facts(self) -> dict[str, Value]:
        """The position in the vocabulary of `see`."""
        return {"turn": self.turn or "none", "winner": self.winner or "none"}

    def put(self, path: str, value: str) -> None:
        """Write one fact that is not a zone."""
        setattr(self, path, "" if value == "none" else value)

    def derived(self, path: str) -> Value | None:
        """The last noted value of a fact that only the rules can work out."""
        return self.facts().get(path)

    def note(self, path: str, value: Value) -> None:
        """Keep a fact that the rules have worked out."""
        raise NotImplementedError

    def census(self, seat: Seat) -> Cards:
        """Every card that a seat owns, wherever it is."""
        return tuple(card for path, zone in self.zones.items() if path[0] == seat for card in zone.cards)


def bag(items: tuple[Hashable, ...]) -> Hashable:
    """Some items without their order, for a key."""
    return items if len(items) < 2 else frozenset(Counter(items).items())


def zone_facts(path: str, cards: Cards) -> dict[str, Value]:
    return {path: cards, f"{path}.count": len(cards)}


def words_of(value: Value) -> tuple[str, ...]:
    """A fact's value, as the words that state it."""
    return (value or ("none",)) if isinstance(value, tuple) else (str(value),)


def same(one: Value | None, other: Value | None) -> bool:
    """Whether two values of a fact agree. Cards may lie in any order."""
    return one == other or (isinstance(one, tuple) and isinstance(other, tuple) and sorted(one) == sorted(other))
