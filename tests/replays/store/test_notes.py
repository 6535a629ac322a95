import pytest
from gibo.projections.notes import Note, read, write
from gibo.replays import Unreadable
from support.stores import ID, SAMPLE, SHORT, game_of, notes_of


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Plain.", Note("Plain.")),
        ("?! [Desk] [@41:37] [hindsight] Risky.", Note("Risky.", "?!", "Desk", 2497, True)),
        ("[@1:02:03] Late.", Note("Late.", time=3723)),
        ("[해설] [sic] x", Note("[sic] x", author="해설")),
        ("??? Three is no mark.", Note("??? Three is no mark.")),
    ],
)
def test_the_form_of_a_note(text, note):
    assert (read(text), write(note)) == (note, text)


def test_notes_before_the_first_move_on_a_move_and_after_the_result(place):
    place.add(SAMPLE)
    place("note", ID, "--at", "start", "Welcome.")
    place("note", ID, "--at", 3, "! Bold } {", "--author", "Desk", "--time", "41:37")
    place("note", ID, "--at", 3, "Second.")
    place("note", ID, "The end.")
    text = place("export", ID).stdout
    assert "\n{Welcome.}\nA leader" in text
    assert "A recruit oracle v1 {! [Desk] [@41:37] Bold \\} {} {Second.}\n" in text
    assert text.endswith("result B {The end.}\n")
    assert place.store.load(ID).audit().ok
    assert not place.add(text).new
    assert place.store.load(place.store.fork(ID, 3, "on", ["A draw"])).moves == 4


@pytest.mark.parametrize("command", ["log", "step"])
def test_a_hindsight_note_stays_out_of_the_other_views(file, command):
    file.add(SHORT)
    file("note", "short", "--at", 1, "B holds the Gunner.", "--hindsight")
    for view in ("public", "A", "B", "all", "hindsight"):
        for form in ([], ["--json"]) if command == "log" else ([],):
            assert ("B holds" in file(command, "short", "--view", view, *form).stdout) == (view == "hindsight")
    assert not any("B holds" in repr(told) for told in file.store.load("short").log())


def test_more_notes_than_fit_on_a_line_can_still_be_exported_and_played_on(file):
    file.add(SHORT)
    notes = [str(number) * 3000 for number in range(5)]
    for note in notes:
        file.store.note("short", 2, note)
    assert [note for _, note in notes_of(game_of(file.store.export("short")))] == notes
    assert file.store.play("short", ["B draw"]).audit().ok


@pytest.mark.parametrize(
    ("at", "text", "author"),
    [(1, " ", ""), (7, "x", ""), (1, "x\ngame: pt", ""), (1, "x" * 4001, ""), (1, "x", "a]b"), (1, "x", "hindsight")],
)
def test_a_bad_note_is_refused(file, at, text, author):
    file.add(SHORT)
    with pytest.raises(Unreadable):
        file.store.note("short", at, text, author=author)
    assert notes_of(file.store.load("short")) == []
