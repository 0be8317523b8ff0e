"""What a kit has in place of Python's built-ins, NumPy and a few of evenmatch's own functions.

It is translated with the runtime, and never runs in Python. Each stand-in does only as much as the runtime asks of the
original, and the kits' tests hold it to the original's answers.
"""

from collections.abc import Callable
from typing import Any, TypeVar

Definition = TypeVar("Definition")

STAND_INS: dict[Any, Any] = {}
"""For a function or a class that cannot be translated: the one that is used instead."""
METHODS: dict[str, Any] = {}
"""For the name of a method of lists, dicts, text or arrays: the function that takes its object first."""
ON_NUMBERS: set[str] = set()


def on_numbers(function: Definition) -> Definition:
    """Promise that a function's operators meet only plain numbers, and its loops and `x[i]` only lists, with i ≥ 0.

    They then become the language's own, which is many times quicker.
    """
    ON_NUMBERS.add(function.__qualname__)
    return function


def stands_for(*originals: Any) -> Callable[[Definition], Definition]:
    """Make a definition the stand-in for some `originals`. One that is text is the name of a method."""

    def register(definition: Definition) -> Definition:
        for original in originals:
            (METHODS if isinstance(original, str) else STAND_INS)[original] = definition
        return definition

    return register
