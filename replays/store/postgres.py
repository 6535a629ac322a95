"""A store on a PostgreSQL server, in the schema `gibo` of the database that the address names."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from eventsourcing.postgres import PostgresDatastore, PostgresProcessRecorder
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import tuple_row

from .address import shown, unreadable_address
from .backend import FORMAT_ROW, READ_MODELS, Row, check_format

CREATING = 0x6769626F  # the advisory lock under which a store is made
TRIES = 10  # how often eventsourcing tries a write that meets a lock


class Postgres:
    errors: tuple[type[Exception], ...] = (psycopg.Error,)
    mark = "%s"

    def __init__(self, address: str, timeout: int) -> None:
        self.name = shown(address)
        try:
            self.settings: dict[str, Any] = {"connect_timeout": timeout, **conninfo_to_dict(address)}
        except (psycopg.Error, UnicodeError):
            raise unreadable_address() from None  # its message quotes the address
        self.datastore = PostgresDatastore(
            *("", "", "", "", ""), schema="gibo", originator_id_type="text", lock_timeout=max(timeout // TRIES, 1)
        )
        # The library takes five settings, and an address may hold more, such as `sslmode`.
        pool: Any = self.datastore.pool
        pool.kwargs = {**self.settings, "row_factory": pool.kwargs["row_factory"]}

    def open(self, *, create: bool) -> PostgresProcessRecorder | None:
        # A connection of our own says why it failed; the library's pool would only time out.
        with psycopg.connect(**self.settings) as connection:
            exists = self._is_store(connection)
            if not exists and not create:
                return None
            recorder = PostgresProcessRecorder(self.datastore, tracking_table_name="tracking")
            if not exists:
                connection.execute("SELECT pg_advisory_xact_lock(%s)", (CREATING,))
                if not self._is_store(connection):
                    connection.execute("CREATE SCHEMA IF NOT EXISTS gibo")
                    connection.execute("SET LOCAL search_path = gibo")
                    for statement in (*recorder.sql_create_statements, *READ_MODELS):
                        connection.execute(statement)
                    connection.execute("INSERT INTO stored_events VALUES (%s, %s, %s, %s)", FORMAT_ROW)
        self.datastore.register_type_adapters()
        return recorder

    def _is_store(self, connection: psycopg.Connection[Any]) -> bool:
        tables = {name for (name,) in connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'gibo'")}
        if not tables:
            return False
        query = "SELECT state FROM gibo.stored_events WHERE originator_id = 'store' ORDER BY originator_version DESC"
        found = connection.execute(query).fetchone() if "stored_events" in tables else None
        check_format(self.name, found[0] if found else None)
        return True

    @contextmanager
    def transaction(self, *, commit: bool) -> Generator[Any]:
        with self.datastore.transaction(commit=commit) as cursor:
            cursor.execute("SET LOCAL search_path = gibo")
            yield cursor

    def select(self, stream: str) -> Sequence[Row]:
        with self.datastore.get_connection() as connection:
            cursor = connection.cursor(row_factory=tuple_row, binary=True)
            return cursor.execute(
                "SELECT originator_id, originator_version, COALESCE(topic, ''), COALESCE(state, '') "
                "FROM gibo.stored_events WHERE originator_id = %s ORDER BY originator_version",
                (stream,),
            ).fetchall()

    def close(self) -> None:
        self.datastore.close()
