"""The three ways to train a fighter, and what each makes of the user's options."""

from dataclasses import dataclass, replace
from typing import Any

from evenmatch.core.band import Band
from evenmatch.core.errors import whole
from evenmatch.games.fight import observation, rewards
from evenmatch.games.fight.sides import HEADER, spaces
from evenmatch.games.fight.styles import POPULATION
from evenmatch.learn.config import PPOConfig
from evenmatch.opponents.inputs import BAND_INPUTS
from evenmatch.opponents.strategy import Strategy
from evenmatch.policy import Header

DIAL = Band(-50, 50)
"""A policy trained with the `balance` reward takes any band within this one."""

CONFIG = {
    "bcr": PPOConfig(steps=10_000_000, learning_rate=4e-3, gae_lambda=0.9, entropy_weight=0.02, reward_scale=0.02),
    "balance": PPOConfig(steps=80_000_000, num_envs=512, learning_rate=3e-3, entropy_weight=0.008, reward_scale=0.04),
    "win": PPOConfig(steps=10_000_000, reward_scale=0.05),
}


@dataclass(frozen=True)
class Recipe:
    reward: str = "bcr"
    """`bcr` is the paper's method, `balance` ours for any band, and `win` only wins."""
    band: Band = observation.BAND
    styles: tuple[str, ...] = (POPULATION,)
    """The scripted players to train against, each in an equal share of rounds: styles, or "population"."""
    fighters: tuple[Strategy, ...] = ()
    """Frozen policies to train against, in a quarter of the games, or in all if there are no styles."""
    stamina: bool = False
    """`balance` and `win` meet stamina in a quarter of their rounds even without this."""
    seed: int = 0

    def __post_init__(self) -> None:
        rewards.check(self.reward, self.band)
        if self.reward == "balance":
            self.band.inside(DIAL, "the range that the balance reward trains on")
        whole(len(self.fighters), "the number of trained fighters among the players", 0, 16)

    def header(self) -> Header:
        training: dict[str, Any] = {
            "reward": self.reward,
            "players": [*self.styles, *(fighter.name for fighter in self.fighters)],
            "stamina": self.stamina,
        }
        header = replace(HEADER, band=self.band, seed=self.seed, training=training)
        if self.reward == "bcr":
            inputs = tuple("band_zone" if name == "zone" else name for name in observation.PAPER)
            seen = observation.PAPER
            return replace(header, observations=seen, spaces=spaces(seen), inputs=inputs, band_limits=None)
        if self.reward == "win":
            return replace(header, inputs=observation.OURS)
        inputs = observation.OURS + BAND_INPUTS
        return replace(header, inputs=inputs, band_limits=DIAL, held_back=("punch", "kick"))
