"""Going on from a stored game: forks, moves and notes. A file is imported first, and is never changed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Self

from ...domain.core.text import Text, say
from ..analysis import comparing
from ..store import notes
from ..store.errors import Conflict
from ..store.events import Detached
from .gate import Shown
from .redaction import screening
from .results import Drawn, Facts, FindingResult, Numbers, Result
from .service import Service

REPEATED_RULING = say("This ruling is on record already. To give it a second time, add --again.")


class StoppedResult(Result):
    """The recorded statement that could no longer be played."""

    move: int
    kind: str
    findings: tuple[FindingResult, ...]


class ForkResult(Result):
    """The last three fields come with a fork that leaves a move out. Its moves have their numbers in the parent."""

    id: str
    parent: str
    at: int
    moves: int
    winner: str | None
    legal_to: int = 0
    stopped: StoppedResult | None = None
    passes: Numbers = ()
    game: Drawn[Shown]
    since: Drawn[int]  # how many steps it shares with its parent
    remarks: Drawn[tuple[Text, ...]]

    @classmethod
    def of(cls, service: Service, id: str, parent: str, since: int, **more: object) -> Self:
        game = service.open(id)
        whole = game.gate.whole
        at = whole.steps[since - 1].move
        return cls.copied(whole, parent=parent, at=at, game=game, since=since, **({"remarks": ()} | more))


def fork(service: Service, name: str, at: str | int, title: str, moves: Sequence[str] = ()) -> ForkResult:
    """The fork's id is the game's, a slash and the `title`."""
    parent = service.load(id := service.stored(name, at))
    with screening(parent, moves):
        made = service.store.fork(id, at, title, moves)
    return ForkResult.of(service, made, id, parent.gate.whole.point(at).steps)


def fork_without(
    service: Service, name: str, move: int, title: str | None = None, instead: Sequence[str] = ()
) -> ForkResult:
    """Leave a move out, or play others `instead`, and go on with the recorded moves while they stay legal."""
    parent = service.reach(id := service.stored(name))
    with screening(parent, instead):
        tried = comparing.without(parent.game if parent.viewer else parent.gate.whole, move, instead)
    made = service.store.fork(id, tried.start, f"without-{move}" if title is None else title, tried.lines)
    gate, narrator = parent.gate, parent.narrator
    reasons = [each for each in tried.findings if gate.viewer in each.seen and gate.may_read(each.tell())]
    stopped = tried.stopped and StoppedResult(
        move=tried.stopped.move,
        kind=tried.stopped.said.kind,
        findings=tuple(FindingResult.copied(each, message=narrator.say(each.tell())) for each in reasons),
    )
    remarks = list(_how_far(tried, parent))
    remarks += [say("{} ({:list})", each.tell(), each.rules) if each.rules else each.tell() for each in reasons]
    if len(reasons) < len(tried.findings):
        remarks.append(say("The reason may name a hidden card, so only --view all gives it."))
    more = {"legal_to": tried.legal_to, "stopped": stopped, "passes": tried.passes, "remarks": tuple(remarks)}
    return ForkResult.of(service, made, id, tried.start.steps, **more)


def _how_far(tried: comparing.Without, parent: Shown) -> Iterator[Text]:
    if tried.passes:
        yield say("A turn with an action to spare was ended after move: {:list}.", tuple(map(str, tried.passes)))
    move, stopped, winner = tried.move, tried.stopped, tried.game.winner
    if tried.legal_to > move:
        yield say("Without move {}, the recorded moves stay legal up to move {}.", move, tried.legal_to)
    elif stopped:
        yield say("Without move {}, none of the later moves can be played.", move)
    if not stopped:
        over = say("The game is drawn.") if winner == "draw" else say("{} wins.", winner)
        yield over if winner else say("That is the end of the record, and nobody has won.")
    elif not tried.findings:
        yield say("The fork stops at a `{}`, which speaks of the game as it really went.", stopped.said.kind)
    else:
        yield say("Move {} can no longer be played: {}", stopped.move, stopped.said.seen_by(parent.viewer).text)


class PlayResult(Result):
    """`facts` is the position at the end of what the view may follow."""

    id: str
    moves: int
    winner: str | None
    facts: Facts
    game: Drawn[Shown]
    since: Drawn[int]  # how many steps it had before


def playable(service: Service, name: str, after: int | None = None) -> Shown:
    """A stored game to append to. With `after`, its last move must still have that number."""
    game = service.load(id := service.stored(name))
    if after not in (None, moves := game.gate.whole.moves):
        raise Conflict("{} has {} moves, not {}; look at it and try again", id, moves, after)
    return game


def play(service: Service, before: Shown, moves: Sequence[str], *, again: bool = False, key: str = "") -> PlayResult:
    """Append lines of notation to a game that has not changed since it was loaded. `key` is as in `Store.play`."""
    old, id = before.gate.whole, before.name
    with screening(before, moves):
        now = service.store.play(id, moves, after=old, again=again, key=key)
    if len(now.steps) == len(old.steps) and old.steps[-1].said.kind == "ruling":
        service.notify(REPEATED_RULING)
    game = service.announce(service.through_gate(now, id))
    return PlayResult.copied(now, id=id, facts=game.game.facts(view=game.view), game=game, since=len(old.steps))


def undo(service: Service, before: Shown) -> Shown:
    """Take back the last statement of a game that has not changed since it was loaded."""
    return service.through_gate(service.store.undo(before.name, after=before.gate.whole), before.name)


class NoteResult(Result):
    """`note` is empty if it was deleted."""

    id: str
    move: int
    note: str
    digest: str


def note(
    service: Service,
    name: str,
    at: str | int,
    text: str,
    *,
    author: str = "",
    time: int | None = None,
    hindsight: bool = False,
) -> NoteResult:
    id = service.stored(name, "start")
    return NoteResult.copied(service.store.note(id, at, text, author=author, time=time, hindsight=hindsight))


def change_note(
    service: Service,
    name: str,
    at: str | int,
    number: int | None,
    text: str | None,
    *,
    author: str = "",
    time: int | None = None,
    hindsight: bool = False,
) -> NoteResult:
    """Reword a note, or with None delete it. `number` says which, where a move has several."""
    game, version, _ = service.store.state(id := service.stored(name, "start"))
    place, old = notes.pick(game, at, number, service.store.detached(id) if text is None else ())
    if isinstance(place, Detached):
        return NoteResult.copied(service.store.delete_detached(id, place))
    new = "" if text is None else notes.reworded(old, text, author, time, hindsight=hindsight)
    return NoteResult.copied(service.store.change_note(id, place, old, new, version=version))
