import re

import pytest
from playwright.sync_api import expect
from support.web import PHONE, events

MATCH = "game: gun-and-gun\nevent: Club night\nround: 1\ntable: 2\nbest of: 3\n"
FIRST = f"{MATCH}id: g1\nplayer A: Blue\nplayer B: Red\nset\nA load enra ?\nresult A concede"
SECOND = f"{MATCH}id: g2\nplayer A: Red\nplayer B: Blue\nset A.enra=?\nA load enra ?"


def text(data):
    return " ".join(re.sub("<.*?>", " ", data.get("html") or data["error"]).split())


def test_the_overlay_has_the_players_life_score_and_last_move(served):
    served.add(FIRST)
    served.add(SECOND)
    with events(served.client("viewer"), "/overlay/events", game="g2") as stream:
        assert text(next(stream)).startswith("Red Life 30 0 – 1 Best of 3 Blue Life 30 Club night · Round 1 · Table 2")
        served("play", "g2", "A fire enra")
        assert re.search("Blue Life 27 .* Red fires Enra", text(next(stream)))


def test_an_overlay_of_a_table_goes_on_to_its_next_game(served):
    served.add(FIRST)
    with events(served.client("viewer"), "/overlay/events", table="２") as stream:
        assert text(next(stream)).startswith("Blue Life 30 1 – 0")
        served.add(SECOND)
        assert text(next(stream)).startswith("Red Life 30 0 – 1")


def test_the_list_knows_a_conceded_game_and_leaves_out_forks_and_disputes(served):
    served.add(FIRST)
    served.add(SECOND)
    served("fork", "g2", "--name", "idea", "A fire enra")
    dispute = ("--game", "gg", "--set", "A.enra.count=0", "A fire enra")
    served("ruling", *dispute, "--stand", "--judge", "J", "--reason", "R")
    with events(served.client("viewer"), "/live/games") as stream:
        listed = next(stream)
    assert re.findall(r"game=([^\"]+)", listed["html"]) == ["g2", "g1"]
    assert re.search("Being played .* Move 1 Finished .* Blue wins", text(listed))


def test_the_standings_follow_the_store(served):
    with events(served.client("viewer"), "/live/standings/events", points="2,1") as stream:
        assert "no such event yet" in text(next(stream))
        served.add(FIRST)
        assert "Blue 0 0 0 0" in text(next(stream))
        served.add(f"{SECOND}\nresult B time")
        assert "1 Blue 2 1 0 0" in text(next(stream))


def test_a_spectator_follows_a_game_and_looks_back(served, visit, axe):
    served.add(SECOND.replace("Red", "<b>Red"))
    page = visit("/live?game=g2", "viewer", **PHONE)
    expect(page.locator("#now")).to_contain_text("<b>Red loads Enra")
    served("play", "g2", "A fire enra")
    expect(page.locator("#now")).to_contain_text("fires Enra")
    axe(page)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#now")).to_contain_text("loads Enra")
    served("play", "g2", "A end; draw enra")
    expect(page.locator("#moves li")).to_have_count(4)
    expect(page.locator("#now")).to_contain_text("loads Enra")
    page.keyboard.press("End")
    expect(page.locator("#now")).to_contain_text("ends")


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "ko", "ja"])
def test_the_list_the_standings_and_the_overlay_pass_axe(served, visit, axe, language):
    served.add(FIRST)
    served.add(SECOND)
    for path in ("/live", "/live/standings", "/overlay"):
        page = visit(f"{path}?lang={language}", "viewer", color_scheme="dark")
        expect(page.locator("#followed")).to_contain_text("Blue")
        axe(page)
    backgrounds = "[document.documentElement, document.body].map((each) => getComputedStyle(each).backgroundColor)"
    assert page.evaluate(backgrounds) == ["rgba(0, 0, 0, 0)"] * 2
