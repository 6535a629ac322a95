"""The way of one move, and the facts that `set` and `see` take."""

from gibo.domain.core import engine, facts
from gibo.domain.core.act import Act
from gibo.domain.core.effects import Script
from gibo.domain.core.event_values import OngoingEffect
from gibo.domain.core.events import CardsDrawn, CardsPlaced, PowerTriggered
from gibo.domain.core.moves import Clause
from gibo.domain.core.powers import ability
from gibo.domain.core.questions import Which
from gibo.domain.core.seats import PUBLIC, RIVAL, SEATS

from . import catalogue as SK
from .position import ZONES, CardPlayed, TurnBegan


class Skirmish(engine.Engine):
    def begin(self, headers):
        for seat in SEATS:
            self.emit(
                CardsPlaced(f"{seat}.deck", tuple(card.id for card in self.rules.playable) * 3, PUBLIC), SK.SET_UP
            )
        self.emit(TurnBegan("A"), SK.TURNS)

    def which(self, word, place, rule, **how):
        return Which(word, place, self.position.zone(place), 1, rule=rule, is_card=self.rules.is_card, **how)

    def resolve(self, move):
        seat, position = move.seat, self.position
        self.require(not position.winner, SK.DEFEAT, "the game is over")
        self.need(seat == position.turn, SK.TURNS, "it is {}'s turn", position.turn)
        if move.word == "play":
            self._play(move)
        if not position.zone(f"{seat}.deck").size:
            self.end_game(RIVAL[seat], SK.DEFEAT)
        if drawn := self.ask(self.which("draw", f"{seat}.deck", SK.TURNS, seen=seat, from_top=True)):
            self.emit(CardsDrawn(f"{seat}.deck", drawn, seat), SK.TURNS)
        self.lapse(lambda effect: effect.seat != seat)
        self.emit(TurnBegan(RIVAL[seat]), SK.TURNS)

    def _play(self, move):
        seat, card = move.seat, self.card_named(move, self.arguments(move, 1)[0])
        if card[0] == "?":
            self.unnamed(move)
        held = self.position.zone(f"{seat}.hand").holds(card)
        self.need_secretly(held, SK.HELD, "{:card} is not in {}'s hand", card, seat)
        power = self.rules.cards[card].powers["effect"]
        with self.under(CardPlayed(seat, card), power.key):
            if script := ability(power, Script):  # `extract` and `regress` try a move with its power switched off
                Act(self, power, OngoingEffect(power.key, card, seat, "")).run(script.effects)

    def candidates(self):
        seat = self.position.turn
        if not self.position.winner:
            yield 5, [Clause("play", (card,), seat) for card in dict.fromkeys(self.position.zone(f"{seat}.hand").cards)]
            yield 1, [Clause("pass", (), seat)]

    def in_force(self):
        return [(self.rules.powers[effect.power].lasting, effect) for effect in self.position.lasting]

    def react(self, fired):
        power, source = fired.trigger.power, fired.source
        act = Act(self, power, source, fired.event)
        act.run_triggered(PowerTriggered(source.seat, power.key), power.key, fired.trigger.effects)


class Facts(facts.Facts):
    def start(self, headers):
        self.engine.begin(headers)

    def locate(self, path):
        seat, _, name = path.partition(".")
        kinds = (
            {"life": facts.SIGNED} | dict.fromkeys(ZONES, facts.ZONE) | {f"{zone}.count": facts.COUNT for zone in ZONES}
        )
        return (path, kinds[name]) if seat in SEATS and name in kinds else None

    def seen(self, path):
        return path[0] if path.endswith("hand") else PUBLIC
