import pytest
from gibo.domain import titles
from gibo.replays import Game, audit, parse
from gibo.replays.notation import record as limits
from support import findings, game, record

START = "set A.hand=dragon-mage,alchemist A.v1=fighter B.v1=knight B.v2=dragon-mage\n"


def moves(body):
    return [step.said.text for step in game(START + body).steps if step.said.kind == "move"]


@pytest.mark.parametrize(
    "typed",
    [
        "A recruit dragon-mage v2",
        "a: RECRUIT Dragon Mage V2",
        "A:recruit dragonmage v2 # a remark; with {braces",
        'A recruit "Dragon Mage" v2',
        "A recruit <dragon mage> v2",
        "A recruit 「Dragon-Mage」v2",
        "A recruit “Dragon Mage” v2",
        "Ａ　ｒｅｃｒｕｉｔ　ｄｒａｇｏｎ　ｍａｇｅ　ｖ２",
        "\tA\xa0recruit\u200b Adjenna Callista\tv2;",
    ],
)
def test_a_move_as_people_type_it(typed):
    assert moves(typed) == ["A recruit dragon-mage v2"]


@pytest.mark.parametrize(
    "typed",
    [
        "A order alchemist; target B.v1*3, B.dragon-mage*4",
        "A order alchemist\n  target B.v1 * 3、B.Dragon Mage*4",
        "A order alchemist\n\n  # why\n\tA target b.V1*3 B.dragonmage*4",
    ],
)
def test_a_clause_as_people_type_it(typed):
    assert moves(typed) == ["A order alchemist; target B.v1*3, B.dragon-mage*4"]


def test_other_words_for_the_same_thing():
    assert moves("A attack v1 B.f2\nA end") == ["A attack v1 B.leader", "A pass"]


def test_notes_and_times_are_kept_as_typed():
    step = game(START + "A draw @1:02:03 {!? ＃1 ①; a \\} and\n  a second line} {two}").steps[-1]
    assert (step.said.time, step.said.notes) == (3723, ("!? ＃1 ①; a } and\n  a second line", "two"))


def test_headers_keep_unknown_keys_and_their_values():
    found = record("Player  a: Red # 1\nVenue: 3: by the window\nrules: FIRST # the old box\noption: Draw_Limit = 4")
    assert [header[:2] for header in found.headers[:2]] == [("player A", "Red # 1"), ("Venue", "3: by the window")]
    assert (found.rules.profile, found.rules.options["draw_limit"]) == ("first", "4")


@pytest.mark.parametrize(
    ("line", "column", "advice"),
    [
        ("A atack v1 B.v1", 3, "attack"),
        ("A attack v1 B.v1 xyz", 18, "Correct it"),
        ("A attack v1 B.v1 B.v2", 18, "A attack v2 B.leader"),
        ("A attack v1", 3, "A attack v2 B.leader"),
        ("A attack v1 B.witch", 13, "A attack v2 B.leader"),
        ("A order alchemist; taget B.v1", 20, "target"),
        ("A order alchemist", 1, "target A.v1*7 | target B.v1*7 | target B.v2*7"),
        ("A order alchemist; target v1", 27, "A.v1, B.v1"),
        ("A draw; target B.v1", 9, "gibo cards"),
        ("A draw !stod", 8, "stood"),
        ("A draw @61", 8, "@41:37"),
        ("A draw {open", 8, "}"),
        ("A operation banner", 13, "cards: box-1, box-2, practice"),
        ("C draw", 1, "A or B"),
        ("see A.v1.damage=many", 17, ""),
        ("see A.v1.turn=1", 5, ""),
        ("event: late", 1, "above the first statement"),
        ("end variation", 1, ""),
    ],
)
def test_an_error_has_its_column_and_advice(line, column, advice):
    (report,) = audit(record(START + line)).findings
    assert (report.kind, report.line, report.column, report.excerpt) == ("unreadable", 3, column, line)
    assert advice in " ".join(map(str, report.hints))


@pytest.mark.parametrize("header", ["rules: deluxe", "option: switch", "cards: box-9", "first: C", "id: a\nid: b"])
def test_a_bad_header_stops_the_replay_but_not_the_reading(header):
    found = findings(f"{header}\nset\nA draw\nA drw")
    assert [kind for kind, _ in found] == ["unreadable"] * 2


def test_a_broken_game_does_not_harm_its_neighbours():
    text = "Club night: the finals\n\ngame: pt\nset\ngame: chess\ne4\ngame: pt\nset\nA draw {open\ngame: pt\n"
    assert [audit(each).status for each in parse(text)] == [0, 2, 2, 0]


@pytest.mark.parametrize("above", ["first: A", "A draw", "set turn=B"])
def test_a_header_or_a_statement_above_the_first_game_is_an_error(above):
    (report,) = audit(next(parse(f"A title\n{above}\ngame: pt\n"))).findings
    assert (report.kind, report.line, report.excerpt) == ("unreadable", 2, above)


@pytest.mark.parametrize("text", ["", "\n\n", "Only a title\n"])
def test_a_file_without_a_game_is_unreadable(text):
    assert [audit(each).status for each in parse(text)] == [2]


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        ("set\nA draw {" + "x" * 1_000_000 + "}", limits.MAX_LINE),
        ("set\n" + "A pass\n" * 100_000, limits.MAX_LINES),
        ("set A.hand=?x99999999999999", limits.MAX_REPEAT),
        ("set\nA draw" + "; draw" * 500, limits.MAX_CLAUSES),
        ("set\n" + "variation\n" * 5000 + "end variation\n" * 5000, limits.MAX_DEPTH),
    ],
    ids=["line", "lines", "repeat", "clauses", "depth"],
)
def test_past_a_limit_the_refusal_names_it(body, limit):
    (report,) = audit(record(body)).findings
    assert report.kind == "unreadable"
    assert f"{limit}" in report.message
    assert "limit" in report.message


def test_canonical_text_reads_back_as_the_same_events():
    first = game("""
        event: 결승 # 1
        cards: box-1, practice
        card "Promo \\"X\\" Golem" attack=4 life=6
        {Before the start.}
        set A.hand=?x4 B.v1=knight
        A order Promo X Golem; do B.v1.damage+=5 @0:07 {! a \\} b}
        label here
        variation other
        A draw witch
        variation
        B draw !stood
        end variation
        end variation
        A recruit witch r1 !retracted PT-4.0.3
        ruling "Head; judge" "It was #2, not {1}."; backup here; fix B.v1.damage=4; penalty A game loss
        see B.v1.damage=3 !stood
        gap turn=B B.hand.count=1
        result B concede
    """)
    again = Game.of(next(parse(first.text())))
    assert (again.headers, again.steps) == (first.headers, first.steps)
    assert 'ruling "Head; judge" "It was #2, not {1}."; backup here' in again.text()


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("game: pt\nset\nA recruit archr v1", "Did you mean `Arec`?"),  # the leader's name, not its card's id
        ("game: gg\nset\nA play 스모크크", "Did you mean `스모크`?"),
        ("game: gg\nA: Hibana, Enra", "write `lineup A: …`"),
    ],
)
def test_a_hint_is_in_the_words_that_were_nearly_typed(text, hint):
    assert hint in str(next(parse(text)).statements[-1].error)


@pytest.mark.parametrize("kind", titles.NAMES)
def test_every_name_of_every_card_is_read_as_it_is_printed(kind):
    title = titles.title(kind)
    for card in (card for name in title.printed for card in title.pack(name).cards):
        for name in title.names_of(card):
            read = record(f"set\nA end; show {name}, ?; {name}: use {name}", kind).statements[1]
            assert not read.error, name
            _, shown, used = read.clauses
            assert {shown.args[0], used.card, *used.args} <= {card.id, card.shared}, name
