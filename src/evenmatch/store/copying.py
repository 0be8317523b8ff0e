"""Reading a database from an older release. It is copied, and the copy is migrated, so the original is only read."""

import contextlib
import sqlite3
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from evenmatch.store.migrating import VERSION_TABLE, begin_migrating, revision_of
from evenmatch.store.paging import PAGE


@contextlib.contextmanager
def migrated_copy(original: sa.Connection) -> Iterator[sa.Connection]:
    """In a temporary file of SQLite's own, which has no name. The `original`'s transaction ends once it is copied."""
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
    (then := sa.MetaData()).reflect(copy)
    original.exec_driver_sql("SET LOCAL TIME ZONE 'UTC'")  # SQLite drops a time's zone
    for table in (table for table in then.sorted_tables if table.name != VERSION_TABLE):
        # As text, JSON's null stays apart from SQL's.
        columns = [sa.column(c.name, sa.Text() if isinstance(c.type, sa.JSON) else c.type) for c in table.c]
        plain = sa.table(table.name, *columns)
        query = sa.select(*(sa.cast(c, sa.Text) if isinstance(c.type, sa.Text) else c for c in plain.c))
        for rows in original.execute(query.execution_options(yield_per=PAGE)).partitions():
            copy.execute(plain.insert(), [row._asdict() for row in rows])
    copy.commit()
