"""How a hosted game is played in each of its arms: the next difficulty, and whether a player is stuck."""

import hashlib
import math
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import sqlalchemy as sa

from evenmatch.core.band import Band, zone
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.registry.controllers import restore_controller
from evenmatch.runtime.controllers.controller import STUCK_AFTER, Controller, Limit
from evenmatch.runtime.population.controller import PopulationController
from evenmatch.runtime.population.spaces import Items
from evenmatch.runtime.scale import Levels
from evenmatch.store import tallies
from evenmatch.store.models import StoredModel, load_players
from evenmatch.store.reading import played_at
from evenmatch.store.runs import Run
from evenmatch.store.tables import runs, trials
from evenmatch.store.teaching import stored_lessons, trials_of

POPULATION, FIXED, RANDOM = PopulationController.name, "fixed", "random"
_JUDGED = 30
"""Where nothing adapts, so many of a player's last scores say whether they are stuck."""
_SURE = math.log(20)
"""They are stuck if those scores are 20 times likelier from beyond the band than from its edge."""
_RETOLD = 100
"""A player whose own controller is changed keeps their place: the new one is told so many of their last trials."""


@dataclass(frozen=True)
class Arm:
    """One way of playing a game."""

    band: Band
    controller: str = POPULATION
    start: Any = None
    fresh: dict[str, Any] | None = None
    """The first state of the controller, if each player has one of their own."""

    def to_json(self) -> dict[str, Any]:
        """Return the settings that tell it from any other way. A user's policy is known by its digest."""
        policy = (self.fresh or {}).get("policy")
        digest = {"digest": hashlib.sha256(policy.encode()).hexdigest()} if policy else {}
        return {"band": [*self.band], "controller": self.controller, "start": self.start} | digest


def settings_of(usual: Arm, arms: Mapping[str, Arm], order: Sequence[Any]) -> dict[str, Any]:
    """Return how a game is played, as its row has it. `usual` is for a player in no arm, and `order` is the items'."""
    every = {"": usual, **arms}
    return {
        "usual": usual.to_json(),
        "arms": [{"name": name, **arm.to_json()} for name, arm in arms.items()],
        "fresh": {name: arm.fresh for name, arm in every.items() if arm.fresh},
        "order": list(order) if any(arm.controller == FIXED for arm in every.values()) else [],
    }


class Dealer:
    """Loads some `players` into an opened game, and chooses their next difficulties at the time `at`."""

    def __init__(
        self, connection: sa.Connection, model: StoredModel, game: LearningGame, players: list[str], at: float
    ) -> None:
        self._connection, self.model, self.game, self._at = connection, model, game, at
        rows = load_players(connection, model.name, model.slot, game, players)
        self.own: dict[str, Any] = dict.fromkeys(players) | {row.player: row.state for row in rows}
        """What each player has beside their skill: the state of a controller of their own, or their last scores."""
        self.ignored = {row.player for row in rows if row.ignored}

    def _arm(self, run: Run) -> Arm:
        """Find how a run is now played. A player whose arm has left the game plays as is usual."""
        if not self.model.edition:  # no server has described this game since it was migrated, so only its runs say
            name, due = run.state["controller"], run.state["difficulty"]
            fresh = None if name in (POPULATION, FIXED, RANDOM) else self.own[run.player]
            return Arm(Band(*run.state["band"]), name, due if name == FIXED else None, fresh)
        settings = self.model.settings
        way = next((arm for arm in settings["arms"] if arm["name"] == run.arm), settings["usual"])
        fresh = settings["fresh"].get(way.get("name", ""))
        return Arm(Band(*way["band"]), (fresh or way)["controller"], way["start"], fresh)

    def _rng(self, player: str) -> np.random.Generator:
        return np.random.default_rng([self.game.seed, zlib.crc32(player.encode()), trials_of(self.game, player)])

    def controller(self, run: Run) -> Controller | None:
        """Restore the player's own controller, in an arm that has one. After an edit, a new one is told their trials.

        The controller that stands in for a new population is handed back to that population.
        """
        player, arm, own = run.player, self._arm(run), self.own[run.player]
        if arm.fresh is None:
            if arm.controller == POPULATION and own and own["controller"] == "bayes-1":
                self.game.first[player] = restore_controller(own)
            return None
        if (
            own
            and own["trials"]
            and all(own.get(key) == arm.fresh.get(key) for key in ("controller", "band", "policy"))
        ):
            return restore_controller(own)
        controller = restore_controller(arm.fresh | {"seed": int(self._rng(player).integers(2**31))})
        latest = stored_lessons(self.model.name).where(runs.c.player == player).order_by(trials.c.created_at.desc())
        for row in sorted(self._connection.execute(latest.limit(_RETOLD)), key=lambda row: row.lesson):
            controller.tell(row.score, played_at(row.state, row))
        return controller

    def deal(self, run: Run, controller: Controller | None, score: float | None = None) -> Run:
        """Return `run` with its next difficulty and any limit. `score` is that of a trial which was just learned."""
        game, player, arm = self.game, run.player, self._arm(run)
        if controller:
            due, limit, self.own[player] = controller.ask(), controller.at_limit, controller.state()
        elif arm.controller == POPULATION:
            asking = PopulationController(game, player, arm.band)
            # The limit is slow to work out, and nobody is stuck whose scores are in the band.
            may_be_stuck = score is not None and tallies.in_band(run) == 0
            due, limit = asking.ask(at=self._at), asking.at_limit if may_be_stuck else None
            self.own[player] = game.first[player].state() if player in game.first else None
        else:
            scores = (self.own[player] or {}).get("scores", [])
            scores = scores if score is None else [*scores, score][-_JUDGED:]
            due, limit = self._unadapted(player, arm), stuck_beyond(scores, arm.band)
            self.own[player] = {"controller": arm.controller, "scores": scores}
        state, way = {key: value for key, value in run.state.items() if key != "digest"}, arm.to_json()
        if run.played and any(state[key] != way[key] for key in ("band", "controller")):
            was = {"until": run.played, "band": state["band"], "controller": state["controller"]}
            state["earlier"] = [*state.get("earlier", ()), was]
        return run._replace(state=state | way | {"difficulty": due, "at_limit": limit, "edition": self.model.edition})

    def updated(self, run: Run) -> Run:
        """Return `run` as its game is now played. The difficulty that is due changes only if an edit rules it out."""
        bank, way, due = self.game.space, self._arm(run).to_json(), run.state["difficulty"]
        is_retired = isinstance(bank, Items) and bank.model.items.rows["retired"][bank.position(due)]
        if is_retired or any(run.state.get(key) != way.get(key) for key in ("band", "controller", "start", "digest")):
            return self.deal(run, self.controller(run))
        return run._replace(state=run.state | {"edition": self.model.edition})

    def _unadapted(self, player: str, arm: Arm) -> Any:
        """`fixed` takes items in the file's order and holds knobs at their start. `random` leaves its start at once."""
        space, rng, count = self.game.space, self._rng(player), trials_of(self.game, player)
        if isinstance(space, Items):
            if arm.controller == FIXED and (order := self.model.settings.get("order")):
                return order[count % len(order)]
            offered = np.flatnonzero(space.model.items.used["retired"] == 0)
            return space.value(offered[count % len(offered)] if arm.controller == FIXED else rng.choice(offered))
        if arm.start is not None and (arm.controller == FIXED or not count):
            return space.value(np.array(space.position(arm.start)))
        drawn = [rng.integers(s.span + 1) / s.span if isinstance(s, Levels) else rng.random() for s in space.scales]
        return space.value(np.full(len(drawn), 0.5) if arm.controller == FIXED else np.array(drawn))


def stuck_beyond(scores: Sequence[float], band: Band) -> Limit:
    """For an arm that does not adapt: the end that the player needs, if their scores are surely beyond the band."""
    if len(scores) < STUCK_AFTER or not (side := zone(mean := sum(scores) / len(scores), *band)):
        return None
    edge = band.high if side > 0 else band.low
    divergence = sum(seen * math.log(seen / aimed) for seen, aimed in ((mean, edge), (1 - mean, 1 - edge)) if seen)
    return None if len(scores) * divergence < _SURE else "hardest" if side > 0 else "easiest"
