"""What the store keeps: its list of games, and their records."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pydantic import Field

from ...domain.core.moves import Unreadable
from ...domain.core.text import say
from ..auditing.reports import Refusal
from ..notation.record import Record
from ..playing.game import Game
from ..store.errors import Conflict, Damaged
from .batches import with_forks
from .results import Result
from .service import FoundGame, Service
from .sharing import shared

ONE_GAMES_ERRORS = (Refusal, Unreadable, Conflict, Damaged)  # these leave the other games of a job alone


class ListingResult(Result):
    """A stored game or fork. A fork leaves its `parent` after the move `at`."""

    id: str
    game: str
    moves: int
    winner: str | None
    digest: str
    revision: int
    parent: str | None
    at: int | None
    event: str | None
    date: str | None
    player_a: str | None = Field(serialization_alias="player A")
    player_b: str | None = Field(serialization_alias="player B")


def listed(
    service: Service, *, game: str = "", event: str = "", player: str = "", card: str = "", withdrawn: bool = False
) -> list[ListingResult]:
    """`card` finds the games in which everyone saw that card; in a view that sees all, those whose record names it."""
    hidden = service.sees_all
    found = service.store.games(game=game, event=event, player=player, card=card, hidden=hidden, withdrawn=withdrawn)
    if card and not hidden:  # a fork has shown a card only if the game behind it has
        showing: set[str | None] = {None}
        for each in found:
            showing |= {each.id} if each.parent in showing else set()
        found = [each for each in found if each.id in showing]
    about = {"event": "event", "date": "date", "player_a": "player A", "player_b": "player B"}
    return [
        ListingResult.copied(each, **{name: dict(each.headers).get(key) for name, key in about.items()})
        for each in found
        if each.withdrawn == withdrawn
    ]


def export(
    service: Service, names: Sequence[str] = (), *, forks: bool = False, events: bool = False
) -> Iterator[str | Exception]:
    """The record of each game; with no names, of the whole store.

    Only a view that sees all gets the stored `events`. Any other gets the game as it would have recorded it.
    """
    if events and not service.sees_all:
        raise Unreadable("the stored events name hidden cards, so they go only with `--view all`")
    games: Sequence[FoundGame] | Iterator[FoundGame] = service.several(names)
    if not names and (forks or events):
        # Nothing is lost in a move of the store, not even what was withdrawn.
        listings = service.store.games(withdrawn=events)
        games = [each.id for each in listings if not (each.parent if forks else each.variation)] or games
    for found in games:
        try:
            yield from [found] if isinstance(found, Exception) else _written(service, found, forks, events)
        except ONE_GAMES_ERRORS as error:
            yield error


def _written(service: Service, found: Record | str, forks: bool, events: bool) -> Iterator[str]:
    if service.sees_all:
        yield (
            service.store.export(found, forks=forks, events=events) if isinstance(found, str) else Game.of(found).text()
        )
        return
    for game in with_forks(service, found) if forks and isinstance(found, str) else [service.load(found)]:
        record = shared(game)
        if record.moves < game.gate.whole.moves:
            service.notify(
                say("{} stops after move {}, since its next line needs a hidden card.", game.name, record.moves)
            )
        yield record.text()
