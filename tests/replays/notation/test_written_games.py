"""Whole games that a model wrote in Korean and Japanese without the manual, and questions in those languages."""

from pathlib import Path

import pytest
from gibo.domain.core.moves import Unreadable
from gibo.replays import Refusal, ask, audit, parse, read, reformat, sketch
from gibo.replays.notation.writer import write_statement
from support import record

GAMES = sorted((Path(__file__).parent / "written").glob("*.txt"))
SET_UP = """빨강: 히바나, 엔라, 우완
파랑: 란, 누에, 카사네
빨강 엔라 덱에서 3장 드로우
파랑 누에 덱에서 3장 드로우
"""


def english(game):
    return [str(each.error) if each.error else write_statement(each.clauses, game.rules) for each in game.statements]


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_a_written_game_is_legal_and_can_be_rewritten(path):
    (game,) = read(path)
    assert not audit(game).findings
    assert sum(each.kind == "move" for each in game.statements) > 15
    for language in (None, "en"):
        (rewritten,) = parse("".join(reformat([game], language)))
        assert english(rewritten) == english(game)


@pytest.mark.parametrize(
    ("lines", "meaning"),
    [
        ("빨강 엔라에 1장 장전 / 사격", "A load enra ? / A fire enra"),
        ("빨강 엔라에 더블 불릿 / 엔라에 뒷면 1장", "A load enra +double-bullet / A load enra ?"),
        ("A エンラにダブルバレット、さらに裏で1枚", "A load enra +double-bullet / A load enra ?"),
        ("빨강 1장 세트 / 엔라 덱에서 1장 뽑음 / 턴 종료", "A set ? / A end; draw enra ?"),
        ("빨강 계략 (리사이클 버림) / 엔라 덱에서 3장", "A play stratagem; pay recycle; draw enra ?x3"),
        ("빨강 리사이클 사용, 엔라에 1장 장전", "A play recycle / A load enra ?"),
        ("빨강 교란 광선 / 파랑은 돌관과 발파를 버림", "A play disruption-beam; B discard headlong-rush, demolition"),
        ("빨강 우완 사격, 긴급 회피로 대응", "A fire uwan; B react emergency-dodge"),
        ("빨강 엔라 사격 / 엔라 사격에 파랑이 맞쏘기로 대응", "A fire enra; B react trade-blows"),
        ("빨강 엔라 사격 대응 없음", "A fire enra"),
        ("빨강 엔라에 1장 장전 (총 2장)", "A load enra ?"),
        ("파랑 란의 능력으로 누에 덱에서 양쪽에 1장씩", "B end; ran: load nue from nue ?; ran: load kasane from nue ?"),
    ],
)
def test_a_sentence_leans_on_what_the_record_has_said(lines, meaning):
    assert " / ".join(english(record(SET_UP + lines.replace(" / ", "\n"), "gg"))[2:]) == meaning


@pytest.mark.parametrize(
    "lines",
    [
        "빨강 엔라에 더블 불릿 장전",
        "빨강 엔라에 더블 불릿 장전 / 빨강 엔라에 리사이클 장전 / 빨강 우완에 1장 장전",
        "빨강 엔라에 1장 장전 / 빨강 우완에 1장 장전 / 사격",
        "빨강 엔라 사격 취소",
        "빨강 엔라로 사격하고 싶었다",
        "빨강 만약 엔라로 사격",
        "빨강 엔라에 플레어를 장전",
        "빨강 엔라 난사",
        "빨강 기사회생 고민",
        "초록 엔라 사격",
        "초록: 기사회생 사용",
        "빨강 엔라를 쏸서 5 HIT",
        "빨강 장전 엔라: 뭔가 (앞면)",
        "빨강 1장 세트 (엔라에 1장 장전 뭐시기)",
    ],
)
def test_what_the_record_does_not_settle_is_refused(lines):
    assert any(each.error for each in record(SET_UP + lines.replace(" / ", "\n"), "gg").statements)


@pytest.mark.parametrize(
    ("above", "red", "blue"),
    [
        ("선공: {}\n후공: {}", "선공:", "후공:"),
        ("플레이어 1: {}\n플레이어 2: {}", "플레이어 1은", "플레이어 2는"),
        ("빨강({}) vs 파랑({})", "[빨강]", "[파랑]"),
        ("플레이어: 흑(빨강), 백(파랑)\n빨강: {}\n파랑: {}", "흑이", "파랑이"),
    ],
)
def test_ways_to_name_the_players(above, red, blue):
    draws = f"{red} 엔라 덱에서 3장 드로우\n{blue} 누에 덱에서 3장 드로우\n{red} 턴 종료\n{blue} 1장 세트"
    (game,) = parse(f"건나건 결승\n{above.format('히바나, 엔라, 우완', '란, 누에, 카사네')}\n{draws}")
    assert not audit(game).findings
    assert english(game) == ["A draw enra ?x3", "B draw nue ?x3", "A end", "B set ?"]


@pytest.mark.parametrize("prose", ["빨강은 스모크를 쓰지 않았다", "남은 손패는 더블 불릿"])
def test_a_hidden_card_in_prose_is_not_published(prose):
    game = record(SET_UP + prose, "gg")
    assert [each.notes for each in game.statements] == [(), ()]
    assert f"# {prose}" in "".join(reformat([game]))


@pytest.mark.parametrize(
    ("kind", "question", "rule"),
    [
        ("gg", "이미 사격한 엔라로 또 사격해도 되나요?", "GG-7.1.2"),
        ("gg", "エンラで2回撃てる？", "GG-7.1.2"),
        ("gg", "手札が1枚のときオーバーブーストは使えますか？", "GG-5.1.2"),
        ("gg", "2장 장전된 누에로 사격할 수 있나요?", "GG-7.2.1"),
        ("pt", "휴전 라운드에 격투가 주문을 쓸 수 있나요?", "PT-5.4"),
        ("pt", "핸드가 5장인데 소집할 수 있나요?", "PT-4.1.2"),
        ("pt", "방금 배치한 전방1의 기사로 상대 리더를 공격할 수 있나요?", "PT-4.8.1.2"),
    ],
)
def test_a_question_may_state_its_facts(kind, question, rule):
    answer = ask(sketch(kind), question)
    assert (answer.verdict, answer.rule) == ("illegal", rule)


@pytest.mark.parametrize("question", ["장전이 안 된 엔라로 사격해도 돼?", "상대 턴에 엔라로 사격할 수 있나요?"])
def test_no_word_of_a_question_is_passed_over(question):
    with pytest.raises((Refusal, Unreadable)):
        ask(sketch("gg"), question)
