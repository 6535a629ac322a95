"""The web app: from a touch to the new board, with 200 viewers and an analysis running."""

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
from urllib.parse import urlsplit

import httpx
from gibo.projections.history import Point
from gibo.replays import Store
from gibo.replays.store.unit_of_work import with_headers
from playwright.sync_api import sync_playwright
from timing import GIBO, against, row, table

sys.path.append(str(Path(__file__).parents[2]))
from support.touching import simulated, touches_for

VIEWERS = 200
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
def _meanwhile(job):
    """Runs `job(stop)` in a thread."""
    stop = threading.Event()
    thread = threading.Thread(target=job, args=[stop])
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


@contextmanager
def _viewers(client, id):
    url = urlsplit(str(client.base_url))
    cookie = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    request = f"GET /live/game?follow={id} HTTP/1.1\r\nHost: {url.netloc}\r\nCookie: {cookie}\r\n\r\n".encode()
    connected = threading.Semaphore(0)

    async def watch():
        reader, writer = await asyncio.open_connection(url.hostname, url.port)
        try:
            writer.write(request)
            await reader.readuntil(b"data: ")
            connected.release()
            while await reader.read(1 << 16):
                pass
        finally:
            writer.close()

    async def all_of_them(stop):
        watchers = [asyncio.create_task(watch()) for _ in range(VIEWERS)]
        await asyncio.to_thread(stop.wait)
        for each in watchers:
            each.cancel()

    with _meanwhile(lambda stop: asyncio.run(all_of_them(stop))):
        assert all(connected.acquire(timeout=60) for _ in range(VIEWERS))
        yield


def _memory(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def _moves(page, link, game, client):
    """The time of each move's last touch, which stores it and brings the board."""
    plans = [touches_for(game, index) for index, step in enumerate(game.steps) if step.said.kind == "move"]

    def analyse(stop):
        while not stop.is_set():
            with suppress(httpx.HTTPError):
                client.post("/studio/analysis", json={"game": "analysed"})

    page.goto(link.replace("/?", f"/studio?game={game.id}&"))
    with _viewers(client, game.id), _meanwhile(analyse):
        for touches, *_ in plans:
            for value in touches:
                time.sleep(0.15)  # faster than anyone taps
                last = page.evaluate(_TOUCH, value)
            yield last


def touch_to_board(seeds):
    games = [simulated(kind, seed) for kind, seed in seeds.items()]
    with Store("served.db") as store:
        for game in games:
            store.add(game.until(Point(1)))
        store.add(with_headers(games[0], id="analysed"))
    line = [GIBO, "serve", "--store", "served.db", "--port", "0", "--no-browser"]
    settings = {"env": os.environ | {"XDG_CONFIG_HOME": os.getcwd()}, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(line, **settings) as server, sync_playwright() as playwright:
        try:
            link = server.stdout.readline().strip()
            url = link.partition("/?")[0]
            client = httpx.Client(base_url=url, headers={"Origin": url}, trust_env=False, timeout=200)
            client.get(link)
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            table("From a touch to the new board", "Median", "95th percentile", "Target", "")
            for game in games:
                times = list(_moves(page, link, game, client))
                for half, part in (("first", times[: len(times) // 2]), ("second", times[len(times) // 2 :])):
                    cuts, what = quantiles(part, n=20), f"{game.title.display_name}, {half} half of {game.moves} moves"
                    row(
                        what,
                        f"{cuts[9]:.0f} ms",
                        f"{cuts[18]:.0f} ms",
                        "< 100 ms",
                        against(cuts[18], 100, at_most=True)[2],
                    )
            sizes = []
            for _ in range(11):
                with _viewers(client, games[0].id):
                    sizes.append(_memory(server))
            row(
                f"Memory, before and after {10 * VIEWERS:,} more viewers",
                f"{sizes[0]:.0f} MB",
                f"{sizes[-1]:.0f} MB",
                "",
                "",
            )
        finally:
            server.terminate()
