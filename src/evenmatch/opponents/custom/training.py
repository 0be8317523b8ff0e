"""Training an opponent in a user's game, on whichever rollout suits it."""

import contextlib
import functools
import math
from dataclasses import replace

import loky

from evenmatch.core.band import Band
from evenmatch.core.errors import whole
from evenmatch.learn import runtime
from evenmatch.learn.compiled import CompiledRollouts
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.learn.host import HostRollouts, TurnRollouts
from evenmatch.learn.training import train
from evenmatch.opponents.custom import reward, survey
from evenmatch.opponents.custom.game import UsersGame
from evenmatch.opponents.custom.in_jax import JaxGame
from evenmatch.opponents.custom.on_host import HostGame
from evenmatch.policy import Header, Policy

CONFIG = PPOConfig(
    steps=1_000_000,
    num_envs=32,
    rollout_length=128,
    minibatches=8,
    epochs=4,
    hidden=(128, 128),
    learning_rate=1e-3,
    discount=reward.DISCOUNT,
    gae_lambda=0.9,
    reward_scale=0.03,
    normalise=True,
)
_COMPILED_GAMES, _COMPILED_HORIZON = 256, 32


def train_custom(
    game: UsersGame,
    band: Band,
    lead_range: Band | None,
    steps: int | None,
    seed: int,
    workers: int | None,
    callbacks: Callbacks,
) -> Policy:
    runtime.configure()  # before a game in JAX can fix the devices
    config = CONFIG.lasting(steps)
    workers = min(loky.cpu_count(), 16) if workers is None else whole(workers, "the number of workers", 1, 256)
    with game.connected() as game:
        header, seats = survey.describe(game, band, lead_range)
        survey.require_moving_lead(game, header)
        compiled = None if game.running else _compiled(game, header)
        header = replace(header, seed=seed, training={"rollout": "compiled" if compiled else "host"})
        if compiled:
            config = replace(config, num_envs=_COMPILED_GAMES, rollout_length=_COMPILED_HORIZON)
            return train(CompiledRollouts(compiled, config), header, config, callbacks)
        workers = 1 if game.running else workers
        tables = math.ceil(config.num_envs / (workers * seats))
        tables += tables * seats * workers % 2  # each of two devices takes half of the seats
        config = replace(config, num_envs=workers * tables * seats)
        if game.running:
            turns = TurnRollouts(HostGame(game, header, 1, seed), header, config.rollout_length, turns=tables)
            return train(turns, header, config, callbacks)
        new_game = functools.partial(HostGame, game, header, tables)
        with contextlib.closing(HostRollouts(new_game, header, config.rollout_length, workers)) as rollouts:
            return train(rollouts, header, config, callbacks)


def _compiled(game: UsersGame, header: Header) -> JaxGame | None:
    with contextlib.closing(game.make()) as env:
        return JaxGame.of(env, game.lead, header)
