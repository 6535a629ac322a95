"""A Gun and Gun position that is stated in part: what it implies, what it leaves open, and what cannot be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from ..core import sketching as core
from ..core.definition import Ruleset
from ..core.events import Event
from ..core.moves import Clause
from ..core.rules import Violation
from ..core.seats import SEATS, Seat
from ..core.sketching import CARD, CARDS, Given, OpenFact, Outcome, is_stated, number, size_of, words_in, yes_or_no
from ..core.text import say
from ..core.zones import UNKNOWN, Cards, named, unknown
from . import catalogue as GG
from . import setup
from .abilities import BULLET, FUNCTION, REACTION
from .card_types import BLANK, DeckCard, Gun, Gunner, Skill
from .engine import Engine
from .events.life import CountersChanged, HitDealt, HitPrevented, LifeHealed, LifeLost
from .position import BURST_LIFE, COUNTERS, DOWN

Moves = Sequence[Sequence[Clause]]
_DECK = 20  # GG-1.5
_MOST_LIFE = 60
_MAY_BE_THE_RIVALS = ("target", "choose", "show", "do")  # these clauses can name a card of either player


def _named_for(seat: Seat, moves: Moves, *, surely: bool = True) -> Iterator[str]:
    """The words of the moves for things that are this seat's, or else for those that may be."""
    for clause, word in words_in(moves):
        side, _, name = word.partition(".") if word[:2] in ("A.", "B.") else ("", "", word)
        either = not side and clause.word in _MAY_BE_THE_RIVALS and word != clause.card
        if (not surely) if either else (side or clause.seat) == seat:
            yield name.removesuffix(".deck")


def _guns_among(rules: Ruleset, words: Sequence[str]) -> list[str]:
    """The guns that these words name, and then those whose decks hold the cards that they name."""
    cards = [rules.cards.get(word.lstrip("+")) for word in words]
    guns = [card.id for card in cards if isinstance(card, Gun)]
    return list(dict.fromkeys(guns + [card.gun for card in cards if isinstance(card, DeckCard) and card.gun]))


class Sketching(core.Sketching):
    given = (GG.R5_1_1, GG.R6_1_1, GG.R2_1_1)

    def implied(self, rules: Ruleset, stated: Given, moves: Moves) -> dict[str, Cards]:
        implied = super().implied(rules, stated, moves)
        for seat in SEATS:
            own = {path: words for path, words in stated.items() if path[:2] == f"{seat}."}
            guns, played = named(own.get(f"{seat}.guns", ())), list(_named_for(seat, moves))
            held = [word for path, words in own.items() if path.split(".")[2:] != ["effects"] for word in words]
            found = _guns_among(
                rules, [*guns, *(name for path in own if isinstance(rules.cards.get(name := path.split(".")[1]), Gun))]
            )
            found = list(dict.fromkeys(found + _guns_among(rules, held) + _guns_among(rules, played)))[:2]
            if len(guns) < len(found):
                implied[f"{seat}.guns"] = (*found, UNKNOWN)[:2]
            gunners = [word for word in played if isinstance(rules.cards.get(word), Gunner)]
            if gunners and f"{seat}.gunner" not in own:
                implied[f"{seat}.gunner"] = (gunners[0],)
        return implied

    def open_facts(self, engine: Engine, stated: Given, read: Collection[str], moves: Moves) -> Iterator[OpenFact]:
        for seat in SEATS:
            facts = [*_of_player(engine, seat, read, moves), *_of_zones(engine, seat, read, moves)]
            facts += [each for gun in engine.position.sides[seat].guns for each in _of_gun(engine, seat, gun, read)]
            for fact in facts:
                if not is_stated(stated, fact.path) or (fact.kind == CARD and stated[fact.path] == (UNKNOWN,)):
                    yield fact
            yield from _other_gun(engine, seat, stated, moves)

    def impossible(self, engine: Engine, moves: Moves) -> Iterator[Violation]:
        position, cards = engine.position, engine.rules.cards
        for seat, side in position.sides.items():
            for skill in (cards.get(id) for id in (side.skill, *_named_for(seat, moves))):
                if isinstance(skill, Skill) and side.gunner not in (skill.gunner, BLANK.id):
                    text = say("{:card} is a skill of {:card}, not of {:card}", skill.id, skill.gunner, side.gunner)
                    yield Violation(GG.R2_1_1, text)
            held = Counter(named(position.census(seat)))
            for id in dict.fromkeys((*held, *(word.lstrip("+") for word in _named_for(seat, moves)))):
                if not isinstance(card := cards.get(id), DeckCard) or card.declared:
                    continue
                if card.gun not in side.guns:
                    text = say("{:card} is a card of {:card}, which is not one of {}'s guns", id, card.gun, seat)
                    yield Violation(GG.R2_1_4, text)
                elif held[id] > card.copies:
                    yield Violation(
                        GG.R1_5, say("a deck has {} of {:card}, and {} has {}", card.copies, id, seat, held[id])
                    )
            for id in position.zone(f"{seat}.set").sure:
                if (card := engine.card(id)) and not card.can_be(REACTION):
                    yield Violation(GG.R5_4_8, say("{:card} is not a reaction", id))
            for gun in side.guns:
                for id in position.zone(f"{seat}.{gun}.deck").known:
                    if (card := engine.card(id)) and card.gun not in ("", gun) and id[0] != "?":
                        yield Violation(GG.R9_4, say("{:card} is not a card of that deck", id))

    def outcome(self, event: Event) -> Outcome | None:
        if isinstance(event, HitDealt):
            return Outcome(f"{event.victim}.life", -event.amount, say("{} takes {} HIT", event.victim, event.amount))
        if isinstance(event, HitPrevented):
            return Outcome(f"{event.victim}.life", 0, event.tell())
        if isinstance(event, LifeHealed):
            return Outcome(f"{event.seat}.life", event.amount, say("{} heals {}", event.seat, event.amount))
        if isinstance(event, LifeLost):
            return Outcome(f"{event.seat}.life", -event.amount, say("{} loses {} life", event.seat, event.amount))
        if isinstance(event, CountersChanged):
            text = say("{}'s {:word} counters: {}", event.seat, event.counter, f"{event.change:+}")
            return Outcome(f"{event.seat}.{event.counter}", event.change, text)
        return super().outcome(event)


def _of_player(engine: Engine, seat: Seat, read: Collection[str], moves: Moves) -> Iterator[OpenFact]:
    rules, side = engine.rules, engine.position.sides[seat]
    probes = (5, BURST_LIFE, _MOST_LIFE)
    yield number(f"{seat}.life", 1, _MOST_LIFE, probes, say("What is {}'s life?", seat), say("{} has {} life", seat))
    skills = [card for id in (side.skill, *_named_for(seat, moves)) if isinstance(card := rules.cards.get(id), Skill)]
    if f"{seat}.gunner" in read:
        gunners = tuple(
            [each.id for each in setup.cards_of(rules, Gunner) if not skills or skills[0].gunner == each.id]
        )
        question, holds = say("Which is {}'s gunner?", seat), say("{}'s gunner is {}", seat)
        yield OpenFact(f"{seat}.gunner", CARD, gunners, question, holds, last_resort=True)
    if f"{seat}.skill" in read:
        own = tuple([each.id for each in setup.skills_of(engine, seat)])
        yield OpenFact(f"{seat}.skill", CARD, own, say("Which is {}'s skill?", seat), say("{}'s skill is {}", seat))
    yield yes_or_no(f"{seat}.skill.used", say("Is {}'s skill face up?", seat), say("{}'s skill lies face up", seat))
    for counter in COUNTERS:
        if f"{seat}.{counter}" in read:
            question = say("How many {:word} counters has {}?", counter, seat)
            holds = say("{0} has {2} {1:word} counter{2:s}", seat, counter)
            yield number(f"{seat}.{counter}", 0, 9, (1, 4), question, holds)._replace(counts=False)
    if f"{seat}.played" in read:
        kinds = {card.kind: card.id for card in rules.playable if card.gun in side.guns and not card.limit}
        lists = tuple([",".join([id] * count) for id in kinds.values() for count in (1, 3, 6)])
        question, holds = say("Which cards has {} used in this turn?", seat), say("{} has used cards such as {}", seat)
        yield OpenFact(f"{seat}.played", CARDS, lists, question, holds, counts=seat == engine.position.turn)


def _of_zones(engine: Engine, seat: Seat, read: Collection[str], moves: Moves) -> Iterator[OpenFact]:
    sizes = {"hand": (0, 1, 2, 8), "voltage": (1, _DECK), "discard": (1, _DECK), "set": (1, 3)}
    for zone, probes in sizes.items():
        if f"{seat}.{zone}" in read:
            yield size_of(f"{seat}.{zone}", 2 * _DECK if zone != "set" else 9, probes)
    # A card that lies face up has a name, so only those that the moves name can be there.
    words = [*_named_for(seat, moves), *_named_for(seat, moves, surely=False)]
    cards = [(word.lstrip("+"), card) for word in words if (card := engine.card(word.lstrip("+")))]
    functions = [id for id, card in cards if card.can_be(FUNCTION)]
    if functions:
        yield _list(f"{seat}.field", [functions[:count] for count in range(1, len(functions) + 1)] + [functions[-1:]])
    bullets = [f"+{id}" for id, card in cards if card.can_be(BULLET)]
    for gun in engine.position.guns(seat) if bullets else ():
        some = [each for count in range(1, min(len(bullets), 3) + 1) for each in combinations(bullets[:5], count)]
        yield _list(gun, [(*each, *unknown(count)) for each in some for count in range(4)])._replace(last_resort=True)


def _list(path: str, lists: Sequence[Sequence[str]]) -> OpenFact:
    seat, zone, values = path[0], path[2:], tuple(dict.fromkeys(map(",".join, lists)))
    question, holds = say("Which cards are in {}'s {:zone}?", seat, zone), say("{}'s {:zone} holds {}", seat, zone)
    return OpenFact(path, CARDS, values, question, holds, counts=False)


def _of_gun(engine: Engine, seat: Seat, gun: str, read: Collection[str]) -> Iterator[OpenFact]:
    path, most = f"{seat}.{gun}", engine.rules.cards[gun].max_load
    if path in read:
        question, holds = (
            say("What is loaded in {}'s {:card}?", seat, gun),
            say("{}'s {:card} has a load of {}", seat, gun),
        )
        yield number(f"{path}.count", 0, most, (1, most), question, holds)._replace(plenty=str(max(most - 1, 1)))
    if f"{path}.deck" in read:
        yield size_of(f"{path}.deck", _DECK, (0, 1, 2, _DECK))._replace(plenty="")
    if f"{path}.fire" in read:
        question = say("Has {}'s {:card} fired in this turn?", seat, gun)
        yield yes_or_no(f"{path}.fired", question, say("{}'s {:card} has fired in this turn", seat, gun))
    question, holds = say("Is {}'s {:card} face down?", seat, gun), say("{}'s {:card} lies face down", seat, gun)
    yield yes_or_no(f"{path}.{DOWN}", question, holds)._replace(last_resort=True)


def _other_gun(engine: Engine, seat: Seat, stated: Given, moves: Moves) -> Iterator[OpenFact]:
    """A gun that a clause names without its side may be in the place of one that nobody named."""
    guns = engine.position.sides[seat].guns
    found = [gun for gun in _guns_among(engine.rules, [*_named_for(seat, moves, surely=False)]) if gun not in guns]
    known = named(stated.get(f"{seat}.guns", ()))
    if found and len(known) < 2:
        values = tuple([f"{kept},{gun}" for gun in found for kept in known or (*guns[:1], *found) if kept != gun])
        question, holds = say("Which are {}'s guns?", seat), say("{}'s guns are {}", seat)
        yield OpenFact(f"{seat}.guns", CARDS, values, question, holds, values[:1], values[0], implied=True)
