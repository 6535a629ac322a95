"""Every answer to the questions that only Pixel Tactics asks. See `core.choices`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, permutations, product

from ..core.choices import CHANCE, Choices, Could, as_asked, legal, lists, pick, picked_in, picks, which
from ..core.seats import Seat
from ..core.zones import UNKNOWN, named
from .card_questions import AnyNumber, Forfeit, Found, More, Payment, ShownOrNone, Springs, TopOrder
from .events.units import TargetPicked
from .position import Position
from .questions import (
    Arrangement,
    AttackInTurn,
    FirstTarget,
    GrantedAttack,
    Pair,
    Recruit,
    Shared,
    Shares,
    Shifts,
    Target,
    Transfer,
)

lists(Pair, Target, FirstTarget)(pick)
lists(GrantedAttack, AttackInTurn, More)(as_asked)
lists(Payment)(which)


def _splits(total: int, each: int, parts: int) -> Iterator[tuple[int, ...]]:
    if not parts:
        yield ()
        return
    for share in range(min(each, total - parts + 1), 0, -1):
        yield from ((share, *rest) for rest in _splits(total - share, each, parts - 1))


def _shares(question: Shares) -> Iterator[Shared]:
    for slots in picks(question.pick):
        for shares in _splits(question.total, question.each, len(slots)):
            yield tuple(zip(slots, shares, strict=True))


@lists(Shares)
def shares(question: Shares, could: Could) -> Choices:
    every = legal(question, chain(question.answers(), _shares(question)))
    return Choices(question.seat, every, useful=question.answers())


@lists(Transfer)
def transfer(question: Transfer, could: Could) -> Choices:
    every = ((source, each) for source in question.sources.legal() for each in _shares(question.onward(source)))
    return Choices(question.seat, legal(question, chain(question.answers(), every)), useful=question.answers())


def _arrangements(question: Arrangement) -> Iterator[Shifts]:
    for area in question.areas:
        held = [slot for slot in area if slot in question.position.grid]
        for targets in permutations(area, len(held)):
            yield tuple((source, target) for source, target in zip(held, targets, strict=True) if source != target)


@lists(Arrangement)
def arrangement(question: Arrangement, could: Could) -> Choices:
    return Choices(question.seat, chain(question.answers(), _arrangements(question)), useful=question.answers())


@lists(Recruit)
def recruit(question: Recruit, could: Could) -> Choices:
    def recruits(*, unseen: bool) -> Iterator[tuple[str, str]]:
        hand = question.hand.cards
        others = could(question.seat) if unseen and UNKNOWN in hand else ()
        yield from legal(question, product((*named(hand), *others), question.slots))

    return Choices(question.seat, recruits(unseen=True), useful=recruits(unseen=False))


@lists(TopOrder)
def top_order(question: TopOrder, could: Could) -> Choices:
    return Choices(question.seat, permutations(question.zone.cards) if question.count else ())


@lists(AnyNumber)
def any_number(question: AnyNumber, could: Could) -> Choices:
    return Choices(question.seat, question.answers(), complete=question.from_top or not question.zone.sure)


@lists(ShownOrNone)
def shown_or_none(question: ShownOrNone, could: Could) -> Choices:
    """The player cannot count on showing none while an unseen card may be one that has to be shown."""
    useful = question.answers() if question.legal() else [()]
    return Choices(question.seat, chain(question.answers(), [()]), useful=useful)


@lists(Springs)
def springs(question: Springs, could: Could) -> Choices:
    if question.held is False or question.ceasefire:
        return Choices(question.seat, ())
    if question.held and question.compulsory:
        return Choices(question.seat, [True])
    return Choices(question.seat if question.held else CHANCE, [None, True])


@picked_in(TargetPicked)
def target_picker(event: TargetPicked, before: Position) -> Seat:
    side = event.target.slot[0]
    targets = [piece for piece in before.pieces() if piece.seat == side and not piece.inert and before.in_melee(piece)]
    return event.seat if len(targets) > 1 else ""


@lists(Found, Forfeit)
def found(question: Found, could: Could) -> Choices:
    return Choices(CHANCE, question.answers())
