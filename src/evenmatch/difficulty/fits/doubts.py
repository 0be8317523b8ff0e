"""The warnings of a fit: what its log leaves in doubt, and where its simulated players differ from the log."""

import numpy as np

from evenmatch.difficulty.fits.effects import LEAST_EFFECT
from evenmatch.difficulty.fits.samples import trial_numbers
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.runtime.population.model import Trials
from evenmatch.runtime.scale import Range

_FEWEST_PLAYERS = 10
_FEWEST_TRIALS = 200
_FEWEST_EACH = 5
_CONFOUNDED = 0.9
"""The correlation with the trial number beyond which a difficulty's effect cannot be told from that of practice."""
_QUANTILES = np.array([0.01, 0.03, *np.linspace(0.1, 0.9, 9), 0.97, 0.99])
"""Tenths of the trials, with the ends cut finer, since that is where a floor or a ceiling shows."""
_SURE = 3
"""Standard errors: with a dozen bins to look at, fewer would often be chance."""


def of_the_log(trials: Trials) -> list[str]:
    """Return the warnings about a log of a scale or of knobs that need no model."""
    warnings, counts = [], np.unique(trials.player, return_counts=True)[1]
    if len(counts) < _FEWEST_PLAYERS or counts.sum() < _FEWEST_TRIALS or np.median(counts) < _FEWEST_EACH:
        warnings.append(
            f"The data is too thin to trust: {counts.sum()} trials from {len(counts)} players. "
            f"A fit needs at least {_FEWEST_TRIALS} trials and {_FEWEST_PLAYERS} players, and half of the players need "
            f"{_FEWEST_EACH} trials each."
        )
    number = trial_numbers(trials.player)
    varying = [column for column in trials.difficulty.T if np.ptp(column) and np.ptp(number)]
    if any(abs(np.corrcoef(column, number)[0, 1]) > _CONFOUNDED for column in varying):
        warnings.append("Difficulty moves in step with the trial number, so drift cannot be told from it.")
    return warnings


def of_the_players(fit: FittedPlayers, trials: Trials) -> list[str]:
    """Return a warning that names the difficulties at which the simulated players are furthest from the log, if any."""
    position, expected = trials.difficulty[:, 0], fit.expected(trials)
    edges = np.quantile(position, _QUANTILES, method="lower")
    _, own_bin, counts = np.unique(np.searchsorted(edges, position), return_inverse=True, return_counts=True)
    real, simulated = (np.bincount(own_bin, scores) / counts for scores in (trials.score, expected))
    errors = np.sqrt(simulated * (1 - simulated) / fit.curve.items / counts)
    gaps = np.abs(real - simulated)
    gaps *= gaps > np.maximum(_SURE * errors, LEAST_EFFECT)
    if not gaps.any():
        return []
    worst, scale = gaps.argmax(), fit.scale
    ends = [scale.value(float(end)) for end in np.quantile(position[own_bin == worst], [0, 1])]
    place = " to ".join(dict.fromkeys(end if isinstance(end, str) else f"{end:g}" for end in ends))
    could_be_log = isinstance(scale, Range) and not scale.log and min(scale.easiest, scale.hardest) > 0
    flags = "--log-scale, --knob-column" if could_be_log else "--knob-column"
    return [
        f"The simulated players contradict the log: at a difficulty of {place} the log scores {real[worst]:.2f}, "
        f"and they {simulated[worst]:.2f}. The log may need {flags} or --item-column."
    ]
