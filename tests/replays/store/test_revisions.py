import pytest
from gibo.domain import titles
from gibo.replays import Conflict, simulate
from support.stores import LONGER, SHORT, game_of, notes_of

RULING = 'ruling "Head judge" "Miscounted"; fix B.v2.damage=1'
WITHOUT_FIGHTER = SHORT.replace("B recruit fighter v1", "B draw")


def statements(game):
    return [step.said.text for step in game.steps]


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
