"""What a pack file of Gun and Gun is written in: the forms of its cards, and the vocabulary."""

from collections.abc import Iterator, Mapping

from ..core.combining import PowerFrame, WordContext, context
from ..core.expressions import Vocabulary
from ..core.packs import Field, Form, PackFormat
from ..core.powers import Card, Pack
from ..core.text import Text, say
from . import abilities, position
from .abilities import KINDS
from .card_types import Action, Bullet, DeckCard, Function, Gun, Gunner, Reaction, Skill
from .cards import base, over_heat
from .vocabulary import cards, counting, decks, discards, guns, kinds, life, passives, timing

DECK_SIZE = 20  # GG-1.5
_ZONES = "HAND VOLTAGE FIELD SET LOADS DISCARD"
VOCABULARY = Vocabulary(
    (abilities, position, kinds, timing, passives, counting, life, cards, decks, discards, guns, base, over_heat),
    names={
        "amount": "x that_much pending_hit hit_dealt cards_in_this_gun",
        "condition": "no_faster no_larger_hand_size activated_in_burst",
        "where": "with_more_voltage with_this_gun with_the_sealed_gun",
        "proviso": "AFTER_THE_FIRST_TURN ONCE_A_GAME RIVAL_GUNS_FACE_UP",
        "zone": _ZONES,
        "source": "DECK HAND VOLTAGE DISCARD",
        "kind": "ACTION FUNCTION REACTION BULLET",
        "counter": "BURN SHOCK",
        "side": "LEFT RIGHT",
        "deed": "ACTION DRAW EFFECT_DRAW EFFECT_LOAD FACE_UP FACE_DOWN",
        "scope": "BUT_REACTIONS ONLY_THE_SKILL",
        "duration": "THIS_TURN NEXT_SHOT RIVAL_TURN OWN_TURN UNTIL_SKIPPED UNTIL_EXTRA_TURN",
    },
    quoted={
        "deed": ("draw", "load", "fire", "skill", "ability", "react"),
        "limit": ("load", "fire", "limit"),
    },
    also={"amount": "condition"},
)

_CHECKED = Field("checked", "text", "How much of its data a second source confirms.", choices=("none", "part", "full"))
_PER_TURN = Field("per_turn", "number", "How often it may be activated in a turn; 0 is no limit.")
_DECK_CARD = (
    Field("gun", "text", "The id of the gun whose deck holds it.", "enra", refers=("gun",)),
    Field("copies", "number", "How many of it that deck holds.", 5, least=1),
    Field("cost", "number", "Its cost."),
    Field("extra_load", "number", "An extra cost, in loads of its own gun."),
    _PER_TURN,
    Field("limit", "flag", "It has the Limit keyword."),
    Field("by_effect", "flag", "Only an effect can load it face up."),
    Field("only", "proviso", "When it may be activated."),
    Field("shared", "flag", "A card of another deck has the same name."),
    _CHECKED,
)
FORMS = {
    "gunner": Form(
        (
            Field("speed", "number", "The gunner's speed.", 3),
            Field("hand_size", "number", "The hand size, or X where the ability gives it.", 4, unknown="X"),
            Field("life", "number", "The life at the start, where it is not 30.", least=1),
            _CHECKED,
        ),
        ("ability",),
        Gunner.of,
        {"ability": "eko.ability"},
    ),
    "skill": Form(
        (
            Field("gunner", "text", "The id of its gunner.", "hibana", refers=("gunner",)),
            Field("volt", "number", "Its VOLT, or X where the player names it.", 6, unknown="X"),
            Field("burst_volt", "number", "Its VOLT under Burst, where that differs."),
            _PER_TURN,
            Field("reacts", "flag", "It is activated as a reaction."),
            _CHECKED,
        ),
        ("skill",),
        Skill.of,
        {"skill": "doping.skill"},
    ),
    "gun": Form(
        (
            Field("title", "text", "The rest of its English name."),
            Field("class", "text", "The gun's class.", "light", choices=("light", "heavy", "special")),
            Field("weight", "number", "Its weight.", 4),
            Field("load_limit", "number", "How many cards the load action may load in a turn.", 2),
            Field("max_load", "number", "How many loads it holds.", 3, least=1),
            Field("hit", "table", "The HIT at each load, or ? where it is not known.", {"1": 1, "2": 3}, unknown="?"),
            Field("reported", "numbers", "The values that the sources give for a HIT that is not known."),
            Field(
                "unplayed",
                "texts",
                "The cards of its deck whose `lasting` works from the hand or the deck.",
                refers=KINDS,
            ),
            _CHECKED,
        ),
        ("ability", "extra", "recoil", "retrieval", "burn", "breaking", "blast", "jolt", "siege", "shock"),
        Gun.of,
        {"ability": "hakumen.ability"},
    ),
    **{
        each.kind: Form(_DECK_CARD, (each.kind,), each.of, {each.kind: f"{like}.{each.kind}"})
        for each, like in (
            (Action, "overboost"),
            (Function, "healing-tube"),
            (Reaction, "emergency-dodge"),
            (Bullet, "drain-bolt"),
        )
    },
}


def _notes(all_cards: Mapping[str, Card], pack: Pack) -> Iterator[Text]:
    decks, own = [card for card in all_cards.values() if isinstance(card, DeckCard)], pack.own_cards
    for gun in dict.fromkeys(
        card.gun if isinstance(card, DeckCard) else card.id for card in own if card.in_deck or isinstance(card, Gun)
    ):
        if (size := sum(card.copies for card in decks if card.gun == gun)) != DECK_SIZE:
            yield say("The deck of {} has {} card{:s}. A printed deck has {}.", gun, size, size, DECK_SIZE)


FRAMES: dict[str, PowerFrame] = dict.fromkeys(("skill", "action", "function", "reaction"), PowerFrame(kinds.Script))

_USED = ("Script", "overclock", "Activated")
_ONCE = (*_USED, "SkillHit", "HandSize", "Row", "NoData")
_IN_FORCE = [word.name for word in VOCABULARY.words.values() if word.gives == "ability" and word.name not in _ONCE]
_LEAVING = ("lasts", "lasts_once", "lasts_on_a_rival_gun", "load_unfired_gun_from_its_deck", "nullify_all_but_hit")
_HIT_OR_GAIN = """when_this_gun_hits when_you_hit when_you_are_hit when_rival_is_hit when_you_heal
    when_rival_heals_by_effect when_rival_draws_by_effect when_rival_draws_in_their_turn"""
CONTEXTS = (
    context("Script", "skill action function reaction"),
    context("overclock load_self", "action function reaction"),
    context("Activated HandSize", "gunner"),
    context("SkillHit deal_as_skill_hit turn_face_down keeps_burst activated_in_burst in_burst", "skill"),
    context("Row fires_up_to after_shot", "gun"),
    WordContext(_IN_FORCE, ("gunner", "skill", "gun", "function", "bullet", "lasting")),
    context("on_shot boosts_shot when_this_gun_hits with_this_gun with_this_gun_at", "gun bullet"),
    context("on_being_loaded counts_as discarded_when_fired", "bullet"),
    context("discard_self put_self_under_deck stays_on_the_field at_turn_end_unless_idle", "function"),
    context("this_gun cards_in_this_gun may_gain_voltage_from_this_deck", "gun action function reaction bullet"),
    context("extra_turn rival_misses_a_turn", "lasting"),
    context("that_much", _HIT_OR_GAIN),
    context("may_move_self_to_voltage", "when_discarded_in_rival_turn"),
)

FORMAT = PackFormat(VOCABULARY, FORMS, FRAMES, CONTEXTS, _USED, _LEAVING, _notes)
