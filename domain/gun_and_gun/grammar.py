"""What the verbs of Gun and Gun take in a Korean or Japanese sentence."""

from collections.abc import Sequence
from itertools import takewhile

from ..core.definition import Ruleset
from ..core.grammar import EACH, MANY, OPTIONAL, Cause, Grammar, Story, frame, role
from ..core.moves import Clause
from ..core.powers import ability
from ..core.seats import RIVAL, Seat
from ..core.words import spellings
from .abilities import ACTION, BULLET, FUNCTION, REACTION, Activated
from .card_types import DeckCard, Gunner, Skill

_CARDS = role("card", "object", MANY, cases="object subject of")
_DECK = role("deck gun", "from", OPTIONAL, cases="from of object subject by")
_PLACE = (role("deck", "from", OPTIONAL, form="{}.deck"), role("zone gun", "from", OPTIONAL, cases="from of object"))
_INTO = role("gun", "to", cases="to object subject")
_TARGET = role("gun deck", number=MANY, cases="to object", clause="target")
_DRAW = frame(_DECK, _CARDS, understood="hand dealt deck until", helpers="take show", signs="deck from")
_FIRE = frame(
    role("gun", "by", EACH, cases="by subject object of from"),
    understood="rival count load each both guns",
    helpers="play",
    signs="hurt",
)
_DISCARD = frame(*_PLACE, _CARDS, understood="bullet facing discard load each deck", signs="card zone gun")
_ACTIVATED = ("play", "skill", "ability")
_PAID = ("play", "skill", "react")


def _loaded(gun: str, seat: Seat, story: Story) -> list[str]:
    """The cards that moves have loaded into a gun, up to its last shot."""
    moves = [each for each in story.moves[-2::-1] if (each.seat, each.args[:1]) == (seat, (gun,))]
    return [card for each in takewhile(lambda each: each.word != "fire", moves) for card in each.args[1:]]


def _activates(card: object) -> bool:
    return isinstance(card, Gunner) and bool(ability(card.ability, Activated))


def _powers(clause: Clause, story: Story) -> Sequence[tuple[str, str]]:
    cards = [clause.card] if not clause.word else clause.args[:1] if clause.word in (*_PAID, "fire") else []
    if clause.word == "ability":
        every = (id for id, card in story.rules.cards.items() if _activates(card))  # where no line-up is given
        cards = story.own(clause.seat, Gunner.kind) or list(every)
    if clause.word == "fire" and cards:
        bullets = [card for card in _loaded(cards[0], clause.seat, story) if card[0] == "+"]
        cards = [*cards, *bullets]
    named = [card for card in map(story.card, cards) if card and (card.kind != FUNCTION or not clause.word)]
    return [(card.id, place) for card in named for place in card.powers]


def _reacts(word: str, seat: Seat, story: Story) -> bool:
    card, move = story.card(word), story.move
    reacts = card.reacts if isinstance(card, Skill) else bool(card) and card.kind == REACTION
    return bool(reacts) and seat != move.seat and move.word in ("fire", *_ACTIVATED)


def _cause(cause: Cause, story: Story) -> Clause | None:
    word, seat, move = cause.word, cause.seat, story.move
    if word in ("", Gunner.kind) and cause.by_effect:
        word = "".join(story.own(seat, Gunner.kind))
    if not (card := story.card(word)):
        return None
    seat = story.owner(word) or seat
    at_work = Clause("", (), seat, word)
    playing = [each.seat for each in story.clauses if each.args[:1] == (word,) and each.word in _PAID]
    if cause.by_effect and card.kind != FUNCTION:  # an effect may last
        playing += [each.seat for each in story.moves[::-1] if each.args[:1] == (word,) and each.word in _PAID]
    if playing and (cause.by_effect or cause.by) and not cause.activated:
        return at_work._replace(seat=playing[0])
    if isinstance(card, Gunner):
        activates = _activates(card) and (move.word, move.seat) != ("ability", seat)
        return Clause("ability", (), seat) if activates else at_work
    if card.kind == FUNCTION:
        players = {each.seat for each in story.moves if each[:2] == ("play", (word,))}
        ended = story.has_ended(seat)
        if cause.by_effect or ended or (seat in players and (move.word == "end" or cause.by or not cause.activated)):
            return at_work._replace(seat=players.pop()) if len(players) == 1 else at_work
    if _reacts(word, seat, story):
        return Clause("react", (word,), seat)
    if card.kind in (ACTION, FUNCTION, Skill.kind):
        return Clause("skill" if isinstance(card, Skill) else "play", (word,), seat)
    fired = move.word == "fire" and move.args and f"+{word}" in _loaded(move.args[0], move.seat, story)
    return at_work if cause.by_effect or fired or (card.kind == BULLET and move.word == "fire" and cause.by) else None


def _follows(clause: Clause, story: Story, asked: bool) -> bool:
    move = story.move
    if clause.word == "react":
        return _reacts(clause.args[0], clause.seat, story)
    if clause.word == "fire":  # a granted shot matters only where the gun has fired already
        return asked and any(each[:2] == clause[:2] for each in story.made_by(clause.seat))
    if clause.word in ("draw", "refill"):
        return asked or move.word not in ("draw", "pick", "") or len(story.clauses) > 1
    if clause.word in ("pay", ""):
        return not clause.word or any(each.word in _PAID for each in story.clauses[-1:])
    return asked or (clause.word == "load" and story.open and (move.word, move.seat) == ("end", clause.seat))


def _given_up(clause: Clause, story: Story) -> Sequence[Clause]:
    """The rulebook pays a cost by discarding. Who loses the cards of an effect is not always who is said to act."""
    rules, before = story.rules, story.clauses[-1] if story.clauses else clause
    card = story.card(before.args[0]) if before.word in _PAID and before.args else None
    if clause.word == "discard" and before.word in _PAID and before.seat == clause.seat:
        zone = "hand" if isinstance(card, DeckCard) else "voltage"
        paid = tuple([arg for arg in clause.args if arg != zone])
        costs = card.cost and len(paid) in (0, card.cost) if isinstance(card, DeckCard) else paid != clause.args
        if costs and all(map(rules.is_card, paid)):
            return [clause._replace(word="pay", args=paid)]
    place, *cards = clause.args or [""]
    owner = place[0] if place[1:2] == "." else story.owner(place)
    if place.endswith(".deck") and set(cards) <= {"?"} and story.move.word != "skill":
        return _aimed(clause._replace(word="target", args=(place,), seat=RIVAL[owner] if owner else clause.seat), story)
    args = tuple([each.removeprefix(f"{owner}.") for each in clause.args])
    return [clause._replace(word="discard", seat=owner or clause.seat, args=args)]


def _aimed(clause: Clause, story: Story) -> Sequence[Clause]:
    """Of a deck, a card and the zone that it is in, one is picked. One deck answers every effect of a shot."""
    if decks := tuple([arg for arg in clause.args if arg.endswith(".deck")]):
        whole = story.move.word == "fire" and not clause.card and len(decks) == 1
        powers = [story.card(card).powers[place] for card, place in _powers(story.move, story)] if whole else []
        return [clause.saying(decks)] * max(sum("target" in each.answer for each in powers), 1)
    cards = tuple([arg for arg in clause.args if story.rules.is_card(arg.rpartition(".")[2])])
    return [clause.saying(cards or clause.args)]


def _meant(clause: Clause, story: Story, tacit: bool) -> Sequence[Clause]:
    word, args = clause.word, clause.args
    card, before = story.card(args[0]) if args else None, story.clauses[-1] if story.clauses else clause
    if word == "play" and isinstance(card, Skill):  # the rulebook activates a skill with the same word as a card
        return [clause._replace(word="skill")]
    if word == "place":
        return [clause._replace(word="play" if card and card.kind != REACTION else "set")]
    if word in ("discard", "destroy"):
        return _given_up(clause, story)
    if word == "redraw":
        cards = tuple(filter(story.rules.is_card, args))
        drawn = [clause._replace(word="draw", args=(args[0], *["?"] * len(cards)))] if cards != args else []
        return [clause._replace(word="return", args=cards), *drawn] if cards else []
    if word == "ability" and args and not _activates(card):
        return []
    if word == "pay" and before[:3] == clause[:3]:  # it is said again
        return []
    fired = story.move.word == "fire" and not clause.card
    if word == "take" and fired and set(args) <= {"?", "voltage", *story.move.args}:
        return [clause._replace(word="")]  # the load goes to the voltage by itself (GG-7.1.3)
    if word == "take" and args[1:2] and args[0].endswith(".deck"):  # a zone beside it is where the cards go
        return [clause.saying((args[0], *filter(story.rules.is_card, args[1:])))]
    if word == "choose" and "heal" in args:
        return [clause.saying(("1",))] if story.move.args == ("good-medicine",) else []
    if word == "choose" and args and not any(arg.isdigit() or story.rules.is_card(arg) for arg in args):
        word = "target"
    if word == "target":
        own = tacit and any(story.owner(arg) == clause.seat for arg in args)
        return () if own else _aimed(clause._replace(word=word), story)
    if word == "load" and (before.word, before.card, before.args[1:2]) == (word, clause.card, ("from",)):
        same_deck = all(map(story.rules.is_card, args[1:])) and bool(clause.card)
        return [clause.saying((args[0], *before.args[1:3], *args[1:])) if same_deck else clause]
    return [clause]


def _unsaid(clause: Clause, story: Story, each: bool) -> Sequence[str]:
    """Both guns, the gun whose effect it is, or the only one that has just been loaded."""
    if clause.word not in ("load", "fire"):
        return ()
    if each:
        return story.own(clause.seat, "gun")
    if clause.card:
        return [clause.card] if story.card(clause.card).kind == "gun" else []
    loads = takewhile(lambda move: move.word == "load", story.made_by(clause.seat))
    guns = {move.args[0] for move in loads if move.args}
    return list(guns) if len(guns) == 1 else []


def _begins(clause: Clause, story: Story, asked: bool) -> str:
    """A draw that no card grants is the refill of the down phase (GG-4.3.1)."""
    move = story.move
    drawn = clause.word == "draw" and not asked and clause.seat == move.seat and move.word not in ("draw", "pick")
    return "end" if clause.word == "refill" or drawn else ""


def _readings(move: Clause, rules: Ruleset) -> tuple[Clause, ...]:
    """A special bullet may be loaded either way up (GG-6.3.1)."""
    card = rules.cards.get(move.args[-1]) if move.word == "load" and move.args else None
    return (move.saying((move.args[0], f"+{card.id}")), move) if card and card.kind == BULLET else (move,)


GRAMMAR = Grammar(
    moves={
        "pick": frame(role("gunner gun skill card", "object", EACH), understood="gunner guns skill function facing"),
        "draw": _DRAW,
        "play": frame(
            role("card skill", "object"),
            _TARGET,
            understood="hand field action function skill rival up burst",
            helpers="skill show",
        ),
        "set": frame(
            role("card", "object", EACH), understood="hand field reaction set facing", helpers="play react place"
        ),
        "place": frame(
            role("card", "object", EACH),
            understood="hand field reaction function facing",
            helpers="play",
            signs="field",
        ),
        "load": frame(
            _INTO._replace(number=EACH),
            role("card", "object", EACH),
            understood="hand bullet facing each both guns",
            helpers="set place",
            signs="card count facing",
        ),
        "fire": _FIRE,
        "skill": frame(
            role("skill", number=OPTIONAL), _TARGET, understood="gunner rival up burst", helpers="play show"
        ),
        "ability": frame(role("gunner", number=OPTIONAL), understood="gunner", helpers="play"),
        "end": frame(understood="turn rival", helpers="refill"),
    },
    clauses={
        "draw": _DRAW,
        "refill": _DRAW._replace(helpers=_DRAW.helpers | {"draw"}),
        "redraw": _DRAW._replace(signs=frozenset()),
        "fire": _FIRE._replace(signs=frozenset()),
        "load": frame(
            _INTO._replace(number=EACH),
            role("deck gun", "from", OPTIONAL, cases="from object of", form="from {}"),
            role("zone", "from", OPTIONAL),
            _CARDS,
            understood="bullet facing each both guns deck",
            helpers="refill place",
            signs="card count to each",
        ),
        "pay": frame(role("card", "", MANY), understood="hand voltage discard", helpers="discard", signs="voltage"),
        "react": frame(
            role("card skill", "by"), understood="reaction set skill function up rival", helpers="play set show return"
        ),
        "target": frame(
            role("gun zone card deck", number=MANY, cases="to object subject of by", form="{}.deck"),
            understood="told count hand discard deck bullet load",
            helpers="choose take return top destroy",
            signs="gun card deck",
        ),
        "choose": frame(role("gun deck card number heal", "object", MANY), understood="heal points", signs="heal"),
        "use": frame(role("card gunner skill gun", "object"), helpers="ability"),
        "decline": frame(role("card gunner skill gun", "object")),
        "discard": _DISCARD,
        "destroy": _DISCARD,
        "take": frame(
            *_PLACE, _CARDS, understood="facing hand voltage deck", helpers="return load place refill", signs="voltage"
        ),
        "return": frame(
            role("gun zone", "from", OPTIONAL, cases="from of"), _CARDS, understood="facing hand discard deck"
        ),
        "show": frame(_DECK, role("card skill", "object", MANY), understood="hand"),
    },
    kinds={
        **dict.fromkeys(("hand", "voltage", "discard", "field", "set"), "zone"),
        **dict.fromkeys(("from", "used", "fired", "opening", "known"), "path"),
    },
    verbs=spellings("""
        pick    | 고르다, 골라, 골랐, 픽 | 選ぶ, ピック
        refill  | 보충, 채우다, 리필 | 補充, 補給
        place   | 설치, 깔다, 내려놓다, 전개, 배치 | 設置, 展開, 出す, 配置, 張る
        take    | 보내다, 옮기다, 충전, 올리다, 쌓다, 넘기다, 줍다, 되찾다, 더하다, 이동 |
        take    | | 送る, 移す, 拾う, 加える, 溜める, 貯める, チャージ, 移動
        target  | 파괴 대상 | 破棄対象, 破壊対象
        pay     | VOLT, X, 볼트 | ボルト
        play    | 기능, 쓰다, 내다, 플레이, 켜다, 치다, 터뜨리다 | 使う, プレイ, 起動, 打つ, 放つ
        set     | 세팅, 셋, 덮다, 엎다 | 伏せる, 伏せて, 伏せ, ふせる, 構える
        load    | 넣다, 재장전, 꽂다, 리로드, 채우다, 추가 장전, 먹이다 |
        load    | | 込める, 装塡, 入れる, 詰める, 装弾, リロード, 仕込む, 装着
        fire    | 발사, 쏘다, 공격, 발포, 격발, 갈기다, 사격 선언, 방아쇠를 당기다 |
        fire    | | 撃つ, 発射, 攻撃, 発砲, 打つ, 撃ち込む, ぶっ放す, 撃ちこむ, 引き金を引く
        skill   | 기능, 스킬 | スキル
        end     | 턴 엔드, 엔드, 턴을 종료, 턴 넘기다, 턴을 넘기다, 차례를 넘기다, 패스, 다운, 마치다, 끝, 끝내다 |
        end     | 마무리, 넘기다, 턴 끝, 차례 끝, 차례 종료, 턴 마무리, 차례를 마치다 |
        end     | | ターンエンド, エンド, ターンを終了, 終える, 終わる, 渡す, パス, ダウン, ダウンフェーズ, ターンを返す
        end     | | 手番を返す, ターン終わり, 手番終了, 手番を終える
        react   | 발동, 사용, 쓰다, 막다, 받아치다, 방어, 응수, 카운터, 흘리다, 오픈, 공개, 뒤집다, 리액션 |
        react   | | 発動, 使用, 使う, 返す, 防ぐ, 受ける, 応じる, 防御, カウンター, かわす, オープン, 公開, めくる
        react   | | リアクション
        destroy | 파괴, 제거, 부수다, 떨어뜨리다, 떨구다, 날리다, 깎다, 깎이다, 까다, 갈리다, 밀다, 버리게 하다 |
        destroy | 없애다, 디스카드, 버리게 만들다, 소멸 |
        destroy | | 破壊, 除去, 割る, 落とす, 落ちる, 削る, 壊す, 捨てさせる, ハンデス, 飛ばす, 墓地送り, 吹き飛ばす
        destroy | | 剥がす
        return  | 빼다, 따로 두다 | 脇に置く, 返す
        redraw  | 멀리건, 교체, 교환, 바꾸다 | マリガン, 引き直す, 交換
    """),
    nouns=spellings("""
        bullet         | 탄, 총알, 특수 총탄, 탄환, 특수탄, 장전 카드, 장전패 |
        bullet         | | 弾, 弾丸, 特殊銃弾, 特殊弾, 装填カード, 装填札
        down           | 뒷장, 일반탄, 일반 총탄, 뒤집어 | 通常弾, 伏せ, 伏せて, 裏弾
        filler         | 조합, 구성, 편성, 라인업, 특수, 상한, 최대 | 編成, 構成, ラインナップ, 特殊, 上限, 最大
        guns           | 무기 | 銃, 武器
        both           | 두 기총, 양 기총, 양쪽 기총, 두 총, 양 총 | 両機銃, 両銃, 二丁, 2丁
        load           | 장전 수, 장전 매수 | 装填数, 装填枚数
        gunner         | 캐릭터, 캐릭 | キャラ, キャラクター
        deck           | 기총 덱 | 機銃デッキ
        skill          | 스킬 | スキル
        set            | 세트 카드 | 伏せカード, 伏せ札, セットカード
        field          | 필드 | フィールド
        voltage        | 볼테이지, 볼트 | ボルテ
        life           | 체력, 피, HP, LP | 体力
        dealt          | 첫 손패, 초기 손패, 시작 손패, 첫 패, 시작 패, 초기 패, 시작 핸드, 초기 핸드, 첫 핸드 |
        dealt          | 첫 드로우, 초기 드로우, 시작 드로우 |
        dealt          | | 初期手札, 初手, 最初の手札, 開始手札, 初期ドロー
        outcome        | 반동, 명중, 적중, 봉인, 봉쇄, 묶다, 잠그다, 넣다, 깎다, 깎이다, 막다, 스킵, 반격, 되받다 |
        outcome        | 돌려주다, 차단, 완화, 관통, 흡수, 밀리다, 뒤지다, 덱 소진, 덱 아웃 |
        outcome        | | 反動, 命中, 直撃, 封じる, 封印, 止める, 入れる, 削る, 返す, 受ける, 防ぐ, スキップ, 反撃
        outcome        | | 跳ね返す, 緩和, 貫通, 吸収, 使い切る, 溜まる, 無効化, 下回る, 山札切れ, デッキ切れ
        outcome        | | デッキアウト
        damage         | HIT, 히트 | ヒット
        heal           | 회복, 힐 | 回復
        slam           | | 叩きつけ
        trade-blows    | | 相打ち, 相討ち
        disruption-beam | | 攪乱光線
        explosive-round | 폭열탄, 폭발탄 |
        not            | 노대응, 무대응, 대응 X, 대응 패스, 통과 | スルー, 無対応, 対応パス, 通す
        state          | 찬, 든, 들어 있는 | 入った, 入り
    """),
    same={"refill": "draw", "destroy": "discard", "redraw": "return"},
    shown=_PAID,
    rivals=("react",),
    states={"fire": "{}.fired=yes"},
    line_up=("gunner", "gun", "gun", "skill"),
    example=("hibana", "enra", "nue", "hazy-dash"),
    opening=("pick", "draw"),
    ending="end",
    tallies=("life",),
    precedes={"draw": ("end", "refill"), "pay": _PAID, "discard": _PAID, "target": _ACTIVATED},
    powers=_powers,
    cause=_cause,
    follows=_follows,
    meant=_meant,
    unsaid=_unsaid,
    begins=_begins,
    readings=_readings,
)
