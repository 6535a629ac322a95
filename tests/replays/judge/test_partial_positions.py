"""Nobody is accused on a fact that nobody stated, and with every fact stated an illegal move is found."""

from functools import cache
from random import Random

import pytest
from gibo.domain import titles
from gibo.domain.core.answers import SILENCE
from gibo.domain.core.moves import Fact, Unreadable
from gibo.domain.core.position import words_of
from gibo.domain.core.seats import RIVAL
from gibo.replays import Game, Refusal, ask, parse, simulate, sketch
from gibo.replays.notation.writer import write_clause, write_fact
from hypothesis import given, settings
from hypothesis import strategies as st

DERIVED = (".count", ".attack", ".keywords", ".load", ".max", ".hit", ".known", "winner")
WITH_POWERS = (".leader", ".gunner", ".field", ".effects", ".aside", ".skill", ".skill.used", ".running", ".reserve")


@cache
def played(kind, games):
    return [Game.of(next(parse(text))) for text in simulate(kind, games, 17)]


def a_move(kind, games, rng):
    """A game before one of its moves, once set-up is over, and that move."""
    game = rng.choice(played(kind, games))
    moves = [step for step in game.steps if step.said.kind == "move"]
    step = rng.choice([each for each in moves if each.typed.head.word not in ("pick", "leader")][2:])
    return game.in_play(step.move - 1, "all"), step.said.text


def whole(in_play):
    """Every fact of a position that can be stated."""
    facts = in_play.engine.facts.current()

    def derived(path):
        of_a_card = path.count(".") == 2
        return path.endswith(DERIVED) or (of_a_card and path.endswith(".life"))

    def of_a_corpse(path):
        return path.count(".") == 2 and str(facts.get(path.rpartition(".")[0])).startswith("corpse")

    return {path: words_of(value) for path, value in facts.items() if not derived(path) and not of_a_corpse(path)}


def asked(kind, facts, move):
    return ask(sketch(kind, " ".join(write_fact(Fact(*each)) for each in facts.items())), move, view="all")


def without_unnamed_powers(facts, part):
    """The whole position, in which the cards that `part` leaves out have no powers."""
    plain = {}
    for path, value in facts.items():
        is_hero = f"{path}.acted" in facts and not path.endswith(".leader")
        is_operation = path.endswith(".markers") and ".leader" not in path
        if path in part or not (is_hero or is_operation or path.endswith(WITH_POWERS) or "+" in "".join(value)):
            plain[path] = value
        elif is_hero or f"{path}.fired" in facts:
            plain[path] = ("?",) * len(value)
    return plain


def check_legal_move(kind, games, seed):
    rng = Random(seed)
    in_play, move = a_move(kind, games, rng)
    facts, share = whole(in_play), rng.random()
    part = {path: value for path, value in facts.items() if rng.random() < share}
    try:
        answer = asked(kind, part, move)
    except Refusal:
        return "refused"  # such as a move that needs a clause here which it did not need there
    if answer.verdict == "illegal":
        # The powers of cards that nobody named are left aside, so the move must have needed one.
        plain = without_unnamed_powers(facts, part)
        assert plain != facts and asked(kind, plain, move).verdict == "illegal", (part, move, answer.reasons)
        assert asked(kind, facts, move).verdict != "illegal", (facts, move, answer.reasons)
    return answer.verdict


def check_illegal_move(kind, games, seed):
    rng = Random(seed)
    in_play, _ = a_move(kind, games, rng)
    facts = whole(in_play)
    # What might be tried at another time, or by the other player, is mostly illegal here.
    heads = [head for _ in range(3) for head in a_move(kind, games, rng)[0].candidates()] + in_play.candidates()
    rng.shuffle(heads)
    for head in heads:
        head = head._replace(seat=facts["turn"][0] if rng.random() < 0.95 else RIVAL[facts["turn"][0]])
        try:
            if in_play.attempt(head, SILENCE):
                continue
        except Unreadable:
            continue
        answer = asked(kind, facts, write_clause(head, in_play.rules))
        assert answer.verdict == "illegal", (facts, head, answer.reasons)
        assert answer.rule in in_play.rules.title.catalogue()
        return
    pytest.fail("no illegal move was found")


@pytest.mark.parametrize("kind", titles.NAMES)
@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 10**6))
def test_a_legal_move_is_never_illegal_in_a_part_of_its_position(kind, seed):
    check_legal_move(kind, 2, seed)


@pytest.mark.parametrize("kind", titles.NAMES)
@settings(max_examples=10, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 10**6))
def test_an_illegal_move_is_illegal_in_its_whole_position(kind, seed):
    check_illegal_move(kind, 2, seed)


@pytest.mark.long
@pytest.mark.parametrize("kind", titles.NAMES)
def test_both_at_length(kind):
    verdicts = [check_legal_move(kind, 12, seed) for seed in range(150)]
    assert verdicts.count("refused") + verdicts.count("illegal") < 15
    for seed in range(50):
        check_illegal_move(kind, 12, seed)


@pytest.mark.parametrize(
    ("other", "possible"), [("B.leader=sage", 1), ("B.leader=overlord", 1), ("B.v2=puppeteer", 1), ("B.v2=healer", 0)]
)
def test_a_second_copy_needs_a_card_that_takes_the_rivals(other, possible):
    answer = ask(sketch("pt", f"A.v1=knight A.f1=knight B.v1=? {other}"), "A attack v1 B.v1")
    assert (answer.rule != "PT-1.3") == possible
