"""The movements of cards in one line of play, as a timeline for each zone."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from typing import NamedTuple, Protocol

from mypy_extensions import mypyc_attr

from ..domain.core.clues import Clue, Holds, Identified, Lacks, Only, Pool
from ..domain.core.events import BackedUp, CardsPlaced, Emitted
from ..domain.core.position import Position
from ..domain.core.tuples import build
from ..domain.core.zones import Cards


class Traced(Protocol):
    @property
    def entries(self) -> Sequence[Emitted]: ...
    @property
    def clues(self) -> Sequence[tuple[int, Clue]]: ...
    @property
    def excused(self) -> bool:
        """It has been found to use a card that was not there, so it is not accused of that again."""
        ...


class Room:
    """How many more cards can pass one way."""

    __slots__ = ("left",)

    def __init__(self, left: int) -> None:
        self.left = left


@mypyc_attr(allow_interpreted_subclasses=True)
class Arrival:
    """Cards come into a zone: some by name, and `room` more unseen, from `source` or, with none, from anywhere."""

    __slots__ = ("at", "entry", "named", "only", "origin", "room", "source", "step", "zone")

    def __init__(self, cards: Cards, source: Timeline | None = None) -> None:
        # The step and the event that bring them, and the zones that they go between.
        self.step = self.entry = 0
        self.origin = self.zone = ""
        self.only: Only | None = None
        self.named: dict[str, Room] = {}
        self.room = Room(0)
        for card in cards:
            if room := self.room if card[0] == "?" else self.named.get(card):
                room.left += 1
            else:
                self.named[card] = Room(1)
        self.source = source
        self.at = len(source) if source else 0


class Bar(NamedTuple):
    step: int
    lacks: Lacks


# A `Room` in a timeline is the cards that stayed while unseen ones left.
Timeline = list[Arrival | Room | Bar]
Route = tuple[Room, ...]


class Claim(NamedTuple):
    step: int
    zone: str
    card: str
    timeline: Timeline
    at: int
    any_of: Cards = ()  # where only the kind of the card is known; `card` is then `?`
    labelled: int | None = None  # the step that moved the card under a label, if this one identifies it


def all_in_sight(steps: Iterable[Traced]) -> bool:
    """Whether every card is named and leaves only where it is. Such a record has nothing to search for."""
    zones: dict[str, list[str]] = {}
    for step in steps:
        if step.clues:
            return False
        for event, _, _ in step.entries:
            if flow := event.flow():
                source, target, cards = flow
                for card in cards if source else ():
                    if card[0] == "?" or card not in zones.get(source, ()):
                        return False
                    zones[source].remove(card)
                zones.setdefault(target, []).extend(cards)
            elif type(event) is CardsPlaced:
                zones[event.zone] = list(event.cards)
    return True


def names_unseen_cards(before: Position, steps: Iterable[Traced]) -> bool:
    """Whether these steps tell anything new about unseen cards. If not, they cannot contradict an earlier step."""
    position = before.copy()
    for step in steps:
        if step.clues:
            return True
        for event, _, _ in step.entries:
            source, _, cards = event.flow() or ("", "", ())
            known = position.zone(source).known
            if type(event) is BackedUp or (
                source and any(cards.count(id) > known.count(id) for id in cards if id != "?")
            ):
                return True
            event.apply(position)
    return False


class Ledger:
    def __init__(
        self,
        steps: Iterable[tuple[int, Traced]],
        unlimited: Collection[str] = (),
        shared: Mapping[str, Cards] | None = None,
    ) -> None:
        self.shared = shared or {}  # `?stratagem` is one of the cards that share that name
        self.unlimited = unlimited  # declared cards, which no list of cards accounts for
        self.timelines: dict[str, Timeline] = {}
        self.sizes: dict[str, int] = {}
        self.laid_out: list[Arrival] = []
        self.step = self.entry = 0
        self.claims: list[Claim] = []
        self.labelled: dict[str, list[Arrival]] = {}  # the movements of each label that is not identified yet
        self.identified: dict[Identified, int] = {}
        self.relabelled: list[tuple[int, Identified, int]] = []  # a label gets a second name: where, which, the first
        self.extend(steps)

    def extend(self, steps: Iterable[tuple[int, Traced]]) -> None:
        for self.step, step in steps:
            clues, excused = step.clues, step.excused
            for self.entry, (event, _, _) in enumerate(step.entries):
                while clues and clues[0][0] <= self.entry:
                    self._heed(clues[0][1])
                    clues = clues[1:]
                if flow := event.flow():
                    self._move(flow[0], flow[1], flow[2], excused=excused)
                elif type(event) is CardsPlaced:
                    self.timelines[event.zone], self.sizes[event.zone] = [], 0
                    self.laid_out.append(self._move("", event.zone, event.cards))
            for _, clue in clues:
                self._heed(clue)

    def close(self) -> None:
        """Timelines lead to one another, so those of many games would pile up waiting for the garbage collector."""
        for timeline in self.timelines.values():
            timeline.clear()

    def _timeline(self, zone: str) -> Timeline:
        if (timeline := self.timelines.get(zone)) is None:
            timeline = self.timelines[zone] = []
        return timeline

    def _move(self, source: str, target: str, cards: Cards, *, excused: bool = False) -> Arrival:
        timeline = self._timeline(source) if source else None
        if source == target:
            cards = tuple(card for card in cards if card[0] != "?")
        arrival = Arrival(cards, timeline)
        arrival.step, arrival.entry, arrival.origin, arrival.zone = self.step, self.entry, source, target
        for card in cards:
            if card[0] == "?":
                if card[1:] in self.shared and source:
                    self.claims.append(Claim(self.step, source, card, [arrival], 1, self.shared[card[1:]]))
                elif card != "?":
                    self.labelled.setdefault(card, []).append(arrival)
            elif timeline is not None and not excused and card not in self.unlimited:
                self.claims.append(build(Claim, (self.step, source, card, timeline, len(timeline), (), None)))
        if timeline is not None:
            self.sizes[source] = self.sizes.get(source, 0) - len(cards)
            if arrival.room.left:
                timeline.append(Room(self.sizes[source]))
        if target:
            self._timeline(target).append(arrival)
            self.sizes[target] = self.sizes.get(target, 0) + len(cards)
        return arrival

    def _heed(self, clue: Clue) -> None:
        match clue:
            case Pool(seat, cards):
                pool: Timeline = [Arrival(cards)]
                for arrival in self.laid_out:
                    if arrival.zone[0] == seat:
                        arrival.source, arrival.at = pool, 1
            case Only(zone, cards):
                arrival = next(node for node in reversed(self.timelines[zone]) if isinstance(node, Arrival))
                arrival.only = clue
                if arrival.origin and cards.isdisjoint(self.unlimited):
                    claim = Claim(self.step, arrival.origin, "?", [arrival], 1, tuple(sorted(cards)))
                    self.claims += [claim._replace() for _ in range(arrival.room.left)]
            case Lacks(zone):
                self._timeline(zone).append(Bar(self.step, clue))
            case Holds(zone, cards):
                self._move(zone, zone, cards)
            case Identified():
                self._identify(clue)

    def _identify(self, clue: Identified) -> None:
        """Each movement of the label becomes one of the named card. After that the label is free for another."""
        waiting = self.labelled.get(clue.label, [])
        seats = {(arrival.zone or arrival.origin)[0] for arrival in waiting}
        owners = seats or {each.seat for each in self.identified if each.label == clue.label and not clue.seat}
        seat = next(iter(owners)) if len(owners) == 1 else clue.seat
        earlier = next((each for each in self.identified if each[:2] == (seat, clue.label)), None)
        if earlier:
            if earlier.card != clue.card and seat not in seats:
                self.relabelled.append((self.step, clue, self.identified[earlier]))
            del self.identified[earlier]
        self.identified[clue._replace(seat=seat)] = self.step
        for arrival in [each for each in waiting if (each.zone or each.origin)[0] == seat]:
            waiting.remove(arrival)
            single = copy(arrival)
            single.named, single.room = {}, Room(1)
            arrival.room.left -= 1
            arrival.named.setdefault(clue.card, Room(0)).left += 1
            if clue.card not in self.unlimited:
                self.claims.append(
                    Claim(self.step, arrival.zone or arrival.origin, clue.card, [single], 1, (), arrival.step)
                )
