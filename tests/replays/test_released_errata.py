"""Errata keys are written into stored games, so each one that was released must go on changing the same number.

released_errata.txt was written by version 0.1.0. A line has a key and its value. For a number in a power, it may go
on with a rule test of that power, and what is different at the end of that test when the number is 1 higher.
"""

from pathlib import Path

import pytest
from gibo.domain import titles
from gibo.domain.core.errata import keys, reprinted
from gibo.replays import Game, Refusal, parse
from support import cases

LINES = [line.split(" | ") for line in Path(__file__).with_name("released_errata.txt").read_text().splitlines()]


def outcome(case, *headers):
    """The facts at the end of a rule test, without its own expectations."""
    first, *rest = (line for line in case.lines if not line.startswith(("see ", "result ", "#")) and line)
    (record,) = parse("\n".join([first, *headers, *rest]))
    try:
        game = Game.of(record)
    except Refusal:
        return {"refused"}
    # A clause that the power no longer allows is refused as illegal, or as unreadable.
    illegal = any(finding.kind == "illegal" for step in game.steps for finding in step.findings)
    return {f"{path}={value}" for path, value in game.facts(view="all").items()} | ({"refused"} if illegal else set())


@pytest.mark.parametrize("game", titles.NAMES)
def test_every_released_key_has_its_value_and_changes_no_other_number(game):
    assert len(LINES) == 1339
    for setting in (line[1] for line in LINES if line[0] == game):
        path, value = setting.split("=")
        id, key = path.split(".", 1)
        card = titles.title(game).card(id)
        assert keys(card)[key] == int(value), path
        assert keys(reprinted(card, {key: int(value) + 1})) == keys(card) | {key: int(value) + 1}, path


def test_every_released_key_changes_the_game_as_it_did():
    by_id = {(case.game, case.header("id")): case for case in cases()}
    for game, setting, case, *facts in (line for line in LINES if line[2:]):
        path, value = setting.split("=")
        assert set(facts) <= outcome(by_id[game, case], f"errata: {path}={int(value) + 1}"), path
