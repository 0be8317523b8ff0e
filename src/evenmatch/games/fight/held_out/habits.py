"""Players with one habit. They answer with no delay, and never err."""

import functools
import itertools
from collections.abc import Callable, Sequence

from evenmatch.games.fight.observation import Strategy, View


def _within_reach(attack: str, view: View) -> bool:
    return view.in_punch_range if attack == "punch" else view.in_kick_range


def _holding(key: str, seed: int) -> Strategy:
    return lambda view: key


def _within_reach_or(otherwise: str, attack: str, seed: int) -> Strategy:
    return lambda view: attack if _within_reach(attack, view) else otherwise


def _in_rhythm(bar: Sequence[str], seed: int) -> Strategy:
    keys = itertools.islice(itertools.cycle(bar), seed % len(bar), None)
    return lambda view: next(keys)


class _Croucher:
    """Holds duck, and presses punch for 0.3 s from `delay` ticks after a punch first shows."""

    def __init__(self, delay: int, seed: int) -> None:
        self._delay, self._since, self._last = delay, 99, "idle"

    def __call__(self, view: View) -> str:
        self._since = 0 if view.other_action == "punch" != self._last else self._since + 1
        self._last = view.other_action
        return "punch" if 0 <= self._since - self._delay < 3 else "duck"


HABITS: dict[str, Callable[[int], Strategy]] = {
    "holds-punch": functools.partial(_holding, "punch"),
    "holds-kick": functools.partial(_holding, "kick"),
    "holds-duck": functools.partial(_holding, "duck"),
    "holds-forward": functools.partial(_holding, "forward"),
    "holds-back": functools.partial(_holding, "backward"),
    "stands-still": functools.partial(_holding, "idle"),
    "chases-to-punch": functools.partial(_within_reach_or, "forward", "punch"),
    "chases-to-kick": functools.partial(_within_reach_or, "forward", "kick"),
    "waits-to-punch": functools.partial(_within_reach_or, "idle", "punch"),
    "waits-to-kick": functools.partial(_within_reach_or, "idle", "kick"),
    "counters-early": functools.partial(_Croucher, 2),
    "counters-at-once": functools.partial(_Croucher, 4),
    "counters-late": functools.partial(_Croucher, 8),
    "metronome": functools.partial(_in_rhythm, ["punch"] * 2 + ["idle"] * 13),
    "one-two": functools.partial(_in_rhythm, ["forward"] * 4 + ["punch"] * 10 + ["duck"] * 6 + ["kick"] * 20),
}
