"""The penalties that a player has had in an event."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ...domain.core.seats import SEATS, Seat
from ...projections.players import player_key
from ...projections.rulings import rulings
from ..playing.game import Game
from .slips import date_of

if TYPE_CHECKING:
    from ..store.games import Store


class Earlier(NamedTuple):
    """A penalty that is in force."""

    seat: Seat  # the player's, in the game that is being ruled on
    player: str
    game: str
    ruling: int
    kind: str
    reason: str
    dated: str


def earlier_penalties(store: Store | None, game: Game, seats: Sequence[Seat] = SEATS) -> list[Earlier]:
    """Those of this game, and of the stored games with the same `event` and player."""
    if store and game.id and game.id in store:
        game = store.load(game.id)
    found: list[Earlier] = []
    for seat in dict.fromkeys(seats):
        name = game.header(f"player {seat}")
        for other, then in (*(_other_games(store, game, name) if store else ()), (game, seat)):
            for ruling in (each for each in rulings(other.steps) if not each.overturned_by):
                about = other.id, ruling.number
                kinds = (kind for who, kind in ruling.made.penalties if who == then)
                found += [
                    Earlier(seat, name, *about, kind, ruling.made.reason, date_of(other, ruling)) for kind in kinds
                ]
    return found


def _other_games(store: Store, game: Game, name: str) -> Iterator[tuple[Game, Seat]]:
    """Each with the seat that the player had in it."""
    event, player = player_key(game.header("event")), player_key(name)
    for listing in store.games(event=game.header("event"), player=name) if event and player else ():
        headers = {key: player_key(value) for key, value in listing.headers}
        if not listing.parent and listing.id != game.id and headers.get("event") == event:
            yield from ((store.load(listing.id), seat) for seat in SEATS if headers.get(f"player {seat}") == player)
