"""Who can take a side in a fight: a script, a policy, or a user's own class."""

from collections.abc import Callable
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import unknown, users_code
from evenmatch.core.noise import uniform
from evenmatch.games.fight import habit, held_out, observation, script, styles, wall
from evenmatch.games.fight.game import HEADER, PAPER_HEADER
from evenmatch.games.fight.rules import ACTIONS
from evenmatch.opponents.game import alike
from evenmatch.runtime.opponent.agents import Agent, Goal, Noise, PolicyAgent
from evenmatch.runtime.opponent.time_step import TimeStep
from evenmatch.runtime.policy import Policy


class TrainedFighter(PolicyAgent):
    """A policy for the fight. It may read only the first of the observations."""

    def __init__(self, name: str, policy: Policy, shipped: bool = False) -> None:
        super().__init__(name, policy, shipped)
        if policy.header.game == HEADER.game or not (alike(self.header, HEADER) or alike(self.header, PAPER_HEADER)):
            self.header.require_game(name, HEADER.game, HEADER.game_version)

    def known_part(self, seen: Any) -> Any:
        whole = isinstance(seen, list | tuple | np.ndarray) and len(seen) == len(observation.NAMES)
        return seen[: len(self.header.observations)] if whole else seen


class Scripted(Agent):
    """The script, in the styles of a `table`. Each sub-env keeps one of them, as the paper's scenes do.

    If they are `drawn`, each round has any of them instead, and two in five change to another part-way.
    """

    observes = False

    def __init__(self, name: str, table: Array, drawn: bool = False) -> None:
        super().__init__(name, HEADER)
        self._table, self._drawn = table, drawn

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        rows = np.arange(len(step.seed)) % len(self._table)
        if self._drawn:
            first, second, changes, when = uniform(step.seed, 0 * step.seed, range(17, 21), xp)
            changed = (changes < 0.4) & (step.raw.tick >= 30 + 400 * when)
            rows = (xp.where(changed, second, first) * len(self._table)).astype(xp.int32)
        return self._act(xp.asarray(self._table)[rows].T, step, xp)[:, None]

    def _act(self, columns: Array, step: TimeStep, xp: Namespace) -> Array:
        return script.act(script.Style(*columns), step.raw, step.seed, xp)


class OneHabit(Scripted):
    def _act(self, columns: Array, step: TimeStep, xp: Namespace) -> Array:
        return habit.act(habit.Habit(*columns), step.raw, step.seed, xp)


class Walls(Scripted):
    def _act(self, columns: Array, step: TimeStep, xp: Namespace) -> Array:
        return wall.act(wall.Wall(*columns), step.raw, step.seed, xp)


class ViewFighter(Agent):
    """A strategy is made for each round, from its seed, and called with a `View` on each of its ticks."""

    observes = False

    def __init__(self, name: str, make: Callable[[int], observation.Strategy]) -> None:
        super().__init__(name, HEADER)
        self._make, self._players = make, dict[int, observation.Strategy]()

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        with users_code(f"making the player {self.name}(), with no arguments,"):
            for row in np.flatnonzero(step.raw.tick == 0).tolist():
                self._players[row] = self._make(int(step.seed[row]))
        with users_code(f"the player {self.name}"):
            answers = [self._players[row](view) for row, view in enumerate(observation.views(step.raw))]
        for answer in answers:
            if not isinstance(answer, str) or answer not in ACTIONS:
                raise unknown(f"action from the player {self.name},", answer, ACTIONS)
        return np.array([[ACTIONS.index(answer)] for answer in answers])


NAMES = (*styles.STYLES, *held_out.PLAYERS)


def named(name: str) -> Agent:
    """The simulated player with one of the `NAMES`."""
    if name in held_out.PLAYERS:
        return ViewFighter(name, held_out.PLAYERS[name])
    return Scripted(name, styles.table([name]))


def users_fighter(player_class: Callable[[], observation.Strategy]) -> ViewFighter:
    return ViewFighter(getattr(player_class, "__name__", repr(player_class)), lambda seed: player_class())


Fighter = TrainedFighter
