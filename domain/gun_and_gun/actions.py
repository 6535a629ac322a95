"""The moves of a main phase (GG-4.2): each checks its rules, is paid for, and is carried out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..core.moves import Clause, Nameless
from ..core.powers import ability
from ..core.seats import PUBLIC, RIVAL
from ..core.table import Halt
from ..core.text import say
from ..core.zones import UNKNOWN, named
from . import act, hits, piles, setup, skills, standing, turns
from .abilities import BULLET, FUNCTION, LIFT, REACTION, Activated
from .card_types import Gun, Skill
from .events.guns import GunLoaded
from .events.plays import AbilityUsed, CardActivated, ReactionSet
from .position import Held

if TYPE_CHECKING:
    from .table import Table


def gun_named(table: Table, move: Clause, word: str, *, rule: str) -> str:
    seat, _, id = word.rpartition(".")
    if not isinstance(table.rules.cards.get(id), Gun):
        raise table.misread(move, "`{}` is not a gun", word)
    table.require(seat in ("", move.seat), rule, "{} is the opponent's gun", word)
    table.require(id in table.position.sides[move.seat].guns, rule, "{:card} is not one of {}'s guns", id, move.seat)
    return id


def _from_hand(table: Table, move: Clause, word: str, *, rule: str, shown: bool) -> str:
    """The card that a move takes from the hand."""
    place = f"{move.seat}.hand"
    hand = table.position.zone(place)
    (card,) = hand.identify(table.copies(place, (table.card_named(move, word),)))
    table.require(hand.size, rule, "{}'s hand is empty", move.seat)
    table.need_secretly(hand.holds(card), rule, "{:card} is not in {}'s hand", card, move.seat)
    if shown:
        table.exposed += ((place, card),)
        table.rests_on(card)
    else:
        table.seen = move.seat
    return card


def play(table: Table, move: Clause) -> None:
    position, seat = table.position, move.seat
    id = _from_hand(table, move, table.arguments(move, 1)[0], rule="GG-5.1.1", shown=True)
    card = table.card(id) or table.unnamed(move)
    table.require(card.kind != BULLET, "GG-5.1.9", "{:card} is a bullet", id)
    if not table.need(card.kind != REACTION, "GG-5.4.1", "{:card} is a reaction, which must be set", id):
        table.hit = hits.Hit(table, RIVAL[seat], seat, 0, hits.EFFECT)  # it resolves with nothing to answer
        table.hit.nothing = True
    for holds, breach in act.provisos(table, seat, id, card):
        table.check(holds, breach)
    others = position.zone(f"{seat}.hand").size - 1
    table.need(card.cost <= others, "GG-5.1.4", "{:card} costs {}, and the hand has {} more", id, card.cost, others)
    activated = CardActivated(f"{seat}.hand", id, card.kind == FUNCTION)
    with table.under(activated, card.power.key if card.power else ""):
        table.one_of_the_copies(activated.flow()[1], id)
        act.pay_for(table, seat, card)
        act.resolve(table, activated, card, seat)


def set_reaction(table: Table, move: Clause) -> None:
    seat = move.seat
    id = _from_hand(table, move, table.arguments(move, 1, UNKNOWN)[0], rule="GG-5.1.1", shown=False)
    hand, card = table.position.zone(f"{seat}.hand"), table.card(id)
    if card:
        is_reaction = card.can_be(REACTION)
    else:
        held = (table.card(each) for each in hand.cards)
        is_reaction = None if any(not each or each.can_be(REACTION) for each in held) else False
    table.need_secretly(is_reaction, "GG-5.4.8", "the card that is set is not a reaction")
    table.emit(ReactionSet(seat, (id,), seat))
    if not table.breaches:
        piles.known_as(table, f"{seat}.set", (id,), piles.of_kind(REACTION), rule="GG-5.4.8")


def load(table: Table, move: Clause) -> None:
    seat = move.seat
    where, word = table.arguments(move, 2, UNKNOWN)
    face_up = word[0] == "+"
    table.seen = PUBLIC if face_up else seat
    gun = gun_named(table, move, where, rule="GG-6.1.1")
    id = _from_hand(table, move, word.removeprefix("+"), rule="GG-6.1.1", shown=face_up)
    if face_up:
        bullet = table.card(id) or table.unnamed(move)
        face_up = table.need(bullet.can_be(BULLET), "GG-6.3.1", "{:card} is not a bullet", id)
    if banned := standing.ban(table, seat, "load", f"{seat}.{gun}"):
        table.breach(banned)
        if not banned.by.startswith(f"{gun}."):
            table.breach(banned._replace(rule="GG-6.2.5"))
    limit = table.rules.cards[gun].load_limit
    within = table.position.times(seat, "load", gun) < limit or bool(standing.own(table, LIFT, seat, "load"))
    table.need(within, "GG-6.2.1", "{:card} has reached its load limit of {} in this turn", gun, limit)
    for breach in standing.load_faults(table, seat, gun, ("+" * face_up + id,), basic=True):
        table.breach(breach)
    table.emit(GunLoaded(f"{seat}.hand", gun, (id,), table.seen, face_up, basic=True))


def fire(table: Table, move: Clause) -> None:
    gun = gun_named(table, move, table.arguments(move, 1)[0], rule="GG-7.1.1")
    fresh = not table.position.times(move.seat, "fire", gun) or bool(standing.own(table, LIFT, move.seat, "fire"))
    table.need(fresh, "GG-7.1.2", "{:card} has fired in this turn", gun)
    for breach in hits.shot_faults(table, move.seat, gun):
        table.breach(breach)
    hits.shoot(table, move.seat, gun)


def _skill_of(table: Table, move: Clause) -> Skill:
    side = table.position.sides[move.seat]
    (word,) = table.arguments(move, 1, UNKNOWN)
    table.need(not side.skill_used, "GG-8.1.4", "{}'s skill lies face up", move.seat)
    if banned := standing.ban(table, move.seat, "skill"):
        table.breach(banned)
    if word[0] == "?":
        word = side.skill
    if not named((word or UNKNOWN,)):
        held, burst = table.position.zone(f"{move.seat}.voltage").size, table.position.in_burst(move.seat)
        enough = any((card.cost(burst=burst) or 0) <= held for card in setup.skills_of(table, move.seat))
        table.need(enough, "GG-8.1.8", "no skill of {:card} costs as little as {}", side.gunner, held)
        if all(card.reacts for card in setup.skills_of(table, move.seat)):
            table.need(False, "GG-14.1", "the skills of {:card} are activated only as reactions", side.gunner)
        if table.breaches:
            raise Halt
        hint = say("Name it, as in `{} skill hazy-dash`", move.seat)
        raise Nameless("the record does not say which skill {} has", move.seat, at=move, hint=hint)
    card = table.rules.cards.get(word)
    if not isinstance(card, Skill):
        raise table.misread(move, "`{}` is not a skill", word)
    if named((side.skill or UNKNOWN,)):
        table.need_secretly(side.skill == word, "GG-2.1.1", "{:card} is not {}'s skill", word, move.seat)
    else:
        fits = card in setup.skills_of(table, move.seat)
        table.need(fits and None, "GG-2.1.1", "{:card} is not {}'s skill", word, move.seat)
    return card


def skill(table: Table, move: Clause) -> None:
    position, seat, card = table.position, move.seat, _skill_of(table, move)
    held, volt = position.zone(f"{seat}.voltage").size, card.cost(burst=position.in_burst(seat))
    # Until a skill has been named or shown, even its cost would give it away.
    need = table.need if position.sides[seat].skill_shown or named(move.args) else table.need_secretly
    if card.reacts:
        need(False, "GG-14.1", "{:card} is activated only as a reaction", card.id)
    if volt:
        need(held >= volt, "GG-8.1.1", "{:card} needs {} voltage, and {} has {}", card.id, volt, seat, held)
        need(held >= volt, "GG-8.1.8", "{:card} needs {} voltage, and {} has {}", card.id, volt, seat, held)
    if card.per_turn:
        fresh = position.times(seat, "skill", card.id) < card.per_turn
        table.need(fresh, "GG-1.13", "{:card} has been used in this turn", card.id)
    skills.activate(table, seat, card)


def use_ability(table: Table, move: Clause) -> None:
    seat, gunner = move.seat, table.position.sides[move.seat].gunner
    if move.args != (gunner,):
        table.arguments(move, 0)
    activated = ability(table.rules.cards[gunner].ability, Activated)
    table.require(activated, "GG-4.2.5", "{:card} has no ability to use in the main phase", gunner)
    assert activated
    if banned := standing.ban(table, seat, "ability"):
        table.breach(banned)
    fresh = table.position.times(seat, "ability", gunner) < activated.per_turn
    table.need(fresh, "GG-4.2.5", "the ability of {:card} has been used in this turn", gunner)
    with table.under(AbilityUsed(seat, gunner), activated.power.key):
        act.Act(table, activated.power, Held(seat, gunner)).run(activated.effects)


def end(table: Table, move: Clause) -> None:
    table.arguments(move, 0)
    if move.seat == table.position.turn:
        turns.end_turn(table)


ACTIONS: dict[str, Callable[[Table, Clause], None]] = {
    "play": play,
    "set": set_reaction,
    "load": load,
    "fire": fire,
    "skill": skill,
    "ability": use_ability,
    "end": end,
}
