"""The three rewards that a fighter can learn from, each as a task for the one trainer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band, bcr
from evenmatch.core.errors import InputError, whole
from evenmatch.games.fight import lenience_training, observation, rewards, rules, sparring, styles, tactics
from evenmatch.games.fight.game import HEADER, PAPER_HEADER, FightGame
from evenmatch.games.fight.lenience import Lenience
from evenmatch.games.fight.players import Scripted
from evenmatch.games.fight.rules import Fight
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.learn.experience import Outcome
from evenmatch.opponents import train
from evenmatch.opponents.environment import CRITIC_OBSERVATIONS, LEAGUE, Environment, Task
from evenmatch.opponents.game import OPPONENT
from evenmatch.opponents.rounds import Player, Rounds, as_player
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy import Policy
from evenmatch.runtime.policy.header import BAND_INPUTS

DIAL = Band(-50, 50)
"""A policy trained with the `balance` reward takes any band within this one."""

_DRAWN = 4096
"""How many players with one habit are drawn, and how many walls."""
_SHARES = {"balance": (7, 3), "win": (2, 3)}
"""Their shares of the sub-envs, beside the scripts' 3. More walls make a fighter harder to exploit, but timid."""
_EXPLOITERS = "SSS" + "ESS" * 9
"""A winner that meets only one exploiter still kicks into the next one's answer."""
_LATENESS = 2
"""The lateness of the league's snapshots. A fighter mostly waits, so one that is later stands still to be hit."""
_HELD_BACK = ["kick"]
"""What a balancing fighter may not do above its band. It may punch, since some players attack only in answer."""
_TIRING_ROUNDS = 0.25
"""The share of rounds in which attacks cost stamina, for our own rewards, unless that is asked of all."""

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


class OurFight(FightGame):
    """The clock is seen, so it terminates. A busy fighter has no choice, since an ignored one teaches nothing."""

    def observe(self, state: Fight, side: int, blind: bool = False) -> TimeStep:
        step = super().observe(state, side, blind)
        mask = rules.is_free(step.raw.own, self.xp)[:, None] | (np.arange(len(rules.ACTIONS)) == rules.IDLE)
        return step._replace(mask=mask, terminated=state.over, truncated=state.over & False)


class _Tiring(Environment):
    """Adds the term for stamina to the reward."""

    def term(self, now: Rounds, then: Rounds, goal: Goal) -> Array:
        return rewards.stamina_term(then.state if self.stage.side == OPPONENT else then.state.swapped, self.xp)

    def outcome(self, now: Rounds, then: Rounds, goal: Goal, before: Array) -> Outcome:
        usual = super().outcome(now, then, goal, before)
        return usual._replace(reward=usual.reward + self.term(now, then, goal))


class _Prudent(_Tiring):
    """A flawless defence cannot be hit, so a winner must not gamble what it has not won."""

    def shown(self, now: Rounds, goal: Goal) -> TimeStep:
        seen = super().shown(now, goal)
        if self.stage.side != OPPONENT:
            return seen
        return seen._replace(mask=seen.mask & tactics.prudent(now.state, 0, self.xp))


class _Lively(_Tiring, lenience_training.LenienceTraining):
    """The balancing opponent is paid for a real fight. It is prudent near its band's floor, and holds back above it."""

    def shown(self, now: Rounds, goal: Goal) -> TimeStep:
        seen = super().shown(now, goal)
        if self.stage.side != OPPONENT:
            return seen
        # A round starts at 0, so a fighter that kept to a floor of 0 might never begin it.
        prudent = tactics.prudent(now.state, goal.low, self.xp) | (goal.low >= 0)[:, None]
        held_back = (seen.lead > goal.high)[:, None] & np.isin(rules.ACTIONS, _HELD_BACK)
        return seen._replace(mask=seen.mask & prudent & ~held_back)

    def term(self, now: Rounds, then: Rounds, goal: Goal) -> Array:
        lively = rewards.liveliness(now.state, then.state, goal.high, self.xp, self.lenience(now, goal).hesitant)
        return (lively if self.stage.side == OPPONENT else 0) + super().term(now, then, goal)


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
            players.append(as_player(sparring.OneHabit("habits", sparring.habits(_DRAWN, rng), True), habits))
            players.append(as_player(sparring.Walls("walls", sparring.walls(_DRAWN, rng), True), walls))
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
        inputs = observation.OURS + BAND_INPUTS + Lenience._fields
        header = replace(header, inputs=inputs, band_limits=DIAL, lateness=_LATENESS, notes={"held_back": _HELD_BACK})
        bands = train.any_band(header, lenience_training.TO_WIN)
        return Task(header, rewards.BALANCE, players, bands, winning=Fraction(1, 4))

    def _bcr(self, before: Array, after: Array, terminated: Array, low: Array, high: Array, xp: Any) -> Array:
        return bcr(after, self.band.high, rules.HEALTH, xp)

    def train(self, config: PPOConfig, callbacks: Callbacks) -> Policy:
        import jax.numpy as jnp

        from evenmatch.learn.runtime import fenced

        if self.reward == "bcr":
            game = FightGame(config.num_envs, self.stamina, jnp, fenced)
            game.headers = PAPER_HEADER, HEADER  # Its agent sees no clock, so for it the time limit is a truncation.
        else:
            game = OurFight(config.num_envs, max(_TIRING_ROUNDS, self.stamina), jnp, fenced)
        if self.reward == "balance":
            return lenience_training.with_dial(train.train(game, self.task(), config, callbacks, kind=_Lively))
        return train.train(game, self.task(), config, callbacks, kind=_Prudent if LEAGUE in self.others else _Tiring)
