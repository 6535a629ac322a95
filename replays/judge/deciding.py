"""A judge's decision, and how it is entered in a store."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING

from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import SEATS, Seat
from ...domain.core.text import say
from ...projections.history import Point, Step
from ...projections.players import player_key
from ...projections.rulings import rulings
from ..auditing.reports import Refusal
from ..notation.clauses import SEAT
from ..notation.scanner import plain
from ..notation.writer import write_clause
from ..playing.files import default_id
from ..playing.game import Game
from ..store.ids import numbered, with_headers
from .examining import settled
from .slips import Slip, slip
from .trials import read_moves

if TYPE_CHECKING:
    from ..store.games import Store

_NOTATION = re.compile(r"[;；#＃{}｛｝@＠]")


@dataclass(frozen=True)
class Decision:
    """What a judge rules. The remedies are `stand`, `fix`, `backup` and `penalties`, and may be combined."""

    judge: str = ""
    reason: str = ""
    answers: Sequence[int] = ()  # the moves that it is about
    stand: bool = False
    fix: str = ""  # facts, as `set` takes them
    backup: str | int | None = None  # to just after this move, or to a label
    penalties: Sequence[str] = ()  # each as `B warning`, or with the player's name
    overturns: Sequence[int] = ()  # earlier rulings, which are counted from 1
    dated: datetime | None = None  # by default the moment at which it is recorded

    def check(self) -> None:
        """That it is complete enough to be recorded."""
        if not (self.judge.strip() and self.reason.strip()):
            raise Unreadable("a ruling needs its judge and its reason", hint=say("Give --judge and --reason"))
        if not (self.remedies() or self.overturns):
            hint = say("Give --stand, --fix, --backup or --penalty; --preview compares them")
            raise Unreadable("a ruling needs a remedy", hint=hint)

    def about(self, game: Game, moves: Sequence[str] = ()) -> Decision:
        """With `answers` filled in where it is plain: the last move entered with it, or what it rules on anew."""
        if self.answers:
            return self
        if moves:
            return replace(self, answers=(game.moves + len(read_moves(game, moves).statements),))
        earlier = (each.made.answers for each in rulings(game.steps) if each.number in self.overturns)
        return replace(self, answers=tuple(move for moves in earlier for move in moves)) if self.remedies() else self

    def remedies(self) -> list[str]:
        clauses = ["stand"] * self.stand
        clauses += [] if self.backup is None else [f"backup {self.backup}"]
        clauses += [f"fix {self.fix}"] if self.fix else []
        return clauses + [f"penalty {penalty}" for penalty in self.penalties]

    def penalised(self, game: Game) -> list[tuple[Seat, str]]:
        """Each penalty's seat and its kind. A player may be given by name."""
        return [_penalty(game, each) for each in self.penalties]

    def lines(self, game: Game, moves: Sequence[str] = ()) -> list[str]:
        """What entering it adds to a game."""
        return [*moves, self.about(game, moves).line(game)]

    def ends(self, game: Game, moves: Sequence[str] = ()) -> bool:
        """Whether it is the last thing that was entered in a game, as it is when a judge tries again."""
        if game.steps[-1].said.kind != "ruling":
            return False
        with suppress(Refusal, Unreadable):
            start = len(game.steps) - 1 - (len(read_moves(game, moves).statements) if moves else 0)
            earlier = game.until(Point(max(start, 1)))
            tried = earlier.play(*self.lines(earlier, moves))
            return _undated(tried.steps[start:]) == _undated(game.steps[start:])
        return False

    def line(self, game: Game) -> str:
        """As a `ruling` statement."""
        clauses = [*(f"overturns {each}" for each in self.overturns), *(f"answers {each}" for each in self.answers)]
        clauses += replace(self, penalties=list(map(" ".join, self.penalised(game)))).remedies()
        clauses += [f"dated {self.dated.isoformat(timespec='minutes')}"] if self.dated else []
        for clause in clauses:
            if found := _NOTATION.search(clause):
                raise Unreadable("`{}` has no place in `{}`", found[0], clause)
        head = write_clause(Clause("ruling", (self.judge, self.reason)), game.rules)
        return "; ".join(re.sub(r"\s*[\r\n]\s*", " ", part) for part in (head, *clauses))


def _penalty(game: Game, typed: str) -> tuple[Seat, str]:
    words, names = typed.split(), [player_key(game.header(f"player {seat}")) for seat in SEATS]
    for cut in range(len(words) - 1, 0, -1):
        who = " ".join(words[:cut])
        named = [seat for seat, name in zip(SEATS, names, strict=True) if name == player_key(who)]
        if seat := SEAT.get(plain(who)) or (named[0] if len(named) == 1 else ""):
            return seat, " ".join(words[cut:])
    raise Unreadable("a penalty is a seat or a player's name, and then its kind, as in 'B warning'")


def now() -> datetime:
    return datetime.now().astimezone()


def _undated(steps: Sequence[Step]) -> list[list[Clause]]:
    return [[clause for clause in step.typed.clauses if clause.word != "dated"] for step in steps]


def _free_or_same(store: Store, game: Game, undated: Game) -> str:
    """An id for a position that has none. It leaves the time out, since a judge who tries again does so later."""
    ids = numbered(default_id(undated))
    return next(id for id in ids if _stored(store, id, game) or not store.id_of(with_headers(game, id=id)))


def _stored(store: Store, id: str, ruled: Game) -> Game | None:
    """The stored game of that id, as far as it is this position with this ruling."""
    if id not in store:
        return None
    stored = store.load(id).until(Point(len(ruled.steps)))
    return stored if _undated(stored.steps) == _undated(ruled.steps) else None


def enter(store: Store, game: str | Game, decision: Decision, moves: Sequence[str], again: bool) -> tuple[Game, bool]:
    """As `record_ruling`. Returns the stored game up to the ruling, and whether anything was stored."""
    decision.check()
    decision = replace(decision, dated=decision.dated or now())
    if isinstance(game, str):
        before = store.load(game)
        if not again and decision.ends(before, moves):
            return before, False
        return store.play(game, decision.lines(before, moves), after=before, again=True), True
    game = settled(game, moves)
    lines, undated = decision.lines(game, moves), replace(decision, dated=None).lines(game, moves)
    ruled = game.play(*lines)
    id = game.id or _free_or_same(store, ruled, game.play(*undated))
    if stored := _stored(store, id, ruled):
        return store.play(id, lines[-1:], again=True) if again else stored, again
    return store.load(store.add(with_headers(ruled, id=id), revise=False).id), True


def record_ruling(store: Store, game: str | Game, decision: Decision, *moves: str, again: bool = False) -> Slip:
    """Enter a decision in a stored game, named by its id, after any `moves` that it is about. All is stored or none.

    A `Game`, such as a `sketch`, is stored together with the ruling. If the game already ends with this very
    decision, nothing is stored unless it is to be given `again`.
    """
    ruled, _ = enter(store, game, decision, moves, again)
    return slip(ruled, len(rulings(ruled.steps)), store.digest(ruled.id))
