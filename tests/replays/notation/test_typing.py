"""Records as people type them, and as their programs pass them on."""

import io

import pytest
from gibo.replays import Game, audit, parse, reformat
from gibo.replays.notation.reader import cut_bytes, read_game
from gibo.replays.notation.writer import write_note
from support import findings, game, record
from support.records import only

PLAYERS = "player A: Red Fox\nplayer B: 파랑\n"
HEAD = f"{PLAYERS}lineup A: hibana-enra/nue(hazy-dash)\nlineup B: ran-hakumen/uwan(punch)\n"
SET = f"{PLAYERS}set A.enra=?x2 B.guns=enra,nue B.set=emergency-dodge\n"


def said(body):
    return [(step.said.text, step.said.time) for step in game(body, "gg").steps[1:] if step.said.kind != "set"]


def errors(body):
    return [(each.line, each.message) for each in audit(record(body, "gg")).unread]


@pytest.mark.parametrize("above", [HEAD, f"{HEAD}label start-here\n"], ids=["first", "later"])
@pytest.mark.parametrize(
    ("opening", "time"),
    [
        *((each, None) for each in ("1. A", "1) A", "1: A", "(1) A", "  1. A:", "1 A", "1.A", "１．Ａ", "① A", "1,A")),
        *((each, None) for each in ("- A", "* A:", "• A", "・A", "> A", "Red Fox:", "red fox", "1. Red Fox：")),
        *((each, 5) for each in ("0:05 A", "[0:05] A", "(0:05) A", "@0:05 A", "0:05 - A", "00:00:05,500 A", "5초 A")),
        *((each, 65) for each in ("- 1. [1:05] Red Fox:", "1:05\tA", "１：０５　Ａ", "1m05s A", "1분 5초 A")),
    ],
)
def test_a_move_may_open_with_a_number_a_bullet_a_time_or_a_name(above, opening, time):
    assert said(f"{above}{opening} draw enra\n파랑: draw uwan")[-2:] == [("A draw enra", time), ("B draw uwan", None)]


@pytest.mark.parametrize(
    "typed",
    [
        "Red Fox fire enra; 파랑 react emergency-dodge",
        "Red Fox: fire enra\n파랑: react emergency-dodge",
        "- A fire enra\n  - B react emergency-dodge",
        "1. A fire enra\n2. B react emergency-dodge",
        "A fire enra.; B react emergency-dodge.",
    ],
)
def test_a_clause_may_too(typed):
    assert said(SET + typed) == [("A fire enra; B react emergency-dodge", None)]


def test_a_numbered_move_is_no_clause_however_it_is_aligned():
    assert said(f"{SET}A load enra\n  2. A fire enra") == [("A load enra", None), ("A fire enra", None)]


def test_a_name_never_hides_another_reading():
    body = "player A: B\nplayer B: Ran\nset A.gunner=ran A.guns=uwan,enra A.life=20\nA end\n  ran: load uwan from uwan"
    assert said(body) == [("A end; ran: load uwan from uwan", None)]
    assert errors("player A: Kim\nplayer B: Kim\nset\nKim: end")


@pytest.mark.parametrize(
    "body",
    [
        f"result: B concede\n{SET}A fire enra",
        f"{PLAYERS}결과：파랑 기권승\nset A.enra=?\nA fire enra",
        f"{SET}result:B concede\nA fire enra",
        f"{SET}A fire enra\nResult : B concede.",
        f"result: B\n{SET}A fire enra\nresult B concede",
    ],
)
def test_the_result_is_the_result_wherever_it_stands(body):
    assert said(body) == [("A fire enra", None), ("result B concede", None)]
    assert said("".join(reformat([record(body, "gg")])).partition("\n")[2]) == said(body)


def test_two_results_that_differ():
    assert errors("result: A\nset\nresult B concede") == [(2, "line 4 gives another result")]


@pytest.mark.parametrize(
    "line",
    [
        *("Green: fire enra", "Turn 1: A fire enra", "T1: 사격 엔라", "1: load enra ? {hm}", "x: end; draw enra"),
        *("0:05 draw enra", "0:05 A drw enra", "Red Fox: drw enra", "Green draw enra 0:05", "set: A.enrra=?"),
        "Green: draw enra 0:05",
        *("plyer A: Red", "optoin: burn=life_loss", "rule: first", "dtae: today", "reslut: A", "result: who knows"),
    ],
)
def test_what_is_no_header_is_not_kept_as_one(line):
    assert [number for number, _ in errors(f"player B: Red Fox\n{line}")] == [3]


@pytest.mark.parametrize(
    "line",
    [
        *("judge: Green", "stage: set 2", "title: A play in the park", "video 2: x", "players: 16", "2027: spring"),
        *("set: base", "label: finals", "start: 10:30", "note: fire drill", "player A team: Foxes", "result:"),
    ],
)
def test_a_header_of_ones_own_is_kept(line):
    found = record(f"{line}\nset", "gg")
    assert (audit(found).findings, [header.line for header in found.headers]) == ((), [2])


@pytest.mark.parametrize(
    "later",
    [
        "A fire enra",
        "A fire enra\nresult A {well played}",
        "A fire enra {and wins}",
        "1. A fire enra\nresult A (well played}",
        "Red Fox: fire enra\n(Well played.}",
        "Red Fox: fire enra\n{Well played.}",
    ],
)
def test_a_note_that_is_left_open_takes_in_no_move(later):
    result = audit(record(f"{PLAYERS}set A.enra=?x2 B.life=5\nA load enra {{ok}} {{a good idea)\n{later}", "gg"))
    first = result.findings[0]
    assert (first.message, first.line, first.column, result.winner) == ("this note is not closed", 5, 18, "A")


@pytest.mark.parametrize("note", ["one\nA good idea\nsee above", "or\nA fire enra", "one\na face :-{ two", "a\n\\b"])
def test_a_note_of_several_lines_stays(note):
    assert write_note(note).count("\\") == note.count("\\") + ("{" in note)
    assert game(f"{SET}A load enra {{{note}}}", "gg").steps[-1].said.notes == (note,)


@pytest.mark.parametrize(
    "line", ["A fire enra", "\\A fire enra", "see {x}", "game: pt", "2. B 사격 엔라", "Red Fox: end"]
)
def test_any_note_is_written_so_that_it_reads_back(line):
    note = f"Better was\n{line}\nfirst."
    assert game(f"{SET}A load enra {write_note(note)}", "gg").steps[-1].said.notes == (note,)


CLEAN = 'game: gg\nid: t\nplayer A: Red\n\nset A.enra=?x2\nA fire enra @1:05 {Hm.}\nruling "J" "R"\nresult A time\n'


@pytest.mark.parametrize(
    "text",
    [
        *(CLEAN.replace("\n", soft) for soft in "\v\f\x85\u2028\u2029"),
        *(CLEAN.replace("\n", f"{padding}\n") for padding in (",", ",,,", ";;", "\t\t")),
        CLEAN.replace('ruling "J" "R"', '"ruling ""J"" ""R"""').replace("\n", ",\n"),
        f"```text\n{CLEAN}```\n",
        f"```{CLEAN.rstrip()}```",
        CLEAN.replace("x2", "x2。").replace('"R"', '"R".').replace("time", "time ."),
        *(
            CLEAN.replace("enra @1:05 {Hm.}", each)
            for each in ("enra. @1:05 {Hm.}", "enra @1:05. {Hm.}", "enra @1:05 {Hm.}｡")
        ),
        *(CLEAN.replace("1:05", each) for each in ("1:05.5", "00:01:05,500", "1m05s", "1분5초", "1分 5秒", "65s")),
    ],
)
def test_the_same_game_as_a_clean_record(text):
    assert Game.of(only(text)).text() == Game.of(only(CLEAN)).text()
    assert Game.of(only("".join(reformat(parse(text), None)))).text() == Game.of(only(CLEAN)).text()


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("“Red said “wait” twice”", "Red said “wait” twice"),
        ('"Red said "wait" twice"', 'Red said "wait" twice'),
        ("「赤が「待って」と言った」", "赤が「待って」と言った"),
        ("<life < 5>", "life < 5"),
    ],
)
def test_a_quotation_inside_a_quotation(typed, reason):
    assert record(f"set\nruling “Head judge” {typed}; stand").statements[1].clauses[0].args == ("Head judge", reason)


def test_a_header_of_words_may_end_in_a_full_stop():
    assert findings("first: B.\nrules: first。\nB leader knight") == []


def test_a_list_of_loads_is_a_move_for_each():
    assert said("set\nA load enra +double-bullet, ? @0:05") == [("A load enra +double-bullet", 5), ("A load enra ?", 5)]
    assert findings("set\nA load enra ?x2\nsee A.enra.load=2", "gg") == []
    assert findings("set\nA load enra ?x3", "gg") == [("illegal", 3)]  # Enra's load limit is 2
    assert len(record("A draw enra ?x30\nA load enra ?x30", "gg").statements) == 2


def audits(data):
    return [audit(read_game(each)) for each in cut_bytes(io.BufferedReader(io.BytesIO(data)), "file")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_is_cut_in_a_character(encoding):
    whole, cut = audits("game: pt\ngame: gg\nset A.enra=?\nA fire enra {좋은".encode(encoding)[:-1])
    assert (whole.ok, cut.moves) == (True, 1)
    assert [(each.line, each.message) for each in cut.findings] == [(4, "the file ends in the middle of a character")]


def test_bytes_that_are_no_text_harm_only_their_game():
    first, broken, last = audits("game: pt\ngame: pt\nset\n{좋은}\ngame: pt".encode("cp949"))
    assert (first.ok, last.ok) == (True, True)
    assert [(each.line, each.message) for each in broken.findings] == [(4, "this file is not utf-8 text")]
    assert audits(b"PK\x03\x04\x14\0\x06\0\xff\xfe")[0].findings[0].message == "this is not a text file"
