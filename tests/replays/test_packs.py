"""Users' pack files. All their cards are invented for these tests."""

import tomllib
from unicodedata import normalize

import pytest
from gibo.domain import titles
from gibo.domain.core.vocabulary import word_of
from gibo.replays import (
    Game,
    Overrides,
    Store,
    ask,
    audit,
    check_pack,
    find_powers,
    new_pack,
    parse,
    parse_errata,
    playtest,
    read,
    read_errata,
    read_pack,
    sketch,
    write_pack,
)
from support import CASES, described, findings, game, record

HEAD = 'game = "pixel-tactics"\npack = "club"\nsource = "Invented."\n'
CLUB = f"""{HEAD}
[cards.bulwark]
name = {{ en = "Bulwark", ko = "방벽" }}
attack = 1
life = 9
vanguard = {{ like = "fighter.vanguard" }}
flank = {{ like = "fighter.flank", amount = 3 }}  # another number
rear = {{ text = "Words that gibo shows and does not check." }}
trap = {{ like = "snare.trap", amount = 1 }}
leader = {{ name = "The Wall", attack = 3, life = 20, like = "fighter.leader", amount = 1 }}
"""
GAME = """game: pixel-tactics
id: g
cards: box-1, club
set A.v1=knight A.f1=방벽 B.leader=The Wall B.v1=fighter B.reserve=bulwark
see A.f1.attack=4 B.leader.life=20
A attack v1 B.v1; B reveal bulwark
see A.v1.damage=1
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "own").mkdir()
    monkeypatch.setenv("GIBO_PACKS", str(tmp_path / "own"))
    monkeypatch.setattr("gibo.replays.cards.playtest.MOST_GAMES", 1)
    (tmp_path / "game.gibo").write_text(GAME, encoding="utf-8")
    return tmp_path


def power(table, place="flank"):
    checked = check_pack(f"{HEAD}[cards.xx]\nattack = 1\nlife = 2\n{place} = {table}")
    assert not checked.problems, checked.problems
    return checked.pack.cards[0].powers[place]


@pytest.mark.parametrize("place", ["club.toml", "Club.TOML.txt", "own/club.toml"])
def test_a_pack_is_found_beside_the_record_or_in_the_users_folder(folder, place):
    (folder / place).write_text(CLUB, encoding="utf-8")
    result = audit(next(read(folder / "game.gibo")))
    assert result.ok, described(result)


def test_a_missing_pack_says_where_to_put_it():
    (report,) = audit(next(parse(GAME.partition("set ")[0]))).findings
    assert (report.line, "--pack" in str(report.hints[0])) == (3, True)


def test_a_given_pack_overrules_the_one_beside_the_record(folder):
    (folder / "club.toml").write_text(CLUB.replace("amount = 3", "amount = 5"), encoding="utf-8")
    (folder / "other.toml").write_text(CLUB, encoding="utf-8")
    given = Overrides(packs=(read_pack(folder / "other.toml"),))
    assert not audit(next(read(folder / "game.gibo"))).ok
    assert audit(next(read(folder / "game.gibo")), given).ok
    assert audit(next(parse(GAME.replace("cards: box-1, club\n", ""))), given).ok
    assert Game.of(record("cards: box-2\nset turn=A"), given).headers == (("cards", "box-2"),)


def test_a_stored_game_keeps_its_pack_and_its_text_carries_it(folder):
    (folder / "club.toml").write_text(CLUB, encoding="utf-8")
    with Store(str(folder / "gibo.db")) as store:
        store.add(Game.of(next(read(folder / "game.gibo"))))
        (folder / "club.toml").unlink()
        stored = store.load("g")
    assert stored.audit().ok and audit(next(parse(stored.text()))).ok
    assert Game.of(next(parse(stored.text()))).text() == stored.text()
    assert any("The Wall" in told.text or "Bulwark" in told.text for told in stored.log())


def test_errata_reach_a_users_card(folder):
    (folder / "own" / "club.toml").write_text(CLUB, encoding="utf-8")
    body = "cards: club\nerrata: bulwark.flank.amount=6\nset A.f1=bulwark\nsee A.f1.attack=7"
    assert audit(record(body)).ok
    assert record(body).rules.shown.card("bulwark").powers["flank"].text.startswith("Attack +6. [Errata")


def test_a_printing_corrects_our_cards(folder):
    patch = '[cards.fighter]\nname.ko = "싸움꾼"\nlife = 9\nflank = { amount = 5, text.ko = "공격 {amount}." }'
    (folder / "own" / "box-1@mine.toml").write_text(HEAD.replace("club", "box-1@mine") + patch, encoding="utf-8")
    own = record("cards: box-1@mine, box-1\nset A.f1=싸움꾼 A.v1=격투가 A.v2=knight\nsee A.f1.attack=9 A.v1.life=9")
    assert audit(own).ok
    card = own.rules.cards["fighter"]
    assert (card.name_in("ko"), card.powers["flank"].text_in("ko"), card.powers["flank"].text) == (
        "싸움꾼",
        "공격 5.",
        "Attack +5.",
    )
    assert titles.title("pixel-tactics").card("fighter").life == 8


def test_several_likes_join_their_texts_and_numbers():
    joined = power('{ like = ["fighter.flank", "fighter.rear", "gunner.rear"], attack_2.amount = 1 }')
    assert joined.text == "Attack +2. Attack +1. Ranged attack."
    assert joined.with_numbers({"attack.amount": 7}).text_in("ko").startswith("공격력 +7. 공격력 +1.")


@pytest.mark.parametrize(
    ("place", "like", "text", "word"),
    [
        ("order", '"assassin.rear"', "The enemy leader takes 3 damage.", "Order"),
        ("rear", '"assassin.order"', "Spell: defeat one hero.", "Spell"),
        (
            "rear",
            '["scientist.flank", "assassin.rear"]',
            "Spell: draw 2 cards. the enemy leader takes 3 damage.",
            "Spell",
        ),
    ],
)
def test_spells_and_orders_serve_as_one_another(place, like, text, word):
    made = power(f"{{ like = {like} }}", place)
    assert (made.text.lower(), [word_of(each) for each in made.abilities]) == (text.lower(), [word])


@pytest.mark.parametrize("title", [*map(titles.title, titles.NAMES)], ids=titles.NAMES)
def test_our_own_powers_fit_where_they_stand(title):
    format = title.pack_format()
    for card in (card for name in title.own_packs for card in title.pack(name).own_cards):
        for place, each in card.powers.items():
            format.check_fit(each, card.kind, place)
    known = {*format.vocabulary.words, *(name for names in format.vocabulary.names.values() for name in names)}
    known |= {each.name for word in format.vocabulary.words.values() for each in word.parameters}
    assert {word for each in format.contexts for word in each.words} | {*format.leaving} <= known


def test_a_changed_number_that_the_text_lacks_is_shown():
    assert power('{ like = "assassin.flank", amount = 3 }').text.endswith("counts twice. (multiply.amount = 3)")


def test_an_expression_without_a_text_is_shown_as_it_is():
    assert power('{ does = "armour(SELF, 1)" }').text == "armour(SELF, 1)"


def test_a_text_stays_text():
    text = "{0} {amount.__class__} {:card} %s <b>"
    assert power(f'{{ text = "{text}" }}').text == text


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("attack = 1", "Attack　＝　１").replace("cards.bulwark", "Cards.Bulwark"),
        lambda text: text.replace('"fighter.flank"', "“Fighter.Flank”").replace("life = 9", 'life = "9"'),
        lambda text: text.replace(", ", ",  # more\n  ").replace(" }", ",\n}"),
        lambda text: write_pack(check_pack(text).data),
    ],
)
def test_a_file_as_people_type_it(change):
    assert check_pack(change(CLUB)).carried("") == check_pack(CLUB).carried("")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("attack = 1", "atack = 1", 7, "Did you mean `attack`?"),
        ("attack = 1", "attack = 1.5", 7, "whole number from 0 to 200"),
        ("attack = 1", "attack = true", 7, "`attack` cannot be `true`"),
        ("attack = 1", "attack = 1\nattack = 2", 8, "given twice"),
        ("attack = 1\n", "", 5, "`attack` is missing"),
        ("life = 9", "life = 0", 8, "from 1 to 200"),
        ("life = 9", "life 9", 8, "not TOML"),
        ("life = 20", "life = -1", 13, "`leader.life` cannot be `-1`"),
        ("vanguard = {", "vangard = {", 9, "Did you mean `vanguard`?"),
        ('{ like = "fighter.vanguard" }', '"Intercept."', 9, "vanguard = { like ="),
        ('like = "fighter.vanguard"', 'lkie = "fighter.vanguard"', 9, "Did you mean `like`?"),
        ('"fighter.vanguard"', '"figter.vanguard"', 9, "Did you mean `fighter`?"),
        ('"fighter.vanguard"', '"fighter"', 9, "fighter.vanguard, fighter.flank"),
        ('"fighter.vanguard"', '"fighter.vanguard', 9, "not TOML"),
        ('"fighter.vanguard"', '"bulwark.flank"', 9, "no card `bulwark`"),
        ('like = "fighter.vanguard"', 'does = "intercpt()"', 9, "Did you mean `intercept`?"),
        ('"fighter.flank"', str(["diabolist.leader"] * 6), 10, "at most 20 abilities"),
        ('"snare.trap", amount = 1', '"fighter.flank"', 12, "`attack_bonus` means nothing here"),
        ('like = "fighter.vanguard"', 'does = "Spell(deal(1, THE_ATTACKER))"', 9, "needs one of: after_melee_attack"),
        ('"fighter.vanguard"', '["mystic.vanguard", "scientist.flank"]', 9, "only one of: Spell, Spell"),
        ("rear = {", 'order = { does = "Order(revive(CORPSES, paying_its_life=True))",', 11, "nothing here"),
        ('like = "fighter.vanguard"', 'does = "Watch(order_shown_by_rival())"', 9, "Use one of: "),
        ('like = "fighter.vanguard"', 'does = "at_wave_end(for_this_wave(SUPPORTER))"', 9, "needs its `lasting`"),
        ('like = "fighter.vanguard"', 'does = "intercept()", lasting = "armour(OWN, 1)"', 9, "one of: for_this_wave"),
        (
            'like = "fighter.vanguard"',
            'does = "Spell(for_this_wave())", lasting = "after_damage_to(HEROES, for_this_wave())"',
            9,
            "cannot stand in `lasting`",
        ),
        (
            'like = "fighter.vanguard"',
            'does = "Spell(for_this_wave())", lasting = "attack_bonus(OWN, 1, against(MARKED))"',
            9,
            "`MARKED` means nothing here",
        ),
        ('like = "snare.trap"', 'after = "atack"', 12, "attack, spell, order"),
        ('like = "snare.trap", amount = 1', 'after = "move"', 12, "needs a `like`"),
        ("amount = 1 }", 'cancel = "move" }', 12, "an order or a plain spell"),
        ("amount = 3", "amont = 3", 10, "amount`?"),
        ("amount = 3", "amount = 999", 10, "from 0 to 200"),
        ('"fighter.flank"', '"berserker.vanguard"', 10, '"attack.amount", "armour.amount"'),
        ("Words that", "\\u001b[2J", 11, "control characters"),
        ("Words that", "x" * 700, 11, "at most 600 characters"),
        ('ko = "방벽"', 'kr = "방벽"', 6, "no key `kr`"),
        ('en = "Bulwark"', 'en = "Knight"', 6, "already means knight"),
        ("cards.bulwark", "cards.knight", 5, 'pack = "box-1@mine"'),
        ("cards.bulwark", "cards.v1", 6, "already means"),
        ("cards.bulwark", 'cards."방벽"', 5, "English letters"),
        ("cards.bulwark", "card.bulwark", 5, "Did you mean `cards`?"),
        ('"pixel-tactics"', '"pixel-tactic"', 1, "Did you mean `pixel-tactics`?"),
        ('"club"', '"box-1"', 2, "already"),
        ('"club"', '"../club"', 2, 'pack = "my-box"'),
        ('"club"', '"box-1@mine"', 5, "no card `bulwark` to correct"),
        ("life = 9", "life = " + "[" * 5000 + "]" * 5000, 8, "nested more than"),
        ("life = 9", "a." * 5000 + "life = 9", 8, "nested more than"),
        ("life = 9", "#" * 300_000, 1, "at most 300,000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_has_its_line_and_a_suggestion(old, new, line, words):
    told = [(each.line, f"{each.text}. {each.hint}") for each in check_pack(CLUB.replace(old, new, 1)).problems]
    assert any(at == line and words in text for at, text in told), told


def test_a_card_that_its_gun_lists_as_unplayed_needs_nothing_to_begin_its_lasting():
    text = 'game = "gun-and-gun"\npack = "w-shout@mine"\nsource = "Invented."\n[cards.tuning-bomb]\ncopies = 1'
    assert not check_pack(text).problems


def test_an_operation_played_as_an_order_is_in_force_without_its_lasting(folder):
    operation = 'does = "attack_bonus(OWN, 1), at_round_end(for_this_wave())", lasting = "attack_bonus(OWN, 5)"'
    text = CLUB.replace('trap = { like = "snare.trap", amount = 1', f"operation = {{ {operation}")
    (folder / "own" / "club.toml").write_text(text, "utf-8")
    played = game("cards: box-1, club\noption: reserve_slots=0\nset A.hand=bulwark A.v1=knight\nA order bulwark")
    assert played.facts()["A.v1.attack"] == played.facts(at=0)["A.v1.attack"] + 1


@pytest.mark.parametrize("place", ["club.toml", "own/club.toml"])
def test_an_errata_file_names_a_card_of_a_pack_that_a_record_would_find(folder, place):
    (folder / place).write_text(CLUB, encoding="utf-8")
    (folder / "errata.toml").write_text('[cards."방벽"]\nleader.life = 25', encoding="utf-8")
    result = audit(next(read(folder / "game.gibo")), Overrides(errata=read_errata(folder / "errata.toml")))
    assert "the replay has B.leader.life=25" in result.findings[0].message


def test_a_name_in_errata_is_composed_as_one_in_a_pack_is():
    (setting,) = parse_errata(normalize("NFD", '[cards.knight]\nko = "방벽"'))
    assert setting.value == "방벽"


@pytest.mark.parametrize(
    ("does", "move", "fact", "value"),
    [
        ("before('attack', put_on_deck(OWN_HEROES))", "B attack v1 A.v1", "A.v1", "empty"),
        ("before('attack', defeat(THE_ATTACKER))", "B attack v1 A.v1", "A.v1.damage", 0),
        ("before('move', put_on_deck(THAT_HERO))", "B move v1 v3", "B.v3", "empty"),
        ("during_own_attack(put_on_deck(THE_VICTIM), asks='')", "A attack v1 B.v1", "B.v1", "empty"),
    ],
)
def test_a_deed_fails_when_what_comes_before_it_takes_its_piece_away(folder, does, move, fact, value):
    (folder / "own" / "club.toml").write_text(CLUB.replace('like = "fighter.vanguard"', f'does = "{does}"'), "utf-8")
    played = game(f"cards: box-1, club\nset turn={move[0]} A.v1=bulwark B.v1=healer\n{move}")
    assert played.facts()[fact] == value


def test_fired_cards_can_be_discarded_by_a_lasting_effect(folder):
    power = 'action = { does = "Script(lasts(THIS_TURN))", lasting = "all_fired_cards_discarded()" }'
    card = f'[cards.waste]\nkind = "action"\ngun = "enra"\ncopies = 1\n{power}'
    (folder / "own" / "club.toml").write_text(HEAD.replace("pixel-tactics", "gun-and-gun") + card, "utf-8")
    text = "game: gun-and-gun\ncards: base, club\nset A.hand=waste A.enra=?x2\nA play waste\nA fire enra"
    facts = Game.of(next(parse(text))).facts()
    assert (facts["A.voltage.count"], facts["A.discard.count"]) == (0, 3)


def test_powers_that_all_set_each_other_off_meet_a_limit(folder):
    card = 'attack = 1\nlife = 9\nvanguard = { does = "after_damage_to(HEROES, deal(1, HEROES))" }\n'
    (folder / "own" / "club.toml").write_text(HEAD + "".join(f"[cards.{id}x]\n{card}" for id in "cdefgh"), "utf-8")
    start = "cards: box-1, club\nset A.v1=cx A.v2=dx A.v3=ex B.v1=fx B.v2=gx B.v3=hx"
    assert "sets off at most 2000 powers" in audit(record(f"{start}\nA attack v1 B.v1")).findings[0].message


def test_a_skill_needs_its_power():
    text = new_pack("gunner").replace('skill = { like = "doping.skill" }', "")
    assert [str(each.text) for each in check_pack(text).problems] == ["`skill` is missing"]


@pytest.mark.parametrize(("listed", "errors"), [("my-bullet", []), ("ash-round", ["needs the card `ash-round`"])])
def test_a_gun_lists_as_unplayed_a_card_with_no_power_or_of_another_pack(folder, listed, errors):
    data = tomllib.loads(new_pack("gun"))
    data["cards"]["my-gun"]["unplayed"] = [listed]
    del data["cards"]["my-bullet"]["bullet"]
    (folder / "own" / "my-box.toml").write_text(write_pack(data), "utf-8")
    result = audit(next(parse("game: gun-and-gun\ncards: base, my-box\nset A.guns=my-gun,enra\nA end")))
    assert [each.message.removeprefix("the pack `my-box` ") for each in result.findings[:1]] == errors


def test_a_gunner_has_no_gun_of_its_own_to_load():
    text = new_pack("gunner").replace('like = "eko.ability"', 'does = "Activated(load(1, DECK, this_gun=True))"')
    assert [str(each.text) for each in check_pack(text).problems] == ["`this_gun` means nothing here"]


def test_the_rival_defeats_among_the_same_heroes_as_the_controller(folder):
    spell = 'does = "Spell(defeat_back_and_forth(FORERUNNER | SUPPORTER))"'
    (folder / "own" / "club.toml").write_text(CLUB.replace('like = "fighter.flank", amount = 3', spell), "utf-8")
    start = "cards: box-1, club\nset wave=flank A.f1=bulwark A.v1=healer A.r1=oracle B.v1=healer"
    played = game(f"{start}\nA spell f1; target A.v1; B target A.r1")
    assert [played.facts()[slot] for slot in ("A.v1", "A.r1", "B.v1")] == ["corpse:healer", "corpse:oracle", "healer"]


def test_every_mistake_is_named_at_once():
    text = CLUB.replace("fighter.", "figter.") + "[cards.other]\natack = 1\nlife = 1\n"
    assert [each.line for each in check_pack(text).problems] == [9, 10, 13, 14, 15]


def test_a_mistake_in_a_records_pack_names_the_file_and_the_line(folder):
    (folder / "club.toml").write_text(CLUB.replace("life = 9", "lfe = 9"), encoding="utf-8")
    first = audit(next(read(folder / "game.gibo"))).findings[0]
    assert (first.kind, first.line, "club.toml:5" in first.message) == ("unreadable", 3, True)


def test_two_packs_with_the_same_card_are_refused(folder):
    for name in ("club", "copy"):
        (folder / "own" / f"{name}.toml").write_text(CLUB.replace('"club"', f'"{name}"'), encoding="utf-8")
    assert "already means" in audit(record("cards: club, copy")).findings[0].message


def test_a_deck_card_needs_its_gun(folder):
    text = new_pack("action")
    assert "Did you mean `enra`?" in str(check_pack(text.replace('"enra"', '"enro"')).problems[0].hint)
    (folder / "own" / "my-box.toml").write_text(text)
    assert "needs the card `enra`" in audit(record("cards: w-shout, my-box", "gg")).findings[0].message
    assert "25 cards" in str(playtest(check_pack(text)).notes[0])


@pytest.mark.parametrize("kind", ["pixel-tactics", "trap", "gg", "gun", "gunner", "skill", "reaction"])
def test_a_new_file_can_be_played_as_it_is(kind):
    result = playtest(check_pack(new_pack(kind)))
    assert (result.games, result.failure) == (1, None)


@pytest.mark.parametrize("title", [*map(titles.title, titles.NAMES)], ids=titles.NAMES)
def test_every_like_that_is_printed_gives_the_same_power(title):
    for found in find_powers("", title.name).matches:
        (_, _, card), place, printed = found
        own = (cards := tomllib.loads(new_pack(card.kind))["cards"])[f"my-{card.kind}"]
        own[place] = (own[place] if place == "leader" else {}) | found.like
        checked = check_pack(write_pack({"game": title.name, "pack": "club", "source": "-", "cards": cards}))
        if card.id in ("ash-round", "tuning-bomb"):  # these do nothing unless their gun lists them
            assert str(checked.problems[0].hint).endswith("unplayed")
            continue
        assert not checked.problems, printed.key
        assert checked.pack.cards[0].powers[place].text == printed.text


def unchecked(body, packs="box-1, worded", game="pixel_tactics"):
    given = Overrides(packs=(read_pack(CASES / game / "users_packs" / "worded.toml"),))
    result = audit(record(f"cards: {packs}\n{body}", game.replace("_", "-")), given)
    assert result.ok, described(result)
    return [each.line - 3 for each in result.findings if each.kind == "unchecked"]


def test_a_power_with_only_text_leaves_the_moves_that_it_could_touch_unchecked():
    assert unchecked("set A.hand=dreamer\nA draw\nA recruit dreamer v1\nB draw") == [2, 3]
    assert unchecked("set A.v1=dreamer\nA move v1 f1\nA draw") == [1]
    assert unchecked("set A.hand=dreamer\nA order dreamer\nA draw") == [1]
    assert unchecked("set A.guns=enra,pipe A.hand=?x2\nA load enra ?", "base, worded", "gun_and_gun") == [1]
    assert unchecked("set A.hand=rummage,?\nA load enra ?\nA play rummage", "base, worded", "gun_and_gun") == [2]


def test_a_move_that_a_power_with_only_text_might_allow_is_not_called_illegal():
    body = "set A.leader={} A.r1=fighter A.v1=knight B.v1=knight wave=rear\nA attack r1 B.v1"
    assert set(unchecked(body.format("dreamer"))) == {1}
    assert [each.kind for each in audit(record(body.format("healer"))).findings] == ["illegal"]


def test_a_trap_with_only_text_is_not_given_away_by_a_finding():
    assert unchecked("set A.hand=riddle\nA trap riddle\nA draw\nB draw; A reveal riddle") == [3]


def test_a_judge_is_shown_the_text_and_gets_no_confident_verdict():
    given = Overrides(packs=(read_pack(CASES / "pixel_tactics" / "users_packs" / "worded.toml"),))
    answer = ask(sketch("pt", "A.v1=fighter B.v1=dreamer", overrides=given), "A attack v1 B.v1")
    assert (answer.verdict, "dreamer.vanguard" in answer.powers) == ("unknown", True)
    assert (
        ask(sketch("pt", "B.reserve=?", packs="box-1, practice, worded", overrides=given), "A draw").verdict
        == "unknown"
    )


def test_a_trap_is_worded_from_its_parts():
    made = power('{ cancel = "spell", like = "scientist.flank", amount = 1 }', "trap")
    assert made.text == "When the rival casts a spell, that is cancelled. Draw 1 card."
    assert (
        power('{ after = "Attack", like = "assassin.order" }', "trap").text
        == "After the rival attacks: defeat one hero."
    )
    assert power('{ after = "attack", text = "Something." }', "trap").unchecked


def test_a_declared_card_points_to_what_it_cannot_say():
    (report,) = audit(record('card "Bulwark" attack=1 life=9 intercept')).findings
    assert "`intercept`" in report.message and "pack file" in str(report.hints[0])
    dreamer = 'card "Dreamer" attack=2 life=5\n'
    (report,) = audit(
        record(f"{dreamer}set A.leader=dreamer A.v1=fighter B.v1=paladin\nA attack v1 B.v1\nsee B.v1.damage=5")
    ).findings
    assert "A.leader is dreamer" in str(report.hints[-1]) and "do B.v1.damage=" in str(report.hints[-1])
    assert findings(f"{dreamer}set A.hand=dreamer,?\nA order dreamer; draw ?x2\nsee A.hand.count=3") == [
        ("unchecked", 4)
    ]


def test_a_draw_that_a_card_without_data_calls_for_is_hidden():
    played = game('card "Dreamer" attack=2 life=5\nset A.hand=dreamer\nA order dreamer; draw knight')
    assert ["knight" in played.steps[-1].said.seen_by(viewer).text for viewer in "AB"] == [True, False]
