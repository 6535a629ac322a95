"""What the form for a new game asks about its set-up."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...domain.core.definition import GameDefinition, ruleset
from ...domain.core.powers import Pack
from ...domain.core.seats import SEATS
from ...domain.core.text import Text, say
from ...projections.narration import Narrator

LINEUP = ("gunner", "gun", "gun", "skill")
_HEADERS = ("first", "mode", "rules", "cards")
_EDITIONS = {"summary": say("Korean rules summary"), "first": say("First edition (2012)")}
_PACKS = {
    "box-1": say("Box 1"),
    "box-2": say("Box 2"),
    "base": say("Base set"),
    "over-heat": say("Expansion: Over Heat"),
    "w-shout": say("Expansion: W Shout"),
    "ultra-bommy": say("Expansion: Ultra Bommy"),
}


class Setup(NamedTuple):
    packs: tuple[tuple[str, Text, bool], ...]  # each id, its name, and whether it is ticked
    headers: tuple[str, ...]
    lineup: tuple[tuple[str, list[tuple[str, str, str]]], ...]  # each kind of card, with ids, names and gunners
    profiles: dict[str, Text]


def setup_form(title: GameDefinition, own: Sequence[Pack]) -> Setup:
    rules = ruleset(title, packs=(*title.printed, *own))
    name = Narrator(rules.shown).card
    cards = [card for card in rules.cards.values() if card not in title.stand_ins]
    lineup = tuple(
        (kind, [(card.id, name(card.id), getattr(card, "gunner", "")) for card in cards if card.kind == kind])
        for kind in (LINEUP if "lineup A" in title.words.headers else ())
    )
    packs = (
        *((each, _PACKS.get(each, say("{:verbatim}", each)), True) for each in title.printed),
        *((pack.name, say("A user's pack: {}", pack.name), False) for pack in own),
    )
    profiles = {each.name: _EDITIONS.get(each.name, say("{:verbatim}", each.name)) for each in title.profiles}
    return Setup(packs, tuple(title.words.headers), lineup, profiles)


def setup_headers(fields: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, str]]:
    """A line-up that is left empty is picked in the game's first moves."""
    yield from ((key, ", ".join(fields.get(key, ()))) for key in _HEADERS)
    for key in (f"lineup {seat}" for seat in SEATS):
        if any(cards := fields.get(key, ())):
            gunner, left, right, skill = (*cards, "", "", "")[:4]
            yield key, f"{gunner}-{left}/{right}({skill or '?'})"
