"""Opening a database, and transactions on it."""

import contextlib
import logging
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pydantic_core
import sqlalchemy as sa
import tenacity

from evenmatch.core.errors import InputError, missing_extra
from evenmatch.store.migrating import VERSION_TABLE, begin_migrating, is_behind, migrated_copy
from evenmatch.store.tables import store_new_names

_WAIT_SECONDS = 10
"""How long to wait for a connection, or for SQLite's lock."""
_OPENING_SECONDS = 60
"""How long to wait for another server to finish migrating."""
LOCK_SECONDS = 2.0
"""How long to wait for a row or a table that someone else has locked, in PostgreSQL."""
_MOST_CONNECTIONS = 8
"""For one worker."""
_OUR_SHARE = 2 / 3
"""Of the connections that PostgreSQL allows, for all of a server's workers together."""
_CONNECTIONS_ALLOWED = """
    SELECT least(
        current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int,
        (SELECT nullif(rolconnlimit, -1) FROM pg_roles WHERE rolname = session_user),
        (SELECT nullif(datconnlimit, -1) FROM pg_database WHERE datname = current_database()))"""


class UnavailableError(Exception):
    """The database failed. Whatever was being written must not be acknowledged."""


class BusyError(UnavailableError):
    """Someone else holds a lock, so the same may work in a moment."""


def database_url(text: str) -> sa.URL:
    """Parse the URL of a SQLite file or a PostgreSQL database. Raises InputError for anything else."""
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


def _engine(url: sa.URL, connections: int = 1) -> sa.Engine:
    options: dict[str, Any] = {
        "json_serializer": lambda value: pydantic_core.to_json(value).decode(),
        "json_deserializer": pydantic_core.from_json,
        "pool_timeout": _WAIT_SECONDS,
    }
    if url.drivername == "sqlite":
        engine = sa.create_engine(url, connect_args={"timeout": _WAIT_SECONDS}, **options)
        sa.event.listen(engine, "connect", _configure_sqlite)
        return engine
    arguments = {"connect_timeout": 5, "tcp_user_timeout": 1000 * _WAIT_SECONDS, "client_encoding": "utf8"}
    with missing_extra("postgres"):
        engine = sa.create_engine(url, connect_args=arguments, pool_size=connections, max_overflow=0, **options)
    sa.event.listen(engine, "connect", _configure_postgresql)
    return engine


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


def _only_to_read(url: sa.URL, file: Path) -> sa.URL:
    """Opened as usual, SQLite would fold a log that it finds into the file, and fail where it cannot make one."""
    if not (file := file.resolve()).is_file():
        raise InputError("there is no such file")
    if Path(f"{file}-wal").exists():
        return url.set(database=file.as_uri(), query={"uri": "true", "mode": "ro"})
    if os.access(file, os.W_OK) and os.access(file.parent, os.W_OK):
        return url
    return url.set(database=file.as_uri(), query={"uri": "true", "immutable": "1"})


@contextlib.contextmanager
def existing_database(url: str) -> Iterator[sa.Connection]:
    """Give one consistent view of a database, on today's tables. It changes nothing, and no player waits for it."""
    parsed, file = database_url(url), sqlite_file(url)
    try:
        with contextlib.ExitStack() as stack:
            engine = _engine(_only_to_read(parsed, file) if file else parsed)
            stack.callback(engine.dispose)
            connection = stack.enter_context(engine.connect())
            _begin_reading(connection)
            if not sa.inspect(connection).has_table(VERSION_TABLE):
                raise InputError("it is not an evenmatch database")
            yield stack.enter_context(migrated_copy(connection)) if is_behind(connection) else connection
    except (sa.exc.DBAPIError, sqlite3.Error, InputError) as error:
        raise InputError(f"cannot read the database {parsed}: {_reason(error)}") from None


def _make_private(file: Path) -> None:
    """Let only this user read SQLite's files. It gives those that it adds later the same permissions."""
    for path in (Path(f"{file.resolve()}{ending}") for ending in ("", "-wal", "-shm")):
        try:
            path.chmod(path.stat().st_mode & 0o700)
        except FileNotFoundError:
            continue
        except OSError as error:  # it is someone else's, or its disk has no permissions
            logging.getLogger(__name__).warning("cannot keep others from reading %s: %s", path, error.strerror)


def _begin_reading(connection: sa.Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)


class Database:
    """A database, brought to today's tables. One that cannot be is left as it was, and raises InputError.

    `workers` is how many processes of one server open it, and so share PostgreSQL's connections.
    """

    def __init__(self, url: str, workers: int = 1) -> None:
        self._engine, self.file, self._writer = _engine(database_url(url)), sqlite_file(url), threading.Lock()
        self.is_failing = False
        """Set when it fails for any reason but a lock, and cleared by whoever finds that all is well again."""
        try:
            if self.file:
                with contextlib.suppress(FileExistsError):  # to open and close it would drop SQLite's locks
                    self.file.resolve().touch(0o600, exist_ok=False)
            self._open()
            connections = self.connections_for(workers)
        except (sa.exc.DBAPIError, InputError, OSError, UnavailableError) as error:
            raise InputError(f"cannot open the database {self._engine.url}: {_reason(error)}") from None
        finally:
            self.close()
        self._engine = _engine(self._engine.url, connections)
        sa.event.listen(self._engine, "before_execute", store_new_names)

    def connections_for(self, workers: int) -> int:
        """Return how many connections each of so many workers may hold. Raises InputError if PostgreSQL has too few."""
        if self.file:
            return _MOST_CONNECTIONS
        with self.reading() as connection:
            allowed = connection.exec_driver_sql(_CONNECTIONS_ALLOWED).scalar_one()
        if workers > (ours := max(int(_OUR_SHARE * allowed), 1)):
            raise InputError(f"PostgreSQL allows {allowed} connections, which is enough for {ours} workers at most")
        return min(ours // workers, _MOST_CONNECTIONS)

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
            _make_private(self.file)
            with self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            self._identity = self.file.stat()

    def close(self) -> None:
        self._engine.dispose()

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        """Turn any failure into an UnavailableError. SQLite would go on writing to a deleted file, so we look."""
        try:
            yield
            self._require_the_same_file()
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
            self.is_failing |= not _is_busy(error)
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
    def writing_in_turn(self) -> Iterator[sa.Connection]:
        """One of a long job's transactions. Other processes poll for SQLite's lock, so it is then left free as long."""
        with self.writing() as connection:
            began = time.monotonic()
            yield connection
        if self.file:
            time.sleep(time.monotonic() - began)

    @contextlib.contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """One consistent view. Keep it short: while it lasts, SQLite must keep rows that are deleted."""
        with self._guarded(), self._engine.connect() as connection:
            _begin_reading(connection)
            yield connection

    @contextlib.contextmanager
    def apart(self, wait: float) -> Iterator[sa.Connection]:
        """For upkeep: a connection outside any transaction, and then closed. It waits `wait` s for a lock."""
        with self._guarded():
            self._require_the_same_file()  # connecting would make a new one
            with self._engine.connect() as connection:
                connection.execution_options(**{} if self.file else {"isolation_level": "AUTOCOMMIT"})
                connection.detach()
                setting = "PRAGMA busy_timeout" if self.file else "SET lock_timeout"
                connection.exec_driver_sql(f"{setting} = {round(1000 * wait)}")
                yield connection
