"""What only one card of box 2 does."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from ...core.effects import BASE, Borne, Modifier, PowersModifier, Replacement, Script, anything
from ...core.event_values import Part
from ...core.moves import Unanswered
from ...core.powers import Ability, Effect, Power, ability
from ...core.questions import Offer, Pick, Question
from ...core.vocabulary import word
from .. import catalogue as PT
from ..abilities import ATTACK, KEYWORDS, LIFE, Keyword, Spell
from ..engine import Engine
from ..events.plays import OrderHandedOver
from ..events.powers import PowerPicked
from ..events.units import TargetPicked
from ..grid import ROWS, either_side
from ..pending import Castable, Entrance, SpellChoice, SpentOrder, TargetChoice
from ..position import Piece
from ..vocabulary.selectors import CORPSES, OWN, SELF

T = TypeVar("T")


class _Necromancer(Modifier):
    def part(self, change: int) -> Part:
        return Part(self.power.key, "undead")


@word("Undead(attack: number, life: number) -> ability")
def Undead(attack: int, life: int) -> tuple[Modifier, ...]:
    """The numbers of the controller's corpses, once they count as heroes."""
    corpses = (OWN & CORPSES).test
    return _Necromancer(ATTACK, corpses, attack, layer=BASE), _Necromancer(LIFE, corpses, life, layer=BASE)


class _Druid(Replacement):
    def replace(self, engine: Engine, source: Any, pending: Entrance) -> None:
        def rows_meant(word: str) -> list[str]:
            """A row power may be named as a mode, `3`, or as a row, `A.rear`."""
            return [row for mode, row in enumerate(ROWS, 1) if word == str(mode) or word in either_side(row)]

        question = Pick("choose", source.seat, ROWS, rule=PT.R1_11, means=rows_meant)
        question.askers = (self.power.card, source.card)
        for row in (engine.ask(question) or ())[:1]:
            engine.emit(PowerPicked(pending.hero.who, row), self.power.key)


@word("PicksPowerOnEntry() -> ability")
def PicksPowerOnEntry() -> Replacement:
    """Each hero of the controller's is given one of its row powers as it enters play, wherever it then stands."""
    return _Druid(Entrance, lambda position, me, entrance: entrance.hero.seat == me.seat)


class _Sage(Replacement):
    def replace(self, engine: Engine, source: Any, pending: SpentOrder) -> None:
        if not isinstance(pending.event, OrderHandedOver):
            pending.event, pending.by = OrderHandedOver(pending.seat, pending.card), self.power.key


@word("HandsOrdersOver() -> ability")
def HandsOrdersOver() -> Replacement:
    """A played order goes to the other player's hand, and not to the discard pile."""
    return _Sage(SpentOrder, anything)


class _Technologist(Replacement):
    def replace(self, engine: Engine, source: Any, pending: TargetChoice[Any]) -> None:
        if not any(pending.question.sensible()):
            return
        offer = Offer(source.seat, self.power.card, source.card)
        pending.made, pending.answer = True, _contested(engine, pending.question, offer)
        for slot in pending.slots(pending.answer) if pending.answer and pending.question.seat == source.seat else ():
            if slot in engine.position.grid:
                engine.emit(TargetPicked(source.seat, engine.position.grid[slot].who), self.power.key)


def _contested(engine: Engine, question: Question[T], offer: Offer) -> T | None:
    """The rival takes the pick by accepting the offer, or by giving the answer that the controller does not."""
    if engine.ask(offer):
        question.seat, question.either_seat = offer.seat, True
        return engine.ask(question)
    try:
        return engine.ask(question)
    except Unanswered as missing:
        question.seat, question.askers = offer.seat, question.askers + offer.askers
        try:
            return engine.ask(question)
        except Unanswered:
            raise missing from None


@word("picks_for_rival() -> ability")
def picks_for_rival() -> Replacement:
    """The bearer's player may pick the targets of the rival's orders and spells."""
    return _Technologist(TargetChoice, lambda position, me, choice: not choice.made and choice.seat != me.seat)


# The Tactician, the Warmage and the Inventor lend spells.


class _Lender(Replacement):
    def __init__(self, lent: Callable[[Engine, Piece], Mapping[str, Script | None]]) -> None:
        super().__init__(SpellChoice, lambda position, me, choice: choice.hero.seat == me.seat)
        self.lent = lent

    def replace(self, engine: Engine, source: Any, pending: SpellChoice) -> None:
        for name, spell in self.lent(engine, pending.hero).items():
            if spell:
                pending.spells.setdefault(name, Castable(spell, self.power.key))


@word("LentSpell(*effects: effect) -> ability")
def LentSpell(*effects: Effect) -> tuple[Ability, ...]:
    """A further spell of each of the controller's heroes."""
    spell = Script(*effects)
    return spell, _Lender(lambda engine, hero: {spell.power.card: spell})


@word("LendsEveryRowsSpell() -> ability")
def LendsEveryRowsSpell() -> Replacement:
    """The controller's heroes have all the spells printed on them."""
    return _Lender(
        lambda engine, hero: {row: ability(engine.rules.cards[hero.card].powers.get(row), Spell) for row in ROWS}
    )


def _set_aside(engine: Engine, hero: Piece) -> Iterator[Power]:
    """The powers for a hero's row on the cards that its player has set aside."""
    for card in engine.position.zone(f"{hero.seat}.aside").sure:
        if power := engine.rules.cards[card].rows[hero.row]:
            yield power


class _Inventor(PowersModifier):
    def applied(self, engine: Engine, source: Any, in_force: list[Borne]) -> list[Borne]:
        heroes = [
            each for each in engine.position.pieces() if each.seat == source.seat and not (each.leader or each.corpse)
        ]
        lent = [(power, hero) for hero in heroes for power in _set_aside(engine, hero)]
        keywords: list[Borne] = [(tuple(_keywords_of(power)), hero) for power, hero in lent]
        # Lent powers come after those of the pieces, and before those of ongoing effects.
        pieces = sum(isinstance(bearer, Piece) for _, bearer in in_force)
        return [*keywords, *in_force[:pieces], *[(power.hooked, hero) for power, hero in lent], *in_force[pieces:]]


def _keywords_of(power: Power) -> Iterator[Modifier]:
    for each in power.abilities:
        if isinstance(each, Keyword):
            modifier = Modifier(KEYWORDS[each.word], SELF.test)
            modifier.power = power
            yield modifier


@word("LendsPowersSetAside() -> ability")
def LendsPowersSetAside() -> tuple[Ability, ...]:
    """The controller's heroes also have their row's power of the card that is set aside."""
    return _Inventor(), _Lender(
        lambda engine, hero: {each.card: ability(each, Spell) for each in _set_aside(engine, hero)}
    )
