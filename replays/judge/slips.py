"""A ruling as both players may read it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...domain.core.moves import Unreadable, facts_in
from ...domain.core.position import Value
from ...domain.core.seats import SPECTATOR
from ...domain.core.text import Text, say
from ...projections.board import fold, steps_in_force
from ...projections.history import STATUS, Finding, Point
from ...projections.rulings import Ruling, rulings
from ..notation.writer import write_fact
from ..playing.game import Game
from . import grounds
from .answer import FactMap, differences
from .sketch import known_paths


class Disputed(NamedTuple):
    """A move that a ruling answers, or a `see` after it."""

    move: int
    text: str
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Slip:
    """All but `game` is in public view."""

    game: Game
    ruling: Ruling
    dated: str  # in ISO 8601, where the ruling says when it was given
    known: frozenset[str] | None  # in a sketch, the facts that are no defaults
    fixes: tuple[str, ...]  # the facts of each `fix`
    point: Point  # where the dispute arose
    questions: tuple[Disputed, ...]
    rules: tuple[str, ...]
    readings: tuple[str, ...]  # see `Answer`
    powers: tuple[str, ...]
    single_source: tuple[str, ...]
    invented: tuple[str, ...]
    users: tuple[str, ...]
    undone: tuple[int, ...]  # moves
    restored: tuple[int, ...]  # those that an overturned ruling had undone
    reinstated: tuple[int, ...]  # the rulings that an overturned ruling had overturned
    before: dict[str, Value]
    changes: FactMap
    notes: tuple[Text, ...]  # where it departs from the rules
    still_open: tuple[int, ...]  # the moves with findings that no ruling answers
    digest: str  # empty for a game that is not stored


def date_of(game: Game, ruling: Ruling) -> str:
    return next((each.args[0] for each in game.steps[ruling.step].typed.answers if each.word == "dated"), "")


def moves_standing(game: Game, steps: int | None = None) -> list[int]:
    kept = (game.steps[index] for index in steps_in_force(game.steps[:steps]))
    return [step.move for step in kept if step.said.kind == "move"]


def _about(made: Sequence[Ruling], ruling: Ruling) -> set[int]:
    """An appeal that names no move is about the moves of the rulings that it overturns."""
    earlier = (made[number - 1] for number in ruling.made.overturns)
    return set(ruling.made.answers) or {move for each in earlier for move in _about(made, each)}


def slip(game: Game, number: int, digest: str = "") -> Slip:
    made = rulings(game.steps)
    if not 0 < number <= len(made):
        raise Unreadable("there is no ruling {}", number, hint=say("This game has {}", len(made)))
    ruling, rules, title = made[number - 1], game.rules, game.title
    steps = [step.seen_by(SPECTATOR) for step in game.steps[: ruling.step + 1]]
    about = _about(made, ruling)
    asked = [
        index
        for index, step in enumerate(steps[:-1])
        if step.move in about and (step.said.kind == "move" or step.findings) and step.said.kind != "ruling"
    ]
    keys: list[str] = []
    readings: list[str] = []
    for index in asked:
        if findings := steps[index].findings:
            keys += [key for finding in findings for key in (*finding.rules, *finding.powers)]
            readings += grounds.deciding(rules, [id for finding in findings for id in finding.rules])[1]
        else:
            position, entries = fold(title, steps[:index]), steps[index].entries
            keys += grounds.cited(rules, position, entries)
            readings += grounds.allowing(rules, position, entries)
    powers = tuple(key for key in dict.fromkeys(keys) if key in rules.powers)
    involved = grounds.cards_in([powers, [(steps[index].entries, steps[index].findings) for index in asked]], rules)
    single_source, invented, users = grounds.provenance(rules, involved)
    before, after = fold(title, steps[:-1]).facts(), fold(title, steps).facts()
    stood, stand = moves_standing(game, ruling.step), moves_standing(game, ruling.step + 1)
    in_force = zip(rulings(steps[:-1]), rulings(steps), strict=False)
    answered = {move for each in made if not each.overturned_by for move in each.made.answers}
    failing = (step.move for step in game.steps for each in step.findings_for(SPECTATOR) if STATUS[each.kind])
    return Slip(
        game=game,
        ruling=ruling,
        dated=date_of(game, ruling),
        known=known_paths(game),
        readings=tuple(dict.fromkeys(readings)),
        fixes=tuple(
            " ".join(map(write_fact, facts_in(each))) for each in steps[-1].typed.answers if each.word == "fix"
        ),
        # A move that was questioned at once is shown unmade. Otherwise the table is shown as the judge found it.
        point=Point(ruling.step - (asked == [ruling.step - 1])),
        questions=tuple(Disputed(steps[index].move, steps[index].said.text, steps[index].findings) for index in asked),
        rules=tuple(key for key in dict.fromkeys(keys) if key in title.catalogue()),
        powers=powers,
        single_source=single_source,
        invented=invented,
        users=users,
        undone=tuple(move for move in stood if move not in stand),
        restored=tuple(move for move in stand if move not in stood),
        reinstated=tuple(old.number for old, new in in_force if old.overturned_by and not new.overturned_by),
        before=before,
        changes=differences(before, after),
        notes=tuple(text for each in steps[-1].findings for text in each.texts),
        still_open=tuple(dict.fromkeys(move for move in failing if move not in answered)),
        digest=digest,
    )
