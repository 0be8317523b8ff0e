"""The three rewards that a fighter can learn from, each as a task for the one trainer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band, bcr
from evenmatch.core.errors import InputError, whole
from evenmatch.games.fight import habit, observation, rewards, rules, styles, tactics, wall
from evenmatch.games.fight.game import HEADER, PAPER_HEADER, FightGame
from evenmatch.games.fight.players import OneHabit, Scripted, Walls
from evenmatch.games.fight.rules import Fight
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.opponents import train
from evenmatch.opponents.environment import CRITIC_OBSERVATIONS, LEAGUE, Task
from evenmatch.opponents.game import OPPONENT
from evenmatch.opponents.rounds import Player, as_player
from evenmatch.runtime.opponent import lenience
from evenmatch.runtime.opponent.inputs import BAND_INPUTS
from evenmatch.runtime.opponent.time_step import TimeStep
from evenmatch.runtime.policy import Policy

DIAL = Band(-50, 50)
"""A policy trained with the `balance` reward takes any band within this one."""

_DRAWN = 4096
"""Of the players with one habit, and of the walls."""
_SHARES = {"balance": (7, 3), "win": (2, 3)}
"""Of those two, beside 3 for the scripts. More walls make a fighter harder to exploit, and more timid."""
_EXPLOITERS = "SSS" + "ESS" * 9
"""A winner that meets only one exploiter still kicks into the next one's answer."""
_LATENESS = 2
"""Of the league's snapshots. A fighter mostly waits, so one that is any later stands still to be hit."""
_EXCHANGES = dict.fromkeys(("own_health", "other_health"), -rules.HEALTH / rules.PUNCHING.damage) | {"time_left": -16}
"""The clock counts too, or a guarded exchange with a player who also guards would never end."""

CONFIGS = {
    "bcr": PPOConfig(steps=10_000_000, learning_rate=4e-3, gae_lambda=0.9, entropy_weight=0.02, reward_scale=0.02),
    "balance": PPOConfig(
        steps=80_000_000,
        num_envs=512,
        learning_rate=3e-3,
        entropy_weight=0.008,
        mask_weight=0.4,
        reward_scale=0.04,
        critic_observations=CRITIC_OBSERVATIONS,
    ),
    "win": PPOConfig(steps=10_000_000, reward_scale=0.05),
}
_WITH_A_LEAGUE = PPOConfig(
    steps=60_000_000,
    num_envs=512,
    rollout_length=32,
    minibatches=4,
    learning_rate=3e-3,
    gae_lambda=0.9,
    entropy_weight=0.02,
    teacher_weight=0,
    mask_weight=0.4,
    reward_scale=0.04,
    critic_observations=CRITIC_OBSERVATIONS,
    muon=0.4,
)
LEAGUE_CONFIGS = {
    "balance": replace(_WITH_A_LEAGUE, hidden=(96, 96)),
    "win": replace(_WITH_A_LEAGUE, discount=0.997),
}


class PaperFight(FightGame):
    """The paper's agent has six observations. It sees no clock, so for it the time limit is a truncation."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.headers = PAPER_HEADER, HEADER


class OurFight(FightGame):
    def observe(self, state: Fight, side: int, blind: bool = False) -> TimeStep:
        """The clock is seen, so it terminates. A busy fighter has no choice, since an ignored one teaches nothing."""
        step = super().observe(state, side, blind)
        mask = rules.is_free(step.raw.own, self.xp)[:, None] | (np.arange(len(rules.ACTIONS)) == rules.IDLE)
        return step._replace(mask=mask, terminated=state.over, truncated=state.over & False)


class PrudentFight(OurFight):
    def advised(self, state: Fight, low: Array) -> Array:
        """A flawless defence cannot be hit, so a winner must not gamble what it has not won."""
        return tactics.prudent(state, 0, self.xp)


class LivelyFight(OurFight):
    def advised(self, state: Fight, low: Array) -> Array:
        """A round starts at 0, so a fighter that kept to a floor of 0 might never begin it."""
        return tactics.prudent(state, low, self.xp) | (low >= 0)[:, None]

    def blunders(self, state: Fight) -> Array:
        return tactics.blunders(state.swapped)

    def reward_term(self, before: Fight, after: Fight, side: int, high: Array, hesitant: Array) -> Array:
        lively = rewards.liveliness(before, after, high, self.xp, hesitant) if side == OPPONENT else 0
        return lively + super().reward_term(before, after, side, high, hesitant)


@dataclass(frozen=True)
class FightTraining:
    reward: str = "bcr"
    """`bcr` is the paper's method, `balance` ours for any band, and `win` only wins."""
    band: Band = observation.BAND
    styles: Sequence[str] = (styles.POPULATION,)
    """The scripted players to train against, each in an equal share of rounds: styles, or "population"."""
    others: Sequence[Player] = ()
    """The league, which takes half of the sub-envs; and frozen policies, which take a quarter of the rest."""
    stamina: bool = False
    """`balance` and `win` meet stamina in a quarter of their rounds even without this."""
    seed: int = 0

    def __post_init__(self) -> None:
        rewards.check(self.reward, self.band)
        if self.reward == "balance":
            self.band.inside(DIAL, "the range that the balance reward trains on")
        if self.reward == "bcr" and LEAGUE in self.others:
            raise InputError("the paper's method has no league: choose the reward 'balance' or 'win'")
        whole(len(self.others), "the number of trained fighters among the players", 0, 16)

    @property
    def config(self) -> PPOConfig:
        return (LEAGUE_CONFIGS if LEAGUE in self.others else CONFIGS)[self.reward]

    def task(self) -> Task:
        names, players = [*self.styles, *(player.name for player in self.others)], list(self.others)
        if self.styles:
            drawn = self.reward != "bcr" or styles.POPULATION in self.styles
            scripts = Scripted("scripts", styles.table(self.styles), drawn)
            players.append(as_player(scripts, share=3 * max(sum(p != LEAGUE for p in players), 1)))
        if LEAGUE in players:
            rng, (habits, walls) = np.random.default_rng(0), _SHARES[self.reward]
            players.append(as_player(OneHabit("habits", habit.population(_DRAWN, rng), True), habits))
            players.append(as_player(Walls("walls", wall.population(_DRAWN, rng), True), walls))
        training = {"reward": self.reward, "players": names, "stamina": self.stamina}
        header = replace(
            PAPER_HEADER if self.reward == "bcr" else HEADER, band=self.band, seed=self.seed, training=training
        )
        if self.reward == "bcr":
            inputs = tuple("band_zone" if name == "zone" else name for name in observation.PAPER)
            header = replace(header, inputs=inputs, band_limits=None)
            return Task(header, self._bcr, players, train.one_band(header))
        header = replace(header, inputs=observation.OURS, lateness=_LATENESS if LEAGUE in players else None)
        if self.reward == "win":
            return Task(header, None, players, train.only_to_win(header), winning=Fraction(1), schedule=_EXPLOITERS)
        inputs = observation.OURS + BAND_INPUTS + lenience.INPUTS
        header = replace(header, inputs=inputs, band_limits=DIAL, held_back=("kick",), lateness=_LATENESS)
        return Task(header, rewards.BALANCE, players, train.any_band(header), winning=Fraction(1, 4))

    def _bcr(self, before: Array, after: Array, terminated: Array, low: Array, high: Array, xp: Any) -> Array:
        return bcr(after, self.band.high, rules.HEALTH, xp)

    def train(self, config: PPOConfig, callbacks: Callbacks) -> Policy:
        import jax.numpy as jnp

        from evenmatch.learn.runtime import fenced

        kind, stamina = {"bcr": (PaperFight, 0.0), "win": (OurFight, 0.25), "balance": (LivelyFight, 0.25)}[self.reward]
        if self.reward == "win" and LEAGUE in self.others:
            kind = PrudentFight
        game = kind(config.num_envs, max(stamina, self.stamina), jnp, fenced)
        policy = train.train(game, self.task(), config, callbacks)
        if lenience.learned_by(policy.header):
            return replace(policy, header=lenience.with_dial(policy.header, _EXCHANGES))
        return policy
