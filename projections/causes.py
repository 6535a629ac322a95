"""How a fact came to have its value, found by folding the events one by one. It knows no game."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from ..domain.core.events import Event, GameEnded, LoggedEvent
from ..domain.core.judging import rule_of
from ..domain.core.position import Value
from ..domain.core.seats import Viewer
from .board import steps_in_force
from .history import History, Point, Step
from .usage import powers_in

Facts = Mapping[str, Value]
OPENING = ("game", "set")  # the statements that lay out the first position


class Link(NamedTuple):
    """An event that led to a change."""

    number: int  # the N of `--at MOVE.N`
    event: Event
    rule: str
    powers: tuple[str, ...]


class Change(NamedTuple):
    move: int
    kind: str  # of the statement: `move`, `set`, `ruling` and so on
    said: str  # the statement, as the view may read it
    path: str  # where the fact was at the time, for a card may have moved since
    old: Value | None
    new: Value | None
    links: tuple[Link, ...]  # causes first, and last the event that made the change; none for a derived fact


class _Moment(NamedTuple):
    step: Step
    first: int  # the event number of the step's statement
    event: int | None  # which of the step's entries has just been applied; None for its derived facts
    facts: Facts


def _moments(history: History, point: Point, viewer: Viewer) -> Iterator[_Moment]:
    numbered = list(history.numbered())[: point.steps - (point.events == 0)]
    position = history.title.position()
    for index in steps_in_force([step for step, _ in numbered]):
        step, first = numbered[index]
        cut = point.events if index == point.steps - 1 else None
        for number, entry in enumerate(step.entries[:cut]):
            entry.event.seen_by(viewer).apply(position)
            yield _Moment(step, first, number, position.facts())
        if step.derived and cut is None:
            step.derived.apply(position)
            yield _Moment(step, first, None, position.facts())


def changes(history: History, point: Point, viewer: Viewer, path: str) -> list[Change]:
    """Every change to a fact, oldest first. Moves that a judge has undone are left out.

    A fact of a card, such as its damage, follows the card from place to place, back to where it came into play. The
    card itself comes with the changes to the numbers on it, which is how a corpse has the damage that made it.
    """
    moments = list(_moments(history, point, viewer))
    befores = [history.title.position().facts(), *(moment.facts for moment in moments)]
    holder, _, name = path.rpartition(".")
    if not isinstance(befores[-1].get(holder), str):
        holder, name = (path, "") if isinstance(befores[-1].get(path), str) else ("", "")
    found: list[Change] = []
    for moment, before in zip(reversed(moments), reversed(befores[:-1]), strict=True):
        after, came_from, began = moment.facts, holder, False
        if holder and before.get(holder) != after.get(holder):
            came_from = _origin(before, after, holder)
            began = not came_from
        paths = [f"{holder}.{name}" if name else holder or path]
        if holder and not name and came_from == holder and before.get(holder) == after.get(holder):
            paths = _numbers_on(after, holder) if moment.event is not None else []
        for each in paths:
            if before.get(each) != after.get(each) or began:
                old = before.get(came_from + each.removeprefix(holder)) if came_from else before.get(each)
                old = None if began and name else old
                found.append(_change(history, moment, viewer, each, old))
        if began:
            break
        holder = came_from
    return _without_defaults(found[::-1])


def _numbers_on(facts: Facts, holder: str) -> list[str]:
    return [path for path, value in facts.items() if path.rpartition(".")[0] == holder and isinstance(value, int)]


def _origin(before: Facts, after: Facts, holder: str) -> str:
    """Where the card that is now at a path was before an event; nothing if the event brought it into play."""
    old, new = str(before.get(holder)), str(after.get(holder))
    if old in new.split(":") or new in old.split(":"):  # it has been turned over, as `knight` to `corpse:knight`
        return holder
    if not _numbers_on(after, holder):
        return ""
    return next((path for path, value in before.items() if value == new and after.get(path) != new), "")


def _change(history: History, moment: _Moment, viewer: Viewer, path: str, old: Value | None) -> Change:
    step, title = moment.step, history.title
    entries = [LoggedEvent(event.seen_by(viewer), cause, by) for event, cause, by in step.entries]
    links = tuple(
        Link(moment.first + index + 1, entry.event, rule_of(title, entry), tuple(dict.fromkeys(powers_in([entry]))))
        for index in (() if moment.event is None else _leading_to(entries, moment.event, title.catalogue()))
        for entry in (entries[index],)
    )
    return Change(step.move, step.said.kind, step.said.seen_by(viewer).text, path, old, moment.facts.get(path), links)


def _leading_to(entries: list[LoggedEvent], index: int, rules: Container[str]) -> list[int]:
    """An event's causes; the other powers that had a say under its own cause, as a reaction has in a shot; itself."""
    chain = [index]
    while cause := entries[chain[-1]].cause:
        chain.append(cause - 1)
    own = entries[index]
    within = {own.cause} if own.cause else set[int]()
    for other, entry in enumerate(entries[:index]):
        if entry.cause in within:
            within.add(other + 1)
            if entry.by not in ("", own.by) and entry.by not in rules and not (entry.event.minor or entry.event.flow()):
                chain.append(other)
    if isinstance(own.event, GameEnded) and index:
        chain.append(index - 1)  # the defeat that ended it
    return sorted(set(chain))


def _without_defaults(found: list[Change]) -> list[Change]:
    """Laying out a position gives a fact its default and then its value, and only the value is of interest."""
    laid_out = {each.path: each for each in found if each.kind in OPENING}
    opening = [each._replace(old=None) for each in laid_out.values()]
    return [*opening, *(each for each in found if each.kind not in OPENING)]
