"""The aggregate: a line of play, with all its revisions and notes. It is rebuilt from its stream by `project`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from ...domain.core.events import Event, FactsDerived, LoggedEvent
from ...projections.history import Finding, Stated, Step
from ..notation.stored import stored_step
from .chain import UNSEALED, Seal, follow
from .errors import Damaged
from .events import (
    Detached,
    DetachedDeleted,
    LineSummed,
    NoteAdded,
    NoteChanged,
    Origin,
    Restored,
    RevisionOpened,
    Sealed,
    VariationLinked,
    Withdrawn,
    WriteKeyed,
)
from .mapper import StreamEvent, id_of

NoteEvent = NoteAdded | NoteChanged


class SealedWrite(NamedTuple):
    """How far a revision had got at one seal."""

    seal: Seal
    revision: int
    steps: int
    notes: int
    withdrawn: str


@dataclass
class Revision:
    """One revision, without the steps that it shares with a parent. Steps are indexed as in the whole game."""

    id: str
    opened: RevisionOpened
    seal: Seal = UNSEALED
    steps: list[Step] = field(default_factory=list[Step])  # with the record's notes, and without variations
    links: dict[int, VariationLinked] = field(default_factory=dict[int, VariationLinked])
    notes: list[NoteEvent] = field(default_factory=list[NoteEvent])
    detached: list[Detached] = field(default_factory=list[Detached])
    entered: list[int] = field(default_factory=list[int])  # the steps that were entered in the store
    later: list[Event] = field(default_factory=list[Event])  # what happened to its notes, or to itself, since it opened
    summed: LineSummed | None = None
    withdrawn: str = ""  # the line with which it was withdrawn, which may be itself

    @property
    def origin(self) -> Origin | None:
        return self.opened.origin

    @property
    def shares(self) -> int:
        return self.origin.shares if self.origin else 0

    def as_of(self, write: SealedWrite) -> Revision:
        """A copy as it stood after one of its writes. A revision only grows, so that is a matter of lengths."""
        end = self.shares + write.steps
        return replace(
            self,
            seal=write.seal,
            steps=self.steps[: write.steps],
            links={index: link for index, link in self.links.items() if index < end},
            notes=self.notes[: write.notes],
            entered=[index for index in self.entered if index < end],
            later=self.later.copy(),
            withdrawn=write.withdrawn,
        )


@dataclass
class StoredLine:
    """A line that `project` has returned never changes again, so that threads can share it."""

    id: str
    head: StreamEvent  # its last event
    revisions: list[Revision] = field(default_factory=list[Revision])
    writes: list[SealedWrite] = field(default_factory=list[SealedWrite])
    keys: set[str] = field(default_factory=set[str])
    revised: int = 0  # the version at which the last revision opened
    extended: int = 0  # the version at which it last got a statement or a revision

    @property
    def version(self) -> int:
        return self.head.originator_version

    @property
    def latest(self) -> Revision:
        return self.revisions[-1]

    def as_of(self, write: SealedWrite) -> Revision:
        revision = self.revisions[write.revision - 1]
        return revision if revision.seal == write.seal else revision.as_of(write)


_AROUND = {
    *(RevisionOpened, Stated, FactsDerived, Finding, VariationLinked, NoteAdded, NoteChanged, Detached),
    *(DetachedDeleted, Withdrawn, Restored, WriteKeyed, LineSummed, Sealed),
}


def project(line: StoredLine | None, events: Iterable[StreamEvent]) -> StoredLine | None:
    """The line after more events. None of them is used before their chain has been checked."""
    if not (entries := list(events)):
        return line
    id, logged = id_of(entries[0]), [entry.logged for entry in entries]
    seals, broken = follow(entries, line.latest.seal if line else UNSEALED)
    if broken:
        raise Damaged("{} is damaged at move {}: {}. Run `gibo verify`", id, broken.move, broken.what)
    if line:
        revisions = [*line.revisions[:-1], line.latest.as_of(line.writes[-1])]
        line = replace(line, head=entries[-1], revisions=revisions, writes=line.writes.copy(), keys=line.keys.copy())
    elif type(logged[0].event) is RevisionOpened:
        line = StoredLine(id, entries[-1])
    else:
        raise Damaged("{} opens in a way that this release cannot read; upgrade gibo", id)
    start = 0
    for seal in seals:
        end = seal.version - entries[0].originator_version + 1
        _apply(line, logged[start:end], seal)
        start = end
    return line


def _apply(line: StoredLine, logged: Sequence[LoggedEvent], seal: Seal) -> None:
    """One write. The events of the game itself are those between a statement and the store's next event."""
    if opens := type(opened := logged[0].event) is RevisionOpened:
        kept = line.latest.steps[: opened.keeps] if line.revisions else []
        line.revisions.append(Revision(line.id, opened, steps=kept, entered=list(opened.entered)))
        line.revised = line.extended = seal.version
    revision = line.latest
    steps, shares = revision.steps, revision.shares
    move = steps[-1].move if steps else revision.origin.move if revision.origin else 0
    marks = [index for index, each in enumerate(logged) if type(each[0]) in _AROUND]
    for index, end in pairwise(marks):  # the last is the seal
        match logged[index][0]:
            case Stated() as said:
                move += said.kind == "move"
                if not opens:
                    revision.entered.append(shares + len(steps))
                    line.extended = seal.version
                steps.append(stored_step(move, said, tuple(logged[index + 1 : end])))
            case FactsDerived() as derived:
                steps[-1] = steps[-1]._replace(derived=derived)
            case Finding() as finding:
                steps[-1] = steps[-1]._replace(findings=(*steps[-1].findings, finding))
            case VariationLinked() as link:
                revision.links[shares + len(steps) - 1 if link.step is None else link.step] = link
            case NoteAdded() | NoteChanged() as note:
                revision.notes.append(note)
                revision.later += [] if opens else [note]
            case Withdrawn() | Restored() as event:
                revision.withdrawn = event.by if isinstance(event, Withdrawn) else ""
                revision.later.append(event)
            case Detached() as detached:
                revision.detached.append(detached)
            case DetachedDeleted() as deleted:
                revision.detached = [each for at, each in enumerate(revision.detached) if at != deleted.index]
                revision.later.append(deleted)
            case WriteKeyed(key):
                line.keys.add(key)
            case LineSummed() as summed:
                revision.summed = summed
            case _:
                pass
    revision.seal = seal
    line.writes.append(SealedWrite(seal, len(line.revisions), len(steps), len(revision.notes), revision.withdrawn))
