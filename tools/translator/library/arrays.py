"""NumPy's array: making one, indexing it and broadcasting it.

Indexing copies, so nothing can be written through a slice. An array of records is one with a further axis.
"""

import base64
import functools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from evenmatch.core import packing
from evenmatch.runtime.population import records
from translator.library import elementwise, native, on_numbers, stands_for
from translator.library.native import (
    Buffer,
    append,
    buffer_size,
    count,
    counting,
    filled,
    gather,
    is_list,
    is_number,
    is_text,
    item,
)
from translator.library.python import Slice, same

ELLIPSIS = "..."


@dataclass
class Axes:
    """An index that is written with commas. Any other list picks along one axis."""

    parts: list[Any]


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

    @functools.cached_property
    def layer(self) -> Any:
        return native.layer_of(self.data, self.shape[0], self.shape[1])

    @property
    def size(self) -> int:
        return buffer_size(self.data)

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

    @on_numbers
    def __iter__(self) -> list[Any]:
        if count(self.shape) == 1:
            return [element(self, i) for i in range(self.shape[0])]
        return [self.__getitem__(i) for i in range(self.shape[0])]

    def __str__(self) -> str:
        return repr(self.tolist())

    @on_numbers
    def __getitem__(self, index: Any) -> Any:
        if is_number(index) and count(self.shape) == 1:
            return element(self, index + self.size if index < 0 else index)
        if is_number(index) and count(self.shape) == 2 and index >= 0:
            width = self.shape[1]
            return NdArray([width], native.part_of(self.data, index * width, (index + 1) * width), self.dtype)
        if count(self.shape) == 1 and isinstance(index, Axes) and isinstance(last := index.parts[1], Slice):
            ends = last.ends(self.shape[0])  # This is most of a rival's indexing.
            return NdArray([ends[1] - ends[0]], native.part_of(self.data, ends[0], ends[1]), self.dtype)
        shape = []
        data = gather(self.data, _selected(self, index, shape))
        return unwrapped(NdArray(shape, data, number_type(self.dtype) if is_text(index) else self.dtype))

    def __setitem__(self, index: Any, value: Any) -> None:
        shape = []
        offsets = _selected(self, index, shape)
        native.scatter(self.data, offsets, expanded(cast(asarray(value), number_type(self.dtype)), shape))


@on_numbers
def _selected(array: NdArray, index: Any, shape: list[int]) -> Buffer:
    """Where each element of `array[index]` is. It fills in their `shape`. An array may index one axis, and no more."""
    if isinstance(index, NdArray) and count(index.shape) > 1:  # a mask of every element
        return _selected(array.ravel(), index.ravel(), shape)
    if is_text(index):
        index = Axes([ELLIPSIS, native.lookup(array.dtype.places, index)])
    parts, strides = index.parts if isinstance(index, Axes) else [index], _strides(array.shape)
    offsets, axis, spare = filled(1, 0), 0, count(strides)
    for part in parts:
        spare -= 0 if part is None or is_text(part) else 1
    # An ellipsis stands for all the axes that the other parts leave. With none, they come last.
    for place in range(count(parts) + 1):
        part = parts[place] if place < count(parts) else ELLIPSIS
        if part is None:
            append(shape, 1)
            continue
        for _ in range(spare if is_text(part) else 1):
            offsets = native.outer_sum(offsets, _along(part, array.shape[axis], strides[axis], shape))
            axis += 1
        spare = 0 if is_text(part) else spare
    return offsets


@on_numbers
def _along(part: Any, size: int, stride: int, shape: list[int]) -> Buffer:
    """The offsets that one `part` of an index picks along one axis. It adds the axis, if that stays, to `shape`."""
    if is_number(part):
        return filled(1, (part + size if part < 0 else part) * stride)
    if is_text(part) or isinstance(part, Slice):
        ends = [0, size] if is_text(part) else part.ends(size)
        append(shape, ends[1] - ends[0])
        return counting(ends[1] - ends[0], ends[0] * stride, stride)
    part = asarray(part)
    part = np.flatnonzero(part) if part.dtype == "bool" else part
    append(shape, part.size)
    return part.data if stride == 1 else elementwise.mul(part, stride).data


@on_numbers
def _strides(shape: list[int]) -> list[int]:
    """One along an axis of length 1 is 0, so that it broadcasts."""
    strides, stride = [0 for _ in shape], 1
    for back in range(1, count(shape) + 1):
        strides[count(shape) - back] = 0 if shape[count(shape) - back] == 1 else stride
        stride *= shape[count(shape) - back]
    return strides


@on_numbers
def _laid_out(array: NdArray, shape: list[int], strides: list[int]) -> Buffer:
    offsets = filled(1, 0)
    for axis in range(count(shape)):
        offsets = native.outer_sum(offsets, counting(shape[axis], 0, strides[axis]))
    return gather(array.data, offsets)


@on_numbers
def moved(array: NdArray, axes: list[int]) -> NdArray:
    """With its axes in that order."""
    shape, strides = [array.shape[axis] for axis in axes], _strides(array.shape)
    return NdArray(shape, _laid_out(array, shape, [strides[axis] for axis in axes]), array.dtype)


@on_numbers
def expanded(array: NdArray, shape: list[int]) -> Buffer:
    """Its numbers, broadcast to `shape`."""
    size = math.prod(shape)
    if buffer_size(array.data) == size:
        return array.data
    if buffer_size(array.data) == 1:
        return filled(size, native.read(array.data, 0))
    return _laid_out(array, shape, _strides(padded(array.shape, count(shape))))


@on_numbers
def padded(shape: list[int], rank: int) -> list[int]:
    """With enough axes of length 1 before its own."""
    added = rank - count(shape)
    return shape if added <= 0 else [1 if axis < added else shape[axis - added] for axis in range(rank)]


@on_numbers
def broadcast_shape(a: list[int], b: list[int]) -> list[int]:
    a, b = padded(a, count(b)), padded(b, count(a))
    return [b[axis] if a[axis] == 1 else a[axis] for axis in range(count(a))]


@on_numbers
def paired(a: Any, b: Any, dtype: str) -> list[Any] | None:
    """An elementwise operation's result, with no data yet, and each side's data. None if neither is an array."""
    if isinstance(a, NdArray):
        if isinstance(b, NdArray) and buffer_size(b.data) == 1 and count(b.shape) <= count(a.shape):
            b = native.read(b.data, 0)
        if is_number(b):
            return [NdArray(a.shape, None, dtype), a.data, filled(buffer_size(a.data), b)]
        if (
            isinstance(b, NdArray)
            and count(b.shape) == 1
            and b.shape[0] == buffer_size(a.data) == a.shape[count(a.shape) - 1]
        ):
            return [NdArray(a.shape, None, dtype), a.data, b.data]
    elif not isinstance(b, NdArray):
        return None
    elif is_number(a):
        return [NdArray(b.shape, None, dtype), filled(buffer_size(b.data), a), b.data]
    a, b = asarray(a), asarray(b)
    shape = broadcast_shape(a.shape, b.shape)
    return [NdArray(shape, None, dtype), expanded(a, shape), expanded(b, shape)]


@on_numbers
def element(array: NdArray, index: int) -> Any:
    value, dtype = native.read(array.data, index), array.dtype
    if dtype == "float" or dtype == "float32":
        return value
    return value != 0 if dtype == "bool" else native.truncated(value)


@on_numbers
def unwrapped(array: NdArray) -> Any:
    """The array, or if it has no axes, its one number."""
    return array if count(array.shape) > 0 else element(array, 0)


@stands_for("item")
def only(value: Any) -> Any:
    return element(value, 0) if isinstance(value, NdArray) else value


@stands_for("tolist")
@on_numbers
def listed(value: Any) -> Any:
    if not isinstance(value, NdArray) or count(value.shape) == 0:
        return only(value)
    return value.__iter__() if count(value.shape) == 1 else [listed(row) for row in value.__iter__()]


@stands_for(np.asarray)
@on_numbers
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
        if row is None or not same(row.shape, rows[0].shape):
            return None
    return NdArray([count(rows), *rows[0].shape], native.end_to_end([row.data for row in rows]), rows[0].dtype)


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
@on_numbers
def reshaped(value: Any, *shape: Any) -> NdArray:
    """It shares its numbers with the original."""
    array, shape = asarray(value), shape[0] if is_list(shape[0]) else shape
    known = -math.prod(shape)
    return NdArray(
        [size if size >= 0 else array.size // known if known > 0 else 0 for size in shape], array.data, array.dtype
    )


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
