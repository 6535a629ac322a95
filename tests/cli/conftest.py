import json
import os
import shutil

import pytest
from click.testing import CliRunner
from gibo.cli.main import gibo as command
from playwright.sync_api import sync_playwright
from support import CASES


class Gibo:
    """Runs the command line in a scratch folder, which holds the acceptance game as `game.gibo`."""

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *args, status=0, input=None):
        result = CliRunner().invoke(command, [str(arg) for arg in args], input=input, catch_exceptions=False)
        assert status in (None, result.exit_code), result.output
        return result

    def json(self, *args, status=0):
        return json.loads(self(*args, "--json", status=status).stdout)

    def json_lines(self, *args):
        return [json.loads(line) for line in self(*args, "--json").stdout.splitlines()]

    def write(self, body, name="case.gibo", game="pixel-tactics"):
        (self.folder / name).write_text(f"game: {game}\n{body}\n", encoding="utf-8")
        return name


@pytest.fixture
def gibo(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GIBO_STORE", raising=False)
    shutil.copy(CASES / "acceptance" / "pixel-tactics-game.gibo", tmp_path / "game.gibo")
    return Gibo(tmp_path)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        refuse = pytest.fail if os.environ.get("CI", "").lower() in ("true", "1") else pytest.skip
        refuse("the browser tests need `chromium` on the PATH (Debian: apt-get install chromium)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
