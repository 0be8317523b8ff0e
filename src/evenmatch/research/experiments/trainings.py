"""The work of one cell: train a policy, then judge it. JAX is loaded only in the worker."""

import functools
from typing import Any

import numpy as np

from evenmatch.core.band import SCORE_REWARDS, Band
from evenmatch.difficulty.config import ControllerConfig
from evenmatch.difficulty.evaluation import NewController, run_controller
from evenmatch.difficulty.measures import score_measures
from evenmatch.difficulty.task import PaperTask
from evenmatch.games.fight.game import FightGame
from evenmatch.games.fight.players import TrainedFighter, named
from evenmatch.games.fight.training import FightTraining
from evenmatch.games.recall.metric import EQUAL, checked_alpha
from evenmatch.games.recall.simulators import BoardPlayers, PooledBoards
from evenmatch.games.recall.trials import GAME, TRIALS, VERSION
from evenmatch.learn.config import Callbacks
from evenmatch.learn.experience import Report
from evenmatch.opponents.evaluate import evaluate
from evenmatch.opponents.match import Terms
from evenmatch.opponents.rounds import as_player
from evenmatch.registry import ControllerFactory
from evenmatch.research.experiments.cells import Cell
from evenmatch.runtime.controllers.controller import score_band

_CURVE_POINTS = 50
_JUDGING_SEED = 0  # Every cell meets the same players, with the same noise.


def _curve(reports: list[Report]) -> list[list[float]]:
    """The steps so far, the mean reward of a step, and the share of steps that ended a round, at up to 50 points."""
    rows = np.array([(r.steps, r.reward, r.endings) for r in reports])
    return [[part[-1, 0], *part[:, 1:].mean(axis=0)] for part in np.array_split(rows, min(len(rows), _CURVE_POINTS))]


def fight_training(cell: Cell) -> FightTraining:
    return FightTraining(cell["reward"], Band.of(cell["band"]), tuple(cell["players"]), seed=cell["seed"])


def fight_cell(cell: Cell) -> dict[str, Any]:
    """Train a fighter by a cell's band, players, reward, seed, steps and any `settings` of PPO.

    Returns its policy, its learning curve, and its results over `rounds` against each player in `against`.
    """
    training, reports = fight_training(cell), list[Report]()
    config = training.config.changed(cell.get("settings", {})).lasting(cell["steps"])
    policy = training.train(config, Callbacks(reports.append))
    players = {name: as_player(named(name)) for name in cell["against"]}
    terms = Terms(training.band, rounds=cell["rounds"], seed=_JUDGING_SEED)
    game = FightGame(terms.rounds, rules=training.rules)
    (found,) = evaluate(game, [("policy", TrainedFighter("policy", policy))], players, terms).results
    results = {result["player"]: result for result in found["players"]}
    return {"policy": policy.to_bytes(), "curve": _curve(reports), "results": results}


def recall_config(cell: Cell) -> ControllerConfig:
    alpha = checked_alpha(EQUAL)
    task = PaperTask(PooledBoards(alpha), score_band(cell["band"]), cell["reward"])
    return ControllerConfig(task, GAME, cell["seed"], cell["steps"], notes={"alpha": alpha}, game_version=VERSION)


def judged_in_recall(new: NewController, band: Band, players: int) -> dict[str, float]:
    runs = run_controller(new, BoardPlayers(players, _JUDGING_SEED, EQUAL), TRIALS, _JUDGING_SEED)
    earned = {name: reward(runs.score, runs.difficulty, band) for name, reward in SCORE_REWARDS.items()}
    return {name: float(values.mean()) for name, values in (score_measures(runs, band) | earned).items()}


def recall_cell(cell: Cell) -> dict[str, Any]:
    """Train a controller by a cell's band, reward, seed and steps, and judge it on `rounds` simulated players."""
    from evenmatch.difficulty.training import train_controller

    config = recall_config(cell)
    policy, band = train_controller(config, Callbacks()), config.task.band
    judged = judged_in_recall(functools.partial(ControllerFactory(policy), band), band, cell["rounds"])
    return {"policy": policy.to_bytes(), "results": {"recall": judged}}
