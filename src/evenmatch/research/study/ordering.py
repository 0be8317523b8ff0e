"""In which order a participant meets the methods."""

import collections
import itertools
import random
from collections.abc import Iterable, Sequence
from typing import TypeAlias

Order: TypeAlias = tuple[str, ...]


def balanced_orders(methods: Sequence[str]) -> list[Order]:
    """A Williams design: each method is in each place, and follows each other one, equally often.

    For up to three methods, that is every order.
    """
    count = len(methods)
    first = [(place + 1) // 2 if place % 2 else -(place // 2) for place in range(count)]
    rows = [tuple(methods[(i + shift) % count] for i in first) for shift in range(count)]
    return list(dict.fromkeys(itertools.chain(rows, (row[::-1] for row in rows))))


def least_used(methods: Sequence[str], taken: Iterable[Order], rng: random.Random) -> Order:
    counts, orders = collections.Counter(taken), balanced_orders(methods)
    fewest = min(counts[order] for order in orders)
    return rng.choice([order for order in orders if counts[order] == fewest])
