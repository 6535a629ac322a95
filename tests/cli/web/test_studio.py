"""The Games screen and the Studio, through their requests."""

import re

import pytest
from support.stores import RULING, SHORT, game_of, notes_of, statements
from support.web import Scorer, events


@pytest.fixture
def scorer(served):
    served.add(SHORT)
    return Scorer(served.client("scorer"))


def stored(served, id="short"):
    return statements(served.store.load(id))


def test_a_write_that_is_sent_twice_is_stored_once(served, scorer):
    before = stored(served)
    answers = [scorer.touch("draw", key="k") for _ in range(2)]
    assert stored(served) == [*before, "B draw ?"]
    assert answers[0] == answers[1]


def test_the_second_of_two_scorers_is_told_and_keeps_the_move(served, scorer):
    other = Scorer(served.client())
    scorer.touch("draw")
    answer = other.touch("pass")
    assert stored(served)[-1] == "B draw ?"
    assert (answer["typed"], answer["move"]) == ("B pass", 7)
    assert "Someone else" in answer["conflict"]


@pytest.mark.parametrize("mark", ["stood", "retracted"])
def test_a_forbidden_move_is_explained_and_then_marked(served, scorer, mark):
    before = stored(served)
    assert re.search(r"forbid.*PT-\d.*It stood", scorer.touch(typed="A draw")["entry"], re.DOTALL)
    assert stored(served) == before
    scorer.touch(typed="A draw", mark=mark)
    assert stored(served)[-1] == f"A draw !{mark}"


def test_a_move_from_an_earlier_place_starts_one_variation(served, scorer):
    earlier = Scorer(scorer.client, at=1)
    assert earlier.touch("pass")["url"] == "/studio?game=short&at=2"  # the move that was played
    assert [earlier.touch("draw")["game"] for _ in range(2)] == ["short/2-1"] * 2
    assert stored(served, "short/2-1")[-2:] == ["A recruit knight v1", "A draw ?"]
    inside = Scorer(scorer.client, "short/2-1")
    assert inside.post("delete", index=inside.state["index"]).json()["url"] == "/studio?game=short&at=1"
    assert "short/2-1" not in served.store


OPENING = (
    "game: gun-and-gun\nid: duel\nlineup A: hibana-enra/nue(hazy-dash)\nlineup B: ran-hakumen/uwan(?)\n"
    "A draw enra {}\nB draw uwan\nA load enra ?\nA fire enra"
)


def listed(served, id):
    with events(served.client(), "/studio/events", follow=id) as stream:
        return next(stream)["html"]


@pytest.mark.parametrize("typed", ["A load enra recycle", "A load enra ? {Why not?}"])
def test_a_variation_that_only_looks_like_the_main_line_is_stored_once(served, typed):
    served.add(OPENING.format(""))
    scorer = Scorer(served.client("scorer"), "duel", at=2)
    assert [scorer.touch(typed=typed, key="k")["game"] for _ in range(2)] == ["duel/3-1"] * 2
    assert typed in served.store.export("duel/3-1")


@pytest.mark.parametrize(("drawn", "row"), [("", "Double Bullet"), ("recycle, ?x2", "kept from this view")])
def test_a_variation_is_listed_and_a_secret_skill_keeps_no_other_card_back(served, drawn, row):
    served.add(OPENING.format(drawn))
    Scorer(served.client("scorer"), "duel", at=2).touch("load enra +double-bullet")
    assert row in listed(served, "duel")


def test_a_card_that_cannot_be_there_is_refused_in_the_readers_words(served):
    served.add(OPENING.format(""))
    scorer = Scorer(served.client("scorer"), "duel", at=2)
    scorer.client.cookies.set("gibo-language", "ko")
    refusal = scorer.touch(typed="A load enra +antimatter-round")["entry"]
    assert "반물질 광탄" in refusal and "antimatter" not in refusal and "data-stands" not in refusal


def test_a_secret_pick_is_named_once_it_is_turned_up(served):
    served.add("game: gun-and-gun\nid: picks\nA pick hibana\nB pick ran\nA pick enra")
    served.add("game: pixel-tactics\nid: leaders\nfirst: A\nA leader knight\nB leader oracle")
    picks = listed(served, "picks")
    assert "A picks Hibana" in picks and "B picks Ran" in picks and "Enra" not in picks
    assert "A picks Knight as leader" in listed(served, "leaders")


def test_a_correction_keeps_the_later_moves_and_their_notes(served, scorer):
    served("note", "short", "--at", 5, "Too early.")
    before, earlier = stored(served), Scorer(scorer.client, at=1)
    earlier.touch("draw", mode="insert")
    assert stored(served) == [*before[:3], "A draw ?", *before[3:]]
    again = Scorer(scorer.client, at=2)
    again.post("delete", index=again.state["index"])
    Scorer(scorer.client, at=0).touch("v2 knight", mode="change")
    assert stored(served) == [each.replace("knight v1", "knight v2") for each in before]
    assert notes_of(served.store.load("short")) == [("A attack leader B.v2", "Too early.")]


def test_two_rewordings_of_a_note_are_both_kept(served, scorer):
    old = scorer.post("note", index=2, old="", text="Good", mark="!").json()["note"]
    for text in ("Very good", "Best"):
        scorer.post("note", index=2, old=old, text=text, mark="!")
    assert [note for _, note in notes_of(served.store.load("short"))] == ["! Very good", "! Best"]


def test_a_scorer_neither_gives_nor_removes_a_ruling(served, scorer):
    assert "only a judge" in scorer.touch(typed=RULING)["error"]
    served("play", "short", RULING)
    late = Scorer(scorer.client)
    assert late.post("delete", index=late.state["index"]).status_code == 422
    assert late.post("withdraw").status_code == 422
    assert stored(served)[-1].startswith("ruling")


def test_the_text_is_edited_only_by_one_who_sees_all_of_it(served, scorer):
    assert scorer.client.get("/studio/text?game=short").status_code == 422
    assert scorer.post("text", text=SHORT.replace("oracle", "?")).status_code == 422
    body = {"game": "short", "version": scorer.state["version"], "key": "k", "text": SHORT + "B draw\n"}
    assert served.client().post("/studio/text?view=all", json=body).json()["move"] == 7
    assert served.client().post("/studio/text?view=all", json=body | {"text": SHORT}).status_code == 409


def test_details_change_and_the_hidden_cards_stay(served, scorer):
    before = stored(served)
    scorer.client.post("/studio/details", json={"game": "short", "details": {"player A": "Green", "event": ""}})
    game = served.store.load("short")
    assert (game.header("player A"), game.header("event"), statements(game)) == ("Green", "", before)


def test_a_new_game_is_made_once_and_a_name_cannot_add_a_line(served):
    form = {"title": "pixel-tactics", "details": {"player A": "Red\nA draw"}, "setup": {"first": ["B"]}, "key": "k"}
    assert len({served.client("scorer").post("/games/new", json=form).json()["url"] for _ in range(2)}) == 1
    (listing,) = served.store.games()
    assert (listing.moves, dict(listing.headers)["player A"]) == (0, "Red A draw")


def test_an_upload_and_a_download(served):
    client = served.client("scorer")
    answer = client.post("/games/import", content=f"{SHORT}\ngame: chess\n".encode("utf-16")).json()
    assert not answer["ok"] and "chess" in answer["html"]
    assert "stored already" in client.post("/games/import", content=SHORT + "B draw\n").json()["html"]
    assert "oracle" not in client.get("/games/record?game=short").text
    assert "oracle" in served.client().get("/games/record?game=short&view=all").text
    assert [("short" in client.get("/games", params={"q": q}).text) for q in ("ＲＥＤ club", "기사", "oracle")] == [
        1,
        1,
        0,
    ]


def test_a_sheet_of_results_is_uploaded_and_corrected(served):
    sheet = "\ufeffgame: pixel-tactics\r\nround,player A,player B,result\r\n1,Red,{},2-0\r\n1,Green,Gold,1-2\r\n"
    for name in ("Bleu", "Blue"):
        assert served.client().post("/games/sheet", content=sheet.format(name).encode()).json()["ok"]
    assert sorted(dict(each.headers)["player B"] for each in served.store.games()) == ["Blue", "Gold"]
    shorter = sheet.format("Blue").partition("1,Green")[0]
    assert "1-gold-green has left the sheet" in served.client().post("/games/sheet", content=shorter).json()["html"]


def test_an_uploaded_sheet_is_corrected_only_by_one_of_its_name(served):
    head, client = "game: pixel-tactics\nround,player A,player B,winner\n", served.client()
    for name, row in (("swiss.csv", "1,Red,Blue,Red"), ("final.csv", "Final,Red,Blue,Red")):
        assert client.post("/games/sheet", params={"name": name}, content=head + row).json()["ok"]
    assert client.post("/games/import", content="game: pixel-tactics\nresult B concede\n").json()["ok"]
    assert [each.revision for each in served.store.games()] == [1, 1, 1]


def test_a_mark_that_a_correction_made_needless_can_be_taken_off(served):
    served.add(OPENING.format("") + "\nsee B.life=27 !stood")
    scorer = Scorer(served.client("scorer"), "duel")
    assert "data-typed" not in scorer.state["now"]
    scorer.touch(step=3, mode="change", typed="A load enra +double-bullet")
    assert 'data-typed="see B.life=27"' in Scorer(scorer.client, "duel").state["now"]


def test_no_request_names_a_file(served, tmp_path):
    (path := tmp_path / "game.gibo").write_text(SHORT, encoding="utf-8")
    for route in ("/studio/place", "/games/record", "/games/page"):
        assert served.client().get(route, params={"game": str(path)}).status_code == 422


def test_the_list_follows_the_command_line(served, scorer):
    with events(scorer.client, "/studio/events", follow="short") as stream:
        assert "Blue draws" not in next(stream)["html"]
        served("play", "short", "B draw")
        assert "Blue draws" in next(stream)["html"]


@pytest.mark.long
def test_the_analysis_finds_a_win(served):
    served.add("game: pt\nid: won\nset A.v1=fighter B.leader.damage=19 B.hand=none A.hand=none\nA pass\n")
    assert (
        "A attack v1 B.leader" in served.client("scorer").post("/studio/analysis", json={"game": "won"}).json()["html"]
    )


@pytest.mark.parametrize("corrected", [False, True])
def test_the_owner_is_told_where_hidden_cards_would_change_a_move(served, corrected):
    """The order discards the hand. The scorer names none of it, while the record knows of a Knight."""
    later = "gap A.hand=oracle\nA order oracle\n" * corrected
    served.add(f"game: pt\nid: g\nset A.hand=oracle,knight\n{later}")
    if corrected:
        scorer = Scorer(served.client("scorer"), "g", step=3)
        assert scorer.post("delete", index=scorer.state["index"]).status_code == 200
    else:
        Scorer(served.client("scorer"), "g").touch(typed="A order oracle")
    now = {view: Scorer(served.client(), "g", view=view).state["now"] for view in ("public", "A", "all")}
    assert [view for view in now if "give another outcome" in now[view]] == ["all"]
    assert "give another outcome" in served("log", "g", "--view", "all").stdout
    assert "knight" in served("audit", "g", "--view", "all", status=1).stdout
    export = served.client().get("/games/record?game=g&view=all").text
    assert statements(game_of(export)) == stored(served, "g")
    assert game_of(export).facts(view="all")["A.discard"].count("knight") == 1
    assert served.client().post("/games/import", content=export).json()["ok"]


def test_a_scorer_cannot_store_what_could_not_be_imported_again(served):
    """With a Knight that the record did not hold, the writer and the record differ on which card is left."""
    served.add("game: pt\nid: g\nset A.hand=summoner,oracle\nA order summoner; choose healer; take healer\n")
    for typed in ("A recruit knight v1", "B pass", "A order ?"):
        answer = Scorer(served.client("scorer"), "g").post("touch", step=99, mode="play", touches=[], typed=typed)
    assert "does not fit the hidden cards" in answer.json()["error"]
    assert "oracle" not in answer.text.lower()
    assert statements(game_of(served.store.load("g").text()))[-1] == "B pass"


def test_a_line_that_is_kept_from_the_view_names_no_option(served):
    served.add("game: pt\nid: g\nset A.hand=oracle,knight\nA pass\n")
    served.store.fork("g", 0, "what", ["A recruit knight v1"])
    error = served.client().post("/studio/analysis", json={"game": "g/what"}).json()["error"]
    assert "the view of all cards" in error and "--view" not in error


def test_a_hidden_reason_names_no_option(served, scorer):
    answer = scorer.client.post("/games/import", content="game: pt\nset A.hand=knight,orakle\n").text
    assert "the view of all cards" in answer and "--view" not in answer


@pytest.mark.long
def test_the_analysis_of_a_turn_gives_the_chance_at_its_move(served, scorer):
    html = scorer.client.post("/studio/analysis", json={"game": "short", "move": 2}).json()["html"]
    assert 'Chance to win <span class="quiet">Move 2<' in html
