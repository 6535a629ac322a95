from itertools import permutations

import pytest
from gibo.domain import titles
from gibo.replays import Conflict, simulate
from gibo.replays.store.alignment import lost_moves
from gibo.replays.store.unit_of_work import MAX_ID
from support.stores import LONGER, RULING, SHORT, game_of, notes_of, statements

WITHOUT_FIGHTER = SHORT.replace("B recruit fighter v1", "B draw")


def test_a_file_imported_twice_is_one_game_whatever_was_added_since(place):
    assert place.add(SHORT).new
    place.store.note("short", 1, "Hm.")
    exported = place.store.export("short")
    place.store.play("short", ["B draw", RULING])
    rows = place.rows("short")
    assert [place.add(text).new for text in (SHORT, exported, place.store.export("short"))] == [False] * 3
    assert place.rows("short") == rows


def test_an_edit_is_a_revision_that_says_what_changed(place):
    place.add(SHORT)
    said = place("import", "-", input=LONGER.replace("event:", "date: 2027-01-02\nevent:")).stderr
    assert "revision 2 of short" in said
    assert "added at move 1: B draw !retracted" in said
    assert "the header `date` changed" in said
    assert [place.store.load(id).moves for id in ("short", "short~1", "short~2")] == [7, 6, 7]
    assert [each["revision"] for each in place.json("list")] == [2]
    assert [each["moves"] for each in place.json("history", "short")] == [6, 7]
    assert "older revision" in place("note", "short~1", "x", status=2).stderr
    assert "short~3" not in place.store


def test_what_changed_names_no_hidden_card(file):
    file.add(SHORT + "B draw\n")
    (change,) = file.add(SHORT + "B draw assassin\n").changes
    assert str(change) == "changed at move 7: B draw"


def test_notes_rulings_and_forks_stay_on_their_moves(place):
    place.add(SHORT)
    place.store.note("short", 3, "On the Fighter.")
    fork = place.store.fork("short", 3, "f", ["B draw"])
    place.store.note(fork, 1, "Inherited.")
    place.store.note(fork, 4, "Own.")
    deeper = place.store.fork(fork, 4, "g", ["A draw"])
    place.store.play("short", [RULING])
    for text in (LONGER + "B draw\n", LONGER + "B draw\nB pass\n"):
        assert place.add(text).detached == ()
        game = place.store.load("short")
        assert notes_of(game) == [("B recruit fighter v1", "On the Fighter.")]
        assert statements(game)[8:11] == ["A pass", RULING, "B draw"]
        assert [(each.at, each.moves) for each in place.store.games()[1:]] == [(4, 5), (5, 6)]
        assert notes_of(place.store.load(deeper)) == [
            ("A recruit knight v1", "Inherited."),
            ("B recruit fighter v1", "On the Fighter."),
            ("B draw", "Own."),
        ]
    assert place.store.load(f"{fork}~1").moves == 4
    assert all(verdict.ok for verdict in place.store.verify())


def test_a_note_stays_on_the_right_one_of_several_equal_moves(file):
    file.add(SHORT)
    file.store.note("short", 6, "Second pass.")
    file.add(LONGER)
    assert [step.move for step in file.store.load("short").steps if step.said.notes] == [7]


def test_a_backup_follows_its_move(file):
    file.add(SHORT)
    before = file.store.play("short", ['ruling "J" "see backup 3"; backup 3', "B draw"]).facts()
    file.add(LONGER)
    game = file.store.load("short")
    assert statements(game)[-2:] == ['ruling "J" "see backup 3"; backup 4', "B draw"]
    assert game.facts() == before


def test_a_ruling_goes_on_answering_its_move(file):
    file.add(SHORT)
    file.store.play("short", ['ruling "J" "R"; answers 3; stand', 'ruling "J" "R"; overturns 1; answers 3; backup 3'])
    file.add(LONGER)
    assert statements(file.store.load("short"))[-2:] == [
        'ruling "J" "R"; answers 4; stand',
        'ruling "J" "R"; overturns 1; answers 4; backup 4',
    ]


def test_what_has_lost_its_move_is_kept_and_reported(place):
    place.add(SHORT[: SHORT.index("B pass")])
    place.store.note("short", 3, "On the Fighter.")
    place.store.play("short", [RULING])
    fork = place.store.fork("short", 3, "f", ["B draw"])
    before = place.store.load(fork)
    ruling, note, line = map(str, place.add(WITHOUT_FIGHTER).detached)
    assert ruling == "a ruling at move 3 has lost its place, and is kept in short~1"
    assert "a note at move 3" in note
    assert "short/f" in line
    assert (notes_of(place.store.load("short")), place.store.load(fork)) == ([], before)
    assert notes_of(place.store.load("short~1")) == [("B recruit fighter v1", "On the Fighter.")]
    place.add(WITHOUT_FIGHTER + "B draw\n")
    assert "On the Fighter." in place("export", "short").stdout
    assert "a note at move 3 lost its place" in place("history", "short").stdout


def test_an_edited_export_doubles_nothing(file):
    file.add(SHORT)
    file.store.note("short", 3, "Once.")
    file.store.play("short", [RULING])
    file.add(file.store.export("short").replace("A recruit knight", "B draw !retracted\nA recruit knight"))
    for _ in range(2):
        game = file.store.load("short")
        assert (len(notes_of(game)), statements(game).count(RULING)) == (1, 1)
        file.add(SHORT)


def test_a_variation_keeps_its_notes_and_its_id(file):
    varied = "B pass\nvariation\nA draw\nend variation\n"
    file.add(SHORT.replace("B pass\n", varied))
    file.store.note("short/variation", 5, "In the variation.")
    file.add(LONGER.replace("B pass\n", varied).replace("B recruit", "variation\nB draw\nend variation\nB recruit"))
    assert notes_of(file.store.load("short/variation")) == [("A draw", "In the variation.")]
    assert "A draw {In the variation.}" in file.store.export("short")


def test_another_table_under_the_same_id_is_refused(place):
    place.add(SHORT)
    other = SHORT.replace("Red", "Green").replace("Blue", "Gold")
    assert "--revise" in place("import", "-", input=other, status=1).stderr
    assert place.store.load("short").header("player A") == "Red"
    place("import", "-", "--revise", input=other)
    assert place.store.load("short").header("player A") == "Green"


@pytest.mark.parametrize("kind", titles.NAMES)
def test_two_games_with_no_players_named_are_told_apart_by_their_moves(file, kind):
    first, *others = (text.replace("id: ", "id: table-1\nwas: ") for text in simulate(kind, 6, seed=3))
    file.add(first)
    for text in others:
        with pytest.raises(Conflict):
            file.add(text)


def test_one_import_takes_findings_and_leaves_out_what_is_unreadable_or_reuses_an_id(place):
    texts = [SHORT, "game: pt\nid: bad\nset\nA flarb\n", LONGER, "game: pt\nid: illegal\nset\nB draw\n"]
    assert place("import", "-", input="".join(texts), status=2).stdout.split() == ["short", "illegal"]
    assert place.store.load("short").steps == game_of(SHORT).steps


GUNS = "game: gg\nid: short\nlineup A: hibana-enra/nue(?)\nlineup B: ran-hakumen/uwan(punch)\nA draw enra\n"


@pytest.mark.parametrize(
    ("first", "second", "difference"),
    [
        (SHORT, SHORT.replace("Club night", "Cup"), "`event` is Cup, not Club night"),
        (SHORT, SHORT.replace("Blue", "Gold"), "`player B` is Gold, not Blue"),
        (SHORT, SHORT[: SHORT.index("A recruit")], "6 of the 6 stored moves"),
        (SHORT, SHORT.replace("A pass", "A draw"), "2 of the 6 stored moves"),
        (SHORT, GUNS, "gun-and-gun"),
        (GUNS, GUNS.replace("nue", "datara"), "`lineup A` differs"),
    ],
)
def test_a_refusal_says_what_differs(place, first, second, difference):
    place.add(first)
    rows = place.rows("short")
    assert difference in place("import", "-", input=second, status=1).stderr
    assert place.rows("short") == rows


def test_naming_what_was_unknown_contradicts_nothing(file):
    file.add(GUNS + "B draw hakumen\nA load enra ?\nA load nue ?\n")
    named = GUNS.replace("(?)", "(hazy-dash)").replace("id: short", "id: short\nevent: Cup")
    assert file.add(named + "B draw hakumen\nA load enra recycle\nA load nue overboost\n").revision == 2


@pytest.mark.parametrize("kind", titles.NAMES)
def test_the_opening_of_another_game_under_equal_headers_is_refused_either_way(kind):
    games = [game_of(text) for text in simulate(kind, 8, seed=2)]
    for one, other in permutations(games, 2):
        assert lost_moves(one, other.until(6))
        assert lost_moves(one.until(6), other)


def test_revise_is_for_one_game_that_is_named_by_itself(place, tmp_path):
    place.add(SHORT)
    folder = tmp_path / "round"
    folder.mkdir()
    (folder / "a.gibo").write_text(GUNS)
    (folder / "b.gibo").write_text(SHORT)
    place("import", "--revise", folder, status=1)
    place("import", "--revise", folder / "b.gibo", folder / "a.gibo", status=1)
    assert [(each.game, each.revision) for each in place.store.games()] == [("pixel-tactics", 1)]


def test_a_growing_file_without_an_id_is_one_game(place, tmp_path):
    lines, path = SHORT.replace("id: short\n", "").splitlines(keepends=True), tmp_path / "table.gibo"
    for count in (7, 9):
        place("import", "-", input="".join(lines[:count]))
    for text in ("".join(lines), "date: 2027-01-02\nevent:".join("".join(lines).split("event:")) + "B draw\n"):
        path.write_text(text)
        place("import", path)
    path.write_text(text.replace("A recruit knight v1", "A draw"))
    place("import", path)
    place("import", "-", input="".join(lines[:7]), status=1)  # an old copy
    assert [(each.moves, each.revision) for each in place.store.games()] == [(7, 5)]
    path.write_text(text.replace("Blue", "Gold"))  # the next round, in the same file
    place("import", path)
    assert len(place.store.games()) == 2


def test_two_games_of_one_file_without_ids_stay_two_although_one_begins_as_the_other(file, tmp_path):
    path = tmp_path / "drills.gibo"
    path.write_text("game: pt\nset\nA draw\n" + "game: pt\nset\nA draw\nA pass\n")
    for _ in range(2):
        file("import", path)
        assert [each.moves for each in file.store.games()] == [1, 2]


def test_an_id_past_the_limit_is_refused_and_the_rest_is_imported(place):
    ids = ["".join(chr(0x20000 + number * 7919 % 40000) for number in range(size)) for size in (MAX_ID + 1, MAX_ID)]
    result = place("import", "-", input="".join(SHORT.replace("short", id) for id in ids), status=2)
    assert (result.stdout.split(), f"at most {MAX_ID}" in result.stderr) == (ids[1:], True)
