"""A title is one game's registration: its words, its rules, its packs of cards and its table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from importlib import import_module
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, Any
from unicodedata import normalize

from mypy_extensions import mypyc_attr

from . import installed
from .moves import Clause, Unreadable, one_of
from .own_packs import own_pack
from .packs import PackFormat
from .position import Position
from .powers import Card, Pack, Power
from .rules import Option, Profile, Rule
from .seats import Seat, Viewer
from .text import say
from .words import Words
from .zones import UNKNOWN, Cards

if TYPE_CHECKING:
    from .engine import Engine
    from .errata import Erratum
    from .facts import Facts

Headers = Sequence[tuple[str, str]]


def first_player(headers: Mapping[str, Clause]) -> Seat:
    header = headers.get("first")
    if header and header.args not in (("A",), ("B",)):
        raise Unreadable("`first` is A or B", at=header)
    return header.args[0] if header else ""


def _cards(pack: Pack) -> tuple[Card, ...]:
    return pack.cards


def _among(id: str, cards: Iterable[Card]) -> Card | None:
    return next((card for card in cards if card.id == id or (card.shared and card.shared == id.lstrip("?"))), None)


def _no_declaring() -> Card:
    raise Unreadable("this game has no cards without data")


def _as_meant(typed: str) -> str:
    return normalize("NFKC", typed).casefold()


@mypyc_attr(native_class=False)
@dataclass(frozen=True, eq=False)
class GameDefinition:
    name: str
    display_name: str
    package: str  # holds `catalogue`, `pack_format` and `cards/PACK.toml`, which load when first used
    words: Words
    printed: tuple[str, ...]  # the packs that are available when a record names none
    position: Callable[[], Position]
    engine: Callable[[Ruleset, Any], Engine[Any]]
    facts: Callable[[Any], Facts[Any]]
    options: tuple[Option, ...] = ()
    profiles: tuple[Profile, ...] = (Profile("standard", {}),)  # the first is the default
    unprinted: tuple[str, ...] = ()
    stand_ins: tuple[Card, ...] = ()  # what `set` uses where no card is named
    # A card without data, from its id, name and numbers.
    declare: Callable[[str, str, Mapping[str, str]], Card] = lambda id, name, numbers: _no_declaring()
    deal: Callable[[Ruleset, Random], Headers] = lambda rules, rng: ()  # the headers of a simulated game
    # The headers that a viewer may read, as they may read them.
    conceal_headers: Callable[[Headers, Viewer], Headers] = lambda headers, viewer: headers
    printings: tuple[str, ...] = ()  # such as `box-1@early-en`, whose file holds only what differs from its pack
    chosen: tuple[Card, ...] = ()  # see `Ruleset.shown`

    def catalogue(self) -> Mapping[str, Rule]:
        return import_module(f"{self.package}.catalogue").RULES

    def pack_format(self) -> PackFormat:
        return import_module(f"{self.package}.pack_format").FORMAT

    def pack(self, name: str) -> Pack:
        """One of the game's own packs or printings, or an installed pack."""
        if name in self.own_packs:
            return own_pack(self.package, name)
        if name not in installed.names(self.name):
            hint = one_of(name, self.own_packs + installed.names(self.name))
            raise Unreadable("there is no pack `{}`", name, word=name, hint=hint)
        return installed.load(self.name, name)

    @property
    def own_packs(self) -> tuple[str, ...]:
        return self.printed + self.unprinted + self.printings

    @property
    def installed_packs(self) -> tuple[str, ...]:
        return installed.names(self.name)

    def packs(self) -> list[Pack]:
        """Every pack, with each card once: the printings are left out."""
        further = [name for name in installed.names(self.name) if "@" not in name and name not in self.own_packs]
        return [self.pack(name) for name in (*self.printed, *self.unprinted, *further)]

    def card(self, id: str) -> Card | None:
        """A card of any pack, loading no more packs than it takes to find it."""
        return self._own_card(id) or _among(id, chain.from_iterable(map(_cards, installed.loaded(self.name))))

    @cache  # noqa: B019 - titles live as long as the process
    def _own_card(self, id: str) -> Card | None:
        packs = map(self.pack, self.printed + self.unprinted)
        return _among(id, chain(self.chosen, self.stand_ins, chain.from_iterable(map(_cards, packs))))

    def names_of(self, card: Card) -> tuple[str, ...]:
        """Every name that a card answers to, printed ones before ours."""
        return card.names + card.translated_names

    def profile(self, name: str) -> Profile:
        for profile in self.profiles:
            if _as_meant(name) in ("", profile.name):
                return profile
        names = [profile.name for profile in self.profiles]
        raise Unreadable("there is no rules profile `{}`", name, word=name, hint=one_of(name, names))

    def option(self, setting: str) -> tuple[str, str]:
        """Read `name=value`."""
        name, equals, value = map(str.strip, _as_meant(setting).partition("="))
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

    title: GameDefinition
    profile: str
    options: Mapping[str, str]
    packs: tuple[Pack, ...]
    declared: tuple[Card, ...] = ()
    errata: tuple[Erratum, ...] = ()
    cards: dict[str, Any] = field(init=False, default_factory=dict[str, Any])
    powers: dict[str, Power] = field(init=False, default_factory=dict[str, Power])
    watched: set[object] = field(init=False, default_factory=set[object])  # the hooks that some card here uses
    shared: dict[str, Cards] = field(init=False, default_factory=dict[str, Cards])  # the cards that share each name
    playable: list[Any] = field(init=False, default_factory=list[Any])  # the cards that a deck can hold
    card_words: set[str] = field(init=False, default_factory=set[str])  # their ids and shared names, and `?`

    def __post_init__(self) -> None:
        # What a printing replaces comes last, so that it holds beside its pack and beside another printing.
        layers = (self.title.stand_ins, *(pack.cards for pack in self.packs), *(pack.replaced for pack in self.packs))
        self.cards.update((card.id, card) for card in chain(*layers))
        if self.errata:
            from .errata import amended

            self.cards.update({id: amended(self.cards[id], self.errata) for id, _, _ in self.errata})
        self.cards.update((card.id, card) for card in self.declared)
        for card in self.cards.values():
            for power in card.powers.values():
                self.powers[power.key] = power
                self.watched.update(ability.hook for ability in power.abilities + power.lasting)
            if card.shared:
                self.shared[card.shared] = (*self.shared.get(card.shared, ()), card.id)
        self.playable.extend(card for card in self.cards.values() if card.in_deck)
        self.card_words.update((card.id for card in self.playable), self.shared, [UNKNOWN])

    @property
    def pack_names(self) -> tuple[str, ...]:
        return tuple(pack.name for pack in self.packs)

    def is_card(self, word: str) -> bool:
        """Whether a word is a card that a deck can hold, or an unseen one."""
        return word in self.card_words or word.startswith("?")

    @property
    def shown(self) -> GameDefinition:
        """The title to show this game with: its `card` gives the names and texts of its printings, errata and packs."""
        return _shown(self)

    def declaring(self, card: Card) -> Ruleset:
        return replace(self, declared=(*self.declared, card))


@lru_cache(256)
def _shown(rules: Ruleset) -> GameDefinition:
    ids = [card.id for pack in rules.packs for card in (pack.own_cards if pack.users else pack.replaced)]
    ids += [id for id, _, _ in rules.errata]
    return replace(rules.title, chosen=tuple([rules.cards[id] for id in dict.fromkeys(ids)])) if ids else rules.title


def ruleset(
    title: GameDefinition,
    profile: str = "",
    options: Headers = (),
    packs: tuple[str | Pack, ...] = (),
    errata: tuple[Erratum, ...] = (),
) -> Ruleset:
    loaded = [title.pack(pack) if isinstance(pack, str) else pack for pack in packs or title.printed]
    return _ruleset(title, title.profile(profile).name, options, tuple(dict.fromkeys(loaded)), errata)


@lru_cache(256)
def _ruleset(
    title: GameDefinition, profile: str, options: Headers, packs: tuple[Pack, ...], errata: tuple[Erratum, ...]
) -> Ruleset:
    return Ruleset(title, profile, {**title.profile(profile).values, **dict(options)}, packs, (), errata)
