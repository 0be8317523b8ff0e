"""Stable-Baselines3's learners in the memory game, with the state, action and reward that our PPO has."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import stable_baselines3 as sb3
import torch
from gymnasium import spaces
from stable_baselines3.common.noise import NormalActionNoise
from stable_baselines3.common.vec_env import VecEnv

from evenmatch.core.arrays import Array
from evenmatch.core.band import SCORE_BAND, r1
from evenmatch.difficulty.task import TRIALS, PaperTask
from evenmatch.games.recall.metric import EQUAL
from evenmatch.games.recall.simulators import PooledBoards
from evenmatch.runtime.controllers import learned
from evenmatch.runtime.controllers.controller import ScaleController, Setup
from evenmatch.runtime.scale import Range

_GAMES = 32  # How many are played at once.
_NETWORK = [32, 32]  # The hidden layers of our own PPO in this task.


def _observed(difficulty: Array, score: Array, with_goals: bool) -> Any:
    """For hindsight replay, the score is the goal achieved, and the band's middle the one desired."""
    seen = learned.network_inputs(difficulty, score).astype(np.float32)
    achieved = np.asarray(score, np.float32)[..., None]
    goals = {"achieved_goal": achieved, "desired_goal": np.full_like(achieved, SCORE_BAND.middle)}
    return {"observation": seen, **goals} if with_goals else seen


class RecallVecEnv(VecEnv):  # type: ignore[misc]
    """The paper's task as Stable-Baselines3 takes it: a batch of runs, which all begin and end together."""

    render_mode = None

    def __init__(self, seed: int, with_goals: bool) -> None:
        self._rng, self._with_goals = np.random.default_rng([seed, 4]), with_goals
        self._task = PaperTask(PooledBoards(EQUAL), SCORE_BAND)
        seen, goal = spaces.Box(-1, 1, (2,)), spaces.Box(0, 1, (1,))
        with_them = spaces.Dict({"observation": seen, "achieved_goal": goal, "desired_goal": goal})
        super().__init__(_GAMES, with_them if with_goals else seen, spaces.Box(-1, 1, (1,)))

    def reset(self) -> Any:
        self._state = self._task.start(self._task.simulator.draw(_GAMES, self._rng, np), self._rng)
        return _observed(self._state.difficulty, self._state.score, self._with_goals)

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> Any:
        asked = self._state.difficulty + learned.ACTIONS.bounded(self._actions)[:, 0]
        self._state, outcome = self._task.step(self._state, asked, self._rng)
        played, ended = (self._state.difficulty, self._state.score), outcome.truncated
        if not ended[0]:
            return _observed(*played, self._with_goals), outcome.reward, ended, [{} for _ in ended]
        last = [_observed(difficulty, score, self._with_goals) for difficulty, score in zip(*played, strict=True)]
        infos = [{"terminal_observation": one, "TimeLimit.truncated": True} for one in last]
        return self.reset(), outcome.reward, ended, infos

    def env_method(self, method_name: str, *arguments: Any, indices: Any = None, **keywords: Any) -> list[Any]:
        """Hindsight replay's `compute_reward`: R1, for a band moved to the goal."""
        achieved, desired, _ = arguments
        return [r1(achieved[:, 0] - desired[:, 0] + SCORE_BAND.middle, None)]

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self, attr_name)] * _GAMES

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self, attr_name, value)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * _GAMES

    def close(self) -> None:
        """There is nothing to release."""


class Trained(ScaleController):
    """A model of Stable-Baselines3's as a controller, so that it is judged just as ours is."""

    name = "baseline"

    def __init__(self, model: Any, seed: int, levels: Sequence[float] | None) -> None:
        super().__init__(Setup(SCORE_BAND, seed, Range()))
        self._model = model

    def _after(self, position: float, score: float) -> float:
        seen = _observed(position, score, isinstance(self._model.observation_space, spaces.Dict))
        return position + float(learned.ACTIONS.bounded(self._model.predict(seen, deterministic=True)[0])[0])


def trained_by_halves(algorithm: str, steps: int, seed: int) -> Iterator[Any]:
    """The model after half of `steps`, and after all.

    All is at the library's defaults, but for the paper's discount and our network. Though 32 games are played at
    once, PPO and the off-policy learners descend as often for each step as they would on one. A2C's batch is five
    steps of each game.
    """
    torch.set_num_threads(1)
    off_policy = {"gradient_steps": -1, "learning_starts": 2 * _GAMES * TRIALS, "buffer_size": steps + _GAMES * TRIALS}
    noisy = off_policy | {"action_noise": NormalActionNoise(np.zeros(1), np.full(1, 0.1))}
    kinds: dict[str, tuple[Any, dict[str, Any]]] = {
        "PPO": (sb3.PPO, {"n_steps": 2048 // _GAMES}),
        "A2C": (sb3.A2C, {}),
        "DDPG": (sb3.DDPG, noisy),
        "SAC": (sb3.SAC, off_policy),
        "TD3": (sb3.TD3, noisy),
        "SAC with HER": (sb3.SAC, off_policy | {"replay_buffer_class": sb3.HerReplayBuffer}),
    }
    kind, options = kinds[algorithm]
    with_goals = "replay_buffer_class" in options
    policy, games = "MultiInputPolicy" if with_goals else "MlpPolicy", RecallVecEnv(seed, with_goals)
    model = kind(policy, games, gamma=0.95, seed=seed, device="cpu", policy_kwargs={"net_arch": _NETWORK}, **options)
    for _ in range(2):
        yield model.learn(steps // 2, reset_num_timesteps=False)
