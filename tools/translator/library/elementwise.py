"""Operations on numbers that also apply to each element of an array. Each language prints its own loop for them.

A docstring is the expression, in C's notation. Operands that are neither numbers nor arrays go to the function's body,
or if it has none, are taken as numbers.
"""

import math
from typing import Any

import numpy as np

from evenmatch.core import scalars
from translator.library import python, stands_for
from translator.library.native import is_dict, is_list, is_text


def add(a: Any, b: Any) -> Any:
    """a + b"""
    if is_list(a):
        return [*a, *b]
    return f"{a}{b}" if is_text(a) else float(a) + float(b)


def sub(a: Any, b: Any) -> Any:
    """a - b"""


def mul(a: Any, b: Any) -> Any:
    """a * b"""
    if is_list(a):
        return [one for _ in range(int(b)) for one in a]
    return (a if b else "") if is_text(a) else float(a) * float(b)


def div(a: Any, b: Any) -> Any:
    """1.0 * a / b"""


def power(a: Any, b: Any) -> Any:
    """pow(a, b)"""


def less(a: Any, b: Any) -> bool:
    """a < b"""


def at_most(a: Any, b: Any) -> bool:
    """a <= b"""


def equal(a: Any, b: Any) -> bool:
    """a == b"""
    return python.same(a, b)


def both(a: Any, b: Any) -> bool:
    """a != 0 && b != 0"""


def either(a: Any, b: Any) -> bool:
    """a != 0 || b != 0"""
    return python.updated(python.updated({}, a), b) if is_dict(a) else bool(a or b)


@stands_for(np.minimum, scalars.minimum)
def minimum(a: Any, b: Any) -> Any:
    """a < b ? a : b"""


@stands_for(np.maximum, scalars.maximum)
def maximum(a: Any, b: Any) -> Any:
    """a > b ? a : b"""


def kept(a: Any, b: Any) -> Any:
    """a != 0 ? b : 0.0"""


@stands_for(np.exp, math.exp)
def exp(a: Any) -> Any:
    """exp(a)"""


@stands_for(np.log, math.log)
def log(a: Any) -> Any:
    """log(a)"""


@stands_for(np.sqrt, math.sqrt)
def sqrt(a: Any) -> Any:
    """sqrt(a)"""


@stands_for(np.tanh, math.tanh)
def tanh(a: Any) -> Any:
    """tanh(a)"""


@stands_for(np.cos)
def cos(a: Any) -> Any:
    """cos(a)"""


@stands_for(np.floor)
def floor(a: Any) -> Any:
    """floor(a)"""


@stands_for(np.abs, abs)
def absolute(a: Any) -> Any:
    """abs(a)"""


def single(a: Any) -> Any:
    """fround(a)"""
