"""What has happened to a stored line of play, in words that name no hidden card and quote no note."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...domain.core.text import Text, say
from ..playing.game import Game
from .alignment import changes
from .chain import spoken
from .events import Detached, DetachedDeleted, NoteAdded, NoteChanged, Withdrawn
from .lines import Revision, StoredLine
from .reading import Reader


class Summary(NamedTuple):
    """Of one revision."""

    id: str  # as `load` takes it: `final~2`
    number: int
    moves: int
    digest: str
    changes: tuple[Text, ...]  # since the revision before
    detached: tuple[Detached, ...]
    later: tuple[Text, ...]  # what was then done to its notes, to itself and to its forks


def summaries(reader: Reader, line: StoredLine) -> Iterator[Summary]:
    old = None
    for number, revision in enumerate(line.revisions, 1):
        # The revision as it opened, so that what came later is not also told as a change.
        first = reader.game(line.as_of(next(write for write in line.writes if write.revision == number)))
        game = reader.game(revision)
        detached = tuple(each for each in revision.detached if each.revision == number - 1)
        later = list(_later(revision, game))
        if revision is line.latest:
            gone = (each for each in reader.children(line.id) if each.withdrawn == each.id)
            later += [say("{} was withdrawn", each.id) for each in gone]
        changed = tuple(changes(old, first)) if old else ()
        digest = spoken(revision.seal.digest)
        yield Summary(f"{line.id}~{number}", number, game.moves, digest, changed, detached, tuple(later))
        old = game


def _later(revision: Revision, game: Game) -> Iterator[Text]:
    for event in revision.later:
        match event:
            case NoteAdded(step):
                yield say("a note was added at move {}", game.steps[step].move)
            case NoteChanged(step, new=""):
                yield say("a note was deleted at move {}", game.steps[step].move)
            case NoteChanged(step):
                yield say("a note was edited at move {}", game.steps[step].move)
            case DetachedDeleted(move=move):
                yield say("what had lost its place at move {} was deleted", move)
            case Withdrawn():
                yield say("{} was withdrawn", revision.id)
            case _:
                yield say("{} was restored", revision.id)
