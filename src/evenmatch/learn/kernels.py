"""The two operations that take most of a training's time, in the forms that are fastest on a CPU."""

from collections.abc import Callable

import jax
import jax.numpy as jnp

from evenmatch.core.arrays import Array

_NARROW = 16  # A product with fewer columns than this is faster when it is transposed.
_FLAT_BEYOND = 6.3  # From here on, tanh is within 0.00001 of ±1.
_stored: Callable[[Array], Array] = jax.lax.optimization_barrier


@jax.custom_vjp
def product(x: Array, weights: Array) -> Array:
    """`x` [rows, in] @ `weights` [in, out]."""
    if weights.shape[1] < _NARROW:
        return _stored(_stored(weights.T) @ x.T).T
    return jnp.matmul(x, weights)


def _product_gradients(given: tuple[Array, Array], later: Array) -> tuple[Array, Array]:
    """XLA's fast kernel takes no transposed left side. So the narrower side is transposed first, and stored."""
    x, weights = given
    of_weights = _stored(_stored(later.T) @ x).T if later.shape[1] < x.shape[1] else _stored(x.T) @ later
    return jnp.matmul(later, weights.T), of_weights


product.defvjp(lambda x, weights: (product(x, weights), (x, weights)), _product_gradients)


@jax.custom_jvp
def tanh(x: Array) -> Array:
    """Within 0.00001 of the true function, by a minimax ratio of polynomials. A NaN stays a NaN."""
    x = jax.lax.select(abs(x) > _FLAT_BEYOND, jnp.copysign(_FLAT_BEYOND, x), x)
    square = x * x
    above = 1 + square * (0.124058487 + square * (0.002370582 + square * 4.38788238e-06))
    below = 1 + square * (0.457388592 + square * (0.0215049183 + square * 0.00015266867))
    return x * above / below


tanh.defjvps(lambda change, y, x: change * (1 - y * y))
