"""Piles of cards of which only some are known."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, TypeAlias

Cards: TypeAlias = tuple[str, ...]
UNKNOWN: Final = "?"


def unknown(count: int) -> Cards:
    return (UNKNOWN,) * count


def named(cards: Iterable[str]) -> Cards:
    """The cards that have a name. A label such as `?a` is as unknown as `?`."""
    cards = tuple(cards)
    for card in cards:
        if card[0] == "?":
            return tuple([card for card in cards if card[0] != "?"])
    return cards


class Zone:
    """A count of cards, and those that are surely among them. What else it may hold is left to the identity search.

    A deck may also have a known `top` (topmost first, `?` for a gap) and `bottom`; `sure` covers the rest.
    """

    __slots__ = ("bottom", "size", "sure", "top")

    def __init__(self, size: int = 0, sure: Cards = (), top: Cards = (), bottom: Cards = ()) -> None:
        self.size: Final = size
        self.sure: Final = sure
        self.top: Final = top
        self.bottom: Final = bottom

    def key(self) -> tuple[int, Cards, Cards, Cards]:
        """The same for zones that hold the same cards."""
        return self.size, tuple(sorted(self.sure)), self.top, self.bottom

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Zone) and self.key() == other.key()

    def __hash__(self) -> int:
        return hash(self.key())

    def __reduce__(self) -> tuple[type[Zone], tuple[int, Cards, Cards, Cards]]:
        return Zone, (self.size, self.sure, self.top, self.bottom)

    def __repr__(self) -> str:
        return f"Zone({self.size}, {self.sure}, {self.top}, {self.bottom})"

    @staticmethod
    def of(cards: Cards) -> Zone:
        return Zone(len(cards), named(cards))

    @property
    def known(self) -> Cards:
        return self.sure + named(self.top + self.bottom) if self.top or self.bottom else self.sure

    @property
    def cards(self) -> Cards:
        known = self.known
        return known + unknown(self.size - len(known))

    def holds(self, card: str) -> bool | None:
        """Yes, no, or None where it depends on cards that nobody named."""
        known = self.known
        if card in known or (card[0] == "?" and self.size):
            return True
        return None if len(known) < self.size else False

    def could_hold(self, cards: Cards) -> bool:
        """Whether all these cards can be here at once."""
        rest = list(self.known)
        for card in cards:
            if card in rest:
                rest.remove(card)
        return len(cards) <= self.size and len(named(cards)) + len(rest) <= self.size

    def upper(self, count: int) -> Cards:
        """The top cards, as far as their order is known."""
        size, top, bottom = self.size, self.top, self.bottom
        return (top + (UNKNOWN,) * (size - len(top) - len(bottom)) + bottom)[: count if count < size else size]

    def identify(self, cards: Cards) -> Cards:
        """Name each `?` among these leaving cards that can be only one card."""
        if UNKNOWN not in cards:
            return cards
        if self.top or self.bottom:
            upper = self.upper(len(cards))
            return tuple(known if card == UNKNOWN else card for card, known in zip(cards, upper, strict=False))
        staying = self.size - len(cards)
        if len(self.sure) <= staying:
            return cards
        copies: dict[str, int] = {}
        forced: list[str] = []
        for card in self.sure:
            copies[card] = copies.get(card, 0) + 1
            if copies[card] - cards.count(card) > staying:
                forced.append(card)
        return tuple(forced.pop(0) if card == UNKNOWN and forced else card for card in cards)

    def adding(self, cards: Cards) -> Zone:
        """With these cards, in no known place."""
        return Zone(self.size + len(cards), self.known + named(cards))

    def stacking(self, cards: Cards, *, under: bool = False) -> Zone:
        size = self.size + len(cards)
        if under:
            return Zone(size, self.sure, self.top, self.bottom + cards)
        return Zone(size, self.sure, cards + self.top, self.bottom)

    def without(self, cards: Cards) -> Zone:
        """After these cards have left; from the top, where there is one. Any card may have left as a `?`."""
        size, sure, top, bottom = self.size, self.sure, self.top, self.bottom
        left = size - len(cards) if size > len(cards) else 0
        if top or bottom:
            upper = self.upper(len(cards))
            cards = tuple(card for card, known in zip(cards, upper, strict=False) if known[0] == "?")
            top, bottom = top[len(upper) :], bottom[max(len(bottom) - left, 0) :]
        if not sure:
            return Zone(left, sure, top, bottom)
        rest = list(sure)
        unseen = 0
        for card in cards:
            if card in rest:
                rest.remove(card)
            elif card[0] == "?":
                unseen += 1
        # A card that was not here still took one card's place.
        too_many = len(rest) - left + (len(named(top + bottom)) if top or bottom else 0)
        if unseen or too_many > 0:
            unseen = max(unseen, too_many)
            rest = [card for index, card in enumerate(rest) if rest[:index].count(card) >= unseen]
        return Zone(left, tuple(rest), top, bottom)

    def showing(self, cards: Cards) -> Zone:
        """Having seen that these cards are here."""
        if self.top or self.bottom:
            return self
        rest = list(self.sure)
        for card in cards:
            if card in rest:
                rest.remove(card)
        shown = named(cards)[: self.size]
        return Zone(self.size, shown + tuple(rest) if len(shown) + len(rest) <= self.size else shown)

    def arranged(self, top: Cards) -> Zone:
        """With the top cards in this order."""
        count = len(top)
        lifted = Zone(self.size, self.sure + named(self.upper(count))).showing(top).without(named(top))
        room = self.size - count
        return Zone(self.size, lifted.sure, top + self.top[count:], self.bottom[max(len(self.bottom) - room, 0) :])

    def shuffled(self) -> Zone:
        return Zone(self.size, self.known)


EMPTY: Final = Zone()
