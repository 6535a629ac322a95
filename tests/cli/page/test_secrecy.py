"""What is published holds no card that its view has not seen."""

import pytest
from gibo.cli.page.replay import position_svg, replay_page
from gibo.cli.page.site import write_site
from gibo.cli.page.video import subtitles
from gibo.replays import Game, parse, simulate
from support import game

PT = """
first: A
deck A: assassin, oracle, {0}, {1}, {2}, {3}, {4}, {5}
card "{6}" attack=1 life=1
A leader assassin; hand oracle, {0}, {1}, {2} @0:05
B leader trapper; hand fighter, {0}, ?x2
A recruit oracle v1 {{Seen.}} {{[hindsight] A holds {0}.}}
A draw {3}
see A.hand={0},{1},{2},{3}
see B.hand={5},{0},{1},{2}
{{[hindsight] {4} was next.}}
variation other
B draw {4}
end variation
B recruit fighter v1
ruling "Judge" "Wrong card"; fix B.hand={0},{5},?
"""
GG = """
lineup A: hibana-enra/nue({0})
lineup B: ran-hakumen/uwan(punch)
remark: A's skill is {0}
A draw enra {1}, {2}, double-bullet @0:05
B draw hakumen
A load enra {1}
A load enra +double-bullet
A load nue {2}
A fire enra
"""
TWINS = {
    "pixel-tactics": (
        PT.format("knight", "healer", "mystic", "vampire", "witch", "gunner", "Slayer"),
        PT.format("priestess", "paladin", "mascot", "templar", "summoner", "berserker", "Reaver"),
    ),
    "gun-and-gun": (
        GG.format("hazy-dash", "recycle", "overboost"),
        GG.format("flash-fireworks", "double-bullet", "rapid-charge"),
    ),
}


def everything(played, view, folder):
    write_site([played], folder, view)
    site = {path.name: path.read_bytes() for path in folder.iterdir()}
    pictures = [position_svg(played, move, view) for move in range(played.moves + 1)]
    return site, pictures, subtitles(played, view)


@pytest.mark.parametrize("kind", TWINS)
def test_games_that_differ_only_in_unseen_cards_publish_the_same_bytes(kind, tmp_path):
    one, other = (game(body, kind) for body in TWINS[kind])
    assert everything(one, "public", tmp_path / "1") == everything(other, "public", tmp_path / "2")
    for view in ("A", "all"):
        assert replay_page(one, view) != replay_page(other, view)


def compare_with_spectators_record(kind, cards, games, view="public"):
    told, seen = (simulate(kind, games, 8, view=each, cards=cards) for each in ("all", view))
    for whole, part in zip(told, seen, strict=True):
        assert whole != part
        pages = [replay_page(Game.of(next(parse(text))), view).splitlines() for text in (whole, part)]
        assert pages[0] == pages[1]


KINDS = [("pixel-tactics", ["box-1", "practice"]), ("gun-and-gun", [])]


@pytest.mark.parametrize(("kind", "cards"), KINDS)
def test_a_record_of_every_card_gives_the_page_that_a_spectators_record_gives(kind, cards):
    compare_with_spectators_record(kind, cards, 2)


@pytest.mark.long
@pytest.mark.parametrize("view", ["public", "A"])
@pytest.mark.parametrize(("kind", "cards"), KINDS)
def test_many_records_give_the_pages_that_witnesses_records_give(kind, cards, view):
    compare_with_spectators_record(kind, cards, 40, view)


def test_the_command_is_public_by_default(gibo):
    name = gibo.write("set A.hand=vampire B.hand=mystic\nA pass")
    views = {view: gibo("publish", name, "-o", "-", "--view", view).stdout.casefold() for view in ("A", "all")}
    views["default"] = gibo("publish", name, "-o", "-").stdout.casefold()
    shown = {view: [card for card in ("vampire", "mystic") if card in page] for view, page in views.items()}
    assert shown == {"default": [], "A": ["vampire"], "all": ["vampire", "mystic"]}


def test_a_private_look_at_the_deck_leaves_no_trace():
    seen, unseen = (game(f"set wave=rear A.hand=oracle\nA recruit oracle r1{look}") for look in ("; show knight", ""))
    assert replay_page(seen) == replay_page(unseen)
    assert "deck: Knight" in replay_page(seen, "A")


def test_only_hindsight_shows_what_was_learnt_later():
    played = game("set turn=A\nA draw {[hindsight] Told afterwards.}\nA recruit knight v1")
    assert "Told afterwards" in replay_page(played, "hindsight")
    assert "Told afterwards" not in replay_page(played, "all")
    assert "Knight" in position_svg(played, 1, "hindsight")
    assert "Knight" not in position_svg(played, 1, "all")


def test_an_error_about_one_game_of_a_site_names_no_hidden_card(gibo):
    name = gibo.write("set A.hand=vampire\nA draw vampire nonsense")
    assert "vampire" not in gibo("publish", name, "game.gibo", "-o", "site", status=2).stderr


WHAT_IF = "set A.hand={}\nvariation what-if\nA draw\nA recruit vampire v1\nend variation\n{}"


def test_a_variation_stops_before_it_shows_a_card_that_stayed_hidden():
    played = game(WHAT_IF.format("vampire,?", "A pass"))
    public = replay_page(played)
    assert "vampire" not in public.casefold()
    assert "#what-if/1" in public
    assert "a card that this view never sees" in public
    assert "recruits Vampire" in replay_page(played, "A")


@pytest.mark.parametrize(("hand", "rest"), [("?x2", "A pass"), ("vampire,?", "A recruit vampire v3")])
def test_a_variation_may_suppose_a_card_or_use_one_that_the_game_showed(hand, rest):
    assert "recruits Vampire to v1" in replay_page(game(WHAT_IF.format(hand, rest)))


MISSED = """id: m
set A.enra=?x2 A.hand=double-bullet,recycle B.guns=nue,datara B.life=5 B.set=?
A fire enra
A end; draw enra"""


def test_a_missed_win_keeps_the_winners_unplayed_cards_from_the_other_views(gibo):
    gibo("analyse", gibo.write(MISSED, game="gun-and-gun"), "-o", "out.gibo", "--write", "--view", "all")
    gibo("publish", "-o", "site")
    assert sorted(path.name for path in (gibo.folder / "site").iterdir()) == ["index.html", "m.html"]
    pages = [("publish", name, "-o", "-") for name in ("out.gibo", "m", "m/missed-win-1")]
    for command in [("log", "out.gibo"), ("step", "out.gibo"), *pages]:
        for view in ("public", "B", "A", "all"):
            told = gibo(*command, "--view", view).stdout
            assert "A had a forced win" in told
            assert ("load datara +double-bullet" in told) == (view in ("A", "all"))
    assert "double" not in (gibo.folder / "site" / "m.html").read_text(encoding="utf-8").casefold()


def test_a_missed_win_with_no_hidden_card_is_public(gibo):
    name = gibo.write("set A.enra=?x2 B.guns=nue,datara B.life=3 B.hand=none\nA end", game="gun-and-gun")
    gibo("analyse", name, "-o", "out.gibo")
    assert "A fire enra" in gibo("log", "out.gibo").stdout


def test_a_fork_shows_no_hidden_card_on_the_site_of_a_store(gibo):
    gibo("fork", gibo.write("id: h\nset A.hand=vampire\nA pass"), "--at", 0, "--name", "x", "A recruit vampire v1")
    gibo("publish", "-o", "site")
    assert not [path for path in (gibo.folder / "site").iterdir() if b"vampire" in path.read_bytes().lower()]
