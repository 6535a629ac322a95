"""The events of a store that is being written to. Only a game that has changed is read again."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from ...domain.core.moves import Unreadable
from ...domain.core.seats import SEATS, Seat
from ...projections.players import player_key
from ...projections.statistics.tournaments import Tournament
from ..store.errors import Damaged
from ..tournament.events import Scored, events
from .service import Service

if TYPE_CHECKING:
    from ..store.listing import Listing


class MatchScore(NamedTuple):
    wins: dict[Seat, int]  # by the seats of the game that was asked about
    best_of: int


def _players(listing: Listing) -> set[str]:
    headers = dict(listing.headers)
    return {player_key(headers.get(f"player {seat}", "")) for seat in SEATS} - {""}


class Scoreboard:
    """It shows only what everyone saw, whatever the view of its service."""

    def __init__(self, service: Service) -> None:
        self._service = service.in_view("public")
        self._scored: dict[str, tuple[str, Scored]] = {}  # each with the digest of the game as it was read

    def played(self) -> list[Listing]:
        """The games that were really played, in the order in which they were stored."""
        return [each for each in self._service.store.games() if not each.parent]

    def _events(self, listings: Iterable[Listing]) -> list[Tournament]:
        scored: list[Scored] = []
        for each in listings:
            with suppress(Unreadable, Damaged):  # it was withdrawn just now, or cannot be read; the others count
                if self._scored.get(each.id, ("",))[0] != each.digest:
                    self._scored[each.id] = each.digest, Scored.of(self._service.load(each.id).game)
                scored.append(self._scored[each.id][1])
        return events(scored)

    def events(self) -> list[Tournament]:
        """Those whose records name rounds, tables or matches."""
        return [each for each in self._events(self.played()) if each.organised]

    def match_score(self, id: str) -> MatchScore | None:
        """None for a game that is not part of a match."""
        played = self.played()
        if not (own := next((each for each in played if each.id == id), None)):
            return None
        pair = _players(own)
        near = (each for each in played if each.game == own.game and (not pair or _players(each) <= pair))
        matches = (match for event in self._events(near) if event.organised for match in event.matches)
        for match, sheet in ((match, sheet) for match in matches for sheet in match.sheets if sheet.id == id):
            return MatchScore({seat: match.score[match.seat(sheet, seat)] for seat in SEATS}, match.best_of)
        return None
