"""Whether any identities of the unseen cards fit a record.

Each named card that leaves a zone makes a claim: it must have got there, from where a card of that name was last
seen, along movements written as `?`. Each such movement carries only so many cards, and so does staying behind while
others leave. An unseen card of a known kind, such as a set reaction, claims that some card of that kind was there.
The record is possible exactly if all claims can be routed at once.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from ..domain.core.text import Text
from .ledger import Arrival, Bar, Claim, Room, Route, Timeline

BUDGET: Final = 300_000  # steps of the search, after which the record cannot be decided
MAX_CLASHES: Final = 20
MAX_HOPS: Final = 200
Way = tuple[Route, Room | None]  # a route, and the card that it names on its way


class Clash(NamedTuple):
    """No identities fit `claim` together with the `others`. Each reason is a step, a rule and why it is in the way."""

    claim: Claim
    others: tuple[Claim, ...]
    reasons: tuple[tuple[int, str, Text], ...]


class OutOfBudget(Exception):
    def __init__(self, step: int) -> None:
        self.step = step


def _arrival_of(claim: Claim) -> Arrival:
    """The movement of a card of which only the kind is known."""
    arrival = claim.timeline[0]
    assert isinstance(arrival, Arrival)
    return arrival


def _by_name_first(claim: Claim) -> tuple[bool, int]:
    """An unseen card that a later name accounts for needs no identity of its own."""
    return bool(claim.any_of), claim.step


class IdentitySearch:
    def __init__(self, budget: int = BUDGET) -> None:
        self.budget = budget
        self.held: list[Way] = []
        self.full: set[Room] = set()  # those that have stopped the claim being routed
        self.of_a_kind: set[Room] = set()  # those of the cards of a known kind, which a named card may account for
        self.reasons: dict[tuple[int, str, Text], None] = {}

    def clashes(self, claims: Sequence[Claim]) -> Iterator[Clash]:
        """Each contradiction in turn. Its latest claim is blamed, and then left out."""
        claims = sorted(claims, key=_by_name_first)
        for _ in range(MAX_CLASHES):
            core = self.conflict(claims)
            if not core:
                return
            *others, last = sorted(core, key=lambda claim: (claim.step, claim.at))
            yield Clash(last, tuple(others), tuple(self.reasons))
            claims = [claim for claim in claims if claim is not last]

    def conflict(self, claims: Sequence[Claim]) -> list[Claim]:
        """Claims that cannot all hold, and none of which could be left out; empty if all can hold."""
        if not (core := self._hold(claims)):
            self.release(0)
        return core

    def holds_too(self, claims: Sequence[Claim]) -> bool:
        """Whether all these claims hold. It keeps their routes, so the next call routes only further ones."""
        self.budget = BUDGET
        try:
            further = sorted(claims[len(self.held) :], key=_by_name_first)
            return all(map(self._take_first, further)) or not self._hold(sorted(claims, key=_by_name_first))
        except OutOfBudget:
            return False

    def _hold(self, claims: Sequence[Claim]) -> list[Claim]:
        """Nearly all claims take the first route that is free. Only those that found none are searched exhaustively."""
        hard: list[Claim] = []
        while self._fit(hard):
            settled = set(map(id, hard))
            blocked = next(
                (claim for claim in claims if id(claim) not in settled and not self._take_first(claim)), None
            )
            if blocked is None:
                return []
            hard.append(blocked)
        for claim in hard[:-1]:
            rest = [other for other in hard if other is not claim]
            if not self._fit(rest):
                hard = rest
        self.reasons = {}
        self._fit(hard)
        return hard

    def _ways(self, claim: Claim) -> Iterator[Way]:
        if not claim.any_of:
            for route in self.routes(claim, claim.timeline, claim.at, set(), 0):
                yield route, None
            return
        arrival = _arrival_of(claim)
        assert arrival.source is not None
        if arrival.room.left <= 0:
            yield (), None
            return
        for card in claim.any_of:
            for route in self.routes(claim._replace(card=card), arrival.source, arrival.at, set(), 0):
                yield (arrival.room, *route), arrival.named.setdefault(card, Room(0))
        if arrival.only and arrival.only.why and claim.card == "?":
            self.reasons[claim.step, arrival.only.rule, arrival.only.why] = None

    def _take(self, way: Way) -> None:
        self.held.append(way)
        for room in way[0]:
            room.left -= 1
        if way[1]:
            way[1].left += 1

    def release(self, keep: int) -> None:
        while len(self.held) > keep:
            route, named = self.held.pop()
            for room in route:
                room.left += 1
            if named:
                named.left -= 1

    def _take_first(self, claim: Claim) -> bool:
        for way in self._ways(claim):
            self._take(way)
            return True
        return False

    def _fit(self, claims: Sequence[Claim]) -> bool:
        self.release(0)
        by_name = [claim for claim in claims if not claim.any_of]
        self.of_a_kind = set()
        for claim in claims:
            if claim.any_of:
                arrival = _arrival_of(claim)
                self.of_a_kind.add(arrival.room)
                arrival.named |= {card: Room(0) for card in claim.any_of if card not in arrival.named}
        return self._enough_copies(by_name) and self._shortage(sorted(claims, key=_by_name_first), 0) is None

    def _enough_copies(self, claims: Sequence[Claim]) -> bool:
        """Counting settles an eleventh copy at once, where trying every order of the other ten would not end."""
        sources: dict[tuple[str, str], dict[Room, None]] = {}
        wanted: dict[tuple[str, str], int] = {}
        for claim in claims:
            key = claim.zone[0], claim.card
            ends = [route[-1] for route in self.routes(claim, claim.timeline, claim.at, set(), 0, once=True)]
            sources.setdefault(key, {}).update(dict.fromkeys(ends))
            wanted[key] = wanted.get(key, 0) + 1
        return all(sum(room.left for room in sources[key]) >= count for key, count in wanted.items())

    def _shortage(self, claims: Sequence[Claim], index: int) -> set[Room] | None:
        """Route the claims from `index` on. If they do not fit, returns the rooms that were found full on the way."""
        if index == len(claims):
            return None
        claim = claims[index]
        if index > MAX_HOPS:
            raise OutOfBudget(claim.step)
        full = self.full = set[Room]()
        failed: list[tuple[Way, set[Room]]] = []
        for way in self._ways(claim):
            if not any(self._no_better(way, *each) for each in failed):
                self._take(way)
                if (short := self._shortage(claims, index + 1)) is None:
                    return None
                self.release(index)
                failed.append((way, short))
                self.full = full
                full |= short
        return full

    def _no_better(self, way: Way, tried: Way, short: set[Room]) -> bool:
        """Whether a way must fail as another did, since it leaves no more of any room that was short."""
        (route, named), (failed, named_before) = way, tried
        return (
            short.intersection(failed).issubset(route)
            and (named is named_before or named not in short)
            and self.of_a_kind.intersection(route) == self.of_a_kind.intersection(failed)
        )

    def routes(
        self, claim: Claim, timeline: Timeline, at: int, closed: set[Arrival], hops: int, *, once: bool = False
    ) -> Iterator[Route]:
        """The free ways back from a moment in a zone to a sighting of the card. With `once`, no movement is reused."""
        self.budget -= 1
        if self.budget < 0 or hops > MAX_HOPS:
            raise OutOfBudget(claim.step)
        card = claim.card
        stays: list[Room] = []
        unseen: list[tuple[Arrival, int]] = []
        for index in range(at - 1, -1, -1):
            node = timeline[index]
            if type(node) is Arrival:
                if (room := node.named.get(card)) and room.left:
                    yield (*stays, room)
                elif room:
                    self.full.add(room)
                if node.room.left:
                    unseen.append((node, len(stays)))
                else:
                    self.full.add(node.room)
            elif isinstance(node, Room):
                if node.left <= 0:
                    self.full.add(node)
                    break
                stays.append(node)
            elif isinstance(node, Bar) and node.lacks.card == card:
                self.reasons[node.step, node.lacks.rule, node.lacks.why] = None
                break
        for node, stayed in unseen:
            if node in closed:
                continue
            way = (*stays[:stayed], node.room)
            if node.only and card not in node.only.cards:
                if node.only.why:
                    self.reasons[node.step, node.only.rule, node.only.why] = None
            elif node.source is None:
                yield way
            else:
                closed.add(node)
                for route in self.routes(claim, node.source, node.at, closed, hops + 1, once=once):
                    if not once:
                        closed.discard(node)
                    yield way + route
