"""A `Namespace` for plain Python numbers. Code written for arrays runs on one game in it, many times faster than
on arrays of length one."""

import math
from collections.abc import Callable
from typing import Any

int32 = uint32 = int
any, sum = bool, float
exp, log, log1p, sqrt, tanh = math.exp, math.log, math.log1p, math.sqrt, math.tanh


def asarray(value: Any, kind: Callable[[Any], Any]) -> Any:
    return kind(value)


def where(condition: Any, then: Any, otherwise: Any) -> Any:
    return then if condition else otherwise


def logical_not(condition: Any) -> bool:
    return not condition


def minimum(a: Any, b: Any) -> Any:
    return a if a < b else b


def maximum(a: Any, b: Any) -> Any:
    return a if a > b else b


def clip(value: Any, low: Any, high: Any) -> Any:
    return low if value < low else high if value > high else value


def sign(value: Any) -> int:
    return (value > 0) - (value < 0)
