"""A variation or a fork shows no view a card that the game kept from it."""

import pytest

HAND = "id: v\nset A.hand=vampire,?\n"
LINE = "A recruit vampire v1\nend variation\nA pass"
STOPS = "a card that this view never sees"


def told(gibo, name, *options):
    commands = [("log", name), ("log", name, "--json"), ("step", name), ("step", name, "--json")]
    return [gibo(*command, *options).stdout.casefold() for command in [*commands, ("publish", name, "-o", "-")]]


@pytest.mark.parametrize("opening", ["variation x\n", "variation x\nA draw\n", "variation w\nvariation x\n"])
def test_a_variation_stops_before_a_card_that_stayed_hidden(gibo, opening):
    closing = "end variation\n" * (opening.count("variation") - 1)
    name = gibo.write(f"{HAND}{opening}A recruit vampire v1\n{closing}end variation\nA pass")
    gibo("import", name)
    for game in (name, "v"):
        for view in ("public", "B"):
            assert not [text for text in told(gibo, game, "--view", view) if "vampire" in text]
        assert STOPS in gibo("log", game).stdout
        assert ("A draw" in gibo("log", game).stdout) == ("A draw" in opening)
        assert "A recruit vampire v1" in gibo("log", game, "--view", "A").stdout


def test_a_card_that_the_game_shows_later_is_no_secret_at_an_earlier_place(gibo):
    name = gibo.write(f"{HAND}variation x\n{LINE}\nB pass\nA recruit vampire f1")
    assert "A recruit vampire v1" in gibo("log", name, "--at", "start").stdout


def test_a_variation_that_is_played_into_a_stored_game_is_cut_as_it_is_told(gibo):
    lines = f"variation x\n{LINE}".splitlines()
    assert "vampire" not in gibo("play", gibo.write(HAND), *lines).stdout


def test_a_declared_card_is_not_told_until_it_is_played(gibo):
    name = gibo.write('card "Slayer" attack=1 life=1\nset A.hand=slayer\nA pass')
    assert not [text for text in told(gibo, name) if "slayer" in text]
    assert "Slayer" in gibo("log", name, "--view", "all").stdout


@pytest.fixture(
    params=[
        "variation x {[only A] Mine.}",
        "variation x\n{[only A] Mine.}",
        "variation x\n{! [Desk] [Only a] Mine.}",
        "variation x\n{[hindsight] [only A] Mine.}",
    ]
)
def kept(gibo, request):
    gibo("import", gibo.write(f"{HAND}{request.param}\nA draw\n{LINE}"))
    return "v/x"


def test_a_note_keeps_its_line_from_the_other_views(gibo, kept):
    gibo("fork", kept, "--name", "y", "B pass", "--view", "A")
    for name in (kept, f"{kept}/y"):
        assert not [text for text in told(gibo, name) if "vampire" in text]
        shown = gibo("show", name)
        assert "Vampire" not in shown.stdout
        assert shown.stderr == f"{name} is kept from this view after move 0. `--view A` shows the rest.\n"
        assert gibo.json("show", name, "--view", "A")["A.v1"] == "vampire"
    assert "A draw" not in gibo("log", "v").stdout


@pytest.mark.parametrize(
    "command",
    [
        ("ask", "v/x", "A pass"),
        ("why", "v/x", "A.v1"),
        ("moves", "v/x"),
        ("moves", "v/x", "--at", 2),
        ("diff", "v", "v/x"),
        ("ruling", "v/x"),
        ("ruling", "v/x", "--penalty", "A warning", "--judge", "J", "--reason", "R"),
        ("play", "v/x", "A pass"),
        ("analyse", "v/x", "--view", "public"),
        ("fork", "v/x", "--without", 1),
    ],
)
def test_nothing_is_answered_about_a_place_that_is_kept_from_the_view(gibo, command):
    gibo("fork", gibo.write(f"{HAND}A pass"), "--at", 0, "--name", "x", "{[only A]}", "A draw", "A recruit vampire v1")
    refused = gibo(*command, status=2)
    assert "`--view A` shows the rest" in refused.stderr
    assert not refused.stdout


def test_the_place_before_the_note_is_open(gibo, kept):
    assert gibo.json("ask", kept, "--at", "start", "A pass")["verdict"] == "legal"
    assert gibo.json("ask", kept, "--view", "A", "A attack v1 B.leader", status=1)["verdict"] == "illegal"


def test_the_list_finds_a_forks_own_cards_only_with_the_hidden_ones(gibo):
    gibo("fork", gibo.write(f"{HAND}A pass"), "--at", 0, "--name", "x", "A recruit vampire v1")
    assert gibo.json("list", "--card", "vampire") == []
    assert [each["id"] for each in gibo.json("list", "--card", "vampire", "--view", "all")] == ["v", "v/x"]


@pytest.mark.parametrize("card", ["스모크크", "Double Bullett", "steady-breat", "steady-breath xyz"])
def test_a_misspelt_hidden_card_is_not_quoted_to_the_public(gibo, card):
    said = gibo("show", gibo.write(f"set\nA load enra {card}", game="gg"), status=2).stderr
    assert "may name hidden cards" in said
    assert card.split()[0] not in said
