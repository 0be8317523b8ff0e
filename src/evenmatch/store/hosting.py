"""Games whose population the database keeps: their arms, their runs, and what each of their trials teaches."""

import collections
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from evenmatch.core.band import Band
from evenmatch.core.errors import InputError
from evenmatch.difficulty.controller import Controller
from evenmatch.difficulty.population.controller import PopulationController
from evenmatch.difficulty.population.game import Game
from evenmatch.difficulty.population.model import Trials
from evenmatch.difficulty.population.spaces import Items, Knobs
from evenmatch.registry.controllers import restore_controller
from evenmatch.store import runs, tables
from evenmatch.store.models import StoredModel
from evenmatch.store.runs import TASK, Run

POPULATION, FIXED, RANDOM = PopulationController.name, "fixed", "random"


@dataclass(frozen=True)
class Arm:
    band: Band
    controller: str = POPULATION
    start: Any = None
    """What `fixed` asks of knobs."""
    new: Callable[[], Controller] | None = None
    """On one scale, any controller but the population's is a player's own."""

    def to_json(self) -> dict[str, Any]:
        return {"band": [*self.band], "controller": self.controller}


@dataclass(frozen=True)
class Described:
    """A game as its owner describes it."""

    name: str
    new: Game
    """What is stored if the database has no game of this name."""
    usual: Arm
    """For a player in no arm, or in one that is gone."""
    arms: dict[str, Arm] = field(default_factory=dict)


class Played(NamedTuple):
    """One trial of a run. The `difficulty` is None if it was the one asked for."""

    run: Run
    difficulty: Any
    score: float | None
    seconds: float | None
    cause: str | None
    in_band: bool


class Host:
    """One for each worker. A stored game's runs go on whether or not it is among those `described`."""

    def __init__(self, described: Sequence[Described] = ()) -> None:
        self.described = {game.name: game for game in described}
        self._models: dict[str, StoredModel] = {}
        for name, count in collections.Counter(game.name for game in described).items():
            if count > 1:
                raise InputError(f"two games are named {name}")

    def _model(self, name: str) -> StoredModel:
        return self._models.get(name) or self._models.setdefault(name, StoredModel(name))

    def open(self, connection: sa.Connection) -> None:
        for name, game in sorted(self.described.items()):
            arms = {
                "usual": game.usual.to_json(),
                "arms": [{"name": n, **arm.to_json()} for n, arm in game.arms.items()],
            }
            self._model(name).create(connection, game.new, arms)

    def new_run(self, connection: sa.Connection, name: str, player: str, at: float, **extra: Any) -> Run:
        """A newcomer is put in an arm, at random and for good. Anyone else goes on from what is known of them."""
        described, model, players = self.described[name], self._model(name), tables.players
        with model.opened(connection, True) as game:
            own = model.load_players(connection, game, [player]).get(player)
            row = {"game": name, "player": player, "first_at": at, "last_at": at}
            runs.insert_once(connection, players, row | {"arm": secrets.choice([*described.arms] or [None])})
            in_arm = connection.scalar(
                sa.select(players.c.arm).where(players.c.game == name, players.c.player == player)
            )
            arm = described.arms.get(in_arm or "", described.usual)
            fresh = arm.new().state() if arm.new else None
            state = arm.to_json() | (game.space.to_json() if _has_one_scale(game) else {"start": arm.start})
            if fresh:
                state["controller"] = fresh["controller"]
                own = own if own and all(own[key] == fresh[key] for key in ("controller", "band")) else fresh
            due, own = _due(game, player, state, _controller(game, player, state, own), at, True)
            model.save_players(connection, game, {player: own})
        return runs.new_run(player, TASK, state | due, **extra)._replace(hosted=name, arm=in_arm)

    def advance(
        self, connection: sa.Connection, name: str, played: Sequence[Played], at: float
    ) -> list[Run | Exception]:
        """Learn from the trials, and give each run with its next difficulty; or else why its trial is refused."""
        model, outcomes, touched = self._model(name), dict[str, Run | Exception](), list[int]()
        with model.opened(connection, True) as game:
            own: dict[str, Any] = dict.fromkeys(one.run.player for one in played)
            own |= model.load_players(connection, game, list(own))
            waves, turns = collections.defaultdict[int, list[tuple[Played, Trials]]](list), collections.Counter[str]()
            for one in played:
                try:
                    position = game.space.position(
                        one.run.state["difficulty"] if one.difficulty is None else one.difficulty
                    )
                    trial = game.checked(position, one.score or 0, one.seconds, at, one.cause)
                except InputError as refusal:
                    outcomes[one.run.id] = refusal
                    continue
                outcomes[one.run.id] = one.run
                if one.score is not None:
                    waves[turns[one.run.player]].append((one, trial))
                    turns[one.run.player] += 1
                    touched += [position] if isinstance(position, int) else []
            for wave in waves.values():
                outcomes |= _learn(game, wave, own, at)
            model.save(connection, game, touched)
            model.save_players(connection, game, own)
        return [outcomes[one.run.id] for one in played]


def _has_one_scale(game: Game) -> bool:
    return isinstance(game.space, Knobs) and not game.space.names


def _controller(game: Game, player: str, state: dict[str, Any], own: dict[str, Any] | None) -> Controller | None:
    """The player's own, in an arm that has one. The population's first controller goes back to the population."""
    controller = restore_controller(own) if own else None
    if state["controller"] != POPULATION:
        return controller
    if controller and controller.name == "bayes-1":
        game.first[player] = controller
    return None


def _learn(game: Game, wave: list[tuple[Played, Trials]], own: dict[str, Any], at: float) -> dict[str, Run]:
    """Each is of a different player. `own` has their controllers' states, and is brought up to date."""
    names, found = [one.run.player for one, _ in wave], {}
    controllers = [_controller(game, one.run.player, one.run.state, own[one.run.player]) for one, _ in wave]
    game.tell(names, Trials(*map(np.concatenate, zip(*(trial for _, trial in wave), strict=True))))
    for name, (one, trial), controller in zip(names, wave, controllers, strict=True):
        if controller:
            controller.tell(float(trial.score[0]), game.space.value(trial.difficulty[0]))
        due, own[name] = _due(game, name, one.run.state, controller, at, one.in_band)
        found[one.run.id] = one.run._replace(state=one.run.state | due)
    return found


def _due(
    game: Game, player: str, state: dict[str, Any], controller: Controller | None, at: float, in_band: bool
) -> tuple[dict[str, Any], dict[str, Any] | None]:
    """The next difficulty and any limit, which nobody `in_band` is at; and the state of the player's own controller."""
    if controller:
        return {"difficulty": controller.ask(), "at_limit": controller.at_limit}, controller.state()
    if state["controller"] in (FIXED, RANDOM):
        return {"difficulty": _unadapted(game, player, state), "at_limit": None}, None
    asking = PopulationController(game, player, Band(*state["band"]))
    due = {"difficulty": asking.ask(at=at), "at_limit": None if in_band else asking.at_limit}
    return due, game.first[player].state() if player in game.first else None


def _unadapted(game: Game, player: str, state: dict[str, Any]) -> Any:
    """`fixed` takes items in their order, and holds knobs at their start."""
    space, rng, fixed = game.space, np.random.default_rng(), state["controller"] == FIXED
    if isinstance(space, Items):
        offered = np.flatnonzero(space.model.items.used["retired"] == 0)
        trials = int(game.situation(player)[0].players["counts"][0, 0])
        return space.value(offered[trials % len(offered)] if fixed else rng.choice(offered))
    return state.get("start") or space.value(
        np.full(len(space.scales), 0.5) if fixed else rng.random(len(space.scales))
    )


def remove_game(connection: sa.Connection, name: str) -> None:
    """With all that was played of it."""
    runs.delete_runs(connection, tables.runs.c.hosted == name)
    connection.execute(tables.games.delete().where(tables.games.c.name == name))
    for table in (tables.items, tables.beliefs, tables.players, tables.activity):
        connection.execute(table.delete().where(table.c.game == name))
