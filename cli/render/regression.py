"""A regression run and a coverage for reading."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from itertools import groupby

import click

from ...replays.auditing.junit import Case
from ...replays.regression.causes import UNKNOWN
from ...replays.regression.changes import Change
from ...replays.regression.running import Compared, Regression
from ...replays.service.maintaining import CoveredResult, TallyResult
from . import findings
from .terminal import bold, count, dim, safe, wrap

_UNKNOWN = (
    "Where the cause is unknown, gibo cannot tell which card or rule made the first difference. A snapshot keeps no "
    "events, so games that were imported before the change tell more."
)
_BASES = {
    "untouched": "{} not touched: the change is for other rules or cards, or is in force there already.",
    "record": "{} without stored events or a snapshot: held only to the record's own moves, `see` lines and result.",
}


@contextmanager
def progress() -> Generator[Callable[[Compared], None]]:
    """A running count on standard error: redrawn in a terminal, and a line for each thousand games in a log."""
    games = changed = 0
    live = sys.stderr.isatty()

    def advance(outcome: Compared) -> None:
        nonlocal games, changed
        games, changed = games + 1, changed + (outcome.status == 1)
        if games % (5 if live else 1000) == 0:
            click.echo("\r" * live + f"{count(games, 'game')}, {changed:,} changed", err=True, nl=not live)

    try:
        yield advance
    finally:
        if live:
            click.echo("\r" + " " * 40 + "\r", err=True, nl=False)


def failures(result: Regression) -> Iterator[str]:
    for outcome in result.outcomes:
        if isinstance(outcome, Case):
            yield f"{click.style('Error:', fg='red', bold=True)} {safe(outcome.message)}"
        elif outcome.failure:
            yield from findings.failing(outcome.failure)


def _change_lines(change: Change) -> Iterator[str]:
    name = f" ({change.id})" if change.id and change.id != change.source else ""
    where = f"move {change.move}" + (f" of variation {change.variation}" if change.variation else "")
    effect = click.style(change.effect, fg="yellow" if change.effect == "state" else "red", bold=True)
    by = "cause unknown" if change.cause == UNKNOWN else f"by {change.cause}"
    yield f"{bold(safe(f'{change.source}:{change.line}'))}{safe(name)}: {safe(where)}: {effect}, {by}"
    if change.statement:
        yield dim(f"{change.line:>6} | ") + safe(change.statement)
    for line in change.lines():
        margin = " " * (9 + len(line) - len(line.lstrip()))
        yield from wrap(safe(line.lstrip()), margin, margin + "  ")


def report(result: Regression) -> Iterator[str]:
    for change in result.changed:
        yield from (*_change_lines(change), "")
    for cause, changes in result.by_cause().items():
        settings = ", ".join(sorted({each.setting for each in changes} - {""}))
        effects = Counter(each.effect for each in changes)
        parts = [f"{effects[effect]:,} {effect}" for effect in sorted(effects)]
        hidden = sum(bool(each.hidden) for each in changes)
        parts += [f"{hidden:,} with a difference overwritten"] * bool(hidden)
        about = f" ({safe(settings)})" if settings else ""
        yield from wrap(f"{bold(cause)}{about}: {count(len(changes), 'game')}: {', '.join(parts)}", "", "  ")
    if UNKNOWN in result.by_cause():
        yield from map(dim, wrap(_UNKNOWN))
    bases = Counter(each.basis for each in result.outcomes if not isinstance(each, Case) and not each.failure)
    for basis, text in _BASES.items():
        yield from map(dim, wrap(text.format(count(bases[basis], "game")))) if bases[basis] else ()
    if result.undecided:
        text = "with failing findings and no snapshot, so nothing says whether those are new."
        yield from wrap(f"{count(result.undecided, 'game')} {text}")
    totals = {"changed": len(result.changed), "unreadable": result.unreadable}
    totals |= {"undecided": result.undecided} if result.undecided else {}
    yield ", ".join([f"{count(result.compared, 'game')} compared", *(f"{n:,} {word}" for word, n in totals.items())])


def _heading(name: str, tally: TallyResult) -> str:
    never = f"{len(tally.unused):,} never exercised" if tally.unused else "all exercised"
    return f"{bold(name)}: {len(tally.used) + len(tally.unused):,}, {never}"


def coverage_lines(covered: CoveredResult) -> Iterator[str]:
    yield f"{bold(covered.game)} ({', '.join(covered.packs)}): {count(covered.games, 'game')}"
    yield _heading("powers", covered.powers)
    for card, keys in groupby(covered.powers.unused, lambda key: key.partition(".")[0]):
        yield f"  {card}: {', '.join(key.partition('.')[2] for key in keys)}"
    for name, tally in (("rules", covered.rules), ("options", covered.options)):
        yield _heading(name, tally)
        yield from wrap(", ".join(tally.unused), "  ") if tally.unused else ()
    yield from map(
        dim, wrap(f"A replay cannot tell of {len(covered.untraced)} more rules, which no check or event names.")
    )
