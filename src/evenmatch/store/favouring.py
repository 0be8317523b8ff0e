"""Each arm's chance of being drawn, in a test that favours the arms which do better on one outcome.

It is Thompson sampling in batches: above a floor, an arm's chance is that of its being the best. Arms are compared only
within each phase, so an audience that changes is not mistaken for the arm that it mostly drew.
"""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

EVEN_SHARE = 0.1
"""This share of newcomers is always split evenly, so every arm's interval goes on narrowing."""
_FEWEST = 30
"""The split stays even until each arm has so many outcomes, since a few can be far from normal."""
_PRIOR_PLAYERS = 30
"""Each arm is taken to be like the others, as surely as so many players would show."""
_BOLDNESS = 2.0
"""The doubt's variance is divided by this. The even share explores too, so plain Thompson sampling would overdo it."""
_DRAWS = 4000


def favoured(arms: Sequence[str], phases: Iterable[Mapping[str, Sequence[float]]]) -> dict[str, float]:
    """Return the chance for each of `arms`.

    Each of `phases` has, for the arms that were drawn in it, the count, sum and sum of squares of their outcomes.
    """
    information, pull, settled = _PRIOR_PLAYERS * np.eye(len(arms)), np.zeros(len(arms)), np.zeros(len(arms))
    scatter, freedom = 0.5, 1.0  # two made-up players, at 0 and 1, keep the variance above 0
    for phase in phases:
        counts, totals, squares = np.transpose([phase.get(arm, (0, 0, 0)) for arm in arms])
        if everyone := counts.sum():
            settled += counts
            information += np.diag(counts) - np.outer(counts, counts) / everyone
            pull += totals - counts * totals.sum() / everyone
            scatter, freedom = scatter + squares.sum() - totals.sum() ** 2 / everyone, freedom + everyone - 1
    if settled.min() < _FEWEST or not pull.any():
        return dict.fromkeys(arms, 1 / len(arms))
    spread = np.linalg.inv(information)
    doubt = spread * scatter / freedom / _BOLDNESS
    effects = np.random.default_rng(0).multivariate_normal(spread @ pull, doubt, _DRAWS)
    best = np.bincount(effects.argmax(axis=1), minlength=len(arms)) / _DRAWS
    return dict(zip(arms, (EVEN_SHARE / len(arms) + (1 - EVEN_SHARE) * best).tolist(), strict=True))
