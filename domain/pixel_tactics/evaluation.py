"""What makes a Pixel Tactics position good. `model.toml` has the weight of each feature."""

from __future__ import annotations

from math import log

from ..core.definition import Ruleset
from ..core.evaluation import Evaluation
from ..core.powers import ability
from ..core.seats import Seat
from ..core.zones import Cards
from . import values
from .abilities import INTERCEPT, RANGED_ATTACK, Card, Spell
from .engine import Engine
from .grid import LEADER_SLOT, ROW_SLOTS, ROWS
from .position import Position


def life(engine: Engine, seat: Seat) -> int:
    leader = engine.position.grid[LEADER_SLOT[seat]]
    return values.life(engine, leader)[0] - leader.damage


class Unit:
    """One player's pieces, added up. A hero with lethal damage counts only for what it can still do in this wave."""

    def __init__(self, engine: Engine, seat: Seat) -> None:
        position = engine.position
        self.seat = seat
        self.life = life(engine, seat)
        waiting = position.turn == position.first != seat
        self.actions = position.actions if position.turn == seat else 2 * waiting  # still to come in this wave
        self.heroes = self.corpses = self.dying = self.spells = self.passives = self.attack = self.hero_life = 0
        self.leader_attack = 0
        self.cover = 0  # the life of the hero in front of the leader
        self.intercepts = False
        self.blows: list[tuple[int, bool, bool]] = []  # strength, whether ranged, whether it can come in this wave
        self.targets: list[int] = []  # the life of each hero in melee
        for piece in position.grid.values():
            if piece.seat != seat:
                continue
            if piece.inert:
                self.corpses += 1
                continue
            left = self.life if piece.leader else values.life(engine, piece)[0] - piece.damage
            attack, in_melee = values.strength(engine, piece)[0], position.in_melee(piece)
            ranged = bool(values.keyword_from(engine, piece, RANGED_ATTACK))
            ready = piece.row == position.wave and self.actions > 0 and not position.spent(piece)
            if (ranged or in_melee) and (ready or left > 0):
                self.blows.append((attack, ranged, ready and not position.ceasefire))
            if piece.leader:
                self.leader_attack = attack
                continue
            if left <= 0:
                self.dying += 1
                continue
            self.heroes += 1
            self.attack += attack
            self.hero_life += left
            if in_melee:
                self.targets.append(left)
            if power := values.power_of(engine, piece):
                self.spells += bool(ability(power, Spell))
                self.passives += bool(power.hooked)
            if not piece.row and piece.place.column == 1:
                self.cover, self.intercepts = left, bool(values.keyword_from(engine, piece, INTERCEPT))


def _side(position: Position, own: Unit, rival: Unit) -> dict[str, float]:
    seat, life = own.seat, max(own.life, 0)
    hand, deck = position.zone(f"{seat}.hand").size, position.zone(f"{seat}.deck").size
    reaching = [blow for blow in own.blows if not rival.cover or (blow[1] and not rival.intercepts)]
    reach = sum([attack for attack, _, _ in reaching])
    ready = sum(sorted([attack for attack, _, now in own.blows if now], reverse=True)[: own.actions])
    ready_reach = sum(sorted([attack for attack, _, now in reaching if now], reverse=True)[: own.actions])
    force, to_go = sum([attack for attack, _, _ in own.blows]), max(rival.life, 1)
    room = sum([slot not in position.grid for slot in ROW_SLOTS[f"{seat}.{ROWS[position.wave]}"]])
    return {
        "life": life / 10,
        "life_log": log(1 + life),
        "life_gone": not life,
        "leader_attack": own.leader_attack / 3,
        "heroes": own.heroes / 2,
        "hero_attack": own.attack / 6,
        "hero_life": own.hero_life / 10,
        "dying": own.dying,
        "corpses": own.corpses / 2,
        "spells": own.spells,
        "passives": own.passives,
        "covered": own.cover > 0,
        "cover_life": own.cover / 5,
        "intercepts": own.intercepts,
        "force": force / 6,
        "ranged_force": sum([attack for attack, ranged, _ in own.blows if ranged]) / 6,
        "force_to_life": min(force / to_go, 1.5),
        "reach_to_life": min(reach / to_go, 1.5),
        "actions": own.actions,
        "to_move": position.turn == seat,
        "first": position.first == seat,
        "ready": ready / 6,
        "ready_to_life": min(ready_reach / to_go, 1),
        "ready_to_win": ready_reach >= to_go,
        "ready_to_defeat": any(left <= ready for left in rival.targets),
        "ready_to_recruit": min(own.actions, hand, room),
        "hand": hand / 2,
        "hand_empty": not hand,
        "deck_low": 3 / (3 + deck),
        "operations": sum([operation.seat == seat for operation in position.operations]),
        "traps": position.zone(f"{seat}.reserve").size,
        "effects": min(sum([effect.seat == seat for effect in position.lasting]), 2),
    }


def features(engine: Engine) -> tuple[dict[str, float], dict[str, float]]:
    a, b = Unit(engine, "A"), Unit(engine, "B")
    return _side(engine.position, a, b), _side(engine.position, b, a)


def unaccounted(rules: Ruleset, position: Position, seat: Seat) -> Cards:
    named = set(position.census(seat))
    return tuple([card.id for card in rules.playable if card.id not in named and not card.declared])


def fits(card: Card, path: str) -> bool:
    return bool(card.trap) or card.declared or not path.endswith("reserve")


EVALUATION = Evaluation(life, features, unaccounted, fits, ("reserve", "hand"))
