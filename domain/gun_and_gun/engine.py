"""The Gun and Gun table: the way of one move."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random

from ..core import engine as core
from ..core.answers import Answerer
from ..core.clues import Only
from ..core.events import Derivation, Event
from ..core.moves import Clause
from ..core.powers import Ability, Fired, Power, Source
from ..core.questions import Implied, WhichFirst
from ..core.rules import Violation
from ..core.seats import SEATS, Seat
from ..core.text import Text, say
from ..core.zones import Cards
from . import act, actions, piles, setup, standing, turns
from .abilities import ONE_FOR_EACH_GUN
from .candidates import candidates
from .card_types import DeckCard, Gunner
from .events.signals import Gained
from .hits import SECOND_REACTION, Hit
from .loads import LoadsInOrder
from .position import Position
from .questions.taking import Undue
from .victory import check_defeat


class Engine(core.Engine[Position]):
    def reset(self, answers: Answerer) -> None:
        super().reset(answers)
        self.hit: Hit | None = None  # of the shot or the skill that is resolving
        self.at_once = False  # two losses of life count as simultaneous, so nobody is defeated between them
        self.unresolved = ""  # the seats whose skill has been activated, and waits for a reaction
        self.again: dict[tuple[Power, Seat], list[Fired]] = {}  # see `act.trigger`
        self.cut_short = False  # an effect has ended the turn
        self.implied: tuple[tuple[str, str, Cards], ...] = ()  # see `imply`
        # What this move has come to, which decides the rule against a deed that nothing called for.
        self.refilling = False
        self.drew: tuple[Seat, ...] = ()
        self.windows: tuple[Seat, ...] = ()
        self.reacted_with: tuple[Seat, ...] = ()

    def begin(self, headers: Mapping[str, Clause]) -> None:
        setup.begin(self, headers)

    def imply(self, word: str, *things: str) -> None:
        """Note what the move has settled, and a record may spell out all the same."""
        self.implied += tuple([(word, thing, self.askers) for thing in things])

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
        self.require(not position.winner, "GG-12.1", "the game is over")
        if move.word == "pick":
            self.require(not position.clock, "GG-2.1.5", "the game has begun")
            return setup.pick(self, move)
        if move.word == "draw":
            return setup.draw_hand(self, move)
        self.require(position.clock, "GG-2.1.5", "the opening hands have not both been drawn")
        self.need(move.seat == position.turn, "GG-4.2.1", "it is {}'s turn", position.turn)
        actions.ACTIONS[move.word](self, move)
        self.checks_passed()
        if self.waiting:
            self.flush()
        if self.cut_short:
            turns.end_turn(self)
        if self.rules.declared:
            self.do_as_stated()
            check_defeat(self)

    def flush(self) -> None:
        """Resolve the triggers that no scope is waiting to resolve."""
        if self.waiting:
            waiting = self.waiting
            self.waiting = []
            self.settle(waiting)

    def notice(self, event: Event) -> None:
        """Set off the triggers that listen for something that is not logged."""
        self.waiting += self._fired(type(event), event, len(self.entries))

    def gained(self, kind: type[Gained], seat: Seat, amount: int) -> None:
        """Give notice of a draw or a healing, with the card at work."""
        if amount and kind in self.rules.watched and self.powers(kind):
            card = power.card if (power := self.rules.powers.get(self.by)) else ""
            self.notice(kind(seat, amount, card, isinstance(self.rules.cards.get(card), Gunner)))

    def check(self, holds: object, violation: Violation) -> None:
        """As `need`, for a check that a question may make too."""
        if self.conditions is not None:
            self.conditions.append((violation.rule, bool(holds)))
        if not holds:
            self.violate(violation)

    def leave_unchecked(self, text: Text) -> None:
        self.unchecked += () if text in self.unchecked else (text,)

    def in_force(self) -> Iterable[tuple[Sequence[Ability], Source]]:
        return standing.in_force(self)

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
        return standing.derive(self)

    def candidates(self) -> Iterator[tuple[float, list[Clause]]]:
        return candidates(self)

    def by_chance(self, move: Clause, rng: Random) -> Clause:
        if move.word != "draw":
            return move
        size, deck = setup.opening_question(self, move.seat).most, f"{move.seat}.{move.args[0]}.deck"
        question = piles.draw_question(self, move.seat, size, rule="GG-2.6.1", decks=[deck])
        return question.write(question.sample(rng) or ())

    def forbidding(self, deed: str, seat: Seat, cards: Cards) -> Violation | None:
        if deed == "react" and seat in self.reacted_with:
            return SECOND_REACTION
        if self.position.winner:
            return None
        if deed == "fire" and self.windows:
            return Violation("GG-7.4.2", say("no effect grants this shot"))
        if deed == "react" and not self.windows:
            return Violation("GG-5.4.6", say("only a shot or a skill can be reacted to"))
        if deed == "draw" and seat in self.drew:
            return Violation("GG-9.2", say("a draw comes from one deck"))
        if deed == "draw" and self.refilling:
            return Violation("GG-4.3.6", say("{} has no card to draw in this down phase", seat))
        if deed == "return" and not self.position.done and self.drew and not self.refilling:
            return Violation("GG-2.6.3", say("no card grants {} a mulligan", seat))
        return None

    def hides(self, clause: Clause, word: str) -> bool:
        return clause.word == "pick" or super().hides(clause, word)

    def card(self, id: str) -> DeckCard | None:
        """What a deck card does. For `?stratagem`, which is either copy of a shared name, both do the same."""
        card = self.rules.cards.get(self.rules.shared.get(id[1:], ("",))[0] if id[0] == "?" else id)
        return card if isinstance(card, DeckCard) else None

    def copies(self, place: str, cards: Cards) -> Cards:
        """Each shared name as the one copy that a zone can hold. Where both can be meant, it stays open."""
        shared = self.rules.shared
        for card in cards:
            if card in shared:
                break
        else:
            return cards
        guns = (place[2:-5],) if place.endswith("deck") else self.position.sides[place[0]].guns
        zone = self.position.zone(place)
        found: list[str] = []
        for card in cards:
            if ids := shared.get(card):
                own = [id for id in ids if self.rules.cards[id].gun in guns or id in zone.known]
                fitting = own if len(own) < 2 else [id for id in own if zone.could_hold((*found, id))] or own[:1]
                card = f"?{card}" if len(fitting) > 1 else (*fitting, *ids)[0]
            found.append(card)
        return tuple(found)

    def one_of_the_copies(self, zone: str, id: str) -> None:
        if id[0] == "?":
            self.clue(Only(zone, frozenset(self.rules.shared[id[1:]])))
