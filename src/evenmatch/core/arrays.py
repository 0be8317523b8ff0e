"""Names for the types of code that runs on NumPy, on JAX and on plain numbers alike."""

from typing import Any, TypeAlias

Array: TypeAlias = Any
"""A NumPy or JAX array, or a plain number."""

Namespace: TypeAlias = Any
"""`numpy`, `jax.numpy`, or `scalars`."""
