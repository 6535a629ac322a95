"""Which card or rule made two plays of a statement differ, where only their events can tell."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from ...domain.core.definition import Ruleset
from ...domain.core.event_values import Part
from ...domain.core.events import Event, LoggedEvent
from ...domain.core.judging import rule_of
from ...projections.board import fold
from ...projections.differences import FactChange, changed_facts
from .frames import FactFrame

UNKNOWN = "unknown"


def _part(part: Part) -> str:
    return f"{part.power}={part.amount}"


def _amount(event: Event) -> object:
    """How much an event does: its amount, how many cards it moves, or its first number."""
    values = (getattr(event, name) for name in event.__match_args__)
    flow, numbers = event.flow(), (value for value in values if type(value) is int)
    return getattr(event, "amount", len(flow[2]) if flow else next(numbers, None))


def work(frame: FactFrame) -> tuple[str, ...]:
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


def _of_findings(rules: Ruleset, old: FactFrame, new: FactFrame) -> str:
    for frame, other in ((new, old), (old, new)):
        known = {rule for finding in other.findings for rule in finding.rules}
        for finding in frame.findings:
            if own := [rule for rule in finding.rules if rule not in known]:
                return _name(finding.powers[0]) if finding.powers and len(finding.rules) == 1 else own[0]
    # A move that now asks a question, or rests on a card without data, names that card.
    return next((card for finding in new.findings for card in finding.powers if card in rules.cards), "")


def _derived(rules: Ruleset, frame: FactFrame) -> set[str]:
    engine = rules.title.engine(rules, fold(rules.title, frame.steps[: frame.place + 1]))
    return {fact.path for fact in engine.derive()}


def _of_derived(rules: Ruleset, old: FactFrame, new: FactFrame, path: str) -> str:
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


def _behind(rules: Ruleset, entries: Sequence[LoggedEvent], index: int) -> str:
    """The power or rule at work in an event, or in the nearest of its causes."""
    entry = entries[index]
    while not entry.by and entry.cause:
        entry = entries[entry.cause - 1]
    return _name(entry.by) or rule_of(rules.title, entries[index])


def _noted(entry: LoggedEvent) -> list[str]:
    """The powers that changed an event's numbers."""
    return [*map(_part, getattr(entry.event, "parts", ())), *getattr(entry.event, "powers", ())]


def _first_edit(old: Sequence[Hashable], new: Sequence[Hashable]) -> tuple[range, range]:
    """The first stretch of each that the other lacks."""
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return next(((range(a, b), range(c, d)) for kind, a, b, c, d in edits if kind != "equal"), (range(0), range(0)))


def _of_events(rules: Ruleset, old: Sequence[LoggedEvent], new: Sequence[LoggedEvent]) -> str:
    """What is behind the first event that differs: it has other values, or only one of the two plays has it."""
    index = next(at for at, (one, other) in enumerate(zip_longest(old, new)) if one != other)
    kinds = ([(entry.event.topic, entry.by) for entry in each[index:]] for each in (old, new))
    lost, gained = _first_edit(*kinds)
    if lost.start or not (lost or gained):
        return _odd_one(_noted(old[index]), _noted(new[index])) or _behind(rules, new, index)
    # Where each play has an event that the other lacks, either may be the one that changed.
    names = {_behind(rules, entries, index) for entries, own in ((old, lost), (new, gained)) if own}
    return names.pop() if len(names) == 1 else ""


def _writers(rules: Ruleset, frame: FactFrame) -> dict[str, int]:
    """For each fact that a statement writes, the index of the last event that does."""
    position, writers = fold(rules.title, frame.steps[: frame.place]), dict[str, int]()
    for index, entry in enumerate(frame.steps[frame.place].entries):
        before = position.facts()
        entry.event.apply(position)
        writers |= {change.path: index for change in changed_facts(before, position.facts())}
    return writers


def _of_work(rules: Ruleset, old: FactFrame, new: FactFrame, changes: Sequence[FactChange]) -> str:
    """As `_of_events`, against a snapshot, which keeps only the powers at work and the amounts.

    An event with neither, such as a hero's fall, may be the first to differ. So unless the same power or rule has
    another amount, the cause must account for the facts: today's events must write all that differ, and a lost power
    is believed only while the same cards lie in the same places.
    """
    before, after = ([item for item in work(frame) if ":" not in item] for frame in (old, new))
    lost, gained = _first_edit(before, after)
    missing, extra = before[lost.start : lost.stop], after[gained.start : gained.stop]
    moved = any(isinstance(value, str) and value in rules.cards for change in changes for value in change[1:])
    if missing and (not moved or (extra and _name(missing[0]) == _name(extra[0]))):
        return _odd_one(missing, extra)
    writers = _writers(rules, new)
    derived = _derived(rules, new) | _derived(rules, new._replace(place=new.place - 1))
    paths = {change.path for change in changes} - derived
    if not paths or not paths <= writers.keys():
        return ""
    entries, first = new.steps[new.place].entries, min(writers[path] for path in paths)
    names = {_name(item) for entry in entries[: first + 1] for item in (entry.by, *_noted(entry))}
    return name if extra and (name := _name(extra[0])) in names else _behind(rules, entries, first)


def cause(rules: Ruleset, old: FactFrame, new: FactFrame, changes: Sequence[FactChange]) -> str:
    """The id of the card or rule behind the first thing that differs in a statement, or `unknown`."""
    if old.verdict != new.verdict and (found := _of_findings(rules, old, new)):
        return found
    if (found := _of_copies(changes)) in rules.cards:
        return found
    if changes and _derived(rules, new).issuperset(change.path for change in changes):
        return _of_derived(rules, old, new, changes[0].path) or UNKNOWN
    if not old.steps:
        return _of_work(rules, old, new, changes) or UNKNOWN
    before, after = old.steps[old.place].entries, new.steps[new.place].entries
    return (before != after and _of_events(rules, before, after)) or UNKNOWN


def causes(rules: Ruleset, old: Sequence[FactFrame], new: Sequence[FactFrame]) -> Iterator[str]:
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
