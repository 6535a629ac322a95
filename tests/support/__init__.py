"""What the tests share."""

from functools import cache
from pathlib import Path
from textwrap import dedent

from gibo.replays import Game, audit, parse, read

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
CORPUS = ROOT / "tests" / "corpus"


@cache
def cases():
    """Every game under tests/cases."""
    return [record for path in sorted(CASES.rglob("*.gibo")) for record in read(path)]


def record(body, game="pixel-tactics"):
    """A record whose first line is `game:`, so the body's first line is line 2."""
    (only,) = parse(f"game: {game}\n{dedent(body).strip()}\n")
    return only


def game(body, kind="pixel-tactics"):
    return Game.of(record(body, kind))


def findings(body, kind="pixel-tactics"):
    """The kind and the line of each finding."""
    return [(report.kind, report.line) for report in audit(record(body, kind)).findings]


def described(result):
    return "\n".join(
        f"{result.source}:{each.line}: {each.kind}: {each.message} {each.rules} {[str(hint) for hint in each.hints]}"
        for each in result.findings
    )
