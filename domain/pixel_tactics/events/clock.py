"""Set-up, rounds, waves, turns and the supply of actions."""

from ...core.events import Event, Flow, Secret, event
from ...core.seats import Seat, Seen
from ...core.text import Text, say
from ...core.zones import Cards
from ..grid import ROWS, Who
from ..position import Position


@event("pt.leader-chosen", "{seat} picks a leader face down: {cards:cards}")
class LeaderChosen(Secret):
    seat: Seat
    cards: Cards
    seen: Seen

    def flow(self) -> Flow:
        return f"{self.seat}.hand", f"{self.seat}.chosen", self.cards


@event("pt.leader-shown", "{leader.seat} is led by {leader.card:leader} ({leader.card:card})")
class LeaderShown(Event):
    leader: Who
    attack: int
    life: int

    def flow(self) -> Flow:
        return f"{self.leader.slot[0]}.chosen", "", (self.leader.card,)

    def apply(self, position: Position) -> None:
        position.transfer(*self.flow())
        position.enter(self.leader, self.leader.slot[0], self.attack, self.life)


@event("pt.round-began", begins="round")
class RoundBegan(Event):
    round: int
    first: Seat

    def apply(self, position: Position) -> None:
        position.round, position.first, position.ceasefire = self.round, self.first, self.round == 1

    def tell(self) -> Text:
        if self.round == 1:
            return say("Round 1 begins under ceasefire, with {} first", self.first)
        return say("Round {} begins, with {} first", self.round, self.first)


@event("pt.round-ended", "Round {round} ends", minor=True)
class RoundEnded(Event):
    round: int


@event("pt.ceasefire-ended", "The ceasefire ends")
class CeasefireEnded(Event):
    def apply(self, position: Position) -> None:
        position.ceasefire = False


@event("pt.wave-began", "The {wave:word} wave begins")
class WaveBegan(Event):
    wave: str

    def apply(self, position: Position) -> None:
        position.wave = ROWS.index(self.wave)
        position.acted = position.history = ()


@event("pt.wave-ended", "The {wave:word} wave ends")
class WaveEnded(Event):
    wave: str

    def apply(self, position: Position) -> None:
        position.between_turns = True


@event("pt.casualties-checked", "Casualties are checked")
class CasualtiesChecked(Event):
    """What falls at the check follows, with this event as its cause."""


@event("pt.turn-began", minor=True, begins="turn")
class TurnBegan(Event):
    seat: Seat
    actions: int
    powers: tuple[str, ...] = ()  # those that changed the number of actions

    def apply(self, position: Position) -> None:
        position.begin_turn(self.seat, self.actions)

    def tell(self) -> Text:
        if self.powers:
            return say("{}'s turn begins. Actions: {}, after {:powers}", self.seat, self.actions, self.powers)
        return say("{}'s turn begins. Actions: {}", self.seat, self.actions)


@event("pt.passed", "{seat} passes")
class Passed(Event):
    seat: Seat


@event("pt.turn-ended", "{seat}'s turn ends", minor=True)
class TurnEnded(Event):
    seat: Seat

    def apply(self, position: Position) -> None:
        position.actions = position.order_actions = 0


@event("pt.action-spent", minor=True)
class ActionSpent(Event):
    """An action is paid for. `actors` use their one action of the wave on it."""

    seat: Seat
    actions: int
    order_actions: int = 0
    actors: tuple[int, ...] = ()

    def apply(self, position: Position) -> None:
        position.spend(self.actions, self.order_actions, self.actors)

    def tell(self) -> Text:
        return say("Actions that {} pays: {}", self.seat, self.actions + self.order_actions)


@event("pt.actions-gained")
class ActionsGained(Event):
    seat: Seat
    count: int
    for_orders: bool

    def apply(self, position: Position) -> None:
        if self.for_orders:
            position.order_actions += self.count
        else:
            position.actions += self.count

    def tell(self) -> Text:
        if self.for_orders:
            return say("{0} gains {1} action{1:s} for orders, operations and traps", self.seat, self.count)
        return say("{0} gains {1} action{1:s}", self.seat, self.count)
