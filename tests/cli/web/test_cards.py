import tomllib

import pytest

HEADING = {"game": "pixel-tactics", "pack": "my-box", "source": "Invented."}
SLINGER = {"name": "Slinger", "attack": 4, "life": 3, "rear": {"like": "assassin.rear", "amount": 2}}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GIBO_PACKS", str(tmp_path / "packs"))
    return tmp_path / "packs"


def post(served, path, status=200, heading=HEADING, cards=None, **more):
    body = {"heading": heading, "cards": {"slinger": SLINGER} if cards is None else cards, **more}
    response = served.client().post(f"/cards/{path}", json=body)
    assert response.status_code == status, response.text
    return response.json()


def test_a_power_is_worded_while_its_card_still_has_mistakes(served):
    checked = post(served, "check", cards={"slinger": {"rear": SLINGER["rear"]}}, card="slinger")
    assert [each["key"] for each in checked["mistakes"]] == ["cards.slinger.attack", "cards.slinger.life"]
    assert checked["powers"]["rear"]["text"] == "Spell: the enemy leader takes 2 damage."
    assert checked["powers"]["rear"]["numbers"] == {"amount": 2}


def test_only_powers_that_fit_the_place_are_offered(served):
    def found(place):
        search = {"game": "pt", "kind": "hero", "place": place, "words": "intercept", "timing": {}}
        return [each["text"] for each in served.client().post("/cards/powers", json=search).json()["found"]]

    assert found("vanguard").count("Intercept.") == 1
    assert "Intercept." not in found("order")


def test_saving_never_replaces_a_file_that_the_form_has_not_seen(served, folder):
    version = post(served, "save")["version"]
    assert post(served, "save")["version"] == version
    stronger = {"slinger": SLINGER | {"attack": 5}}
    assert "another name" in post(served, "save", 409, cards=stronger)["error"]
    post(served, "save", cards=stronger, version=version)
    assert tomllib.loads((folder / "my-box.toml").read_text())["cards"] == stronger


def test_a_file_with_remarks_is_kept_beside_the_new_one(served, folder):
    post(served, "save")
    typed = "# From the second printing.\n" + (folder / "my-box.toml").read_text()
    (folder / "my-box.toml").write_text(typed)
    post(served, "save", **served.client().get("/cards/saved?pack=my-box").json())
    assert [each.read_text() for each in folder.glob("*.bak")] == [typed]


@pytest.mark.parametrize("change", [{"pack": "../box"}, {"pack": "box-1"}, {"game": "chess"}, {"source": None}])
def test_a_pack_with_a_mistake_is_not_saved(served, folder, change):
    assert "not saved" in post(served, "save", 422, heading=HEADING | change)["error"]
    assert not list(folder.parent.rglob("*.toml"))


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"game = ", "line 1"), (b'game = "pt"\ncards = 3', "line "), (b"", "missing"), ("이름".encode("cp949"), "UTF-8")],
)
def test_a_file_that_the_form_cannot_show_is_refused_with_its_cause(served, content, message):
    assert message in served.client().post("/cards/open", content=content).json()["error"]


def fill(page, **fields):
    for key, value in fields.items():
        page.fill(f'#card [data-key="{key.replace("_", ".")}"]', str(value))


def power(page, place, words, text="", amount=None):
    """Type some words, and pick the power with that text; with none, keep the words."""
    row = page.locator(f".power[data-place={place}]")
    row.locator(".words").fill(words)
    (row.locator(".found").get_by_text(text, exact=True) if text else row.locator(".found .own")).click()
    if amount:
        row.get_by_label("amount", exact=True).fill(str(amount))


def test_a_card_is_made_by_keyboard_and_outlasts_a_reload(visit, axe, folder):
    page = visit("/cards")
    page.get_by_role("button", name="Pixel Tactics").press("Enter")
    for typed in ("<i>Slinger", "", "", "slinger", "４", "3"):
        page.keyboard.insert_text(typed)
        page.keyboard.press("Tab")
    page.keyboard.insert_text("ranged")
    page.wait_for_selector(".found button")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    page.reload()
    page.get_by_text("Ranged attack.", exact=True).wait_for()
    page.press("#save", "Enter")
    page.get_by_text("Saved as").wait_for()
    axe(page)
    assert page.inner_text("#list") == "<i>Slinger"
    card = tomllib.loads((folder / "my-box.toml").read_text())["cards"]["slinger"]
    assert (card["attack"], card["life"], list(card["vanguard"])) == (4, 3, ["like"])


@pytest.mark.long
def test_the_three_cards_of_the_guide_are_made_saved_and_played(visit, served):
    page = visit("/cards")
    page.get_by_role("button", name="Pixel Tactics").click()
    fill(page, name_en="Bulwark", name_ko="방벽", attack=1, life=9)
    fill(page, leader_name_en="The Wall", leader_attack=3, leader_life=20)
    power(page, "vanguard", "intercept", "Intercept.")
    power(page, "flank", "attack +2", "Attack +2.", 3)
    power(page, "rear", "Your heroes cannot be moved by the rival.")
    power(page, "order", "gunner order", "Each hero in both rear rows takes 5 damage.", 2)
    power(page, "leader", "fighter leader", "Your heroes and this leader get attack +3 in melee attacks.", 1)
    page.get_by_role("button", name="+ hero").click()
    fill(page, name_en="Slinger", attack=4, life=3)
    power(page, "vanguard", "ranged", "Ranged attack.")
    power(page, "vanguard", "intercept", "Intercept.")
    power(page, "rear", "spell enemy leader takes", "Spell: the enemy leader takes 3 damage.", 2)
    page.get_by_role("button", name="+ hero").click()
    fill(page, name_en="Pitfall", attack=2, life=4)
    power(page, "trap", "after attacks", "After an enemy hero attacks, that hero takes 3 damage.", 5)
    page.click("#save")
    page.get_by_text("Shown, and not checked: bulwark.rear").wait_for()
    served.add(
        "game: pixel-tactics\nid: first-try\ncards: box-1, my-box\nset A.v1=slinger B.v1=방벽 B.reserve=pitfall\n"
        "A attack v1 B.v1; B reveal pitfall\nsee B.v1.damage=4 A.v1.damage=5"
    )
    assert "ok first-try" in served("audit", "first-try").stdout


@pytest.mark.long
def test_a_gun_and_a_card_of_its_deck_are_made_in_japanese(visit, axe, served, folder):
    page = visit("/cards?lang=ja", color_scheme="dark")
    page.click("[data-game=gun-and-gun]")
    page.click("#delete")
    page.click("[data-kind=gun]")
    fill(page, name_en="Kite", name_ja="凧", weight=4, hit_1=1, hit_2="?")
    page.fill("[data-key=load_limit]", "2")
    page.fill("[data-key=max_load]", "2")
    page.select_option("[data-key=class]", "light")
    page.click("[data-kind=action]")
    page.select_option("[data-key=gun]", label="凧")
    fill(page, name_ja="追い風", copies=20, cost=1)
    page.fill("[data-place=action] .words", "引く")
    page.locator(".found button").first.click()
    page.click("#save")
    page.wait_for_selector("#outcome a")
    axe(page)
    cards = tomllib.loads((folder / "my-box.toml").read_text(encoding="utf-8"))["cards"]
    assert (cards["kite"]["hit"], cards["card"]["gun"]) == ({"1": 1, "2": "?"}, "kite")
    page.locator("#outcome a").first.click()
    page.locator('[data-path="A.enra"]').first.press("Enter")
    page.wait_for_selector('[data-names^="kite|"]', state="attached")
