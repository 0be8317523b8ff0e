"""The bare matrix products of one update and its rollout, on one thread, in NumPy and in PyTorch."""

import itertools
import sys
import timeit

import numpy as np
import torch

from speed.task import EQUAL


def products(inputs: int) -> list[tuple[int, tuple[int, int, int], str]]:
    """For one core's half of the games: how often each product of [a, b] and [b, c] is made, and in which pass."""
    games, rows = EQUAL["games"] // 2, EQUAL["games"] * EQUAL["horizon"] // EQUAL["minibatches"] // 2
    work, descents = [], EQUAL["epochs"] * EQUAL["minibatches"]
    for outputs in (6, 1):
        for depth, (fan_in, fan_out) in enumerate(itertools.pairwise((inputs, 64, 64, outputs))):
            work += [
                (EQUAL["horizon"], (games, fan_in, fan_out), "forward"),
                (descents, (rows, fan_in, fan_out), "forward"),
            ]
            work += [(descents, (fan_in, rows, fan_out), "weights")] + [(descents, (rows, fan_out, fan_in), "back")] * (
                depth > 0
            )
    return work


def seconds(shape: tuple[int, int, int], kind: str) -> float:
    """In the faster library."""
    a, b, c = shape
    left = np.ones((b, a), np.float32).T if kind == "weights" else np.ones((a, b), np.float32)
    arrays = left, np.ones((b, c), np.float32), np.empty((a, c), np.float32)
    tensors = [torch.from_numpy(array) for array in arrays]
    calls = lambda: np.matmul(*arrays[:2], out=arrays[2]), lambda: torch.mm(*tensors[:2], out=tensors[2])
    return min(min(timeit.repeat(call, number=20, repeat=5)) / 20 for call in calls)


if __name__ == "__main__":
    torch.set_num_threads(1)
    one_update = sum(count * seconds(shape, kind) for count, shape, kind in products(int(sys.argv[1])))
    print(EQUAL["games"] * EQUAL["horizon"] / one_update)
