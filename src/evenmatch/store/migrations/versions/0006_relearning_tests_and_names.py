"""What a hosted game needs to be learned again, a table of A/B tests, and each player's name stored once."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_OF_PLAYERS = ("runs", "rounds", "beliefs", "players")
_NEW_KEY = {"sqlite": "lower(hex(randomblob(16)))", "postgresql": "md5(gen_random_uuid()::text)"}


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
        ("players", sa.Column("test", sa.Integer)),
        ("players", sa.Column("phase", sa.Integer)),
        ("players", sa.Column("played", optional)),
        ("deletions", sa.Column("everywhere", sa.Boolean, nullable=False, server_default=sa.false())),
    ):
        op.add_column(table, column)
    op.drop_column("players", "difficulty")
    op.create_table(
        "arm_tests",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("arms", "phases", "frozen")),
        sa.Column("ended_at", sa.Double),
    )
    _number_the_lessons()
    # A game with no fit has learned from no more trials than were played. Which fit the others had was not stored.
    games = sa.table("games", sa.column("learned", sa.JSON), sa.column("fit"))
    played = sa.text("(SELECT coalesce(sum(scored), 0) FROM activity WHERE game = games.name)")
    op.execute(games.update().where(games.c.learned["trials"].as_float() <= played).values(fit=""))
    players = sa.table("players", sa.column("game"), sa.column("player"), sa.column("played", optional))
    if changes := list(_last_played(op.get_bind())):
        own = players.c.game == sa.bindparam("of"), players.c.player == sa.bindparam("who")
        op.get_bind().execute(players.update().where(*own), changes)
    _store_names_once(op.get_bind().dialect.name)


def _number_the_lessons() -> None:
    """Each game's lessons so far end at 0, below any that are to come."""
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


def _last_played(connection: sa.Connection) -> Iterator[dict[str, Any]]:
    """Yield the last difficulty of each run outside studies, in order of time. In the fight, it is the strength."""
    last_trials = sa.text(
        """SELECT coalesce(hosted, game), player, state, extra, difficulty, trials.played
        FROM runs JOIN trials ON run_id = id AND trial = runs.played ORDER BY trials.created_at"""
    ).columns(state=sa.JSON, extra=sa.JSON, played=sa.JSON)
    for game, player, state, extra, number, played in connection.execute(last_trials.execution_options(yield_per=1000)):
        if "study" not in extra and (number, played) != (None, None):
            level = played if number is None else state["levels"][int(number)] if "levels" in state else number
            yield {"of": game, "who": player, "played": level}
    fighters = sa.text("SELECT player, position FROM players WHERE game = 'fight' AND position IS NOT NULL")
    for player, strength in connection.execute(fighters):
        yield {"of": "fight", "who": player, "played": strength}


def _store_names_once(dialect: str) -> None:
    key, name = sa.Column("key", sa.Text, primary_key=True), sa.Column("name", sa.Text, nullable=False)
    op.create_table("names", key, name, sa.UniqueConstraint("name", name="names_once"))
    everyone = " UNION ".join(f"SELECT player FROM {table}" for table in _OF_PLAYERS)
    op.execute(f"INSERT INTO names SELECT {_NEW_KEY[dialect]}, player FROM ({everyone}) AS everyone")
    for table in _OF_PLAYERS:
        op.execute(f"UPDATE {table} SET player = (SELECT key FROM names WHERE name = {table}.player)")
    # The names have left copies in the files, as have those of anyone deleted earlier.
    op.execute(
        "INSERT INTO deletions (scrubbed, everywhere) SELECT false, true "
        "WHERE EXISTS (SELECT 1 FROM names) OR EXISTS (SELECT 1 FROM activity) OR EXISTS (SELECT 1 FROM studies)"
    )
    if dialect == "postgresql":
        # The planner keeps samples of a column's values. A change of type, even to the same, drops them.
        unsampled = [("names", "name"), ("participants", "participant")]
        for table, column in (*unsampled, *((table, "player") for table in _OF_PLAYERS)):
            op.execute(f"ALTER TABLE {table} ALTER {column} TYPE text")
        for table, column in unsampled:
            op.execute(f"ALTER TABLE {table} ALTER {column} SET STATISTICS 0")
