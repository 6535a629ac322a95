"""Words, their declarations, and reading expressions."""

from inspect import signature

import pytest
from gibo.domain import titles
from gibo.domain.core.moves import Unreadable

VOCABULARIES = {name: titles.title(name).pack_format().vocabulary for name in titles.NAMES}


@pytest.mark.interpreted
@pytest.mark.parametrize("game", VOCABULARIES)
def test_each_word_declares_the_parameters_that_it_has(game):
    for word in VOCABULARIES[game].words.values():
        made_by = word.source.__init__ if isinstance(word.source, type) else word.source
        own = [each for each in signature(made_by).parameters.values() if each.name not in ("self", "act")]
        own = [] if made_by is object.__init__ else own
        real = [(each.name, each.kind is each.VAR_POSITIONAL, each.kind is each.KEYWORD_ONLY) for each in own]
        assert [(each.name, each.repeats, each.by_name) for each in word.parameters] == real, word.name
        for declared, each in zip(word.parameters, own, strict=True):
            assert bool(declared.default) == (each.default is not each.empty), word.name
            assert type(each.default) is not int or declared.default == str(each.default), word.name


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("intercpt()", "Did you mean `intercept`?"),
        ("intercept", "needs its brackets"),
        ("deal(3, HEROES)", "does not say when it happens"),
        ("Spell(deal(HEROES, 3))", "`HEROES` cannot stand where `number` is wanted"),
        ("Spell(deal(3, heroes))", "Did you mean `HEROES`?"),
        ("Spell(deal(3))", "`deal` needs its `aim`"),
        ("Spell(deal(-3, HEROES))", "`-3` cannot stand"),
        ("Spell(deal(201, HEROES))", "`201` cannot stand"),
        ("armour(SELF, 1, 2)", "too many values"),
        ("armour(SELF, 1, flor=2)", "no further `flor`"),
        ("armour(SELF, 1, amount=2)", "no further `amount`"),
        ("free('jump')", "'recruit'"),
        ("armour(SELF, 1", "cannot be read"),
        ("SELF.test", "cannot stand"),
        ("[intercept() for x in HEROES]", "cannot stand"),
        ("print('x')", "there is no word `print`"),
        ("armour(" + "SELF & " * 20 + "SELF, 1)", "nested more than"),
        ("intercept(), " * 100, "longer than"),
    ],
)
def test_a_wrong_expression_is_named(expression, words):
    with pytest.raises(Unreadable) as error:
        VOCABULARIES["pixel-tactics"].abilities(expression)
    assert words in str(error.value)
