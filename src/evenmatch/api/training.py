"""Training a controller."""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evenmatch import registry
from evenmatch.api.arguments import AlphaSource, PathLike, alpha_of
from evenmatch.core.band import SCORE_BAND, BandLike
from evenmatch.core.errors import InputError, seed_or_fresh, whole
from evenmatch.difficulty.comparison import BeforeAndAfter, before_and_after
from evenmatch.difficulty.config import ControllerConfig, curve_task
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.task import PaperTask
from evenmatch.games.recall import trials
from evenmatch.games.recall.metric import checked_alpha
from evenmatch.games.recall.simulators import PooledBoards
from evenmatch.learn.run import Training, run_training
from evenmatch.learn.settings import PPOSettings, checked_settings
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import require_rule_can_hold, score_band
from evenmatch.runtime.policy import Policy


@dataclass(frozen=True)
class ControllerTraining(Training):
    """A trained controller's `policy` and its training's figures, with how it compares on a fit's people."""

    baseline: str
    """The controller that it is compared with: the one that it started from, or else a shipped one."""
    held_out: BeforeAndAfter | None
    """With a population: the baseline and the policy, on simulations of the people whom training never met."""
    units: dict[str, Any]
    """With a population: its `scale` or `levels`, as a keyword for `evenmatch.controller`."""


def train_recall(
    *,
    band: BandLike | None = None,
    reward: str = "r1",
    alpha: AlphaSource | None = None,
    population: PathLike | None = None,
    start: registry.Source | None = None,
    steps: int | None = None,
    seed: int = 0,
    out: PathLike | None = None,
    resume: bool = False,
    log: PathLike | None = None,
    verbose: bool = False,
    ppo: PPOSettings | None = None,
) -> ControllerTraining:
    """Train the paper's controller for the memory game, on simulated players or on those fitted to a log.

    Args:
        band: Where the score should stay. By default 0.7:0.9, or the band of `start`.
        reward: Which of Rahimi et al.'s rewards: "r1", "r2" or "r3".
        alpha: The metric's three weights (targets, components, spread), or a fit's file.
        population: A fit, whose simulated players to train on.
        start: What to fine-tune: "ppo", "auto", or a policy or its file.
        steps: How many decisions to learn from.
        seed: The same seed gives the same result.
        out: The policy file to write. Until then, a checkpoint is kept beside it.
        resume: Go on from the last checkpoint, with the same options.
        log: A CSV file for every update's figures.
        verbose: Also print the learner's health on standard error.
        ppo: Any of PPO's settings to change, such as learning_rate=0.001 or hidden=128,128.

    Returns:
        The policy with its figures.

    Raises:
        InputError: For bad input, before any training.
    """
    config = _config(trials.GAME, band, population, start, steps, seed, ppo, reward, alpha)
    return _train(config, start, out, resume, log, verbose)


def train_task(
    *,
    band: BandLike | None = None,
    population: PathLike | None = None,
    start: registry.Source | None = None,
    steps: int | None = None,
    seed: int = 0,
    out: PathLike | None = None,
    resume: bool = False,
    log: PathLike | None = None,
    verbose: bool = False,
    ppo: PPOSettings | None = None,
) -> ControllerTraining:
    """Train a controller for any task, on a wide family of simulated players or on those fitted to a log.

    Args:
        band: Where the score should stay. By default 0.7:0.9, or the band of `start`.
        population: A fit, whose simulated players to train on.
        start: What to fine-tune: "ppo", "auto", or a policy or its file.
        steps: How many decisions to learn from.
        seed: The same seed gives the same result.
        out: The policy file to write. Until then, a checkpoint is kept beside it.
        resume: Go on from the last checkpoint, with the same options.
        log: A CSV file for every update's figures.
        verbose: Also print the learner's health on standard error.
        ppo: Any of PPO's settings to change, such as learning_rate=0.001 or hidden=128,128.

    Returns:
        The policy with its figures.

    Raises:
        InputError: For bad input, before any training.
    """
    return _train(_config("task", band, population, start, steps, seed, ppo), start, out, resume, log, verbose)


def _config(
    game: str,
    band: BandLike | None,
    population: PathLike | None,
    source: registry.Source | None,
    steps: int | None,
    seed: int,
    ppo: PPOSettings | None,
    reward: str = "r1",
    alpha: AlphaSource | None = None,
) -> ControllerConfig:
    """Check a training's arguments. Fine-tuning keeps the kind of policy that its `source` is."""
    fit = FittedPlayers.load(Path(population)) if population else None
    seed = seed_or_fresh(seed)
    old = registry.ControllerFactory(source) if source else None
    if old and not old.policy and old.name != Bayes.name:
        raise InputError(f"{source} is a rule, with nothing to fine-tune: start from ppo, auto or a policy file")
    start = old.policy if old else None
    scores = old(band).band if old else score_band(band)
    require_rule_can_hold("a trained policy", scores)
    weights = checked_alpha(alpha_of(alpha, population) or (fit and fit.alpha) or trials.trained_alpha(start))
    reads_belief = isinstance(old(), Bayes) if old else game != trials.GAME
    on_boards = game == trials.GAME and not (fit or reads_belief)
    task = PaperTask(PooledBoards(weights), scores, reward) if on_boards else curve_task(scores, seed, reward, fit)
    steps = None if steps is None else whole(steps, "the number of steps", 1, 2**63)
    notes, settings = {"alpha": weights}, checked_settings(ppo)
    if start and "hidden" in settings:
        raise InputError(f"fine-tuning keeps the layers of {source}, so PPO's hidden cannot be set")
    return ControllerConfig(task, game, seed, steps, reads_belief, start, fit, notes, trials.VERSION, settings)


def _train(
    config: ControllerConfig,
    source: registry.Source | None,
    out: PathLike | None,
    resume: bool,
    log: PathLike | None,
    verbose: bool,
) -> ControllerTraining:
    from evenmatch.difficulty.training import train_controller

    fit, band, held_out = config.population, config.task.band, None
    source = source or ("ppo" if config.game == trials.GAME and band == SCORE_BAND else "auto")
    baseline = "policy" if isinstance(source, Policy) else str(source)
    if fit and config.start and out and Path(baseline).resolve() == Path(out).resolve():
        raise InputError("the old policy may turn out to be the better one, so give --out another name")
    training = run_training(
        functools.partial(train_controller, config), out=out, resume=resume, log=log, verbose=verbose
    )
    if fit:
        old, new = (registry.ControllerFactory(one) for one in (config.start or source, training.policy))
        held_out = before_and_after(old, new, band, fit, config.seed)
    return ControllerTraining(**vars(training), baseline=baseline, held_out=held_out, units=fit.units if fit else {})
