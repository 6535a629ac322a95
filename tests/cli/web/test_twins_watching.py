"""Two games that differ only in unseen cards look the same at the desk and on the live pages, to every role."""

import re

import pytest
from gibo.cli.web import desk, desk_rulings, live
from gibo.cli.web.access import ROLES, may, new_tokens
from gibo.domain import titles
from support.twins import twins
from support.web import events, serving

# A digest has a random salt, a port is free by chance, and a ruling has the time of day.
BY_CHANCE = re.compile(r"\b\w{4}-\w{4}-\w{4}-\w{4}\b|127.0.0.1:\d+|\d{4}-\d\d-\d\d \d\d:\d\d")
WITHHELD = "a card that this view never sees"
ROUTES = {route.path: route for screen in (desk, desk_rulings, live) for route in screen.screen.routes}


def requests(illegal, legal):
    """The rulings come first, so that the rest shows them too."""
    about = {"game": "g", "about": illegal}
    yield "/desk/remedies", about
    yield "/desk/ruling", about
    yield "/desk/slip", {"game": "g", "ruling": 1}
    yield from ((path, {}) for path in ("/desk", "/live", "/overlay", "/live/games", "/overlay/events"))
    yield from ((path, {}) for path in ("/live/standings", "/live/standings/events"))
    yield "/desk/lookup", {"words": "draw"}
    for game in ("g", "g/what"):
        yield from ((path, {"game": game}) for path in ("/desk", "/live", "/overlay/events", "/desk/table"))
        yield "/live/game", {"follow": game}
    for at in (legal, illegal):
        yield "/live/move", {"game": "g", "at": at}
        yield "/desk/table", {"game": "g", "at": at, "about": at}
        yield "/desk/table", {"game": "g", "at": at, "touch": "#other"}


def seen(folder, tokens, text, legal, illegal, roles):
    folder.mkdir()
    with serving(folder / "gibo.db", tokens=tokens) as served:
        served.add(text)
        served("fork", "g", "--at", legal[0], "--name", "what", legal[1])
        answers, form = [], {"judge": "J", "reason": "R", "remedy": "stand"}
        for path, query in requests(illegal[0] + 1, legal[0]):
            for client in (served.client(role) for role in roles if may(role, ROUTES[path].role)):
                if ROUTES[path].kind == "STREAM":
                    with events(client, path, **query) as stream:
                        answer = str(next(stream))
                else:
                    response = client.request(ROUTES[path].kind, path, params=query, json=form)
                    assert response.status_code == 200 or WITHHELD in response.text, (path, response.text)
                    form |= {"version": response.json()["version"]} if path == "/desk/remedies" else {}
                    answer = response.text
                answers.append((path, BY_CHANCE.sub("", answer)))
        return answers


def test_every_route_is_tried():
    assert {path for path, _ in requests(1, 1)} == ROUTES.keys()


@pytest.mark.parametrize(
    ("kind", "roles"),
    [("pixel-tactics", ["judge"]), *(pytest.param(kind, ROLES, marks=pytest.mark.long) for kind in titles.NAMES)],
)
def test_twins_look_the_same(tmp_path, kind, roles):
    pair, legal, illegal = twins(kind, 1)
    lines = [*pair.lines[: illegal[0]], illegal[1], *pair.lines[illegal[0] :]]
    text, tokens = pair.text(lines).replace("id: g\n", "id: g\nround: 1\n"), new_tokens()
    one = seen(tmp_path / "one", tokens, text, legal, illegal, roles)
    other = seen(tmp_path / "other", tokens, pair.other(text), (legal[0], pair.other(legal[1])), illegal, roles)
    assert text != pair.other(text)
    for first, second in zip(one, other, strict=True):
        assert first == second


@pytest.mark.parametrize("move", ["A recruit knight v1", "A recruit knight v3", "A order oracle"])
def test_the_remedies_for_a_tried_move_show_no_hidden_card(served, move):
    answers = []
    for card in ("knight", "fighter"):
        served.add(f"game: pt\nid: {card}\nset A.hand={card},oracle A.v2=healer\nA move v2 v3\n")
        answers.append(served.client("judge").post("/desk/remedies", params={"game": card, "move": move}, json={}))
    assert answers[0].json()["remedies"]
    assert answers[0].text == answers[1].text
