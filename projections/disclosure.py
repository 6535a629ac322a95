"""Which cards a game shows to a viewer, and which its record names without showing them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TypeAlias, cast

from ..domain.core.events import CardDeclared
from ..domain.core.moves import Clause, Move
from ..domain.core.position import Position
from ..domain.core.seats import OMNISCIENT, SEATS, Seat, Viewer
from ..domain.core.text import Text
from ..domain.core.zones import named
from .board import advance, backup_in, fold
from .history import History, Step

Owned: TypeAlias = tuple[Seat, str]  # a card, with the seat that has it
Tally: TypeAlias = Counter[Owned]

ID = re.compile(r"[\w-]+")
_FREE_TEXT = ("ruling", "card", "label", "variation", "backup", "penalty")  # the clauses that hold a person's words


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    """With those of the variations."""
    for step in steps:
        yield step
        yield from every_step(step.branch)


def owners(clause: Clause) -> Iterator[tuple[Seat, str]]:
    """Each argument with the seat that it speaks of: that of the last path such as `B.hand`, or else the clause's."""
    seat = clause.seat
    for arg in () if clause.word in _FREE_TEXT else clause.args:
        seat = arg[0] if arg[:2] in ("A.", "B.") else seat
        yield seat, arg


class Disclosure:
    """One viewer of the game that was `played`. The `others` are records that claim to be that game too.

    Guns and gunners are never a secret, and are left out throughout.
    """

    def __init__(self, played: History, viewer: Viewer, others: Sequence[History] = ()) -> None:
        self.played = played
        self.viewer = viewer
        self.records = (played, *others)
        self._read: dict[str, tuple[str, ...]] = {}

    # Recognising cards

    @cached_property
    def _unprinted(self) -> set[str]:
        """The cards that the records declare, and those of a pack that is no longer installed."""
        events = [entry.event for each in self.records for step in every_step(each.steps) for entry in step.entries]
        declared = {event.card for event in events if isinstance(event, CardDeclared)}
        return declared.union(*(named(getattr(event, "cards", ())) for event in events))

    def cards_in(self, value: object) -> tuple[str, ...]:
        """The cards in a word, a fact's value or a message's values. Two decks' cards of one name count as one."""
        if isinstance(value, str):
            if value not in self._read:
                self._read[value] = tuple(filter(None, map(self._card, ID.findall(value.casefold()))))
            return self._read[value]
        if isinstance(value, Text):
            return self.cards_in(value.values)
        items = cast("tuple[object, ...]", value) if isinstance(value, tuple) else ()
        return tuple([card for item in items for card in self.cards_in(item)])

    def _card(self, word: str) -> str:
        if card := self.played.title.card(word):
            return "" if card.public else card.shared or card.id
        return word if word in self._unprinted else ""

    def named_in(self, move: Move) -> Tally:
        words = [each for clause in move.clauses for each in ((clause.seat, clause.card), *owners(clause))]
        return Counter((seat, card) for seat, word in words for card in self.cards_in(word))

    def _in_headers(self, headers: Iterable[tuple[str, str]]) -> Tally:
        setup = ((key[-1], value) for key, value in headers if key in self.played.title.words.headers)
        return Counter((seat, card) for seat, value in setup for card in self.cards_in(value))

    def _on_board(self, position: Position) -> Tally:
        """A deck is left out: knowing what it is made of is not seeing its cards."""
        facts = [(path, value) for path, value in position.facts().items() if value and type(value) is not int]
        owned = [(path[0], value) for path, value in facts if path[0] in SEATS and not path.endswith(".deck")]
        return Counter([(seat, card) for seat, value in owned for card in self.cards_in(value)])

    # What a line of play shows

    def follow(self, position: Position, past: list[Step], steps: Iterable[Step]) -> Iterator[tuple[Position, Tally]]:
        """The position after each step, and the cards that came into sight in it. It changes `position` and `past`."""
        before = self._on_board(position)
        for step in steps:
            past.append(step)
            if backup_in(step):
                position = fold(self.played.title, past, self.viewer)
            else:
                advance(position, step, self.viewer)
            after = self._on_board(position) if step.entries else before
            flows = filter(None, (entry.event.seen_by(self.viewer).flow() for entry in step.entries))
            passing = {((source or to)[:1], card) for source, to, cards in flows for card in self.cards_in(cards)}
            yield position, (after - before) | Counter(passing - before.keys())
            before = after

    @cached_property
    def shown(self) -> Tally:
        """How often each card came into sight in the game."""
        total: Tally = Counter()
        for _, cards in self.follow(self.played.title.position(), [], self.played.steps):
            total.update(cards)
        return total

    @cached_property
    def seen(self) -> set[Owned]:
        """Also the cards that were only spoken of in the open. A move that breaks a rule may have shown nothing."""
        played, viewer = self.played, self.viewer
        spoken = (self.named_in(step.typed_for(viewer)) for step in played.steps if not step.findings)
        return set(self.shown).union(self._in_headers(played.title.conceal_headers(played.headers, viewer)), *spoken)

    # What the record holds back

    @cached_property
    def secrets(self) -> set[Owned]:
        """The cards that a record names in a hidden place, and that the viewer never saw."""
        if self.viewer == OMNISCIENT:
            return set()
        written: set[Owned] = set()
        for record in self.records:
            written.update(self._in_headers(record.headers))
            for step in record.steps:
                if step.typed_views:
                    written.update(self.named_in(step.typed) - self.named_in(step.typed_for(self.viewer)))
        further_copies = Disclosure(self.played, OMNISCIENT).shown - self.shown
        return (written - self.seen) | (written & further_copies.keys())
