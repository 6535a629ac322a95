import re

import pytest
from gibo.cli.main import gibo, load
from gibo.replays import parse, reformat
from support import ROOT, manual
from tools.pages import PAGES

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_a_generated_page_is_current(path):
    assert path.read_text(encoding="utf-8") == PAGES[path](), "run `make pages`"


@pytest.mark.parametrize("path", DOCS, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
        target = path.parent / name if name else path
        assert target.exists()
        assert not anchor or anchor in anchors(target), name


def test_the_readme_lists_every_page():
    readme = DOCS[0].read_text(encoding="utf-8")
    assert [path.name for path in DOCS[1:] if f"docs/{path.name}" not in readme] == []


@pytest.mark.parametrize("name", gibo.commands)
def test_a_command_has_an_example_in_its_help_and_a_place_in_the_manual(name):
    assert f"gibo {name}" in load(name).help.partition("Example")[2]
    assert re.search(f"`{name}[ `]", (ROOT / "docs" / "commands.md").read_text(encoding="utf-8"))


def test_the_tutorial_ends_with_a_published_game(tmp_path):
    manual.run("docs/tutorial.md", tmp_path)
    page = (tmp_path / "final.html").read_text(encoding="utf-8")
    assert "Five on the first turn." in page and "patience" in page


def test_the_python_page_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(encoding="utf-8"), re.S):
        exec(block, names)
    assert "B attack r3 A.leader melee" in names["choices"]
    assert "variation missed-win-0" in capsys.readouterr().out


def test_the_lines_that_the_notation_shows_can_be_read():
    page = (ROOT / "docs" / "notation.md").read_text(encoding="utf-8")
    for kind, heading in (("pt", "**Pixel Tactics.**"), ("gg", "**Gun and Gun.**"), ("gg", "### Marks")):
        lines = page.partition(heading)[2].split("```")[1]
        assert "".join(reformat(parse(f"game: {kind}\n{lines}"))).count("\nA ") == lines.count("\nA ")
