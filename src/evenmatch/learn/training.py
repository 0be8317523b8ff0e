"""The training loop: collect, update, report; and stop cleanly on Ctrl-C."""

import contextlib
import dataclasses
import functools
import signal
import threading
import time
from collections.abc import Iterator
from typing import Any, Protocol

import jax
import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.learn import checkpoint, runtime
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.learn.experience import Experience, Report
from evenmatch.learn.network import Network, new_network
from evenmatch.learn.runtime import BY_GAME, BY_STEP_AND_GAME, SHARED
from evenmatch.learn.update import minibatches, new_learner, update
from evenmatch.policy import Header, Policy


class Rollouts(Protocol):
    """A source of experience. Its state is a tree of arrays [games, ...], which a checkpoint keeps."""

    def start(self, key: jax.Array) -> Any: ...

    def prepare(self, network: Network, state: Any, key: jax.Array) -> Experience | None:
        """Called once, before `collect`. Gives the shapes of its experience, if those are known so soon."""

    def collect(self, network: Network, state: Any, key: jax.Array) -> tuple[Any, Experience]: ...


def train(
    rollouts: Rollouts, header: Header, config: PPOConfig, callbacks: Callbacks, start: Policy | None = None
) -> Policy:
    """Train the policy that `header` describes. On one machine, `header.seed` decides the result.

    The actor begins as `start`, if that is given. The critic is always new, since a policy file has none.
    Ctrl-C lets the update under way finish, writes the checkpoint and raises KeyboardInterrupt. A game that
    fails leaves a checkpoint too.
    A resumed training of a compiled game gives the same policy as one that never stopped.
    """
    runtime.configure()
    header = dataclasses.replace(header, training=header.training | config.to_json())
    recipe = {"game": header.game, "band": str(header.band), "seed": header.seed, **header.training}
    network = new_network(len(header.inputs), header.actions, config, header.seed)
    if start:
        network = dataclasses.replace(network, actor=list(start.layers), log_std=start.log_std)
    done, state = 0, (new_learner(network, config), rollouts.start(_key(header.seed, 0)))
    if callbacks.resume and callbacks.checkpoint:
        done, state = checkpoint.load(callbacks.checkpoint, recipe, like=state)
    learner, games = runtime.place(state[0], SHARED), runtime.place(state[1], BY_GAME)
    learn = runtime.spread(
        functools.partial(update, config=config),
        (SHARED, BY_STEP_AND_GAME, SHARED, SHARED, BY_STEP_AND_GAME),
        SHARED,
    )
    schedule = functools.partial(_schedule, config, header.seed, runtime.mesh().size)
    if shapes := rollouts.prepare(learner.network, games, _key(header.seed, 0)):
        # This compiles while the rollout does.
        learn = learn.lower(learner, runtime.placed_like(shapes, BY_STEP_AND_GAME), *schedule(1)).compile()
    path, first = callbacks.checkpoint, done
    with _deferred_interrupt() as interrupted:
        while done < config.updates:
            began = time.perf_counter()
            try:
                games, experience = rollouts.collect(learner.network, games, _key(header.seed, done + 1))
            except InputError as error:
                if not path or (done == first and path.exists()):  # nothing new is worth an older checkpoint
                    raise
                checkpoint.save(path, recipe, done, (learner, games))
                steps = done * config.steps_per_update
                raise InputError(f"{error}. {path} keeps the first {steps:,} steps: add --resume to go on") from error
            done += 1
            learner, figures = learn(learner, experience, *schedule(done))
            callbacks.on_update(_report(jax.device_get(figures), done, config, began))
            if interrupted.is_set() and done < config.updates:
                if path:
                    checkpoint.save(path, recipe, done, (learner, games))
                raise KeyboardInterrupt
    return learner.network.policy(header)


def _schedule(config: PPOConfig, seed: int, devices: int, number: int) -> tuple[Array, Array, Array]:
    """What `update` takes after the experience, for update `number`."""
    rate = config.learning_rate * (1 - (number - 1) / config.updates)
    return (
        np.float32(rate),
        np.float32(number),
        minibatches(config, devices, np.random.default_rng([seed, number, 1])),
    )


def _key(seed: int, updates: int) -> Array:
    """A raw JAX key, which depends on nothing that a checkpoint would have to keep."""
    return np.random.SeedSequence([seed, updates]).generate_state(2)


def _report(figures: dict[str, Any], done: int, config: PPOConfig, began: float) -> Report:
    if not np.isfinite(list(figures.values())).all():
        raise InputError(f"update {done} met a NaN or an infinity: the game's observations and lead must be finite")
    return Report(
        update=done,
        steps=done * config.steps_per_update,
        total_steps=config.updates * config.steps_per_update,
        steps_per_second=config.steps_per_update / (time.perf_counter() - began),
        **{name: float(value) for name, value in figures.items()},
    )


@contextlib.contextmanager
def _deferred_interrupt() -> Iterator[threading.Event]:
    """Ctrl-C sets the event. Raised at once, it could be lost inside one of JAX's callbacks."""
    interrupted = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield interrupted
        return
    before = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)
