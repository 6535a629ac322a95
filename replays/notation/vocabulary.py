"""Every word that a Korean or Japanese sentence about one game can have."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple
from unicodedata import normalize

from ...domain import titles
from ...domain.core.definition import Ruleset
from ...domain.core.seats import SEATS
from ...domain.core.words import OURS, Spellings, language_of
from . import words
from .lexicon import Lexicon
from .morphology import MORPHOLOGY, NOUNS, VERBS
from .scanner import name_key

PARTICLES = {key: tuple(cases.split()) for each in MORPHOLOGY.values() for key, cases in each.particles.items()}
ENDINGS = dict.fromkeys(name_key(ending) for each in MORPHOLOGY.values() for ending in each.endings)
COUNTERS = {
    counter: kind
    for each in MORPHOLOGY.values()
    for kind, counters in (("count", each.counters), ("times", each.repeats))
    for counter in counters
}


class Word(NamedTuple):
    """What a spelling can be. Many are both a noun and a verb."""

    kind: str = ""
    value: str = ""
    verbs: tuple[str, ...] = ()
    ended: bool = False  # it is the form of a verb that cannot be a noun


def kind_of(word: str, rules: Ruleset) -> str:
    if rules.is_card(word):
        return "card"
    if word in rules.cards:
        return rules.cards[word].kind
    if word in SEATS:
        return "seat"
    return "number" if word.isdigit() else rules.title.words.grammar.kinds.get(word, word)


def beginnings(keys: Mapping[str, object]) -> set[str]:
    return {key[:end] for key in keys for end in range(1, len(key) + 1)}


def _short_names(rules: Ruleset) -> dict[str, Word]:
    """A name of several words answers to its first, where no other card has that."""
    found: dict[str, set[str]] = {}
    for card in rules.cards.values():
        for place, language in product(card.sides, MORPHOLOGY):
            key = name_key(re.split("[ ・]", card.name_in(language, place))[0])
            if len(key) > (1 if place else 2):  # a shorter one is too often an everyday word, unless it is a person's
                found.setdefault(key, set()).add(card.shared or card.id)
    return {key: Word(kind_of(id, rules), id) for key, (id, *others) in found.items() if not others}


def _forms(table: Spellings) -> Iterator[tuple[str, str, bool]]:
    """Each word with each of its forms, and whether that is a conjugated one."""
    for word, spellings in table.items():
        for key in map(name_key, spellings):
            stems = MORPHOLOGY[language].stems(key) if (language := language_of(key)) in MORPHOLOGY else ()
            yield from ((word, stem, True) for stem in stems)
            yield word, key, bool(stems)


class Vocabulary:
    """Without the players' names, which each record has for itself."""

    def __init__(self, names: Lexicon) -> None:
        rules, own = names.rules, names.rules.title.words
        self.grammar = own.grammar
        self.rules = rules
        known = {key: Word(kind_of(word, rules), word) for key, word in names.names.canonical.items()}
        known = _short_names(rules) | {key: word for key, word in known.items() if word.kind != "path"}
        known |= {key: Word("filler", "filler") for key, word in known.items() if word.kind == "count"}
        known |= {seat.lower(): Word("seat", seat) for seat in SEATS}
        for table in (dict(reversed(NOUNS.items())), own.grammar.nouns):
            for word, key, ended in _forms(table):
                if names.names.canonical.get(key) not in rules.cards and not (ended and key in known):
                    known[key] = Word(kind_of(word, rules), word, (), ended)
        canonical = {word: (word,) for word in (*own.verbs, *own.clauses, *words.CLAUSES)}
        for table in (own.verbs, own.clauses, words.CLAUSES, own.grammar.verbs, VERBS, canonical):
            for word, key, ended in _forms(table):
                before = known.get(key, Word("", key, (), ended))
                if ended and not before.ended and not before.verbs:  # a noun that only looks like a form of the verb
                    continue
                verbs = tuple(dict.fromkeys((*before.verbs, word)))
                known[key] = before._replace(verbs=verbs, ended=ended and before.ended)
        for each in MORPHOLOGY.values():
            for number, numeral in enumerate(each.numerals, 1):
                for counter in (*each.counters, *each.repeats):
                    known.setdefault(numeral + counter, Word(COUNTERS[counter], str(number)))
        self.words = known | {"하나": Word("count", "1"), "둘": Word("count", "2")}
        self.beginnings = beginnings({**self.words, **PARTICLES, **ENDINGS})
        self.tables = (*names.names.groups, own.verbs, own.clauses, words.CLAUSES, own.grammar.verbs, NOUNS)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each word as it is written, by its letters: a slip in a Korean syllable leaves most of those."""
        spelt = (each.removesuffix(OURS) for table in self.tables for others in table.values() for each in others)
        return {normalize("NFD", name_key(each)): each for each in spelt if not each.isascii()}

    @cached_property
    def _telling(self) -> tuple[re.Pattern[str], list[str], list[str]]:
        """The words of moves: a search for all of them, and the letters of the rulebooks' verbs and of the names."""
        named = [key for key, word in self.words.items() if word.value in self.rules.cards or word.kind == "card"]
        verbs = [key for key, word in self.words.items() if {*word.verbs} - {"perform"} and not word.kind]
        rulebooks = [key for _, key, ended in _forms(self.rules.title.words.verbs) if len(key) == 2 and not ended]
        pattern = re.compile(
            "|".join(key for key in (*named, *verbs, *rulebooks) if len(key) > 1 and not key.isascii())
        )
        return pattern, [normalize("NFD", key) for key in rulebooks], [normalize("NFD", key) for key in named]

    def may_hide_a_move(self, word: str) -> bool:
        """Whether an unknown word begins with a verb or a name, or is a slip of one."""
        (pattern, verbs, names), key = self._telling, name_key(word)
        start, letters = normalize("NFD", key[:2]), normalize("NFD", key)
        verbs = [each for each in verbs if each[0] == start[:1] and len(key) > 1]
        names = [each for each in names if each[0] == start[:1] and len(key) > 1]
        return bool(
            (pattern.match(key) if key >= "가" else pattern.search(key))
            or get_close_matches(start, verbs, 1, 0.78 if key >= "가" else 0.5)
            or any(get_close_matches(letters[: len(each) + 1], [each], 1, 0.8) for each in names)
        )


@cache
def closing_verb() -> re.Pattern[str]:
    """Finds a verb of any game at the end of a clause, in a text without spaces."""
    games = [titles.title(name).words for name in titles.NAMES]
    shared = {word: others for word, others in VERBS.items() if word != "perform"}
    tables = [shared, *(table for each in games for table in (each.verbs, each.grammar.verbs))]
    verbs = {key for table in tables for _, key, _ in _forms(table)}
    return re.compile(
        f"(?:{'|'.join(sorted(verbs))})(?:[을를を]?(?:{'|'.join(ENDINGS)}|行[ういっ]){{1,4}})?(?:[^\\w]|$)"
    )
