"""Errata in headers and in files, printings, and installed packs."""

import json

import pytest
from gibo.domain import titles
from gibo.domain.core import installed
from gibo.domain.core.definition import Ruleset, ruleset
from gibo.domain.core.effects import Script
from gibo.domain.core.errata import keys, reprinted
from gibo.domain.core.powers import Power, effect
from gibo.domain.core.words import LANGUAGES
from gibo.domain.gun_and_gun.card_types import Action, Gun
from gibo.domain.gun_and_gun.vocabulary.life import heal
from gibo.replays import Overrides, Unreadable, audit
from gibo.replays.cards.errata import parse_errata, read_errata, schema
from support import ROOT, described, findings, record

PT, GG = titles.title("pixel-tactics"), titles.title("gun-and-gun")
CASES = [
    (PT, "knight.attack=4", "set A.v1=knight B.v1=fighter\nA attack v1 B.v1\nsee B.v1.damage=4"),
    (PT, "Dragon Mage.leader.life=9", "set A.leader=dragon-mage\nsee A.leader.life=9"),
    (PT, "fighter.rear.amount=1", "set A.r1=fighter A.f1=fighter\nsee A.r1.attack=5 A.f1.attack=6"),
    (PT, "assassin.rear.amount=5", "set wave=rear A.r1=assassin\nA spell r1\nsee B.leader.damage=5"),
    (
        PT,
        "alchemist.most=1",
        "set wave=rear A.r1=alchemist B.v1=knight B.v2=witch\nA spell r1; target B.v1, B.v2 !stood",
    ),
    (PT, "knight.ko=기이사", "set A.v1=기이사\nsee A.v1=knight"),
    (GG, "enra.hit.3=6", "set A.enra.load=3\nA fire enra\nsee B.life=24"),
    (GG, "엔라.load_limit=1", "set A.hand=?x3\nA load enra\nA load enra !stood"),
    (GG, "smoke.cost=0", "set A.hand=smoke,?x2\nA play smoke\nsee A.hand.count=2"),
    (GG, "stratagem.amount=1", "set A.hand=stratagem,?x2\nA play stratagem; draw enra\nsee A.hand.count=2"),
    (
        GG,
        "bullet-catch.amount=1",
        "set B.gunner=kiruko B.skill=bullet-catch B.skill.used=yes A.enra.load=2\nA fire enra\nsee B.life=28",
    ),
    (GG, "natori.at_least=1", "set B.gunner=natori A.enra.load=1\nA fire enra\nsee A.life=29"),
    (
        GG,
        "armor-piercing-grenade.from_load=1",
        "set A.guns=enra,nue A.enra=+armor-piercing-grenade\nA fire enra\nsee B.life=27",
    ),
    (
        GG,
        "recycle.copies=3",
        "lineup A: hibana-enra/nue(hazy-dash)\nlineup B: ran-hakumen/uwan(punch)\nsee A.enra.deck.count=21",
    ),
]


@pytest.mark.parametrize(("title", "setting", "body"), CASES, ids=[case[1] for case in CASES])
def test_a_header_changes_this_game_and_no_other(title, setting, body):
    result = audit(record(f"errata: {setting}\n{body}", title.name))
    assert result.ok, described(result)
    assert not audit(record(body, title.name)).ok
    path, value = setting.split("=")
    key = ".".join(map(json.dumps, path.split(".")))
    errata = parse_errata(f"cards.{key} = {value if value.isdigit() else json.dumps(value)}")
    assert audit(Overrides(errata=errata).written_into(record(body, title.name))).ok
    assert not value.isdigit() or audit(record(body, title.name), Overrides(errata=errata)).ok


@pytest.mark.parametrize("title", [PT, GG], ids=lambda title: title.name)
def test_every_number_of_every_card_can_be_changed_alone(title):
    for card in (card for pack in title.packs() for card in pack.cards):
        printed = keys(card)
        for key, value in printed.items():
            if isinstance(value, str):
                continue
            twin = reprinted(card, {key: (value or 0) + 1})
            assert keys(twin) == printed | {key: (value or 0) + 1}
            assert all(each.power is power for power in twin.powers.values() for each in power.abilities)
        assert keys(card) == printed


def test_a_number_that_the_data_lacks_can_be_supplied():
    numbers = {"style": "light", "weight": 1, "load_limit": 1, "max_load": 4}
    gun = Gun("Invented", "Gun", hits={1: 1, 3: None, 4: 9}, **numbers)
    assert reprinted(gun, {"hit.2": 2, "hit.3": 6}).hits == {1: 1, 2: 2, 3: 6, 4: 9}
    card = Action("Invented", "enra", Power("Heal X.", Script(heal(None))), copies=1)
    assert reprinted(card, {"amount": 4}).power.abilities[0].effects[0].args == (4,)


def test_an_erratum_changes_the_text_and_marks_it():
    rules = record("errata: overboost.amount=4\nerrata: enra.weight=3", GG.name).rules
    assert rules.shown.card("overboost").power.text == "Draw 4. [Errata: draw.amount is 4, not 5.]"
    assert (GG.card("overboost").power.text, rules.shown.card("enra")) == ("Draw 5.", GG.card("enra"))


@pytest.mark.parametrize(
    "header",
    [
        "knight",
        "knight.attack=",
        "knight.attack=-1",
        "knight.life=0",
        "knight.attack=99999",
        "knigt.attack=1",
        "banner.attack=1",
        "knight.amount=1",
        "knight.name=Fighter",
        "knight.name=v1",
        "knight.attack=1\nerrata: knight.attack=2",
    ],
)
def test_a_wrong_header_is_unreadable_at_its_line(header):
    assert findings(f"errata: {header}\nset round=2") == [("unreadable", 2 + header.count("\n"))]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[card.knight]\nattack = 4", ["`card`", "`cards`"]),
        ("[knight]\nattack = 4", ["[cards.knight]"]),
        ("[cards.knigt]\nattack = 4", ["`knigt`", "`knight`"]),
        ("[cards.enraa]\nweight = 4", ["`enraa`", "`enra`"]),
        ("[cards.knight]\natack = 4", ["`atack`", "`attack`"]),
        ("[cards.enra]\nhit.9 = 4", ["`hit.9`", "hit.1, hit.2, hit.3"]),
        ("[cards.knight]\nattack = 4.5", ["`cards.knight.attack`", "4.5", "whole number"]),
        ("[cards.knight]\nattack = true", ["`cards.knight.attack`", "true"]),
        ("[cards.knight]\nattack = -1", ["`cards.knight.attack`", "-1"]),
        ('[cards.knight]\nattack = "four"', ["`knight.attack`", "four", "whole number"]),
        ("[cards.knight]\nname = 4", ["`knight.name`", "a name"]),
        ("[cards.comeback]\namount = 4", ["action.deal.amount, action.deal_2.amount"]),
        ("[cards]\nknight = 4", ["`cards.knight`"]),
        ("[options]\ndraw_limt = 4", ["`draw_limt`", "`draw_limit`"]),
        ('[options]\nrecoil = "befor"', ["`befor`", "`before`"]),
        ('game = "pixel-tactic"', ["`pixel-tactics`"]),
        ("[cards.knight", ["not TOML"]),
        ("", ["changes nothing"]),
    ],
)
def test_a_wrong_file_names_its_fault_and_suggests_what_is_right(tmp_path, text, words):
    (tmp_path / "errata.toml").write_text(text)
    with pytest.raises(Unreadable) as error:
        read_errata(tmp_path / "errata.toml")
    assert [word for word in ("errata.toml", *words) if word not in str(error.value)] == [], str(error.value)


def test_a_file_overrules_a_header_and_keeps_the_line_numbers():
    overrides = Overrides(errata=parse_errata("cards.knight.attack = 5\noptions.draw_limit = 2"))
    body = "errata: Knight.attack=4\nerrata: knight.life=1\noption: draw-limit=9\nset round=2\nA draw"
    written = overrides.written_into(record(body))
    assert [header.value for header in written.headers] == ["knight.life=1", "draw_limit=2", "knight.attack=5"]
    assert [(each.kind, each.line) for each in audit(written).findings] == [("illegal", 6)]


def test_the_published_schema_is_todays():
    assert json.loads((ROOT / "docs" / "errata.schema.json").read_text()) == schema()


def test_a_printing_replaces_cards_of_its_pack_wherever_it_is_named():
    box = PT.pack("box-1")
    one = box.printing("one", "Invented.", reprinted(PT.card("knight"), {"attack": 9}))
    two = box.printing("two", "Invented.", reprinted(PT.card("witch"), {"attack": 8}))
    assert (one.name, [card.id for card in one.cards]) == ("box-1@one", [card.id for card in box.cards])
    for packs in ((one, two), (two, one, box)):
        rules = Ruleset(PT, "summary", ruleset(PT).options, packs)
        assert (rules.shown.card("knight").attack, rules.cards["witch"].attack, len(rules.playable)) == (9, 8, 25)
    with pytest.raises(ValueError, match="banner"):
        box.printing("three", "Invented.", PT.card("banner"))


def test_an_erratum_changes_the_text_in_every_language():
    power = reprinted(PT.card("scientist"), {"draw.amount": 1}).powers["flank"]
    assert (power.text_in("en"), power.text_in("ja")) == ("Spell: draw 1 card.", "魔法: 1枚引く。")
    texts = [reprinted(PT.card("assassin"), {"rear.amount": n}).powers["rear"].text_in("ko") for n in (2, 6)]
    assert ("피해 2를" in texts[0], "피해 6을" in texts[1]) == (True, True)


@pytest.mark.parametrize("title", [PT, GG], ids=lambda title: title.name)
def test_every_text_is_in_three_languages_with_its_numbers_filled_in(title):
    for pack in map(title.pack, title.own_packs):
        assert set(pack.sources) == set(LANGUAGES)
        for power in (power for card in pack.cards for power in card.powers.values()):
            assert set(power.texts) == set(LANGUAGES) and (not power.reading or set(power.readings) == set(LANGUAGES))
            assert "{" not in "".join(power.text_in(each) + power.reading_in(each) for each in LANGUAGES), power.key


def test_a_printing_loads_only_when_named():
    assert "box-1@early-en" not in [pack.name for pack in PT.packs()]
    assert PT.pack("box-1@early-en").cards[0].leader.life == 14 != PT.card("alchemist").leader.life


def test_errata_reach_a_python_packs_own_effect():
    @effect
    def mend(act, amount, *, again=2):
        pass

    card = Action("Invented", "enra", Power("Mend {amount}.", Script(mend(3))), copies=1)
    assert (keys(card)["action.mend.amount"], keys(card)["action.mend.again"]) == (3, 2)
    assert reprinted(card, {"amount": 4}).power.text == "Mend 4."


PACK = """
from gibo.domain.core.powers import Pack
from gibo.domain.pixel_tactics.abilities import Card

PACK = Pack("club", "Invented.", (Card("Club Champion", attack=7, life=2),), invented=True)
"""


@pytest.fixture
def installed_packs(tmp_path, monkeypatch):
    (tmp_path / "club_cards.py").write_text(PACK)
    (about := tmp_path / "club-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: club\nVersion: 1\n")
    entries = "[gibo.packs]\npixel-tactics.club = club_cards:PACK\npixel-tactics.broken = no_such_module:PACK\n"
    (about / "entry_points.txt").write_text(entries)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(installed, "_LOADED", {})
    installed._entries.cache_clear()
    yield
    installed._entries.cache_clear()


def test_an_installed_pack_plays_and_takes_errata(installed_packs):
    body = "cards: box-1, club\nerrata: club champion.life=3\nset A.v1=Club Champion\nsee A.v1.attack=7 A.v1.life=3"
    result = audit(record(body))
    assert (result.ok, result.invented) == (True, ("club",)), described(result)


@pytest.mark.parametrize(("name", "words"), [("broken", "cannot be loaded"), ("os.path", "there is no pack")])
def test_a_record_loads_only_what_is_installed(installed_packs, name, words):
    (report,) = audit(record(f"cards: {name}")).findings
    assert words in report.message


def test_a_card_of_the_other_game_is_not_called_unknown():
    with pytest.raises(Unreadable, match="`knight` is a card of pixel-tactics"):
        parse_errata('game = "gun-and-gun"\n[cards.knight]\nattack = 4')


def test_the_width_and_case_of_an_option_do_not_matter():
    assert parse_errata('[options]\nRecoil = "Ｂｅｆｏｒｅ"') == parse_errata('[options]\nrecoil = "before"')


@pytest.mark.parametrize(
    "typed",
    [
        "```toml\n[cards.knight]\nattack = 4\n```",
        "[cards.knight]\rattack\N{NO-BREAK SPACE}= 4",
        "[Cards.Knight]\nAttack ＝ ４",
        "game = “pixel-tactics”\n[cards.knight]\nattack = 4",
    ],
)
def test_a_file_as_people_type_it(typed):
    assert parse_errata(typed) == parse_errata("[cards.knight]\nattack = 4")
