"""Effects that move cards between hands, decks, voltage, the field and the discard piles."""

from ...core.events import CardsMoved, CardsStacked
from ...core.powers import effect
from ...core.questions import Pick
from ...core.text import say
from .. import piles, setup
from ..abilities import BULLET, FUNCTION
from ..act import Act
from ..events import CardActivated, VoltageGained
from ..questions import Sort, Take, Taken

HAND, VOLTAGE, FIELD, SET, LOADS = "hand", "voltage", "field", "set", "loads"
of_kind = piles.of_kind


def not_named(name: str) -> Sort:
    return Sort(lambda card: card.name != name, say("a card with another name than {}", name))


def _places(act: Act, seat: str, zones: tuple[str, ...]) -> list[str]:
    return [place for zone in zones for place in (act.position.guns(seat) if zone == LOADS else [f"{seat}.{zone}"])]


def _own(act: Act, word: str, zone: str, count: int, sort: Sort | None = None) -> Take:
    question = Take(act.table, word, [act.own(zone)], count, rule="GG-1.13", seen=act.seat).picked_by(act.seat)
    question.sort = sort
    return question


@effect
def draw(act: Act, amount: int) -> None:
    piles.draw(act.table, act.seat, amount)


@effect
def draw_for_functions(act: Act, plus: int) -> None:
    piles.draw(act.table, act.seat, act.position.zone(act.own(FIELD)).size + plus)


@effect
def rival_draws(act: Act, amount: int) -> None:
    piles.draw(act.table, act.rival, amount)


@effect
def recover(act: Act, amount: int, sort: Sort | None = None, *, zone: str = "discard") -> None:
    """GG-9.11: into the hand, which is not a draw."""
    question, hand = _own(act, "take", zone, amount, sort), act.own(HAND)
    for taken in act.table.ask(question) or ():
        if piles.move(act.table, (taken,), lambda at, cards: CardsMoved(at, hand, cards, question.seen_from(at))):
            piles.known_as(act.table, hand, taken.cards, sort)


@effect
def recover_bullet_or_stack(act: Act) -> None:
    table, guns = act.table, act.position.sides[act.seat].guns
    question = _own(act, "take", "discard", 1)
    question.words += ("top",)
    for place, cards in table.ask(question) or ():
        for id in cards[: min(1, question.piles[place].size)]:
            card = table.card(id)
            way = BULLET if card and card.kind == BULLET else piles.home(table, id)
            if way not in (BULLET, *guns):
                ways = guns if card and card.kind else (*guns, BULLET)
                (way,) = (table.ask(Pick("choose", act.seat, ways, rule="GG-9.5")) or ways)[:1]
            if way == BULLET:
                table.emit(CardsMoved(place, act.own(HAND), (id,)))
                piles.known_as(table, act.own(HAND), (id,), of_kind(BULLET))
            else:
                deck, what = act.own(f"{way}.deck"), say("a card of {:card} that is no bullet", way)
                table.emit(CardsStacked(place, deck, (id,)))
                piles.known_as(table, deck, (id,), Sort(lambda c, gun=way: c.gun == gun and c.kind != BULLET, what))


@effect
def shuffle_back(act: Act, amount: int) -> None:
    for taken in act.table.ask(_own(act, "return", "discard", amount)) or ():
        piles.shuffle_back(act.table, taken)


@effect
def put_self_under_deck(act: Act) -> None:
    deck = act.own(f"{piles.home(act.table, act.me.card)}.deck")
    act.table.emit(CardsStacked(act.own(FIELD), deck, (act.me.card,), under=True))


@effect
def mulligan(act: Act) -> None:
    table, seat, aside = act.table, act.seat, act.own("aside")
    question = Take(table, "return", [act.own(HAND)], act.position.zone(act.own(HAND)).size, rule="GG-1.13", least=0)
    question.optional, question.hidden_seen = True, seat
    if count := piles.move(table, table.ask(question), lambda hand, cards: CardsMoved(hand, aside, cards, seat)):
        piles.draw(table, seat, count)
        piles.shuffle_back(table, Taken(aside, act.position.zone(aside).cards), seat, setup.opened(act.position, seat))


@effect
def charge_voltage(act: Act, up_to: int) -> None:
    """From the top of a deck, or from the discard pile."""
    places = [*act.position.decks(act.seat), act.own("discard")]
    number = piles.stated_number(act.table, act.seat, up_to, rule="GG-1.13")
    count = up_to if number is None else number
    question = Take(act.table, "take", places, count, rule="GG-1.13", least=number or 0, seen=act.seat)
    haul = act.table.ask(question.picked_by(act.seat))
    piles.move(act.table, haul, lambda zone, cards: VoltageGained(zone, cards, question.seen_from(zone)))


@effect
def activate_function(act: Act, cost_at_most: int) -> None:
    what = say("a function of cost {} or less", cost_at_most)
    sort = Sort(lambda card: card.can_be(FUNCTION) and card.cost <= cost_at_most, what)
    for place, cards in act.table.ask(_own(act, "take", "discard", 1, sort)) or ():
        for id in cards[:1]:
            if (act.table.card(id) or act.table.unnamed()).can_be(FUNCTION):
                piles.move(act.table, (Taken(place, (id,)),), lambda zone, one: CardActivated(zone, one[0], stays=True))


@effect
def mill(act: Act, amount: int) -> None:
    """GG-9.13: the top cards of one of the opponent's decks."""
    piles.discard(act.table, act.position.decks(act.rival), amount, act.seat)


@effect
def mill_own(act: Act, amount: int) -> None:
    piles.discard(act.table, act.position.decks(act.seat), amount, act.seat)


@effect
def mill_by_hit_dealt(act: Act) -> None:
    mill(act.event.amount)(act)


@effect
def rival_discards(act: Act, amount: int, *zones: str) -> None:
    """GG-11.8: the opponent picks the cards."""
    piles.discard_among(act.table, _places(act, act.rival, zones), amount, act.rival)


@effect
def destroy(act: Act, amount: int, *zones: str) -> None:
    """You pick the opponent's cards, the face-down ones by position (GG-13.7)."""
    piles.discard_among(act.table, _places(act, act.rival, zones), amount, act.seat)


@effect
def destroy_all(act: Act, *zones: str) -> None:
    for place in _places(act, act.rival, zones):
        piles.discard(act.table, [place], act.position.pile(place).size)
