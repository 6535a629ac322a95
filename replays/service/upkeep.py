"""Looking after a store: its hash chains, a game's history, withdrawing a game, and rebuilding the list."""

from __future__ import annotations

from ...domain.core.moves import Unreadable
from ...domain.core.text import Text, say
from ..store.verifying import Verification
from .results import Drawn, Localised, Result
from .service import Service


class ProblemResult(Result):
    """`id` is the line that it is in, which may be a parent or a variation of the game."""

    id: str
    move: int | None
    message: Localised


class ChainResult(Result):
    """`confirmed` says whether the digest that was asked about is in its history."""

    id: str
    ok: bool
    events: int
    digest: str | None
    confirmed: bool | None
    problems: tuple[ProblemResult, ...]
    verdict: Drawn[Verification]


class VerificationResult(Result):
    ok: bool
    games: tuple[ChainResult, ...]


def verify(service: Service, *ids: str, digest: str | None = None) -> VerificationResult:
    """With no ids, the whole store is checked, and a `digest` may be any game's."""
    store = service.store
    verdicts = list(store.verify(*ids, digest=digest if ids else None))
    if not verdicts:
        raise Unreadable("there is no game in the store {}", service.address)
    if digest is not None and not ids:
        owners = {each.id: each for each in store.verify(digest=digest) if each.confirmed}
        verdicts = [owners.get(each.id, each) for each in verdicts]
    games = tuple(
        ChainResult.copied(each, confirmed=None if digest is None else bool(each.confirmed), verdict=each)
        for each in verdicts
    )
    found = digest is None or any(each.confirmed for each in games)
    return VerificationResult(ok=found and all(each.ok for each in games), games=games)


class DetachedResult(Result):
    """A note, a ruling or a fork that lost its move."""

    kind: str
    move: int


class RevisionResult(Result):
    """`changes` are those since the revision before, and then what was done to its notes, its forks and itself."""

    id: str
    revision: int
    moves: int
    digest: str
    changes: tuple[Localised, ...]
    detached: tuple[DetachedResult, ...]
    story: Drawn[tuple[Text, ...]]  # the changes and the losses, in the order in which they came


def history(service: Service, id: str) -> list[RevisionResult]:
    found: list[RevisionResult] = []
    for each in service.store.revisions(id):
        changes = service.screened(each.id.rpartition("~")[0], each.number, each.changes)
        lost = (
            say("a {:word} at move {} lost its place; see revision {}", one.kind, one.move, one.revision)
            for one in each.detached
        )
        told, story = (*changes, *each.later), (*changes, *lost, *each.later)
        found.append(RevisionResult.copied(each, revision=each.number, changes=told, story=story))
    return found


class WithdrawalResult(Result):
    id: str
    withdrawn: bool


def withdraw(service: Service, id: str) -> WithdrawalResult:
    service.store.withdraw(id)
    return WithdrawalResult(id=id, withdrawn=True)


def restore(service: Service, id: str) -> WithdrawalResult:
    service.store.restore(id)
    return WithdrawalResult(id=id, withdrawn=False)


class RebuildResult(Result):
    games: int


def rebuild(service: Service) -> RebuildResult:
    return RebuildResult(games=service.store.rebuild())
