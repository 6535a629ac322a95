"""Effects that move cards between hands, decks, voltage, the field and the discard piles."""

from ...core.events import CardsMoved, CardsStacked
from ...core.powers import effect
from ...core.questions import Pick
from ...core.rules import Violation
from ...core.text import say
from ...core.vocabulary import word
from .. import catalogue as GG
from .. import piles, setup
from ..abilities import BULLET, FUNCTION, REACTION
from ..act import Act, Measure, resolve
from ..events.guns import VoltageGained
from ..events.plays import CardActivated
from ..questions.taking import Sort, Take, Taken, against_text

HAND, VOLTAGE, FIELD, SET, LOADS, DISCARD = "hand", "voltage", "field", "set", "loads", "discard"


@word("of_kind(kind: kind) -> sort")
def of_kind(kind: str) -> Sort:
    return piles.of_kind(kind)


def _no_bullet_of(gun: str) -> Sort:
    return Sort(lambda card: card.gun == gun and card.kind != BULLET, say("a card of {:card} that is no bullet", gun))


@word("not_named(name: text) -> sort")
def not_named(name: str) -> Sort:
    return Sort(lambda card: card.name != name, say("a card with another name than {}", name))


@word("of_either_kind(one: kind, other: kind) -> sort")
def of_either_kind(one: str, other: str) -> Sort:
    return Sort(lambda card: card.can_be(one) or card.can_be(other), say("of the kind {:word} or {:word}", one, other))


@word("cheap_function(cost_at_most: number) -> sort")
def cheap_function(cost_at_most: int) -> Sort:
    what = say("a function of cost {} or less", cost_at_most)
    return Sort(lambda card: card.can_be(FUNCTION) and card.cost <= cost_at_most, what)


def places_of(act: Act, seat: str, zones: tuple[str, ...]) -> list[str]:
    return [place for zone in zones for place in (act.position.guns(seat) if zone == LOADS else [f"{seat}.{zone}"])]


def from_own(
    act: Act, word: str, zone: str, count: int, sort: Sort | None = None, *, up_to: bool = False, distinct: bool = False
) -> Take:
    """The question of which cards an effect takes from a zone of its player's."""

    def twice(taken: Taken) -> Violation | None:
        names = [card.name for card in map(act.table.card, taken.cards) if card]
        return against_text("the cards must have different names") if len(set(names)) < len(names) else None

    least = 0 if up_to else count
    question = Take(act.table, word, [act.own(zone)], count, least=least, seen=act.seat)
    question.sort, question.optional, question.together = sort, up_to, twice if distinct else None
    return question.picked_by(act.seat)


@effect("draw(amount: number | amount)")
def draw(act: Act, amount: int | Measure) -> None:
    piles.draw(act.table, act.seat, act.count(amount))


@effect("draw_from_each_deck(amount: number)")
def draw_from_each_deck(act: Act, amount: int) -> None:
    piles.draw(act.table, act.seat, amount, decks=act.position.decks(act.seat))


@effect("draw_for_functions(plus: number)")
def draw_for_functions(act: Act, plus: int) -> None:
    piles.draw(act.table, act.seat, act.position.zone(act.own(FIELD)).size + plus)


@effect("rival_draws(amount: number)")
def rival_draws(act: Act, amount: int) -> None:
    piles.draw(act.table, act.rival, amount)


def _bring(act: Act, question: Take, zone: str) -> None:
    target = act.own(zone)
    for taken in act.table.ask(question) or ():
        if piles.move(act.table, (taken,), lambda at, cards: CardsMoved(at, target, cards, question.seen_from(at))):
            piles.known_as(act.table, target, taken.cards, question.sort)


@effect(
    "recover(amount: number, sort: sort = None, *, zone: zone = DISCARD, up_to: flag = False, distinct: flag = False)"
)
def recover(
    act: Act, amount: int, sort: Sort | None = None, *, zone: str = DISCARD, up_to: bool = False, distinct: bool = False
) -> None:
    """GG-9.11: into the hand, which is not a draw."""
    _bring(act, from_own(act, "take", zone, amount, sort, up_to=up_to, distinct=distinct), HAND)


@effect("set_from_discard(*, up_to: number)")
def set_from_discard(act: Act, *, up_to: int) -> None:
    _bring(act, from_own(act, "take", DISCARD, up_to, of_kind(REACTION), up_to=True), SET)


@effect("recover_bullet_or_stack()")
def recover_bullet_or_stack(act: Act) -> None:
    engine, guns = act.table, act.position.sides[act.seat].guns
    question = from_own(act, "take", DISCARD, 1).or_by("top")
    for place, cards in engine.ask(question) or ():
        for id in cards[: min(1, question.piles[place].size)]:
            card = engine.card(id)
            way = BULLET if card and card.kind == BULLET else piles.home(engine, id)
            if way != BULLET and way not in guns:
                ways = guns if card and card.kind else (*guns, BULLET)
                (way,) = (engine.ask(Pick("choose", act.seat, ways, rule=GG.R9_5)) or ways)[:1]
            if way == BULLET:
                engine.emit(CardsMoved(place, act.own(HAND), (id,)))
                piles.known_as(engine, act.own(HAND), (id,), of_kind(BULLET))
            else:
                deck = act.own(f"{way}.deck")
                engine.emit(CardsStacked(place, deck, (id,)))
                piles.known_as(engine, deck, (id,), _no_bullet_of(way))


@effect("shuffle_back(amount: number, sort: sort = None, *, up_to: flag = False)")
def shuffle_back(act: Act, amount: int, sort: Sort | None = None, *, up_to: bool = False) -> None:
    for taken in act.table.ask(from_own(act, "return", DISCARD, amount, sort, up_to=up_to)) or ():
        piles.shuffle_back(act.table, taken.place, piles.sort_home(act.table, taken))


@effect("put_self_under_deck()")
def put_self_under_deck(act: Act) -> None:
    deck = act.own(f"{piles.home(act.table, act.me.card)}.deck")
    act.table.emit(CardsStacked(act.own(FIELD), deck, (act.me.card,), under=True))


@effect("mulligan()")
def mulligan(act: Act) -> None:
    engine, seat, aside = act.table, act.seat, act.own("aside")
    question = Take(engine, "return", [act.own(HAND)], act.position.zone(act.own(HAND)).size, least=0)
    question.optional, question.hidden_seen = True, seat
    if count := piles.move(engine, engine.ask(question), lambda hand, cards: CardsMoved(hand, aside, cards, seat)):
        piles.draw(engine, seat, count)
        back = Taken(aside, act.position.zone(aside).cards)
        piles.shuffle_back(engine, aside, piles.sort_home(engine, back, setup.opened(act.position, seat)), seat)


@effect("charge_voltage(up_to: number)")
def charge_voltage(act: Act, up_to: int) -> None:
    """From the top of a deck, or from the discard pile."""
    places = [*act.position.decks(act.seat), act.own("discard")]
    number = piles.stated_number(act.table, act.seat, up_to, rule=GG.R1_13)
    count = up_to if number is None else number
    question = Take(act.table, "take", places, count, least=number or 0, seen=act.seat)
    haul = act.table.ask(question.picked_by(act.seat))
    piles.move(act.table, haul, lambda zone, cards: VoltageGained(zone, cards, question.seen_from(zone)))


@effect("activate_function(cost_at_most: number)")
def activate_function(act: Act, cost_at_most: int) -> None:
    engine = act.table
    for place, cards in engine.ask(from_own(act, "take", DISCARD, 1, cheap_function(cost_at_most))) or ():
        for id in cards[: min(1, act.position.zone(place).size)]:
            if (card := engine.card(id) or engine.unnamed()).can_be(FUNCTION):
                engine.emit(activated := CardActivated(place, id, stays=True))
                resolve(engine, activated, card, act.seat)


@effect("mill(amount: number | amount, *, not_empty: flag = False)")
def mill(act: Act, amount: int | Measure, *, not_empty: bool = False) -> None:
    """GG-9.13: the top cards of one of the opponent's decks."""
    decks = act.position.decks(act.rival)
    question = piles.discarding(act.table, decks, act.count(amount), act.seat)
    question.bar = piles.stocked(act.table, decks) if not_empty else None
    if question.most:
        piles.discard_as_asked(act.table, question.as_part() if not_empty else question)


@effect("mill_own(amount: number)")
def mill_own(act: Act, amount: int) -> None:
    piles.discard(act.table, act.position.decks(act.seat), amount, act.seat)


@effect("rival_discards(amount: number | amount, *zones: zone)")
def rival_discards(act: Act, amount: int | Measure, *zones: str) -> None:
    """GG-11.8: the opponent picks the cards."""
    piles.discard_among(act.table, places_of(act, act.rival, zones), act.count(amount), act.rival)


@effect("destroy(amount: number | amount, *zones: zone, up_to: flag = False, functions: sort = None)")
def destroy(act: Act, amount: int | Measure, *zones: str, up_to: bool = False, functions: Sort | None = None) -> None:
    """You pick the opponent's cards, the face-down ones by position (GG-13.7)."""
    places = places_of(act, act.rival, zones)
    piles.discard_among(act.table, places, act.count(amount), act.seat, up_to=up_to, sort=functions)


@effect("destroy_all(*zones: zone)")
def destroy_all(act: Act, *zones: str) -> None:
    for place in places_of(act, act.rival, zones):
        piles.discard(act.table, [place], act.position.pile(place).size)
