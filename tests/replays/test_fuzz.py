"""Mutated records give findings, and never a traceback. GIBO_FUZZ=N tries N records in place of 120."""

import os
from contextlib import suppress
from random import Random

from gibo.cli.render.cursor import board_at, story_at
from gibo.cli.render.findings import audit_lines
from gibo.replays import Game, Refusal, audit, parse, reformat
from gibo.replays.service.cursor import Cursor
from gibo.replays.service.findings import AuditResult
from gibo.replays.service.gate import admit
from support import cases
from support.records import KINDS, mutated, text_of


def exercise(text):
    statuses = set()
    for record in parse(text):
        result = audit(record)
        statuses.add(result.status)
        assert audit_lines(result) and AuditResult.of(result).dumped()
        with suppress(Refusal):
            list(reformat([record], "ko"))
        with suppress(Refusal):
            found = Game.of(record)
            assert Game.of(found.record()).steps == found.steps
            for view in ("public", "hindsight"):
                cursor = Cursor(admit(found, view), "end")
                assert [*board_at(cursor), *story_at(cursor, (-1, 0))]
                found.legal_moves(view=view)
    return statuses


def fuzz(number):
    rng = Random(number)
    if number % 2:
        text = "\n".join(rng.choice(cases()).lines)
    else:
        text = text_of((rng.choice(KINDS), rng.randrange(4)), rng.choice(("all", "public")))
    text = mutated(text, rng)
    try:
        return exercise(text)
    except Exception as error:
        error.add_note(f"mutation {number}:\n{text}")
        raise


def test_mutated_records():
    statuses = set().union(*map(fuzz, range(int(os.environ.get("GIBO_FUZZ", 120)))))
    assert {0, 1, 2} <= statuses
