"""What a new revision takes over from the old one: the notes and statements that were entered in the store."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import accumulate, takewhile

from ...domain.core.moves import Clause
from ...projections.history import Step
from ..auditing.reports import Refusal
from ..notation.writer import write_statement
from ..playing.game import Game
from .alignment import NUMBERED, Places, align, place_of
from .events import Detached, NoteAdded, NoteChanged
from .lines import NoteEvent, Revision
from .reading import Reader


@dataclass
class Content:
    """A revision that is yet to be written."""

    game: Game  # with the record's own notes
    shares: int
    entered: set[int] = field(default_factory=set[int])
    written: set[int] = field(default_factory=set[int])
    notes: list[NoteEvent] = field(default_factory=list[NoteEvent])
    detached: list[Detached] = field(default_factory=list[Detached])
    links: dict[int, str] = field(default_factory=dict[int, str])


class Renumbering:
    """A ruling's `backup`, `answers` and `overturns` follow the moves and rulings that they name."""

    def __init__(self, old: Game) -> None:
        self.old = old
        self.counted = {
            kind: [index for index, step in enumerate(old.steps) if step.said.kind == kind]
            for kind in NUMBERED.values()
        }

    def _target(self, clause: Clause) -> int | None:
        number = clause.args[0] if clause.word in NUMBERED and clause.args else ""
        indexes = self.counted[NUMBERED[clause.word]] if number.isdecimal() else ()
        return indexes[int(number) - 1] if indexes and 0 < int(number) <= len(indexes) else None

    def targets(self, index: int) -> list[int]:
        """The steps that an old step names."""
        step = self.old.steps[index]
        found = map(self._target, step.typed.clauses) if step.said.kind == "ruling" else ()
        return [each for each in found if each is not None]

    def apply(self, steps: list[Step], places: Places, indexes: Collection[int]) -> None:
        """Renumber the old steps with these indexes, which now stand among `steps`."""
        numbers = {kind: list(accumulate(int(step.said.kind == kind) for step in steps)) for kind in self.counted}

        def moved(clause: Clause) -> Clause:
            target = self._target(clause)
            return clause if target is None else clause.saying((str(numbers[NUMBERED[clause.word]][places[target]]),))

        rules = None
        for index in filter(self.targets, indexes):
            step, rules = steps[places[index]], rules or self.old.rules
            typed = step.typed._replace(clauses=tuple(map(moved, step.typed.clauses)))
            said = replace(step.said, text=write_statement(typed.clauses, rules, typed.mark))
            steps[places[index]] = step._replace(said=said, typed=typed)


def _insert(content: Content, old: Game, indexes: Sequence[int], places: Places) -> tuple[Places, list[int]]:
    """Put old steps back, each after the one that it followed. Gives the new places, and the steps that found none."""
    game, renumbering = content.game, Renumbering(old)
    played = max((at for at, step in enumerate(game.steps) if step.said.kind in ("move", "result")), default=-1)
    after: dict[int, int] = {}  # for each old step, the step of the record below which it goes
    known = dict(places)
    for index in (index for index in indexes if index not in places):
        at = place_of(index - 1, old.steps, known)
        if at is None or at + 1 < content.shares or not all(each in known for each in renumbering.targets(index)):
            continue
        # Where the record now goes on by itself, a move or a result that was entered here gives way.
        if at >= played or old.steps[index].said.kind not in ("move", "result"):
            known[index] = after[index] = at
    if after:
        order = sorted([*((at, -1) for at in range(len(game.steps))), *((at, index) for index, at in after.items())])
        steps = [game.steps[at] if index < 0 else old.steps[index] for at, index in order]
        shifted = [new for new, (_, index) in enumerate(order) if index < 0]
        moved = {here: shifted[there] for here, there in places.items()}
        moved |= {index: new for new, (_, index) in enumerate(order) if index >= 0}
        renumbering.apply(steps, moved, after)
        start = min(after.values()) + 1
        with suppress(Refusal):  # a later step can no longer be read
            content.game, places = replace(game, steps=tuple(steps[:start])).followed_by(steps[start:]), moved
            content.entered = {shifted[at] for at in content.entered} | {moved[index] for index in after}
            content.written = {shifted[at] for at in content.written}
            content.notes = [replace(each, step=shifted[each.step]) for each in content.notes]
            content.links = {shifted[at]: id for at, id in content.links.items()}
    return places, [index for index in indexes if index not in places]


def _detached(revision: Revision, step: Step, note: str | None = None) -> Detached:
    kind, text = (step.said.kind, step.said.text or " ".join(step.said.notes)) if note is None else ("note", note)
    return Detached(kind, text, revision.opened.number, step.move)


def _own_notes(revision: Revision) -> tuple[list[NoteAdded], list[NoteChanged]]:
    """The notes that were entered in the store and still stand, and the texts that were deleted or replaced there."""
    own: list[NoteAdded] = []
    struck: list[NoteChanged] = []
    for event in revision.notes:
        if isinstance(event, NoteAdded):
            own.append(event)
            continue
        struck.append(NoteChanged(event.step, event.old, ""))
        same = (index for index, each in enumerate(own) if (each.step, each.note) == (event.step, event.old))
        index = next(same, len(own))
        own[index : index + 1] = [NoteAdded(event.step, event.new)] if event.new else []
    return own, struck


def _notes_at(steps: Sequence[Step], at: int) -> Counter[str]:
    """A step's notes, with those that stand on lines of their own below it."""
    below = takewhile(lambda index: steps[index].said.kind == "note", range(at + 1, len(steps)))
    return Counter(note for index in (at, *below) for note in steps[index].said.notes)


def from_record(
    reader: Reader,
    old: Revision,
    content: Content,
    exported: Revision | None,
    inherited: Collection[tuple[int, str]] | None,
    *,
    afresh: bool,
) -> None:
    """Add to an imported record what was entered in the store.

    If the record is an export, `exported` is what the store held then: what the record lacks of that was deleted.
    `inherited` are a fork's notes on its parent's steps, if the record has a place for them. `afresh` takes the
    record's notes as they are, even those that were deleted in the store.
    """
    bare, game = reader.game(old, notes=False), reader.game(old)
    seen: dict[int, tuple[str, ...]] = {}  # the old steps that the export had, with their notes
    if exported:
        then = reader.game(exported).steps
        seen = {there: then[here].said.notes for here, there in align(then, game.steps).items()}
        seen |= {index: () for index in old.opened.written if index not in seen}
    places = align(bare.steps, content.game.steps)
    content.written = {places[at] for at in old.entered if at in places and bare.steps[at].said.kind != "move"}
    if exported:  # a ruling that was typed into an export counts as entered in the store
        known = set(places.values())
        own_steps = enumerate(content.game.steps[content.shares :], content.shares)
        content.written |= {at for at, step in own_steps if at not in known and step.said.kind == "ruling"}
    content.entered = set(content.written)
    recorded = set(places)
    places, lost = _insert(content, bare, [at for at in sorted(old.entered) if at not in seen], places)
    content.detached += [_detached(old, bare.steps[index]) for index in lost]
    content.links = {places[index]: link.id for index, link in old.links.items() if index in places}

    steps, (own, struck) = content.game.steps, _own_notes(old)
    left: dict[int, Counter[str]] = {}  # the record's notes that are not yet matched with one of the store's

    def take(at: int, note: str) -> bool:
        notes = left[at] if at in left else left.setdefault(at, _notes_at(steps, at))
        notes[note] -= 1
        return notes[note] >= 0

    for each in own:
        at = place_of(each.step, bare.steps, places)
        if at is None:
            content.detached.append(_detached(old, bare.steps[each.step], each.note))
            continue
        written = take(at, each.note)
        spoken_for = each.step in recorded and (at >= content.shares or inherited is not None)
        known_to_editor = exported and spoken_for and (each.written or each.note in seen.get(each.step, ()))
        if written or not known_to_editor or (at, each.note) in (inherited or ()):
            content.notes.append(NoteAdded(at, each.note, written))
    for each in () if afresh else struck:
        typed_again = exported and each.old not in seen.get(each.step, ())
        if each.step in places and not typed_again and take(places[each.step], each.old):
            content.notes.append(replace(each, step=places[each.step]))
    if exported:  # a note that was typed into an export counts as entered in the store
        had = {(places[at], note) for at in places for note in (*game.steps[at].said.notes, *seen.get(at, ()))}
        for at, step in enumerate(steps[content.shares :], content.shares):
            typed = (note for note in step.said.notes if step.said.kind != "note" and (at, note) not in had)
            content.notes += [NoteAdded(at, note, written=True) for note in typed if take(at, note)]


def from_edit(reader: Reader, old: Revision, content: Content, places: Places) -> None:
    """Keep the notes of a line whose steps the store itself has changed. `places` says where each step now is."""
    content.entered |= {places[at] for at in old.entered if at in places}
    content.written = {places[at] for at in old.opened.written if at in places}
    content.links = {places[index]: link.id for index, link in old.links.items() if index in places}
    content.notes = [replace(each, step=places[each.step]) for each in old.notes if each.step in places]
    steps, own = reader.game(old).steps, _own_notes(old)[0]
    for index, step in enumerate(steps):
        if index in places or step.said.kind in ("note", "variation"):
            continue
        at = place_of(index, steps, places)
        for note in step.said.notes if index >= old.shares else [each.note for each in own if each.step == index]:
            if at is None:
                content.detached.append(_detached(old, step, note))
            else:
                content.notes.append(NoteAdded(at, note))


def bring_back(reader: Reader, old: Revision, content: Content, *, moves: bool) -> list[Detached]:
    """Put back what lost its move in an earlier revision, if the move is there again. Gives what is still without."""
    waiting = list(old.detached)
    for number in dict.fromkeys(each.revision for each in old.detached):
        revision = reader.line(old.id, number).revisions[number - 1]
        then, game = reader.game(revision, notes=False), reader.game(revision)
        items = Counter(each for each in waiting if each.revision == number)
        found = list(_found_in(revision, then, game, items))
        indexes = [at for at, each in found if each.kind != "note" and (moves or each.kind != "move")]
        places, lost = _insert(content, then, indexes, _in_context(then.steps, content.game.steps))
        for index, each in found:
            if each.kind != "note":
                back = index in indexes and index not in lost
            elif back := (at := place_of(index, then.steps, places)) is not None:
                content.notes.append(NoteAdded(at, each.text, each.text in _notes_at(content.game.steps, at)))
            if back:
                waiting.remove(each)
    return waiting


def _found_in(revision: Revision, bare: Game, game: Game, items: Counter[Detached]) -> Iterator[tuple[int, Detached]]:
    """The step that each of the items is, or is a note on."""
    for index, step in enumerate(game.steps):
        notes = (_detached(revision, step, note) for note in step.said.notes)
        for each in (_detached(revision, bare.steps[index]), *notes):
            if items[each] > 0:
                items[each] -= 1
                yield index, each


def _in_context(old: Sequence[Step], new: Sequence[Step]) -> Places:
    """Only the moves that also follow the move that they followed: any game has another `pass` somewhere."""
    places = align(old, new)
    numbers = {0: 0} | {old[at].move: new[to].move for at, to in places.items() if old[at].said.kind == "move"}
    return {
        at: to
        for at, to in places.items()
        if old[at].said.kind != "move" or numbers.get(old[at].move - 1) == new[to].move - 1
    }
