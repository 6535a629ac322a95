from gibo.replays import Game
from gibo.replays.auditing.replay import Replay
from gibo.replays.store.reading import Reader
from support.stores import ID, LONGER, SAMPLE, SHORT


def test_the_list_catches_up_and_equals_a_rebuilt_one(place):
    store = place.store
    writes = [
        lambda: place.add(SHORT),
        lambda: store.fork("short", 2, "f"),
        lambda: (place.add(SAMPLE), store.play("short/f", ["B draw"])),
        lambda: store.note("short", 1, "x"),
        lambda: place.add(LONGER),
    ]
    for write in writes:
        write()
        caught_up = store.games()
        tracked = place.sql("SELECT notification_id FROM tracking WHERE application_name = 'game_list'")
        assert tracked == place.sql("SELECT COUNT(*) FROM stored_events")
        assert [each.digest for each in caught_up] == [store.digest(each.id) for each in caught_up]
        store.rebuild()
        assert store.games() == caught_up
    for damage in ("UPDATE game_list SET listing = 'x'", "DROP TABLE game_list"):
        place.sql(damage)
        assert "gibo rebuild" in place("list", status=2).stderr
        place("rebuild")
        assert store.games() == caught_up


def test_filters_replay_nothing(place, monkeypatch):
    place.add(SHORT)
    place.add(SAMPLE)
    for kind in (Replay, Reader, Game):
        monkeypatch.setattr(kind, "__init__", None)

    def ids(*filters):
        return [each["id"] for each in place.json("list", *filters)]

    assert ids("--game", "pt") == ["short", ID]
    assert ids("--event", "CLUB NIGHT") == ids("--player", "blue") == ids("--card", "Knight") == ["short"]
    assert ids("--player", "%") == ids("--player", "Red", "--card", "trapper") == []
    # In the short game the Gunner never leaves B's hand.
    assert (ids("--card", "gunner"), ids("--card", "gunner", "--view", "all")) == ([ID], ["short", ID])
    assert "knight" in place("list", "--card", "knigt", status=2).stderr


def test_the_winner_is_the_official_one(file):
    for id, result in enumerate(["B", "A 2-1", "draw", "B concede"]):
        file.add(f"game: gg\nid: r{id}\nresult {result}")
    assert [each["winner"] for each in file.json("list")] == ["B", "A", "draw", "B"]
