"""What the verbs of Pixel Tactics take in a Korean or Japanese sentence."""

from collections.abc import Sequence
from itertools import takewhile

from ..core.grammar import EACH, MANY, OPTIONAL, Cause, Grammar, Story, frame, role
from ..core.moves import Clause
from ..core.powers import ability
from ..core.seats import Seat
from ..core.words import spellings
from .abilities import FREE, LeaderAction
from .grid import LAYOUT, ROWS, SLOT_NAMES

_CARDS = role("card", "object", MANY)
_ACTOR = role("slot card", "by", cases="by subject from of", side="own")
_VICTIM = role("slot card", "object", cases="object to", side="rival")
_MANNER = role("manner", number=OPTIONAL)
_TARGET = role("slot card", number=MANY, cases="to object", clause="target")
_ATTACK = frame(_ACTOR, _VICTIM, _MANNER, understood="corpse", helpers="target", signs="manner arrow hurt")
_RECRUIT = frame(role("card", "object"), role("slot side", "to"), understood="hand empty", signs="slot side")
_SPELL = frame(role("slot card", cases="by subject from of object", side="own"), _TARGET, helpers="reveal")
_ORDER = frame(role("card"), _TARGET, understood="hand", helpers="reveal recruit discard")
_WITH_EFFECTS = ("order", "spell", "leader-action")
_SIDES = ("left-side", "middle", "right-side")
_STEPS = {"vanguard": (-1, 0), "rear": (1, 0), "left-side": (0, -1), "right-side": (0, 1)}  # "behind" is "the rear of"
_ACTIONS = 2  # in a turn (PT-4.0.1)

# A slot is named by its row and its side, from its owner's left. The flank is also the middle row.
_SLOTS = {
    pair: slot
    for rows, slots in zip((["vanguard"], ["flank", "middle"], ["rear"]), LAYOUT, strict=True)
    for number, (side, slot) in enumerate(zip(_SIDES, slots, strict=True), 1)
    for row in rows
    for pair in ((row, side), (side, row), (row, str(number)))
} | {("middle", ""): "flank"}


def _leader_of(seat: Seat, story: Story) -> str:
    return next((card for owner, card in story.line_ups if owner == seat), "")


def _powers(clause: Clause, story: Story) -> Sequence[tuple[str, str]]:
    leader = _leader_of(clause.seat, story)
    if clause.word == "leader-action" or (not clause.word and clause.card == leader):
        return [(leader, "leader")]
    places = {"order": ["order"], "spell": [story.row] if story.row else ROWS, "": ROWS}.get(clause.word, ())
    return [(clause.card or "".join(clause.args[:1]), place) for place in places]


def _cause(cause: Cause, story: Story) -> Clause | None:
    leader, move = _leader_of(cause.seat, story), story.move
    word = leader if cause.word in ("", "leader") else cause.word
    if not cause.by_effect or not story.card(word):
        return None
    acts = word == leader and ability(story.card(word).powers.get("leader"), LeaderAction)
    if acts and (move.word, move.seat) != ("leader-action", cause.seat):
        return Clause("leader-action", (), cause.seat)
    return Clause("", (), story.owner(word) or cause.seat, word)


def _beside(card: str, direction: str, seat: Seat, story: Story) -> str:
    """Only from the slot that the card has last gone to, with nothing since that could have moved it."""
    calm = takewhile(lambda each: each.word not in (*_WITH_EFFECTS, "switch"), story.moves[::-1])
    moves = [each for each in calm if each.seat == seat and each.word in ("recruit", "move")]
    at = next((index for index, each in enumerate(moves) if each.args[:1] == (card,)), None)
    slot = moves[at].args[-1] if at is not None else ""
    if slot not in SLOT_NAMES or direction not in _STEPS or any(each.args[:1] == (slot,) for each in moves[:at]):
        return ""
    row, column = (one + other for one, other in zip(divmod(SLOT_NAMES.index(slot), 3), _STEPS[direction], strict=True))
    return LAYOUT[row][column] if 0 <= row < 3 and 0 <= column < 3 else ""


def _meant(clause: Clause, story: Story, tacit: bool) -> Sequence[Clause]:
    word, args = clause.word, clause.args
    if word == "finish":  # a turn ends by itself when its actions are spent, unless some are free (PT-4.9.3)
        leader = story.card(_leader_of(clause.seat, story))
        power = leader.powers.get("leader") if leader else None
        free = power and any(each.hook == FREE for each in power.abilities)
        spent = sum(1 + (each.word == "switch") for each in story.made_by(clause.seat))
        return [clause._replace(word="pass" if free or (spent < _ACTIONS and not tacit) else "")]
    # With no verb, it is the hero's place that tells a recruit from a move.
    there = any((each.word, each.args[:1], each.seat) == ("recruit", args[:1], clause.seat) for each in story.moves)
    if tacit and word in ("recruit", "move") and there != (word == "move"):
        return []
    if word == "recruit":
        slot = _SLOTS.get((story.row, args[1]), "") if args[1] in _SIDES else args[1]
        return [clause.saying((args[0], slot))] if slot and not (tacit and ("." in slot or slot == "leader")) else []
    if word == "clear" and not args:
        return []
    if word == "hand" and (story.move.word, story.move.seat) != ("leader", clause.seat):
        return []
    if word == "attack" and tacit and args[-1] in SLOT_NAMES and args[-1] != "leader":
        return []  # it may be a move to that slot
    return [clause]


GRAMMAR = Grammar(
    moves={
        "leader": frame(role("card"), understood="middle up", helpers="choose recruit show", signs="card"),
        "draw": frame(role("card", "object", EACH), understood="hand deck", helpers="take"),
        "recruit": _RECRUIT,
        "attack": _ATTACK,
        "spell": _SPELL,
        "leader-action": frame(_TARGET, understood="leader", helpers="reveal"),
        "order": _ORDER,
        "operation": frame(role("card"), understood="hand reserve", helpers="recruit trap reveal"),
        "trap": frame(role("card", number=EACH), understood="hand reserve facing", helpers="recruit"),
        "clear": frame(
            role("zone", "from", OPTIONAL, cases="from of"),
            role("slot card", "object", OPTIONAL),
            understood="corpse discard",
            helpers="operation trap discard",
        ),
        "move": frame(
            role("slot card", "from", cases="from object subject of", side="own"),
            role("slot", "toward", cases="to"),
            understood="empty",
            signs="object",
        ),
        "switch": frame(role("slot card", "and", cases="subject of"), role("slot card", "object"), understood="corpse"),
        "pass": frame(understood="left actions turn", helpers="finish"),
        "finish": frame(understood="turn"),
    },
    clauses={
        "draw": frame(_CARDS, understood="hand deck"),
        "attack": _ATTACK._replace(roles=(_ACTOR._replace(number=OPTIONAL), _VICTIM, _MANNER)),
        "recruit": _RECRUIT,
        "spell": _SPELL,
        "order": _ORDER,
        "hand": frame(role("card", number=MANY), understood="dealt"),
        "reveal": frame(role("card", "object"), understood="reserve", helpers="trap"),
        "pay": frame(role("card", number=MANY), understood="hand", helpers="discard"),
        "target": frame(
            role("slot card", number=MANY),
            understood="corpse told each hand",
            helpers="choose return take switch move",
            signs="slot card",
        ),
        "choose": frame(role("row card number", "object", MANY), understood="corpse", signs="row"),
        "use": frame(role("card", "object")),
        "decline": frame(role("card", "object")),
        "discard": frame(_CARDS, understood="hand discard", signs="discard"),
        "take": frame(_CARDS, understood="hand discard corpse deck", helpers="show", signs="hand"),
        "top": frame(_CARDS, understood="deck", helpers="return recruit", signs="deck"),
        "show": frame(_CARDS, understood="hand"),
    },
    kinds={
        **dict.fromkeys(SLOT_NAMES, "slot"),
        **dict.fromkeys(ROWS, "row"),
        **dict.fromkeys(_SIDES, "side"),
        **dict.fromkeys(("melee", "ranged"), "manner"),
        **dict.fromkeys(("hand", "discard", "reserve"), "zone"),
        **dict.fromkeys(("acted", "ranged-attack", "attack"), "path"),
    },
    verbs=spellings("""
        leader        | 리더로 세우다, 리더로 삼다, 리더 공개 | リーダーに据える
        draw          | 드로우, 뽑다, 받다 | 召集, 招集, 引く, 引き直す
        recruit       | 놓다, 소환, 내다, 내려놓다, 불러내다, 세우다, 깔다, 올리다, 투입, 고용, 내보내다, 부르다, 불러 |
        recruit       | 등장, 기용, 전개, 앉히다 |
        recruit       | | 置く, 出す, 召喚, 配備, 展開, 雇用, 呼ぶ, 呼び出す, 登場, リクルート, 据える, 並べる
        order         | 오더, 명령, 지령 | 注文, オーダー, 指令
        spell         | 스펠 | スペル, 呪文
        leader-action | 고유 액션, 리더의 고유 액션 | 固有アクション, リーダー固有アクション, リーダーの固有アクション
        trap          | 설치, 세트 | 設置, セット, トラップ, 伏せる, 仕掛ける
        clear         | 치우다, 정리, 묻다, 시체를 버리다, 시체 버리다 |
        clear         | | 取り除く, 片付ける, 片づける, 撤去, どける, どかす, 処理, 掃除, 死体を捨てる, 死体を捨て札に
        clear         | | 死体を捨て札に送る, 死体を捨て札に置く
        attack        | 때리다, 쏘다, 치다, 사격, 저격, 타격, 베다, 패다, 찌르다, 후려치다 |
        attack        | | 殴る, 撃つ, 叩く, 射撃, アタック, 狙撃, 斬る, 狙い撃つ, 斬りつける, 殴りかかる, 射る
        move          | 옮기다, 빼다, 물리다, 보내다, 전진, 후퇴, 이동시키다, 당기다, 올라가다, 내려가다, 물러나다 |
        move          | 피신 |
        move          | | 動かす, 移す, 下げる, 上げる, 逃がす, 前進, 後退, 退避, 動く, 下がる, 出る, 寄せる, ずらす
        switch        | 맞바꾸다, 교환, 바꾸다, 스왑 | 交換, 交替, 入れ替える, 入れ換える, 入替, スイッチ
        take          | 넣다 | 加える
        discard       | 버리게 하다 | 捨てさせる, ハンデス
        pass          | 넘기다, 포기 | 放棄
        finish        | 턴 종료, 턴을 종료, 턴 넘기다, 턴을 넘기다, 마치다, 끝, 끝내다, 마무리, 엔드 |
        finish        | | ターン終了, ターンを終了, ターンエンド, エンド, 終える, 終わり, 渡す
    """),
    nouns=spellings("""
        vanguard   | 앞줄, 전열, 앞, 전위, 앞열 | 前衛, 前方, 前, 前段
        flank      | 가운뎃줄, 가운데 줄, 중간 줄, 중열, 측면, 중위, 중앙 줄 |
        flank      | | 中衛, 側方, 側衛, 側面, 側列, 中段, 中央列
        rear       | 뒷줄, 후열, 뒤, 후위, 뒷열 | 後衛, 後方, 後, 後ろ, 後段
        left-side  | 왼쪽, 좌, 좌측, 왼, 왼편 | 左, 左側, 左端
        middle     | 가운데, 중앙, 중, 중간, 센터, 정중앙 | 中央, 真ん中, 中, センター, まんなか
        right-side | 오른쪽, 우, 우측, 오른, 오른편 | 右, 右側, 右端
        v2         | 리더 앞, 리더의 앞, 리더 바로 앞, 전2, 전중 | リーダーの前, リーダー前, リーダーの正面
        f1         | 리더 왼쪽, 리더의 왼쪽, 측1, 측좌 | リーダーの左, リーダー左
        f3         | 리더 오른쪽, 리더의 오른쪽, 측3, 측우 | リーダーの右, リーダー右
        r2         | 리더 뒤, 리더의 뒤, 리더 바로 뒤, 후2, 후중 | リーダーの後ろ, リーダー後ろ, リーダーの真後ろ
        v1         | 전1, 전좌 |
        v3         | 전3, 전우 |
        leader     | 측2, 측중 |
        r1         | 후1, 후좌 |
        r3         | 후3, 후우 |
        melee      | 근접 | 近距離
        ranged     | | 遠距離
        corpse     | 시신 | 遺体, 屍
        life       | HP |
        spent      | 액션, 행동, 특수 액션, 수째 | アクション, 行動, 特殊アクション, 手目
        actions    | 나머지 액션, 남은 행동 | 残りのアクション, 残りの行動, 残り行動
        round      | 라 |
        dealt      | 시작 핸드, 시작 손패, 첫 핸드, 첫 손패, 초기 핸드, 초기 손패, 시작 패, 첫 패 |
        dealt      | | 初手, 初期手札, 最初の手札
        filler     | 영웅, 칸, 부대, 위치, 자리, 줄, 열, 부대열, 옆, 빈, 웨이브 종료 시 |
        filler     | | 英雄, ヒーロー, マス, 部隊, 位置, 列, 隣, 横, 場所, ウェーブ終了時
        outcome    | 사망, 사망자, 죽다, 죽이다, 처치, 부활, 반격, 반사, 쓰러지다, 쓰러뜨리다, 되살리다, 살리다, 잡다 |
        outcome    | 격파, 전사, 즉사, 소생, 치유, 치료, 생존, 버티다, 공짜, 무료, 나누다, 나눠, 분배, 도발, 강화 |
        outcome    | 아웃, 사망자 확인, 사망 확인, 사망 판정, 사망 처리, 죽음, 제거, 살려 내다, 일으키다, 없애다 |
        outcome    | 끝장내다, 해치우다 |
        outcome    | | 死亡, 死亡者, 死者, 死ぬ, 倒す, 撃破, 倒れる, 復活, 反撃, 反射, 蘇生, 即死, 戦死, 生存, 耐える
        outcome    | | 無料, 割り振る, 振り分ける, 挑発, 迎撃, 強化, 蘇る, 落ちる, 落とす, 死亡者確認, 死亡確認
        outcome    | | 死亡判定, 死亡チェック, 死亡処理, 取り除く, 除去, 生き返る, 生き返らせる, 蘇らせる, 仕留める
        outcome    | | 葬る, 癒す, 治す
        ceasefire  | 휴전, 휴전 라운드, 첫 라운드, 휴전 중 |
        ceasefire  | | 休戦, 停戦, 休戦ラウンド, 停戦ラウンド, 最初のラウンド, 休戦中
        heading    | 웨이브 종료, 라운드 종료, 웨이브 끝, 라운드 끝 | ウェーブ終了, ラウンド終了, ウェーブが終わる
    """),
    states={"recruit": "{}.recruited=yes", "attack": "{}.acted=yes", "move": "{}.acted=yes", "ceasefire": "round=1"},
    compounds=_SLOTS,
    opening=("leader",),
    ending="pass",
    shown=("leader", "recruit", "attack", "move", "clear", "target", *_WITH_EFFECTS),
    automatic=True,
    dealt=5,
    precedes={"target": _WITH_EFFECTS, "pay": _WITH_EFFECTS},
    powers=_powers,
    cause=_cause,
    meant=_meant,
    beside=_beside,
)
