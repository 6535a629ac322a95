"""Missed wins for reading."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...domain.core.seats import RIVAL
from ...domain.core.text import Text, say
from ...projections.board import viewer_of
from ...projections.narration import Narrator
from ...replays.analysis.wins import Analysis, Escape, Win
from ...replays.analysis.writing import conditions, headline
from .terminal import bold, dim, safe, seat_colour, wrap

LISTED_ESCAPES = 5


def _moves(moves: Sequence[str], indent: str = "    ") -> Iterator[str]:
    for move in moves:
        yield from (seat_colour(move[0], line) for line in wrap(safe(move), indent, indent + "  "))


def _examples(win: Win) -> list[Escape]:
    """One for each card, before a second way to use any."""
    firsts = {escape.cards: escape for escape in reversed(win.escapes)}
    return sorted(win.escapes, key=lambda escape: firsts[escape.cards] is not escape)[:LISTED_ESCAPES]


def _win(win: Win, narrator: Narrator, view: str) -> Iterator[str]:
    def told(text: Text) -> Iterator[str]:
        return wrap(safe(narrator.say(text)), "  ")

    place = say("After move {}: {}", win.at, headline(win)) if win.at else say("At the start: {}", headline(win))
    yield bold(safe(narrator.say(place)))
    yield from _moves(win.line)
    if win.played:
        yield from told(say("Played instead: {}", win.played))
    for condition in conditions(win):
        yield from told(condition)
    if win.escapes:
        yield from told(say("{} escapes with, for example:", RIVAL[win.seat]))
    for escape in _examples(win):
        yield from wrap(safe(" → ".join(escape.line[escape.parts_at :])), "    ", "      ")
    if not viewer_of(view) and not win.holds:
        yield from told(say("With the cards that the record names, it does not win."))
    elif not viewer_of(view) and win.actual != win.line:
        yield from told(say("With the cards that the record names, it goes:"))
        yield from _moves(win.actual)
    yield ""


def lines(analysis: Analysis, narrator: Narrator, view: str) -> Iterator[str]:
    for win in analysis.wins:
        yield from _win(win, narrator, view)
    forced = sum(win.forced for win in analysis.wins)
    counts = analysis.turns, forced, len(analysis.wins) - forced
    yield narrator.say(say("Turns searched: {}. Forced wins: {}. Wins that are not forced: {}.", *counts))
    if analysis.unfinished:
        spans = tuple(f"{seat} {first}" + f"-{last}" * (last > first) for seat, first, last in analysis.unfinished)
        text = say(
            "The budget of {} nodes ran out in the positions after these moves, where a win may remain: {:list}. "
            "Search one turn further with --at and --budget.",
            *(analysis.budget, spans),
        )
        yield from map(dim, wrap(narrator.say(text)))
