"""Training an opponent in a user's game, on whichever rollout suits it."""

import contextlib
import functools
import math
from dataclasses import replace

import loky

from evenmatch.band import Band
from evenmatch.basics import whole
from evenmatch.learn import runtime
from evenmatch.learn.compiled import CompiledRollouts
from evenmatch.learn.host import HostRollouts, TurnRollouts
from evenmatch.learn.settings import Settings, Supervision
from evenmatch.learn.training import train
from evenmatch.opponents.custom import reward, survey
from evenmatch.opponents.custom.game import UsersGame
from evenmatch.opponents.custom.in_jax import JaxGame
from evenmatch.opponents.custom.on_host import HostGame
from evenmatch.policy import Header, Policy

SETTINGS = Settings(
    steps=1_000_000,
    games=32,
    horizon=128,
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
    supervision: Supervision,
) -> Policy:
    runtime.configure()  # before a game in JAX can fix the devices
    settings = SETTINGS.lasting(steps)
    workers = min(loky.cpu_count(), 16) if workers is None else whole(workers, "the number of workers", 1, 256)
    with game.connected() as game:
        header, seats = survey.describe(game, band, lead_range)
        survey.require_moving_lead(game, header)
        compiled = None if game.running else _compiled(game, header)
        header = replace(header, seed=seed, training={"rollout": "compiled" if compiled else "host"})
        if compiled:
            settings = replace(settings, games=_COMPILED_GAMES, horizon=_COMPILED_HORIZON)
            return train(CompiledRollouts(compiled, settings), header, settings, supervision)
        workers = 1 if game.running else workers
        tables = math.ceil(settings.games / (workers * seats))
        tables += tables * seats * workers % 2  # each of two devices takes half of the seats
        settings = replace(settings, games=workers * tables * seats)
        if game.running:
            turns = TurnRollouts(HostGame(game, header, 1, seed), header, settings.horizon, turns=tables)
            return train(turns, header, settings, supervision)
        new_game = functools.partial(HostGame, game, header, tables)
        with contextlib.closing(HostRollouts(new_game, header, settings.horizon, workers)) as rollouts:
            return train(rollouts, header, settings, supervision)


def _compiled(game: UsersGame, header: Header) -> JaxGame | None:
    with contextlib.closing(game.make()) as env:
        return JaxGame.of(env, game.lead, header)
