"""Effects that load and fire guns. Their loads are outside the load limit (GG-6.2.4)."""

from collections.abc import Callable, Sequence

from ...core.events import CardsShown
from ...core.powers import Effect, effect
from ...core.questions import Pick
from ...core.rules import Violation
from ...core.seats import NOBODY, PUBLIC
from ...core.text import say
from ...core.vocabulary import word
from .. import catalogue as GG
from .. import hits, piles, values
from ..abilities import BULLET, IDLE, Overclock, for_each_gun
from ..act import Act
from ..events.guns import GunLoaded, GunSealed, GunTurnedDown
from ..loads import DownUnlessStated, FreeLoad, Load
from ..questions.picks import AlreadyLoaded, Aside, Proposal
from ..questions.taking import Shift, Sort, Take, Taken, against_text
from ..victory import check_defeat

DECK = "deck"


def _guns(act: Act) -> tuple[str, ...]:
    return act.position.sides[act.seat].guns


def _own_gun(
    act: Act, word: str, fault: Callable[[str], Violation | None] = lambda gun: None, kind: type[Pick] = Pick
) -> Pick:
    return kind(word, act.seat, _guns(act), fault, rule=GG.R1_13, means=lambda gun: [gun.removeprefix(act.own(""))])


@effect("load_from_deck(amount: number, *, may: flag = False)")
def load_from_deck(act: Act, amount: int, *, may: bool = False) -> None:
    _load_from_deck(act, amount, _guns(act), may)


def _load_from_deck(act: Act, amount: int, guns: Sequence[str], may: bool) -> str:
    question = Load(piles.from_decks(act.table, act.seat, amount, 1), guns, fills=amount > 1)
    return piles.load(act.table, question.offered(may))[0]


@effect("load_each_gun_from_deck(amount: number, *, may: flag = False)")
@for_each_gun
def load_each_gun_from_deck(act: Act, amount: int, *, may: bool = False) -> None:
    guns = list(_guns(act))
    for _ in _guns(act):
        if (gun := _load_from_deck(act, amount, guns, may)) not in guns:
            return
        guns.remove(gun)


@effect("load_one_gun_from_deck(up_to: number)")
def load_one_gun_from_deck(act: Act, up_to: int) -> None:
    """GG-6.4.3, GG-6.4.4. Later parts of the effect speak of the same gun."""
    engine = act.table
    picked = engine.ask(_own_gun(act, "target", kind=Aside))
    number = piles.stated_number(engine, act.seat, up_to, rule=GG.R1_13)
    count = up_to if number is None else number
    take = piles.from_decks(engine, act.seat, count, number or 0)
    gun = piles.load(engine, Load(take, picked or _guns(act)))[0] if count else ""
    act.gun = gun or "".join((picked or ())[:1])


@effect("may_fire_that_gun()")
def may_fire_that_gun(act: Act) -> None:
    """GG-7.4.2 to GG-7.4.4."""
    engine = act.table

    def fault(gun: str) -> Violation | None:
        if act.gun not in ("", gun):
            return against_text("only {:card} may fire", act.gun)
        return next(iter(hits.shot_faults(engine, act.seat, gun)), None)

    for gun in (engine.ask(_own_gun(act, "fire", fault).offered()) or ())[:1]:
        hits.shoot(engine, act.seat, gun, counts=engine.options["granted_shot"] == "uses_shot")


@effect("load_from_discard(amount: number, *, face_up_bullet: flag = False)")
def load_from_discard(act: Act, amount: int, *, face_up_bullet: bool = False) -> None:
    take = Take(act.table, "load", [act.own("discard")], amount, least=1)
    take.sort = piles.of_kind(BULLET) if face_up_bullet else None
    piles.load(act.table, Load(take, _guns(act), face_up=face_up_bullet, fills=amount > 1))


@effect("load_self(*, may: flag = False)")
def load_self(act: Act, *, may: bool = False) -> None:
    """GG-5.4.11."""
    question = Load(Take(act.table, "load", [act.own("resolving")], 1), _guns(act))
    piles.load(act.table, question.or_by("target").offered(may))


@effect(
    "load(amount: number, *zones: source, sort: sort = None, up_to: flag = False, may: flag = False, "
    "either_face: flag = False, this_gun: flag = False)"
)
def load(
    act: Act,
    amount: int,
    *zones: str,
    sort: Sort | None = None,
    up_to: bool = False,
    may: bool = False,
    either_face: bool = False,
    this_gun: bool = False,
) -> None:
    """Into one of your guns, from the top of a `DECK` or from these zones. They go face down, or on `either_face`."""
    engine = act.table
    number = piles.stated_number(engine, act.seat, amount, rule=GG.R1_13) if up_to else amount
    if number == 0:
        return
    count, least = number or amount, (number or 0) if up_to else 1
    if zones == (DECK,):
        take = piles.from_decks(engine, act.seat, count, least)
    else:
        take = Take(engine, "load", list(map(act.own, zones)), count, least=least, seen=act.seat)
    take.sort, take.placed = sort, True  # or another effect might take a bare `?` for a card of its own zone
    question = (FreeLoad if either_face else Load)(take, (act.home_gun,) if this_gun else _guns(act), fills=not up_to)
    piles.load(engine, question.offered(may or number is None))


@effect("load_unfired_gun_from_its_deck(amount: number, until: duration)")
def load_unfired_gun_from_its_deck(act: Act, amount: int, until: str) -> None:
    """Each card on either face. The power's `lasting` abilities then hold on that gun."""
    guns = [gun for gun in _guns(act) if not act.position.times(act.seat, "fire", gun)]
    take = piles.from_decks(act.table, act.seat, amount, 1)
    take.bar = None
    question = FreeLoad(take, guns, fills=True)
    question.own_deck = True
    if gun := piles.load(act.table, question)[0]:
        act.leave(until, act.own(gun))


@effect("move_loads(*, up_to: number)")
def move_loads(act: Act, *, up_to: int) -> None:
    """`take GUN CARDS`: from one of your guns into the other, each card keeping its face."""
    engine, guns = act.table, _guns(act)
    other = dict(zip(act.position.guns(act.seat), reversed(guns), strict=True))

    def fault(taken: Taken) -> Violation | None:
        return next(iter(values.load_faults(engine, act.seat, other[taken.place], taken.cards)), None)

    def loaded(zone: str, cards: tuple[str, ...]) -> GunLoaded:
        face_up = zone.endswith(".up")
        return GunLoaded(zone, other[zone.removesuffix(".up")], cards, PUBLIC if face_up else act.seat, face_up)

    question = Shift(engine, "take", list(other), up_to, least=0, seen=act.seat).or_by("load").offered()
    question.together = fault
    for place, cards in engine.ask(question.picked_by(act.seat)) or ():
        down = tuple([card for card in cards if card[0] != "+"])
        piles.move(engine, (Taken(place, down), *(Taken(place, (card,)) for card in cards if card[0] == "+")), loaded)


@effect("may_load_self_from_hand(*effects: effect)")
def may_load_self_from_hand(act: Act, *effects: Effect) -> None:
    """`use CARD`, for each copy: it is shown and loaded on either face, and the effects follow."""
    engine, card, hand = act.table, act.me.card, act.own("hand")
    loaded = 1
    while loaded and (zone := act.position.zone(hand)).size:
        held = zone.holds(card)
        lacking = Violation(GG.R1_13, say("{:card} is not in {}'s hand", card, act.seat), seen=NOBODY)
        offer = Proposal(act.seat, lacking if held is False else None, sure=bool(held))
        if not engine.ask(offer) and (held is False or not engine.ask(AlreadyLoaded(act.seat, card))):
            return
        engine.exposed += ((hand, card),)
        engine.emit(CardsShown(hand, (card,)))
        take = Take(engine, "load", [hand], 1)
        take.piles[hand] = zone.of((card,))
        loaded = piles.load(engine, DownUnlessStated(take, _guns(act)))[1]
        act.run(effects)


# Guns that are turned face down, or given up


@word("overclock(*if_you_did: effect, or_idle: flag = False) -> ability")
def overclock(*if_you_did: Effect, or_idle: bool = False) -> Overclock:
    """GG-14.4: turn your gun of this card's deck face down. A function that fails to stays on the field, idle."""
    return Overclock(_turn_own_gun_down(*if_you_did, or_idle=or_idle))


@effect("_turn_own_gun_down(*if_you_did: effect, or_idle: flag)")
def _turn_own_gun_down(act: Act, *if_you_did: Effect, or_idle: bool) -> None:
    gun = act.home_gun
    if gun in _guns(act) and not act.position.is_down(act.seat, gun):
        act.table.emit(GunTurnedDown(act.seat, gun))
        check_defeat(act.table)
        act.run(if_you_did)
    elif or_idle:
        act.leave(IDLE)


@effect("turn_a_rival_gun_down()")
def turn_a_rival_gun_down(act: Act) -> None:
    def fault(gun: str) -> Violation | None:
        return next(iter(values.face_down(act.table, act.rival, gun[2:])), None)

    guns = act.position.guns(act.rival)
    question = Pick("target", act.seat, guns, fault, rule=GG.R1_13, means=lambda gun: [f"{act.rival}.{gun}"])
    for gun in (act.table.ask(question) or ())[:1]:
        act.table.emit(GunTurnedDown(act.rival, gun[2:]))


@effect("seal_a_gun()")
def seal_a_gun(act: Act) -> None:
    for gun in (act.table.ask(_own_gun(act, "target")) or ())[:1]:
        act.table.emit(GunSealed(act.seat, gun))
