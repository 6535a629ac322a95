"""What a set of games never exercises."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, NamedTuple

from ...domain.core.definition import GameDefinition, Ruleset, ruleset
from ...domain.core.engine import Engine
from ...domain.core.judging import guide
from ...domain.core.position import Position
from ...domain.core.questions import Question
from ...domain.core.rules import NotedOptions, Option
from ...domain.core.seats import OMNISCIENT
from ...projections.board import positions
from ...projections.history import STATUS, Step
from ...projections.usage import powers_used
from ..auditing.audit import replay
from ..auditing.line import Line
from ..auditing.replay import replayed
from ..auditing.reports import Audit
from ..cards.overrides import AS_RECORDED, Overrides
from ..notation.record import Record
from ..playing.game import Game
from .frames import steps_of, with_declared


class Usage(NamedTuple):
    used: tuple[str, ...]
    unused: tuple[str, ...]


class Covered(NamedTuple):
    """One title's share. `powers` are those of the packs that its games use."""

    game: str
    games: int
    packs: tuple[str, ...]
    powers: Usage
    rules: Usage  # of those that the engine names in a check or an event
    options: Usage  # one is exercised where another value would change a game
    untraced: tuple[str, ...]  # the other rules of the catalogue, of which a replay cannot tell


class Coverage(NamedTuple):
    titles: tuple[Covered, ...]
    unreadable: tuple[Audit, ...]


def _at_work(rules: Ruleset, steps: Sequence[Step], start: int = 0) -> Iterator[str]:
    """The rules that a line's moves follow, break or depend on, and the powers that allow them, from `start` on."""
    own, boards = guide(rules.title), chain([rules.title.position()], positions(rules.title, steps, OMNISCIENT))
    for index, (step, before) in enumerate(zip(steps, boards, strict=False)):
        if index < start:
            continue
        yield from (key for entry in step.entries for key in (entry.by, own.follows.get(entry.event.topic, "")))
        yield from (rule for finding in step.findings for rule in finding.rules)
        if step.said.kind == "move" and step.entries:
            yield from own.also.get(step.typed.head.word, ())
            yield from own.at_issue(rules.title.engine(rules, before), step.entries)
        if step.branch:
            yield from _at_work(rules, [*steps[:index], *step.branch], index)


def _other_values(option: Option, value: str) -> Iterator[str]:
    for each in option.values:
        if each == "number":
            number = int(value) if value.isdigit() else 5
            yield from (str(near) for near in (number - 1, number + 1) if near >= 0)
        elif each != value:
            yield each


def _course(line: Line) -> list[object]:
    return [
        (list(played.entries), [(each.kind, each.rules) for each in played.reports if each.kind != "impossible"])
        + ((_course(played.variation),) if played.variation else ())
        for played in line.log[line.start :]
    ]


@dataclass
class _Ledger:
    title: GameDefinition
    games: int = 0
    packs: dict[str, None] = field(default_factory=dict[str, None])
    powers: dict[str, None] = field(default_factory=dict[str, None])
    used: set[str] = field(default_factory=set[str])  # power keys, rule ids and option names

    def add(self, record: Record, rules: Ruleset, steps: Sequence[Step]) -> None:
        self.games += 1
        self.packs |= dict.fromkeys(rules.pack_names)
        self.powers |= dict.fromkeys(rules.powers)
        self.used.update(powers_used(steps), _at_work(with_declared(rules, record), steps))
        checks, asked, options = list[tuple[str, bool | None]](), list[Question[Any]](), NotedOptions(rules.options)

        def watched(rules: Ruleset, position: Position) -> Engine[Any]:
            engine = self.title.engine(rules, position)
            engine.conditions, engine.asked = checks, asked
            return engine

        course = _course(replayed(record, replace(rules, title=replace(self.title, engine=watched), options=options)))
        self.used.update(rule for rule, _ in checks)
        self.used.update(getattr(question, "rule", "") for question in asked)  # the rule that its answer is held to
        for option in self.title.options:
            if option.name in options.read - self.used:
                others = ({**rules.options, option.name: each} for each in _other_values(option, options[option.name]))
                games = (
                    ruleset(self.title, rules.profile, (*each.items(),), rules.packs, rules.errata) for each in others
                )
                if any(_course(replayed(record, other)) != course for other in games):
                    self.used.add(option.name)

    def _tally(self, names: Iterable[str]) -> Usage:
        names = list(names)
        return Usage(*(tuple(name for name in names if (name in self.used) == used) for used in (True, False)))

    def covered(self) -> Covered:
        catalogue = self.title.catalogue()
        named = {rule for rule in catalogue.values() if rule.traced} | self.used
        return Covered(
            self.title.name,
            self.games,
            tuple(self.packs),
            self._tally(self.powers),
            self._tally(id for id in catalogue if id in named),
            self._tally(option.name for option in self.title.options),
            tuple(id for id in catalogue if id not in named),
        )


def coverage(games: Iterable[Record | Game], overrides: Overrides = AS_RECORDED) -> Coverage:
    ledgers, unreadable = dict[str, _Ledger](), list[Audit]()
    for game in games:
        record = game.record() if isinstance(game, Game) else game
        audit, line = replay(record, overrides, detailed=True)
        if not line or audit.status == STATUS["unreadable"]:
            unreadable.append(audit)
        elif rules := overrides.rules_for(record):
            ledgers.setdefault(record.game, _Ledger(rules.title)).add(record, rules, steps_of(line))
    return Coverage(tuple(ledgers[name].covered() for name in sorted(ledgers)), tuple(unreadable))
