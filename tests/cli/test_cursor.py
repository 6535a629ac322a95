from gibo.replays.service.cursor import Cursor
from gibo.replays.service.gate import admit
from support import game

GAME = game("""
    set A.hand=?x5 A.v1=fighter B.v1=knight
    A attack v1 B.v1
    A draw !stood
    B pass
    A pass
    B pass
    A pass
    B pass
    B pass
""")


def walk(unit, at="start", back=False):
    cursor, places = Cursor(admit(GAME, "public"), at), []
    while cursor.go(unit, back=back):
        places.append(cursor.at)
    return places


def test_by_move_turn_round_and_finding():
    assert walk("move") == list("12345678")
    assert walk("turn") == list("2345678")
    assert walk("round") == ["7", "8"]
    assert walk("finding") == ["2"]


def test_by_event():
    assert walk("event")[:6] == ["1.1", "1.2", "1.3", "1.4", "1", "2.1"]


def test_going_back_visits_the_same_places():
    assert walk("event", "end", back=True)[:-1] == walk("event")[-2::-1]


def test_every_place_has_the_board_of_show():
    cursor = Cursor(admit(GAME, "public"), "start")
    while cursor.go("event"):
        assert cursor.position().facts() == GAME.facts(cursor.at)
