"""Which rows of a sheet of results correct rows that were imported from it before.

A row's id is made of its round and its players, so a corrected name or round gives another id. Such a row takes the id
of the row that has left the sheet, and so becomes its next revision.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ...projections.players import player_key
from ...projections.statistics.rounds import Round
from ...projections.statistics.sheets import Sheet, sheet
from ..notation.reader import as_cut, read_game
from ..notation.record import Record
from ..playing.game import Game
from ..tournament.result_sheets import under_id
from .service import Service


def _players(match: Sheet) -> set[str]:
    return set(map(player_key, match.players.values()))


def _differences(old: Sheet, new: Sheet) -> int:
    """In how many cells two rows differ. A result that was not known before is no difference."""
    rounds = Round.named(old.place.round) != Round.named(new.place.round)
    results = bool(old.winner) and old.result != new.result
    return len(_players(new) - _players(old)) + rounds + (old.place.match != new.place.match) + results


def _corrected(gone: Mapping[str, Sheet], new: Mapping[str, Sheet]) -> dict[str, str]:
    """For each new row that differs from a gone one in a single cell, that one's id."""

    def keys(match: Sheet) -> Iterator[object]:
        return ((match.game, player_key(match.event), match.date, key) for key in _players(match))

    by_player = defaultdict[object, list[str]](list)
    for id, old in gone.items():
        for key in keys(old):
            by_player[key].append(id)
    pairs = {(id, old) for id, match in new.items() for key in keys(match) for old in by_player[key]}
    found, taken = dict[str, str](), set[str]()
    for differences, id, old in sorted((_differences(gone[old], new[id]), id, old) for id, old in pairs):
        if differences <= 1 and id not in found and old not in taken:
            found[id] = old
            taken.add(old)
    return found


def with_stored_ids(service: Service, rows: Sequence[Record]) -> Iterator[tuple[Record, bool]]:
    """The rows of one sheet, each with whether it stands for a row that was imported from that sheet before."""
    store = service.store
    earlier = set(store.rows_of(rows[0].source))
    stored = {each.id: each for each in store.games(withdrawn=True)} if earlier else {}
    standing = {id for id in earlier & stored.keys() if not stored[id].withdrawn}
    read = [row if row.errors else read_game(as_cut(row)) for row in rows]
    now = {row.header("id"): row for row in read if not row.errors}
    gone = {id: sheet(store.load(id)) for id in standing - now.keys()}
    new = {id: sheet(Game.of(row)) for id, row in now.items() if gone and id not in stored}
    ids = _corrected(gone, new)
    if standing.isdisjoint(now) and len(ids) < min(len(new), len(gone)):
        ids = {}  # the file has been used again for other matches
    for row, id in zip(rows, (each.header("id") for each in read), strict=True):
        yield under_id(row, ids[id]) if id in ids else row, id in ids or id in standing
