"""Finding cards and rules: by id or name, by words, and failing those by a near spelling."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher, get_close_matches
from typing import Generic, NamedTuple, TypeVar
from unicodedata import normalize

from ...domain import titles
from ...domain.core.definition import GameDefinition
from ...domain.core.moves import Unreadable
from ...domain.core.powers import Card, Pack, Power
from ...domain.core.rules import Rule, covers
from ...domain.core.text import say
from ...domain.core.words import LANGUAGES, OURS, Spellings
from ...projections.languages import catalogue
from ..notation import words
from ..notation.headers import title_named
from ..notation.packs import PackText
from ..notation.scanner import name_key, plain

T = TypeVar("T")
NEAR = 0.75  # how alike two spellings must be; one wrong letter in four passes
MAX_QUERY = 200  # characters
_KATAKANA = {code: code + 0x60 for code in range(0x3041, 0x3097)}
_RULE_ID = re.compile(r"([A-Z]{2})?[- ]?([0-9]+(?:\.[0-9]+)*)\.?")


class Printed(NamedTuple):
    title: GameDefinition
    pack: Pack
    card: Card


class PrintedPower(NamedTuple):
    printed: Printed
    place: str
    power: Power

    @property
    def like(self) -> dict[str, str | int]:
        """The table that gives a card in a pack file this power, with each number that its text holds."""
        form = self.printed.title.pack_format().forms[self.printed.card.kind]
        return {"like": self.power.key, **form.numbers_said(self.power, self.place)}


class Matches(NamedTuple, Generic[T]):
    matches: list[T]
    named: bool = False  # by its id or its name, and not by words of its text
    read_as: str = ""  # what was looked for, where nothing matched the query as it was typed


def titles_named(kind: str | None) -> list[GameDefinition]:
    return [title_named(kind)] if kind else [titles.title(name) for name in titles.NAMES]


def _letters(text: str) -> str:
    """Hangul as its letters and kana as katakana, so that a slip of one key is a small difference."""
    return normalize("NFD", name_key(text).translate(_KATAKANA))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", plain(text).casefold().translate(_KATAKANA))


def _english(title: GameDefinition) -> dict[str, list[str]]:
    """For a Korean or Japanese word of a game, or name of a card, the English that the texts have for it."""
    own = title.words
    tables: Iterable[Spellings] = (words.TERMS, words.CLAUSES, own.verbs, own.clauses, own.terms)
    spelt = [(word, other) for table in tables for word, others in table.items() for other in others]
    spelt += [(card.name, name) for pack in title.packs() for card in pack.cards for name in title.names_of(card)]
    found: dict[str, list[str]] = {}
    for word, other in spelt:
        if not other.isascii():
            found.setdefault("".join(_words(other.removesuffix(OURS))), []).append(" ".join(_words(word)))
    return found


def _wordings(text: str, query: str) -> list[str]:
    """A text, and for a query that is not English, its translations."""
    others = () if query.isascii() else LANGUAGES[1:]
    return [text, *(catalogue(language).gettext(text) for language in others)]


def _by_words(query: str, texts: Sequence[tuple[GameDefinition, str, T]]) -> Matches[T]:
    """What has every word. A word that nothing has is read as the nearest that something has."""
    typed, hay = _words(query), [(title, " ".join(_words(text)), item) for title, text, item in texts]
    english = {title: {} if query.isascii() else _english(title) for title in dict.fromkeys(each[0] for each in hay)}

    def having(wanted: Sequence[str]) -> list[T]:
        return [
            item
            for title, text, item in hay
            if all(any(each in text for each in (word, *english[title].get(word, ()))) for word in wanted)
        ]

    if not typed:
        return Matches([] if query.strip() else having(()))
    if found := having(typed) or having(["".join(typed)]):
        return Matches(found)
    known = {word for _, text, _ in hay for word in text.split()}.union(*english.values())
    meant = [word if having([word]) else next(iter(_nearest(word, known)), word) for word in typed]
    return Matches(having(meant), read_as=" ".join(meant))


def _nearest(typed: str, known: Collection[str]) -> list[str]:
    """The spellings that come nearest, if any is near."""
    spellings = {_letters(each): each for each in sorted(known)}
    close = get_close_matches(_letters(typed), spellings, n=5, cutoff=NEAR)
    likeness = {each: SequenceMatcher(None, each, _letters(typed)).ratio() for each in close}
    return [spellings[each] for each in close if likeness[each] == likeness[close[0]]]


def _texts(power: Power, query: str) -> list[str]:
    return [power.text_in(each) for each in (("en",) if query.isascii() else LANGUAGES)]


def _power_texts(cards: Iterable[Printed], query: str) -> list[tuple[GameDefinition, str, PrintedPower]]:
    """A power is found by its text, its place and its card's names."""
    return [
        (
            each.title,
            " ".join([*each.title.names_of(each.card), *_wordings(place, query), *_texts(power, query)]),
            PrintedPower(each, place, power),
        )
        for each in cards
        for place, power in each.card.powers.items()
    ]


def _printed(kind: str | None, packs: Sequence[PackText]) -> list[Printed]:
    """A user's correction takes the place of the card that it corrects."""
    cards: dict[tuple[str, str], Printed] = {}
    for title in titles_named(kind):
        own = [each.load() for each in packs if each.game == title.name]
        shown = replace(title, chosen=tuple(card for pack in own for card in pack.own_cards)) if own else title
        for pack in (*title.packs(), *own):
            cards |= {(title.name, card.id): Printed(shown, pack, card) for card in pack.own_cards}
    return list(cards.values())


def find_powers(query: str, kind: str | None = None, packs: Sequence[PackText] = ()) -> Matches[PrintedPower]:
    """The powers that have all these words, the shortest first. There may be none."""
    query = query[:MAX_QUERY]
    found = _by_words(query, _power_texts(_printed(kind, packs), query))
    return found._replace(matches=sorted(found.matches, key=lambda each: len(each.power.text)))


def find_cards(query: str = "", kind: str | None = None, packs: Sequence[PackText] = ()) -> Matches[Printed]:
    """The cards of that name; failing that, those of that pack, with those words, or with a name that is near."""
    query = query[:MAX_QUERY]
    cards = _printed(kind, packs)
    names: dict[str, list[Printed]] = {}
    for each in cards:
        for name in dict.fromkeys((*each.title.names_of(each.card), each.card.id)):
            names.setdefault(name, []).append(each)

    def called(wanted: Iterable[str]) -> list[Printed]:
        spellings = set(map(_letters, wanted))
        return list(dict.fromkeys(each for name in names if _letters(name) in spellings for each in names[name]))

    if named := called([query]):
        return Matches(named, named=True)
    if whole := [each for each in cards if name_key(query) in (name_key(each.pack.name), name_key(each.title.name))]:
        return Matches(whole)
    texts = [(each.title, " ".join(each.title.names_of(each.card)), each) for each in cards]
    found = _by_words(query, texts + [(title, text, each.printed) for title, text, each in _power_texts(cards, query)])
    matching = set(found.matches)
    found = found._replace(matches=[each for each in cards if each in matching])
    if (found.read_as or not found.matches) and (near := _nearest(query, names)):
        meant = called(near)
        return Matches(meant, named=True, read_as=", ".join(dict.fromkeys(each.card.name for each in meant)))
    if not found.matches:
        raise Unreadable("no card matches `{}`", query, hint=say("`gibo cards` lists them all"))
    return found


def find_rules(query: str = "", kind: str | None = None) -> Matches[Rule]:
    """A rule and its sub-rules by id, or the rules with all these words."""
    query = query[:MAX_QUERY]
    rules: Mapping[Rule, GameDefinition] = {
        rule: title for title in titles_named(kind) for rule in title.catalogue().values()
    }
    if id := _RULE_ID.fullmatch(plain(query).upper().strip()):
        found = Matches([rule for rule in rules if covers(f"{id[1] or rule.id[:2]}-{id[2]}", rule.id)], named=True)
    else:
        texts = [(title, " ".join([rule.id, *_wordings(rule.statement, query)]), rule) for rule, title in rules.items()]
        found = _by_words(query, texts)
    if not found.matches:
        hint = say("Give a shorter id to list its rules, as in `gibo rules PT-4`") if id else say("Try fewer words")
        raise Unreadable("no rule matches `{}`", query, hint=hint)
    return found
