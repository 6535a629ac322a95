import pytest
from gibo.domain import titles
from support.simulations import check_games, check_public_games, powers_of

PT = titles.title("pixel-tactics")
BOTH = ["box-1", "practice"]
SETTINGS = [
    {"cards": ["box-1"]},
    {"cards": BOTH},
    {"cards": BOTH, "rules": "first"},
    {"cards": BOTH, "options": ["trap_firing=optional", "switch_uses_hero_action=true", "operation_tick=every_turn"]},
]
NEWER = [["box-2"], ["box-1@early-en"], ["box-1", "box-2"]]
UNDER_FIRST = {"cards": ["box-1@early-en", "box-2"], "rules": "first"}


@pytest.mark.parametrize("settings", [*SETTINGS, *({"cards": cards} for cards in NEWER), UNDER_FIRST])
def test_a_few_games(tmp_path, settings):
    assert check_games(tmp_path, "pt", 4, 1, **settings)
    check_public_games("pt", 4, 1, **settings)


@pytest.mark.long
def test_a_thousand_games_of_box_1_use_every_power(tmp_path):
    used = check_games(tmp_path, "pt", 1000, 2, cards=["box-1"])
    assert len(powers_of(PT, "box-1")) == 125
    assert sorted(powers_of(PT, "box-1") - used) == []


@pytest.mark.long
@pytest.mark.parametrize("settings", SETTINGS[1:])
def test_games_with_a_reserve_and_under_other_rules(tmp_path, settings):
    used = check_games(tmp_path, "pt", 100, 3, **settings)
    assert "banner.operation" in used
    check_public_games("pt", 100, 3, **settings)


@pytest.mark.long
@pytest.mark.parametrize("cards", NEWER, ids="+".join)
def test_a_thousand_games_of_box_2_of_the_early_printing_and_of_both_boxes(tmp_path, cards):
    used = check_games(tmp_path, "pt", 1000, 4, cards=cards)
    assert len(powers_of(PT, *cards)) == 125 * len(cards)
    assert powers_of(PT, *cards) - used == set()
    check_public_games("pt", 300, 4, cards=cards)


@pytest.mark.long
def test_the_early_cards_under_the_first_rules(tmp_path):
    assert "druid.operation" in check_games(tmp_path, "pt", 200, 5, **UNDER_FIRST)
    check_public_games("pt", 200, 5, **UNDER_FIRST)
