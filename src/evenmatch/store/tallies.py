"""Running totals for each player and each minute of a game, so that the dashboard need read no trials."""

import collections
import functools
import math
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from evenmatch.core.band import Band
from evenmatch.store.reading import band_of, played_at, position_of
from evenmatch.store.runs import FIGHT, TASK, Run, Trial
from evenmatch.store.tables import activity, insert_into, players

DAY = 86_400
SESSION_GAP = 1800
"""So many seconds away end a session."""
RECENT = 10
"""A player is in the band when the mean of so many of their run's last scores is. One pass or fail never can be."""
FEWEST_JUDGED = 5
"""With fewer scores, it is too soon to say."""
RATE_BAND = Band(1 / 1.5, 1.5)
"""In a director's game, the band of a player's recent setbacks over those aimed at."""
_SUMS = ("trials", "scored", "scores", "judged", "in_band")
TOTALS = {"players": sa.func.count()} | {name: sa.func.sum(players.c[name]) for name in _SUMS}
"""What is added up over a group of players."""
_FIRST_SESSIONS = sa.func.coalesce(sa.func.nullif(players.c.first_sessions, 0), 1, type_=sa.Double)
OUTCOMES = {
    "in_band": (1, players.c.first_in_band / sa.func.nullif(players.c.first_judged, 0, type_=sa.Double)),
    "trials_a_session": (1, players.c.first_trials / _FIRST_SESSIONS),
    "return_after_1_day": (2, players.c.back_on_day_1),
    "return_after_7_days": (8, players.c.back_on_day_7),
}
"""For each outcome of an A/B test: the days after which a player's can no longer change, and its value."""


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
    weight: float = 1.0
    """What a mean of scores divides by. In a director's game, the score is the setbacks, and this those aimed at."""


def aimed_setbacks(trial: Any) -> float:
    """Return how many setbacks a stretch of play should have had. One far longer may have been a pause."""
    return min(trial.seconds / trial.aim, RECENT)


def recent_after(run: Run, trial: Trial) -> list[float]:
    """Return what a run keeps in its `extra` as "recent", after one more trial.

    That is its last scores, each moved as if it were for the run's own band. In a director's game, it is fading sums
    of its setbacks and of those aimed at.
    """
    earlier = list(run.extra.get("recent", ()))
    if trial.score is None:
        return earlier
    if trial.setbacks is not None:
        (had, aimed), more = earlier or (0, 0), aimed_setbacks(trial)
        return [had * (kept := math.exp(-more / RECENT)) + trial.setbacks, aimed * kept + more]
    moved = (sum(run.state["band"]) - sum(trial.aim)) / 2 if trial.aim else 0
    return [*earlier, trial.score + moved][-RECENT:]


def in_band(run: Run) -> float | None:
    """Return 1 if the mean of a run's recent scores is in its band, 0 if not, and None if it is too soon to say."""
    recent, (low, high) = run.extra["recent"], run.state["band"]
    total, count = recent if recent and "every" in run.state else (sum(recent), len(recent))
    return float(low - 1e-9 <= total / count <= high + 1e-9) if count >= FEWEST_JUDGED else None


def of_a_trial(run: Run, trial: Trial, at_limit: str | None, now: datetime) -> Tally:
    """Tally a trial, of a run as that trial has left it."""
    played, band = played_at(run.state, trial), band_of(run.state, trial)
    position = position_of(run.state, played) if run.game == TASK else trial.difficulty
    judged = None if trial.score is None else in_band(run)
    tally = Tally(
        run.hosted or run.game, run.player, now.timestamp(), trial.score, band, judged, played, position, at_limit
    )
    return tally if trial.setbacks is None else tally._replace(score=trial.setbacks, weight=aimed_setbacks(trial))


def round_score(round_: Mapping[str, Any]) -> float:
    """Score a round of the fight by its final margin, from 0 (lost by 100) to 1 (won by 100)."""
    return 0.5 + (round_["player_health"] - round_["opponent_health"]) / 200


def of_a_round(round_: Mapping[Any, Any], at: float) -> Tally:
    """Tally a round. Its difficulty is the opponent's strength, and it is in the band for its BCM's share."""
    strength, score = round_["data"].get("strength"), None if round_["ending"] == "left" else round_score(round_)
    return Tally(FIGHT, round_["player"], at, score, None, None if score is None else round_["bcm"], strength, strength)


@functools.cache
def _statements(dialect: str) -> tuple[Any, Any]:
    """Make the INSERTs that add to a player's and a minute's totals. A player's days begin at their first moment."""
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
    """Add to the totals. Rows are locked in the order of their keys, so that two workers cannot deadlock."""
    rows, minutes = [], collections.defaultdict[tuple[str, int], collections.Counter[str]](collections.Counter)
    for one in sorted(tallies, key=lambda one: (one.player, one.game)):
        amounts = 1, one.weight * (one.score is not None), one.score or 0, one.in_band is not None, one.in_band or 0
        sums: dict[str, Any] = dict(zip(_SUMS, map(float, amounts), strict=True))
        first = {f"first_{name}": sums[name] for name in ("trials", "judged", "in_band")} | {"first_sessions": 1}
        rows.append(one._asdict() | sums | first | {"first_at": one.at, "last_at": one.at})
        low, high = one.band or (0, 0)
        minutes[one.game, int(one.at // 60)].update(sums | {"banded": bool(one.band) + 0, "lows": low, "highs": high})
    if rows:
        own, minute = _statements(connection.dialect.name)
        connection.execute(own, [{name: row[name] for name in row.keys() & players.c.keys()} for row in rows])
        connection.execute(minute, [{"game": g, "minute": m, **sums} for (g, m), sums in sorted(minutes.items())])
