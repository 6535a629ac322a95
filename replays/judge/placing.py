"""Stating a position by touch: what can be said about each place of a sketch, and what saying it does to the facts."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ...domain.core.judging import guide
from ...domain.core.parts import optional_module
from ...domain.core.placing import TABLE, CardChoice
from ...domain.core.seats import OMNISCIENT
from ...domain.core.sketching import CHOICE, NUMBER, OpenFact
from ..playing.game import Game


class _Everything(Collection[str]):
    """As the facts that a move has read, so that a game leaves none out."""

    def __contains__(self, path: object) -> bool:
        return True

    def __iter__(self) -> Iterator[str]:
        return iter(())

    def __len__(self) -> int:
        return 1


class Spot(NamedTuple):
    """What can be stated at one place."""

    place: str
    values: list[OpenFact]  # numbers, and choices among words
    cards: list[CardChoice]


def spot(game: Game, touched: str) -> Spot:
    """For a path of the board. One about which nothing can be stated gives what belongs to the whole table."""
    title, rules = game.title, game.rules
    engine, own = title.engine(rules, game.board(OMNISCIENT)), optional_module(f"{title.package}.placing")
    found = guide(title).sketching.open_facts(engine, {}, _Everything(), ())
    offers: list[OpenFact | CardChoice] = [each for each in found if each.kind in (NUMBER, CHOICE)]
    if not own:
        return Spot(TABLE, [each for each in offers if isinstance(each, OpenFact)], [])
    # Naming a practice card brings its pack in, unless the sketch has chosen its packs.
    practice = () if any(pack.users for pack in rules.packs) else map(title.pack, title.unprinted)
    cards = {card.id: card for pack in (*practice, *rules.packs) for card in pack.cards}
    offers += own.choices(engine, list(cards.values()))

    def at(place: str) -> Spot:
        here = [each for each in offers if (getattr(each, "place", "") or own.place_of(each.path)) == place]
        values = [each for each in here if isinstance(each, OpenFact)]
        return Spot(place, values, [each for each in here if isinstance(each, CardChoice) and each.values])

    wanted = at(own.place_of(touched))
    return wanted if wanted.values or wanted.cards else at(TABLE)


def implied(game: Game, touched: Sequence[str]) -> list[str]:
    """What a move that is being touched implies, such as its wave. Without it, the move would not be on offer."""
    own = getattr(optional_module(f"{game.title.package}.placing"), "implied", None)
    return own(game.board(OMNISCIENT).turn, touched) if own else []


def value_of(facts: Sequence[str], path: str) -> str:
    """`facts` are each `PATH=VALUE`."""
    return next((value for own, _, value in (each.partition("=") for each in reversed(facts)) if own == path), "")


def without(facts: Sequence[str], path: str) -> list[str]:
    """What is said of a card goes with it."""
    return [each for each in facts if not each.startswith((f"{path}=", f"{path}."))]


def stating(facts: Sequence[str], path: str, value: str) -> list[str]:
    return [*(each for each in facts if not each.startswith(f"{path}=")), f"{path}={value}"]


def choosing(facts: Sequence[str], choice: CardChoice, card: str) -> list[str]:
    """A card takes the place of the one that was there, or joins those in a zone."""
    value = choice.values[card]
    if choice.several:
        return stating(facts, choice.path, ",".join(filter(None, (value_of(facts, choice.path), value))))
    replaced = choice.place or value_of(facts, choice.path)
    return stating(without(facts, choice.place or choice.path) if replaced else facts, choice.path, value)
