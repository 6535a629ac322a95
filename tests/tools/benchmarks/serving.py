"""The web app, with 200 viewers and an analysis running: a touch, a move from another program, and memory."""

import asyncio
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import quantiles

import httpx
from gibo.projections.history import Point
from gibo.replays import Store
from gibo.replays.store.ids import with_headers
from playwright.sync_api import sync_playwright
from timing import GIBO, against, row, table

sys.path.append(str(Path(__file__).parents[2]))
from support.touching import simulated, touches_for

VIEWERS = 200
MOVES = 20  # at each end of a game
GAMES = {"pixel-tactics": 5, "gun-and-gun": 1}  # the seeds of two long ones
# From the click to the finished layout of the answer, in ms.
_TOUCH = """(value) => new Promise((resolve) => {
  const [panel, start] = [document.querySelector("#entry"), performance.now()];
  const observer = new MutationObserver(() => {
    if (panel.ariaBusy === "true") return;
    observer.disconnect();
    document.body.getBoundingClientRect();
    resolve(performance.now() - start);
  });
  observer.observe(panel, { attributeFilter: ["aria-busy"] });
  panel.querySelector(`[data-touch="${CSS.escape(value)}"]`).click();
})"""


@contextmanager
def _viewers(client, id):
    """Gives a function that waits until every viewer has had one more event."""
    url, cookie = client.base_url, "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    request = f"GET /live/game?follow={id} HTTP/1.1\r\nHost: {url.netloc.decode()}\r\nCookie: {cookie}\r\n\r\n"
    events, stop = threading.Semaphore(0), threading.Event()

    async def watch():
        reader, writer = await asyncio.open_connection(url.host, url.port, limit=1 << 20)
        try:
            writer.write(request.encode())
            while await reader.readuntil(b"}\n\n"):
                events.release()
        finally:
            writer.close()

    async def all_of_them():
        watchers = [asyncio.create_task(watch()) for _ in range(VIEWERS)]
        await asyncio.to_thread(stop.wait)
        for each in watchers:
            each.cancel()

    def all_told():
        assert all(events.acquire(timeout=30) for _ in range(VIEWERS))

    (thread := threading.Thread(target=asyncio.run, args=[all_of_them()])).start()
    try:
        all_told()
        yield all_told
    finally:
        stop.set()
        thread.join()


def _analyse(client):
    """Again and again, until the server has gone."""
    with suppress(httpx.HTTPError):
        while client.post("/studio/analysis", json={"game": "analysed"}).status_code in (200, 422):
            pass


def _stat(process):
    """The CPU time so far in ms, and the resident memory in MB."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    ticks, pages = int(fields[13]) + int(fields[14]), int(fields[23])
    return 1000 * ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def _touches(page, game, indexes):
    """The time of each move's last touch, which stores it and brings the board."""
    for touches, *_ in [touches_for(game, index) for index in indexes]:
        for value in touches:
            time.sleep(0.15)  # faster than anyone taps
            last = page.evaluate(_TOUCH, value)
        yield last


def _elsewhere(store, game, indexes, all_told):
    """From another program's write until the last viewer has it."""
    for index in indexes:
        time.sleep(0.13)
        store.play(game.id, [game.steps[index].said.text])
        start = time.perf_counter()
        all_told()
        yield 1000 * (time.perf_counter() - start)


def _report(what, times, target, server):
    before, times = _stat(server)[0], list(times)
    cuts, cpu = quantiles(times, n=20, method="inclusive"), (_stat(server)[0] - before) / MOVES
    verdict = against(cuts[18], target, at_most=True)[2]
    row(what, f"{cuts[9]:.0f} ms", f"{cuts[18]:.0f} ms", f"< {target} ms", verdict, f"{cpu:.0f} ms")


def _game(store, server, client, page, link, game):
    end = len(game.steps) - 1  # its last step is the result

    def copy(name, start):
        store.add(own := with_headers(game.until(Point(start)), id=f"{game.id}-{name}"))
        return own.id, range(start, start + MOVES), f"{game.title.display_name}, moves {start} to {start + MOVES - 1}"

    for id, indexes, what in (copy("early", 1), copy("late", end - MOVES)):
        page.goto(link.replace("/?", f"/studio?game={id}&"))
        with _viewers(client, id):
            _report(f"A touch: {what}", _touches(page, game, indexes), 100, server)
        assert store.load(id).moves == indexes[-1]
    id, indexes, what = copy("elsewhere", end - MOVES)
    with _viewers(client, id) as all_told:
        times = _elsewhere(store, with_headers(game, id=id), indexes, all_told)
        _report(f"Another program's move, to the last viewer: {what}", times, 500, server)


def run():
    games = [simulated(kind, seed) for kind, seed in GAMES.items()]
    line = [GIBO, "serve", "--store", "served.db", "--port", "0", "--no-browser"]
    settings = {"env": os.environ | {"XDG_CONFIG_HOME": os.getcwd()}, "stdout": subprocess.PIPE, "text": True}
    with Store("served.db") as store, subprocess.Popen(line, **settings) as server, sync_playwright() as playwright:
        try:
            store.add(with_headers(games[0], id="analysed"))
            link = server.stdout.readline().strip()
            url = link.partition("/?")[0]
            client = httpx.Client(base_url=url, headers={"Origin": url}, trust_env=False, timeout=200)
            client.get(link)
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            threading.Thread(target=_analyse, args=[client], daemon=True).start()
            table("With 200 viewers and an analysis", "Median", "95th percentile", "Target", "", "Server CPU a move")
            for game in games:
                _game(store, server, client, page, link, game)
            sizes = []
            for _ in range(11):
                with _viewers(client, "analysed"):
                    sizes.append(_stat(server)[1])
            table("The server's memory", "Before", "After")
            row(f"{10 * VIEWERS:,} more viewers come and go", f"{sizes[0]:.0f} MB", f"{sizes[-1]:.0f} MB")
        finally:
            server.terminate()
