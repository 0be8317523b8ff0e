"""Random numbers that are the same wherever they are drawn: in NumPy, in JAX, in plain Python and in the kits."""

from collections.abc import Iterable

import numpy as np

from evenmatch.core.arrays import Array, Namespace


def generator(seeds: list[int]) -> "np.random.Generator":
    """NumPy's PCG64, from up to four seeds of 32 bits."""
    return np.random.Generator(np.random.PCG64(np.array(seeds, np.uint32)))


def generator_state(rng: "np.random.Generator") -> list[str]:
    """Its two large numbers, as text, since JSON in most languages would round them."""
    return [str(rng.bit_generator.state["state"][name]) for name in ("state", "inc")]


def resume_generator(rng: "np.random.Generator", state: str, increment: str) -> None:
    rng.bit_generator.state = {**rng.bit_generator.state, "state": {"state": int(state), "inc": int(increment)}}


def uniform(seed: Array, counter: Array, streams: Iterable[Array], xp: Namespace = np) -> list[Array]:
    """Uniform numbers in [0, 1) for each stream, by a hash of `seed` and `counter`. They broadcast together."""
    return [(drawn >> 8) / (1 << 24) for drawn in bits(seed, counter, streams, xp)]


def from_key(key: Array, count: int, xp: Namespace) -> Array:
    """uint32 [count], from a raw JAX key. JAX's own generator is slow to compile."""
    return bits(key[0], xp.arange(count, dtype=xp.uint32) ^ key[1], [0], xp)[0]


def bits(seed: Array, counter: Array, streams: Iterable[Array], xp: Namespace = np) -> list[Array]:
    """As `uniform`, but 32 bits each."""
    # A NumPy constant is also JAX's, and plain integers need the mask to wrap round as the others do.
    word = int if xp.uint32 is int else np.uint32
    first, second, mask = word(0x85EBCA6B), word(0xC2B2AE35), word(0xFFFFFFFF)

    def mix(x: Array) -> Array:
        """The finaliser of MurmurHash3."""
        x = (x ^ x >> 16) * first & mask
        x = (x ^ x >> 13) * second & mask
        return x ^ x >> 16

    mixed = mix(xp.asarray(seed, xp.uint32) + mix(xp.asarray(counter, xp.uint32)) & mask)
    return [mix(mixed ^ word(stream * 0x9E3779B9 & 0xFFFFFFFF)) for stream in streams]
