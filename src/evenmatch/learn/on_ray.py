"""The host rollout, with its workers on a Ray cluster that has been joined."""

import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from evenmatch.core import cluster
from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.learn import host
from evenmatch.learn.experience import Experience
from evenmatch.runtime.policy import Policy


class _Worker:
    def rollout(self, release: str, *work: Any) -> Experience:
        cluster.require_release(release)
        return host.work(*work)

    def close(self) -> None:
        host.close_own()


class RayRollouts(host.OnHost):
    """The `Rollouts` of a vector env in each of some Ray actors. A lost actor's successor begins new rounds."""

    def __init__(self, new_env: Callable[[], host.HostEnv], length: int, workers: int) -> None:
        self._kind, self._same = ray.remote(_Worker), (version("evenmatch"), ray.put(new_env), length)
        self._workers = [self._kind.options(num_cpus=1).remote() for _ in range(workers)]

    def _parts(self, job: tuple[Policy, Any, Any], key: Array) -> list[Experience]:
        shared, parts, losses = ray.put(job), {}, [0] * len(self._workers)

        def begin(i: int) -> Any:
            return self._workers[i].rollout.remote(*self._same, shared, [*key, i])

        waiting, warn_at = {begin(i): i for i in range(len(losses))}, time.monotonic() + host.SILENCE_SECONDS
        while waiting:
            for done in ray.wait(list(waiting), timeout=0.5)[0]:
                i = waiting.pop(done)
                try:
                    parts[i] = ray.get(done)
                except ray.exceptions.RayTaskError as error:
                    raise _from_the_game(error) from None
                except ray.exceptions.RayError as error:
                    losses[i] += 1
                    self._replace(i, losses[i], error)
                    waiting[begin(i)] = i
            if time.monotonic() > warn_at:
                print("The game is slow or hangs, or the cluster lacks free CPUs. Ctrl-C stops it.", file=sys.stderr)
                warn_at = float("inf")
        return [parts[i] for i in sorted(parts)]

    def _replace(self, i: int, losses: int, error: Exception) -> None:
        """Start a successor to worker `i` on a node that has CPUs. It reserves none, since none may be free."""
        if losses > cluster.RETRIES:
            raise InputError(f"a worker was lost {losses} times in one rollout: {cluster.last_line(error)}") from None
        print(f"Worker {i + 1} was lost, so another takes its place.", file=sys.stderr)
        ray.kill(self._workers[i])
        nodes = [node["NodeID"] for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU")]
        if not nodes:
            raise InputError("a worker was lost, and the cluster has no node with a CPU left") from None
        place = NodeAffinitySchedulingStrategy(nodes[(i + losses) % len(nodes)], soft=False)
        self._workers[i] = self._kind.options(num_cpus=0, scheduling_strategy=place).remote()

    def close(self) -> None:
        closing = [worker.close.remote() for worker in self._workers]
        ray.wait(closing, num_returns=len(closing), timeout=host.CLOSING_SECONDS)
        for worker in self._workers:
            ray.kill(worker)


def _from_the_game(error: Any) -> InputError:
    if isinstance(error.cause, InputError):
        return InputError(str(error.cause))
    cause = cluster.last_line(error)
    return InputError(f"a worker could not run the game, which every node must be able to import: {cause}")
