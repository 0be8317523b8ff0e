"""Arrays as text in base64, which every language reads to the last digit."""

import base64
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError

LARGEST = 1e13
"""Any greater number in a stored array is taken for damage."""


def packed(array: Array) -> str:
    return base64.b64encode(array.tobytes()).decode()


def unpacked(text: str, kind: np.dtype[Any], count: int | None, what: str) -> Array:
    """Return the `count` numbers or records that `packed` was given. `what` names them in the `InputError`."""
    try:
        array = np.frombuffer(base64.b64decode(text, validate=True), kind).copy()
    except ValueError:
        array = None
    if array is None or count not in (None, len(array)) or not (np.abs(array.view(number_type(kind))) < LARGEST).all():
        raise InputError(f"the stored {what} are cut off or damaged")
    return array


def number_type(kind: np.dtype[Any]) -> np.dtype[Any]:
    """Return the type of each number, in an array of numbers or of records."""
    return kind[0].base if kind.names else kind
