"""What makes a Pixel Tactics position good. `model.toml` has the weight of each feature."""

from __future__ import annotations

from math import log, sqrt

from ..core.definition import Ruleset
from ..core.evaluation import Evaluation, Features, wording
from ..core.powers import Power
from ..core.seats import Seat
from ..core.zones import Cards
from . import values
from .abilities import INTERCEPT, RANGED_ATTACK, Card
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
        self.heroes = self.corpses = self.dying = self.attack = self.next_wave = 0
        self.hero_life = 0.0
        self.cover = 0  # the life of the hero in front of the leader
        self.intercepts = False
        self.powers: list[Power | None] = []  # of the heroes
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
                self.next_wave += attack * (piece.row == (position.wave + 1) % len(ROWS))
            if piece.leader:
                self.leader_attack, self.leader_power = attack, values.power_of(engine, piece)
            elif left <= 0:
                self.dying += 1
            else:
                self.heroes += 1
                self.attack += attack
                self.hero_life += sqrt(left)
                self.powers.append(values.power_of(engine, piece))
                if in_melee:
                    self.targets.append(left)
                if not piece.row and piece.place.column == 1:
                    self.cover, self.intercepts = left, bool(values.keyword_from(engine, piece, INTERCEPT))


def _side(position: Position, own: Unit, rival: Unit) -> Features:
    seat, life, damage = own.seat, max(own.life, 0), position.grid[LEADER_SLOT[own.seat]].damage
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
        "waves_left": log(1 + life * position.clock / (damage + 6)),  # at the rate of the game so far
        "leader_life": (life + damage) / 10,
        "leader_attack": own.leader_attack / 3,
        "heroes": own.heroes / 2,
        "hero_attack": own.attack / 6,
        "hero_life": own.hero_life / 3,
        "dying": own.dying,
        "corpses": own.corpses / 2,
        "cover_life": sqrt(own.cover) / 2,
        "intercepts": own.intercepts,
        "force": force / 6,
        "force_next_wave": own.next_wave / 6,
        "force_to_life": min(force / to_go, 1.5),
        "reach_to_life": min(reach / to_go, 1.5),
        "actions": own.actions,
        "to_move": position.turn == seat,
        "ready": ready / 6,
        "ready_to_life": min(ready_reach / to_go, 1),
        "ready_to_win": ready_reach >= to_go,
        "ready_to_defeat": any(left <= ready for left in rival.targets),
        "ready_to_recruit": min(own.actions, hand, room),
        "hand": hand / 2,
        "hand_log": log(1 + hand),
        "deck": deck / 10,
        "deck_low": 3 / (3 + deck),
        "operations": sum([operation.seat == seat for operation in position.operations]),
        "traps": position.zone(f"{seat}.reserve").size,
        "effects": min(sum([effect.seat == seat for effect in position.lasting]), 2),
        **wording("leader", (own.leader_power,)),
        **wording("hero", tuple(own.powers), 0.5),
    }


def features(engine: Engine) -> tuple[Features, Features]:
    a, b = Unit(engine, "A"), Unit(engine, "B")
    return _side(engine.position, a, b), _side(engine.position, b, a)


def unaccounted(rules: Ruleset, position: Position, seat: Seat) -> Cards:
    named = set(position.census(seat))
    return tuple([card.id for card in rules.playable if card.id not in named and not card.declared])


def fits(card: Card, path: str) -> bool:
    return bool(card.trap) or card.declared or not path.endswith("reserve")


EVALUATION = Evaluation(life, features, unaccounted, fits, ("reserve", "hand"))
