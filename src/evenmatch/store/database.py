"""Opening a database, and bringing its tables up to date."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from evenmatch.basics import InputError

VERSION_TABLE = "evenmatch_version"


def _engine(url: str) -> sa.Engine:
    try:
        engine = sa.create_engine(url)
    except (sa.exc.ArgumentError, ImportError, ValueError) as error:
        raise InputError(f"cannot use that database URL ({error}): write it like sqlite:///evenmatch.db") from None
    if engine.dialect.name == "sqlite":
        if engine.url.database in (None, "", ":memory:"):
            raise InputError("a database in memory would lose every trial: name a file, like sqlite:///evenmatch.db")
        sa.event.listen(engine, "connect", _configure_sqlite)
        sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


@contextlib.contextmanager
def existing_database(url: str) -> Iterator[sa.Connection]:
    """A connection to a database of ours, brought to today's tables in a transaction that is then rolled back."""
    engine = _engine(url)
    try:
        if engine.dialect.name == "sqlite" and not Path(engine.url.database or "").is_file():
            raise InputError("there is no such file")
        with engine.connect() as connection:
            if not sa.inspect(connection).has_table(VERSION_TABLE):
                raise InputError("it is not an evenmatch database")
            _migrate(connection)
            yield connection
    except (sa.exc.DBAPIError, InputError) as error:
        raise InputError(f"cannot read the database {engine.url}: {getattr(error, 'orig', error)}") from None
    finally:
        engine.dispose()


def open_database(url: str) -> sa.Engine:
    """An engine on today's tables. A database that cannot be brought to them is left as it was."""
    engine = _engine(url)
    try:
        with engine.begin() as connection:
            _migrate(connection)
    except (sa.exc.DBAPIError, InputError) as error:
        engine.dispose()
        raise InputError(f"cannot open the database {engine.url}: {getattr(error, 'orig', error)}") from None
    return engine


def _configure_sqlite(connection: Any, _: Any) -> None:
    # Python's driver would leave CREATE TABLE outside the transaction, so we begin transactions ourselves.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys = ON")


def _migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE}).get_current_revision()
    if current is not None and current not in known:
        raise InputError("it comes from a newer release, so upgrade evenmatch")
    command.upgrade(config, "head")
