"""The words of Pixel Tactics, in English, Korean and Japanese. The Korean ones follow the rules summary."""

from ..core.text import say
from ..core.words import Words, as_words, spellings
from .grammar import GRAMMAR

VERBS = spellings("""
    leader         | 리더 선택*, 리더 | リーダー選択*, リーダー*
    draw           | 소집 | ドロー*
    recruit        | 배치 | 配置*
    attack         | 공격 | 攻撃*
    spell          | 마법 | 魔法*
    leader-action  | 리더 고유 액션, 리더 액션* | リーダーアクション*
    order          | 주문 | 命令*
    operation      | 작전 | 作戦*
    trap           | 함정 설치, 함정 | 罠設置*, 罠*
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
TERMS = spellings("""
    v1             | 전방1 | 前列1*
    v2             | 전방2 | 前列2*
    v3             | 전방3 | 前列3*
    f1             | 측방1 | 中列1*
    leader, f2     | 리더, 측방2 | リーダー*, 中列2*
    f3             | 측방3 | 中列3*
    r1             | 후방1 | 後列1*
    r2             | 후방2 | 後列2*
    r3             | 후방3 | 後列3*
    vanguard       | 전방 | 前列*
    flank          | 측방 | 中列*
    rear           | 후방 | 後列*
    reserve        | 예비열 | 予備列*
    aside          | 따로 둔 카드* | 脇のカード*
    melee          | 근거리 | 近接*
    ranged         | 원거리 | 遠隔*
    round          | 라운드 | ラウンド*
    wave           | 웨이브 | ウェーブ*, ウェイブ*
    actions        | 액션 수*, 남은 액션* | アクション数*, 残りアクション*
    empty          | 빈 칸 | 空き*
    corpse         | 시체 | 死体*
    damage         | 피해, 피해량 | ダメージ*
    attack         | 공격력*, 공격 | 攻撃力*, 攻撃*
    life           | 체력, 라이프* | 体力*, ライフ*
    acted          | 행동함*, 행동* | 行動済み*, 行動*
    recruited      | 배치됨* | 配置済み*
    revived        | 부활함* | 蘇生済み*
    effects        | 지속 효과* | 継続効果*
    markers        | 마커, 시간 마커 | マーカー*
    power          | 능력 | 能力*
    keywords       | 키워드* | キーワード*
    intercept      | 도발 | 迎撃*
    ranged-attack  | 원거리 공격 | 遠隔攻撃*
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
        "leader": say("A leader assassin"),
        "draw": say("A draw knight"),
        "recruit": say("A recruit knight v2"),
        "attack": say("A attack v2 B.leader"),
        "spell": say("A spell r1"),
        "leader-action": say("A leader-action"),
        "order": say("A order fighter"),
        "operation": say("A operation druid"),
        "trap": say("A trap ?"),
        "clear": say("A clear v1"),
        "move": say("A move v1 r2"),
        "switch": say("A switch v1 r2"),
        "pass": say("A pass"),
    },
    grammar=GRAMMAR,
    header_names=spellings("""
        deck {}    | 덱 {} | デッキ {}*
        lost {}    | 패배 리더 {}* | 敗北リーダー {}*
        retired {} | 은퇴 리더 {}* | 引退リーダー {}*
    """),
)
