"""Tables of numbers that grow, and their form in a state."""

from collections.abc import Mapping, Sequence

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.core.packing import number_type
from evenmatch.runtime.population.columns import Column, rows_of

NUMBER = np.dtype("<f8")


def record_type(fields: Mapping[str, tuple[int, ...]], number: str = "<f8") -> np.dtype[np.void]:
    """Each field is an array of numbers, of the given shape."""
    return np.dtype([(name, number, shape) for name, shape in fields.items()])


class Records:
    """A table of records, which are all zeros at first. It has room to spare beyond `count`."""

    def __init__(self, kind: np.dtype[np.void]) -> None:
        self.count = 0
        self._keep(np.zeros(8, kind))

    def __getstate__(self) -> tuple[int, Array]:
        """A copy makes its own view of its numbers."""
        return self.count, self.rows

    def __setstate__(self, state: tuple[int, Array]) -> None:
        self.count = state[0]
        self._keep(state[1])

    def _keep(self, rows: Array) -> None:
        self.rows, self._numbers = rows, rows.view(number_type(rows.dtype)).reshape(len(rows), -1)

    def add(self, count: int = 1) -> int:
        """Add so many rows, and return the index of the first."""
        first, self.count = self.count, self.count + count
        if self.count > len(self.rows):
            old = self.rows
            self._keep(np.zeros(self.count + self.count // 2, old.dtype))
            self.rows[:first] = old[:first]
        return first

    @property
    def used(self) -> Array:
        return self.rows[: self.count]

    def read(self, index: Sequence[int] | Array) -> list[Column]:
        """Return a copy of each number in the rows `index`, as columns."""
        if len(index) == 1:
            return self._numbers[index[0]].tolist()
        return list(self._numbers.take(index, axis=0).T.astype(float, order="C"))

    def write(self, index: Sequence[int] | Array, columns: Sequence[Column]) -> None:
        if len(index) == 1:
            self._numbers[index[0]] = columns
        else:
            self._numbers[index] = rows_of(columns)

    def add_to(self, index: Array, columns: Sequence[Column]) -> None:
        """Add to each number in the rows `index`, which may repeat."""
        if len(index) == 1:
            self._numbers[index[0]] += columns
        else:
            np.add.at(self._numbers, index, rows_of(columns))


def leading(kind: np.dtype[np.void], last: str) -> np.dtype[np.void]:
    """The fields of a record as far as `last`: an earlier version of it."""
    names = list(kind.names or ())
    return np.dtype([(name, kind[name]) for name in names[: names.index(last) + 1]])


def widened(records: Array, kind: np.dtype[np.void]) -> Array:
    """As records of `kind`, in which any fields that they lack, and the ends of longer ones, are zeros."""
    wide = np.zeros(len(records), kind)
    for name in records.dtype.names:
        wide[name][tuple(map(slice, records[name].shape))] = records[name]
    return wide


def require_no_negatives(what: str, *arrays: Array) -> None:
    if any(np.any(np.asarray(one) < 0) for one in arrays):
        raise InputError(f"the {what} in this state are damaged")
