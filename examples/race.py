"""A sprint of 400 m on a winding road, as a PettingZoo game with continuous steering and throttle.

`info["lead"]` is how many metres a car is ahead of the best of the others. `autopilot` is the game's own scripted AI.
The three simulated players at the end are for judging an opponent. Training never sees them.
"""

import math
import random

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

LENGTH, STEP_SECONDS, LONGEST_RACE = 400, 0.1, 600
HALF_WIDTH, BARRIER, BEND_LENGTH = 4.0, 6.5, 40
ENGINE, BRAKES, DRAG, GRASS_DRAG, TURN_RATE = 7.0, 12.0, 0.22, 1.0, 1.2


class Car:
    """Its distance along the road, its offset from the middle, its angle to the road, and its speed."""

    along = offset = angle = speed = 0.0

    def drive(self, steering, throttle, bend):
        drag = GRASS_DRAG if abs(self.offset) > HALF_WIDTH else DRAG
        push = throttle * (ENGINE if throttle > 0 else BRAKES)
        self.speed = max(self.speed + STEP_SECONDS * (push - drag * self.speed), 0.0)
        self.angle = min(max(self.angle + STEP_SECONDS * (TURN_RATE * steering - bend * self.speed), -1.0), 1.0)
        self.along += STEP_SECONDS * self.speed * math.cos(self.angle)
        self.offset += STEP_SECONDS * self.speed * math.sin(self.angle)
        if abs(self.offset) > BARRIER:
            self.offset, self.angle = math.copysign(BARRIER, self.offset), 0.0


class Race(ParallelEnv):
    """A car sees its offset, angle and speed, and how the road bends here, and 12 m and 24 m on."""

    metadata = {"name": "race"}  # noqa: RUF012
    _observations, _actions = spaces.Box(-np.inf, np.inf, (6,)), spaces.Box(-1, 1, (2,))

    def __init__(self, rivals=("cpu",)):
        self.possible_agents = (*rivals, "human")

    def observation_space(self, agent):
        return self._observations

    def action_space(self, agent):
        return self._actions

    def reset(self, seed=None, options=None):
        if seed is not None or not hasattr(self, "rng"):
            self.rng = random.Random(seed)
        self.bends = [0.0, *(self.rng.uniform(-0.045, 0.045) for _ in range(LENGTH // BEND_LENGTH + 2))]
        self.agents, self.steps = list(self.possible_agents), 0
        self.cars = {name: Car() for name in self.agents}
        return self._seen()

    def _bend(self, along):
        """In radians a metre. It changes evenly from one post to the next."""
        post, share = divmod(along / BEND_LENGTH, 1)
        return (1 - share) * self.bends[int(post)] + share * self.bends[int(post) + 1]

    def _seen(self):
        observations, infos = {}, {}
        for name, car in self.cars.items():
            ahead = [self._bend(car.along + metres) for metres in (0, 12, 24)]
            observations[name] = np.array([car.offset, car.angle, car.speed, *ahead], np.float32)
            infos[name] = {"lead": car.along - max(other.along for other in self.cars.values() if other is not car)}
        return observations, infos

    def step(self, actions):
        for name, car in self.cars.items():
            steering, throttle = (min(max(float(value), -1.0), 1.0) for value in actions[name])
            car.drive(steering, throttle, self._bend(car.along))
        self.steps += 1
        won, late = any(car.along >= LENGTH for car in self.cars.values()), self.steps == LONGEST_RACE
        if won or late:
            self.agents = []
        observations, infos = self._seen()
        rewards, terminated, truncated = (dict.fromkeys(self.cars, x) for x in (0.0, won, late and not won))
        return observations, rewards, terminated, truncated, infos


def autopilot(seen):
    """Flat out, along the middle of the road."""
    offset, angle, speed, bend = seen[:4]
    return np.clip([(bend * speed - 3 * angle - 0.15 * offset) / TURN_RATE, 1], -1, 1)


_rng = random.Random(0)


class Regular:
    """Aims at a point down the road, as they saw it a moment ago. Lifts off above their nerve, or in a tight bend."""

    nerve, delay, tremor = 21, 2, 0.15

    def __init__(self):
        self.sights, self.top = [], self.nerve * _rng.gauss(1, 0.03)

    def __call__(self, seen):
        self.sights = [*self.sights[-self.delay :], seen.tolist()]
        offset, angle, speed, here, near, _ = self.sights[0]
        aim = math.atan2(-offset, 12 + 0.4 * speed) - angle
        steering = 1.6 * aim + (0.7 * here + 0.3 * near) * speed / TURN_RATE + _rng.gauss(0, self.tremor)
        eases = speed > min(self.top, TURN_RATE / max(abs(near), 0.01)) or abs(offset) > 0.7 * HALF_WIDTH < speed - 8
        return np.clip([steering, 0.1 if eases else 1], -1, 1).astype(np.float32)


class Beginner(Regular):
    nerve, delay, tremor = 13, 3, 0.35


class Expert(Regular):
    nerve, delay, tremor = 27, 1, 0.05
