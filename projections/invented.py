"""The cards that are in no box, or that a user has typed, which must be marked wherever they are shown."""

from __future__ import annotations

from collections.abc import Iterable

from ..domain.core import installed
from ..domain.core.definition import GameDefinition
from ..domain.core.text import Text, say


def invented(title: GameDefinition) -> set[str]:
    packs = (*map(title.pack, title.unprinted), *installed.loaded(title.name))
    return {card.id for pack in packs if pack.invented for card in pack.cards}


def users_cards(title: GameDefinition, ids: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Those of these cards that come from users' packs, by pack. `title` is that of a game to show."""
    found: dict[str, tuple[str, ...]] = {}
    for card in filter(None, map(title.card, ids)):
        if card.users_pack:
            found[card.users_pack] = (*found.get(card.users_pack, ()), card.id)
    return found


def users_packs(title: GameDefinition) -> list[Text]:
    """A line for each user's pack that a game is played with."""
    return [say("A user's pack: {}", name) for name in users_cards(title, (card.id for card in title.chosen))]
