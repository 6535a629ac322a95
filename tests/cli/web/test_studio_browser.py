"""The Games screen and the Studio, in Chromium."""

import io
import wave
from dataclasses import replace

import pytest
from gibo.domain import titles
from gibo.domain.core.seats import OMNISCIENT
from gibo.projections.history import Point
from playwright.sync_api import expect
from support.stores import SHORT, notes_of, statements
from support.touching import one_of_each_question, simulated, touches_for
from support.web import PHONE, TABLET

expect.set_options(timeout=30_000)
DOUBLE_TAP_MS = 320


def touch(page, *values):
    """A value that begins with `@` is a place on the board. A tap near the last one waits, or it would be a double."""
    for value in values:
        spot = page.locator(f'#board [data-path="{value[1:]}"]' if value[0] == "@" else f'[data-touch="{value}"]').first
        spot.scroll_into_view_if_needed()
        box, last = spot.bounding_box(), getattr(page, "last_tap", None)
        page.last_tap = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if not last or all(abs(new - old) < 30 for new, old in zip(page.last_tap, last, strict=True)):
            page.wait_for_timeout(DOUBLE_TAP_MS)
        spot.tap()
        page.wait_for_selector("#entry[aria-busy=false]")


def press(page, selector):
    page.wait_for_timeout(DOUBLE_TAP_MS)
    page.click(selector)


def enter_by_touch(served, visit, game, first, last):
    """Returns the game as it is then stored, and the record's game up to the same place."""
    served.store.add(game.until(Point(first)))
    page = visit(f"/studio?game={game.id}", "scorer", **TABLET)
    for index in range(first, last):
        touch(page, *touches_for(game, index)[0])
    expect(page.locator("#now h2")).to_contain_text(f"{game.steps[last - 1].move}.")
    page.close()
    return served.store.load(game.id), game.until(Point(last))


@pytest.mark.parametrize("kind", titles.NAMES)
def test_an_opening_by_touch(served, visit, kind):
    stored, recorded = enter_by_touch(served, visit, simulated(kind, 2), 1, 6)
    assert stored.text() == recorded.text()


@pytest.mark.long
@pytest.mark.parametrize(("kind", "seed"), [("pixel-tactics", 8), ("gun-and-gun", 2)])
def test_a_whole_game_by_touch(served, visit, kind, seed):
    game = simulated(kind, seed)
    enter_by_touch(served, visit, game, 1, len(game.steps) - 1)
    page = visit(f"/studio?game={game.id}", "scorer", **TABLET)
    page.tap("#result")
    page.tap("#result-form .primary")
    expect(page.locator("#now h2")).to_contain_text("wins")
    exported = served.store.export(game.id).splitlines()
    assert [line for line in exported if not line.startswith("#stored")] == game.text().splitlines()


@pytest.mark.long
@pytest.mark.parametrize("kind", titles.NAMES)
def test_every_kind_of_question_by_touch(served, visit, kind):
    moves = one_of_each_question(kind, range(30))
    assert len(moves) >= 10
    for name, (game, index) in moves.items():
        own = replace(game, headers=(("id", name.lower()), *game.headers[1:]))
        stored, recorded = enter_by_touch(served, visit, own, index, index + 1)
        assert stored.board(OMNISCIENT) == recorded.board(OMNISCIENT), name


@pytest.mark.long
def test_a_scorer_starts_a_game_and_mends_a_slip(served, visit, axe):
    page = visit("/", "scorer", **TABLET)
    axe(page)
    page.tap("#new")
    page.fill("[name='player A']", "<b>Red</b>")
    axe(page)
    page.tap("#start")
    touch(page, "A")
    page.fill(".finder input", "ㄱㅅ")
    expect(page.locator("[data-touch=knight]")).to_be_visible()
    expect(page.locator("[data-touch=oracle]")).to_be_hidden()
    axe(page)
    touch(page, "knight", "oracle", "@A.v1")
    page.reload()  # in the middle of a move
    touch(page, "fighter", "@A.r1", "recruit", "healer")  # a forbidden move is never implied by its place alone
    expect(page.locator("#entry h2")).to_have_text("The rules forbid this move")
    axe(page)
    press(page, "[data-stands=retracted]")
    page.click("#moves [data-move='3']")
    expect(page.locator("#now h2")).to_contain_text("<b>Red</b>")
    expect(page.locator("#now h2")).to_contain_text("3.")
    press(page, "[data-edit=change]")
    expect(page.locator("[data-cancel]")).to_be_visible()
    touch(page, "@A.v2", "fighter")
    (listing,) = served.store.games()
    assert statements(served.store.load(listing.id))[3:] == ["A recruit fighter v2", "A recruit healer r1 !retracted"]


@pytest.mark.long
def test_a_double_tap_and_a_lost_answer_store_one_move(served, visit):
    served.add(SHORT)
    page = visit("/studio?game=short", "scorer", **PHONE)
    lost = []

    def lose_the_answer(route):
        lost.append(route.fetch().status)
        route.abort()

    page.route("**/studio/touch", lose_the_answer, times=1)
    page.dblclick("[data-touch=draw]")
    expect(page.locator("#now h2")).to_contain_text("7.")
    assert (lost, served.store.load("short").moves) == ([200], 7)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


@pytest.mark.long
def test_a_move_that_follows_a_step_back_at_once_is_a_variation(served, visit):
    served.add(SHORT)
    page, held = visit("/studio?game=short"), []
    page.route("**/studio/place*", lambda route: held.append(route), times=1)
    page.dblclick("#back")
    page.click("[data-touch=draw]")  # a button of the place that has been left
    page.fill("#typed", "A pass")
    page.press("#typed", "Enter")
    held[0].continue_()
    expect(page.locator("#moves [data-depth]")).to_have_count(1)
    assert (served.store.load("short").moves, served.store.load("short/5-1").moves) == (6, 5)


@pytest.mark.long
def test_a_commentator_at_the_keyboard_with_a_video(served, visit, axe):
    served.add(SHORT)
    page = visit("/studio?game=short")
    with wave.open(film := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000 * 90))
    page.click("[data-open=video-form]")
    page.set_input_files(
        "#video-form [type=file]", {"name": "a.wav", "mimeType": "audio/wav", "buffer": film.getvalue()}
    )
    page.wait_for_selector("video")
    page.evaluate("document.querySelector('video').currentTime = 65")
    page.locator("[data-touch=draw]").press("Enter")
    expect(page.locator("#moves time")).to_have_text("1:05")
    page.fill(".note textarea", "<script>Late.</script>")
    page.reload()  # before the note is sent
    expect(page.locator(".note textarea")).to_have_value("<script>Late.</script>")
    assert notes_of(served.store.load("short")) == [("B draw ?", "<script>Late.</script>")]
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#mode")).to_contain_text("variation")
    page.keyboard.press("/")
    page.keyboard.type("B pass\n")
    expect(page.locator("#moves [data-depth] [aria-current]")).to_contain_text("Blue passes")
    served("play", "short/7-1", "label later")
    expect(page.locator("#now h2")).to_have_text("later")
    axe(page)


@pytest.mark.long
def test_sheets_that_are_chosen_together_stay_apart(served, visit):
    head = "game: pixel-tactics\nround,player A,player B,winner\n"
    sheets = {"예선.csv": "1,<b>Red,Blue,Blue", "final.CSV": "Final,<b>Red,Blue,Blue"}
    page = visit("/games")
    page.set_input_files(
        "#files",
        [{"name": name, "mimeType": "text/csv", "buffer": (head + row).encode()} for name, row in sheets.items()],
    )
    expect(page.locator("#imported .notice")).to_have_count(2)
    assert [each.revision for each in served.store.games()] == [1, 1]
