"""The tables as they are today. Each change here needs a migration in `migrations/versions`."""

from datetime import UTC, datetime

import sqlalchemy as sa

metadata = sa.MetaData()


def _created_at() -> sa.Column[datetime]:
    return sa.Column("created_at", sa.DateTime(timezone=True), nullable=False, default=lambda: datetime.now(UTC))


runs = sa.Table(
    "runs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("controller", sa.Text, nullable=False),
    sa.Column("state", sa.JSON, nullable=False),
    _created_at(),
)

trials = sa.Table(
    "trials",
    metadata,
    sa.Column("run_id", sa.String(32), sa.ForeignKey("runs.id", name="trials_run_id"), primary_key=True),
    sa.Column("trial", sa.Integer, primary_key=True),
    sa.Column("difficulty", sa.Double, nullable=False),
    sa.Column("score", sa.Double, nullable=False),
    sa.Column("data", sa.JSON, nullable=False),
    _created_at(),
)

rounds = sa.Table(
    "rounds",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("player", sa.Text, nullable=False),
    sa.Column("opponent", sa.Text, nullable=False),
    sa.Column("ending", sa.Text, nullable=False),
    sa.Column("seconds", sa.Double, nullable=False),
    sa.Column("player_health", sa.Integer, nullable=False),
    sa.Column("opponent_health", sa.Integer, nullable=False),
    sa.Column("bcm", sa.Double, nullable=False),
    sa.Column("data", sa.JSON, nullable=False),
    _created_at(),
)
