"""Every word that a Korean or Japanese sentence about one game can have."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import product, zip_longest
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
_NOUNS_FIRST = ("outcome", "effect", "slot", "deck", "own")  # kinds of word that are seldom meant as verbs


class Sense(NamedTuple):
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


def _short_names(rules: Ruleset) -> dict[str, Sense]:
    """A name of several words answers to its first, where no other card has that."""
    found: dict[str, set[str]] = {}
    for card in rules.cards.values():
        for place, language in product(card.sides, MORPHOLOGY):
            key = name_key(re.split("[ ・]", card.name_in(language, place))[0])
            if len(key) > (1 if place else 2):  # a shorter one is too often an everyday word, unless it is a person's
                found.setdefault(key, set()).add(card.shared or card.id)
    return {key: Sense(kind_of(id, rules), id) for key, (id, *others) in found.items() if not others}


def _forms(table: Spellings) -> Iterator[tuple[str, str, bool]]:
    """Each word with each of its forms, and whether that is a conjugated one."""
    for word, spellings in table.items():
        for key in map(name_key, spellings):
            stems = MORPHOLOGY[language].stems(key) if (language := language_of(key)) in MORPHOLOGY else ()
            yield from ((word, stem, True) for stem in stems)
            yield word, key, bool(stems)


class Dictionary:
    """Without the players' names, which each record has for itself."""

    def __init__(self, names: Lexicon) -> None:
        rules, own = names.rules, names.rules.title.words
        self.grammar = own.grammar
        self.rules = rules
        known = {key: Sense(kind_of(word, rules), word) for key, word in names.names.canonical.items()}
        known = _short_names(rules) | {key: word for key, word in known.items() if word.kind != "path"}
        known |= {key: Sense("filler", "filler") for key, word in known.items() if word.kind == "count"}
        known |= {seat.lower(): Sense("seat", seat) for seat in SEATS}
        for table in (dict(reversed(NOUNS.items())), own.grammar.nouns):
            for word, key, ended in _forms(table):
                if names.names.canonical.get(key) not in rules.cards and not (ended and key in known):
                    known[key] = Sense(kind_of(word, rules), word, (), ended)
        canonical = {word: (word,) for word in (*own.verbs, *own.clauses, *words.CLAUSES)}
        for table in (own.verbs, own.clauses, words.CLAUSES, own.grammar.verbs, VERBS, canonical):
            for word, key, ended in _forms(table):
                before = known.get(key, Sense("", key, (), ended))
                if ended and not before.ended and not before.verbs:  # a noun that only looks like a form of the verb
                    continue
                verbs = tuple(dict.fromkeys((*before.verbs, word)))
                known[key] = before._replace(verbs=verbs, ended=ended and before.ended)
        for each in MORPHOLOGY.values():
            for number, numeral in enumerate(each.numerals, 1):
                for counter in (*each.counters, *each.repeats):
                    known.setdefault(numeral + counter, Sense(COUNTERS[counter], str(number)))
        self.words = known | {"하나": Sense("count", "1"), "둘": Sense("count", "2")}
        self._hiding: dict[str, bool] = {}
        self.beginnings = beginnings({**self.words, **PARTICLES, **ENDINGS})
        self.tables = (*names.names.groups, own.verbs, own.clauses, words.CLAUSES, own.grammar.verbs, NOUNS)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each word as it is written, by its letters: a slip in a Korean syllable leaves most of those."""
        spelt = (each.removesuffix(OURS) for table in self.tables for others in table.values() for each in others)
        return {normalize("NFD", name_key(each)): each for each in spelt if not each.isascii()}

    @cached_property
    def _telling(self) -> tuple[re.Pattern[str], list[str], list[str]]:
        """A search for the words of moves, and the letters of the rulebooks' short verbs and of the longer words."""
        own = {key: word for key, word in self.words.items() if len(key) > 1 and not key.isascii()}
        names = [key for key, word in own.items() if word.value in self.rules.cards or word.kind == "card"]
        verbs = [key for key, word in own.items() if {*word.verbs} - {"perform"} and word.kind not in _NOUNS_FIRST]
        short = [key for _, key, ended in _forms(self.rules.title.words.verbs) if len(key) == 2 and not ended]
        longer = [*names, *(key for key in verbs if len(key) > 2 and not own[key].ended)]
        pattern = re.compile("|".join([*names, *verbs, MORPHOLOGY["ja"].counters[0]]))
        return pattern, [*map(_letters, short)], [*map(_letters, longer)]

    def may_hide_a_move(self, word: str) -> bool:
        """Whether an unknown word has a verb or a name in it, or is a slip of one."""
        if word not in self._hiding:
            (pattern, short, longer), key = self._telling, name_key(word)
            korean, letters = language_of(key) == "ko", _letters(key)
            self._hiding[word] = len(key) > 1 and bool(
                (pattern.match(key) if korean else pattern.search(key))
                or any(_differ_in_one(_letters(key[:2]), each) for each in short)
                or any(
                    get_close_matches(each, longer, 1, 0.8 if korean else 0.65)
                    for each in {letters, _letters(key[:-1])}
                )
            )
        return self._hiding[word]


def _differ_in_one(letters: str, other: str) -> bool:
    return sum(one != another for one, another in zip_longest(letters, other)) < 2


def _letters(key: str) -> str:
    """A slip in a Korean syllable leaves most of its letters."""
    return normalize("NFD", key) if language_of(key) == "ko" else key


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
