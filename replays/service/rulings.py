"""A judge's rulings: listing them, comparing the remedies, deciding, and the slip."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from ...domain.core.seats import SEATS, SPECTATOR
from ...projections.board import position_at
from ...projections.narration import Narrator
from ...projections.rulings import Ruling, rulings
from ..judge import deciding, penalties, previews, slips
from ..judge.answer import FactMap, gains
from ..judge.deciding import Decision
from ..judge.examining import settled
from ..playing.game import Game
from .gate import Shown, admit
from .playing import REPEATED_RULING
from .redaction import screening
from .results import Changes, Drawn, Facts, FindingResult, Localised, Numbers, OrNone, Result, Strings
from .service import Service
from .sharing import to_try_on


class PenaltyResult(Result):
    seat: str
    kind: str


class EarlierPenaltyResult(PenaltyResult):
    """One that is in force against the player in this `seat`, from this game or another of the event."""

    player: str
    game: str
    ruling: int
    reason: str
    dated: str


class RulingResult(Result):
    ruling: int
    move: int
    statement: str
    judge: str
    reason: str
    dated: OrNone[str]
    answers: Numbers
    overturns: Numbers
    overturned_by: OrNone[int]
    stand: bool
    penalties: tuple[PenaltyResult, ...]

    @classmethod
    def of(cls, game: Game, ruling: Ruling) -> Self:
        step = game.steps[ruling.step]
        return cls.copied(
            ruling.made,
            ruling=ruling.number,
            move=step.move,
            statement=step.said.seen_by(SPECTATOR).text,
            dated=slips.date_of(game, ruling),
            overturned_by=ruling.overturned_by,
            penalties=[PenaltyResult(seat=seat, kind=kind) for seat, kind in ruling.made.penalties],
        )


class QuestionResult(Result):
    """A move that a ruling answers."""

    move: int
    text: str
    findings: tuple[FindingResult, ...]


class SlipResult(RulingResult):
    """A ruling as both players may read it. Of a sketch it has only the stated facts, and `differences` in the rest."""

    id: OrNone[str]
    position: Facts
    questions: tuple[QuestionResult, ...]
    rules: Strings
    readings: Strings
    powers: Strings
    single_source: Strings
    invented: Strings
    users: Strings
    undone: Numbers
    restored: Numbers
    reinstated: Numbers
    changes: Changes
    differences: dict[str, int]
    still_open: Numbers
    notes: tuple[Localised, ...]
    digest: OrNone[str]
    slip: Drawn[slips.Slip]


class NumberedMoveResult(Result):
    move: int
    text: str


class DisputeResult(FindingResult, NumberedMoveResult):
    """A finding of a move that is in question."""


class SightingResult(Result):
    """Cards that a player would not know if the move had not been made."""

    seat: str
    move: int
    place: str
    cards: Strings


class RemedyResult(Result):
    remedy: str
    clauses: OrNone[str]
    facts: Facts
    undone: tuple[NumberedMoveResult, ...]
    seen: tuple[SightingResult, ...]


class PreviewResult(Result):
    findings: tuple[DisputeResult, ...]
    differing: Strings
    remedies: tuple[RemedyResult, ...]
    unstated: Facts
    earlier_penalties: tuple[EarlierPenaltyResult, ...]
    preview: Drawn[previews.Preview]
    narrator: Drawn[Narrator]


def listed(service: Service, name: str) -> list[RulingResult]:
    game = service.reach(name, compare=True).game
    return [RulingResult.of(game, each) for each in rulings(game.steps)]


def slip(service: Service, name: str, number: int) -> SlipResult:
    game = service.reach(name, compare=True)
    return _slip(game, number, service.store.digest(name) if service.names_an_id(name) else "")


def _slip(game: Shown, number: int, digest: str) -> SlipResult:
    """It is public whatever the view, unless the ruling is in a part of a fork that only the view may follow."""
    public = admit(game, "public").game
    made = slips.slip(public if number <= len(rulings(public.steps)) else game.game, number, digest)

    def stated(facts: FactMap) -> FactMap:
        return {path: value for path, value in facts.items() if made.known is None or path in made.known}

    return SlipResult.copied(
        made,
        **dict(RulingResult.of(made.game, made.ruling)),
        id=made.game.id,
        position=stated(position_at(made.game, made.point, SPECTATOR).facts()),
        changes=stated(made.changes),
        differences=gains(made.before, made.changes, made.known),
        questions=[
            QuestionResult.copied(each, findings=list(map(FindingResult.of, each.findings))) for each in made.questions
        ],
        slip=made,
    )


def earlier_penalties(service: Service, game: str | Game, seats: Sequence[str] = SEATS) -> list[EarlierPenaltyResult]:
    """To show before a penalty is given. Nothing is written."""
    found = service.reach(game).game if isinstance(game, str) else game
    store = service.store if service.has_store else None
    return list(map(EarlierPenaltyResult.copied, penalties.earlier_penalties(store, found, seats)))


def decide(
    service: Service, game: str | Game, decision: Decision, moves: Sequence[str] = (), *, again: bool = False
) -> SlipResult:
    """Record a decision in a game, or with a position from `sketch`. The `moves` are entered with it."""
    decision.check()  # before a file is imported
    found = service.stored(game) if isinstance(game, str) else settled(game, moves)
    before = service.reach(found) if isinstance(found, str) else admit(found, "all")
    with screening(before, [*moves, decision.fix]):
        ruled, new = deciding.enter(service.store, found, decision, moves, again)
    if not new:
        service.notify(REPEATED_RULING)
    return _slip(service.reach(ruled.id), len(rulings(ruled.steps)), service.store.digest(ruled.id))


def preview(service: Service, game: str | Game, decision: Decision, moves: Sequence[str] = ()) -> PreviewResult:
    """What each remedy would come to. Nothing is written."""
    found = service.reach(game, compare=True) if isinstance(game, str) else admit(settled(game, moves), "all")
    with screening(found, [*moves, decision.fix]):
        compared = previews.preview(to_try_on(found, moves), decision, *moves, view=service.view)
    remedies = [
        RemedyResult.copied(
            remedy,
            remedy=remedy.name,
            undone=[NumberedMoveResult(move=move, text=text) for move, text in remedy.undone],
        )
        for remedy in compared.remedies
    ]
    findings = [DisputeResult.of(each, move=move, text=text) for move, text, each in compared.findings]
    return PreviewResult.copied(
        compared,
        findings=findings,
        remedies=remedies,
        earlier_penalties=earlier_penalties(service, found.game),
        preview=compared,
        narrator=found.narrator,
    )
