"""Set-up, turns and the end of the game."""

from dataclasses import replace
from typing import Self

from ...core.events import Event, Secret, event
from ...core.seats import SEATS, Seat, Seen
from ...core.text import Text, say
from ...core.zones import Cards
from ..position import Position


@event("gg.pick-made", "{seat} picks in secret: {cards:cards}")
class PickMade(Secret):
    """A two-set pick, which lies face down until the opponent has made theirs."""

    seat: Seat
    cards: Cards
    seen: Seen

    def apply(self, position: Position) -> None:
        position.change(self.seat, picked=self.cards[0])


@event("gg.gunner-picked", "{seat}'s gunner is {card:card}")
class GunnerPicked(Event):
    seat: Seat
    card: str
    life: int

    def apply(self, position: Position) -> None:
        position.change(self.seat, gunner=self.card, life=self.life, picked="")


@event("gg.gun-picked", "{seat} takes the gun {card:card}")
class GunPicked(Event):
    seat: Seat
    card: str

    def apply(self, position: Position) -> None:
        position.change(self.seat, guns=(*position.sides[self.seat].guns, self.card), picked="")


@event("gg.skill-picked", "{seat}'s skill is {cards:cards}")
class SkillPicked(Secret):
    seat: Seat
    cards: Cards
    seen: Seen

    def apply(self, position: Position) -> None:
        position.change(self.seat, skill=self.cards[0], skill_shown=self.seen != self.seat)

    def in_hindsight(self, end: Position) -> Self:
        skill = end.sides[self.seat].skill
        return replace(self, cards=(skill,)) if skill and self.cards[0][0] == "?" else self


@event("gg.first-player-settled", "{seat} goes first")
class FirstPlayerSettled(Event):
    seat: Seat

    def apply(self, position: Position) -> None:
        position.first = self.seat


@event("gg.hand-dealt", "{seat} has an opening hand", minor=True)
class HandDealt(Event):
    seat: Seat
    gun: str

    def apply(self, position: Position) -> None:
        position.did(self.seat, "open", self.gun)


@event("gg.game-began", "The game begins", minor=True)
class GameBegan(Event):
    def apply(self, position: Position) -> None:
        position.opening = "".join(SEATS)


@event("gg.turn-began", "{seat}'s turn begins", begins="turn")
class TurnBegan(Event):
    seat: Seat

    def apply(self, position: Position) -> None:
        position.turn, position.done = self.seat, ()
        position.clock += 1


@event("gg.down-phase-began", "{seat}'s down phase begins", minor=True)
class DownPhaseBegan(Event):
    seat: Seat


@event("gg.turn-ended", "{seat}'s turn ends", minor=True)
class TurnEnded(Event):
    seat: Seat

    def apply(self, position: Position) -> None:
        if position.opening:
            position.opening = position.opening.replace(self.seat, "")


@event("gg.turn-skipped", "{seat}'s turn is skipped")
class TurnSkipped(Event):
    seat: Seat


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
