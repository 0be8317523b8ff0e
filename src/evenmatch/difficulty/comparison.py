"""Controllers side by side, on the same players with the same noise."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np

from evenmatch.core.band import Band
from evenmatch.core.intervals import RANGES, SIGNED_SHARE, Range, summarise
from evenmatch.difficulty.evaluation import CurvePlayers, NewController, run_controller
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.measures import Runs, score_measures
from evenmatch.difficulty.task import TRIALS

RunsByFamily: TypeAlias = Mapping[str, Runs]
"""One controller's runs, for each family of players."""

_HELD_OUT_RUNS = 400


def pooled(played: RunsByFamily) -> Runs:
    return Runs(*np.concatenate(list(played.values()), axis=1))


def _ranges(trials: int) -> dict[str, Range]:
    return RANGES | {"trials_to_settle": (0, trials), "reversals": (0, max(trials - 2, 0))}


def result(name: str, played: RunsByFamily, band: Band) -> dict[str, Any]:
    """The measures over all players, and under "families" those of each, if there are several."""
    everyone = pooled(played)
    ranges = _ranges(everyone.score.shape[1])
    families = {family: summarise(score_measures(runs, band), ranges) for family, runs in played.items()}
    whole = {"controller": name, "band": [*band], **summarise(score_measures(everyone, band), ranges)}
    return whole | ({"families": families} if len(families) > 1 else {})


class BeforeAndAfter(TypedDict):
    """`before`, `after` and `change` hold each measure's mean, and under "intervals" its 95% interval."""

    people: int
    before: dict[str, Any]
    after: dict[str, Any]
    change: dict[str, Any]
    better: Literal["before", "after"]
    beyond_doubt: bool


def before_and_after(
    old: NewController, new: NewController, band: Band, fit: FittedPlayers, seed: int
) -> BeforeAndAfter:
    """Two controllers on the people who are held out. Each person's runs are averaged, so intervals count people."""
    people = fit.split(seed)[1]
    each = -(-_HELD_OUT_RUNS // len(people))
    simulated = CurvePlayers(fit.draws(people, each))
    measures = [score_measures(run_controller(partial(one, band), simulated, TRIALS, seed), band) for one in (old, new)]
    before, after = ({name: values.reshape(-1, each).mean(axis=1) for name, values in m.items()} for m in measures)
    change = summarise({"miss": after["miss"] - before["miss"]}, {"miss": SIGNED_SHARE})
    low, high = change["intervals"]["miss"] or (-np.inf, np.inf)
    return {
        "people": len(people),
        "before": summarise(before, _ranges(TRIALS)),
        "after": summarise(after, _ranges(TRIALS)),
        "change": change,
        "better": "after" if change["miss"] < 0 else "before",
        "beyond_doubt": bool(low > 0 or high < 0),
    }
