"""The cards that are in no box, which must be marked wherever they are shown."""

from __future__ import annotations

from ..domain.core import installed
from ..domain.core.definition import GameDefinition


def invented(title: GameDefinition) -> set[str]:
    packs = (*map(title.pack, title.unprinted), *installed.loaded(title.name))
    return {card.id for pack in packs if pack.invented for card in pack.cards}
