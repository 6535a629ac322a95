"""What `ask` answers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from ...domain.core.position import Value
from ...domain.core.text import Text
from ...projections.history import Step

Verdict: TypeAlias = Literal["legal", "illegal", "unknown"]
FactMap: TypeAlias = Mapping[str, Value | None]  # None where there is nothing at a path


def differences(old: FactMap, new: FactMap) -> dict[str, Value | None]:
    return {path: new.get(path) for path in {**old, **new} if not same(old.get(path), new.get(path))}


def same(one: Value | None, other: Value | None) -> bool:
    return sorted(one) == sorted(other) if isinstance(one, tuple) and isinstance(other, tuple) else one == other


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


@dataclass(frozen=True)
class Answer:
    """Everything in it is as the view may see it."""

    verdict: Verdict
    move: str  # the one that the verdict turns on, in canonical notation
    reasons: tuple[Text, ...]  # why it is illegal, or what has to be known
    rules: tuple[str, ...]  # those that decide it
    powers: tuple[str, ...]  # the keys of those that bear on it
    conditions: tuple[Condition, ...]
    defaults: FactMap  # what `set` left out
    deciding_defaults: FactMap  # those of them that make the move illegal
    without_data: tuple[str, ...]  # the declared cards in sight, whose text may override the verdict
    assumed: tuple[Text, ...]  # the offers that were taken as declined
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
    def status(self) -> int:
        """The exit status of `gibo ask`."""
        return {"legal": 0, "illegal": 1, "unknown": 3}[self.verdict]
