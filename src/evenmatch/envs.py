"""The games' Gymnasium and PettingZoo faces. Importing this registers the Gymnasium ids."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from pettingzoo import ParallelEnv

from evenmatch.core import scalars
from evenmatch.core.arrays import Array, tree_map
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import MAX_SEED, InputError, finite, unknown, whole
from evenmatch.difficulty.task import PaperTask
from evenmatch.games.fight import observation, rewards, rules, styles, versions
from evenmatch.games.fight.players import named
from evenmatch.games.recall import metric
from evenmatch.games.recall.simulators import FreshBoards
from evenmatch.runtime.controllers.controller import score_band

__all__ = ["fight_parallel_env"]


def _require_no_rendering(render_mode: object) -> None:
    if render_mode is not None:
        raise InputError(f"render_mode must be None, not {render_mode!r}: `evenmatch play` shows the games")


class _Ring:
    """One fight, in plain Python numbers, and the options that both of its faces take."""

    def __init__(self, band: BandLike, reward: str, observations: str, stamina: bool, version: int | None) -> None:
        sizes = {"all": len(observation.NAMES), "paper": len(observation.PAPER)}
        if observations not in sizes:
            raise unknown("set of observations", observations, sizes)
        self.band, self.reward, self.stamina = Band.of(band), reward, stamina
        rewards.check(reward, self.band)
        self.size = sizes[observations]
        usual = versions.FIRST if observations == "paper" else versions.NEWEST
        self.rules = usual if version is None else versions.numbered(version)
        self.fight: rules.Fight | None = None

    def spaces(self) -> tuple[Box, Discrete]:
        return Box(-1, 1, (self.size,), np.float32), Discrete(len(rules.ACTIONS))

    def start(self) -> rules.Fight:
        self.fight = tree_map(np.ndarray.item, rules.start(1, self.stamina, np, self.rules))
        return self.fight

    def live(self) -> rules.Fight:
        if self.fight is None or self.fight.over:
            raise gymnasium.error.ResetNeeded("no round is under way: call reset()")
        return self.fight

    def step(self, own: Any, other: Any) -> rules.Fight:
        self.fight = rules.step(self.live(), self.checked(own), self.checked(other), scalars)
        return self.fight

    @staticmethod
    def checked(action: Any) -> int:
        return whole(action, "an action", 0, len(rules.ACTIONS) - 1)

    def seen(self, fight: rules.Fight) -> tuple[Array, dict[str, Any]]:
        return np.array(observation.columns(fight, self.size, self.band, scalars), np.float32), {"lead": fight.lead}

    def result(self, before: rules.Fight, after: rules.Fight) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        seen, info = self.seen(after)
        reward = rewards.reward(self.reward, self.band, before, after, scalars)
        return seen, float(reward), after.knockout, after.over and not after.knockout, info


class FightEnv(gymnasium.Env[Any, Any]):
    """The agent is the opponent, against a simulated player. One step is one tick, of 0.1 s.

    Actions: idle, forward, backward, duck, punch, kick. Observations: `observation.NAMES`, the paper's
    six first. Reward: the paper's BCR by default. A knockout terminates a round, and 100 s truncate it.
    `player` is a style's name or a player class; by default each round draws one of the paper's two.
    `rules` is their version: by default the newest, or with the paper's observations the first.
    """

    def __init__(
        self,
        player: Any = None,
        band: BandLike = observation.BAND,
        reward: str = "bcr",
        observations: str = "all",
        stamina: bool = False,
        render_mode: None = None,
        rules: int | None = None,
    ) -> None:
        _require_no_rendering(render_mode)
        self._ring = _Ring(band, reward, observations, stamina, rules)
        self.metadata = self.metadata | {"game_version": self._ring.rules.version}
        self.observation_space, self.action_space = self._ring.spaces()
        self._players = [named(one) for one in (styles.PAPER_SCENES if player is None else [player])]

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        player = self._players[self.np_random.integers(len(self._players))]
        self._player = player.alone(int(self.np_random.integers(MAX_SEED)))
        return self._ring.seen(self._ring.start())

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        before, action = self._ring.live(), self._ring.checked(action)
        return self._ring.result(before, self._ring.step(action, self._player(before.swapped)))


class FightParallelEnv(ParallelEnv):  # type: ignore[misc]
    """Both sides of the fight, "opponent" and "player". Each sees, and is paid, as `FightEnv`'s agent is."""

    render_mode = None

    def __init__(self, ring: _Ring) -> None:
        self._ring = ring
        self.metadata = {"name": "evenmatch_fight_v0", "render_modes": [], "game_version": ring.rules.version}
        self.possible_agents = ["opponent", "player"]
        self.agents: list[str] = []
        self._spaces = {agent: ring.spaces() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Box:
        return self._spaces[agent][0]

    def action_space(self, agent: str) -> Discrete:
        return self._spaces[agent][1]

    def _by_agent(self, opponents: tuple[Any, ...], players: tuple[Any, ...]) -> tuple[dict[str, Any], ...]:
        return tuple(
            dict(zip(self.possible_agents, pair, strict=True)) for pair in zip(opponents, players, strict=True)
        )

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[dict[str, Any], ...]:
        self.agents = list(self.possible_agents)
        fight = self._ring.start()
        return self._by_agent(self._ring.seen(fight), self._ring.seen(fight.swapped))

    def step(self, actions: dict[str, Any]) -> tuple[dict[str, Any], ...]:
        before = self._ring.live()
        after = self._ring.step(actions.get("opponent"), actions.get("player"))
        if after.over:
            self.agents = []
        return self._by_agent(self._ring.result(before, after), self._ring.result(before.swapped, after.swapped))


def fight_parallel_env(
    band: BandLike = observation.BAND,
    reward: str = "bcr",
    observations: str = "all",
    stamina: bool = False,
    rules: int | None = None,
) -> FightParallelEnv:
    """The fight as a PettingZoo parallel environment."""
    return FightParallelEnv(_Ring(band, reward, observations, stamina, rules))


class RecallEnv(gymnasium.Env[Any, Any]):
    """The agent is the controller, and each episode is a new simulated player's 20 trials.

    Observation: the last difficulty and score. Action: the next difficulty, clipped to 0..1. Reward: R1 by
    default. `reset` plays the first trial, at medium difficulty; the 19th step truncates the episode.
    """

    def __init__(
        self,
        band: BandLike | None = None,
        reward: str = "r1",
        alpha: metric.Alpha = metric.EQUAL,
        render_mode: None = None,
    ) -> None:
        _require_no_rendering(render_mode)
        self._task = PaperTask(FreshBoards(metric.checked_alpha(alpha)), score_band(band), reward)
        self.observation_space = Box(0, 1, (2,), np.float32)
        self.action_space = Box(0, 1, (1,), np.float32)

    def _seen(self) -> tuple[Array, dict[str, Any]]:
        (difficulty,), (score,) = self._state.difficulty, self._state.score
        return np.array([difficulty, score], np.float32), {"score": float(score)}

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self._state = self._task.start(self._task.simulator.draw(1, self.np_random, np), self.np_random)
        return self._seen()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if np.size(action) != 1:
            raise InputError(f"an action is one difficulty, not {action!r}")
        difficulty = np.array([finite(np.ravel(action)[0], "the difficulty")])
        self._state, outcome = self._task.step(self._state, difficulty, self.np_random)
        seen, info = self._seen()
        return seen, float(outcome.reward[0]), False, bool(outcome.truncated[0]), info


gymnasium.register("evenmatch/Fight-v0", entry_point="evenmatch.envs:FightEnv")
gymnasium.register("evenmatch/Recall-v0", entry_point="evenmatch.envs:RecallEnv")
