import pytest
from gibo.replays import Store, StoreError
from support.stores import ID, SAMPLE, SHORT, Place, game_of


def renumbered(rows):
    return [(number, *row[1:]) for number, row in enumerate(rows, 1)]


def swapped(rows, at):
    return renumbered([*rows[:at], rows[at + 1], rows[at], *rows[at + 2 :]])


# Each takes the rows, and the index of a move's statement.
TAMPERING = {
    "altered": lambda rows, at: [*rows[:at], (*rows[at][:2], rows[at][2].replace(b"f3", b"f1")), *rows[at + 1 :]],
    "garbled": lambda rows, at: [*rows[:at], (*rows[at][:2], b"\xff"), *rows[at + 1 :]],
    "retyped": lambda rows, at: [*rows[:at], (rows[at][0], "finding.v1", rows[at][2]), *rows[at + 1 :]],
    "removed": lambda rows, at: rows[: at + 1] + rows[at + 2 :],
    "removed and renumbered": lambda rows, at: renumbered(rows[:at] + rows[at + 1 :]),
    "doubled": lambda rows, at: renumbered(rows[: at + 1] + rows[at:]),
    "reordered": swapped,
}


def test_tampering_is_found_and_named_by_game_and_move(place):
    place.add(SAMPLE)
    place.add(SHORT)
    place("verify")
    rows = place.rows(ID)
    at = next(index for index, row in enumerate(rows) if b"B recruit fighter f3" in row[2])
    for tamper in TAMPERING.values():
        place.replace_rows(ID, tamper(rows, at))
        said = place("verify", status=1).stdout
        assert f"{ID}, move 9: " in said
        assert "short" not in said
        assert "gibo verify" in place("show", ID, status=2).stderr
    assert place("export", status=2).stdout.startswith("game: pixel-tactics\nid: short")


def test_no_row_can_be_altered_removed_or_moved_unseen(file):
    file.add("game: pt\nid: g\nset\nA draw\n")
    file.store.note("g", 1, "x")
    rows = file.rows("g")
    for at, (version, topic, state) in enumerate(rows):
        altered = [*rows[:at], (version, topic, state.replace(b":", b':1,"x":', 1)), *rows[at + 1 :]]
        for tampered in (altered, renumbered(rows[:at] + rows[at + 1 :]), swapped(rows, min(at, len(rows) - 2))):
            file.replace_rows("g", tampered)
            assert not next(file.store.verify("g")).ok, (at, topic)


def test_a_digest_vouches_for_the_history_up_to_it(place):
    place.add(SHORT)
    first = place.json("list")[0]["digest"]
    place.store.play("short", ["B draw"])
    place.add(SHORT.replace("Club", "Cup"), revise=True)
    assert "unchanged up to" in place("verify", "short", "--digest", first.upper().replace("-", " ")).stdout
    place("verify", "--digest", first)
    place("verify", "--digest", "0" * 16, status=1)
    place("verify", "short", "--digest", "abc", status=2)


def test_a_digest_exposes_a_cut_tail_and_a_rewritten_chain(place, tmp_path):
    place.add(SHORT)
    rows = place.rows("short")
    place.store.play("short", ["B draw"])
    digest = place.store.digest("short")
    forger = Place(tmp_path / "forged.db")
    with forger.store:
        forger.add(SHORT + "B pass\n")
        forged = forger.rows("short")
    for tampered in (rows, forged, []):
        place.replace_rows("short", tampered)
        if tampered:
            place("verify", "short")
        assert "rewritten or cut" in place("verify", "short", "--digest", digest, status=1).stdout


def test_the_game_list_and_a_fork_notice_a_game_that_is_gone(place):
    place.add(SHORT)
    fork = place.store.fork("short", 2, "f")
    place.store.games()
    place.replace_rows("short", [])
    assert [each["ok"] for each in place.json("verify", status=1)["games"]] == [False, False]
    with pytest.raises(StoreError):
        place.store.load(fork)


def test_a_digest_cannot_be_computed_from_a_guess_at_the_record(file, tmp_path):
    file.add(SHORT)
    with Store(tmp_path / "guess.db") as guess:
        guess.add(game_of(SHORT))
        assert guess.digest("short") != file.store.digest("short")


def test_a_lost_or_altered_last_seal_is_named_by_the_last_move(file):
    file.add("game: pt\nid: g\nset\nA draw\nA draw\nB draw\n")
    for moves in (3, 4):
        rows = file.rows("g")
        for tampered in (rows[:-1], [*rows[:-1], (*rows[-1][:2], b"[]")]):
            file.replace_rows("g", tampered)
            assert [each.move for each in next(file.store.verify("g")).problems] == [moves]
        file.replace_rows("g", rows)
        file.store.play("g", ["B pass" if moves == 3 else "A pass"])
