"""Earnest simulated players of each kind of game, beside others who are not. They share no code with the model."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

import evenmatch
from evenmatch.difficulty.simulated_games import Arcade, Quiz

GAMES = ("A scale", "Levels", "Items", "Knobs")
OUTLIERS = {"Quitters": (5, 0.0), "All-right bots": (20, 1.0), "Random clickers": (20, 0.5)}
"""How many trials each plays, and their chance at every one."""
TRIALS = 20


def new_game(game: str, players: int, seed: int) -> tuple[evenmatch.Population, Callable[[int, Any], float]]:
    """A population, and each earnest player's true chance at a difficulty."""
    rng = np.random.default_rng(seed)
    if game == "Items":
        return evenmatch.population(items=range(100), seed=seed), Quiz(100, players, 0, rng).chance
    if game == "Knobs":
        return evenmatch.population(knobs=Arcade.KNOBS, seed=seed), Arcade(players, rng).chance
    units: dict[str, Any] = {"scale": (1, 20)} if game == "A scale" else {"levels": range(1, 21, 2)}
    skill = rng.normal(12, 3, players)
    return evenmatch.population(**units, seed=seed), lambda one, level: 1 / (1 + math.exp((level - skill[one]) / 2))


def earnest_scores(game: str, outliers: str | None, seed: int, players: int = 150) -> float:
    """Their mean expected score after the first third of them, when one session in ten is of the `outliers`."""
    (population, chance), means = new_game(game, players, seed), []
    luck, junk = np.random.default_rng([seed, 1]), np.random.default_rng([seed, 2])
    for player in range(players):
        if outliers and player % 9 == 4:
            (trials, right), outlier = OUTLIERS[outliers], population.controller(f"outlier {player}")
            for _ in range(trials):
                outlier.tell(junk.random() < right)
        controller = population.controller(player)
        for _ in range(TRIALS):
            means.append(chance(player, controller.ask()))
            controller.tell(luck.random() < means[-1])
    return float(np.mean(means[len(means) // 3 :]))
