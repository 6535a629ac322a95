"""Ten changes are planted, and `regress` must name exactly the games and moves that a plain comparison of boards does.

The plain comparison shares nothing with it: it sets numbers on the cards themselves and reads the engine's own table.
"""

from dataclasses import replace
from functools import cache

import pytest
from gibo.domain import titles
from gibo.domain.gun_and_gun.card_types import Gun
from gibo.domain.pixel_tactics import turns, values
from gibo.domain.pixel_tactics.position import Position
from gibo.replays import Game, Overrides, Store, read
from gibo.replays.auditing.replay import Replay
from gibo.replays.cards.errata import parse_errata
from gibo.replays.notation.record import Statement
from gibo.replays.regression.running import Stored, regress
from support import CORPUS

RECORDS = [record for path in sorted(CORPUS.glob("*.gibo")) for record in read(path)]
PT, GG = titles.title("pixel-tactics"), titles.title("gun-and-gun")


def boards(record, **options):
    options = {name: value for name, value in options.items() if name in record.rules.options}
    line = Replay(record, replace(record.rules, options=record.rules.options | options))
    for statement in (Statement("game", record.line, []), *record.statements):
        played = line.run(statement)
        facts = {path: sorted(v) if isinstance(v, tuple) else v for path, v in line.engine.facts.current().items()}
        yield played.move, facts, sorted((report.kind, report.rules) for report in played.reports)


@cache
def before():
    return [list(boards(record)) for record in RECORDS]


def plainly(**options):
    """The first move that differs in each game that does."""
    found = {}
    for record, old in zip(RECORDS, before(), strict=True):
        moves = (one[0] for one, other in zip(old, boards(record, **options), strict=True) if one != other)
        if (move := next(moves, None)) is not None:
            found[record.header("id")] = move
    assert found, "the plant must change some game"
    return found


def check(result, expected, cause):
    assert {change.id: change.move for change in result.changed} == expected
    assert (result.compared, result.unreadable, result.status) == (len(RECORDS), 0, 1)
    assert cause is None or list(result.by_cause()) == [cause]


def first_effect(title, key):
    card, place = key.split(".")
    return title.card(card).powers[place].abilities[0].effects[0]


NUMBERS = {
    "fighter.attack = 5": lambda: (PT.card("fighter"), "attack", 5),
    "assassin.leader.life = 9": lambda: (PT.card("assassin"), "leader", PT.card("assassin").leader._replace(life=9)),
    "kasane.hit.2 = 5": lambda: (GG.card("kasane"), "hits", {1: 2, 2: 5, 3: 6}),
    "headlong-rush.draw.amount = 3": lambda: (first_effect(GG, "headlong-rush.action"), "args", (3,)),
}


@pytest.mark.parametrize("setting", NUMBERS)
def test_a_number(setting, monkeypatch):
    before()
    result = regress(RECORDS, Overrides(errata=parse_errata(f"[cards]\n{setting}")))
    monkeypatch.setattr(*NUMBERS[setting]())
    check(result, plainly(), setting.split(".")[0])


@pytest.mark.parametrize(
    ("name", "value", "rule"),
    [("draw_limit", "3", "PT-4.1.2"), ("switch", "absent", "PT-4.7.1"), ("negative_life", "false", "GG-10.10")],
)
def test_an_option(name, value, rule):
    check(regress(RECORDS, Overrides(options={name: value})), plainly(**{name: value}), rule)


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    path = str(tmp_path_factory.mktemp("planted") / "gibo.db")
    with Store(path) as store:
        return [Stored(path, store.add(Game.of(record)).id) for record in RECORDS]


def corpses_block(position, piece):
    return not any(slot in position.grid for slot in piece.place.ahead)


CODE = {
    "three actions in a turn": (turns, "ACTIONS_IN_A_TURN", 3, "PT-3.3"),
    "a corpse blocks melee": (Position, "in_melee", corpses_block, None),
    "a gun always fires its lowest row": (Gun, "row", lambda gun, load: min(gun.hits) * (load >= min(gun.hits)), None),
}


@pytest.mark.long
@pytest.mark.parametrize("name", CODE)
def test_rule_code(name, stored, monkeypatch):
    *plant, cause = CODE[name]
    before()
    monkeypatch.setattr(*plant)
    expected = plainly()
    check(regress(stored), expected, cause)
    check(regress(RECORDS), expected, cause)  # against the snapshots beside the files


@pytest.mark.long
def test_with_no_change_nothing_differs(stored):
    for games, basis in ((stored, "events"), (RECORDS, "snapshot")):
        result = regress(games)
        assert (result.changed, result.status, {each.basis for each in result.outcomes}) == ([], 0, {basis})


def survives_exact_damage(engine, piece):
    return piece.damage > life(engine, piece)[0]  # noqa: F821 - it runs as the code of `lethal`, in that module


@pytest.mark.long
@pytest.mark.interpreted
def test_a_changed_check_for_lethal_damage_blames_no_bystander(monkeypatch):
    records = [record for record in RECORDS if record.game == "pixel-tactics"]
    games = [Game.of(record) for record in records]
    monkeypatch.setattr(values.lethal, "__code__", survives_exact_damage.__code__)
    # The casualty check is PT-7.2.1. The Assassin's leader makes the same check, at once.
    assert set(regress(games).by_cause()) == {"PT-7.2.1", "assassin"}
    assert set(regress(records).by_cause()) == {"unknown"}  # a snapshot does not say why a hero fell
