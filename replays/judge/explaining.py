"""Why a fact has its value."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ...domain.core.engine import Engine
from ...domain.core.event_values import Part
from ...domain.core.facts import SHARED_PATHS
from ...domain.core.moves import Unreadable, nearest
from ...domain.core.position import Value
from ...domain.core.text import say
from ...projections import causes
from ...projections.board import position_at, viewer_of
from ...projections.causes import Change
from ...projections.history import Finding
from ..notation.lexicon import lexicon
from ..notation.scanner import plain
from ..playing.game import Game
from . import grounds
from .slips import moves_standing


@dataclass(frozen=True)
class Explanation:
    path: str  # as the position spells it
    value: Value
    move: int
    # A fact that the rules work out is its `base`, what each power adds, and a `rest` that the record states or that
    # keeps it from going below 0. The base is None for any other fact, and where it cannot be told.
    base: int | None
    parts: tuple[Part, ...]
    rest: int
    changes: tuple[Change, ...]
    findings: tuple[tuple[int, Finding], ...]  # the moves among those that broke a rule
    undone: tuple[int, ...]  # the moves that a ruling took back, which `changes` leaves out
    rules: tuple[str, ...]
    powers: tuple[str, ...]
    single_source: tuple[str, ...]
    invented: tuple[str, ...]
    users: tuple[str, ...]


def why(game: Game, path: str, *, at: str | int = "end", view: str = "public") -> Explanation:
    """`path` is a fact as `see` takes it: `B.life`, `A.v1.attack`, `A.knight.damage`."""
    game = game.in_view(view)
    point, viewer, rules = game.point(at), viewer_of(view), game.rules
    engine: Engine[Any] = rules.title.engine(rules, position_at(game, point, viewer))
    facts = engine.facts.current() | engine.position.facts()  # with the marks that nobody has
    path = _located(engine, path, facts)
    value, changes = facts[path], tuple(causes.changes(game, point, viewer, path))
    if any(None in (change.old, change.new) for change in changes):
        start: Engine[Any] = rules.title.engine(rules, position_at(game, game.point("start"), viewer))
        changes = _filled(changes, _unlisted(start) | _unlisted(engine))
    # In the middle of a move, and under rules that have changed since the game was stored, the parts would not add up.
    derived = next((each for each in engine.derive() if (each.path, each.value) == (path, value)), None)
    parts = derived.parts if derived else ()
    base, rest = _base(engine, facts, path, parts) if derived else (None, 0)
    links = [link for change in changes for link in change.links]
    keys = [*(part.power for part in parts), *(key for link in links for key in link.powers)]
    powers = tuple(key for key in dict.fromkeys(keys) if key in rules.powers)
    # Laying out a position goes through its defaults, whose cards may not be in the game.
    events = [link.event for change in changes if change.kind not in causes.OPENING for link in change.links]
    involved = grounds.cards_in([path, value, facts.get(path.rpartition(".")[0], ""), powers, events], rules)
    ids = tuple(dict.fromkeys(link.rule for link in links if link.rule))
    move = game.steps[point.steps - 1].move
    past, behind = game.steps[: point.steps], {change.move for change in changes if change.kind == "move"}
    kept = set(moves_standing(game, point.steps))
    made = [step for step in past if step.said.kind == "move"]
    undone = tuple(step.move for step in made if step.move not in kept)
    findings = tuple(
        (step.move, each) for step in made if step.move in behind for each in step.findings_for(viewer) if each.rules
    )
    ids = tuple(dict.fromkeys([*ids, *(id for _, each in findings for id in each.rules)]))
    trust = grounds.provenance(rules, involved)
    return Explanation(path, value, move, base, parts, rest, changes, findings, undone, ids, powers, *trust)


def _unlisted(engine: Engine[Any]) -> dict[str, Value]:
    """The facts that a position leaves out while they are 0 or `no`."""
    listed = engine.position.facts()
    return {path: value for path, value in engine.facts.current().items() if path not in listed}


def _filled(changes: tuple[Change, ...], unlisted: dict[str, Value]) -> tuple[Change, ...]:
    def filled(change: Change) -> Change:
        old, new = (unlisted.get(change.path) if each is None else each for each in (change.old, change.new))
        return change._replace(old=None if change.kind in causes.OPENING else old, new=new)

    return tuple(map(filled, changes))


def _located(engine: Engine[Any], typed: str, facts: dict[str, Value]) -> str:
    hint = nearest(typed, facts)
    missing = Unreadable("there is no fact `{}` here", typed, hint=hint or say("`gibo show --json` lists them all"))
    try:
        words = lexicon(engine.rules).read(plain(typed))
    except Unreadable:
        raise missing from None
    path = words[0] if len(words) == 1 else ""
    if path not in SHARED_PATHS and (located := engine.facts.locate(path)):
        path = located[0]
    if path not in facts:
        raise missing
    return path


def _base(engine: Engine[Any], facts: dict[str, Value], path: str, parts: tuple[Part, ...]) -> tuple[int | None, int]:
    value, amounts = facts[path], [part.amount for part in parts]
    numbers = [amount for amount in amounts if isinstance(amount, int)]
    if not isinstance(value, int):
        return None, 0
    holder, _, name = path.rpartition(".")
    card = engine.rules.cards.get(str(facts.get(holder)))
    # A part that is no number, such as copying another card, puts other numbers in place of the printed ones.
    printed: dict[str, int | str] = card.numbers() if card and numbers == amounts else {}
    base = printed.get(f"{holder.rpartition('.')[2]}.{name}", printed.get(name))
    if isinstance(base, int):
        return base, value - base - sum(numbers)
    return (value - sum(numbers) if value or min(numbers, default=0) >= 0 else None), 0
