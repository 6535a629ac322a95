"""Whatever is done to a stored game, in any order, it stays sound and loses no note."""

import random
from contextlib import suppress

import pytest
from gibo.replays import Conflict, Refusal, Store, Unreadable, parse
from support.stores import LONGER, RULING, SHORT, game_of, notes_of

VARIED = SHORT.replace("B pass\n", "variation v\nB draw\nvariation w\nA draw\nend variation\nend variation\nB pass\n")
RECORDS = (SHORT, LONGER, VARIED, SHORT.removesuffix("A pass\n"), VARIED + "B draw {In the file.}\n")
LINES = ("A draw", "A pass", "B draw", "B pass", "B draw !retracted", "see turn=A", f"{RULING}; answers 2")


def act(store, rng, number, notes):
    id = rng.choice([each.id for each in store.games(withdrawn=True)] + ["short"])
    match rng.randrange(9):
        case 0:
            store.add(game_of(rng.choice(RECORDS)), revise=rng.choice([True, None]))
        case 1:
            store.note(id, rng.randint(0, store.load(id).moves), note := f"Note {number}.")
            notes += [note] * (id == "short")
        case 2 | 3:
            store.play(id, [rng.choice(LINES)])
        case 4:
            store.undo(id)
        case 5:
            index = rng.randrange(len(store.load(id).steps))
            store.edit(id, index, rng.sample(LINES, rng.randrange(2)), remove=rng.randrange(2))
        case 6:
            store.fork(id, rng.randint(0, store.load(id).moves), rng.choice("fg"))
        case 7:
            rng.choice([store.withdraw, store.restore])(id) if id != "short" else None
        case _:
            text = store.export(id, forks=rng.random() < 0.3)
            store.add_record(next(parse(text.replace("event:", f"remark {number}: x\nevent:"))))


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 40))])
def test_random_corrections(file, tmp_path, seed):
    rng, store, notes = random.Random(seed), file.store, []
    file.add(VARIED)
    for number in range(40):
        with suppress(Conflict, Refusal, Unreadable):
            act(store, rng, number, notes)
        text = store.export("short")
        assert [note for note in notes if text.count(note) != 1] == []
    with Store(file.address) as fresh, Store(tmp_path / "copy.db") as copy:
        assert all(verdict.ok for verdict in fresh.verify())
        for record in parse(file("export").stdout):
            copy.add_record(record)
        for each in fresh.games():
            game = fresh.load(each.id)
            assert game == store.load(each.id) == copy.load(each.id)
            assert (each.moves, each.digest) == (game.moves, copy.digest(each.id))
            assert game_of(game.text()).facts(view="all") == game.facts(view="all")
            assert len(set(notes_of(game))) == len(notes_of(game))
            fresh.revisions(each.id)
