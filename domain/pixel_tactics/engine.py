"""What the rules of Pixel Tactics keep in mind while one move resolves."""

from __future__ import annotations

from ..core import engine as core
from ..core.answers import Answerer
from ..core.event_values import Part
from ..core.moves import Nameless
from ..core.seats import Seat
from ..core.text import say
from .abilities import Card
from .grid import Who
from .position import Piece, Position


class Engine(core.Engine[Position]):
    def reset(self, answers: Answerer) -> None:
        super().reset(answers)
        self.cancelled = False  # the deed that is about to happen
        # The pieces that effects found unasked, after the seat and the cards that a clause would name for each effect.
        self.reached: tuple[tuple[Seat, tuple[str, ...], list[Who]], ...] = ()
        self.forestalled: Seat = ""  # whose order or spell was cancelled in this move
        self.unaffordable: tuple[tuple[Seat, int, int], ...] = ()  # offers not made: seat, cost and cards held
        self.boosts: list[Part] = []  # what has been added to the attack being declared
        self.stopped: dict[str, str] = {}  # the powers that PT-8.13 kept from going on, by the words they would ask for
        self.last_stood: dict[int, Position] = {}  # for each hero that this move defeated, the position just before

    def card_of(self, piece: Piece) -> Card:
        self.position.read(piece.slot)
        if piece.card not in self.rules.cards:
            if self.violations:
                raise core.Halt  # an illegal move needs no name to be found illegal
            hint = say("Name it where it is placed, as in {}=corpse:knight", piece.slot)
            raise Nameless("the record does not say whose corpse lies in {}", piece.slot, hint=hint)
        return self.rules.cards[piece.card]
