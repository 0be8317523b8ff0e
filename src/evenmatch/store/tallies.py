"""Running totals for each player and each minute of a game, so that the dashboard need read no trials."""

import collections
import functools
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from evenmatch.store.runs import FIGHT, insert_into
from evenmatch.store.tables import activity, players

DAY, SESSION_GAP = 86_400, 1800
RECENT, FEWEST_JUDGED = 10, 5
"""A player is in the band when the mean of their run's last ten scores is, since one pass or fail never can be."""
_SUMS = ("trials", "scored", "scores", "judged", "in_band")
TOTALS = {"players": sa.func.count()} | {name: sa.func.sum(players.c[name]) for name in _SUMS}
"""What is added up over a group of players."""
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


class Tally(NamedTuple):
    """One trial, or one round of the fight."""

    game: str
    player: str
    at: float
    score: float | None
    band: Sequence[float] | None
    in_band: float | None
    """None if it is too soon to say."""
    played: Any
    """Its difficulty as the game knows it: a number, a level, an item or a dict of knobs."""
    position: float | None
    at_limit: str | None = None


def recent_scores(earlier: Sequence[float], score: float | None) -> list[float]:
    return [*earlier, score][-RECENT:] if score is not None else list(earlier)


def in_band(recent: Sequence[float], band: Sequence[float]) -> float | None:
    if len(recent) < FEWEST_JUDGED:
        return None
    return float(band[0] - 1e-9 <= sum(recent) / len(recent) <= band[1] + 1e-9)


def round_score(round_: Mapping[str, Any]) -> float:
    """The final margin, from 0 (lost by 100) to 1 (won by 100)."""
    return 0.5 + (round_["player_health"] - round_["opponent_health"]) / 200


def of_a_round(round_: Mapping[Any, Any], at: float) -> Tally:
    """Its difficulty is the opponent's strength, and it is in the band for its BCM's share."""
    strength, score = round_["data"].get("strength"), None if round_["ending"] == "left" else round_score(round_)
    return Tally(FIGHT, round_["player"], at, score, None, None if score is None else round_["bcm"], strength, strength)


@functools.cache
def _statements(dialect: str) -> tuple[Any, Any]:
    """A player's first day and returns are counted from their first moment in the game."""
    own, minute = insert_into(dialect, players), insert_into(dialect, activity)
    new, old = own.excluded, players.c
    age, away = new.last_at - old.first_at, new.last_at - old.last_at

    def one_if(condition: sa.ColumnElement[bool], then: Any = 1, otherwise: Any = 0) -> Any:
        return sa.case((condition, then), else_=otherwise)

    first = {"trials": new.trials, "judged": new.judged, "in_band": new.in_band}
    first["sessions"] = one_if((away > SESSION_GAP) | (old.trials == 0))
    changes = {name: old[name] + new[name] for name in _SUMS}
    changes |= {f"first_{name}": old[f"first_{name}"] + one_if(age < DAY, more) for name, more in first.items()}
    for day in (1, 7):
        back = f"back_on_day_{day}"
        changes[back] = one_if((age >= day * DAY) & (age < (day + 1) * DAY), 1, old[back])
    changes |= {name: new[name] for name in ("last_at", "played", "position", "at_limit")}
    added = {column.name: column + minute.excluded[column.name] for column in activity.c if not column.primary_key}
    return (
        own.on_conflict_do_update(index_elements=players.primary_key, set_=changes),
        minute.on_conflict_do_update(index_elements=activity.primary_key, set_=added),
    )


def add(connection: sa.Connection, tallies: Sequence[Tally]) -> None:
    """Rows are locked in the order of their keys, so that two workers cannot deadlock."""
    rows, minutes = [], collections.defaultdict[tuple[str, int], collections.Counter[str]](collections.Counter)
    for one in sorted(tallies, key=lambda one: (one.player, one.game)):
        amounts = 1, one.score is not None, one.score or 0, one.in_band is not None, one.in_band or 0
        sums: dict[str, Any] = dict(zip(_SUMS, map(float, amounts), strict=True))
        first = {f"first_{name}": sums[name] for name in ("trials", "judged", "in_band")} | {"first_sessions": 1}
        rows.append(one._asdict() | sums | first | {"first_at": one.at, "last_at": one.at})
        low, high = one.band or (0, 0)
        minutes[one.game, int(one.at // 60)].update(sums | {"banded": bool(one.band) + 0, "lows": low, "highs": high})
    if rows:
        own, minute = _statements(connection.dialect.name)
        connection.execute(own, [{name: row[name] for name in row.keys() & players.c.keys()} for row in rows])
        connection.execute(minute, [{"game": g, "minute": m, **sums} for (g, m), sums in sorted(minutes.items())])
