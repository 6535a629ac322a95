"""What the players of each game pick. A game with no entry here still has the tables that need no pick."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ...domain.core.text import Text, say


class Category(NamedTuple):
    key: str
    heading: Text
    fact: str  # its path, without the seat
    naming: str = "{:card}"
    together: bool = False  # the fact's cards are one pick, and not one each


# Match-ups are by the first category.
CATEGORIES: Mapping[str, tuple[Category, ...]] = {
    "pixel-tactics": (Category("leader", say("Leader"), "leader", "{:leader}"),),
    "gun-and-gun": (
        Category("gunner", say("Gunner"), "gunner"),
        Category("gun", say("Gun"), "guns"),
        Category("gun-pair", say("Gun pair"), "guns", together=True),
        Category("skill", say("Skill"), "skill"),
    ),
}
