"""The `key: value` lines of a game, and the rules that they choose."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from ...domain import titles
from ...domain.core.definition import GameDefinition, Headers, Ruleset, ruleset
from ...domain.core.moves import Clause, Unreadable, one_of
from ...domain.core.powers import Pack
from ...domain.core.seats import SEATS
from ...domain.core.text import say
from ...projections.history import History
from . import words
from .lexicon import Lexicon, lexicon
from .packs import packs_of
from .record import GAME_LINE, Header, Record
from .scanner import name_key, plain, scan, without_stop

if TYPE_CHECKING:
    from ...domain.core.errata import Erratum

H = TypeVar("H", bound=History)
OWN = "\\"  # opens a header that is kept as it is, whatever it looks like
REPEATED = ("option", "errata", "pack")
_HEADER = re.compile(r"([^:：=＝@＠;；{｛#＃\"]+)[:：](.*)")
_SPLITS_A_TIME = re.compile(r"\d[:：][0-5０-５]\d")
_DATE = re.compile(r"([0-9]{4}) ?[년年] ?([0-9]{1,2}) ?[월月] ?([0-9]{1,2}) ?[일日]")
# These are keys of their own, and no slips.
_PLURALS = ("players", "events", "dates", "videos", "rounds", "tables", "matches")


def title_named(name: str) -> GameDefinition:
    key = name_key(name)
    for game, others in titles.NAMES.items():
        if key in map(name_key, (game, *others)):
            return titles.title(game)
    raise Unreadable("there is no game `{}`", name, word=name, hint=one_of(name, titles.NAMES))


def title_in(line: str) -> GameDefinition:
    """The game of a `game:` line, or of a title that names one."""
    named = "" if line.isascii() and GAME_LINE.match(line) else game_in_title(line)
    return title_named(named or uncommented(plain(line).partition(":")[2]))


def game_in_title(line: str) -> str:
    key = name_key(line)
    spellings = {
        game: [name_key(each) for each in (game, *others) if len(each) > 2 or not each.isascii()]
        for game, others in titles.NAMES.items()
    }
    named = [game for game, own in spellings.items() if any(each in key for each in own)]
    return named[0] if len(named) == 1 else ""


@cache
def known_keys(title: GameDefinition | None) -> dict[str, str]:
    keys = (*words.HEADERS, *words.FORK_HEADERS, *(title.words.headers if title else ()))
    names = header_names(title)
    return {name_key(spelling): key for key in keys for spelling in (key, *names.get(key, ()))}


@cache
def header_names(title: GameDefinition | None) -> dict[str, tuple[str, ...]]:
    """The Korean and Japanese spellings of each key. A seat may stand after the word or before it."""
    names: dict[str, tuple[str, ...]] = {}
    for key, others in {**words.HEADER_NAMES, **(title.words.header_names if title else {})}.items():
        for seat in SEATS:
            turned = [f"{seat} {each.replace(' {}', '')}" for each in others if "{}" in each]
            names[key.format(seat)] = (*(each.format(seat) for each in others), *turned)
    return names


def header_in(text: str, line: int, title: GameDefinition | None) -> Header | None:
    found = _HEADER.match(text)
    if not found:
        return None
    key = found[1].replace("\ufeff", "").strip()
    if key.startswith(OWN):
        return Header(key, found[2].strip(), line)
    known = known_keys(title).get(name_key(key))
    if not known:
        first, *rest = plain(key).casefold().split() or ["a"]
        if first in ("a", "b") or (rest and first in words.STATEMENTS) or _SPLITS_A_TIME.match(text, found.end(1) - 1):
            return None
    value = found[2].strip()
    if known == "date" and not key.isascii() and (date := _DATE.fullmatch(plain(value))):
        value = f"{date[1]}-{date[2]:0>2}-{date[3]:0>2}"
    return Header(known or key, value.rstrip(", ") if value.endswith(",,") else value, line)


def misspelt(key: str, record: Record, title: GameDefinition) -> Unreadable | None:
    """The error for an unknown key that is a slip of a known one which the record lacks, as `plyer A` is."""
    typed = name_key(key)
    known = {each: key for each, key in known_keys(title).items() if each.isascii()} | {"result": "result"}
    # A known key with a further word or a number, such as `video 2`, is a key of its own.
    if typed in _PLURALS or typed.rstrip("0123456789") in known or name_key(key.rpartition(" ")[0]) in known:
        return None
    alike = [each for each in known if each[:1] == typed[:1] or each[1:] == typed]
    close = [each for each in alike if sorted(each) == sorted(typed)] or get_close_matches(typed[:60], alike, 1, 0.82)
    if not close or (known[close[0]] not in REPEATED and record.header(known[close[0]])):
        return None
    hint = say("Write `{}`, or give your own header a key that is less like it", known[close[0]])
    return Unreadable("there is no header `{}`", key, hint=hint)


def uncommented(value: str) -> str:
    """A value that is made of words, and is not free text, may be followed by a full stop and a remark."""
    return without_stop(plain(re.split("[#＃]", value)[0])).strip()


def settle(record: Record, title: GameDefinition) -> Lexicon:
    """Work out a record's rules from its headers. If one cannot be read, the record is left without rules."""
    profile, options, packs = "", dict[str, str](), tuple[Pack, ...]()
    errata: tuple[Erratum, ...] = ()
    errors, seen = len(record.errors), dict[str, str]()
    choosing = "cards" if record.header("cards") else "pack"
    # Errata come last, because they speak of the cards that another header chooses.
    for key, value, line in sorted(record.headers, key=lambda header: header.key == "errata"):
        try:
            if key not in REPEATED and key in known_keys(title).values() and seen.setdefault(key, value) != value:
                raise Unreadable("the header `{}` is given twice", key, hint=say("Keep one of the two"))
            if key == "rules":
                profile = title.profile(uncommented(value)).name
            elif key == "option":
                options |= dict([title.option(uncommented(value))])
            elif key == choosing:
                choosing = ""
                packs = packs_of(record, title, uncommented(record.header("cards")))
            elif key == "errata":
                errata = _with_erratum(ruleset(title, "", (), packs), errata, uncommented(value))
        except Unreadable as error:
            error.at = error.at if error.at and error.at.line else Clause(key, line=line)
            record.errors.append(error)
    record.options = tuple(options.items())
    rules = ruleset(title, profile, record.options, packs, errata)
    record.rules = rules if len(record.errors) == errors else None
    return lexicon(ruleset(title, "", (), packs, tuple(each for each in errata if isinstance(each.value, str))))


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
            errata = _with_erratum(ruleset(rules.title, "", (), rules.packs), (), uncommented(value))
            return [f"{each.card}.{each.key}" for each in errata]
        return [rules.title.option(uncommented(value))[0] if key == "option" else ""]

    return [own for own in record.headers if any((own.key, each) in given for each in subjects(own.key, own.value))]


def with_own_cards(game: H) -> H:
    """A game to show: `title.card` gives the cards of its printings, its errata and its further packs."""
    headers = [Header(key, value) for key, value in game.headers if key in ("cards", "errata", "pack")]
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
                scanned = scan(value)
                if scanned.left_open:
                    raise Unreadable("this note is not closed", word=scanned.left_open, hint=say("End it with }}"))
                args = title.words.headers[key](without_stop(scanned.words), names.read)
                record.setup[key] = Clause(key, args, line=line)
            except Unreadable as error:
                error.at = Clause(key, line=line)
                record.errors.append(error)
                record.rules = None
