"""A game as a commentary, with each consequence under its cause."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

import click

from ...domain.core.seats import Viewer
from ...projections import notes
from ...projections.history import Step, clock
from ...projections.languages import localise
from ...projections.narration import Narrator, Told, tell, under_causes
from ...replays.notation.localising import local_move
from ...replays.service.cursor import untold
from ...replays.service.gate import WHY_WITHHELD, WITHHELD, Shown
from .findings import kind_label
from .terminal import WIDTH, bold, dim, safe, seat_colour, width, wrap

MARGIN = " " * 5


def _heading(step: Step, text: str) -> Iterator[str]:
    said = step.said
    time = "" if said.time is None else " " + dim(f"@{clock(said.time)}")
    if said.kind == "move":
        *lines, last = wrap(safe(text), f"{step.move:>3}. ", MARGIN + "  ")
        yield from (seat_colour(said.subject, line) for line in lines)
        yield seat_colour(said.subject, last) + time
    elif text and (said.kind != "see" or step.findings or said.notes):
        *lines, last = wrap(safe(text), MARGIN, MARGIN + "  ")
        yield from map(bold, lines)
        yield bold(last) + time


def step_lines(
    step: Step, told: Sequence[Told], viewer: Viewer, narrator: Narrator, *, every: bool = False
) -> Iterator[str]:
    """`told` may stop short of the step's end. With `every`, minor events are listed too, and all are numbered.

    A variation is listed as it is given, so the game must have passed the gate.
    """
    if untold(step, viewer):
        yield from _notes(step, viewer, MARGIN)
        return
    if step.said.kind != "see" or step.findings_for(viewer) or step.said.notes or every:
        yield from _heading(step, local_move(told[0].text, narrator.title))
    # What a statement sets is its whole point, unless it only lays out the first position.
    stated = step.said.kind not in ("game", "set")
    for depth, index in under_causes(step.entries[: len(told) - 1], every=every, stated=stated):
        line = told[index + 1]
        number = dim(f"{f'.{line.number}':>4} ") if every else MARGIN
        yield from wrap(safe(line.text), number + "  " * depth, MARGIN + "  " * (depth + 1))
    if len(told) <= len(step.entries):
        return
    for finding in step.findings_for(viewer):
        rules = f" ({', '.join(finding.rules)})" if finding.rules else ""
        yield from wrap(
            safe(narrator.say(finding.tell())) + rules, f"{MARGIN}{kind_label(finding.kind)}: ", MARGIN + "  "
        )
    yield from _notes(step, viewer, MARGIN)
    yield from _variation(step, viewer, narrator, MARGIN + dim("│") + " ")


def story_since(game: Shown, steps: int) -> Iterator[str]:
    """The commentary on what follows so many steps."""
    for step, first in islice(game.game.numbered(), steps, None):
        yield from step_lines(step, tell(step, first, game.viewer, game.narrator), game.viewer, game.narrator)


def _notes(step: Step, viewer: Viewer, margin: str) -> Iterator[str]:
    for note in map(notes.read, step.said.seen_by(viewer).notes):
        time = "" if note.time is None else f"@{clock(note.time)}"
        about = ", ".join(part for part in (note.author, time, notes.HINDSIGHT * note.hindsight) if part)
        text = " ".join(part for part in (note.mark, note.text, about and f"({about})") if part)
        for paragraph in text.split("\n") if text else ():
            lines = wrap(safe(paragraph.strip()), "» ", "  ", WIDTH - width(margin))
            yield from (margin + click.style(line, fg="green") for line in lines)


def _variation(opening: Step, viewer: Viewer, narrator: Narrator, margin: str) -> Iterator[str]:
    """Its moves and notes. Its events are left to the fork's own log."""
    for step in opening.branch:
        if step.said is WITHHELD:
            yield from (margin + dim(line) for line in wrap(localise(WHY_WITHHELD), room=WIDTH - width(margin)))
        number = f"{step.move}. " if step.said.kind == "move" else ""
        if step.said.text and step.said.kind != "see" and not untold(step, viewer):
            lines = wrap(
                safe(local_move(step.said.seen_by(viewer).text, narrator.title)), number, "  ", WIDTH - width(margin)
            )
            yield from (margin + line for line in lines)
        yield from _notes(step, viewer, margin)
        yield from _variation(step, viewer, narrator, margin + dim("│") + " ")
