"""From names and paths to controllers and opponents."""

import functools
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeAlias

from evenmatch.band import BandLike
from evenmatch.basics import InputError, seed_or_fresh, unknown
from evenmatch.difficulty import learned, rules
from evenmatch.difficulty.bayes import Bayes
from evenmatch.difficulty.controller import STATE_VERSION, Controller, Setup, resume, score_band
from evenmatch.difficulty.scale import scale_of
from evenmatch.difficulty.staircase import Staircase
from evenmatch.games.fight.rubber_band import RubberBand
from evenmatch.games.fight.sides import HEADER, LearnedFighter
from evenmatch.games.recall.trials import Rule1
from evenmatch.opponents.opponent import Opponent
from evenmatch.opponents.strategy import Idle, Learned, Random, Strategy
from evenmatch.policy import Policy

Source: TypeAlias = str | os.PathLike[str] | Policy
"""A name, a policy file's path, or a policy."""

SHIPPED = Path(__file__).with_name("shipped")

# A name on the left may come to mean something better. One on the right never changes, and is never withdrawn.
CONTROLLER_ALIASES = {"auto": "bayes-1", "bayes": "bayes-1", "ppo": "ppo-1"}
OPPONENT_ALIASES = {"fight": "fight-1", "strongest": "strongest-1"}
_SHIPPED_CONTROLLERS = ("ppo-1",)
_SHIPPED_OPPONENTS = ("fight-1", "strongest-1")

RULES: dict[str, type[Controller]] = {
    rule.name: rule
    for rule in (Bayes, Rule1, rules.Rule2, rules.Proportional, Staircase, rules.Elo, rules.Fixed, rules.Random)
}
BASELINES = {baseline.name: baseline for baseline in (Idle("idle", HEADER), Random("random", HEADER), RubberBand())}
CONTROLLERS = (*CONTROLLER_ALIASES, *(name for name in RULES if name not in CONTROLLER_ALIASES.values()))
VERSIONED_CONTROLLERS = (*RULES, *_SHIPPED_CONTROLLERS)
OPPONENTS = (*OPPONENT_ALIASES, *BASELINES)


@functools.cache
def _shipped(name: str) -> Policy:
    return Policy.load(SHIPPED / f"{name}.policy")


def own_policy(source: Source, kind: str, names: tuple[str, ...]) -> tuple[str, Policy]:
    """A user's policy and what to call it. A bare word that is no file is taken for a mistyped name."""
    if isinstance(source, Policy):
        return "policy", source
    if not isinstance(source, str | os.PathLike) or not (Path(source).is_file() or _looks_like_a_path(source)):
        raise unknown(kind, source, names, ", or give a policy file's path")
    return os.fspath(source), Policy.load(source)


def any_policy(source: str) -> tuple[str, Policy]:
    """A shipped policy of either role, or a user's."""
    name = (CONTROLLER_ALIASES | OPPONENT_ALIASES).get(source, source)
    if name in _SHIPPED_CONTROLLERS + _SHIPPED_OPPONENTS:
        return name, _shipped(name)
    if name in RULES or name in BASELINES:
        advice = ": copy its file for JavaScript, C# or GDScript from the engines folder of evenmatch's repository" * (
            name == Bayes.name
        )
        raise InputError(f"{source} is not a trained policy{advice}")
    return own_policy(source, "policy", (*OPPONENT_ALIASES, "ppo"))


def _looks_like_a_path(source: str | os.PathLike[str]) -> bool:
    return not isinstance(source, str) or any(mark in source for mark in "./\\")


class Blueprint:
    """A kind of controller, found once by name or file, from which any number can be made."""

    def __init__(self, source: Source, name: str | None = None) -> None:
        """`name` is what states will call a policy of the user's."""
        source = CONTROLLER_ALIASES.get(source, source) if isinstance(source, str) else source
        self.policy: Policy | None = None
        self._shipped = source in _SHIPPED_CONTROLLERS
        if isinstance(source, str) and source in VERSIONED_CONTROLLERS:
            self.name, self.policy = source, _shipped(source) if self._shipped else None
        else:
            found, self.policy = own_policy(source, "controller", CONTROLLERS)
            self.name = name or found
        self._kind: Any = learned.kind_of(self.name, self.policy) if self.policy else RULES[self.name]

    def __call__(
        self,
        band: BandLike | None = None,
        seed: int | None = None,
        *,
        scale: Any = None,
        levels: Any = None,
        start: Any = None,
        **settings: Any,
    ) -> Controller:
        for setting in settings.keys() - self._kind.settings:
            raise unknown(f"setting for {self.name},", setting, ("scale", "levels", "start", *self._kind.settings))
        units, scores = scale_of(scale, levels), None if band is None else score_band(band)
        scores = self.policy.header.checked_band(self.name, scores) if self.policy else score_band(scores)
        setup = Setup(scores, seed_or_fresh(seed), units, None if start is None else units.position(start, "the start"))
        if self.policy:
            return self._kind(setup, self.name, self.policy, self._shipped)
        return self._kind(setup, **settings)


def controller(
    name: Source = "auto",
    band: BandLike | None = None,
    seed: int | None = None,
    *,
    scale: tuple[float, float] | None = None,
    levels: Iterable[str | float] | None = None,
    start: str | float | None = None,
    **settings: Any,
) -> Controller:
    """A new controller for one player, by name or from a policy. The band defaults to 0.7..0.9, or the policy's.

    Difficulties run over 0..1, or over `scale` (easiest, hardest), or over `levels` (easiest first). `start` is
    the first of them. `staircase` takes the `settings` steps, up, down, initial_rule and log_steps.
    """
    return Blueprint(name)(band, seed, scale=scale, levels=levels, start=start, **settings)


def restore(state: dict[str, Any]) -> Controller:
    """The controller whose `state()` this is. It reads no file but the package's own."""
    try:
        if state["version"] > STATE_VERSION:
            raise InputError("this state comes from a newer release: upgrade evenmatch")
        name, units = state["controller"], {key: state.get(key) for key in ("scale", "levels")}
        if "policy" not in state and name not in VERSIONED_CONTROLLERS:
            raise unknown("controller in this state,", name, VERSIONED_CONTROLLERS, ", or upgrade evenmatch")
        blueprint = Blueprint(learned.decoded_policy(state["policy"]) if "policy" in state else name, name)
        return resume(blueprint(state["band"], state["seed"], **units, **state.get("settings", {})), state)
    except KeyError as error:
        raise InputError(f"this is not a controller's state: it lacks {error}") from None
    except TypeError:
        raise InputError("this is not a controller's state: give the dict that state() returned") from None


def strategy(name: Source, kind: str = "opponent", others: tuple[str, ...] = ()) -> Strategy:
    """`kind` and `others`, the further names that the caller would have taken, are for the message."""
    if isinstance(name, str):
        name = OPPONENT_ALIASES.get(name, name)
        if name in BASELINES:
            return BASELINES[name]
        if name in _SHIPPED_OPPONENTS:
            return LearnedFighter(name, _shipped(name))
    name, policy = own_policy(name, kind, (*others, *OPPONENTS))
    return (LearnedFighter if policy.header.game == HEADER.game else Learned)(name, policy)


def fight_strategy(name: Source, kind: str = "opponent", others: tuple[str, ...] = ()) -> Strategy:
    found = strategy(name, kind, others)
    found.header.require_game(found.name, HEADER.game, HEADER.game_version)
    return found


def opponent(
    name: Source = "fight",
    band: BandLike | None = None,
    seed: int | None = None,
    *,
    player_wins: float | None = None,
) -> Opponent:
    """A new opponent, by name or from a policy. The band defaults to the one that it was trained with."""
    return Opponent(strategy(name), band, seed, player_wins)
