"""The published pages, in Chromium."""

import os
import re
import shutil
from pathlib import Path

import pytest
from gibo.cli.page.replay import replay_page
from gibo.cli.page.site import write_site
from gibo.replays import load
from playwright.sync_api import expect, sync_playwright
from support import CASES, game

ANNOTATED = Path(__file__).parent / "annotated.txt"  # as a .gibo file it would be collected, and it has findings
PT, GG = (CASES / "acceptance" / f"{kind}-game.gibo" for kind in ("pixel-tactics", "gun-and-gun"))
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        refuse = pytest.fail if os.environ.get("CI", "").lower() in ("true", "1") else pytest.skip
        refuse("the page tests need `chromium` on the PATH (Debian: apt-get install chromium)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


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


# The last figures are those that the records' `see` lines give.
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
    assert page.locator("script, img, smoke").count() == 1
    assert page.locator("td", has_text=text).count() == 2
    page.fill("#filter", "SMOKE")
    page.click("#games li:visible a")
    page.wait_for_selector("#moves [aria-current]")
    for _ in range(2):
        press(page, "ArrowRight")
        assert page.inner_text("#now").count(text) == 2
    page.hover("#board [data-card^=script]")
    assert page.inner_text("#tip h3") == text
    assert page.title() == f"{text} vs Player B"
    assert page.locator("script, img, smoke").count() == 2
    assert page.locator("a:not([href^='#'])").count() == page.locator("a[href='index.html']").count() == 1
