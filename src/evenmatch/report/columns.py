"""The columns of each table of results."""

from collections.abc import Sequence
from typing import Any

HEADINGS = {
    "opponent": "opponent",
    "player": "player",
    "controller": "controller",
    "band": "band",
    "players": "trained against",
    "reward": "reward",
    "policy": "best seed's policy",
    "bcm": "BCM",
    "above": "above",
    "below": "below",
    "player_win_rate": "player wins",
    "knockout_rate": "knockouts",
    "lull_share": "lull",
    "out_of_reach_share": "out of reach",
    "variety": "variety",
    "median_margin": "margin",
    "gained": "lead gained",
    "gained_late": "in last third",
    "in_band": "in band",
    "miss": "miss",
    "r1": "R1",
    "trials_to_settle": "to settle",
    "reversals": "reversals",
    "at_limits": "at limits",
    "score": "score",
    "difficulty": "difficulty",
}
FIGHT_MEASURES = (
    "bcm",
    "above",
    "below",
    "player_win_rate",
    "knockout_rate",
    "lull_share",
    "out_of_reach_share",
    "variety",
)
FIGHT = ("opponent", "player", *FIGHT_MEASURES, "median_margin")
CONTROLLER_MEASURES = ("in_band", "miss", "r1", "trials_to_settle", "reversals", "at_limits")
CONTROLLERS = ("controller", *CONTROLLER_MEASURES, "score", "difficulty")
CUSTOM = ("opponent", "bcm", "above", "below", "player_win_rate", "gained", "gained_late")

_DECIMALS = {"variety": 0, "median_margin": 0, "in_band": 3, "miss": 3}
_DECIMALS |= dict.fromkeys(("gained", "gained_late", "trials_to_settle", "reversals"), 1)


def cell(result: dict[str, Any], column: str) -> str:
    """A name, or a measure with half the width of its 95% interval."""
    value, decimals = result[column], _DECIMALS.get(column, 2)
    if isinstance(value, str):
        return value
    interval = result["intervals"].get(column)
    return f"{value:.{decimals}f}" + (f"±{(interval[1] - interval[0]) / 2:.{decimals}f}" if interval else "")


def table(results: Sequence[dict[str, Any]], columns: Sequence[str]) -> tuple[list[str], list[list[str]]]:
    """Headings and rows."""
    return [HEADINGS[column] for column in columns], [
        [cell(result, column) for column in columns] for result in results
    ]


def by_family(results: Sequence[dict[str, Any]]) -> tuple[list[str], list[list[str]]]:
    """The miss, with a row for each family and a column for each controller."""
    rows = [[name, *(cell(result["families"][name], "miss") for result in results)] for name in results[0]["families"]]
    return ["family", *(result["controller"] for result in results)], rows
