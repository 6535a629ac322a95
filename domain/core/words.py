"""A game's words, and their spellings in three languages."""

from __future__ import annotations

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
