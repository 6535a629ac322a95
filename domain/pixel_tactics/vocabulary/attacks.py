"""Effects that grant attacks and strengthen them."""

from ...core.event_values import Part
from ...core.powers import effect
from .. import combat, values
from ..abilities import MELEE, Strike
from ..act import Act, cast
from ..position import Piece
from ..questions import AttackInTurn, GrantedAttack
from .selectors import Aim, Selector


@effect("boost(amount: number)")
def boost(act: Act, amount: int) -> None:
    """The attack that is being declared gets so much more."""
    act.table.boosts += (Part(act.power.key, amount),)


def grant(act: Act, question: GrantedAttack, strength: int | None = None, bonus: int = 0) -> Piece | None:
    """Ask for a granted attack or spell, and carry it out. Returns who acted."""
    deed = act.table.ask(question)
    if isinstance(deed, Piece):
        cast(act.table, deed)
        return deed
    if deed and not deed.target.inert:
        boosts = (Part(act.power.key, bonus),) if bonus else ()
        combat.attack(act.table, deed, None if strength is None else (strength, ()), boosts)
    return deed.attacker if deed else None


@effect("attacks(aim: aim, kind: attack, *, bonus: number = 0)")
def attacks(act: Act, aim: Aim, kind: str, *, bonus: int = 0) -> None:
    for piece in aim.find(act):
        if not piece.inert and act.grants_attack():
            grant(act, GrantedAttack(act.table, act.seat, [piece], kind), bonus=bonus)


@effect("one_attacks(among: selector, kind: attack, *, strength: number = None)")
def one_attacks(act: Act, among: Selector, kind: str, *, strength: int | None = None) -> None:
    """The controller picks the attacker, with `target` or in the `attack` itself."""
    if not act.grants_attack():
        return
    pick = act.targets(among.test)
    pick.spare = True
    picked = act.pick(pick)
    question = GrantedAttack(act.table, act.seat, picked[:1] or act.matching(among.test), kind)
    question.picks = not picked
    grant(act, question, strength)


@effect("each_attacks(among: selector, kind: attack, *, heroes_only: flag = False, strength: number = None)")
def each_attacks(
    act: Act, among: Selector, kind: str, *, heroes_only: bool = False, strength: int | None = None
) -> None:
    """With a `strength` of the effect's own, corpses can attack too."""
    waiting = act.matching(among.test) if act.grants_attack() else []
    grid = act.position.grid
    while waiting := [piece for piece in waiting if (strength or piece.hero) and grid.get(piece.slot) is piece]:
        question = AttackInTurn(act.table, act.seat, waiting, kind)
        question.heroes_only = heroes_only
        attacker = grant(act, question, strength)
        waiting = [piece for piece in waiting if attacker and piece is not attacker]


@effect("may_attack_or_cast(aim: aim)")
def may_attack_or_cast(act: Act, aim: Aim) -> None:
    for piece in aim.find(act):
        if piece.hero:
            grant(act, GrantedAttack(act.table, act.seat, [piece], "").or_by("spell").offered())


@effect("strikes_as_it_falls(aim: aim)")
def strikes_as_it_falls(act: Act, aim: Aim) -> None:
    """A defeated hero makes a melee attack, with the strength that it had just before."""
    for corpse in aim.find(act):
        if not (corpse.corpse and act.grants_attack()):
            continue
        strike = act.table.ask(GrantedAttack(act.table, act.seat, [corpse], MELEE))
        if isinstance(strike, Strike) and not strike.target.inert:
            then = type(act.table)(act.table.rules, act.table.last_stood[corpse.id])
            hero = then.position.find(corpse.who) or corpse
            target = then.position.find(strike.target.who) or strike.target
            combat.attack(act.table, strike, values.strength(then, hero, Strike(hero, target, MELEE)))
