"""Which rows of a sheet of results correct rows that were imported before.

A row's id is made of its event, its round and its players, so a corrected name or round gives another id. Such a row
takes the id of the row that has left the sheet, and so becomes its next revision. Where it only may be a correction,
it is refused, as a match that is counted twice would go unnoticed.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...projections.players import player_key
from ...projections.statistics.rounds import Round
from ...projections.statistics.sheets import sheet
from ..notation.reader import as_cut, read_game
from ..notation.record import Record
from ..playing.game import Game
from ..store.alignment import PLAYERS
from ..store.errors import Conflict
from ..tournament.result_sheets import under_id
from .service import Service

FEW = 2  # so few matches may well go the same way at another event


class _Row(NamedTuple):
    """Which match a record is about."""

    game: str
    event: tuple[str, str]  # with its date
    round: Round
    match: str
    players: frozenset[str]

    @classmethod
    def of(cls, game: str, headers: Iterable[tuple[str, str]]) -> _Row:
        keys = defaultdict(str, {key: player_key(value) for key, value in headers})
        players = frozenset(filter(None, (keys[each] for each in PLAYERS)))
        return cls(game, (keys["event"], keys["date"]), Round.named(keys["round"]), keys["match"], players)


def _sharing_a_player(new: Mapping[str, _Row], old: Mapping[str, _Row]) -> list[tuple[str, str]]:
    by_player = defaultdict[tuple[str, str], list[str]](list)
    for id, row in old.items():
        for player in row.players:
            by_player[row.game, player].append(id)
    return sorted({(id, was) for id, row in new.items() for each in row.players for was in by_player[row.game, each]})


def _corrected(
    new: Mapping[str, _Row], gone: Mapping[str, _Row], other_result: Callable[[str, str], bool]
) -> dict[str, str]:
    """For each new row that differs from a gone one in a single cell, that one's id."""

    def differences(pair: tuple[str, str]) -> int:
        row, old = new[pair[0]], gone[pair[1]]
        cells = len(row.players - old.players) + (row.round != old.round) + (row.match != old.match)
        cells += (row.event != old.event) * (1 if len(gone) > FEW else 2)
        return cells + (cells <= 1 and other_result(*pair))

    found, taken = dict[str, str](), set[str]()
    for count, (id, old) in sorted((differences(pair), pair) for pair in _sharing_a_player(new, gone)):
        if count <= 1 and id not in found and old not in taken:
            found[id] = old
            taken.add(old)
    return found


def _may_correct(row: _Row, old: _Row, rounds: Collection[Round], *, same_file: bool) -> bool:
    """Whether a new row may stand for a stored one that shares a player with it, and that its sheet lacks.

    `rounds` are those that the sheet has, if it is a later version of one that was imported.
    """
    if row.event != old.event or (row.round, row.players) == (old.round, old.players):
        return False
    # A numbered round or a knockout pairs each player once.
    once = row.round == old.round and (row.round.number is not None or bool(row.round.players_left))
    return once or (old.round in rounds and (same_file or row.players == old.players))


def _doubtful(row: Record, old: str) -> Conflict:
    return Conflict(
        "{}:{}: this row may correct the stored result {}, and that match would then count twice. "
        "If it does, run `gibo withdraw {}` and import again. If not, put that row in this sheet too, "
        "or give each event its own name or date",
        *(row.source, row.line, old, old),
    )


def with_stored_ids(service: Service, rows: Sequence[Record]) -> Iterator[tuple[Record | Conflict, bool]]:
    """The rows of one sheet, each with whether it stands for a row that was imported from that sheet before."""
    store = service.store
    stored = {each.id: each for each in store.games(withdrawn=True)}
    standing = {id: each for id, each in stored.items() if not each.withdrawn}
    own = {id for id in store.rows_of(rows[0].source) if id in standing}
    results = {id: each for id, each in standing.items() if id in own or (each.winner and not each.moves)}
    read = [row if row.errors else read_game(as_cut(row)) for row in rows]
    records = {each.header("id"): each for each in read if not each.errors}
    now = {id: _Row.of(each.game, (header[:2] for header in each.headers)) for id, each in records.items()}
    new = {id: row for id, row in now.items() if id not in stored}
    lacking = {id: _Row.of(each.game, each.headers) for id, each in results.items() if id not in now}
    gone = {id: row for id, row in lacking.items() if id in own}

    def other_result(id: str, old: str) -> bool:
        """One that was not known before is no difference."""
        was = sheet(store.load(old)).result
        return bool(was.winner) and was != sheet(Game.of(records[id])).result

    ids = _corrected(new, gone, other_result)
    if own.isdisjoint(now) and len(ids) < min(len(new), len(gone)):
        ids = {}  # the file has been used again for other matches
    rounds = {row.round for row in now.values()} if ids or len(new) < len(now) else ()
    taken = set(ids.values())
    doubts = {
        id: old
        for id, old in _sharing_a_player(new, lacking)
        if id not in ids and old not in taken and _may_correct(new[id], lacking[old], rounds, same_file=old in own)
    }
    for row, id in zip(rows, (each.header("id") for each in read), strict=True):
        if id in doubts:
            yield _doubtful(row, doubts[id]), False
        else:
            yield under_id(row, ids[id]) if id in ids else row, id in ids or id in own


def deleted_rows(service: Service, source: str, ids: Collection[str]) -> list[str]:
    """The stored rows of a sheet that now has only these `ids`. A whole round may have made room for the next."""
    own = set(service.store.rows_of(source))
    rows = {each.id: _Row.of(each.game, each.headers) for each in service.store.games() if each.id in own}
    rounds = {(row.event, row.round) for id, row in rows.items() if id in ids}
    return [id for id, row in rows.items() if id not in ids and (row.event, row.round) in rounds]
