"""The answers to `ask` and `why` as results."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Self

from ...domain.core.events import LoggedEvent
from ...domain.core.position import Value
from ...projections.history import Step
from ...projections.narration import Narrator
from ..analysis.odds import odds_at
from ..judge import explaining
from ..judge.answer import Answer, Verdict, told
from .odds import OddsResult
from .results import Changes, Drawn, FindingResult, Localised, Narrated, Numbers, OrNone, Result, Strings
from .service import Service


class ConditionResult(Result):
    """Something to look for at the table. `holds` is null where it depends on a card that nobody named."""

    text: Localised
    rules: Strings
    holds: bool | None


class OutcomeResult(Result):
    """An event that would follow."""

    type: str
    by: OrNone[str]
    text: str


class OpenPointResult(Result):
    """Another value of an option, under which the answer would differ."""

    option: str
    value: str
    rule: str
    profiles: Strings
    verdict: Verdict
    changes: Changes
    instead: Changes


class MeaningResult(Result):
    """Some answers to a question, and what they would mean. A run of numbers with no `most` has no end."""

    values: Strings
    least: int | None
    most: int | None
    text: Narrated
    verdict: Verdict
    outcome: tuple[Narrated, ...]


class FactQuestionResult(Result):
    """A question to put to the table. Add its answer to the facts as `PATH=VALUE`, and ask again."""

    path: str
    kind: Literal["number", "choice", "card", "cards"]
    text: Narrated
    decides: Literal["verdict", "outcome"]
    answers: tuple[MeaningResult, ...]


class AnswerResult(Result):
    """An illegal move with no `player` is one in a position that cannot arise."""

    verdict: Verdict
    move: str
    player: OrNone[str]
    part: OrNone[str]
    reasons: tuple[Localised, ...]
    questions: tuple[FactQuestionResult, ...]
    rule: OrNone[str]
    rules: Strings
    readings: Strings
    authorities: dict[str, str]
    powers: Strings
    single_source: Strings
    invented: Strings
    users: Strings
    without_data: Strings
    profile: str
    conditions: tuple[ConditionResult, ...]
    defaults: Changes
    deciding_defaults: Changes
    assumed: tuple[Localised, ...]
    follows: tuple[Narrated, ...]
    events: tuple[OutcomeResult, ...]
    changes: Changes
    differences: dict[str, int]
    later: tuple[OutcomeResult, ...]
    open_points: tuple[OpenPointResult, ...]

    @classmethod
    def of(cls, answer: Answer, narrator: Narrator) -> Self:
        """Of what `asking.ask` gives."""
        catalogue = narrator.title.catalogue()

        def events(steps: Sequence[Step]) -> list[OutcomeResult]:
            # The steps of an answer hold only what its view may see.
            lines = (each for step in steps for each in (LoggedEvent(step.said), *step.entries) if not each.event.minor)
            return [
                OutcomeResult(type=event.topic, by=by, text=narrator.say(told(narrator.title, event, answer.known)))
                for event, _, by in lines
            ]

        return cls.copied(
            answer,
            narrator,
            authorities={id: catalogue[id].authority for id in answer.rules},
            conditions=[
                ConditionResult.copied(each, text=each.text or catalogue[each.rules[0]].statement)
                for each in answer.conditions
            ],
            events=events(answer.steps),
            later=events(answer.later),
        )


class PartResult(Result):
    """What one power adds to a number, or gives to a card."""

    power: str
    amount: int | str


class LinkResult(Result):
    """An event that led to a change."""

    event: int
    type: str
    text: str
    rule: OrNone[str]
    powers: Strings


class FactChangeResult(Result):
    move: int
    kind: str
    said: str
    path: str
    old: Value | None
    new: Value | None
    links: tuple[LinkResult, ...]


class MoveFindingResult(FindingResult):
    move: int


class ExplanationResult(Result):
    """A fact that the rules work out is its `base`, what each power adds, and a `rest`."""

    path: str
    value: Value
    move: int
    base: int | None
    parts: tuple[PartResult, ...]
    rest: int
    changes: tuple[FactChangeResult, ...]
    findings: tuple[MoveFindingResult, ...]
    undone: Numbers
    rules: Strings
    powers: Strings
    single_source: Strings
    invented: Strings
    users: Strings
    unseen: OddsResult | None
    explanation: Drawn[explaining.Explanation]
    narrator: Drawn[Narrator]


def why(service: Service, name: str, path: str, at: str | int = "end") -> ExplanationResult:
    game = service.reach(name, at)
    found, narrator = explaining.why(game.game, path, at=at, view=game.view), game.narrator
    unseen = odds_at(game.game, found.path, at, game.viewer)
    changes = [
        FactChangeResult.copied(
            change,
            links=[
                LinkResult(event=number, type=each.topic, text=narrator.say(each.tell()), rule=rule, powers=by)
                for number, each, rule, by in change.links
            ],
        )
        for change in found.changes
    ]
    return ExplanationResult.copied(
        found,
        changes=changes,
        findings=[MoveFindingResult.of(each, move=move) for move, each in found.findings],
        unseen=OddsResult.of(unseen) if unseen else None,
        explanation=found,
        narrator=narrator,
    )
