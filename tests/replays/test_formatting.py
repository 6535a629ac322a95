import unicodedata

import pytest
from gibo.domain import titles
from gibo.domain.core.definition import ruleset
from gibo.domain.core.words import language_of
from gibo.replays import Game, Refusal, parse, reformat
from gibo.replays.notation.lexicon import lexicon
from gibo.replays.notation.scanner import name_key
from hypothesis import given, settings
from hypothesis import strategies as st
from support import CASES, game
from support.records import games, only, text_of

GG = "gun-and-gun"


def fmt(text, language="en"):
    return "".join(reformat(parse(text), language))


@settings(max_examples=10)
@given(games, st.sampled_from(["all", "public"]), st.sampled_from(["ko", "ja"]))
def test_a_translated_game_is_the_same_game(played, view, language):
    text = text_of(played, view)
    translated = fmt(text, language)
    assert translated != text == fmt(text)
    assert (fmt(translated, language), fmt(translated)) == (translated, text)
    assert Game.of(only(translated)).steps == Game.of(only(text)).steps


@pytest.mark.parametrize("language", ["en", "ko", "ja"])
@pytest.mark.parametrize("path", sorted((CASES / "acceptance").glob("*.gibo")), ids=lambda path: path.stem)
def test_the_acceptance_records(path, language):
    text = path.read_text("utf-8")
    once = fmt(text, language)
    assert fmt(once, language) == once
    assert [Game.of(each).steps for each in parse(once)] == [Game.of(each).steps for each in parse(text)]


def test_nothing_is_lost():
    typed = """Club night

GAME: gg # the second table
Player a: 빨강 # 1
# a remark among the headers


set A.enra=? B.guns=enra,nue B.set=emergency dodge
variation hold {why not}
a: END;draw enra
end variation {that was all} # closed
A fire enra #loud ＃
# between a move and its clause
B react "Emergency Dodge" @1:05 {ㅋㅋ ①

  # not a remark} # but this is
"""
    assert (
        fmt(typed)
        == """Club night

game: gun-and-gun # the second table
player A: 빨강 # 1
# a remark among the headers

set A.enra=? B.guns=enra,nue B.set=emergency-dodge
variation hold {why not}
A end; draw enra
end variation {that was all}  # closed
A fire enra  #loud ＃
# between a move and its clause
  B react emergency-dodge @1:05 {ㅋㅋ ①

  # not a remark}  # but this is
"""
    )


def test_translation():
    text = "game: gg\nset\nA load enra +double-bullet\nA fire enra !stood\nresult A concede\n"
    assert (
        fmt(text, "ko")
        == "게임: 건나건\n설정\nA 엔라에 더블 불릿을 앞면으로 장전\nA 엔라로 사격 !유효\n결과 A 기권승\n"
    )
    assert (
        fmt(text, "ja")
        == "ゲーム: ガンナガン\n設定\nA エンラにダブルバレットを表向きで装填\nA エンラで射撃 !続行\n結果 A 投了勝ち\n"
    )


def test_a_record_with_an_unreadable_line_is_refused():
    with pytest.raises(Refusal, match="frie"):
        fmt("game: gg\nA frie enra\n")


@pytest.mark.parametrize(
    "typed",
    [
        "A 발동 스모크; 지불 ?、?",
        unicodedata.normalize("NFD", "A 발동 스모크; pay ?x2"),
        "Ａ：発動　ｽﾓｰｸ；支払い　？ｘ２",
        "A play 〈スモーク〉; pay ?x2",
    ],
)
def test_three_languages_mix_in_a_line(typed):
    assert game(f"set\n{typed}", GG).steps[-1].said.text == "A play smoke; pay ?x2"


def test_the_card_that_follows_settles_the_korean_word_for_skill_and_function():
    found = game("set A.gunner=hibana A.guns=enra,hakumen A.voltage=?x5\nA 기능 힐링 튜브\nA 기능 어스름 달리기", GG)
    assert [step.said.text for step in found.steps[-2:]] == ["A play healing-tube", "A skill hazy-dash"]


@pytest.mark.parametrize("kind", titles.NAMES)
def test_every_card_has_a_name_in_each_language_that_reads_as_that_card(kind):
    title = titles.title(kind)
    rules = ruleset(title)
    for card in (card for pack in rules.packs for card in pack.cards):
        names = title.names_of(card)
        # A Japanese name may be printed in Latin letters.
        assert {"ko", "ja"} <= {*map(language_of, names), "ja" * bool(getattr(card, "ja", ""))}, card.id
        assert {lexicon(rules).read(f'"{name_key(name)}"') for name in names} == {(card.shared or card.id,)}


def test_with_no_language_each_line_keeps_its_own():
    head = 'player A: 빨강\ncard "플레어" kind=action cost=0\n'
    typed = f"game: gg\n{head}set\n빨강: LOAD enra {{좋다}}\nA  사격  엔라\nA play 플레어\nA 終了; draw enra\n"
    kept = f"game: gun-and-gun\n{head}set\nA load enra {{좋다}}\nA 엔라로 사격\nA play 플레어\n"
    kept += "A ターン終了; エンラデッキからドロー\n"
    assert fmt(typed, None) == kept == fmt(kept, None)


def test_a_line_that_the_rules_cannot_follow_stays_as_typed():
    line = "a FIRE 엔라 007 {one\ntwo}  # so"
    assert fmt(f"game: gg\nset A.enra=?\n{line}\nA LOAD enra\n").endswith(f"\n{line}\nA load enra\n")


def test_the_time_of_a_later_line_of_a_move_is_kept():
    text = "game: gg\nset A.enra=? B.guns=enra,nue B.set=?\n0:05 A fire enra\n0:09 B react emergency-dodge\n"
    assert fmt(text).endswith("\nA fire enra\n  B react emergency-dodge @0:05  # 0:09\n")
