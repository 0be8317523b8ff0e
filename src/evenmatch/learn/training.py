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

from evenmatch.basics import Array, InputError
from evenmatch.learn import checkpoint, runtime
from evenmatch.learn.experience import Experience, Report
from evenmatch.learn.network import Network, new_network
from evenmatch.learn.runtime import BY_GAME, BY_STEP_AND_GAME, SHARED
from evenmatch.learn.settings import Settings, Supervision
from evenmatch.learn.update import minibatches, new_learner, update
from evenmatch.policy import Header, Policy


class Rollouts(Protocol):
    """A source of experience. Its state is a tree of arrays [games, ...], which a checkpoint keeps."""

    def start(self, key: jax.Array) -> Any: ...

    def prepare(self, network: Network, state: Any, key: jax.Array) -> Experience | None:
        """Called once, before `collect`. Gives the shapes of its experience, if those are known so soon."""

    def collect(self, network: Network, state: Any, key: jax.Array) -> tuple[Any, Experience]: ...


def train(
    rollouts: Rollouts, header: Header, settings: Settings, supervision: Supervision, start: Policy | None = None
) -> Policy:
    """Train the policy that `header` describes. On one machine, `header.seed` decides the result.

    The actor begins as `start`, if that is given. The critic is always new, since a policy file has none.
    Ctrl-C lets the update under way finish, writes the checkpoint and raises KeyboardInterrupt. A game that
    fails leaves a checkpoint too.
    A resumed training of a compiled game gives the same policy as one that never stopped.
    """
    runtime.configure()
    header = dataclasses.replace(header, training=header.training | dataclasses.asdict(settings))
    recipe = {"game": header.game, "band": str(header.band), "seed": header.seed, **header.training}
    network = new_network(len(header.inputs), header.actions, settings, header.seed)
    if start:
        network = dataclasses.replace(network, actor=list(start.layers), log_std=start.log_std)
    done, state = 0, (new_learner(network, settings), rollouts.start(_key(header.seed, 0)))
    if supervision.resume and supervision.checkpoint:
        done, state = checkpoint.load(supervision.checkpoint, recipe, like=state)
    learner, games = runtime.place(state[0], SHARED), runtime.place(state[1], BY_GAME)
    learn = runtime.spread(
        functools.partial(update, settings=settings),
        (SHARED, BY_STEP_AND_GAME, SHARED, SHARED, BY_STEP_AND_GAME),
        SHARED,
    )
    schedule = functools.partial(_schedule, settings, header.seed, runtime.mesh().size)
    if shapes := rollouts.prepare(learner.network, games, _key(header.seed, 0)):
        # This compiles while the rollout does.
        learn = learn.lower(learner, runtime.placed_like(shapes, BY_STEP_AND_GAME), *schedule(1)).compile()
    path, first = supervision.checkpoint, done
    with _deferred_interrupt() as interrupted:
        while done < settings.updates:
            began = time.perf_counter()
            try:
                games, experience = rollouts.collect(learner.network, games, _key(header.seed, done + 1))
            except InputError as error:
                if not path or (done == first and path.exists()):  # nothing new is worth an older checkpoint
                    raise
                checkpoint.save(path, recipe, done, (learner, games))
                steps = done * settings.steps_per_update
                raise InputError(f"{error}. {path} keeps the first {steps:,} steps: add --resume to go on") from error
            done += 1
            learner, figures = learn(learner, experience, *schedule(done))
            supervision.on_update(_report(jax.device_get(figures), done, settings, began))
            if interrupted.is_set() and done < settings.updates:
                if path:
                    checkpoint.save(path, recipe, done, (learner, games))
                raise KeyboardInterrupt
    return learner.network.policy(header)


def _schedule(settings: Settings, seed: int, devices: int, number: int) -> tuple[Array, Array, Array]:
    """What `update` takes after the experience, for update `number`."""
    rate = settings.learning_rate * (1 - (number - 1) / settings.updates)
    return (
        np.float32(rate),
        np.float32(number),
        minibatches(settings, devices, np.random.default_rng([seed, number, 1])),
    )


def _key(seed: int, updates: int) -> Array:
    """A raw JAX key, which depends on nothing that a checkpoint would have to keep."""
    return np.random.SeedSequence([seed, updates]).generate_state(2)


def _report(figures: dict[str, Any], done: int, settings: Settings, began: float) -> Report:
    if not np.isfinite(list(figures.values())).all():
        raise InputError(f"update {done} met a NaN or an infinity: the game's observations and lead must be finite")
    return Report(
        update=done,
        steps=done * settings.steps_per_update,
        total_steps=settings.updates * settings.steps_per_update,
        steps_per_second=settings.steps_per_update / (time.perf_counter() - began),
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
