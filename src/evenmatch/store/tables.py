"""The tables as they are today, and inserting into them. Each change of a table needs a migration.

docs/formats.md describes the columns.
"""

import functools
import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from evenmatch.store.paging import in_pages

metadata = sa.MetaData()


def now() -> datetime:
    return datetime.now(UTC)


def in_utc(time: datetime) -> datetime:
    """Put a time that was read back in UTC. SQLite drops its zone, and PostgreSQL gives the connection's."""
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def _created_at() -> sa.Column[datetime]:
    return sa.Column("created_at", sa.DateTime(timezone=True), nullable=False, default=now)


IDENTIFYING = {"identifying": True}
"""The `info` of a table that says who someone is. It is rewritten after each deletion, so it must be narrow."""

names = sa.Table(
    "names",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.UniqueConstraint("name", name="names_once"),
    info=IDENTIFYING,
)


class Name(sa.TypeDecorator[str]):
    """A player's name to Python, and its random key in `names` to SQL. So a name is on the disk in one place only."""

    impl, cache_ok = sa.Text, True

    class comparator_factory(sa.TypeDecorator.Comparator[str]):
        def in_(self, other: Any) -> Any:
            """SQLAlchemy cannot wrap each value of a list in a query. A query of names gives keys already."""
            wanted = sa.select(names.c.key).where(names.c.name.in_(other))
            return super().in_(other if isinstance(other, sa.SelectBase) else wanted)

    def bind_expression(self, name: sa.BindParameter[str]) -> sa.ColumnElement[str]:
        return sa.select(names.c.key).where(names.c.name == sa.type_coerce(name, sa.Text)).scalar_subquery()

    def column_expression(self, key: sa.ColumnElement[str]) -> sa.ColumnElement[str]:
        return sa.select(names.c.name).where(names.c.key == key).correlate_except(names).scalar_subquery()


runs = sa.Table(
    "runs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player", Name, nullable=False, index=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("controller", sa.Text, nullable=False),
    sa.Column("state", sa.JSON, nullable=False),
    _created_at(),
    sa.Column("first_state", sa.JSON(none_as_null=True)),
    sa.Column("played", sa.Integer, nullable=False, server_default="0"),
    sa.Column("length", sa.Integer),
    sa.Column("extra", sa.JSON, nullable=False, server_default="{}"),
    sa.Column("retry_key", sa.String(64), index=True, unique=True),
    sa.Column("policy", sa.String(64)),
    sa.Column("hosted", sa.Text),
    sa.Column("arm", sa.Text),
    sa.Index("ix_runs_created_at", "created_at", "id"),
)

policies = sa.Table(
    "policies",
    metadata,
    sa.Column("digest", sa.String(64), primary_key=True),
    sa.Column("data", sa.Text, nullable=False),
)

_TAUGHT = sa.text("lesson IS NOT NULL")
trials = sa.Table(
    "trials",
    metadata,
    sa.Column("run_id", sa.String(32), sa.ForeignKey("runs.id", name="trials_run_id"), primary_key=True),
    sa.Column("trial", sa.Integer, primary_key=True),
    sa.Column("difficulty", sa.Double),
    sa.Column("score", sa.Double),
    sa.Column("data", sa.JSON, nullable=False),
    _created_at(),
    sa.Column("answer", sa.JSON(none_as_null=True)),
    sa.Column("played", sa.JSON(none_as_null=True)),
    sa.Column("seconds", sa.Double),
    sa.Column("cause", sa.Text),
    sa.Column("lesson", sa.BigInteger),
    sa.Column("source", sa.Integer),
    sa.Column("setbacks", sa.Integer),
    sa.Column("aim", sa.JSON(none_as_null=True)),
    sa.Index("ix_trials_lesson", "lesson", sqlite_where=_TAUGHT, postgresql_where=_TAUGHT),
)

rounds = sa.Table(
    "rounds",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("player", Name, nullable=False, index=True),
    sa.Column("opponent", sa.Text, nullable=False),
    sa.Column("ending", sa.Text, nullable=False),
    sa.Column("seconds", sa.Double, nullable=False),
    sa.Column("player_health", sa.Integer, nullable=False),
    sa.Column("opponent_health", sa.Integer, nullable=False),
    sa.Column("bcm", sa.Double, nullable=False),
    sa.Column("data", sa.JSON, nullable=False),
    _created_at(),
    sa.Column("run_id", sa.String(32), index=True),
)

studies = sa.Table(
    "studies",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("design", sa.JSON, nullable=False),
    sa.Column("salt", sa.String(32), nullable=False),
    _created_at(),
)

participants = sa.Table(
    "participants",
    metadata,
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("study", sa.Text, sa.ForeignKey("studies.name", name="participants_study"), nullable=False),
    sa.Column("participant", sa.Text, nullable=False),
    sa.Column("pilot", sa.Boolean, nullable=False),
    sa.Column("simulated", sa.Boolean, nullable=False),
    sa.Column("instructed_at", sa.DateTime(timezone=True)),
    _created_at(),
    sa.Column("link", sa.JSON(none_as_null=True)),
    sa.Column("design", sa.JSON(none_as_null=True)),
    sa.UniqueConstraint("study", "participant", "pilot", name="participants_once"),
    info=IDENTIFYING,
)

blocks = sa.Table(
    "blocks",
    metadata,
    sa.Column("key", sa.String(32), sa.ForeignKey("participants.key", name="blocks_key"), primary_key=True),
    sa.Column("block", sa.Integer, primary_key=True),
    sa.Column("method", sa.Text),
    sa.Column("run_id", sa.String(32), sa.ForeignKey("runs.id", name="blocks_run_id"), nullable=False, index=True),
    sa.Column("answers", sa.JSON(none_as_null=True)),
    sa.Column("answered_at", sa.DateTime(timezone=True)),
)

withdrawals = sa.Table(
    "withdrawals",
    metadata,
    sa.Column("study", sa.Text, sa.ForeignKey("studies.name", name="withdrawals_study"), primary_key=True),
    sa.Column("digest", sa.String(64), primary_key=True),
)

deletions = sa.Table(
    "deletions",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("scrubbed", sa.Boolean, nullable=False),
    sa.Column("everywhere", sa.Boolean, nullable=False, server_default=sa.false()),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("units", sa.JSON, nullable=False),
    sa.Column("arms", sa.JSON, nullable=False),
    sa.Column("version", sa.BigInteger, nullable=False),
    sa.Column("stamp", sa.String(32), nullable=False),
    sa.Column("learned", sa.JSON, nullable=False),
    sa.Column("edition", sa.String(32)),
    sa.Column("fit", sa.String(64)),
    sa.Column("fit_after", sa.BigInteger),
    sa.Column("sources", sa.JSON(none_as_null=True)),
    sa.Column("slot", sa.Integer, nullable=False, server_default="0"),
    sa.Column("relearning", sa.Double),
)

items = sa.Table(
    "items",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("item", sa.Text, nullable=False),
    sa.Column("version", sa.BigInteger, nullable=False),
    sa.Column("traits", sa.LargeBinary, nullable=False),
    sa.Index("ix_items_version", "game", "version"),
)

beliefs = sa.Table(
    "beliefs",
    metadata,
    sa.Column("player", Name, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("belief", sa.LargeBinary),
    sa.Column("state", sa.JSON(none_as_null=True)),
    sa.Column("other_belief", sa.LargeBinary),
    sa.Column("ignored", sa.Boolean, nullable=False, server_default=sa.false()),
)


def _counts(*names: str) -> list[sa.Column[float]]:
    return [sa.Column(name, sa.Double, nullable=False, server_default="0") for name in names]


players = sa.Table(
    "players",
    metadata,
    sa.Column("player", Name, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("arm", sa.Text),
    sa.Column("test", sa.Integer),
    sa.Column("phase", sa.Integer),
    sa.Column("first_at", sa.Double, nullable=False),
    sa.Column("last_at", sa.Double, nullable=False),
    *_counts("trials", "scored", "scores", "judged", "in_band"),
    *_counts("first_trials", "first_sessions", "first_judged", "first_in_band", "back_on_day_1", "back_on_day_7"),
    sa.Column("played", sa.JSON(none_as_null=True)),
    sa.Column("position", sa.Double),
    sa.Column("at_limit", sa.Text),
)

activity = sa.Table(
    "activity",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("minute", sa.Integer, primary_key=True, autoincrement=False),
    *_counts("trials", "scored", "scores", "judged", "in_band", "banded", "lows", "highs"),
)

arm_tests = sa.Table(
    "arm_tests",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("arms", sa.JSON, nullable=False),
    sa.Column("phases", sa.JSON, nullable=False),
    sa.Column("frozen", sa.JSON, nullable=False),
    sa.Column("ended_at", sa.Double),
)

OF_PLAYERS = [table for table in metadata.sorted_tables if any(isinstance(column.type, Name) for column in table.c)]
"""The tables with a `player` column, which is a `Name`."""
_KEPT = (
    sa.select(names.c.name).where(names.c.name.in_(sa.bindparam("names"))).with_for_update(read=True, key_share=True)
)


def store_new_names(connection: sa.Connection, statement: Any, many: Any, one: Any, options: Any) -> None:
    """SQLAlchemy's `before_execute` event. The names that an INSERT gives get keys, and keep them until it commits."""
    if isinstance(statement, sa.Insert) and statement.table in OF_PLAYERS:
        rows = many or [one or statement.compile(connection).params]
        for page in in_pages(sorted({row["player"] for row in rows})):
            if new := sorted(set(page).difference(connection.scalars(_KEPT, {"names": page}))):
                insert_once(connection, names, [{"key": secrets.token_hex(16), "name": name} for name in new])


def insert_into(dialect: str, table: sa.Table) -> Any:
    """Make an INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def insert_once(connection: sa.Connection, table: sa.Table, rows: dict[str, Any] | list[dict[str, Any]]) -> None:
    """Insert a row, or each of a list, unless one of its unique values is taken."""
    connection.execute(insert_into(connection.dialect.name, table).on_conflict_do_nothing(), rows)


def upsert(connection: sa.Connection, table: sa.Table, rows: Iterable[dict[str, Any]]) -> None:
    """Insert some rows, which all give the same columns. Where a row's primary key is taken, set those columns."""
    for page in in_pages(rows):
        connection.execute(_upserting(connection.dialect.name, table, *page[0]), page)


@functools.cache
def _upserting(dialect: str, table: sa.Table, *columns: str) -> Any:
    insert = insert_into(dialect, table)
    changes = {name: insert.excluded[name] for name in columns if not table.c[name].primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
