"""What a game tells a tournament: what its players pick, and the rules that span the games of a match."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from .definition import GameDefinition
from .events import Event
from .parts import optional_module
from .rules import Violation
from .seats import Seat
from .text import Text


class Category(NamedTuple):
    """One kind of pick, such as a leader."""

    key: str
    heading: Text
    fact: str  # its path, without the seat
    naming: str = "{:card}"
    together: bool = False  # the fact's cards are one pick, and not one each


class MatchGame(NamedTuple):
    """One game of a match. Its players may sit either way round."""

    players: Mapping[Seat, str]
    winner: str
    notes: Any  # what `MatchRules.note` made of it; None if it was not transcribed from its start
    follows: bool  # the records say that no game lay between the one before and this


class MatchRules(NamedTuple):
    most_wins: int  # that a player can have in one match
    length_rule: str  # the rule that says so
    # What the checks need of a game, from its options, its last position and its events.
    note: Callable[[Mapping[str, str], Any, Sequence[Event]], Any]
    # The violations, each with the index of its game. It takes the games that have a record, in their order, and
    # how many have none, if that is known.
    check: Callable[[Sequence[MatchGame], int | None], Iterable[tuple[int, Violation]]]


class TournamentRules(NamedTuple):
    picks: tuple[Category, ...] = ()  # match-ups are by the first
    match: MatchRules | None = None


def tournament_rules(title: GameDefinition) -> TournamentRules:
    """The `RULES` of the module `tournament` in the game's folder."""
    module = optional_module(f"{title.package}.tournament")
    return module.RULES if module else TournamentRules()
