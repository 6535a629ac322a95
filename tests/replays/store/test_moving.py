"""A whole store goes out through `export` and in through `import`."""

from itertools import cycle, islice

import pytest
from gibo.replays.notation.record import MAX_LINES
from support.stores import LONGER, SAMPLE, SHORT, Place


def fill(place):
    place.add(SHORT.replace("B pass\n", "variation slow\nB draw\nend variation\nB pass\n"))
    place.store.note("short", 5, "To be detached.\n#events AAAA")
    place.store.note("short/slow", 1, "Inherited.", hindsight=True)
    place.store.fork(place.store.fork("short", 3, "f", ["B draw"]), 4, "g")
    place.add(LONGER.replace("A attack leader B.v2", "A draw"))
    place.add(SAMPLE)


def everything(place):
    return place.json("list"), {each.id: place.rows(each.id) for each in place.store.games()}


def test_to_the_other_database_and_back_with_every_row_and_digest(file, server, tmp_path):
    fill(file)
    server("import", "-", input=file("export").stdout)
    back = Place(tmp_path / "back.db")
    with back.store:
        back("import", "-", input=server("export").stdout)
        assert everything(file) == everything(server) == everything(back)


def test_an_export_brings_a_copy_up_to_date_and_an_older_one_changes_nothing(file, tmp_path):
    fill(file)
    copy, old = Place(tmp_path / "copy.db"), file("export").stdout
    file.store.play("short", ["B draw"])
    with copy.store:
        for text in (old, file("export").stdout, old):
            copy("import", "-", input=text)
        assert everything(copy) == everything(file)


def test_an_export_that_was_edited_is_a_revision_of_what_it_carries(file, tmp_path):
    file.add(SHORT)
    copy = Place(tmp_path / "copy.db")
    with copy.store:
        copy("import", "-", input=file("export").stdout.replace("A recruit", "B draw !retracted\nA recruit"))
        assert (copy.store.digest("short~1"), copy.store.load("short").moves) == (file.store.digest("short"), 7)


def test_damaged_events_are_refused(file, tmp_path):
    file.add(SHORT)
    copy = Place(tmp_path / "copy.db")
    assert "#events" in copy("import", "-", input=file("export").stdout[:-40], status=2).stderr
    assert not (tmp_path / "copy.db").exists()


@pytest.mark.long
def test_a_game_at_the_limit_of_lines_is_audited_in_the_store_and_imported_from_its_export(file, tmp_path):
    turns = "A pass\nB pass\n" * 3 + "B pass\nA pass\n" * 3
    lines = ["set\n", *islice(cycle(turns.splitlines(keepends=True)), MAX_LINES - 1)]
    id = file("import", "-", input="game: pt\n" + "".join(lines)).stdout.strip()
    file.store.note(id, 1, "One line.")
    assert "limit" in file("note", id, "Two\nlines.", status=2).stderr
    file("audit", id)
    copy = Place(tmp_path / "copy.db")
    with copy.store:
        copy("import", "-", input=file("export").stdout)
        assert copy.store.digest(id) == file.store.digest(id)
