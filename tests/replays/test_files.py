import os
import subprocess
import sys

import pytest
from gibo.cli.page.site import write_site
from gibo.replays.playing.files import records_in, write_file
from support import game

posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX files")


def test_the_records_of_a_folder(tmp_path):
    for name in ("a.gibo", "b.GIBO.txt", "._a.gibo", "c.txt", "d.gibo.bak", "e.gibo/f.gibo"):
        write_file(tmp_path / name, "")
    assert [path.name for path in records_in(tmp_path)] == ["a.gibo", "b.GIBO.txt", "f.gibo"]


@posix
@pytest.mark.parametrize("name", ["old.html", "new.html"])
def test_a_full_disk_leaves_what_was_there(tmp_path, name):
    (tmp_path / "old.html").write_text("old")
    script = (
        "from resource import *; from gibo.replays.playing.files import write_file\n"
        f"setrlimit(RLIMIT_FSIZE, (10, 10)); write_file({name!r}, 'x' * 100)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert f"File too large: '{name}'" in done.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.html": "old"}


@posix
def test_a_link_and_the_permissions_stay(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_file(link, "山田\n")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, "山田\n".encode(), 0o600)


def test_two_games_without_ids_never_take_the_same_page(tmp_path):
    (tmp_path / "index.html").touch()
    for move in ("A load enra", "A load datara", "A load enra"):
        write_site([game(f"set\n{move}", "gun-and-gun")], tmp_path)
    assert len(list(tmp_path.glob("gun-and-gun-*.html"))) == 2
