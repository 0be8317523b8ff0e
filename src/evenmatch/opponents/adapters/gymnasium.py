"""Gymnasium's single and vector environments, whichever way they reset, as one-sided games."""

from collections.abc import Callable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import concatenate, create_empty_array, iterate

from evenmatch.opponents.adapters.host import Frame, HostGame, Lead
from evenmatch.opponents.adapters.spaces import describe
from evenmatch.runtime.opponent.layout import MASK_KEY

_MASKS = "action_masks"


class SingleEnvs(HostGame):
    """Copies of a `gymnasium.Env`, stepped one after another."""

    def __init__(self, envs: Sequence[gymnasium.Env[Any, Any]], lead: Lead) -> None:
        super().__init__(len(envs), lead)
        self.envs, first = envs, envs[0]
        self.headers = [describe(first.observation_space, first.action_space, first.spec, first.metadata)]
        self._masks = [env.get_wrapper_attr(_MASKS) for env in envs] if first.has_wrapper_attr(_MASKS) else None

    def _frame(self, row: int, observation: Any, info: dict[str, Any]) -> Frame:
        return observation, {MASK_KEY: self._masks[row](), **info} if self._masks else info

    def _reset(self, seeds: list[int]) -> None:
        self._earned = np.zeros(self.num_envs)
        self._now = [self._frame(row, *env.reset(seed=seeds[row])) for row, env in enumerate(self.envs)]

    def _step(self, actions: list[list[Any]]) -> tuple[Sequence[bool], Sequence[bool]]:
        steps = [env.step(action) for env, action in zip(self.envs, actions[0], strict=True)]
        self._now = [self._frame(row, step[0], step[4]) for row, step in enumerate(steps)]
        if self.by_result:
            self._earned += [float(step[1]) for step in steps]
        return [bool(step[2]) for step in steps], [bool(step[3]) for step in steps]

    def _restart(self, rows: list[int]) -> None:
        for row in rows:
            self._now[row] = self._frame(row, *self.envs[row].reset())


class VectorEnvs(HostGame):
    """Copies of a vector env, side by side. Whatever its autoreset mode, a round ends with its own last frame."""

    def __init__(self, envs: Sequence[VectorEnv], lead: Lead) -> None:
        first = envs[0]
        super().__init__(len(envs) * first.num_envs, lead)
        self.envs, self._masks = envs, [_mask_method(env) for env in envs]
        for env in envs:
            _keep_fractions(env.unwrapped)
        self.headers = [describe(first.single_observation_space, first.single_action_space, first.spec, first.metadata)]
        declared = first.metadata.get("autoreset_mode", AutoresetMode.NEXT_STEP)
        self._mode = AutoresetMode(getattr(first.unwrapped, "autoreset_mode", declared))

    def _split(self, number: int, observations: Any, infos: Any) -> list[Any]:
        """The frames of one vector env's sub-envs."""
        env, masks = self.envs[number], self._masks[number]
        each = infos if isinstance(infos, list) else [_sub_info(infos, row) for row in range(env.num_envs)]
        each = [{MASK_KEY: mask, **info} for mask, info in zip(masks(), each, strict=True)] if masks else each
        return list(zip(iterate(env.observation_space, observations), each, strict=True))

    def _reset(self, seeds: list[int]) -> None:
        self._earned = np.zeros(self.num_envs)
        self._now = [frame for i, env in enumerate(self.envs) for frame in self._split(i, *env.reset(seed=seeds[i]))]

    def _step(self, actions: list[list[Any]]) -> tuple[Sequence[bool], Sequence[bool]]:
        self._latest, terminated, truncated = list[Any](), list[bool](), list[bool]()
        for i, env in enumerate(self.envs):
            space, own = env.single_action_space, actions[0][i * env.num_envs : (i + 1) * env.num_envs]
            batch: Any = create_empty_array(space, len(own))
            observations, rewards, *ends, infos = env.step(concatenate(space, own, batch))
            if self.by_result:
                self._earned[i * env.num_envs : (i + 1) * env.num_envs] += rewards
            self._latest += self._split(i, observations, infos)
            terminated, truncated = [*terminated, *map(bool, ends[0])], [*truncated, *map(bool, ends[1])]
        self._now = list(self._latest)
        for row in np.flatnonzero(np.logical_or(terminated, truncated) & (self._mode is AutoresetMode.SAME_STEP)):
            self._now[row] = self._now[row][1]["final_obs"], self._now[row][1].get("final_info", {})
        return terminated, truncated

    def _restart(self, rows: list[int]) -> None:
        size = self.envs[0].num_envs
        for i in {row // size for row in rows} if self._mode is AutoresetMode.DISABLED else ():
            ended = np.isin(i * size + np.arange(size), rows)
            self._latest[i * size : (i + 1) * size] = self._split(i, *self.envs[i].reset(options={"reset_mask": ended}))
        for row in rows:
            self._now[row] = None if self._mode is AutoresetMode.NEXT_STEP else self._latest[row]


def _keep_fractions(env: Any) -> None:
    """Gymnasium gives each array of a vector env's info the type of its first value, so after a 0 it stores 0.75 as 0.

    From now on, this env widens the array first. Nothing public can do that, since the loss comes before any wrapper.
    """
    add_info = env._add_info

    def widen_and_add(infos: dict[str, Any], own: dict[str, Any], row: int) -> dict[str, Any]:
        for key in infos.keys() & own.keys():
            if isinstance(infos[key], np.ndarray) and infos[key].dtype != object:
                infos[key] = infos[key].astype(np.result_type(infos[key], np.asarray(own[key])), copy=False)
        return add_info(infos, own, row)

    env._add_info = widen_and_add


def _mask_method(env: Any) -> Callable[[], Sequence[Any]] | None:
    """`action_masks()`, of the vector env, of any of its wrappers, or of its sub-envs. No wrapper passes it on."""
    while not hasattr(env, _MASKS) and env is not env.unwrapped:
        env = env.env
    if hasattr(env, _MASKS):
        return env.action_masks
    return (lambda: env.call(_MASKS)) if hasattr(env, "call") and all(env.call("has_wrapper_attr", _MASKS)) else None


def _sub_info(infos: dict[str, Any], row: int) -> dict[str, Any]:
    """One sub-env's part of a vector env's info, in which `_key` says which sub-envs have `key`."""
    return {
        key: _sub_info(value, row) if isinstance(value, dict) else value[row]
        for key, value in infos.items()
        if not str(key).startswith("_") and (f"_{key}" not in infos or infos[f"_{key}"][row])
    }
