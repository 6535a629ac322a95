"""A record comes into a store: as a new game, as a revision, or with the stored events that it was exported with."""

from __future__ import annotations

from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from ...domain.core.moves import Unreadable
from ...domain.core.text import Text, say
from ...projections.history import Step
from ..notation.record import Record
from ..playing.files import default_id
from ..playing.game import Game
from .alignment import changes, same_game
from .archive import unpack
from .database import Database
from .draft import Draft, numbered, with_headers
from .errors import Conflict, Damaged
from .events import Origin, RevisionOpened
from .exporting import written
from .revising import Reviser
from .rows import read_as
from .summing import forked_at


class Added(NamedTuple):
    id: str
    new: bool  # False if the store held this very game already
    revision: int = 1
    changes: tuple[Text, ...] = ()  # since the revision before
    detached: tuple[Text, ...] = ()  # the notes, rulings and forks whose moves are gone


def _fingerprint(game: Game) -> str:
    return sha256(repr((game.title.name, game.headers, _spelt(game.steps))).encode()).hexdigest()


def _spelt(steps: tuple[Step, ...]) -> list[object]:
    return [(step.said.text, step.said.time, step.said.notes, step.branch and _spelt(step.branch)) for step in steps]


def _holds(draft: Draft, game: Game) -> bool:
    line = draft.line(game.id)
    return line.opened.source == _fingerprint(game) or draft.game(line).text() == game.text()


def _identified(draft: Draft, game: Game) -> Game:
    """A game without an id gets one from what everyone saw of it. It is never a revision of another."""
    if game.id:
        return game
    ids = numbered(default_id(game))
    named = (with_headers(game, id=id) for id in ids)
    return next(each for each in named if not draft.rows(each.id) or _was(draft, each))


def _was(draft: Draft, game: Game) -> bool:
    return draft.line(game.id, 1).opened.source == _fingerprint(game)


def _bare(step: Step) -> Step:
    return step._replace(said=replace(step.said, notes=()))


def _as_fork(draft: Draft, game: Game) -> tuple[Game, Origin | None, list[tuple[int, str]]]:
    """An exported fork becomes a fork again if its parent is here. Also gives its own notes on the shared steps."""
    parent, at = game.header("fork of"), forked_at(game)
    if parent in ("", game.id) or at is None or not draft.rows(parent):
        return game, None, []
    line = draft.line(parent)
    theirs, shared, notes = draft.game(line), list[Step](), list[tuple[int, str]]()
    for step, own in zip(theirs.steps, game.steps, strict=False):
        if _bare(step) != _bare(own) or step.move > at or theirs.title.name != game.title.name:
            break
        notes += [(len(shared), note) for note in own.said.notes if note not in step.said.notes]
        shared.append(step)
    if not shared:
        return game, None, []
    origin = Origin(parent, line.seal.digest, len(shared), shared[-1].move)
    return replace(game, steps=(*shared, *game.steps[len(shared) :])), origin, notes


def add(draft: Draft, game: Game, revise: bool | None) -> Added:
    game = _identified(draft, game)
    id, old = game.id, None
    if any(ord(letter) < 32 for letter in id):
        raise Unreadable("an id cannot hold a control character")
    if draft.rows(id):
        line = draft.line(id)
        if _holds(draft, game):
            draft.commit()
            return Added(id, bool(draft.pending), line.opened.number)
        old = draft.game(line)
        if not (same_game(old, game) if revise is None else revise):
            raise Conflict(
                "the store holds another game with the id {}. Give this one its own id; "
                "or, if it is a correction of that game, import it with --revise",
                id,
            )
    restored, reviser = len(draft.pending), Reviser(draft)
    shaped, origin, notes = _as_fork(draft, game)
    reviser.put(shaped, origin, _fingerprint(game), notes)
    if not old:
        draft.commit()
        return Added(id, new=True)
    line = draft.line(id)
    new = draft.game(line)
    if new.text() == old.text():  # the record only lacks what was entered in the store since
        del draft.pending[restored:]
        draft.commit()
        return Added(id, bool(restored), line.opened.number - 1)
    draft.commit()
    return Added(id, True, line.opened.number, tuple(changes(old, new)), tuple(reviser.reports))


def add_record(database: Database, record: Record, revise: bool | None) -> tuple[Added, Game]:
    (text, streams), draft, id = unpack(record), Draft(database), record.header("id")
    if id not in streams:
        game = Game.of(record)
        return add(draft, game, revise), game
    ahead = False
    for stream, rows in streams.items():
        have = list(draft.rows(stream))
        if have[: len(rows)] != rows[: len(have)]:
            return _without_events(database, record, revise)
        ahead |= len(have) > len(rows)
        draft.extend(stream, rows[len(have) :])
    for stream in streams:
        if not draft.seals(stream):
            raise Damaged("the `#events` lines of {} are damaged. Remove them to import the record alone", id)
        for index in draft.openings(stream):
            origin = read_as(RevisionOpened, draft.rows(stream)[index]).origin
            if origin and not draft.pinned(origin):
                return _without_events(database, record, revise)
    exported = draft.as_of({stream: len(rows) for stream, rows in streams.items()}) if ahead else draft
    if text != written(exported, exported.line(id)):  # edited since it was exported
        game = Game.of(record)
        return add(draft, game, revise), game
    line = draft.line(id)
    game = draft.game(line)
    draft.commit()
    return Added(id, bool(draft.pending), line.opened.number), game


def _without_events(database: Database, record: Record, revise: bool | None) -> tuple[Added, Game]:
    game = Game.of(record)
    added = add(Draft(database), game, revise)
    lost = say("its stored events do not fit this store, so its digests and older revisions were left out")
    return added._replace(detached=(*added.detached, lost)), game
