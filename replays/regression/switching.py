"""Rules in which one power does nothing, to learn what that power did in a move."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...domain.core.definition import Ruleset
from ...domain.core.errata import reprinted
from ...domain.core.moves import Clause


def switched_off(rules: Ruleset, *keys: str) -> Ruleset:
    """The keys are of one card, which keeps its numbers and its other powers. Other games keep the card as it was."""
    card = reprinted(rules.cards[rules.powers[keys[0]].card], {})
    for power in card.powers.values():
        if power.key in keys:
            power.abilities = power.hooked = power.lasting = ()
    # It goes in as a printing does. So do the cards under errata, as the errata may name a number that is gone.
    *packs, last = rules.packs
    replaced = (*last.replaced, *(rules.cards[erratum.card] for erratum in rules.errata), card)
    return replace(rules, packs=(*packs, replace(last, replaced=replaced)), errata=())


def with_fewer_answers(clauses: tuple[Clause, ...]) -> Iterator[tuple[Clause, ...]]:
    """A move, and then the move without each run of its answers. A power that is off asks no questions."""
    yield clauses
    for length in range(1, len(clauses)):
        for start in range(1, len(clauses) - length + 1):
            yield clauses[:start] + clauses[start + length :]
