"""Picks from the game list."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from ...domain import titles
from ...domain.core.definition import ruleset
from ...domain.core.moves import Unreadable, nearest
from ...projections.players import player_key
from ..notation.headers import title_named
from ..notation.lexicon import lexicon
from ..notation.scanner import name_key, plain
from .alignment import PLAYERS
from .listing import Listing


def _cards_named(name: str, listings: Sequence[Listing], hidden: bool) -> set[str]:
    """The ids that a name has in any of the games, in any language."""
    known = {card for each in listings for card in each.cards + each.hidden * hidden}
    ids = {card for card in known if name_key(card) == name_key(name)}
    printed: set[str] = set()
    for title in map(titles.title, titles.NAMES):
        rules = ruleset(title, "", (), title.printed + title.unprinted)
        printed.update(rules.cards)
        with suppress(Unreadable):
            ids.update(word for word in lexicon(rules).read(plain(name)) if word in rules.cards)
    if not ids:
        raise Unreadable("there is no card `{}`", name, hint=nearest(name, printed))
    return ids


def matching(
    listings: Sequence[Listing], game: str, event: str, player: str, card: str, *, hidden: bool
) -> list[Listing]:
    """An event or a player is found by any part of the name, whatever its case, width, spaces or apostrophes."""
    kind = title_named(game).name if game else ""
    cards = _cards_named(card, listings, hidden) if card else set[str]()

    def has(each: Listing, keys: Sequence[str], part: str) -> bool:
        values = (player_key(value) for key, value in each.headers if key in keys)
        return not part or any(player_key(part) in value for value in values)

    return [
        each
        for each in listings
        if kind in ("", each.game)
        and has(each, ("event",), event)
        and has(each, PLAYERS, player)
        and (not card or cards.intersection(each.cards + each.hidden if hidden else each.cards))
    ]
