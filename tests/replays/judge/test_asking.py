import pytest
from gibo.domain import titles
from gibo.domain.core.events import TOPICS
from gibo.domain.core.judging import guide
from gibo.domain.core.position import same
from gibo.replays import Game, Overrides, Refusal, Unreadable, parse, simulate
from gibo.replays.judge.asking import ask
from gibo.replays.judge.sketch import sketch
from support import game

GG = "gun-and-gun"
TRAPS = "box-1, practice"


def asked(kind, facts, *moves, view="public", **settings):
    return ask(sketch(kind, facts, mentions=moves, **settings), *moves, view=view)


def told(steps):
    return [entry.event.topic for step in steps for entry in step.entries]


def test_a_hero_with_lethal_damage_attacks_and_falls_when_the_wave_ends():
    answer = asked("pt", "turn=B wave=flank B.f1=fighter B.f1.damage=9 A.v1=knight", "B attack f1 A.v1")
    assert (answer.verdict, answer.status, answer.rules[0]) == ("legal", 0, "PT-7.1.4")
    assert "PT-7.2.1" in answer.rules
    # Fighter 4, and 2 in the flank; the Knight deals 2 to a hero that attacks it.
    assert answer.changes == {"actions": 1, "A.v1.damage": 6, "B.f1.damage": 11, "B.f1.acted": "yes"}
    assert "pt.hero-defeated" in told(answer.later)
    assert "pt.hero-defeated" not in told(answer.steps)
    assert (answer.defaults["round"], answer.defaults["B.f1.acted"]) == (2, "no")
    assert not {"turn", "B.f1", "B.f1.damage", "B.f1.attack"} & answer.defaults.keys()
    assert {"PT-4.0.3", "PT-4.8.0.1"} <= {rule for each in answer.conditions for rule in each.rules}


def test_a_healthy_hero_needs_no_rule_on_lethal_damage():
    answer = asked("pt", "A.v1=fighter B.v1=paladin", "A attack v1 B.v1")
    assert "PT-7.1.4" not in answer.rules
    assert answer.later == ()


def test_an_illegal_move_changes_nothing_and_names_the_power_in_its_way():
    answer = asked("pt", "A.v1=gunner B.v2=knight", "A attack v1 B.leader ranged")
    assert (answer.verdict, answer.rules, answer.changes) == ("illegal", ("PT-6.1.2", "PT-6.1.6"), {})
    assert "knight.vanguard" in answer.powers
    assert [each.rules[0] for each in answer.conditions if not each.holds] == ["PT-6.1.2"]


def test_the_first_illegal_move_decides():
    answer = asked("gg", "", "A load enra", "A load enra", "A load enra", "A fire enra")
    assert (answer.verdict, answer.rules, answer.changes["A.enra.load"]) == ("illegal", ("GG-6.2.1",), 2)


@pytest.mark.parametrize(
    ("kind", "facts", "move", "which"),
    [
        ("pt", "", "A recruit knight v1", None),  # that it was held is taken as given
        ("pt", "B.v1=knight", "A recruit ? v1", "nobody has named"),
        ("gg", "", "A set ?", "not a reaction"),
        ("gg", "A.voltage=?x8", "A skill", "which skill"),
        ("gg", "A.voltage=?x8", "A skill shadow-lurk", None),
        ("gg", "A.enra=? B.set=?", "A fire enra", "B react CARD"),
        ("gg", "A.enra=? B.set=emergency-dodge,?", "A fire enra", "B react CARD"),
        ("gg", "A.enra=? B.guns=nue,enra B.set=?", "A fire enra; B react emergency-dodge", None),
        ("gg", "A.enra=? B.set=?", "A fire enra; B react emergency-dodge", None),  # so B has Nue
        ("gg", "A.enra=? B.guns=enra,uwan B.set=?", "A fire enra; B react steady-breath", "not as assumed"),
        ("pt", "B.reserve=?", "A draw", "B reveal CARD"),  # no printed trap is known, so it may be any
        ("pt", "B.reserve=? A.hand=banner A.v1=fighter", "A attack v1 B.leader", "B reveal CARD"),
    ],
)
def test_what_depends_on_a_card_that_nobody_named_is_unknown(kind, facts, move, which):
    answer = asked(kind, facts, move)
    assert answer.verdict == ("unknown" if which else "legal")
    assert not which or which in " ".join(map(str, answer.reasons))


@pytest.mark.parametrize(
    ("kind", "facts", "moves", "settings"),
    [
        ("gg", "B.set=?", ["A load enra"], {}),  # GG-5.4.6
        ("gg", "A.enra=? A.set=?", ["A fire enra"], {}),
        ("gg", "A.enra=? B.set=?", ["A fire enra; B decline enra"], {}),
        ("gg", "A.enra=? B.set=emergency-dodge", ["A fire enra"], {}),
        ("pt", "round=1 B.reserve=?", ["A draw"], {}),  # PT-5.5
        ("pt", "B.reserve=?", ["A draw"], {"packs": TRAPS}),  # neither trap answers a draw
        ("pt", "B.reserve=ward A.v1=fighter", ["A attack v1 B.leader"], {}),
    ],
)
def test_a_face_down_card_that_cannot_answer_leaves_no_doubt(kind, facts, moves, settings):
    assert asked(kind, facts, *moves, **settings).verdict == "legal"


def test_no_reaction_answers_a_shot_under_shadow_lurk():
    lurking = game("set A.skill=shadow-lurk A.voltage=?x8 A.enra=? B.set=?\nA skill", GG)
    assert ask(lurking, "A fire enra").verdict == "legal"


def test_a_face_down_card_excuses_no_broken_rule():
    assert asked("gg", "A.enra=? A.enra.fired=yes B.set=?", "A fire enra").verdict == "illegal"


def test_a_named_trap_fires_and_a_named_reaction_is_taken_as_declined():
    assert asked("pt", "B.reserve=snare A.v1=fighter", "A attack v1 B.leader").changes["A.v1.damage"] == 3
    answer = asked("gg", "A.enra=? B.set=emergency-dodge", "A fire enra")
    assert answer.changes["B.life"] == 29
    assert [str(text) for text in answer.assumed] == ["B could answer with a face-down card, and does not"]


def test_a_card_without_data_is_never_vouched_for():
    slayer = {"declare": ["Slayer attack=4 life=6"]}
    assert asked("pt", "A.v1=slayer", "A attack v1 B.leader", **slayer).verdict == "unknown"
    bystander = asked("pt", "A.v1=gunner B.v1=slayer", "A attack v1 B.leader", **slayer)
    assert bystander.verdict == "legal"
    assert "no data for slayer" in str(bystander.assumed[0])


@pytest.mark.parametrize(
    ("facts", "move", "verdict"),
    [
        ("B.v2=slayer", "A attack v1 B.leader", "unknown"),
        ("B.v1=slayer B.r1=knight", "A attack v1 B.r1", "unknown"),
        ("B.v2=slayer wave=flank A.f1=mascot A.f3=knight", "A spell f1; attack f3 B.leader", "unknown"),
        ("B.v1=fighter B.f1=slayer B.r1=knight", "A attack v1 B.r1", "illegal"),  # the Fighter intercepts in any case
        ("B.v2=corpse:slayer", "A attack v1 B.leader ranged", "legal"),
    ],
)
def test_a_card_without_data_may_intercept(facts, move, verdict):
    assert asked("pt", f"A.v1=gunner {facts}", move, declare=["Slayer attack=4 life=6"]).verdict == verdict


def test_a_card_that_is_in_plain_sight_elsewhere_is_not_in_the_hand():
    for position in (sketch("pt", "A.v1=knight"), game("set A.v1=knight A.hand=fighter,?")):
        answer = ask(position, "A recruit knight v2")
        assert (answer.verdict, answer.rules, answer.changes) == ("illegal", ("PT-4.8.1.4",), {})


HIDDEN = [
    ("pixel-tactics", "set A.hand={}", ("knight,witch", "fighter,witch", "?x2"), "A recruit knight v1"),
    ("pixel-tactics", "cards: box-1, practice\nset A.v1=fighter B.reserve={}", ("snare", "ward"), "A attack v1 leader"),
    (GG, "set A.voltage=?x6 A.skill={}", ("shadow-lurk", "maximum-reload", "?"), "A skill"),
    (GG, "set A.enra=? B.set={}", ("emergency-dodge", "?"), "A fire enra"),
    (GG, "set A.hand={}", ("smoke", "emergency-dodge"), "A set ?"),
]


@pytest.mark.parametrize(("kind", "body", "secrets", "move"), HIDDEN)
def test_a_recorded_game_gives_one_answer_whatever_its_hidden_cards_are(kind, body, secrets, move):
    first, *others = (ask(game(body.format(secret), kind), move) for secret in secrets)
    assert first.verdict == "unknown"
    assert all(other == first for other in others)


def test_a_view_decides_with_what_it_knows():
    recorded = game("set A.hand=knight,witch")
    verdicts = {view: ask(recorded, "A recruit fighter v1", view=view).verdict for view in ("public", "A", "B", "all")}
    assert verdicts == {"public": "unknown", "A": "illegal", "B": "unknown", "all": "illegal"}


@pytest.mark.parametrize(
    ("kind", "facts", "move", "verdict", "secret"),
    [
        ("gg", "A.skill=shadow-lurk A.voltage=?x2", "A skill", "illegal", "shadow-lurk"),
        ("gg", "A.hand=smoke,chaff", "A load enra smoke", "legal", "smoke"),
        ("gg", "A.hand=smoke,chaff", "A set smoke", "illegal", "smoke"),
        ("pt", "A.hand=knight,witch", "A recruit knight v1", "legal", "witch"),
    ],
)
def test_a_described_position_decides_with_its_hidden_cards_and_shows_none(kind, facts, move, verdict, secret):
    answer = asked(kind, facts, move)
    assert answer.verdict == verdict
    assert secret not in repr(answer)
    assert secret in repr(asked(kind, facts, move, view="all"))


def test_open_points_are_those_that_change_the_verdict_or_the_outcome():
    def points(*question, **settings):
        return [(each.option, each.value, each.verdict) for each in asked(*question, **settings).open_points]

    assert points("pt", "A.hand=?x5", "A draw") == [("draw_limit", "none", "legal")]
    assert points("pt", "A.hand=?x5", "A draw", overrides=Overrides("first")) == [("draw_limit", "5", "illegal")]
    assert points("pt", "", "A draw") == []
    (expiry,) = asked("pt", "A.reserve=banner A.banner.markers=1", "A pass").open_points
    assert (expiry.option, expiry.value, expiry.changes["A.discard"]) == (
        "operation_expiry",
        "last_marker",
        ("banner",),
    )


def test_an_open_point_may_lie_in_the_casualty_check_to_come():
    answer = asked("pt", "A.leader.damage=20 B.leader.damage=19 A.v1=fighter", "A attack v1 B.leader")
    assert [(each.value, each.instead) for each in answer.open_points] == [("more_heroes", {"winner": "A"})]


def test_an_open_point_may_lie_in_an_earlier_move():
    recorded = game(
        "cards: box-1, practice\nset first=B turn=A A.f1=knight A.reserve=banner A.banner.markers=1\nA pass\nB pass"
    )
    points = ask(recorded, "A attack f1 B.leader").open_points
    # Under either, the Banner has gone, and the Knight deals its printed attack.
    assert {each.value: each.instead["B.leader.damage"] for each in points} == {"every_turn": 3, "last_marker": 3}


def test_card_data_is_flagged():
    assert asked("gg", "A.enra=?", "A fire enra").single_source == ("enra",)
    assert asked("gg", "A.guns=kasane,enra A.kasane=?", "A fire kasane").single_source == ()
    answer = asked("pt", "A.hand=banner", "A operation banner")
    assert (answer.single_source, answer.invented) == ((), ("banner",))


@pytest.mark.parametrize("move", ["", "see turn=A", "A pass !stood", "game: pt", "first: B", "A dance", "A attack v9"])
def test_what_is_no_move_is_refused(move):
    with pytest.raises((Unreadable, Refusal)):
        asked("pt", "", move)


def test_a_missing_clause_is_asked_for():
    with pytest.raises(Refusal) as refused:
        asked("gg", "A.hand=?", "A end")
    (report,) = refused.value.audit.findings
    assert (report.line, report.excerpt, report.options) == (1, "A end", ("draw enra ?x2", "draw datara ?x2"))


@pytest.mark.parametrize("kind", titles.NAMES)
def test_the_guide_names_only_what_exists(kind):
    title = titles.title(kind)
    own = guide(title)
    cited = {*own.checks, *own.evident, *own.routine, *own.follows.values(), *sum(own.also.values(), ())}
    assert cited <= title.catalogue().keys()
    assert own.follows.keys() <= TOPICS.keys()
    assert own.also.keys() <= title.words.verbs.keys()


def check_played_moves(kind, games, every):
    """No view calls a move of a legal game illegal, and with all cards known it is legal and has the same outcome."""
    for text in simulate(kind, games, 6):
        played = Game.of(next(parse(text)))
        for step in [step for step in played.steps if step.said.kind == "move"][::every]:
            at, move = step.move - 1, step.said.text
            known = ask(played, move, at=at, view="all")
            assert known.verdict == "legal", (move, known.reasons, text)
            after = {**known.before, **known.changes}
            assert all(same(after[path], value) for path, value in played.facts(step.move, "all").items()), move
            for view in ("public", "A"):
                assert ask(played, move, at=at, view=view).verdict != "illegal", (view, move, text)


@pytest.mark.parametrize("kind", titles.NAMES)
def test_played_moves(kind):
    check_played_moves(kind, 1, 47)


@pytest.mark.long
@pytest.mark.parametrize("kind", titles.NAMES)
def test_played_moves_at_length(kind):
    check_played_moves(kind, 3, 11)


def test_a_question_says_what_each_answer_would_mean():
    answer = asked("gg", "A.skill=do-my-best A.voltage=?x6", "A skill")  # 8 voltage, or 6 under Burst
    (question,) = answer.questions
    assert (answer.verdict, question.path, question.kind) == ("unknown", "A.life", "number")
    assert [(each.least, each.most, each.verdict) for each in question.answers] == [
        (1, 15, "legal"),
        (16, None, "illegal"),
    ]
    assert str(answer.reasons[0]) == "Legal if A has 15 life or less."
    position = sketch("gg", "A.skill=do-my-best A.voltage=?x6")
    assert [ask(position.adding(question.fact(life)), "A skill").verdict for life in ("15", "16")] == [
        "legal",
        "illegal",
    ]


def test_an_outcome_on_an_unstated_total_is_a_difference():
    answer = asked("gg", "A.enra=?x2", "A fire enra")
    assert (str(answer.follows[-1]), answer.differences["B.life"]) == ("B takes 3 HIT", -3)
    answer = asked("gg", "A.enra=?x2 B.life=20", "A fire enra")
    assert (str(answer.follows[-1]), "B.life" in answer.differences) == ("B takes 3 HIT, life 17", False)


@pytest.mark.parametrize(
    ("kind", "facts", "move", "path"),
    [
        ("pt", "A.leader=priestess round=4 A.v1=fighter B.v1=paladin", "A attack v1 B.v1", "A.leader.markers"),
        ("pt", "B.v1=paladin", "A attack leader B.v1", "A.leader"),
        ("gg", "", "A play comeback", "A.life"),
        ("pt", "A.v1=fighter B.v1=paladin", "A attack v1 B.v1", None),
    ],
)
def test_a_number_that_a_card_makes_uncertain_is_asked_for(kind, facts, move, path):
    answer = asked(kind, facts, move)
    assert answer.verdict == "legal"
    assert [(each.path, each.decides) for each in answer.questions[:1]] == ([(path, "outcome")] if path else [])


@pytest.mark.parametrize(
    ("facts", "move", "readings"),
    [
        ("A.datara=?x2 B.set=intercept", "A fire datara; B react intercept", ()),  # the card prints the ban
        ("A.hand=overboost,?", "A play overboost; draw enra", ()),
        ("A.enra=?x2", "A load enra +double-bullet", ("GG-6.5.4",)),
    ],
)
def test_our_reading_is_named_only_where_the_verdict_rests_on_it(facts, move, readings):
    answer = asked("gg", facts, move)
    assert (answer.verdict, answer.readings) == ("illegal", readings)


def test_the_part_at_fault_and_its_player_are_named():
    answer = asked("gg", "A.hand=comeback B.set=intercept", "A play comeback; B react intercept")
    assert (answer.player, answer.part) == ("B", "B react intercept")


def test_a_sentence_may_state_a_fact_in_passing():
    assert asked("pt", "B.v1=paladin", "A 전방1의 기사로 B 전방1 공격").differences["B.v1.damage"] == 3
    with pytest.raises(Unreadable):
        asked("pt", "A.v1=fighter B.v1=paladin", "A 전방1의 기사로 B 전방1 공격")


@pytest.mark.parametrize(
    ("kind", "facts", "move"),
    [
        ("gg", "A.enra=?", "A load enra; fire enra"),  # two moves
        ("pt", "", "A recruit knight v1; draw"),
        ("gg", "A.enra=? B.set=emergency-dodge", "A fire enra; react emergency-dodge"),  # B's seat is left out
        ("gg", "A.hand=smoke,?x2", "A play smoke; discard ?x2"),  # for `pay`
    ],
)
def test_a_slip_of_the_pen_is_no_forbidden_attempt(kind, facts, move):
    with pytest.raises(Refusal):
        asked(kind, facts, move)


def test_other_rules_hold_in_a_position_that_implies_more_than_it_states():
    overrides = Overrides(options={"double_bullet_overfills": "true"})
    assert asked("gg", "A.enra=?x2", "A load enra +double-bullet", overrides=overrides).verdict == "legal"
