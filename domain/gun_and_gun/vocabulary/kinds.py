"""The words for what a card does when it is activated or fired."""

from ...core import effects
from ...core.vocabulary import Word
from .. import abilities

Script = Word("Script(*effects: effect) -> ability", effects.Script)
Activated = Word("Activated(*effects: effect, per_turn: number = 1) -> ability", abilities.Activated)
Row = Word("Row(load: number, *effects: effect, recoil: flag = False) -> ability", abilities.Row)
SkillHit = Word(
    "SkillHit(amount: number | change = 0, *, per_volt: number = 0, returned: number = 0, in_burst: number = 0, "
    "later: flag = False) -> ability",
    abilities.SkillHit,
    key="skill_hit",
)
HandSize = Word("HandSize(*, more: number, mirror: number) -> ability", abilities.HandSize, key="hand_size")
NoData = Word("NoData() -> ability", effects.NoData)
