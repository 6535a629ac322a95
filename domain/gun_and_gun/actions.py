"""The moves of a main phase (GG-4.2): each checks its rules, is paid for, and is carried out."""

from __future__ import annotations

from collections.abc import Callable

from ..core.engine import Halt
from ..core.moves import Clause, Nameless
from ..core.powers import ability
from ..core.rules import Rule
from ..core.seats import PUBLIC, RIVAL
from ..core.text import say
from ..core.zones import UNKNOWN, named
from . import act, hits, piles, setup, skills, turns, values
from . import catalogue as GG
from .abilities import BULLET, FUNCTION, REACTION, UNLIMITED, Activated
from .card_types import Gun, Skill
from .engine import Engine
from .events.guns import GunLoaded
from .events.plays import AbilityUsed, CardActivated, ReactionSet
from .pending import EFFECT, Hit
from .position import Held


def gun_named(engine: Engine, move: Clause, word: str, *, rule: Rule) -> str:
    seat, _, id = word.rpartition(".")
    if not isinstance(engine.rules.cards.get(id), Gun):
        raise engine.misread(move, "`{}` is not a gun", word)
    engine.require(seat in ("", move.seat), rule, "{} is the opponent's gun", word)
    engine.require(id in engine.position.sides[move.seat].guns, rule, "{:card} is not one of {}'s guns", id, move.seat)
    return id


def _from_hand(engine: Engine, move: Clause, word: str, *, rule: Rule, shown: bool) -> str:
    """The card that a move takes from the hand."""
    place = f"{move.seat}.hand"
    hand = engine.position.zone(place)
    (card,) = hand.identify(engine.copies(place, (engine.card_named(move, word),)))
    engine.require(hand.size, rule, "{}'s hand is empty", move.seat)
    engine.need_secretly(hand.holds(card), rule, "{:card} is not in {}'s hand", card, move.seat)
    if shown:
        engine.exposed += ((place, card),)
        engine.rests_on(card)
    else:
        engine.seen = move.seat
    return card


def play(engine: Engine, move: Clause) -> None:
    position, seat = engine.position, move.seat
    id = _from_hand(engine, move, engine.arguments(move, 1)[0], rule=GG.R5_1_1, shown=True)
    card = engine.card(id) or engine.unnamed(move)
    engine.require(card.kind != BULLET, GG.R5_1_9, "{:card} is a bullet", id)
    if not engine.need(card.kind != REACTION, GG.R5_4_1, "{:card} is a reaction, which must be set", id):
        engine.hit = Hit(engine, RIVAL[seat], seat, 0, EFFECT)  # it resolves with nothing to answer
        engine.hit.nothing = True
    for holds, violation in act.provisos(engine, seat, id, card):
        engine.check(holds, violation)
    others = position.zone(f"{seat}.hand").size - 1
    engine.need(card.cost <= others, GG.R5_1_4, "{:card} costs {}, and the hand has {} more", id, card.cost, others)
    engine.checks_passed()
    activated = CardActivated(f"{seat}.hand", id, card.kind == FUNCTION)
    with engine.under(activated, card.power.key if card.power else ""):
        engine.one_of_the_copies(activated.flow()[1], id)
        act.pay_for(engine, seat, card)
        act.resolve(engine, activated, card, seat)


def set_reaction(engine: Engine, move: Clause) -> None:
    seat = move.seat
    id = _from_hand(engine, move, engine.arguments(move, 1, UNKNOWN)[0], rule=GG.R5_1_1, shown=False)
    hand, card = engine.position.zone(f"{seat}.hand"), engine.card(id)
    if card:
        is_reaction: bool | None = card.can_be(REACTION)
    else:
        held = [engine.card(each) for each in hand.cards]
        is_reaction = None if any(not each or each.can_be(REACTION) for each in held) else False
    engine.need_secretly(is_reaction, GG.R5_4_8, "the card that is set is not a reaction")
    engine.checks_passed()
    engine.emit(ReactionSet(seat, (id,), seat))
    if not engine.violations:
        piles.known_as(engine, f"{seat}.set", (id,), piles.of_kind(REACTION), rule=GG.R5_4_8)


def load(engine: Engine, move: Clause) -> None:
    seat = move.seat
    where, word = engine.arguments(move, 2, UNKNOWN)
    face_up = word[0] == "+"
    engine.seen = PUBLIC if face_up else seat
    gun = gun_named(engine, move, where, rule=GG.R6_1_1)
    id = _from_hand(engine, move, word.removeprefix("+"), rule=GG.R6_1_1, shown=face_up)
    if face_up:
        bullet = engine.card(id) or engine.unnamed(move)
        face_up = engine.need(bullet.can_be(BULLET), GG.R6_3_1, "{:card} is not a bullet", id)
    if banned := values.ban(engine, seat, "load", f"{seat}.{gun}"):
        engine.violate(banned)
        if not banned.by.startswith(f"{gun}."):
            engine.violate(banned._replace(rule=GG.R6_2_5))
    limit = engine.gun(gun).load_limit
    within = engine.position.times(seat, "load", gun) < limit or bool(engine.power_on(UNLIMITED, seat, "load"))
    engine.need(within, GG.R6_2_1, "{:card} has reached its load limit of {} in this turn", gun, limit)
    engine.violate_all(values.load_faults(engine, seat, gun, ("+" * face_up + id,), basic=True))
    engine.checks_passed()
    engine.emit(GunLoaded(f"{seat}.hand", gun, (id,), engine.seen, face_up, basic=True))


def fire(engine: Engine, move: Clause) -> None:
    gun = gun_named(engine, move, engine.arguments(move, 1)[0], rule=GG.R7_1_1)
    fresh = not engine.position.times(move.seat, "fire", gun) or bool(engine.power_on(UNLIMITED, move.seat, "fire"))
    engine.need(fresh, GG.R7_1_2, "{:card} has fired in this turn", gun)
    engine.violate_all(hits.shot_faults(engine, move.seat, gun))
    engine.checks_passed()
    hits.shoot(engine, move.seat, gun)


def _skill_of(engine: Engine, move: Clause) -> Skill:
    side = engine.position.sides[move.seat]
    (word,) = engine.arguments(move, 1, UNKNOWN)
    engine.need(not side.skill_used, GG.R8_1_4, "{}'s skill lies face up", move.seat)
    if banned := values.ban(engine, move.seat, "skill"):
        engine.violate(banned)
    if word[0] == "?":
        engine.position.read(move.seat, "skill")
        word = side.skill
    if not named((word or UNKNOWN,)):
        held, burst = engine.position.zone(f"{move.seat}.voltage").size, engine.position.in_burst(move.seat)
        enough = any((card.cost(burst=burst) or 0) <= held for card in setup.skills_of(engine, move.seat))
        engine.need(enough, GG.R8_1_8, "no skill of {:card} costs as little as {}", side.gunner, held)
        if all(card.reacts for card in setup.skills_of(engine, move.seat)):
            engine.need(False, GG.R14_1, "the skills of {:card} are activated only as reactions", side.gunner)
        if engine.violations:
            raise Halt
        hint = say("Name it, as in `{} skill hazy-dash`", move.seat)
        raise Nameless("the record does not say which skill {} has", move.seat, at=move, hint=hint)
    card = engine.rules.cards.get(word)
    if not isinstance(card, Skill):
        raise engine.misread(move, "`{}` is not a skill", word)
    if named((side.skill or UNKNOWN,)):
        engine.need_secretly(side.skill == word, GG.R2_1_1, "{:card} is not {}'s skill", word, move.seat)
    else:
        fits = card in setup.skills_of(engine, move.seat)
        engine.need(fits and None, GG.R2_1_1, "{:card} is not {}'s skill", word, move.seat)
    return card


def skill(engine: Engine, move: Clause) -> None:
    position, seat, card = engine.position, move.seat, _skill_of(engine, move)
    held, volt = position.zone(f"{seat}.voltage").size, card.cost(burst=position.in_burst(seat))
    # Until a skill has been named or shown, even its cost would give it away.
    need = engine.need if position.sides[seat].skill_shown or named(move.args) else engine.need_secretly
    if card.reacts:
        need(False, GG.R14_1, "{:card} is activated only as a reaction", card.id)
    if volt:
        need(held >= volt, GG.R8_1_1, "{:card} needs {} voltage, and {} has {}", card.id, volt, seat, held)
        need(held >= volt, GG.R8_1_8, "{:card} needs {} voltage, and {} has {}", card.id, volt, seat, held)
    if card.per_turn:
        fresh = position.times(seat, "skill", card.id) < card.per_turn
        engine.need(fresh, GG.R1_13, "{:card} has been used in this turn", card.id)
    engine.checks_passed()
    skills.activate(engine, seat, card)


def use_ability(engine: Engine, move: Clause) -> None:
    seat, gunner = move.seat, engine.position.sides[move.seat].gunner
    engine.position.read(seat, "gunner")
    if move.args != (gunner,):
        engine.arguments(move, 0)
    power = engine.rules.cards[gunner].ability
    activated = ability(power, Activated)
    usable = activated or (power and power.unchecked)
    engine.require(usable, GG.R4_2_5, "{:card} has no ability to use in the main phase", gunner)
    if banned := values.ban(engine, seat, "ability"):
        engine.violate(banned)
    fresh = not activated or engine.position.times(seat, "ability", gunner) < activated.per_turn
    engine.need(fresh, GG.R4_2_5, "the ability of {:card} has been used in this turn", gunner)
    engine.checks_passed()
    with engine.under(AbilityUsed(seat, gunner), power.key):
        act.Act(engine, power, Held(seat, gunner)).run(activated.effects if activated else ())


def end(engine: Engine, move: Clause) -> None:
    engine.arguments(move, 0)
    engine.checks_passed()
    if move.seat == engine.position.turn:
        turns.end_turn(engine)


ACTIONS: dict[str, Callable[[Engine, Clause], None]] = {
    "play": play,
    "set": set_reaction,
    "load": load,
    "fire": fire,
    "skill": skill,
    "ability": use_ability,
    "end": end,
}
