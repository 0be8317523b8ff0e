"""Stable-Baselines3's PPO as a contestant."""

import functools
from typing import Any

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import DummyVecEnv, SubprocVecEnv, VecEnv

from speed.task import TASKS, Record


class Fights(VecEnv):
    """The task, vectorised in NumPy."""

    render_mode = None

    def __init__(self, task: str, games: int, seed: int) -> None:
        self._task = TASKS[task]
        self._state = self._task.start(np.random.default_rng(seed).integers(2**32, size=games, dtype=np.uint32), np)
        super().__init__(games, gymnasium.spaces.Box(-1, 1, (self._task.size,)), gymnasium.spaces.Discrete(6))

    def reset(self) -> Any:
        return self._task.observe(self._state, np)

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> Any:
        self._state, reward = self._task.step(self._state, self._actions, np)
        fight, infos = self._state.fight, [{}] * self.num_envs
        if (cut_short := np.flatnonzero(fight.over & ~fight.knockout)).size:
            last = self.reset()
            for game in cut_short:
                infos[game] = {"TimeLimit.truncated": True, "terminal_observation": last[game]}
        if fight.over.any():
            self._state = self._task.restarted(self._state, np)
        return self.reset(), reward, fight.over, infos

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self, attr_name)] * self.num_envs

    close = set_attr = env_method = env_is_wrapped = lambda *_: None


def learn(record: Record, games: VecEnv, steps: int, **options: Any) -> None:
    class Watched(PPO):
        def train(self) -> None:
            super().train()
            linear = [*self.policy.mlp_extractor.policy_net[::2], self.policy.action_net]
            record.add(
                self.num_timesteps,
                [(x.weight.detach().numpy().T.copy(), x.bias.detach().numpy().copy()) for x in linear],
            )

    Watched("MlpPolicy", games, device="cpu", **options).learn(steps)
    games.close()


def on_the_task(record: Record, task: str, steps: int, seed: int, settings: dict[str, Any] | None, keep: bool) -> None:
    """With no `settings`, it is at the library's defaults, on one game."""
    if settings is None:
        return learn(record, Fights(task, 1, seed), steps, seed=seed)
    torch.set_num_threads(2)
    options = {
        "n_steps": settings["horizon"],
        "batch_size": settings["games"] * settings["horizon"] // settings["minibatches"],
        "n_epochs": settings["epochs"],
        "learning_rate": lambda left: left * settings["learning_rate"],
        "gae_lambda": settings["gae_lambda"],
    }
    return learn(record, Fights(task, settings["games"], seed), steps, seed=seed, ent_coef=0.01, **options)


def on_the_host(record: Record, env: str, steps: int, games: int, processes: bool) -> None:
    """With the network and batches of `evenmatch train custom`."""
    batch = (functools.partial(SubprocVecEnv, start_method="fork") if processes else DummyVecEnv)(
        [functools.partial(gymnasium.make, env)] * games
    )
    hidden = [128, 128] if batch.observation_space.shape[0] > 32 else [64, 64]
    options = {"n_steps": 8192 // games, "batch_size": 1024, "n_epochs": 4, "policy_kwargs": {"net_arch": hidden}}
    learn(record, batch, steps, **options)


if __name__ == "__main__":
    record = Record()
    (on_the_host if "env" in record.job else on_the_task)(record, **record.job)
    record.save()
