"""A hosted game's edition and fit, who has taught it, and the order of its trials, for learning it again."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0005"


def upgrade() -> None:
    optional = sa.JSON(none_as_null=True)
    for table, column in (
        ("games", sa.Column("edition", sa.String(32))),
        ("games", sa.Column("fit", sa.String(64))),
        ("games", sa.Column("fit_after", sa.BigInteger)),
        ("games", sa.Column("sources", optional)),
        ("games", sa.Column("slot", sa.Integer, nullable=False, server_default="0")),
        ("games", sa.Column("relearning", sa.Double)),
        ("beliefs", sa.Column("other_belief", sa.LargeBinary)),
        ("beliefs", sa.Column("ignored", sa.Boolean, nullable=False, server_default=sa.false())),
        ("trials", sa.Column("lesson", sa.BigInteger)),
        ("trials", sa.Column("source", sa.Integer)),
    ):
        op.add_column(table, column)
    # Each game's lessons so far end at 0, below any that are to come.
    op.execute(
        """UPDATE trials SET lesson = numbered.lesson FROM (
            SELECT run_id, trial, 1 - row_number() OVER (
                PARTITION BY hosted ORDER BY trials.created_at DESC, trial DESC, run_id DESC
            ) AS lesson
            FROM trials JOIN runs ON runs.id = run_id WHERE hosted IS NOT NULL AND score IS NOT NULL
        ) AS numbered WHERE trials.run_id = numbered.run_id AND trials.trial = numbered.trial"""
    )
    taught = sa.text("lesson IS NOT NULL")
    op.create_index("ix_trials_lesson", "trials", ["lesson"], sqlite_where=taught, postgresql_where=taught)
    _mark_games_with_no_fit(op.get_bind())


def _mark_games_with_no_fit(connection: sa.Connection) -> None:
    """Those have learned from no more trials than were played. Which fit the others had was not stored."""
    games = sa.table("games", sa.column("name"), sa.column("learned", sa.JSON), sa.column("fit"))
    played = sa.text("SELECT coalesce(sum(scored), 0) FROM activity WHERE game = :game")
    for name, learned in connection.execute(sa.select(games.c.name, games.c.learned)).all():
        if learned["trials"] <= connection.scalar(played, {"game": name}):
            connection.execute(games.update().where(games.c.name == name).values(fit=""))
