"""A game, its players and a reward, as the vector env that the learner meets. It runs in NumPy and in JAX."""

import copy
import functools
import itertools
import operator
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
from evenmatch.opponents.lenience import of_round
from evenmatch.opponents.lenience import reward as lenient_reward
from evenmatch.opponents.reward import Reward, win
from evenmatch.opponents.rounds import Player, Rounds
from evenmatch.runtime.opponent import lenience
from evenmatch.runtime.opponent.agents import Agent, Goal
from evenmatch.runtime.opponent.inputs import RELATIVE_INPUTS, held_back, network_inputs, out_of_reach
from evenmatch.runtime.policy import Header

LEAGUE = Player("league", rounds.at_random)
SELF = Player("self", rounds.at_random)
"""These two are snapshots. On a side that no snapshot fits, they play at random."""

WINNING = Fraction(65, 100)
CRITIC_OBSERVATIONS = 2
"""Whether the round is played to win, and the player's strength."""


class Stage(NamedTuple):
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
    """With the league: the share of the steps that go before the balancing."""
    schedule: str = "SSSSSSESSSSSS"
    """Self-play or an exploiter, in each equal block of those steps. Sides that are not mirrored take turns instead."""

    def has(self, player: Player) -> bool:
        return player in self.players

    def header_for(self, theirs: Header | None) -> Header:
        """That of a policy for the side which `theirs` describes."""
        if theirs is None or alike(theirs, self.header):
            return self.header
        inputs, seen = (*theirs.observations, *RELATIVE_INPUTS), theirs.observations
        return replace(self.header, observations=seen, inputs=inputs, actions=theirs.actions, spaces=theirs.spaces)


def check_players(game: Game, players: Sequence[Player]) -> None:
    """That each can take the game's other sides."""
    if SELF in players and not game.symmetric:
        raise InputError("the sides of this game have different spaces, so the opponent cannot play itself")
    for player, side in itertools.product(players, rounds.player_sides(game)):
        player.agent(game.headers[side])


class Notes(NamedTuple):
    """What the league reads of each step."""

    player: Array
    """An index into `player_names`."""
    usual: Array
    """Whether the band holds the middle of the usual one. Others are slow to reach, whoever the player is."""
    lead: Array
    gain: Array


def player_names(task: Task) -> list[str]:
    """The league's slots come first."""
    return [*ladder.RUNGS * task.has(LEAGUE), *(player.name for player in _others(task))]


def _others(task: Task) -> list[Player]:
    return [player for player in task.players if player != LEAGUE]


class Environment:
    def __init__(self, game: Game, task: Task, critic_observations: bool) -> None:
        self._game, self._task, self._critic_observations, self.xp = game, task, critic_observations, game.xp
        self._agents = {
            side: [p.agent(game.headers[side]) for p in _others(task)] for side in rounds.player_sides(game)
        }
        self._stage, self._pool = BALANCING, dict[str, ladder.Weights]()
        self._casts: dict[int, Any] = {}

    def during(self, stage: Stage, pool: Mapping[str, ladder.Weights]) -> "Environment":
        """The same rounds, in this stage of the league, against these snapshots."""
        changed = copy.copy(self)
        changed._stage, changed._pool, changed._casts = stage, dict(pool), {}
        return changed

    def _shares(self, count: int) -> tuple[int, list[slice]]:
        """How many sub-envs the league takes, and those of each other player. Each has at least one."""
        others = _others(self._task) if self._stage.side == OPPONENT else []
        first = count // (2 if others else 1) if self._task.has(LEAGUE) else 0
        weights = np.cumsum([0, *(player.share for player in others)])
        spare = count - first - len(others)
        ends = first + np.arange(len(weights)) + np.round(spare * weights / (weights[-1] or 1)).astype(int)
        return first, [slice(*pair) for pair in zip(ends[:-1].tolist(), ends[1:].tolist(), strict=True)]

    def _cast(self, count: int) -> tuple[dict[int, list[tuple[Agent, Goal, slice]]], Array, Array]:
        """Who takes each of the other sides; and for each sub-env, its player's index and strength."""
        if count in self._casts:
            return self._casts[count]
        game, task, (first, shares) = self._game, self._task, self._shares(count)
        slot = np.arange(first) * ladder.SLOTS // max(first, 1)
        index, strength = np.zeros(count, np.int32), np.ones(count, np.float32)
        index[:first], strength[:first] = slot, _STRENGTHS[self._stage][slot]
        for i, rows in enumerate(shares):
            index[rows] = i + ladder.SLOTS * (first > 0)
        casts: dict[int, list[tuple[Agent, Goal, slice]]] = {}
        played = task.header_for(game.headers[PLAYER]) if first and self._stage.side == OPPONENT else task.header
        for side in {*range(len(game.headers))} - {self._stage.side}:
            casts[side] = []
            if first:
                fits = side <= PLAYER or alike(game.headers[side], played)
                agent = ladder.Snapshots(played, self._pool["league"]) if fits else LEAGUE.agent(game.headers[side])
                casts[side].append((agent, ladder.to_win(played, strength[:first]), slice(0, first)))
            for player, agent, rows in zip(_others(task), self._agents.get(side, ()), shares, strict=False):
                agent = ladder.Snapshots(task.header, self._pool["self"]) if player == SELF else agent
                casts[side].append((agent, rounds.own_band(agent, rows.stop - rows.start), rows))
        self._casts[count] = casts, index, strength
        return self._casts[count]

    def _band(self, now: Rounds) -> tuple[Array, Array, Array]:
        """Its two ends, and whether it is out of reach, so that the round is played to win."""
        xp, far = self.xp, out_of_reach(self._task.header)
        if self._stage != BALANCING:
            ends = xp.full(len(now.tick), far, xp.float32)
            return ends, ends, ends > 0
        drawn = xp.asarray(self._task.bands)[now.seeds[:, OPPONENT] % len(self._task.bands)]
        low, high = xp.where((now.tick < drawn[:, 4])[:, None], drawn[:, 0:2], drawn[:, 2:4]).T
        return low, high, low > far / 2

    def _lenience(self, now: Rounds, to_win: Array) -> lenience.Lenience:
        learns = self._stage == BALANCING and lenience.learned_by(self._task.header)
        return of_round(now.seeds[:, OPPONENT], to_win) if learns else lenience.NONE

    def _seeds(self, key: Any, count: int) -> Array:
        bits = key.integers(2**32, size=count, dtype=np.uint32) if self.xp is np else from_key(key, count, self.xp)
        return bits[:, None] ^ np.uint32(0x9E3779B9) * np.arange(len(self._game.headers), dtype=np.uint32)[::-1]

    def start(self, key: Any, games: int) -> Rounds:
        return self._until_its_turn(rounds.start(self._game, self._seeds(key, games)))

    def restart(self, now: Rounds, ended: Array, key: np.random.Generator) -> Rounds:
        return self._until_its_turn(rounds.restart(self._game, now, ended, self._seeds(key, len(ended))))

    def _until_its_turn(self, now: Rounds) -> Rounds:
        if not self._game.takes_turns:  # A compiled game starts before there is a pool to cast from.
            return now
        return rounds.until_turn(self._game, now, self._stage.side, self._cast(len(now.tick))[0])

    def observe(self, now: Rounds) -> tuple[Array, Array]:
        xp, side, (low, high, to_win) = self.xp, self._stage.side, self._band(now)
        header, seen = self._task.header_for(self._game.headers[side]), self._game.observe(now.state, side)
        inputs = network_inputs(header, seen.observation, seen.lead, low, high, xp, self._lenience(now, to_win))
        if self._critic_observations:
            inputs = xp.column_stack([inputs, to_win, self._cast(len(low))[2]])
        advised = self._game.advised(now.state, low) if side == OPPONENT else None
        masks = seen.mask, advised, ~held_back(header, seen.lead, high) if header.held_back else None
        given = [mask for mask in masks if mask is not None]
        return inputs, functools.reduce(operator.and_, given) if given else None

    def to_play(self, now: Rounds) -> Array:
        if self._game.takes_turns:
            return rounds.waiting_for(self._game, now, self._stage.side)
        return self._game.observe(now.state, self._stage.side, blind=True).to_play

    def step(self, now: Rounds, actions: Array, key: Any) -> tuple[Rounds, Outcome]:
        game, task, side, xp = self._game, self._task, self._stage.side, self.xp
        (low, high, to_win), (casts, index, _) = self._band(now), self._cast(len(actions))
        before = game.observe(now.state, side, blind=True).lead
        if game.takes_turns:
            then = self._until_its_turn(rounds.move(game, now, side, [actions]))
        else:
            sides = range(len(game.headers))
            then = rounds.advance(
                game, now, [rounds.decide(game, now, s, casts[s]) if s in casts else [actions] for s in sides]
            )
            then = rounds.play_out(game, then, side, casts, [actions])
        _, lead, _, terminated, truncated, *_ = game.observe(then.state, side, blind=True)
        if game.by_result:  # The result stands, even of a round that was cut short.
            terminated, truncated = terminated | truncated, truncated & False
        scale, gain = task.header.lead_scale, lead - before
        reward = win(before, lead, terminated, scale, xp) + task.aggression * win(0, xp.maximum(gain, 0), 0, scale, xp)
        if task.reward and self._stage == BALANCING:
            reward = xp.where(to_win, reward, task.reward(before, lead, terminated, low, high, xp))
        if (manner := self._lenience(now, to_win)) is not lenience.NONE:
            earned = lenient_reward(manner, gain, game.blunders(now.state), scale, xp)
            reward = xp.where(manner.hesitant, earned, reward)
            # It must neither hurry nor put off the end, or its strength would not hold through a round.
            terminated, truncated = terminated & ~manner.hesitant, truncated | terminated & manner.hesitant
        reward += game.reward_term(now.state, then.state, side, high, manner.hesitant)
        shown = (xp.where(to_win, usual, end) for usual, end in zip(task.header.band, (low, high), strict=True))
        notes = Notes(xp.asarray(index), zone(task.header.band.middle, low, high) == 0, lead, gain)
        return then, Outcome(reward, terminated, truncated, zone(lead, *shown) == 0, notes, before <= (low + high) / 2)

    @property
    def num_envs(self) -> int:
        return self._game.num_envs

    def close(self) -> None:
        self._game.close()
