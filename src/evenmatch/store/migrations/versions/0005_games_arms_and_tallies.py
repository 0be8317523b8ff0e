"""Hosted games with their arms, and the dashboard's running totals, which are made up from what is stored."""

import collections
from collections.abc import Iterator
from datetime import UTC
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_SUMS = ("trials", "scored", "scores", "judged", "in_band")
_LATER = ("first_trials", "first_sessions", "first_judged", "first_in_band", "back_on_day_1", "back_on_day_7")
_BANDS = ("banded", "lows", "highs")


def _key(name: str, kind: Any = sa.Text) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _filled(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _counts(*names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, sa.Double, nullable=False, server_default="0") for name in names]


def upgrade() -> None:
    optional = sa.JSON(none_as_null=True)
    for table, name, kind in (
        *(("runs", "hosted", sa.Text()), ("runs", "arm", sa.Text())),
        *(("trials", "played", optional), ("trials", "seconds", sa.Double()), ("trials", "cause", sa.Text())),
    ):
        op.add_column(table, sa.Column(name, kind))
    game = _filled(units=sa.JSON, arms=sa.JSON, version=sa.BigInteger, stamp=sa.String(32), learned=sa.JSON)
    op.create_table("games", _key("name"), *game)
    item = _filled(item=sa.Text, version=sa.BigInteger, traits=sa.LargeBinary)
    op.create_table("items", _key("game"), _key("number", sa.Integer), *item)
    op.create_index("ix_items_version", "items", ["game", "version"])
    op.create_table(
        "beliefs", _key("player"), _key("game"), sa.Column("belief", sa.LargeBinary), sa.Column("state", optional)
    )
    times = sa.Column("arm", sa.Text), *_filled(first_at=sa.Double, last_at=sa.Double)
    last = sa.Column("difficulty", sa.Text), sa.Column("position", sa.Double), sa.Column("at_limit", sa.Text)
    players = op.create_table("players", _key("player"), _key("game"), *times, *_counts(*_SUMS, *_LATER), *last)
    activity = op.create_table("activity", _key("game"), _key("minute", sa.Integer), *_counts(*_SUMS, *_BANDS))
    _make_up_totals(op.get_bind(), players, activity)


def _make_up_totals(connection: sa.Connection, players: sa.Table, activity: sa.Table) -> None:
    """No earlier player is in an arm, so their first days and returns, which only compare arms, are left at 0."""
    people: dict[tuple[str, str], dict[str, Any]] = {}
    minutes = collections.defaultdict[tuple[str, int], collections.Counter[str]](collections.Counter)
    for game, player, time, score, in_band, band in _played(connection):
        at = (time if time.tzinfo else time.replace(tzinfo=UTC)).timestamp()
        amounts = 1, score is not None, score or 0, in_band is not None, in_band or 0
        sums: dict[str, Any] = dict(zip(_SUMS, map(float, amounts), strict=True))
        own = people.setdefault((game, player), dict.fromkeys(_SUMS, 0.0) | {"first_at": at, "last_at": at})
        own |= {name: own[name] + sums[name] for name in _SUMS}
        own |= {"first_at": min(own["first_at"], at), "last_at": max(own["last_at"], at)}
        minutes[game, int(at // 60)].update(sums | dict(zip(_BANDS, (1, *band) if band else (0, 0, 0), strict=True)))
    op.bulk_insert(players, [{"game": game, "player": player, **own} for (game, player), own in people.items()])
    op.bulk_insert(activity, [{"game": game, "minute": minute, **own} for (game, minute), own in minutes.items()])


def _played(connection: sa.Connection) -> Iterator[tuple[Any, ...]]:
    """Outside studies: each trial's or round's game, player, time, score, share in the band, and band."""

    def table(name: str, *columns: str) -> sa.TableClause:
        kinds: dict[str, Any] = {"state": sa.JSON, "extra": sa.JSON, "created_at": sa.DateTime(timezone=True)}
        return sa.table(name, *(sa.column(column, kinds.get(column)) for column in columns))

    def streamed(query: sa.Select[Any]) -> Any:
        return connection.execute(query.execution_options(yield_per=1000))

    runs = table("runs", "id", "game", "player", "state", "extra")
    trials = table("trials", "run_id", "trial", "score", "created_at")
    about = {r.id: (r.game, r.player, r.state["band"]) for r in streamed(sa.select(runs)) if "study" not in r.extra}
    last, recent = None, collections.deque[float](maxlen=10)
    for run_id, _, score, time in streamed(sa.select(trials).order_by(trials.c.run_id, trials.c.trial)):
        if run_id != last:
            last, recent = run_id, collections.deque(maxlen=10)
        if run_id in about:
            game, player, (low, high) = about[run_id]
            recent.extend([score] * (score is not None))
            judged = score is not None and len(recent) >= 5
            yield (
                game,
                player,
                time,
                score,
                low - 1e-9 <= sum(recent) / len(recent) <= high + 1e-9 if judged else None,
                (low, high),
            )
    rounds = table("rounds", "player", "created_at", "ending", "player_health", "opponent_health", "bcm", "run_id")
    for player, time, ending, own, other, bcm, _ in streamed(sa.select(rounds).where(rounds.c.run_id.is_(None))):
        yield "fight", player, time, *((None, None) if ending == "left" else (0.5 + (own - other) / 200, bcm)), None
