"""What makes a Gun and Gun position good. `model.toml` has the weight of each feature."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from math import log
from random import Random

from ..core.definition import Ruleset
from ..core.evaluation import Evaluation
from ..core.powers import ability
from ..core.seats import Seat
from ..core.zones import Cards
from . import setup, values
from .abilities import REACTION, SkillHit
from .card_types import BLANK, DeckCard, Gun, Skill
from .engine import Engine
from .position import BURN, SHOCK, Position

USUAL_HIT = 3  # in a turn


def life(engine: Engine, seat: Seat) -> int:
    return engine.position.sides[seat].life


@lru_cache(maxsize=256)
def _table(gun: Gun) -> tuple[tuple[int, ...], float]:
    """The HIT at each load, and the most HIT that the gun gets out of one card."""
    hits = [gun.hits.get(gun.row(load), 0) for load in range(min(gun.max_load, 20) + 1)]
    known = tuple([min(gun.reported, default=0) if hit is None else hit for hit in hits])
    return known, max([hit / load for load, hit in enumerate(known) if load], default=0)


@lru_cache(maxsize=1024)
def _skills(rules: Ruleset, gunner: str, skill: str) -> tuple[Skill, ...]:
    """The skill, or those that it may be."""
    if skill in rules.cards:
        return (rules.cards[skill],)
    return tuple([card for card in setup.cards_of(rules, Skill) if gunner in (card.gunner, BLANK.id)])


class Arms:
    """What a player's guns and skill can deal, by their printed numbers, in the player's present or next turn."""

    def __init__(self, engine: Engine, seat: Seat) -> None:
        position = engine.position
        side, moving = position.sides[seat], position.turn == seat
        hand, voltage = position.zone(f"{seat}.hand").size, position.zone(f"{seat}.voltage").size
        self.loads = self.bullets = self.loaded_hit = self.spare_loads = self.guns_down = self.harmless_guns = 0
        self.stored_hit = self.hit_per_card = self.hit_per_turn = 0.0
        best = [0] * (hand + 1)  # the most HIT for so many hand cards
        for id in side.guns:
            if position.is_down(seat, id):
                self.guns_down += 1
                continue
            gun: Gun = engine.rules.cards[id]
            hits, per_card = _table(gun)
            load = min(values.load_count(engine, seat, id), len(hits) - 1)
            more = max(min(gun.load_limit - moving * position.times(seat, "load", id), len(hits) - 1 - load), 0)
            self.loads += load
            self.bullets += position.zone(f"{seat}.{id}.up").size
            self.stored_hit += load * per_card
            self.hit_per_card += per_card
            self.hit_per_turn += per_card * min(gun.load_limit, len(hits) - 1, 3)
            self.harmless_guns += not per_card
            self.spare_loads += more
            if not (moving and position.times(seat, "fire", id)):
                self.loaded_hit += hits[load]
                best = [
                    max([best[cards - used] + hits[load + used] for used in range(min(cards, more) + 1)])
                    for cards in range(hand + 1)
                ]
        self.shots = best[hand]
        self.charge = self.skill_ready = self.skill_hit = self.skill_in_reach = 0.0
        skills = () if side.skill_used else _skills(engine.rules, side.gunner, side.skill)
        for skill in skills:
            cost, strike = skill.cost(burst=position.in_burst(seat)), ability(skill.power, SkillHit)
            hit = strike.amount + strike.per_volt * (voltage if cost is None else cost) if strike else 0
            charge = min(voltage / cost, 1) if cost else 1
            self.charge += charge / len(skills)
            self.skill_ready += (charge == 1) / len(skills)
            self.skill_hit += charge * hit / len(skills)
            self.skill_in_reach += hit * ((cost or 0) <= voltage + self.loads) / len(skills)


def _side(engine: Engine, seat: Seat, rival: Seat) -> dict[str, float]:
    position, arms = engine.position, Arms(engine, seat)
    side, moving = position.sides[seat], position.turn == seat
    life, to_go = max(side.life, 0), max(position.sides[rival].life, 1)
    hand, reactions = position.zone(f"{seat}.hand").size, position.zone(f"{seat}.set").size
    deck = sum([position.zone(path).size for path in position.decks(seat)])
    reach, hand_size = arms.shots + arms.skill_in_reach, values.hand_size(engine, seat)
    # The player to move has yet to refill, so the cards that are left count less, and the deck is as good as smaller.
    deck = max(deck - moving * max(hand_size - hand, 0), 0)
    # How many more turns the life and the decks will last, at the rates of the game so far.
    turns, cards = position.clock / 2 + 2, sum([len(setup.deck_list(engine.rules, gun)) for gun in side.guns])
    by_life = life * turns / (max(engine.rules.cards[side.gunner].life - life, 0) + 2 * USUAL_HIT)
    by_decks = deck * turns / (max(cards - deck, 0) + hand_size + 1)
    return {
        "life": life / 10,
        "life_log": log(1 + life),
        "burst": position.in_burst(seat),
        "turns_by_life": log(1 + by_life),
        "turns_by_decks": log(1 + by_decks),
        "turns_left": log(1 + min(by_life, by_decks)),
        "to_move": moving,
        "hand_size": hand_size,
        "hand_now": hand * moving / 2,
        "hand_next": hand * (not moving) / 2,
        "loadable_now": min(hand, arms.spare_loads) * moving / 2,
        "loads": arms.loads / 3,
        "bullets": arms.bullets,
        "stored_hit": arms.stored_hit / 6,
        "hit_per_card": arms.hit_per_card,
        "hit_per_turn": arms.hit_per_turn / 4,
        "harmless_guns": arms.harmless_guns,
        "loaded_hit_now": arms.loaded_hit * moving / 6,
        "shots_now": arms.shots * moving / 6,
        "shots_next": arms.shots * (not moving) / 6,
        "reach_to_life_now": min(reach / to_go, 1.3) * moving,
        "reach_to_life_next": min(reach / to_go, 1.3) * (not moving),
        "reach_wins_now": reach >= to_go and moving,
        "voltage": min(position.zone(f"{seat}.voltage").size, 15) / 5,
        "skill_used": side.skill_used,
        "skill_charge": arms.charge,
        "skill_ready": arms.skill_ready,
        "skill_hit": arms.skill_hit / 6,
        "set": min(reactions, 3),
        "set_any": reactions > 0,
        "field": position.zone(f"{seat}.field").size,
        "effects": min(sum([effect.seat == seat for effect in position.lasting]), 3),
        "deck_log": log(1 + deck),
        "deck_low": 3 / (3 + deck),
        "burn": position.marked(seat, BURN),
        "shock": position.marked(seat, SHOCK) / 2,
        "guns_down": arms.guns_down,
    }


def features(engine: Engine) -> tuple[dict[str, float], dict[str, float]]:
    return _side(engine, "A", "B"), _side(engine, "B", "A")


def unaccounted(rules: Ruleset, position: Position, seat: Seat) -> Cards:
    cards = Counter([card for gun in position.sides[seat].guns for card in setup.deck_list(rules, gun)])
    return tuple((cards - Counter(position.census(seat))).elements())


def fits(card: DeckCard, path: str) -> bool:
    if path.endswith("deck"):
        return card.gun in ("", path.split(".")[1])
    return card.can_be(REACTION) or not path.endswith(".set")


def guess_skill(rules: Ruleset, position: Position, seat: Seat, rng: Random) -> None:
    side = position.sides[seat]
    if skills := _skills(rules, side.gunner, side.skill):
        position.change(seat, skill=rng.choice(skills).id)


EVALUATION = Evaluation(life, features, unaccounted, fits, ("set", "hand"), guess_skill)
