def test_a_fork_prints_its_id_last_and_leaves_the_game_alone(gibo):
    gibo("import", "game.gibo")
    before = gibo("export", "assassin-trapper").stdout
    id = gibo("fork", "assassin-trapper", "--at", 36, "--name", "mercy", "B pass").stdout.split()[-1]
    assert id == "assassin-trapper/mercy"
    facts = gibo.json("show", id)
    assert (facts["winner"], facts["round"], facts["A.leader.damage"]) == ("none", 4, 9)
    assert gibo("export", "assassin-trapper").stdout == before
    assert [(each["id"], each["moves"]) for each in gibo.json("list")] == [("assassin-trapper", 38), (id, 37)]


def test_an_illegal_move_stores_nothing_unless_it_is_marked(gibo):
    gibo("fork", "game.gibo", "--at", 36, "--name", "f")
    assert "`v9`" in gibo("play", "assassin-trapper/f", "B clear v9", status=2).stderr
    assert "PT-3.3" in gibo("play", "assassin-trapper/f", "B attack r3 A.leader", "A draw", status=1).stderr
    assert gibo.json("list")[1]["moves"] == 36
    gibo("play", "assassin-trapper/f", "A draw !stood")
    assert gibo.json("list")[1]["moves"] == 37


def test_no_fork_in_the_middle_of_a_move(gibo):
    assert "middle of a move" in gibo("fork", "game.gibo", "--at", "15.1", "--name", "f", status=2).stderr


def test_play_asks_the_questions_that_a_move_leaves_open(gibo):
    gibo("import", gibo.write("id: open\nset A.hand=assassin B.v1=knight B.v2=oracle"))
    result = gibo("play", "open", input="A order assassin\n2\n")
    assert "2. A target B.v2" in result.stdout
    assert gibo.json("show", "open")["B.v2"] == "corpse:oracle"
