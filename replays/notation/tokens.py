"""Cuts a Korean or Japanese sentence into known words, with or without spaces between them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple
from unicodedata import normalize

from ...domain import titles
from ...domain.core.definition import Ruleset
from ...domain.core.seats import SEATS, Seat
from ...domain.core.words import OURS, Spellings, language_of
from . import words
from .lexicon import MAX_DIGITS, Lexicon, unseen
from .morphology import MORPHOLOGY, NOUNS, VERBS
from .scanner import name_key

_WITHIN_A_NAME = " \t-・·'’!/:"
_SILENT = ' \t"!・·-~=【】[]'
_SIGNS = {",": "comma", "/": "comma", "(": "bracket", ")": "comma", ":": "colon", ".": "dot", "+": "plus", ">": "arrow"}
_SHARE = re.compile(rf"\*([0-9]{{1,{MAX_DIGITS}}})(?![0-9])")
_NUMBER = re.compile(rf"([x×]\s?)?([0-9]{{1,{MAX_DIGITS}}})(?![0-9])")
_TURN = re.compile(r"(?:[Tt]|^R)[0-9]{1,3}(?![0-9])")
_OTHER = re.compile(r"[가-힣A-Za-z]+|[^\W\d]|[^\w?]")
_UNSEEN = re.compile(r"\?[A-Za-z0-9×]*")


class Word(NamedTuple):
    """What a spelling can be. Many are both a noun and a verb."""

    kind: str = ""
    value: str = ""
    verbs: tuple[str, ...] = ()


class Token(NamedTuple):
    """A word with its particle or its ending."""

    kind: str
    value: str
    verbs: tuple[str, ...]
    start: int
    end: int
    cases: tuple[str, ...] = ()
    ended: bool = False


class UnknownWord(Exception):
    def __init__(self, start: int) -> None:
        self.start = start


def kind_of(word: str, rules: Ruleset) -> str:
    if rules.is_card(word):
        return "card"
    if word in rules.cards:
        return rules.cards[word].kind
    if word in SEATS:
        return "seat"
    return "number" if word.isdigit() else rules.title.words.grammar.kinds.get(word, word)


def _first_names(rules: Ruleset) -> dict[str, Word]:
    """A side of a card that is a person, as a leader is, answers to a first name that no other has."""
    found: dict[str, list[str]] = {}
    for card in rules.cards.values():
        for name in (card.name_in(language, place) for place in card.sides if place for language in MORPHOLOGY):
            found.setdefault(name_key(re.split("[ ・]", name)[0]), []).append(card.id)
    return {key: Word(kind_of(ids[0], rules), ids[0]) for key, ids in found.items() if len(key) > 1 and len(ids) == 1}


def _beginnings(keys: Mapping[str, object]) -> set[str]:
    return {key[:end] for key in keys for end in range(1, len(key) + 1)}


def _forms(spelling: str) -> Iterator[str]:
    yield (key := name_key(spelling))
    if table := MORPHOLOGY.get(language_of(key)):
        yield from table.stems(key)


_PARTICLES = {key: tuple(cases.split()) for each in MORPHOLOGY.values() for key, cases in each.particles.items()}
_ENDINGS = dict.fromkeys(name_key(ending) for each in MORPHOLOGY.values() for ending in each.endings)
_COUNTERS = {
    counter: kind
    for each in MORPHOLOGY.values()
    for kind, counters in (("count", each.counters), ("times", each.repeats))
    for counter in counters
}
_SUFFIXES = _beginnings(_PARTICLES | _ENDINGS)


class Vocabulary:
    """Every word that a sentence about one game can have, but for its players' names."""

    def __init__(self, names: Lexicon) -> None:
        rules, own = names.rules, names.rules.title.words
        self.words = {key: Word(kind_of(word, rules), word) for key, word in names.names.canonical.items()}
        self.words = {key: word for key, word in self.words.items() if word.kind != "path"}
        self.words |= {key: Word("filler", "filler") for key, word in self.words.items() if word.kind == "count"}
        self.words |= {key: word for key, word in _first_names(rules).items() if key not in self.words}
        self.words |= {seat.lower(): Word("seat", seat) for seat in SEATS}
        for table in (NOUNS, own.grammar.nouns):
            for word, key in self._keys(table):
                if self.words.get(key, Word()).value not in rules.cards:
                    self.words[key] = Word(kind_of(word, rules), word)
        canonical = {word: (word,) for word in (*own.verbs, *own.clauses, *words.CLAUSES)}
        for table in (own.verbs, own.clauses, words.CLAUSES, own.grammar.verbs, VERBS, canonical):
            for word, key in self._keys(table):
                known = self.words.get(key, Word())
                self.words[key] = known._replace(verbs=tuple(dict.fromkeys((*known.verbs, word))))
        for each in MORPHOLOGY.values():
            for number, numeral in enumerate(each.numerals, 1):
                for counter in (*each.counters, *each.repeats):
                    self.words.setdefault(numeral + counter, Word(_COUNTERS[counter], str(number)))
        self.beginnings = _beginnings(self.words)
        self.tables = (*names.names.groups, own.verbs, own.clauses, words.CLAUSES, own.grammar.verbs, NOUNS)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each word as it is written, by its letters: a slip in a Korean syllable leaves most of those."""
        spelt = (each.removesuffix(OURS) for table in self.tables for others in table.values() for each in others)
        return {normalize("NFD", name_key(each)): each for each in spelt if not each.isascii()}

    @cached_property
    def _verbs(self) -> list[str]:
        return [each for each, spelling in self.spellings.items() if self.words.get(name_key(spelling), Word()).verbs]

    def may_be_a_slip(self, word: str) -> bool:
        """Of a verb or a name, so that a move may hide in it."""
        letters = normalize("NFD", name_key(word))
        names = [each for each in self.spellings if abs(len(each) - len(letters)) < 3 and len(word) > 2]
        beginning, likeness = normalize("NFD", word[:2]), 0.7 if word >= "가" else 0.5
        return bool(
            get_close_matches(letters, names, 1, 0.85) or get_close_matches(beginning, self._verbs, 1, likeness)
        )

    @staticmethod
    def _keys(table: Spellings) -> Iterator[tuple[str, str]]:
        return ((word, key) for word, others in table.items() for other in others for key in _forms(other))


class _Cutter:
    """Takes the longest word at each place, and a shorter one where the rest cannot be read otherwise."""

    def __init__(self, text: str, vocabulary: Vocabulary, players: Mapping[str, Seat], *, lenient: bool) -> None:
        self.lenient = lenient
        self.text = text
        self.vocabulary = vocabulary
        self.players = players
        self.named = _beginnings(players)
        self.reached = 0  # where the last word that was tried begins
        self.failed: set[tuple[int, bool, bool]] = set()

    def _keys(self, start: int) -> Iterator[tuple[str, int]]:
        """Each beginning of a known word that stands at `start`, and its end."""
        text, key = self.text, ""
        for end, letter in enumerate(text[start:], start + 1):
            if letter.isalnum():
                key += letter.casefold()
                if key not in self.vocabulary.beginnings and key not in _SUFFIXES and key not in self.named:
                    return
                pair = text[end - 1 : end + 1]
                if not (len(pair) == 2 and pair.isascii() and pair.isalnum()) or (
                    len(key) > 3 and pair[1].isdigit() and pair[0].isalpha()
                ):
                    yield key, end
            elif not key or (letter not in _WITHIN_A_NAME and key not in self.named):
                return

    def _steps(self, start: int, last: Token | None) -> Iterator[tuple[Token, bool]]:
        """Each way to go on: a token, and whether it takes the place of the last."""
        text = self.text
        if text[start] == "?" and last and last.verbs and last.end == start and not text[start + 1 :].strip():
            yield last._replace(end=start + 1), True  # it ends a question
        elif found := _UNSEEN.match(text, start):
            cards = unseen(found[0])
            kind, value = ("count", str(len(cards))) if cards[1:] else ("card", "".join(cards))
            yield Token(kind, value, (), start, found.end()), False
        elif found := _SHARE.match(text, start):
            yield Token("share", found[1], (), start, found.end()), False
        elif found := _TURN.match(text, start):
            yield Token("turn", "turn", (), start, found.end()), False
        elif text[start] == "。" or text.startswith(". ", start):
            yield Token("comma", "", (), start, start + 1), False
        elif text[start] in _SIGNS:
            yield Token(_SIGNS[text[start]], "", (), start, start + 1), False
        for key, end in reversed([*self._keys(start)]):
            if key in self.players:
                yield Token("seat", self.players[key], (), start, end), False
            if last and key in _PARTICLES and not last.cases and (last.value or last.verbs or last.kind == "comma"):
                yield last._replace(end=end, cases=_PARTICLES[key]), True
            if (
                last
                and key in _ENDINGS
                and (last.verbs or last.kind in ("outcome", "wins", "concede", "heading", "not"))
            ):
                yield last._replace(end=end, kind="" if last.verbs else last.kind, ended=True), True
            if key in self.vocabulary.words:
                yield Token(*self.vocabulary.words[key], start, end), False
        if found := _NUMBER.match(text, start):
            value, end = str(int(found[2])), found.end()
            after = end + text.startswith(" ", end)
            if counter := _COUNTERS.get(text[after : after + 1]):
                yield Token(counter, value, (), start, after + 1), False
            yield Token("times" if found[1] else "number", value, (), start, end), False
        # No unknown word may hang on a verb, which it might negate, or stand inside a Korean word.
        if self.lenient and (found := _OTHER.match(text, start)):
            on_verb = last and last.verbs and last.end == start
            if not on_verb and not (found[0][0] >= "가" and "가" <= text[start - 1 : start] <= "힣"):
                yield Token("unknown", found[0], (), start, found.end()), False

    def cut(self, start: int, tokens: list[Token]) -> list[Token] | None:
        text, last = self.text, tokens[-1] if tokens else None
        while start < len(text) and text[start] in _SILENT:
            start += 1
        if start == len(text):
            return tokens
        state = (start, bool(last and last.verbs), bool(last and last.cases))
        if state not in self.failed:
            self.reached = max(self.reached, start)
            for token, replaces in self._steps(start, last):
                if found := self.cut(token.end, [*(tokens[:-1] if replaces else tokens), token]):
                    return found
            self.failed.add(state)
        return None


def tokens_of(text: str, vocabulary: Vocabulary, players: Mapping[str, Seat], *, lenient: bool = False) -> list[Token]:
    """If `lenient`, a word that is not known is a token too."""
    cutter = _Cutter(text, vocabulary, players, lenient=lenient)
    tokens = cutter.cut(0, [])
    if tokens is None:
        raise UnknownWord(cutter.reached)
    return tokens


def unknown_words(text: str, tokens: Sequence[Token]) -> list[str]:
    """Japanese ones are cut letter by letter, so those that touch are joined."""
    runs = (list(run) for unknown, run in groupby(tokens, lambda each: each.kind == "unknown") if unknown)
    return [word for run in runs for word in text[run[0].start : run[-1].end].split()]


@cache
def closing_verb() -> re.Pattern[str]:
    """Finds a verb of any game at the end of a clause, in a text without spaces."""
    games = [titles.title(name).words for name in titles.NAMES]
    shared = {word: others for word, others in VERBS.items() if word != "perform"}
    tables = [shared, *(table for each in games for table in (each.verbs, each.grammar.verbs))]
    verbs = {key for table in tables for others in table.values() for each in others for key in _forms(each)}
    return re.compile(
        f"(?:{'|'.join(sorted(verbs))})(?:[을를を]?(?:{'|'.join(_ENDINGS)}|行[ういっ]){{1,4}})?(?:[^\\w]|$)"
    )
