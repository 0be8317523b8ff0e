"""Bringing a database's tables up to date."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from evenmatch.core.errors import InputError

VERSION_TABLE = "evenmatch_version"
_LOCK = 0x6576656E


def _config(connection: sa.Connection) -> Config:
    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def revision_of(connection: sa.Connection) -> str | None:
    return MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE}).get_current_revision()


def is_behind(connection: sa.Connection) -> bool:
    """Raises InputError for a database that is ahead."""
    known = [script.revision for script in ScriptDirectory.from_config(_config(connection)).walk_revisions()]
    if (current := revision_of(connection)) is not None and current not in known:
        raise InputError("it comes from a newer release, so upgrade evenmatch")
    return current != known[0]


def begin_migrating(connection: sa.Connection, revision: str = "head") -> None:
    """In a transaction that is left open. It locks before it looks, so servers that start together take turns."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
    if is_behind(connection):
        command.upgrade(_config(connection), revision)
