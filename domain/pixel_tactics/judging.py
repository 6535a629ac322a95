"""What a judge of Pixel Tactics looks for at the table, and the rules that allow what players often doubt."""

from collections.abc import Iterator, Sequence

from ..core.events import Emitted
from ..core.judging import Guide
from ..core.moves import Clause
from ..core.seats import RIVAL
from ..core.text import say
from . import catalogue as PT
from .abilities import INTERCEPT, MELEE, RANGED_ATTACK
from .engine import Engine
from .events.clock import ActionSpent
from .events.plays import OperationTicked
from .events.units import AttackDeclared, DamageHealed
from .position import Piece, Position
from .sketching import Sketching
from .values import keyword_from, lethal

_CHECKS = {
    (PT.R9_1_1,): say("Neither leader has fallen"),
    (PT.R2_1_2,): say("Both leaders have been picked, each from its player's hand"),
    (PT.R3_3,): say("It is this player's turn"),
    (PT.R4_0_1,): say("The player has enough actions left in this turn"),
    (PT.R6_2_2,): say("The player has 2 actions left"),
    (PT.R1_12,): say("No card forbids the action"),
    (PT.R4_0_3,): say("The slot is in the active row"),
    (PT.R4_0_6,): say("The acting card is in the player's own unit"),
    (PT.R7_4_3,): say("No card that acts or is attacked lies face down"),
    (PT.R4_8_1_2, PT.R4_8_1_3): say("The hero was not recruited or revived in this turn"),
    (PT.R4_8_0_1, PT.R4_8_5_3, PT.R4_7_7): say("The hero or leader has not acted in this wave"),
    (PT.R4_1_2,): say("The hand is below the limit for drawing"),
    (PT.R4_1_3,): say("The card drawn was the top card"),
    (PT.R4_1_6,): say("The deck is not empty"),
    (PT.R4_2_1, PT.R4_2_3): say("The slot holds a corpse, in the player's own unit"),
    (PT.R4_3_1, PT.R4_5_2, PT.R4_6_2, PT.R4_8_1_4): say("The card came from the player's hand"),
    (PT.R4_3_5,): say("The card has an order"),
    (PT.R4_4_1, PT.R4_4_2): say("The card is in the player's own reserve, and the event's rules allow clearing it"),
    (PT.R4_5_1,): say("The card has an operation"),
    (PT.R4_5_7, PT.R4_6_6, PT.R2_3_3, PT.R13_4): say("The reserve has an empty slot"),
    (PT.R4_6_1,): say("The card has a trap (look without showing it)"),
    (PT.R13_5,): say("The event's rules have traps"),
    (PT.R4_7_1,): say("The event's rules have the switch"),
    (PT.R4_7_2, PT.R4_7_3, PT.R4_7_4): say("Both cards are heroes or corpses in the player's own unit"),
    (PT.R4_8_1_1,): say("The slot is an empty one of the player's active row"),
    (PT.R7_4_1,): say("No corpse lies in the slot"),
    (PT.R4_8_2_1, PT.R4_8_2_3): say("The hero goes to an empty slot of its own unit"),
    (PT.R4_8_2_2, PT.R4_8_2_5): say("The card that moves is not the leader or a corpse"),
    (PT.R4_8_3_2,): say("Nothing living stands in front of the attacker or of the target"),
    (PT.R4_8_3_6,): say("The attacker has Ranged Attack where it stands"),
    (PT.R4_8_3_9,): say("The target is a hero or the leader of the rival's"),
    (PT.R6_1_1, PT.R6_1_2, PT.R6_1_6): say("No hero with Intercept stands in front of the target"),
    (PT.R4_8_4_1,): say("The card has a spell in the row where it stands"),
    (PT.R4_8_5_1,): say("The leader has an action of its own"),
    (PT.R5_2, PT.R5_3, PT.R5_4, PT.R5_7, PT.R5_9, PT.R5_10): say("The ceasefire of round 1 does not forbid it"),
}

_FOLLOWS = {
    "cards-drawn": PT.R4_1_1,
    "pt.hero-recruited": PT.R4_8_1_1,
    "pt.spell-cast": PT.R4_8_4_1,
    "pt.leader-acted": PT.R4_8_5_1,
    "pt.damage-dealt": PT.R7_1_1,
    "pt.damage-healed": PT.R7_1_8,
    "pt.damage-shifted": PT.R7_1_12,
    "pt.hero-defeated": PT.R7_3_1,
    "pt.hero-revived": PT.R7_4_4,
    "pt.corpse-buried": PT.R4_2_1,
    "pt.order-played": PT.R4_3_1,
    "pt.operation-played": PT.R4_5_2,
    "pt.trap-set": PT.R4_6_2,
    "pt.trap-fired": PT.R4_6_3,
}

_GROUNDED: dict[str, str] = {
    **dict.fromkeys((PT.R4_0_6, PT.R4_8_3_9, PT.R7_1_7), ""),
    **dict.fromkeys((PT.R4_7_3, PT.R4_7_4), PT.R4_7_2),
    PT.R4_6_6: PT.R2_3_3,
    PT.R4_8_2_5: PT.R4_8_2_1,
    PT.R6_2_2: PT.R6_2_1,
}


def _doomed(engine: Engine, piece: Piece | None) -> bool:
    return bool(piece and not piece.corpse and lethal(engine, piece))


def _about_attack(engine: Engine, attack: AttackDeclared) -> Iterator[str]:
    grid = engine.position.grid
    attacker, target = engine.position.find(attack.attacker), engine.position.find(attack.target)
    if not attacker or not target:
        return
    shields = [grid[slot] for slot in target.place.ahead if slot in grid]
    if attack.kind == MELEE:
        yield PT.R4_8_3_2
        if any(slot in grid for slot in (*attacker.place.ahead, *target.place.ahead)):
            yield PT.R4_8_3_4
    else:
        yield from (PT.R4_8_3_3, keyword_from(engine, attacker, RANGED_ATTACK))
        if any(piece.corpse for piece in shields):
            yield PT.R7_4_3
        for piece in shields:
            if power := keyword_from(engine, piece, INTERCEPT):
                yield power
                yield PT.R7_1_6 if _doomed(engine, piece) else ""
    if _doomed(engine, target):
        yield PT.R7_1_6


def _at_issue(engine: Engine, entries: Sequence[Emitted]) -> Iterator[str]:
    position = engine.position
    for event, _, _ in entries:
        if isinstance(event, ActionSpent):
            if any(_doomed(engine, piece) for piece in position.pieces() if piece.id in event.actors):
                yield PT.R7_1_4
        elif isinstance(event, AttackDeclared):
            yield from _about_attack(engine, event)
        elif isinstance(event, DamageHealed) and _doomed(engine, position.find(event.target)):
            yield from (PT.R7_1_5, PT.R7_1_7)
        elif isinstance(event, OperationTicked):
            yield PT.R4_5_4


def _idle(position: Position) -> list[Clause]:
    """Lethal damage waits for the casualty check, which comes when both have passed."""
    if position.winner or not position.turn:
        return []
    if not any(piece.damage >= piece.life for piece in position.pieces() if not piece.corpse):
        return []
    seats = [position.turn, RIVAL[position.turn]] if position.turn == position.first else [position.turn]
    return [Clause("pass", (), seat) for seat in seats]


GUIDE = Guide(
    checks={rule: text for rules, text in _CHECKS.items() for rule in rules},
    evident=(PT.R9_1_1, PT.R2_1_2),
    also={},
    follows=_FOLLOWS,
    routine=(PT.R3_1, PT.R3_3, PT.R3_4, PT.R3_6, PT.R4_9_3, PT.R5_1),
    at_issue=_at_issue,
    idle=_idle,
    face_down={"attack": "1", "life": "1"},
    corroborated=("box-1", "box-2"),
    printed=(PT.R1_11, PT.R1_12, PT.R8_7),
    grounded=_GROUNDED,
    sketching=Sketching(),
)
