"""A newcomer's first steps in Korean or Japanese: the README, `gibo new` and the prompt."""

import pytest
from gibo.replays.playing.completion import completions
from gibo.replays.playing.entry import Entry
from support import game, manual


@pytest.mark.parametrize("language", ["ko", "ja"])
def test_the_readme(language, tmp_path):
    assert len(manual.run(f"README.{language}.md", tmp_path)) == 3
    assert "<code>A " in next(tmp_path.glob("*.html")).read_text(encoding="utf-8")


def test_new_asks_again_until_an_answer_reads(gibo):
    answers = "건나건\n빨강\n\n히바나, 엔라\n히바나, 엔라, 카사네, 어스름 달리기\nkiruko-nue/datara\n"
    assert "빨강의 총사" in gibo("new", "결승", "--lang", "ko", input=answers).output
    written = "게임: 건나건\n선수 A: 빨강\n조합 A: 히바나-엔라/카사네(어스름 달리기)\n조합 B: 키루코-누에/다타라\n"
    assert (gibo.folder / "결승.gibo").read_text(encoding="utf-8") == written
    gibo("new", "결승.gibo", status=2)
    assert (
        "빨강이 엔라 덱에서"
        in gibo("play", "결승.gibo", "--lang", "ko", input="빨강 엔라 덱에서 3장 받음\n끝\n").stdout
    )


def test_new_starts_pixel_tactics_with_the_leaders(gibo):
    gibo("new", "one.gibo", input="1\nRed\nBlue\nBlue\nknigt\nCadenza\nwitch\n")
    written = "game: pixel-tactics\nplayer A: Red\nplayer B: Blue\nfirst: B\nA leader knight\nB leader witch\n"
    assert (gibo.folder / "one.gibo").read_text(encoding="utf-8") == written


def test_play_on_a_missing_file_offers_new(gibo):
    assert "`gibo new none.gibo`" in gibo("play", "none.gibo", status=2).stderr


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("A 엔ㄹ", "엔라로"),
        ("A 엔라로 삭", "사격"),
        ("빨강 사격 엘", None),
        ("빨강 사격 에", "엔라"),
        ("빨강 더블 ㅂ", "불릿"),
        ("A えん", "エンラで射撃"),
        ("赤はエンラにダブ", "赤はエンラにダブルバレット"),
        ("A 엔라로 사격; B 대", "대응"),
    ],
)
def test_completion(text, word):
    found = completions(Entry(game("set A.enra=?x2", "gg")), text, "en", lambda word: True, clause=False)
    assert word in found if word else found == []
