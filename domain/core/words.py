"""A game's words, and their spellings in three languages."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from .grammar import Grammar
from .text import Text

if TYPE_CHECKING:
    from .definition import Ruleset

Spellings: TypeAlias = Mapping[str, tuple[str, ...]]
LANGUAGES = ("en", "ko", "ja")
OURS = "*"  # ends a spelling that no rulebook has. Names are compared by their letters, so it changes no reading


def spellings(table: str) -> dict[str, tuple[str, ...]]:
    """Read lines of `word, other | Korean | Japanese`. In each language the first spelling is the one to write.

    A word may have several lines.
    """
    found: dict[str, tuple[str, ...]] = {}
    for line in filter(str.strip, table.splitlines()):
        word, *others = (each.strip() for each in line.replace("|", ",").split(","))
        found[word] = (*found.get(word, ()), *filter(None, others))
    return found


def language_of(spelling: str) -> str:
    if any("가" <= letter <= "힣" for letter in spelling):
        return "ko"
    return "ja" if any(letter >= "\u3040" for letter in spelling) else "en"


def spelt_in(language: str, options: tuple[str, ...]) -> str:
    """The first spelling in a language, or nothing."""
    return next((each.removesuffix(OURS) for each in options if language_of(each) == language), "")


# The clauses and the terms that all games share.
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
TERMS = spellings("""
    yes            | 예* | はい*
    no             | 아니요*, 아니오* | いいえ*
    turn           | 턴, 차례* | ターン, 手番*
    first          | 선공 | 先攻
    winner         | 승자* | 勝者*
    draw           | 무승부* | 引き分け*
    count          | 매수, 장수* | 枚数
    none           | 없음* | なし*
    hand           | 손패, 핸드, 패 | 手札
    deck           | 덱 | デッキ
    discard        | 버림패, 버리는 덱 | 捨て札
""")
_WORD = re.compile(r"(?<![?\w-])\w[\w-]*")


def spelt(text: str, language: str, card: Callable[[str], str], *tables: Spellings) -> str:
    """Canonical notation, word by word in a language. `card` gives a card's name, and any other word unchanged."""

    def word(found: re.Match[str]) -> str:
        name = card(found[0])
        return next(filter(None, (spelt_in(language, table.get(name, ())) for table in tables)), name)

    return text if language == "en" else _WORD.sub(word, text)


def as_words(value: str, read: Callable[[str], tuple[str, ...]]) -> tuple[str, ...]:
    """A header whose value is a plain list."""
    return read(value)


class Words(NamedTuple):
    """What a game adds to the notation. Each map is from a canonical word to its other spellings."""

    verbs: Spellings
    clauses: Spellings
    terms: Spellings  # slots, zones, parts of fact paths and their values
    moments: Mapping[str, Text]  # how long a lasting effect holds, by its `until`
    # The game's own headers, each with how to turn its value into words, given the reader of words.
    headers: Mapping[str, Callable[[str, Callable[[str], tuple[str, ...]]], tuple[str, ...]]]
    usage: Mapping[str, Text]  # an example of each verb. Its translations are the same move
    # Names of actions that stand for a verb with a word before and a word after its arguments.
    phrases: Mapping[str, tuple[str, str, str]] = {}
    # Verbs that move one card, each with the number of arguments before it. With a list, each card is a move.
    singly: Mapping[str, int] = {}
    # Verbs that stand for one of several, which their arguments decide.
    homonyms: Mapping[str, Callable[[tuple[str, ...], Ruleset], str]] = {}
    grammar: Grammar = Grammar()
    header_names: Mapping[str, tuple[str, ...]] = {}  # of its own headers. `{}` stands for the seat
    # How the words of a header are written, where they are no plain list.
    header_forms: Mapping[str, Callable[[Sequence[str]], str]] = {}
