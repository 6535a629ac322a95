"""Two lines of play side by side: where they part, and a game with one move left out."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ...domain.core.moves import Unreadable
from ...domain.core.seats import Viewer
from ...domain.core.text import say
from ...projections.board import fold, viewer_of
from ...projections.differences import FactChange, changed_facts
from ...projections.history import STATUS, Finding, Point, Step
from ..auditing.reports import Refusal
from ..playing.game import Game
from ..playing.legal import ending_verb
from .turns import ends_turn

# The statements that only speak about a game.
REMARKS = ("note", "label", "variation", "see")


class Said(NamedTuple):
    move: int
    kind: str
    text: str


class Diff(NamedTuple):
    shared: int  # how many moves the lines have in common
    one: tuple[Said, ...]  # how each goes on from there
    other: tuple[Said, ...]
    parting: tuple[FactChange, ...]  # the boards, one statement after they part
    boards: tuple[FactChange, ...]  # the boards at the end, or at the place that was asked for

    @property
    def same(self) -> bool:
        return not (self.one or self.other or self.boards)


def _outcome(step: Step, viewer: Viewer) -> object:
    """Two spellings of one move are the same move."""
    said = step.said.seen_by(viewer)
    events = [entry.event.seen_by(viewer) for entry in step.entries]
    return said.kind, events, step.derived, "" if events else said.text


def diff(one: Game, other: Game, *, at: str | int = "end", view: str = "public") -> Diff:
    """Only what the view saw is compared. Notes, labels, variations and `see` lines make no difference."""
    if one.title is not other.title:
        names = one.title.display_name, other.title.display_name
        raise Unreadable("a game of {} cannot be compared with one of {}", *names)
    viewer, games = viewer_of(view), (one.in_view(view), other.in_view(view))
    lines = [
        [(index, step) for index, step in enumerate(game.steps) if step.said.kind not in REMARKS] for game in games
    ]
    same = [_outcome(left, viewer) == _outcome(right, viewer) for (_, left), (_, right) in zip(*lines, strict=False)]
    count = same.index(False) if False in same else len(same)
    left, right = (
        tuple(Said(step.move, step.said.kind, step.said.seen_by(viewer).text) for _, step in line[count:])
        for line in lines
    )
    after = (
        fold(game.title, game.steps[: line[min(count, len(line) - 1)][0] + 1], viewer).facts()
        for game, line in zip(games, lines, strict=True)
    )
    shared = lines[0][count - 1][1].move if count else 0
    boards = changed_facts(one.facts(at, view), other.facts(at, view))
    return Diff(shared, left, right, tuple(changed_facts(*after)), tuple(boards))


class Without(NamedTuple):
    """The rest of a game, tried with one move left out. Moves have their numbers in the original."""

    move: int  # the one left out
    game: Game  # as far as it stays legal
    start: Point  # where it leaves the original
    lines: tuple[str, ...]  # what is played from there
    legal_to: int  # the last recorded move that could still be made
    stopped: Step | None  # the statement that could not; None if all could, or if the game ends sooner
    findings: tuple[Finding, ...]  # why not; nothing for a ruling or a gap, which speak of the game as it really went
    passes: tuple[int, ...]  # the moves after which a `pass` was added, as the turn had an action to spare


def without(game: Game, move: int, instead: Sequence[str] = ()) -> Without:
    """Leave a move out, or play others `instead`, and go on with the recorded moves for as long as they are legal."""
    if not 0 < move <= game.moves:
        raise Unreadable("there is no move {}", move, hint=say("This game has the moves 1 to {}", game.moves))
    index, end = game.point(move).steps - 1, ending_verb(game.title)
    line, lines, passes = game.until(Point(index)), list[str](), list[int]()
    legal_to, stopped, findings = move, None, tuple[Finding, ...]()
    for step in (step for step in game.steps[index:] if step.said.kind not in (*REMARKS, "result")):
        left_out, before = step is game.steps[index], len(line.steps)
        if line.winner and not left_out:
            break
        if step.said.kind not in ("move", "card"):
            stopped = step
            break
        texts = list(instead) if left_out else [step.said.text]
        try:
            played = line.play(*texts)
            # A turn that ended with its last action now has one to spare, and the player gives that up.
            ran_out = ends_turn(step.entries) and step.typed.head.word != end
            ended = any(ends_turn(each.entries) for each in played.steps[before:])
            if ran_out and not ended and played.position().turn == step.said.subject:
                with suppress(Refusal):
                    played = played.play(f"{step.said.subject} {end}")
                    texts.append(f"{step.said.subject} {end}")
                    passes.append(step.move)
        except Refusal as refusal:
            if left_out:
                raise
            stopped = step
            findings = tuple(each.finding for each in refusal.audit.findings if STATUS[each.kind])
            break
        line, legal_to = played, step.move
        lines += texts
    return Without(move, line, Point(index), tuple(lines), legal_to, stopped, findings, tuple(passes))
