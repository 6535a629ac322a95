"""The words for powers that a player uses, and for those that change a rule."""

from ...core import effects as core
from ...core.powers import Effect
from ...core.vocabulary import Word, word
from .. import abilities

Spell = Word("Spell(*effects: effect) -> ability", abilities.Spell)
Order = Word("Order(*effects: effect) -> ability", abilities.Order)
LeaderAction = Word(
    "LeaderAction(*effects: effect, cost: number = 1, discards: number = 0, counters: number = 0, uses: number = 0)"
    " -> ability",
    abilities.LeaderAction,
    key="leader_action",
)


@word(
    "FreeAction(*effects: effect, discards: number = 0, counters: number = 0, uses: number = 0) -> ability",
    key="free_action",
)
def FreeAction(*effects: Effect, discards: int = 0, counters: int = 0, uses: int = 0) -> abilities.LeaderAction:
    """A leader action that costs no action."""
    return abilities.LeaderAction(*effects, cost=0, discards=discards, counters=counters, uses=uses)


Watch = Word("Watch(*effects: upkeep) -> ability", abilities.Watch)
CopiesRivalLeader = Word("CopiesRivalLeader() -> ability", abilities.CopiesRivalLeader)
NoData = Word("NoData() -> ability", core.NoData)
