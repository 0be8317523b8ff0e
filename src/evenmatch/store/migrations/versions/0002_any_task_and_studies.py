"""Runs of any task, which can be retried and replayed; and studies."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("runs", sa.Column("first_state", sa.JSON))
    op.add_column("runs", sa.Column("played", sa.Integer, nullable=False, server_default="0"))
    op.add_column("runs", sa.Column("length", sa.Integer))
    op.add_column("runs", sa.Column("extra", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("runs", sa.Column("retry_key", sa.String(64)))
    op.create_index("ix_runs_player", "runs", ["player"])
    op.create_index("ix_runs_retry_key", "runs", ["retry_key"], unique=True)
    op.execute("UPDATE runs SET length = 20, played = (SELECT count(*) FROM trials WHERE run_id = runs.id)")
    with op.batch_alter_table("trials") as trials:
        trials.alter_column("difficulty", nullable=True)
        trials.alter_column("score", nullable=True)
        trials.add_column(sa.Column("answer", sa.JSON))
    op.add_column("rounds", sa.Column("run_id", sa.String(32)))
    op.create_index("ix_rounds_run_id", "rounds", ["run_id"])
    op.create_table(
        "studies",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("design", sa.JSON, nullable=False),
        sa.Column("salt", sa.String(32), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "participants",
        sa.Column("key", sa.String(32), primary_key=True),
        sa.Column("study", sa.Text, sa.ForeignKey("studies.name", name="participants_study"), nullable=False),
        sa.Column("participant", sa.Text, nullable=False),
        sa.Column("pilot", sa.Boolean, nullable=False),
        sa.Column("simulated", sa.Boolean, nullable=False),
        sa.Column("instructed_at", sa.DateTime(timezone=True)),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.UniqueConstraint("study", "participant", "pilot", name="participants_once"),
    )
    op.create_table(
        "blocks",
        sa.Column("key", sa.String(32), sa.ForeignKey("participants.key", name="blocks_key"), primary_key=True),
        sa.Column("block", sa.Integer, primary_key=True),
        sa.Column("method", sa.Text),
        sa.Column("run_id", sa.String(32), sa.ForeignKey("runs.id", name="blocks_run_id"), nullable=False, index=True),
        sa.Column("answers", sa.JSON),
        sa.Column("answered_at", sa.DateTime(timezone=True)),
    )
    op.create_table(
        "withdrawals",
        sa.Column("study", sa.Text, sa.ForeignKey("studies.name", name="withdrawals_study"), primary_key=True),
        sa.Column("digest", sa.String(64), primary_key=True),
    )
