"""What makes a Gun and Gun position good. `model.toml` has the weight of each feature."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from math import hypot, log
from random import Random

from ..core.definition import Ruleset
from ..core.evaluation import Evaluation, Features, wording
from ..core.powers import Power, ability
from ..core.seats import Seat
from ..core.zones import Cards
from . import setup, values
from .abilities import REACTION, SkillHit
from .card_types import BLANK, DeckCard, Gun, Skill
from .engine import Engine
from .position import BURN, SHOCK, Position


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
        self.loads = self.bullets = self.guns_down = self.harmless_guns = self.harmless_loads = 0
        self.stored_hit = self.hit_per_card = self.hit_per_turn = 0.0
        self.powers: list[Power | None] = [engine.rules.cards[side.gunner].ability]  # those that are at work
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
            self.harmless_loads += load * (not per_card)
            self.powers += gun.powers.values()
            if not (moving and position.times(seat, "fire", id)):
                best = [
                    max([best[cards - used] + hits[load + used] for used in range(min(cards, more) + 1)])
                    for cards in range(hand + 1)
                ]
        self.shots = best[hand]
        self.charge = self.skill_hit = self.skill_in_reach = 0.0
        skills = _skills(engine.rules, side.gunner, side.skill)
        if side.skill_used:
            self.powers += [skill.power for skill in skills if skill.power.hooked]
            skills = ()
        self.skill_words = wording("skill", tuple([skill.power for skill in skills]), 1 / (len(skills) or 1))
        for skill in skills:
            cost, strike = skill.cost(burst=position.in_burst(seat)), ability(skill.power, SkillHit)
            hit = strike.amount + strike.per_volt * (voltage if cost is None else cost) if strike else 0
            charge = min(voltage / cost, 1) if cost else 1
            self.charge += charge / len(skills)
            self.skill_hit += charge * hit / len(skills)
            self.skill_in_reach += hit * ((cost or 0) <= voltage + self.loads) / len(skills)
        self.powers += [card.power for id in position.zone(f"{seat}.field").sure if (card := engine.card(id))]


class Race:
    """How many more turns a player's life and decks will last, by the game so far and by the rival's guns."""

    def __init__(self, engine: Engine, seat: Seat, rival: Arms) -> None:
        position, rules = engine.position, engine.rules
        side, moving, turns = position.sides[seat], position.turn == seat, position.clock / 2
        self.life, self.hand_size = max(side.life, 0), values.hand_size(engine, seat)
        # The player to move has yet to refill, so the deck is as good as smaller.
        refill = moving * max(self.hand_size - position.zone(f"{seat}.hand").size, 0)
        self.deck = max(sum([position.zone(path).size for path in position.decks(seat)]) - refill, 0)
        drawn = max(sum([len(setup.deck_list(rules, gun)) for gun in side.guns]) - self.deck, 0)
        harm = max(rules.cards[side.gunner].life - self.life, 0) + rival.stored_hit + 3 + 1.5 * rival.hit_per_turn
        exposed = max(self.life - rival.stored_hit - rival.skill_hit * 2 / 3, self.life / 4)
        self.by_life = exposed * (turns + 4) / harm + 0.3 + moving / 2
        self.by_decks = self.deck * (turns + 3) / (drawn + 2 * self.hand_size + 1) + 0.3 + moving / 2
        self.on_life = self.by_decks / (self.by_life + self.by_decks)  # near 1 where the life will run out first


def _side(position: Position, seat: Seat, arms: Arms, race: Race, rival: Race) -> Features:
    side, moving, hand = position.sides[seat], position.turn == seat, position.zone(f"{seat}.hand").size
    reach = (arms.shots + arms.skill_in_reach) / max(rival.life, 1)
    return {
        "life": race.life / 10,
        "life_log": log(1 + race.life),
        "burst": position.in_burst(seat),
        "turns_by_life": log(race.by_life),
        "turns_by_decks": log(race.by_decks),
        "turns_left": -log(hypot(1 / race.by_life, 1 / race.by_decks)),
        "needed_life": log(1 + race.life) * race.on_life,
        "needed_deck": log(1 + race.deck) * (1 - race.on_life),
        "needed_hit": arms.hit_per_turn / 4 * rival.on_life,
        "to_move": moving,
        "hand_size": race.hand_size,
        "hand_now": hand * moving / 2,
        "hand_next": hand * (not moving) / 2,
        "loads": arms.loads / 3,
        "bullets": arms.bullets,
        "stored_hit": arms.stored_hit / 6,
        "hit_per_card": arms.hit_per_card,
        "hit_per_turn": arms.hit_per_turn / 4,
        "harmless_guns": arms.harmless_guns,
        "harmless_loads": arms.harmless_loads / 3,
        "shots_now": arms.shots * moving / 6,
        "shots_next": arms.shots * (not moving) / 6,
        "reach_to_life_now": min(reach, 1.3) * moving,
        "reach_to_life_next": min(reach, 1.3) * (not moving),
        "reach_wins_now": reach >= 1 and moving,
        "voltage": min(position.zone(f"{seat}.voltage").size, 15) / 5,
        "skill_used": side.skill_used,
        "skill_charge": arms.charge,
        "skill_hit": arms.skill_hit / 6,
        "set": min(position.zone(f"{seat}.set").size, 3),
        "field": position.zone(f"{seat}.field").size,
        "effects": min(sum([effect.seat == seat for effect in position.lasting]), 3),
        "deck_log": log(1 + race.deck),
        "deck_low": 3 / (3 + race.deck),
        "discard": position.zone(f"{seat}.discard").size / 10,
        "burn": position.marked(seat, BURN),
        "shock": position.marked(seat, SHOCK) / 2,
        "guns_down": arms.guns_down,
        **wording("power", tuple(arms.powers)),
        **arms.skill_words,
    }


def features(engine: Engine) -> tuple[Features, Features]:
    arms_a, arms_b = Arms(engine, "A"), Arms(engine, "B")
    a, b = Race(engine, "A", arms_b), Race(engine, "B", arms_a)
    return _side(engine.position, "A", arms_a, a, b), _side(engine.position, "B", arms_b, b, a)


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
