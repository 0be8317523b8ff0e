"""Small games of the kinds that users bring. Worker processes import this module."""

import gymnasium
import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv

TICKS = 20


class Tug(gymnasium.Env):
    """The opponent pulls the lead by −1, 0 or 1 a step, for 20 steps. It sees the lead on a clumsy scale."""

    observation_space = spaces.Box(-np.inf, np.inf, (2,))
    action_space = spaces.Discrete(3, start=-1)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.lead, self.ticks = 0.0, 0
        return self.seen(), self.info()

    def seen(self):
        return np.float32([5000 + 100 * self.lead, self.ticks])

    def info(self):
        return {"lead": self.lead}

    def pull(self, action):
        return action

    def step(self, action):
        assert self.action_space.contains(action)
        self.lead += float(self.pull(action))
        self.ticks += 1
        return self.seen(), 0.0, False, self.ticks == TICKS, self.info()


class SmoothTug(Tug):
    action_space = spaces.Box(np.float32([0, -3]), np.float32([2, -1]))

    def pull(self, action):
        return (action[0] + action[1] + 1) / 2


class MaskedTug(Tug):
    """Two hands pull, but on odd ticks the left one cannot pull up. Breaking the mask is an error."""

    observation_space = spaces.Dict(
        {"rope": Tug.observation_space, "odd": spaces.Discrete(2), "action_mask": spaces.MultiBinary(5)}
    )
    action_space = spaces.MultiDiscrete([3, 2])

    def seen(self):
        mask = np.int8([1, 1, self.ticks % 2 == 0, 1, 1]) * (self.ticks < TICKS)
        return {"rope": super().seen(), "odd": self.ticks % 2, "action_mask": mask}

    def pull(self, action):
        assert self.seen()["action_mask"][action[0]]
        return action[0] - 1 + action[1] / 2


class MaskInInfo(Tug):
    """Only pulling down is allowed."""

    def info(self):
        return {"lead": self.lead, "action_mask": np.int8([1, 0, 0])}


class MaskByMethod(Tug):
    def action_masks(self):
        return [True, False, False]


class Climb(Tug):
    """The lead is 1, 2, ... 20 whatever anyone does, so any step across a reset would show."""

    def pull(self, action):
        return 1


class ClimbInPlace(Climb):
    """It writes every observation into the same array."""

    def __init__(self):
        self.array = np.zeros(2, np.float32)

    def seen(self):
        self.array[:] = super().seen()
        return self.array


class Duel(ParallelEnv):
    """Each of two sides adds 0, 1 or 2 to its points, for 20 steps."""

    metadata = {"name": "duel"}  # noqa: RUF012
    possible_agents = ("red", "blue")

    def observation_space(self, agent):
        return spaces.Box(-40, 40, (1,))

    def action_space(self, agent):
        return spaces.Discrete(3)

    def seen(self):
        return {"red": np.float32([self.lead]), "blue": np.float32([-self.lead])}

    def reset(self, seed=None, options=None):
        self.agents, self.lead, self.ticks = list(self.possible_agents), 0, 0
        return self.seen(), {"red": {}, "blue": {}}

    def step(self, actions):
        self.lead += actions["red"] - actions["blue"]
        self.ticks += 1
        self.agents = self.agents if self.ticks < TICKS else []
        each = [dict.fromkeys(self.possible_agents, value) for value in (0, self.ticks == TICKS, False, {})]
        return self.seen(), *each


def duel_lead(observation, info):
    return observation[0]


class AlwaysTwo:
    def __call__(self, observation):
        return 2


class Nim(AECEnv):
    """Take 1 to 3 sticks in turn. The last one wins, so the way to win is to leave a multiple of four."""

    metadata = {"name": "nim"}  # noqa: RUF012
    possible_agents = ("first", "second")

    def observation_space(self, agent):
        return spaces.Dict({"sticks": spaces.Discrete(16), "action_mask": spaces.MultiBinary(3)})

    def action_space(self, agent):
        return spaces.Discrete(3, start=1)

    def reset(self, seed=None, options=None):
        self.rng = np.random.default_rng(seed) if seed is not None or not hasattr(self, "rng") else self.rng
        self.agents, self.sticks, self.agent_selection = list(self.possible_agents), self.rng.integers(9, 16), "first"
        self.rewards, self.terminations, self.truncations = (dict.fromkeys(self.agents, x) for x in (0, False, False))
        self.infos = {name: {} for name in self.agents}

    def observe(self, agent):
        return nim_seen(self.sticks)

    def step(self, action):
        assert 1 <= action <= min(self.sticks, 3)
        mover, self.sticks = self.agent_selection, self.sticks - action
        self.agent_selection = self.agents[mover == "first"]
        if not self.sticks:
            self.rewards, self.terminations = {mover: 1, self.agent_selection: -1}, dict.fromkeys(self.agents, True)


def nim_seen(sticks):
    return {"sticks": sticks, "action_mask": np.int8(np.arange(3) < sticks)}


class NimMaster:
    def __call__(self, seen):
        return seen["sticks"] % 4 or 1


class Guess(Tug):
    """With no lead: it wins if it has pulled the way that it was shown."""

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.way = self.np_random.choice([-1, 1])
        return np.float32([self.way, 0]), {}

    def step(self, action):
        return np.float32([0, 0]), 5 if action == self.way else -1, True, False, {}
