"""What the verbs of Pixel Tactics take in a Korean or Japanese sentence."""

from ..core.definition import Ruleset
from ..core.grammar import EACH, MANY, OPTIONAL, Grammar, frame, role
from ..core.moves import Clause
from ..core.words import spellings
from .grid import ROWS, SLOT_NAMES

_CARDS = role("card", "object", MANY)
_ACTOR = role("slot card", "by", cases="by subject from of", side="own")
_VICTIM = role("slot card", "object", cases="object to", side="rival")
_MANNER = role("manner", number=OPTIONAL)
_TARGET = role("slot card", number=MANY, cases="to object", clause="target")
_RECRUIT = frame(role("card", "object"), role("slot", "to"), understood="hand")
_SPELL = frame(role("slot card", cases="by subject from of", side="own"), _TARGET, helpers="reveal")
_ORDER = frame(role("card"), _TARGET, understood="hand", helpers="reveal")
_WITH_EFFECTS = ("order", "spell", "leader-action")


def _follows(move: Clause, clause: Clause, same_line: bool, rules: Ruleset) -> bool:
    return same_line and move.word in _WITH_EFFECTS


GRAMMAR = Grammar(
    moves={
        "leader": frame(role("card"), helpers="choose recruit show"),
        "draw": frame(role("card", "object", EACH), understood="hand"),
        "recruit": _RECRUIT,
        "attack": frame(_ACTOR, _VICTIM, _MANNER),
        "spell": _SPELL,
        "leader-action": frame(_TARGET, understood="leader", helpers="reveal"),
        "order": _ORDER,
        "operation": frame(role("card"), understood="hand reserve", helpers="recruit trap reveal"),
        "trap": frame(role("card", number=EACH), understood="hand reserve down", helpers="recruit"),
        "clear": frame(
            role("zone", "from", OPTIONAL),
            role("slot card", "object", OPTIONAL),
            understood="corpse",
            helpers="operation trap",
        ),
        "move": frame(
            role("slot card", "from", cases="from object subject of", side="own"), role("slot", "toward", cases="to")
        ),
        "switch": frame(role("slot card", "and", cases="subject of"), role("slot card", "object"), understood="corpse"),
        "pass": frame(),
    },
    clauses={
        "draw": frame(_CARDS, understood="hand"),
        "attack": frame(_ACTOR._replace(number=OPTIONAL), _VICTIM, _MANNER),
        "recruit": _RECRUIT,
        "spell": _SPELL,
        "order": _ORDER,
        "hand": frame(role("card", number=MANY)),
        "reveal": frame(role("card", "object"), understood="reserve", helpers="trap"),
        "pay": frame(role("card", number=MANY), understood="hand", helpers="discard"),
        "target": frame(role("slot card", number=MANY), understood="corpse", helpers="choose"),
        "choose": frame(role("row card number", "object", MANY)),
        "use": frame(role("card", "object")),
        "decline": frame(role("card", "object")),
        "discard": frame(_CARDS, understood="hand"),
        "take": frame(_CARDS, understood="hand discard"),
        "show": frame(_CARDS, understood="hand"),
    },
    kinds={
        **dict.fromkeys(SLOT_NAMES, "slot"),
        **dict.fromkeys(ROWS, "row"),
        **dict.fromkeys(("melee", "ranged"), "manner"),
        **dict.fromkeys(("hand", "discard", "reserve"), "zone"),
        **dict.fromkeys(("acted", "ranged-attack", "attack"), "path"),
    },
    verbs=spellings("""
        draw           | 드로우, 뽑다, 받다 | 召集, 招集, 引く
        recruit        | 놓다, 소환 | 置く, 出す, 召喚, 配備
        order          | 오더 | 注文, オーダー, 指令, 呪文
        spell          | 스펠 | スペル
        leader-action  | 고유 액션, 리더의 고유 액션 | 固有アクション, リーダー固有アクション, リーダーの固有アクション
        trap           | 설치, 세트 | 設置, セット, トラップ, 伏せる, 仕掛ける
        clear          | 치우다 | 取り除く
        move           | 옮기다 | 動かす, 移す
        switch         | 맞바꾸다, 교환, 바꾸다 | 交換, 交替, 入れ替える
        pass           | 턴 종료, 턴을 종료, 턴 넘기다, 턴을 넘기다 | ターン終了, ターンを終了, ターンエンド
    """),
    nouns=spellings("""
        v1       | 전방 왼쪽, 전방 좌, 전방 좌측 | 前列左, 前列の左, 前衛1, 前衛左, 前方1, 前方左
        v2       | 전방 가운데, 전방 중앙, 전방 중 | 前列中央, 前列の中央, 前衛2, 前衛中央, 前方2, 前方中央
        v3       | 전방 오른쪽, 전방 우, 전방 우측 | 前列右, 前列の右, 前衛3, 前衛右, 前方3, 前方右
        f1       | 측방 왼쪽, 측방 좌, 측방 좌측 | 中列左, 中列の左, 中衛1, 中衛左, 側方1, 側方左
        leader   | 측방 가운데, 측방 중앙, 측방 중 | 中列中央, 中列の中央, 中衛2, 中衛中央, 側方2, 側方中央
        f3       | 측방 오른쪽, 측방 우, 측방 우측 | 中列右, 中列の右, 中衛3, 中衛右, 側方3, 側方右
        r1       | 후방 왼쪽, 후방 좌, 후방 좌측 | 後列左, 後列の左, 後衛1, 後衛左, 後方1, 後方左
        r2       | 후방 가운데, 후방 중앙, 후방 중 | 後列中央, 後列の中央, 後衛2, 後衛中央, 後方2, 後方中央
        r3       | 후방 오른쪽, 후방 우, 후방 우측 | 後列右, 後列の右, 後衛3, 後衛右, 後方3, 後方右
        vanguard | | 前衛, 前方
        flank    | | 中衛, 側方
        rear     | | 後衛, 後方
        melee    | 근접 | 近距離
        ranged   | | 遠距離
        filler   | 영웅, 칸, 부대, 위치, 자리, 액션 | 英雄, ヒーロー, マス, 部隊, 位置, アクション
        outcome  | 사망, 죽다 | 死亡, 撃破, 倒れる
        heading  | 휴전, 웨이브 종료, 라운드 종료, 사망자 확인 |
        heading  | | 休戦, 停戦, ウェーブ終了, ラウンド終了, 死亡者確認, 死亡確認
    """),
    opening=("leader",),
    ending="pass",
    precedes={"target": _WITH_EFFECTS, "pay": _WITH_EFFECTS},
    follows=_follows,
)
