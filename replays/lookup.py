"""Finding cards and rules."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..domain import titles
from ..domain.core.moves import Unreadable, nearest
from ..domain.core.powers import Card, Pack
from ..domain.core.rules import Rule, covers
from ..domain.core.title import Title
from .notation.headers import title_named
from .notation.scanner import fold, plain


class Printed(NamedTuple):
    title: Title
    pack: Pack
    card: Card


def titles_named(kind: str | None) -> list[Title]:
    return [title_named(kind)] if kind else [titles.title(name) for name in titles.NAMES]


def _has_all(text: str, query: str) -> bool:
    return all(word in text.casefold() for word in plain(query).casefold().split())


def find_cards(query: str = "", kind: str | None = None) -> tuple[list[Printed], bool]:
    """The cards of that name and True; failing that, those of that pack or with those words, and False."""
    cards = [
        Printed(title, pack, card) for title in titles_named(kind) for pack in title.packs() for card in pack.cards
    ]
    if named := [each for each in cards if fold(query) in map(fold, (each.card.id, *each.card.names))]:
        return named, True
    found = [each for each in cards if fold(query) in (fold(each.pack.name), fold(each.title.name))] or [
        each
        for each in cards
        if _has_all(" ".join([*each.card.names, *(power.text for power in each.card.powers.values())]), query)
    ]
    if not found:
        raise Unreadable("no card matches `{}`", query, hint=nearest(query, [each.card.id for each in cards]))
    return found, False


def find_rules(query: str = "", kind: str | None = None) -> list[Rule]:
    """A rule and its sub-rules by id, or the rules that have all these words."""
    rules = [rule for title in titles_named(kind) for rule in title.catalogue().values()]
    if id := re.fullmatch(r"([A-Z]{2})?[- ]?([0-9]+(?:\.[0-9]+)*)", plain(query).upper().strip()):
        found = [rule for rule in rules if covers(f"{id[1] or rule.id[:2]}-{id[2]}", rule.id)]
    else:
        found = [rule for rule in rules if _has_all(f"{rule.id} {rule.statement}", query)]
    if not found:
        words = {word for rule in rules for word in re.findall(r"\w+", rule.statement.casefold())}
        raise Unreadable("no rule matches `{}`", query, hint=None if id else nearest(query, sorted(words)))
    return found
