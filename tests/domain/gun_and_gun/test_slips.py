"""What must hold for every card and every question, where `slips.gibo` has one case."""

import pytest
from gibo.domain.core.questions import Question
from gibo.domain.gun_and_gun.abilities import REACTION
from gibo.domain.gun_and_gun.title import TITLE
from gibo.replays import Game, audit, parse

REACTIONS = [card for name in TITLE.printed for card in TITLE.pack(name).cards if card.kind == REACTION]


@pytest.mark.parametrize("card", REACTIONS, ids=lambda card: card.id)
def test_a_reaction_resolves_with_nothing_to_answer(card):
    other = "nue" if card.gun == "enra" else "enra"
    (record,) = parse(
        f"game: gun-and-gun\ncards: {', '.join(TITLE.printed)}\n"
        f"set A.guns={card.gun},{other} A.hand={card.id},?x4\nA play {card.id} !stood GG-5.4.1\n"
    )
    assert [each.kind for each in audit(record).findings] == ["stood"]
    assert Game.of(record).steps[-1].entries[0].event.card == card.id


def test_every_question_lists_its_answers():
    def kinds(base):
        for kind in base.__subclasses__():
            yield from (kind, *kinds(kind))

    own = [kind for kind in kinds(Question) if kind.__module__.startswith(TITLE.package)]
    assert len(own) > 10
    assert [kind for kind in own if kind.sensible is Question.sensible] == []
