import html
import re

import pytest
from support.web import TABLE_3

DECISION = {"judge": "Head", "reason": "Over the limit", "remedy": "stand"}
OVER_THE_LIMIT = {"title": "gg", "fact": ["A.enra.loaded=2"], "move": ["A load enra ?"]}


def text(markup):
    return " ".join(html.unescape(re.sub("<.*?>", " ", markup)).split())


def table(served, status=200, **query):
    response = served.client("judge").get("/desk/table", params=query)
    assert response.status_code == status, response.text
    return response.json()


def post(served, path, query, status=200, **form):
    response = served.client("judge").post(f"/desk/{path}", params=query, json=form)
    assert response.status_code == status, response.text
    return response.json()


@pytest.mark.parametrize(
    ("title", "facts", "place", "path", "card", "after"),
    [
        ("pt", "A.v1=knight A.v1.damage=3", "A.v1", "A.v1", "fighter", "A.v1=fighter"),
        ("pt", "A.hand=knight", "A.hand", "A.hand", "fighter", "A.hand=knight,fighter"),
        ("gg", "A.enra.fired=yes A.life=9", "A.enra", "A.guns", "nue", "A.life=9 A.guns=nue,datara"),
        ("gg", "", "A.enra", "A.enra", "double-bullet", "A.enra=+double-bullet"),
    ],
)
def test_a_card_replaces_the_one_in_its_place_or_joins_a_zone(served, title, facts, place, path, card, after):
    assert table(served, title=title, fact=facts.split(), place=place, state=path, card=card)["facts"] == after.split()


@pytest.mark.parametrize("title", ["pt", "gg"])
def test_every_place_of_the_board_has_something_to_state(served, title):
    for place in set(re.findall(r'data-path="(\w\.[^"]*)"', table(served, title=title)["board"])):
        shown = table(served, title=title, place=place)
        assert shown["place"] and "data-go" in shown["panel"], place


def test_the_desk_asks_for_the_fact_that_decides(served):
    query = {"title": "gg", "step": "move", "touch": "skill", "fact": ["A.skill=shadow-lurk"]}
    assert re.match("It depends .* How many cards are in A's voltage?", text(table(served, **query)["verdict"]))
    assert text(table(served, **query, state="A.voltage.count", value=7)["verdict"]).startswith("Illegal")


@pytest.mark.parametrize(
    "query",
    [
        {"title": "chess"},
        {"title": "pt", "fact": "A.v9=knight"},
        {"title": "pt", "state": "round", "value": "<b>"},
        {"title": "pt", "state": "A.v1", "card": "enra"},
        {"title": "pt", "pack": "../box"},
        {"title": "pt", "step": "move", "typed": "A dances"},
        {"game": "table-3", "about": "9"},
        {"game": "table-3", "about": "x"},
        {"game": "nothing"},
    ],
)
def test_bad_input_gets_a_message(served, query):
    served.add(TABLE_3)
    response = served.client("judge").get("/desk/table", params=query)
    assert response.status_code in (422, 503) and response.json()["error"]


def test_a_ruling_on_a_position_is_stored_once_and_its_penalty_is_remembered(served):
    served.add(TABLE_3)
    form = DECISION | {
        "id": "r1",
        "event": "club night",
        "B": "Green",
        "A": "red",
        "penalised": "A",
        "penalty": "warning",
    }
    assert post(served, "ruling", OVER_THE_LIMIT, **form) == post(served, "ruling", OVER_THE_LIMIT, **form)
    assert [each["id"] for each in served.json("list")] == ["table-3", "r1"]
    earlier = post(served, "remedies", {"game": "table-3", "about": 3})["penalties"]
    assert re.match(r"Earlier penalties for Red - warning \(Ruling 1 in r1", text(earlier))


def test_a_ruling_is_refused_if_the_game_went_on_after_the_remedies_were_compared(served):
    served.add(TABLE_3)
    query = {"game": "table-3", "about": 3}

    def as_seen():
        seen = post(served, "remedies", query)
        return DECISION | {"remedy": "backup", "version": seen["version"], "backup": seen["backup"]}

    stale = as_seen()
    served("play", "table-3", "A load nue ?")
    assert "has changed" in post(served, "ruling", query, 409, **stale)["error"]
    fresh = as_seen()
    served("note", "table-3", "A note changes nothing.")
    assert post(served, "ruling", query, **fresh) == post(served, "ruling", query, **fresh)
    assert [each["statement"].split("; ")[1:3] for each in served.json("ruling", "table-3")] == [
        ["answers 3", "backup 2"]
    ]


def test_a_move_that_is_only_tried_in_the_middle_of_a_game_cannot_be_ruled_on(served):
    served.add(TABLE_3)
    query = {"game": "table-3", "at": 1}
    assert "Remedies" not in table(served, **query, typed="A fire enra")["verdict"]
    assert "middle" in post(served, "ruling", query | {"move": "A fire enra"}, 422, **DECISION)["error"]


def test_rules_and_cards_are_found_together(served):
    found = text(
        served.client("judge").get("/desk/lookup", params={"words": "intercept", "title": "pt"}).json()["html"]
    )
    assert "Knight (vanguard): Intercept." in found
    assert "PT-6.1.2" in found


def test_the_screen_that_the_players_see_leaves_out_a_hidden_card(served):
    query = {"title": "gg", "fact": ["B.hand=smoke,?"]}
    assert "smoke" in table(served, **query)["board"]
    shown = table(served, **query, step="move", typed="A load enra ?")
    assert "smoke" not in (shown["board"] + shown["verdict"]).lower()
