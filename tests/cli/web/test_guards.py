"""Every route of the table is tried, so a new one is guarded without a new test."""

import re

import pytest
from gibo.cli.web.access import ROLES
from gibo.cli.web.app import ROUTES
from support.web import serving

# Who may use the routes that need each role.
ALLOWED = {
    "owner": {"owner"},
    "scorer": {"owner", "scorer"},
    "judge": {"owner", "judge"},
    "viewer": {"owner", "scorer", "judge", "viewer"},
}
every_route = pytest.mark.parametrize("route", ROUTES, ids=lambda route: f"{route.kind} {route.path}")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("store") / "gibo.db", addresses=("https://gibo.test",)) as served:
        yield served


def status(served, route, role, **request):
    method, path = "POST" if route.kind == "POST" else "GET", re.sub(r"\{.*?\}", "x", route.path)
    with served.client(role).stream(method, path, **request) as response:
        assert "default-src 'none'" in response.headers["content-security-policy"]
        return response.status_code


def test_the_app_has_no_route_outside_the_table(served):
    assert [each.path for each in served.app.routes] == [*(each.path for each in ROUTES), "/{path:path}"]
    assert [served.client(role).get("/nothing").status_code for role in (None, "viewer")] == [401, 404]


@every_route
def test_a_missing_or_lesser_token_is_refused(served, route):
    assert status(served, route, None) == 401
    assert status(served, route, None, headers={"Cookie": f"{served.access.cookie}=guess"}, params={"token": ""}) == 401
    statuses = {role: status(served, route, role) for role in ROLES}
    assert {role for role in ROLES if statuses[role] != 403} == ALLOWED[route.role]
    assert max(statuses.values()) < 500


@every_route
def test_a_foreign_host_or_origin_is_refused(served, route):
    port = served.access.port
    for headers in (
        {"Host": f"other.test:{port}"},
        {"Host": f"other.test:{port}", "Origin": f"http://other.test:{port}"},
        {"Origin": "http://other.test"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
        {"Origin": "null"},
        {"Host": "gibo.test", "Origin": "http://gibo.test"},
    ):
        assert status(served, route, "owner", headers=headers) == 403
    assert status(served, route, "owner", headers={"Host": "gibo.test", "Origin": "https://gibo.test"}) != 403


@every_route
def test_only_the_owner_and_a_judge_at_the_desk_can_choose_a_view(served, route):
    able = {role for role in ROLES if status(served, route, role, params={"view": "all"}) != 403}
    assert able == ({"owner", "judge"} if route.role == "judge" else {"owner"})


@pytest.mark.parametrize("route", [each for each in ROUTES if each.kind == "POST"], ids=lambda route: route.path)
def test_a_write_needs_an_origin_and_a_body_within_the_limit(served, route):
    assert status(served, route, "owner", content=b" " * (route.max_body + 1)) == 413
    request = served.client().build_request("POST", route.path)
    del request.headers["Origin"]
    assert served.client().send(request).status_code == 403


def test_a_token_becomes_a_cookie_and_leaves_the_address(served):
    client = served.client(None)
    response = client.get(served.access.link("judge", served.url, "/games?q=red"))
    client.cookies.clear()
    assert (response.status_code, response.headers["location"]) == (303, "/games?q=red")
    assert re.fullmatch(
        rf"gibo-\d+={served.access.tokens['judge']}; HttpOnly;.*SameSite=lax", response.headers["set-cookie"]
    )


def test_only_listed_files_are_served(served):
    names = ("app.js", "app.html", "..%2Fapp.py", "%2e%2e")
    assert [served.client().get(f"/static/{name}").status_code for name in names] == [200, 404, 404, 404]
