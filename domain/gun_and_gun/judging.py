"""What a judge of Gun and Gun looks for at the table, and the rules that allow what players often doubt."""

from collections.abc import Iterator, Sequence

from ..core.effects import POWERS
from ..core.events import LoggedEvent
from ..core.judging import Guide
from ..core.powers import Card, Pack
from ..core.seats import RIVAL
from ..core.text import say
from .abilities import (
    BEING_HIT,
)
from .engine import Engine
from .events.guns import GunLoaded, ShotDeclared
from .events.life import HitPrevented
from .events.plays import SkillActivated

_CHECKS = {
    ("GG-12.1",): say("Neither player has lost"),
    ("GG-2.1.5",): say("The steps of set-up were taken in their order"),
    ("GG-2.1.1",): say("The card is one that the player picked, or may pick"),
    ("GG-4.2.1",): say("It is this player's main phase"),
    ("GG-1.13",): say("The card's own limit for a turn has not been reached"),
    ("GG-1.14", "GG-6.2.5"): say("No effect of the opponent's forbids it"),
    ("GG-4.2.5",): say("The gunner has such an ability, and has not used it up in this turn"),
    ("GG-5.1.1",): say("The card came from the player's hand"),
    ("GG-5.1.9", "GG-5.4.1"): say("The card is an action or a function, or a reaction that was set"),
    ("GG-5.1.2", "GG-5.1.4"): say("The hand holds enough other cards to pay the cost"),
    ("GG-5.1.5",): say("The gun holds enough loads for the extra cost"),
    ("GG-5.4.8",): say("The card that is set is a reaction (look without showing it)"),
    ("GG-6.1.1",): say("The card goes from the hand into one of the player's own guns"),
    ("GG-6.2.1",): say("The gun has not reached its load limit in this turn; loads by effects do not count"),
    ("GG-6.2.3", "GG-6.5.4"): say("The load does not take the gun above its maximum"),
    ("GG-6.3.1",): say("The card that is loaded face up is a bullet"),
    ("GG-7.1.1",): say("The gun is one of the player's own"),
    ("GG-7.1.2",): say("The gun has not taken the shoot action in this turn"),
    ("GG-7.2.1",): say("The gun holds at least the lowest load of its table"),
    ("GG-7.4.2",): say("A card grants the shot; for Burst, its player has 15 life or less"),
    ("GG-8.1.4",): say("The skill lies face down"),
    ("GG-8.1.1", "GG-8.1.8", "GG-8.1.9"): say("The player has enough voltage"),
    ("GG-14.1",): say("A reaction skill answers a shot or a skill, and any other is used in the main phase"),
    ("GG-14.6",): say("The gun lies face up"),
    ("GG-14.7",): say("No other card of its kind with the Limit keyword has been used in this turn"),
}

_FOLLOWS = {
    "gg.card-activated": "GG-5.1.1",
    "gg.reaction-set": "GG-5.1.1",
    "gg.reaction-activated": "GG-5.4.4",
    "gg.ability-used": "GG-4.2.5",
    "gg.skill-activated": "GG-8.1.1",
    "gg.shot-declared": "GG-7.1.4",
    "gg.hit-dealt": "GG-10.2",
    "gg.life-healed": "GG-10.3",
    "gg.life-lost": "GG-10.9",
    "gg.gun-turned-down": "GG-14.6",
}


def _about_shot(engine: Engine, shot: ShotDeclared, *, granted: bool) -> Iterator[str]:
    position, victim = engine.position, RIVAL[shot.seat]
    if granted:
        yield "GG-7.4.2" if position.times(shot.seat, "fire", shot.gun) else "GG-7.4.4"
    if negation := engine.power_on(POWERS, shot.seat, ""):
        yield from ("GG-11.9", negation)
        yield from (effect.power for effect in position.lasting if effect.seat == victim)
    elif engine.power_on(BEING_HIT, victim):
        yield "GG-10.6"


def _at_issue(engine: Engine, entries: Sequence[LoggedEvent]) -> Iterator[str]:
    by_skill = False
    for event, _, _ in entries:
        by_skill = by_skill or isinstance(event, SkillActivated)
        if isinstance(event, ShotDeclared):
            yield from _about_shot(engine, event, granted=by_skill)
        elif isinstance(event, HitPrevented) and isinstance(entries[0].event, ShotDeclared):
            yield "GG-7.4.1"
        elif isinstance(event, GunLoaded):
            yield "GG-6.2.1" if event.basic else "GG-6.2.4"


class _Guide(Guide):
    def rests_on_one_source(self, pack: Pack, card: Card) -> bool:
        """Each card knows how far it is cross-checked."""
        return super().rests_on_one_source(pack, card) and (
            bool(card.users_pack) or getattr(card, "checked", "") != "full"
        )


GUIDE = _Guide(
    checks={rule: text for rules, text in _CHECKS.items() for rule in rules},
    evident=("GG-12.1", "GG-2.1.5"),
    also={"fire": ("GG-7.2.1", "GG-1.14"), "load": ("GG-6.2.3", "GG-1.14"), "play": ("GG-1.14",)},
    follows=_FOLLOWS,
    routine=("GG-4.1.1", "GG-4.1.2", "GG-4.3.2", "GG-5.2.1", "GG-7.1.3"),
    at_issue=_at_issue,
    face_down={},
    corroborated=(),
)
