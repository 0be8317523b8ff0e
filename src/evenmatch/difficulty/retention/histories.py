"""From a log's trials to what a hazard is learned from: how each player had been doing, and whether they went on."""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.fits.samples import trial_numbers
from evenmatch.difficulty.population import states
from evenmatch.difficulty.population.batches import sampled
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.retention.hazard import SIGNALS, SKILL, Memory, Norms
from evenmatch.runtime.population.banks import Items
from evenmatch.runtime.population.model import Trials

LONGEST = 500
"""Only so many of a player's first trials are looked at."""
FEWEST_LEAVERS = 20
"""With fewer, there is too little to learn from."""
PASS = 0.5
_ENOUGH_TRIALS = 150_000
"""Of a larger log, players are sampled."""
_MOST_WEIGHT = 10
"""Of one long break, which stands for those like it that the log's end cut off."""
_STRAY = 0.001
"""Up to this share of a log's times may be far too late, as from a wrong clock, without moving its end."""


class Histories(NamedTuple):
    """Some trials of a log. Each field is an array [trials]."""

    player: Array
    trials: Array
    """How many the player had played, with this one."""
    signals: Array
    """[trials, signals]: the hazard's `SIGNALS` after it."""
    last: Array
    """Whether the log has no later trial of theirs."""
    on_a_break: Array
    """The chance that it would have none though they had not left."""

    def take(self, rows: Array) -> "Histories":
        return Histories(*(field[rows] for field in self))

    @property
    def leavers(self) -> int:
        """How many players have more likely left than not, for all that the length of their absence says."""
        return int(np.count_nonzero(self.last & (self.on_a_break < 0.05)))


class Followers:
    """New players of a game that is learned already, whose skills and recent scores are followed side by side."""

    def __init__(self, game: LearningGame, count: int, usual_score: float) -> None:
        self.learner = states.game_from(states.state_of(game, [])).learner
        self.index = np.array([self.learner.join() for _ in range(count)])
        self.memory = Memory(count, usual_score)

    def tell(self, trials: Trials) -> Array:
        """Follow one trial of each of some, who are numbered from 0 here. Returns their signals after it."""
        index = self.index[trials.player]
        expected = self.learner.learn(trials._replace(player=index, weight=0 * trials.weight), teaches=False)
        skill = self.learner.players.rows["belief"][index, : self.learner.model.skills].mean(axis=1)
        return self.memory.after(trials.player, trials.score, expected, skill)


def gaps(player: Array, clock: Array) -> Array:
    """Return the time from each trial to its player's next, or NaN if there is none."""
    order, found = np.argsort(player, kind="stable"), np.full(len(player), np.nan)
    goes_on = np.diff(player[order]) == 0
    found[order[:-1][goes_on]] = np.diff(clock[order])[goes_on]
    return found


def chance_of_a_break(player: Array, clock: Array) -> Array:
    """Return, for each trial, the share of breaks between trials that are longer than what was then left of the log."""
    early, late = np.quantile(clock, [_STRAY, 1 - _STRAY], method="lower")
    left = np.maximum(clock[clock <= late + (late - early) / 10].max() - clock, 0)
    breaks = np.sort(between := gaps(player, clock))[: np.count_nonzero(~np.isnan(between))]
    # A long break is seen only if it began early enough, so it counts for more.
    could_be_seen = 1 - np.searchsorted(np.sort(left), breaks) / len(left)
    weights = np.append(0, np.cumsum(1 / np.maximum(could_be_seen, 1 / _MOST_WEIGHT)))
    return 1 - weights[np.searchsorted(breaks, left, side="right")] / max(weights[-1], 1)


def _at_the_games_end(game: LearningGame, trials: Trials, played: Array) -> Array:
    """Whether nothing may have been left to play: after the most trials that anyone had, or passing the last item."""
    ended = played == played.max()
    if isinstance(bank := game.space, Items):
        item, count = bank.model.items_in(trials.difficulty), len(bank.ids)
        firsts = np.sort(np.unique(trials.player * count + item, return_index=True)[1])
        finales = firsts[trial_numbers(trials.player[firsts]) == count - 1]
        last_item = np.full(trials.player.max() + 1, -1)
        last_item[trials.player[finales]] = item[finales]
        ended |= (item == last_item[trials.player]) & (trials.score >= PASS)
    return ended


def histories_of(game: LearningGame, trials: Trials, clock: Array | None) -> tuple[Histories, Norms]:
    """Follow the players of a log again, in the `game` that has learned it. Returns them, and what is usual among them.

    `clock` has each trial's time. With none, the trials' order stands in for it.
    """
    played, clock = trial_numbers(trials.player) + 1, np.arange(len(trials.score)) if clock is None else clock
    last = played == np.bincount(trials.player)[trials.player]
    on_a_break = np.maximum(chance_of_a_break(trials.player, clock), _at_the_games_end(game, trials, played))
    rows = np.flatnonzero(played <= LONGEST)
    rows = rows[sampled(trials.player[rows], _ENOUGH_TRIALS, game.seed)]
    rows = rows[np.argsort(played[rows], kind="stable")]
    people, person = np.unique(trials.player[rows], return_inverse=True)
    chosen, usual_score = trials.take(rows)._replace(player=person), float(trials.score[rows].mean())
    followers, signals = Followers(game, len(people), usual_score), np.empty((len(rows), len(SIGNALS)))
    for turn in np.split(np.arange(len(rows)), np.flatnonzero(np.diff(played[rows])) + 1):
        for some in np.array_split(turn, 1 + len(turn) // 4096):
            signals[some] = followers.tell(chosen.take(some))
    found = Histories(people[person], played[rows], signals, last[rows], on_a_break[rows])
    return found, Norms(usual_score, float(signals[:, SKILL].mean()), float(signals[:, SKILL].std()) + 1e-6)
