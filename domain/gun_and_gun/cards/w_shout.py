"""W SHOUT. The texts are our own statements of the cards' mechanics."""

from ...core.powers import Pack, Power
from ..abilities import *
from ..card_types import *
from ..vocabulary.cards import *
from ..vocabulary.counting import *
from ..vocabulary.decks import *
from ..vocabulary.discards import *
from ..vocabulary.guns import *
from ..vocabulary.holding import *
from ..vocabulary.life import *
from ..vocabulary.timing import *

_AGAIN = " Then this skill goes face down again."
_BULLETS = of_kind(BULLET)

# fmt: off
GUNNERS = (
    Gunner("Nanane", ja="ナナネ", checked="part", speed=4, hand_size=3, ability=Power(
        "When one of your guns fires, draw 1; once a turn for each gun.",
        on_own_shot(once_a_turn(draw(1), for_each_gun=True), asks="draw"), answer="A fire hikagiri; draw hikagiri")),
    Skill("Seve[N] Star", "nanane", ja="Seve[N] Star", volt=7, power=Power("Deal 7 HIT.", SkillHit(7))),
    Skill("Sou[N]d Crack", "nanane", ja="Sou[N]d Crack", volt=16, power=Power(
        "Draw 4. For the rest of this turn, your guns have no load limit and may fire any number of times.",
        Script(draw(4), lasts(THIS_TURN)), lasting=(unlimited("load"), unlimited("fire")), answer="draw hikagiri")),
    Skill("Rock[N] Roll", "nanane", ja="Rock[N] Roll", id="rock-n-roll", volt=6, power=Power(
        "From now on, whenever you deal HIT to the opponent, draw 1.",
        when_you_hit(draw(1), asks="draw"), answer="A fire hikagiri; draw hikagiri; draw rokuro")),

    Gunner("Tetra", ja="テトラ", speed=3, hand_size=4, ability=Power(
        "Once a turn, you may discard up to 2 cards from your hand and draw as many.",
        Activated(discard(2, HAND, up_to=True), draw(x)), answer="discard ?x2; draw baku")),
    Skill("Sky Dance", "tetra", ja="遊天演武", volt=7, per_turn=1, power=Power(
        "Load one of your guns with up to 3 bullets from your discard pile, each face up or face down." + _AGAIN,
        Script(load(3, DISCARD, sort=_BULLETS, up_to=True, either_face=True), turn_face_down()),
        answer="load daidara +powered-shell, +shock-shell")),
    Skill("Flower Kagura", "tetra", ja="華神楽", volt=8, per_turn=1, power=Power(
        "Take up to 2 actions or functions with different names from your discard pile into your hand." + _AGAIN,
        Script(recover(2, of_either_kind(ACTION, FUNCTION), up_to=True, distinct=True), turn_face_down()),
        answer="take sabotage, stabilizer")),
    Skill("Moon Mirror Dance", "tetra", ja="月鏡ノ舞", volt=4, per_turn=1, power=Power(
        "Set up to 2 reactions from your discard pile." + _AGAIN,
        Script(set_from_discard(up_to=2), turn_face_down()), answer="take side-step, warning-shot")),

    Gunner("Eko", ja="エコ", speed=2, hand_size=4, ability=Power("When your turn ends, heal 2.", at_turn_end(heal(2)))),
    Skill("Omoide in My Shot", "eko", ja="『OMOIDE IN MY SHOT』", volt=4, per_turn=1, power=Power(
        "Load one of your guns with up to 2 cards: either face down from the top of a deck, or from your hand, each "
        "face up or face down." + _AGAIN,
        Script(either(load(2, DECK, up_to=True), load(2, HAND, up_to=True, either_face=True)), turn_face_down()),
        answer="choose 2; load rokuro +silent-piercing-round, ?")),
    Skill("Hate Eater", "eko", ja="『HATE EATER』", volt=8, power=Power(
        "From now on, heal 3 when your turn ends, and whenever you heal, deal as much HIT.",
        at_turn_end(heal(3)), when_you_heal(deal(that_much)))),
    Skill("Girl in Exile", "eko", ja="『亡命少女』", volt=10, power=Power(
        "From now on, deal 10 HIT when your turn starts.", at_turn_start(deal(10)))),

    Gunner("Acht", ja="アハト", checked="part", speed=3, hand_size=None, ability=Power(
        "Your hand size is 1 more than the opposing gunner's. If that is Acht too, both are 4.",
        HandSize(more=1, mirror=4), answer="draw baku")),
    Skill("Brain Hack", "acht", ja="ブレインハック", checked="part", volt=4, per_turn=1, power=Power(
        "Turn up the top 2 cards of a deck of the opponent's. You may activate an action among them without paying "
        "its cost; the rest are discarded." + _AGAIN,
        Script(borrow_an_action(among=2), turn_face_down()),
        answer="B show enra overboost, recycle; choose overboost; draw baku",
        reading="Bans and limits on actions apply. The action ends in its owner's discard pile.")),
    Skill("System Down", "acht", ja="システムダウン", volt=11, power=Power(
        "Turn one of the opponent's guns face down.", Script(turn_a_rival_gun_down()), answer="target B.enra",
        reading="Its win by two face-down guns is that of the rules, which a player who cannot lose survives.")),
    Skill("Reverse Command", "acht", ja="リバースコマンド", checked="part", volt=6, power=Power(
        "X is the size of the opponent's voltage. Deal X HIT, or heal X, or discard the top X cards of one of the "
        "opponent's decks.",
        SkillHit(later=True), Script(let_x(rivals(VOLTAGE)), either(deal_as_skill_hit(x), heal(x), mill(x))),
        answer="choose 3; target B.enra",
        reading="A reaction that reads the HIT finds 0, as the choice comes later. One that lessens it still does.")),
)

HIKAGIRI = (
    Gun("Hikagiri", "High-Output Derringer", ja="高出力小連装銃 ヒカギリ", checked="part",
        style="light", weight=1, load_limit=2, max_load=2, hits={1: 2, 2: 4}),
    Bullet("Fell Round: Rend", "hikagiri", ja="凶弾：裂", copies=4, limit=True, power=Power(
        "When fired: the shot deals 2 more HIT.", boosts_shot(2))),
    Bullet("Fell Round: Fill", "hikagiri", ja="凶弾：充", copies=3, limit=True, power=Power(
        "When fired: draw 1.", on_shot(draw(1), asks="draw"), answer="A fire hikagiri; draw hikagiri")),
    Bullet("Fell Round: Silence", "hikagiri", ja="凶弾：静", copies=3, limit=True, power=Power(
        "When fired: the opponent cannot activate actions in their next turn.",
        on_shot(lasts(RIVAL_TURN)), lasting=(rival_cannot(ACTION),))),
    Action("Forced Move: Strike", "hikagiri", ja="強行：打", copies=2, limit=True, power=Power(
        "Deal 3 HIT.", Script(deal(3)))),
    Action("Forced Move: Again", "hikagiri", ja="強行：再", copies=2, limit=True, power=Power(
        "Put up to 4 cards with different names, other than this one's, from your discard pile under their decks in "
        "random order. Then draw 1.",
        Script(put_under_decks(not_named("Forced Move: Again"), up_to=4, distinct=True), draw(1)),
        answer="return fell-round-rend, forced-move-swift; draw hikagiri")),
    Action("Forced Move: Swift", "hikagiri", ja="強行：迅", copies=4, limit=True, power=Power(
        "Draw 2.", Script(draw(2)), answer="draw hikagiri")),
    Action("Fell Force: Release", "hikagiri", ja="凶強：解", copies=2, cost=1, power=Power(
        "Overclock: draw 2, and the Limit keyword does not bind you for the rest of this turn.",
        overclock(draw(2), lasts(THIS_TURN)), lasting=(unlimited("limit"),), answer="draw hikagiri")),
)

ROKURO = (
    Gun("Rokuro", "Silenced Variable Assault Rifle", ja="静式可変突撃銃 ロクロ", checked="part",
        style="light", weight=4, load_limit=6, max_load=6, hits={1: 1, 2: 3, 3: 5}, ability=Power(
        "A shot fires up to 3 of this gun's cards, as you choose, and their number gives the row. The rest stay.",
        fires_up_to(3), answer="take rokuro +silent-piercing-round, ?x2",
        reading="Only the bullets that are fired work, and a Double Bullet is one card.")),
    Action("Switch Load", "rokuro", ja="装填変更", copies=4, power=Power(
        "Move up to 3 cards from one of your guns into the other.", Script(move_loads(up_to=3)),
        answer="take rokuro ?x2", reading="Each card keeps its face, and it is a load by an effect.")),
    Reaction("Danger Sense", "rokuro", ja="危機感知", copies=2, power=Power(
        "The shot or skill deals 3 less HIT. You may discard 1 of your loads, to shuffle up to 5 cards of your "
        "discard pile into their decks.",
        Script(less_hit(3), discard(1, LOADS, up_to=True), provided(x, shuffle_back(5, up_to=True))),
        answer="A discard rokuro ?; A return wipeout, switch-load")),
    Reaction("Warning Shot", "rokuro", ja="威嚇射撃", copies=3, power=Power(
        "The shot or skill deals 3 less HIT. You may discard 1 of your loads, to deal 3 HIT.",
        Script(less_hit(3), discard(1, LOADS, up_to=True), provided(x, deal(3))), answer="A discard rokuro ?")),
    Bullet("Silent Piercing Round", "rokuro", ja="静音貫通弾", copies=6, power=Power(
        "When fired: the shot deals 1 more HIT, and this card goes to your discard pile, not to voltage.",
        boosts_shot(1), discarded_when_fired())),
    Function("Reactive Mechanism", "rokuro", ja="反応機構", copies=3, power=Power(
        "Whenever the opponent draws by an effect that is not a gunner's, deal 2 HIT.",
        when_rival_draws_by_effect(deal(2)), reading="The refill is no effect. A skill is not its gunner.")),
    Action("Wipeout", "rokuro", ja="一気討殲", copies=2, power=Power(
        "Overclock: X is the number of cards in Rokuro. Deal X HIT, then discard X in all of the opponent's voltage, "
        "functions, set cards, loads and, at random, hand.",
        overclock(let_x(cards_in_this_gun), deal(x), destroy(x, VOLTAGE, FIELD, SET, LOADS, HAND)),
        answer="target B.voltage*2, B.hand")),
)

DAIDARA = (
    Gun("Daidara", "Multiple Rocket Launcher", ja="多連凶装 ダイダラ", checked="part",
        style="heavy", weight=9, load_limit=1, max_load=4, hits={2: 4, 4: 9},
        ability=Power("No card can be loaded face down into this gun.", you_cannot(FACE_DOWN, with_this_gun),
                      answer="A load daidara +powered-shell"),
        blast=Power("At load 4: pick a gun of the opponent's, which cannot fire in their next turn.",
                    Row(4, lasts_on_a_rival_gun()), lasting=(rival_cannot("fire"),), answer="target B.enra",
                    reading="Load 3 fires as load 2.")),
    Bullet("Powered Shell", "daidara", ja="パワードシェル", copies=3, power=Power(
        "When fired: the shot deals 2 more HIT. Its gun cannot fire at a load of 3 or less.",
        boosts_shot(2), you_cannot("fire", with_this_gun_at(3)))),
    Bullet("Stealth Shell", "daidara", ja="ステルスシェル", copies=3, power=Power(
        "The opponent cannot react to this bullet's shot.", on_shot(bar_reactions()))),
    Bullet("Recovery Shell", "daidara", ja="リカバリシェル", copies=3, power=Power(
        "When fired: heal 4.", on_shot(heal(4)))),
    Bullet("Shock Shell", "daidara", ja="ショックシェル", copies=2, power=Power(
        "When fired: the opponent discards 1 card from their hand, at random.",
        on_shot(rival_discards_at_random(1)), answer="A fire daidara; B discard smoke")),
    Function("Stabilizer", "daidara", ja="スタビライザー", copies=3, cost=1, power=Power(
        "When your turn ends, you may load 1 bullet from your discard pile or your hand, face up or face down.",
        at_turn_end(load(1, DISCARD, HAND, sort=_BULLETS, may=True, either_face=True), asks="load"),
        answer="A end; draw daidara; load daidara discard +shock-shell")),
    Reaction("Side Step", "daidara", ja="サイドステップ", copies=4, power=Power(
        "The shot or skill deals 3 less HIT. Turn up the top card of a deck. Load a bullet, face up or face down, "
        "and put any other card back.",
        Script(less_hit(3), turn_up_to_load(bullet=True)),
        answer="A show daidara shock-shell; A load daidara +shock-shell")),
    Action("Armageddon", "daidara", ja="アルマゲドン", copies=2, cost=1, power=Power(
        "Overclock: the opponent cannot fire in their next turn. Discard any number of bullets from your voltage, "
        "and deal 2 HIT for each, all at once.",
        overclock(lasts(RIVAL_TURN), discard(own(VOLTAGE), VOLTAGE, _BULLETS, up_to=True), deal(times(2, x))),
        lasting=(rival_cannot("fire"),), answer="discard voltage powered-shell, shock-shell")),
)

MOURYOU = (
    Gun("Mouryou", "Belt-Fed Machine Gun", ja="継型機関連銃 モウリョウ", checked="part",
        style="heavy", weight=8, load_limit=2, max_load=6, hits={6: 10}, ability=Power(
        "After this gun's shot, load it with up to 6 cards from the top of a deck.",
        after_shot(load(6, DECK, up_to=True, this_gun=True), asks="load"), answer="load mouryou from mouryou")),
    Function("Chain Reloader", "mouryou", ja="チェーンリローダー", copies=3, cost=2, power=Power(
        "When your turn ends, turn up the top 2 cards of a deck. Load one face down, and take the other into your "
        "hand.",
        at_turn_end(turn_up_load_and_take(2), asks="show"),
        answer="A end; draw baku; show mouryou recovery, spin-shield; load mouryou ?",
        reading="The opponent does not see which is which. If no gun can take one, it goes back on top.")),
    Action("Fast Reload", "mouryou", ja="ファストリロード", copies=4, cost=1, per_turn=1, power=Power(
        "Draw 3, then load 1 card from your hand, face up or face down.",
        Script(draw(3), load(1, HAND, either_face=True)), answer="draw mouryou; load mouryou ?")),
    Function("Spin Shield", "mouryou", ja="スピンシールド", copies=3, power=Power(
        "Each of the opponent's shots deals 1 less HIT.", rival_shots(1))),
    Function("Mode: Phalanx", "mouryou", ja="モード：ファランクス", copies=2, cost=1, power=Power(
        "Overclock: when your turn ends, deal 5 HIT, then discard the top 5 cards of one of your own decks. This "
        "card cannot be discarded from the field.",
        overclock(or_idle=True), stays_on_the_field(),
        at_turn_end_unless_idle(deal(5), mill_own(5), asks="target discard"),
        answer="A end; draw baku; target A.mouryou", reading="It stays on the field even if the overclock fails.")),
    Reaction("Guard & Reload", "mouryou", ja="ガード&リロード", copies=3, cost=1, power=Power(
        "The shot or skill deals 3 less HIT. Turn up the top card of a deck, and either load it, face up or face "
        "down, or take it into your hand.",
        Script(less_hit(3), turn_up_to_load(or_take=True)), answer="A show mouryou recovery; A load mouryou")),
    Reaction("Maximum Guard", "mouryou", ja="マキシマムガード", copies=2, cost=2, power=Power(
        "All HIT dealt to you is 0 for the rest of this turn.", Script(lasts(THIS_TURN)), lasting=(no_hit_taken(),))),
    Action("Recovery", "mouryou", ja="リカバリー", copies=3, power=Power(
        "Discard up to X cards of your voltage, then heal X.",
        Script(let_printed_x(None), spend_voltage_up_to_x(), heal(x)), answer="choose 3; discard voltage ?x3",
        reading="The data does not say what X is. The move gives it with `choose`, or errata do.")),
)

BAKU = (
    Gun("Baku", "Low-Lethality Oblivion Gun", ja="低致死性忘却銃 バク", checked="part",
        style="special", weight=5, load_limit=2, max_load=3, hits={2: 0, 3: 0},
        jolt=Power("The opponent discards from their hand at random: 1 card at load 2, and 2 at load 3.",
                   Row(2, rival_discards_at_random(1)), Row(3, rival_discards_at_random(2)), answer="B discard smoke")),
    Action("Deliberation", "baku", ja="熟慮", copies=3, power=Power(
        "Draw 3. Then discard from your hand either 2 actions or 1 card of another kind.",
        Script(draw(3), discard_actions_or_another(2, 1)), answer="draw baku; discard knockout-round")),
    Action("Cancel Out", "baku", ja="相殺", copies=3, power=Power(
        "Discard 1 card from each loaded gun, your own too.", Script(destroy_on_both_sides(1, LOADS)),
        answer="discard baku ?; B discard enra +double-bullet")),
    Action("Suppression", "baku", ja="鎮圧", copies=3, power=Power(
        "Discard 3 cards from each player's voltage.", Script(destroy_on_both_sides(3, VOLTAGE)))),
    Action("Sabotage", "baku", ja="破壊工作", copies=2, cost=2, power=Power(
        "Discard 2 in all of the opponent's loads, functions and set cards.",
        Script(destroy(2, LOADS, FIELD, SET)), answer="target B.enra, B.set")),
    Action("Recurrence", "baku", ja="回帰", copies=2, per_turn=1, power=Power(
        "When this turn ends, take 1 action from your discard pile into your hand.",
        Script(lasts(THIS_TURN)), lasting=(at_turn_end(recover(1, of_kind(ACTION)), asks="take"),),
        answer="A end; draw baku; take sabotage")),
    Action("Oblivion", "baku", ja="忘却", copies=2, power=Power(
        "Draw 1, and pick a deck of the opponent's. They put their hand under their decks in random order, and draw "
        "as many from the one picked.",
        Script(draw(1), renew_a_hand(rivals=True, under=True)),
        answer="draw baku; target B.enra; B choose enra*2, nue*1")),
    Bullet("Knockout Round", "baku", ja="昏倒弾", copies=3, power=Power(
        "When fired: the opponent cannot load by effects in their next turn.",
        on_shot(lasts(RIVAL_TURN)), lasting=(rival_cannot(EFFECT_LOAD),))),
    Action("Reality Eater", "baku", ja="現喰い", copies=2, cost=1, power=Power(
        "Overclock: discard the opponent's hand.", overclock(destroy_all(HAND)))),
)

KODAMA = (
    Gun("Kodama", "Roaring Megaphone", ja="拡音轟器 コダマ", checked="full",
        style="special", weight=6, load_limit=1, max_load=8, hits={}, unplayed=("tuning-bomb",), ability=Power(
        "This gun cannot fire. When your turn ends, X is the number of cards in it. Deal X HIT to yourself, discard "
        "the top X cards of a deck of the opponent's, and move the top X cards of one of yours to your voltage. "
        "Neither deck may be an empty one.",
        at_turn_end(let_x(cards_in_this_gun), provided(x, hurt_self(x), mill(x, not_empty=True), gain_voltage(x)),
                    asks="target take"),
        answer="A end; draw baku; target B.enra; take kodama")),
    Action("Allegro Noise", "kodama", ja="アレグロ・ノイズ", checked="part", copies=2, power=Power(
        "Discard up to 2 cards of the opponent's voltage.", Script(destroy(2, VOLTAGE, up_to=True)),
        answer="B discard voltage ?x2")),
    Action("Crescendo Move", "kodama", ja="クレッシェンド・ムーブ", checked="part", copies=3, per_turn=1, power=Power(
        "Draw 1 for every 3 cards in the opponent's discard pile, and 3 at most.",
        Script(draw(capped(3, one_for_every(3, rivals(DISCARD))))), answer="draw kodama")),
    Function("High Metronome", "kodama", ja="ハイ・メトロノーム", checked="part", copies=2, cost=1, power=Power(
        "When your turn starts, pick a deck for each player. Both discard 2 cards from their hands, and draw 2 from "
        "the deck picked.",
        at_turn_start(both_discard_and_draw(2, 2), asks="target"),
        answer="B end; draw enra; A target A.kodama; A target B.enra")),
    Action("A Tempo", "kodama", ja="ア・テンポ", checked="part", copies=3, power=Power(
        "For each player, you may return 1 of their loads to their hand.", Script(return_a_load_on_each_side(1)),
        answer="return kodama ?; B return enra +double-bullet")),
    Function("Dread Amp", "kodama", ja="ドレッド・アンプ", checked="part", copies=2, power=Power(
        "When your turn ends, pick any players. Each moves the top card of each of their decks to their voltage.",
        at_turn_end(chosen_players_gain_voltage(1, may=True), asks="choose"),
        answer="A end; draw kodama; choose A, B")),
    Action("Double Shout", "kodama", ja="ダブル・シャウト", checked="part", copies=3, per_turn=1, power=Power(
        "The opponent discards 1 card from their hand at random if your gunner is no faster than theirs, and 1 if "
        "your gunner's hand size is no larger.",
        Script(provided(no_faster, rival_discards_at_random(1)),
               provided(no_larger_hand_size, rival_discards_at_random(1))),
        answer="B discard smoke; B discard chaff")),
    Bullet("Tuning Bomb", "kodama", ja="チューニング・ボム", copies=3, power=Power(
        "When the opponent declares a shot, you may show this card from your hand and load it. If the shot would "
        "deal 6 or more HIT, it then deals none.",
        lasting=(on_rival_shot(may_load_self_from_hand(if_hit_at_least(6, stop_shot())), asks="use"),),
        answer="B fire enra; A use tuning-bomb; A load kodama",
        reading="It goes face down, unless the move says face up. It is no reaction, so one may still follow.")),
    Reaction("Curtain Call", "kodama", ja="カーテン・コール", copies=2, cost=1, power=Power(
        "Overclock: discard the top 5 cards of one of the opponent's decks. You cannot lose until your next turn ends.",
        overclock(mill(5), lasts(OWN_TURN)), lasting=(cannot_lose(),), answer="A target B.enra")),
)
# fmt: on

PACK = Pack(
    "w-shout",
    "Model-transcribed from an unfinished fan-made client, which is the only source for most of it; no printed card "
    "and no rulebook was seen. The X of Recovery is missing. The English names are our own.",
    (*GUNNERS, *HIKAGIRI, *ROKURO, *DAIDARA, *MOURYOU, *BAKU, *KODAMA),
)
