"""The games and events of a store that is being written to. Only a game that has changed is read again."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from threading import Lock
from typing import NamedTuple

from ...domain.core.moves import Unreadable
from ...domain.core.seats import SEATS, Seat
from ...projections.players import player_key
from ...projections.statistics.sheets import Sheet
from ...projections.statistics.tournaments import Tournament, tournaments
from ..judge.sketch import IN_PART
from ..store.errors import Damaged
from ..store.listing import GameList, Listing
from ..tournament.events import Scored, in_a_match
from .service import Service


class MatchScore(NamedTuple):
    wins: dict[Seat, int]  # by the seats of the game that was asked about
    best_of: int


class PlayedGame(NamedTuple):
    sheet: Sheet
    moves: int


def _header(listing: Listing, key: str) -> str:
    return player_key(dict(listing.headers).get(key, ""))


def _players(listing: Listing) -> set[str]:
    return {_header(listing, f"player {seat}") for seat in SEATS} - {""}


class Scoreboard:
    """It knows only what everyone saw, whatever the view of its service. Forks and judges' sketches are left out."""

    def __init__(self, service: Service) -> None:
        self._service = service.in_view("public")
        self._known: dict[str, tuple[str, PlayedGame | None]] = {}  # each with the digest of the game as it was read
        self._listings: dict[str, Listing] = {}  # as of `_position`
        self._position = 0
        self._lock = Lock()

    def _listed(self, wanted: Callable[[Listing], object]) -> list[Listing]:
        store = self._service.store
        with self._lock:
            if (position := store.position()) != self._position:
                ids = list(store.changed_since(self._position)) if self._position else []
                found = store.database.run(lambda app: GameList(app).entries("id" if ids else "", ids))
                self._listings |= {each.id: each for each in found}
                self._position = position
            listings = list(self._listings.values())
        return [each for each in listings if not (each.parent or each.withdrawn) and wanted(each)]

    def _read(self, listing: Listing) -> PlayedGame | None:
        if self._known.get(listing.id, ("",))[0] != listing.digest:
            played = None
            with suppress(Unreadable, Damaged):  # one game that cannot be read must not hide the others
                game = self._service.load(listing.id).game
                played = None if IN_PART in game.headers else PlayedGame(Scored.of(game).sheet, game.moves)
            self._known[listing.id] = listing.digest, played
        return self._known[listing.id][1]

    def _events(self, listings: Iterable[Listing]) -> list[Tournament]:
        sheets = (played.sheet for played in map(self._read, listings) if played)
        return [each for each in tournaments(sheets) if each.organised]

    def games(self, player: str = "") -> list[PlayedGame]:
        """Those with a move, the newest first."""
        listed = self._listed(lambda each: each.moves and player_key(player) in ("", *_players(each)))
        return list(filter(None, map(self._read, reversed(listed))))

    def latest(self, table: str = "") -> str:
        """The id of the game that was begun last, at this table if one is given."""
        listed = self._listed(lambda each: each.moves and player_key(table) in ("", _header(each, "table")))
        return next((each.id for each in reversed(listed) if self._read(each)), "")

    def events(self) -> list[Tournament]:
        """Those whose records name rounds, tables or matches."""
        return self._events(self._listed(bool))

    def match_score(self, id: str) -> MatchScore | None:
        """None for a game that is not part of a match."""
        listed = self._listed(bool)
        if not (own := next((each for each in listed if each.id == id), None)):
            return None
        pair = _players(own)
        placed = (each for each in listed if _players(each) or in_a_match(partial(_header, each)))
        near = (each for each in placed if each.game == own.game and (not pair or _players(each) <= pair))
        for match in (match for event in self._events(near) for match in event.matches):
            if sheet := next((each for each in match.sheets if each.id == id), None):
                return MatchScore({seat: match.score[match.seat(sheet, seat)] for seat in SEATS}, match.best_of)
        return None
