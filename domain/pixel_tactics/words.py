"""The words of Pixel Tactics, in English, Korean and Japanese. The Korean ones follow the rules summary."""

from ..core.text import say
from ..core.words import Words, as_words, spellings
from .grid import SLOT_NAMES

VERBS = spellings("""
    leader         | 리더 | リーダー*
    draw           | 소집 | ドロー*
    recruit        | 배치 | 配置*
    attack         | 공격 | 攻撃*
    spell          | 마법 | 魔法*
    leader-action  | 리더 고유 액션, 리더 액션* | リーダーアクション*
    order          | 주문 | 命令*
    operation      | 작전 | 作戦*
    trap           | 함정, 함정 설치 | 罠*
    clear, bury, clear corpse | 매장, 제거 | 埋葬*, 除去*
    move, restructure | 이동 | 移動*
    switch         | 교체 | 交代*
    pass, end      | 패스*, 종료* | パス*, 終了*
""")
CLAUSES = {word: VERBS[word] for word in ("draw", "attack", "recruit", "spell", "order")} | spellings("""
    hand           | 핸드 | 手札*
    arrange        | 재배치* | 再配置*
    reveal         | 발동 | 発動*
""")
_PLAIN = "round wave first actions empty corpse damage attack life acted markers power keywords intercept ranged-attack"
TERMS = dict.fromkeys((*SLOT_NAMES, *_PLAIN.split()), ()) | spellings("""
    leader, f2     | 리더 | リーダー*
    vanguard       | 전방 | 前列*
    flank          | 측방 | 中列*
    rear           | 후방 | 後列*
    reserve        | 예비열 | 予備列*
    aside          | 따로 둔 카드* | 脇のカード*
    melee          | 근거리 | 近接*
    ranged         | 원거리 | 遠隔*
""")

WORDS = Words(
    verbs=VERBS,
    clauses=CLAUSES,
    terms=TERMS,
    phrases={
        "예비열 카드 제거": ("clear", "reserve", ""),
        "근거리 공격": ("attack", "", "melee"),
        "원거리 공격": ("attack", "", "ranged"),
        "melee attack": ("attack", "", "melee"),
        "ranged attack": ("attack", "", "ranged"),
    },
    moments={
        "wave": say("until this wave ends"),
        "next-wave": say("in the next wave"),
        "next-turn": say("through its player's next turn"),
        "round": say("until this round ends"),
        "hero": say("while that hero stands"),
    },
    headers=dict.fromkeys(("first", "deck A", "deck B", "lost A", "lost B", "retired A", "retired B"), as_words),
    usage={
        "leader": "A leader assassin",
        "draw": "A draw knight",
        "recruit": "A recruit knight v2",
        "attack": "A attack v2 B.leader",
        "spell": "A spell r1",
        "leader-action": "A leader-action",
        "order": "A order fighter",
        "operation": "A operation druid",
        "trap": "A trap ?",
        "clear": "A clear v1",
        "move": "A move v1 r2",
        "switch": "A switch v1 r2",
        "pass": "A pass",
    },
)
