"""The answer to `ask`: the verdict first, and then what a judge needs to trust it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import click

from ...domain.core.judging import guide
from ...domain.core.seats import OMNISCIENT
from ...domain.core.text import Text, say
from ...projections.history import Step
from ...projections.languages import translate
from ...projections.narration import Narrator, tell, under_causes
from ...replays.judge.answer import Answer, OpenPoint
from .grounds import Sheet, worth_listing, written
from .terminal import safe, wrap

_VERDICTS = {"legal": say("legal"), "illegal": say("illegal"), "unknown": say("unknown")}
_COLOURS = {"legal": "green", "illegal": "red", "unknown": "magenta"}
_BOXES = {True: "  [ ] ", False: "  [✗] ", None: "  [?] "}
_NOTHING = (0, "empty", "none", "no", "?", ())


def lines(answer: Answer, narrator: Narrator, *, hidden: bool) -> Iterator[str]:
    """`hidden` says that the verdict has left out what the record knows of hidden cards."""
    sheet = Sheet(narrator)
    verdict = click.style(sheet.words(_VERDICTS[answer.verdict]).upper(), fg=_COLOURS[answer.verdict], bold=True)
    yield from wrap(safe(answer.move), f"{verdict}: ", "  ")
    for reason in answer.reasons:
        yield from sheet.para(reason, "  - ")
    if answer.verdict == "unknown" and hidden:
        yield from sheet.para(say("Hidden cards are left out. Out of the players' sight, try `--view all`."))
    if facts := tuple(f"{path}={written(value)}" for path, value in answer.deciding_defaults.items()):
        yield from sheet.warning(say("This rests on a default: {:list}. If the table differs, add it to --set.", facts))
    if answer.without_data and answer.verdict != "unknown":
        told = say("This holds only if the text of {:cards} does not say otherwise.", answer.without_data)
        yield from sheet.warning(told)
    if flips := [point for point in answer.open_points if point.verdict != answer.verdict]:
        options = tuple(dict.fromkeys(point.option for point in flips))
        yield from sheet.warning(say("The verdict turns on an open point: {:list}.", options))
    grounds = sheet.grounds(answer.rules, answer.powers, answer.single_source, answer.invented)
    yield from sheet.section(say("Rules (profile {})", answer.profile), grounds)
    yield from sheet.section(say("Check at the table"), _conditions(sheet, answer))
    yield from sheet.section(say("Assumed"), _assumed(sheet, answer))
    heading = say("What follows")
    if answer.verdict != "legal":
        heading = say("What follows, if nothing is in the way") if answer.verdict == "unknown" else say("Before that")
    yield from sheet.section(
        heading, _story(sheet, answer.steps, several=len(answer.steps) > 1 or answer.verdict == "illegal")
    )
    yield from sheet.section(say("Changes"), sheet.changes(answer.before, answer.changes))
    yield from sheet.section(say("Then, if nobody does anything more"), _later(sheet, answer.later))
    points = (line for point in answer.open_points for line in _open_point(sheet, answer, point))
    yield from sheet.section(say("Open points"), points)


def _conditions(sheet: Sheet, answer: Answer) -> Iterator[str]:
    catalogue = sheet.narrator.title.catalogue()
    for text, rules, holds in sorted(answer.conditions, key=lambda each: (False, None, True).index(each.holds)):
        yield from sheet.para(say("{} ({})", text or translate(catalogue[rules[0]].statement), rules[0]), _BOXES[holds])


def _assumed(sheet: Sheet, answer: Answer) -> Iterator[str]:
    if answer.defaults:
        told = [f"{path}={written(value)}" for path, value in answer.defaults.items() if value not in _NOTHING]
        if told:
            yield from wrap(safe(" ".join(told)), "  ")
        yield from sheet.para(say("Whatever else was not stated is empty, undamaged and unused."))
    for text in answer.assumed:
        yield from sheet.para(text, "  - ")


def _story(sheet: Sheet, steps: Sequence[Step], *, several: bool) -> Iterator[str]:
    for step in steps:
        # The steps of an answer hold only what its view may see.
        for depth, told in under_causes(tell(step, 0, OMNISCIENT, sheet.narrator), every=False, stated=True):
            if depth or several:
                indent = "  " * (depth + several)
                yield from wrap(safe(told.text), indent, f"{indent}  ")


def _later(sheet: Sheet, steps: Sequence[Step]) -> Iterator[str]:
    routine = guide(sheet.narrator.title).routine
    for event, cause, by in (entry for step in steps for entry in step.entries):
        if by and by not in routine and not event.minor:
            yield from sheet.para(event.tell(), "    " if cause else "  ")


def _open_point(sheet: Sheet, answer: Answer, point: OpenPoint) -> Iterator[str]:
    effects: list[Text] = [_VERDICTS[point.verdict]] if point.verdict != answer.verdict else []
    after = {**answer.before, **answer.changes}
    for path in worth_listing(point.instead):
        fact, other = f"{path}={written(point.instead[path])}", after.get(path)
        effects.append(say("{}", fact) if other is None else say("{}, not {}", fact, written(other)))
    source = say("{}; profile {:list}", point.rule, point.profiles) if point.profiles else point.rule
    told = say("With {}={} ({}): {:clauses}", point.option, point.value, source, tuple(effects))
    return sheet.para(told, "  ", "    ")
