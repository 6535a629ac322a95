"""The cards, and the words that their powers are written in."""

import sys

from gibo.domain.core import effects, powers
from gibo.domain.core.effects import Modifier, Stat, Trigger, own_seat
from gibo.domain.core.events import CardsDiscarded
from gibo.domain.core.expressions import Vocabulary
from gibo.domain.core.packs import Form, PackFormat
from gibo.domain.core.powers import effect
from gibo.domain.core.vocabulary import Word, word
from gibo.domain.core.wording import Name

from . import catalogue as SK
from .position import Hurt

DAMAGE = Stat("the damage that a player takes")
Script = Word("Script(*effects: effect) -> ability", effects.Script)


@effect("hurt(amount: number)")
def hurt(act, amount):
    if (amount := act.table.modified(DAMAGE, amount, act.rival, None, [])) > 0:
        act.table.emit(Hurt(act.rival, amount))
    if act.position.life[act.rival] <= 0:
        act.table.end_game(act.seat, SK.DEFEAT)


@effect("rival_discards()")
def rival_discards(act):
    hand = f"{act.rival}.hand"
    if cards := act.table.ask(act.table.which("discard", hand, SK.HELD)):
        act.table.emit(CardsDiscarded(hand, cards))


@effect("lasts()")
def lasts(act):
    act.begin_effect("rival-turn", 0, ())


@word("armour(amount: number) -> ability")
def armour(amount):
    return Modifier(DAMAGE, own_seat, -amount)


@word("when_hurt(*effects: effect) -> ability")
def when_hurt(*effects):
    return Trigger(Hurt, lambda position, me, event: event.seat == me.seat, effects)


class Card(powers.Card):
    kind = "card"

    @classmethod
    def of(cls, id, entry):
        return cls(id, Name(entry["name"]), {"effect": entry["effect"]})

    def entry(self):
        return {"name": self.name, **self.powers}

    def numbers(self):
        return {}

    def example(self, place):
        return f"A play {self.id}"


FORMAT = PackFormat(Vocabulary([sys.modules[__name__]], {}, {}, {}), {"card": Form((), ("effect",), Card.of, {})})
