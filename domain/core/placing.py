"""What a judge can state about a position by touching its places. A game lists its own in its module `placing`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from .engine import Engine
from .moves import Unreadable
from .powers import Card
from .text import Text, say

TABLE = ""  # the place of what has none on the board


class CardChoice(NamedTuple):
    """A fact whose value is cards. `values` has, for each card or plain word, what stating it takes."""

    path: str
    question: Text
    values: dict[str, str]
    several: bool = False  # a further card is added to those that are stated
    place: str = ""  # where it is offered, if not at the place of its path


def one_of_these(path: str, question: Text, cards: Iterable[Card], *words: str) -> CardChoice:
    return CardChoice(path, question, {each: each for each in (*words, *(card.id for card in cards))})


def zone_of(path: str, cards: Iterable[Card], *words: str) -> CardChoice:
    question = say("Which cards are in {}'s {:zone}?", path[0], path[2:])
    return one_of_these(path, question, cards, *words)._replace(several=True)


def effects_at(engine: Engine[Any], place: str, cards: Sequence[Card]) -> CardChoice:
    """The cards whose lasting effect can be a player's, or can lie on the card at a place."""
    path, rules, fitting = f"{place}.effects", engine.rules, list[Card]()
    for card in (each for each in cards if any(power.lasting for power in each.powers.values())):
        with suppress(Unreadable):
            rules.title.engine(rules, engine.position.copy()).facts.put(path, (card.id,))
            fitting.append(card)
    question = say("Which effects lie on it?") if "." in place else say("Which of {}'s effects are in force?", place)
    return one_of_these(path, question, fitting)._replace(several=True)
