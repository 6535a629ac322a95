import pytest
from gibo.domain import titles
from support.simulations import check_games, check_public_games, powers_of

GG = titles.title("gun-and-gun")
OTHER_READINGS = [f"{option.name}={option.values[-1]}" for option in GG.options]


@pytest.mark.parametrize("options", [[], OTHER_READINGS])
def test_a_few_games(tmp_path, options):
    assert check_games(tmp_path, "gg", 8, 1, options=options)
    check_public_games("gg", 8, 1, options=options)


@pytest.mark.long
@pytest.mark.parametrize("packs", [*([pack] for pack in GG.printed), list(GG.printed)], ids="+".join)
def test_a_thousand_games_use_every_power(tmp_path, packs):
    used = check_games(tmp_path, "gg", 1000, 2, cards=packs)
    assert len(powers_of(GG, *packs)) >= 30
    assert sorted(powers_of(GG, *packs) - used) == []
    check_public_games("gg", 300, 2, cards=packs)


@pytest.mark.long
@pytest.mark.parametrize("options", [[], OTHER_READINGS])
def test_games_as_a_spectator_writes_them_and_under_the_other_readings(tmp_path, options):
    assert check_games(tmp_path, "gg", 50, 3, options=options)
    check_public_games("gg", 200, 3, options=options)
