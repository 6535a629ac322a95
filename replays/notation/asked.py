"""Which clauses the powers at work ask for. A sentence need not give those their verbs."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ...domain.core.definition import Ruleset
from ...domain.core.grammar import Story
from ...domain.core.moves import Clause
from ...domain.core.seats import RIVAL, Seat
from .stored import stored_move

ANYTHING = "*"  # what a card may ask for, if we have no data for it


class Awaited(NamedTuple):
    word: str
    seat: Seat
    shares: bool = False  # each target gets its share of an amount
    at_the_end: bool = False  # it is asked when its player's turn ends


@lru_cache(maxsize=1024)
def _asked_by(rules: Ruleset, id: str, place: str) -> tuple[Awaited, ...]:
    """As the power's example shows them, where its card is A's."""
    card = rules.cards.get(id)
    power = card.powers.get(place) if card else None
    if not card or card.declared or (power and power.unchecked):
        return (Awaited(ANYTHING, "A"),)
    if not power or not power.answer:
        return ()
    head, *answers = stored_move(card.example(place)).clauses
    ends = head.word == rules.title.words.grammar.ending
    refills = ends and answers and (answers[0].word, answers[0].seat) == ("draw", head.seat)
    own = [each for each in answers[bool(refills) :] if each.word != "react"]
    return tuple([Awaited(each.word, each.seat, "*" in "".join(each.args), ends and head.seat == "A") for each in own])


def asked_by(clause: Clause, story: Story) -> list[Awaited]:
    rules = story.rules
    found = [each for power in story.grammar.powers(clause, story) for each in _asked_by(rules, *power)]
    return found if clause.seat == "A" else [each._replace(seat=RIVAL[each.seat]) for each in found]


def still_asked(story: Story) -> list[Awaited]:
    """By the last move and by what has been activated during it, without what its clauses have answered."""
    found: list[Awaited] = []
    for clause in story.clauses:
        answered = [each for each in found if each[:2] == (clause.word, clause.seat)]
        if answered:
            found.remove(answered[0])
        found += [each for each in asked_by(clause, story) if clause.word and not each.at_the_end]
    return found
