"""Turns words as people type them into canonical ones."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from copy import copy
from functools import cache
from typing import TYPE_CHECKING, Final, NamedTuple

from mypy_extensions import mypyc_attr

from ...domain.core.definition import Ruleset
from ...domain.core.moves import Clause, Unreadable, nearest
from ...domain.core.powers import Card
from ...domain.core.seats import SEATS
from ...domain.core.text import Text, did_you_mean, say
from ...domain.core.words import OURS
from . import words
from .record import MAX_REPEAT
from .scanner import name_key, plain

if TYPE_CHECKING:
    from .vocabulary import Dictionary

_ATOM: Final = re.compile(
    r"""(?P<quoted>"[^"]*")|(?P<unseen>\?[\w×]*)|(?P<glue>[-+]=|[.*>=:+])|(?P<comma>,)"""
    r"""|(?P<word>(?:[\w'’!・·]|-(?!=))+)|(?P<other>\S)"""
)
_SPLITS: Final = re.compile(r"[^\w\s'’!・·-]|^[ABab]\s")
_NUMBER: Final = re.compile(r"-?[0-9]+")
_TIME: Final = re.compile(r"(?<![\w.=*])[0-9]+(?::[0-9]+)+")
_REPEAT: Final = re.compile(r"\?[x×]([0-9]+)")
MAX_DIGITS: Final = 6
MAX_REMEMBERED: Final = 20_000


@mypyc_attr(allow_interpreted_subclasses=True)
class Phrases:
    """A set of names that may each be typed as several words. The longest known name wins."""

    def __init__(self, *groups: Mapping[str, tuple[str, ...]]) -> None:
        self.canonical: dict[str, str] = {}
        self.starts: set[str] = set()
        self.groups = groups
        for group in groups:
            for word, spellings in group.items():
                self.add(word, (word, *spellings))

    def add(self, word: str, spellings: tuple[str, ...]) -> None:
        for folded in map(name_key, spellings):
            self.canonical[folded] = word
            self.starts.update(folded[:end] for end in range(1, len(folded)))

    def goes_on(self, folded: str) -> bool:
        return folded in self.starts or folded in self.canonical

    def match(self, typed: list[str], start: int = 0) -> tuple[str, int] | None:
        """The name that begins at `start`, and where it ends."""
        first = typed[start]
        if first in self.canonical and (start + 1 == len(typed) or first not in self.starts):
            return self.canonical[first], start + 1
        found, joined = None, ""
        for end in range(start, len(typed)):
            folded = name_key(typed[end])
            joined += folded
            if folded and joined in self.canonical:
                found = self.canonical[joined], end + 1
            if not folded or joined not in self.starts:
                break
        return found

    def _nearest(self, word: str) -> str:
        close = nearest(name_key(word), self.canonical)
        return str(close.values[0]) if close else ""

    def meant_by(self, word: str) -> str:
        """The canonical word that this one is, or is a slip of; nothing if none is near."""
        return self.canonical.get(self._nearest(word), "") if name_key(word) else ""

    def suggest(self, word: str) -> Text | None:
        """The nearest spelling itself: a card's id would be no help to one who mistyped its Korean or leader name."""
        if not (folded := self._nearest(word)):
            return None
        meant = self.canonical[folded]
        spellings = (meant, *(spelling for group in self.groups for spelling in group.get(meant, ())))
        spelling = next((each for each in spellings if name_key(each) == folded), meant)
        return did_you_mean(spelling.removesuffix(OURS))


class TypedWord(NamedTuple):
    """A typed word, such as `B.v1*3`. It reads so unless its `tail` and the next word's `head` begin a longer name."""

    args: tuple[str, ...]
    head: str
    tail: str


@mypyc_attr(allow_interpreted_subclasses=True)
class Lexicon:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        own = rules.title.words
        self.verbs = Phrases(own.verbs, dict.fromkeys((*own.homonyms, *own.phrases), ()))
        self.clauses = Phrases(words.CLAUSES, own.clauses)
        names_of = rules.title.names_of
        self.names = Phrases(words.TERMS, own.terms, {card.id: names_of(card) for card in rules.cards.values()})
        for word, (id, *_) in rules.shared.items():
            self.names.add(word, (word, *names_of(rules.cards[id])))
        self.moves: dict[str, Clause] = {}  # the verbs and arguments read so far, as typed
        self.vocabulary: Dictionary | None = None  # made for the first line that is not in English
        self._read: dict[str, TypedWord] = {}
        self._punctuated: re.Pattern[str] | None = None

    def declaring(self, card: Card) -> Lexicon:
        twin = copy(self)
        twin.rules, twin._read, twin._punctuated = self.rules.declaring(card), {}, None
        twin.names, twin.moves, twin.vocabulary = copy(self.names), {}, None
        twin.names.canonical, twin.names.starts = self.names.canonical.copy(), self.names.starts.copy()
        twin.names.add(card.id, card.names)
        return twin

    def arguments(self, typed: list[str]) -> tuple[str, ...]:
        """The canonical arguments for some words that were split at spaces. `?x3` becomes three."""
        tail = ""
        found: tuple[str, ...] = ()
        for word in typed:
            reading = self._read.get(word) or self._learn(word)
            if not reading or (tail and self.names.goes_on(tail + reading.head)):
                break
            found += reading.args
            tail = reading.tail
        else:
            return found
        try:
            return tuple(self._spell_out(" ".join(typed)))
        except Unreadable:
            return tuple(self._spell_out(self.with_odd_names_quoted(" ".join(typed))))

    def _learn(self, word: str) -> TypedWord | None:
        try:
            reading = self._alone(word)
        except Unreadable:
            return None  # the words round it may still give it a meaning
        if reading and len(self._read) < MAX_REMEMBERED:
            self._read[word] = reading
        return reading

    def read(self, text: str) -> tuple[str, ...]:
        return self.arguments(text.split())

    def with_odd_names_quoted(self, text: str) -> str:
        """Signs or a first word split some names, such as `PS/Toxic`, `強行:打` and `A Tempo`.

        The pieces never read by themselves, so these names are looked for only after a failure.
        """
        if not self._punctuated:
            names = [plain(name) for card in self.rules.cards.values() for name in self.rules.title.names_of(card)]
            odd = sorted({name for name in names if _SPLITS.search(name)}, key=lambda name: (-len(name), name))
            ways = [r"[\s-]*".join(map(re.escape, re.findall(r"\w+|[^\w\s-]", name))) for name in odd]
            self._punctuated = re.compile(rf'(?<![\w"-])(?:{"|".join(ways) or "(?!)"})(?![\w"-])', re.IGNORECASE)
        return self._punctuated.sub(lambda found: f'"{name_key(found[0])}"', text)

    def _alone(self, word: str) -> TypedWord | None:
        """How one typed word reads by itself, if it does."""
        atoms = list(_ATOM.finditer(word))
        first, last = atoms[0], atoms[-1]
        if (first.lastgroup == "glue" and first[0] != "+") or last.lastgroup == "glue":
            return None
        if any(atom.lastgroup == "other" for atom in atoms):
            return None
        if not all(atom.lastgroup != "word" or self._simple(atom[0]) or self.names.match([atom[0]]) for atom in atoms):
            return None
        open_ended = last.lastgroup == "word" and name_key(last[0]) in self.names.starts and last[0] not in SEATS
        return TypedWord(
            tuple(self._spell_out(word)), name_key(first[0]) or ",", name_key(last[0]) if open_ended else ""
        )

    @staticmethod
    def _simple(word: str) -> str | None:
        if word in ("a", "b", "A", "B"):
            return word.upper()
        if not _NUMBER.fullmatch(word):
            return None
        if len(word.lstrip("-")) > MAX_DIGITS:
            raise Unreadable("a number has at most {} digits, which is the limit", MAX_DIGITS, word=word)
        return str(int(word))

    def _spell_out(self, text: str) -> list[str]:
        if time := _TIME.search(text):
            raise Unreadable("a time needs its `@`", word=time[0], hint=say("Write it like this: {}", f"@{time[0]}"))
        found: list[str] = []
        glued = False
        for kind, word in self._atoms(text):
            if kind == "comma":
                glued = False
            elif kind == "glue" and word != "+":
                if not found:
                    raise Unreadable("nothing stands before `{}`", word, word=word)
                found[-1] += word
                glued = True
            else:
                found[-1:] = [found[-1] + word] if glued else [*found[-1:], word]
                glued = kind == "glue"
        for word in found:
            if word[-1] in ".*>=:+":
                raise Unreadable("nothing follows `{}`", word, word=word)
        return found

    def _atoms(self, text: str) -> Iterator[tuple[str, str]]:
        atoms = [(atom.lastgroup or "", atom[0]) for atom in _ATOM.finditer(text)]
        typed = [word if kind == "word" else "" for kind, word in atoms]
        index = 0
        while index < len(atoms):
            kind, word = atoms[index]
            end = index + 1
            if kind == "unseen":
                yield from [("name", card) for card in unseen(word)]
            elif kind in ("glue", "comma"):
                yield kind, word
            elif kind == "word" and (simple := self._simple(word)):
                yield "name", simple
            else:
                match = self.names.match([word]) if kind == "quoted" else self.names.match(typed, index)
                if not match:
                    raise self.unknown(word.strip('"'), typed[end : end + 1])
                end = end if kind == "quoted" else match[1]
                yield "name", match[0]
            index = end

    def unknown(self, word: str, following: list[str]) -> Unreadable:
        title = self.rules.title
        for pack in title.packs():
            cards = () if pack in self.rules.packs else pack.cards
            if Phrases({card.id: title.names_of(card) for card in cards}).match([word, *following]):
                packs = ", ".join(each.name for each in (*self.rules.packs, pack))
                hint = say("Write the header `cards: {}`", packs)
                return Unreadable(
                    "`{}` is in the pack {}, which this game does not use", word, pack.name, word=word, hint=hint
                )
        nearby = self.names.suggest(word) or self.names.suggest("".join([word, *following]))
        hint = nearby or say("Correct it or, if it is a card without data, declare it with a `card` line")
        return Unreadable("`{}` is not a known card or word", word, word=word, hint=hint)


def unseen(word: str) -> tuple[str, ...]:
    repeat = _REPEAT.fullmatch(word.casefold())
    if not repeat:
        return (word.casefold(),)
    if len(repeat[1]) > MAX_DIGITS or not 0 < int(repeat[1]) <= MAX_REPEAT:
        raise Unreadable("?xN takes 1 to {}, which is the limit", MAX_REPEAT, word=word)
    return ("?",) * int(repeat[1])


@cache
def lexicon(rules: Ruleset) -> Lexicon:
    return Lexicon(rules)
