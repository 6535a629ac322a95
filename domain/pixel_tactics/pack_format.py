"""What a pack file of Pixel Tactics is written in: the form of a card, and the vocabulary."""

from collections.abc import Iterator, Mapping

from ..core import powers as core
from ..core.combining import PowerFrame, WordContext, context
from ..core.expressions import Vocabulary
from ..core.packs import Field, Form, PackFormat
from ..core.text import Text, say
from . import abilities, grid
from .abilities import PLACES, Card
from .cards import box_1, box_2
from .deeds import DEEDS
from .vocabulary import attacks, borrowing, forces, hands, harm, kinds, modifiers, selectors, triggers
from .words import WORDS

VOCABULARY = Vocabulary(
    (abilities, grid, kinds, modifiers, triggers, selectors, harm, attacks, forces, hands, borrowing, box_1, box_2),
    names={
        "selector": """
            SELF OWN ENEMY HEROES LEADERS CORPSES CHARACTERS OWN_HEROES OWN_LEADER OWN_UNIT FORERUNNER SUPPORTER MARKED
            IN_MELEE IN_VANGUARD IN_FLANK IN_REAR IN_ACTIVE_ROW DAMAGED ALONE BEHIND_A_CORPSE
            HURT_THIS_WAVE STRUCK_US_THIS_WAVE ATTACKED_THIS_WAVE AT_WAVE_END IN_VANGUARD_WAVE IN_REAR_WAVE
            AFTER_AN_ORDER WITH_MORE_CARDS WITH_FEWER_CARDS WHILE_FIRST_PLAYER IN_CEASEFIRE""",
        "aim": "THE_ATTACKER THE_DEALER THE_VICTIM THAT_HERO IT",
        "filter": "not_dying no_more_life_left_than_that",
        "amount": "as_much that_much its_forerunners_attack its_supporters_attack",
        "count": "per_own_damage per_counter",
        "during": """
            in_melee at_range against_interceptors in_melee_across in_melee_on_own_unit
            as_the_target""",
        "attack": "MELEE RANGED",
        "deed": "RANGED SPELL",
        "verb": "MELEE RANGED",
        "row": "VANGUARD FLANK REAR",
    },
    quoted={"deed": ("attack", "order"), "verb": WORDS.verbs, "occasion": DEEDS},
    # `Watch` runs after every move, so it takes only the effects that keep something as it is.
    also={"selector": "aim", "upkeep": "effect"},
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

_SPELL = PowerFrame(kinds.Spell, {"en": "Spell: ", "ko": "마법: ", "ja": "魔法: "})
FRAMES = {
    **dict.fromkeys(grid.ROWS, _SPELL),
    "order": PowerFrame(kinds.Order),
    "leader": PowerFrame(
        kinds.LeaderAction, {"en": "Leader action: ", "ko": "리더 고유 액션: ", "ja": "リーダーアクション: "}
    ),
}

# For each deed: a move that sets a trap off, and the deed in English, Korean and Japanese.
_OCCASIONS = {
    "attack": ("A attack v1 B.v1", "the rival attacks", "상대가 공격", "相手が攻撃"),
    "spell": ("A spell v1", "the rival casts a spell", "상대가 마법을 사용", "相手が魔法を使用"),
    "order": ("A order pyromancer", "the rival plays an order", "상대가 주문을 사용", "相手が命令を使用"),
    "recruit": ("A recruit knight v1", "the rival recruits a hero", "상대가 영웅을 배치", "相手がヒーローを配置"),
    "move": ("A move v1 v2", "the rival moves a hero", "상대가 영웅을 이동", "相手がヒーローを移動"),
    "defeat": (
        "A order assassin; target B.v1",
        "one of your heroes is defeated",
        "자신의 영웅이 사망",
        "自分のヒーローが戦死",
    ),
}
for _deed, (_move, _en, _ko, _ja) in _OCCASIONS.items():
    _after = {"en": f"After {_en}: ", "ko": f"{_ko}한 뒤: ", "ja": f"{_ja}した後: "}
    _cancel = {
        "en": f"When {_en}, that is cancelled. ",
        "ko": f"{_ko}할 때 그것을 취소한다. ",
        "ja": f"{_ja}するとき、それを打ち消す。",
    }
    _answer = f"{_move}; B reveal {{}}"
    FRAMES[f"trap.after.{_deed}"] = PowerFrame(VOCABULARY.words["after"], _after, (_deed,), _answer)
    FRAMES[f"trap.cancel.{_deed}"] = PowerFrame(
        VOCABULARY.words["before"], _cancel, (_deed, borrowing.cancel()), _answer
    )

_ROWS = "vanguard flank rear"
_USED = ("Spell", "Order", "LeaderAction", "FreeAction")
_ABILITIES = [
    word.name for word in VOCABULARY.words.values() if word.gives == "ability" and word.name not in (*_USED, "NoData")
]
_TRIGGERS = [name for name in _ABILITIES if name in vars(triggers)]
_LEAVING = (
    "for_this_wave",
    "split_for_this_wave",
    "through_own_next_turn",
    "on_rival_through_next_wave",
    "revive_dying",
    "may_enlist",
)
_AFTER_ATTACK = "after_melee_attack after_attack_on during_own_attack"
_AFTER_DAMAGE = "after_damage_by after_damage_to"
CONTEXTS = (
    context("Spell", _ROWS),
    context("Order", "order"),
    context("LeaderAction FreeAction CopiesRivalLeader", "leader"),
    WordContext(_TRIGGERS, f"{_ROWS} leader operation trap lasting".split()),
    WordContext([name for name in _ABILITIES if name not in _TRIGGERS], f"{_ROWS} leader operation lasting".split()),
    context(
        """SELF FORERUNNER SUPPORTER per_own_damage per_counter intercept ranged_attack may_stand_in_for
        takes_lethal_damage_for during_own_attack gain_counter lose_counters shift_to_self shift_all_from_self
        change_places_with swap_and_attack copy_spell copy_any_spell paying_its_life""",
        f"{_ROWS} leader LentSpell",
    ),
    context("MARKED rival_has_fewer_actions", "lasting", outside="against LentSpell"),
    context("THE_ATTACKER", f"{_AFTER_ATTACK} after before"),
    context("THE_VICTIM", f"{_AFTER_ATTACK} {_AFTER_DAMAGE} when_damage_lands_on after before"),
    context("THE_DEALER", _AFTER_DAMAGE),
    context("as_much", f"{_AFTER_DAMAGE} when_damage_lands_on"),
    context("THAT_HERO", "after_defeat_of after_own_recruit after before"),
    context("IT its_forerunners_attack its_supporters_attack", "for_each"),
    context("strikes_as_it_falls", "after_defeat_of"),
    context("boost", "during_own_attack"),
    context("cancel", "before"),
    context("lose_without", "at_round_end"),
)


def _notes(all_cards: Mapping[str, core.Card], pack: core.Pack) -> Iterator[Text]:
    if bare := tuple([card.id for card in pack.own_cards if card.sides["leader"] == card.sides[""]]):
        yield say("With no `leader`, these lead with the hero's numbers and no power: {:list}", bare)


FORMAT = PackFormat(VOCABULARY, {"hero": HERO}, FRAMES, CONTEXTS, _USED, _LEAVING, _notes)
