"""What a game tells a program that plays it: the features of a position, and what its hidden cards may be."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from math import sqrt
from random import Random
from typing import Any, NamedTuple, TypeAlias

from .definition import GameDefinition, Ruleset
from .parts import optional_module
from .position import Position
from .powers import Power
from .seats import Seat
from .vocabulary import calls_in
from .zones import Cards, Zone

Features: TypeAlias = dict[str, float]


class Evaluation(NamedTuple):
    # Given an engine, how much more damage a seat can take.
    life: Callable[[Any, Seat], int]
    # Given an engine, the features of A's side and of B's. They come from the position and from the cards' numbers and
    # words, never from a card's id. Those of life alone have names that begin with `life`.
    features: Callable[[Any], tuple[Features, Features]]
    # The cards that a seat's unseen ones come from: those that it may own, less those that a position names.
    unaccounted: Callable[[Ruleset, Any, Seat], Cards]
    # Whether a card can lie in the zone with this path.
    fits: Callable[[Any, str], bool]
    # The hidden zones from which a player can use a card. The first is that of the cards set face down.
    playable_from: tuple[str, ...]
    # Names at random those of a seat's secrets that lie in no zone.
    guess_the_rest: Callable[[Ruleset, Any, Seat, Random], None] | None = None

    def guess(self, rules: Ruleset, position: Position, seat: Seat, rng: Random) -> None:
        """Name at random the hidden cards that a seat could use before it next draws."""
        pile = list(self.unaccounted(rules, position, seat))
        rng.shuffle(pile)
        for path in [f"{seat}.{name}" for name in self.playable_from]:
            zone = position.zone(path)
            if missing := zone.size - len(zone.known):
                cards = [card for card in pile if self.fits(rules.cards[card], path)][:missing]
                for card in cards:
                    pile.remove(card)
                position.zones[path] = Zone(zone.size, zone.known + tuple(cards))
        if self.guess_the_rest:
            self.guess_the_rest(rules, position, seat, rng)
        position.powers = None


@lru_cache(maxsize=4096)
def wording(place: str, powers: tuple[Power | None, ...], share: float = 1) -> Features:
    """A feature such as `leader-armour` for each word that some powers are written in. It grows with its number."""
    found: Features = {}
    for power in filter(None, powers):
        for word, call in {call.name: call for call in calls_in(power.abilities + power.lasting)}.items():
            if word:
                size = sqrt(next((abs(arg) for arg in call.args if type(arg) is int), 2) / 2)
                found[f"{place}-{word}"] = found.get(f"{place}-{word}", 0) + size * share
    return found


def evaluation(title: GameDefinition) -> Evaluation | None:
    """The `EVALUATION` of the module `evaluation` in the game's folder. Its weights lie beside it, in `model.toml`."""
    module = optional_module(f"{title.package}.evaluation")
    return module.EVALUATION if module else None
