"""What the rules of Gun and Gun keep in mind while one move resolves."""

from __future__ import annotations

from ..core import engine as core
from ..core.answers import Answerer
from ..core.clues import Only
from ..core.effects import Fired
from ..core.powers import Power
from ..core.rules import Violation
from ..core.seats import Seat
from ..core.zones import Cards
from .card_types import DeckCard, Gun, Gunner
from .events.signals import Gained
from .pending import Hit
from .position import Position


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

    def imply(self, word: str, *things: str) -> None:
        """Note what the move has settled, and a record may spell out all the same."""
        self.implied += tuple([(word, thing, self.askers) for thing in things])

    def flush(self) -> None:
        """Resolve the triggers that no scope is waiting to resolve."""
        if self.waiting:
            waiting = self.waiting
            self.waiting = []
            self.settle(waiting)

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

    def card(self, id: str) -> DeckCard | None:
        """What a deck card does. For `?stratagem`, which is either copy of a shared name, both do the same."""
        card = self.rules.cards.get(self.rules.shared.get(id[1:], ("",))[0] if id[0] == "?" else id)
        return card if isinstance(card, DeckCard) else None

    def gun(self, id: str) -> Gun:
        return self.rules.cards[id]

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
