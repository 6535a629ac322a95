"""From streams of rows to games. One stream holds every revision of one line of play, and its notes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from ...domain import titles
from ...domain.core.events import FactsDerived, LoggedEvent
from ...projections.history import Finding, Stated, Step
from ..notation.stored import stored_step
from ..playing.game import Game
from .backend import Row
from .chain import Seal, follow
from .database import Database
from .errors import Damaged
from .events import Detached, LineSummed, NoteAdded, Origin, RevisionOpened, Sealed, VariationLinked
from .rows import PREFIX, decode, read_as, topics_of

_AROUND = {Stated, FactsDerived, Finding, VariationLinked, NoteAdded, Detached, LineSummed, Sealed}


@dataclass
class Line:
    """One revision, without the steps that it shares with a parent. Steps are indexed as in the whole game."""

    id: str
    opened: RevisionOpened
    seal: Seal
    steps: list[Step] = field(default_factory=list[Step])
    links: dict[int, VariationLinked] = field(default_factory=dict[int, VariationLinked])
    notes: list[NoteAdded] = field(default_factory=list[NoteAdded])
    detached: list[Detached] = field(default_factory=list[Detached])
    entered: set[int] = field(default_factory=set[int])

    @property
    def origin(self) -> Origin | None:
        return self.opened.origin

    @property
    def shares(self) -> int:
        return self.origin.shares if self.origin else 0

    def take(self, entries: Sequence[LoggedEvent]) -> None:
        move, imported = self.origin.move if self.origin else 0, True
        self.entered.update(self.opened.entered)
        marks = [index for index, entry in enumerate(entries) if type(entry[0]) in _AROUND]
        for index, end in zip(marks, [*marks[1:], len(entries)], strict=True):
            found = entries[index][0]
            if type(found) is Stated:
                move += found.kind == "move"
                if not imported:
                    self.entered.add(self.shares + len(self.steps))
                self.steps.append(stored_step(move, found, tuple(entries[index + 1 : end])))
            elif type(found) is FactsDerived:
                self.steps[-1] = self.steps[-1]._replace(derived=found)
            elif type(found) is Finding:
                self.steps[-1] = self.steps[-1]._replace(findings=(*self.steps[-1].findings, found))
            elif type(found) is VariationLinked:
                self.links[self.shares + len(self.steps) - 1] = found
            elif type(found) is NoteAdded:
                self.notes.append(found)
            elif type(found) is Detached:
                self.detached.append(found)
            elif type(found) is Sealed:
                imported = False


class Reader:
    """Reads each stream once, so that one job sees one state of it. No row is used before its chain is checked."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._rows: dict[str, Sequence[Row]] = {}
        self._seals: dict[str, list[Seal]] = {}
        self._lines: dict[tuple[str, int], Line] = {}

    def rows(self, id: str) -> Sequence[Row]:
        if id not in self._rows:
            self._rows[id] = self.database.stream(PREFIX + id)
        return self._rows[id]

    def as_of(self, lengths: Mapping[str, int]) -> Reader:
        """The store as it stood when these streams had so many rows."""
        earlier = Reader(self.database)
        earlier._rows = {id: rows[: lengths.get(id)] for id, rows in self._rows.items()}
        return earlier

    def seals(self, id: str) -> list[Seal]:
        if id not in self._seals:
            seals, broken = follow(self.rows(id))
            if broken:
                raise Damaged("{} is damaged at move {}: {}. Run `gibo verify`", id, broken.move, broken.what)
            self._seals[id] = seals
        return self._seals[id]

    def openings(self, id: str) -> list[int]:
        """The index of the first row of each revision."""
        opening = topics_of(RevisionOpened)
        return [index for index, row in enumerate(self.rows(id)) if row[2] in opening]

    def line(self, id: str, revision: int = 0) -> Line:
        """A revision as it last stood; by default the latest."""
        seals = self.seals(id)
        ends = [*self.openings(id)[1:], len(self.rows(id))]
        if not seals or revision > len(ends):
            raise Damaged("events of {} are missing. Run `gibo verify`", id)
        return self._line(id, next(seal for seal in reversed(seals) if seal.version <= ends[revision - 1]))

    def pinned(self, origin: Origin) -> Seal | None:
        return next((seal for seal in self.seals(origin.parent) if seal.digest == origin.digest), None)

    def parent(self, origin: Origin) -> Line:
        """A fork's parent as it stood when the fork left it."""
        if not (seal := self.pinned(origin)):
            raise Damaged("{} no longer has the history that a fork left it at. Run `gibo verify`", origin.parent)
        return self._line(origin.parent, seal)

    def _line(self, id: str, seal: Seal) -> Line:
        if (id, seal.version) not in self._lines:
            rows = self.rows(id)
            start = max((index for index in self.openings(id) if index < seal.version), default=None)
            if start is None:
                raise Damaged("{} opens in a way that this release cannot read; upgrade gibo", id)
            line = Line(id, read_as(RevisionOpened, rows[start]), seal)
            if line.opened.game not in titles.NAMES:
                raise Damaged("{} is a game of {}, which this release does not know", id, line.opened.game)
            titles.title(line.opened.game)  # registers its events
            line.take(decode(rows[start + 1 : seal.version]))
            self._lines[id, seal.version] = line
        return self._lines[id, seal.version]

    def game(self, line: Line) -> Game:
        ancestry = [line]
        while origin := ancestry[-1].origin:
            ancestry.append(self.parent(origin))
        steps: list[Step] = []
        for each in reversed(ancestry):
            steps = self._dressed(each, steps[: each.shares])
        return Game(titles.title(line.opened.game), line.opened.headers, tuple(steps))

    def _dressed(self, line: Line, inherited: list[Step]) -> list[Step]:
        """Its own steps after the inherited ones that are given, with notes and variations."""
        steps, first = inherited + line.steps, line.shares - len(inherited)
        for index, link in line.links.items():
            branch = self._dressed(self.line(link.id, link.revision), [])
            steps[index - first] = steps[index - first]._replace(branch=tuple(branch))
        notes: dict[int, list[str]] = {}
        for added in line.notes:
            if added.step >= first and not added.written:
                notes.setdefault(added.step - first, []).append(added.note)
        for index, more in notes.items():
            said = steps[index].said
            steps[index] = steps[index]._replace(said=replace(said, notes=(*said.notes, *more)))
        return steps
