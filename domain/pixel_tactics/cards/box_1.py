"""What only one card of box 1 does."""

from __future__ import annotations

from typing import Any

from ...core.effects import Replacement
from ...core.vocabulary import word
from ..abilities import MELEE
from ..engine import Engine
from ..events.units import DamageRedirected, TargetPicked
from ..pending import SHARED, Attack, Damage
from ..position import Piece, Position
from ..values import life
from ..vocabulary.selectors import Selector


class _Homunculus(Replacement):
    def replace(self, engine: Engine, source: Piece, pending: Damage) -> None:
        kept = max(life(engine, pending.target)[0] - 1 - pending.target.damage, 0)
        if pending.amount > kept:
            engine.emit(DamageRedirected(pending.target.who, source.who, pending.amount - kept), self.power.key)
            pending.amount, pending.rest = kept, (source, pending.amount - kept)


@word("takes_lethal_damage_for(who: selector) -> ability")
def takes_lethal_damage_for(who: Selector) -> Replacement:
    """They keep what leaves them 1 short of their life, and the bearer takes the rest."""
    return _Homunculus(
        Damage, lambda position, me, damage: not damage.rest and who.test(position, me, damage.target), layer=SHARED
    )


def _melee_by(who: Selector, position: Position, me: Any, attack: Attack) -> object:
    return attack.strike.kind == MELEE and who.test(position, me, attack.strike.attacker)


class _Illusionist(Replacement):
    def replace(self, engine: Engine, source: Any, pending: Attack) -> None:
        if not pending.strike.attacker.inert:
            engine.emit(TargetPicked(source.seat, pending.strike.target.who), self.power.key)


@word("picks_melee_targets_of(who: selector) -> ability")
def picks_melee_targets_of(who: Selector) -> Replacement:
    """The record gives the target that was picked."""
    return _Illusionist(Attack, lambda position, me, attack: _melee_by(who, position, me, attack))


class _Pyromancer(Replacement):
    def replace(self, engine: Engine, source: Any, pending: Attack) -> None:
        position, (attacker, target, _) = engine.position, pending.strike
        others = [piece for piece in position.pieces() if piece.seat == target.seat and piece not in (attacker, target)]
        pending.further = [piece for piece in others if not piece.inert and position.in_melee(piece)]
        pending.further_by = self.power.key


@word("strikes_all_in_melee(who: selector) -> ability")
def strikes_all_in_melee(who: Selector) -> Replacement:
    """A melee attack of theirs also strikes the others that are in melee in its target's unit."""
    return _Pyromancer(Attack, lambda position, me, attack: _melee_by(who, position, me, attack))
