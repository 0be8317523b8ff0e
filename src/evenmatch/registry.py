"""From names and paths to controllers and opponents."""

import functools
import os
from pathlib import Path
from typing import Any, TypeAlias

from evenmatch.band import BandLike
from evenmatch.basics import InputError, unknown
from evenmatch.difficulty import learned, rules
from evenmatch.difficulty.controller import STATE_VERSION, Controller, resume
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
CONTROLLER_ALIASES = {"auto": "proportional", "ppo": "ppo-1"}
OPPONENT_ALIASES = {"fight": "fight-1", "strongest": "strongest-1"}
_SHIPPED_CONTROLLERS = ("ppo-1",)
_SHIPPED_OPPONENTS = ("fight-1", "strongest-1")

RULES: dict[str, type[Controller]] = {
    rule.name: rule for rule in (Rule1, rules.Rule2, rules.Proportional, rules.Fixed, rules.Random)
}
BASELINES = {baseline.name: baseline for baseline in (Idle("idle", HEADER), Random("random", HEADER), RubberBand())}
CONTROLLERS = (*CONTROLLER_ALIASES, *RULES)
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


def _looks_like_a_path(source: str | os.PathLike[str]) -> bool:
    return not isinstance(source, str) or any(mark in source for mark in "./\\")


def controller(name: Source = "auto", band: BandLike | None = None, seed: int | None = None) -> Controller:
    """A new controller for one player, by name or from a policy. The band defaults to 0.7..0.9, or the policy's."""
    if isinstance(name, str):
        name = CONTROLLER_ALIASES.get(name, name)
        if name in RULES:
            return RULES[name](band, seed)
        if name in _SHIPPED_CONTROLLERS:
            return learned.Learned(name, _shipped(name), band, seed, shipped=True)
    return learned.Learned(*own_policy(name, "controller", CONTROLLERS), band, seed)


def restore(state: dict[str, Any]) -> Controller:
    """The controller whose `state()` this is. It reads no file but the package's own."""
    try:
        if state["version"] > STATE_VERSION:
            raise InputError("this state comes from a newer release: upgrade evenmatch")
        name, band, seed = state["controller"], state["band"], state["seed"]
        if "policy" in state:
            return resume(learned.Learned(name, learned.policy_in(state), band, seed), state)
        if name not in (*RULES, *_SHIPPED_CONTROLLERS):
            raise unknown("controller in this state,", name, (*RULES, *_SHIPPED_CONTROLLERS))
        return resume(controller(name, band, seed), state)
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
