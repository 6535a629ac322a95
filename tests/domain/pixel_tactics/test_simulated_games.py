import pytest
from gibo.domain import titles
from simulations import check_games, check_public_games, powers_of

PT = titles.title("pixel-tactics")
BOTH = ["box-1", "practice"]
SETTINGS = [
    {"cards": ["box-1"]},
    {"cards": BOTH},
    {"cards": BOTH, "rules": "first"},
    {"cards": BOTH, "options": ["trap_firing=optional", "switch_uses_hero_action=true", "operation_tick=every_turn"]},
]


@pytest.mark.parametrize("settings", SETTINGS)
def test_a_few_games(tmp_path, settings):
    assert check_games(tmp_path, "pt", 6, 1, **settings)
    check_public_games("pt", 6, 1, **settings)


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
