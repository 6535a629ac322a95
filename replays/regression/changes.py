"""How two plays of one record differ: where first, why, and with what effect."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from ...domain.core.definition import Ruleset
from ...projections.differences import FactChange, changed_facts
from ...projections.history import Finding
from .causes import cause
from .frames import FactFrame, Lines, differ, shown

Impact: TypeAlias = Literal["state", "winner", "now-illegal", "now-legal"]


class Consequence(NamedTuple):
    effect: Impact
    move: int
    line: int
    statement: str
    findings: tuple[Finding, ...] = ()  # of a move that is now illegal


class Hidden(NamedTuple):
    """A statement that overwrites facts which differed: a judge's `fix`, a `gap` or a `see … !stood`."""

    move: int
    line: int
    kind: str
    paths: tuple[str, ...]


@dataclass(frozen=True)
class Change:
    """The first difference in one game. `move` is 0 in the starting position."""

    source: str
    id: str | None
    line: int
    move: int
    statement: str
    variation: str
    cause: str  # a card's id or a rule's
    setting: str  # the option or erratum, where the change was given
    facts: tuple[FactChange, ...]
    findings: tuple[tuple[str, ...], tuple[str, ...]]  # before and after, each a kind with its rules
    consequences: tuple[Consequence, ...]  # the first of each kind, in the order of play
    winners: tuple[str, str]
    hidden: tuple[Hidden, ...]

    @property
    def effect(self) -> Impact:
        """The first that comes of it. Once a move has become illegal, the rest of the record is another game's."""
        return self.consequences[0].effect if self.consequences else "state"

    def lines(self) -> Iterator[str]:
        """In plain words, below the statement."""
        for path, before, after in self.facts:
            yield f"{path}: {shown(before)} -> {shown(after)}"
        if self.findings[0] != self.findings[1]:
            yield "findings: {} -> {}".format(*("; ".join(each) or "none" for each in self.findings))
        for effect, move, _, statement, findings in self.consequences:
            if effect == "winner":
                yield "winner: {} -> {}, at move {}".format(*self.winners, move)
            else:
                yield f"move {move} is {effect.replace('-', ' ')}: {statement}"
            yield from (f"  {each.tell()} ({', '.join(each.rules) or each.kind})" for each in findings)
        for move, line, kind, paths in self.hidden:
            what = {"ruling": "a judge's ruling", "gap": "a gap"}.get(kind, "a `see` that stood")
            yield f"{what} after move {move} (line {line}) hides the difference in {', '.join(paths)}"


def _winners(old: Sequence[FactFrame], new: Sequence[FactFrame]) -> tuple[str, str]:
    """A play that broke off has no say in who won."""
    before, after = str(old[-1].facts["winner"]), str(new[-1].facts["winner"])
    return before, before if new[-1].unread and after == "none" else after


def _consequences(old: Sequence[FactFrame], new: Sequence[FactFrame], start: int) -> tuple[Consequence, ...]:
    found: dict[Impact, Consequence] = {}
    before, after = _winners(old, new)
    for one, other in zip(old[start:], new[start:], strict=False):
        place = other.move, other.line, other.text or "the headers"
        if one.legal != other.legal:
            effect = "now-legal" if other.legal else "now-illegal"
            found.setdefault(effect, Consequence(effect, *place, () if other.legal else other.findings))
        if before != after and one.facts["winner"] != other.facts["winner"]:
            found.setdefault("winner", Consequence("winner", *place))
    return tuple(found.values())


def _hidden(old: Sequence[FactFrame], new: Sequence[FactFrame]) -> Iterator[Hidden]:
    for index in range(1, min(len(old), len(new))):
        frame = new[index]
        if frame.kind in ("ruling", "gap", "see"):
            before, after = (changed_facts(old[at].facts, new[at].facts) for at in (index - 1, index))
            still = {change.path for change in after}
            if paths := tuple(change.path for change in before if change.path not in still):
                yield Hidden(frame.move, frame.line, frame.kind, paths)


def first_difference(old: Lines, new: Lines) -> tuple[str, int] | None:
    """The line of play and the index of the frame. The main line comes before any variation."""
    for name, frames in new.items():
        for index, (one, other) in enumerate(zip(old.get(name, ()), frames, strict=False)):
            if differ(one, other):
                return name, index
    return None


def change(source: str, id: str | None, rules: Ruleset, before: Lines, after: Lines) -> Change | None:
    if not (found := first_difference(before, after)):
        return None
    name, index = found
    old, new = before[name], after[name]
    one, other = old[index], new[index]
    facts = () if other.unread else tuple(changed_facts(one.facts, other.facts))
    return Change(
        source=source,
        id=id,
        line=other.line,
        move=other.move,
        statement=one.text,
        variation=name,
        cause=cause(rules, one, other, facts),
        setting="",
        facts=facts,
        findings=(one.verdict, other.verdict),
        consequences=_consequences(old, new, index),
        winners=_winners(old, new),
        hidden=tuple(_hidden(old, new)),
    )
