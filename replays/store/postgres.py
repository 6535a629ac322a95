"""A store on a PostgreSQL server, in the schema `gibo` of the database that the address names."""

from __future__ import annotations

import logging
import os
from typing import Any, cast

import psycopg
from eventsourcing.postgres import PostgresFactory, PostgresProcessRecorder
from psycopg.conninfo import conninfo_to_dict

from .address import unreadable_address
from .application import READ_MODELS, GameApplication, ReadModels
from .errors import StoreError

CREATING = 0x6769626F  # the advisory lock under which a store is made
TRIES, PAUSE = 10, 0.2  # how often eventsourcing tries what meets a lock or a lost connection, and its seconds between
_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'gibo'"

logging.getLogger("psycopg").addHandler(logging.NullHandler())  # a connection that is replaced is no news to a user


class _Recorder(PostgresProcessRecorder, ReadModels):
    pass


class PostgresApplication(GameApplication):
    errors = (psycopg.Error,)
    mark = "%s"

    def settings(self, address: str) -> dict[str, str]:
        try:
            self.given: dict[str, Any] = conninfo_to_dict(address)
        except (psycopg.Error, UnicodeError):
            raise unreadable_address() from None  # its message quotes the address
        self._connect().close()  # this says why it fails, where the library's pool would only time out
        settings = dict.fromkeys(("DBNAME", "HOST", "USER", "PASSWORD"), "")
        settings |= {"SCHEMA": "gibo", "POOL_SIZE": "1", "PRE_PING": "yes", "CONNECT_TIMEOUT": "1"}
        settings |= {"IDLE_IN_TRANSACTION_SESSION_TIMEOUT": "0"}
        env = {f"POSTGRES_{key}": value for key, value in settings.items()}
        return {"PERSISTENCE_MODULE": "eventsourcing.postgres", **env}

    def _connection_settings(self, wait: float) -> dict[str, Any]:
        """`wait` is the seconds that a statement may wait for a lock."""
        options = self.given.get("options", os.environ.get("PGOPTIONS", ""))
        options += f" -c search_path=gibo -c lock_timeout={round(wait * 1000)}"
        return {"connect_timeout": self.timeout, **self.given, "client_encoding": "UTF8", "options": options}

    def _connect(self) -> psycopg.Connection[Any]:
        return psycopg.connect(**self._connection_settings(self.timeout))

    def construct_recorder(self) -> _Recorder:
        datastore: Any = cast("PostgresFactory", self.factory).datastore
        # The library takes five settings and whole seconds, and an address may hold more, such as `sslmode`.
        datastore.lock_timeout = round(max(self.timeout / TRIES - PAUSE, 0.05), 3)
        pool = datastore.pool
        pool.kwargs = {**self._connection_settings(datastore.lock_timeout), "row_factory": pool.kwargs["row_factory"]}
        pool.open(wait=True, timeout=self.timeout)
        self._recorder = _Recorder(datastore, tracking_table_name="tracking")
        return self._recorder

    def find_tables(self, *, create: bool) -> set[str]:
        with self._connect() as connection:
            if create:
                connection.execute("SELECT pg_advisory_xact_lock(%s)", (CREATING,))
            if create and not connection.execute(_TABLES).fetchall():
                encoding = connection.info.parameter_status("server_encoding")
                if encoding not in ("UTF8", "SQL_ASCII"):  # which keeps bytes as they come
                    raise StoreError("the database {} is in {}; make one in UTF8", self.shown, encoding)
                connection.execute("CREATE SCHEMA IF NOT EXISTS gibo")
                for statement in (*self._recorder.sql_create_statements, *READ_MODELS):
                    connection.execute(statement)
            tables = {name for (name,) in connection.execute(_TABLES)}
        self._recorder.datastore.register_type_adapters()
        return tables
