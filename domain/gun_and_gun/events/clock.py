"""Set-up, turns and the end of the game."""

from dataclasses import replace
from typing import Self

from ...core.events import Event, Secret, event
from ...core.seats import SEATS, Seat, Seen
from ...core.text import Text, say
from ...core.zones import Cards
from ..position import Position


@event("gg.pick-made")
class PickMade(Secret):
    """A two-set pick, which lies face down until the opponent has made theirs."""

    seat: Seat
    cards: Cards
    seen: Seen

    def apply(self, position: Position) -> None:
        position.change(self.seat, picked=self.cards[0])

    def tell(self) -> Text:
        return say("{} picks in secret: {:cards}", self.seat, self.cards)


@event("gg.gunner-picked")
class GunnerPicked(Event):
    seat: Seat
    card: str
    life: int

    def apply(self, position: Position) -> None:
        position.change(self.seat, gunner=self.card, life=self.life, picked="")

    def tell(self) -> Text:
        return say("{}'s gunner is {:card}", self.seat, self.card)


@event("gg.gun-picked")
class GunPicked(Event):
    seat: Seat
    card: str

    def apply(self, position: Position) -> None:
        position.change(self.seat, guns=(*position.sides[self.seat].guns, self.card), picked="")

    def tell(self) -> Text:
        return say("{} takes the gun {:card}", self.seat, self.card)


@event("gg.skill-picked")
class SkillPicked(Secret):
    seat: Seat
    cards: Cards
    seen: Seen

    def apply(self, position: Position) -> None:
        position.change(self.seat, skill=self.cards[0], skill_shown=self.seen != self.seat)

    def in_hindsight(self, end: Position) -> Self:
        skill = end.sides[self.seat].skill
        return replace(self, cards=(skill,)) if skill and self.cards[0][0] == "?" else self

    def tell(self) -> Text:
        return say("{}'s skill is {:cards}", self.seat, self.cards)


@event("gg.first-player-settled")
class FirstPlayerSettled(Event):
    seat: Seat

    def apply(self, position: Position) -> None:
        position.first = self.seat

    def tell(self) -> Text:
        return say("{} goes first", self.seat)


@event("gg.hand-dealt", minor=True)
class HandDealt(Event):
    seat: Seat
    gun: str

    def apply(self, position: Position) -> None:
        position.did(self.seat, "open", self.gun)

    def tell(self) -> Text:
        return say("{} has an opening hand", self.seat)


@event("gg.game-began", minor=True)
class GameBegan(Event):
    def apply(self, position: Position) -> None:
        position.opening = "".join(SEATS)

    def tell(self) -> Text:
        return say("The game begins")


@event("gg.turn-began", begins="turn")
class TurnBegan(Event):
    seat: Seat

    def apply(self, position: Position) -> None:
        position.turn, position.done = self.seat, ()
        position.clock += 1

    def tell(self) -> Text:
        return say("{}'s turn begins", self.seat)


@event("gg.down-phase-began", minor=True)
class DownPhaseBegan(Event):
    seat: Seat

    def tell(self) -> Text:
        return say("{}'s down phase begins", self.seat)


@event("gg.turn-ended", minor=True)
class TurnEnded(Event):
    seat: Seat

    def apply(self, position: Position) -> None:
        if position.opening:
            position.opening = position.opening.replace(self.seat, "")

    def tell(self) -> Text:
        return say("{}'s turn ends", self.seat)


@event("gg.turn-skipped")
class TurnSkipped(Event):
    seat: Seat

    def tell(self) -> Text:
        return say("{}'s turn is skipped", self.seat)


@event("gg.player-defeated")
class PlayerDefeated(Event):
    seat: Seat
    by_decks: bool
    how: str = ""  # `guns`, `shock` or `seal`, where it is neither by life nor by both decks

    def tell(self) -> Text:
        if self.how == "guns":
            return say("Both of {}'s guns lie face down", self.seat)
        if self.how == "shock":
            return say("{} ends the turn with too many shock counters", self.seat)
        if self.how == "seal":
            return say("The deck that {} has not sealed is empty", self.seat)
        if self.by_decks:
            return say("Both of {}'s decks are empty", self.seat)
        return say("{} has no life left", self.seat)
