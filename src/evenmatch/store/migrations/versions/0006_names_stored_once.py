"""Each player's name is stored once, and the tables that held it hold its key."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0008"

_TABLES = ("runs", "rounds", "beliefs", "players")
_NEW_KEY = {"sqlite": "lower(hex(randomblob(16)))", "postgresql": "md5(gen_random_uuid()::text)"}


def upgrade() -> None:
    key = sa.Column("key", sa.Text, primary_key=True)
    op.create_table(
        "names", key, sa.Column("name", sa.Text, nullable=False), sa.UniqueConstraint("name", name="names_once")
    )
    everyone = " UNION ".join(f"SELECT player FROM {table}" for table in _TABLES)
    op.execute(f"INSERT INTO names SELECT {_NEW_KEY[op.get_bind().dialect.name]}, player FROM ({everyone}) AS everyone")
    for table in _TABLES:
        op.execute(f"UPDATE {table} SET player = (SELECT key FROM names WHERE name = {table}.player)")
    op.add_column("deletions", sa.Column("everywhere", sa.Boolean, nullable=False, server_default=sa.false()))
    # The names have left copies in the files, as have those of anyone deleted earlier.
    op.execute(
        "INSERT INTO deletions (scrubbed, everywhere) SELECT false, true "
        "WHERE EXISTS (SELECT 1 FROM names) OR EXISTS (SELECT 1 FROM activity) OR EXISTS (SELECT 1 FROM studies)"
    )
    if op.get_bind().dialect.name == "postgresql":
        # The planner keeps samples of a column's values. A change of type, even to the same, drops them.
        unsampled = [("names", "name"), ("participants", "participant")]
        for table, column in (*unsampled, *((table, "player") for table in _TABLES)):
            op.execute(f"ALTER TABLE {table} ALTER {column} TYPE text")
        for table, column in unsampled:
            op.execute(f"ALTER TABLE {table} ALTER {column} SET STATISTICS 0")
