"""ULTRA BOMMY, without its solo mode. The texts are our own statements of the cards' mechanics."""

from ...core.powers import Pack, Power
from ..abilities import *
from ..card_types import *
from ..position import SHOCK
from ..vocabulary.cards import *
from ..vocabulary.counting import *
from ..vocabulary.decks import *
from ..vocabulary.discards import *
from ..vocabulary.guns import *
from ..vocabulary.holding import *
from ..vocabulary.life import *
from ..vocabulary.timing import *

_SHOCKS = rival_counters(SHOCK)

# fmt: off
GUNNERS = (
    Gunner("Uno", ja="ウノ", speed=4, hand_size=3, ability=Power(
        "Once a turn, you may load a gun that has not fired in this turn with the top 2 cards of its own deck, each "
        "face up or face down. It cannot fire for the rest of this turn.",
        Activated(load_unfired_gun_from_its_deck(2, THIS_TURN)), lasting=(you_cannot("fire"),),
        answer="load kasha +spread-bomb, ?", reading="A card that the gun cannot take stays on the deck.")),
    Skill("Tear the Fake [Draw]", "uno", ja="一贋裂符 【抜】", volt=4, power=Power(
        "From now on, each shot of your right gun deals 3 more HIT.", own_shots(3, from_the(RIGHT)))),
    Skill("Lightning Mantle [Stitch]", "uno", ja="一紫纏電 【縫】", volt=6, power=Power(
        "From now on, in place of Uno's ability: a gun of yours that holds a card fires as if its load were 2 higher.",
        you_cannot("ability"), shots_count_more_load(2), reading="That also counts towards a gun's lowest row.")),
    Skill("Lightning Flash [Sweep]", "uno", ja="紫電一閃 【薙】", volt=5, power=Power(
        "From now on, the opponent cannot react to the shots of your left gun.",
        on_own_shot(bar_reactions(), side=LEFT))),

    Gunner("Rock", ja="ロック", speed=1, hand_size=2, ability=Power(
        "Whenever the opponent draws in their own turn, other than by a Rock, draw as many, until you hold 6 cards.",
        when_rival_draws_in_their_turn(draw(capped(that_much, short_of(6, own(HAND)))), asks="draw"),
        answer="B end; draw enra; A draw kasha", reading="Their refill counts.")),
    Skill("Trick the Cat", "rock", ja="Trick the cat", volt=5, power=Power(
        "From now on, whenever the opponent activates an action, deal 3 HIT before it resolves.",
        before_rival_resolves(ACTION, deal(3)))),
    Skill("Patchin' In", "rock", ja="Patchin' In", volt=5, power=Power(
        "From now on, whenever the opponent loads a bullet face up, deal 3 HIT.", when_rival_loads_face_up(deal(3)))),
    Skill("Bolt from the Blue", "rock", ja="Bolt from the blue", volt=5, power=Power(
        "From now on, whenever the opponent activates a function or a reaction, deal 3 HIT before it resolves.",
        before_rival_resolves(FUNCTION, deal(3)), before_rival_resolves(REACTION, deal(3)),
        reading="A reaction skill counts as a reaction.")),
)

MITSUME = (
    Gun("Mitsume", "Polychrome Signal Gun", ja="極彩式伝達発光銃 ミツメ", checked="part",
        style="light", weight=4, load_limit=2, max_load=3, hits={1: 1, 2: 2, 3: 3}, unplayed=("ash-round",),
        ability=Power("When this gun's shot deals HIT, you may move as many cards from its deck to your voltage.",
                      when_this_gun_hits(may_gain_voltage_from_this_deck(that_much), asks="take"),
                      answer="use mitsume")),
    Action("Black Surge", "mitsume", ja="黒の躍動", copies=4, power=Power(
        "Move the top 2 cards of a deck to your voltage.", Script(gain_voltage(2)), answer="take mitsume")),
    Bullet("Ash Round", "mitsume", ja="灰棄弾", copies=6, power=Power(
        "When this card is discarded from your hand or your deck in the opponent's turn, you may move it to your "
        "voltage.",
        lasting=when_discarded_in_rival_turn(may_move_self_to_voltage(), asks="use"),
        answer="B play chaff; A discard hand ash-round, ?; A use ash-round", reading="Paying a cost is discarding.")),
    Action("White Rainbow", "mitsume", ja="白虹貫日", copies=2, only=AFTER_THE_FIRST_TURN, power=Power(
        "Not in your first turn. Overclock: show your skill, move as many cards as its VOLT from the top of a deck "
        "to your voltage, and turn the skill face down.",
        overclock(show_skill_for_its_volt(), gain_voltage(x)), answer="show trick-the-cat; take mitsume",
        reading="The cards are added, whatever the voltage holds, and a VOLT of X gives none. A used skill can be "
                "activated again, and a continuous one goes on working.")),
    Action("Green Restoration", "mitsume", ja="翠の還元", copies=2, cost=1, power=Power(
        "Shuffle your voltage into your decks.", Script(shuffle_all_back(VOLTAGE)),
        answer="choose mitsume*5, kasha*2")),
    Action("Blue Reversal", "mitsume", ja="蒼の反転", copies=3, per_turn=1, power=Power(
        "Draw 2. Then, if your life is 15 or less, move the top 2 cards of a deck to your voltage.",
        Script(draw(2), if_life_at_most(15, gain_voltage(2))), answer="draw mitsume; take kasha")),
    Function("Crimson Phosphor", "mitsume", ja="紅燐光器", copies=3, power=Power(
        "While you have more voltage than the opponent, each of your shots deals 1 more HIT.",
        own_shots(1, with_more_voltage), reading="The cards of the shot itself count.")),
)

KASHA = (
    Gun("Kasha", "Siege Grenade Launcher", ja="殲滅破城擲弾銃 カシャ", checked="part",
        style="heavy", weight=8, load_limit=0, max_load=6, hits={4: 6, 6: 10},
        ability=Power("The load action cannot load this gun. When your turn ends, you may load it with the top card "
                      "of a deck, face up or face down.",
                      you_cannot("load", with_this_gun),
                      at_turn_end(load(1, DECK, may=True, either_face=True, this_gun=True), asks="load"),
                      answer="A end; draw kasha; load kasha from kasha +spread-bomb"),
        siege=Power("At load 6: the opponent cannot activate their skill in their next turn.",
                    Row(6, lasts(RIVAL_TURN)), lasting=(rival_cannot("skill"),), reading="Load 5 fires as load 4.")),
    Function("Lucky Set", "kasha", ja="ラッキーセット", copies=3, power=Power(
        "When your turn ends, you may load the top card of a deck, face up or face down.",
        at_turn_end(load(1, DECK, may=True, either_face=True), asks="load"),
        answer="A end; draw kasha; lucky-set: load kasha from kasha")),
    Function("Boost Set", "kasha", ja="ブーストセット", copies=3, cost=2, power=Power(
        "When your turn ends, load one of your guns with up to 3 cards from the top of a deck, each face up or face "
        "down.",
        at_turn_end(load(3, DECK, up_to=True, either_face=True), asks="load"),
        answer="A end; draw kasha; boost-set: load kasha from kasha ?, +spread-bomb, ?")),
    Bullet("Spread Bomb", "kasha", ja="スプレッドボム", copies=3, by_effect=True, power=Power(
        "Only an effect can load this card face up. When fired: the shot deals 2 more HIT.", boosts_shot(2),
        answer="A end; draw kasha; load kasha from kasha +spread-bomb")),
    Bullet("Recovery Bomb", "kasha", ja="リカバリーボム", copies=3, by_effect=True, power=Power(
        "Only an effect can load this card face up. When fired: draw 1, then heal 3.",
        on_shot(draw(1), heal(3), asks="draw"), answer="A fire kasha; draw kasha")),
    Function("Maintenance Core", "kasha", ja="メンテナンスコア", copies=3, power=Power(
        "When your turn starts, discard this card and heal 5.", at_turn_start(discard_self(), heal(5)))),
    Reaction("Guard Set", "kasha", ja="ガードセット", copies=3, cost=1, power=Power(
        "The shot or skill deals 3 less HIT. You may then load this card into one of your guns.",
        Script(less_hit(3), load_self(may=True)), answer="A load kasha")),
    Reaction("Big Bang", "kasha", ja="ビッグバン", copies=2, cost=1, power=Power(
        "Overclock: deal as much HIT as the shot or skill would deal you, then heal as much. You still take it.",
        overclock(let_x(pending_hit), deal(x), heal(x)))),
)

HIDARU = (
    Gun("Hidaru", "High-Lethality Direct-Current Gun", ja="高致死性直流荷電銃 ヒダル", checked="part",
        style="special", weight=6, load_limit=2, max_load=5, hits={3: None, 5: 3}, reported=(2, 3), shock=Power(
        "If the shot has dealt HIT, the opponent gets 1 shock counter at load 3, and 2 at load 5.",
        Row(3, provided(hit_dealt, give(SHOCK, 1))), Row(5, provided(hit_dealt, give(SHOCK, 2))), answer="choose 3",
        reading="Load 4 fires as load 3. The source gives both 2 and 3 for that row's HIT, so the move gives it with "
                "`choose`, or errata do.")),
    Function("PS/Negative", "hidaru", ja="PS/Negative", copies=3, power=Power(
        "Whenever the opponent heals by an effect that is not a gunner's, discard as many cards from the top of one "
        "of their decks. When your turn starts, if they have 3 shock counters or fewer, you may discard this card to "
        "give them 1.",
        when_rival_heals_by_effect(mill(that_much), asks="target"),
        at_turn_start(provided(at_most(3, _SHOCKS), you_may(discard_self(), give(SHOCK, 1))), asks="use"),
        answer="B end; draw enra; A use ps-negative")),
    Action("Pulse Draw", "hidaru", ja="パルス・ドロー", copies=3, per_turn=1, power=Power(
        "Draw 2, or 3 if the opponent has 3 shock counters or more.",
        Script(draw(one_more_if(at_least(3, _SHOCKS), 2))), answer="draw hidaru", reading="It is one draw.")),
    Action("Pulse Sabotage", "hidaru", ja="パルス・サボタージュ", copies=3, cost=1, power=Power(
        "Discard every face-up bullet in the opponent's guns.", Script(destroy_special_bullets()))),
    Reaction("PS/Toxic", "hidaru", ja="PS/Toxic", copies=3, power=Power(
        "Either draw 2 and then discard 1 card from your hand, or give the opponent 1 shock counter if they have 3 "
        "or fewer.",
        Script(either(in_order(draw(2), discard(1, HAND)), provided(at_most(3, _SHOCKS), give(SHOCK, 1)))),
        answer="A choose 2")),
    Reaction("PS/Guard", "hidaru", ja="PS/Guard", copies=3, power=Power(
        "The shot or skill deals 2 less HIT, or 4 less if the opponent has 2 shock counters or more.",
        Script(provided(at_least(2, _SHOCKS), less_hit(4), otherwise=less_hit(2))))),
    Function("Error Patch", "hidaru", ja="エラー・パッチ", copies=3, power=Power(
        "Whenever the opponent loads by an effect, they cannot fire for the rest of that turn.",
        when_rival_loads_by_effect(lasts_once(THIS_TURN)), lasting=(rival_cannot("fire"),),
        reading="It waits for that effect to finish, so a shot that the same effect grants is still fired.")),
    Action("Shut Down", "hidaru", ja="シャット・ダウン", copies=2, only=RIVAL_GUNS_FACE_UP, power=Power(
        "Only while both of the opponent's guns lie face up. Overclock: remove 3 of their shock counters. If you "
        "did, turn one of their guns face down.",
        overclock(remove_counters(SHOCK, 3, turn_a_rival_gun_down())), answer="target B.enra",
        reading="With fewer than 3 counters, those are removed and no gun is turned.")),
)
# fmt: on

PACK = Pack(
    "ultra-bommy",
    "Model-transcribed from an unfinished fan-made client, which is the only source for nearly all of it; no printed "
    "card and no rulebook was seen. Hidaru's HIT at load 3 is missing. The English names are our own.",
    (*GUNNERS, *MITSUME, *KASHA, *HIDARU),
)
