"""Effects that deal, heal and shift damage, defeat heroes and grant attacks."""

from collections.abc import Callable

from ...core.powers import effect
from .. import combat, standing
from ..abilities import MELEE, SPELL, Strike
from ..act import Act, cast
from ..events.units import DamageHealed, DamageShifted
from ..grid import LEADER_SLOT, PLACES
from ..position import Piece
from ..questions import AttackInTurn, GrantedAttack, Shares
from ..table import Table
from .selectors import Aim, Selector


def as_much(act: Act) -> int:
    """The amount of the damage that the trigger reacts to."""
    return act.event.amount


def hurt(act: Act, piece: Piece, amount: int) -> None:
    if not piece.corpse:
        strike = Strike(act.me, piece, SPELL) if act.is_attack and piece.seat != act.seat else None
        combat.deal(act.table, piece, amount, act.dealer, strike)


def _heal(act: Act, piece: Piece, amount: int) -> None:
    if amount := min(amount, piece.damage):
        act.table.emit(DamageHealed(piece.who, amount, piece.damage - amount))


def _shift(act: Act, source: Piece, target: Piece, amount: int) -> None:
    if (amount := min(amount, source.damage)) and not target.corpse and source is not target:
        act.table.emit(DamageShifted(source.who, target.who, amount))


def _shared(act: Act, question: Shares) -> list[tuple[Piece, int]]:
    shares = dict(act.table.ask(question) or ())
    return [(piece, shares[piece.slot]) for piece in act.pieces_in(shares) if shares[piece.slot]]


def _damage_in(act: Act) -> Callable[[str], int]:
    grid = act.position.grid
    return lambda slot: grid[slot].damage if slot in grid else 0


@effect
def deal(act: Act, amount: int, aim: Aim) -> None:
    for piece in aim.find(act):
        hurt(act, piece, amount)


@effect
def split_damage(act: Act, amount: int, among: Selector) -> None:
    pick = act.targets(among.test, 1, len(PLACES))
    for piece, share in _shared(act, Shares(pick, lambda slot: amount, total=amount, each=amount, exact=True)):
        hurt(act, piece, share)


@effect
def heal(act: Act, amount: int | Callable[[Act], int], aim: Aim) -> None:
    for piece in aim.find(act):
        _heal(act, piece, amount if isinstance(amount, int) else amount(act))


@effect
def heal_fully(act: Act, aim: Aim) -> None:
    for piece in aim.find(act):
        _heal(act, piece, piece.damage)


@effect
def heal_at_most(act: Act, amount: int, among: Selector, *, picks: int = 1, split: bool = False) -> None:
    """`amount` on each of up to `picks` pieces or, with `split`, in total over any number."""
    pick = act.targets(among.test, 0, len(PLACES) if split else picks)
    total = amount if split else amount * picks
    for piece, share in _shared(act, Shares(pick, _damage_in(act), total=total, each=amount)):
        _heal(act, piece, share)


@effect
def shift_to_self(act: Act, amount: int, sources: Selector) -> None:
    pick = act.targets(sources.test, 0, len(PLACES))
    pick.matters = _damage_in(act)
    question = Shares(pick, _damage_in(act), total=amount, each=amount)
    question.partner = act.me.slot
    for piece, share in _shared(act, question):
        _shift(act, piece, act.me, share)


@effect
def shift_from_leader(act: Act, amount: int, to: Selector) -> None:
    leader = act.position.grid[LEADER_SLOT[act.seat]]
    question = Shares(act.targets(to.test, 0), lambda slot: leader.damage, total=amount, each=amount)
    question.partner, question.leads = leader.slot, True
    for piece, share in _shared(act, question):
        _shift(act, leader, piece, share)


@effect
def shift_all_between(act: Act, among: Selector) -> None:
    question = act.targets(among.test, 2, 2)
    question.ordered = True
    if len(pair := act.pick(question)) == 2:
        _shift(act, pair[0], pair[1], pair[0].damage)


@effect
def defeat(act: Act, aim: Aim, *, if_lethal: bool = False) -> None:
    heroes = [piece for piece in aim.find(act) if piece.hero and (not if_lethal or standing.lethal(act.table, piece))]
    if heroes:
        combat.defeat(act.table, heroes)


def grant(act: Act, question: GrantedAttack, strength: int | None = None) -> Piece | None:
    """Ask for a granted attack or spell, and carry it out. Returns who acted."""
    deed = act.table.ask(question)
    if isinstance(deed, Piece):
        cast(act.table, deed)
        return deed
    if deed and not deed.target.corpse:
        combat.attack(act.table, deed, None if strength is None else (strength, ()))
    return deed.attacker if deed else None


@effect
def attacks(act: Act, aim: Aim, kind: str) -> None:
    for piece in aim.find(act):
        if not piece.corpse and act.grants_attack():
            grant(act, GrantedAttack(act.table, act.seat, [piece], kind))


@effect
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


@effect
def each_attacks_a_hero(act: Act, among: Selector, kind: str) -> None:
    waiting = act.matching(among.test) if act.grants_attack() else []
    while waiting := [piece for piece in waiting if piece.hero and act.position.grid.get(piece.slot) is piece]:
        question = AttackInTurn(act.table, act.seat, waiting, kind)
        question.heroes_only = True
        attacker = grant(act, question)
        waiting = [piece for piece in waiting if attacker and piece is not attacker]


@effect
def may_attack_or_cast(act: Act, aim: Aim) -> None:
    for piece in aim.find(act):
        if piece.hero:
            question = GrantedAttack(act.table, act.seat, [piece], "", or_spell=True)
            question.optional = True
            grant(act, question)


@effect
def strikes_as_it_falls(act: Act, aim: Aim) -> None:
    """A defeated hero makes a melee attack, with the strength that it had just before."""
    for corpse in aim.find(act):
        if not (corpse.corpse and act.grants_attack()):
            continue
        strike = act.table.ask(GrantedAttack(act.table, act.seat, [corpse], MELEE))
        if isinstance(strike, Strike) and not strike.target.corpse:
            then = Table(act.table.rules, act.table.last_stood[corpse.id])
            hero = then.position.find(corpse.who) or corpse
            target = then.position.find(strike.target.who) or strike.target
            combat.attack(act.table, strike, standing.strength(then, hero, Strike(hero, target, MELEE)))
