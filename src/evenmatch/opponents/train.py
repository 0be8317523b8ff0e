"""Training an opponent, for any game, on whichever rollout suits it."""

import contextlib
import functools
import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.core.errors import InputError
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.opponents import ladder
from evenmatch.opponents.environment import CRITIC_OBSERVATIONS, LEAGUE, WINNING, Environment, Task
from evenmatch.opponents.game import NO_LEAD, PLAYER, Game, GameFactory
from evenmatch.opponents.reward import Balance, win
from evenmatch.opponents.rounds import Player
from evenmatch.opponents.survey import Survey
from evenmatch.runtime.opponent.inputs import out_of_reach
from evenmatch.runtime.opponent.weakness import LEAST_CONTINUOUS_SURENESS
from evenmatch.runtime.policy import Header, Policy
from evenmatch.runtime.policy.header import RELATIVE_INPUTS

AGGRESSION = 0.25
"""The usual `Task.aggression`. A lead that flows gets none, since it would pay to drop back and catch up again."""
LATENESS = 6
"""At a strength of 0, the mean number of steps for which an action is repeated."""
_CONTINUOUS_LATENESS = 2
"""Steering that is any later soon leaves the road."""
_FEWEST_UPDATES, _SMALLEST_BATCH = 100, 2048
"""A short training takes smaller batches, so that each stage still has updates enough."""
_STEPS_FOR_A_WINNER = 2_000_000
"""A shorter training cannot make a winner worth keeping, so it spends less on one, and heeds it less."""
_MANY_OBSERVATIONS = 32
"""A game with more gets a wider network, and so fewer steps."""
_BAND_ROWS = 8191
_NEAR_LEVEL = 0.9
"""The share of bands that lie near a lead of 0. The rest lie anywhere within the policy's limits."""
_TO_WIN = 0.2
"""The share of rounds that are played to win, which the strength dial needs."""
_CHANGING = 0.2
"""The share of rounds in which the band changes."""


class Workers(NamedTuple):
    """The processes that play a Python game."""

    number: int
    on_ray: bool = False
    """Whether they are on the cluster that has been joined."""


ONE_WORKER = Workers(1)


def one_band(header: Header) -> Array:
    """Return the `Task.bands` of an opponent that holds its own band alone."""
    return np.array([[*header.band, *header.band, 0]], np.float32)


def only_to_win(header: Header) -> Array:
    """Return the `Task.bands` of an opponent that plays every round to win."""
    return np.full((1, 5), out_of_reach(header), np.float32)


def any_band(header: Header, to_win: float = _TO_WIN) -> Array:
    """Return the `Task.bands` of an opponent with dials. A share `to_win` of its rounds have no band."""
    assert header.band_limits
    (least, most), scale = header.band_limits, header.lead_scale
    rng, shape = np.random.default_rng(0), (2, _BAND_ROWS)  # A round's first band, and the one that it may change to.
    near = rng.normal(np.clip(0, least, most), 0.7 * scale, shape)
    middles = np.where(rng.random(shape) < _NEAR_LEVEL, near, rng.uniform(least, most, shape))
    halves = np.minimum(scale * np.exp(rng.uniform(math.log(0.3), math.log(1.5), shape)), (most - least) / 2)
    middles = middles.clip(least + halves, np.maximum(most - halves, least + halves))
    lows, highs = middles - halves, middles + halves
    ends = np.column_stack([lows[0], highs[0], lows[1], highs[1]])
    ends[rng.random(_BAND_ROWS) < to_win] = out_of_reach(header)
    change = np.where(rng.random(_BAND_ROWS) < _CHANGING, rng.uniform(30, 500, _BAND_ROWS), np.inf)
    return np.column_stack([ends, change]).astype(np.float32)


def default_task(
    described: Header,
    found: Survey,
    band: Band | None,
    limits: Band | None,
    players: Sequence[Player],
    steps: int | None = None,
) -> tuple[Task, PPOConfig]:
    """Return the task and settings for a game that has a lead. With no `limits`, the opponent holds `band` alone."""
    scale, wide = found.scale, len(described.observations) > _MANY_OBSERVATIONS
    discrete = bool(described.actions.branches)
    if band is None:
        assert limits
        middle, half = min(max(0, limits.low + scale), limits.high - scale), scale
        band = Band(middle - half, middle + half) if limits.high - limits.low > 2 * half else limits
    header = replace(
        described,
        inputs=(*described.observations, *RELATIVE_INPUTS),
        band=band,
        band_limits=limits,
        lead_scale=scale,
        lateness=(LATENESS if discrete else _CONTINUOUS_LATENESS) if limits or LEAGUE in players else None,
        least_sureness=0 if discrete else LEAST_CONTINUOUS_SURENESS,
    )
    bands = any_band(header) if limits else one_band(header)
    config = PPOConfig(
        steps=(5_000_000 if wide else 8_000_000) if LEAGUE in players else 2_000_000 if limits else 1_000_000,
        num_envs=128 if wide else 256,
        rollout_length=64 if wide else 32,
        minibatches=8,
        epochs=4,
        hidden=(128, 128) if wide else (64, 64),
        learning_rate=1.5e-3 if wide else 3e-3,
        gae_lambda=0.9,
        entropy_weight=0.007,
        reward_scale=0.04,
        critic_observations=CRITIC_OBSERVATIONS,
        muon=0.4,
        normalise=True,
    )
    config = _lasting(config, steps)
    enough = Fraction(min(config.steps, _STEPS_FOR_A_WINNER), _STEPS_FOR_A_WINNER)
    aggression = 0 if found.flows else AGGRESSION
    task = Task(header, Balance(scale), players, bands, aggression, max(enough * WINNING, Fraction(1, 5)))
    task = replace(task, hurries=steps is None and LEAGUE in players)
    return task, replace(config, teacher_weight=enough * config.teacher_weight)


def valuing_task(
    described: Header, found: Survey, any_side: bool, players: Sequence[Player], steps: int | None = None
) -> tuple[Task, PPOConfig]:
    """Return the task of winning a game with no lead, and valuing each move. With `any_side`, the player's too."""
    if len(described.actions.branches) != 1 or "parts" in described.spaces["action"]:
        raise InputError(f"{NO_LEAD}. With no lead it learns to value each move, so the actions must be one Discrete")
    length = max(found.result_after or 0, 10)
    results, spaces = Band(-1, 1), described.spaces | {"any_side": any_side}
    header = replace(
        described, inputs=described.observations, band=results, band_limits=results, lateness=0, spaces=spaces
    )
    config = PPOConfig(
        steps=1_800_000,
        num_envs=256,
        rollout_length=16,
        minibatches=4,
        epochs=3,
        hidden=(256, 256),
        activation="swish",
        shared=True,
        learning_rate=5e-3,
        discount=1 - 0.8 / length,
        gae_lambda=1 - 6 / length,
        entropy_weight=2 / length,  # Poor moves must be tried too, or their values would be unknown.
        reward_scale=1 / float(win(0, 1, True, 1)),
        muon=0.4,
        normalise=found.largest > 1,  # On a board of 0s and 1s, it would magnify the cells that are seldom used.
        move_value_weight=2,
    )
    task = Task(header, None, players, only_to_win(header), winning=Fraction(1), schedule="S" * 13)
    return task, _lasting(config, steps)


def _lasting(config: PPOConfig, steps: int | None) -> PPOConfig:
    config = config.lasting(steps)
    while config.updates < _FEWEST_UPDATES and config.steps_per_update > _SMALLEST_BATCH:
        config = replace(config, num_envs=config.num_envs // 2)
    return config


def train(
    game: Game,
    task: Task,
    config: PPOConfig,
    callbacks: Callbacks,
    factory: GameFactory | None = None,
    workers: Workers = ONE_WORKER,
    widens: bool = False,
    kind: type[Environment] = Environment,
) -> Policy:
    """Train an opponent for the `task`, and return its policy.

    A JAX `game` is compiled. For a Python one, each worker opens its own by `factory`, or else `game` plays here.
    If it `widens`, the policy's band limits take in every lead that was reached. A game may bring its own `kind` of
    environment, to add to the reward.
    """
    from evenmatch.learn.compiled import CompiledRollouts
    from evenmatch.learn.host import LocalRollouts, WorkerRollouts
    from evenmatch.learn.training import run
    from evenmatch.opponents.league import League

    task = replace(task, header=replace(task.header, activation=config.activation))
    environment = functools.partial(kind, task=task, critic_observations=config.critic_observations > 0)
    rollouts: Any
    if game.xp is not np:
        rollouts = CompiledRollouts(environment(game), config)
    elif factory:
        # Each slot of the league and each other player needs sub-envs in every worker, and each of two devices half.
        unit = 2 * ladder.SLOTS if task.has(LEAGUE) else math.lcm(2, game.num_envs)
        each = unit * math.ceil(max(config.num_envs / workers.number, 2 * len(task.players)) / unit)
        config = replace(config, num_envs=workers.number * each)
        spread: Any = WorkerRollouts
        if workers.on_ray:
            from evenmatch.learn.on_ray import RayRollouts

            spread = RayRollouts
        rollouts = spread(lambda: environment(factory(each)), config.rollout_length, workers.number)
    else:
        turns = 2 * math.ceil(config.num_envs / game.num_envs / 2)
        config = replace(config, num_envs=turns * game.num_envs)
        rollouts = LocalRollouts(environment(game), config.rollout_length, turns)
    with contextlib.closing(rollouts):
        players_side = game.headers[PLAYER] if task.has(LEAGUE) else None
        return run(League(rollouts, task, players_side, config, widens), callbacks)
