"""Completes Korean and Japanese words, also from a syllable that is half typed."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache

from ...domain.core.moves import Clause
from ...domain.core.seats import SEATS
from ...domain.core.words import CLAUSES, language_of
from ...domain.core.zones import UNKNOWN
from ..notation.lexicon import lexicon
from ..notation.translation import Speller
from .entry import Entry

_KANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}


@lru_cache(maxsize=4096)
def _letters(text: str) -> tuple[str, ...]:
    """A Korean consonant is the same letter at either end of a syllable, so 삭 begins 사격. Hiragana is katakana."""
    names = (unicodedata.name(letter, letter) for letter in unicodedata.normalize("NFKD", text).translate(_KANA))
    return tuple([name.replace("JONGSEONG", "CHOSEONG") for name in names if name != "SPACE"])


def _begins(word: str, start: str) -> bool:
    return _letters(word)[: len(_letters(start))] == _letters(start)


def _moves(entry: Entry) -> Iterator[Clause]:
    for seat, word, *args in entry.moves:
        yield Clause(word, tuple(args), seat)
        for card in entry.could(seat) if UNKNOWN in args else ():
            yield Clause(word, tuple([card if arg == UNKNOWN else arg for arg in args]), seat)


def completions(entry: Entry, text: str, language: str, allowed: Callable[[str], bool], *, clause: bool) -> list[str]:
    """What can stand for the last word of a text: the rest of a legal move or, failing that, any word that fits."""
    rules = entry.rules
    speller = Speller(lexicon(rules), language if text.isascii() else language_of(text))
    *before, start = text.rpartition(";")[2].replace(",", " ").lstrip().split(" ")
    legal = [] if clause or ";" in text else [move for move in _moves(entry) if all(map(allowed, move.args))]
    sentences = (speller.sentence(move, "", move=True).split(" ") for move in legal)
    at = len(before)
    found = [words[at] for words in sentences if words[at:] and words[:at] == before and _begins(words[at], start)]
    if found or not start:
        return list(dict.fromkeys(found))
    own = rules.title.words
    named = {card for seat in SEATS for card in entry.could(seat)}
    named.update(arg.rpartition(".")[2].lstrip("+") for _, _, *args in entry.moves for arg in args)
    named.update(path.split(".")[1] for path in entry.position.facts() if "." in path)
    words = [speller.verb(word, move=True) for word in own.verbs if not clause]
    words += [speller.verb(word, move=False) for word in (*own.clauses, *CLAUSES)]
    words += [speller.terms(word) for word in sorted(filter(allowed, named))]
    # A name may have begun a word earlier, and a Japanese word may begin anywhere.
    if before and (
        joined := [word for word in words if word.startswith(f"{before[-1]} ") and _begins(word, before[-1] + start)]
    ):
        return [word.removeprefix(f"{before[-1]} ") for word in joined]
    for cut in range(len(start) if speller.language == "ja" else 1 + start.startswith("+")):
        if found := [start[:cut] + word for word in words if _begins(word, start[cut:])]:
            break
    return list(dict.fromkeys(found))
