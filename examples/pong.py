"""Pong for two, as a PettingZoo game: a match to 7, with a ball that gets faster at every return.

Each side sees the court from its own end, and `info["lead"]` is its points less the other's.
The three simulated players at the end are for judging an opponent. Training never sees them.
"""

import random

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

POINTS, LONGEST_MATCH = 7, 6000
PADDLE, PADDLE_SPEED = 0.1, 0.03
SERVE_SPEED, SPEED_UP, STEEPEST = 0.03, 1.12, 1.1
DOWN, STAY, UP = range(3)


class Pong(ParallelEnv):
    """The court is 1 × 1. A side sees the ball's x, y and velocity, both paddles, and both scores."""

    metadata = {"name": "pong"}  # noqa: RUF012
    possible_agents = ("cpu", "human")
    _observations, _actions = spaces.Box(-np.inf, np.inf, (8,)), spaces.Discrete(3)

    def observation_space(self, agent):
        return self._observations

    def action_space(self, agent):
        return self._actions

    def reset(self, seed=None, options=None):
        if seed is not None or not hasattr(self, "rng"):
            self.rng = random.Random(seed)
        self.agents, self.paddles, self.points, self.steps = list(self.possible_agents), [0.5, 0.5], [0, 0], 0
        self._serve(self.rng.randrange(2))
        return self._seen()

    def _serve(self, towards):
        self.x, self.y = 0.5, self.rng.uniform(0.2, 0.8)
        self.vx, self.vy = SERVE_SPEED * (2 * towards - 1), SERVE_SPEED * self.rng.uniform(-0.6, 0.6)

    def _seen(self):
        (a, b), (ours, theirs) = self.paddles, self.points
        cpu = np.array([self.x, self.y, self.vx, self.vy, a, b, ours, theirs], np.float32)
        human = np.array([1 - self.x, self.y, -self.vx, self.vy, b, a, theirs, ours], np.float32)
        return {"cpu": cpu, "human": human}, {"cpu": {"lead": ours - theirs}, "human": {"lead": theirs - ours}}

    def step(self, actions):
        for side, name in enumerate(self.possible_agents):
            self.paddles[side] = min(max(self.paddles[side] + PADDLE_SPEED * (actions[name] - STAY), 0), 1)
        self.x, self.y, self.steps = self.x + self.vx, self.y + self.vy, self.steps + 1
        if not 0 <= self.y <= 1:
            self.y, self.vy = -self.y if self.y < 0 else 2 - self.y, -self.vy
        if not 0 < self.x < 1:
            side = int(self.x >= 1)
            off_centre = (self.y - self.paddles[side]) / PADDLE
            if abs(off_centre) <= 1:
                self.x, self.vx = side, -self.vx * SPEED_UP
                self.vy = abs(self.vx) * STEEPEST * (0.8 * off_centre + self.rng.uniform(-0.2, 0.2))
            else:
                self.points[1 - side] += 1
                self._serve(side)
        won, late = max(self.points) == POINTS, self.steps == LONGEST_MATCH
        if won or late:
            self.agents = []
        observations, infos = self._seen()
        rewards, terminated, truncated = ({"cpu": x, "human": x} for x in (0.0, won, late and not won))
        return observations, rewards, terminated, truncated, infos


_rng = random.Random(0)


def _towards(target, paddle):
    return STAY if abs(target - paddle) <= PADDLE_SPEED / 2 else UP if target > paddle else DOWN


def _landing(x, y, vx, vy):
    """Where the ball will reach our end, after its bounces."""
    return abs((y + vy * x / -vx + 1) % 2 - 1)


def _between_balls(x, vx):
    """A serve counts, or one misjudgement would lose every point after it."""
    return vx > 0 or x == 0.5


class Beginner:
    """Glances at the ball now and then, and goes to about where it was."""

    target = 0.5

    def __call__(self, seen):
        if _rng.random() < 0.12:
            self.target = seen[1] + _rng.gauss(0, 0.06)
        return _towards(self.target, seen[4])


class Regular:
    """Judges where the ball will land once it has crossed the middle, a little wrongly each time."""

    error = 0.0

    def __call__(self, seen):
        x, y, vx, vy, paddle = seen[:5].tolist()
        if _between_balls(x, vx):
            self.error = _rng.gauss(0, 0.055)
        return _towards(_landing(x, y, vx, vy) + self.error if vx < 0 and x < 0.6 else y, paddle)


class Expert:
    """Knows at once where the ball will land, and waits in the middle between returns."""

    error = 0.0

    def __call__(self, seen):
        x, y, vx, vy, paddle = seen[:5].tolist()
        if _between_balls(x, vx):
            self.error = _rng.gauss(0, 0.03)
        return _towards(_landing(x, y, vx, vy) + self.error if vx < 0 else 0.5, paddle)
