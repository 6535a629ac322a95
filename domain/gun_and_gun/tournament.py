"""Gun and Gun in a tournament. It has no match rules: those are an event's own (GG-15.1)."""

from ..core.text import say
from ..core.tournament import Category, TournamentRules

RULES = TournamentRules(
    picks=(
        Category("gunner", say("Gunner"), "gunner"),
        Category("gun", say("Gun"), "guns"),
        Category("gun-pair", say("Gun pair"), "guns", together=True),
        Category("skill", say("Skill"), "skill"),
    )
)
