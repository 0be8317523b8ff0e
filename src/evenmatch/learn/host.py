"""The host rollout: any Python game, in worker processes that each play whole rollouts in NumPy.

Workers import this file, so it loads no JAX.
"""

import contextlib
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, wait
from typing import TYPE_CHECKING, Any, Protocol

import loky
import numpy as np

from evenmatch.core.arrays import Array, tree_map
from evenmatch.core.errors import InputError
from evenmatch.core.processes import process_pool
from evenmatch.learn import stopping
from evenmatch.learn.experience import Experience, Outcome
from evenmatch.runtime.policy import Header, Policy

if TYPE_CHECKING:
    from evenmatch.learn.network import Network

SILENCE_SECONDS = 60  # After a rollout has taken this long, the user is told that the game may hang.
CLOSING_SECONDS = 3  # A worker that takes longer to close its games is killed.


class HostEnv(Protocol):
    """A `VectorEnv` in NumPy, whose keys are NumPy's generators. It starts its own new rounds."""

    @property
    def num_envs(self) -> int: ...

    def during(self, stage: Any, pool: Any) -> "HostEnv": ...

    def start(self, key: np.random.Generator, games: int) -> Any: ...

    def restart(self, state: Any, ended: Array, key: np.random.Generator) -> Any: ...

    def observe(self, state: Any) -> tuple[Array, Array]: ...

    def to_play(self, state: Any) -> Array:
        """False where the next action will be ignored."""

    def step(self, state: Any, actions: Array, key: np.random.Generator) -> tuple[Any, Outcome]: ...

    def close(self) -> None: ...


class Actor:
    """Plays one vector env, from each rollout on into the next."""

    def __init__(self, env: HostEnv, length: int) -> None:
        self.env, self._length, self._state = env, length, None

    def rollout(self, policy: Policy, stage: Any, pool: Any, rng: np.random.Generator) -> Experience:
        """Play `policy` for one rollout, in this `stage` of a league and against its `pool`."""
        env, kinds, steps = self.env.during(stage, pool), policy.header.actions, []
        state = self._state or env.start(rng, env.num_envs)
        # A Python game may begin to forbid actions at any time.
        everything = np.ones((env.num_envs, len(kinds.names)), bool) if kinds.branches else None
        view = env.observe(state)
        for _ in range(self._length):
            inputs, masks, valid = view[0], everything if view[1] is None else view[1], env.to_play(state)
            outputs = policy.outputs(inputs[:, : len(policy.header.inputs)])
            actions = policy.sample(outputs, rng.random((len(inputs), kinds.draws)), view[1])
            state, outcome = env.step(state, actions if kinds.branches else kinds.bounded(actions), rng)
            view = env.observe(state)
            steps.append(Experience(inputs, masks, outputs, actions, view[0], outcome, valid))
            if (ended := outcome.terminated | outcome.truncated).any():
                state = env.restart(state, ended, rng)
                view = env.observe(state)
        self._state = state
        return tree_map(lambda *each: np.array(each), *steps)


_actors: list[Actor] = []
"""In a worker process, its one actor, from the first rollout on."""


def work(new_env: Callable[[], HostEnv], length: int, job: tuple[Policy, Any, Any], seed: list[int]) -> Experience:
    """In a worker process, play one rollout of its own vector env. `job` is the policy, the stage and the pool."""
    if not _actors:
        _actors.append(Actor(new_env(), length))
    return _actors[0].rollout(*job, np.random.default_rng(seed))


def close_own() -> None:
    """In a worker process, close its games."""
    while _actors:
        _actors.pop().env.close()


class OnHost(ABC):
    """The `Rollouts` of a Python game. A checkpoint cannot keep its state, so a resumed training starts new rounds."""

    def start(self, key: Array) -> tuple[()]:
        return ()

    def prepare(self, network: "Network", state: tuple[()], key: Array, stage: Any, pool: Any) -> None:
        return None

    def collect(
        self, network: "Network", header: Header, state: tuple[()], key: Array, stage: Any, pool: Any
    ) -> tuple[tuple[()], Experience]:
        job = network.policy(header), stage, pool
        with stopping.at_once():
            parts = self._parts(job, key)
        return state, tree_map(lambda *each: np.concatenate(each, axis=1), *parts)

    @abstractmethod
    def _parts(self, job: tuple[Policy, Any, Any], key: Array) -> list[Experience]: ...


class WorkerRollouts(OnHost):
    """The `Rollouts` of the vector envs that `new_env` makes, one in each worker. Call `close` when done."""

    def __init__(self, new_env: Callable[[], HostEnv], length: int, workers: int) -> None:
        self._new_env, self._length, self._begun = new_env, length, False
        self._workers = [process_pool(1) for _ in range(workers)]  # A pool each, since each keeps its own games.

    def _parts(self, job: tuple[Policy, Any, Any], key: Array) -> list[Experience]:
        new_env = None if self._begun else self._new_env
        try:
            jobs = [
                worker.submit(work, new_env, self._length, job, [*key, i]) for i, worker in enumerate(self._workers)
            ]
            done, waiting = wait(jobs, SILENCE_SECONDS, FIRST_EXCEPTION)
            for finished in done:
                finished.result()
            if waiting:
                print(f"The game has been busy for {SILENCE_SECONDS} s. If it hangs, Ctrl-C stops it.", file=sys.stderr)
            self._begun = True
            return [one.result() for one in jobs]
        except loky.BrokenProcessPool as error:
            raise InputError(f"a worker process could not run the game: {error}") from error

    def close(self) -> None:
        closing = []
        for worker in self._workers:
            with contextlib.suppress(loky.BrokenProcessPool):
                closing.append(worker.submit(close_own))
        hung = wait(closing, CLOSING_SECONDS).not_done
        for worker in self._workers:
            worker.shutdown(kill_workers=bool(hung))


class LocalRollouts(OnHost):
    """The `Rollouts` of one vector env that cannot be copied. Several turns of its play stand side by side."""

    def __init__(self, env: HostEnv, length: int, turns: int) -> None:
        self._actor, self._turns = Actor(env, length), turns

    def _parts(self, job: tuple[Policy, Any, Any], key: Array) -> list[Experience]:
        rng = np.random.default_rng(key)
        return [self._actor.rollout(*job, rng) for _ in range(self._turns)]

    def close(self) -> None:
        """Whoever opened the game closes it."""
