"""Who can take a side in a fight: a script, a policy, or a user's own class."""

from collections.abc import Callable

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import unknown, users_code
from evenmatch.core.noise import uniform
from evenmatch.games.fight import habit, held_out, observation, script, styles, wall
from evenmatch.games.fight.game import HEADER
from evenmatch.games.fight.rules import ACTIONS
from evenmatch.games.fight.trained import TrainedFighter as TrainedFighter
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.tendency import Noise
from evenmatch.runtime.opponent.time_step import Goal, TimeStep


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
