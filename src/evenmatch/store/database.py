"""Opening a database, bringing its tables up to date, and transactions on it."""

import contextlib
import os
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pydantic_core
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from evenmatch.core.errors import InputError, missing_extra

VERSION_TABLE = "evenmatch_version"
_WAIT_SECONDS = 10
_MIGRATION_LOCK = 0x6576656E


class UnavailableError(Exception):
    """The database failed. Whatever was being written must not be acknowledged."""


def database_url(text: str) -> sa.URL:
    advice = "write it like sqlite:///evenmatch.db or postgresql://user@host/name"
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise InputError(f"that is no database URL: {advice}") from None
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    if url.drivername not in ("sqlite", "postgresql+psycopg"):
        raise InputError(f"we cannot use {url.drivername}: {advice}")
    if url.drivername == "sqlite" and url.database in (None, "", ":memory:"):
        raise InputError("a database in memory would lose every trial: name a file, like sqlite:///evenmatch.db")
    return url


def sqlite_url(path: Path) -> str:
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


def sqlite_file(url: str) -> Path | None:
    parsed = database_url(url)
    return Path(parsed.database or "") if parsed.drivername == "sqlite" else None


def _engine(text: str) -> sa.Engine:
    url = database_url(text)
    options: dict[str, Any] = {
        "json_serializer": _to_json,
        "json_deserializer": pydantic_core.from_json,
        "pool_timeout": _WAIT_SECONDS,
    }
    if url.drivername == "sqlite":
        engine = sa.create_engine(url, connect_args={"timeout": _WAIT_SECONDS}, **options)
        sa.event.listen(engine, "connect", _configure_sqlite)
        return engine
    arguments = {"connect_timeout": 5, "tcp_user_timeout": 1000 * _WAIT_SECONDS, "client_encoding": "utf8"}
    with missing_extra("postgres"):
        return sa.create_engine(url, connect_args=arguments, pool_size=8, max_overflow=0, **options)


def _to_json(value: Any) -> str:
    return pydantic_core.to_json(value).decode()


def _configure_sqlite(connection: Any, _: Any) -> None:
    # Python's driver would leave CREATE TABLE outside the transaction, so we begin transactions ourselves.
    connection.isolation_level = None
    for setting in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
        connection.execute(f"PRAGMA {setting}")


def _begin_migrating(connection: sa.Connection) -> None:
    """Bring the tables up to date, in a transaction that is left open."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE}).get_current_revision()
    if current is not None and current not in known:
        raise InputError("it comes from a newer release, so upgrade evenmatch")
    command.upgrade(config, "head")


def _reason(error: Exception) -> str:
    return str(getattr(error, "orig", error)).splitlines()[0]


@contextlib.contextmanager
def existing_database(url: str) -> Iterator[sa.Connection]:
    """One consistent view of a database of ours, on today's tables. Nothing in it is changed."""
    engine, file = _engine(url), sqlite_file(url)
    try:
        if file and not file.is_file():
            raise InputError("there is no such file")
        with engine.connect() as connection:
            if file is None:
                connection.execution_options(isolation_level="REPEATABLE READ")
            if not sa.inspect(connection).has_table(VERSION_TABLE):
                raise InputError("it is not an evenmatch database")
            _begin_migrating(connection)
            yield connection
    except (sa.exc.DBAPIError, InputError) as error:
        raise InputError(f"cannot read the database {engine.url}: {_reason(error)}") from None
    finally:
        engine.dispose()


class Database:
    """On today's tables. A database that cannot be brought to them is left as it was."""

    def __init__(self, url: str) -> None:
        self._engine, self._file = _engine(url), sqlite_file(url)
        # SQLite's own waiting polls, and is slow under load. So this process's writers take turns here.
        self._turn: Any = threading.Lock() if self._file else contextlib.nullcontext()
        try:
            with self._engine.begin() as connection:
                _begin_migrating(connection)
            if self._file:
                self._outside_a_transaction("PRAGMA journal_mode = WAL")
                self._identity = self._file.stat()
        except (sa.exc.DBAPIError, InputError) as error:
            self.close()
            raise InputError(f"cannot open the database {self._engine.url}: {_reason(error)}") from None

    def _outside_a_transaction(self, statement: str) -> None:
        with self._engine.connect() as connection:
            connection.exec_driver_sql(statement)

    def close(self) -> None:
        self._engine.dispose()

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        """SQLite would go on writing to a file that has been deleted or replaced, so we look."""
        try:
            yield
            if self._file and not os.path.samestat(self._file.stat(), self._identity):
                raise OSError("the database's file has been replaced")
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
            raise UnavailableError(_reason(error)) from error

    @contextlib.contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction. Once the block has ended without an error, it is on the disk."""
        with self._guarded(), self._turn, self._engine.begin() as connection:
            if self._file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextlib.contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """One consistent view."""
        with self._guarded(), self._engine.connect() as connection:
            if self._file:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    def scrub(self) -> None:
        """After deleting a person: empty SQLite's log, which still holds their rows."""
        if self._file:
            with self._guarded(), self._turn:
                self._outside_a_transaction("PRAGMA wal_checkpoint(TRUNCATE)")
