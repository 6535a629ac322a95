"""The words of the notation that all games share, in English, Korean and Japanese."""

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
CLAUSES = spellings("""
    pay            | 지불* | 支払い*
    target         | 대상*, 타겟 | 対象*
    choose         | 선택* | 選択*
    use            | 사용* | 使用*
    decline        | 거절* | 辞退*
    draw           | 드로우 | ドロー, 引く
    discard        | 버림* | 捨てる*
    take           | 가져옴* | 取る*
    return         | 되돌림* | 戻す*
    top            | 덱 위* | デッキ上*
    show           | 공개* | 公開*
    do             | 효과 | 効果
""")
TERMS = dict.fromkeys(("yes", "no", "turn", "winner", "draw", "count"), ()) | spellings("""
    none           | 없음* | なし*
    hand           | 손패, 핸드, 패 | 手札
    deck           | 덱 | デッキ
    discard        | 버림패, 버리는 덱 | 捨て札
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
    concede        | 기권* | 投了*
    time           | 시간 초과* | 時間切れ*
    no-show        | 불참* | 不戦*
    penalty        | 페널티* | ペナルティ*
    bye            | 부전승* | 不戦勝*
""")

HEADERS = (
    *("id", "event", "round", "table", "match", "best of", "date", "video", "player A", "player B"),
    *("first", "rules", "option", "cards", "errata", "pack"),
)
FORK_HEADERS = ("fork of", "fork at")

# A line with one of these continues the move above it, however it is indented.
CONTINUING = ("react", "reveal")
# These take facts, and these a list with commas.
WITH_FACTS = ("set", "see", "gap", "fix", "do")
WITH_LISTS = ("pay", "target", "draw", "discard", "take", "return", "top", "show", "hand", "arrange", "load")
# With these, even a list of unseen cards says something that leaving the clause out would not.
COUNTED = ("pay", "return", "target")
