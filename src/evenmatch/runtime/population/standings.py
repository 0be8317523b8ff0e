"""One player's strong and weak topics."""

import math
from typing import Any

import numpy as np

from evenmatch.runtime.population.items import ItemModel, mean_score
from evenmatch.runtime.population.model import Situation
from evenmatch.runtime.population.tracker import Tracker

_MOST_ITEMS = 100
"""A larger topic is judged on so many of its items, evenly through it."""
_SIDES = np.array([2.25, -2.25])[:, None]
"""In deviations of the skill. That is more than 1.96, since the items and the parameters are in doubt too."""
_CLEAR = 1.645
"""A topic stands out when the player's offset there is so many deviations from their mean one."""


def standings(model: ItemModel, tracker: Tracker, now: Situation) -> list[dict[str, Any]]:
    """Return the rows of `PopulationController.report`. A topic with no item in use has none."""
    rows, topics = [], np.arange(len(model.descriptions.names) + 1)[1:]
    (offsets,) = model.topics.offsets(now, [topics], [1.0])
    means, variances, trials = (one + 0 * topics for one in (offsets.mean, offsets.variance, offsets.shown.trials))
    usual = (means / variances).sum() / (1 / variances).sum()
    for name, topic in model.descriptions.names.items():
        if len(index := model.open_in(topic)):
            count = min(len(index), _MOST_ITEMS)
            expected = model.expected(now, index[(np.arange(count) * len(index) / count).astype(int)])
            harder = _SIDES * expected.discrimination * np.sqrt(expected.own_doubt)
            known = expected._replace(variance=expected.variance - expected.discrimination**2 * expected.own_doubt)
            mean = tracker.hedged(np.sum(mean_score(now.values, expected, 0.0)[0]) / count, now.player)
            low, high = (mean_score(now.values, known, harder)[0].sum(axis=1) / count).tolist()
            lead = (means[topic - 1] - usual) / math.sqrt(variances[topic - 1])
            standing = "strong" if lead > _CLEAR else "weak" if lead < -_CLEAR else None
            row = {
                "topic": name,
                "expected_score": float(mean),
                "interval": [min(low, float(mean)), max(high, float(mean))],
            }
            rows.append(row | {"trials": int(trials[topic - 1]), "standing": standing})
    scores = np.array([row["expected_score"] for row in rows])
    return [rows[place] for place in np.argsort(scores, kind="stable").tolist()]
