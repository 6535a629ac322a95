"""The acceptance records fail at the right line when a `see` value is changed or a mark is removed."""

import re

import pytest
from gibo.replays import audit, parse, read
from support import CASES

RECORDS = [record for path in sorted((CASES / "acceptance").glob("*.gibo")) for record in read(path)]
OTHER = {"A": "B", "B": "A", "none": "A", "draw": "A", "yes": "no", "no": "yes", "vanguard": "rear", "flank": "rear"}


def changed(path, value):
    if value.lstrip("-").isdigit():
        return str(int(value) + 1)
    if re.fullmatch(r"[AB]\.[vfr]\d", path):
        return "corpse" if value == "empty" else "empty"
    if "." not in path or path.endswith(("used", "fired")):
        return OTHER[value]
    return "?" if value == "none" else f"{value},?"


def alterations(record):
    for index, line in enumerate(record.lines):
        if mark := re.search(r" !(retracted|stood)( [A-Z]{2}-[\d.]+)?", line):
            yield index, line.replace(mark[0], ""), "mismatch" if line.startswith("see") else "illegal"
        elif line.startswith("see "):
            for fact in re.finditer(r"(\S+)=(\S+)", line):
                yield index, line[: fact.start(2)] + changed(*fact.groups()) + line[fact.end(2) :], "mismatch"


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.header("id"))
def test_an_altered_record_fails_at_that_line(record):
    for index, line, kind in alterations(record):
        altered = next(parse("\n".join([*record.lines[:index], line, *record.lines[index + 1 :]])))
        first = next(each for each in audit(altered).findings if each.kind not in ("stood", "retracted", "unchecked"))
        assert (first.line, first.kind) == (index + 1, kind), line


def test_there_is_much_to_alter():
    assert sum(len(list(alterations(record))) for record in RECORDS) > 80
