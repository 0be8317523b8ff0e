"""Random numbers as a pure function, so that NumPy and JAX draw the same ones."""

import numpy as np

from evenmatch.basics import Array, Namespace


def chance(seed: Array, counter: Array, streams: range, xp: Namespace = np) -> Array:
    """Uniform numbers in [0, 1), [fights, streams], by a hash of `seed` and `counter` (each [fights])."""
    mixed = _mix(seed.astype(xp.uint32) + _mix(counter.astype(xp.uint32)))
    mixed = _mix(mixed[:, None] ^ np.array(streams, np.uint32) * np.uint32(0x9E3779B9))
    return (mixed >> 8).astype(xp.float32) / (1 << 24)


def _mix(x: Array) -> Array:
    """The finaliser of MurmurHash3."""
    x = (x ^ x >> 16) * np.uint32(0x85EBCA6B)
    x = (x ^ x >> 13) * np.uint32(0xC2B2AE35)
    return x ^ x >> 16
