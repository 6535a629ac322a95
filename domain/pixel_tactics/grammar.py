"""What the verbs of Pixel Tactics take in a Korean or Japanese sentence."""

from ..core.definition import Ruleset
from ..core.grammar import EACH, MANY, OPTIONAL, Grammar, frame, role
from ..core.moves import Clause
from ..core.words import spellings
from .grid import LAYOUT, ROWS, SLOT_NAMES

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


def _slots() -> dict[str, tuple[str, ...]]:
    """Each slot by its row and its side, from its owner's left."""
    rows = ("전방 前列 前衛 前方", "측방 中列 中衛 側方 側衛 側面 側列", "후방 後列 後衛 後方")
    sides = ("1 왼쪽 좌 좌측 左 左側", "2 가운데 중앙 중 中央 真ん中", "3 오른쪽 우 우측 右 右側")
    return {
        slot: tuple(
            [name + joint + each for name in row.split() for joint in ("", "의", "の") for each in side.split()]
        )
        for row, slots in zip(rows, LAYOUT, strict=True)
        for side, slot in zip(sides, slots, strict=True)
    }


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
        "pass": frame(understood="left actions"),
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
        "take": frame(_CARDS, understood="hand discard corpse"),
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
        clear          | 치우다 | 取り除く, 片付ける
        attack         | 때리다, 쏘다 | 殴る, 撃つ
        move           | 옮기다 | 動かす, 移す
        switch         | 맞바꾸다, 교환, 바꾸다 | 交換, 交替, 入れ替える
        pass           | 턴 종료, 턴을 종료, 턴 넘기다, 턴을 넘기다 | ターン終了, ターンを終了, ターンエンド
    """),
    nouns=_slots()
    | spellings("""
        actions  | | 残りのアクション
        vanguard | | 前衛, 前方
        flank    | | 中衛, 側方, 側衛, 側面, 側列
        rear     | | 後衛, 後方
        melee    | 근접 | 近距離
        ranged   | | 遠距離
        filler   | 영웅, 칸, 부대, 위치, 자리, 액션 | 英雄, ヒーロー, マス, 部隊, 位置, アクション
        outcome  | 사망, 사망자, 죽다, 처치, 부활, 반격 | 死亡, 死亡者, 倒す, 撃破, 倒れる, 復活, 反撃
        filler   | 액션 없이, 웨이브 종료 시, 리더의 능력으로 | アクションを使わずに, ウェーブ終了時, リーダーの能力で
        heading  | 휴전, 웨이브 종료, 라운드 종료, 사망자 확인 |
        heading  | | 休戦, 停戦, ウェーブ終了, ラウンド終了, 死亡者確認, 死亡確認
    """),
    opening=("leader",),
    ending="pass",
    dealt=5,
    implied={"manner": "attack", "arrow": "attack"},
    precedes={"target": _WITH_EFFECTS, "pay": _WITH_EFFECTS},
    follows=_follows,
)
