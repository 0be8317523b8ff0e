"""A game that goes on learning as it is played."""

from evenmatch.difficulty.population.learner import Learner
from evenmatch.runtime.population.game import LearnedGame
from evenmatch.runtime.population.spaces import Space


class LearningGame(LearnedGame):
    """One whose players are followed by a `learner`, so that each trial also teaches the game."""

    def __init__(self, space: Space, chance: float | None, seed: int) -> None:
        self.learner = Learner(space.model)
        super().__init__(space, chance, seed, self.learner)
