"""One line of play as events, the same whether it was read from a store or has just been replayed from a record."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from ..domain.core.definition import GameDefinition
from ..domain.core.events import Event, FactsDerived, LoggedEvent, event, witnessed
from ..domain.core.moves import Move, Unreadable, nearest
from ..domain.core.seats import OMNISCIENT, PUBLIC, Seen, Viewer
from ..domain.core.text import Text, say
from .notes import without_hindsight
from .times import clock as clock
from .times import seconds as seconds

# The exit status that each kind of finding gives an audit.
STATUS = {
    "illegal": 1,
    "mismatch": 1,
    "impossible": 1,
    "unreadable": 2,
    "undecided": 3,
    "stood": 0,
    "retracted": 0,
    "unchecked": 0,
}


@event("finding")
class Finding(Event):
    kind: str
    texts: tuple[Text, ...]
    rules: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()  # those that forbid the move
    seen: Seen = PUBLIC

    def tell(self) -> Text:
        return say("{:clauses}", self.texts)


@event("statement")
class Stated(Event):
    """A statement as it is stored, in canonical notation. It opens a step, and is the cause of that step's events.

    The text is for showing and storing. Code that needs the statement's parts takes `Step.typed_for`.
    """

    kind: str  # `move`, or the statement's word; `game` for the laying out that precedes them all
    text: str
    views: tuple[tuple[Viewer, str], ...] = ()  # the text for each viewer who did not see all of it
    subject: str = ""  # the name of a label or a variation, the official winner, the seat that moves
    time: int | None = None  # seconds into the video
    notes: tuple[str, ...] = ()

    def seen_by(self, viewer: Viewer) -> Self:
        text = dict(self.views).get(viewer, self.text)
        notes = self.notes if viewer == OMNISCIENT else without_hindsight(self.notes)
        return type(self)(self.kind, text, (), self.subject, self.time, notes)

    def tell(self) -> Text:
        return say("{}", self.text)


class Step(NamedTuple):
    """A statement and all that followed from it."""

    move: int  # its number if it is a move, and otherwise that of the last move before it
    said: Stated
    entries: tuple[LoggedEvent, ...] = ()
    derived: FactsDerived | None = None
    findings: tuple[Finding, ...] = ()
    branch: tuple[Step, ...] = ()  # the steps of the variation that it opens
    typed: Move = Move()  # the statement as a value, with every card that the writer named
    typed_views: tuple[tuple[Viewer, Move], ...] = ()  # the same for each viewer who did not see all of it

    def typed_for(self, viewer: Viewer) -> Move:
        return next((move for each, move in self.typed_views if each == viewer), self.typed)

    def seen_by(self, viewer: Viewer) -> Step:
        """The step as one viewer saw it, without its variation."""
        entries = witnessed(self.entries, viewer)
        findings = tuple(self.findings_for(viewer))
        return Step(self.move, self.said.seen_by(viewer), entries, self.derived, findings, (), self.typed_for(viewer))

    def findings_for(self, viewer: Viewer) -> list[Finding]:
        return [finding for finding in self.findings if viewer in finding.seen]


class Point(NamedTuple):
    """A place in a line: after this many steps, of which the last may be cut short after some of its events."""

    steps: int
    events: int | None = None


@dataclass(frozen=True)
class History:
    title: GameDefinition
    headers: tuple[tuple[str, str], ...]
    steps: tuple[Step, ...]

    def header(self, key: str) -> str:
        return next((value for name, value in self.headers if name == key), "")

    @property
    def forked_at(self) -> int | None:
        """The last move that a fork shares with its parent, as its header says."""
        at = self.header("fork at")
        return int(at) if at.isdecimal() and len(at) <= 9 else None

    @property
    def moves(self) -> int:
        return self.steps[-1].move

    @property
    def events(self) -> int:
        return sum(1 + len(step.entries) for step in self.steps)

    @property
    def result(self) -> str:
        """The official winner, where the record gives one."""
        return next((step.said.subject for step in reversed(self.steps) if step.said.kind == "result"), "")

    def numbered(self) -> Iterator[tuple[Step, int]]:
        """Each step with the event number of its statement. A move is event 0, and later statements count on."""
        number = 0
        for step in self.steps:
            number = 0 if step.said.kind == "move" else number
            yield step, number
            number += 1 + len(step.entries)

    def point(self, at: str | int = "end") -> Point:
        """Read `23`, `23.2`, a label, `@41:37`, `start` or `end`."""
        at = str(at).strip()
        if at == "end":
            return Point(len(self.steps))
        if at in ("start", "0"):
            return Point(sum(step.move == 0 for step in self.steps))
        if found := re.fullmatch(r"([0-9]{1,9})(?:\.([0-9]{1,9}))?", at):
            return self._after(int(found[1]), None if found[2] is None else int(found[2]))
        if at.startswith("@"):
            return self._by_time(seconds(at[1:]))
        labels = {
            step.said.subject.casefold(): index for index, step in enumerate(self.steps) if step.said.kind == "label"
        }
        if at.casefold() not in labels:
            hint = nearest(at, labels) or say(
                "Give a move (23), an event (23.2), a label, a time (@41:37), start or end"
            )
            raise Unreadable("there is no label `{}` in this game", at, hint=hint)
        return Point(labels[at.casefold()] + 1)

    def _after(self, move: int, event: int | None) -> Point:
        if move > self.moves:
            raise Unreadable("there is no move {}; the last is {}", move, self.moves)
        last = 0
        for index, (step, number) in enumerate(self.numbered(), 1):
            if step.move == move:
                last = number + len(step.entries)
                if event is None or event == last:
                    return Point(index)
                if event < last:
                    return Point(index, event - number)
        raise Unreadable("move {} has no event {}; its last is {}", move, event or 0, last)

    def _by_time(self, time: int) -> Point:
        timed = [(index, step.said.time) for index, step in enumerate(self.steps, 1) if step.said.time is not None]
        if not timed:
            raise Unreadable("this game has no video times")
        return max((Point(index) for index, stamp in timed if stamp <= time), default=self.point("start"))
