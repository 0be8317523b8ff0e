"""Agents at play in a game: what training, the survey and evaluation all do at each step."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace, tree_map
from evenmatch.core.errors import InputError
from evenmatch.core.noise import uniform
from evenmatch.opponents.game import OPPONENT, PLAYER, Game, where_rows
from evenmatch.runtime.opponent import layout
from evenmatch.runtime.opponent.agents import Agent, RandomAgent
from evenmatch.runtime.opponent.tendency import Noise
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy import Header

_FIRST_STREAM = 8
"""The streams below it are for scripts."""
_MOST_REPLIES = 10_000

Cast: TypeAlias = Sequence[tuple[Agent, Goal, slice]]
"""Who takes one side, with which goal, in which sub-envs."""
Casts: TypeAlias = Mapping[int, Cast]
"""By side, for all but the one whose actions the caller gives."""


class Player(NamedTuple):
    """Someone to play against."""

    name: str
    agent: Callable[[Header | None], Agent]
    """Makes them, for the side with that header."""
    share: float = 1
    """Of the sub-envs in a training, as a weight."""

    def agents(self, game: Game) -> list[Agent]:
        """Make one for each side of the game but the opponent's."""
        return [self.agent(game.headers[side]) for side in game.player_sides]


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
    """Begin a new round wherever one has `ended`. It is for NumPy alone."""
    state = game.restart(rounds.state, ended, seeds[:, -1])
    return where_rows(ended, _before_any_step(game, seeds), rounds)._replace(state=state)


def decide(game: Game, rounds: Rounds, side: int, cast: Cast) -> list[Any]:
    """Return the actions of each agent in the `cast`."""
    seen = game.observe(rounds.state, side, blind=not any(agent.observes for agent, _, _ in cast))
    seen, parts = seen._replace(last_action=rounds.last_actions[side], seed=rounds.seeds[:, side], tick=rounds.tick), []
    for agent, goal, rows in cast:
        own = tree_map(lambda x, rows=rows: x if isinstance(x, bool) else x[rows], seen)
        parts.append(agent.act(own, goal, _noise(own.seed, own.tick, game.xp), game.xp))
    return parts


def _noise(seed: Array, tick: Array, xp: Namespace) -> Noise:
    return lambda count: uniform(seed[:, None], tick[:, None], [_FIRST_STREAM + np.arange(count)], xp)[0]


def _advance(game: Game, rounds: Rounds, decided: Sequence[list[Any]], rows: Array = None) -> Rounds:
    """Take one step, with what `decide` gave for each side. If `rows` are given, only those have moved."""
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
    counted = rounds.tick + 1, tuple(last_actions)
    if rows is not None:
        counted = where_rows(rows, counted, (rounds.tick, rounds.last_actions))
    return Rounds(game.step(rounds.state, actions), rounds.seeds, *counted)


def step(game: Game, rounds: Rounds, side: int, actions: list[Any], casts: Casts, rows: Array = None) -> Rounds:
    """Play `side`'s `actions`, and the others': at the same time, or as replies where sides take turns."""
    if game.takes_turns:
        return replies(game, _move(game, rounds, side, actions), casts)
    decided = [actions if own == side else decide(game, rounds, own, casts[own]) for own in range(len(game.headers))]
    return _advance(game, rounds, decided, rows)


def _move(game: Game, rounds: Rounds, side: int, actions: list[Any]) -> Rounds:
    """Play one side's move, wherever it is its turn."""
    decided = [actions if own == side else [[None] * len(rounds.tick)] for own in range(len(game.headers))]
    return _advance(game, rounds, decided, waiting_for(game, rounds, side))


def waiting_for(game: Game, rounds: Rounds, side: int) -> Array:
    seen = game.observe(rounds.state, side, blind=True)
    return seen.to_play & ~seen.terminated & ~seen.truncated


def replies(game: Game, rounds: Rounds, casts: Casts) -> Rounds:
    """Where sides take turns, let the `casts` move until no round waits for any of them."""
    for _ in range(_MOST_REPLIES):
        side = next((side for side in casts if game.takes_turns and waiting_for(game, rounds, side).any()), None)
        if side is None:
            return rounds
        rounds = _move(game, rounds, side, decide(game, rounds, side, casts[side]))
    raise InputError(f"the other sides made {_MOST_REPLIES:,} moves in a row: check that the game passes the turn on")


def play_out(game: Game, rounds: Rounds, side: int, last: list[Any], casts: Casts) -> Rounds:
    """Let the others finish each round that `side` has left, so that its `last` actions are paid for how that ends."""
    for _ in range(_MOST_REPLIES):
        if game.takes_turns or (rows := game.play_on_without(side)) is None:
            return rounds
        rounds = step(game, rounds, side, last, casts, rows)
    raise InputError(f"a round went on for {_MOST_REPLIES:,} steps after a side left: have the game end every agent")


def steps(
    game: Game, players: Sequence[Agent], begin: Callable[[], tuple[Array, Cast]], blind: bool = True
) -> Iterator[tuple[TimeStep, TimeStep, Any]]:
    """Play round after round, and yield what the opponent knew before and after each step, and then the game's state.

    `players` has an agent for each other side. `begin` is called at the start, and whenever rounds have ended. It
    returns the seeds [num_envs, sides] for new rounds, and who is to play the opponent's side.
    """
    casts = {side: [in_own_band(one, slice(0, game.num_envs))] for side, one in enumerate(players, PLAYER)}
    seeds, opponent = begin()
    now = start(game, seeds)
    while True:
        now = replies(game, now, casts)
        before = game.observe(now.state, OPPONENT, blind)
        now = step(game, now, OPPONENT, decide(game, now, OPPONENT, opponent), casts)
        after = game.observe(now.state, OPPONENT, blind)
        yield before, after, now.state
        if (ended := after.terminated | after.truncated).any():
            seeds, opponent = begin()
            now = restart(game, now, ended, seeds)


def in_own_band(agent: Agent, rows: slice) -> tuple[Agent, Goal, slice]:
    """Return the entry of a cast in which `agent` plays those sub-envs, and holds its own band if it has one."""
    band = agent.header.band if agent.has_dials else (0.0, 0.0)
    return agent, Goal(*(np.full(rows.stop - rows.start, end) for end in band)), rows
