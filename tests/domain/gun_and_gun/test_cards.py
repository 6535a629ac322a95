from collections import Counter
from pathlib import Path

import pytest
from gibo.domain import titles
from gibo.domain.core.definition import ruleset
from gibo.domain.core.words import spelt_in
from gibo.replays.notation.lexicon import lexicon
from support import findings, game, record

GG = titles.title("gun-and-gun")
CARDS = [card for pack in GG.packs() for card in pack.cards]


def test_every_card_has_the_numbers_of_the_data():
    lines = Path(__file__).with_name("printed.txt").read_text(encoding="utf-8").splitlines()[1:]
    printed = {id: (pack, ja, checked, set(numbers.split())) for pack, id, ja, checked, numbers in map(fields, lines)}
    ours = {
        card.id: (pack.name, card.ja, card.checked, {f"{name}={value}" for name, value in card.numbers().items()})
        for pack in GG.packs()
        for card in pack.cards
        if card.ja
    }
    assert len(printed) == 197
    assert ours == printed


def fields(line):
    return line.split(" | ")


def test_every_deck_has_twenty_cards():
    """GG-1.5."""
    decks = Counter(card.gun for card in CARDS if card.in_deck and card.ja for _ in range(card.copies))
    assert list(decks.values()) == [20] * 18


def test_every_card_has_a_korean_name():
    assert [card.id for card in CARDS if card.ja and not spelt_in("ko", GG.names_of(card))] == []


def test_every_name_is_read_as_its_card():
    names = lexicon(ruleset(GG))
    for card in CARDS:
        for name in GG.names_of(card):
            (line,) = record(f'A fire enra; use "{name}"', "gg").statements
            assert not line.error, name
            assert line.clauses[1].args == (card.shared or card.id,)
        assert names.read(card.id) == (card.id,)


def test_the_base_set_is_whole():
    """GG-1.3. Every printed card has a Japanese name."""
    printed = [card for card in GG.pack("base").cards if card.ja]
    assert Counter("deck" if card.in_deck else card.kind for card in printed) == {
        "gunner": 4,
        "skill": 12,
        "gun": 6,
        "deck": 48,
    }


def test_every_example_line_is_notation():
    lines = [card.example(place) for card in CARDS for place in card.powers]
    assert [str(each.error) for each in record("\n".join(lines), "gg").statements if each.error] == []


@pytest.mark.parametrize("name", ["enra", "エンラ", "엔라", "変質式連発銃 エンラ", '"Enra, Transmuting Repeater"'])
def test_a_gun_answers_to_its_name_and_to_the_last_word_of_it(name):
    assert game(f"set A.enra=?\nA fire {name}", "gg").facts()["B.life"] == 29


def test_a_lineup_may_be_written_in_any_language():
    facts = game("lineup A: ヒバナ-엔라/ヌエ（朧走り）\nlineup B: Ran - hakumen / uwan (Do My Best!!)", "gg").facts(
        view="all"
    )
    assert (facts["A.guns"], facts["A.skill"], facts["B.skill"]) == (("enra", "nue"), "hazy-dash", "do-my-best")


@pytest.mark.parametrize(
    "line",
    [
        "A play ?",
        "A skill",
        "A load enra +?",
        "A fire smoke",
        "A end; draw enra; choose smoke",
        "gap A.guns=enra",
        "gap A.field=?",
        "gap A.enra=+smoke",
        "see A.nue.load=0",
    ],
)
def test_what_cannot_be_followed_is_unreadable(line):
    assert findings(f"set A.hand=?x2\n{line}", "gg") == [("unreadable", 3)]
