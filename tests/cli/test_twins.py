"""Two games that differ only in unseen cards give the same bytes, in every command and every form of output."""

import json
import re
import shlex

import jsonschema
import pytest
from click.testing import CliRunner
from gibo.cli.commands import COMMANDS
from gibo.cli.main import gibo as group
from gibo.cli.main import load
from gibo.domain import titles
from support import ROOT
from support.twins import twins

SCHEMA = json.loads((ROOT / "docs" / "results.schema.json").read_text(encoding="utf-8"))
DIGEST = re.compile(rb"\b\w{4}-\w{4}-\w{4}-\w{4}\b")  # each line of play has a random salt

# These read no game. `fmt` quotes a file, as do `audit FILE` and `export` without a view.
EXEMPT = {"cards", "demo", "errata", "fmt", "new", "rules", "simulate", "vocabulary", "words"}
EXEMPT |= {"serve"}  # its twins are in web/test_web_twins.py

# The lines that `lay_out` makes: a file, its stored game, a fork, a fork of that, a variation, an older revision,
# and the forks of an export.
FILES = ["g.gibo", "all.gibo#g/what", "all.gibo#g/what/more"]
STORED = ["g", "g/what", "g/what/more", "g/aside", "g~2"]

# GAME stands for each of the lines, and ID for each stored one. They run in this order, those that write last.
FORMS = {
    "show": ["GAME", "g/what/more", "g~2", "all.gibo#g/what/more", "broken.gibo"],
    "log": ["GAME", "g --events", "g/aside", "g~2", "g --lang ko"],
    "step": ["GAME", "g --by finding"],
    "moves": ["GAME", "g --at {legal_at}"],
    "ask": ["GAME '{end}'", "g --at {legal_at} '{end}'", "g --at {legal_at} '{face_down}'"],
    "why": ["GAME A.hand", "g B.hand"],
    "diff": ["g GAME", "g g~1"],
    "analyse": ["GAME --budget 5 -j 1", "g --budget 5 -j 1 --write -o out/wins.gibo"],
    "audit": ["ID", ""],
    "list": ["", "--card {card}"],
    "history": ["ID", "g"],
    "verify": [""],
    "export": ["GAME --view public", "--view public", "--forks --view public"],
    "publish": ["GAME -o -", "g -o -", "-o out/store", "all.gibo -o out/export"],
    "stats": ["", "all.gibo"],
    "regress": ["GAME -j 1", "g broken.gibo -j 1 {rule}"],
    "extract": ["GAME --at 3"],
    "coverage": ["g", "broken.gibo"],
    "import": ["g.gibo", "broken.gibo", "all.gibo --store other.db"],
    "note": ["GAME Hm", "broken.gibo Hm"],
    "ruling": [
        "GAME --answers {illegal_at} --preview",
        "g --answers {illegal_at} --stand --judge J --reason R",
        "g --slip 1",
        "g",
    ],
    "fork": ["GAME --name z{number}", "g --at {legal_at} --name y{number} '{legal}'", "g --without 3 --name x{number}"],
    "play": ["GAME '{end}'", "g 'see A.hand=none'", "g/what"],
    "withdraw": ["g/what"],
    "restore": ["g/what"],
    "rebuild": [""],
}
RULES = {"pixel-tactics": "--option draw_limit=none", "gun-and-gun": "--errata more.toml"}


def outputs(name):
    """The options that give a command's other forms of output."""
    for option in load(name).params:
        if option.name.startswith("as_"):
            yield [option.opts[0]]
        elif "--junit" in option.opts:
            yield ["--junit", "out/junit.xml"]
        elif "--format" in option.opts:
            yield from (["--format", choice] for choice in option.type.choices)


def run(*args):
    return CliRunner().invoke(group, list(args), input="moves\nboard\nundo\n", catch_exceptions=False)


def lay_out(folder, pair, legal, illegal, mine):
    """Write and store one of the twins. `mine` turns a text of the first into this one's."""

    def do(*args):
        result = run(*map(mine, args))
        assert result.exit_code == 0, result.output
        return result.stdout

    def write(name, lines):
        (folder / name).write_text(mine(pair.text(lines)), encoding="utf-8")

    (legal_at, shows), (illegal_at, names) = legal, illegal
    extra = {illegal_at: [names]}
    extra[legal_at] = ["variation aside", shows, "end variation", "variation slip", *extra.get(legal_at, [])]
    extra[legal_at] += ["end variation", *[names] * (legal_at == illegal_at)]
    lines = [line for at, own in enumerate(pair.lines) for line in (*extra.get(at, ()), f"{own} @1:{at:02}")]
    # Revision 2 has a move that was never made.
    at = legal_at + (illegal_at < legal_at)
    for revision in (lines, [*pair.lines[:legal_at], shows], lines):
        write("g.gibo", revision)
        do("import", "g.gibo", "--revise")
    write("broken.gibo", [*pair.lines[:legal_at], f"{shows} nonsense"])
    (folder / "more.toml").write_text("[cards.baku]\nweight = 9\n")
    do("fork", "g", "--at", str(at), "--name", "what", shows)
    do("fork", "g/what", "--name", "more", "{Deeper.}")
    # The stored events are compressed with their random salt, so blank lines bring the twins' games to the same lines.
    exported = re.sub("(#events .*\n)+", lambda found: found[0] + "\n" * (20 - found[0].count("\n")), do("export"))
    (folder / "all.gibo").write_text(exported, encoding="utf-8")
    (folder / "out").mkdir()
    card = next(word for word in re.findall(r"[\w-]+", names) if word in pair.swaps)
    end = f"{shows[0]} end"
    unnamed = {"end": end, "face_down": f"{shows.split('+')[0]}?" if "+" in shows else end}
    return {"legal": shows, "legal_at": at, "illegal_at": illegal_at + 1, "card": card, **unnamed}


def command_lines(values, games):
    for name, forms in FORMS.items():
        for form in forms:
            named = [each for each in games if each in STORED or "ID" not in form]
            for game in named if re.search("GAME|ID", form) else [""]:
                for number, more in enumerate([[], *outputs(name)]):
                    args = shlex.split(re.sub("GAME|ID", game, form).format(**values, number=number))
                    # Only standard output takes a format, and the prompt has no JSON.
                    if ("--format" not in more or "-" in args) and not (more and name == "play" and len(args) == 1):
                        yield [name, *args, *more]


def told_by(args, folder):
    """A command's status, its two streams and the files that it writes."""
    result, written = run(*args), {}
    for path in sorted(path for path in (folder / "out").rglob("*") if path.is_file()):
        written[path.relative_to(folder)] = path.read_bytes()
        path.unlink()
    validator = jsonschema.Draft202012Validator({"$ref": f"#/$defs/{args[0]}", **SCHEMA})
    for line in result.stdout.splitlines() if "--json" in args else ():
        validator.validate(json.loads(line))
    return result.exit_code, DIGEST.sub(b"", result.stdout_bytes), DIGEST.sub(b"", result.stderr_bytes), written


def compare(kind, seed, games, tmp_path, monkeypatch):
    monkeypatch.delenv("GIBO_STORE", raising=False)
    found, told, quoted = twins(kind, seed), [], []
    for name, mine in (("one", str), ("other", found[0].other)):
        (folder := tmp_path / name).mkdir()
        monkeypatch.chdir(folder)
        lines = command_lines(lay_out(folder, *found, mine) | {"rule": RULES[kind]}, games)
        told.append({shlex.join(args): told_by(list(map(mine, args)), folder) for args in lines})
        quoted.append(run("log", "g", "--view", "all").stdout)
    one, other = told
    assert quoted[0] != quoted[1]
    assert {line: (one[line], other[line]) for line in one if one[line] != other[line]} == {}
    assert {line.split()[0] for line, (status, *_) in one.items() if status != 2} == set(FORMS)


def test_every_command_is_covered():
    assert {*FORMS, *EXEMPT} == set(COMMANDS), "give the new command its FORMS, so that it is tried on the twins"


@pytest.mark.parametrize(
    ("kind", "game"), [("pixel-tactics", "g.gibo"), pytest.param("gun-and-gun", "g/what", marks=pytest.mark.long)]
)
def test_twins_give_the_same_bytes(kind, game, tmp_path, monkeypatch):
    compare(kind, 0, [game], tmp_path, monkeypatch)


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("kind", titles.NAMES)
def test_twins_give_the_same_bytes_in_every_line(kind, seed, tmp_path, monkeypatch):
    compare(kind, seed, FILES + STORED, tmp_path, monkeypatch)


@pytest.mark.parametrize("line", ["play g 'A recruit knight v1'", "fork g --at 0 --name x 'A recruit knight v1'"])
def test_a_move_that_hidden_cards_forbid_is_refused_without_naming_them(line, tmp_path, monkeypatch):
    """Whoever has the command line has the store, and would otherwise store a game that fails its audit."""
    told = []
    for card in ("gunner", "fighter"):
        (folder := tmp_path / card).mkdir()
        monkeypatch.chdir(folder)
        (folder / "g.gibo").write_text(f"game: pt\nid: g\nset A.hand={card},oracle A.v2=healer\nA move v2 v3\n")
        run("import", "g.gibo")
        told.append(told_by(shlex.split(line), folder))
    assert told[0] == told[1]
    assert told[0][0] == 1
