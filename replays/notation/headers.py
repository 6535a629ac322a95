"""The `key: value` lines of a game, and the rules that they choose."""

from __future__ import annotations

import re
from functools import cache

from ...domain import titles
from ...domain.core.moves import Clause, Unreadable, one_of
from ...domain.core.text import say
from ...domain.core.title import Title, ruleset
from . import words
from .lexicon import Lexicon, Phrases, lexicon
from .record import Header, Record
from .scanner import fold, plain, scan

GAME_LINE = re.compile(r"[\s\ufeff\u200b]*(?:[gGｇＧ][aAａＡ][mMｍＭ][eEｅＥ]|게임|ゲーム)\s*[:：](.*)")
_HEADER = re.compile(r"([^:：=＝@＠;；{｛#＃\"]+)[:：](.*)")
_GAMES = Phrases(titles.NAMES)


def title_named(name: str) -> Title:
    if fold(name) not in _GAMES.canonical:
        raise Unreadable("there is no game `{}`", name, word=name, hint=one_of(name, titles.NAMES))
    return titles.title(_GAMES.canonical[fold(name)])


@cache
def known_keys(title: Title | None) -> dict[str, str]:
    return {fold(key): key for key in (*words.HEADERS, *words.FORK_HEADERS, *(title.words.headers if title else ()))}


def header_in(text: str, line: int, title: Title | None) -> Header | None:
    found = _HEADER.match(text)
    if not found:
        return None
    key = found[1].replace("\ufeff", "").strip()
    known = known_keys(title).get(fold(key))
    first, *rest = plain(key).casefold().split() or ["a"]
    if not known and (first in ("a", "b") or (rest and first in words.STATEMENTS)):
        return None
    return Header(known or key, found[2].strip(), line)


def uncommented(value: str) -> str:
    """A value that is made of words, and is not free text, may be followed by a remark."""
    return plain(re.split("[#＃]", value)[0]).strip()


def settle(record: Record, title: Title) -> Lexicon:
    """Work out a record's rules from its headers. If one cannot be read, the record is left without rules."""
    profile, options, packs = "", dict[str, str](), tuple[str, ...]()
    errors, seen = len(record.errors), dict[str, str]()
    for key, value, line in record.headers:
        try:
            if key != "option" and key in known_keys(title).values() and seen.setdefault(key, value) != value:
                raise Unreadable("the header `{}` is given twice", key, hint=say("Keep one of the two"))
            value = uncommented(value).casefold()
            if key == "rules":
                profile = title.profile(value).name
            elif key == "option":
                options |= dict([title.option(value)])
            elif key == "cards":
                packs = tuple(title.pack(_pack_name(title, name)).name for name in value.split(",") if name.strip())
        except Unreadable as error:
            error.at = Clause(key, line=line)
            record.errors.append(error)
    record.options = tuple(options.items())
    rules = ruleset(title, profile, record.options, packs)
    record.rules = rules if len(record.errors) == errors else None
    return lexicon(ruleset(title, "", (), packs))


def _pack_name(title: Title, typed: str) -> str:
    return next((name for name in title.printed + title.unprinted if fold(name) == fold(typed)), typed.strip())


def read_setup(record: Record, title: Title, names: Lexicon) -> None:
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
