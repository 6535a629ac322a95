"""Korean and Japanese as they are written, and as we write them."""

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest
from gibo.domain import titles
from gibo.domain.core.definition import ruleset
from gibo.domain.core.korean import particle_after
from gibo.projections.languages import localise, speaking
from gibo.replays import Game, Refusal, audit, parse, read, reformat
from gibo.replays.notation.localising import local_clause, local_move
from gibo.replays.notation.writer import write_note, write_statement
from hypothesis import given, settings
from hypothesis import strategies as st
from support import CORPUS, cases, record

NAMES = {"ko": ("빨강", "파랑"), "ja": ("赤", "青")}


@cache
def _examples():
    found = []
    for line in (Path(__file__).parent / "sentences.txt").read_text("utf-8").splitlines()[1:]:
        if line[0] == "[":
            kind = line.strip("[]")
        else:
            found.append((kind, *line.split(" => ")))
    return found


def statements(kind, lines):
    red, blue = NAMES["ja" if {"赤", "青"} & set(lines) else "ko"]
    game = record(f"player A: {red}\nplayer B: {blue}\nset\n{lines.replace(' // ', chr(10))}", kind)
    return game.statements[1:], game.rules


def meaning(kind, lines):
    found, rules = statements(kind, lines)
    if errors := [str(each.error) for each in found if each.error]:
        return errors
    written = ([write_statement(each.clauses, rules, each.mark), *map(write_note, each.notes)] for each in found)
    return " // ".join(" ".join(each).strip() for each in written)


def offered(kind, line):
    (statement,), _ = statements(kind, line)
    return [each.strip() for each in str(statement.error.hint).splitlines()[1:]]


def test_sentences():
    found = [(line, meaning(kind, line), expected) for kind, line, expected in _examples()]
    assert [each for each in found if each[1] != each[2]] == []


@pytest.mark.parametrize(
    ("line", "meanings"),
    [
        ("빨강 엔라에 더블 불릿 장전", ["A load enra +double-bullet", "A load enra double-bullet"]),
        ("赤はエンラにダブルバレットを装填", ["A load enra +double-bullet", "A load enra double-bullet"]),
        ("엔라 사격", ["A fire enra", "B fire enra"]),
        ("빨강 엔라 사겍", ["A fire enra"]),
        ("赤はエンラで射劇", ["A fire enra"]),
        ("빨강 엔라에 더블 불렛 앞면으로 장전", ["A load enra +double-bullet"]),
        ("A 스모크 사용; 코스트 2장; 엔러 덱에서 드로우", ["A play smoke; pay ?x2; draw enra"]),
    ],
)
def test_an_error_offers_lines_that_read(line, meanings):
    assert [meaning("gg", each) for each in offered("gg", line)] == meanings


@pytest.mark.parametrize(
    "line",
    ["빨강 엔라 사격하지 않음", "빨강 엔라 사격 안 함", "赤はエンラで射撃しない", "빨강 카드 사용", "빨강 엔라 안 쏨"],
)
def test_what_is_not_a_move_is_never_read_as_one(line):
    (statement,), _ = statements("gg", line)
    assert statement.error or statement.kind == "note"


@pytest.mark.parametrize("line", ["빨강 엔라 사겍 3 HIT", "파랑 기사회셍 3히트", "赤 エンラで射劇 3HIT"])
def test_a_move_is_never_lost_in_a_note(line):
    (statement,), _ = statements("gg", line)
    assert statement.error


def test_the_players_are_the_names_that_the_moves_begin_with():
    game = record("赤: カデンツァ\n青: ウィッチ\n先攻は青\n青、招集。\n青は招集した\n赤、招集を2回。")
    assert [header[:2] for header in game.headers] == [("player A", "赤"), ("player B", "青"), ("first", "B")]
    assert [each.clauses[0][:3:2] for each in game.statements][:3] == [("leader", "A"), ("leader", "B"), ("draw", "B")]
    assert "".join(reformat([game])).startswith(
        "game: pixel-tactics\nplayer A: 赤\nplayer B: 青\nfirst: B\nA leader knight"
    )


@settings(max_examples=int(os.environ.get("GIBO_FUZZ", 30)))
@given(st.integers(0, 2**32))
def test_any_mix_of_words_is_read_or_refused(seed):
    rng = Random(seed)
    kind = rng.choice(list(titles.NAMES))
    words = [word for each, line, _ in _examples() if each == kind for word in re.findall(r"\w{1,3}|\W", line)]
    lines = ["".join(rng.choices(words + [" "] * 300, k=rng.randrange(1, 14))) for _ in range(3)]
    game = record("\n".join([rng.choice(("", "선수 A: 빨강", "set\nA pass", "set\nA end")), *lines]), kind)
    if not audit(game).unread:
        assert "".join(reformat([game], rng.choice(("en", "ko", "ja"))))


def test_headers():
    game = record(
        "대회: 결승\n날짜: 2027년 1월 2일\nA: 빨강 (엔라, 히바나, 카사네, 어스름 달리기)\n選手B：青\n"
        "青 銃士: キルコ\n青 機銃: ヌエ、ダタラ\n先攻: 빨강",
        "건나건",
    )
    assert [header[:2] for header in game.headers] == [
        ("event", "결승"),
        ("date", "2027-01-02"),
        ("player A", "빨강"),
        ("lineup A", "히바나-엔라/카사네(어스름 달리기)"),
        ("player B", "青"),
        ("lineup B", "キルコ-ヌエ/ダタラ"),
        ("first", "A"),
    ]
    assert "어스름" not in str(game.rules.title.conceal_headers([each[:2] for each in game.headers], "-"))


@pytest.mark.parametrize("line", ["layer A: Red", "Player A: draw enra", "A: 사겍 엔라", "초록: 엔라 사격"])
def test_a_slip_or_a_move_is_no_header(line):
    assert [each.line for each in audit(record(f"{line}\nset", "gg")).unread][:1] == [2]


def test_a_sentence_shows_that_a_note_was_left_open():
    game = record("선수 A: 빨강\nset A.enra=?\nA 세트 {좋은 수\n빨강 엔라로 사격했다\n{둘째}", "gg")
    assert [each.clauses[0].word for each in game.statements if each.kind == "move"] == ["set", "fire"]


@pytest.mark.parametrize("kind", titles.NAMES)
def test_the_round_trip_is_exact(kind):
    english = text = "".join(reformat(list(read(CORPUS / f"{kind}.gibo"))[:2]))
    for language in ("ko", "ja", "en"):
        text = "".join(reformat(parse(text), language))
    assert text == english


@pytest.mark.long
@pytest.mark.parametrize("language", NAMES)
def test_every_game_and_case_reads_the_same_in_translation(language):
    games = [*cases(), *(each for path in CORPUS.glob("*.gibo") for each in read(path))]
    for each in games:
        with suppress(Refusal):  # a case about a line that cannot be read
            (translated,) = parse("".join(reformat([each], language)), each.source)
            assert "".join(reformat([translated])).strip().endswith("".join(reformat([each])).strip())


def test_an_offered_line_accounts_for_later_findings():
    body = "set A.hand=double-bullet,?x2\nA 엔라에 더블 불릿 장전\nA 턴 종료, 엔라 덱에서 1장 드로우"
    assert [(each.line, len(each.consequences)) for each in audit(record(body, "gg")).findings] == [(3, 1)]


@pytest.mark.parametrize("language", NAMES)
@pytest.mark.parametrize("kind", titles.NAMES)
def test_the_examples_of_the_verbs_are_the_same_moves(kind, language):
    for example in titles.title(kind).words.usage.values():
        with speaking(language):
            assert meaning(kind, localise(example)) == str(example) != localise(example)


def test_moves_in_the_readers_language():
    game = Game.of(
        record("set A.enra=?x2 B.guns=enra,nue B.set=emergency-dodge\nA fire enra; B react emergency-dodge", "gg")
    )
    with speaking("ko"):
        assert local_move(game.steps[-1].typed, game.title) == "A 엔라로 사격; B가 긴급 회피로 대응"
        assert local_clause("draw nue ?x2", ruleset(game.title)) == "누에 덱에서 2장 드로우"
    with speaking("ja"):
        assert local_move("A attack v1 B.leader", titles.title("pixel-tactics")) == "A 前列1でBのリーダーを攻撃"


@pytest.mark.parametrize(
    ("word", "particle", "expected"),
    [
        ("빨강", "가", "이"),
        ("누에", "을(를)", "를"),
        ("서울", "(으)로", "로"),
        ("전방3", "로", "으로"),
        ("기사 (전방1)", "이(가)", "가"),
        ("Kim", "는", "은"),
        ("Red", "이", "가"),
        ("`스모크`", "은", "는"),
        ("山田", "가", "이(가)"),
    ],
)
def test_a_particle_agrees_with_its_word(word, particle, expected):
    assert particle_after(word, particle) == expected


@pytest.mark.parametrize("line", ["결과 무승부 1-1", "結果 引き分け 1-1"])
def test_a_result_in_the_notations_own_form_keeps_its_score(line):
    assert "".join(reformat(parse(f"game: pt\n{line}"), "en")).strip().endswith("\nresult draw 1-1")
