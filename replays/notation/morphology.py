"""The small words of Korean and Japanese: particles, endings and counters. All of them are model-translated."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...domain.core.korean import final_of
from ...domain.core.words import spellings


class Morphology(NamedTuple):
    particles: Mapping[str, str]  # each with the cases that it can mark
    endings: tuple[str, ...]  # the pieces that may follow a verb, in any number.
    stems: Callable[[str], tuple[str, ...]]  # the forms of a verb that take those endings
    numerals: tuple[str, ...]  # from one up
    counters: tuple[str, ...]  # of cards; the first is written
    repeats: tuple[str, ...]  # counters of times
    written: Mapping[str, str]  # the particle that is written for each case
    space: str  # what is written after a particle


_FINALS = (4, 8, 16, 17)  # ㄴ ㄹ ㅁ ㅂ, as in 버린다, 버릴, 버림 and 버립니다
_PAST = 20  # ㅆ
_CONTRACTED = {8: 9, 13: 14, 18: 4, 20: 6}  # ㅗ to ㅘ, ㅜ to ㅝ, ㅡ to ㅓ, ㅣ to ㅕ


def _korean_stems(verb: str) -> tuple[str, ...]:
    if not verb.endswith("다"):
        return ()
    start, last = verb[:-2], verb[-2]
    if final_of(last):
        return (start + last,)
    vowel = (ord(last) - ord("가")) // 28 % 21
    contracted = ord(last) + 28 * (_CONTRACTED.get(vowel, vowel) - vowel)
    forms = (ord(last), contracted, contracted + _PAST, *(ord(last) + final for final in _FINALS))
    return tuple([start + chr(form) for form in forms])


_CONJUGATED = {"く": "きいけ", "す": "しせ", "う": "いっえ", "つ": "ちって", "ぶ": "びんべ", "る": "りっれ"}


def _japanese_stems(verb: str) -> tuple[str, ...]:
    stems = tuple([verb[:-1] + kana for kana in _CONJUGATED.get(verb[-1], "")])
    return (*stems, verb[:-1]) if verb[-1] == "る" and "ぁ" <= verb[-2:][0] <= "ん" else stems


def _words(*rows: str) -> tuple[str, ...]:
    return tuple(" ".join(rows).split())


def _each(table: Mapping[str, str]) -> dict[str, str]:
    return {particle: cases for particles, cases in table.items() for particle in particles.split()}


_KOREAN = Morphology(
    particles=_each(
        {
            "이 가 은 는 도": "subject",
            "을 를": "object",
            "에 에게 한테 에다 에다가 에도": "to",
            "에서 에서는 부터 로부터 으로부터 에서부터": "from",
            "로 으로 로도 으로도": "by to",
            "로서 으로서 로써 으로써": "by",
            "의": "of",
            "와 과 랑 이랑 및": "and",
        }
    ),
    endings=_words(
        "지 하 한 할 함 합 해 했 시키 시킨 시킴 시켰 시켜 됨 된 되 됐 돼 다 는다 음",
        "았 었 아 어 요 니다 습니다 고 서 여 며 으며 면서 기 은 을 후 후에 뒤 뒤에",
        "다음 수있 가능 도 나 니까 습니까 까 가요 는지",
    ),
    stems=_korean_stems,
    numerals=("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"),
    counters=("장", "발", "매", "개"),
    repeats=("회", "번"),
    written={
        "subject": "가",
        "object": "를",
        "to": "에",
        "toward": "로",
        "from": "에서",
        "by": "로",
        "of": "의",
        "and": "와",
    },
    space=" ",
)
_JAPANESE = Morphology(
    particles=_each(
        {
            "が は も": "subject",
            "を": "object",
            "に へ にも に対して に対し": "to",
            "から より": "from",
            "で として にて でも による により によって": "by",
            "の": "of",
            "と や": "and",
        }
    ),
    endings=_words(
        "られ れ せ する し させる させ た だ て で る ます ました です 後 後に てから できる でき 可能 か も",
        "いい よい",
    ),
    stems=_japanese_stems,
    numerals=tuple("一二三四五六七八九十"),
    counters=("枚", "発"),
    repeats=("回", "度"),
    written={
        "subject": "が",
        "object": "を",
        "to": "に",
        "toward": "へ",
        "from": "から",
        "by": "で",
        "of": "の",
        "and": "と",
    },
    space="",
)
MORPHOLOGY = {"ko": _KOREAN, "ja": _JAPANESE}

# Everyday words that both games share, read only in sentences. `perform` adds nothing to the verb beside it.
VERBS = spellings("""
    perform  | 하다, 했, 사용, 쓰다, 선언, 실행, 수행, 시전, 놓다, 두다, 지정 |
    perform  | | する, 行う, 使用, 使う, 宣言, 実行, 唱える, 置く, 指定
    draw     | 뽑다, 받다 |
    discard  | 버리다 | 破棄
    discard  | 파괴 | 破壊
    pay      | 비용, 소비, 소모 | 支払う, 払う, 消費
    target   | 타깃, 목표 | ターゲット
    choose   | 고르다, 골라, 골랐, 정하다, 정했, 지정 | 選ぶ, 指定
    take     | 가져오다, 회수 | 回収
    return   | 되돌리다 |
""")
NOUNS = spellings("""
    up       | 앞면 | 表向き, 表
    down     | 뒷면, 비공개 | 裏向き, 裏, 非公開
    deck     | 덱 위 | 山札, 山, デッキ上, デッキトップ
    discard  | | 捨札
    own      | 자신, 자기, 내, 아군 | 自分, 自身, 味方
    rival    | 상대, 적, 상대방 | 相手, 敵
    effect   | 효과, 능력 | 効果, 能力
    filler   | 카드, 맨 위, 위, 추가, 다시, 또, 그리고, 이어서, 번, 영역, 있는, 플레이어 |
    filler   | | カード, 一番上, 上, トップ, 追加, さらに, 再び, もう, そして, 続けて, 番, ある, いる
    filler   | | プレイヤー
    filler   | 각, 각각, 씩, 턴 종료 시, 턴 종료시에, 현재, 이 시점에서 |
    filler   | | 各, ずつ, それぞれ, ターン終了時, 現在, この時点で
    filler   | 이다, 입니다, 되었다, 됐다, 바뀌다, 바뀌었다, 있던, 무작위, 랜덤, 이에, 그 후, 모두, 전부, 그대로 |
    filler   | | なる, なった, です, 変わる, それに対して, これに対して, ランダム, その後, あった, すべて, 全て
    filler   | 총, 중, 여기서 | 中, ここで, 合計
    down     | 엎어서 | 伏せて
    first    | 선 |
    heading  | 선공 교대, 선후공 교체, 선공 교체 | 先攻交代, 先手交代
    not      | 금지 | 禁止
    not      | 안, 않다, 않음, 않았다, 않는다, 않고, 못, 불가, 없다 | ない, なかった, ず, ません, 不可
    points   | 점 | 点
    first    | | 先手, 先行
    outcome  | 자해, 공격력, 잃다 | 自傷, 即死, 攻撃力, 失う
    both     | | 二人, 2人, 二人とも, 2人とも
    heading  | | 後手
    both     | 두 사람, 양쪽, 양측, 둘 다, 서로, 각자, 양 플레이어 | 両者, お互い, 互い, 双方, 両プレイヤー
    outcome  | 회복, 입다, 입히다, 주다, 줄이다, 감소, 경감 | 回復, 与える, 受ける, 軽減
    damage   | 대미지, 데미지 |
    left     | 남은, 남음, 잔여, 누적 | 残り, 累計
    heading  | 메인 페이즈, 시작, 준비, 게임 준비, 게임 시작, 게임 종료, 후공, 제, 째, 번째, 첫 |
    heading  | | メインフェイズ, メインフェーズ, 開始, 準備, ゲーム開始, ゲーム終了, 後攻, 第, 目
    wins     | 승, 승리, 이기다, 승자 | 勝ち, 勝利, 勝つ, 勝者
    loses    | 패배 | 負け, 敗北
    concede  | 기권, 항복 | 投了, 降参, 棄権
""")
