"""What the verbs of Gun and Gun take in a Korean or Japanese sentence."""

from ..core.definition import Ruleset
from ..core.grammar import EACH, MANY, OPTIONAL, Grammar, frame, role
from ..core.moves import Clause
from ..core.powers import ability
from ..core.words import spellings
from .abilities import BULLET, FUNCTION, REACTION, Activated
from .card_types import DeckCard, Gunner, Skill

_CARDS = role("card", "object", MANY, cases="object subject of")
_DECK = role("deck gun", "from", OPTIONAL)
_PLACE = (role("deck", "from", OPTIONAL, form="{}.deck"), role("zone gun", "from", OPTIONAL, cases="from of object"))
_INTO = role("gun", "to", cases="to object")
_TARGET = role("gun deck", number=MANY, cases="to object", clause="target")
_DRAW = frame(_DECK, _CARDS, understood="hand dealt")
_FIRE = frame(role("gun", "by"), understood="rival", helpers="play")
_ACTIVATED = ("play", "skill", "ability")


def _follows(move: Clause, clause: Clause, same_line: bool, rules: Ruleset) -> bool:
    if clause.word == "draw":
        return move.word not in ("draw", "pick")
    if clause.word == "react":
        card = rules.cards.get(rules.shared.get(clause.args[0], clause.args)[0])
        reacts = card.reacts if isinstance(card, Skill) else bool(card) and card.kind == REACTION
        return bool(reacts) and clause.seat != move.seat and move.word in ("fire", *_ACTIVATED)
    reacting = clause.seat != move.seat and move.word == "fire"
    return same_line and (move.word in _ACTIVATED or reacting) and clause.word != "use"


def _meant(before: Clause, clause: Clause, rules: Ruleset) -> Clause:
    """The rulebook activates a skill with the same word as a card, and pays a cost by discarding."""
    if clause.word == "play" and isinstance(rules.cards.get(clause.args[0]), Skill):
        return clause._replace(word="skill")
    if clause.word == "place":
        card = rules.cards.get(clause.args[0]) if clause.args else None
        return clause._replace(word="play" if card and card.kind == FUNCTION else "set")
    if clause.word == "refill":
        return clause._replace(word="draw")
    if clause.word != "discard" or before.seat != clause.seat or before.word not in ("play", "react", "skill"):
        return clause
    card = rules.cards.get(rules.shared.get(before.args[0], before.args)[0]) if before.args else None
    zone = "hand" if isinstance(card, DeckCard) else "voltage"
    paid = tuple([arg for arg in clause.args if arg != zone])
    costs = card.cost == len(paid) if isinstance(card, DeckCard) else paid != clause.args
    return clause._replace(word="pay", args=paid) if costs and all(map(rules.is_card, paid)) else clause


def _begins(move: Clause | None, clause: Clause, rules: Ruleset) -> str:
    """The refill of the hand is the down phase (GG-4.3.1), and "by Hibana's ability" uses that ability."""
    gunner = rules.cards.get(clause.card)
    activated = isinstance(gunner, Gunner) and ability(gunner.ability, Activated)
    word = "end" if clause.word == "refill" else "ability" if activated else ""
    return "" if move and (move.word, move.seat) == (word, clause.seat) else word


def _readings(move: Clause, rules: Ruleset) -> tuple[Clause, ...]:
    """A special bullet may be loaded either way up (GG-6.3.1)."""
    card = rules.cards.get(move.args[-1]) if move.word == "load" else None
    return (move.saying((move.args[0], f"+{card.id}")), move) if card and card.kind == BULLET else (move,)


GRAMMAR = Grammar(
    moves={
        "pick": frame(role("gunner gun skill card", "object", EACH), understood="gunner guns skill function facing"),
        "draw": _DRAW,
        "play": frame(role("card skill", "object"), _TARGET, understood="hand field action function skill rival"),
        "set": frame(role("card", "object", EACH), understood="hand field reaction down", helpers="play"),
        "place": frame(role("card", "object", EACH), understood="hand field reaction function down", helpers="play"),
        "load": frame(_INTO, role("card", "object", EACH), understood="hand bullet facing"),
        "fire": _FIRE,
        "skill": frame(role("skill", number=OPTIONAL), _TARGET, understood="gunner rival up", helpers="play show"),
        "ability": frame(role("gunner", number=OPTIONAL), understood="gunner", helpers="play"),
        "end": frame(),
    },
    clauses={
        "draw": _DRAW,
        "refill": _DRAW._replace(helpers=("perform", "draw")),
        "fire": _FIRE,
        "load": frame(
            _INTO._replace(number=EACH),
            role("deck gun", "from", OPTIONAL, cases="from object of", form="from {}"),
            role("zone", "from", OPTIONAL),
            _CARDS,
            understood="bullet facing",
        ),
        "pay": frame(role("card", "", MANY), understood="hand voltage discard", helpers="discard"),
        "react": frame(role("card skill", "by"), understood="reaction set skill function", helpers="play set"),
        "target": frame(role("gun zone card deck", number=MANY, form="{}.deck"), helpers="choose"),
        "choose": frame(role("gun deck card number", "object", MANY)),
        "use": frame(role("card gunner skill gun", "object"), helpers="ability"),
        "decline": frame(role("card gunner skill gun", "object")),
        "discard": frame(*_PLACE, _CARDS, understood="bullet facing discard"),
        "take": frame(*_PLACE, _CARDS, understood="facing hand voltage"),
        "return": frame(role("gun zone", "from", OPTIONAL, cases="from of"), _CARDS, understood="facing"),
        "show": frame(_DECK, role("card skill", "object", MANY), understood="hand"),
    },
    kinds={
        **dict.fromkeys(("hand", "voltage", "discard", "field", "set"), "zone"),
        **dict.fromkeys(("from", "used", "fired", "opening", "known"), "path"),
    },
    verbs=spellings("""
        pick      | 고르다, 골라, 골랐, 픽 | 選ぶ, ピック
        refill    | 보충, 채우다 | 補充
        place     | 설치 | 設置
        take      | 볼테지에 놓다, 볼테지로 보내다, 볼테지로 옮기다 |
        take      | | ボルテージに置く, ボルテージに移す, ボルテージへ移す, ボルテージへ送る, ボルテージに送る
        pay       | VOLT, 볼트 |
        play      | 기능, 쓰다, 내다, 플레이 | 使う, プレイ
        set       | 세팅, 덮다, 엎다 | 伏せる, 伏せて
        load      | 넣다 | 込める, 装塡
        fire      | 발사, 쏘다, 공격 | 撃つ, 発射, 攻撃
        skill     | 기능, 스킬 | スキル
        end       | 턴 엔드, 엔드, 턴을 종료, 턴을 마치다, 턴 마치다, 턴을 넘기다, 턴 넘기다, 턴 끝, 패스, 다운 |
        end       | | ターンエンド, エンド, ターンを終了, ターンを終える, パス, ダウンフェーズ
        react     | 발동, 사용, 쓰다 | 発動, 使用, 使う
    """),
    nouns=spellings("""
        bullet    | 탄, 총알, 특수 총탄, 탄환 | 弾, 弾丸, 特殊銃弾
        filler    | 조합, 구성, 편성, 라인업 | 編成, 構成, ラインナップ
        guns      | | 銃
        deck      | 기총 덱 | 機銃デッキ
        skill     | 스킬 | スキル
        outcome   | 반동 | 反動
        heading   | 멀리건 없음, 멀리건 안 함 | 引き直しなし, マリガンなし
        dealt     | 첫 손패, 초기 손패, 시작 손패, 첫 패, 시작 패 | 初期手札, 初手, 最初の手札
        outcome   | HIT, 히트, 대응 없음, 대응 안 함, 대응하지 않음 | ヒット, 対応なし, 対応無し, 対応しない, 対応せず
    """),
    line_up=("gunner", "gun", "gun", "skill"),
    example=("hibana", "enra", "nue", "hazy-dash"),
    opening=("pick", "draw"),
    ending="end",
    destinations={"hand": "take", "voltage": "take", "gun": "load"},
    tallies=("life",),
    implied={"dealt": "draw", "action": "play", "function": "play", "skill": "skill"},
    precedes={
        "draw": ("end", "refill"),
        "refill": ("end",),
        "pay": ("play", "skill", "react"),
        "discard": ("play", "skill", "react"),
        "target": _ACTIVATED,
    },
    follows=_follows,
    meant=_meant,
    begins=_begins,
    readings=_readings,
)
