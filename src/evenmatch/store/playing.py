"""How a hosted game is played in each of its arms: the next difficulty, and whether a player is stuck."""

import hashlib
import math
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from evenmatch.core.band import Band, zone
from evenmatch.difficulty.population.controller import PopulationController
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.registry.controllers import restore_controller
from evenmatch.runtime.controllers.controller import STUCK_AFTER, Controller
from evenmatch.runtime.population.spaces import Items
from evenmatch.runtime.scale import Levels

POPULATION, FIXED, RANDOM = PopulationController.name, "fixed", "random"
JUDGED, _SURE = 30, math.log(20)
"""Where nothing adapts, a run is stuck if its last so many scores are 20 times likelier from beyond the band."""


@dataclass(frozen=True)
class Arm:
    """One way of playing a game."""

    band: Band
    controller: str = POPULATION
    start: Any = None
    fresh: dict[str, Any] | None = None
    """The first state of the controller, if each player has one of their own."""

    def to_json(self) -> dict[str, Any]:
        """What tells it from any other way. A user's policy is known by its digest."""
        policy = (self.fresh or {}).get("policy")
        digest = {"digest": hashlib.sha256(policy.encode()).hexdigest()} if policy else {}
        return {"band": [*self.band], "controller": self.controller, "start": self.start} | digest


def settings_of(usual: Arm, arms: Mapping[str, Arm], order: Sequence[Any]) -> dict[str, Any]:
    """As a game's row has them. `usual` is for a player in no arm, and `order` is that in which `fixed` takes items."""
    every = {"": usual, **arms}
    return {
        "usual": usual.to_json(),
        "arms": [{"name": name, **arm.to_json()} for name, arm in arms.items()],
        "fresh": {name: arm.fresh for name, arm in every.items() if arm.fresh},
        "order": list(order) if any(arm.controller == FIXED for arm in every.values()) else [],
    }


def arm_in(settings: Mapping[str, Any], name: str | None) -> Arm:
    """A player whose arm has left the game plays as is usual."""
    own = next((arm for arm in settings["arms"] if arm["name"] == name), settings["usual"])
    fresh = settings["fresh"].get(own.get("name", ""))
    return Arm(Band(*own["band"]), fresh["controller"] if fresh else own["controller"], own["start"], fresh)


def own_controller(
    game: LearningGame,
    player: str,
    arm: Arm,
    own: dict[str, Any] | None,
    played: Callable[[], Iterable[tuple[float, Any]]],
) -> Controller | None:
    """The player's own, in an arm that has one. The population's first controller goes back to the population.

    `own` is its last state. If the arm has changed since then, a new one is told the scores and difficulties `played`.
    """
    if arm.fresh is None:
        if arm.controller == POPULATION and own and own["controller"] == "bayes-1":
            game.first[player] = restore_controller(own)
        return None
    if own and own["trials"] and all(own.get(key) == arm.fresh.get(key) for key in ("controller", "band", "policy")):
        return restore_controller(own)
    controller = restore_controller(arm.fresh | {"seed": int(_rng(game, player).integers(2**31))})
    for score, difficulty in played():
        controller.tell(score, difficulty)
    return controller


def trials_of(game: LearningGame, player: str) -> int:
    return int(game.learner.players.rows["counts"][game.players[player], 0]) if player in game.players else 0


def _rng(game: LearningGame, player: str) -> np.random.Generator:
    return np.random.default_rng([game.seed, zlib.crc32(player.encode()), trials_of(game, player)])


def unadapted(game: LearningGame, player: str, arm: Arm, order: Sequence[Any]) -> Any:
    """`fixed` takes items in their `order`, and holds knobs at their start. `random` leaves its start at once."""
    space, rng, trials = game.space, _rng(game, player), trials_of(game, player)
    if isinstance(space, Items):
        if arm.controller == FIXED and order:
            return order[trials % len(order)]
        offered = np.flatnonzero(space.model.items.used["retired"] == 0)
        return space.value(offered[trials % len(offered)] if arm.controller == FIXED else rng.choice(offered))
    if arm.start is not None and (arm.controller == FIXED or not trials):
        return space.value(np.array(space.position(arm.start)))
    drawn = [rng.integers(s.span + 1) / s.span if isinstance(s, Levels) else rng.random() for s in space.scales]
    return space.value(np.full(len(drawn), 0.5) if arm.controller == FIXED else np.array(drawn))


def stuck_beyond(scores: Sequence[float], band: Band) -> Literal["easiest", "hardest"] | None:
    """For an arm that does not adapt: the end that the player needs, if their scores are surely beyond the band."""
    if len(scores) < STUCK_AFTER or not (side := zone(mean := sum(scores) / len(scores), *band)):
        return None
    edge = band.high if side > 0 else band.low
    divergence = sum(seen * math.log(seen / aimed) for seen, aimed in ((mean, edge), (1 - mean, 1 - edge)) if seen)
    return None if len(scores) * divergence < _SURE else "hardest" if side > 0 else "easiest"
