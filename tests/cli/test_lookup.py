import pytest


@pytest.mark.parametrize("name", ["witch", "WITCH", "Hepzibah Culotre"])
def test_a_card_shows_our_reading_and_an_example(gibo, name):
    text = gibo("cards", *name.split()).stdout
    assert "Our reading: The row is taken in one unit" in text
    assert "A order witch; choose B.rear" in text


def test_invented_cards_say_so(gibo):
    assert "Snare (invented)" in gibo("cards", "snare").stdout
    assert gibo.json("cards", "snare")[0]["invented"]
    file = gibo.write("cards: box-1, practice\nset")
    assert all("invented" in gibo(command, file).stdout.casefold() for command in ("audit", "show", "log"))


def test_a_rule_comes_with_its_sub_rules(gibo):
    rules = gibo.json("rules", "pt-6.2")
    assert [(rule["id"], rule["authority"]) for rule in rules[:3]] == [
        ("PT-6.2.1", "summary"),
        ("PT-6.2.2", "gap"),
        ("PT-6.2.3", "secondary"),
    ]
    assert "our own reading" in " ".join(gibo("rules", "PT-6.2.2").stdout.split())


def test_rules_by_words(gibo):
    assert "PT-6.1.2" in [rule["id"] for rule in gibo.json("rules", "intercept", "leader")]
    gibo("rules", "PT-99", status=2)
