"""Effects by which their own player discards, or both players do."""

from ...core.events import CardsDiscarded, CardsMoved
from ...core.powers import Effect, effect
from ...core.rules import Violation
from ...core.seats import PUBLIC
from ...core.text import say
from ...core.zones import Zone
from .. import piles
from ..abilities import ACTION
from ..act import Act, Measure
from ..events.guns import VoltageGained
from ..questions.picks import Proposal
from ..questions.taking import Sort, Take, Taken, against_text
from .cards import DISCARD, FIELD, HAND, VOLTAGE, of_kind, places_of


@effect("discard(amount: number | amount, zone: zone, sort: sort = None, *, up_to: flag = False)")
def discard(act: Act, amount: int | Measure, zone: str, sort: Sort | None = None, *, up_to: bool = False) -> None:
    """From a zone of your own. X is then the number of cards."""
    count = act.count(amount)
    question = piles.discarding(act.table, places_of(act, act.seat, (zone,)), count, act.seat, 0 if up_to else None)
    question.sort, question.optional, question.either_seat = sort, up_to, False
    before = act.position.zone(act.own(DISCARD))
    act.x = piles.discard_as_asked(act.table, question) if count else 0
    if act.x:
        unnamed = len(act.position.zone(act.own(DISCARD)).sure) - len(before.sure) < act.x
        piles.known_as(act.table, act.own(DISCARD), ("?",) * unnamed, sort)


@effect("discard_actions_or_another(actions: number, others: number)")
def discard_actions_or_another(act: Act, actions: int, others: int) -> None:
    """So many actions from your hand, or so many cards of other kinds."""
    engine, hand = act.table, act.position.zone(act.own(HAND))
    what = say("{} actions, or {} of another kind", actions, others)

    def fault(taken: Taken) -> Violation | None:
        kinds = {card.kind == ACTION for card in map(engine.card, taken.cards) if card and card.kind}
        ways = {(True, min(actions, hand.size)), (False, min(others, hand.size))}
        fits = any(kinds <= {is_action} and len(taken.cards) == count for is_action, count in ways)
        return None if fits else against_text("the cards must be {}", what)

    question = piles.discarding(engine, [act.own(HAND)], max(actions, others), least=min(actions, others))
    question.together = fault
    for taken in engine.ask(question) or ():
        if piles.move(engine, (taken,), CardsDiscarded) and hand.size > 1 and actions != others:
            other = Sort(lambda card: card.kind != ACTION, say("no action"))
            sort = of_kind(ACTION) if len(taken.cards) == actions else other
            piles.known_as(engine, act.own(DISCARD), taken.cards, sort)


@effect("may_spend_voltage(amount: number, *if_you_did: effect)")
def may_spend_voltage(act: Act, amount: int, *if_you_did: Effect) -> None:
    """`use CARD` takes the offer, and so does the `discard` itself."""
    held = act.position.zone(act.own(VOLTAGE)).size
    question = piles.discarding(act.table, [act.own(VOLTAGE)], amount).offered(held >= amount)
    if not question.optional:
        lacking = against_text("{:card} needs {} voltage, and {} has {}", act.power.card, amount, act.seat, held)
        if not act.table.ask(Proposal(act.seat, lacking)):
            return
    if piles.discard_as_asked(act.table, question) or not question.optional:
        act.run(if_you_did)


@effect("let_printed_x(value: number | unknown)")
def let_printed_x(act: Act, value: int | None) -> None:
    """X is a number that the card prints. Where the data lacks it, `choose N` gives it."""
    what, held = say("the X of {:card}", act.power.card), act.position.zone(act.own(VOLTAGE)).size
    act.x = (piles.missing_number(act.table, act.seat, what, range(held + 1)) or 0) if value is None else value


@effect("spend_voltage_up_to_x()")
def spend_voltage_up_to_x(act: Act) -> None:
    """X stays as it is. While it is not known, no number of cards is too many."""
    known = act.x
    discard(act.position.zone(act.own(VOLTAGE)).size if act.table.unchecked else known, VOLTAGE, up_to=True)(act)
    act.x = known


@effect("discard_self()")
def discard_self(act: Act) -> None:
    if act.me.card in act.position.zone(act.own(FIELD)).sure:
        act.table.emit(CardsDiscarded(act.own(FIELD), (act.me.card,)))


@effect("rival_discards_at_random(amount: number | amount)")
def rival_discards_at_random(act: Act, amount: int | Measure) -> None:
    """One `discard` may name the cards of several such effects."""
    question = piles.discarding(act.table, [f"{act.rival}.{HAND}"], act.count(amount))
    piles.discard_as_asked(act.table, question.as_part())


@effect("destroy_on_both_sides(amount: number, zone: zone)")
def destroy_on_both_sides(act: Act, amount: int, zone: str) -> None:
    """So many cards from each such zone, your own first."""
    for place in (*places_of(act, act.seat, (zone,)), *places_of(act, act.rival, (zone,))):
        if count := min(amount, act.position.pile(place).size):
            piles.discard_as_asked(act.table, piles.discarding(act.table, [place], count, act.seat).as_part())


@effect("destroy_special_bullets()")
def destroy_special_bullets(act: Act) -> None:
    for gun in act.position.guns(act.rival):
        if cards := act.position.zone(f"{gun}.up").cards:
            question = piles.discarding(act.table, [gun], len(cards))
            question.piles[gun] = Zone.of(tuple([f"+{card}" for card in cards]))
            piles.discard_as_asked(act.table, question)


@effect("return_a_load_on_each_side(amount: number)")
def return_a_load_on_each_side(act: Act, amount: int) -> None:
    """You may, for each player: `B return enra ?`."""
    for seat in (act.seat, act.rival):
        question = Take(act.table, "return", act.position.guns(seat), amount, seen=seat).offered()
        piles.move(act.table, act.table.ask(question.picked_by(act.seat).as_part()), _unloaded)


def _unloaded(zone: str, cards: tuple[str, ...]) -> CardsMoved:
    return CardsMoved(zone, f"{zone[0]}.{HAND}", cards, PUBLIC if zone.endswith(".up") else zone[0])


@effect("may_move_self_to_voltage()")
def may_move_self_to_voltage(act: Act) -> None:
    """Each copy that has just been discarded. `use CARD` also says that an unnamed card was one."""
    engine, card, pile = act.table, act.me.card, act.own(DISCARD)
    for _ in [each for each in act.event.cards if each == card or each[0] == "?"]:
        held = act.position.zone(pile).holds(card)
        if held is False or not engine.ask(Proposal(act.seat, None, sure=bool(held))):
            return
        engine.emit(VoltageGained(pile, (card,), PUBLIC))
