"""Everything in a store can be corrected, by a command and by editing an export."""

import pytest
from gibo.replays import Conflict, Refusal, Unreadable, samples, simulate
from gibo.replays.judge.deciding import Decision, record_ruling
from support.stores import LONGER, RULING, SHORT, Place, game_of, notes_of, statements

VARIED = SHORT.replace("B pass\n", "variation slow\nB draw {Slow.}\nend variation\nB pass\n")
CUT = SHORT.removesuffix("A pass\n")


def ids(place, *options):
    return [each["id"] for each in place.json("list", *options)]


def edit_export(place, old, new, *arguments):
    text = place("export", *arguments).stdout
    assert old in text
    return place("import", "-", input=text.replace(old, new))


def test_a_note_is_edited_and_deleted_by_command(place):
    place.add(SHORT.replace("knight v1", "knight v1 {In the file.}"))
    place("note", "short", "--at", 1, "? Teh rear.", "--author", "Desk", "--hindsight")
    assert "--number" in place("note", "short", "--at", 1, "--delete", status=2).stderr
    place("note", "short", "--at", 1, "--number", 2, "--edit", "?! The rear.")
    place("note", "short", "--at", 1, "--number", 1, "--delete")
    expected = [("A recruit knight v1", "?! [Desk] [hindsight] The rear.")]
    assert notes_of(place.store.load("short")) == expected
    told = place("history", "short").stdout
    assert [f"a note was {verb} at move 1" in told for verb in ("added", "edited", "deleted")] == [True] * 3
    place.add(LONGER.replace("knight v1", "knight v1 {In the file.}"))
    assert notes_of(place.store.load("short")) == expected
    place("note", "short", "--at", 3, "--delete", status=2)
    place("verify")


@pytest.mark.parametrize("how", ["command", "export"])
def test_a_corrected_note_is_corrected_in_the_forks_that_inherited_it(file, how):
    file.add(SHORT)
    file.store.note("short", 1, "Teh Knight.")
    deeper = file.store.fork(file.store.fork("short", 3, "f", ["B draw"]), 4, "g")
    if how == "command":
        file("note", "short", "--at", 1, "--edit", "The Knight.")
    else:
        edit_export(file, "Teh", "The", "short")
    assert notes_of(file.store.load(deeper)) == [("A recruit knight v1", "The Knight.")]


def test_a_variation_is_corrected_in_its_own_export(file):
    file.add(VARIED)
    edit_export(file, "{Slow.}", "{Too slow.}", "short/slow")
    assert "variation slow\nB draw {Too slow.}\n" in file.store.export("short", forks=True)
    assert [each.variation for each in file.store.games()] == [False, True]


def test_an_edited_note_goes_on_closing_its_line(file):
    file.add(VARIED.replace("{Slow.}", "{[Desk] [only B] Slwo.}"))
    file("note", "short/slow", "--at", 4, "--edit", "Slow.")
    assert notes_of(file.store.load("short/slow")) == [("B draw", "[Desk] [only B] Slow.")]


@pytest.mark.parametrize("arguments", [["short"], []], ids=["one game", "with events"])
def test_notes_and_rulings_are_corrected_in_an_export(place, arguments):
    place.add(VARIED)
    place.store.note("short", 1, "Teh Knight.")
    place.store.note("short/slow", 4, "Wrong.")
    place.store.play("short", [RULING])
    for old, new in (("Teh", "The"), (" {Wrong.}", ""), ("Miscounted", "Counted twice")):
        edit_export(place, old, new, *arguments)
    for _ in range(2):  # the corrections outlive the next edit of the first file
        game = place.store.load("short")
        assert notes_of(game) == [("A recruit knight v1", "The Knight.")]
        assert notes_of(place.store.load("short/slow"))[1:] == [("B draw", "Slow.")]
        assert [text for text in statements(game) if "ruling" in text] == [
            RULING.replace("Miscounted", "Counted twice")
        ]
        place.add(VARIED.replace("A recruit knight", "B draw !retracted\nA recruit knight"))


def test_an_old_export_deletes_nothing_that_came_after_it_and_brings_back_nothing(file):
    file.add(SHORT)
    file.store.note("short", 1, "Deleted later.")
    old = file("export", "short").stdout
    file("note", "short", "--at", 1, "--delete")
    file.store.note("short", 2, "Added later.")
    file.store.play("short", [RULING])
    file("import", "-", input=old.replace("fighter v1", "fighter v1 {Typed.}"))
    game = file.store.load("short")
    assert [note for _, note in notes_of(game)] == ["Added later.", "Typed."]
    assert statements(game)[-1] == RULING


def test_an_export_can_be_kept_as_the_working_file(file):
    file.add(SHORT)
    file.store.note("short", 1, "First.")
    text = file("export", "short").stdout
    file("import", "-", input=text.replace("fighter v1", "fighter v1 {Second.}") + RULING)
    file("import", "-", input=text)
    assert file.store.load("short").text() == game_of(text).text()


@pytest.mark.parametrize("how", ["command", "file"])
def test_a_deleted_variation_is_gone_with_its_notes_and_forks(place, how):
    place.add(VARIED)
    place.store.note("short/slow", 4, "In the store.")
    place.store.fork("short/slow", 4, "f", ["A draw"])
    place("withdraw", "short/slow") if how == "command" else place.add(SHORT)
    assert ids(place) == ["short"]
    assert place("export", "short", "--forks").stdout == game_of(SHORT).text()
    assert "In the store" not in place("publish", "short", "-o", "-").stdout
    assert "short/slow was withdrawn" in place("history", "short").stdout
    place("show", "short/slow", status=2)
    place.add(VARIED + "B draw\n")
    assert ids(place) == ["short", "short/slow", "short/slow/f"]
    assert "{Slow.} {In the store.}" in place.store.export("short")
    place("verify")


def test_a_fork_is_deleted_by_command_or_from_an_export_and_its_name_is_free_again(place):
    place.add(SHORT)
    for name in "abc":
        place.store.fork("short", 3, name, ["B draw"])
    place.store.note("short/a", 4, "Gone with it.")
    place("withdraw", "short/a")
    edit_export(place, "variation b\nB draw\nend variation\n", "", "short", "--forks")
    assert (ids(place), ids(place, "--withdrawn")) == (["short", "short/c"], ["short/a", "short/b"])
    assert notes_of(place.store.load(place.store.fork("short", 3, "a", ["B draw"]))) == []


def test_a_withdrawn_game_is_in_no_output_until_it_is_restored(place, tmp_path):
    place.add(SHORT)
    place.store.fork("short", 2, "f")
    place("withdraw", place.store.fork("short", 2, "deleted"))
    digest = place.store.digest("short")
    place("withdraw", "short")
    assert ids(place) == []
    for command in (["show"], ["note", "x"], ["play", "B draw"], ["fork", "--name", "g"]):
        assert "gibo restore short" in place(command[0], "short", *command[1:], status=2).stderr
    assert "withdrawn" in place("import", "-", input=SHORT, status=1).stderr
    place("verify", "short", "--digest", digest)
    copy = Place(tmp_path / "copy.db")
    with copy.store:
        copy("import", "-", input=place("export").stdout)
        assert copy.json("list", "--withdrawn") == place.json("list", "--withdrawn")
    place("restore", "short")
    assert ids(place) == ["short", "short/f"]
    assert place.json("history", "short")[0]["changes"][:2] == ["short was withdrawn", "short was restored"]


def test_a_game_is_withdrawn_and_restored_by_a_header_of_its_export(file):
    file.add(SHORT)
    edit_export(file, "id: short\n", "id: short\nWithdrawn: Yes\n", "short")
    assert ids(file) == []
    edit_export(file, "withdrawn: yes\n", "", "short")
    assert file.store.load("short") == game_of(SHORT)


def test_a_note_and_a_ruling_return_with_their_move(place):
    place.add(SHORT)
    place.store.note("short", 6, "On the last move.")
    place.store.play("short", [f"{RULING}; answers 6"])
    whole = place.store.load("short")
    assert len(place.add(CUT).detached) == 2
    place.add(CUT + "A draw\nB draw\nB pass\nA pass\n")
    assert notes_of(place.store.load("short")) == []  # this pass is another move
    place.add(SHORT, revise=True)
    assert place.store.export("short").endswith(f"A pass {{On the last move.}}\n{statements(whole)[-1]}\n")


def test_a_note_returns_when_an_undone_move_is_played_again(file):
    file.add(SHORT.removesuffix("\n") + " {In the file.}\n")
    file.store.note("short", 6, "In the store.")
    assert notes_of(file.store.undo("short")) == []
    assert notes_of(file.store.play("short", ["A pass"])) == [("A pass", "In the file."), ("A pass", "In the store.")]


def test_revise_brings_back_moves_that_were_undone(place):
    (sample,) = (path for path in samples() if path.stem == "gun-and-gun")
    place("import", sample)
    for _ in range(4):
        place.store.undo("first-game")
    assert "--revise" in place("import", sample).stderr
    assert place.store.load("first-game").moves == 64
    place("import", "--revise", sample)
    assert place.store.load("first-game").moves == 66


def test_a_statement_in_the_middle_is_inserted_changed_and_deleted_and_no_note_is_lost(place):
    store = place.store
    place.add(VARIED.replace("knight v1", "knight v1 @0:30 {From the file.}"))
    store.note("short", 1, "On the recruit.")
    store.note("short", 5, "On the attack.")
    store.note("short/slow", 4, "In the variation.")
    store.play("short", [f"{RULING}; answers 5"])
    fork = store.fork("short", 5, "f", ["A draw"])
    before = store.load("short")

    game = store.edit("short", 2, ["B draw !retracted"])
    assert (notes_of(game), statements(game)[-1]) == (notes_of(before), f"{RULING}; answers 6")
    assert (store.load(fork).moves, store.load("short/slow").moves) == (7, 5)
    assert store.edit("short", 2, [], remove=1) == before

    game = store.edit("short", 2, ["A recruit oracle v1"], remove=1)
    assert "A recruit oracle v1 @0:30 {From the file.} {On the recruit.}\n" in game.text()
    assert "{Slow.} {In the variation.}" in game.text()
    store.edit("short", 2, ["A recruit knight v1"], remove=1)

    attack = statements(before).index("A attack leader B.v2")
    assert "ruling" not in store.edit("short", attack, [], remove=1).text()
    assert "On the attack." in store.export("short")
    assert store.edit("short", attack, ["A attack leader B.v2"]) == before
    place("verify")


def test_an_edit_of_a_variation_shows_in_its_parent(file):
    file.add(VARIED)
    file.store.edit("short/slow", 5, ["B pass"], remove=1)
    assert "variation slow\nB pass {Slow.}\nend variation" in file.store.export("short")


@pytest.mark.parametrize(
    ("index", "lines", "remove"), [(0, [], 1), (1, [], 1), (8, [], 1), (2, ["B draw"], 0), (2, ["A flarb"], 1)]
)
def test_a_bad_edit_stores_nothing(file, index, lines, remove):
    file.add(SHORT)
    rows = file.rows("short")
    with pytest.raises((Unreadable, Refusal)):
        file.store.edit("short", index, lines, remove=remove)
    assert file.rows("short") == rows


def test_a_revision_stores_only_what_changed(file):
    file.add(SHORT)
    file.add(SHORT + "B draw\n")
    file.store.undo("short")
    assert sum(topic == "statement.v1" for _, topic, _ in file.rows("short")) == 9
    assert [file.store.load(f"short~{number}").moves for number in (1, 2, 3)] == [6, 7, 6]


def test_a_write_against_an_old_version_is_a_conflict(place):
    place.add(SHORT)
    store, version = place.store, place.store.state("short").version
    store.note("short", 1, "A note is in nobody's way.")
    store.play("short", ["B draw"], version=version)
    store.note("short", 2, "Nor is a move in a note's way.", version=version)
    for write in (
        lambda: store.play("short", ["B draw"], version=version),
        lambda: store.undo("short", version=version),
        lambda: store.edit("short", 3, ["A draw"], remove=1, version=version),
        lambda: store.note("short", 1, "x", version=10**6),
    ):
        with pytest.raises(Conflict):
            write()
    store.undo("short", version=store.state("short").version)
    with pytest.raises(Conflict):
        store.note("short", 1, "x", version=version)


def test_a_write_that_is_tried_again_is_stored_once(place):
    place.add(SHORT)
    store = place.store
    for write in (
        lambda version: store.play("short", ["B draw"], version=version, key="1"),
        lambda version: store.note("short", 1, "x", version=version, key="2"),
        lambda version: store.change_note("short", 1, "x", "y", version=version, key="3"),
        lambda version: store.edit("short", 2, ["B draw !retracted"], version=version, key="4"),
        lambda version: store.undo("short", version=version, key="5"),
        lambda version: store.fork("short", 1, "f", key="6"),
    ):
        version, before = store.state("short").version, store.position()
        first, after = write(version), store.position()
        assert (write(version), store.position()) == (first, after)
        assert after > before


@pytest.mark.parametrize("moves", [(), ("B draw",)])
def test_a_retried_ruling_is_stored_once_and_a_second_can_be_given(place, moves):
    place.add(SHORT)
    decision = Decision("Head", "Slow play", penalties=["A warning"])
    slips = [record_ruling(place.store, "short", decision, *moves) for _ in range(2)]
    assert slips[0] == slips[1]
    record_ruling(place.store, "short", decision, *moves, again=True)
    assert place.store.export("short").count("penalty A warning") == 2


def test_a_retried_ruling_line_is_stored_once(file):
    file.add(SHORT)
    file("play", "short", RULING)
    assert "--again" in file("play", "short", RULING).stderr
    file("play", "short", RULING, "--again")
    assert statements(file.store.load("short")).count(RULING) == 2


@pytest.mark.parametrize("how", ["command", "export"])
def test_a_note_that_lost_its_move_is_deleted_and_does_not_return(file, how):
    file.add(SHORT)
    file.store.note("short", 6, "Wrong game.")
    file.store.note("short", 6, "Well played.")
    file.add(CUT)
    if how == "command":
        file("note", "short", "--at", 6, "--number", 1, "--delete")
    else:
        edit_export(file, '# A note at move 6 of revision 1, whose place is gone: "Wrong game."\n', "", "short")
    assert "Wrong game." not in file("export", "short").stdout
    assert "at move 6 was deleted" in file("history", "short").stdout
    file.add(SHORT)
    assert notes_of(file.store.load("short")) == [("A pass", "Well played.")]
    file("verify")


def test_a_public_export_does_not_take_the_place_of_its_game(file):
    file.add(next(simulate("gun-and-gun", seed=1)))
    (id,) = ids(file)
    whole = file("export", id).stdout
    file("import", "-", input=file("export", id, "--view", "public").stdout, status=1)
    assert file("export", id).stdout == whole


def test_a_users_pack_travels_with_its_game(file, tmp_path):
    pack = tmp_path / "home.toml"
    about = 'game = "pixel-tactics"\npack = "home"\nsource = "Invented."\n'
    pack.write_text(f"{about}[cards.giant]\nattack = 4\nlife = 9\n", encoding="utf-8")
    path = tmp_path / "g.gibo"
    path.write_text("game: pt\nid: g\ncards: box-1, home\nset A.hand=giant\nA recruit giant v1\n", encoding="utf-8")
    file("import", path)
    pack.unlink()
    for number, options in enumerate([(), ("g",), ("g", "--view", "public")]):
        other = Place(tmp_path / f"{number}.db")
        with other.store:
            other("import", "-", input=file("export", *options).stdout)
            other("audit", "g")
            assert other.store.play("g", ["A pass"]).facts()["A.v1.life"] == 9
