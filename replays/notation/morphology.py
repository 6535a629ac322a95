"""The small words of Korean and Japanese: particles, endings and counters. All of them are model-translated."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...domain.core.words import spellings


class Morphology(NamedTuple):
    particles: Mapping[str, str]  # each with the cases that it can mark
    endings: tuple[str, ...]  # the pieces that may follow a verb, in any number.
    links: tuple[str, ...]  # how a reason ends that is given before a move
    adverbs: tuple[str, ...]  # how those end that need no place in the vocabulary
    describing: tuple[str, ...]  # how a verb ends that describes the next noun
    standing: tuple[str, ...]  # in a verb that says how things stand, as "is loaded" does
    stems: Callable[[str], tuple[str, ...]]  # the forms of a verb that take those endings
    numerals: tuple[str, ...]  # from one up
    counters: tuple[str, ...]  # of cards; the first is written
    repeats: tuple[str, ...]  # counters of times
    written: Mapping[str, str]  # the particle that is written for each case
    space: str  # what is written after a particle


def _words(*rows: str) -> tuple[str, ...]:
    return tuple(" ".join(rows).split())


_FINALS = (4, 8, 16, 17)  # ㄴ ㄹ ㅁ ㅂ, as in 버린다, 버릴, 버림 and 버립니다
_PAST = 20  # ㅆ
_CONTRACTED = {8: 9, 11: 10, 13: 14, 18: 4, 20: 6}  # ㅗ to ㅘ, ㅚ to ㅙ, ㅜ to ㅝ, ㅡ to ㅓ, ㅣ to ㅕ


def _korean_stems(verb: str) -> tuple[str, ...]:
    if not verb.endswith("다"):
        return ()
    start, last = verb[:-2], verb[-2]
    if final := (ord(last) - ord("가")) % 28:
        lost = (4, 10, 17) if final == 8 else ()  # ㄹ gives way, as in 깐다, 깖 and 깝니다
        return (start + last, *[start + chr(ord(last) - final + each) for each in lost])
    vowel = (ord(last) - ord("가")) // 28 % 21
    contracted = ord("해") if last == "하" else ord(last) + 28 * (_CONTRACTED.get(vowel, vowel) - vowel)
    forms = (ord(last), contracted, contracted + _PAST, *(ord(last) + final for final in _FINALS))
    return tuple([start + chr(form) for form in forms])


_CONJUGATED = {
    row[0]: row[1:]
    for row in _words(
        "くかきいけ ぐがぎいげ すさしせ うわいっえ つたちって ぬなにんね ぶばびんべ むまみんめ るらりっれ"
    )
}


def _japanese_stems(verb: str) -> tuple[str, ...]:
    stems = tuple([verb[:-1] + kana for kana in _CONJUGATED.get(verb[-1], "")])
    return (*stems, verb[:-1]) if verb[-1] == "る" and "ぁ" <= verb[-2:][0] <= "ん" else stems


def _each(table: Mapping[str, str]) -> dict[str, str]:
    return {particle: cases for particles, cases in table.items() for particle in particles.split()}


_KOREAN = Morphology(
    particles=_each(
        {
            "이 가 은 는 도 께서": "subject",
            "을 를 만": "object",
            "에 에게 한테 에다 에다가 에도 에는 엔": "to",
            "에게도 에게는 에게로 한테도 쪽에 쪽으로 을향해 를향해": "to",
            "에서 에서는 에서도 서 부터 로부터 으로부터 에서부터": "from",
            "로 으로 로도 으로도 로는 으로는": "by to",
            "로서 으로서 로써 으로써 을통해 를통해 에의해 에따라 로인해 으로인해": "by",
            "의 에있는 에있던 짜리": "of",
            "와 과 랑 이랑 및 하고": "and",
        }
    ),
    endings=_words(
        "지 하 한 할 함 합 해 했 시키 시킨 시킴 시켰 시켜 됨 된 되 됐 돼 다 는다 음 았 었 아 어 요 니다 습니다 고 서",
        "여 며 으며 면서 기 은 을 후 후에 뒤 뒤에 다음 수있 수없 가능 도 나 니까 습니까 까 가요 는지 는 는데 지만 네",
        "군 죠 자 겠 던 있 기로 채 줌 준 줍 줘 줬 주 두 둔 둠 둡 둬 뒀 놓 놔 놨 버리 버린 버림 버립 버려 버렸 보 본 봄",
        "봅 봤 져 졌 진 짐 집 시킵 됩 옴 온 옵 와 왔 야 괜찮 될 건가 거 냐 니 완료 성공 때 경우 것 것은 것이 건 게가능",
        "는게 수는있 수도있",
    ),
    links=_words("서 고 며 데 니까 지만 므로 때문에 덕분에 이라"),
    adverbs=("게", "히"),
    describing=tuple("한된둔던은는진쓴낸깐린운친온준"),
    standing=("되어 있", "되어있", "돼 있", "돼있"),
    stems=_korean_stems,
    numerals=("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"),
    counters=("장", "발", "매", "개", "명"),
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
            "が は も って": "subject",
            "を": "object",
            "に へ にも には へは へも へと に対して に対し": "to",
            "から より からも からは": "from",
            "で として にて でも では による により によって": "by",
            "の にいる にある にいた にあった への からの": "of",
            "と や および 及び": "and",
        }
    ),
    endings=_words(
        "られ れ せ する し させる させ た だ て で る ます ました です 後 後に てから できる でき 可能 か も いい",
        "よい 良い 大丈夫 い いる おく おき おい あっ ある きた いき いく いっ しまう しまい しまっ ね よ の ん さ",
        "つつ ながら たあと た後 ませんか ないの ないですか が けど ものの 返し 返す でしょう は 完了 成功 済み 済",
        "ため ので こと ことは ことが とき 時 あり 問題ない",
    ),
    links=_words("ので ため て ながら く ず"),
    adverbs=(),
    describing=_words("た ている てある 済み 済みの"),
    standing=("されてい", "してあ"),
    stems=_japanese_stems,
    numerals=tuple("一二三四五六七八九十"),
    counters=("枚", "発", "体", "つ"),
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
    perform | 하다, 사용, 쓰다, 선언, 실행, 수행, 시전, 놓다, 두다, 진행, 이용, 들이다, 걸다, 가하다, 적용, 처리 |
    perform | | する, 行う, 使用, 使う, 宣言, 実行, 唱える, 置く, 用いる, かける, 適用, 解決
    draw    | 뽑다, 받다, 드로, 뽑기, 들다 |
    discard | 버리다, 폐기 | 破棄, 捨て, 捨て札にする, 捨て札にし, 捨て札に送る, 捨て札へ送る
    pay     | 비용, 소비, 소모, 내다 | 支払う, 払う, 消費
    target  | 타깃, 목표, 노리다 | ターゲット, 狙う
    choose  | 고르다, 골라, 골랐, 정하다, 지정, 택하다, 지목 | 選ぶ, 指定, 指名
    take    | 가져오다, 회수 | 回収
    return  | 되돌리다, 돌리다, 돌려보내다, 바운스 | バウンス
    show    | 오픈, 보여 주다, 뒤집다, 열다 | オープン, 見せる, 開く, めくる
""")
NOUNS = spellings("""
    up      | 앞면, 앞 | 表向き, 表, 表面, おもて
    down    | 뒷면, 비공개, 엎어서, 덮어서, 뒤집어서, 뒤 | 裏向き, 裏, 非公開, 裏面, ウラ, 秘密
    deck    | 덱 위, 더미 | 山札, 山, デッキ上, デッキトップ
    discard | 버린 패, 버린 카드, 버림 더미, 묘지, 무덤 | 捨札, 捨て場, 墓地, トラッシュ
    hand    | 손 | 手, ハンド
    own     | 자신, 자기, 내, 아군, 본인 | 自分, 自身, 味方, 自軍, 自陣
    rival   | 상대, 적, 상대방, 적군 | 相手, 敵, 敵陣
    both    | 두 사람, 양쪽, 양측, 둘 다, 서로, 각자, 양 플레이어, 두 플레이어, 두 선수, 양 선수, 각 플레이어 |
    both    | | 両者, お互い, 互い, 双方, 両プレイヤー, 二人, 2人, 二人とも, 2人とも, 両方, 各自, 各プレイヤー
    each    | 각, 각각, 씩 | 各, ずつ, それぞれ
    effect  | 효과, 능력, 패시브, 특성 | 効果, 能力, パッシブ
    first   | 선, 먼저, 선턴, 선플레이어, 선플 | 先手, 先行, 先
    second  | 후공, 후턴 | 後攻, 後手
    heading | 메인 페이즈, 메인, 페이즈, 시작, 준비, 게임 시작, 게임 종료, 경기 종료, 제, 첫, 세팅, 셋업, 단계 |
    heading | 선공 교대, 선후공 교체, 선공 교체, 선후공 교대, 선 교체, 선 바뀜, 넘어가다, 끝나다, 본 게임, 결과, 최종 |
    heading | | メインフェイズ, メインフェーズ, メイン, フェイズ, 開始, 準備, ゲーム開始, ゲーム終了, 試合終了, 第
    heading | | スタート, 先攻交代, 先手交代, 先後交代, 先攻後攻交代, セットアップ, 移る, 始まる, 始める, 結果, 最終
    turn    | | 番
    damage  | 피해, 대미지, 데미지, 뎀, 딜, 댐 | ダメージ, ダメ
    points  | 점, 포인트 | 点, ポイント
    again   | 다시, 또, 또다시, 한 번 더 | 再び, 再度, もう一度, もう1度, もう1回, また
    given   | 인데, 일 때, 일 경우, 이면, 라면, 밖에 없는데, 이라, 이라서, 이므로 |
    given   | | のとき, の時, の場合, なら, だが, ですが, だけど, なので, だから, のため
    person  | 플레이어, 선수, 님, 씨, 측, 팀 | プレイヤー, 選手, さん, くん, ちゃん, 氏, 側, チーム
    outcome | 유지, 회복, 힐, 입다, 입히다, 주다, 받다, 맞다, 줄다, 줄이다, 감소, 경감, 증가, 잃다, 자해, 공격력, 무효 |
    outcome | 들어가다 |
    outcome | | 維持, 回復, 与える, 受ける, 軽減, 減る, 減らす, 増える, 失う, 自傷, 攻撃力, 無効, 食らう, 喰らう, 入る
    outcome | | 抑える
    until   | 까지, 되도록, 될 때까지, 되게 | まで, なるまで, なるよう, なるように
    total   | 총, 합계, 도합, 합쳐, 합쳐서 | 合計, 計, 合わせて
    left    | 남다, 잔여, 누적, 나머지, 현재 | 残り, 累計, 残, 残る, 現在, あと
    not     | 않다, 없다, 없음, 없이, 쉬다, 대기, 아끼다, 보류, 불가, 불가능, 금지, 생략, 안 하다, 못 하다, 안 되다 |
    not     | 미사용, 미발동 |
    not     | | ない, なかった, なく, なし, 無し, ず, ずに, せず, ません, ありません, 休む, 待機, 温存, 保留, 不可, 禁止
    not     | | 見送る, 不使用, 不発
    never   | 안, 못 |
    unreal  | 만약, 취소, 무르다, 무름, 예정, 아니라, 아니다, 정정 | もし, 取り消す, 取消, 待った, 予定, 訂正, ではなく
    wins    | 승, 승리, 이기다, 승자, 우승 | 勝ち, 勝利, 勝つ, 勝者
    loses   | 패배, 패자 | 負け, 敗北, 負ける, 敗者
    concede | 기권, 항복, 투료, 서렌, 서렌더 | 投了, 降参, 棄権, サレンダー, リタイア
    tie     | 무승부, 비기다 | 引き分け, 引分
    time    | 시간 초과, 시간 종료, 타임 오버 | 時間切れ, タイムアップ
    filler  | 카드, 맨 위, 위, 맨, 탑, 영역, 있는, 있던, 쪽, 째, 번째, 번, 짜리, 분, 중, 모두, 전부, 전원, 전체, 모든 |
    filler  | 이다, 입니다, 이에요, 예요, 이고, 이며, 였다, 이었다, 임, 인, 되다, 바뀌다, 상태, 추가, 더, 또한, 그리고 |
    filler  | 이어서, 이어, 계속, 계속해서, 연속, 연속으로, 연달아, 마저, 그대로, 이에, 이에 맞서, 이에 대해, 그러자 |
    filler  | 그 후, 그 뒤, 그다음, 이후, 다음, 여기서, 이때, 이제, 이번, 이번에는, 방금, 바로, 곧바로, 곧장, 즉시 |
    filler  | 우선, 일단, 먼저, 마지막, 마지막으로, 결국, 드디어, 역시, 한편, 그래서, 하지만, 그런데, 이미, 아까, 지금 |
    filler  | 그냥, 새로, 함께, 같이, 동시에, 무작위, 랜덤, 임의, 아무, 아무거나, 자동, 그, 그중, 이 시점에서 |
    filler  | 턴 종료 시, 종료 시, 턴 시작 시, 시작 시, 턴 끝에, 이번 턴, 같은, 혹시, 합법, 반칙, 가능, 인가요, 입니까 |
    filler  | 괜찮다, 직접, 그다음에, 그러고, 그러고는, 그러나, 그러면, 거기에, 게다가, 이에 더해, 재차, 도로, 살짝 |
    filler  | 얼른, 마침내, 이윽고, 오직, 딱, 단, 재빨리, 별도로, 미리, 새, 둘째, 첫째, 기본, 일반, 순서대로, 순으로 |
    filler  | 차례로, 특별히, 이젠, 이번엔 |
    filler  | | 合法, 反則, 可能, 大丈夫, カード, 一番上, 上, トップ, ゾーン, エリア, 目, 分, 中, すべて, 全て, 全部
    filler  | | 全員, 全体, ある, いる, あった, です, でした, だ, なる, となる, 変わる, 替わる, 状態, とも, 追加, さらに
    filler  | | 更に, もう, そして, 続けて, 続いて, 続く, 連続, そのまま, それから, それに対して, これに対して
    filler  | | それに対し, これに対し, 対する, 対して, その後, 次, ここで, ここ, 今度, 今, まず, すぐ, すかさず, 即
    filler  | | 即座に, 最後, 最初, 一方, しかし, そこで, 既に, すでに, 同時に, 新たに, ランダム, 無作為, 適当, 自動
    filler  | | その, この, この時点で, ターン終了時, 終了時, ターン開始時, 開始時, このターン, 同じ, 直接, その上で
    filler  | | そのあと, あとで, 次に, 続き, 立て続けに, いきなり, 早速, さっそく, とりあえず, ついに, やはり, 改めて
    filler  | | あらかじめ, 一気に, まとめて, 素早く, ただちに, 直後, 通常, 基本, 新しい, だけ, のみ, こちら, 順に
    filler  | | 順番に, の順で, 特に, さて, では, それでは, どちらも, いずれも
    actions | 아무것도 | 何も, なにも
""")
# The keys of a line that names the players.
PLAYERS = _words("선수 플레이어 대전자 대국자 참가자 대진 대전 選手 プレイヤー プレーヤー 対戦者 対局者 対戦 参加者")
