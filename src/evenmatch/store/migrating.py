"""Bringing a database's tables up to date: in place, or in a copy, so that an older database is only read."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from evenmatch.core.errors import InputError
from evenmatch.store import arm_history
from evenmatch.store.paging import PAGE

VERSION_TABLE = "evenmatch_version"
_LOCK = int.from_bytes(b"even")
"""The number of PostgreSQL's advisory lock that a migration holds."""
_WITH_NO_RECORD_OF_TESTS = "0005"
"""The one revision whose games have arms, but whose A/B tests have no record."""


def _config(connection: sa.Connection) -> Config:
    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def revision_of(connection: sa.Connection) -> str | None:
    """Return the last migration that the database has had, or None for a new one."""
    return MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE}).get_current_revision()


def is_behind(connection: sa.Connection) -> bool:
    """Whether the database needs migrating. Raises InputError for one that is ahead."""
    known = [script.revision for script in ScriptDirectory.from_config(_config(connection)).walk_revisions()]
    if (current := revision_of(connection)) is not None and current not in known:
        raise InputError("it comes from a newer release, so upgrade evenmatch")
    return current != known[0]


def begin_migrating(connection: sa.Connection, revision: str = "head") -> None:
    """Migrate, in a transaction that is left open. It locks first, so servers that start together take turns."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
    if is_behind(connection):
        before = revision_of(connection)
        command.upgrade(_config(connection), revision)
        if before == _WITH_NO_RECORD_OF_TESTS:
            arm_history.make_up(connection)


@contextlib.contextmanager
def migrated_copy(original: sa.Connection) -> Iterator[sa.Connection]:
    """Copy a database into SQLite's own temporary file, and migrate that. The `original`'s transaction is ended."""
    with (
        contextlib.closing(sqlite3.connect("", isolation_level=None)) as file,
        sa.create_engine("sqlite://", creator=lambda: file, poolclass=sa.NullPool).connect() as copy,
    ):
        if original.dialect.name == "sqlite":
            source: Any = original.connection.driver_connection
            source.backup(file)
        else:
            _copy_rows(original, copy)
        original.rollback()
        begin_migrating(copy)
        yield copy


def _copy_rows(original: sa.Connection, copy: sa.Connection) -> None:
    begin_migrating(copy, str(revision_of(original)))
    then = sa.MetaData()
    then.reflect(copy)
    original.exec_driver_sql("SET LOCAL TIME ZONE 'UTC'")  # SQLite drops a time's zone
    for table in (table for table in then.sorted_tables if table.name != VERSION_TABLE):
        # As text, JSON's null stays apart from SQL's.
        columns = [sa.column(c.name, sa.Text() if isinstance(c.type, sa.JSON) else c.type) for c in table.c]
        plain = sa.table(table.name, *columns)
        query = sa.select(*(sa.cast(c, sa.Text) if isinstance(c.type, sa.Text) else c for c in plain.c))
        for rows in original.execute(query.execution_options(yield_per=PAGE)).partitions():
            copy.execute(plain.insert(), [row._asdict() for row in rows])
    copy.commit()
