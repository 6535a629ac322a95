"""Which card or rule made two plays of a statement differ, where only their events can tell."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ...domain.core.events import Entry
from ...domain.core.position import Part
from ...domain.core.title import Ruleset
from ...projections.board import fold
from .frames import Frame, changed_facts

UNKNOWN = "unknown"


def _part(part: Part) -> str:
    return f"{part.power}={part.amount}"


def work(frame: Frame) -> tuple[str, ...]:
    """The powers and rules at work in order, with their amounts; then those behind each derived fact."""
    if not frame.steps:
        return frame.work
    step, found = frame.steps[frame.place], list[str]()
    for event, _, by in step.entries:
        found += [*map(_part, getattr(event, "parts", ())), *getattr(event, "powers", ())]
        flow = event.flow()
        amount = getattr(event, "amount", len(flow[2]) if flow and _is_power(by) else None)
        if by and amount is not None:
            found.append(f"{by}={amount}")
        elif _is_power(by) and found[-1:] != [by]:
            found.append(by)
    changes = step.derived.changes if step.derived else ()
    return (*found, *(f"{path}:{_part(part)}" for path, _, parts in changes for part in parts))


def _is_power(by: str) -> bool:
    return bool(by) and not by[0].isupper()


def _name(item: str) -> str:
    """A power counts under its card."""
    by = item.partition("=")[0].rpartition(":")[2]
    return by.partition(".")[0] if _is_power(by) else by


def _odd_one(old: Sequence[str], new: Sequence[str]) -> str:
    for one, other in zip_longest(old, new, fillvalue=""):
        if one != other:
            odd = [item for item, rest in ((other, old), (one, new)) if item and item not in rest] or [other or one]
            return _name(max(odd, key=lambda item: _is_power(_name(item))))
    return ""


def _of_findings(rules: Ruleset, old: Frame, new: Frame) -> str:
    for frame, other in ((new, old), (old, new)):
        known = {rule for finding in other.findings for rule in finding.rules}
        for finding in frame.findings:
            if own := [rule for rule in finding.rules if rule not in known]:
                return _name(finding.powers[0]) if finding.powers and len(finding.rules) == 1 else own[0]
    # A move that now asks a question, or rests on a card without data, names that card.
    values = (value for finding in new.findings for text in finding.texts for value in text.values)
    return next((value for value in values if isinstance(value, str) and value in rules.cards), "")


def _derived(rules: Ruleset, frame: Frame) -> set[str]:
    table = rules.title.table(rules, fold(rules.title, frame.steps[: frame.place + 1]))
    return {fact.path for fact in table.derive()}


def _of_derived(rules: Ruleset, old: Frame, new: Frame, path: str) -> str:
    """A power that adds to the fact, or else the card whose own number it is."""
    parts = ([item for item in work(frame) if item.startswith(f"{path}:")] for frame in (old, new))
    place = path.rpartition(".")[0]
    owners = (new.facts.get(place), place.rpartition(".")[2])
    return _odd_one(*parts) or next((each for each in owners if isinstance(each, str) and each in rules.cards), "")


def _behind(entries: Sequence[Entry], number: int) -> str:
    """The power or rule at work in an event, or in the nearest of its causes. Failing both, the kind of event."""
    topic = entries[number - 1].event.topic if number else ""
    while number and not entries[number - 1].by:
        number = entries[number - 1].cause
    return _name(entries[number - 1].by) if number else topic


def _of_writer(rules: Ruleset, frame: Frame, paths: Sequence[str]) -> str:
    if not frame.steps:
        return ""
    entries = frame.steps[frame.place].entries
    position = fold(rules.title, frame.steps[: frame.place])
    before = position.facts()
    for number, entry in enumerate(entries, 1):
        entry.event.apply(position)
        if any(change.path in paths for change in changed_facts(before, position.facts())):
            return _behind(entries, number)
    return ""


def _of_first_event(old: Frame, new: Frame) -> str:
    if not (old.steps and new.steps):
        return ""
    before, after = old.steps[old.place].entries, new.steps[new.place].entries
    for number, (one, other) in enumerate(zip_longest(before, after), 1):
        if not (one and other and one.event == other.event):
            return _behind(after if other else before, number)
    return ""


def cause(rules: Ruleset, old: Frame, new: Frame, paths: Sequence[str]) -> str:
    """A card's id or a rule's id. `paths` are the facts that differ."""
    if old.verdict != new.verdict and (found := _of_findings(rules, old, new)):
        return found
    if paths and _derived(rules, new).issuperset(paths) and (found := _of_derived(rules, old, new, paths[0])):
        return found
    events = ([item for item in work(frame) if ":" not in item] for frame in (old, new))
    found = _odd_one(*events) or _of_first_event(old, new) or _of_writer(rules, new, paths)
    entries = new.steps[new.place].entries if new.steps else ()
    return found or _behind(entries, min(len(entries), 1)) or UNKNOWN


def causes(rules: Ruleset, old: Sequence[Frame], new: Sequence[Frame]) -> Iterator[str]:
    """The cause of each difference in a line that cannot follow from an earlier one.

    That is so where the boards agreed just before it. It is also so for a card's own number, while only numbers differ.
    """
    apart: list[str] = []
    numbers_only = True
    for one, other in zip(old, new, strict=False):
        changes = changed_facts(one.facts, other.facts)
        fresh = [change.path for change in changes if change.path not in apart]
        if not apart and (fresh or (one.verdict != other.verdict and other.kind == "move")):
            yield cause(rules, one, other, fresh)
        numbers_only &= all(re.fullmatch("-?[0-9]+", str(value)) for change in changes for value in change[1:])
        for path in sorted(_derived(rules, other).intersection(fresh)) if numbers_only and fresh else ():
            place = path.rpartition(".")[0]
            untouched = not any(each.startswith(f"{place}.") for each in apart)
            added = any(item.startswith(f"{path}:") for item in (*work(one), *work(other)))
            if untouched and not added and (found := _of_derived(rules, one, other, path)):
                yield found
        apart = [change.path for change in changes]
