"""What a judge of Gun and Gun looks for at the table, and the rules that allow what players often doubt."""

from collections.abc import Iterator, Sequence

from ..core.effects import POWERS
from ..core.events import Emitted
from ..core.judging import Guide
from ..core.powers import Card, Pack
from ..core.seats import RIVAL
from ..core.text import say
from . import catalogue as GG
from .abilities import BEING_HIT
from .engine import Engine
from .events.guns import GunLoaded, ShotDeclared
from .events.life import HitPrevented
from .events.plays import SkillActivated
from .sketching import Sketching

_CHECKS = {
    (GG.R12_1,): say("Neither player has lost"),
    (GG.R2_1_5,): say("The steps of set-up were taken in their order"),
    (GG.R2_1_1,): say("The card is one that the player picked, or may pick"),
    (GG.R4_2_1,): say("It is this player's main phase"),
    (GG.R1_13,): say("The card's own limit for a turn has not been reached"),
    (GG.R1_14, GG.R6_2_5): say("No effect of the opponent's forbids it"),
    (GG.R4_2_5,): say("The gunner has such an ability, and has not used it up in this turn"),
    (GG.R5_1_1,): say("The card came from the player's hand"),
    (GG.R5_1_9, GG.R5_4_1): say("The card is an action or a function, or a reaction that was set"),
    (GG.R5_1_2, GG.R5_1_4): say("The hand holds enough other cards to pay the cost"),
    (GG.R5_1_5,): say("The gun holds enough loads for the extra cost"),
    (GG.R5_4_8,): say("The card that is set is a reaction (look without showing it)"),
    (GG.R6_1_1,): say("The card goes from the hand into one of the player's own guns"),
    (GG.R6_2_1,): say("The gun has not reached its load limit in this turn; loads by effects do not count"),
    (GG.R6_2_3, GG.R6_5_4): say("The load does not take the gun above its maximum"),
    (GG.R6_3_1,): say("The card that is loaded face up is a bullet"),
    (GG.R7_1_1,): say("The gun is one of the player's own"),
    (GG.R7_1_2,): say("The gun has not taken the shoot action in this turn"),
    (GG.R7_2_1,): say("The gun holds at least the lowest load of its table"),
    (GG.R7_4_2,): say("A card grants the shot; for Burst, its player has 15 life or less"),
    (GG.R8_1_4,): say("The skill lies face down"),
    (GG.R8_1_1, GG.R8_1_8, GG.R8_1_9): say("The player has enough voltage"),
    (GG.R14_1,): say("A reaction skill answers a shot or a skill, and any other is used in the main phase"),
    (GG.R14_6,): say("The gun lies face up"),
    (GG.R14_7,): say("No other card of its kind with the Limit keyword has been used in this turn"),
}

_FOLLOWS = {
    "gg.card-activated": GG.R5_1_1,
    "gg.reaction-set": GG.R5_1_1,
    "gg.reaction-activated": GG.R5_4_4,
    "gg.ability-used": GG.R4_2_5,
    "gg.skill-activated": GG.R8_1_1,
    "gg.shot-declared": GG.R7_1_4,
    "gg.hit-dealt": GG.R10_2,
    "gg.life-healed": GG.R10_3,
    "gg.life-lost": GG.R10_9,
    "gg.gun-turned-down": GG.R14_6,
}

_GROUNDED: dict[str, str] = {
    **dict.fromkeys((GG.R1_5, GG.R7_4_1, GG.R7_4_4, GG.R10_6), ""),
    **dict.fromkeys((GG.R4_3_5, GG.R4_3_6), GG.R4_3_1),
    **dict.fromkeys((GG.R5_1_9, GG.R5_4_8), GG.R5_1_1),
    GG.R4_1_5: GG.R4_2_1,
    GG.R5_1_4: GG.R5_1_2,
    GG.R5_4_6: GG.R5_4_2,
    GG.R8_1_8: GG.R8_1_1,
}


def _about_shot(engine: Engine, shot: ShotDeclared, *, granted: bool) -> Iterator[str]:
    position, victim = engine.position, RIVAL[shot.seat]
    if granted:
        yield GG.R7_4_2 if position.times(shot.seat, "fire", shot.gun) else GG.R7_4_4
    if negation := engine.power_on(POWERS, shot.seat, ""):
        yield from (GG.R11_9, negation)
        yield from (effect.power for effect in position.lasting if effect.seat == victim)
    elif engine.power_on(BEING_HIT, victim):
        yield GG.R10_6


def _at_issue(engine: Engine, entries: Sequence[Emitted]) -> Iterator[str]:
    by_skill = False
    for event, _, _ in entries:
        by_skill = by_skill or isinstance(event, SkillActivated)
        if isinstance(event, ShotDeclared):
            yield from _about_shot(engine, event, granted=by_skill)
        elif isinstance(event, HitPrevented) and isinstance(entries[0][0], ShotDeclared):
            yield GG.R7_4_1
        elif isinstance(event, GunLoaded):
            yield GG.R6_2_1 if event.basic else GG.R6_2_4


class _Guide(Guide):
    def rests_on_one_source(self, pack: Pack, card: Card) -> bool:
        """Each card knows how far it is cross-checked."""
        return super().rests_on_one_source(pack, card) and (
            bool(card.users_pack) or getattr(card, "checked", "") != "full"
        )


GUIDE = _Guide(
    checks={rule: text for rules, text in _CHECKS.items() for rule in rules},
    evident=(GG.R12_1, GG.R2_1_5),
    also={"fire": (GG.R7_2_1, GG.R1_14), "load": (GG.R6_2_3, GG.R1_14), "play": (GG.R1_14,)},
    follows=_FOLLOWS,
    routine=(GG.R4_1_1, GG.R4_1_2, GG.R4_3_2, GG.R5_2_1, GG.R7_1_3),
    at_issue=_at_issue,
    face_down={},
    corroborated=(),
    printed=(GG.R1_13, GG.R1_14, GG.R4_2_5, GG.R6_3_4, GG.R11_7),
    grounded=_GROUNDED,
    sketching=Sketching(),
)
