"""The kinds of ability that a Pixel Tactics power can have, and the card that carries the powers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Final, NamedTuple, Self, TypeAlias

from ..core import powers as core
from ..core.effects import Modifier, Script, Stat, Trigger
from ..core.moves import Unreadable
from ..core.powers import Ability, Effect, Entry, Power, ability
from ..core.text import say
from ..core.wording import Name
from .grid import LAYOUT, ROWS
from .position import Piece, Position

Test: TypeAlias = Callable[[Position, Any, Piece], object]  # given the position, the power's source and a piece

MELEE, RANGED, SPELL = "melee", "ranged", "spell"
INTERCEPT, RANGED_ATTACK = "intercept", "ranged-attack"
PLACES: tuple[str, ...] = (*ROWS, "order", "operation", "trap", "leader")  # of a card's powers

# The values that modifiers change. A piece has the first ones, and a seat the last two.
ATTACK, LIFE = Stat("attack"), Stat("life")
STRENGTH: Final = Stat("the strength of one attack, after all bonuses")
ARMOUR: Final = Stat("armour")
ATTACK_COST: Final = Stat("the actions that an attack costs")
KEYWORDS: Final = {INTERCEPT: Stat(INTERCEPT), RANGED_ATTACK: Stat(RANGED_ATTACK)}
COMMANDED: Final = Stat("whether the other player may act with it")
ACTIONS, FREE = Stat("actions"), Stat("whether an action is free")

# The deeds that bans forbid. A piece may also be barred from an `attack`, a `ranged` one, a `spell` or an `order`,
# and its `intercept` may be made to fail.
ACTION: Final = "action"  # a seat's, with the verb as the occasion
BEING_PICKED, DEFEAT, CASUALTY, CORPSE = "pick", "defeat", "casualty", "corpse"
DAMAGE, ATTACK_DAMAGE = "damage", "attack-damage"

WATCH: Final = "watch"


class Strike(NamedTuple):
    attacker: Piece
    target: Piece
    kind: str


class Keyword(Ability):
    """A piece's own. It is looked up on the piece, which keeps the index of powers short."""

    def __init__(self, word: str) -> None:
        self.word = word


class Spell(Script):
    pass


class Order(Script):
    pass


class LeaderAction(Script):
    """`discards` and `counters` are paid beside the actions of its `cost`. `uses` limits it in each wave."""

    def __init__(self, *effects: Effect, cost: int = 1, discards: int = 0, counters: int = 0, uses: int = 0) -> None:
        super().__init__(*effects)
        self.cost = cost
        self.discards = discards
        self.counters = counters
        self.uses = uses


class Watch(Script):
    """A continuous power that makes cards known. It is looked at after every move."""

    def __init__(self, *effects: Effect) -> None:
        super().__init__(*effects)
        self.hook = WATCH


class CopiesRivalLeader(Ability):
    pass


class Command(Modifier):
    """Lets the controller take an action with pieces that are not their characters: enemy heroes, corpses."""

    def __init__(self, verb: str, who: Test, *, strength: int = 0, with_intercept: int = 0) -> None:
        super().__init__(COMMANDED, who, when=lambda engine, me, deed: deed == (me.seat, verb))
        self.strength = strength  # in place of the piece's own
        self.with_intercept = with_intercept  # the cost of the action with a hero that has intercept


class Leader(NamedTuple):
    name: str
    attack: int
    life: int
    power: Power | None = None
    other_names: tuple[str, ...] = ()


class Card(core.Card):
    """PT-1.5 to PT-1.7: a hero with three row powers and one effect played from the hand; turned round, a leader."""

    kind: ClassVar[str] = "hero"

    def __init__(
        self,
        name: str,
        attack: int,
        life: int,
        *,
        leader: Leader | None = None,
        vanguard: Power | None = None,
        flank: Power | None = None,
        rear: Power | None = None,
        order: Power | None = None,
        operation: Power | None = None,
        trap: Power | None = None,
        id: str = "",
    ) -> None:
        self.attack = attack
        self.life = life
        self.leader = leader = leader or Leader(name, attack, life)
        self.rows: tuple[Power | None, ...] = (vanguard, flank, rear)
        self.order, self.operation, self.trap = order, operation, trap
        if trap:
            # It lies face down, so only its triggers are at work, and a record names it with `reveal`.
            triggers = [each for each in trap.abilities if isinstance(each, Trigger)]
            for each in triggers:
                each.asks = tuple(dict.fromkeys(("reveal", *each.asks)))
            trap.hooked = tuple(triggers)
        self.copies_leader = ability(leader.power, CopiesRivalLeader)
        powers = dict(zip(PLACES, (*self.rows, order, operation, trap, leader.power), strict=True))
        super().__init__(id or name.lower().replace(" ", "-"), Name(name), powers)
        self.sides["leader"] = Name(leader.name, also=leader.other_names)

    @classmethod
    def of(cls, id: str, entry: Entry) -> Card:
        """Where the leader side is not given, it has the hero's numbers."""
        name, attack, life = entry["name"], entry["attack"], entry["life"]
        side: Entry = {"leader.attack": attack, "leader.life": life, **entry}
        leader = Leader(name, side["leader.attack"], side["leader.life"], entry.get("leader"))
        return Card(name, attack, life, leader=leader, id=id, **{place: entry.get(place) for place in PLACES[:-1]})

    def entry(self) -> Entry:
        leader = {"leader.attack": self.leader.attack, "leader.life": self.leader.life}
        return {"name": self.name, "attack": self.attack, "life": self.life, **leader, **self.powers}

    def named(self, sides: Mapping[str, Name]) -> Self:
        super().named({"leader": sides[""], **sides})
        self.leader = self.leader._replace(name=self.sides["leader"].en)
        return self

    def numbers(self) -> dict[str, int | str]:
        leader = self.leader
        return {
            "attack": self.attack,
            "life": self.life,
            "leader.name": leader.name,
            "leader.attack": leader.attack,
            "leader.life": leader.life,
        }

    def example(self, place: str) -> str:
        power = self.powers[place]
        scripted = any(ability(power, kind) for kind in (Spell, Order, LeaderAction))
        if power.answer[:2] in ("A ", "B ") and not scripted:
            return power.answer  # a whole move, in which the power works by itself
        if place in ROWS:
            slot = LAYOUT[ROWS.index(place)][0]
            move = f"spell {slot}" if ability(power, Spell) else f"recruit {self.id} {slot}"
        else:
            move = "leader-action" if ability(power, LeaderAction) else f"{place} {self.id}"
        return f"A {move}; {power.answer}" if power.answer else f"A {move}"


BLANK: Final = Card("Blank", 1, 20)
BLANK.in_deck = False


def declare(id: str, name: str, numbers: Mapping[str, str]) -> Card:
    """A card without data. Its leader side has the same numbers, unless `leader.attack` and `leader.life` are given."""
    known = ("attack", "life", "leader.attack", "leader.life")
    if not {"attack", "life"} <= numbers.keys() <= set(known) or not all(map(str.isdigit, numbers.values())):
        hint = say("It may also have leader.attack=N and leader.life=N")
        raise Unreadable("a declared card needs attack=N and life=N", hint=hint)
    attack, life, leader_attack, leader_life = [int(numbers.get(key, numbers[key.split(".")[-1]])) for key in known]
    card = Card(name, attack, life, leader=Leader(name, leader_attack, leader_life), id=id)
    card.declared = True
    return card
