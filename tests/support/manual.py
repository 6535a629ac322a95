"""Runs the ```console blocks of a page of the manual, and compares what they print with what the page shows.

    def test_the_guide(tmp_path):
        manual.run("docs/judges.md", tmp_path)

- `$ ` starts a command, which a shell runs in the folder. It may go on over lines that end in a backslash.
- The lines below it are its output, standard error included. `...` stands for any text within a line and, on a line
  of its own, for any lines.
- It must exit with 0, unless it ends in a remark such as `# exits 1`.
- A block that opens with ```toml title="errata.toml" is first written to that file.
- A block in any other language, such as ```sh, is not run.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

from support import ROOT

_BLOCK = re.compile(r"^```(\w*)([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
_UNSET = ("GIBO_", "PYTEST_", "LC_", "LANGUAGE", "FORCE_COLOR")


def _lines(text):
    return [line.rstrip() for line in text.strip("\n").splitlines()]


def shows(expected, printed):
    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == "..." else ".*".join(map(re.escape, line.split("..."))) + r"\n"
        for line in _lines(expected)
    )
    return bool(re.fullmatch(pattern, "".join(f"{line}\n" for line in _lines(printed))))


def _execute(command, folder):
    env = {name: value for name, value in os.environ.items() if not name.startswith(_UNSET)}
    env |= {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}", "LANG": "C.UTF-8", "COLUMNS": "80"}
    return subprocess.run(
        command,
        shell=True,
        cwd=folder,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def run(page, folder):
    """`page` is a path from the top of the repository. Returns the commands that ran."""
    text, ran = (ROOT / page).read_text(encoding="utf-8"), []
    for block in _BLOCK.finditer(text):
        language, about, body = block.groups()
        if named := re.search(r'title="([^"]+)"', about):
            (folder / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / named[1]).write_text(body, encoding="utf-8")
        elif language == "console":
            where = f"{page}:{len(text[: block.start()].splitlines()) + 1}"
            assert body.startswith("$ "), f"{where}: a console block begins with a command"
            for command, expected in _COMMAND.findall(body):
                done, status = _execute(command, folder), re.search(r"# exits (\d+)$", command)
                report = f"{where}: `{command}` exited with {done.returncode} and printed:\n{done.stdout}"
                assert done.returncode == (int(status[1]) if status else 0), report
                assert shows(expected, done.stdout), f"{report}\nThe page shows:\n{expected}"
                ran.append(command)
    assert ran, f"{page} has no console block"
    return ran
