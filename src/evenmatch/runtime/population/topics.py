"""Each player's skill in each topic, as an offset from their skill in the whole game.

An offset is expected to follow the player's offsets in other topics, by weights that are learned from all players.
Answers in a topic tell of the sum of skill and offset. So when answers elsewhere move the skill, the offset moves back.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.packing import packed, unpacked
from evenmatch.runtime.population.columns import Banked, Column, column_of, estimate_of, namespace
from evenmatch.runtime.population.meetings import Meetings
from evenmatch.runtime.population.model import Situation
from evenmatch.runtime.population.parameters import Prior, Priors, sizes
from evenmatch.runtime.population.records import record_type, require_no_negatives
from evenmatch.runtime.response import sigmoid

PRIORS: Priors = {"topic_variance": sizes([0.7**2], 1.3), "topic_history": Prior([0.0, 0.0, 0.0], (0.2, 0.5, 0.1))}
"""The second has the log-odds that are owed to many trials in a topic, to having just met it, and to time away."""
MOST_RELATED = 64
"""So many of a game's topics, the first, are related in pairs. Others are related by the player's skill alone."""
_WANDER = 0.004
"""The variance that an offset gains with each trial in its topic."""
_TIED_TRIALS = 100
"""Over so many trials, a change in skill comes to be taken for a real one, and no longer moves an offset back."""
_STRONG_RELATION = 0.5
"""The deviation of the weight between two topics, if there is one."""
_RELATIVES = 1.0
"""How many others a topic is expected to follow."""
_SINGLE = np.dtype("<f4")


class _Shown(NamedTuple):
    """What one player's answers in one topic have shown. It is all zeros if there were none."""

    trials: Column = 0.0
    information: Column = 0.0
    pull: Column = 0.0
    """The natural parameters of their evidence on the offset."""
    leaning: Column = 0.0
    """The offset by that evidence alone."""
    skill: Column = 0.0
    all_trials: Column = 0.0
    clock: Column = 0.0
    """The player's, after their last answer there."""


_SHOWN = record_type(dict.fromkeys(("player", "item", *_Shown._fields), ()), "<f4")


class Offset(NamedTuple):
    """What is believed of some players' offsets, each in one topic."""

    topics: Array
    """Their numbers, from 1. 0 is no topic."""
    share: Column
    """The part of an item that is of this topic."""
    mean: Banked
    variance: Banked
    """Given the skill."""
    tie: Banked
    """By how much the offset falls when the skill rises by 1."""
    practice: Banked
    """What is owed to their history with the topic. It is no part of the `mean`."""
    shown: _Shown
    """With its pull as at the skill of now."""
    leanings: Array
    """[players, related topics + 1]"""


class TopicSkills:
    """`shown` has what each player has shown in each topic, and the rest is how topics are related."""

    def __init__(self) -> None:
        self.shown = Meetings(_SHOWN, ("trials", "information"))
        self._relate(np.zeros((2, 1, 1), _SINGLE))

    def _relate(self, evidence: Array) -> None:
        """Take the information and the pull [2, topics, topics] on the weight by which each topic follows each.

        Most are unrelated. So a weight counts by the chance that there is one: a spike-and-slab prior.
        """
        self._evidence, (information, pull) = evidence, evidence.astype(float)
        variance = 1 / (information + _STRONG_RELATION**-2)
        odds = np.log(variance / _STRONG_RELATION**2 * (_RELATIVES / len(pull)) ** 2) + pull * pull * variance
        self._weights = pull * variance * sigmoid(odds / 2)

    def make_room(self, topics: int) -> None:
        more = min(topics, MOST_RELATED) + 1 - len(self._weights)
        self._relate(np.pad(self._evidence, ((0, 0), (0, more), (0, more))))

    def offsets(self, now: Situation, topics: list[Array], shares: list[Column]) -> list[Offset]:
        """For each of `topics` [n]: each player's offset in their own; or one player's in all."""
        players, related = now.index.tolist(), range(len(self._weights))
        rows = [row for player in players for row in self.shown.rows_of(player, related)]
        leanings = self.shown.table.rows.take(rows)["leaning"].reshape(len(players), -1)
        return [self._offset(now, own, share, leanings) for own, share in zip(topics, shares, strict=True)]

    def _offset(self, now: Situation, topics: Array, share: Column, leanings: Array) -> Offset:
        shown, each = _Shown(*self.shown.of(now.index.tolist(), topics.tolist()) or ()), now.values.each
        expected = column_of((self._weights[topics * (topics < len(self._weights))] * leanings).sum(axis=1))
        since = abs(now.player.trials - shown.all_trials) / _TIED_TRIALS
        gap = abs(now.player.clock - shown.clock)
        tied = shown.information / (1 + since + gap / each["absence"][0])
        pull = shown.pull - tied * (now.belief.mean - now.trend - shown.skill)
        precision = 1 / each["topic_variance"][0]
        variance = 1 / (precision + shown.information)
        xp, met = namespace(shown.trials), shown.trials > 0
        history = xp.log1p(shown.trials), met / xp.sqrt(1 + gap / 10), met * xp.log1p(gap / 600)
        practice = now.values.weighted_sum("topic_history", history)
        mean, shown = variance * (pull + precision * expected), shown._replace(pull=estimate_of(pull))
        return Offset(topics, share, mean, variance, variance * tied, practice, shown, leanings)

    def learn(self, now: Situation, offset: Offset, surprise: Column, noise: Column, moved: Column) -> None:
        """Add one answer of each player, which `moved` their skill by so much.

        It was as if the sum of their skill and offsets were seen to be a `surprise` above its mean, with a variance of
        `noise` beside those of the skill and of this offset.
        """
        shown, share = offset.shown, offset.share
        added = share * share / noise
        information = shown.information + added
        pull = shown.pull + added * estimate_of(offset.mean) + share * surprise / noise - information * moved
        kept = 1 / (1 + _WANDER * information)
        leaning = pull / (information + 1 / now.values["topic_variance"][0, 0])
        skill = estimate_of(now.belief.mean - now.trend) + moved
        counts = shown.trials + 1, information * kept, pull * kept, leaning, skill, now.player.trials, now.player.clock
        if len(now.index) == 1:
            if share:
                self.shown.record(now.index, offset.topics, counts)
        elif (has := offset.topics > 0).any():
            own = [column_of(np.broadcast_to(one, has.shape)[has]) for one in counts]
            self.shown.record(now.index[has], offset.topics[has], own)

    def teach(self, now: Situation, offset: Offset, pull: Column, information: Column) -> None:
        """Add the `pull` on each player's log-odds, and its `information`, to how this topic follows the others."""
        rows = offset.topics * (offset.topics < len(self._weights))
        reliance = offset.share * estimate_of(offset.variance) / now.values["topic_variance"][0, 0] * (rows > 0)
        loadings = offset.leanings * reliance[:, None] * (rows[:, None] != np.arange(len(self._weights)))
        added = loadings * loadings * np.reshape(information, (-1, 1))
        pulled = added * self._weights[rows] + loadings * np.reshape(pull, (-1, 1))
        np.add.at(self._evidence[0], rows, added)
        np.add.at(self._evidence[1], rows, pulled)
        self._relate(self._evidence)

    def shared(self) -> dict[str, Any]:
        return {"relations": packed(self._evidence)}

    def resume_shared(self, state: Mapping[str, Any], topics: int) -> None:
        size = min(topics, MOST_RELATED) + 1
        evidence = unpacked(state["relations"], _SINGLE, 2 * size * size, "topics").reshape(2, size, size)
        require_no_negatives("topics", evidence[0])
        self._relate(evidence)
