"""The three rewards that a fighter can learn from, each as a task for the one trainer.

The paper's has its own settings, and the first rules. The other two are the task that a user's game is given.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band, bcr
from evenmatch.core.errors import InputError, whole
from evenmatch.games.fight import observation, rewards, rules, styles, versions
from evenmatch.games.fight.game import HEADER, PAPER_HEADER, FightGame
from evenmatch.games.fight.players import Scripted, shared_rules
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.learn.experience import Outcome
from evenmatch.opponents import train
from evenmatch.opponents.environment import LEAGUE, Environment, Task
from evenmatch.opponents.game import OPPONENT
from evenmatch.opponents.rounds import Player, Rounds, as_player
from evenmatch.opponents.survey import Survey
from evenmatch.runtime.opponent.time_step import Goal
from evenmatch.runtime.policy import Policy
from evenmatch.runtime.policy.header import RELATIVE_INPUTS

DIAL = Band(-50, 50)
"""A policy trained with the `balance` reward takes any band within this one."""

_TIRING_ROUNDS = 0.25
"""The share of rounds in which attacks cost stamina, for our own rewards, unless that is asked of all."""
_LATENESS = 3
"""A move lasts many ticks, so the usual lateness would leave a weak fighter standing about."""
_PAPERS = PPOConfig(steps=10_000_000, learning_rate=4e-3, gae_lambda=0.9, entropy_weight=0.02, reward_scale=0.02)
_EXPLOITERS = PPOConfig(steps=10_000_000, reward_scale=0.05)
"""For winning with no league. Nothing then stalls, so it is not paid for aggression either."""


class _Tiring(Environment):
    """Adds the term for stamina to the reward."""

    def outcome(self, now: Rounds, then: Rounds, goal: Goal, before: Array) -> Outcome:
        usual, own = super().outcome(now, then, goal, before), then.state
        term = rewards.stamina_term(own if self.stage.side == OPPONENT else own.swapped, self.xp)
        return usual._replace(reward=usual.reward + term)


@dataclass(frozen=True)
class FightTraining:
    """What a fighter is to learn, and against whom."""

    reward: str = "bcr"
    """`bcr` is the paper's method, `balance` ours for any band, and `win` only wins."""
    band: Band = observation.BAND
    styles: Sequence[str] = (styles.POPULATION,)
    """The scripted players to train against, each in an equal share of rounds: styles, or "population"."""
    others: Sequence[Player] = ()
    """The league, which takes half of the sub-envs; and frozen policies, which take a quarter of the rest."""
    stamina: bool = False
    """Whether attacks cost stamina in every round."""
    seed: int = 0

    def __post_init__(self) -> None:
        rewards.check(self.reward, self.band)
        if self.reward == "balance":
            self.band.inside(DIAL, "the range that the balance reward trains on")
        if self.reward == "bcr" and LEAGUE in self.others:
            raise InputError("the paper's method has no league: choose the reward 'balance' or 'win'")
        whole(len(self.others), "the number of trained fighters among the players", 0, 16)

    @property
    def rules(self) -> versions.Rules:
        """Those of any trained fighters among the players."""
        usual = versions.FIRST if self.reward == "bcr" else versions.NEWEST
        return shared_rules([player.agent(HEADER) for player in self.others], usual)

    @property
    def config(self) -> PPOConfig:
        return self._task_and_config()[1]

    def task(self) -> Task:
        return self._task_and_config()[0]

    def _task_and_config(self) -> tuple[Task, PPOConfig]:
        names, players = [*self.styles, *(player.name for player in self.others)], list(self.others)
        if self.styles:
            drawn = self.reward != "bcr" or styles.POPULATION in self.styles
            scripts = Scripted("scripts", styles.table(self.styles), drawn)
            players.append(as_player(scripts, share=3 * max(sum(p != LEAGUE for p in players), 1)))
        training = {"reward": self.reward, "players": names, "stamina": self.stamina}
        header = PAPER_HEADER if self.reward == "bcr" else HEADER
        header = replace(header, game_version=self.rules.version, band=self.band, seed=self.seed, training=training)
        if self.reward == "bcr":
            inputs = tuple("band_zone" if name == "zone" else name for name in observation.PAPER)
            header = replace(header, inputs=inputs, band_limits=None)
            return Task(header, self._bcr, players, train.one_band(header)), _PAPERS
        task, config = train.default_task(header, Survey(rules.HEALTH, header.lead_scale), self.band, DIAL, players)
        # It does not hurry, since the caller may yet choose the steps.
        task = replace(task, header=replace(task.header, lateness=_LATENESS), hurries=False)
        if self.reward == "balance":  # The paper's observations have no delay, so it must not read them.
            return replace(task, header=replace(task.header, inputs=observation.OURS + RELATIVE_INPUTS)), config
        header = replace(task.header, inputs=observation.OURS, band_limits=HEADER.band_limits)
        task = replace(task, header=header, reward=None, bands=train.only_to_win(header), winning=Fraction(1))
        return (task, config) if LEAGUE in players else (replace(task, aggression=0), _EXPLOITERS)

    def _bcr(self, before: Array, after: Array, terminated: Array, low: Array, high: Array, xp: Any) -> Array:
        return bcr(after, self.band.high, rules.HEALTH, xp)

    def train(self, config: PPOConfig, callbacks: Callbacks) -> Policy:
        import jax.numpy as jnp

        from evenmatch.learn.runtime import fenced

        tiring = self.stamina if self.reward == "bcr" else max(_TIRING_ROUNDS, self.stamina)
        game = FightGame(config.num_envs, tiring, jnp, fenced, self.rules)
        if self.reward == "bcr":
            game.headers = PAPER_HEADER, HEADER
        return train.train(game, self.task(), config, callbacks, kind=_Tiring)
