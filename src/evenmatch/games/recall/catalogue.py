"""The paper's Difficulty Database, as an exact catalogue.

All boards with the same three features form a class, and have the same difficulty whatever α is.
`make catalogue` counts every board and writes the file.
"""

import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array

PATH = Path(__file__).with_name("catalogue.npz")


class Catalogue(NamedTuple):
    """One row for each class."""

    features: Array
    """[classes, 3]: targets, components, distance sum."""
    counts: Array
    """[classes]: how many boards the class has."""
    examples: Array
    """[classes, 32]: masks of a uniform sample of its boards. A smaller class is whole, then zeros."""


@functools.cache
def load() -> Catalogue:
    with np.load(PATH) as file:
        return Catalogue(**file)
