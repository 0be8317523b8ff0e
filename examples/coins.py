"""A race for coins on a grid, as a PettingZoo game: the first to 7 wins.

Two coins lie on the field, and each one taken turns up again elsewhere. A mask forbids walking off the edge.
The three simulated players at the end are for judging an opponent. Training never sees them.
"""

import random

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

SIZE, POINTS, LONGEST_MATCH = 9, 7, 400
MOVES = (0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)
CELLS = [(x, y) for x in range(SIZE) for y in range(SIZE)]
MASKS = {(x, y): np.int8([0 <= x + dx < SIZE and 0 <= y + dy < SIZE for dx, dy in MOVES]) for x, y in CELLS}


class Coins(ParallelEnv):
    """A side sees its place, the way from there to the other side and to each coin, and both scores."""

    metadata = {"name": "coins"}  # noqa: RUF012
    possible_agents = ("cpu", "human")
    _observations, _actions = spaces.Box(-SIZE, SIZE, (10,)), spaces.Discrete(len(MOVES))

    def observation_space(self, agent):
        return self._observations

    def action_space(self, agent):
        return self._actions

    def reset(self, seed=None, options=None):
        if seed is not None or not hasattr(self, "rng"):
            self.rng = random.Random(seed)
        self.agents, self.points, self.steps = list(self.possible_agents), [0, 0], 0
        *self.places, first, second = self.rng.sample(CELLS, 4)
        self.coins = [first, second]
        return self._seen()

    def _seen(self):
        observations, infos, ((ax, ay), (bx, by)) = {}, {}, self.coins
        for side, name in enumerate(self.possible_agents):
            (x, y), (ox, oy), ours, theirs = (
                self.places[side],
                self.places[1 - side],
                self.points[side],
                self.points[1 - side],
            )
            observations[name] = np.float32([x, y, ox - x, oy - y, ax - x, ay - y, bx - x, by - y, ours, theirs])
            infos[name] = {"lead": ours - theirs, "action_mask": MASKS[x, y]}
        return observations, infos

    def step(self, actions):
        for side, name in enumerate(self.possible_agents):
            (x, y), (dx, dy) = self.places[side], MOVES[actions[name]]
            self.places[side] = (x + dx, y + dy) if MASKS[x, y][actions[name]] else (x, y)
        for i, coin in enumerate(self.coins):
            if coin in self.places and max(self.points) < POINTS:
                self.points[self.rng.choice([side for side in (0, 1) if self.places[side] == coin])] += 1
                while self.coins[i] in (*self.places, self.coins[1 - i]):
                    self.coins[i] = self.rng.choice(CELLS)
        self.steps += 1
        won, late = max(self.points) == POINTS, self.steps == LONGEST_MATCH
        if won or late:
            self.agents = []
        observations, infos = self._seen()
        rewards, terminated, truncated = ({"cpu": x, "human": x} for x in (0.0, won, late and not won))
        return observations, rewards, terminated, truncated, infos


_rng = random.Random(0)


def _far(way):
    return abs(way[0]) + abs(way[1])


def _towards(way):
    return _rng.choice([i for i, (dx, dy) in enumerate(MOVES) if dx * way[0] + dy * way[1] > 0] or [0])


class Beginner:
    """Only ever goes for the first coin, and half of the time stops or wanders."""

    def __call__(self, seen, mask):
        return _towards(seen[4:6]) if _rng.random() < 0.5 else _rng.choice(np.flatnonzero(mask))


class Regular:
    """Goes for the nearer coin, whoever is nearer to it, and hesitates at one step in five."""

    def __call__(self, seen):
        return _towards(min(seen[4:6], seen[6:8], key=_far)) if _rng.random() < 0.8 else 0


class Expert:
    """Goes straight for the nearest coin that it can reach in time, or else the one that the other side will leave."""

    def __call__(self, seen):
        coins, other = (seen[4:6], seen[6:8]), seen[2:4]
        in_time = [coin for coin in coins if _far(coin) <= _far(coin - other)]
        return _towards(min(in_time, key=_far) if in_time else max(coins, key=lambda c: _far(c - other)))
