"""Two games that differ only in unseen cards give the same bytes, in the Games screen and the Studio."""

import json
import re

import pytest
from gibo.cli.web.access import ROLES, may, new_tokens
from gibo.cli.web.app import ROUTES
from support.twins import twins
from support.web import events, serving

DIGEST = re.compile(r"\b\w{4}-\w{4}-\w{4}-\w{4}\b")  # each line of play has a random salt
# The desk and the live pages are in test_twins_watching.py. The others read no game.
ELSEWHERE = ("/desk", "/live", "/overlay", "/cards", "/share", "/static")


def queries(values):
    """Every GET and every stream is asked with each of these."""
    for game in values["lines"]:
        yield {"game": game, "follow": game}
    yield {"game": "g", "follow": "g", "at": values["legal_at"], "q": values["card"]}
    yield {"game": "g", "follow": "g", "at": values["illegal_at"], "lang": "ko"}


def bodies(path, values, place):
    """What is posted to a route. `place` asks the studio for a place's state."""

    def change(game="g", at="end", **more):
        state = place(game, at)
        if "mode" in more:
            more = {"step": state["step"], "touches": []} | more
        return {"game": game, "version": state["version"], "key": f"{state['version']} {more}"[:90], **more}

    at = values["legal_at"]
    match path:
        case "/studio/touch":
            for touches in (
                ["recruit", "v1"],
                ["order"],
                ["play"],
                ["load"],
                ["#other", "A", "draw"],
                ["draw"],
                ["set"],
            ):
                yield change(at=at, mode="vary", touches=touches, naming=True)
            yield change(at=at, mode="vary", typed=values["legal"])
            yield change(mode="play", typed="see A.hand=none")
            yield change(mode="play", typed=f"{values['legal']} nonsense")
            yield change(at=3, mode="insert", typed="A end", mark="retracted")
        case "/studio/note":
            yield change(index=3, old="", text="Hm", mark="")
        case "/studio/delete":
            yield change(index=place("g", "end")["index"])
            yield change(index=place("g", 3)["index"])
        case "/studio/text":
            yield change(text="game: pt")
        case "/studio/withdraw":
            yield change("g/what")
        case "/studio/details":
            yield {"game": "g", "details": {"event": "Cup"}}
        case "/studio/analysis":
            yield {"game": "g", "move": at}
        case _:
            yield {"game": "g"}


def told(folder, found, mine, roles, tokens, skipped):
    pair, (legal_at, legal), (illegal_at, illegal) = found
    lines = [line for at, own in enumerate(pair.lines) for line in (*[illegal] * (at == illegal_at), own)]
    at = legal_at + (illegal_at < legal_at)
    lines[at:at] = ["variation aside", legal, "end variation"]
    card = next(word for word in re.findall(r"[\w-]+", illegal) if word in pair.swaps)
    values, answers = {"legal": legal, "legal_at": at, "illegal_at": illegal_at + 1, "card": card}, {}
    values["lines"] = ["g/what"] if len(roles) == 1 else ["g", "g/what", "g/aside", "g~1"]
    folder.mkdir()
    with serving(folder / "gibo.db", tokens=tokens) as served:
        served.add(mine(pair.text([*pair.lines[:legal_at], legal])))
        served.add(mine(pair.text(lines)), revise=True)
        served.store.fork("g", at, "what", [mine(legal)])

        def place(game, at):
            return served.client().get("/studio/place", params={"game": game, "at": at}).json()

        def ask(client, route, request):
            request = json.loads(mine(json.dumps(request)))
            if route.kind == "STREAM":
                with events(client, route.path, **request) as stream:
                    return json.dumps(next(stream))
            response = (
                client.get(route.path, params=request) if route.kind == "GET" else client.post(route.path, json=request)
            )
            assert response.status_code < 500, (route, request)
            return f"{response.status_code} {response.text}"

        # Those that write come last, and of them the one that withdraws.
        for route in sorted(ROUTES, key=lambda each: (each.kind == "POST", "withdraw" in each.path)):
            for role in (
                role for role in roles if may(role, route.role) and not route.path.startswith(ELSEWHERE + skipped)
            ):
                if route.path == "/studio/withdraw" and "g/what" not in served.store:
                    continue
                requests = bodies(route.path, values, place) if route.kind == "POST" else queries(values)
                for number, request in enumerate(requests):
                    text = ask(served.client(role), route, request)
                    # What the visitor typed may come back.
                    text = (
                        text.replace(mine(echo), echo) if (echo := request.get("q") or request.get("typed")) else text
                    )
                    answers[role, route.kind, route.path, number] = DIGEST.sub("", text).replace(served.url, "")
        return answers, served.client().get("/games/record?game=g&view=all").text


def compare(kind, seed, roles, tmp_path, skipped):
    found, tokens = twins(kind, seed), new_tokens()
    (one, whole), (other, other_whole) = (
        told(tmp_path / name, found, mine, roles, tokens, skipped)
        for name, mine in (("one", str), ("other", found[0].other))
    )
    assert whole != other_whole
    for key in one:
        assert one[key] == other[key], key


def test_twins_give_the_same_bytes(tmp_path):
    compare("pixel-tactics", 0, ["owner"], tmp_path, ("/studio/analysis",))


@pytest.mark.long
@pytest.mark.parametrize("kind", ["pixel-tactics", "gun-and-gun"])
def test_twins_give_the_same_bytes_for_every_role(kind, tmp_path):
    compare(kind, 1, ROLES, tmp_path, ())


# In each pair, the first game holds a card in a place where the second holds another.
HANDS = [
    f"game: pt\nid: g\nset A.hand={card},oracle A.v2=healer B.v1=gunner\nA move v2 v3\n"
    for card in ("knight", "fighter")
]
SLIPS = [  # the place is taken, so nobody saw the card
    f"game: pt\nid: g\nset A.hand={card},oracle\nA recruit oracle v1\nA recruit {card} v1\n"
    for card in ("knight", "fighter")
]
ORDERS = [  # the order discards the hand, which is empty unless the gap goes
    f"game: pt\nid: g\nset A.hand=oracle,{card}\ngap A.hand=oracle\nA order oracle\n" for card in ("knight", "fighter")
]


def after(served, text, path, request):
    """The answer to a scorer's request, and all that a scorer and a viewer can then see."""
    id = f"g{len(served.store.games())}"
    served.add(text.replace("id: g", f"id: {id}"))
    client = served.client("scorer")
    state = client.get("/studio/place", params={"game": id, "step": request.get("step")}).json()
    place = {"step": state["step"], "touches": []} if path == "touch" else {"index": state["index"]}
    body = {"game": id, "version": state["version"], "key": "k", **(place | request if path == "touch" else place)}
    answers = [
        client.post(f"/studio/{path}", json=body),
        client.post("/studio/details", json={"game": id, "details": {"round": "1"}}),
    ]
    answers += [client.get(each, params={"game": id}) for each in ("/studio/place", "/games/record", "/games/page")]
    assert all(each.status_code in (200, 422) for each in answers)
    with events(client, "/studio/events", follow=id) as moves, events(client, "/live/game", follow=id) as live:
        told = [*(each.text for each in answers), next(moves)["html"], str(next(live))]
    return [re.sub(rf"\b{id}\b", "", DIGEST.sub("", each)) for each in told]


@pytest.mark.parametrize(
    ("pair", "path", "request_"),
    [
        (HANDS, "touch", {"mode": "play", "typed": "A recruit knight v1"}),
        (HANDS, "touch", {"mode": "play", "typed": "A recruit knight v3"}),
        (HANDS, "touch", {"mode": "play", "typed": "A recruit knight v1; target B.v1"}),
        (HANDS, "touch", {"mode": "play", "typed": "A recruit knight v1", "mark": "retracted"}),
        (HANDS, "touch", {"mode": "play", "typed": "see A.hand=knight,oracle"}),
        (HANDS, "touch", {"mode": "vary", "typed": "A recruit knight v1", "step": 2}),
        (HANDS, "touch", {"mode": "insert", "typed": "A recruit knight v1", "step": 2}),
        (ORDERS, "touch", {"mode": "insert", "typed": "A order oracle\nA pass", "step": 2}),
        (ORDERS, "touch", {"mode": "change", "typed": "see A.leader.damage=0", "step": 2}),
        (SLIPS, "delete", {"step": 3}),
        (SLIPS, "touch", {"mode": "change", "typed": "A recruit oracle v2", "step": 2}),
        (ORDERS, "delete", {"step": 3}),
    ],
)
def test_a_scorer_learns_nothing_by_writing(served, pair, path, request_):
    one, other = (after(served, text, path, request_) for text in pair)
    assert one == other
