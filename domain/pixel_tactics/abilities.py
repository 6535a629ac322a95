"""The kinds of ability that a Pixel Tactics power can have, and the card that carries the powers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias

from ..core import powers as core
from ..core.moves import Unreadable
from ..core.powers import Ability, Effect, Entry, Power, ability
from ..core.text import say
from ..core.wording import Name
from .grid import LAYOUT, ROWS
from .position import Piece, Position

if TYPE_CHECKING:
    from .act import Act
    from .engine import Engine

Step: TypeAlias = Effect["Act"]
Test: TypeAlias = Callable[[Position, Any, Piece], object]  # given the position, the power's source and a piece

MELEE, RANGED, SPELL = "melee", "ranged", "spell"
INTERCEPT, RANGED_ATTACK = "intercept", "ranged-attack"
PLACES: tuple[str, ...] = (*ROWS, "order", "operation", "trap", "leader")  # of a card's powers

# The layers in which modifiers apply, whenever the rules read a value.
KEYWORD, MULTIPLY, ATTACK, LIFE = "keyword", "multiply", "attack", "life"
ARMOUR, IMMUNITY, STAND_IN, SPARE = "armour", "immunity", "stand-in", "spare"
FREE, BAN, ACTIONS, RETARGET, NO_CORPSE, WATCH = "free", "ban", "actions", "retarget", "no-corpse", "watch"
MULTIPLY_ALL, MORE_LIFE, CAP, SEALED, SWEEP = "multiply-all", "more-life", "cap", "sealed", "sweep"
NO_CASUALTY, NO_DEFEAT, NO_PICK, NO_SHIELD = "no-casualty", "no-defeat", "no-pick", "no-shield"
BARRED, COST, COMMAND, TAKES_PICKS, HANDS_OVER = "barred", "cost", "command", "takes-picks", "hands-over"
LENDS, PICKS_POWER, UNDEAD, FREE_ACTION, NO_DATA = "lends", "picks-power", "undead", "free-action", "no-data"


class Strike(NamedTuple):
    attacker: Piece
    target: Piece
    kind: str


class Modifier(Ability):
    """Changes a value of the pieces that `who` selects. One that needs a `strike` applies only during an attack."""

    def __init__(
        self,
        layer: str,
        who: Test,
        amount: int | Callable[[Position, Any], int] = 0,
        *,
        word: str = "",
        floor: int = 0,
        strike: Callable[[Engine, Strike], object] | None = None,
    ) -> None:
        self.hook = layer
        self.who = who
        self.amount = amount
        self.word = word
        self.floor = floor
        self.strike = strike

    def value(self, position: Position, source: Any) -> int:
        return self.amount if isinstance(self.amount, int) else self.amount(position, source)


class Keyword(Ability):
    def __init__(self, word: str) -> None:
        self.word = word


class ActionRule(Ability):
    """Makes actions free or forbids them. `uses` limits it to the first few plays from the hand in each turn."""

    def __init__(self, layer: str, verbs: tuple[str, ...], uses: int = 0) -> None:
        self.hook = layer
        self.verbs = verbs
        self.uses = uses


class Script(Ability):
    """Instructions that are followed in written order (PT-8.4)."""

    def __init__(self, *effects: Step) -> None:
        self.effects = effects


class Spell(Script):
    pass


class Order(Script):
    pass


class LeaderAction(Script):
    """`discards` and `counters` are paid beside the actions of its `cost`. `uses` limits it in each wave."""

    def __init__(self, *effects: Step, cost: int = 1, discards: int = 0, counters: int = 0, uses: int = 0) -> None:
        super().__init__(*effects)
        self.hook = None if cost else FREE_ACTION
        self.cost = cost
        self.discards = discards
        self.counters = counters
        self.uses = uses


class Watch(Script):
    """A continuous power that makes cards known. It is looked at after every move."""

    hook = WATCH


class CopiesRivalLeader(Ability):
    pass


class Command(Ability):
    """Lets the controller take an action with pieces that are not their characters: enemy heroes, corpses."""

    hook = COMMAND

    def __init__(self, verb: str, who: Test, *, strength: int = 0, with_intercept: int = 0) -> None:
        self.verb = verb
        self.who = who
        self.strength = strength  # in place of the piece's own
        self.with_intercept = with_intercept  # the cost of the action with a hero that has intercept


class LentSpell(Script):
    """A further spell of each of the controller's heroes."""

    hook = LENDS


class LendsEveryRowsSpell(Ability):
    """The controller's heroes have all the spells printed on them."""

    hook = LENDS


class LendsPowersSetAside(Ability):
    """The controller's heroes also have their row's power of the card that is set aside."""

    hook = LENDS


class PicksPowerOnEntry(Ability):
    """Each hero of the controller's is given one of its row powers as it enters play, wherever it then stands."""

    hook = PICKS_POWER


class HandsOrdersOver(Ability):
    """A played order goes to the other player's hand, and not to the discard pile."""

    hook = HANDS_OVER


class Undead(Ability):
    """The numbers of the controller's corpses, once they count as heroes."""

    hook = UNDEAD

    def __init__(self, attack: int, life: int) -> None:
        self.attack = attack
        self.life = life


class NoData(Ability):
    """No source gives this power. The record states what it does with `do`."""

    hook = NO_DATA


class Leader(NamedTuple):
    name: str
    attack: int
    life: int
    power: Power | None = None
    other_names: tuple[str, ...] = ()


class Card(core.Card):
    """PT-1.5 to PT-1.7: a hero with three row powers and one effect played from the hand; turned round, a leader."""

    kind = "hero"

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
        self.rows = (vanguard, flank, rear)
        self.order, self.operation, self.trap = order, operation, trap
        self.copies_leader = ability(leader.power, CopiesRivalLeader)
        powers = dict(zip(PLACES, (*self.rows, order, operation, trap, leader.power), strict=True))
        super().__init__(id or name.lower().replace(" ", "-"), Name(name), powers)
        self.sides["leader"] = Name(leader.name, also=leader.other_names)

    @classmethod
    def of(cls, id: str, entry: Entry) -> Card:
        """Where the leader side is not given, it has the hero's numbers."""
        name, attack, life = entry["name"], entry["attack"], entry["life"]
        leader = Leader(name, entry.get("leader.attack", attack), entry.get("leader.life", life), entry.get("leader"))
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


BLANK = Card("Blank", 1, 20)
BLANK.in_deck = False


def declare(id: str, name: str, numbers: Mapping[str, str]) -> Card:
    """A card without data. Its leader side has the same numbers, unless `leader.attack` and `leader.life` are given."""
    known = ("attack", "life", "leader.attack", "leader.life")
    if not {"attack", "life"} <= numbers.keys() <= set(known) or not all(map(str.isdigit, numbers.values())):
        hint = say("It may also have leader.attack=N and leader.life=N")
        raise Unreadable("a declared card needs attack=N and life=N", hint=hint)
    attack, life, leader_attack, leader_life = (int(numbers.get(key, numbers[key.split(".")[-1]])) for key in known)
    card = Card(name, attack, life, leader=Leader(name, leader_attack, leader_life), id=id)
    card.declared = True
    return card
