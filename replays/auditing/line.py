"""One line of play in a record: a game in play, and the statements that have been decided in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, NamedTuple, Self

from ...domain.core.clues import Clue
from ...domain.core.definition import Ruleset
from ...domain.core.events import Emitted, FactsDerived, logged
from ...domain.core.in_play import GameInPlay
from ...domain.core.moves import Move, Unreadable
from ...domain.core.position import Position
from ...domain.core.seats import PUBLIC, Viewer
from ...domain.core.text import Text, say
from ...projections.history import Finding, Stated, Step
from ...projections.identities import IdentitySearch
from ...projections.ledger import Ledger
from ..notation.record import Record, Statement
from .labels import identifies
from .reports import Report, report

_UNTYPED: Final = Move()


class Played:
    """A statement that has been decided."""

    # Most statements have none of these, so the defaults stay on the class.
    entries: Sequence[Emitted] = ()
    clues: Sequence[tuple[int, Clue]] = ()
    clues_lost = False  # it was taken on trust, and clues are not stored
    reports: tuple[Report, ...] = ()
    error: Unreadable | None = None
    excused = False
    differs: tuple[str, int] | None = None  # of a failed `see`: its first path, and the step at which that last agreed
    lacks_data: tuple[str, ...] = ()  # the cards without data that it rests on
    derived: FactsDerived | None = None
    said: Stated | None = None
    typed = _UNTYPED
    typed_views: tuple[tuple[Viewer, Move], ...] = ()
    variation: Line | None = None

    def __init__(self, statement: Statement, move: int) -> None:
        self.statement = statement
        self.move = move

    def copy(self) -> Played:
        twin = Played(self.statement, self.move)
        twin.entries, twin.clues, twin.reports, twin.error = self.entries, self.clues, self.reports, self.error
        twin.excused, twin.differs, twin.derived, twin.said = self.excused, self.differs, self.derived, self.said
        twin.typed, twin.typed_views, twin.variation = self.typed, self.typed_views, self.variation
        twin.lacks_data = self.lacks_data
        return twin

    def step(self) -> Step:
        assert self.said, "only a detailed replay has steps"
        branch = self.variation.log[self.variation.start :] if self.variation else ()
        findings, steps = tuple([each.finding for each in self.reports]), tuple([each.step() for each in branch])
        return Step(
            self.move, self.said, logged(self.entries), self.derived, findings, steps, self.typed, self.typed_views
        )


def statement_of(move: Move, kind: str = "move", line: int = 0) -> Statement:
    statement = Statement(kind, line, [clause._replace(line=line) for clause in move.clauses])
    statement.mark, statement.identifies = move.mark, identifies(move)
    return statement


class Docket:
    """What a line's rulings need to know of its log. Each ruling adds only the steps since the one before."""

    def __init__(self) -> None:
        self.read = 0  # how many steps are in the next three
        self.rulings = 0
        self.backed_up = False
        self.failing: dict[int, list[int]] = {}  # for each move, its steps whose findings a ruling can answer
        self.again: Line | None = None  # decides the steps that the line took on trust
        self.decided: list[Played] = []
        self.faulted: set[int] = set()  # the moves of those that have findings
        self.lawful: tuple[int, Line | None] | None = None  # the game by the rules alone, after so many steps


class Fit(NamedTuple):
    """Identities of the unseen cards that fit the first `steps` of a line, of which `last` is the last."""

    ledger: Ledger
    search: IdentitySearch
    steps: int
    last: Stated | None


class Line(GameInPlay):
    """A `detailed` line also works out what storing and showing need, which an audit does not."""

    def __init__(
        self, record: Record, rules: Ruleset, position: Position | None = None, *, detailed: bool = False
    ) -> None:
        self.opening = position or rules.title.position()
        super().__init__(rules, self.opening)
        self.record = record
        self.detailed = detailed
        self.log: list[Played] = []
        self.start = 0  # how many steps of the log it has inherited
        self.trusted = 0  # how many of those it took as they were, without deciding them
        self.moves = 0
        self.labels: dict[str, int] = {}
        self.agreed: dict[str, int] = {}  # for each path, the last step whose `see` agreed on it
        self.unread = 0  # the first line of a move that could not be replayed
        self.ended = 0  # the line of the official result, after which only a variation or a fork plays on
        self.name = ""
        self.docket = Docket()
        self.fits: dict[Ruleset, Fit] = {}  # shared with its branches: whichever goes on takes the fit out

    def run(self, statement: Statement) -> Played:
        """Decide the next statement."""
        raise NotImplementedError

    def branch(self, rules: Ruleset | None = None, position: Position | None = None) -> Self:
        """A line that goes on from here, and leaves this one alone."""
        twin = type(self)(self.record, rules or self.rules, position or self.position.copy(), detailed=self.detailed)
        twin.log, twin.labels, twin.agreed = self.log.copy(), self.labels.copy(), self.agreed.copy()
        twin.start, twin.trusted, twin.moves, twin.unread = len(self.log), self.trusted, self.moves, self.unread
        twin.fits = self.fits
        return twin

    def afresh(self, *, detailed: bool = False) -> Self:
        """A line that has decided nothing yet, for playing this one's statements again."""
        record = replace(self.record, statements=[played.statement for played in self.log])
        return type(self)(record, self.rules, detailed=detailed)

    def trust(self, step: Step, line: int = 0, clues: Sequence[tuple[int, Clue]] | None = ()) -> None:
        """Take a step into the log as it is, where the position already follows from it. `clues` may be lost."""
        played = Played(statement_of(step.typed, step.said.kind, line), step.move)
        played.entries, played.derived, played.said = step.entries, step.derived, step.said
        played.typed, played.typed_views = step.typed, step.typed_views
        played.clues, played.clues_lost = clues or (), clues is None
        played.excused = any(finding.seen != PUBLIC for finding in step.findings)
        self.log.append(played)
        if step.said.kind == "label":
            self.labels[step.said.subject.casefold()] = len(self.log)
        self.start = self.trusted = len(self.log)
        self.moves = step.move

    def recall_clues(self) -> None:
        """Decide the steps that lack their clues again. One that today's rules decide otherwise stays without."""
        if lost := [index for index, played in enumerate(self.log) if played.clues_lost]:
            again = self.afresh()
            for played in self.log[: lost[-1] + 1]:
                decided = again.run(played.statement)
                if played.clues_lost and list(decided.entries) == list(played.entries):
                    played.clues = decided.clues
                played.clues_lost = False

    def found(self, played: Played, finding: Finding, word: str = "", *hints: Text) -> None:
        if self.unread:
            hints += (say("Line {} could not be read, so the position here may be wrong", self.unread),)
        at = played.statement.clauses[0]
        played.reports += (report(self.record, finding, at, played.move, word, *hints),)
