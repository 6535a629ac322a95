"""A large import is spread over the cores, and must come to what one process would have stored."""

import pytest
from gibo.replays import Store, parse
from gibo.replays.service import importing
from support.stores import LONGER, SAMPLE, SHORT, Place

NAMELESS = SHORT.replace("id: short\n", "")
FORK = SHORT.replace("id: short", "id: short/late\nfork of: short\nfork at: 6") + "B draw\n"
# Each of these meets one that comes before it, which its worker may not have found in the store yet.
MIXED = (
    SHORT,
    FORK,
    SHORT,
    SHORT.replace("Red", "Green"),
    NAMELESS.removesuffix("A pass\n"),
    NAMELESS,
    NAMELESS,
    "game: pixel-tactics\nA frobnicate\n",
    SAMPLE,
)


def imported(folder, monkeypatch, workers):
    monkeypatch.setattr(importing, "how_many", lambda items, *_: (iter(items), workers))
    place, file, said = Place(folder / f"{workers}.db"), folder / "games.gibo", []
    for games in (MIXED, MIXED, (LONGER, *MIXED[1:])):
        file.write_text("\n".join(games), encoding="utf-8")
        said.append(place("import", file, status=2).output)
    assert place.json("verify")["ok"]
    listed = [(each.id, each.parent, each.revision, each.cards) for each in place.store.games()]
    return said, listed, [place.store.load(id).steps for id, *_ in listed]


def test_workers_change_nothing(tmp_path, monkeypatch):
    alone, together = (imported(tmp_path, monkeypatch, workers) for workers in (1, 2))
    assert alone == together
    assert alone[1][1][:3] == ("short/late", "short", 2)


def test_workers_prepare_for_either_database(place, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "how_many", lambda items, *_: (iter(items), 2))
    monkeypatch.delattr(importing.Importer, "record")  # so this process replays none of them
    ids = [f"table-{number}" for number in range(9)]
    (file := tmp_path / "games.gibo").write_text("".join(SHORT.replace("short", id) for id in ids))
    assert place("import", file).stdout.split() == ids
    assert [each.id for each in place.store.verify() if each.ok] == ids


@pytest.mark.parametrize("record", [SHORT, FORK], ids=["the game itself", "its fork"])
def test_a_prepared_write_is_dropped_once_a_game_that_it_looked_for_is_stored(tmp_path, record):
    with Store(tmp_path / "gibo.db") as store:
        write = store.prepare(next(parse(record)))[2]
        assert not store.games()
        store.add_record(next(parse(SHORT)))
        position = store.position()
        assert not store.commit(write)
        assert store.position() == position
