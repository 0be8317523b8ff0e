"""Python's own functions, and the methods of its lists, dicts and text.

A tuple is a list, a set is a dict of its members, and whatever is iterated is first made into a list.
"""

import itertools
import math
import reprlib
from typing import Any

import numpy as np

from translator.library import native, on_numbers, stands_for
from translator.library.native import append, count, has, is_dict, is_instance, is_list, is_number, is_text, item, put

_LONGEST_SHOWN = 80
"""The characters of a user's value that a message repeats."""


@stands_for(bool)
@on_numbers
def truthy(value: Any) -> bool:
    if native.is_bool(value):
        return value
    if is_number(value):
        return value != 0
    if isinstance(value, np.ndarray):
        return truthy(value.item())
    return value is not None and (not (is_list(value) or is_dict(value) or is_text(value)) or len(value) > 0)


def same(a: Any, b: Any) -> bool:
    if is_list(a) and is_list(b):
        return count(a) == count(b) and all(a[i] == b[i] for i in range(count(a)))
    if is_dict(a) and is_dict(b):
        return len(a) == len(b) and all(has(b, key) and a[key] == b[key] for key in a)
    if is_instance(a) and is_instance(b):
        return same(each(a), each(b))
    return float(a) == float(b) if is_real(a) and is_real(b) else native.identical(a, b)


def unequal(a: Any, b: Any) -> Any:
    equal = a == b
    return not equal if native.is_bool(equal) else equal == 0


def is_real(value: Any) -> bool:
    return is_number(value) or native.is_bool(value)


@stands_for("is_integer")
def is_whole(value: Any) -> bool:
    return is_real(value) and abs(value) < math.inf and np.floor(value) == value


@stands_for(np.iterable)
def is_iterable(value: Any) -> bool:
    return is_list(value) or is_dict(value) or is_text(value) or is_instance(value)


@stands_for(float)
@on_numbers
def to_float(value: Any) -> float:
    if is_number(value):
        return 1.0 * value
    return to_float(value.item()) if is_instance(value) else 1.0 if value else 0.0


@stands_for(int)
def to_int(value: Any) -> int:
    return native.truncated(float(value))


@stands_for(math.floor)
def round_down(value: float) -> int:
    return int(np.floor(value))


@stands_for(math.ceil)
def round_up(value: float) -> int:
    return -round_down(-value)


@stands_for(round)
def rounded(value: float, digits: int) -> float:
    scaled = value * 10**digits
    return np.floor(scaled + 0.5) / 10**digits if abs(scaled) < math.inf else value


@on_numbers
def floor_divide(a: float, b: float) -> int:
    return a // b


@on_numbers
def modulo(a: float, b: float) -> float:
    return a - b * (a // b)


@stands_for(math.isnan)
@on_numbers
def is_nan(value: float) -> bool:
    return value != value


@stands_for(math.isqrt)
def whole_root(value: int) -> int:
    return int(math.sqrt(value))


@stands_for(iter)
def each(value: Any) -> list[Any]:
    """What a loop over `value` meets."""
    if is_list(value):
        return value
    if is_dict(value):
        return native.keys(value)
    return native.characters(value) if is_text(value) else value.__iter__()


def checked_each(value: Any) -> list[Any]:
    if not is_iterable(value):
        raise TypeError(f"{value!r} is not a list")
    return each(value)


@on_numbers
def unpacked(value: Any, size: int) -> list[Any]:
    values = checked_each(value)
    if count(values) != size:
        raise ValueError(f"{size} values were expected, not {count(values)}")
    return values


@stands_for(len)
def length(value: Any) -> int:
    if is_list(value):
        return count(value)
    if isinstance(value, np.ndarray):
        return item(value.shape, 0)
    return native.entries(value) if is_dict(value) else count(each(value))


@stands_for(slice)
class Slice:
    """Of a list, or of one axis of an array. It has no step."""

    def __init__(self, start: int | None, stop: int | None) -> None:
        self.start, self.stop = start, stop

    @on_numbers
    def ends(self, size: int) -> list[int]:
        first = 0 if self.start is None else _within(self.start, size)
        stop = size if self.stop is None else _within(self.stop, size)
        return [first, stop if stop > first else first]


@on_numbers
def _within(end: int, size: int) -> int:
    return size if end > size else end if end >= 0 else end + size if end + size > 0 else 0


@on_numbers
def at(value: Any, index: Any) -> Any:
    """`value[index]`, where that is known to exist."""
    if is_list(value):
        if is_number(index):
            return item(value, index + count(value) if index < 0 else index)
        ends = index.ends(count(value))
        return [value[i] for i in range(ends[0], ends[1])]
    if is_dict(value):
        return native.lookup(value, index)
    return value if is_real(value) else value.__getitem__(index)  # A number broadcasts with no new axes.


def checked_at(value: Any, index: Any) -> Any:
    if is_dict(value):
        if not has(value, index):
            raise KeyError(repr(index))
    elif not (is_instance(value) or (is_list(value) and is_number(index) and index < count(value))):
        raise TypeError(f"{value!r} has no {index!r}")
    return at(value, index)


def set_at(value: Any, index: Any, new: Any) -> None:
    if is_dict(value):
        put(value, index, new)
    elif is_list(value):
        native.set_item(value, index + count(value) if index < 0 else index, new)
    else:
        value.__setitem__(index, new)


@on_numbers
def nth(values: list[Any], index: int) -> Any:
    return item(values, index) if index < count(values) else None


def contains(container: Any, value: Any) -> bool:
    if is_dict(container):
        return has(container, value)
    return is_iterable(container) and position(each(container), value) >= 0


@on_numbers
def position(values: list[Any], value: Any) -> int:
    for i in range(count(values)):
        if native.identical(values[i], value) or (not is_text(value) and same(values[i], value)):
            return i
    return -1


@stands_for("index")
def index_of(values: list[Any], value: Any) -> int:
    if (found := position(values, value)) < 0:
        raise ValueError(f"{value!r} is not in the list")
    return found


@stands_for(itertools.chain.from_iterable)
def chained(lists: Any) -> list[Any]:
    return [one for values in lists for one in values]


@stands_for(list, tuple)
@on_numbers
def to_list(values: Any = None) -> list[Any]:
    return [] if values is None else [one for one in each(values)]  # noqa: C416


@stands_for(range)
@on_numbers
def numbers(start: int, stop: int | None = None) -> list[int]:
    if stop is None:
        return numbers(0, start)
    found = []
    while start < stop:
        append(found, start)
        start += 1
    return found


@stands_for(zip)
@on_numbers
def zipped(*lists: Any) -> list[list[Any]]:
    lists = [each(one) for one in lists]
    size = count(lists[0])
    for one in lists:
        size = size if size < count(one) else count(one)
    return [[one[i] for one in lists] for i in range(size)]


@stands_for(enumerate)
def numbered(values: Any) -> list[list[Any]]:
    return zip(range(len(values)), values, strict=True)


@stands_for(reversed)
def backwards(values: Any) -> list[Any]:
    values = each(values)
    return [item(values, count(values) - 1 - i) for i in range(count(values))]


@stands_for(itertools.islice)
def first_of(values: Any, size: int) -> list[Any]:
    return each(values)[:size]


@stands_for(itertools.accumulate)
@on_numbers
def running_sums(values: Any, initial: float | None = None) -> list[float]:
    sums, so_far = [] if initial is None else [initial], 0 if initial is None else initial
    for value in each(values):
        append(sums, so_far := so_far + value)
    return sums


@stands_for(itertools.pairwise)
def pairwise(values: list[Any]) -> list[list[Any]]:
    return [[values[i - 1], values[i]] for i in range(1, count(values))]


@stands_for(sum)
def total(values: Any) -> Any:
    found = 0
    for value in values:
        found += value
    return found


@stands_for(math.prod)
@on_numbers
def product(values: list[float]) -> float:
    found = 1
    for value in values:
        found *= value
    return found


@stands_for(any)
def any_of(values: Any) -> bool:
    return bool([True for value in values if value])


@stands_for(all)
def all_of(values: Any) -> bool:
    return not [True for value in values if not value]


@stands_for(min)
@on_numbers
def least(a: Any, b: float | None = None) -> float:
    return -greatest([-one for one in each(a)]) if b is None else np.minimum(a, b)


@stands_for(max)
@on_numbers
def greatest(a: Any, b: float | None = None) -> float:
    if b is not None:
        return np.maximum(a, b)
    found = -math.inf
    for one in each(a):
        found = one if one > found else found
    return found


@stands_for(sorted)
def in_order(pair: list[float]) -> list[float]:
    """For two numbers only."""
    return list(pair) if pair[0] <= pair[1] else [pair[1], pair[0]]


@stands_for(dict)
def to_dict(pairs: Any = None) -> dict[Any, Any]:
    made = native.new_dict()
    for pair in [] if pairs is None else pairs:
        put(made, pair[0], pair[1])
    return made


@on_numbers
def dict_of(flat: list[Any]) -> dict[Any, Any]:
    """From keys and values in turn."""
    made = native.new_dict()
    for i in range(count(flat) // 2):
        put(made, item(flat, 2 * i), item(flat, 2 * i + 1))
    return made


@stands_for(dict.fromkeys, set)
def from_keys(members: Any, value: Any = None) -> dict[Any, Any]:
    return {member: value for member in members}  # noqa: C420


def updated(mapping: dict[Any, Any], more: dict[Any, Any]) -> dict[Any, Any]:
    for key in more:
        put(mapping, key, more[key])
    return mapping


@stands_for("get")
def get(mapping: dict[Any, Any], key: Any, otherwise: Any = None) -> Any:
    return mapping[key] if key in mapping else otherwise  # noqa: SIM401


@stands_for("setdefault")
def set_default(mapping: dict[Any, Any], key: Any, value: Any) -> Any:
    put(mapping, key, get(mapping, key, value))
    return mapping[key]


@stands_for("pop")
def pop(container: Any, key: Any = None, otherwise: Any = None) -> Any:
    if is_list(container):
        return native.remove_last(container)
    found = get(container, key, otherwise)
    native.remove(container, key)
    return found


@stands_for("clear")
def clear(mapping: dict[Any, Any]) -> None:
    for key in mapping:
        native.remove(mapping, key)


@stands_for("values")
def values_of(mapping: dict[Any, Any]) -> list[Any]:
    return [mapping[key] for key in mapping]


@stands_for("items")
def items_of(mapping: dict[Any, Any]) -> list[list[Any]]:
    return [[key, mapping[key]] for key in mapping]


@stands_for("isdisjoint")
def is_disjoint(members: Any, others: Any) -> bool:
    members = members if is_dict(members) else set(members)
    return not any(has(members, other) for other in others)


@stands_for("join")
def joined(separator: str, parts: Any) -> str:
    text = None
    for part in parts:
        text = part if text is None else f"{text}{separator}{part}"
    return text or ""


@stands_for(str)
def to_text(value: Any) -> str:
    return value if is_text(value) else repr(value)


@stands_for(repr, reprlib.repr)
def shown(value: Any) -> str:
    """A value in a message. True, False and None are spelled as the kits' languages spell them."""
    if is_number(value):
        return native.number_text(value)
    if value is None or native.is_bool(value):
        return "null" if value is None else "true" if value else "false"
    if is_text(value):
        text = f"'{value}'"
    elif is_list(value):
        text = f"[{', '.join([repr(one) for one in value[:_LONGEST_SHOWN]])}]"
    elif is_dict(value):
        text = f"{{{', '.join([f'{key!r}: {value[key]!r}' for key in each(value)[:_LONGEST_SHOWN]])}}}"
    else:
        text = value.__str__() if is_instance(value) else "an object"
    return text if len(text) <= _LONGEST_SHOWN else f"{''.join(each(text)[:_LONGEST_SHOWN])}..."


def six_digits(value: float) -> str:
    """The format `g`."""
    return repr(round(value, 5 - math.floor(math.log10(abs(value)))) if 1e-15 < abs(value) < 1e15 else value)
