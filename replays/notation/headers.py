"""The `key: value` lines of a game, and the rules that they choose."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from ...domain import titles
from ...domain.core.definition import GameDefinition, Headers, Ruleset, ruleset
from ...domain.core.moves import Clause, Unreadable, one_of
from ...domain.core.text import say
from ...projections.history import History
from . import words
from .lexicon import Lexicon, Phrases, lexicon
from .record import Header, Record
from .scanner import name_key, plain, scan

if TYPE_CHECKING:
    from ...domain.core.errata import Erratum

H = TypeVar("H", bound=History)
REPEATED = ("option", "errata")
GAME_LINE = re.compile(r"[\s\ufeff\u200b]*(?:[gGｇＧ][aAａＡ][mMｍＭ][eEｅＥ]|게임|ゲーム)\s*[:：](.*)")
_HEADER = re.compile(r"([^:：=＝@＠;；{｛#＃\"]+)[:：](.*)")
_GAMES = Phrases(titles.NAMES)


def title_named(name: str) -> GameDefinition:
    if name_key(name) not in _GAMES.canonical:
        raise Unreadable("there is no game `{}`", name, word=name, hint=one_of(name, titles.NAMES))
    return titles.title(_GAMES.canonical[name_key(name)])


@cache
def known_keys(title: GameDefinition | None) -> dict[str, str]:
    keys = (*words.HEADERS, *words.FORK_HEADERS, *(title.words.headers if title else ()))
    return {name_key(key): key for key in keys}


def header_in(text: str, line: int, title: GameDefinition | None) -> Header | None:
    found = _HEADER.match(text)
    if not found:
        return None
    key = found[1].replace("\ufeff", "").strip()
    known = known_keys(title).get(name_key(key))
    first, *rest = plain(key).casefold().split() or ["a"]
    if not known and (first in ("a", "b") or (rest and first in words.STATEMENTS)):
        return None
    return Header(known or key, found[2].strip(), line)


def uncommented(value: str) -> str:
    """A value that is made of words, and is not free text, may be followed by a remark."""
    return plain(re.split("[#＃]", value)[0]).strip()


def settle(record: Record, title: GameDefinition) -> Lexicon:
    """Work out a record's rules from its headers. If one cannot be read, the record is left without rules."""
    profile, options, packs = "", dict[str, str](), tuple[str, ...]()
    errata: tuple[Erratum, ...] = ()
    errors, seen = len(record.errors), dict[str, str]()
    # Errata come last, because they speak of the cards that another header chooses.
    for key, value, line in sorted(record.headers, key=lambda header: header.key == "errata"):
        try:
            if key not in REPEATED and key in known_keys(title).values() and seen.setdefault(key, value) != value:
                raise Unreadable("the header `{}` is given twice", key, hint=say("Keep one of the two"))
            if key == "rules":
                profile = title.profile(uncommented(value)).name
            elif key == "option":
                options |= dict([title.option(uncommented(value))])
            elif key == "cards":
                names = uncommented(value).casefold().split(",")
                packs = tuple(title.pack(_pack_name(title, name)).name for name in names if name.strip())
            elif key == "errata":
                errata = _with_erratum(ruleset(title, "", (), packs), errata, uncommented(value))
        except Unreadable as error:
            error.at = Clause(key, line=line)
            record.errors.append(error)
    record.options = tuple(options.items())
    rules = ruleset(title, profile, record.options, packs, errata)
    record.rules = rules if len(record.errors) == errors else None
    return lexicon(ruleset(title, "", (), packs, tuple(each for each in errata if isinstance(each.value, str))))


def _pack_name(title: GameDefinition, typed: str) -> str:
    return next((name for name in title.own_packs if name_key(name) == name_key(typed)), typed.strip())


def _with_erratum(printed: Ruleset, errata: tuple[Erratum, ...], setting: str) -> tuple[Erratum, ...]:
    from .errata import check_names, read_erratum

    more = read_erratum(printed, setting)
    for new in more:
        if any(old[:2] == new[:2] and old != new for old in errata):
            raise Unreadable("`{}.{}` is given twice", new.card, new.key, hint=say("Keep one of the two"))
    if any(isinstance(each.value, str) for each in more):
        check_names(printed, (*errata, *more))
    return merged(errata, more)


def merged(*errata: Iterable[Erratum]) -> tuple[Erratum, ...]:
    """Where two change the same number, the later one holds."""
    return tuple({each[:2]: each for group in errata for each in group}.values())


def overruled(record: Record, headers: Headers) -> list[Header]:
    """A record's headers that these others, which are canonical, take the place of."""
    rules = record.rules
    assert rules
    given = {(key, value.partition("=")[0] if key in REPEATED else "") for key, value in headers}

    def subjects(key: str, value: str) -> list[str]:
        if key == "errata":
            errata = _with_erratum(ruleset(rules.title, "", (), rules.pack_names), (), uncommented(value))
            return [f"{each.card}.{each.key}" for each in errata]
        return [rules.title.option(uncommented(value))[0] if key == "option" else ""]

    return [own for own in record.headers if any((own.key, each) in given for each in subjects(own.key, own.value))]


def with_own_cards(game: H) -> H:
    """A game to show: `title.card` gives the cards of its printings, its errata and its installed packs."""
    headers = [Header(key, value) for key, value in game.headers if key in ("cards", "errata")]
    named = {name.strip() for key, value, _ in headers for name in (value.split(",") if key == "cards" else [key])}
    if named <= {*game.title.printed, *game.title.unprinted}:
        return game
    record = Record("", 0, headers=headers)
    settle(record, game.title)
    # A stored game is shown from its events, even if its pack is gone.
    return replace(game, title=record.rules.shown) if record.rules else game


def read_setup(record: Record, title: GameDefinition, names: Lexicon) -> None:
    """The game's own headers. They are read last, because they may name cards that the record declares."""
    for key, value, line in record.headers:
        if key in title.words.headers:
            try:
                args = title.words.headers[key](scan(value, lambda: None).words, names.read)
                record.setup[key] = Clause(key, args, line=line)
            except Unreadable as error:
                error.at = Clause(key, line=line)
                record.errors.append(error)
                record.rules = None
