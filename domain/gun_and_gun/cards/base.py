"""The base set of Gun and Gun, with its errata. The texts are our own statements of the cards' mechanics."""

from ...core.powers import Pack, Power
from ..abilities import *
from ..card_types import *
from ..vocabulary.cards import *
from ..vocabulary.counting import that_much
from ..vocabulary.guns import *
from ..vocabulary.holding import *
from ..vocabulary.life import *
from ..vocabulary.timing import *

_TOP_UP = "A end; draw enra; load nue from enra"


def _steady_breath(gun: str, copies: int) -> Reaction:
    text = "If the shot or skill would deal you 3 or more HIT, load this card into one of your guns and draw 1."
    answer = f"B fire enra; A react steady-breath; A load {gun}; A draw {gun}"
    power = Power(text, Script(if_hit_at_least(3, load_self(), draw(1))), answer=answer)
    return Reaction("Steady Breath", gun, power, ja="整息", copies=copies, shared=True, checked="part")


def _stratagem(gun: str, checked: Checked = "none") -> Action:
    power = Power("Draw 3.", Script(draw(3)), answer=f"draw {gun}")
    return Action("Stratagem", gun, power, ja="計略", copies=3, cost=1, shared=True, checked=checked)


# fmt: off
GUNNERS = (
    Gunner("Hibana", ja="ヒバナ", checked="part", ko="히바나", speed=5, hand_size=3, ability=Power(
        "Once a turn, you may move up to 2 cards to your voltage, from the top of a deck or from your discard pile.",
        Activated(charge_voltage(2)), answer="take nue ?x2", reading="Both cards come from one place.")),
    Skill("Hazy Dash", "hibana", ja="朧走り", checked="part", ko="어스름 달리기", volt=5, per_turn=1, power=Power(
        "Deal 3 HIT. Then this skill goes face down again.", SkillHit(3), Script(turn_face_down()))),
    Skill("Flash Fireworks", "hibana", ja="閃光花火", checked="part", volt=None, power=Power(
        "Pay any number X of voltage. Deal X minus 3 HIT.", SkillHit(-3, per_volt=1), answer="pay ?x7",
        reading="The player names X, and need not pay all their voltage.")),
    Skill("Shadow Lurk", "hibana", ja="影潜み", checked="part", ko="그림자 숨기", volt=8, power=Power(
        "For the rest of this turn, all the opponent's effects are nullified, they cannot react, and each of your "
        "shots deals 2 more HIT.",
        Script(lasts(THIS_TURN)), lasting=(rival_nullified(), rival_cannot("react"), own_shots(2)))),

    Gunner("Natori", ja="ナトリ", checked="part", speed=1, hand_size=5, ability=Power(
        "Whenever you are dealt 3 or more HIT at once, deal 1 HIT.",
        when_you_are_hit(deal(1), at_least=3), answer="B fire enra", reading="Your own recoil counts too.")),
    Skill("Good Medicine", "natori", ja="グッドメディスン", checked="part", volt=4, per_turn=1, power=Power(
        "Either heal 4, or shuffle 4 cards of your discard pile into their decks. Then this skill goes face down "
        "again.",
        Script(either(heal(4), shuffle_back(4)), turn_face_down()),
        answer="choose 2; return smoke, chaff, ?x2; choose enra, datara")),
    Skill("Just Idea", "natori", ja="ジャストアイディア", volt=7, power=Power(
        "Take 3 cards from your discard pile into your hand. Burst: 4 instead.",
        Script(in_burst(recover(4), otherwise=recover(3))), answer="take smoke, chaff, recycle")),
    Skill("Bad Medicine", "natori", ja="バッドメディスン", volt=8, power=Power(
        "From now on, when your turn starts, discard the top 4 cards of a deck; then the opponent loses 4 life.",
        at_turn_start(mill_own(4), rival_loses_life(4), asks="target discard"),
        answer="B end; draw enra; A target A.enra", reading="The deck is one of your own.")),

    Gunner("Ran", ja="ラン", checked="part", ko="란", speed=2, hand_size=3, ability=Power(
        "When your turn ends, you may load each of your guns with 1 card from the top of a deck.",
        at_turn_end(load_each_gun_from_deck(1, may=True), asks="load"),
        answer="draw uwan; load hakumen from uwan; load uwan from uwan")),
    Skill("Do My Best!!", "ran", ja="がんばる!!", checked="part", volt=8, burst_volt=6, power=Power(
        "From now on, heal 4 when your turn ends. Burst: this skill costs 2 less.", at_turn_end(heal(4)))),
    Skill("Time to Eat!!", "ran", ja="いただきまーす!!", volt=13, power=Power(
        "Deal 6 HIT, then heal 6.", SkillHit(6), Script(heal(6)))),
    Skill("Punch!!", "ran", ja="ぱーんち!!", volt=15, power=Power(
        "Deal 8 HIT. The opponent's next turn is skipped.",
        SkillHit(8), Script(lasts(UNTIL_SKIPPED)), lasting=(rival_misses_a_turn(),))),

    Gunner("Kiruko", ja="キルコ", checked="part", speed=4, hand_size=4, ability=Power(
        "When the game starts, you may put aside any cards of your hand, draw as many, and then shuffle them back.",
        at_game_start(mulligan(), asks="return"), answer="B draw enra; A return ?x2; A draw nue")),
    Skill("Doping", "kiruko", ja="ドーピング", checked="part", volt=6, power=Power(
        "Your next shot of this turn deals 5 more HIT.", Script(lasts(NEXT_SHOT)), lasting=(own_shots(5),))),
    Skill("Maximum Reload", "kiruko", ja="マキシマムリロード", checked="part", ko="맥시멈 리로드", volt=6, power=Power(
        "Load one of your guns with up to 6 cards from the top of a deck. Burst: you may then fire it, even if it "
        "has fired in this turn.",
        Script(load_one_gun_from_deck(6), in_burst(may_fire_that_gun())),
        answer="choose 6; load nue from enra; fire nue")),
    Skill("Bullet Catch", "kiruko", ja="バレットキャッチ", checked="part", volt=6, power=Power(
        "From now on, each of the opponent's shots deals 2 less HIT.", rival_shots(2))),
)

ENRA = (
    Gun("Enra", "Transmuting Repeater", ja="変質式連発銃 エンラ", checked="part", ko="변질식연발총 엔라",
        style="light", weight=3, load_limit=2, max_load=3, hits={1: 1, 2: 3, 3: 5}),
    Bullet("Double Bullet", "enra", ja="ダブルバレット", checked="part", copies=10, per_turn=1, power=Power(
        "Counts as 2 loads. Only one may be loaded in a turn.", counts_as(2),
        reading="It is one card against the load limit, and face-down copies are not limited.")),
    Action("Overboost", "enra", ja="オーバーブースト", copies=2, cost=2, per_turn=1, power=Power(
        "Draw 5.", Script(draw(5)), answer="draw enra")),
    Action("Recycle", "enra", ja="リサイクル", copies=2, power=Power(
        "Pick a card in your discard pile. A bullet goes to your hand, and any other card on top of its deck.",
        Script(recover_bullet_or_stack()), answer="target ?; choose enra")),
    Bullet("Stealth Bullet", "enra", ja="ステルスバレット", checked="part", copies=2, power=Power(
        "The opponent cannot react to this bullet's shot.", on_shot(bar_reactions()))),
    Bullet("Paralyze Bullet", "enra", ja="パラライズバレット", checked="part", copies=2, power=Power(
        "When fired: the opponent cannot activate actions in their next turn.",
        on_shot(lasts(RIVAL_TURN)), lasting=(rival_cannot(ACTION),))),
    Action("Cool Down", "enra", ja="クールダウン", checked="part", copies=2, power=Power(
        "Take 1 card from your voltage into your hand.", Script(recover(1, zone=VOLTAGE)), answer="take ?")),
)

NUE = (
    Gun("Nue", "Charged Railgun", ja="荷電式電磁投射砲 ヌエ", checked="part", ko="전자식전자투사포 누에",
        style="heavy", weight=7, load_limit=1, max_load=6, hits={4: 7, 5: 10, 6: 14}, ability=Power(
        "When your turn ends, if you have less life than the opponent, load 1 card from the top of a deck.",
        at_turn_end(if_behind_in_life(load_from_deck(1)), asks="load"), answer=_TOP_UP,
        reading="Either of your guns may take the card.")),
    Action("Rapid Charge", "nue", ja="高速充電", copies=4, power=Power(
        "Load 1 card from the top of a deck, then draw 1.",
        Script(load_from_deck(1), draw(1)), answer="load nue from enra; draw nue")),
    Action("Create Bullet", "nue", ja="銃弾生成", copies=2, power=Power(
        "Load a bullet from your discard pile, face up.",
        Script(load_from_discard(1, face_up_bullet=True)), answer="load nue +double-bullet")),
    Reaction("Emergency Dodge", "nue", ja="緊急回避", copies=4, power=Power(
        "The shot or skill deals 3 less HIT.", Script(less_hit(3)))),
    Reaction("Layered Barrier", "nue", ja="多層防壁", copies=2, cost=1, power=Power(
        "The shot or skill deals 5 less HIT.", Script(less_hit(5)))),
    Function("Capacitor", "nue", ja="蓄電装置", copies=2, cost=1, power=Power(
        "When your turn ends, you may load 1 card from the top of a deck.",
        at_turn_end(load_from_deck(1, may=True), asks="load"), answer=_TOP_UP)),
    Action("Thunder Cannon", "nue", ja="轟雷砲", checked="part", copies=1, cost=2, extra_load=6, power=Power(
        "Discard the opponent's hand, loads, functions and set cards.", Script(destroy_all(HAND, LOADS, FIELD, SET)))),
    _steady_breath("nue", copies=3),
    Bullet("Armor-Piercing Grenade", "nue", ja="徹甲榴弾", copies=2, power=Power(
        "When fired at a load of 4 or more: the shot deals 2 more HIT.", boosts_shot(2, from_load=4),
        reading="The source has a homophone of \"load count\", which we take for a slip.")),
)

DATARA = (
    Gun("Datara", "Polar Sniper Rifle", ja="極地適応型狙撃銃 ダタラ", checked="part",
        style="special", weight=7, load_limit=2, max_load=4, hits={2: 2, 3: 3, 4: 4},
        ability=Power("The opponent cannot react to this gun's shots.", on_shot(bar_reactions())),
        retrieval=Power("At load 4: when this turn ends, take 1 card from your discard pile into your hand.",
                        Row(4, lasts(THIS_TURN)), lasting=(at_turn_end(recover(1), asks="take"),),
                        answer="A end; draw enra; take smoke")),
    Bullet("Poison Bullet", "datara", ja="ポイズンバレット", copies=2, power=Power(
        "When fired: pick a deck of the opponent's, from which they cannot draw in their next turn. Only one works "
        "in a turn.",
        on_shot(once_a_turn(lasts_on_a_rival_gun()), asks="target"), lasting=(rival_cannot("draw"),),
        answer="A fire datara; target B.enra")),
    Action("Smoke", "datara", ja="スモーク", checked="part", ko="스모크", copies=2, cost=2, power=Power(
        "All HIT dealt to you is 0 until the opponent's next turn ends.",
        Script(lasts(RIVAL_TURN)), lasting=(no_hit_taken(),))),
    _stratagem("datara"),
    Action("Chaff", "datara", ja="チャフ", copies=2, cost=1, power=Power(
        "The opponent discards 2 cards in all from their hand and their voltage, as they choose.",
        Script(rival_discards(2, HAND, VOLTAGE)),
        answer="A play chaff; B discard hand ?; B discard voltage ?")),
    Bullet("Freeze Bullet", "datara", ja="フリーズバレット", checked="part", copies=2, power=Power(
        "When fired: the opponent cannot take the load action in their next turn.",
        on_shot(lasts(RIVAL_TURN)), lasting=(rival_cannot("load"),))),
    Action("Snipe", "datara", ja="スナイプ", copies=2, cost=1, power=Power(
        "For the rest of this turn, whenever you deal HIT to the opponent, they discard 1 card from their hand.",
        Script(lasts(THIS_TURN)), lasting=(when_you_hit(rival_discards(1, HAND)),))),
    _steady_breath("datara", copies=2),
    Action("Bullet Break", "datara", ja="バレットブレイク", copies=3, power=Power(
        "Discard 1 of the opponent's loads.", Script(destroy(1, LOADS)),
        answer="A play bullet-break; B discard enra +double-bullet")),
    Action("Headshot", "datara", ja="ヘッドショット", copies=1, cost=2, extra_load=4, power=Power(
        "Discard the opponent's hand and voltage.", Script(destroy_all(HAND, VOLTAGE)))),
    Reaction("Intercept", "datara", ja="迎撃", copies=1, cost=2, power=Power(
        "The shot deals no HIT. A skill is not affected.", Script(stop_shot()))),
)

KASANE = (
    Gun("Kasane", "Multistage Flame Shotgun", ja="多段焔式 カサネ", checked="full",
        style="light", weight=2, load_limit=3, max_load=3, hits={1: 2, 2: 4, 3: 6},
        recoil=Power("You are dealt 1, 2 or 3 HIT, at a load of 1, 2 or 3.",
                     *(Row(load, hurt_self(load), recoil=True) for load in (1, 2, 3)),
                     reading="It comes after the opponent's damage; see the option `recoil`.")),
    Action("Headlong Rush", "kasane", ja="突貫", checked="full", copies=3, power=Power(
        "Draw 2, then deal 1 HIT to yourself.", Script(draw(2), hurt_self(1)), answer="draw kasane")),
    Action("Comeback", "kasane", ja="起死回生", checked="full", copies=2, power=Power(
        "Deal 3 HIT, or 5 if your life is 5 or less.", Script(if_life_at_most(5, deal(5), otherwise=deal(3))))),
    Action("Demolition", "kasane", ja="発破", checked="full", copies=2, power=Power(
        "Discard 1 of the opponent's set cards.", Script(destroy(1, SET)),
        answer="A play demolition; B discard set intercept")),
    Bullet("Explosive Round", "kasane", ja="爆裂弾", checked="full", copies=5, power=Power(
        "When loaded face up: deal 1 HIT to yourself. When fired: the shot deals 1 more HIT.",
        on_being_loaded(hurt_self(1)), boosts_shot(1))),
    Action("Fighting Spirit", "kasane", ja="気迫", checked="full", copies=2, cost=2, power=Power(
        "If your life is 15 or less, take 2 cards other than Fighting Spirit from your discard pile into your hand, "
        "then load 1 card from your discard pile.",
        Script(if_life_at_most(15, recover(2, not_named("Fighting Spirit")), load_from_discard(1))),
        answer="take comeback, slam; load kasane demolition")),
    Reaction("Trade Blows", "kasane", ja="相撃ち", checked="full", copies=3, power=Power(
        "If the shot or skill would deal you 3 or more HIT, deal 3 HIT.", Script(if_hit_at_least(3, deal(3))))),
    Action("Slam", "kasane", ja="叩き付け", checked="full", copies=2, per_turn=1, power=Power(
        "Deal 1 HIT to yourself. Pick a gun of the opponent's, which cannot fire in their next turn.",
        Script(hurt_self(1), lasts_on_a_rival_gun()), lasting=(rival_cannot("fire"),), answer="target B.enra")),
    Action("Indomitable", "kasane", ja="不撓不屈", checked="part", copies=1, cost=1, power=Power(
        "If your life is 10 or less, you cannot lose until your next turn ends.",
        Script(if_life_at_most(10, lasts(OWN_TURN))), lasting=(cannot_lose(),))),
)

HAKUMEN = (
    Gun("Hakumen", "Crossbow", ja="弩弓 ハクメン", checked="part", ko="노궁 하쿠멘",
        style="heavy", weight=6, load_limit=1, max_load=4, hits={2: 2, 3: 3, 4: 5}, ability=Power(
        "When this gun's shot deals HIT, heal as much.", when_this_gun_hits(heal(that_much)))),
    Reaction("Impact Charge", "hakumen", ja="インパクト・チャージ", copies=3, cost=1, power=Power(
        "If the shot or skill would deal you 3 or more HIT, heal 5.", Script(if_hit_at_least(3, heal(5))))),
    Reaction("Quick Joint", "hakumen", ja="クイック・ジョイント", copies=2, cost=1, power=Power(
        "Activate a function of cost 1 or less from your discard pile.", Script(activate_function(1)),
        answer="B fire enra; A react quick-joint; A target healing-tube", reading="That function's cost is not paid.")),
    Bullet("Drain Bolt", "hakumen", ja="ドレイン・ボルト", copies=4, power=Power(
        "When fired: heal 1.", on_shot(heal(1)))),
    Function("Healing Tube", "hakumen", ja="ヒーリング・チューブ", copies=2, power=Power(
        "When your turn ends, heal 1.", at_turn_end(heal(1)))),
    Function("Reload Supporter", "hakumen", ja="リロード・サポーター", copies=3, cost=1, power=Power(
        "When your turn ends, you may load 1 card from the top of a deck.",
        at_turn_end(load_from_deck(1, may=True), asks="load"), answer="A end; draw enra; load hakumen from enra")),
    Function("Spiral Shooter", "hakumen", ja="スパイラル・シューター", checked="part", copies=2, cost=1, power=Power(
        "Each of your shots deals 1 more HIT.", own_shots(1))),
    Action("Diversion", "hakumen", ja="ディバージョン", copies=3, per_turn=1, power=Power(
        "Draw 1 more card than you have functions on the field.",
        Script(draw_for_functions(plus=1)), answer="draw hakumen")),
    Function("Auto Cannon", "hakumen", ja="オート・カノン", copies=1, cost=3, power=Power(
        "When your turn starts, deal 5 HIT.", at_turn_start(deal(5)))),
)

UWAN = (
    Gun("Uwan", "Thermonuclear Antimatter Cannon", ja="核熱式反物質粒子砲 ウワン", checked="part",
        style="special", weight=8, load_limit=1, max_load=3, hits={1: 1, 2: 2, 3: 4}, ability=Power(
        "When this gun's shot deals HIT, discard as many cards from the top of one of the opponent's decks.",
        when_this_gun_hits(mill(that_much), asks="target"), answer="target B.enra")),
    _stratagem("uwan", checked="part"),
    Bullet("Antimatter Round", "uwan", ja="反物質光弾", copies=4, power=Power(
        "When fired: discard the top card of one of the opponent's decks.",
        on_shot(mill(1), asks="target"), answer="A fire uwan; antimatter-round: target B.enra; uwan: target B.enra")),
    Action("Disruption Beam", "uwan", ja="撹乱光線", copies=3, power=Power(
        "The opponent discards 2 cards from their hand, then draws 1.",
        Script(rival_discards(2, HAND), rival_draws(1)),
        answer="A play disruption-beam; B discard smoke, chaff; B draw enra")),
    Reaction("Flash Screen", "uwan", ja="閃光幕", copies=3, cost=1, power=Power(
        "The shot or skill deals 2 less HIT. Take 1 action from your discard pile into your hand.",
        Script(less_hit(2), recover(1, of_kind(ACTION))), answer="B fire enra; A react flash-screen; A take recycle")),
    Action("Blasting Beam", "uwan", ja="爆砕光線", copies=2, cost=2, power=Power(
        "Discard 2 in all of the opponent's loads, functions and set cards.",
        Script(destroy(2, LOADS, FIELD, SET)), answer="target B.enra, B.set")),
    Action("Subspace Beam", "uwan", ja="亜空光線", checked="part", copies=1, cost=2, extra_load=3, power=Power(
        "Discard the top 5 cards of one of the opponent's decks, then draw 5.",
        Script(mill(5), draw(5)), answer="target B.enra; draw uwan")),
    Function("Gravity Orb", "uwan", ja="多重力光球", checked="part", copies=1, cost=1, power=Power(
        "When a shot would deal you 3 or more HIT, you may put this card under its deck and take none.",
        before_rival_shot_lands(if_hit_at_least(3, you_may(put_self_under_deck(), stop_shot())), asks="use"),
        answer="B fire enra; A use gravity-orb")),
    Function("Overload Orb", "uwan", ja="過負荷光球", copies=3, power=Power(
        "When your turn starts, discard the top card of one of the opponent's decks.",
        at_turn_start(mill(1), asks="target"), answer="B end; draw enra; A target B.enra")),
)
# fmt: on

PACK = Pack(
    "base",
    "Model-transcribed from fan sources, chiefly an unfinished fan-made client; no printed card was seen. "
    "The English names are our own.",
    (*GUNNERS, *ENRA, *NUE, *DATARA, *KASANE, *HAKUMEN, *UWAN),
)
