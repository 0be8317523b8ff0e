"""A game, its players and a reward, as the vector env that the learner meets. It runs in NumPy and in JAX."""

import copy
import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import zone
from evenmatch.core.errors import InputError
from evenmatch.core.noise import from_key
from evenmatch.learn.experience import Outcome
from evenmatch.opponents import ladder, rounds
from evenmatch.opponents.game import OPPONENT, PLAYER, Game, alike
from evenmatch.opponents.reward import Reward, win
from evenmatch.opponents.rounds import Casts, Player, Rounds
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.inputs import network_inputs, out_of_reach
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy import Header
from evenmatch.runtime.policy.header import RELATIVE_INPUTS

LEAGUE = Player("league", rounds.at_random)
SELF = Player("self", rounds.at_random)
"""These two are snapshots. On a side that no snapshot fits, they play at random."""

WINNING = Fraction(65, 100)
"""With the league: the usual share of the steps that go before the balancing."""
CRITIC_OBSERVATIONS = 2
"""Whether the round is played to win, and the player's strength."""


class Stage(NamedTuple):
    """A part of the league's training."""

    name: str
    side: int
    """The one that learns."""


SELF_PLAY, EXPLOITER, BALANCING = Stage("self-play", OPPONENT), Stage("exploiter", PLAYER), Stage("balancing", OPPONENT)
_STRENGTHS: dict[Stage, Array] = {
    SELF_PLAY: ladder.SPARRING,
    EXPLOITER: np.ones(ladder.SLOTS),
    BALANCING: ladder.STRENGTHS,
}


@dataclass(frozen=True)
class Task:
    """What an opponent is to learn."""

    header: Header
    reward: Reward | None
    """For a round with a band. None if all are played to win."""
    players: Sequence[Player]
    bands: Array
    """What rounds draw from: rows of a low and a high end, two more, and the step at which those take over."""
    aggression: float = 0
    """In a round played to win, how much more a point gained counts than one lost. It keeps self-play from stalling."""
    winning: Fraction = WINNING
    schedule: str = "SSSSSSESSSSSS"
    """Self-play or an exploiter, in each equal block of the `winning` steps. Unmirrored sides take turns instead."""
    hurries: bool = False
    """Whether the league hurries through the rest of a stage that has stopped learning."""

    def has(self, player: Player) -> bool:
        return player in self.players

    def header_for(self, theirs: Header | None) -> Header:
        """Return the header of a policy for the side which `theirs` describes."""
        if theirs is None or alike(theirs, self.header):
            return self.header
        inputs, seen = (*theirs.observations, *RELATIVE_INPUTS), theirs.observations
        return replace(self.header, observations=seen, inputs=inputs, actions=theirs.actions, spaces=theirs.spaces)


def check_players(game: Game, players: Sequence[Player]) -> None:
    """Raise `InputError` unless each of the players can take the game's other sides."""
    if SELF in players and not game.symmetric:
        raise InputError("the sides of this game have different spaces, so the opponent cannot play itself")
    for player in players:
        player.agents(game)


class StepNotes(NamedTuple):
    """What the league reads of each step."""

    player: Array
    """An index into `player_names`."""
    usual: Array
    """Whether the band holds the middle of the usual one. Others are slow to reach, whoever the player is."""
    lead: Array
    gain: Array


def player_names(task: Task) -> list[str]:
    """Return a name for each of the league's slots, and then each other player's."""
    return [*ladder.RUNGS * task.has(LEAGUE), *(player.name for player in _others(task))]


def _others(task: Task) -> list[Player]:
    return [player for player in task.players if player != LEAGUE]


class Seating(NamedTuple):
    """Whom the learner meets."""

    casts: Casts
    player: Array
    """For each sub-env, an index into `player_names`."""
    strength: Array
    """For each sub-env, its player's."""


class Environment:
    """The rounds of a training, from the side that is learning.

    A game that knows more of good play than its lead tells may subclass this, and amend `shown` and `outcome`.
    """

    def __init__(self, game: Game, task: Task, critic_observations: bool) -> None:
        self.game, self.task, self.stage, self.xp = game, task, BALANCING, game.xp
        self._critic_observations = critic_observations
        self._agents = {side: [p.agent(game.headers[side]) for p in _others(task)] for side in game.player_sides}
        self._pool: Mapping[str, ladder.Weights] = {}
        self._seatings: dict[int, Seating] = {}

    def during(self, stage: Stage, pool: Mapping[str, ladder.Weights]) -> "Environment":
        """Return the same rounds, in this stage of the league, against these snapshots."""
        changed = copy.copy(self)
        changed.stage, changed._pool, changed._seatings = stage, pool, {}
        return changed

    def _shares(self, count: int) -> tuple[int, list[slice]]:
        """Return how many sub-envs the league takes, and those of each other player. Each has at least one."""
        others = _others(self.task) if self.stage.side == OPPONENT else []
        first = count // (2 if others else 1) if self.task.has(LEAGUE) else 0
        weights = np.cumsum([0, *(player.share for player in others)])
        spare = count - first - len(others)
        ends = first + np.arange(len(weights)) + np.round(spare * weights / (weights[-1] or 1)).astype(int)
        return first, [slice(*pair) for pair in itertools.pairwise(ends.tolist())]

    def _seating(self, now: Rounds) -> Seating:
        if (count := len(now.tick)) in self._seatings:
            return self._seatings[count]
        game, task = self.game, self.task
        first, shares = self._shares(count)
        index, strength = np.zeros(count, np.int32), np.ones(count, np.float32)
        index[:first] = np.arange(first) * ladder.SLOTS // max(first, 1)
        strength[:first] = _STRENGTHS[self.stage][index[:first]]
        for i, rows in enumerate(shares):
            index[rows] = i + ladder.SLOTS * (first > 0)
        played = task.header_for(game.headers[PLAYER]) if first and self.stage.side == OPPONENT else task.header
        casts: dict[int, list[tuple[Agent, Goal, slice]]] = {}
        for side in {*range(len(game.headers))} - {self.stage.side}:
            casts[side] = []
            if first:
                fits = side <= PLAYER or alike(game.headers[side], played)
                agent = ladder.Snapshots(played, self._pool["league"]) if fits else LEAGUE.agent(game.headers[side])
                casts[side].append((agent, ladder.to_win(played, strength[:first]), slice(0, first)))
            for player, agent, rows in zip(_others(task), self._agents.get(side, ()), shares, strict=False):
                agent = ladder.Snapshots(task.header, self._pool["self"]) if player == SELF else agent
                casts[side].append(rounds.in_own_band(agent, rows))
        self._seatings[count] = Seating(casts, index, strength)
        return self._seatings[count]

    def goal(self, now: Rounds) -> Goal:
        """Return each round's band. Before the balancing, all are out of reach."""
        xp, bands = self.xp, self.task.bands
        if self.stage != BALANCING:
            far = xp.full(len(now.tick), out_of_reach(self.task.header), xp.float32)
            return Goal(far, far)
        drawn = xp.asarray(bands)[now.seeds[:, OPPONENT] % len(bands)]
        return Goal(*xp.where((now.tick < drawn[:, 4])[:, None], drawn[:, 0:2], drawn[:, 2:4]).T)

    def to_win(self, goal: Goal) -> Array:
        """Return where the band is out of reach, so that the round is played to win."""
        return goal.low > out_of_reach(self.task.header) / 2

    def shown(self, now: Rounds, goal: Goal) -> TimeStep:
        """Return what the learner sees, with the actions that it may take."""
        return self.game.observe(now.state, self.stage.side)

    def outcome(self, now: Rounds, then: Rounds, goal: Goal, before: Array) -> Outcome:
        """Return the reward for the step from `now`, when the lead was `before`, and whether the round is over."""
        task, xp, scale = self.task, self.xp, self.task.header.lead_scale
        after, to_win = self.game.observe(then.state, self.stage.side, blind=True), self.to_win(goal)
        lead, terminated, truncated, gain = after.lead, after.terminated, after.truncated, after.lead - before
        if self.game.by_result:  # The result stands, even of a round that was cut short.
            terminated, truncated = terminated | truncated, truncated & False
        reward = win(before, lead, terminated, scale, xp) + task.aggression * win(0, xp.maximum(gain, 0), 0, scale, xp)
        if task.reward and self.stage == BALANCING:
            reward = xp.where(to_win, reward, task.reward(before, lead, terminated, goal.low, goal.high, xp))
        usual = task.header.band
        in_band = xp.where(to_win, usual.contains(lead), zone(lead, goal.low, goal.high) == 0)
        notes = StepNotes(
            xp.asarray(self._seating(now).player), zone(usual.middle, goal.low, goal.high) == 0, lead, gain
        )
        return Outcome(reward, terminated, truncated, in_band, notes, guided=before <= (goal.low + goal.high) / 2)

    def _seeds(self, key: Any, count: int) -> Array:
        bits = key.integers(2**32, size=count, dtype=np.uint32) if self.xp is np else from_key(key, count, self.xp)
        return bits[:, None] ^ np.uint32(0x9E3779B9) * np.arange(len(self.game.headers), dtype=np.uint32)[::-1]

    def start(self, key: Any, games: int) -> Rounds:
        return self._until_its_turn(rounds.start(self.game, self._seeds(key, games)))

    def restart(self, now: Rounds, ended: Array, key: np.random.Generator) -> Rounds:
        return self._until_its_turn(rounds.restart(self.game, now, ended, self._seeds(key, len(ended))))

    def _until_its_turn(self, now: Rounds) -> Rounds:
        # A compiled game starts before there is a pool to seat its players from.
        return rounds.replies(self.game, now, self._seating(now).casts) if self.game.takes_turns else now

    def observe(self, now: Rounds) -> tuple[Array, Array]:
        """Return the network's inputs, and the actions that are allowed, or None if all are."""
        goal, header = self.goal(now), self.task.header_for(self.game.headers[self.stage.side])
        seen = self.shown(now, goal)
        inputs = network_inputs(header, seen, goal, self.xp)
        if self._critic_observations:
            inputs = self.xp.column_stack([inputs, self.to_win(goal), self._seating(now).strength])
        return inputs, seen.mask

    def to_play(self, now: Rounds) -> Array:
        if self.game.takes_turns:
            return rounds.waiting_for(self.game, now, self.stage.side)
        return self.game.observe(now.state, self.stage.side, blind=True).to_play

    def step(self, now: Rounds, actions: Array, key: Any) -> tuple[Rounds, Outcome]:
        game, side, casts = self.game, self.stage.side, self._seating(now).casts
        before = game.observe(now.state, side, blind=True).lead  # A Python game keeps only its latest state.
        then = rounds.play_out(game, rounds.step(game, now, side, [actions], casts), side, [actions], casts)
        return then, self.outcome(now, then, self.goal(now), before)

    @property
    def num_envs(self) -> int:
        return self.game.num_envs

    def close(self) -> None:
        self.game.close()
