"""Agents at play in a game: what training, the survey and evaluation all do at each step."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace, tree_map
from evenmatch.core.errors import InputError
from evenmatch.core.noise import uniform
from evenmatch.opponents.game import OPPONENT, PLAYER, Game, where_rows
from evenmatch.runtime.opponent import layout
from evenmatch.runtime.opponent.agents import Agent, Goal, RandomAgent
from evenmatch.runtime.policy import Header

_FIRST_STREAM = 8
"""The streams below it are for scripts."""
_MOST_REPLIES = 10_000

Cast: TypeAlias = Sequence[tuple[Agent, Goal, slice]]
"""Who takes one side, with which goal, in which sub-envs."""


class Player(NamedTuple):
    """Someone to play against."""

    name: str
    agent: Callable[[Header | None], Agent]
    """Makes them, for the side with that header."""
    share: float = 1
    """Of the sub-envs in a training, as a weight."""


def at_random(header: Header | None) -> Agent:
    if header is None:
        raise InputError(
            "only your own class can play the player's side, since its actions are of no kind that we take"
        )
    return RandomAgent("random", header)


RANDOM = Player("random", at_random)


def as_player(agent: Agent, share: float = 1) -> Player:
    return Player(agent.name, lambda _: agent, share)


class Rounds(NamedTuple):
    """The rounds under way. All noise comes from their seeds, so a round goes the same way in any batch."""

    state: Any
    seeds: Array
    """uint32 [num_envs, sides]."""
    tick: Array
    last_actions: tuple[Array, ...]


def _before_any_step(game: Game, seeds: Array) -> Rounds:
    xp, count = game.xp, len(seeds)
    last = tuple(header and xp.tile(header.actions.none, (count, 1)) for header in game.headers)
    return Rounds(None, seeds, xp.zeros(count, xp.int32), last)


def start(game: Game, seeds: Array) -> Rounds:
    return _before_any_step(game, seeds)._replace(state=game.reset(seeds[:, -1]))


def restart(game: Game, rounds: Rounds, ended: Array, seeds: Array) -> Rounds:
    """In NumPy: with a new round wherever one has `ended`."""
    state = game.restart(rounds.state, ended, seeds[:, -1])
    return where_rows(ended, _before_any_step(game, seeds), rounds)._replace(state=state)


def decide(game: Game, rounds: Rounds, side: int, cast: Cast) -> list[Any]:
    """The actions of each agent in the `cast`."""
    seen = game.observe(rounds.state, side, blind=not any(agent.observes for agent, _, _ in cast))
    seen, parts = seen._replace(last_action=rounds.last_actions[side], seed=rounds.seeds[:, side]), []
    for agent, goal, rows in cast:
        own, tick = tree_map(lambda x, rows=rows: x if isinstance(x, bool) else x[rows], (seen, rounds.tick))
        parts.append(agent.act(own, goal, _noise(own.seed, tick, game.xp), game.xp))
    return parts


def _noise(seed: Array, tick: Array, xp: Namespace) -> Callable[[int], Array]:
    return lambda count: uniform(seed[:, None], tick[:, None], [_FIRST_STREAM + np.arange(count)], xp)[0]


def advance(game: Game, rounds: Rounds, decided: Sequence[list[Any]]) -> Rounds:
    """One step, with what `decide` gave for each side."""
    actions, last_actions = [], []
    for header, parts, last in zip(game.headers, decided, rounds.last_actions, strict=True):
        if header and not any(isinstance(part, list) for part in parts):
            actions.append(last := game.xp.concatenate(parts).astype(last.dtype))
        elif header:
            own = [p if isinstance(p, list) else layout.game_actions(header.spaces["action"], p) for p in parts]
            actions.append([action for part in own for action in part])
            last = np.concatenate([last[: len(p)] if isinstance(p, list) else p for p in parts]).astype(last.dtype)
        else:
            actions.append([action for part in parts for action in part])
        last_actions.append(last)
    return Rounds(game.step(rounds.state, actions), rounds.seeds, rounds.tick + 1, tuple(last_actions))


def step(game: Game, rounds: Rounds, casts: Sequence[Cast]) -> Rounds:
    """One step, with agents on every side. Where sides take turns, it is the opponent's move and the replies."""
    if not game.takes_turns:
        return advance(game, rounds, [decide(game, rounds, side, cast) for side, cast in enumerate(casts)])
    rounds = move(game, rounds, OPPONENT, decide(game, rounds, OPPONENT, casts[OPPONENT]))
    return until_turn(game, rounds, OPPONENT, dict(enumerate(casts)))


def move(game: Game, rounds: Rounds, side: int, decided: list[Any]) -> Rounds:
    """One side's move, wherever it is its turn."""
    moves, waits = waiting_for(game, rounds, side), [[None] * len(rounds.tick)]
    after = advance(game, rounds, [decided if own == side else waits for own in range(len(game.headers))])
    return where_rows(moves, after._replace(state=None), rounds._replace(state=None))._replace(state=after.state)


def waiting_for(game: Game, rounds: Rounds, side: int) -> Array:
    seen = game.observe(rounds.state, side, blind=True)
    return seen.to_play & ~seen.terminated & ~seen.truncated


def until_turn(game: Game, rounds: Rounds, side: int, casts: Mapping[int, Cast]) -> Rounds:
    """Where sides take turns: the others move until it is `side`'s turn in every round that is not over."""
    others = [other for other in casts if other != side and game.takes_turns]
    for _ in range(_MOST_REPLIES):
        if (other := next((one for one in others if waiting_for(game, rounds, one).any()), None)) is None:
            return rounds
        rounds = move(game, rounds, other, decide(game, rounds, other, casts[other]))
    raise InputError(f"the other sides made {_MOST_REPLIES:,} moves in a row: check that the game passes the turn on")


def play_out(game: Game, rounds: Rounds, side: int, casts: Mapping[int, Cast], last: list[Any]) -> Rounds:
    """Where sides move at once: the others finish each round that `side` has left, so that its `last` actions are paid
    for how that round ends."""
    for _ in range(_MOST_REPLIES):
        if (rows := game.play_on_without(side)) is None:
            return rounds
        decided = [decide(game, rounds, own, casts[own]) if own in casts else last for own in range(len(game.headers))]
        after = advance(game, rounds, decided)
        rounds = where_rows(rows, after._replace(state=None), rounds._replace(state=None))._replace(state=after.state)
    raise InputError(f"a round went on for {_MOST_REPLIES:,} steps after a side left: have the game end every agent")


def own_band(agent: Agent, count: int) -> Goal:
    """The goal of a policy that takes the player's side."""
    return Goal(*(np.full(count, end) for end in (agent.header.band if agent.has_dials else (0.0, 0.0))))


def player_sides(game: Game) -> range:
    return range(PLAYER, len(game.headers))
