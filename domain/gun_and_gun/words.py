"""The words of Gun and Gun, in English, Korean and Japanese, as the rulebooks have them."""

from collections.abc import Sequence

from ..core.definition import Ruleset
from ..core.text import say
from ..core.words import Words, as_words, spellings
from .abilities import (
    IDLE,
    KINDS,
    MAIN_PHASE,
    NEXT_SHOT,
    OWN_TURN,
    RIVAL_TURN,
    THIS_TURN,
    UNTIL_EXTRA_TURN,
    UNTIL_SKIPPED,
)
from .card_types import Skill
from .grammar import GRAMMAR
from .position import DERIVED
from .setup import MODES, read_lineup

VERBS = spellings("""
    pick      | 선택* | 選択*
    draw      | 드로우, 받다 | ドロー, 引く
    play      | 발동, 사용*, 행동 | 発動, 使用*, 行動, 機能
    set       | 세트 | セット
    load      | 장전 | 装填
    fire      | 사격 | 射撃
    skill     | 기술 | 技能
    ability   | 능력* | 能力*
    end       | 턴 종료, 종료, 다운 페이즈 | ターン終了, 終了, ダウンフェイズ
""")
CLAUSES = {word: VERBS[word] for word in ("draw", "load", "fire")} | spellings("""
    pay       | 지불*, 코스트 | 支払い*, コスト
    react     | 대응 | 対応
    bottom    | 덱 아래* | デッキ下*
""")
TERMS = dict.fromkeys(("gun", *DERIVED, *KINDS, *MODES), ()) | spellings("""
    life      | 라이프 | ライフ
    gunner    | 총사 | 銃士
    guns      | 기총 | 機銃
    skill     | 기술 | 技能
    voltage   | 볼테지, 볼티지 | ボルテージ
    field     | 판 | 場
    set       | 세트 | セット
    from      | 에서* | から*
    action    | 행동 | 行動
    function  | 기능 | 機能
    reaction  | 대응 | 対応
    bullet    | 총탄 | 銃弾
    burn      | 화상* | 火傷*
    shock     | 감전* | 感電*
    load      | 장전 | 装填
    max       | 최대* | 最大*
    hit       | 히트* | ヒット*
    known     | 알려짐* | 既知*
    used      | 사용됨*, 사용함*, 사용* | 使用済み*, 使用*
    fired     | 사격함*, 사격됨*, 사격 완료*, 사격 | 射撃済み*, 射撃
    loaded    | 장전 횟수* | 装填回数*
    played    | 사용한 카드* | 使用したカード*
    ability   | 능력* | 能力*
    effects   | 지속 효과* | 継続効果*
    down      | 뒷면 | 裏向き
    sealed    | 봉인* | 封印*
    opening   | 첫 턴* | 初ターン*
    running   | 지속* | 継続*
    burst     | 버스트 | バースト
    kind      | 종류 | 種類
    cost      | 코스트 | コスト
    mode      | 방식* | 方式*
    one-set   | 1세트 | 1セット
    two-set   | 2세트 | 2セット
""")


def _skill_or_function(args: tuple[str, ...], rules: Ruleset) -> str:
    """The Korean rulebook has one word for both, so the card that follows settles it."""
    return "play" if args and args[0] != "?" and rules.is_card(args[0]) else "skill"


def _card_or_skill(args: tuple[str, ...], rules: Ruleset) -> str:
    """The rulebooks activate a skill with the same word as a card."""
    return "skill" if args and isinstance(rules.cards.get(args[0]), Skill) else "play"


def _line_up(words: Sequence[str]) -> str:
    return "{}-{}/{}".format(*words) + "".join(f"({skill})" for skill in words[3:])


WORDS = Words(
    verbs=VERBS,
    clauses=CLAUSES,
    terms=TERMS,
    moments={
        THIS_TURN: say("until this turn ends"),
        NEXT_SHOT: say("for the next shot of this turn"),
        RIVAL_TURN: say("until the opponent's next turn ends"),
        OWN_TURN: say("until its player's next turn ends"),
        UNTIL_SKIPPED: say("until the opponent has missed a turn"),
        MAIN_PHASE: say("until this main phase ends"),
        UNTIL_EXTRA_TURN: say("until its player's extra turn begins"),
        IDLE: say("to no effect, as its gun was not turned face down"),
    },
    headers={"first": as_words, "mode": as_words, "lineup A": read_lineup, "lineup B": read_lineup},
    usage={
        "pick": say("A pick hibana"),
        "draw": say("A draw enra"),
        "play": say("A play overboost"),
        "set": say("A set ?"),
        "load": say("A load enra +double-bullet"),
        "fire": say("A fire enra"),
        "skill": say("A skill hazy-dash"),
        "ability": say("A ability"),
        "end": say("A end"),
    },
    singly={"load": 1, "set": 0},
    homonyms={"기능": _skill_or_function, "발동": _card_or_skill, "発動": _card_or_skill},
    grammar=GRAMMAR,
    header_forms=dict.fromkeys(("lineup A", "lineup B"), _line_up),
    header_names=spellings("""
        mode      | 방식*, 모드* | 方式*, モード*
        lineup {} | 조합 {}, 라인업 {}*, 구성 {}*, 편성 {}* | 編成 {}*, 構成 {}*, ラインナップ {}*
    """),
)
