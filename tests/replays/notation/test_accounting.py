"""Every line of any record is accounted for, and a line that reads as a move is a statement or a finding."""

import os
import re
from random import Random

from gibo.replays import audit, parse
from hypothesis import given, settings
from hypothesis import strategies as st
from support.records import KINDS, mutated, text_of

OPENINGS = ("7. ", "7) ", "7: ", "- ", "• ", "0:05 ", "[0:05] ", "Turn 7: ")
LINES = ("```", "result: A", "plyer A: x", "judge: x", "{one\ntwo}", "{open", "shut}", "# so", ",,", "x {y}", "")
ENDINGS = (" {open", " {open)", " {one\ntwo}", " {shut}", ".", "。", ",,", " # so")


def typed(line, rng):
    match rng.randrange(12):
        case 0 | 1:
            return rng.choice(OPENINGS) + line
        case 2:
            return re.sub("^[AB] ", rng.choice(("Red: ", "Red ", "Green: ")), line)
        case 3:
            return line + rng.choice(ENDINGS)
        case 4:
            return f"{rng.choice(LINES)}\n{line}"
    return line


def flattened(statements):
    for statement in statements:
        yield statement
        yield from flattened(statement.body or ())


@settings(max_examples=int(os.environ.get("GIBO_FUZZ", 150)))
@given(st.sampled_from(KINDS), st.integers(0, 2**32))
def test_every_line_is_accounted_for(kind, seed):
    rng = Random(seed)
    head, body = (part.splitlines() for part in text_of((kind, 0)).split("\n\n")[:2])
    body = body[: rng.choice((2, 6, 20))]
    text = "\n".join([*head[1:], "player A: Red", *(typed(line, rng) for line in body)])
    text = f"{head[0]}\n{mutated(text, rng) if rng.random() < 0.5 else text}"
    for record in parse(text):
        found = {each.line for root in audit(record).findings for each in (root, *root.consequences)}
        stated = set()
        for each in flattened(record.statements):
            stated |= {each.line, each.end, *(clause.line for clause in each.clauses)}
            if each.error:  # the finding is on its first line, and stands for those that continue it
                stated |= set(range(each.line, each.end))
        headers = {record.line, *(header.line for header in record.headers)}
        for number, line in enumerate(record.lines, record.line):
            if number in stated | found:
                continue
            remark = not line.strip("`,; \ufeff") or line.lstrip().startswith("#") or number in record.remarks
            assert remark or number in headers | record.noted, (line, text)
            # Which lines are moves is known from how they were made, and not asked of the reader.
            bare = line.removeprefix(next((each for each in OPENINGS if line.startswith(each)), ""))
            assert bare.rstrip(".。,") not in body or not re.match("[AB] ", bare), (line, text)
            if number in headers and (named := re.fullmatch("(?:Red|Green): (.*)", line)):
                assert {f"A {named[1]}", f"B {named[1]}"}.isdisjoint(body), (line, text)
