import pytest
from gibo.cli.render.terminal import width
from gibo.domain import titles
from gibo.replays.cards.vocabulary import kinds_of_value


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


@pytest.mark.parametrize(
    ("typed", "id", "near"),
    [
        ("스모크", "smoke", False),
        ("すもーく", "smoke", False),
        ("마녀", "witch", False),
        ("wich", "witch", True),
        ("dragn mage", "dragon-mage", True),
        ("스모그", "smoke", True),
        ("ダブルバレト", "double-bullet", True),
    ],
)
def test_a_card_by_a_name_in_any_language_or_a_near_one(gibo, typed, id, near):
    assert [card["id"] for card in gibo.json("cards", typed)] == [id]
    assert ("The nearest is" in gibo("cards", typed).stderr) == near


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("intercpet leader", "PT-6.1.2"),
        ("장전 limit", "GG-6.2.1"),
        ("スモーク", "GG-11.9"),
        ("맥시멈 리로드", "GG-7.4.2"),
    ],
)
def test_a_rule_by_a_near_spelling_or_a_word_of_the_rulebooks(gibo, typed, id):
    assert id in [rule["id"] for rule in gibo.json("rules", typed)]


@pytest.mark.parametrize("command", ["cards", "rules"])
@pytest.mark.parametrize("typed", ["zzzz", "!!", "x" * 5000], ids=["far", "no word", "long"])
def test_what_is_near_nothing_is_not_found(gibo, command, typed):
    gibo(command, typed, status=2)


def test_a_card_says_when_its_data_rests_on_one_source(gibo):
    assert [gibo.json("cards", name)[0]["single_source"] for name in ("smoke", "kasane", "witch")] == [
        True,
        False,
        False,
    ]
    assert "rests on one source" in gibo("cards", "smoke").stdout


def test_errata_says_when_it_takes_a_near_spelling(gibo):
    assert "The nearest is: Knight" in gibo("errata", "knigt").stderr


def test_a_card_has_its_names_and_numbers_in_other_languages(gibo):
    assert all(name in gibo("cards", "knight").stdout for name in ("기사", "ナイト"))
    assert "카덴자 4/20" in gibo("cards", "knight", "--lang", "ko").stdout
    listed = gibo("cards", "--lang", "ja").stdout.splitlines()
    assert any("スモーク" in line and "ダタラ" in line for line in listed)


def test_a_text_that_errata_amend_is_translated_wherever_it_is_quoted(gibo):
    (gibo.folder / "e.toml").write_text('game = "gun-and-gun"\n[cards.emergency-dodge]\namount = 2\n')
    position = ("--game", "gg", "--set", "A.enra=?x2 B.set=emergency-dodge", "A fire enra; B react emergency-dodge")
    for command in (("cards", "emergency-dodge"), ("ask", "--full", *position)):
        assert "2 less HIT. [Errata" in gibo(*command, "--errata", "e.toml").stdout
        told = gibo(*command, "--errata", "e.toml", "--lang", "ko").stdout
        assert "amount" in told
        assert "less HIT" not in told and "[Errata" not in told


def test_a_rules_authority_is_translated(gibo):
    assert "[rulebook]" in gibo("rules", "PT-6.1.2").stdout
    assert "[규칙서]" in gibo("rules", "PT-6.1.2", "--lang", "ko").stdout


def test_a_word_of_the_notation_is_found_in_any_language(gibo):
    for typed in ("Recruit", "배치", "配置"):
        assert ["recruit", "배치", "配置†"] in map(str.split, gibo("words", typed).output.splitlines())
    assert "no word matches `recruit`" in gibo("words", "recruit", "--game", "gg", status=2).output


def test_the_words_fit_a_terminal_and_say_which_are_ours(gibo):
    lines = gibo("words").output.splitlines()
    assert max(map(width, lines)) <= 80
    assert "model-translated" in lines[-1]


def test_the_vocabulary_is_found_by_a_word_its_kind_or_its_example(gibo):
    assert 'does = "armour(OWN_LEADER, 2)"' in gibo("vocabulary", "armour").output
    assert "FORERUNNER" in gibo("vocabulary", "selector", "--game", "pt").output
    assert "armour(" in gibo("vocabulary", "damage", "lowered").output
    assert "no word matches" in gibo("vocabulary", "armour", "--game", "gg", status=2).output


@pytest.mark.parametrize("title", [*map(titles.title, titles.NAMES)], ids=titles.NAMES)
@pytest.mark.interpreted
def test_the_vocabulary_has_every_word_with_its_docstring(title):
    listed = {word.name: word.about for kind in kinds_of_value(title) for word in kind.words}
    words = title.pack_format().vocabulary.words
    assert listed == {name: " ".join((word.about or word.source.__doc__ or "").split()) for name, word in words.items()}
