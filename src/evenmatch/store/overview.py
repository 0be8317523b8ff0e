"""What the owner is shown of a game. It is read from the running totals, so it takes no longer as trials pile up."""

import math
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from evenmatch.runtime.population.banks import Campaign
from evenmatch.runtime.population.dials import Knobs
from evenmatch.runtime.population.spaces import Space
from evenmatch.store import tallies
from evenmatch.store.reading import band_of, played_at, position_of
from evenmatch.store.runs import FIGHT, GAME, TASK
from evenmatch.store.tables import activity, beliefs, games, players, rounds, runs, trials

PLAYING_SECONDS = 300
"""Someone who was seen so lately is playing now."""
PAGE_ROWS = 10
"""How many players or items a table shows at a time."""
_POINTS = 60
"""The most that the time line has."""
_STEPS = (1, 2, 5, 10, 30, 60, 180, 360, 720, 1440, 2880, 10_080)
"""The minutes that a point of the time line may span."""
_TRACED = 200
"""How many of one player's last trials are shown. Of the fight's rounds, which are large, it is a quarter of that."""


def as_text(difficulty: Any) -> str | None:
    """Write a difficulty briefly."""
    if isinstance(difficulty, dict) and difficulty.keys() == {"item", "difficulty"}:
        return f"{as_text(difficulty['item'])} ({as_text(difficulty['difficulty'])})"
    if isinstance(difficulty, dict):
        return ", ".join(f"{name} {as_text(value)}" for name, value in difficulty.items())
    if isinstance(difficulty, float):
        return f"{difficulty:.3g}" if abs(difficulty) < 1000 else f"{difficulty:.0f}"
    return None if difficulty is None else str(difficulty).replace("\0", "")


def figures(sums: Mapping[Any, Any]) -> dict[str, Any]:
    """Work out `trials`, `mean_score` and `in_band` from the running totals of any players or minutes."""
    return {
        "trials": int(sums["trials"]),
        "mean_score": sums["scores"] / sums["scored"] if sums["scored"] else None,
        "in_band": sums["in_band"] / sums["judged"] if sums["judged"] else None,
    }


def all_games(connection: sa.Connection, now: float) -> dict[str, dict[str, Any]]:
    """Give the `figures`, `players` and number `playing` of each game that is hosted or played, the latest first."""
    playing = sa.func.count(sa.case((players.c.last_at > now - PLAYING_SECONDS, 1))).label("playing")
    query = sa.select(players.c.game, playing, *(total.label(name) for name, total in tallies.TOTALS.items()))
    rows = connection.execute(query.group_by(players.c.game).order_by(sa.func.max(players.c.last_at).desc()))
    found: dict[str, Any] = {row["game"]: row for row in rows.mappings()}
    for name in connection.scalars(sa.select(games.c.name)):
        found.setdefault(name, dict.fromkeys(["playing", *tallies.TOTALS], 0))
    return {name: {"players": own["players"], "playing": own["playing"], **figures(own)} for name, own in found.items()}


def page_of(count: int, wanted: int) -> dict[str, int]:
    """Find, in a table of `count` rows, the page nearest to the one `wanted`, from 1; and its `first` row's index."""
    pages = max(math.ceil(count / PAGE_ROWS), 1)
    page = min(max(wanted, 1), pages)
    return {"count": count, "page": page, "pages": pages, "first": (page - 1) * PAGE_ROWS}


def matching(typed: str, names: Sequence[str]) -> list[int]:
    """Find the indices of the names that hold what was typed, whatever its case and spaces. Whole matches are first."""

    def folded(text: str) -> str:
        return "".join(unicodedata.normalize("NFKC", text).casefold().split())

    part = folded(typed)
    return [i for _, i in sorted((name != part, i) for i, name in enumerate(map(folded, names)) if part in name)]


def over_time(connection: sa.Connection, game: str) -> dict[str, Any]:
    """Give the `figures` and mean band of up to the last year of play, as `points` that are `step` seconds apart."""
    own, minute = activity.c.game == game, activity.c.minute
    first, last = (connection.scalar(sa.select(end(minute)).where(own)) or 0 for end in (sa.func.min, sa.func.max))
    step = next((step for step in _STEPS if last - first < step * _POINTS), _STEPS[-1])
    point = (minute // sa.literal_column(str(step), sa.Integer)).label("point")
    sums = (sa.func.sum(column).label(column.name) for column in activity.c if not column.primary_key)
    query = sa.select(point, *sums).where(own, minute > last - step * _POINTS).group_by(point).order_by(point)
    points = []
    for row in connection.execute(query):
        band = [row.lows / row.banded, row.highs / row.banded] if row.banded else None
        points.append({"at": 60 * step * row.point, "band": band, **figures(row._mapping)})
    return {"step": 60 * step, "points": points}


def _latest_first(game: str, *columns: Any) -> sa.Select[Any]:
    return sa.select(*columns).where(players.c.game == game).order_by(players.c.last_at.desc(), players.c.player)


def _shown(row: Any) -> dict[str, Any]:
    about = {"player": row.player, "arm": row.arm, "difficulty": as_text(row.played), "last_at": row.last_at}
    return about | figures(row._mapping)


def latest_players(connection: sa.Connection, game: str, page: int, at_limit: str | None = None) -> dict[str, Any]:
    """Give a page of the game's players, the last to play first; perhaps only of those who were stuck at one end."""
    which = [players.c.at_limit == at_limit] if at_limit else []
    place = page_of(connection.scalar(sa.select(sa.func.count()).where(players.c.game == game, *which)) or 0, page)
    rows = connection.execute(_latest_first(game, players).where(*which).offset(place["first"]).limit(PAGE_ROWS))
    return place | {"latest": list(map(_shown, rows))}


def found_players(connection: sa.Connection, game: str, typed: str, page: int) -> dict[str, Any]:
    """Give a page of the players whose names are `matching` what was typed."""
    names = connection.scalars(_latest_first(game, players.c.player)).all()
    found = [names[i] for i in matching(typed, names)]
    place = page_of(len(found), page)
    return place | {"latest": [one_player(connection, game, name) for name in found[place["first"] :][:PAGE_ROWS]]}


def one_player(connection: sa.Connection, game: str, name: str) -> dict[str, Any] | None:
    """Give the player who has exactly this name, if the game has one."""
    row = connection.execute(sa.select(players).filter_by(game=game, player=name)).first()
    return _shown(row) if row else None


def is_left_out(connection: sa.Connection, game: str, name: str) -> bool:
    """Whether the owner has had a hosted game learned again without this player."""
    return bool(connection.scalar(sa.select(beliefs.c.ignored).filter_by(game=game, player=name)))


def trace(connection: sa.Connection, game: str, player: str, space: Space | None) -> list[dict[str, Any]]:
    """List a player's last trials outside studies. `positions` has each knob's, or the difficulty's, in 0..1."""
    if game == FIGHT:
        query = sa.select(rounds).filter_by(player=player, run_id=None).order_by(rounds.c.id.desc())
        played = [tallies.of_a_round(row, 0) for row in connection.execute(query.limit(_TRACED // 4)).mappings()]
        return [_point(one.score, None, one.played, {"strength": one.position}) for one in played[::-1]]
    own = sa.select(*runs.c["id", "game", "state", "extra"]).where(runs.c.player == player, GAME.in_([game]))
    found: list[dict[str, Any]] = []
    for run in connection.execute(own.where(runs.c.played > 0).order_by(runs.c.created_at.desc()).limit(_TRACED)).all():
        if "study" not in run.extra and len(found) < _TRACED:
            last = sa.select(*trials.c["trial", "difficulty", "played", "score", "seconds", "setbacks", "aim"]).where(
                trials.c.run_id == run.id
            )
            rows = connection.execute(last.order_by(trials.c.trial.desc()).limit(_TRACED - len(found)))
            found += [_traced(run, row, space) for row in rows]
    return found[::-1]


def _traced(run: Any, row: Any, space: Space | None) -> dict[str, Any]:
    played = played_at(run.state, row)
    if isinstance(space, Campaign):
        positions: dict[str, Any] = dict(zip(space.dial.names or ["dial"], space.position(played)[1:], strict=True))
    elif isinstance(space, Knobs) and space.names:
        positions = dict(zip(space.names, space.position(played), strict=True))
    else:
        positions = {"difficulty": position_of(run.state, played) if run.game == TASK else played}
    stretch = {} if row.setbacks is None else {"score": row.setbacks, "weight": tallies.aimed_setbacks(row)}
    return _point(row.score, band_of(run.state, row), played, positions) | stretch


def _point(score: float | None, band: Any, played: Any, positions: dict[str, Any]) -> dict[str, Any]:
    return {"score": score, "band": band, "difficulty": as_text(played), "positions": positions}
