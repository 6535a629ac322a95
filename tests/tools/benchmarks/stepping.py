"""One step forwards or back, in the terminal and on the page."""

import shutil

from gibo.cli.page.replay import replay_page
from gibo.cli.render.cursor import board_at, story_at
from gibo.replays.service.cursor import Cursor
from gibo.replays.service.gate import admit
from playwright.sync_api import sync_playwright
from timing import against, best, row

# Each step three times, from the key to the finished layout; the slowest step's best time, in ms.
_ON_THE_PAGE = """(moves) => {
  const press = (key) => {
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  const walk = (key) => Array.from({ length: moves }, () => press(key));
  const runs = [0, 1, 2].map(() => [...walk("ArrowRight"), ...walk("ArrowLeft")]);
  return Math.max(...runs[0].map((_, step) => Math.min(...runs.map((run) => run[step]))));
}"""


def _in_the_terminal(game):
    cursor = Cursor(admit(game, "public"), "start")
    while cursor.go("move"):
        yield 1000 * best(lambda: [*board_at(cursor), *story_at(cursor)])[0]


def _on_the_page(games, chromium):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for game in games:
            page = browser.new_page()
            page.set_content(replay_page(game, "public"))
            yield page.evaluate(_ON_THE_PAGE, game.moves)


def slowest_steps(games):
    slowest = {"in the terminal": max(time for game in games for time in _in_the_terminal(game))}
    if chromium := shutil.which("chromium"):
        slowest["on the page"] = max(_on_the_page(games, chromium))
    for where, time in slowest.items():
        row(f"The slowest step {where}", f"{time:.1f} ms", "", "< 16 ms", against(time, 16, at_most=True)[2])
    if not chromium:
        row("The slowest step on the page", "needs `chromium` on the PATH", "", "", "")
