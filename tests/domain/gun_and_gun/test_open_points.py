"""Holes in the data, and effects that never end: the engine says so, and guesses nothing."""

import subprocess
import sys

import pytest
from gibo.replays import audit
from support import findings, game, record

HIDARU = "set A.guns=hidaru,enra A.hidaru=?x3\nA fire hidaru"
RECOVERY = "set A.guns=mouryou,enra A.hand=recovery A.voltage=?x5\nA play recovery; discard voltage ?x2"


@pytest.mark.parametrize(("body", "named"), [(HIDARU, "HIT of"), (RECOVERY, "X of")])
def test_a_missing_number_leaves_the_move_unchecked(body, named):
    (found,) = audit(record(body, "gg")).findings
    assert (found.kind, found.line) == ("unchecked", 3)
    assert named in found.message
    assert [game(body, "gg").facts()[f"{seat}.life"] for seat in "AB"] == [30, 30]


@pytest.mark.parametrize(
    ("erratum", "body", "seen"),
    [("hidaru.hit.3=2", HIDARU, "B.life=28 B.shock=1"), ("recovery.value=4", RECOVERY, "A.life=34 A.voltage.count=3")],
)
def test_errata_supply_a_missing_number(erratum, body, seen):
    assert findings(f"errata: {erratum}\n{body}\nsee {seen}", "gg") == []


def test_cards_that_set_one_another_off_without_end_are_stopped():
    body = """
        set turn=B B.guns=kasane,enra B.hand=indomitable,?x4 B.life=5
        set A.gunner=eko A.skill=hate-eater A.skill.used=yes A.guns=kiyohime,enra A.field=heat-absorber,heat-absorber
        B play indomitable
        B end
        A end; draw enra
        see turn=B winner=none
    """
    (found,) = audit(record(body, "gg")).findings
    assert (found.kind, found.line) == ("unchecked", 6)
    assert "without end" in found.message
    assert all(card in found.message.casefold().replace(" ", "-") for card in ("hate-eater", "heat-absorber"))


def test_a_record_of_the_base_set_loads_no_expansion():
    script = (
        "import sys, os; from gibo.replays import audit, parse; opened = [];"
        "sys.addaudithook(lambda event, args: event == 'open' and opened.append(os.path.basename(str(args[0]))));"
        "assert audit(next(parse('game: gg\\ncards: base\\nset A.enra=?\\nA fire enra'))).ok;"
        "print([name.split('.')[0] for name in opened if name.endswith('.toml')])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "['base']\n"


def test_marks_are_facts_only_while_a_player_has_them():
    facts = game("set A.burn=2 B.enra.down=yes B.shock=0", "gg").facts()
    assert (facts["A.burn"], facts["B.enra.down"]) == (2, "yes")
    assert not {"B.shock", "A.enra.down"} & facts.keys()
