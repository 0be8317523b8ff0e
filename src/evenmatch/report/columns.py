"""The columns of each table of results."""

from collections.abc import Mapping, Sequence
from typing import Any

from evenmatch.core.band import Band
from evenmatch.core.intervals import with_interval

_OPPONENTS = ("opponent", "player", "bcm", "above", "below", "player_win_rate", "draw_rate", "strength", "effort_gap")
_FIGHT = (*_OPPONENTS, "knockout_rate", "dead_share", "lull_share", "out_of_reach_share", "variety", "median_margin")
_CUSTOM = (*_OPPONENTS, "beyond_rate", "finished_rate", "gained", "gained_late", "median_margin")
CONTROLLERS = (
    "controller",
    "in_band",
    "miss",
    "r1",
    "trials_to_settle",
    "reversals",
    "at_limits",
    "score",
    "difficulty",
)
_ITEMS = ("controller", "miss", "trials_to_settle", "rank_correlation", "repeats", "exposure", "score")
_KNOBS = ("controller", "miss", "trials_to_settle", "late_miss", "worst_knob", "score", "difficulty")
_TOPICS = ("controller", "miss", "late_miss", "trials_to_settle", "score")
_DIRECTOR = ("controller", "miss", "late_miss", "setbacks", "largest_step")
_CAMPAIGN = ("controller", "miss", "tries", "harder_retries")
FORECASTS = ("forecaster", "log_loss", "excess", "calibration_error")

_ALL = (*_FIGHT, *_CUSTOM, *CONTROLLERS, *_ITEMS, *_KNOBS, *_DIRECTOR, *_CAMPAIGN, *FORECASTS, "band", "reward")
HEADINGS = {column: column.removesuffix("_share").replace("_", " ") for column in _ALL} | {
    "players": "trained against",
    "policy": "best seed's policy",
    "bcm": "BCM",
    "player_win_rate": "player wins",
    "draw_rate": "draws",
    "beyond_rate": "beyond it",
    "finished_rate": "finished",
    "knockout_rate": "knockouts",
    "median_margin": "margin",
    "gained": "lead gained",
    "gained_late": "in last third",
    "r1": "R1",
    "trials_to_settle": "to settle",
    "exposure": "most exposure",
}
"""A column's heading is its name in plain words, but for those that are listed."""

_DECIMALS = {
    "variety": 0,
    "in_band": 3,
    "miss": 3,
    "late_miss": 3,
    "largest_step": 3,
    "log_loss": 4,
    "excess": 4,
    "calibration_error": 3,
}
_DECIMALS |= dict.fromkeys(("median_margin", "gained", "gained_late", "trials_to_settle", "reversals"), 1)


def of_opponents(results: Sequence[Mapping[str, Any]]) -> list[str]:
    """The columns that any of these results has."""
    wanted = _FIGHT if "knockout_rate" in results[0] else _CUSTOM
    return [column for column in wanted if any(column in result for result in results)]


def of_controllers(results: Sequence[Mapping[str, Any]]) -> Sequence[str]:
    """The columns for these controllers' results: those of the kind of game whose own measure they have."""
    kinds = {"exposure": _ITEMS, "worst_knob": _KNOBS, "largest_step": _DIRECTOR, "harder_retries": _CAMPAIGN}
    kinds["late_miss"] = _TOPICS  # It is last, since others have that too.
    return next((shown for own, shown in kinds.items() if own in results[0]), CONTROLLERS)


def title(game: str, result: Mapping[str, Any], player_wins: float | None) -> str:
    """The title of a table of opponents in `game`, from any one `result`."""
    aim = f"band {Band(*result['band'])}" if player_wins is None else f"aiming at a player win rate of {player_wins:g}"
    return f"{game}, {aim}: {result['rounds']} rounds against each simulated player"


def cell(result: Mapping[str, Any], column: str) -> str:
    """A name, or a measure with its 95% interval."""
    value, decimals = result.get(column, ""), _DECIMALS.get(column, 2)
    if isinstance(value, str):
        return value
    return with_interval(value, result["intervals"].get(column), decimals)


def table(results: Sequence[Mapping[str, Any]], columns: Sequence[str]) -> tuple[list[str], list[list[str]]]:
    """The headings of `columns`, and a row of text for each of `results`."""
    rows = [[cell(result, column) for column in columns] for result in results]
    return [HEADINGS[column] for column in columns], rows


def by_family(results: Sequence[Mapping[str, Any]]) -> tuple[list[str], list[list[str]]]:
    """The miss, with a row for each family and a column for each controller."""
    rows = [[name, *(cell(result["families"][name], "miss") for result in results)] for name in results[0]["families"]]
    return ["family", *(result["controller"] for result in results)], rows
