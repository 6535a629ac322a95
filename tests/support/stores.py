"""What the store's tests share."""

import json
import sqlite3
from contextlib import closing

from click.testing import CliRunner
from gibo.cli.main import gibo
from gibo.replays import Game, Store, parse, samples

SAMPLE = next(path for path in samples() if path.stem == "pixel-tactics").read_text(encoding="utf-8")
ID = "assassin-trapper"
SHORT = """game: pixel-tactics
id: short
player A: Red
player B: Blue
event: Club night
set A.hand=knight,oracle B.hand=fighter,gunner A.v3=paladin B.v2=healer

A recruit knight v1
A pass
B recruit fighter v1
B pass
A attack leader B.v2
A pass
"""
# The writer had missed a move that was taken back, so every later move has a higher number.
LONGER = SHORT.replace("A recruit knight v1", "B draw !retracted\nA recruit knight v1")
RULING = 'ruling "Head judge" "Miscounted"; fix B.v2.damage=1'


def statements(game):
    return [step.said.text for step in game.steps]


def game_of(text):
    return Game.of(next(parse(text)))


def notes_of(game):
    """Each note with the statement that it is on."""
    return [(step.said.text, note) for step in game.steps for note in step.said.notes]


class Place:
    """A store that a test reaches through Python, through the command line, and behind its back."""

    def __init__(self, address):
        self.address = str(address)
        self.is_server = self.address.startswith("postgresql://")
        self.store = Store(self.address)

    def __call__(self, *args, status=0, input=None):
        arguments = ["--store", self.address, *map(str, args)]
        result = CliRunner().invoke(gibo, arguments, input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *args, status=0):
        return json.loads(self(*args, "--json", status=status).stdout)

    def add(self, text, **options):
        return self.store.add(game_of(text), **options)

    def sql(self, statement, *values):
        if not self.is_server:
            with closing(sqlite3.connect(self.address)) as connection, connection:
                return connection.execute(statement, values).fetchall()
        import psycopg

        with psycopg.connect(self.address, options="-c search_path=gibo") as connection:
            cursor = connection.execute(statement.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else []

    def rows(self, id):
        """The version, topic and state of each."""
        query = "SELECT originator_version, topic, state FROM stored_events WHERE originator_id = ? ORDER BY 1"
        return self.sql(query, f"game:{id}")

    def replace_rows(self, id, rows):
        self.sql("DELETE FROM stored_events WHERE originator_id = ?", f"game:{id}")
        if rows:
            values = [value for row in rows for value in (f"game:{id}", *row)]
            self.sql("INSERT INTO stored_events VALUES " + ", ".join(["(?, ?, ?, ?)"] * len(rows)), *values)
