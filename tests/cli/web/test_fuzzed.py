"""Seeded nonsense for every route: no answer is a crash, and none takes long.

For a longer run: GIBO_FUZZ=SEED:REQUESTS pytest -m long tests/cli/web/test_fuzzed.py
"""

import json
import os
import re
import tomllib
from random import Random
from urllib.parse import quote

import pytest
from gibo.cli.web.access import ROLES, may, views_for
from gibo.cli.web.app import ROUTES
from gibo.replays import samples
from support import CASES
from support.stores import RULING, SHORT
from support.web import TABLE_3, events

ODD = [
    *' \0\n?0²٣/%{}#;=*>+"\\\u202e😀',
    *("", "A\rB", "?x999999999", "?a=", "-1", "1.5", "１２", "1e9", "nan", "@1:99:99", "../..", "a/b/c", "~0"),
    *("short~99", "{0}", "{:card}", "<script>", "한국어", "日本語", "A.=", "none", "game: gg"),
    *("9" * 30, "9" * 5000, "A." * 200, "x" * 5000),
]
VALUES = [None, True, -1, 0, 2**63, 1e308, [], {}, [[]], {"": None}, ["\ud800"], "\ud800"]
VALUES += [json.loads("[" * 150 + "]" * 150), json.loads('{"a":' * 150 + "1" + "}" * 150)]
GAMES = ["short", "table-3", "first-game", "assassin-trapper", "short/idea", "short~1"]
FACTS = [
    *("A.v1=knight", "B.v2=fighter", "B.f1.damage=9", "turn=B", "A.hand=oracle,?", "wave=rear", "A.leader=gunner"),
    *("A.enra=?x2", "A.guns=enra,nue", "B.life=3", "A.skill=shadow-lurk", "A.voltage.count=8", "B.field=smoke"),
]
MOVES = [
    *("A draw", "B draw", "A pass", "A attack v1 B.v2", "B recruit knight v1", "A order oracle", "A fire enra"),
    *("A load enra ?", "A end; draw enra", "A skill", "see A.hand.count=3", "gap turn=A", "label x", "result A time"),
    *("variation v\nA pass\nend variation", 'card squire "Squire"', "?a=knight", "{A note}", "A 드로우", RULING),
]
PLACES = ["A.v1", "B.leader", "A.hand", "A.enra", "A.gunner", "B.skill", "A.deck", "turn", "A.life", "A.enra.count"]
WORDS = {
    **dict.fromkeys(("game", "follow"), GAMES),
    **dict.fromkeys(("at", "about", "ruling", "count", "value", "table"), ("1", "2", "5", "end", "start", "3.1")),
    **dict.fromkeys(("state", "place"), PLACES),
    **dict.fromkeys(("q", "words", "card", "player", "event"), ("knight", "Red", "draw", "enra", "PT-6", "기사")),
    **dict.fromkeys(("move", "typed"), MOVES),
    **dict.fromkeys(("points", "tiebreaks", "floor"), ("3,1", "0.33", "omw")),
    "title": ["pixel-tactics", "gun-and-gun"],
    "fact": FACTS,
    "step": ["place", "move", "3"],
    "touch": ["#other", "#more", "#done", "A", "v1", "B.v2", "attack", "enra", "fire", "load", "?"],
    "rules": ["first", "summary"],
    "pack": ["club"],
    "naming": ["1"],
    "encoding": ["cp949"],
    "name": ["a.toml"],
}
CELLS = ["1", "2", "Final", "Red", "Blue", "Gold", "BYE", "2-1", "Red 2-0", "draw", ""]
PACKS = [path.read_text(encoding="utf-8") for path in sorted(CASES.glob("*/users_packs/*.toml"))]


class Fuzzer:
    """It starts from requests that a page might make, and spoils a part of most."""

    def __init__(self, served, seed):
        self.served, self.rng = served, Random(seed)
        self.offered = {}  # for each game, the touches so far and what the last prompt offered

    def spoilt_text(self, text):
        at, odd = self.rng.randint(0, len(text)), self.rng.choice(ODD)
        return self.rng.choice([odd, text[:at] + odd + text[at + self.rng.randint(0, 4) :]])

    def spoilt(self, value):
        rng = self.rng
        if isinstance(value, dict) and value and rng.random() < 0.9:
            key = rng.choice(list(value))
            return value | {key if rng.random() < 0.9 else rng.choice(ODD): self.spoilt(value[key])}
        if isinstance(value, list) and value and rng.random() < 0.8:
            at = rng.randrange(len(value))
            return [*value[:at], self.spoilt(value[at]), *value[at + 1 :]]
        if isinstance(value, str) and rng.random() < 0.9:
            return self.spoilt_text(value)
        return rng.choice([*VALUES, *range(9), rng.choice(ODD)])

    def query(self, route):
        rng = self.rng
        keys = [rng.choice(["game", "title"]) if "desk" in route.path else "game", "follow"]
        keys += rng.choices(list(WORDS), k=rng.randint(0, 3))
        if "desk" in route.path:
            keys += rng.choices(["fact", "fact", "move", "touch", "step", "state", "value"], k=rng.randint(0, 6))
        pairs = [(key, rng.choice(WORDS[key])) for key in keys]
        return [(key, self.spoilt_text(value) if rng.random() < 0.12 else value) for key, value in pairs]

    def body(self, route):
        rng, game = self.rng, self.rng.choice(GAMES)
        if route.path.startswith("/studio"):
            touches, choices, step = self.offered.pop(game, ([], [], rng.choice([None, None, rng.randint(1, 30)])))
            state = self.served.client().get("/studio/place", params={"game": game, "step": step}).json()
            choices = choices or re.findall('data-touch="(.*?)"', state.get("entry", "")) or ["?"]
            change = {"game": game, "version": state.get("version", 1), "key": str(rng.random())}
            place = {"step": state.get("step", 1), "touches": [*touches, rng.choice(choices).replace("&gt;", ">")]}
        text = rng.choice([SHORT, TABLE_3]) + "\n" + "\n".join(rng.sample(MOVES, 2))
        match route.path.rpartition("/")[2]:
            case "touch":
                mode = rng.choice(["play" if state.get("end") else "vary"] * 4 + ["insert", "change"])
                typed, mark = rng.choice(MOVES) * (rng.random() < 0.3), rng.choice(["", "", "stood", "retracted"])
                return change | place | {"mode": mode, "typed": typed, "mark": mark, "time": 5, "naming": mark == ""}
            case "delete":
                return change | {"index": state.get("index", 0)}
            case "note":
                return change | {"index": state.get("index", 0), "old": "", "text": "[only A] Hm", "mark": "!"}
            case "text":
                return change | {"text": text}
            case "withdraw":
                return change | {"game": rng.choice(["short/2-1", "short/7-1", "nothing"])}
            case "details":
                return {"game": game, "details": {"player A": "Red", "round": "1", "best of": "3", "video": "v"}}
            case "analysis":
                return {"game": "nothing", "move": 1}  # a search takes long by design
            case "new":
                setup = {"first": ["A"], "cards": ["base"], "lineup A": ["hibana", "enra", "nue", ""], "rules": [""]}
                return {"title": rng.choice(WORDS["title"]), "details": {"table": "2"}, "setup": setup, "key": text}
            case "remedies" | "ruling":
                remedy = {"remedy": rng.choice(["stand", "fix", "backup"]), "fix": rng.choice(FACTS), "backup": "1"}
                penalty = {"penalised": "A", "penalty": "warning", "overturns": rng.choice(["", "", "1"])}
                return {"judge": "J", "reason": "R", "id": f"r{rng.randrange(99)}", "A": "Red", **remedy, **penalty}
            case "check" | "save":
                heading = tomllib.loads(rng.choice(PACKS))
                return {"cards": (cards := heading.pop("cards")), "heading": heading, "card": rng.choice(list(cards))}
            case "sheet":
                rows = (",".join(rng.choices(CELLS, k=5)) for _ in range(rng.randint(0, 4)))
                return "game: gg\nround,table,player A,player B,result\n1,1,Red,Blue,2-0\n" + "\n".join(rows)
            case "powers":
                return {"game": "pt", "kind": "hero", "place": "vanguard", "words": "draw", "timing": {"when": "x"}}
            case _:
                return rng.choice(PACKS) if "cards" in route.path else text

    def request(self):
        rng = self.rng
        route = rng.choice([*ROUTES, *[each for each in ROUTES if each.path.endswith(("touch", "table"))] * 8])
        role = rng.choice([role for role in ROLES if may(role, route.role)])
        client, query = self.served.client(role), self.query(route)
        query += [("view", rng.choice(views_for(role, route.role))), ("lang", rng.choice(["en", "ko", "ja"]))]
        if route.kind == "STREAM":
            with events(client, route.path, **dict(query)) as stream:
                return next(stream)
        body = self.body(route) if route.kind == "POST" else None
        sent = self.spoilt(body) if body and rng.random() < 0.6 else body
        content = sent.encode(errors="surrogatepass") if isinstance(sent, str) else json.dumps(sent)
        headers = {"Accept": rng.choice(["text/html", "*/*"])}
        if rng.random() < 0.05:
            name = rng.choice(["Host", "Origin", "Cookie", "Accept-Language", "If-None-Match", "Content-Type"])
            headers[name] = re.sub(r"[\0\s]", "", self.spoilt_text("gibo-1=x;127.0.0.1:1")).encode()
        if rng.random() < 0.03:
            query.append(("token", rng.choice([self.served.access.tokens[role], *ODD])))
        path = route.path + (quote(rng.choice(ODD)) if rng.random() < 0.05 else "")
        response = client.request(route.kind, path, params=query, content=content, headers=headers, timeout=20)
        assert response.status_code < 500, (route.path, role, query, sent)
        if path == "/studio/touch" and sent is body and response.is_success and "board" not in response.json():
            choices = re.findall('data-touch="(.*?)"', response.json()["entry"])
            self.offered[body["game"]] = body["touches"] * bool(choices), choices, body["step"]
        return response


@pytest.mark.parametrize("run", ["1:60", pytest.param(os.environ.get("GIBO_FUZZ", "2:2000"), marks=pytest.mark.long)])
def test_no_request_crashes_the_server(served, run, caplog, monkeypatch, tmp_path):
    monkeypatch.setenv("GIBO_PACKS", str(tmp_path / "packs"))
    served("import", *samples())
    served.add(SHORT)
    served.add(TABLE_3)
    served("fork", "short", "--at", 2, "--name", "idea", "B draw")
    seed, count = map(int, run.split(":"))
    fuzzer = Fuzzer(served, seed)
    for _ in range(count):
        fuzzer.request()
        assert not caplog.records
    assert all(each.ok for each in served.store.verify())
