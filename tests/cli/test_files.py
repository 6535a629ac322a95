"""Files as people really save them."""

import os
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

CLEAN = "game: 건나건\nid: one\nplayer A: 빨강\nset A.enra=?x2\nA 사격 엔라 {좋은 수\n두 줄}\ngame: pt\nid: two\n"
SAVED = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "joined": "\ufeffgame: pt".join(CLEAN.split("game: pt")).encode("utf-8-sig"),
    "joined with no final newline": "\ufeffgame: pt".join(CLEAN.split("\ngame: pt")).encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with no BOM": CLEAN.encode("utf-16-be"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "no final newline": CLEAN.rstrip().encode(),
    "blank lines": ("\n \n" + CLEAN.replace("\nset", "\n\n\u3000\nset").replace("\nid", "\n\nid")).encode(),
    "a title": f"Club night: 결승\n{CLEAN}".encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_the_same_result_as_a_clean_file(gibo, data):
    (gibo.folder / "clean.gibo").write_bytes(CLEAN.encode())
    (gibo.folder / "saved.gibo").write_bytes(data)
    clean = gibo("export", "clean.gibo").stdout
    assert gibo("export", "saved.gibo").stdout == gibo("export", "-", input=data).stdout == clean


@pytest.mark.parametrize(("encoding", "line"), [("cp949", "A 사격 엔라"), ("cp932", "A 射撃 エンラ")])
def test_a_legacy_encoding_must_be_named(gibo, encoding, line):
    (gibo.folder / "old.gibo").write_bytes(f"game: gg\nset A.enra=?\n{line}\nsee B.life=29".encode(encoding))
    assert f"--encoding {encoding}" in " ".join(gibo("audit", "old.gibo", status=2).stdout.split())
    gibo("audit", "old.gibo", "--encoding", encoding)


def test_redirected_output_under_a_legacy_code_page(gibo):
    gibo.write("player A: 빨강\nset\nA pass {ㅋㅋ}")
    command = [sys.executable, "-m", "gibo.cli", "step", "case.gibo"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=True)
    assert "ㅋㅋ" in result.stdout.decode()


@pytest.mark.parametrize("command", ["show", "log", "step", "moves"])
def test_an_error_shows_a_view_no_hidden_card(gibo, command):
    errors = {
        gibo(command, gibo.write(f"set\nA load enra {card} xyz", game="gg"), status=2).output
        for card in ("smoke", "smok", "cool-down", "?")
    }
    assert len(errors) == 1
    assert "case.gibo:3" in errors.pop()
    assert "Did you mean `fire`?" in gibo(command, gibo.write("set\nA frie enra", game="gg"), status=2).stderr


def test_fmt_prints_checks_and_rewrites(gibo):
    file = gibo.folder / gibo.write("set\nA END # done")
    typed, canonical = file.read_text(), "game: pixel-tactics\nset\nA pass  # done\n"
    assert (gibo("fmt", file).stdout, file.read_text()) == (canonical, typed)
    gibo("fmt", file, "--check", status=1)
    gibo("fmt", file, "--write")
    assert file.read_text() == canonical
    gibo("fmt", file, "--check")


def test_fmt_never_writes_part_of_a_file(gibo):
    file = gibo.folder / gibo.write("set\nA END\ngame: pt\nA drw")
    typed = file.read_text()
    gibo("fmt", file, "--write", status=2)
    gibo("fmt", f"{file}#1", "--write", status=2)
    assert file.read_text() == typed


def test_fmt_keeps_the_language_and_converts_a_file_once(gibo):
    file, text = gibo.folder / "old.gibo", "game: gun-and-gun\nplayer A: 山田\nset A.enra=?\nA エンラで射撃\n"
    file.write_bytes(text.encode("cp932"))
    for _ in range(2):
        gibo("fmt", file, "--write", "--encoding", "cp932")
        assert file.read_bytes() == text.encode()


def test_a_file_that_cannot_be_opened_does_not_stop_its_folder(gibo, monkeypatch):
    monkeypatch.setattr("gibo.replays.service.files.records_in", lambda _: [gibo.folder / "gone.gibo", "game.gibo"])
    assert [bool(each["moves"]) for each in gibo.json("audit", ".", status=2)["games"]] == [False, True]


def test_junit(gibo):
    gibo("audit", "game.gibo", gibo.write("set\nB draw"), "nothing.gibo", "--junit", "out.xml", status=2)
    suite = ElementTree.parse(gibo.folder / "out.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]


def test_watch_checks_each_save(gibo):
    gibo.write("id: live\nset\nA draw")
    command = [sys.executable, "-m", "gibo.cli", "audit", "--watch", "case.gibo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            assert process.stdout.readline().startswith("ok live: 1 move")
            assert process.stdout.readline().startswith("Watching")
            gibo.write("id: live\nset\nA draw\nB draw")
            assert process.stdout.readline().startswith("case.gibo:5:1: illegal")
            assert any(line.startswith("Watching") for line in process.stdout)
            process.send_signal(signal.SIGINT)
            assert process.wait() == -signal.SIGINT
        finally:
            process.kill()
