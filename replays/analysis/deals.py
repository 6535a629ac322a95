"""Sampling the deals that fit a record, each as often as any other.

A deal gives each of a player's cards a path through the movements that the record has. Two cards that have lain in one
zone together can exchange the parts of their paths between such meetings, and the record looks the same. Doing that at
random, wherever the names allow it, is a Markov chain over all the deals.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Final, NamedTuple

from ...domain.core.zones import UNKNOWN

SWAPS: Final = 50_000
SETTLING: Final = 3_000  # swaps that are not counted, after the first deal that fits
# A swap that breaks the record is made this often, so that no deal is out of reach. Such a deal is never counted.
STRAYING: Final = 0.0005
OUTSIDE: Final = ""
FOREVER: Final = 1 << 30


class Movement(NamedTuple):
    """One card changes zone, or is seen in one. With `names`, it is one of those."""

    source: str
    target: str
    names: frozenset[str] | None = None


class Stay(NamedTuple):
    zone: str
    since: int
    names: frozenset[str] | None  # what the card must be, to have come here


class Deals:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.cards: list[str] = []
        self.paths: list[list[Stay]] = []
        self.time = 0
        self.misfits = 0  # the stays of a card that they do not allow

    def add(self, card: str, zone: str) -> None:
        self.cards.append(card)
        self.paths.append([Stay(zone, self.time, None)])

    def lying_in(self, zone: str) -> list[int]:
        return [card for card, path in enumerate(self.paths) if path[-1].zone == zone]

    def move(self, movements: Iterable[Movement]) -> None:
        """Movements that happen at once, each of another card. The choosiest are given their cards first."""
        self.time += 1
        for source, target, names in sorted(movements, key=lambda each: len(each.names) if each.names else FOREVER):
            free = [card for card in self.lying_in(source) if self.paths[card][-1].since < self.time]
            fitting = [card for card in free if names is None or self.cards[card] in names]
            if free:
                self.paths[self.rng.choice(fitting or free)].append(Stay(target, self.time, names))
                self.misfits += not fitting
            else:  # the record has lost count of this zone
                self.add(min(names) if names and len(names) == 1 else UNKNOWN, target)

    def _swap(self, one: int, other: int) -> None:
        a, b = self.paths[one], self.paths[other]
        meetings = _meetings(a, b)
        if not meetings:
            return
        at = int(self.rng.random() * len(meetings))
        (i, j), (to_i, to_j) = meetings[at], meetings[at + 1] if at + 1 < len(meetings) else (len(a), len(b))
        x, y, more = self.cards[one], self.cards[other], 0
        for _, _, names in a[i:to_i]:
            more += (x in names) - (y in names) if names else 0
        for _, _, names in b[j:to_j]:
            more += (y in names) - (x in names) if names else 0
        if more <= 0 or self.rng.random() < STRAYING**more:
            a[i:to_i], b[j:to_j] = b[j:to_j], a[i:to_i]
            self.misfits += more

    def _misfit(self) -> int:
        misfits = [
            card
            for card, path in enumerate(self.paths)
            if any(stay.names and self.cards[card] not in stay.names for stay in path)
        ]
        return self.rng.choice(misfits)

    def sample(self, zone: str) -> Counter[tuple[str, ...]]:
        """How often the zone ends with each set of cards. Nothing, if no deal is found that fits."""
        found, random, count = Counter[tuple[str, ...]](), self.rng.random, len(self.cards)
        inside, settled, wanted = self.lying_in(zone), 0, 0
        contents = tuple([self.cards[card] for card in inside])
        for _ in range(SWAPS if inside else 0):
            if not settled and self.misfits:
                wanted = self._misfit() if random() < 0.1 else wanted
                one = wanted if random() < 0.7 else int(random() * count)
            else:
                settled += 1
                # Half of the swaps are of a card that ends in the zone, as only those change the answer.
                one = inside[int(random() * len(inside))] if random() < 0.5 else int(random() * count)
            other = int(random() * count)
            if one != other:
                before = self.paths[one][-1].zone, self.paths[other][-1].zone
                self._swap(one, other)
                if zone in before and self.paths[one][-1].zone != before[0]:
                    left, came = (one, other) if before[0] == zone else (other, one)
                    inside[inside.index(left)] = came
                    contents = tuple([self.cards[card] for card in inside])
            if settled > SETTLING and not self.misfits:
                found[contents] += 1
        return found


def _meetings(a: list[Stay], b: list[Stay]) -> list[tuple[int, int]]:
    """For each time that two cards lay in one zone, how many stays of each path had begun."""
    meetings: list[tuple[int, int]] = []
    i = j = 1
    while True:
        a_leaves, b_leaves = a[i].since if i < len(a) else FOREVER, b[j].since if j < len(b) else FOREVER
        if a[i - 1].zone == b[j - 1].zone and a[i - 1].since < b_leaves and b[j - 1].since < a_leaves:
            meetings.append((i, j))
        if a_leaves == b_leaves == FOREVER:
            return meetings
        i += a_leaves <= b_leaves
        j += b_leaves <= a_leaves
