"""OVER HEAT, with its errata. The texts are our own statements of the cards' mechanics."""

from ...core.powers import Pack, Power
from ..abilities import *
from ..card_types import *
from ..position import BURN
from ..vocabulary.cards import *
from ..vocabulary.counting import *
from ..vocabulary.decks import *
from ..vocabulary.discards import *
from ..vocabulary.guns import *
from ..vocabulary.holding import *
from ..vocabulary.life import *
from ..vocabulary.timing import *

_BREAKABLE = (SET, LOADS, VOLTAGE, FIELD)
_MAKA = "A skill {}; target nue"

# fmt: off
GUNNERS = (
    Gunner("Amata", ja="アマタ", checked="part", speed=4, hand_size=4, ability=Power(
        "When your turn ends, you may deal up to 2 HIT to yourself, and draw 1 for each that is dealt.",
        at_turn_end(hurt_self_by_choice(up_to=2), draw(x), asks="choose"), answer="choose 2; draw dodome")),
    Skill("Ghost Fire", "amata", ja="鬼火", checked="full", volt=4, reacts=True, power=Power(
        "Deal 3 HIT, and shuffle 4 cards of your discard pile into their decks. Then this skill goes face down again.",
        SkillHit(3), Script(shuffle_back(4), turn_face_down()), answer="A return reuse, blitz, ?x2; A choose dodome")),
    Skill("Flame Return", "amata", ja="焔送り", checked="full", volt=6, reacts=True, power=Power(
        "Deal as much HIT as the shot or skill would deal you, and take none. Burst: deal twice as much.",
        SkillHit(returned=1, in_burst=2), Script(stop_hit()))),
    Skill("Heat Haze", "amata", ja="陽炎", checked="full", volt=10, reacts=True, power=Power(
        "The shot or skill is nullified, and such a skill goes face down again. Then this turn ends.",
        Script(nullify(), end_the_turn()), answer="draw enra",
        reading="The bullets have resolved by then. The down phase still takes place, as part of the same move.")),

    Gunner("Maka", ja="マカ", checked="part", speed=2, hand_size=4, life=40, ability=Power(
        "When you activate your skill, pick one of your guns. From then on you can neither fire it nor draw from its "
        "deck, and you lose when your other deck is empty.",
        when_you_activate_your_skill(seal_a_gun(), asks="target"), lose_with_the_unsealed_deck(),
        you_cannot("fire", with_the_sealed_gun), you_cannot(DRAW, with_the_sealed_gun),
        answer=_MAKA.format("dont-say-goodbye"))),
    Skill("Don't Say Goodbye", "maka", ja="サヨナラは言わないで", volt=0, power=Power(
        "From now on, when your turn ends, the opponent loses 1 life for every 2 cards of your voltage; then discard "
        "3 of those cards.",
        at_turn_end(rival_loses_life(one_for_every(2, own(VOLTAGE))), discard(3, VOLTAGE), asks="discard"),
        answer=_MAKA.format("dont-say-goodbye"))),
    Skill("I'd Die for You", "maka", ja="キミのためなら死ねる", volt=0, power=Power(
        "From now on, whenever you would be dealt HIT, you may discard 3 cards of your voltage and take none.",
        before_you_are_hit(may_spend_voltage(3, stop_hit()), asks="use"), answer="B fire enra; A use id-die-for-you")),
    Skill("Everything for You", "maka", ja="すべてをキミに", checked="part", volt=0, power=Power(
        "From now on, the cards that you fire go to your discard pile, and when your turn ends you load a gun with "
        "up to 2 cards of your voltage. Burst: up to 3.",
        all_fired_cards_discarded(), keeps_burst(), at_turn_end(provided(
            activated_in_burst, load(3, VOLTAGE, up_to=True), otherwise=load(2, VOLTAGE, up_to=True)), asks="load"),
        answer="A end; draw enra; load enra ?x2",
        reading="Burst is checked once, at activation; see the option `burst_check`.")),
)

DODOME = (
    Gun("Dodome", "High-Pressure Portable Machine Gun", ja="高圧式携行駆動銃 ドドメ", checked="full",
        style="light", weight=4, load_limit=4, max_load=4, hits={1: 1, 2: 3, 3: 5, 4: 7}, ability=Power(
        "No bullet can be loaded face up into this gun.", you_cannot(FACE_UP, with_this_gun),
        answer="A load dodome ?")),
    Action("Reuse", "dodome", ja="リユース", checked="full", copies=4, power=Power(
        "Shuffle 5 cards other than Reuse from your discard pile into their decks.",
        Script(shuffle_back(5, not_named("Reuse"))), answer="return blitz, barrage, ?x3; choose dodome")),
    Action("Barrage", "dodome", ja="バラージ", checked="full", copies=3, power=Power(
        "For the rest of this turn, the effects of all the opponent's cards but reactions are nullified.",
        Script(lasts(THIS_TURN)), lasting=(rival_nullified(BUT_REACTIONS),),
        reading="A reaction skill counts as a reaction.")),
    Action("Overheat", "dodome", ja="オーバーヒート", checked="full", copies=3, cost=5,
           only=AFTER_THE_FIRST_TURN, power=Power(
        "Not in your first turn. Draw 10. For the rest of this turn, you cannot draw by effects.",
        Script(draw(10), lasts(THIS_TURN)), lasting=(you_cannot(EFFECT_DRAW),), answer="draw dodome")),
    Action("Blitz", "dodome", ja="ブリッツ", checked="full", copies=1, cost=3, only=ONCE_A_GAME, power=Power(
        "Once a game. Take an extra turn after this one.",
        Script(count_for_the_game(), lasts(UNTIL_EXTRA_TURN)), lasting=(extra_turn(),))),
    Reaction("Backfire", "dodome", ja="バックファイア", checked="full", copies=3, cost=2, power=Power(
        "Deal 6 HIT.", Script(deal(6)))),
    Action("Heat Up", "dodome", ja="ヒートアップ", checked="full", copies=6, power=Power(
        "Move the top card of a deck to your voltage, and one more if your gunner is no faster than the opponent's. "
        "Draw 1 if your gunner's hand size is no larger than theirs.",
        Script(gain_voltage(one_more_if(no_faster, 1), singly=True), provided(no_larger_hand_size, draw(1))),
        answer="take dodome ?x2; draw dodome", reading="The two cards may come from different decks.")),
)

KIYOHIME = (
    Gun("Kiyohime", "Unquenchable Flamethrower", ja="不消焔器 キヨヒメ", checked="full",
        style="heavy", weight=7, load_limit=1, max_load=5, hits={3: 0, 5: 0},
        burn=Power("The opponent gets 1 burn counter at load 3, and 2 at load 5.",
                   Row(3, give(BURN, 1)), Row(5, give(BURN, 2)), reading="Load 4 fires as load 3.")),
    Reaction("Steal Fire", "kiyohime", ja="奪火", checked="full", copies=4, power=Power(
        "The shot or skill deals 2 less HIT. Then load this card into one of your guns.",
        Script(less_hit(2), load_self()), answer="A load kiyohime")),
    Reaction("Incinerating Wall", "kiyohime", ja="焼却壁", checked="full", copies=2, cost=1, power=Power(
        "The shot or skill deals 5 less HIT.", Script(less_hit(5)))),
    Bullet("Chain-Load Round", "kiyohime", ja="連鎖充填弾", checked="full", copies=4, power=Power(
        "When fired: load that gun with 1 card from the top of a deck.",
        on_shot(load(1, DECK, this_gun=True), asks="load"), answer="A fire kiyohime; load kiyohime from dodome")),
    Reaction("Superheat", "kiyohime", ja="過熱", checked="full", copies=4, power=Power(
        "Draw until you hold 5 cards.", Script(draw(short_of(5, own(HAND)))), answer="A draw kiyohime")),
    Function("Heat Absorber", "kiyohime", ja="吸熱機構", checked="full", copies=3, power=Power(
        "Whenever the opponent is dealt HIT, from any source, heal 1.", when_rival_is_hit(heal(1)))),
    Reaction("Flame Conversion", "kiyohime", ja="炎転化", checked="full", copies=2, cost=2, power=Power(
        "Load one of your guns with 2 cards from the top of a deck. The HIT of the shot or skill is halved, rounded "
        "down.",
        Script(load(2, DECK), halve_hit()), answer="A load kiyohime from dodome")),
    Action("Inferno", "kiyohime", ja="過焔地獄", checked="full", copies=1, cost=2, extra_load=5, power=Power(
        "The opponent gets 4 burn counters.", Script(give(BURN, 4)))),
)

TSUETSUKI = (
    Gun("Tsuetsuki", "Anti-Mechanism Wave Gun", ja="対機構型高波銃 ツエツキ", checked="full",
        style="special", weight=8, load_limit=1, max_load=4, hits={2: 0, 3: 0, 4: 0}, breaking=Power(
        "At a load of 2, 3 or 4: discard up to 1, 2 or 3 in all of the opponent's set cards, loads, voltage and "
        "functions of cost 1 or less.",
        *(Row(load, destroy(load - 1, *_BREAKABLE, up_to=True, functions=cheap_function(1))) for load in (2, 3, 4)),
        answer="target B.enra, B.voltage")),
    Action("Leveling", "tsuetsuki", ja="レベリング", checked="full", copies=3, power=Power(
        "The opponent discards from their hand until they hold 3 cards.",
        Script(rival_discards(beyond(3, rivals(HAND)), HAND)), answer="B discard smoke")),
    Action("Activate", "tsuetsuki", ja="アクティベイト", checked="full", copies=3, power=Power(
        "Draw 1 from each of your decks.", Script(draw_from_each_deck(1)),
        answer="draw tsuetsuki jamming; draw dodome blitz")),
    Reaction("Jamming", "tsuetsuki", ja="ジャミング", checked="full", copies=3, power=Power(
        "Until this main phase ends, the effects of the shot or skill are nullified, except for its own HIT and "
        "effects that deal HIT to either player.",
        Script(nullify_all_but_hit()), lasting=(rival_nullified(ONLY_THE_SKILL),),
        reading="A shot loses its row's extra effect and its gun's ability. Its bullets have resolved by then.")),
    Action("Scramble", "tsuetsuki", ja="スクランブル", checked="full", copies=3, power=Power(
        "Pick a deck of either player's. That player shuffles their hand into their decks, and draws as many from "
        "the one picked. Then you draw 1.",
        Script(renew_a_hand(), draw(1)), answer="target B.enra; B choose enra*2, nue*1; draw tsuetsuki")),
    Bullet("Echo Bullet", "tsuetsuki", ja="エコーバレット", copies=3, power=Power(
        "When fired: the opponent cannot activate their skill in their next turn.",
        on_shot(lasts(RIVAL_TURN)), lasting=(rival_cannot("skill"),))),
    Function("Recharger", "tsuetsuki", ja="リチャージャー", copies=2, cost=1, power=Power(
        "When the opponent's turn ends, draw until you hold 5 cards.",
        at_rival_turn_end(draw(short_of(5, own(HAND))), asks="draw"), answer="B end; draw enra; A draw tsuetsuki")),
    Function("Noise Generator", "tsuetsuki", ja="ノイズジェネレーター", copies=3, power=Power(
        "The opponent can activate only 1 action in a turn.", rival_cannot(ACTION, after_actions(1)))),
)
# fmt: on

PACK = Pack(
    "over-heat",
    "Model-transcribed from an unfinished fan-made client, and for the most part confirmed by a fan wiki; no printed "
    "card and no rulebook was seen. The English names are our own.",
    (*GUNNERS, *DODOME, *KIYOHIME, *TSUETSUKI),
)
