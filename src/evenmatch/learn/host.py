"""The host rollout: any Python game, in worker processes that each play whole rollouts in NumPy.

Workers import this file, so it loads no JAX.
"""

import contextlib
import os
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

import loky
import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.learn.experience import Experience, Outcome
from evenmatch.policy import Header, Policy

if TYPE_CHECKING:
    from evenmatch.learn.network import Network

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Game(Protocol):
    """A batch of games that restart themselves."""

    def meet(self, policy: Policy) -> None:
        """Called with the learner's policy before each rollout, for games in which it plays its past selves."""

    def observe(self) -> tuple[Array, Array]:
        """The network's inputs [games, n], and the actions allowed [games, actions] or None."""

    def step(self, actions: Array) -> Any:
        """Gives a record of the step: a named tuple of arrays [games, ...]."""

    def judge(self, records: Any) -> tuple[Array, Outcome, Array]:
        """For a whole rollout's records at once, which is far faster than for each: the inputs that the steps
        led to before any restart, their outcomes, and which are valid. All are [horizon, games, ...]."""

    def close(self) -> None: ...


def rollout(game: Game, policy: Policy, horizon: int, rng: np.random.Generator) -> Experience:
    game.meet(policy)
    kinds, steps = policy.header.actions, []
    for _ in range(horizon):
        inputs, masks = game.observe()
        outputs = policy.outputs(inputs)
        actions = policy.sample(outputs, rng.random((len(inputs), kinds.draws)), masks)
        steps.append(
            (inputs, masks, outputs, actions, game.step(actions if kinds.branches else kinds.bounded(actions)))
        )
    inputs, masks, outputs, actions, records = (_joined(list(field), np.array) for field in zip(*steps, strict=True))
    return Experience(inputs, masks, outputs, actions, *game.judge(records))


def _joined(parts: list[Any], join: Callable[[list[Array]], Array]) -> Any:
    """One named tuple of arrays from many."""
    if isinstance(parts[0], tuple):
        return type(parts[0])(*(_joined(list(field), join) for field in zip(*parts, strict=True)))
    return None if parts[0] is None else join(parts)


_games: list[Game] = []
"""In a worker: its batch, once made."""


def _work(new_game: Callable[[int], Game], policy: Policy, horizon: int, seed: list[int]) -> Experience:
    rng = np.random.default_rng(seed)
    if not _games:
        _games.append(new_game(int(rng.integers(2**31))))
    return rollout(_games[0], policy, horizon, rng)


def _close() -> None:
    while _games:
        _games.pop().close()


def _become_a_worker() -> None:
    """Ctrl-C and standard output belong to the parent, which may be printing JSON."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)


class _OnHost(ABC):
    """A checkpoint does not keep a host game, so a resumed training starts new rounds."""

    def __init__(self, header: Header, horizon: int) -> None:
        self._header, self._horizon = header, horizon

    def start(self, key: Array) -> tuple[()]:
        return ()

    def prepare(self, network: "Network", state: tuple[()], key: Array) -> None:
        return None

    def collect(self, network: "Network", state: tuple[()], key: Array) -> tuple[tuple[()], Experience]:
        parts = self._parts(network.policy(self._header), key)
        return state, _joined(parts, lambda arrays: np.concatenate(arrays, axis=1))

    @abstractmethod
    def _parts(self, policy: Policy, key: Array) -> list[Experience]: ...


class HostRollouts(_OnHost):
    """The `Rollouts` of the batches that `new_game(seed)` makes, one in each worker. Call `close` when done."""

    def __init__(self, new_game: Callable[[int], Game], header: Header, horizon: int, workers: int) -> None:
        super().__init__(header, horizon)
        self._new_game = new_game
        # loky sends lambdas and needs no main guard, unlike multiprocessing.
        self._workers = [
            loky.ProcessPoolExecutor(1, initializer=_become_a_worker, env=_ONE_THREAD) for _ in range(workers)
        ]

    def _parts(self, policy: Policy, key: Array) -> list[Experience]:
        jobs = [
            worker.submit(_work, self._new_game, policy, self._horizon, [*key, i])
            for i, worker in enumerate(self._workers)
        ]
        try:
            return [job.result() for job in jobs]
        except loky.BrokenProcessPool as error:
            raise InputError(f"a worker process could not run the game: {error}") from error

    def close(self) -> None:
        for worker in self._workers:
            with contextlib.suppress(loky.BrokenProcessPool):
                worker.submit(_close).result()
            worker.shutdown()


class TurnRollouts(_OnHost):
    """The `Rollouts` of one batch that cannot be copied. Several stretches of its play, in turn, stand side by side."""

    def __init__(self, game: Game, header: Header, horizon: int, turns: int) -> None:
        super().__init__(header, horizon)
        self._game, self._turns = game, turns

    def _parts(self, policy: Policy, key: Array) -> list[Experience]:
        rng = np.random.default_rng(key)
        return [rollout(self._game, policy, self._horizon, rng) for _ in range(self._turns)]
