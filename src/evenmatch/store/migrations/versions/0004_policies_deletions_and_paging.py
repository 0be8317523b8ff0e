"""Users' policies, stored once; deletions that are still to be scrubbed; and indexes to read and delete in pages."""

import hashlib
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_index("ix_runs_created_at", "runs", ["created_at", "id"])
    op.create_index("ix_rounds_player", "rounds", ["player"])
    op.create_table(
        "deletions", sa.Column("id", sa.Integer, primary_key=True), sa.Column("scrubbed", sa.Boolean, nullable=False)
    )
    policies = op.create_table(
        "policies", sa.Column("digest", sa.String(64), primary_key=True), sa.Column("data", sa.Text, nullable=False)
    )
    op.add_column("runs", sa.Column("policy", sa.String(64)))
    _move_policies(op.get_bind(), policies)


def _move_policies(connection: sa.Connection, policies: sa.Table) -> None:
    states: Any = sa.column("state", sa.JSON), sa.column("first_state", sa.JSON(none_as_null=True))
    runs, moved = sa.table("runs", sa.column("id"), sa.column("policy"), *states), set()
    mentions_one = sa.cast(runs.c.state, sa.Text).contains('"policy"')
    for run_id in connection.scalars(sa.select(runs.c.id).where(mentions_one)).all():
        state, first = connection.execute(sa.select(*states).where(runs.c.id == run_id)).one()
        if data := state.pop("policy", None):
            (first or {}).pop("policy", None)
            if (digest := hashlib.sha256(data.encode()).hexdigest()) not in moved:
                connection.execute(policies.insert().values(digest=digest, data=data))
                moved.add(digest)
            connection.execute(
                runs.update().where(runs.c.id == run_id).values(state=state, first_state=first, policy=digest)
            )
