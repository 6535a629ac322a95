"""A user's pack at the command line. Its card is invented."""

import json
import subprocess
import sys

import pytest
from support import manual

CLUB = """game = "pixel-tactics"
pack = "club"
source = "Invented."

[cards.bulwark]
name = "<b>Bulwark"
attack = 1
life = 9
flank = { like = "fighter.flank", amount = 3 }
"""
GAME = "id: g\ncards: box-1, club\nset wave=flank A.f1=bulwark B.v1=knight\nA attack f1 B.v1\nsee B.v1.damage=4"


@pytest.fixture
def game(gibo):
    (gibo.folder / "club.toml").write_text(CLUB)
    return gibo.write(GAME)


def test_a_users_pack_is_shown_as_theirs(gibo, game):
    position = ("--game", "pt", "--pack", "club.toml", "--set", "wave=flank A.f1=bulwark B.v1=knight")
    for command in (
        ("audit", game),
        ("show", game),
        ("log", game),
        ("ask", *position, "A attack f1 B.v1"),
        ("cards", "bulwark", "--pack", "club.toml"),
        ("cards", "--pack", "club.toml"),
    ):
        assert "user's pack" in gibo(*command).stdout, command
    assert gibo.json("ask", *position, "A attack f1 B.v1")["users"] == ["bulwark"]
    page = gibo("publish", game, "-o", "-").stdout
    assert "s pack: club" in page and "&lt;b&gt;Bulwark" in page and "<b>Bulwark" not in page


def test_an_export_needs_no_file(gibo, game):
    gibo("import", game)
    (gibo.folder / "club.toml").unlink()
    (gibo.folder / "moved.gibo").write_text(gibo("export", "g").stdout)
    gibo("audit", "moved.gibo", "g")
    gibo("play", "g", "A pass")
    assert "Bulwark" in gibo("show", "g").stdout
    assert [each["id"] for each in gibo.json("list", "--card", "bulwark")] == ["g"]


def test_statistics_name_a_users_card(gibo, game):
    led = gibo.write("cards: club\nset A.leader=bulwark B.leader=bulwark\nresult A concede")
    assert "Bulwark (a user's pack)" in gibo("stats", led).stdout


def test_fmt_does_not_copy_the_pack_into_the_record(gibo, game):
    assert gibo("fmt", game).stdout.split() == f"game: pixel-tactics\n{GAME}".split()


def test_regress_names_a_changed_pack(gibo, game):
    (gibo.folder / "new.toml").write_text(CLUB.replace("amount = 3", "amount = 4"))
    assert "club" in gibo("regress", game, "--pack", "new.toml", status=1).stdout
    gibo("regress", game, "--pack", "club.toml")


def test_check_names_each_mistake_with_its_line(gibo):
    (gibo.folder / "club.toml").write_text(CLUB.replace("life", "lfe"))
    assert "club.toml:8: there is no key `lfe`" in gibo("cards", "--check", "club.toml", status=2).stdout
    told = json.loads(gibo("cards", "--check", "club.toml", "--json", status=2).stdout)
    assert [each["key"] for each in told["mistakes"]] == ["cards.bulwark.life", "cards.bulwark.lfe"]


@pytest.mark.parametrize("language", ["en", "ko", "ja"])
def test_a_new_file_has_no_mistake_in_any_language(gibo, language):
    (gibo.folder / "my-box.toml").write_text(gibo("cards", "--new", "gg", "--lang", language).stdout, encoding="utf-8")
    assert "My Gun" in gibo("cards", "my-gun", "--pack", "my-box.toml").stdout


def test_a_power_is_found_by_its_words(gibo):
    assert '{ like = "scientist.flank", amount = 2 }' in gibo("cards", "spell draw").stdout
    assert '{ like = "scientist.flank", amount = 2 }' in gibo("cards", "마법 뽑는다").stdout


def test_our_own_packs_are_parsed_once_and_need_no_pydantic():
    script = (
        "import sys; from gibo.replays import audit, read, samples;"
        "[audit(record) for path in samples() for record in read(path)];"
        "print({'tomllib', 'pydantic'} & sys.modules.keys())"
    )
    runs = [subprocess.run([sys.executable, "-c", script], capture_output=True, text=True) for _ in range(2)]
    assert runs[1].stdout == "set()\n", runs[1].stderr


@pytest.mark.long
def test_the_guide_for_box_owners(tmp_path):
    assert len(manual.run("docs/box-owners.md", tmp_path)) > 5


def test_an_errata_file_can_change_a_users_card(gibo, game):
    (gibo.folder / "errata.toml").write_text("[cards.bulwark]\nattack = 2\n")
    both = ("--pack", "club.toml", "--errata", "errata.toml")
    assert gibo.json("show", game, *both)["B.v1.damage"] == 5
    assert gibo.json("cards", "bulwark", *both)[0]["attack"] == 2
    assert "bulwark.attack=2" in gibo("simulate", "pt", *both).stdout
