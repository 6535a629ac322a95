from collections import Counter

import pytest
from gibo.domain import titles
from support import findings, game, record

CARDS = titles.title("gun-and-gun").pack("base").cards


def test_the_base_set_is_whole():
    """GG-1.3, GG-1.5. Every printed card has a Japanese name."""
    printed = [card for card in CARDS if card.ja]
    assert Counter("deck" if card.in_deck else card.kind for card in printed) == {
        "gunner": 4,
        "skill": 12,
        "gun": 6,
        "deck": 48,
    }
    decks = Counter(card.gun for card in printed if card.in_deck for _ in range(card.copies))
    assert decks == dict.fromkeys(("enra", "nue", "datara", "kasane", "hakumen", "uwan"), 20)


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
        "A end; draw enra; take smoke",
        "gap A.guns=enra",
        "gap A.field=?",
        "gap A.enra=+smoke",
        "see A.nue.load=0",
    ],
)
def test_what_cannot_be_followed_is_unreadable(line):
    assert findings(f"set A.hand=?x2\n{line}", "gg") == [("unreadable", 3)]
