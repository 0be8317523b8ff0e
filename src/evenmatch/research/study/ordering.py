"""In which order a participant meets the methods."""

import itertools
import random
from collections.abc import Mapping, Sequence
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


def least_used(orders: Sequence[Order], held: Mapping[Order, int], rng: random.Random) -> Order:
    """Draw one of the `orders` that the fewest participants hold."""
    counts = {order: held.get(order, 0) for order in orders}
    fewest = min(counts.values())
    return rng.choice([order for order, count in counts.items() if count == fewest])
