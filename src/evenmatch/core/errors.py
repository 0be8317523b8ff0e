"""The error for bad input, and the checks that raise it."""

import contextlib
import difflib
import os
import sys
import traceback
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

MAX_SEED = 2**32 - 1


class InputError(ValueError):
    """Bad input. The message names the cause, and nothing has been changed."""


@contextlib.contextmanager
def users_code(what: str) -> Iterator[None]:
    """Turn an exception from a user's game, player or module into one message that says where it arose."""
    try:
        yield
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        raise InputError(
            f"{what} failed with {type(error).__name__}: {error} ({frame.filename}, line {frame.lineno})"
        ) from error


@contextlib.contextmanager
def missing_extra(extra: str) -> Iterator[None]:
    """Around an import that an extra provides: say what to install."""
    try:
        yield
    except ImportError as error:
        raise InputError(f"{error}: this needs {how_to_install(extra)}") from None


def how_to_install(extra: str) -> str:
    """It names the packages themselves, which works wherever evenmatch came from."""
    from importlib.metadata import requires  # slow to import

    wanted = (line.partition(";") for line in requires("evenmatch") or ())
    packages = [f'"{package.strip()}"' for package, _, marker in wanted if extra in marker]
    return f"the extra evenmatch[{extra}], which you get by: pip install {' '.join(packages)}"


def plain(value: Any) -> Any:
    """The Python number in a NumPy, JAX or PyTorch scalar. Anything else is left as it is."""
    return value.item() if getattr(value, "ndim", None) == 0 else value


def finite(value: object, what: str) -> float:
    """`value` as a float. True and False count as 1 and 0; text, NaN and infinity are refused."""
    value = value if type(value) is float else plain(value)
    if not isinstance(value, (int, float)) or not abs(value) <= sys.float_info.max:
        raise InputError(f"{what} must be a finite number, not {value!r}")
    return float(value)


def within(value: object, what: str, low: float, high: float) -> float:
    """`value` as a float in low..high, ends included."""
    number = finite(value, what)
    if not low <= number <= high:
        raise InputError(f"{what} must be in {low:g}..{high:g}, not {number!r}")
    return number


def int_if_whole(value: Any) -> Any:
    """1 for 1.0, as engines with one type of number write it. A float too large to be exact stays, as does all else."""
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53 else value


def whole(value: object, what: str, low: int, high: int) -> int:
    """`value` as an int in low..high, ends included. 1.0 counts as 1."""
    value = int_if_whole(plain(value))
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise InputError(f"{what} must be a whole number in {low}..{high}, not {value!r}")
    return value


def seed_or_fresh(seed: object) -> int:
    """A checked seed, or a new one from the system for None."""
    return fresh_seed() if seed is None else whole(seed, "the seed", 0, MAX_SEED)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8)) % MAX_SEED  # NumPy's generators are slow to import


def two_of(given: Any) -> tuple[Any, Any] | None:
    """The two values of a pair, or the two numbers in text such as "-20:10". None for anything else."""
    try:
        first, second = map(float, given.split(":")) if isinstance(given, str) else given
    except (TypeError, ValueError):
        return None
    return first, second


def same_keys(mapping: Mapping[Any, Any], keys: Collection[Any]) -> bool:
    """Whether `mapping` has those `keys` and no others, in any order."""
    return mapping.keys() == set(keys)


def unknown(kind: str, name: object, known: Iterable[str], otherwise: str = "") -> InputError:
    """The error for a name that is not among `known`, with the nearest match if there is one."""
    names = list(known)
    close = difflib.get_close_matches(str(name), names, n=1)
    hint = f" (did you mean {close[0]!r}?)" if close else ""
    return InputError(f"unknown {kind} {name!r}{hint}: choose from {', '.join(names)}{otherwise}")
