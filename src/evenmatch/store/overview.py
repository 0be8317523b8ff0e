"""What the owner is shown of a game. It is read from the running totals, so it takes no longer as trials pile up."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from evenmatch.store import runs, tallies
from evenmatch.store.reading import as_stored, as_text, played_at
from evenmatch.store.tables import activity, games, players, rounds, trials
from evenmatch.store.tables import runs as run_rows
from evenmatch.store.tallies import DAY, SESSION_GAP

PLAYING_SECONDS, _POINTS, _LISTED, _TRACED = 300, 60, 12, 200
_STEPS = (1, 2, 5, 10, 30, 60, 180, 360, 720, 1440, 2880, 10_080)
"""Minutes that a point of the time line may span."""
_LEAVING_AT = (0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 50, 100, 200, 500)
OUTCOMES = {
    "in_band": (1, players.c.first_in_band / sa.func.nullif(players.c.first_judged, 0, type_=sa.Double)),
    "trials_a_session": (
        1,
        players.c.first_trials / sa.func.coalesce(sa.func.nullif(players.c.first_sessions, 0), 1, type_=sa.Double),
    ),
    "return_after_1_day": (2, players.c.back_on_day_1),
    "return_after_7_days": (8, players.c.back_on_day_7),
}
"""A player's outcome, and the days after which it can no longer change."""


def _count(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[int]:
    return sa.func.count(sa.case((condition, 1)))


def _ratio(part: float | None, whole: float | None) -> float | None:
    return (part or 0) / whole if whole else None


def listed(connection: sa.Connection, now: float) -> list[dict[str, Any]]:
    """Every game that is hosted or has been played, the one played last first."""
    playing, last = _count(players.c.last_at > now - PLAYING_SECONDS), sa.func.max(players.c.last_at)
    query = sa.select(players.c.game, sa.func.count(), playing, sa.func.sum(players.c.trials)).group_by(players.c.game)
    rows = {row[0]: tuple(row[1:]) for row in connection.execute(query.order_by(last.desc()))}
    rows |= {name: (0, 0, 0) for name in connection.scalars(sa.select(games.c.name)) if name not in rows}
    return [
        {"name": name, "players": n, "playing": now_, "trials": int(played)} for name, (n, now_, played) in rows.items()
    ]


def described(connection: sa.Connection, game: str) -> dict[str, Any] | None:
    """A hosted game's `usual` settings and its `arms`, as its last server gave them."""
    return connection.scalar(sa.select(games.c.arms).where(games.c.name == game))


def by_arm(connection: sa.Connection, game: str, now: float) -> dict[str | None, dict[str, Any]]:
    """Under "outcomes", each has the number, sum and sum of squares over the players whose outcome is settled."""
    sums: list[Any] = [sa.func.sum(players.c[name]) for name in ("trials", "scored", "scores", "judged", "in_band")]
    for days, value in OUTCOMES.values():
        settled = sa.case((players.c.first_at <= now - days * DAY, value))
        sums += [sa.func.count(settled), sa.func.sum(settled), sa.func.sum(settled * settled)]
    query = sa.select(players.c.arm, sa.func.count(), *sums).where(players.c.game == game).group_by(players.c.arm)
    return {
        arm: {
            **{
                "players": count,
                "trials": int(played),
                "scored": scored,
                "scores": scores,
                "judged": judged,
                "in_band": in_band,
            },
            "outcomes": {name: [one or 0 for one in rest[3 * i : 3 * i + 3]] for i, name in enumerate(OUTCOMES)},
        }
        for arm, count, played, scored, scores, judged, in_band, *rest in connection.execute(query)
    }


def over_time(connection: sa.Connection, game: str) -> dict[str, Any]:
    """Up to the last year of play, in some 60 points. `at` is each one's start, in Unix seconds."""
    own, minute = activity.c.game == game, activity.c.minute
    first, last = (connection.scalar(sa.select(end(minute)).where(own)) or 0 for end in (sa.func.min, sa.func.max))
    step = next((step for step in _STEPS if last - first < step * _POINTS), _STEPS[-1])
    point = (minute // sa.literal_column(str(step), sa.Integer)).label("point")
    names = [c.name for c in activity.c if not c.primary_key]
    query = sa.select(point, *(sa.func.sum(activity.c[name]).label(name) for name in names))
    rows = connection.execute(query.where(own, minute > last - step * _POINTS).group_by(point).order_by(point))
    return {
        "step": 60 * step,
        "points": [
            {"at": 60 * step * row.point, "trials": int(row.trials), "score": _ratio(row.scores, row.scored)}
            | {
                "in_band": _ratio(row.in_band, row.judged),
                "band": [row.lows / row.banded, row.highs / row.banded] if row.banded else None,
            }
            for row in rows
        ],
    }


def latest_players(connection: sa.Connection, game: str, at_limit: str | None = None) -> dict[str, Any]:
    """How many there are, and the last to play; perhaps only of those who were stuck at one end."""
    which = [players.c.game == game, *[players.c.at_limit == at_limit] * bool(at_limit)]
    rows = connection.execute(sa.select(players).where(*which).order_by(players.c.last_at.desc()).limit(_LISTED))
    shown = [
        {"player": row.player, "arm": row.arm, "trials": int(row.trials), "mean_score": _ratio(row.scores, row.scored)}
        | {"difficulty": row.difficulty, "last_at": row.last_at}
        for row in rows
    ]
    return {"count": connection.scalar(sa.select(sa.func.count()).where(*which)), "latest": shown}


def leaving(connection: sa.Connection, game: str, now: float) -> dict[str, Any]:
    """Of those who have gone, for now or for good: after how many trials, and at which difficulty."""
    own, gone = players.c.game == game, players.c.last_at < now - SESSION_GAP
    counted = sa.select(players.c.trials, sa.func.count(), _count(gone)).where(own).group_by(players.c.trials)
    rows, by_trial = connection.execute(counted).all(), []
    for first, beyond in zip(_LEAVING_AT, (*_LEAVING_AT[1:], float("inf")), strict=True):
        reached = sum(count for played, count, _ in rows if played >= first)
        left = sum(left for played, _, left in rows if first <= played < beyond)
        label = (
            f"{first}+" if beyond == float("inf") else str(first) if beyond == first + 1 else f"{first}–{beyond - 1}"
        )
        by_trial += [{"label": label, "players": left, "reached": reached}] * bool(reached and (first or left))
    tenth = sa.case(*((players.c.position < (i + 1) / 10, i) for i in range(9)), else_=9).label("tenth")
    tenths = sa.select(tenth).where(own, gone, players.c.position.is_not(None)).subquery()
    by_position = {
        row[0]: row[1]
        for row in connection.execute(sa.select(tenths.c.tenth, sa.func.count()).group_by(tenths.c.tenth)).all()
    }
    named = sa.select(players.c.difficulty, sa.func.count()).where(own, gone, players.c.difficulty.is_not(None))
    commonest = connection.execute(named.group_by(players.c.difficulty).order_by(sa.func.count().desc()).limit(10))
    return {
        "by_trial": by_trial,
        "by_position": [by_position.get(i, 0) for i in range(10)] if by_position else None,
        "by_difficulty": [{"label": label, "players": count} for label, count in commonest],
    }


def trace(connection: sa.Connection, game: str, player: str) -> list[dict[str, Any]]:
    """A player's last trials outside studies, in order."""
    if game == runs.FIGHT:
        query = (
            sa.select(rounds).where(rounds.c.player == player, rounds.c.run_id.is_(None)).order_by(rounds.c.id.desc())
        )
        played = [tallies.of_a_round(row, 0) for row in connection.execute(query.limit(_TRACED // 4)).mappings()]
        return [{key: getattr(one, key) for key in ("score", "band", "difficulty", "position")} for one in played[::-1]]
    own = sa.select(*run_rows.c["id", "game", "state", "extra"]).where(
        run_rows.c.player == player, runs.GAME.in_([game])
    )
    found: list[dict[str, Any]] = []
    for run in connection.execute(
        own.where(run_rows.c.played > 0).order_by(run_rows.c.created_at.desc()).limit(_TRACED)
    ).all():
        if "study" not in run.extra and len(found) < _TRACED:
            last = sa.select(*trials.c["difficulty", "played", "score"]).where(trials.c.run_id == run.id)
            found += _traced(
                run, connection.execute(last.order_by(trials.c.trial.desc()).limit(_TRACED - len(found))).all()
            )
    return found[::-1]


def _traced(run: Any, rows: Sequence[Any]) -> list[dict[str, Any]]:
    played = [played_at(run.state, row) for row in rows]
    positions = [as_stored(run.state, one)[1] if run.game == runs.TASK else one for one in played]
    return [
        {"score": row.score, "band": run.state["band"], "difficulty": as_text(one), "position": position}
        for row, one, position in zip(rows, played, positions, strict=True)
    ]
