"""The published pages, in Chromium."""

import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from gibo.cli.page.replay import replay_page
from gibo.cli.page.site import write_site
from gibo.replays import Game, load, speaking
from gibo.replays.notation.reader import read_game
from gibo.replays.service.files import Files
from playwright.sync_api import expect
from support import CASES, ROOT, game

ANNOTATED = Path(__file__).parent / "annotated.txt"  # as a .gibo file it would be collected, and it has findings
PT, GG = (CASES / "acceptance" / f"{kind}-game.gibo" for kind in ("pixel-tactics", "gun-and-gun"))
SAMPLE_EVENT = ROOT / "replays" / "samples" / "event"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a game's page, or a site's. A console message, a dialog or a request for anything else fails the test."""
    faults, contexts = [], []

    def open_page(played, place="", view="public", **device):
        file = played if isinstance(played, Path) else tmp_path / "page.html"
        if file is not played:
            file.write_text(replay_page(played, view), encoding="utf-8")
        contexts.append(browser.new_context(offline=True, reduced_motion="reduce", **device))
        page = contexts[-1].new_page()
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda fault: faults.append(fault))
        page.on("request", lambda request: request.is_navigation_request() or faults.append(request))
        page.goto(file.as_uri() + place)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def place(page):
    return page.evaluate("document.querySelector('#moves [aria-current]').hash")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return place(page)


def gauges(page):
    return page.locator(".gauge").all_text_contents()


def focused(page, attribute):
    return page.evaluate("name => document.activeElement.getAttribute(name)", attribute)


@pytest.fixture(scope="module")
def event_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("event")
    write_site(map(Game.of, map(read_game, Files().unread(str(SAMPLE_EVENT)))), folder)
    return folder


# The last figures are the life that the records' `see` lines give: the leaders have 15 and 19.
@pytest.mark.long
@pytest.mark.parametrize(("path", "moves", "last"), [(PT, 38, ["-2", "3"]), (GG, 66, ["5", "8"])])
def test_stepping_through_a_whole_game_and_back(visit, path, moves, last):
    page = visit(load(path))
    opening = page.inner_html("#regions")
    assert [press(page, "ArrowRight") for _ in range(moves)] == [f"#{move}" for move in range(1, moves + 1)]
    assert gauges(page) == last
    assert "B wins" in page.text_content("#board")
    assert press(page, "End", "ArrowRight") == f"#{moves}-result"
    assert press(page, "Home", "ArrowLeft") == "#start"
    assert page.inner_html("#regions") == opening


@pytest.mark.long
def test_a_link_opens_a_move_with_what_it_changed(visit):
    page = visit(load(GG), "#6")
    assert gauges(page) == ["30", "25"]
    assert page.locator("#changes .badge").all_text_contents() == ["−5"]
    assert page.locator("#changes .arrow").count() == 1
    assert press(page, "ArrowDown") == "#8"
    expect(page).to_have_url(re.compile("#8$"))
    assert press(page, "n") == "#44"
    page.evaluate("location.hash = 'punch'")
    expect(page.locator("#moves [aria-current]")).to_have_attribute("href", "#58")


def test_entering_and_leaving_variations(visit):
    page = visit(load(ANNOTATED), "#1")
    board = page.inner_html("#regions")
    page.click("#now >> text=Variation: fighter-first")
    assert press(page, "ArrowRight") == "#fighter-first/2"
    assert "PT-4.8.0.1" in page.inner_text("#now .finding")
    assert page.inner_html("#regions") != board
    assert press(page, "v", "ArrowRight") == "#deeper/3"
    assert press(page, "Escape", "ArrowRight") == "#fighter-first/3"
    assert press(page, "Escape") == "#1"
    assert page.inner_html("#regions") == board
    assert page.get_attribute("#now .where a[target]", "href") == "https://video.example/final.mp4#t=10"
    assert press(page, "ArrowRight", "ArrowRight") == "#2-ruling"
    assert "Penalty for Red: warning" in page.inner_text("#now")


@pytest.mark.long
def test_the_chart_the_list_and_a_card_answer_the_mouse(visit):
    page = visit(load(PT))
    box = page.locator("#chart").bounding_box()
    page.mouse.click(box["x"] + box["width"] - 2, box["y"] + 50)
    assert place(page) == "#38-result"
    page.click("#moves a[href='#20']")
    page.hover("#board [data-card=healer]")
    assert "heal one hero" in page.inner_text("#tip .active")
    page.hover("h1")
    expect(page.locator("#tip")).to_be_hidden()


@pytest.mark.long
def test_playing_goes_on_until_it_is_stopped(visit):
    page = visit(load(PT))
    page.clock.install()
    page.click("#play")
    page.clock.run_for(3000)
    page.click("#play")
    stopped = place(page)
    page.clock.run_for(3000)
    assert place(page) == stopped != "#start"


@pytest.mark.long
@pytest.mark.parametrize("path", [PT, GG])
def test_a_phone_needs_no_sideways_scrolling_and_shows_cards_on_a_tap(visit, path):
    page = visit(load(path), "#36", color_scheme="dark", **PHONE)
    page.tap("#next")
    assert place(page) == "#37"
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator("#board [data-pile]").first.tap()
    card = page.locator("#tip button").first
    name = card.inner_text().split(" ×")[0]
    card.tap()
    assert page.inner_text("#tip h3") == name
    expect(page.locator("#tip")).to_be_in_viewport(ratio=1)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.keyboard.press("Escape")
    page.tap("#theme")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


@pytest.mark.long
def test_users_text_stays_text_on_a_page_and_on_the_index(visit, tmp_path):
    text = "</script></template></title><script>alert(1)</script><img src=x onerror=alert(1)><Smoke><!--"
    played = game(f"""
        id: {text}
        event: {text}
        player A: {text}
        video: javascript:alert(1)
        card "{text}" attack=1 life=1
        set A.leader=knight A.v1="{text}"
        A draw @0:05 {{[{text}] {text}}}
        ruling "{text}" "{text}"; penalty A warning
    """)
    write_site([played, load(PT)], tmp_path)
    page = visit(tmp_path / "index.html")
    assert page.locator("script, img, smoke").count() == 2
    assert page.locator("td", has_text=text).count() == 2
    page.fill("#filter", "SMOKE")
    page.click("#games li:visible a")
    page.wait_for_selector("#moves [aria-current]")
    for times in (3, 3):  # the player with the note and its author, then with the judge and the reason
        press(page, "ArrowRight")
        assert page.inner_text("#now").count(text) == times
    page.hover("#board [data-card^=script]")
    assert page.inner_text("#tip h3") == text
    assert page.title() == f"{text} vs Player B"
    assert page.locator("script, img, smoke").count() == 3
    own, player = page.locator("a:not([href^='#'])").evaluate_all("links => links.map(a => a.getAttribute('href'))")
    assert own == "index.html"
    page.click(f"a[href='{player}']")
    assert page.inner_text("h1") == text
    assert page.locator("script, img, smoke").count() == 2


@pytest.mark.long
def test_the_keyboard_reaches_every_card_and_pile_and_keeps_its_place(visit):
    page = visit(load(PT), "#20")
    page.focus("#theme")
    reached = {}
    while page.keyboard.press("Tab") or focused(page, "data-path"):
        reached[focused(page, "data-path")] = focused(page, "aria-label"), page.inner_text("#tip h3")
    piles = {f"{seat}.{zone}" for seat in "AB" for zone in ("deck", "discard", "hand")}
    assert set(reached) == piles | {"A.v1", "A.f1", "A.leader", "B.v1", "B.f3", "B.r1", "B.leader"}
    assert reached["A.f1"] == ("A's Healer (f1): attack 1, life -2/4", "Healer")
    page.focus("[data-path='A.f1']")
    assert press(page, "ArrowRight", "ArrowRight") == "#22"
    assert "life 2/4" in focused(page, "aria-label")
    press(page, "End")
    page.focus("[data-path='A.discard']")
    press(page, "Enter", "Tab", "Enter")
    assert page.inner_text("#tip h3") == "Healer"
    press(page, "Escape")
    assert focused(page, "data-path") == "A.discard"
    expect(page.locator("#tip")).to_be_hidden()


@pytest.mark.long
def test_the_focus_stays_on_next_and_follows_the_arrows_in_the_list(visit):
    page = visit(load(PT), "#37")
    page.focus("#next")
    assert press(page, "Enter", "Enter", "Enter") == "#38-result"
    assert focused(page, "id") == "next"
    page.focus("#moves [aria-current]")
    assert press(page, "ArrowUp", "ArrowLeft") == focused(page, "href") == "#37"


@pytest.mark.long
def test_n_stops_at_every_dot_and_no_further(visit):
    body = "set A.v1=knight\nA draw\nvariation v\nA pass\nend variation\nA pass\nB draw {Here.}\nB pass\nresult A time"
    page = visit(game(body))
    assert page.locator("#chart circle").count() == 2
    assert [press(page, "n") for _ in range(3)] == ["#1", "#3", "#3"]
    assert page.inner_text("#toast") == "No more notes this way"
    assert press(page, "Shift+N", "v", "n") == "#3"


@pytest.mark.long
def test_the_link_is_copied_and_the_board_follows_the_address(visit):
    page = visit(load(PT), permissions=["clipboard-read", "clipboard-write"])
    page.click("#moves a[href='#20']")
    page.click("#now .copy")
    expect(page.locator("#toast")).to_have_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith("page.html#20")
    page.go_back()
    expect(page.locator("#moves [aria-current]")).to_have_attribute("href", "#start")
    page.go_forward()
    expect(page.locator("#moves [aria-current]")).to_have_attribute("href", "#20")
    assert visit(load(PT), "#999").inner_text("#toast") == "This game has no place #999"


@pytest.mark.long
def test_play_waits_for_a_long_note(visit):
    page = visit(game(f"set A.v1=knight\nA draw {{{'A long note. ' * 10}}}\nA pass\nB pass"))
    page.clock.install()
    page.click("#play")
    page.clock.run_for(6000)
    assert place(page) == "#1"
    page.clock.run_for(9000)
    assert place(page) == "#3"


@pytest.mark.long
def test_the_board_flips_and_the_theme_and_the_notation_are_remembered(visit):
    page = visit(load(PT), "#19")
    page.click("#flip")
    press(page, "ArrowRight")
    healer, fighter = (page.locator(f"#board [data-path='{path}']").bounding_box() for path in ("A.f1", "B.f3"))
    arrow = page.locator("#changes .arrow").bounding_box()
    assert healer["y"] < arrow["y"] < fighter["y"] and healer["x"] < arrow["x"] < healer["x"] + healer["width"]
    assert "attack fighter" not in page.inner_text("#now")
    page.click("#theme")
    page.click("#notation")
    expect(page).to_have_url(re.compile("#20$"))
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert "B attack fighter A.healer" in page.inner_text("#now")


_CUT_OFF = """() => {
  const cut = [], box = (id) => document.getElementById(id).getBoundingClientRect();
  for (const link of document.querySelectorAll("#moves a")) {
    link.click();
    const now = document.getElementById("now");
    const outside = ["board", "now", "controls"].some((id) => box(id).top < 0 || box(id).bottom > innerHeight + 1);
    const covered = now.scrollHeight > now.clientHeight + 1 || box("now").bottom > box("controls").top;
    if (outside || covered) cut.push(link.hash);
  }
  return cut;
}"""


@pytest.mark.long
@pytest.mark.parametrize(("width", "height"), [(390, 664), (664, 390), (844, 340)])
@pytest.mark.parametrize(("path", "language"), [(GG, "en"), (GG, "ja"), (PT, "ko"), (ANNOTATED, "en")])
def test_a_phone_shows_the_board_all_that_happened_and_the_controls(visit, path, language, width, height):
    with speaking(language):
        page = visit(load(path), **PHONE | {"viewport": {"width": width, "height": height}})
    assert page.evaluate(_CUT_OFF) == []


@pytest.mark.long
def test_a_finger_on_the_chart_scrolls_the_page(visit):
    page = visit(load(PT), "#5", **PHONE)
    page.locator("#chart").evaluate("chart => chart.scrollIntoView({block: 'center'})")
    box, before = page.locator("#chart").bounding_box(), page.evaluate("scrollY")
    touch = page.context.new_cdp_session(page)
    for kind, up in (("touchStart", 0), *(("touchMove", each) for each in range(4, 80, 8))):
        point = {"x": box["x"] + 300, "y": box["y"] + 60 - up}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(100)
    assert page.evaluate("scrollY") > before
    assert place(page) == "#5"


@pytest.mark.long
def test_the_index_finds_a_card_that_was_played_and_says_when_nothing_is_found(visit, tmp_path):
    write_site([load(PT), load(GG)], tmp_path)
    page = visit(tmp_path / "index.html")
    for words, count in (("antimatter round", 1), ("反物質", 1), ("pyromancer", 1), ("", 2), ("vampire", 0)):
        page.fill("#filter", words)
        assert page.locator("#games li:visible").count() == count
        assert page.inner_text("#found") == f"{count} / 2"
        assert page.locator("#nothing").is_visible() == (not count)


@pytest.mark.long
def test_an_events_tables_are_whole_on_a_phone_and_can_be_sorted(visit, event_site):
    page = visit(event_site / "index.html", **PHONE)
    hiding = "sheets => sheets.filter(s => s.scrollWidth > s.clientWidth || s.scrollHeight > s.clientHeight).length"
    assert page.locator(".sheet, .bracket").evaluate_all(hiding) == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    standings = page.locator("#standings + .sheet")
    leaders = []
    for heading in ("Points", "Points", "Player", "#"):
        standings.get_by_role("button", name=heading).tap()
        leaders.append(standings.locator("tbody a").first.inner_text())
    assert leaders == ["Silver", "Green", "Amber", "Gold"]


@pytest.mark.long
def test_a_game_leads_to_its_match_and_a_player_to_their_games(visit, event_site):
    page = visit(event_site / "index.html")
    page.click(".bracket .watch a >> nth=0")
    page.click("#about >> text=Game 3")
    expect(page).to_have_url(re.compile("final-g3.html"))
    page.click("#about nav >> text=Gold")
    expect(page.locator("#games li")).to_have_count(3)


@pytest.mark.long
@pytest.mark.parametrize(("theme", "device"), [("light", {}), ("dark", {}), ("dark", PHONE)])
def test_axe_finds_nothing(visit, event_site, theme, device):
    places = [(load(ANNOTATED), "#fighter-first/2"), (load(GG), "#44")]
    places += [(event_site / file, "") for file in ("index.html", "player-gold.html", "final-g1.html")]
    for played, at in places:
        page = visit(played, at, color_scheme=theme, **device)
        if at:
            page.locator("#board [data-card]").first.click()
        found = Axe().run(page)
        assert found.violations_count == 0, found.generate_report()
