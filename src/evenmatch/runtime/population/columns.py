"""Code that is written once for one player and for a batch of them.

A column is one quantity of each player: a plain number for one player, and an array [players] for several. In play,
trials come one at a time, and plain numbers are many times quicker than arrays of length one. A log is learned in
batches.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core import scalars
from evenmatch.core.arrays import Array, Namespace

Column: TypeAlias = Any
Banked: TypeAlias = Any
"""A column under each of a bank of parameters: anything that broadcasts to [bank, players]."""


def namespace(column: Column) -> Namespace:
    """Return the functions, such as `exp` and `where`, that suit `column`."""
    return np if type(column) is np.ndarray else scalars


def column_of(array: Array) -> Column:
    """Return `array`, or if it holds just one number, that number."""
    return array.item() if array.size == 1 else array


def estimate_of(banked: Banked) -> Column:
    """Return the column under the estimate, which is the first of the bank."""
    return column_of(banked[0]) if type(banked) is np.ndarray and banked.ndim == 2 else banked


def columns_of(array: Array) -> list[Column]:
    """Turn an array [players, width] into a list of columns."""
    return array[0].tolist() if len(array) == 1 else list(array.T)


def rows_of(columns: Sequence[Column]) -> Array:
    """Turn columns into an array [players, width]. If the first is an array, a plain number stands for everyone."""
    if isinstance(columns[0], np.ndarray):
        return np.column_stack(np.broadcast_arrays(*columns))
    return np.array([columns], float)
