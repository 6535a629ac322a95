"""The answer to `why`: a fact as its parts, and as the changes behind it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from ...domain.core.events import CardsPlaced, FactSet
from ...domain.core.text import Text, say
from ...projections.causes import OPENING, Change
from ...projections.narration import Narrator
from ...replays.judge.explaining import Explanation
from ...replays.notation.localising import local_move
from .grounds import Printout, numbered, written
from .terminal import bold, dim, safe, wrap


def lines(found: Explanation, narrator: Narrator) -> Iterator[str]:
    out = Printout(narrator)
    fact = f"{found.path}={written(found.value)}"
    heading = say("{} at move {}", fact, found.move) if found.move else say("{} at the start", fact)
    yield from map(bold, out.para(heading, ""))
    yield from out.section(say("Parts"), _parts(out, found) if found.parts or found.rest else ())
    statements = groupby(found.changes, lambda change: (change.move, change.said if change.kind not in OPENING else ""))
    history = [line for _, changes in statements for line in _statement(out, list(changes), found)]
    if found.undone:
        history += out.warning(say("Left out, since a ruling undid them: moves {:list}.", numbered(found.undone)))
    yield from out.section(say("History"), history or out.para(say("No event has changed it.")))
    grounds = out.grounds(found.rules, found.powers, found.single_source, found.invented)
    yield from out.section(say("Rules"), grounds)


def _parts(out: Printout, found: Explanation) -> Iterator[str]:
    rows: list[tuple[str, Text]] = [] if found.base is None else [(str(found.base), say("before any power"))]
    for power, amount in found.parts:
        named = isinstance(amount, str)
        rows.append(
            ("", say("{:word}, by {:power}", amount, power)) if named else (f"{amount:+}", say("{:power}", power))
        )
    if found.rest:
        floored = found.value == 0 and found.rest > 0
        rows.append((f"{found.rest:+}", say("it is never below 0") if floored else say("as the record states")))
    for amount, text in rows:
        yield from out.para(text, f"  {amount:>4}  ")


def _statement(out: Printout, changes: list[Change], found: Explanation) -> Iterator[str]:
    first, told, facts = changes[0], set[int](), out.narrator.facts
    said = out.words(say("At the start")) if first.kind in OPENING else safe(local_move(first.said, out.narrator.title))
    yield from wrap(said, f"{first.move:>4}. " if first.kind == "move" else " " * 6, " " * 8)
    for move, finding in found.findings:
        if (move, "move") == (first.move, first.kind):
            yield from out.finding(finding)
    for change in changes:
        for number, event, rule, _ in () if change.kind in OPENING else change.links:
            if number not in told and not isinstance(event, FactSet | CardsPlaced):
                told.add(number)
                text = say("{} ({})", event.tell(), rule) if rule else event.tell()
                yield from map(dim, out.para(text, " " * 8, " " * 10))
        old = "" if change.old in (None, change.new) else f"{written(change.old)} → "
        yield from wrap(facts(f"{old}{written(change.new)}"), f"{' ' * 8}{safe(facts(change.path))}: ", " " * 10)
