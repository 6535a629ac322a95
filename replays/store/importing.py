"""A record comes into a store: as a new game, as a revision, or with the stored events that it was exported with."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from ...domain.core.text import Text, say
from ...projections.history import Step
from ..notation.record import Record
from ..playing.game import Game
from .alignment import align, changes, contradictions, lost_moves
from .application import GameApplication
from .archive import digests_in, same_record, unpack
from .errors import Conflict, Damaged
from .events import Origin
from .exporting import WITHDRAWN, detached_remark, written
from .identifying import file_stream, fingerprint, identify, remember, remembered
from .ids import with_headers
from .lines import Revision, project
from .mapper import PREFIX, StreamEvent, stream_event_of
from .reading import Reader, with_notes
from .revising import Reviser
from .unit_of_work import UnitOfWork, within_limit


class Added(NamedTuple):
    id: str
    new: bool  # False if the store held this very game already
    revision: int = 1
    changes: tuple[Text, ...] = ()  # since the revision before
    detached: tuple[Text, ...] = ()  # the notes, rulings and forks whose moves are gone


def _put(reviser: Reviser, game: Game, source: str) -> None:
    """An exported fork or variation is one again if its parent is here. A stored one keeps its place if it can."""
    work, at = reviser.work, game.forked_at
    line, parent = work.find(game.id), work.find(game.header("fork of"))
    origin = line.latest.origin if line else None
    shared = _shared(work.game(work.parent(origin)), game, origin.move)[: origin.shares] if origin else []
    if not origin or len(shared) < origin.shares or (origin.parent, origin.move) != (game.header("fork of"), at):
        origin, shared = None, []
        if parent and parent is not line and at is not None and (shared := _shared(work.game(parent.latest), game, at)):
            origin = Origin(parent.id, parent.latest.seal.digest, len(shared), shared[-1].move)
    pairs = enumerate(zip(shared, game.steps, strict=False))
    notes = [(index, note) for index, (step, own) in pairs for note in own.said.notes if note not in step.said.notes]
    reviser.put(replace(game, steps=(*shared, *game.steps[len(shared) :])), origin, source, notes)


def _shared(parent: Game, fork: Game, last_move: int) -> list[Step]:
    """The parent's steps with which a fork opens."""

    def same(pair: tuple[Step, Step]) -> bool:
        return pair[0].move <= last_move and with_notes(pair[0], ()) == with_notes(pair[1], ())

    pairs = zip(parent.steps, fork.steps, strict=False) if parent.title.name == fork.title.name else ()
    return [step for step, _ in takewhile(same, pairs)]


def _deleted_forks(reviser: Reviser, id: str) -> list[Text]:
    """Withdraw the forks that an export had as variations, and that the record no longer has."""
    told: list[Text] = []
    for fork in reviser.work.children(id) if reviser.digests else ():
        if fork.origin and fork.origin.variation:
            told += _deleted_forks(reviser, fork.id)
        elif not fork.withdrawn and reviser.exported(fork.id):
            reviser.withdraw(fork)
            told.append(say("{} was withdrawn", fork.id))
    return told


def _restore(work: UnitOfWork, streams: dict[str, list[StreamEvent]]) -> bool:
    """Add the events that the store lacks. False if they do not fit those that it has."""
    for id, entries in streams.items():
        if not entries:
            raise Damaged("the `#events` lines of {} are damaged. Remove them to import the record alone", id)
        have = work.app.rows(PREFIX + id)[: line.version] if (line := work.find(id)) else ()
        if any(row.state != entry.state for row, entry in zip(have, entries, strict=False)):
            return False
        work.extend(id, entries[len(have) :])
    origins = (each.origin for id in streams for each in work.line(id).revisions)
    return all(work.pinned(origin) for origin in origins if origin)


class Import:
    """One game's import. Its events are left in `work`, to be committed."""

    def __init__(self, app: GameApplication, revise: bool | None = None, apart: Collection[str] = ()) -> None:
        self.work = UnitOfWork(app)
        self.revise = revise  # whether it corrects the stored game with its id; None if that is to be worked out
        self.apart = apart  # the ids of games that it is known not to be

    def of(self, source: Record | Game) -> tuple[Added, Game]:
        return (self._game(source, None), source) if isinstance(source, Game) else self._record(source)

    def _record(self, record: Record) -> tuple[Added, Game]:
        (text, streams), id, work = unpack(record), record.header("id"), self.work
        if id in streams:
            entries = {name: list(map(stream_event_of, rows)) for name, rows in streams.items()}
            if not _restore(work, entries):
                self.work = UnitOfWork(work.app)
                added = self._game(game := Game.of(record), record)
                lost = say("its stored events do not fit this store, so its digests and older revisions were left out")
                return added._replace(detached=(*added.detached, lost)), game
            exported = Reader(work.app, {name: project(None, each) for name, each in entries.items()})
            if same_record(text, written(exported, exported.line(id).latest)):  # it was not edited
                return Added(id, bool(work.pending), len(work.line(id).revisions)), work.game(work.line(id).latest)
        return self._game(game := Game.of(record), record), game

    def _game(self, game: Game, record: Record | None) -> Added:
        """`record` is the one that the game was read from, for its remarks and its file."""
        work = self.work
        withdrawn = [each for each in game.headers if (each[0].casefold(), each[1].casefold()) == WITHDRAWN]
        game = replace(game, headers=tuple(each for each in game.headers if each not in withdrawn))
        if not game.id:
            game = with_headers(game, id=identify(work, game, record, self.apart))
            stream = file_stream(record.source, record.number) if record else ""
            if stream and remembered(work, stream)[-1:] != [game.id]:
                remember(work, stream, [game.id])
        line, restored = work.find(game.id), any(each.originator_id == PREFIX + game.id for each in work.pending)
        reviser = Reviser(work, digests_in(record) if record else (), afresh=bool(self.revise))
        if not line:
            _put(reviser, within_limit(game), fingerprint(game))
            added = Added(game.id, new=True)
        else:
            added = self._revise(reviser, line.latest, game, record, withdrawn=bool(withdrawn))
        self.work = work = reviser.work
        if withdrawn and not (now := work.line(game.id).latest).withdrawn:
            reviser.withdraw(now)
            added = added._replace(new=True, changes=(*added.changes, say("{} was withdrawn", game.id)))
        return added._replace(new=added.new or restored)

    def _revise(self, reviser: Reviser, old: Revision, game: Game, record: Record | None, *, withdrawn: bool) -> Added:
        untouched, id, exported = reviser.work, old.id, reviser.exported(old.id)
        before, told = untouched.game(old), list[Text]()
        if old.withdrawn and not withdrawn:
            if not (self.revise or (exported and exported.withdrawn)):
                raise Conflict("{} was withdrawn. To bring it back, import this one game with --revise", id)
            reviser.restore(old)
            old, told = untouched.line(id).latest, [say("{} was restored", id)]
        if exported and record:
            for each in set(exported.detached).intersection(old.detached):
                if detached_remark(each) not in map(str.strip, record.lines):
                    reviser.delete_detached(id, each)
                    told.append(say("what had lost its place at move {} was deleted", each.move))
        # An export stands for the store's own state, so the record that was imported before it is still known.
        source = old.opened.source if reviser.digests else fingerprint(game)
        known = source == old.opened.source and not (reviser.digests or self.revise)
        if not known and before.text() != game.text():
            if self.revise is False or id in self.apart:
                raise Conflict("another game has the id {}. Give this one its own id", id)
            self._check(id, list(contradictions(before, game)))
            reviser.work = untouched.copy()
            _put(reviser, game, source)
            now = reviser.work.line(id).latest
            after = within_limit(reviser.work.game(now))
            self._check(id, list(filter(None, [lost_moves(before, after)])))
            if after.text() != before.text():
                told += [*changes(before, after), *_deleted_forks(reviser, id)]
                return Added(id, True, now.opened.number, tuple(told), tuple(reviser.reports))
            reviser.work = untouched  # the record only lacks what was entered in the store since
        told += _deleted_forks(reviser, id)
        if known and not told and len(align(game.steps, before.steps)) < len(game.steps):
            behind = say("some of its moves were since taken back or changed in the store; --revise brings them back")
            return Added(id, False, old.opened.number, (behind,))
        return Added(id, bool(told), old.opened.number, tuple(told))

    def _check(self, id: str, differences: list[Text]) -> None:
        if differences and not self.revise:
            raise Conflict(
                "the store holds another game with the id {}: {:clauses}. Give this one its own id; "
                "or, if it is a correction of that game, import it alone with --revise",
                *(id, tuple(differences)),
            )
