"""What `stats` and `publish` share about events: the organiser's scoring, and what they should look at."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from ..projections.languages import localise, localised
from ..projections.narration import Narrator
from ..projections.statistics.tournaments import Tournament, doubts
from ..replays.tournament.scoring import read_scoring
from .render.terminal import notice


def scoring_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives a command the argument `scoring`."""

    @click.option("--points", default="", metavar="W,D,L,BYE", help="For a win, draw, loss and bye. Default: 3,1,0,3.")
    @click.option("--tiebreaks", default="", metavar="A,B", help="Default: opponents-match-win-rate,game-win-rate.")
    @click.option("--floor", default="", metavar="PERCENT", help="The least that a tie-break's rate counts as.")
    @wraps(command)
    def run(*args: Any, points: str, tiebreaks: str, floor: str, **rest: Any) -> Any:
        return command(*args, scoring=read_scoring(points, tiebreaks, floor), **rest)

    return run


def warn_of(found: Sequence[Tournament]) -> int:
    """Print what an organiser should look at. Returns the exit status: 1 if the records of a match disagree."""
    for text in doubts(found):
        notice(f"{localise(text)}.")
    findings = [(event, *each) for event in found for each in event.findings()]
    for event, sheet, finding in findings:
        place = (sheet.id or event.name, localised(finding.kind), Narrator(event.title).say(finding.tell()))
        notice(" ".join((": ".join(filter(None, place)), *(f"[{rule}]" for rule in finding.rules))))
    return int(bool(findings))
