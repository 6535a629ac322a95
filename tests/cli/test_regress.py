"""`regress`, `extract`, `coverage` and `--errata` on the command line."""

import shutil
from xml.etree import ElementTree

import pytest
from support import CORPUS, ROOT, manual

DISPUTE = "id: dispute\nset A.v1=knight B.v1=fighter\nA attack v1 B.v1\nsee B.v1.damage=4"


@pytest.fixture
def errata(gibo):
    (gibo.folder / "errata.toml").write_text("[cards.knight]\nattack = 4\norder.amount = 1\n")
    return "--errata", "errata.toml"


@pytest.mark.long
def test_any_number_of_workers_gives_the_same_output_and_nothing_is_written(gibo, errata):
    id = gibo("import", "game.gibo").stdout.strip()
    gibo("list")  # the game list catches up on its first reading
    files = {path: path.read_bytes() for path in gibo.folder.iterdir()}
    games = (CORPUS, id, "no-such-game", gibo.write("A dance", "../broken.gibo"))
    runs = [gibo("regress", *games, *errata, "--rules", "first", "-j", workers, status=2) for workers in (1, 2)]
    assert runs[0].output == runs[1].output
    assert "17 games compared" in runs[0].stdout
    assert "2 unreadable" in runs[0].stdout
    assert {path: path.read_bytes() for path in gibo.folder.iterdir()} == files


def test_json_and_junit(gibo, errata):
    games = gibo.write(DISPUTE), gibo.write("set round=2\nA draw", "calm.gibo")
    data = gibo.json("regress", *games, *errata, "--junit", "out.xml", status=1)
    (change,) = data["changed"]
    assert (data["compared"], data["unreadable"], data["causes"]) == (2, 0, {"knight": 1})
    assert [change[key] for key in ("source", "move", "cause", "effect")] == ["case.gibo", 0, "knight", "state"]
    assert (change["before"], change["after"]) == ({"A.v1.attack": 3}, {"A.v1.attack": 4})
    suite = ElementTree.parse("out.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")


def test_an_empty_folder_or_store_fails_the_run(gibo):
    (gibo.folder / "empty").mkdir()
    assert "no .gibo file" in gibo("regress", "empty", status=2).stderr
    gibo("regress", status=2)
    gibo("coverage", "empty", status=2)
    assert not (gibo.folder / "gibo.db").exists()


def test_a_stored_game_keeps_its_errata(gibo, errata):
    gibo("import", gibo.write(DISPUTE), *errata)
    (gibo.folder / "errata.toml").unlink()
    gibo("audit", "dispute")
    gibo("regress")
    assert "errata: knight.attack=4\nerrata: knight.order.deal.amount=1\n" in gibo("export", "dispute").stdout
    gibo("fork", "dispute", "--at", "0", "--name", "again", "A attack v1 B.v1")
    assert gibo.json("show", "dispute/again")["B.v1.damage"] == 4


def test_errata_reach_the_other_commands(gibo, errata):
    assert gibo.json("show", gibo.write(DISPUTE), *errata)["B.v1.damage"] == 4
    gibo("audit", "case.gibo", *errata)
    assert "errata: knight.attack=4" in gibo("extract", "case.gibo", "--at", 1, *errata).stdout
    assert "[Errata: deal.amount is 1, not 4.]" in " ".join(gibo("cards", "knight", *errata).stdout.split())
    assert "gone.toml" in gibo("audit", "case.gibo", "--errata", "gone.toml", status=2).stderr


def test_a_new_name_is_read_and_shown(gibo):
    (gibo.folder / "names.toml").write_text('[cards.knight]\nname = "Cavalier"\n')
    gibo("audit", gibo.write("id: named\nset A.v1=cavalier"), "--errata", "names.toml")
    gibo("import", "case.gibo", "--errata", "names.toml")
    assert "Cavalier" in gibo("show", "named").stdout


def test_coverage_lists_what_is_never_exercised(gibo):
    (covered,) = gibo.json("coverage", gibo.write(f"cards: box-1\n{DISPUTE}\nA draw"))["games"]
    assert {"knight.vanguard", "witch.order"} & set(covered["powers"]["unused"]) == {"witch.order"}
    assert {"PT-4.8.3.2", "PT-4.7.1"} & set(covered["rules"]["unused"]) == {"PT-4.7.1"}
    # The draw consults the limit, but with 3 cards in hand no limit near 5 makes a difference.
    assert covered["options"]["used"] == []
    (covered,) = gibo.json("coverage", gibo.write("set A.hand=?x4\nA draw"))["games"]
    assert covered["options"]["used"] == ["draw_limit"]


def test_coverage_counts_the_rules_that_events_follow(gibo):
    (covered,) = gibo.json("coverage", gibo.write("set A.enra.load=2\nA fire enra", game="gun-and-gun"))["games"]
    assert {"GG-7.1.4", "GG-7.2.1", "GG-10.2"} <= set(covered["rules"]["used"])
    assert {"GG-10.3", "GG-10.6"} <= set(covered["rules"]["unused"])  # nobody heals, and there is no Smoke


@pytest.mark.long
@pytest.mark.parametrize("page", ["maintainers", "errata"])
def test_the_guide(page, tmp_path, monkeypatch):
    """It runs at the top of a copy of the checkout, which is also the `gibo` that its commands import."""
    copy = tmp_path / "gibo"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    manual.run(f"docs/{page}.md", copy)
