"""What the unseen cards of a zone can still be, and how likely each is."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from ...domain.core.clues import Clue, Holds, Lacks
from ...domain.core.definition import Ruleset
from ...domain.core.evaluation import Evaluation, evaluation
from ...domain.core.events import CardsPlaced, Flow, witnessed
from ...domain.core.seats import SEATS, Seat, Viewer
from ...domain.core.text import say
from ...domain.core.zones import UNKNOWN, named
from ...projections.board import steps_in_force
from ..playing.game import Game
from ..playing.knowledge import Knowledge, Witness, Witnessed
from .deals import OUTSIDE, Deals, Movement

ASSUMPTION: Final = say(
    "The odds assume that all deals that fit the record are equally likely, as if hidden choices were made at random. "
    "They are sampled, so each may be out by a few points."
)
GONE: Final = "gone"


class Odds(NamedTuple):
    """For a deck, the chance of each card to be the next draw. For any other zone, that it holds at least one."""

    zone: str
    at: int  # after this move
    cards: tuple[tuple[str, float | None], ...]  # the likeliest first; None where the odds cannot be told

    @property
    def next_draw(self) -> bool:
        return _is_deck(self.zone)


def _is_deck(zone: str) -> bool:
    return zone.endswith("deck")


def unseen(knowledge: Knowledge, *, every_zone: bool) -> Iterator[Odds]:
    """The odds for each player's set cards; with `every_zone`, also for their hands and their next draws."""
    hidden, position = evaluation(knowledge.rules.title), knowledge.position
    if not hidden or not position.turn or position.winner:
        return
    for seat in SEATS:
        zones = [f"{seat}.{name}" for name in hidden.playable_from]
        zones += sorted(zone for zone in position.zones if zone[0] == seat and _is_deck(zone))
        yield from filter(None, (odds(knowledge, zone) for zone in (zones if every_zone else zones[:1])))


def odds_at(game: Game, path: str, at: str | int, viewer: Viewer) -> Odds | None:
    """There are none in the middle of a move."""
    point = game.point(at)
    return None if point.events is not None else odds(Knowledge(Witness(game, viewer), point.steps), path)


def odds(knowledge: Knowledge, path: str) -> Odds | None:
    """None where there is nothing to guess."""
    zone, hidden = knowledge.position.zone(path), evaluation(knowledge.rules.title)
    if not hidden or UNKNOWN not in (zone.upper(1) if _is_deck(path) else zone.cards):
        return None
    deals, at = _deals(knowledge, hidden, path[0]), knowledge.witness.game.steps[knowledge.count - 1].move
    classes = _alike(deals)
    found = deals.sample(path)
    shares, total = defaultdict[str, float](float), sum(found.values())
    for cards, count in found.items():
        # A card that is known to lie lower down in a deck is not the next one.
        held = Counter(cards) - Counter(named(zone.top + zone.bottom)) if _is_deck(path) else Counter(set(cards))
        for card, copies in held.items():
            shares[card] += count * copies / (held.total() if _is_deck(path) else 1)
    fitting = [card for card in knowledge.could(path[0]) if hidden.fits(knowledge.rules.cards[card], path)]
    possible = [card for card in fitting if shares[card] or _can_lie(knowledge, path, card)]
    if not total or shares[UNKNOWN]:
        return Odds(path, at, tuple((card, None) for card in possible))
    chances = {card: fmean(shares[each] / total for each in classes.get(card, [card])) for card in possible}
    return Odds(path, at, tuple(Counter({card: round(chance, 3) for card, chance in chances.items()}).most_common()))


def _can_lie(knowledge: Knowledge, path: str, card: str) -> bool:
    zone = knowledge.position.zone(path)
    lower = named(zone.top + zone.bottom).count(card)
    return knowledge.allows([Witnessed((), [(0, Holds(path, (card,) * (1 + lower)))])])


def _alike(deals: Deals) -> dict[str, list[str]]:
    """For each card, those that the record says just the same of. They have the same odds, so they pool samples."""
    demands = list(dict.fromkeys(stay.names for path in deals.paths for stay in path if stay.names))
    classes: dict[Hashable, list[str]] = {}
    for card in dict.fromkeys(deals.cards):
        starts = sorted(path[0][:2] for each, path in zip(deals.cards, deals.paths, strict=True) if each == card)
        classes.setdefault((*starts, *(card in names for names in demands)), []).append(card)
    return {card: cards for cards in classes.values() for card in cards}


def _deals(knowledge: Knowledge, hidden: Evaluation, seat: Seat) -> Deals:
    """One seat's cards, followed from the last statement that laid any of them out."""
    witness, rules = knowledge.witness, knowledge.rules
    kept = steps_in_force(witness.game.steps[: knowledge.count])
    events = ((index, entry.event) for index in kept for entry in witness.game.steps[index].entries)
    start = max(
        (index for index, event in events if isinstance(event, CardsPlaced) and event.zone[0] == seat), default=0
    )
    position, deals = witness.position(start + 1), Deals(Random(0))
    pile = [card for card in hidden.unaccounted(rules, position, seat) if card in knowledge.could(seat)]
    for card in pile:
        deals.add(card, OUTSIDE)
    dealt: list[Movement] = []
    for path, zone in sorted(position.zones.items()):
        if path[0] == seat:
            for card in zone.known:
                deals.add(card, path)
            fitting = frozenset(card for card in pile if hidden.fits(rules.cards[card], path))
            dealt += [Movement(OUTSIDE, path, fitting)] * (zone.size - len(zone.known))
    deals.move(dealt)
    for index in (index for index in kept if index > start):
        entries = witnessed(witness.recalled.steps[index].entries, knowledge.viewer)
        for at in range(len(entries) + 1):
            if at and (flow := entries[at - 1].event.flow()):
                _follow(deals, flow, seat, hidden, rules)
            for clue in (clue for before, clue in witness.steps[index].clues if before == at):
                _heed(deals, clue, seat)
    return deals


def _follow(deals: Deals, flow: Flow, seat: Seat, hidden: Evaluation, rules: Ruleset) -> None:
    source, target, cards = flow
    if source[:1] == seat:
        fitting = frozenset(card for card in deals.cards if card[0] == "?" or hidden.fits(rules.cards[card], target))
        onto = target if target[:1] == seat else GONE
        deals.move(Movement(source, onto, _names(card, rules) or fitting) for card in cards)
    elif target[:1] == seat:
        for card in cards:
            deals.add(card, target)


def _names(card: str, rules: Ruleset) -> frozenset[str] | None:
    """A declared card is in no list, so it takes the place of any."""
    if card[0] == "?":
        return frozenset(rules.shared.get(card[1:], ())) or None
    return None if card not in rules.cards or rules.cards[card].declared else frozenset([card])


def _heed(deals: Deals, clue: Clue, seat: Seat) -> None:
    match clue:
        case Lacks(zone, card) if zone[0] == seat:
            deals.move([Movement(zone, zone, frozenset(deals.cards) - {card})] * len(deals.lying_in(zone)))
        case Holds(zone, cards) if zone[0] == seat:
            deals.move(Movement(zone, zone, frozenset([card])) for card in cards)
        case _:
            pass
