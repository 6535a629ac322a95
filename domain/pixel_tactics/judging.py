"""What a judge of Pixel Tactics looks for at the table, and the rules that allow what players often doubt."""

from collections.abc import Iterator, Sequence

from ..core.events import LoggedEvent
from ..core.judging import Guide
from ..core.moves import Clause
from ..core.seats import RIVAL
from ..core.text import say
from .abilities import INTERCEPT, MELEE, RANGED_ATTACK
from .engine import Engine
from .events.clock import ActionSpent
from .events.plays import OperationTicked
from .events.units import AttackDeclared, DamageHealed
from .position import Piece, Position
from .values import keyword_from, lethal

_CHECKS = {
    ("PT-9.1.1",): say("Neither leader has fallen"),
    ("PT-2.1.2",): say("Both leaders have been picked, each from its player's hand"),
    ("PT-3.3",): say("It is this player's turn"),
    ("PT-4.0.1",): say("The player has enough actions left in this turn"),
    ("PT-6.2.2",): say("The player has 2 actions left"),
    ("PT-1.12",): say("No card forbids the action"),
    ("PT-4.0.3",): say("The slot is in the active row"),
    ("PT-4.0.6",): say("The acting card is in the player's own unit"),
    ("PT-7.4.3",): say("No card that acts or is attacked lies face down"),
    ("PT-4.8.1.2", "PT-4.8.1.3"): say("The hero was not recruited or revived in this turn"),
    ("PT-4.8.0.1", "PT-4.8.5.3", "PT-4.7.7"): say("The hero or leader has not acted in this wave"),
    ("PT-4.1.2",): say("The hand is below the limit for drawing"),
    ("PT-4.1.3",): say("The card drawn was the top card"),
    ("PT-4.1.6",): say("The deck is not empty"),
    ("PT-4.2.1", "PT-4.2.3"): say("The slot holds a corpse, in the player's own unit"),
    ("PT-4.3.1", "PT-4.5.2", "PT-4.6.2", "PT-4.8.1.4"): say("The card came from the player's hand"),
    ("PT-4.3.5",): say("The card has an order"),
    ("PT-4.4.1", "PT-4.4.2"): say("The card is in the player's own reserve, and the event's rules allow clearing it"),
    ("PT-4.5.1",): say("The card has an operation"),
    ("PT-4.5.7", "PT-4.6.6", "PT-2.3.3", "PT-13.4"): say("The reserve has an empty slot"),
    ("PT-4.6.1",): say("The card has a trap (look without showing it)"),
    ("PT-13.5",): say("The event's rules have traps"),
    ("PT-4.7.1",): say("The event's rules have the switch"),
    ("PT-4.7.2", "PT-4.7.3", "PT-4.7.4"): say("Both cards are heroes or corpses in the player's own unit"),
    ("PT-4.8.1.1",): say("The slot is an empty one of the player's active row"),
    ("PT-7.4.1",): say("No corpse lies in the slot"),
    ("PT-4.8.2.1", "PT-4.8.2.3"): say("The hero goes to an empty slot of its own unit"),
    ("PT-4.8.2.2", "PT-4.8.2.5"): say("The card that moves is not the leader or a corpse"),
    ("PT-4.8.3.2",): say("Nothing living stands in front of the attacker or of the target"),
    ("PT-4.8.3.6",): say("The attacker has Ranged Attack where it stands"),
    ("PT-4.8.3.9",): say("The target is a hero or the leader of the rival's"),
    ("PT-6.1.1", "PT-6.1.2", "PT-6.1.6"): say("No hero with Intercept stands in front of the target"),
    ("PT-4.8.4.1",): say("The card has a spell in the row where it stands"),
    ("PT-4.8.5.1",): say("The leader has an action of its own"),
    ("PT-5.2", "PT-5.3", "PT-5.4", "PT-5.7", "PT-5.9", "PT-5.10"): say("The ceasefire of round 1 does not forbid it"),
}

_FOLLOWS = {
    "cards-drawn": "PT-4.1.1",
    "pt.hero-recruited": "PT-4.8.1.1",
    "pt.spell-cast": "PT-4.8.4.1",
    "pt.leader-acted": "PT-4.8.5.1",
    "pt.damage-dealt": "PT-7.1.1",
    "pt.damage-healed": "PT-7.1.8",
    "pt.damage-shifted": "PT-7.1.12",
    "pt.hero-defeated": "PT-7.3.1",
    "pt.hero-revived": "PT-7.4.4",
    "pt.corpse-buried": "PT-4.2.1",
    "pt.order-played": "PT-4.3.1",
    "pt.operation-played": "PT-4.5.2",
    "pt.trap-set": "PT-4.6.2",
    "pt.trap-fired": "PT-4.6.3",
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
        yield "PT-4.8.3.2"
        if any(slot in grid for slot in (*attacker.place.ahead, *target.place.ahead)):
            yield "PT-4.8.3.4"
    else:
        yield from ("PT-4.8.3.3", keyword_from(engine, attacker, RANGED_ATTACK))
        if any(piece.corpse for piece in shields):
            yield "PT-7.4.3"
        for piece in shields:
            if power := keyword_from(engine, piece, INTERCEPT):
                yield power
                yield "PT-7.1.6" if _doomed(engine, piece) else ""
    if _doomed(engine, target):
        yield "PT-7.1.6"


def _at_issue(engine: Engine, entries: Sequence[LoggedEvent]) -> Iterator[str]:
    position = engine.position
    for event, _, _ in entries:
        if isinstance(event, ActionSpent):
            if any(_doomed(engine, piece) for piece in position.pieces() if piece.id in event.actors):
                yield "PT-7.1.4"
        elif isinstance(event, AttackDeclared):
            yield from _about_attack(engine, event)
        elif isinstance(event, DamageHealed) and _doomed(engine, position.find(event.target)):
            yield from ("PT-7.1.5", "PT-7.1.7")
        elif isinstance(event, OperationTicked):
            yield "PT-4.5.4"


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
    evident=("PT-9.1.1", "PT-2.1.2"),
    also={},
    follows=_FOLLOWS,
    routine=("PT-3.1", "PT-3.3", "PT-3.4", "PT-3.6", "PT-4.9.3", "PT-5.1"),
    at_issue=_at_issue,
    idle=_idle,
    face_down={"attack": "1", "life": "1"},
    corroborated=("box-1", "box-2"),
)
