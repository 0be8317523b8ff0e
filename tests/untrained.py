"""Policies with random weights, for tests that need no skill."""

import contextlib
from dataclasses import replace

import numpy as np

from evenmatch.core.band import Band
from evenmatch.learn.host import Actor
from evenmatch.opponents import train
from evenmatch.opponents.adapters.users_game import UsersGame
from evenmatch.opponents.environment import BALANCING, Environment
from evenmatch.opponents.survey import Survey
from evenmatch.runtime.policy import Policy


def untrained(header, normalised=True):
    rng, size, actions = np.random.default_rng(0), len(header.inputs), header.actions
    shapes = (size, 8), (8, len(actions.names))
    layers = [(np.float32(rng.normal(0, 0.4, shape)), np.float32(rng.normal(0, 0.2, shape[1]))) for shape in shapes]
    moments = np.float32([rng.normal(0, 3, size), rng.uniform(0.1, 9, size)]) if normalised else None
    return Policy(header, layers, np.full(len(actions.low), -2, np.float32), moments)


def task_for(game, limits=None, players=()):
    """With a lead scale of 2."""
    game.reset(np.zeros(game.num_envs, np.uint32))
    header = game.headers[0]
    header = replace(header, spaces=header.spaces | {"masked": game.observe(None, 0).mask is not None})
    return train.default_task(header, Survey(20, 2), Band(3, 6), limits, players)[0]


def for_game(make_env, limits=None, *lead):
    with contextlib.closing(UsersGame(make_env, *lead).open(1)) as game:
        return untrained(task_for(game, limits).header)


def rollout(game, steps, players=()):
    task = task_for(game, players=players)
    actor = Actor(Environment(game, task, critic_observations=False), steps)
    return actor.rollout(untrained(task.header), BALANCING, {}, np.random.default_rng(0))
