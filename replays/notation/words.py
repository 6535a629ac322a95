"""The words of the notation that all games share, in English, Korean and Japanese."""

from ...domain.core.words import CLAUSES as CLAUSES
from ...domain.core.words import TERMS as TERMS
from ...domain.core.words import spellings

STATEMENTS = spellings("""
    set            | 설정* | 設定*
    see            | 확인* | 確認*
    gap            | 공백* | 空白*
    ruling         | 판정* | 裁定*
    card           | 카드 | カード
    label          | 표지* | ラベル*
    variation      | 변화* | 変化*
    end-variation  | 변화 끝* | 変化終了*
    result         | 결과* | 結果*
""")
MARKS = spellings("""
    stood          | 유효* | 続行*
    retracted      | 철회* | 撤回*
""")
OUTCOMES = {"A": (), "B": ()} | spellings("""
    draw           | 무승부* | 引き分け*
    none           | 없음* | なし*
""")
MANNERS = spellings("""
    concede        | 기권승*, 기권* | 投了勝ち*, 投了*
    time           | 시간 초과* | 時間切れ*
    no-show        | 불참* | 不戦*
    penalty        | 페널티* | ペナルティ*
    bye            | 부전승* | 不戦勝*
""")

HEADERS = (
    *("id", "event", "round", "table", "match", "best of", "date", "video", "player A", "player B"),
    *("first", "rules", "option", "cards", "errata", "pack"),
)
HEADER_NAMES = spellings("""
    game      | 게임 | ゲーム
    event     | 대회*, 이벤트*, 행사*, 대회명* | 大会*, イベント*, 大会名*
    round     | 라운드*, 회전* | ラウンド*, 回戦*
    table     | 테이블* | 卓*, テーブル*
    match     | 매치* | マッチ*
    best of   | 판 수* | 本数*
    date      | 날짜*, 일시*, 일자* | 日付*, 日時*, 対戦日*
    video     | 영상*, 동영상*, 비디오* | 動画*, 映像*
    player {} | 선수 {}*, 플레이어 {} | プレイヤー {}, 選手 {}*, プレーヤー {}*
    first     | 선공 | 先攻, 先手*
    rules     | 규칙 | ルール
    option    | 옵션* | オプション*
    cards     | 카드 팩* | カードパック*
    errata    | 에라타*, 정오표* | エラッタ*
""")
FORK_HEADERS = ("fork of", "fork at")

# A line with one of these continues the move above it, however it is indented.
CONTINUING = ("react", "reveal")
# These take facts, and these a list with commas.
WITH_FACTS = ("set", "see", "gap", "fix", "do")
WITH_LISTS = ("pay", "target", "draw", "discard", "take", "return", "top", "show", "hand", "arrange", "load")
# With these, even a list of unseen cards says something that leaving the clause out would not.
COUNTED = ("pay", "return", "target")
