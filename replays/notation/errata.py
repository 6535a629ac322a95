"""The header `errata: CARD.KEY=VALUE`."""

from __future__ import annotations

from collections.abc import Iterable

from ...domain.core.definition import GameDefinition, Ruleset
from ...domain.core.errata import Erratum, erratum
from ...domain.core.moves import Unreadable, nearest
from ...domain.core.powers import Card
from ...domain.core.text import say
from .lexicon import lexicon
from .scanner import name_key


def cards_named(title: GameDefinition, name: str, cards: Iterable[Card]) -> list[Card]:
    """A name that two decks share means both copies, and the id picks one."""
    cards, folded = list(cards), name_key(name)
    found = [card for card in cards if name_key(card.id) == folded]
    return found or [card for card in cards if folded in map(name_key, title.names_of(card))]


def read_erratum(rules: Ruleset, setting: str) -> list[Erratum]:
    path, equals, value = setting.partition("=")
    name, dot, key = path.strip().partition(".")
    if not (equals and dot):
        raise Unreadable("`{}` is not an erratum", setting, hint=say("Write CARD.KEY=VALUE, as in knight.attack=4"))
    if cards := cards_named(rules.title, name, rules.cards.values()):
        return [erratum(card, key, value) for card in cards]
    for pack in rules.title.packs():
        if cards_named(rules.title, name, pack.cards):
            raise Unreadable("`{}` is in the pack {}, which this game does not use", name, pack.name, word=name)
    hint = nearest(name, rules.cards) or say("`gibo cards` lists them")
    raise Unreadable("there is no card `{}`", name, word=name, hint=hint)


def check_names(rules: Ruleset, errata: Iterable[Erratum]) -> None:
    """A new name that already means something would change how the record reads. `rules` are without the errata."""
    taken = dict(lexicon(rules).names.canonical)
    for id, _, name in errata:
        if isinstance(name, str):
            own = rules.cards[id].shared or id
            other = taken.setdefault(name_key(name), own)
            if other not in (own, id):
                raise Unreadable("`{}` cannot name {}, as it already means {}", name, id, other, word=name)
