"""For code that runs on NumPy, on JAX and on plain numbers alike."""

from collections.abc import Callable
from typing import Any, TypeAlias

Array: TypeAlias = Any
"""A NumPy or JAX array, or a plain number."""

Namespace: TypeAlias = Any
"""`numpy`, `jax.numpy`, or `scalars`."""


def tree_map(function: Callable[..., Array], *trees: Any) -> Any:
    """Apply `function` to the matching arrays of nested tuples. None stays None."""
    first = trees[0]
    if not isinstance(first, tuple):
        return None if first is None else function(*trees)
    parts = (tree_map(function, *fields) for fields in zip(*trees, strict=True))
    return getattr(type(first), "_make", tuple)(parts)
