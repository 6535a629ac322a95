"""`gibo publish`, as far as it can be checked without a browser."""

import gc
import re
import shutil
import weakref
from dataclasses import replace
from gettext import NullTranslations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from gibo.cli.page import drawing
from gibo.cli.page.replay import Page, position_svg, replay_page
from gibo.cli.page.shapes import text
from gibo.cli.page.video import subtitles, video_link
from gibo.domain import titles
from gibo.domain.core.seats import SPECTATOR
from gibo.projections import languages
from gibo.projections.headlines import Commentator, headline
from gibo.projections.history import Point
from gibo.projections.narration import Narrator
from gibo.replays import load, samples
from gibo.replays.service import batches
from support import CASES, game

ANNOTATED = Path(__file__).parent / "annotated.txt"  # as a .gibo file it would be collected, and it has findings


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_a_picture_shows_the_position_and_what_the_move_changed(gibo):
    gibo("publish", "game.gibo", "--at", 21, "-o", "out/21.svg")
    shown = texts((gibo.folder / "out" / "21.svg").read_bytes())
    # The Assassin's leader side hits for 8, and the Trapper's has 19 life.
    assert {"11/19", "−8", "Round 2 · flank wave", "Move 21 · Public view"} <= set(shown)


def test_a_picture_is_the_drawing_of_the_page():
    played = load(ANNOTATED)
    page = replay_page(played)
    parts = [line for line in position_svg(played, 1).splitlines() if line.startswith(("<g", '<path class="arrow'))]
    assert len(parts) > 20
    assert [part for part in parts if part not in page] == []


def test_a_page_is_freed_without_the_collector():
    gc.disable()
    try:
        page = Page(game("set turn=A A.hand=knight\nA recruit knight v1\nA pass"), "public")
        page.html()
        parts = [weakref.ref(each) for each in (page, page.timeline, page.scene, page.scene.narrator)]
        del page
        assert [each() for each in parts] == [None] * 4
    finally:
        gc.enable()


def test_a_name_is_text_in_a_picture():
    svg = position_svg(game("player A: <b>&\x01</text>\nset A.v1=knight"), theme="dark")
    assert "<b>&\\u0001</text>" in texts(svg)
    assert "var(" not in svg


def test_invented_and_declared_cards_and_our_readings_are_marked():
    played = game('cards: box-1, practice\ncard "Slayer" attack=4 life=6\nset A.v1=ward A.v2=slayer A.v3=healer')
    tips = dict(re.findall(r'<div data-id="(.*?)">(.*)', replay_page(played)))
    assert [id for id, tip in tips.items() if "Invented card" in tip] == ["ward"]
    assert [id for id, tip in tips.items() if "no data" in tip] == ["slayer"]
    assert "Our reading" in tips["healer"]
    assert {"Ward*", "Start · Public view · * Invented card, not in any box"} <= set(texts(position_svg(played)))


def test_a_card_is_shown_as_its_errata_have_it(gibo):
    amended = gibo.write("errata: knight.life=12\nset A.v1=knight")
    assert "hero 3/12" in replay_page(load(amended))
    assert "Errata: " in replay_page(load(amended))
    assert gibo("stats", amended, "game.gibo", "--table", "games").stdout.count("Ending") == 1


def test_a_backup_restores_the_board():
    played = game('set A.v1=knight B.v1=fighter\nA attack v1 B.v1\nruling "J" "Too soon"; backup 0')
    assert "5/8" in texts(position_svg(played.until(Point(3))))
    assert {"8/8"} <= set(texts(position_svg(played)))
    assert "5/8" not in texts(position_svg(played))


@pytest.mark.long
def test_the_page_grows_no_faster_than_the_game():
    def size(moves):
        return len(replay_page(game("set A.v1=knight\n" + "A pass\nB pass\nB pass\nA pass\n" * (moves // 4))))

    first, second, third = size(100), size(200), size(300)
    assert third - second < 1.05 * (second - first)


def test_every_word_of_the_interface_passes_through_the_narrator(monkeypatch):
    monkeypatch.setattr(Narrator, "say", lambda self, text: "§")
    page = replay_page(game("set turn=A"))
    page = re.sub(r'(?s)<(style|script).*?</\1>|<template id="cards">.*?</template>', "", page)
    shown = " ".join([*re.findall(r'(?:title|aria-label)="(.*?)"', page), re.sub(r"<.*?>", " ", page)])
    # What is left is the game's name, and a card's.
    assert set(re.findall(r"[A-Za-z]{2,}", shown)) == {"Pixel", "Tactics", "Blank"}


@pytest.mark.parametrize(
    ("address", "link"),
    [
        ("https://www.youtube.com/watch?v=abc&t=3s", "https://www.youtube.com/watch?v=abc&t=3725s"),
        ("https://youtu.be/abc # the final", "https://youtu.be/abc?t=3725s"),
        ("https://www.twitch.tv/videos/1", "https://www.twitch.tv/videos/1?t=1h2m5s"),
        ("https://www.nicovideo.jp/watch/sm1", "https://www.nicovideo.jp/watch/sm1?from=3725"),
        ("http://video.example/a.mp4#t=1", "http://video.example/a.mp4#t=3725"),
        ("javascript:alert(1)//https://video.example", ""),
        ("data:text/html,x", ""),
        ("//video.example", ""),
        ("https://[", ""),
    ],
)
def test_links_into_a_video(address, link):
    assert video_link(address, 3725) == link


def test_subtitles_follow_the_times_and_keep_notes_as_text():
    body = """
        set A.v1=knight
        A draw @0:10 {! [Green] <Smoke> & mirrors --> here

        and on}
        A pass {No time of its own.} {[@0:12] Early.} {[hindsight] Later known.}
        B pass @1:00:00
    """
    assert subtitles(game(body)).split("\n\n") == [
        "WEBVTT",
        "00:00:10.000 --> 00:00:12.000\n1. A draws an unseen card\n"
        "! Green: &lt;Smoke&gt; &amp; mirrors --&gt; here\nand on",
        "00:00:12.000 --> 00:00:18.000\nEarly.",
        "00:59:54.000 --> 01:00:00.000\nNo time of its own.",
        "01:00:00.000 --> 01:00:06.000\n3. B passes\n",
    ]


def test_the_language_reaches_the_page_and_the_tables_but_not_json(gibo):
    sample = CASES / "acceptance" / "gun-and-gun-game.gibo"
    page = gibo("publish", sample, "-o", "-", "--lang", "ko").stdout
    assert '<html lang="ko">' in page
    assert "<h3>히바나</h3>" in page
    assert "ヒバナ" in gibo("stats", sample, "--lang", "ja").stdout
    assert gibo.json("stats", sample, "--lang", "ja") == gibo.json("stats", sample)


def test_a_stored_game_gives_the_page_of_its_file(gibo):
    gibo("import", ANNOTATED)
    assert gibo("publish", "annotated", "-o", "-").stdout == gibo("publish", ANNOTATED, "-o", "-").stdout


def test_a_site_has_a_page_for_each_game_whatever_its_id(gibo):
    (gibo.folder / "in").mkdir()
    for number, id in enumerate(["../../Out", "out", "index", "결승"]):
        gibo.write(f"id: {id}\nset turn=A", f"in/{number}.gibo")
    gibo.write("A dance", "in/broken.gibo")
    result = gibo("publish", "in", "-o", "site", status=2)
    assert "broken.gibo:2" in result.stderr
    names = {path.name for path in (gibo.folder / "site").iterdir()}
    assert names == {"index.html", "index-2.html", "out.html", "out-2.html", "결승.html"}


def test_a_site_of_the_whole_store(gibo):
    gibo("import", *samples())
    gibo("publish", "-o", "site")
    index = (gibo.folder / "site" / "index.html").read_text(encoding="utf-8")
    assert 'href="first-game.html"' in index
    assert "Gun pair: picks and wins" in index


def test_a_site_replaces_its_own_pages_and_no_others(gibo):
    for _ in range(2):
        gibo("publish", "game.gibo", "-o", "site")
    index = gibo.folder / "site" / "index.html"
    index.write_text("The club's front page")
    assert "not written by gibo" in gibo("publish", "game.gibo", "-o", "site", status=2).stderr
    assert index.read_text() == "The club's front page"


def test_a_site_of_the_store_loses_the_page_of_a_withdrawn_game(gibo):
    for id in ("kept", "gone", "mine"):
        gibo("import", gibo.write(f"id: {id}\nset A.v1=fighter\nA pass"))
    gibo("publish", "-o", "site")
    (gibo.folder / "site" / "mine.html").write_text("The club's own page")
    gibo("withdraw", "gone")
    gibo("withdraw", "mine")
    gibo("publish", "-o", "site")
    assert {path.stem for path in (gibo.folder / "site").iterdir()} == {"index", "kept", "mine"}


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["game.gibo", "-o", "game.gibo"], "name a .html"),
        (["game.gibo", "-o", "x.vtt"], "no video times"),
        (["game.gibo", "-o", "x.svg", "--at", "99"], "there is no move 99"),
        (["game.gibo", "-o", "x.html", "--at", "3"], "FILE.html#23"),
        (["game.gibo", "-o", "x.html", "--format", "svg"], "FILE.svg"),
        (["game.gibo", "copy.gibo", "-o", "x.html"], "give a folder"),
        (["game.gibo", "-o", "game.gibo/x.html"], "game.gibo"),
        (["missing.gibo", "-o", "site"], "there is no file"),
    ],
)
def test_what_cannot_be_published_is_refused_and_nothing_is_written(gibo, args, message):
    shutil.copy("game.gibo", "copy.gibo")
    before = {path: path.read_bytes() for path in gibo.folder.iterdir()}
    assert message in gibo("publish", *args, status=2).stderr
    assert {path: path.read_bytes() for path in gibo.folder.iterdir()} == before


def test_a_stored_game_has_its_forks_as_variations_like_its_file(gibo):
    gibo(
        "fork", gibo.write("id: g\nset turn=A\nA draw {Main.}\nA pass"), "--at", 1, "--name", "x", "{Aside.}", "A draw"
    )
    gibo("fork", "g/x", "--at", 2, "--name", "y", "B pass")
    (gibo.folder / "g.gibo").write_text(gibo("export", "g", "--forks").stdout, encoding="utf-8")
    page = gibo("publish", "g", "-o", "-").stdout
    assert "#x/2" in page and "#y/3" in page and "Aside." in page
    assert page == gibo("publish", "g.gibo", "-o", "-").stdout


@pytest.mark.parametrize("kind", titles.NAMES)
def test_a_cards_summary_and_its_amended_text_are_translated(kind, monkeypatch):
    class Marking(NullTranslations):
        def gettext(self, message):
            return f"«{message}»"

    monkeypatch.setattr(languages, "catalogue", lambda name: Marking())
    body, wanted = {
        "pixel-tactics": ("set A.v1=fighter", ["«hero 4/8»"]),
        "gun-and-gun": (
            "errata: overboost.amount=4\nset A.hand=overboost",
            ["«cost 2»", "4장 뽑는다. «[Errata: «draw.amount is 4, not 5».]»"],
        ),
    }[kind]
    with languages.speaking("ko"):
        page = replay_page(game(body, kind), "all")
    assert [text for text in wanted if text not in page] == []


def test_a_leaders_power_goes_by_the_leaders_name():
    page = replay_page(game("set round=2 A.leader=alchemist\nA pass"))
    assert 'data-place="leader"><b>Lixis Ran Kanda</b>' in page


def test_the_board_shows_counters_a_gun_that_is_down_and_a_hit_that_is_not_known():
    body = "cards: base, w-shout, ultra-bommy\nset A.guns=hidaru,enra A.hidaru=?x3 A.enra.down=yes B.burn=2"
    played = game(body, "gun-and-gun")
    picture = position_svg(played)
    assert ">burn ×2<" in picture and ">face down<" in picture
    assert 'font-size="24">?<' in picture
    assert "HIT 3→? 5→3" in replay_page(played)


def test_the_board_shows_a_sealed_gun_shock_and_a_card_that_is_used_up():
    picture = position_svg(game("set A.datara.sealed=yes A.shock=1 B.blitz.used=yes", "gun-and-gun"))
    assert ">sealed<" in picture and ">shock ×1<" in picture and ">B has used Blitz<" in picture


def test_only_a_corpse_that_counts_as_a_hero_has_numbers():
    assert ">1/1<" in position_svg(game("set A.leader=necromancer A.v1=corpse:knight"))
    assert ">1/1<" not in position_svg(game("set A.leader=necromancer B.v1=corpse:knight"))


def test_the_board_shows_a_card_set_aside_and_a_power_from_another_row():
    picture = position_svg(game("set B.leader=inventor B.aside=berserker A.v2=fighter A.v2.power=rear"))
    assert ">Aside<" in picture and ">Berserker<" in picture
    assert ">rear power<" in picture and 'data-card="fighter" data-place="rear"' in picture


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_site_is_the_same_on_several_cores(gibo, monkeypatch, language):
    twice = "id: twice\nset A.v1=knight\nA pass\nresult A concede\n"
    name = gibo.write(f"{twice}game: pt\nA nonsense\ngame: pixel-tactics\n{twice}")
    errors = [gibo("publish", name, "game.gibo", "-o", "one", "--lang", language, status=2).stderr]
    monkeypatch.setattr(batches, "how_many", lambda items, workers, alone: (iter(items), 2))
    monkeypatch.setattr(batches, "BATCH", 1)
    errors.append(gibo("publish", name, "game.gibo", "-o", "two", "--lang", language, status=2).stderr)
    one, two = ({path.name: path.read_bytes() for path in (gibo.folder / each).iterdir()} for each in ("one", "two"))
    assert len(one) == 4
    assert one == two
    assert errors[0] == errors[1].replace("two", "one")


PLAYERS = "player A: Red\nplayer B: Blue\n"
A_WINS = PLAYERS + "set A.v1=knight B.leader=healer B.leader.damage=99 wave=rear round=2\nA pass\nB pass\n"


@pytest.mark.parametrize(
    ("result", "words", "crowned"),
    [
        ("A", "Red wins", ["A"]),
        ("B concede", "Blue wins; Red conceded", ["B"]),
        ("B penalty", "Blue wins; Red lost by penalty", ["B"]),
        ("B 2-1 time", "Blue wins the match, 2–1; time ran out", ["B"]),
        ("none penalty", "No winner; by penalty", []),
    ],
)
def test_the_official_result_is_worded_and_crowned(result, words, crowned):
    played = game(f"{A_WINS}result {result}")
    assert played.winner == "A"
    assert f">{words}</span>" in replay_page(played)
    board = ElementTree.fromstring(position_svg(played))
    assert [part.get("data-path") for part in board.iter() if part.find("*[@class='on crown']") is not None] == crowned


@pytest.mark.parametrize(
    ("kind", "move", "words"),
    [
        ("pixel-tactics", 1, "Red picks a leader"),
        ("pixel-tactics", 20, "Blue's Fighter attacks Healer"),
        ("pixel-tactics", 27, "Red plays Pyromancer as an order"),
        ("pixel-tactics", 33, "Blue moves Fighter to r3"),
        ("gun-and-gun", 8, "Red ends the turn"),
        ("gun-and-gun", 36, "Blue fires Uwan for 1 HIT"),
    ],
)
def test_a_move_has_a_headline_with_names(kind, move, words):
    played = load(CASES / "acceptance" / f"{kind}-game.gibo")
    named = Commentator.of(replace(played, headers=(("player A", "Red"), ("player B", "Blue"))))
    step = next(step for step in played.steps if step.move == move)
    assert named.say(headline(played.title, step.seen_by(SPECTATOR))) == words


def test_a_move_that_implies_the_rivals_pass_keeps_its_own_headline():
    played = game("set first=B turn=A A.leader=paladin B.hand=gunner\nA draw\nA draw\nB recruit gunner f1")
    assert "The vanguard wave ends" in [str(each.event.tell()) for each in played.steps[-1].entries]
    assert Commentator.of(played).say(headline(played.title, played.steps[-1])) == "B recruits Gunner to f1"


@pytest.mark.parametrize("language", ["en", "ko", "ja"])
def test_no_card_has_its_name_cut(language):
    with languages.speaking(language):
        for title in map(titles.title, titles.NAMES):
            narrator = Narrator(title)
            for card in (card for pack in title.packs() for card in pack.cards):
                for name in {narrator.card(card.id, place) for place in ("", *card.powers)}:
                    assert "…" not in text("", 0, 0, f"{name} +9", 14, 104)  # the least room that a board gives


@pytest.mark.parametrize(
    ("note", "links"),
    [
        ("See https://a.example/x?y=1&z=2.", ["https://a.example/x?y=1&amp;z=2"]),
        ("(http://a.example/x_(y)), HTTPS://b.example", ["http://a.example/x_(y)", "HTTPS://b.example"]),
        (
            "https://a.example/x에서, 詳細はhttps://a.example/wiki/棋譜。",
            ["https://a.example/x", "https://a.example/wiki/棋譜"],
        ),
        ('https://a.example/"onclick="x javascript:alert(1) www.a.example', ["https://a.example/"]),
    ],
)
def test_web_addresses_in_a_note_are_links(note, links):
    assert re.findall(r'<a href="([^#"]*)"', replay_page(game(f"set turn=A\nA pass {{{note}}}"))) == links


def test_subtitles_as_srt(gibo):
    name = gibo.write(PLAYERS + "set turn=A\nA pass @0:10 {<b>{\\an8\\} --> 1}\nB pass @0:12")
    assert gibo("publish", name, "-o", "-", "--format", "srt").stdout == (
        "1\n00:00:10,000 --> 00:00:12,000\n1. Red passes\n＜b＞｛＼an8｝ --＞ 1\n\n"
        "2\n00:00:12,000 --> 00:00:18,000\n2. Blue passes\n"
    )


def test_a_position_as_png_and_a_page_with_a_preview(gibo):
    gibo("publish", "game.gibo", "-o", "end.png")
    picture = (gibo.folder / "end.png").read_bytes()
    assert picture.startswith(b"\x89PNG") and int.from_bytes(picture[16:20]) == 960
    gibo("publish", "game.gibo", "-o", "out/game.html", "--url", "https://club.example/may")
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', (gibo.folder / "out/game.html").read_text("utf-8")))
    assert tags["title"] == "assassin-trapper" and tags["description"].startswith("Pixel Tactics")
    assert (gibo.folder / "out" / tags["image"].removeprefix("https://club.example/may/")).read_bytes() == picture


@pytest.mark.parametrize("kind", titles.NAMES)
@pytest.mark.parametrize("own_drawing", [True, False])
def test_a_board_is_addressed_by_fact_paths_and_has_no_inline_style(kind, own_drawing, monkeypatch):
    if not own_drawing:
        monkeypatch.setattr(drawing, "optional_module", lambda name: None)
    played = load(CASES / "acceptance" / f"{kind}-game.gibo").until(20)
    paths = set(re.findall(r'data-path="(.*?)"', position_svg(played)))
    wanted = {"pixel-tactics": {"A.v2", "B.leader"}, "gun-and-gun": {"A.enra", "B.uwan.deck", "B.skill"}}[kind]
    assert wanted | {"A.hand", "B.discard"} <= paths <= {"A", "B", *played.facts()}
    assert not re.search(r"<[^>]+ (style|on\w+)=|unsafe-inline", replay_page(played))
