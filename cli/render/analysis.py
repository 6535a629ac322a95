"""An analysis for reading."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...domain.core.seats import RIVAL
from ...domain.core.text import Text, say
from ...projections.board import viewer_of
from ...projections.narration import Narrator
from ...replays.analysis import writing
from ...replays.analysis.analysis import Analysis
from ...replays.analysis.chances import Chance
from ...replays.analysis.wins import Escape, Win
from ...replays.analysis.writing import after, conditions, headline, percent
from ...replays.notation.localising import local_move
from . import odds
from .terminal import bold, dim, safe, seat_colour, wrap

LISTED_ESCAPES = 5
LISTED_THREATS = 4
COLUMNS, ROWS = 60, 4
BARS = " ▁▂▃▄▅▆▇█"


def _moves(moves: Sequence[str], narrator: Narrator) -> Iterator[str]:
    for move in moves:
        written = local_move(move, narrator.title)
        yield from (seat_colour(move[0], line) for line in wrap(safe(written), "    ", "      "))


def _in_a_row(moves: Sequence[str], narrator: Narrator) -> Iterator[str]:
    return wrap(safe(" → ".join(local_move(move, narrator.title) for move in moves)), "    ", "      ")


def _heading(at: int, text: Text, narrator: Narrator) -> Iterator[str]:
    return map(bold, wrap(safe(narrator.say(after(at, text))), "", "  "))


def _examples(win: Win) -> list[Escape]:
    """One for each card, before a second way to use any."""
    firsts = {escape.cards: escape for escape in reversed(win.escapes)}
    return sorted(win.escapes, key=lambda escape: firsts[escape.cards] is not escape)[:LISTED_ESCAPES]


def _win(win: Win, narrator: Narrator, view: str) -> Iterator[str]:
    def told(text: Text) -> Iterator[str]:
        return wrap(safe(narrator.say(text)), "  ")

    yield from _heading(win.at, headline(win), narrator)
    yield from _moves(win.line, narrator)
    if win.played:
        yield from told(say("Played instead: {}", local_move(win.played, narrator.title)))
    for condition in conditions(win):
        yield from told(condition)
    if win.escapes:
        yield from told(say("{} escapes with, for example:", RIVAL[win.seat]))
    for escape in _examples(win):
        yield from _in_a_row(escape.line[escape.parts_at :], narrator)
    if not viewer_of(view) and not win.holds:
        yield from told(say("With the cards that the record names, it does not win."))
    elif not viewer_of(view) and win.actual != win.line:
        yield from told(say("With the cards that the record names, it goes:"))
        yield from _moves(win.actual, narrator)
    yield ""


def _graph(chances: Sequence[Chance]) -> Iterator[str]:
    count = min(len(chances), COLUMNS)
    shown = [chances[round(column * (len(chances) - 1) / (count - 1))] for column in range(count)]
    for row in reversed(range(ROWS)):
        bars = "".join(BARS[min(max(round(8 * (ROWS * chance.A - row)), 0), 8)] for chance in shown)
        yield f"{percent((row + 1) / ROWS) * (row % 2):>4} │" + seat_colour("A", bars.rstrip())
    yield dim(f"      {shown[0].at:<{count // 2}}{shown[-1].at:>{count - count // 2}}")


def _chances(analysis: Analysis, narrator: Narrator) -> Iterator[str]:
    chances = list(analysis.chances)
    yield bold(narrator.say(say("A's chance to win")))
    if len(chances) >= 10:
        yield from _graph(chances)
    for point in analysis.turning_points:
        change = percent(point.before), percent(point.after)
        text = say("Turning point, moves {:verbatim}: from {} to {}", f"{point.first}-{point.last}", *change)
        if point.first == point.last:
            text = say("Turning point, move {}: from {} to {}", point.last, *change)
        yield from wrap(narrator.say(text), "  ")
    if 0 < chances[-1].A < 1:
        yield from wrap(narrator.say(after(chances[-1].at, say("{}", percent(chances[-1].A)))), "  ")
    yield from map(dim, wrap(narrator.say(writing.ESTIMATE)))
    yield ""


def _threats(analysis: Analysis, narrator: Narrator) -> Iterator[str]:
    """The lethal ones, or else those that come nearest."""
    gravest = sorted(analysis.threats, key=lambda threat: (not threat.lethal, -threat.damage / threat.life))
    for threat in sorted(gravest[:LISTED_THREATS], key=lambda threat: threat.at):
        yield from _heading(threat.at, writing.warning(threat), narrator)
        yield from _in_a_row(threat.line[threat.begins :], narrator)
    if gravest:
        yield ""


def lines(analysis: Analysis, narrator: Narrator, view: str) -> Iterator[str]:
    if analysis.withheld_from is not None:
        yield from map(bold, wrap(narrator.say(writing.withheld(analysis.withheld_from))))
        yield ""
    for win in analysis.wins:
        yield from _win(win, narrator, view)
    for mistake in analysis.mistakes:
        yield from _heading(mistake.at, writing.cost(mistake), narrator)
        yield from _moves(mistake.line, narrator)
        yield ""
    yield from _threats(analysis, narrator)
    if analysis.chances:
        yield from _chances(analysis, narrator)
    if analysis.unseen:
        yield from odds.lines(analysis.unseen, narrator)
        yield ""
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
        if analysis.shared_out:
            text = say(
                "The search for a win was cut short in the positions after these moves, where one may remain: {:list}. "
                "Search one turn further with --at and --budget.",
                spans,
            )
        yield from map(dim, wrap(narrator.say(text)))
