"""What is hidden stays hidden in every view, and what is unknown accuses nobody."""

import pytest
from gibo.domain import titles
from gibo.replays import Game, audit, parse, simulate
from support import findings, game, record

LINEUPS = "lineup A: hibana-enra/nue({})\nlineup B: ran-hakumen/uwan(punch)\n"
OPENING = "A draw enra\nB draw uwan\n"


def witnessed(played, view):
    """All that one viewer can learn from a game."""
    moves = range(played.moves + 1)
    return (
        [(told.text, told.event, told.by) for told in played.log(view)],
        [played.facts(at, view) for at in moves],
        [played.legal_moves(at, view) for at in moves],
    )


TWINS = [
    (LINEUPS + OPENING + "A end", "hazy-dash", "shadow-lurk"),
    ("set A.skill={} A.gunner=hibana A.voltage=?x6\nA end", "hazy-dash", "shadow-lurk"),
    ("set A.hand={0},?x2\nA load enra {0}\nA fire enra", "double-bullet", "smoke"),
    ("set A.hand={0},?x2\nA set {0}", "intercept", "steady-breath"),
    ("set A.gunner=ran\nA end; load enra from enra {}", "double-bullet", "recycle"),
    ("set A.gunner=hibana\nA ability; take enra {}, ?", "double-bullet", "recycle"),
    ("set A.hand=cool-down A.voltage=smoke,chaff\nA play cool-down; take {}", "smoke", "chaff"),
    ("set A.gunner=amata A.skill={} A.voltage=?x10 turn=B B.enra=?\nB fire enra", "ghost-fire", "heat-haze"),
    ("set A.guns=kodama,enra A.hand={} turn=B B.enra=?\nB fire enra", "tuning-bomb", "recycle"),
    ("set A.guns=rokuro,enra A.rokuro=wipeout,recycle,?\nA fire rokuro; take rokuro {}", "wipeout", "recycle"),
    ("set A.guns=rokuro,enra A.hand=switch-load A.rokuro=?x2\nA play switch-load; take rokuro {}", "?", "recycle"),
    ("set A.gunner=uno\nA ability; load enra {}, +stealth-bullet", "double-bullet", "recycle"),
    ("set A.guns=daidara,enra A.field=stabilizer\nA end; load enra hand {}", "double-bullet", "shock-shell"),
    ("set A.guns=kodama,enra A.hand=a-tempo A.enra=?\nA play a-tempo; return enra {}", "double-bullet", "recycle"),
    (
        "set A.guns=mouryou,enra A.field=chain-reloader\nA end; show enra recycle, overboost; load enra {}",
        "recycle",
        "overboost",
    ),
    (
        "set turn=B A.hand={},chaff B.guns=baku,enra B.hand=oblivion\nB play oblivion; draw baku; target A.enra",
        "smoke",
        "snipe",
    ),
    (
        "set A.guns=mitsume,enra A.hand=green-restoration,? A.voltage={}\nA play green-restoration",
        "recycle,ash-round",
        "ash-round,overboost",
    ),
    (
        "set A.guns=mitsume,enra A.hand=green-restoration,? A.voltage=?x2\nA play green-restoration; return {}",
        "recycle, ash-round",
        "ash-round, overboost",
    ),
    ("set A.guns=rokuro,enra A.hand=switch-load A.rokuro=?x2\nA play switch-load; load enra {}", "?", "recycle"),
    ("set A.guns=tsuetsuki,enra A.hand=activate\nA play activate; draw {}", "recycle, jamming", "scramble, overboost"),
    ("mode: two-set\nA pick {}", "hibana", "ran"),
    (
        "lineup A: kiruko-enra/nue\nlineup B: ran-enra/nue\nA draw enra\nB draw nue; A return {}; A draw nue",
        "?",
        "recycle",
    ),
]


@pytest.mark.parametrize(("body", "one", "other"), TWINS)
def test_games_that_differ_in_one_players_secret_look_the_same_to_everyone_else(body, one, other):
    games = [game(body.format(card), "gg") for card in (one, other)]
    for view in ("public", "B"):
        assert witnessed(games[0], view) == witnessed(games[1], view)
    assert witnessed(games[0], "A") != witnessed(games[1], "A")


def test_a_skill_that_cannot_be_paid_for_is_not_given_away():
    (finding,) = game("set A.skill=punch\nA skill !retracted", "gg").steps[-1].findings
    assert finding.seen == ""


def test_a_lineup_header_hides_the_skill_from_the_opponent():
    headers = [("lineup A", "hibana-enra/nue(hazy-dash)"), ("lineup B", "ran-enra/nue（punch） # punch")]
    conceal = titles.title("gun-and-gun").conceal_headers
    assert conceal(headers, "A") == [headers[0], ("lineup B", "ran-enra/nue(?)")]


def test_a_spectators_record_shows_the_same_public_boards():
    for pair in zip(*(simulate("gg", 3, 5, view=view) for view in ("all", "public")), strict=True):
        full, public = (Game.of(next(parse(text))) for text in pair)
        assert full.facts() == public.facts()


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("set A.hand=?x3\nA play comeback", 3),  # of neither gun
        ("set A.hand=none\nA end; draw enra\nB end\nA play smoke", 5),  # not of the deck drawn from
        ("set B.guns=enra,kasane A.hand=?x3\nA set ?\nA end; draw enra\nB play demolition; A discard set smoke", 5),
        ("set A.discard=smoke,smoke\nA play smoke", 3),  # there are two copies
        (LINEUPS.format("?") + OPENING + "A play rapid-charge; load nue from nue; draw nue", 6),
    ],
)
def test_no_identity_of_the_unseen_cards_fits(body, line):
    assert findings(body, "gg") == [("impossible", line)]


@pytest.mark.parametrize(
    ("headers", "rule", "line"),
    [
        ("lineup A: hibana-enra/nue(punch)\nlineup B: ran-enra/nue(?)", "GG-2.1.1", 2),
        ("mode: one-set\nlineup A: hibana-enra/nue(?)\nlineup B: ran-enra/uwan(?)", "GG-2.3.5", 4),
        ("lineup A: hibana-enra/nue(?)\nlineup B: ran-enra/uwan(?)\nfirst: B", "GG-2.5.1", 4),
        ("lineup A: ran-enra/nue(?)\nlineup B: ran-enra/uwan(?)\nfirst: B", "GG-2.5.2", 4),
        ("lineup A: ran-enra/enra(?)\nlineup B: ran-enra/uwan(?)", "GG-2.1.1", 2),
    ],
)
def test_an_illegal_lineup_is_found_at_its_header(headers, rule, line):
    (found,) = audit(record(headers, "gg")).findings
    assert (found.kind, found.rules, found.line) == ("illegal", (rule,), line)
