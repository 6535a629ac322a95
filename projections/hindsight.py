"""A game with what was revealed later: each unseen card is named wherever every way of fitting the record agrees.

For one player, only the cards that they saw at the time are named, and only from what they saw later.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from ..domain.core.clues import Clue, Identified
from ..domain.core.definition import GameDefinition
from ..domain.core.events import Event, FactsDerived, LoggedEvent
from ..domain.core.position import Position
from ..domain.core.seats import OMNISCIENT, PUBLIC, Seat, Viewer
from ..domain.core.zones import Cards
from .board import fold, steps_in_force
from .history import History, Step
from .identities import IdentitySearch, OutOfBudget
from .ledger import Arrival, Claim, Ledger, Room

IDENTIFICATION = re.compile(r"(\?\w+)=([\w-]+)")


@dataclass(frozen=True)
class Recalled(FactsDerived):
    """Closes a step with the cards that later play shows to have lain in each zone. It is never stored."""

    held: tuple[tuple[str, Cards], ...] = ()
    viewer: Viewer = OMNISCIENT  # who knew that

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer == self.viewer else replace(self, held=())

    def apply(self, position: Position) -> None:
        super().apply(position)
        for zone, cards in self.held:
            if Counter(cards) - Counter(position.zone(zone).sure):
                position.zones[zone] = position.zone(zone).showing(cards)


class _Traced(NamedTuple):
    entries: Sequence[LoggedEvent]
    clues: Sequence[tuple[int, Clue]]
    excused: bool


def identifications(title: GameDefinition, seat: Seat, text: str) -> Iterator[tuple[int, Clue]]:
    """What each `?a=smoke` in an argument says. A name that two decks share does not say which card it was."""
    for label, name in IDENTIFICATION.findall(text):
        if not (card := title.card(name)) or card.shared != name:
            yield 0, Identified(seat, label, name)


def _traced(title: GameDefinition, step: Step) -> _Traced:
    args = (arg for clause in step.typed.clauses for arg in clause.args)
    clues = [clue for arg in args for clue in identifications(title, "", arg)]
    readable = step.said.kind not in ("ruling", "card", "label", "variation")
    return _Traced(step.entries, clues * readable, any(finding.seen != PUBLIC for finding in step.findings))


def _ways_in(search: IdentitySearch, claim: Claim) -> Iterator[Arrival]:
    """The arrivals that can have brought a card to where it is claimed, latest first."""
    for node in reversed(claim.timeline[: claim.at]):
        if isinstance(node, Room) and node.left <= 0:
            return
        if isinstance(node, Arrival) and any(search.routes(claim, [node], 1, set(), 0)):
            yield node


def _trace(
    search: IdentitySearch,
    claim: Claim,
    moved: dict[tuple[int, int], Cards],
    held: dict[int, dict[str, Cards]],
    in_sight: Callable[[Arrival], bool],
) -> None:
    """Follow one card back for as long as there is only one way that it can have come."""
    while ways := list(_ways_in(search, claim)):
        last = ways[0]
        if claim.labelled is None and not claim.zone.endswith("deck") and all(map(in_sight, ways)):
            for step in range(last.step, claim.step):
                zones = held.setdefault(step, {})
                zones[claim.zone] = (*zones.get(claim.zone, ()), claim.card)
        if len(ways) > 1 or last.named.get(claim.card, Room(0)).left:
            return
        moved[last.step, last.entry] = (*moved.get((last.step, last.entry), ()), claim.card)
        if not last.origin or last.source is None:
            return
        claim = Claim(last.step, last.origin, claim.card, last.source, last.at)


def _named(event: Any, cards: Cards) -> Any:
    if not cards or not hasattr(event, "cards"):
        return event
    names = list(cards)
    return replace(event, cards=tuple(names.pop(0) if card[0] == "?" and names else card for card in event.cards))


def _saw(viewer: Viewer, event: Event) -> bool:
    return viewer in getattr(event, "seen", PUBLIC)


def with_hindsight(history: History, viewer: Viewer = OMNISCIENT) -> tuple[Step, ...]:
    steps, kept = list(history.steps), steps_in_force(history.steps)
    moved, held, search = dict[tuple[int, int], Cards](), dict[int, dict[str, Cards]](), IdentitySearch()
    seen = [step.seen_by(viewer) for step in steps] if viewer else steps
    ledger = Ledger((index, _traced(history.title, seen[index])) for index in kept)

    def in_sight(arrival: Arrival) -> bool:
        return viewer in arrival.zone[:1] and _saw(viewer, steps[arrival.step].entries[arrival.entry].event)

    # What has been traced by then is true all the same.
    with suppress(OutOfBudget):
        clashing = {id(claim) for clash in search.clashes(ledger.claims) for claim in (clash.claim, *clash.others)}
        search.release(0)
        for claim in ledger.claims:
            if id(claim) not in clashing and not claim.any_of:
                _trace(search, claim, moved, held, in_sight)
    end = fold(history.title, steps, viewer)
    for index in kept:
        step = steps[index]
        entries = tuple(
            entry._replace(event=_named(entry.event.in_hindsight(end), moved.get((index, number), ())))
            if _saw(viewer, entry.event)
            else entry
            for number, entry in enumerate(step.entries)
        )
        recalled = Recalled(step.derived.changes if step.derived else (), tuple(held.get(index, {}).items()), viewer)
        steps[index] = step._replace(entries=entries, derived=recalled)
    return tuple(steps)
