"""What a pack file of Pixel Tactics is written in: the form of a card, and the vocabulary."""

from ..core.expressions import Vocabulary
from ..core.packs import Field, Form, PackFormat
from . import abilities, grid
from .abilities import PLACES, Card
from .vocabulary import attacks, borrowing, forces, hands, harm, kinds, modifiers, selectors, triggers
from .words import WORDS

VOCABULARY = Vocabulary(
    (abilities, grid, kinds, modifiers, triggers, selectors, harm, attacks, forces, hands, borrowing),
    names={
        "selector": """
            SELF OWN ENEMY HEROES LEADERS CORPSES CHARACTERS OWN_HEROES OWN_LEADER OWN_UNIT FORERUNNER SUPPORTER MARKED
            IN_MELEE IN_VANGUARD IN_FLANK IN_REAR IN_ACTIVE_ROW DAMAGED ALONE BEHIND_A_CORPSE
            HURT_THIS_WAVE STRUCK_US_THIS_WAVE ATTACKED_THIS_WAVE AT_WAVE_END IN_VANGUARD_WAVE IN_REAR_WAVE
            AFTER_AN_ORDER WITH_MORE_CARDS WITH_FEWER_CARDS WHILE_FIRST_PLAYER IN_CEASEFIRE""",
        "aim": "THE_ATTACKER THE_DEALER THE_VICTIM THAT_HERO IT",
        "filter": "not_dying no_more_life_left_than_that",
        "amount": "as_much that_much its_forerunners_attack its_supporters_attack",
        "count": "per_own_damage per_counter per_corpse",
        "during": """
            in_melee at_range against_leaders against_heroes against_interceptors in_melee_across in_melee_on_own_unit
            as_the_target""",
        "attack": "MELEE RANGED",
        "deed": "RANGED SPELL",
        "verb": "MELEE RANGED",
        "row": "VANGUARD FLANK REAR",
    },
    quoted={"deed": ("attack", "order"), "verb": WORDS.verbs},
    also={"selector": "aim"},
)

HERO = Form(
    (
        Field("attack", "number", "The hero's attack.", 2),
        Field("life", "number", "The hero's life.", 5, least=1),
        Field("leader.attack", "number", "The leader's attack.", 3),
        Field("leader.life", "number", "The leader's life.", 20, least=1),
    ),
    PLACES,
    Card.of,
    examples={
        "vanguard": "fighter.vanguard",
        "flank": "fighter.flank",
        "rear": "assassin.rear",
        "order": "gunner.order",
        "operation": "tactician.operation",
        "trap": "snare.trap",
        "leader": "fighter.leader",
    },
    sides=("leader",),
    one_of=("order", "operation", "trap"),
)

FORMAT = PackFormat(VOCABULARY, {"hero": HERO})
