"""A first look at a game, in random play: how far its lead goes, and by what steps. That sets the scales."""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.opponents import rounds
from evenmatch.opponents.game import NO_LEAD, OPPONENT, Game
from evenmatch.opponents.rounds import Player
from evenmatch.runtime.opponent.agents import Idle

NUM_ENVS = 8
_MOST_STEPS, _ENOUGH_ROUNDS, _ENOUGH_MOVES = 20_000, 8, 40


class Survey(NamedTuple):
    """What random play has shown of a game."""

    reach: float
    """The furthest from 0 that the lead went."""
    scale: float
    """A lead that matters, but is no rout: two typical scores, or a fifth of the reach if that is more."""
    result_after: float | None = None
    """In a game that has no lead but its result: the opponent's decisions in a round."""
    largest: float = 0
    """In such a game: the size of the largest value observed."""
    flows: bool = False
    """Whether the lead moves at most steps, as in a race, and not by a point now and then."""


def survey(game: Game, player: Player) -> Survey:
    """Play at random against `player`. In one sub-env the opponent is idle, which tends to show the lead's far end."""
    header, count, rng = game.headers[OPPONENT], game.num_envs, np.random.default_rng(0)
    assert header
    cast = [rounds.in_own_band(rounds.at_random(header), slice(int(count > 1), count))]
    if count > 1:
        cast.insert(0, rounds.in_own_band(Idle("idle", header), slice(0, 1)))

    def begin() -> tuple[Array, rounds.Cast]:
        return rng.integers(2**32, size=(count, len(game.headers)), dtype=np.uint32), cast

    moves: list[float] = []
    finished = np.zeros(count, int)
    steps, reach, largest = 0, 0.0, 0.0
    for before, after, _ in rounds.steps(game, player.agents(game), begin, blind=False):
        ended = after.terminated | after.truncated
        moves += (after.lead - before.lead)[(before.to_play | ended) & (after.lead != before.lead)].tolist()
        steps, finished = steps + count, finished + ended
        reach, largest = abs(after.lead).max(initial=reach), float(abs(before.observation).max(initial=largest))
        if _enough(steps, count, finished, len(moves)):
            break
    if game.by_result:
        if {*moves} == {1, -1} or 0 < len(moves) < finished.sum():
            return Survey(1, 1, round(steps / finished.sum()), largest)
        raise InputError(
            f"{NO_LEAD}. With no lead, its rewards must tell a win from a loss, but in {finished.sum():,} rounds of "
            "random play the result never changed"
        )
    if not moves:
        raise InputError(
            f"the lead never moved from {after.lead[0]:g} in {steps:,} steps of random play: check the lead "
            "function, or choose a lead that changes more often, such as health rather than rounds won"
        )
    scale = max(2 * float(np.median(np.abs(moves))), reach / 5)
    return Survey(float(reach), float(f"{scale:.2g}"), flows=len(moves) > steps / 2)


def _enough(steps: int, count: int, finished: Array, moves: int) -> bool:
    """A lead that has not moved yet is given a whole round in each sub-env, if that is not endless."""
    if not moves:
        return steps >= _MOST_STEPS * (1 if finished.all() else count)
    return steps >= _MOST_STEPS or (finished.all() and finished.sum() >= _ENOUGH_ROUNDS and moves >= _ENOUGH_MOVES)
