"""The names of players, items and topics, and the lists in which users give them."""

import itertools
import reprlib
from collections.abc import Iterable
from typing import Any, TypeAlias

from evenmatch.core.documents import require_plain
from evenmatch.core.errors import InputError, int_if_whole, plain

LONGEST_ID = 1000

Id: TypeAlias = str | int


def id_text(given: object, what: str) -> str:
    """7, 7.0 and "7" are one id, as they are in a log."""
    given = int_if_whole(plain(given))
    if isinstance(given, bool) or not isinstance(given, str | int) or given == "":
        raise InputError(f"{what} is named by text or a whole number, not {reprlib.repr(given)}")
    if not (given.isascii() if isinstance(given, str) else abs(given) < 2**64):
        require_plain(given, f"the name of {what}")
    if len(text := str(given)) > LONGEST_ID:
        raise InputError(f"the name of {what} has more than {LONGEST_ID:,} characters")
    return text


def listed(given: Any, what: str, most: int) -> list[Any]:
    """Return the user's iterable as a list of at `most` plain values. `what` names it in messages."""
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise InputError(f"{what} must be a list, not {reprlib.repr(given)}")
    found = list(itertools.islice(given, most + 1))
    if len(found) > most:
        raise InputError(f"{what} may number at most {most:,}")
    return list(map(plain, found))
