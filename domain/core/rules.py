"""The rule catalogue, and the options and profiles that choose between readings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from .moves import Unreadable, one_of
from .seats import PUBLIC, Seen
from .text import Text, say

# What each authority tag tells a judge.
AUTHORITIES = {
    "summary": say("the Korean rules summary"),
    "rulebook": say("a rulebook"),
    "ruling": say("a ruling outside the rulebook"),
    "secondary": say("a second-hand source, not checked against a rulebook"),
    "gap": say("our own reading; no source says"),
}


class Rule(str):
    """A rule of a game's catalogue. Events and findings store it as its id, so it is also that string."""

    authority: str
    statement: str
    sources: str
    traced: bool  # a check or an event of the engine cites it, so a replay shows whether it was at work

    @property
    def id(self) -> str:
        return str(self)


class Catalogue(dict[str, Rule]):
    """A game's rules by their ids."""

    def rule(self, id: str, authority: str, statement: str, sources: str = "") -> Rule:
        self[id] = rule = Rule(id)
        rule.authority, rule.statement, rule.sources, rule.traced = authority, statement, sources, False
        return rule

    def traced(self, id: str, authority: str, statement: str, sources: str = "") -> Rule:
        """A rule that the code cites, under the name that this is assigned to."""
        rule = self.rule(id, authority, statement, sources)
        rule.traced = True
        return rule


class Violation(NamedTuple):
    """A failed check. `seen` is narrow where even the failure would give a hidden card away."""

    rule: Rule
    text: Text
    by: str = ""  # the power that forbids it
    seen: Seen = PUBLIC
    line: int = 0  # of the header that breaks it, where no move does


def covers(rule: str, other: str) -> bool:
    """A rule id also matches its sub-rules."""
    return other == rule or other.startswith(f"{rule}.")


class Option(NamedTuple):
    """A point on which the sources differ. `values` may include `number`, for any whole number."""

    name: str
    rule: str
    values: tuple[str, ...]

    def read(self, value: str) -> str:
        if value in self.values and value != "number":
            return value
        if "number" in self.values and value.isascii() and value.isdigit() and len(value) < 4:
            return str(int(value))
        raise Unreadable("`{}` is not a value of {}", value, self.name, word=value, hint=one_of(value, self.values))


class NotedOptions(Mapping[str, str]):
    """Options that note which of them the rules read. No other can have made a difference."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = values
        self.read: set[str] = set()

    def __getitem__(self, name: str) -> str:
        self.read.add(name)
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


class Profile(NamedTuple):
    name: str
    values: Mapping[str, str]
    proposed: tuple[str, ...] = ()  # the options whose value here is our proposal, with no source
