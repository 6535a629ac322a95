"""Why a verdict is open, and what it takes for granted."""

from __future__ import annotations

from collections.abc import Iterator

from ...domain.core.events import place
from ...domain.core.moves import Unnamed
from ...domain.core.text import Text, say
from ..notation import words
from .hearing import Hearing
from .masking import Mask


def doubts(hearing: Hearing, mask: Mask) -> Iterator[Text]:
    """What has to be known before the moves can be called legal or illegal."""
    if hearing.threats and all(each.clean and not each.doubts for each in hearing.tried):
        yield say("the move itself breaks no rule")
    for violation in hearing.last.violations:
        yield say("it is illegal if {}", mask.violation(violation))
    for each in hearing.tried:
        yield from (say("it is illegal if {}", mask.violation(doubt)) for doubt in each.doubts)
        for text in each.unchecked:
            yield text if mask.is_open(text) else say("there is no data for a hidden card")
        if isinstance(each.played.error, Unnamed) and not each.violations:
            yield say("it depends on a card that both players see and nobody has named; name it in place of `?`")
        elif each.error and not each.violations:
            yield say("it comes to a card that nobody has named: {}", each.error.finding.tell())
    for _, (seat, word, zone) in hearing.threats:
        where = say("in {}", place(zone)) if zone else say("of {}'s", seat)
        yield say("a face-down card {} may change what follows; if it does, add `{} {} CARD`", where, seat, word)


def without_data(mask: Mask) -> tuple[str, ...]:
    """The cards in sight that are declared, or have a power of which there is only the text."""
    cards = (card for id in sorted(mask.known) if (card := mask.rules.cards.get(id)))
    in_words = (card.id for card in cards if any(power.unchecked for power in card.powers.values()))
    return tuple(dict.fromkeys([*(card.id for card in mask.rules.declared if card.id in mask.known), *in_words]))


def assumed(hearing: Hearing, mask: Mask) -> Iterator[Text]:
    for card in without_data(mask):
        yield say("there is no data for {:card}; read it, since its text overrides these rules", card)
    for offer in (offer for each in hearing.made for offer in each.declined):
        if next(offer.sensible(), None) is None:
            continue
        if set(offer.words) & set(words.CONTINUING):
            yield say("{} could answer with a face-down card, and does not", offer.seat)
        elif offer.askers and offer.askers[0] in mask.known:
            yield say("{} does not take the option that {:card} gives", offer.seat, offer.askers[0])
