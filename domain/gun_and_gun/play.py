"""The way of one move of Gun and Gun."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any, ClassVar, Final

from ..core import engine as core
from ..core.effects import Borne, Fired
from ..core.events import CardsDiscarded, Derivation
from ..core.moves import Clause, Group
from ..core.questions import Implied, WhichFirst
from ..core.rules import Violation
from ..core.seats import SEATS, Seat
from ..core.stated import Meaning
from ..core.text import say
from ..core.zones import Cards
from . import act, actions, piles, setup, turns, values
from . import catalogue as GG
from .abilities import ONE_FOR_EACH_GUN
from .candidates import candidates
from .engine import Engine
from .events.plays import CardActivated
from .hits import SECOND_REACTION
from .loads import LoadsInOrder
from .questions.taking import MAX_ZONE, Take, Undue
from .victory import check_defeat

_OWN_SHOT: Final = Violation(GG.R5_4_2, say("a reaction answers only the opponent's shot or skill"))


class GunAndGun(Engine):
    stated_words: ClassVar[tuple[str, ...]] = ("draw", "discard")

    def begin(self, headers: Mapping[str, Clause]) -> None:
        setup.begin(self, headers)

    def ask_afterwards(self) -> None:
        super().ask_afterwards()
        for word, thing, askers in self.implied:
            question = Implied((word,), askers)
            question.args = (thing,)
            self.ask(question)
        for seat in SEATS:
            if violation := self.forbidding("draw", seat, ()):
                with suppress(core.Halt):
                    while piles.to_hand(self, self.ask(Undue(self, seat, violation))):
                        pass

    def resolve(self, move: Clause) -> None:
        position = self.position
        if move.word in ("pick", "draw", "set", "load"):
            self.seen = move.seat  # also where the move is refused before its card is looked at
        self.require(not position.winner, GG.R12_1, "the game is over")
        if move.word == "pick":
            self.require(not position.clock, GG.R2_1_5, "the game has begun")
            return setup.pick(self, move)
        if move.word == "draw":
            return setup.draw_hand(self, move)
        self.require(position.clock, GG.R2_1_5, "the opening hands have not both been drawn")
        self.need(move.seat == position.turn, GG.R4_2_1, "it is {}'s turn", position.turn)
        actions.ACTIONS[move.word](self, move)
        self.checks_passed()
        if self.waiting:
            self.flush()
        if self.cut_short:
            turns.end_turn(self)
        if self.states_effects:
            self.do_as_stated()
            check_defeat(self)

    def in_force(self) -> list[Borne]:
        return values.in_force(self)

    def react(self, fired: Fired) -> None:
        act.trigger(self, fired)

    def priority(self) -> Seat:
        """GG-11.1, GG-2.6.4."""
        return self.position.turn or self.position.first or "A"

    def rank(self, fired: Fired) -> int:
        """So that no effect takes the clause that another needs: the compulsory first, then those with less choice."""
        for effect in fired.trigger.effects:
            if effect.keywords.get("may") or effect.keywords.get("up_to"):
                narrow = (
                    effect.run in ONE_FOR_EACH_GUN or effect.keywords.get("this_gun") or effect.keywords.get("sort")
                )
                return 1 if narrow else 2
        return 0

    def which_first(self, waiting: Sequence[Fired]) -> WhichFirst:
        for place, fired in enumerate(waiting[1:], 1):
            if any(effect.run in ONE_FOR_EACH_GUN for effect in fired.trigger.effects):
                return LoadsInOrder(waiting, place)
        return WhichFirst(waiting)

    def derive(self) -> Iterator[Derivation]:
        return values.derive(self)

    def candidates(self) -> Iterator[Group]:
        return candidates(self)

    def by_chance(self, move: Clause, rng: Random) -> Clause:
        if move.word != "draw":
            return move
        size, deck = setup.opening_question(self, move.seat).most, f"{move.seat}.{move.args[0]}.deck"
        question = piles.draw_question(self, move.seat, size, rule=GG.R2_6_1, decks=[deck])
        return question.write(question.sample(rng) or ())

    def forbidding(self, deed: str, seat: Seat, cards: Cards) -> Violation | None:
        if deed == "react" and seat in self.reacted_with:
            return SECOND_REACTION
        if self.position.winner:
            return None
        if deed == "fire" and self.windows:
            return Violation(GG.R7_4_2, say("no effect grants this shot"))
        if deed == "react" and not self.windows:
            return Violation(GG.R5_4_6, say("only a shot or a skill can be reacted to"))
        if deed == "react" and seat not in self.windows and set(cards) & set(self.position.zone(f"{seat}.set").sure):
            return _OWN_SHOT
        if deed == "draw" and seat in self.drew:
            return Violation(GG.R9_2, say("a draw comes from one deck"))
        if deed == "draw" and self.refilling:
            return Violation(GG.R4_3_6, say("{} has no card to draw in this down phase", seat))
        if deed == "return" and not self.position.done and self.drew and not self.refilling:
            return Violation(GG.R2_6_3, say("no card grants {} a mulligan", seat))
        return None

    def meaning(self, clause: Clause) -> Meaning[Any]:
        seat, position = clause.seat, self.position
        if clause.word == "draw":
            question = Take(self, "draw", position.decks(seat), MAX_ZONE, rule=GG.R9_1, least=0, seen=seat)
            question.usual = 1
            return Meaning(question, lambda haul: piles.to_hand(self, haul))
        # With no zone named, it is the hand.
        places = [*(f"{seat}.{zone}" for zone in ("hand", "voltage", "field", "set")), *position.guns(seat)]
        named = clause.args and not self.rules.is_card(clause.args[0])
        question = piles.discarding(self, [*places, *position.decks(seat)] if named else places[:1], MAX_ZONE, least=0)
        question.usual = 1
        return Meaning(question, lambda haul: piles.move(self, haul, CardsDiscarded))

    def uncalled_for(self, clause: Clause) -> Violation:
        if clause.word == "react":
            return _OWN_SHOT
        if clause.word == "pay" and any(isinstance(event, CardActivated) for event, _, _ in self.entries):
            return Violation(GG.R5_1_2, say("a card is paid for only with its cost in cards from the hand"))
        if clause.word == "decline":
            return Violation(GG.R11_7, say("the effect of {:card} is compulsory", clause.args[0]))
        if power := self.power_at_work():
            return Violation(GG.R1_13, say("{:power} does not give {} this `{}` here", power, clause.seat, clause.word))
        return Violation(GG.R4_2_1, say("no rule and no card at work gives {} this `{}`", clause.seat, clause.word))

    def hides(self, clause: Clause, word: str) -> bool:
        return clause.word == "pick" or super().hides(clause, word)
