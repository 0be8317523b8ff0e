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
from evenmatch.core.errors import InputError
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.setbacks import ENOUGH_SETBACKS, SetbackDial
from evenmatch.registry.controllers import restore_controller
from evenmatch.runtime.controllers.controller import STUCK_AFTER, Controller, Limit, score_band
from evenmatch.runtime.director import director as directors
from evenmatch.runtime.director.director import Director, checked_every
from evenmatch.runtime.population.banks import Campaign, Items
from evenmatch.runtime.population.controller import PopulationController
from evenmatch.runtime.population.dials import Knobs
from evenmatch.runtime.population.game import Wish
from evenmatch.runtime.population.spaces import Space
from evenmatch.runtime.scale import Levels
from evenmatch.store import tallies
from evenmatch.store.models import StoredModel, load_players
from evenmatch.store.reading import played_at
from evenmatch.store.runs import Run
from evenmatch.store.tables import runs, trials
from evenmatch.store.teaching import stored_lessons, trials_of

POPULATION, DIRECTOR, FIXED, RANDOM = PopulationController.name, Director.name, "fixed", "random"
_JUDGED = 30
"""Where nothing adapts, so many of a player's last scores say whether they are stuck."""
_SURE = math.log(20)
"""They are stuck if those scores are 20 times likelier from beyond the band than from its edge."""
_PASS = 0.5
"""A campaign that is not asked for an item goes on to the next after such a score."""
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
    every: float | None = None
    speed: float | None = None
    """In a director's game, whose `band` is of the setbacks over those aimed at."""

    def to_json(self) -> dict[str, Any]:
        """Return the settings that tell it from any other way. A user's policy is known by its digest."""
        policy = (self.fresh or {}).get("policy")
        digest = {"digest": hashlib.sha256(policy.encode()).hexdigest()} if policy else {}
        pace = {"every": self.every, "speed": self.speed} if self.every else {}
        return {"band": [*self.band], "controller": self.controller, "start": self.start} | pace | digest


def settings_of(usual: Arm, arms: Mapping[str, Arm], order: Sequence[Any], space: Space) -> dict[str, Any]:
    """Return how a game is played, as its row has it. `usual` is for a player in no arm, and `order` is the items'."""
    ways = {"": usual, **arms}
    is_ordered = isinstance(space, Campaign) or any(arm.controller == FIXED for arm in ways.values())
    return {
        "usual": usual.to_json(),
        "arms": [{"name": name, **arm.to_json()} for name, arm in arms.items()],
        "fresh": {name: arm.fresh for name, arm in ways.items() if arm.fresh},
        "order": list(order) if is_ordered else [],
    }


def every_in(run: Run) -> float | None:
    """Return the seconds between setbacks that a run of a director's game aims at: the game's wish, or its arm's."""
    return run.state.get("wished_every", run.state.get("every"))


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
        return Arm(
            Band(*way["band"]), (fresh or way)["controller"], way["start"], fresh, way.get("every"), way.get("speed")
        )

    def _rng(self, player: str) -> np.random.Generator:
        return np.random.default_rng([self.game.seed, zlib.crc32(player.encode()), trials_of(self.game, player)])

    def controller(self, run: Run) -> Controller | Director | None:
        """Restore the player's own controller, in an arm that has one. After an edit, a new one is told their trials.

        The controller that stands in for a new population is handed back to that population.
        """
        player, arm, own = run.player, self._arm(run), self.own[run.player]
        if isinstance(dial := self.game.space, SetbackDial):
            return self._director(run, arm, dial) if arm.controller == DIRECTOR else None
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

    def _director(self, run: Run, arm: Arm, dial: SetbackDial) -> Director:
        """A new one starts from what the game has learned, of this player too, once that is enough."""
        if (own := self.own[run.player]) and "chances" in own:
            director = directors.restored(own)
        else:
            known = dial.newcomer(self.game.learner) if dial.model.setbacks >= ENOUGH_SETBACKS else None
            if known and trials_of(self.game, run.player):
                skill, variance = map(np.ravel, self.game.situation(run.player, self._at).belief)
                known = known._replace(level=float(skill[0]), spread=math.sqrt(variance[0]))
            director = directors.begun(dial.scale, known, arm.every, None, arm.start)
        director.every, director.speed = run.state.get("wished_every", arm.every), arm.speed
        return director

    def wished(self, run: Run, wish: dict[str, Any]) -> Run:
        """Return `run` with its next difficulty as the game wishes. Raises InputError, and then nothing has changed."""
        if "every" in wish:
            return self.updated(run._replace(state=run.state | {"wished_every": checked_every(wish["every"])}))
        if isinstance(self.game.space, Campaign):
            wish = {"item": run.state["difficulty"]["item"]} | wish
        self.game.space.among(wish.get("item"), wish.get("topic"))
        wish = wish | ({"band": [*score_band(wish["band"])]} if "band" in wish else {})
        dealt = self.deal(run._replace(state=run.state | {"wish": wish}), self.controller(run))
        return dealt._replace(state=dealt.state | {"at_limit": run.state["at_limit"]})

    def _next_in_order(self, player: str, campaign: Campaign) -> Any:
        """Return the item that they last failed, or else the one after that which they last passed.

        Items that are retired do not count, and after the last comes the first.
        """
        order = self.model.order or [campaign.ids[i] for i in campaign.model.in_use().tolist()]
        now, places = self.game.situation(player), {str(item): place for place, item in enumerate(order)}
        for latest in campaign.model.latest(now.index.item(), len(campaign.ids)):
            if (place := places.get(str(campaign.ids[latest]))) is not None:
                passed = campaign.model.pair_of(now, np.array([latest])).last >= _PASS
                return order[(place + passed) % len(order)]
        return order[0]

    def deal(self, run: Run, controller: Controller | Director | None, score: float | None = None) -> Run:
        """Return `run` with its next difficulty and any limit. `score` is that of a trial which was just learned."""
        game, player, arm, wish = self.game, run.player, self._arm(run), run.state.get("wish", {})
        if isinstance(game.space, Campaign) and "item" not in wish:
            wish = wish | {"item": self._next_in_order(player, game.space)}
        if controller:
            due, limit, self.own[player] = controller.ask(**wish), controller.at_limit, controller.state()
        elif arm.controller == POPULATION:
            # The limit is slow to work out, and nobody is stuck whose scores are in the band.
            may_be_stuck = score is not None and tallies.in_band(run) == 0
            due = game.space.value(game.ask(player, arm.band, Wish(**wish), self._at))
            limit = PopulationController(game, player, arm.band).at_limit if may_be_stuck else None
            self.own[player] = game.first[player].state() if player in game.first else None
        else:
            scores = (self.own[player] or {}).get("scores", [])
            scores = scores if score is None else [*scores, score][-_JUDGED:]
            due, limit = self._unadapted(player, arm, wish), None if arm.every else stuck_beyond(scores, arm.band)
            self.own[player] = {"controller": arm.controller, "scores": scores}
        state, way = {key: value for key, value in run.state.items() if key != "digest"}, arm.to_json()
        if run.played and any(state[key] != way[key] for key in ("band", "controller")):
            was = {"until": run.played, "band": state["band"], "controller": state["controller"]}
            state["earlier"] = [*state.get("earlier", ()), was]
        return run._replace(state=state | way | {"difficulty": due, "at_limit": limit, "edition": self.model.edition})

    def updated(self, run: Run) -> Run:
        """Return `run` as its game is now played. The difficulty that is due changes only if an edit rules it out."""
        bank, way, due = self.game.space, self._arm(run).to_json(), run.state["difficulty"]
        is_retired = isinstance(bank, Items) and bank.model.items.rows["retired"][bank.number_at(bank.position(due))]
        if is_retired or any(run.state.get(key) != way.get(key) for key in (*way, "digest")):
            wish = {} if is_retired else dict(run.state.get("wish", {}))
            if wish.pop("topic", None) is not None:  # The edit may have left that topic with no items.
                wish["item"] = due
            return self.deal(run._replace(state=run.state | {"wish": wish}), self.controller(run))
        return run._replace(state=run.state | {"edition": self.model.edition})

    def _unadapted(self, player: str, arm: Arm, wish: dict[str, Any]) -> Any:
        """`fixed` takes items in the file's order and holds knobs at their start. `random` leaves its start at once."""
        space, rng, count = self.game.space, self._rng(player), trials_of(self.game, player)
        among = space.among(wish.get("item"), wish.get("topic"))
        if isinstance(space, Campaign):
            return {"item": space.ids[space.number(wish["item"])], "difficulty": _set_by(arm, space.dial, count, rng)}
        if not isinstance(space, Items):
            return _set_by(arm, space, count, rng)
        if arm.controller == FIXED and among is None and (order := self.model.order):
            return order[count % len(order)]
        if not len(offered := space.model.in_use() if among is None else among):
            raise InputError("no item is left to ask for: all are retired or excluded")
        return space.value(offered[count % len(offered)] if arm.controller == FIXED else rng.choice(offered))


def _set_by(arm: Arm, dials: Knobs, trials: int, rng: np.random.Generator) -> Any:
    """Return the `dials` as an arm that does not adapt sets them, after so many of a player's `trials`."""
    if arm.start is not None and (arm.controller == FIXED or not trials):
        return dials.value(np.array(dials.position(arm.start)))
    drawn = [rng.integers(s.span + 1) / s.span if isinstance(s, Levels) else rng.random() for s in dials.scales]
    return dials.value(np.full(len(drawn), 0.5) if arm.controller == FIXED else np.array(drawn))


def stuck_beyond(scores: Sequence[float], band: Band) -> Limit:
    """For an arm that does not adapt: the end that the player needs, if their scores are surely beyond the band."""
    if len(scores) < STUCK_AFTER or not (side := zone(mean := sum(scores) / len(scores), *band)):
        return None
    edge = band.high if side > 0 else band.low
    divergence = sum(seen * math.log(seen / aimed) for seen, aimed in ((mean, edge), (1 - mean, 1 - edge)) if seen)
    return None if len(scores) * divergence < _SURE else "hardest" if side > 0 else "easiest"
