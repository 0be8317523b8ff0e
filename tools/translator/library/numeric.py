"""NumPy's functions."""

import math
import operator
from typing import Any

import numpy as np

from evenmatch.core import scalars
from translator.library import elementwise, native, on_numbers, stands_for
from translator.library.arrays import NdArray, asarray, broadcast_shape, expanded, moved, unwrapped
from translator.library.native import count, counting, filled, is_list, read
from translator.library.python import is_real


@stands_for(np.zeros, np.empty)
def zeros(shape: Any, dtype: Any = None) -> NdArray:
    return np.full(shape, 0, dtype)


@stands_for(np.ones)
def ones(shape: Any, dtype: Any = None) -> NdArray:
    return np.full(shape, 1, dtype)


@stands_for(np.arange)
def arange(size: int) -> NdArray:
    return NdArray([size], counting(size, 0, 1), "int")


@stands_for(np.linspace)
def linspace(start: float, stop: float, size: int) -> NdArray:
    return start + np.arange(size) / max(size - 1, 1) * (stop - start)


@stands_for(np.eye)
def eye(size: int, dtype: Any = "float") -> NdArray:
    return (np.arange(size)[:, None] == np.arange(size)).astype(dtype)


@stands_for(np.outer)
def outer(a: Any, b: Any) -> NdArray:
    return asarray(a)[:, None] * b


@stands_for(np.repeat)
def repeat(values: NdArray, times: list[int]) -> NdArray:
    return asarray([value for value, own in zip(values, times, strict=True) for _ in range(own)])


@stands_for(np.broadcast_to)
def broadcast_to(values: Any, size: int) -> NdArray:
    return np.zeros(size) + values


@stands_for("ravel")
def ravel(values: Any) -> NdArray:
    return values.reshape(-1)


@stands_for(np.ravel)
def checked_ravel(values: Any) -> NdArray:
    return np.array(values).ravel()


@stands_for(np.atleast_2d)
def at_least_2d(values: Any) -> NdArray:
    return np.array(values, ndmin=2)


@stands_for(np.shape)
def shape_of(values: Any) -> list[int]:
    return asarray(values).shape


@stands_for(np.vstack)
def vstack(parts: Any) -> NdArray:
    return np.concatenate([np.atleast_2d(part) for part in parts])


@stands_for(np.concatenate)
def concatenate(parts: Any, axis: int = 0, dtype: Any = None) -> NdArray:
    """Along the first axis or the last."""
    parts = [asarray(part) for part in parts]
    if not parts:
        raise ValueError("there is nothing to join")
    first = parts[0]
    if axis and count(first.shape) > 1:
        return concatenate([part.T for part in parts], 0, dtype).T
    return NdArray(
        [sum([len(part) for part in parts]), *first.shape[1:]],
        native.end_to_end([part.data for part in parts]),
        dtype or first.dtype,
    )


@stands_for(np.column_stack, np.stack)
def column_stack(columns: Any, axis: int = -1) -> NdArray:
    return asarray(columns).T


@stands_for(np.split)
def halves(values: NdArray, parts: int, axis: int) -> list[NdArray]:
    return [values[: len(values) // 2], values[len(values) // 2 :]]


@stands_for("diagonal")
def diagonal(square: NdArray) -> NdArray:
    return square.ravel()[np.arange(len(square)) * (len(square) + 1)]


@stands_for(np.where, scalars.where)
def where(condition: Any, then: Any, otherwise: Any) -> Any:
    """A single condition picks one side whole, which is not broadcast to the other's shape."""
    if is_real(condition):
        return then if condition else otherwise
    condition = asarray(condition)
    return elementwise.kept(condition, then) + elementwise.kept(condition == 0, otherwise)


@stands_for(np.clip, scalars.clip, "clip")
def clip(values: Any, low: Any, high: Any) -> Any:
    return np.minimum(np.maximum(asarray(values) if is_list(values) or is_list(low) else values, low), high)


@stands_for(np.sign)
def sign(values: Any) -> Any:
    return (values > 0) - (values < 0)


@stands_for(np.log1p)
def log1p(values: Any) -> Any:
    return np.log(1 + values)


@stands_for(np.log10, math.log10)
def log10(values: Any) -> Any:
    return np.log(values) / math.log(10)


@stands_for(np.expm1)
def expm1(values: Any) -> Any:
    return np.exp(values) - 1


@stands_for(np.logaddexp)
def log_add_exp(a: Any, b: Any) -> Any:
    return np.maximum(a, b) + np.log1p(np.exp(-abs(a - b)))


@stands_for(np.sinh)
def sinh(values: Any) -> Any:
    return (np.exp(values) - np.exp(-values)) / 2


@stands_for(np.arcsinh)
def arcsinh(values: Any) -> Any:
    return np.sign(values) * np.log(abs(values) + np.sqrt(values * values + 1))


@stands_for(np.isclose)
def is_close(a: Any, b: Any) -> Any:
    return abs(a - b) <= 1e-8 + 1e-5 * abs(b)


@stands_for(np.isin)
def is_in(values: Any, members: Any) -> NdArray:
    members = set(members)
    return asarray([value in members for value in values]) != 0


@stands_for(np.flatnonzero)
@on_numbers
def nonzero(values: NdArray) -> NdArray:
    return asarray([i for i in range(values.size) if read(values.data, i) != 0]).astype(int)


@stands_for(np.matmul, operator.matmul, "dot")
@on_numbers
def matmul(a: Any, b: Any) -> Any:
    a, b = asarray(a), asarray(b)
    if b.dtype == "float32" and count(a.shape) == 1:
        return NdArray([b.shape[1]], native.through(b.layer, a.data, b.shape[1]))
    shape, inner, columns = a.shape[:-1], a.shape[count(a.shape) - 1], b.shape[count(b.shape) - 1]
    if count(b.shape) <= 2:
        data = native.products(a.data, b.data, 1, math.prod(shape), inner, columns if count(b.shape) == 2 else 1)
        if count(b.shape) == 2:
            native.append(shape, columns)
        return unwrapped(NdArray(shape, data))
    batch, rows = broadcast_shape(a.shape[:-2], b.shape[:-2]), shape[count(shape) - 1]
    left, right = expanded(a, [*batch, rows, inner]), expanded(b, [*batch, inner, columns])
    return NdArray([*batch, rows, columns], native.products(left, right, math.prod(batch), rows, inner, columns))


@on_numbers
def _axis_last(values: Any, axis: int | None) -> NdArray:
    """To be reduced along its last axis. With no `axis`, it is flat."""
    array = asarray(values)
    if axis is None:
        return NdArray([array.size], array.data)
    rank = count(array.shape)
    if axis == -1 or axis == rank - 1:
        return array
    return moved(array, [*[other for other in range(rank) if other != axis], axis])


@on_numbers
def _reduced(array: NdArray, data: Any, keepdims: bool | None) -> Any:
    """Only the last axis can be kept."""
    shape = [array.shape[axis] for axis in range(count(array.shape) - 1)]
    if keepdims:
        native.append(shape, 1)
    return unwrapped(NdArray(shape, data))


@stands_for(np.sum, "sum")
@on_numbers
def array_sum(values: Any, axis: int | None = None, keepdims: bool | None = None) -> Any:
    array = _axis_last(values, axis)
    size = array.shape[count(array.shape) - 1]
    rows = array.size // size if size > 0 else math.prod(array.shape[:-1])
    return _reduced(array, native.products(array.data, filled(size, 1), 1, rows, size, 1), keepdims)


@stands_for(np.count_nonzero)
@on_numbers
def count_nonzero(values: NdArray) -> int:
    found = 0
    for i in range(values.size):
        found += 0 if read(values.data, i) == 0 else 1
    return found


@stands_for(np.any, "any")
def array_any(values: Any, axis: int | None = None) -> Any:
    return bool(values) if is_real(values) else (asarray(values) != 0).sum(axis) > 0


@stands_for(np.all, "all")
def array_all(values: Any, axis: int | None = None) -> Any:
    return (asarray(values) == 0).sum(axis) == 0


@on_numbers
def _greatest_at(data: Any, start: int, size: int) -> int:
    """The first of the greatest, or any NaN."""
    best = start
    for i in range(start, start + size):
        if read(data, best) < read(data, i) or read(data, i) != read(data, i):
            best = i
    return best


@stands_for("argmax")
def argmax(values: NdArray, axis: int | None = None, keepdims: bool | None = None) -> Any:
    """Of the flat array."""
    best = _greatest_at(values.data, 0, values.size)
    return np.full(1, best) if keepdims else best


@stands_for(np.argmin, "argmin")
def argmin(values: NdArray) -> int:
    return (-values).argmax()


@stands_for(np.argsort)
def argsort(values: NdArray, kind: str) -> NdArray:
    """Of a few finite numbers. It is stable."""
    values, order = values + 0.0, []
    for _ in range(len(values)):
        order.append(least := values.argmin())
        values[least] = math.inf
    return asarray(order).astype(int)


@stands_for(np.max, "max")
@on_numbers
def array_max(values: Any, axis: int | None = None, keepdims: bool | None = None) -> Any:
    array = _axis_last(values, axis)
    size = array.shape[count(array.shape) - 1]
    best = [_greatest_at(array.data, row * size, size) for row in range(array.size // size)]
    return _reduced(array, native.gather(array.data, native.buffer_of(best)), keepdims)


@stands_for(np.min, "min")
def array_min(values: Any) -> Any:
    return -np.max(-asarray(values))


@stands_for(np.cumsum, "cumsum")
@on_numbers
def cumsum(values: Any, axis: int | None = None) -> NdArray:
    """Of the flat array."""
    data = asarray(values).data
    data = native.part_of(data, 0, native.buffer_size(data))
    for i in range(1, native.buffer_size(data)):
        native.write(data, i, read(data, i - 1) + read(data, i))
    return NdArray([native.buffer_size(data)], data)


@stands_for(np.maximum.accumulate)
def running_maximum(table: NdArray) -> NdArray:
    table, width = table + 0.0, table.shape[1]
    for i in range(width, table.size):
        native.write(table.data, i, max(read(table.data, i - width), read(table.data, i)))
    return table


@stands_for("searchsorted")
def search_sorted(ordered: NdArray, value: float, side: str) -> int:
    """From the right."""
    return np.count_nonzero(ordered <= value)


@stands_for(np.interp)
def interpolated(values: NdArray, known: NdArray, results: NdArray) -> NdArray:
    above = (known <= values[:, None]).sum(-1).clip(1, len(known) - 1)
    low, high, last = known[above - 1], known[above], results[-1]
    inside = results[above - 1] + (values - low) / (high - low) * (results[above] - results[above - 1])
    return np.where(values < known[0], results[0], np.where(values >= known[-1], last, inside))


@stands_for(np.linalg.cholesky)
def cholesky(matrices: NdArray) -> NdArray:
    """Of one matrix, which may have further axes of length 1. It has a NaN if the matrix is not positive definite."""
    size = matrices.shape[-1]
    square, root = matrices.reshape(size, size), np.zeros([size, size])
    for j in range(size):
        column = square[:, j] - root @ root[j]
        root[:, j] = np.where(np.arange(size) >= j, column / np.sqrt(column[j]), 0)
    return root.reshape(matrices.shape)
