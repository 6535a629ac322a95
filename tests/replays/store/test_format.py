"""Every release opens the stores of those before it."""

import json
import shutil
from pathlib import Path

import pytest
from eventsourcing.persistence import StoredEvent
from gibo.domain.core.events import TOPICS, Event, LoggedEvent, event
from gibo.replays import Store, StoreError
from gibo.replays.store import mapper
from gibo.replays.store.application import FORMAT
from gibo.replays.store.upcasts import UPCASTS
from support.stores import SHORT, Place, game_of, statements


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_committed_store_shows_what_it_showed_when_it_was_written(tmp_path, number):
    fixture = Path(__file__).parent / "fixtures" / f"format-{number}.db"
    with Store(shutil.copy(fixture, tmp_path)) as store:
        assert {verdict.ok for verdict in store.verify()} == {True}
        for id, held in json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8")).items():
            game = store.load(id)
            facts = json.loads(json.dumps(game.facts(view="all")))
            assert (store.digest(id), game.text()) == (held["digest"], held["text"])
            assert {path: facts.get(path) for path in held["facts"]} == held["facts"]
        store.note("revised", 1, "It can still be written to.")


def test_every_older_version_of_an_event_has_its_upcast():
    game_of(SHORT)
    assert {topic for kind in TOPICS.values() for topic in mapper.topics_of(kind)[:-1]} <= set(UPCASTS)


def test_an_old_event_is_upcast_version_by_version_and_its_digest_stays(place, monkeypatch):
    monkeypatch.setitem(TOPICS, "test.hit", None)

    @event("test.hit")
    class Old(Event):
        damage: int

    game = game_of(SHORT)
    last = game.steps[-1]._replace(entries=(LoggedEvent(Old(3), 0, "rule"),))
    place.store.add(type(game)(game.title, game.headers, (*game.steps[:-1], last)))
    digest = place.store.digest("short")

    @event("test.hit")
    class New(Event):
        version = 3
        amounts: tuple[int, ...]

    monkeypatch.setitem(UPCASTS, "test.hit.v1", lambda old: {"amount": old["damage"]})
    monkeypatch.setitem(UPCASTS, "test.hit.v2", lambda old: {"amounts": [old["amount"]]})
    mapper._decoder.cache_clear()
    place.store.close()
    assert place.store.load("short").steps[-1].entries == (LoggedEvent(New((3,)), 0, "rule"),)
    assert next(place.store.verify("short", digest=digest)).ok
    with pytest.raises(StoreError, match="upgrade gibo"):
        mapper.decode(StoredEvent("game:short", 1, "test.hit.v4", b""))
    mapper._decoder.cache_clear()


# first-release.txt is what the first release exported, with the events, of records that today's reader refuses.
ODD = Path(__file__).parent / "fixtures" / "first-release.txt"


@pytest.mark.parametrize("id", ["own-headers", "numbered", "result-header", "move-in-a-note"])
def test_a_game_that_was_stored_from_a_record_that_is_now_read_differently_stays_whole(file, tmp_path, id):
    file("import", ODD)
    stored = file.store.load(id)
    file("audit", id)
    file("publish", id, "-o", "-")
    played = file.store.play(id, ["A draw"])
    assert (played.headers, played.steps[:-1]) == (stored.headers, stored.steps)
    text, other = file("export", id).stdout, Place(tmp_path / "other.db")
    with other.store:
        other("import", "-", input=text)
        assert other.store.load(id).text() == played.text()
        assert statements(other.store.load(id)) == statements(played)
    assert not file.json("import", ODD)[0]["new"]


def test_the_card_of_an_illegal_move_that_the_first_release_stored_is_not_found(file):
    file("import", ODD)
    assert file.json("list", "--card", "assassin") == []
    assert [each["id"] for each in file.json("list", "--card", "assassin", "--view", "all")] == ["illegal"]
