"""Every answer to the questions that only Gun and Gun asks. See `core.choices`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations, combinations_with_replacement
from typing import TypeVar

from ..core.choices import CHANCE, Choices, Could, as_asked, legal, lists, pick
from ..core.zones import UNKNOWN
from .loads import DownUnlessStated, FreeLoad, Load, Loading
from .questions.decks import Bottom, Homes, Split
from .questions.picks import Aside, Missing, Proposal, Tagged
from .questions.reacting import React
from .questions.taking import Haul, Shift, Take, Taken

T = TypeVar("T")


def _hauls(take: Take) -> Iterator[Haul]:
    """With the names of the known cards, where it matters which of them leave a hand or come into one."""
    own_choice = take.picker in ("", take.seat)
    for haul in take.answers():
        if not haul:
            yield haul
            continue
        ((place, cards),) = haul
        pile = take.piles[place]
        if own_choice and (place.endswith("hand") or (place.endswith("voltage") and "take" in take.words)):
            ways = dict.fromkeys(combinations(sorted(pile.cards), len(cards)))
            yield from legal(take, ((Taken(place, way),) for way in ways))
        else:
            yield (Taken(place, pile.identify(cards)),)


def _decider(take: Take) -> str:
    """Whether an unseen card is of the sort that the effect takes is nobody's choice."""
    unsure = take.sort and any(UNKNOWN in pile.cards for pile in take.piles.values())
    return CHANCE if unsure else take.picker or take.seat


def _sparing(take: Take, haul: Haul) -> int:
    return sum(take.piles[place].size - len(cards) for place, cards in haul)


def _best(answers: Iterable[T], worth: Callable[[T], int]) -> Iterator[T]:
    yield from sorted(answers, key=worth)[-1:]


@lists(Take)
def take(question: Take, could: Could) -> Choices:
    """What is drawn or loaded in the down phase wins nothing before the next turn, so one way of doing it is enough."""
    late = question.engine.refilling and question.words == ("draw",)
    useful = _best(_hauls(question), partial(_sparing, question)) if late else None
    return Choices(_decider(question), _hauls(question), useful=useful)


@lists(Load)
def load(question: Load, could: Could) -> Choices:
    def loadings() -> Iterator[Loading]:
        for gun in dict.fromkeys(each.gun for each in question.answers()):
            yield from legal(question, (Loading(gun, haul) for haul in _hauls(question.take)))

    useful = None
    if question.engine.refilling:
        useful = () if question.optional else _best(loadings(), lambda each: _sparing(question.take, each.haul))
    return Choices(_decider(question.take), loadings(), useful=useful)


@lists(FreeLoad)
def free_load(question: FreeLoad, could: Could) -> Choices:
    """An unseen card might be a bullet, which could go face up."""
    take = question.take
    named = all(UNKNOWN not in cards for haul in _hauls(take) for _, cards in haul)
    ways = (way for haul in _hauls(take) for taken in haul for way in question.ways(taken))
    return Choices(_decider(take), ways, complete=named)


lists(DownUnlessStated)(free_load)
lists(Shift)(take)
lists(Proposal)(as_asked)
lists(Tagged)(pick)


@lists(Split)
def split(question: Split, could: Could) -> Choices:
    return Choices(CHANCE, question.answers())


@lists(Bottom)
def bottom(question: Bottom, could: Could) -> Choices:
    """The order stays unknown."""
    return Choices(CHANCE, ())


@lists(Aside)
def aside(question: Aside, could: Could) -> Choices:
    """A later clause says the same, except for a `target` on a gun that then takes no card."""
    return Choices(question.seat, [None, *question.answers()] if "target" in question.words else ())


@lists(Missing)
def missing(question: Missing, could: Could) -> Choices:
    """The printed number may be any, so no proof rests on it."""
    return Choices(question.seat, (), complete=False)


@lists(Homes)
def homes(question: Homes, could: Could) -> Choices:
    return Choices(CHANCE, combinations_with_replacement(question.options, question.most))


@lists(React)
def react(question: React, could: Could) -> Choices:
    def cards() -> Iterator[str]:
        yield from question.answers()
        if len(question.zone.known) < question.zone.size:
            yield from legal(question, could(question.seat))
        # A face-down card outside the decks, such as a skill, if the question takes any.
        others = (card.id for card in question.engine.rules.cards.values() if not card.in_deck)
        yield from legal(question, filter(None, (question.read(question.write(id)) for id in others)))

    return Choices(question.seat, cards(), useful=question.answers())
