"""`gibo serve` itself: its process, its stores, and the links that it shares."""

import html
import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import httpx
import pytest
import segno
from gibo.replays import Store
from support.postgres import postgres as postgres
from support.stores import SHORT, notes_of
from support.web import Scorer, command, events, serving

GIBO = (sys.executable, "-m", "gibo.cli")


@pytest.mark.long
def test_a_killed_server_loses_nothing_and_keeps_its_links(tmp_path):
    with command(tmp_path, "--port", "0") as (first, client):
        assert not (tmp_path / "gibo.db").exists()
        client.post("/games/import", content=SHORT)
        scorer = Scorer(client)
        scorer.touch("draw", key="k")
    with command(tmp_path, "--port", "0") as (second, scorer.client):
        assert scorer.touch("draw", key="k")["move"] == 7
    with command(tmp_path, "--port", "0", "--new-links") as (third, _):
        tokens = [link.partition("=")[2] for link in (first, second, third)]
        assert tokens[0] == tokens[1] != tokens[2]
    with command(tmp_path, "--port", "0", "--demo") as (_, client):
        assert "first-game" in client.get("/games").text


@pytest.mark.long
@pytest.mark.parametrize("written", [False, True])
def test_the_demo_store_is_kept_only_if_somebody_wrote_to_it(gibo, monkeypatch, written):
    def run(server, sockets):
        if written:
            (store,) = gibo.folder.glob("gibo-demo-*/gibo.db")
            with Store(store) as opened:
                opened.note("first-game", 1, "Mine.")

    monkeypatch.setattr("tempfile.tempdir", str(gibo.folder))
    monkeypatch.setattr("gibo.cli.commands.serve.Server.run", run)
    told = gibo("serve", "--demo", "--port", "0", "--no-browser").stderr
    kept = list(gibo.folder.glob("gibo-demo-*/gibo.db"))
    assert len(kept) == written == ("--store" in told)
    assert all(
        f"--store {each}" in told and "Mine." in gibo("log", "first-game", "--store", each).stdout
        for each in map(str, kept)
    )


@pytest.mark.long
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_the_command_line_writes_to_a_game_while_a_scorer_does(request, tmp_path, kind):
    store = request.getfixturevalue("postgres").create() if kind == "postgresql" else str(tmp_path / "gibo.db")
    with command(tmp_path, "--port", "0", store=store) as (_, client), Store(store) as opened:
        assert client.post("/games/import", content=SHORT).json()["ok"]
        line = [*GIBO, "play", "short", "--store", store]
        typed, made = "".join(f"label typed-{number}\n" for number in range(30)), []
        with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as prompt:
            prompt.stdin.write(typed)
            prompt.stdin.close()
            while prompt.poll() is None:
                name = f"touched-{len(made)}"
                made += [name] * ("conflict" not in Scorer(client).touch(typed=f"label {name}"))
        labels = [step.said.subject for step in opened.load("short").steps if step.said.kind == "label"]
        assert made and [each for each in labels if each in made] == made
        # A line that loses the race is refused, and its status says so.
        assert (len(labels) == len(made) + 30) == (prompt.returncode == 0)
        assert len(set(labels)) == len(labels)
        with events(client, "/live/game", follow="short") as stream:
            next(stream)
            subprocess.run([*line, "B draw"], check=True, stdout=subprocess.DEVNULL)
            assert "Blue draws" in next(stream)["now"]
        assert "html" in client.post("/studio/analysis", json={"game": "short", "move": 1}).json()
        assert all(each.ok for each in opened.verify())


@pytest.mark.long
def test_the_app_goes_on_after_a_crash_of_the_database_server(postgres):
    with serving(postgres.create()) as served:
        served.add(SHORT)
        scorer = Scorer(served.client("scorer"))
        with events(served.client("viewer"), "/live/game", follow="short") as stream:
            next(stream)
            postgres.crash()
            answers = (scorer.post("note", index=2, old="", text="Good", mark="", key="k") for _ in range(5))
            assert any(each.is_success for each in answers)
            assert scorer.touch("draw")["move"] == 7
            assert any("Blue draws" in each.get("now", "") for each in stream)
        with Store(served.address) as store:
            assert notes_of(store.load("short")) == [("A recruit knight v1", "Good")]


@pytest.mark.long
def test_a_viewer_follows_a_watched_file(served, tmp_path):
    (path := tmp_path / "short.gibo").write_text(SHORT, encoding="utf-8")
    line = [*GIBO, "import", "--watch", path, "--store", served.address]
    with (
        subprocess.Popen(line, stdout=subprocess.DEVNULL) as watcher,
        events(served.client("viewer"), "/overlay/events") as stream,
    ):
        try:
            assert any("Red passes" in each["html"] for each in stream)
            path.write_text(f"{SHORT}B draw\n", encoding="utf-8")
            assert "Blue draws" in next(stream)["html"]
        finally:
            watcher.kill()


@pytest.fixture
def share(gibo, monkeypatch):
    """Runs `serve --share` on a machine with these addresses. It listens on loopback, and the app is only returned."""
    seen, create_server = SimpleNamespace(hosts=[]), socket.create_server

    def on_loopback(address, **settings):
        seen.hosts.append(address[0])
        return create_server(("127.0.0.1", address[1]), **settings)

    def server(app):
        seen.app = app
        return SimpleNamespace(run=lambda sockets: None)

    def run(*addresses):
        adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=each)]) for each in addresses]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
        seen.told = gibo("serve", "--share", "--port", "0", "--no-browser")
        return seen

    monkeypatch.setattr("click.get_app_dir", lambda name: gibo.folder)
    monkeypatch.setattr("socket.create_server", on_loopback)
    monkeypatch.setattr("gibo.cli.commands.serve.Server", server)
    return run


def test_each_shared_link_lets_its_role_in(share):
    shared = share("127.0.0.1", ("::1", 0, 0), "169.254.3.3", "10.0.0.7", "192.168.1.5")
    own, *links = re.findall(r"http://\S+", shared.told.stdout)
    access = shared.app.site.access
    assert shared.hosts == ["0.0.0.0"]
    assert own.startswith(f"http://127.0.0.1:{access.port}/?token=")
    assert all(link.startswith(f"http://192.168.1.5:{access.port}/?token=") for link in links)
    with serving("gibo.db", port=access.port, tokens=access.tokens, addresses=access.addresses) as served:

        def opened(link, path="/"):
            """Over loopback, with the `Host` of the link."""
            (client := served.client(None)).cookies.clear()
            url = httpx.URL(link)
            return client.get(
                path,
                params=url.params,
                headers={"Host": url.netloc, "Origin": b"http://" + url.netloc},
                follow_redirects=True,
            )

        for link, start in zip(links, ("/games", "/desk", "/live"), strict=True):
            page = opened(link)
            assert (page.status_code, page.url.path, opened(link, "/share").status_code) == (200, start, 403)
            assert access.tokens["owner"] not in page.text
        others = (links[0].replace("192.168.1.5", each) for each in ("10.0.0.7", "10.0.0.8", "169.254.3.3"))
        assert [opened(each).status_code for each in others] == [200, 403, 403]
        page = html.unescape(opened(own, "/share").text)
    assert all(link in page and segno.make(link).svg_data_uri(scale=4, light="white") in page for link in links)


def test_sharing_without_a_network_says_so(share):
    told = share("127.0.0.1").told
    assert (len(told.stdout.splitlines()), "no network" in told.stderr) == (1, True)
