"""A game that goes on learning as it is played."""

from evenmatch.core.errors import within
from evenmatch.difficulty.population.learner import Learner
from evenmatch.runtime.population.game import LearnedGame
from evenmatch.runtime.population.spaces import Space


def checked_chance(chance: object) -> float | None:
    return None if chance is None else within(chance, "chance, the score of guessing,", 0, 0.9)


class LearningGame(LearnedGame):
    """One whose players are followed by a `learner`, so that each trial also teaches the game."""

    def __init__(self, space: Space, chance: float | None, seed: int) -> None:
        self.learner = Learner(space.model)
        super().__init__(space, chance, seed, self.learner)
