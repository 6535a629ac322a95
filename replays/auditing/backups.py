"""Winding a game back. The cards return to where they were, but nobody forgets what they saw."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ...domain.core.engine import Engine
from ...domain.core.events import BackedUp, CardsPlaced, CardsShown, Emitted
from ...domain.core.moves import Clause, Unreadable, nearest
from ...domain.core.seats import PUBLIC, Seen
from ...domain.core.zones import Cards, named
from ...projections.board import fold, steps_in_force
from .line import Line


def steps_until(line: Line, clause: Clause) -> int:
    """How many steps lead up to the move or the label that a clause names."""
    name = clause.args[0].casefold()
    if name in line.labels:
        return line.labels[name]
    if name in ("0", "start"):
        return sum(each.move == 0 for each in line.log)
    for steps, each in enumerate(line.log, 1):
        if str(each.move) == name:
            return steps
    hint = nearest(name, line.labels)
    raise Unreadable("no move or label `{}` comes before this", name, at=clause, word=name, hint=hint)


def back_up(line: Line, clause: Clause) -> None:
    steps, engine = steps_until(line, clause), line.engine
    kept = steps_in_force(line.log)
    engine.position = fold(engine.rules.title, line.log[:steps])
    engine.emit(BackedUp(steps, line.log[steps - 1].move))
    if steps - 1 in kept:
        remember(engine, (entry for index in kept if index >= steps for entry in line.log[index].entries))


def remember(engine: Engine[Any], undone: Iterable[Emitted], shown: Iterable[tuple[str, str]] = ()) -> None:
    """After some events are undone, the cards that they showed to have been in a hidden zone all along stay known."""
    seen_in: dict[tuple[str, Seen], Cards] = {}
    mixed: set[str] = set()  # the zones that have had other cards since
    for event, _, _ in undone:
        if flow := event.flow():
            source, target, cards = flow
            seen = getattr(event, "seen", PUBLIC)
            # Where a deck's cards go back, they are in no known order, and knowing that it holds them says nothing.
            if source and source not in mixed and not source.endswith("deck") and len(seen) > 1:
                seen_in[source, seen] = seen_in.get((source, seen), ()) + named(cards)
            mixed.add(target)
        elif isinstance(event, CardsPlaced):
            mixed.add(event.zone)
    for zone, card in shown:
        if card not in seen_in.get((zone, PUBLIC), ()):
            seen_in[zone, PUBLIC] = seen_in.get((zone, PUBLIC), ()) + named((card,))
    for (zone, seen), cards in seen_in.items():
        if cards and engine.facts.seen(zone) != PUBLIC and engine.position.zone(zone).could_hold(cards):
            engine.emit(CardsShown(zone, cards, seen))
