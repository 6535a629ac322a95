"""The web app on a loopback port, for tests."""

import json
import os
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from itertools import count

import httpx
from gibo.cli.web.access import Access, new_tokens
from gibo.cli.web.app import App
from gibo.cli.web.server import Server
from gibo.replays.service.service import Service

from support.stores import Place

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 1080, "height": 810}, "has_touch": True}
# The third load is over the limit, and play goes on.
TABLE_3 = (
    "game: gun-and-gun\nid: table-3\nevent: Club night\nplayer A: Red\nplayer B: Blue\nset A.guns=enra,nue\n"
    + "A load enra ?\n" * 3
    + "A end; draw nue\nB load enra ?\nB end; draw enra"
)


class Served(Place):
    """A store with a server. Calling it runs the command line on that store."""

    def __init__(self, address, port=0, tokens=None, addresses=()):
        super().__init__(address)
        self.listener = socket.create_server(("127.0.0.1", port))
        self.access = Access(tokens or new_tokens(), self.listener.getsockname()[1], addresses)
        self.url = self.access.local
        self.app = App(Service(self.address), self.access)
        self.clients = {}

    def client(self, role="owner"):
        """An httpx client with a role's cookie; with None, without one."""
        if role not in self.clients:
            cookies = {self.access.cookie: self.access.tokens[role]} if role else {}
            headers = {"Origin": self.url}
            self.clients[role] = httpx.Client(
                base_url=self.url, cookies=cookies, headers=headers, trust_env=False, verify=False, timeout=180
            )
        return self.clients[role]


@contextmanager
def serving(address, **settings):
    served = Served(address, **settings)
    server = Server(served.app)
    thread = threading.Thread(target=server.run, args=[[served.listener]], daemon=True)
    thread.start()
    try:
        yield served
    finally:
        for client in served.clients.values():
            client.close()
        server.should_exit = True
        thread.join()
        served.app.site.service.store.close()
        served.store.close()


@contextmanager
def events(client, path, **query):
    """The data of a stream's events, as an iterator."""
    with client.stream("GET", path, params=query) as response:
        assert response.status_code == 200, response.read()
        yield (json.loads(line[5:]) for line in response.iter_lines() if line[:6] == "data: ")


KEYS = map(str, count())


class Scorer:
    """Posts as the page does, against the place that it last saw."""

    def __init__(self, client, game="short", **place):
        self.client = client
        self.state = client.get("/studio/place", params={"game": game, **place}).json()

    def post(self, path, **body):
        own = {"game": self.state["game"], "version": self.state["version"], "key": next(KEYS)}
        return self.client.post(f"/studio/{path}", json=own | body)

    def touch(self, touches="", **body):
        own = {"step": self.state["step"], "mode": "play" if self.state["end"] else "vary", "touches": touches.split()}
        return self.post("touch", **own | body).json()


@contextmanager
def command(folder, *args, store="gibo.db", gibo=(sys.executable, "-m", "gibo.cli")):
    """`gibo serve` as a process: its first line, and a client that has followed it."""
    home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "APPDATA"), str(folder))
    line = [*gibo, "serve", "--store", store, "--no-browser", *args]
    with subprocess.Popen(line, cwd=folder, env=os.environ | home, stdout=subprocess.PIPE, text=True) as process:
        try:
            link = process.stdout.readline().strip()
            url = link.partition("/?")[0]
            with httpx.Client(base_url=url, headers={"Origin": url}, trust_env=False, timeout=180) as client:
                assert client.get(link, follow_redirects=True).url.path == "/games"
                yield link, client
        finally:
            process.kill()
