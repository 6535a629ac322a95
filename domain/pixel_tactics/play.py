"""The way of one move of Pixel Tactics, and which powers are in force."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any, ClassVar

from ..core import engine as core
from ..core.effects import Borne, Fired
from ..core.events import CardsDiscarded, CardsDrawn, Derivation
from ..core.moves import Clause, Group
from ..core.questions import Implied
from ..core.rules import Violation
from ..core.seats import NOBODY, SEATS, Seat
from ..core.stated import Meaning
from ..core.text import say
from ..core.zones import Cards
from . import act, actions, piles, setup, turns, values
from . import catalogue as PT
from .abilities import WATCH, Watch
from .actions.common import RUN_A_SCRIPT
from .candidates import candidates
from .engine import Engine
from .events.units import HeroRecruited
from .grid import UNIT
from .position import Held, Piece
from .questions import Reached, Recruit


class PixelTactics(Engine):
    stated_words: ClassVar[tuple[str, ...]] = ("draw", "discard", "pay", "recruit")

    def begin(self, headers: Mapping[str, Clause]) -> None:
        setup.begin(self, headers)

    def resolve(self, move: Clause) -> None:
        position = self.position
        if move.seat != position.turn and position.round:
            self._imply_pass(move)
        self.require(not position.winner, PT.R9_1_1, "the game is over")
        if move.word == "leader":
            setup.choose_leader(self, move)
        else:
            self.require(position.round, PT.R2_1_2, "the leaders have not both been picked")
            self._act(move)
        self.watch()

    def _act(self, move: Clause) -> None:
        position = self.position
        in_turn = self.need(move.seat == position.turn, PT.R3_3, "it is {}'s turn", position.turn)
        if not in_turn and move.word != "pass":
            self.need(False, PT.R4_0_1, "it is {}'s turn", position.turn)
        actions.ACTIONS[move.word](self, move)
        self.checks_passed()
        if self.waiting:
            self.settle(self.waiting)
        if self.states_effects:
            actions.plays.reveal_unchecked_traps(self)
            self.do_as_stated()
        still_on = in_turn and move.seat == position.turn and not position.winner
        if still_on and (move.word == "pass" or not (position.actions or turns.can_go_on(self, move.seat))):
            turns.end_turn(self)

    def _imply_pass(self, move: Clause) -> None:
        """The clauses of an order or a spell are its own, so an offer that comes before it needs one with its name."""
        self.offers_need_tag = move.seat if move.word in RUN_A_SCRIPT else ""
        self.conclude()
        if move.seat != self.position.turn:
            self.conclude()  # the same player may begin the next round, again with no action
        self.offers_need_tag = ""

    def conclude(self) -> None:
        """A turn that stayed open only for free or restricted actions ends when the record goes on without them."""
        position = self.position
        if position.turn and not (position.actions or position.winner):
            with suppress(core.Halt):
                turns.end_turn(self)
                self.watch()

    def watch(self) -> None:
        watch: Watch
        for watch, source in self.powers(WATCH):
            with self.under(None):
                act.Act(self, watch.power, source, act.PASSIVE).run(watch.effects)

    def in_force(self) -> list[Borne]:
        position, rules = self.position, self.rules
        found: list[Borne] = []
        for piece in position.grid.values():
            if not piece.corpse and (power := values.power_of(self, piece)) and power.hooked:
                found.append((power.hooked, piece))
        for effect in position.lasting:
            if power := rules.powers.get(effect.power):
                # PT-13.4: an operation that is played as an order is itself in force for the round.
                found.append((power.hooked if effect.until == "round" else power.lasting, effect))
        for operation in position.operations:
            if power := rules.cards[operation.card].operation:
                found.append((power.hooked, operation))
        for seat in SEATS:
            # Every trap that exists is listed, whatever is known of the reserve, so that knowledge changes no order.
            if position.zone(f"{seat}.reserve").size:
                found += [(card.trap.hooked, Held(seat, card.id)) for card in rules.cards.values() if card.trap]
        return found

    def react(self, fired: Fired) -> None:
        act.react(self, fired)

    def priority(self) -> Seat:
        """PT-8.9."""
        position = self.position
        return position.first if position.between_turns or not position.turn else position.turn

    def rank(self, fired: Fired) -> int:
        """PT-8.10, with lasting effects after the heroes and before the traps."""
        source = fired.source
        return source.place.rank if isinstance(source, Piece) else 20 + isinstance(source, Held)

    def derive(self) -> Iterator[Derivation]:
        return values.derive(self)

    def changes(self) -> tuple[Derivation, ...]:
        return tuple(values.derive(self, only_changes=True))

    def candidates(self) -> Iterator[Group]:
        return candidates(self)

    def by_chance(self, move: Clause, rng: Random) -> Clause:
        if move.word != "draw":
            return move
        return move._replace(args=piles.which(self, "draw", f"{move.seat}.deck", 1).sample(rng) or ())

    def ask_afterwards(self) -> None:
        super().ask_afterwards()
        implied: list[Implied] = [
            Reached(seat, [(askers, pieces) for own, askers, pieces in self.reached if own == seat]) for seat in SEATS
        ]
        if self.forestalled:  # PT-8.3: an order is declared with its choices before it can be cancelled
            implied.append(Implied(("target", "choose"), ("",), self.forestalled))
            implied[-1].seen = NOBODY
        for question in implied:
            while self.ask(question):
                pass

    def meaning(self, clause: Clause) -> Meaning[Any]:
        seat = clause.seat
        if clause.word == "recruit":
            return Meaning(Recruit(self, seat, UNIT[seat]), lambda answer: self._recruit(seat, *answer))
        count = sum(map(self.rules.is_card, clause.args)) or 1
        if clause.word == "draw":
            drawn = piles.which(self, "draw", f"{seat}.deck", count, piles.hand_seen(self, seat))
            return Meaning(drawn, lambda cards: self.emit(CardsDrawn(drawn.place, cards[: drawn.count], drawn.seen)))
        held = piles.which(self, clause.word, f"{seat}.hand", count)
        return Meaning(held, lambda cards: self.emit(CardsDiscarded(held.place, cards[: held.count])))

    def _recruit(self, seat: Seat, card: str, slot: str) -> None:
        if slot in self.position.empty_slots(seat) and self.position.zone(f"{seat}.hand").size:
            act.recruit(self, card, slot)

    def forbidding(self, deed: str, seat: Seat, cards: Cards) -> Violation | None:
        if deed == "reveal":
            return Violation(PT.R4_6_3, say("no condition of {:cards} is met", cards))
        if power := self.stopped.get(deed):
            return Violation(PT.R8_13, say("{:power} started this chain, and does not fire again in it", power))
        for payer, cost, held in self.unaffordable:
            if (deed, seat) == ("pay", payer):
                text = say("this costs {} of {}'s hand cards, and there are {}", cost, seat, held)
                return Violation(PT.R4_0_6, text)
        if deed == "attack" and self.position.ceasefire and self.powers(HeroRecruited):
            return Violation(PT.R5_10, say("the rival is under ceasefire"))
        return None

    def uncalled_for(self, clause: Clause) -> Violation:
        if clause.word == "decline":
            return Violation(PT.R8_7, say("the effect of {:card} is compulsory", clause.args[0]))
        for event, _, _ in self.entries if clause.word in ("attack", "spell") and clause.args else ():
            if isinstance(event, HeroRecruited) and clause.args[0] in (
                event.hero.slot,
                event.hero.slot[2:],
                event.hero.card,
            ):
                return Violation(PT.R4_8_1_2, say("the hero in {} was recruited in this turn", event.hero.slot))
        return Violation(PT.R4_0_6, say("no rule and no card at work gives {} this `{}`", clause.seat, clause.word))
