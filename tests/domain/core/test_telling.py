"""What every event of every game must have."""

from string import Formatter

from gibo.domain import titles
from gibo.domain.core.events import TOPICS, Event, FactsDerived
from gibo.domain.pixel_tactics.events.units import DamageHealed
from gibo.domain.pixel_tactics.grid import Who


def test_an_event_tells_its_sentence_with_its_own_values():
    knight = Who("A.v1", "knight", 3)
    text = DamageHealed(knight, 2, 1).tell()
    assert (text.template, text.values) == ("{:who} heals {} damage, now {}", (knight, 2, 1))


def test_every_event_of_a_game_has_a_sentence_that_names_only_its_fields():
    for name in titles.NAMES:
        titles.title(name)
    kinds = [kind for kind in TOPICS.values() if kind.__module__.startswith("gibo.domain") and kind is not FactsDerived]
    assert len(kinds) > 100
    for kind in kinds:
        assert bool(kind.told) == (kind.tell is Event.tell), kind
        fields = {field.partition(".")[0] for _, field, _, _ in Formatter().parse(kind.told) if field}
        assert fields <= set(kind.__match_args__), kind
