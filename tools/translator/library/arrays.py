"""NumPy's array: making one, indexing it and broadcasting it.

Indexing copies, so nothing can be written through a slice. An array of records is one with a further axis.
"""

import base64
import math
from typing import Any

import numpy as np

from evenmatch.core import packing
from evenmatch.runtime.population import records
from translator.library import elementwise, native, stands_for
from translator.library.native import Buffer, append, count, counting, filled, gather, is_list, is_number, is_text, item
from translator.library.python import Slice

ELLIPSIS = "..."


class Axes:
    """An index that is written with commas. Any other list picks along one axis."""

    def __init__(self, parts: list[Any]) -> None:
        self.parts = parts


@stands_for(records.record_type)
class RecordType:
    """Where each field lies among the `width` numbers of a record."""

    def __init__(self, fields: dict[str, list[int]], number: str = "<f8") -> None:
        self.base, self.width, self.places = "float32" if number == "<f4" else "float", 0, {}
        for name, shape in fields.items():
            self.places[name] = Slice(self.width, self.width + shape[0]) if shape else self.width
            self.width += math.prod(shape)


@stands_for(packing.number_type)
def number_type(dtype: Any) -> str:
    return dtype if is_text(dtype) else dtype.base


@stands_for(np.ndarray)
class NdArray:
    """Its `dtype` is "float", "float32", "bool", the name of any integer, or a `RecordType`."""

    def __init__(self, shape: list[int], data: Buffer, dtype: Any = "float") -> None:
        self.shape, self.data, self.dtype = shape, data, dtype

    @property
    def size(self) -> int:
        return native.buffer_size(self.data)

    @property
    def ndim(self) -> int:
        return count(self.shape)

    @property
    def T(self) -> Any:
        return moved(self, reversed(range(count(self.shape))))

    @property
    def mT(self) -> Any:
        rank = count(self.shape)
        return moved(self, [*range(rank - 2), rank - 1, rank - 2])

    def __iter__(self) -> list[Any]:
        return [self[i] for i in range(len(self))]

    def __str__(self) -> str:
        return repr(self.tolist())

    def __getitem__(self, index: Any) -> Any:
        if is_number(index) and count(self.shape) == 1:
            return element(self, index + self.size if index < 0 else index)
        shape, offsets = _selection(self, index)
        dtype = number_type(self.dtype) if is_text(index) else self.dtype
        return unwrapped(NdArray(shape, gather(self.data, offsets), dtype))

    def __setitem__(self, index: Any, value: Any) -> None:
        shape, offsets = _selection(self, index)
        native.scatter(self.data, offsets, expanded(cast(asarray(value), number_type(self.dtype)), shape))


def _selection(array: NdArray, index: Any) -> list[Any]:
    """The shape of `array[index]`, and where each of its elements is. An array may index one axis, and no more."""
    if isinstance(index, NdArray) and count(index.shape) > 1:  # a mask of every element
        return _selection(array.ravel(), index.ravel())
    parts = (
        index.parts if isinstance(index, Axes) else [ELLIPSIS, array.dtype.places[index]] if is_text(index) else [index]
    )
    if not any(is_text(part) for part in parts):
        parts = [*parts, ELLIPSIS]
    shape, offsets, axis, strides = [], filled(1, 0), 0, _strides(array.shape)
    for part in parts:
        if part is None:
            append(shape, 1)
            continue
        # An ellipsis stands for all the axes that the other parts leave.
        axes = count(strides) + 1 - count([True for one in parts if one is not None]) if is_text(part) else 1
        for _ in range(axes):
            offsets = native.outer_sum(offsets, _along(part, item(array.shape, axis), item(strides, axis), shape))
            axis += 1
    return [shape, offsets]


def _along(part: Any, size: int, stride: int, shape: list[int]) -> Buffer:
    """The offsets that one `part` of an index picks along one axis. It adds the axis, if that stays, to `shape`."""
    if is_number(part):
        return filled(1, (part + size if part < 0 else part) * stride)
    if is_text(part) or isinstance(part, Slice):
        start, stop = [0, size] if is_text(part) else part.ends(size)
        append(shape, stop - start)
        return counting(stop - start, start * stride, stride)
    part = asarray(part)
    part = np.flatnonzero(part) if part.dtype == "bool" else part
    append(shape, part.size)
    return part.data if stride == 1 else (part * stride).data


def _strides(shape: list[int]) -> list[int]:
    return [1] if count(shape) == 1 else [math.prod(shape[axis + 1 :]) for axis in range(count(shape))]


def _laid_out(array: NdArray, shape: list[int], strides: list[int]) -> Buffer:
    offsets = filled(1, 0)
    for axis in range(count(shape)):
        offsets = native.outer_sum(offsets, counting(item(shape, axis), 0, item(strides, axis)))
    return gather(array.data, offsets)


def moved(array: NdArray, axes: list[int]) -> NdArray:
    """With its axes in that order."""
    shape, strides = [array.shape[axis] for axis in axes], _strides(array.shape)
    return NdArray(shape, _laid_out(array, shape, [strides[axis] for axis in axes]), array.dtype)


def expanded(array: NdArray, shape: list[int]) -> Buffer:
    """Its numbers, broadcast to `shape`."""
    size = math.prod(shape)
    if array.size == size:
        return array.data
    if array.size == 1:
        return filled(size, native.read(array.data, 0))
    own = padded(array.shape, count(shape))
    return _laid_out(array, shape, [stride * (one > 1) for one, stride in zip(own, _strides(own), strict=True)])


def padded(shape: list[int], rank: int) -> list[int]:
    return [1] * (rank - count(shape)) + shape


def broadcast_shape(a: list[int], b: list[int]) -> list[int]:
    if count(a) == 1 and count(b) == 1:
        return b if item(a, 0) == 1 else a
    rank = max(count(a), count(b))
    return [other if one == 1 else one for one, other in zip(padded(a, rank), padded(b, rank), strict=True)]


def paired(a: Any, b: Any, dtype: str) -> list[Any] | None:
    """For an elementwise operation: its result, which has no data yet, and both operands. None if neither is an array."""
    if isinstance(a, NdArray):
        if is_number(b):
            return [NdArray(a.shape, None, dtype), a.data, filled(a.size, b)]
    elif not isinstance(b, NdArray):
        return None
    elif is_number(a):
        return [NdArray(b.shape, None, dtype), filled(b.size, a), b.data]
    a, b = asarray(a), asarray(b)
    shape = broadcast_shape(a.shape, b.shape)
    return [NdArray(shape, None, dtype), expanded(a, shape), expanded(b, shape)]


def element(array: NdArray, index: int) -> Any:
    value, dtype = native.read(array.data, index), array.dtype
    if native.identical(dtype, "float") or native.identical(dtype, "float32"):
        return value
    return value != 0 if native.identical(dtype, "bool") else int(value)


def unwrapped(array: NdArray) -> Any:
    """The array, or if it has no axes, its one number."""
    return array if count(array.shape) else element(array, 0)


@stands_for("item")
def only(value: Any) -> Any:
    return element(value, 0) if isinstance(value, NdArray) else value


@stands_for("tolist")
def listed(value: Any) -> Any:
    if not isinstance(value, NdArray) or not value.shape:
        return only(value)
    return list(value) if count(value.shape) == 1 else [listed(row) for row in value]


@stands_for(np.asarray)
def asarray(value: Any) -> NdArray | None:
    """None if `value` is not numbers in lists of equal lengths."""
    if isinstance(value, NdArray):
        return value
    values = value if is_list(value) else [value]
    if (data := native.buffer_of(values)) is not None:
        logical = count(values) > 0 and native.is_bool(item(values, 0))
        return NdArray([count(values)] if is_list(value) else [], data, "bool" if logical else "float")
    rows = [asarray(row) for row in value] if is_list(value) else [None]
    for row in rows:
        if row is None or row.shape != item(rows, 0).shape:
            return None
    return NdArray([count(rows), *item(rows, 0).shape], end_to_end(rows), item(rows, 0).dtype)


def end_to_end(arrays: list[NdArray]) -> Buffer:
    data, start = filled(sum([one.size for one in arrays]), 0), 0
    for one in arrays:
        native.scatter(data, counting(one.size, start, 1), one.data)
        start += one.size
    return data


@stands_for(np.array, np.fromiter)
def new_array(value: Any, dtype: Any = None, ndmin: int = 0) -> NdArray:
    if (array := asarray(value)) is None:
        raise ValueError("it must be numbers, in lists of equal lengths")
    array = cast(array, dtype or array.dtype)
    return NdArray(padded(array.shape, ndmin) if ndmin else array.shape, array.data, array.dtype)


@stands_for("astype")
def cast(array: NdArray, dtype: Any) -> NdArray:
    """A copy. No number that is cast to an integer here is negative and fractional."""
    if dtype == "float32":
        array = elementwise.single(array)
    elif dtype == "bool":
        array = array != 0
    else:
        array = np.floor(array) if dtype == "int" else array + 0.0
    return NdArray(array.shape, array.data, dtype)


@stands_for("copy")
def copied(array: NdArray) -> NdArray:
    return cast(array, array.dtype)


@stands_for(np.full)
def full(shape: Any, value: Any, dtype: Any = "float") -> NdArray:
    shape = [*(shape if is_list(shape) else [shape]), *([] if is_text(dtype) else [dtype.width])]
    return NdArray(shape, filled(math.prod(shape), float(value)), dtype)


@stands_for("reshape")
def reshaped(value: Any, *shape: Any) -> NdArray:
    """It shares its numbers with the original."""
    array, shape = asarray(value), shape[0] if is_list(shape[0]) else shape
    known = math.prod([size for size in shape if size >= 0])
    return NdArray([size if size >= 0 else array.size // (known or 1) for size in shape], array.data, array.dtype)


@stands_for("view")
def viewed(array: NdArray, dtype: str) -> NdArray:
    return NdArray(array.shape, array.data, dtype)


@stands_for("take")
def taken(array: NdArray, rows: Any, axis: int = 0) -> NdArray:
    return array[rows]


@stands_for("put")
def put_rows(array: NdArray, rows: Any, values: Any) -> None:
    array[rows] = values


# There are no bytes. An array stands for its own, and text for those that it encodes.
@stands_for("tobytes", "decode", base64.b64decode)
def itself(value: Any) -> Any:
    return value


def _width(dtype: Any) -> int:
    return 4 if number_type(dtype) == "float32" else 8


@stands_for(base64.b64encode)
def encoded(array: NdArray) -> str:
    return native.to_base64(array.data, _width(array.dtype))


@stands_for(np.frombuffer)
def decoded(source: Any, dtype: Any) -> NdArray:
    if isinstance(source, NdArray):
        return source
    data, row = native.from_base64(source, _width(dtype)), [] if is_text(dtype) else [dtype.width]
    if data is None or native.buffer_size(data) % math.prod(row):
        raise ValueError("these are not whole records")
    return NdArray([native.buffer_size(data) // math.prod(row), *row], data, dtype)
