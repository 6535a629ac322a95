"""A step has the same typed move whether it was just replayed or comes out of a store."""

from gibo.domain.core.moves import Clause, Mark, Move
from gibo.replays import Game, Refusal, read
from gibo.replays.notation.stored import stored_step
from support import CORPUS, cases, game


def steps_of(steps):
    for step in steps:
        yield step
        yield from steps_of(step.branch)


def assert_read_back(played):
    for step in steps_of(played.steps):
        again = stored_step(step.move, step.said)
        assert (again.typed, again.typed_views) == (step.typed, step.typed_views), step.said.text


def test_a_step_keeps_its_move_for_each_viewer():
    step = game("set A.hand=?x2\nA draw knight !retracted PT-4.1").steps[-1]
    assert step.typed == step.typed_for("A") == Move((Clause("draw", ("knight",), "A"),), Mark("retracted", "PT-4.1"))
    assert step.typed_for("B").head == Clause("draw", (), "A")


def test_every_statement_of_the_rule_tests_and_the_corpus_is_read_back():
    for record in [*cases(), *(each for path in CORPUS.glob("*.gibo") for each in read(path))]:
        try:
            assert_read_back(Game.of(record))
        except Refusal:
            continue


def test_free_text_is_read_back():
    assert_read_back(
        game(r"""
            card "Big, B: one" attack=1 life=2
            set A.v1=fighter
            label A first, ?x2: strike
            A pass
            ruling "Head; judge" "Red said \"no !stood\", twice"; backup A first, ?x2: strike; penalty B game loss
        """)
    )
