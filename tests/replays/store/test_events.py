"""A stored game is its events."""

import json
from dataclasses import replace

import pytest
from gibo.domain import titles
from gibo.domain.core.definition import GameDefinition, Ruleset
from gibo.replays import Game, Store, parse, simulate
from support.stores import ID, SAMPLE, SHORT, game_of, notes_of

VARIED = SHORT.replace(
    "B pass\n", "variation slow\nB draw\nvariation\nA draw !stood\nend variation\nend variation\nB pass\n"
)


def test_each_event_is_one_row_under_a_stable_topic(place):
    game = game_of(SAMPLE)
    place.store.add(game)
    around = ("revision-opened", "facts-derived", "line-summed", "sealed")
    topics = [topic for _, topic, _ in place.rows(ID) if not topic.startswith(around)]
    events = [event for step in game.steps for event in (step.said, *(entry.event for entry in step.entries))]
    assert topics == [f"{event.topic}.v{event.version}" for event in events]
    assert topics.count("pt.corpse-buried.v1") == 3  # the record has three


def test_a_board_comes_from_the_events_alone(place, monkeypatch):
    place.add(SAMPLE)
    monkeypatch.setattr(Ruleset, "__init__", None)
    monkeypatch.setattr(GameDefinition, "pack", None)
    facts = place.store.load(ID).facts()
    assert (facts["winner"], facts["A.leader.damage"], facts["B.r3.attack"]) == ("B", 17, 8)


def test_a_fork_copies_nothing_and_never_changes_its_parent(place):
    place.add(SAMPLE)
    rows, text, digest = place.rows(ID), place("export", ID).stdout, place.store.digest(ID)
    fork = place.store.fork(ID, 36, "mercy", ["B pass"])
    place.store.note(fork, 3, "Only here.")
    place.store.play(fork, ["label later"])
    assert (place.rows(ID), place("export", ID).stdout, place.store.digest(ID)) == (rows, text, digest)
    said = [json.loads(state)[0]["text"] for _, topic, state in place.rows(fork) if topic.startswith("statement")]
    assert said == ["B pass", "label later"]
    assert ("A recruit oracle v1", "Only here.") in notes_of(place.store.load(fork))


def test_a_parent_that_goes_on_leaves_its_fork_alone(place):
    place.add(SHORT)
    fork = place.store.fork("short", "end", "same")
    before = place.store.load(fork)
    place.store.play("short", ["B draw"])
    place.store.note("short", 1, "Later.")
    assert place.store.load(fork) == before


@pytest.mark.parametrize("kind", titles.NAMES)
def test_import_export_and_import_again_gives_the_same_events(place, tmp_path, kind):
    for text in (SAMPLE, VARIED, *simulate(kind, 2, seed=5)):
        game = game_of(text)
        assert place.store.load(place.store.add(game).id).steps == game.steps
        with Store(tmp_path / "second.db") as second:
            again = second.add(game_of(place("export", game.id).stdout))
            assert second.load(again.id) == place.store.load(game.id)


def test_variations_are_forks_in_the_store_and_variations_again_in_the_export(place):
    place.add(VARIED)
    listed = [(each["id"], each["parent"], each["moves"]) for each in place.json("list")]
    assert listed == [("short", None, 6), ("short/slow", "short", 4), ("short/slow/variation", "short/slow", 5)]
    place.store.note("short/slow", 4, "Too slow.")
    assert "variation slow\nB draw {Too slow.}\n" in place("export", "short").stdout


def test_forks_are_exported_as_variations_on_request(place, tmp_path):
    place.add(SHORT)
    fork = place.store.fork("short", 3, "What if", ["B draw"])
    place.store.fork(fork, 4, "deeper", ["A draw"])
    early = place.store.fork(fork, 1, "early", ["A draw"])
    first, second = parse(text := place("export", "short", "--forks").stdout)
    assert (
        "fighter v1\nvariation what-if\nB draw\nvariation deeper\nA draw\nend variation\nend variation\nB pass" in text
    )
    assert second.header("id") == early
    with Store(tmp_path / "second.db") as other:
        other.add(Game.of(first))
        assert other.load(f"{fork}/deeper").facts() == place.store.load(f"{fork}/deeper").facts()
    place.store.add(Game.of(first))
    assert len(place.store.games()) == 4


def test_an_exported_fork_is_a_fork_again_where_its_parent_is(file, tmp_path):
    file.add(SHORT)
    fork = file.store.fork("short", 3, "f", ["B draw"])
    file.store.note(fork, 1, "Inherited move.")
    with Store(tmp_path / "second.db") as other:
        for id in ("short", fork):
            other.add(file.store.load(id))
        assert (other.games()[1].parent, other.games()[1].at) == ("short", 3)
        assert other.load(fork) == file.store.load(fork)


def test_games_without_an_id_that_differ_only_in_hidden_cards_are_two_games(file):
    texts = [f"game: pt\nset A.hand={card}\n" for card in ("knight", "oracle")]
    ids = [file.add(text).id for text in texts * 2]
    assert ids == [ids[0], f"{ids[0]}-2"] * 2


def test_any_id_is_only_an_id(place):
    for id in ("store", "결승 100%; '?' --", "a~1"):
        game = game_of(SHORT)
        place.store.add(replace(game, headers=(("id", id),)))
        assert place.store.load(id).moves == 6
    assert all(verdict.ok for verdict in place.store.verify())
