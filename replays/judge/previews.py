"""The remedies side by side, before a judge picks one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...domain.core.engine import Engine
from ...domain.core.moves import Unreadable
from ...domain.core.position import Value, same
from ...domain.core.seats import PUBLIC, SEATS, Seat, Viewer
from ...domain.core.text import say
from ...domain.core.zones import UNKNOWN, Cards, named
from ...projections.board import fold, positions, steps_in_force, viewer_of
from ...projections.history import Finding
from ..auditing.audit import replay
from ..auditing.ruling_checks import lawful
from ..notation.writer import write_clause
from ..playing.game import Game
from .deciding import Decision
from .examining import settled
from .sketch import known_paths
from .slips import moves_standing


class Sighting(NamedTuple):
    """Cards that a player has seen, and would not know if the move had not been made."""

    seat: Seat
    move: int
    place: str  # where they were: a zone, or a fact such as `B.skill`
    cards: Cards  # as the view may see them


class Remedy(NamedTuple):
    name: str  # `stand`, `fix` or `backup`; or `rules`, for the game as it would be without its illegal moves
    clauses: str
    facts: dict[str, Value]
    undone: tuple[tuple[int, str], ...] = ()  # each move with its text
    seen: tuple[Sighting, ...] = ()


@dataclass(frozen=True)
class Preview:
    findings: tuple[tuple[int, str, Finding], ...]  # of the moves in question, each with its number and text
    remedies: tuple[Remedy, ...]
    unstated: dict[str, Value]  # in a sketch, the defaults from which the remedies' facts have been worked out
    backup: str | int | None  # where the remedy of that name goes back to

    @property
    def differing(self) -> list[str]:
        """The paths on which the remedies do not all agree."""
        first, *others = (remedy.facts for remedy in self.remedies)
        paths = {path: None for remedy in self.remedies for path in remedy.facts}
        return [path for path in paths if not all(same(first.get(path), each.get(path)) for each in others)]


def preview(game: Game, decision: Decision, *moves: str, view: str = "public") -> Preview:
    """What letting it stand, the decision's fix and a backup would each come to. Nothing is written.

    With no `backup` of its own, the decision is compared with one to just before the first move that it answers.
    """
    if view == "hindsight":
        raise Unreadable(
            "a preview has no view `hindsight`", hint=say("Use one of: {:list}", ("public", "A", "B", "all"))
        )
    game = settled(game, moves)
    viewer, decision = viewer_of(view), replace(decision, stand=True).about(game, moves)
    plain = Decision(answers=decision.answers, overturns=decision.overturns)
    stood = game.play(*moves, replace(plain, stand=True).line(game))
    remedies = [Remedy("stand", "stand", stood.facts(view=view))]
    backup = decision.backup
    if backup is None and decision.answers:
        backup = max((move for move in moves_standing(stood) if move < min(decision.answers)), default=0)
    choices = [] if backup is None else [("backup", replace(plain, backup=backup))]
    if decision.fix:  # it comes after the judge's own backup, and before one that is only compared
        fix = replace(plain, backup=decision.backup, fix=decision.fix)
        choices.insert(decision.backup is not None, ("fix", fix))
    for name, choice in choices:
        ruled = game.play(*moves, choice.line(game))
        kept = set(steps_in_force(ruled.steps))
        gone = [index for index in steps_in_force(stood.steps)[:-1] if index not in kept]
        steps = (stood.steps[index] for index in gone)
        undone = tuple((step.move, step.said.seen_by(viewer).text) for step in steps if step.said.kind == "move")
        clauses = [
            write_clause(each, game.rules)
            for each in ruled.steps[-1].typed_for(viewer).answers[-len(choice.remedies()) :]
        ]
        seen = tuple(_sightings(stood, gone, viewer))
        remedies.append(Remedy(name, "; ".join(clauses), ruled.facts(view=view), undone, seen))
    findings = tuple(
        (step.move, step.said.seen_by(viewer).text, finding)
        for step in stood.steps
        if step.move in decision.answers
        for finding in step.findings_for(viewer)
    )
    if findings and (facts := _by_the_rules(stood, viewer)):
        remedies.append(Remedy("rules", "", facts))
    known = known_paths(game)
    opening = {} if known is None else game.facts(0, view)
    return Preview(
        findings, tuple(remedies), {path: each for path, each in opening.items() if path not in (known or ())}, backup
    )


def _by_the_rules(game: Game, viewer: Viewer) -> dict[str, Value] | None:
    """Nothing where later moves needed an illegal one, or where leaving out a secret one would give it away."""
    if any(viewer not in each.seen and each.kind != "unchecked" for step in game.steps for each in step.findings):
        return None
    _, line = replay(game.record(), game.overrides)
    again = line and lawful(line, line.log, detailed=True)
    return fold(game.title, again.log, viewer).facts() if again else None


def _sightings(game: Game, indexes: Sequence[int], viewer: Viewer) -> Iterator[Sighting]:
    rules, wanted = game.rules, set(indexes)
    for seat in SEATS:
        boards = list(positions(game.title, game.steps, seat)) if wanted else []
        for index in sorted(wanted):
            step, before = game.steps[index], boards[index - 1]
            engine: Engine[Any] = rules.title.engine(rules, before)
            for event, _, _ in step.entries:
                source, _, cards = event.seen_by(viewer).flow() or ("", "", ())
                # Nobody knows the order of a deck, not even its owner.
                hidden = source and (source.endswith("deck") or seat not in engine.facts.seen(source))
                if hidden and cards and seat in getattr(event, "seen", PUBLIC):
                    yield Sighting(seat, step.move, source, cards)
            old, new = before.facts(), boards[index].facts()
            for path, value in new.items():
                if old.get(path) == UNKNOWN and isinstance(value, str) and named((value,)):
                    shown = fold(game.title, game.steps[: index + 1], viewer).facts()[path]
                    yield Sighting(seat, step.move, path, (str(shown),))
