"""What only a real process shows."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from gibo.cli.commands import COMMANDS
from gibo.cli.main import load
from gibo.domain import titles
from support import ROOT
from support.web import command as serve


def run(*command, cwd=None, **environment):
    result = subprocess.run(list(map(str, command)), capture_output=True, cwd=cwd, env=os.environ | environment)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


@pytest.mark.parametrize("kind", titles.NAMES)
def test_one_seed_gives_the_same_bytes_under_any_hash_seed(kind):
    command = (sys.executable, "-m", "gibo.cli", "simulate", kind, "--games", 5, "--seed")
    first = run(*command, 7, PYTHONHASHSEED="1")
    assert first == run(*command, 7, PYTHONHASHSEED="2")
    assert first != run(*command, 8, PYTHONHASHSEED="1")


def test_the_demo_leaves_nothing_behind(tmp_path):
    assert b"$ gibo fork" in run(sys.executable, "-m", "gibo.cli", "demo", cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_help_loads_no_rules_and_no_database():
    code = (
        "import sys; from gibo.cli.main import gibo; gibo.main(['--help'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = run(sys.executable, "-c", code).decode().split()
    assert [name for name in loaded if name.startswith(("gibo.domain", "pydantic", "eventsourcing", "rich"))] == []


@pytest.mark.parametrize("args", [["audit"], ["publish", "-o", "a.html"], ["publish", "-o", "site/"]])
def test_a_command_on_a_file_loads_no_database(tmp_path, args):
    (tmp_path / "a.gibo").write_text("game: pt\n")
    code = f"import sys; from gibo.cli.main import gibo; gibo.main({[*args, 'a.gibo']}, standalone_mode=False)"
    loaded = run(sys.executable, "-c", f"{code}; print(*sys.modules)", cwd=tmp_path).decode().split()
    assert f"gibo.cli.commands.{args[0]}" in loaded
    assert [name for name in loaded if name.startswith(("pydantic", "eventsourcing"))] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_the_list_of_commands_gives_the_first_sentence_of_each_ones_help(name):
    assert (load(name).name, load(name).get_short_help_str(200)) == (name, COMMANDS[name][1])


@pytest.mark.long
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_gibo_runs_outside_the_checkout(tmp_path, route):
    copy = tmp_path / "checkout"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__"))
    if route == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, copy)
        (source,) = tmp_path.glob("*.whl")
    else:
        for command in (
            ["init"],
            ["add", "."],
            ["-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "-m", "."],
        ):
            run("git", *command, cwd=copy)
        source = f"git+{copy.as_uri()}"
    run(sys.executable, "-m", "venv", tmp_path / "env")
    run(tmp_path / "env/bin/pip", "install", source)
    shutil.rmtree(copy)
    assert b"$ gibo fork" in run(tmp_path / "env/bin/gibo", "demo", cwd=tmp_path)
    assert run(tmp_path / "env/bin/gibo", "--version").strip().endswith(b"(interpreted)")
    with serve(tmp_path, "--demo", "--port", "0", gibo=[tmp_path / "env/bin/gibo"]) as (_, client):
        pages = ("/games", "/games/new", "/studio?game=first-game", "/desk", "/cards", "/live", "/overlay", "/share")
        found = [client.get(page).raise_for_status().text for page in pages]
        assert all(client.get(file).is_success for file in re.findall(r"/static/[\w.-]+", "".join(found)))
        assert "심판" in client.get("/desk?lang=ko").text
        assert "html" in client.post("/studio/analysis", json={"game": "assassin-trapper", "move": 1}).json()
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    assert not {"cli", "domain", "projections", "replays", "tests"} & {path.name for path in packages.iterdir()}
