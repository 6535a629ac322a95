"""Pixel Tactics in a tournament: the leaders as picks, and the rules of a match (PT-9.2)."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..core.events import CardsDrawn, Event
from ..core.rules import Violation
from ..core.seats import RIVAL, SEATS, Seat
from ..core.text import say
from ..core.tournament import Category, MatchGame, MatchRules, TournamentRules
from ..core.zones import named
from . import catalogue as PT
from .events.clock import LeaderShown, RoundBegan
from .position import Position
from .setup import OPENING_HAND


class Notes(NamedTuple):
    classic: bool
    retiring: bool
    first: Seat
    leaders: Mapping[Seat, str]
    extra: Mapping[Seat, int]  # cards drawn at set-up, beyond five
    cards: Mapping[Seat, frozenset[str]]  # those that were seen to come from each player's deck


def note(options: Mapping[str, str], end: Position, events: Sequence[Event]) -> Notes:
    first_draws = {event.deck[0]: len(event.cards) for event in reversed(events) if isinstance(event, CardsDrawn)}
    return Notes(
        options["next_game"] == "classic",
        options["retire_leaders"] == "true",
        next((event.first for event in events if isinstance(event, RoundBegan)), ""),
        {event.leader.slot[0]: event.leader.card for event in events if isinstance(event, LeaderShown)},
        {seat: count - 1 - OPENING_HAND for seat, count in first_draws.items()},
        {seat: frozenset(named(end.census(seat))) for seat in SEATS},
    )


def check(games: Sequence[MatchGame], missing: int | None) -> Iterator[tuple[int, Violation]]:
    """The set-up counts on from game to game, so it is checked only where no game can be missing.

    A drawn game leaves no trace in a score or in the extra cards, and anyone may go first after it.
    """
    lost, retired, last_winner = Counter[str](), defaultdict[str, set[str]](set), ""
    unbroken = not missing
    for index, (players, winner, notes, follows) in enumerate(games):
        last_winner = last_winner if follows else ""
        if notes:
            found = list(_retired(notes, players, retired)) if notes.retiring else []
            for seat, extra in notes.extra.items() if missing is None else ():
                if extra > lost[players[seat]]:  # the record knows of more lost games than there are records
                    lost[players[seat]], last_winner = extra, ""
            found += _set_up(notes, players, lost, last_winner) if notes.classic and unbroken else ()
            yield from ((index, violation) for violation in found)
        last_winner = players.get(winner, "")
        unbroken = unbroken and bool(winner)
        if winner in SEATS:  # PT-9.2.9: a drawn game counts for nothing
            lost[players[RIVAL[winner]]] += 1
            for seat, leader in notes.leaders.items() if notes else ():
                retired[players[seat]].add(leader)


def _retired(notes: Notes, players: Mapping[Seat, str], retired: Mapping[str, set[str]]) -> Iterator[Violation]:
    for seat, player in players.items():
        for card in sorted(retired[player] & notes.cards[seat]):
            text = say("{:card} was {}'s leader in an earlier game, and stays out of the deck", card, player)
            yield Violation(PT.R9_2_7, text)


def _set_up(notes: Notes, players: Mapping[Seat, str], lost: Counter[str], last_winner: str) -> Iterator[Violation]:
    for seat, player in players.items():
        if (extra := notes.extra.get(seat, lost[player])) != lost[player]:
            text = say(
                "extra cards for {0} at set-up: {1} in the record, {2} by the games lost. "
                "If the draw was right, write `lost {3}: {2}`",
                *(player, extra, lost[player], seat),
            )
            yield Violation(PT.R9_2_4, text)
        if player == last_winner and notes.first == RIVAL[seat]:
            yield Violation(PT.R9_2_5, say("{} won the game before, and so is first player", player))


RULES = TournamentRules(
    picks=(Category("leader", say("Leader"), "leader", "{:leader}"),),
    match=MatchRules(3, PT.R9_2_2, note, check),
)
