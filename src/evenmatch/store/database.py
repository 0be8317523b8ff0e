"""Opening a database, and transactions on it."""

import contextlib
import os
import sqlite3
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pydantic_core
import sqlalchemy as sa
import tenacity

from evenmatch.core.errors import InputError, missing_extra
from evenmatch.store.migrating import VERSION_TABLE, begin_migrating, is_behind

_WAIT_SECONDS, _OPENING_SECONDS = 10, 60
LOCK_SECONDS = 2.0
"""How long to wait for a row or a table that someone else has locked, in PostgreSQL."""


class UnavailableError(Exception):
    """The database failed. Whatever was being written must not be acknowledged."""


class BusyError(UnavailableError):
    """Someone else holds a lock, so the same may work in a moment."""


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
        engine = sa.create_engine(url, connect_args=arguments, pool_size=8, max_overflow=0, **options)
    sa.event.listen(engine, "connect", _configure_postgresql)
    return engine


def _to_json(value: Any) -> str:
    return pydantic_core.to_json(value).decode()


def _configure_sqlite(connection: Any, _: Any) -> None:
    # Python's driver would leave CREATE TABLE outside the transaction, so we begin transactions ourselves.
    connection.isolation_level = None
    # On macOS, a plain fsync leaves the data in the drive's cache.
    for setting in ("foreign_keys = ON", "synchronous = FULL", "fullfsync = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {setting}")


def _configure_postgresql(connection: Any, _: Any) -> None:
    connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
    connection.commit()


def _reason(error: Exception) -> str:
    return str(getattr(error, "orig", error)).splitlines()[0]


def _is_busy(error: BaseException) -> bool:
    cause = getattr(error, "orig", None)
    in_sqlite = getattr(cause, "sqlite_errorname", "").startswith("SQLITE_BUSY")
    return in_sqlite or getattr(cause, "sqlstate", None) == "55P03"  # lock_not_available


@contextlib.contextmanager
def _copy_of(connection: sa.Connection) -> Iterator[sa.Connection]:
    """Of a SQLite database, in a temporary file of SQLite's own."""
    original: Any = connection.connection.driver_connection
    with contextlib.closing(sqlite3.connect("", isolation_level=None)) as copy:
        original.backup(copy)
        connection.rollback()
        with sa.create_engine("sqlite://", creator=lambda: copy, poolclass=sa.NullPool).connect() as copied:
            yield copied


@contextlib.contextmanager
def existing_database(url: str) -> Iterator[sa.Connection]:
    """One consistent view of a database of ours, on today's tables. Nothing in it is changed."""
    engine, file = _engine(url), sqlite_file(url)
    try:
        if file and not file.is_file():
            raise InputError("there is no such file")
        with engine.connect() as connection, contextlib.ExitStack() as stack:
            _begin_reading(connection)
            if not sa.inspect(connection).has_table(VERSION_TABLE):
                raise InputError("it is not an evenmatch database")
            if is_behind(connection):
                # An older file may be read-only, or have a server whose players would wait for our lock.
                connection = stack.enter_context(_copy_of(connection)) if file else connection
                begin_migrating(connection)
            yield connection
    except (sa.exc.DBAPIError, sqlite3.Error, InputError) as error:
        raise InputError(f"cannot read the database {engine.url}: {_reason(error)}") from None
    finally:
        engine.dispose()


def _begin_reading(connection: sa.Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.execution_options(isolation_level="REPEATABLE READ")


class Database:
    """On today's tables. A database that cannot be brought to them is left as it was."""

    def __init__(self, url: str) -> None:
        self._engine, self.file, self._writer = _engine(url), sqlite_file(url), threading.Lock()
        try:
            self._open()
        except (sa.exc.DBAPIError, InputError) as error:
            self.close()
            raise InputError(f"cannot open the database {self._engine.url}: {_reason(error)}") from None

    # Another server may be migrating. And SQLite does not wait for the lock that a change of journal needs.
    @tenacity.retry(
        retry=tenacity.retry_if_exception(_is_busy),
        wait=tenacity.wait_random(0, 0.1),
        stop=tenacity.stop_after_delay(_OPENING_SECONDS),
        reraise=True,
    )
    def _open(self) -> None:
        with self._engine.begin() as connection:
            begin_migrating(connection)
        if self.file:
            with self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            self._identity = self.file.stat()

    def close(self) -> None:
        self._engine.dispose()

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        """SQLite would go on writing to a file that has been deleted or replaced, so we look."""
        try:
            yield
            self._require_the_same_file()
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
            raise (BusyError if _is_busy(error) else UnavailableError)(_reason(error)) from error

    def _require_the_same_file(self) -> None:
        if self.file and not os.path.samestat(self.file.stat(), self._identity):
            raise OSError("the database's file has been replaced")

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        """SQLite's own waiting polls, and is slow under load. So this process's writers take turns here."""
        if not self._writer.acquire(timeout=_WAIT_SECONDS):
            raise BusyError("the database is locked")
        try:
            yield
        finally:
            self._writer.release()

    @contextlib.contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction. Once the block has ended without an error, it is on the disk."""
        turn = self.turn() if self.file else contextlib.nullcontext()
        with self._guarded(), turn, self._engine.begin() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextlib.contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """One consistent view. Keep it short: while it lasts, SQLite must keep rows that are deleted."""
        with self._guarded(), self._engine.connect() as connection:
            _begin_reading(connection)
            yield connection

    @contextlib.contextmanager
    def apart(self, wait: float) -> Iterator[sa.Connection]:
        """For SQLite's upkeep: a connection outside any transaction and the pool. It waits `wait` s for a lock."""
        with self._guarded():
            self._require_the_same_file()  # connecting would make a new one
            with self._engine.connect() as connection:
                connection.detach()
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {round(1000 * wait)}")
                yield connection
