"""What `ask` answers."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from ...domain.core.definition import GameDefinition
from ...domain.core.events import Event
from ...domain.core.judging import guide
from ...domain.core.position import Value
from ...domain.core.seats import Seat
from ...domain.core.text import Text
from ...projections.differences import changed_facts
from ...projections.history import Step

Verdict: TypeAlias = Literal["legal", "illegal", "unknown"]
FactMap: TypeAlias = Mapping[str, Value | None]  # None where there is nothing at a path


def differences(old: FactMap, new: FactMap) -> dict[str, Value | None]:
    return {path: after for path, _, after in changed_facts(old, new)}


class Condition(NamedTuple):
    """Something to look for at the table. `holds` is None where it depends on a card that nobody named."""

    text: Text | None  # None where the rule's statement has to serve
    rules: tuple[str, ...]
    holds: bool | None


class OpenPoint(NamedTuple):
    """Another value of an option, under which the answer would differ."""

    option: str
    value: str
    rule: str
    profiles: tuple[str, ...]  # those that have this value
    verdict: Verdict
    changes: FactMap  # as in the answer, under this value
    instead: FactMap  # the facts that end up otherwise than in the answer


class Alternative(NamedTuple):
    """Some answers to a question, and what they would mean if the other questions are answered in the move's favour."""

    values: tuple[str, ...]  # as `set` takes them
    least: int | None  # of a run of numbers
    most: int | None  # None also where the run has no end
    text: Text
    verdict: Verdict  # `unknown` where something else would have to be asked
    outcome: tuple[Text, ...]


class FactQuestion(NamedTuple):
    """A question to put to the table. Its answer is stated as `PATH=VALUE`."""

    path: str
    kind: str  # `number`, `choice`, `card` or `cards`
    text: Text
    decides: Literal["verdict", "outcome"]
    answers: tuple[Alternative, ...]

    def fact(self, typed: str) -> str:
        """An answer as a fact. A question about a number of cards may be answered with the cards."""
        path = self.path if typed.strip().isdecimal() else self.path.removesuffix(".count")
        return f"{path}={typed}"


def told(title: GameDefinition, event: Event, known: Collection[str] | None) -> Text:
    """An event in words, without a total that nobody has stated."""
    outcome = None if known is None else guide(title).sketching.outcome(event)
    return outcome.text if outcome and outcome.path not in (known or ()) else event.tell()


def gains(old: FactMap, changes: FactMap, known: Collection[str] | None) -> dict[str, int]:
    """By how much each number changes whose total nobody has stated."""
    numbers = ((path, old.get(path), new) for path, new in changes.items() if known is not None and path not in known)
    return {path: new - was for path, was, new in numbers if isinstance(was, int) and isinstance(new, int)}


@dataclass(frozen=True)
class Answer:
    """Everything in it is as the view may see it."""

    verdict: Verdict
    move: str  # the one that the verdict turns on, in canonical notation
    player: Seat  # whose part of it is at fault. Nobody, unless the move is illegal
    part: str  # that clause
    clause: int  # and its index in the move, where the verb has 0
    reasons: tuple[Text, ...]  # why it is illegal, or what has to be known
    questions: tuple[FactQuestion, ...]
    rule: str  # the one to show, if any
    rules: tuple[str, ...]  # all that bear on it
    readings: tuple[str, ...]  # those of them that are only our reading, and without which the verdict would fall
    powers: tuple[str, ...]  # the keys of those that bear on it
    conditions: tuple[Condition, ...]
    defaults: FactMap  # what `set` left out
    deciding_defaults: FactMap  # those of them on which the verdict depends
    without_data: tuple[str, ...]  # the declared cards in sight, whose text may override the verdict
    assumed: tuple[Text, ...]  # the offers that were taken as declined
    known: frozenset[str] | None  # in a sketch, the facts that are no defaults
    follows: tuple[Text, ...]  # the gist of `steps`
    steps: tuple[Step, ...]  # what follows. An illegal move is not among them
    later: tuple[Step, ...]  # and then, if nobody does anything more
    before: FactMap
    changes: FactMap  # the facts that differ after `steps`
    open_points: tuple[OpenPoint, ...]
    profile: str
    single_source: tuple[str, ...]  # the cards involved whose data no second source bears out
    invented: tuple[str, ...]  # the cards involved that are in no box
    users: tuple[str, ...]  # and those from a user's pack

    @property
    def differences(self) -> dict[str, int]:
        """Those of the `changes` that start from a default, as amounts."""
        return gains(self.before, self.changes, self.known)

    @property
    def status(self) -> int:
        """The exit status of `gibo ask`."""
        return {"legal": 0, "illegal": 1, "unknown": 3}[self.verdict]
