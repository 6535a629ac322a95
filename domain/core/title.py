"""A title is one game's registration: its words, its rules, its packs of cards and its table."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, Any

from .moves import Clause, Unreadable, one_of
from .position import Position
from .powers import Card, Pack, Power
from .rules import Option, Profile, Rule
from .seats import Seat, Viewer
from .text import say
from .words import Words
from .zones import Cards

if TYPE_CHECKING:
    from .facts import Facts
    from .table import Table

Headers = Sequence[tuple[str, str]]


def first_player(headers: Mapping[str, Clause]) -> Seat:
    header = headers.get("first")
    if header and header.args not in (("A",), ("B",)):
        raise Unreadable("`first` is A or B", at=header)
    return header.args[0] if header else ""


@dataclass(frozen=True, eq=False)
class Title:
    name: str
    display_name: str
    package: str  # holds the modules `catalogue` and `cards.<pack>`, which load when first used
    words: Words
    options: tuple[Option, ...]
    profiles: tuple[Profile, ...]  # the first is the default
    printed: tuple[str, ...]  # the packs that are available when a record names none
    unprinted: tuple[str, ...]
    stand_ins: tuple[Card, ...]  # what `set` uses where no card is named
    position: Callable[[], Position]
    table: Callable[[Ruleset, Any], Table[Any]]
    facts: Callable[[Any], Facts[Any]]
    declare: Callable[[str, str, Mapping[str, str]], Card]  # a card without data, from its id, name and numbers
    deal: Callable[[Ruleset, Random], Headers]  # the headers of a simulated game
    conceal_headers: Callable[[Headers, Viewer], Headers]  # those that a viewer may read, as they may read them

    def catalogue(self) -> Mapping[str, Rule]:
        return import_module(f"{self.package}.catalogue").RULES

    def pack(self, name: str) -> Pack:
        if name not in self.printed + self.unprinted:
            raise Unreadable("there is no pack `{}`", name, word=name, hint=one_of(name, self.printed + self.unprinted))
        return import_module(f"{self.package}.cards.{name.replace('-', '_')}").PACK

    def packs(self) -> list[Pack]:
        return [self.pack(name) for name in self.printed + self.unprinted]

    @cache  # noqa: B019 - titles live as long as the process
    def card(self, id: str) -> Card | None:
        """A card of any pack, loading no more packs than it takes to find it."""
        packs = (self.pack(name).cards for name in self.printed + self.unprinted)
        cards = (card for cards in chain([self.stand_ins], packs) for card in cards)
        return next((card for card in cards if card.id == id or (card.shared and card.shared == id.lstrip("?"))), None)

    def names_of(self, card: Card) -> tuple[str, ...]:
        """Every name that a card answers to, printed ones before ours."""
        return card.names + self.words.names.get(card.shared or card.id, ())

    def profile(self, name: str) -> Profile:
        for profile in self.profiles:
            if name in ("", profile.name):
                return profile
        names = [profile.name for profile in self.profiles]
        raise Unreadable("there is no rules profile `{}`", name, word=name, hint=one_of(name, names))

    def option(self, setting: str) -> tuple[str, str]:
        """Read `name=value`."""
        name, equals, value = (part.strip() for part in setting.partition("="))
        options = {option.name: option for option in self.options}
        name = name.replace("-", "_")
        if name not in options:
            raise Unreadable("there is no option `{}`", name, word=name, hint=one_of(name, options))
        if not equals:
            raise Unreadable("the option has no value", hint=say("Write {}={}", name, options[name].values[-1]))
        return name, options[name].read(value.replace("-", "_"))


@dataclass(frozen=True, eq=False)
class Ruleset:
    """The options and the cards that one game is played under."""

    title: Title
    profile: str
    options: Mapping[str, str]
    packs: tuple[Pack, ...]
    declared: tuple[Card, ...] = ()
    cards: dict[str, Any] = field(init=False, default_factory=dict[str, Any])
    powers: dict[str, Power] = field(init=False, default_factory=dict[str, Power])
    watched: set[object] = field(init=False, default_factory=set[object])  # the hooks that some card here uses
    shared: dict[str, Cards] = field(init=False, default_factory=dict[str, Cards])  # the cards that share each name
    playable: list[Any] = field(init=False, default_factory=list[Any])  # the cards that a deck can hold

    def __post_init__(self) -> None:
        for card in (*self.title.stand_ins, *(card for pack in self.packs for card in pack.cards), *self.declared):
            self.cards[card.id] = card
            for power in card.powers.values():
                self.powers[power.key] = power
                self.watched.update(ability.hook for ability in power.abilities + power.lasting)
            if card.shared:
                self.shared[card.shared] = (*self.shared.get(card.shared, ()), card.id)
        self.playable.extend(card for card in self.cards.values() if card.in_deck)

    def is_card(self, word: str) -> bool:
        """Whether a word is a card that a deck can hold, or an unseen one."""
        return word[:1] == "?" or (word in self.cards and self.cards[word].in_deck) or word in self.shared

    def declaring(self, card: Card) -> Ruleset:
        return Ruleset(self.title, self.profile, self.options, self.packs, (*self.declared, card))


@cache
def ruleset(title: Title, profile: str = "", options: Headers = (), packs: tuple[str, ...] = ()) -> Ruleset:
    chosen = title.profile(profile)
    values = {**chosen.values, **dict(options)}
    return Ruleset(title, chosen.name, values, tuple(map(title.pack, dict.fromkeys(packs or title.printed))))
