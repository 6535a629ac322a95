"""Keeps the cards that a view has not seen out of an answer."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from ...domain.core.definition import Ruleset
from ...domain.core.moves import Clause
from ...domain.core.position import Value
from ...domain.core.rules import Violation
from ...domain.core.seats import Viewer
from ...domain.core.text import Text, say
from ...projections.languages import ALL_CARDS
from ..notation import words
from . import grounds


class Mask(NamedTuple):
    rules: Ruleset
    viewer: Viewer
    known: Collection[str]  # the cards on the board and in the moves, as the viewer sees them
    sketched: bool  # the judge has stated the position

    def is_open(self, told: Text | str) -> bool:
        cards = self.rules.cards
        unseen = (id for id in grounds.cards_in(told, self.rules) if id not in self.known)
        return not self.viewer or all(id in cards and cards[id].public for id in unseen)

    def value(self, value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(card if self.is_open(card) else "?" for card in value)
        return value if isinstance(value, int) or self.is_open(value) else "?"

    def clause(self, answer: Clause) -> Clause:
        """A clause that nothing has taken. A card that is used to answer a move has been shown."""
        if answer.word in words.CONTINUING:
            return answer
        tag = answer.card if self.is_open(answer.card) else ""
        return answer._replace(card=tag, args=tuple(arg if self.is_open(arg) else "?" for arg in answer.args))

    def violation(self, violation: Violation) -> Text:
        """A failed check in its own words. What the judge typed is spelt out, but for the name of a hidden card."""
        if self.is_open(violation.text):
            return violation.text
        if self.sketched:
            return self._text(violation.text)
        return say("a hidden card breaks {}; out of the players' sight, {} says how", violation.rule, ALL_CARDS)

    def _text(self, text: Text) -> Text:
        values = (self._text(each) if isinstance(each, Text) else self.value(each) for each in text.values)
        return replace(text, values=tuple(values))
