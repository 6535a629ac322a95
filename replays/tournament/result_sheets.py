"""A spreadsheet of results, saved as CSV, read as one result-only record for each row."""

from __future__ import annotations

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from ...domain.core.moves import Clause, Unreadable
from ...domain.core.seats import SEATS
from ...domain.core.text import say
from ...domain.core.words import spellings
from ...projections.players import is_bye, player_key
from ...projections.statistics.rounds import Round
from ..notation.headers import title_named
from ..notation.lexicon import Phrases
from ..notation.reader import read
from ..notation.record import Record
from ..notation.scanner import name_key, slug
from ..playing.files import is_record
from .result_cells import result_of

MAX_BYTES = 10_000_000
_TITLE_LINES = 30  # that may stand above the names of the columns
_PLAYER = ("player", "p", "name", "선수", "플레이어", "참가자", "選手", "プレイヤー", "プレーヤー")
_WINS = ("wins", "games", "score", "승수", "勝数")
_COLUMNS = Phrases(
    spellings("""
        game     | 게임 | ゲーム
        event, tournament | 대회, 이벤트 | 大会, イベント
        date     | 날짜, 일자 | 日付
        round, rd, rnd, round no | 라운드, 회전 | ラウンド, 回戦
        table, table no, table number, board | 테이블 | テーブル, 卓, 卓番号
        match    | 매치 | マッチ
        best of, bo
        winner, won by | 승자 | 勝者
        result, outcome, match result | 결과 | 結果, 勝敗
        score, games | 스코어, 점수 | スコア
        draws, drawn | 무승부 | 引き分け
    """),
    {"player A": ("player", "선수", "選手", "プレイヤー"), "player B": ("opponent", "상대", "相手", "対戦相手")},
    *(
        {
            f"player {seat}": (seat, *(f"{word} {each}" for word in _PLAYER for each in (seat, number))),
            f"wins {seat}": tuple(
                name for word in _WINS for each in (seat, number) for name in (f"{word} {each}", f"{each} {word}")
            ),
        }
        for number, seat in enumerate(SEATS, 1)
    ),
)
_HEADERS = ("event", "date", "round", "table", "match", "best of", "player A", "player B")
_RESULTS = {"winner", "result", "score", "wins A"}


def _column(cell: str) -> str:
    return _COLUMNS.canonical.get(name_key(cell), "")


def _names_columns(row: list[str]) -> bool:
    return {"player A", "player B"} <= set(map(_column, row))


def _delimiter(text: str) -> str:
    """The one that gives a row with both players' columns; nothing if this is some other kind of sheet."""
    top = text.split("\n", _TITLE_LINES)[:_TITLE_LINES]
    return next((each for each in ",;\t" if any(map(_names_columns, csv.reader(top, delimiter=each)))), "")


def _no_game() -> Unreadable:
    hint = say("Add a column `game`, or a line such as `game: pixel-tactics` above the names of the columns")
    return Unreadable("the sheet does not say which game was played", hint=hint)


def _lines(row: Mapping[str, str], taken: Counter[str]) -> list[str]:
    if not row.get("game"):
        raise _no_game()
    game, result = title_named(row["game"]).name, result_of(row)
    headers = {key: row[key] for key in _HEADERS if row.get(key) and not is_bye(row[key])}
    # The id says which match this is and nothing of its result, so a corrected result is a revision.
    players = sorted(player_key(headers.get(f"player {seat}", "")) for seat in SEATS)
    place = [headers.get(key, "") for key in ("event", "date", "round" if "round" in headers else "table", "match")]
    id = slug(" ".join([*place, *players]))
    taken[id] += 1
    id += f"-{taken[id]}" * (taken[id] > 1)
    told = [f"{key}: {value}" for key, value in headers.items()]
    return [f"game: {game}", f"id: {id}", *told, *([f"result {result}"] if result else [])]


def under_id(row: Record, id: str) -> Record:
    """A row that is not read yet, with another id."""
    game, _, *rest = row.lines
    return Record(row.source, row.line, row.number, lines=[game, f"id: {id}", *rest])


def _refused(record: Record, error: Unreadable) -> Record:
    error.at = Clause("", line=record.line)
    record.errors.append(error)
    return record


def _cut(text: str, delimiter: str, source: str, folder: Path | None) -> Iterator[Record]:
    """Headers above the names of the columns hold for every row."""
    shared, columns, taken, number = dict[str, str](), list[str](), Counter[str](), 0
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    for typed in reader:
        cells = [" ".join(cell.split()) for cell in typed]
        filled, named = list(filter(None, cells)), list(map(_column, cells))
        row = {key: cell for key, cell in reversed(list(zip(columns, cells, strict=False))) if key and cell}
        # Players may be called P1 and P2, so a later row of names must be the same again, or name a result too.
        if _names_columns(cells) and (columns in ([], named) or _RESULTS.intersection(named)):
            if folder and not columns and {"game", "event"} - {*shared, *named}:
                shared = _beside(folder) | shared
            if "game" not in (*shared, *named):
                yield _refused(Record(source, reader.line_num, lines=[delimiter.join(cells)]), _no_game())
                return
            columns = named
        elif len(filled) == 1 and not (filled[0].isdigit() or Round.named(filled[0]).other):
            shared["round"] = filled[0]  # a heading over the rows of one round
        elif not columns and filled:
            key, *value = re.split(r"\s*[:：]\s*", ": ".join(filled), maxsplit=1)
            shared |= {_column(key): each for each in value}
        elif row.keys() & {"player A", "player B"}:
            shared["round"] = row.get("round") or shared.get("round", "")  # merged cells are saved as empty ones
            number += 1
            record = Record(source, reader.line_num, number, lines=[delimiter.join(cells)])
            try:
                record.lines = _lines(shared | row, taken)
            except Unreadable as error:
                _refused(record, error)
            yield record


def _beside(folder: Path) -> dict[str, str]:
    """The game and the event of the records in a sheet's folder, where those that name one agree."""
    paths = (path for path in folder.iterdir() if is_record(path) and path.is_file())
    found = {(record.game, record.header("event")) for path in paths for record in read(path)}
    named = {"game": {game for game, _ in found if game}, "event": {event for _, event in found if event}}
    return {key: values.pop() for key, values in named.items() if len(values) == 1}


def cut_sheet(path: str | Path, encoding: str | None = None, *, required: bool = True) -> list[Record]:
    """Each row as a record that is not read yet. A sheet of another kind is an error only if it is `required`."""
    with open(path, "rb") as file:
        return cut_rows(file.read(MAX_BYTES + 1), str(path), encoding, Path(path).parent, required=required)


def cut_rows(
    data: bytes, source: str, encoding: str | None, folder: Path | None = None, *, required: bool = True
) -> list[Record]:
    """As `cut_sheet`. One that was uploaded has no `folder`."""
    try:
        if len(data) > MAX_BYTES:
            raise Unreadable("a sheet has at most {:,} bytes, which is the limit", MAX_BYTES)
        text = io.TextIOWrapper(io.BytesIO(data), encoding or json.detect_encoding(data)).read()
        if delimiter := _delimiter(text):
            return list(_cut(text, delimiter, source, folder))
        if not required:
            return []
        hint = say("Name its columns in the first row, such as: {}", "round, table, player A, player B, result")
        error = Unreadable("this sheet has no column for each of the two players", hint=hint)
    except UnicodeError:
        hint = say("Name its encoding: --encoding cp949 for Korean, --encoding cp932 for Japanese")
        error = Unreadable("this file is not {} text", encoding or "utf-8", hint=hint)
    except csv.Error as cause:
        error = Unreadable("this file cannot be read as CSV: {}", str(cause))
    except Unreadable as cause:
        error = cause
    return [_refused(Record(source, 1), error)]
