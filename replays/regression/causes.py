"""Which card or rule made two plays of a statement differ, where only their events can tell."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import fields
from itertools import zip_longest
from typing import Any, cast

from ...domain.core.definition import Ruleset
from ...domain.core.events import TOPICS, Event, LoggedEvent
from ...domain.core.position import Part
from ...projections.board import fold
from .frames import FactChange, Frame, changed_facts

UNKNOWN = "unknown"


def _part(part: Part) -> str:
    return f"{part.power}={part.amount}"


def _values(event: Event) -> list[object]:
    return [getattr(event, field.name) for field in fields(cast("Any", event))]


def _amount(event: Event) -> object:
    """How much an event does: its amount, how many cards it moves, or its first number."""
    flow, numbers = event.flow(), (value for value in _values(event) if type(value) is int)
    return getattr(event, "amount", len(flow[2]) if flow else next(numbers, None))


def work(frame: Frame) -> tuple[str, ...]:
    """The powers and rules at work in order, with their amounts; then those behind each derived fact."""
    if not frame.steps:
        return frame.work
    step, found = frame.steps[frame.place], list[str]()
    for event, _, by in step.entries:
        found += map(_part, getattr(event, "parts", ()))
        for each in (*getattr(event, "powers", ()), by):
            if _is_power(each) or (each and hasattr(event, "amount")):
                amount = _amount(event)
                found += [f"{each}={amount}"] if amount is not None else [each] * (found[-1:] != [each])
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
    engine = rules.title.engine(rules, fold(rules.title, frame.steps[: frame.place + 1]))
    return {fact.path for fact in engine.derive()}


def _of_derived(rules: Ruleset, old: Frame, new: Frame, path: str) -> str:
    """A power that adds to the fact, or else the card whose own number it is."""
    parts = ([item for item in work(frame) if item.startswith(f"{path}:")] for frame in (old, new))
    place = path.rpartition(".")[0]
    owners = (new.facts.get(place), place.rpartition(".")[2])
    return _odd_one(*parts) or next((each for each in owners if isinstance(each, str) and each in rules.cards), "")


def _of_copies(changes: Sequence[FactChange]) -> str:
    """Where nothing differs but how many of one card there are."""
    gained, lost = Counter[str](), Counter[str]()
    for path, before, after in changes:
        if isinstance(before, tuple) and isinstance(after, tuple):
            gained, lost = gained + (Counter(after) - Counter(before)), lost + (Counter(before) - Counter(after))
        elif not path.endswith(".count"):
            return ""
    cards = [*gained, *lost]
    return cards[0] if len(cards) == 1 else ""


def _behind(entries: Sequence[LoggedEvent], number: int) -> str:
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


def cause(rules: Ruleset, old: Frame, new: Frame, changes: Sequence[FactChange]) -> str:
    """A card's id or a rule's id, given the facts that differ."""
    if old.verdict != new.verdict and (found := _of_findings(rules, old, new)):
        return found
    if (found := _of_copies(changes)) in rules.cards:
        return found
    paths = [change.path for change in changes]
    derived = _derived(rules, new)
    # A derived fact says nothing of its card where something else about that card differs too.
    written = [f"{path}." for path in paths if path not in derived]
    own = (path for path in paths if not any(each.startswith(path[: path.rfind(".") + 1]) for each in written))
    of_card = next((_of_derived(rules, old, new, path) for path in own if path in derived), "")
    if of_card and derived.issuperset(paths):
        return of_card
    found = _odd_one(*([item for item in work(frame) if ":" not in item] for frame in (old, new)))
    found = found or _of_first_event(old, new) or _of_writer(rules, new, paths)
    entries = new.steps[new.place].entries if new.steps else ()
    found = found or _behind(entries, min(len(entries), 1))
    return (of_card if found in TOPICS else "") or found or UNKNOWN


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
            yield cause(rules, one, other, changes)
        numbers_only &= all(re.fullmatch("-?[0-9]+", str(value)) for change in changes for value in change[1:])
        for path in sorted(_derived(rules, other).intersection(fresh)) if numbers_only and fresh else ():
            place = path.rpartition(".")[0]
            untouched = not any(each.startswith(f"{place}.") for each in apart)
            added = any(item.startswith(f"{path}:") for item in (*work(one), *work(other)))
            if untouched and not added and (found := _of_derived(rules, one, other, path)):
                yield found
        apart = [change.path for change in changes]
