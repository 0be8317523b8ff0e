"""Playing an opponent's rounds against one player, and recording them."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace, tree_map
from evenmatch.core.band import Band
from evenmatch.core.errors import MAX_SEED, InputError, whole
from evenmatch.opponents import rounds
from evenmatch.opponents.game import Game
from evenmatch.opponents.handicapped import Handicapped, Observed
from evenmatch.opponents.rounds import Player
from evenmatch.runtime.handicap.learned import ValuingAgent
from evenmatch.runtime.opponent.agents import Agent, Noise
from evenmatch.runtime.opponent.dials import dials_for
from evenmatch.runtime.opponent.seat import Seat
from evenmatch.runtime.opponent.time_step import Goal, TimeStep

LONGEST_ROUND = 100_000


@dataclass(frozen=True)
class Terms:
    """The terms on which every opponent and player meet. One seed gives every opponent the same players."""

    band: Band | None = None
    player_wins: float | None = None
    rounds: int = 100
    series: int = 20
    """With `player_wins`: how many rounds in a row a newcomer plays, before the next one starts afresh."""
    run_in: int = 0
    """The steps at the start of each round that BCM leaves out."""
    seed: int = 0

    def __post_init__(self) -> None:
        whole(self.rounds, "the number of rounds", 1, 10**6)
        whole(self.series, "the length of a series", 1, 100_000)
        if (self.band is None) == (self.player_wins is None):
            raise InputError("give a band or a win rate for the player, not both")

    @property
    def newcomers(self) -> int:
        return self.rounds if self.player_wins is None else -(-self.rounds // self.series)


class Round(NamedTuple):
    """The record of one round."""

    lead: Array
    """At the start, and after each step."""
    trace: Array
    terminated: bool
    goal: Goal
    seed: int
    """The player's."""
    beyond: bool = False
    """Whether the opponent then said that the player is too good for it."""


class _Queue:
    """The rounds that one sub-env owes: one newcomer's, then the next's. Round r is newcomer r % newcomers's."""

    def __init__(self, opponent: Agent, terms: Terms, newcomers: range) -> None:
        self._opponent, self._terms = opponent, terms
        self.due = [number for one in newcomers for number in range(one, terms.rounds, terms.newcomers)]
        self._welcome()
        self.steps: list[Array] = []
        """Of the round under way: the lead before and after each, and the game's trace."""
        self.waited, self.seat = 0, Seat()

    def _welcome(self) -> None:
        terms = self._terms
        seed = (terms.seed * terms.rounds + sum(self.due[:1])) % MAX_SEED
        self.dials = dials_for(self._opponent, terms.band, terms.player_wins, seed)

    def add(self, record: Array, acted: bool, last: bool) -> None:
        """Keep a step in which the opponent `acted`, or the `last`, since the result may come after it has left."""
        if not self.due:
            return
        if acted or (last and self.steps):
            self.steps.append(record)
        self.waited += 1
        if self.waited > LONGEST_ROUND:
            raise InputError(f"a round went on for {LONGEST_ROUND:,} steps: truncate it, as a TimeLimit does")

    def finish(self, terminated: bool, seeds: Array) -> dict[int, Round]:
        """Return the round that has ended, by its number; or nothing, if the opponent never joined it."""
        if not self.steps:
            return {}
        number = self.due.pop(0)
        before, after, *trace = np.array(self.steps).T
        self.steps, self.waited = [], 0
        finished = Round(np.append(before[0], after), trace, terminated, self.dials.goal, int(seeds[number, -1]))
        self.dials.tell(after[-1], [self.seat])
        self.seat = Seat()
        finished = finished._replace(beyond=self.dials.at_limit == "hardest")
        if self.due and self.due[0] < self._terms.newcomers:
            self._welcome()
        return {number: finished}


class _Eased(Agent):
    """An opponent whose goal in each sub-env is that of its own dials, which follow the round."""

    def __init__(self, opponent: Agent, queues: list[_Queue]) -> None:
        super().__init__(opponent.name, opponent.header)
        self._opponent, self._queues = opponent, queues

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Any:
        goals, leads = np.column_stack(goal), step.lead.tolist()
        for row in np.flatnonzero(np.broadcast_to(step.to_play, len(leads))).tolist():
            if (queue := self._queues[row]).due:
                low, high, strength = queue.dials.follow(queue.seat, leads[row])
                goals[row] = low, high, -1 if strength is None else strength
        return self._opponent.act(step, Goal(*goals.T), noise)


def play(game: Game, opponent: Agent, player: Player, terms: Terms) -> list[Round]:
    """Return the rounds in order. Each sub-env plays a set number, since the first to finish are the short ones."""
    count, shape = game.num_envs, (terms.rounds, len(game.headers))
    seeds = np.random.default_rng(terms.seed).integers(MAX_SEED, size=shape).astype(np.uint32)
    queues = [_Queue(opponent, terms, range(row, terms.newcomers, count)) for row in range(count)]
    agents = player.agents(game)
    dials: list[Any] = []
    if isinstance(opponent, ValuingAgent):
        if opponent.header.spaces["any_side"]:
            agents = [Observed(agent, dials, opponent.header.spaces["action"]["starts"][0]) for agent in agents]
        opponent = Handicapped(opponent, dials)
    elif terms.player_wins is not None and opponent.header.takes_strength:
        opponent = _Eased(opponent, queues)

    def begin() -> tuple[Array, rounds.Cast]:
        dials[:] = [queue.dials for queue in queues]
        goal = tree_map(lambda *each: np.array(each), *(own.goal for own in dials))
        return seeds[[queue.due[0] if queue.due else 0 for queue in queues]], [(opponent, goal, slice(count))]

    played: dict[int, Round] = {}
    for before, after, state in rounds.steps(game, agents, begin):
        records = np.column_stack([before.lead, after.lead, *game.trace(state)])
        ended = after.terminated | after.truncated
        acted = np.broadcast_to(before.to_play, count)
        for row, queue in enumerate(queues):
            queue.add(records[row], acted[row], ended[row])
        for row in np.flatnonzero(ended).tolist():
            played |= queues[row].finish(bool(after.terminated[row]), seeds)
        if len(played) == terms.rounds:
            break
    return [played[number] for number in range(terms.rounds)]
