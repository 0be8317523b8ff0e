"""One face for single and vector Gymnasium environments, whichever way they reset.

A table has one or more seats, each with a round under way. A finished round gives way to a new one.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import iterate

from evenmatch.opponents.layout import MASK_KEY


class Frame(NamedTuple):
    observation: Any
    info: dict[str, Any]


class Step(NamedTuple):
    after: Frame
    """What the action led to, in the same round."""
    terminated: bool
    truncated: bool
    valid: bool = True
    """False if the environment ignored the action, and only started a new round."""


class Table(Protocol):
    @property
    def name(self) -> str | None: ...

    seats: int
    observation_space: gymnasium.Space[Any]
    action_space: gymnasium.Space[Any]
    ends_wait: bool
    """Whether a finished round's last frame stays until the next step, which is then not valid."""

    def reset(self, seed: int | None) -> list[Frame]: ...

    def step(self, actions: Sequence[Any]) -> list[Step]: ...

    def restart(self, ended: Sequence[bool]) -> list[Frame]:
        """After `step`, and once its frames are read: the frames to act on in the seats that `ended`."""

    def close(self) -> None: ...


class SingleTable:
    seats, ends_wait = 1, False

    def __init__(self, env: gymnasium.Env[Any, Any]) -> None:
        self.env, self.name = env, env.spec.id if env.spec else None
        self.observation_space, self.action_space = env.observation_space, env.action_space
        self._masks = env.get_wrapper_attr("action_masks") if env.has_wrapper_attr("action_masks") else None

    def _frame(self, observation: Any, info: dict[str, Any]) -> Frame:
        return Frame(observation, {MASK_KEY: self._masks(), **info} if self._masks else info)

    def reset(self, seed: int | None) -> list[Frame]:
        return [self._frame(*self.env.reset(seed=seed))]

    def step(self, actions: Sequence[Any]) -> list[Step]:
        observation, _, terminated, truncated, info = self.env.step(actions[0])
        return [Step(self._frame(observation, info), bool(terminated), bool(truncated))]

    def restart(self, ended: Sequence[bool]) -> list[Frame]:
        return self.reset(None)

    def close(self) -> None:
        self.env.close()


class VectorTable:
    def __init__(self, env: VectorEnv) -> None:
        self.env, self.seats, self.name = env, env.num_envs, env.spec.id if env.spec else None
        self.observation_space, self.action_space = env.single_observation_space, env.single_action_space
        declared = env.metadata.get("autoreset_mode", AutoresetMode.NEXT_STEP)
        self._mode = AutoresetMode(getattr(env.unwrapped, "autoreset_mode", declared))
        self.ends_wait = self._mode is AutoresetMode.NEXT_STEP
        self._ended = np.zeros(self.seats, bool)
        self._latest: list[Frame] = []

    def _frames(self, observations: Any, infos: dict[str, Any]) -> list[Frame]:
        each = iterate(self.env.observation_space, observations)
        return [Frame(observation, _seat_info(infos, seat)) for seat, observation in enumerate(each)]

    def reset(self, seed: int | None) -> list[Frame]:
        return self._frames(*self.env.reset(seed=seed))

    def step(self, actions: Sequence[Any]) -> list[Step]:
        observations, _, terminated, truncated, infos = self.env.step(np.array(actions))
        self._latest = after = self._frames(observations, infos)
        valid = ~self._ended if self.ends_wait else np.ones(self.seats, bool)
        self._ended = np.logical_or(terminated, truncated)
        if self._mode is AutoresetMode.SAME_STEP:
            after = [
                Frame(frame.info["final_obs"], frame.info.get("final_info", {})) if ended else frame
                for frame, ended in zip(after, self._ended, strict=True)
            ]
        return list(map(Step, after, terminated, truncated, valid))

    def restart(self, ended: Sequence[bool]) -> list[Frame]:
        if self._mode is AutoresetMode.DISABLED:
            return self._frames(*self.env.reset(options={"reset_mask": np.array(ended)}))
        return self._latest

    def close(self) -> None:
        self.env.close()


def _seat_info(infos: dict[str, Any], seat: int) -> dict[str, Any]:
    """One seat's part of a vector environment's info, in which `_key` says which seats have `key`."""
    return {
        key: _seat_info(value, seat) if isinstance(value, dict) else value[seat]
        for key, value in infos.items()
        if not key.startswith("_") and (f"_{key}" not in infos or infos[f"_{key}"][seat])
    }
