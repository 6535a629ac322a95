"""The odds of unseen cards for reading."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...domain.core.events import place
from ...domain.core.text import say
from ...projections.narration import Narrator
from ...replays.analysis.odds import ASSUMPTION, Odds
from ...replays.analysis.writing import after, percent
from .terminal import bold, dim, safe, wrap


def lines(zones: Sequence[Odds], narrator: Narrator) -> Iterator[str]:
    def name(card: str) -> str:
        """With its id, where two decks have a card of that name."""
        printed = narrator.title.card(card)
        return f"{narrator.card(card)} ({card})" if printed and printed.shared else narrator.card(card)

    for odds in zones:
        heading = (
            say("the next card of {} can be", place(odds.zone))
            if odds.next_draw
            else say("{} can hold", place(odds.zone))
        )
        yield bold(safe(narrator.say(after(odds.at, heading))))
        for chance, alike in groupby(odds.cards, lambda each: "" if each[1] is None else percent(each[1])):
            names = ", ".join(name(card) for card, _ in alike)
            yield from wrap(safe(names), f"  {chance:>4}  ", " " * 8)
    if any(chance is not None for odds in zones for _, chance in odds.cards):
        yield from map(dim, wrap(narrator.say(ASSUMPTION)))
