"""Where JAX runs, and where it keeps what it has compiled."""

import contextlib
import functools
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import platformdirs
from jax.sharding import Mesh, NamedSharding, PartitionSpec

AXIS = "games"
SHARED = PartitionSpec()
BY_GAME = PartitionSpec(AXIS)
BY_STEP_AND_GAME = PartitionSpec(None, AXIS)


def configure() -> None:
    """Turn on the compile cache and a second CPU device, unless the user has set them up already."""
    if jax.config.values["jax_compilation_cache_dir"] is None:
        jax.config.update("jax_compilation_cache_dir", str(platformdirs.user_cache_path("evenmatch") / "jax"))
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0.1)
    # XLA does not spread products this small over cores by itself.
    if jax.config.values["jax_num_cpu_devices"] < 0:
        with contextlib.suppress(RuntimeError):  # JAX is running, so its devices are fixed
            jax.config.update("jax_num_cpu_devices", 2)


@functools.cache
def mesh() -> Mesh:
    """Two CPU devices, each with half of the games, or else the first accelerator."""
    return Mesh(np.array(jax.devices()[: 2 if jax.default_backend() == "cpu" else 1]), (AXIS,))


def spread(function: Callable[..., Any], takes: Any, gives: Any) -> Any:
    """Compile `function` to run on each device, with arguments and results laid out as given.

    Each collective in it, such as a `pmean`, must use the result of the one before. On a CPU, XLA pairs the devices'
    collectives by their order alone, and a program that it loads from the compile cache keeps only the order that the
    data impose. Two that are independent get mixed up, and the larger is written beyond the smaller's memory.
    """
    return jax.jit(jax.shard_map(function, mesh=mesh(), in_specs=takes, out_specs=gives, check_vma=False))


def strongly_typed(tree: Any) -> Any:
    """An array made from Python's numbers has a weak type, and a program compiled for one is not used for the other."""
    return jax.tree.map(lambda x: x.astype(x.dtype) if jax.typeof(x).weak_type else x, tree)


def compiling(lowered: jax.stages.Lowered) -> Future[Any]:
    """Compile in a thread of its own, so that Python can trace the next program meanwhile."""
    thread = ThreadPoolExecutor(1)
    compiled = thread.submit(lowered.compile)
    thread.shutdown(wait=False)
    return compiled


def place(tree: Any, layout: PartitionSpec) -> Any:
    return jax.device_put(tree, NamedSharding(mesh(), layout))


def placed_like(shapes: Any, layout: PartitionSpec) -> Any:
    """What `place` would give for arrays of these shapes, to compile against."""
    sharding = NamedSharding(mesh(), layout)
    return jax.tree.map(lambda x: jax.ShapeDtypeStruct(x.shape, x.dtype, sharding=sharding), shapes)


def fenced(tree: Any) -> Any:
    """`tree`, computed once and stored.

    On a CPU, XLA would otherwise copy the whole of a game's step into each value that depends on it, which makes
    both compiling and playing about four times slower. It ignores a barrier there, but never fuses across a
    condition. This one always holds, since no square leaves 3 when divided by 4.
    """
    if jax.default_backend() != "cpu":
        return tree
    number = jax.tree.leaves(tree)[0].ravel()[0].astype(jnp.uint32)
    return jax.lax.cond(number * number & 3 < 3, lambda: tree, lambda: jax.tree.map(jnp.zeros_like, tree))
