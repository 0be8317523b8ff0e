"""What the owner is shown of a game. It is read from the running totals, so it takes no longer as trials pile up."""

import unicodedata
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from evenmatch.runtime.population.spaces import Knobs, Space
from evenmatch.store import runs, tallies
from evenmatch.store.reading import as_stored, as_text, played_at, settings_at
from evenmatch.store.tables import activity, games, players, rounds, trials
from evenmatch.store.tables import runs as run_rows

PLAYING_SECONDS, _POINTS, _TRACED = 300, 60, 200
PAGE_ROWS = 10
"""How many players or items a table shows at a time."""
_STEPS = (1, 2, 5, 10, 30, 60, 180, 360, 720, 1440, 2880, 10_080)
"""Minutes that a point of the time line may span."""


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


def is_hosted(connection: sa.Connection, game: str) -> bool:
    return connection.scalar(sa.select(games.c.name).where(games.c.name == game)) is not None


def totals(connection: sa.Connection, game: str) -> dict[str, Any]:
    """The `TOTALS` of all of a game's players."""
    row = connection.execute(sa.select(*tallies.TOTALS.values()).where(players.c.game == game)).one()
    return {name: total or 0 for name, total in zip(tallies.TOTALS, row, strict=True)}


def page_of(count: int, wanted: int) -> dict[str, int]:
    """Of a table of `count` rows, the page nearest to the one `wanted`, from 1; and the index of its `first` row."""
    pages = max(-(-count // PAGE_ROWS), 1)
    page = min(max(wanted, 1), pages)
    return {"count": count, "page": page, "pages": pages, "first": (page - 1) * PAGE_ROWS}


def matching(typed: str, names: Sequence[str]) -> list[int]:
    """The indices of the names that contain what was typed, whatever its case and spaces. Whole matches are first."""

    def folded(text: str) -> str:
        return "".join(unicodedata.normalize("NFKC", text).casefold().split())

    part = folded(typed)
    return [i for _, i in sorted((name != part, i) for i, name in enumerate(map(folded, names)) if part in name)]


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


def _shown(row: Any) -> dict[str, Any]:
    played = {"trials": int(row.trials), "mean_score": _ratio(row.scores, row.scored), "last_at": row.last_at}
    difficulty = None if row.played is None else as_text(row.played)
    return {"player": row.player, "arm": row.arm, "difficulty": difficulty} | played


def _latest_first(game: str, *columns: Any) -> sa.Select[Any]:
    return sa.select(*columns).where(players.c.game == game).order_by(players.c.last_at.desc(), players.c.player)


def latest_players(connection: sa.Connection, game: str, page: int, at_limit: str | None = None) -> dict[str, Any]:
    """A page of the game's players, the last to play first; perhaps only of those who were stuck at one end."""
    which = [players.c.at_limit == at_limit] if at_limit else []
    place = page_of(connection.scalar(sa.select(sa.func.count()).where(players.c.game == game, *which)) or 0, page)
    rows = connection.execute(_latest_first(game, players).where(*which).offset(place["first"]).limit(PAGE_ROWS))
    return place | {"latest": list(map(_shown, rows))}


def found_players(connection: sa.Connection, game: str, typed: str, page: int) -> dict[str, Any]:
    """A page of the players whose names are `matching` what was typed."""
    names = connection.scalars(_latest_first(game, players.c.player)).all()
    found = [names[i] for i in matching(typed, names)]
    place = page_of(len(found), page)
    return place | {"latest": [one_player(connection, game, name) for name in found[place["first"] :][:PAGE_ROWS]]}


def one_player(connection: sa.Connection, game: str, name: str) -> dict[str, Any] | None:
    row = connection.execute(sa.select(players).filter_by(game=game, player=name)).first()
    return _shown(row) if row else None


def trace(connection: sa.Connection, game: str, player: str, space: Space | None) -> list[dict[str, Any]]:
    """A player's last trials outside studies, in order. `positions` has each knob's, or the difficulty's, in 0..1."""
    if game == runs.FIGHT:
        query = (
            sa.select(rounds).where(rounds.c.player == player, rounds.c.run_id.is_(None)).order_by(rounds.c.id.desc())
        )
        played = [tallies.of_a_round(row, 0) for row in connection.execute(query.limit(_TRACED // 4)).mappings()]
        return [_point(one.score, None, one.played, {"strength": one.position}) for one in played[::-1]]
    own = sa.select(*run_rows.c["id", "game", "state", "extra"]).where(
        run_rows.c.player == player, runs.GAME.in_([game])
    )
    found: list[dict[str, Any]] = []
    for run in connection.execute(
        own.where(run_rows.c.played > 0).order_by(run_rows.c.created_at.desc()).limit(_TRACED)
    ).all():
        if "study" not in run.extra and len(found) < _TRACED:
            last = sa.select(*trials.c["trial", "difficulty", "played", "score"]).where(trials.c.run_id == run.id)
            rows = connection.execute(last.order_by(trials.c.trial.desc()).limit(_TRACED - len(found)))
            found += [_traced(run, row, space) for row in rows]
    return found[::-1]


def _traced(run: Any, row: Any, space: Space | None) -> dict[str, Any]:
    played, positions = played_at(run.state, row), dict[str, float | None]()
    if isinstance(space, Knobs) and space.names:
        positions.update(zip(space.names, space.position(played), strict=True))
    else:
        positions["difficulty"] = as_stored(run.state, played)[1] if run.game == runs.TASK else played
    return _point(row.score, settings_at(run.state, row.trial)["band"], played, positions)


def _point(score: float | None, band: Any, played: Any, positions: dict[str, Any]) -> dict[str, Any]:
    return {
        "score": score,
        "band": band,
        "difficulty": None if played is None else as_text(played),
        "positions": positions,
    }
