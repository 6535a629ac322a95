"""The published pages in Firefox. Playwright cannot drive Debian's build, so Mozilla's own Marionette does."""

import gc
import os
import shutil
import socket
from pathlib import Path

import pytest
from gibo.cli.page.site import write_site
from gibo.replays import load
from support import CASES

pytestmark = pytest.mark.long
ANNOTATED = Path(__file__).parent / "annotated.txt"
TAB, ENTER, ESCAPE, END, HOME, UP, RIGHT = "\ue004\ue007\ue00c\ue010\ue011\ue013\ue014"  # as WebDriver has them


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site([load(ANNOTATED), load(CASES / "acceptance" / "gun-and-gun-game.gibo")], folder)
    return folder


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not path:
        refuse = pytest.fail if os.environ.get("CI", "").lower() in ("true", "1") else pytest.skip
        refuse("these tests need `firefox-esr` on the PATH (Debian: apt-get install firefox-esr)")
    from marionette_driver.marionette import Marionette

    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    folder = tmp_path_factory.mktemp("firefox")
    browser = Marionette(bin=path, port=port, headless=True, workspace=str(folder), gecko_log=str(folder / "log"))
    try:
        browser.start_session()
        browser.set_window_rect(width=1280, height=800)
        yield browser
    finally:
        browser.cleanup()
        del browser
        gc.collect()  # its profile removes itself, which fails once Python is shutting down


def value(firefox, expression):
    return firefox.execute_script(f"return {expression}")


def press(firefox, keys):
    sequence = firefox.actions.sequence("key", "keyboard")
    for key in keys:
        sequence.key_down(key).key_up(key)
    sequence.perform()
    return value(firefox, "document.querySelector('#moves [aria-current]')?.hash")


def find(firefox, selector):
    return firefox.find_element("css selector", selector)


def test_stepping_through_a_whole_game(firefox, site):
    firefox.navigate(f"{(site / 'first-game.html').as_uri()}#6")
    assert find(firefox, "#now h2").text == "A fires Enra for 5 HIT"
    assert press(firefox, RIGHT * 60) == "#66"
    assert [each.text for each in firefox.find_elements("css selector", ".gauge")] == ["5", "8"]
    assert press(firefox, HOME + "n") == "#44"


def test_variations_the_address_and_the_result(firefox, site):
    firefox.navigate((site / "annotated.html").as_uri())
    assert press(firefox, RIGHT + "v" + RIGHT) == "#fighter-first/2"
    assert press(firefox, ESCAPE) == "#1"
    find(firefox, "#moves a[href='#3']").click()
    assert press(firefox, UP) == value(firefox, "document.activeElement.hash") == "#2-ruling"
    press(firefox, END)
    assert find(firefox, "#now h2").text == "Blue wins; Red conceded"
    assert value(firefox, "document.querySelector('#board .crown').parentElement.dataset.path") == "B"


def test_the_board_takes_the_focus_flips_and_the_theme_is_remembered(firefox, site):
    firefox.navigate((site / "annotated.html").as_uri())
    scheme = "getComputedStyle(document.documentElement).colorScheme"
    before = value(firefox, scheme)
    find(firefox, "#theme").click()
    press(firefox, TAB * 3 + ENTER)
    assert find(firefox, "#tip h3").text == "Red's hand: 3"
    press(firefox, ESCAPE + "f")
    assert find(firefox, "[data-path='A.leader']").rect["y"] < find(firefox, "[data-path='B.leader']").rect["y"]
    firefox.refresh()
    assert value(firefox, scheme) != before


def test_the_index_filters_and_sorts(firefox, site):
    firefox.navigate((site / "index.html").as_uri())
    find(firefox, "#filter").send_keys("antimatter")
    assert find(firefox, "#found").text == "1 / 2"
    value(firefox, "[...document.querySelectorAll('th.name')].find((each) => each.innerText === 'Gun').click()")
    assert value(firefox, "document.querySelector('[aria-sort]').closest('table').rows[1].cells[1].innerText") == "Enra"
