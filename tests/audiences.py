"""Simulated audiences who leave a game, and their logs. They share no code with the package.

Each player has a normal-ogive curve, a patience of their own, and one of several ways to judge how it is going.
"""

import math
from dataclasses import dataclass

import numpy as np
import polars as pl

ERF = np.vectorize(math.erf)
DAY, START = 86_400, 1_700_000_000
LEVELS, ITEMS = 7, 60


@dataclass(frozen=True)
class Crowd:
    likes: float | None
    """The score at which they stay longest. With None, scores make no difference."""
    judges: str = "mood"
    """By a fading "mood", a "window" of the last eight scores, or the "chance" that they felt they had."""
    parts: int = 1
    """A score is the share right of so many."""
    weak_leave: bool = False
    """Whether weaker players are less patient, whatever they score."""

    def discontent(self, scores, chances):
        """`scores` and `chances` are [trials so far, players]."""
        if self.likes is None:
            return 0.0
        if self.judges == "window":
            return 4 * np.abs(scores[-8:].mean(axis=0) - self.likes) * (len(scores) >= 3)
        if self.judges == "chance":
            return 2 - 2 * np.exp(-(((chances[-3:].mean(axis=0) - self.likes) / 0.25) ** 2))
        fading = 0.75 ** np.arange(len(scores))[::-1]
        return 7 * ((0.25 * fading @ scores + 0.75 ** len(scores) * 0.7) - self.likes) ** 2


def ogive(margin):
    return 0.02 + 0.96 * (1 + ERF(margin / 0.2 / math.sqrt(2))) / 2


class Visit:
    """Some players who play side by side until each leaves."""

    def __init__(self, crowd, players, rng):
        self.crowd, self.rng, self.skill = crowd, rng, rng.normal(0.62, 0.12, players)
        self.impatience = rng.normal(-3.7, 0.4, players) - 5 * (self.skill - 0.62) * crowd.weak_leave
        self.scores, self.chances, self.here = np.zeros((0, players)), np.zeros((0, players)), np.ones(players, bool)

    def play(self, hardness):
        """Returns everyone's score. Some then leave."""
        trial = len(self.scores)
        chance = ogive(self.skill + 0.05 * (1 - math.exp(-trial / 20)) - hardness)
        score = self.rng.binomial(self.crowd.parts, chance) / self.crowd.parts
        self.scores, self.chances = np.vstack([self.scores, score]), np.vstack([self.chances, chance])
        urge = self.impatience + 0.6 * math.exp(-trial / 5) + self.crowd.discontent(self.scores, self.chances)
        self.here = self.here & (self.rng.random(len(score)) > 1 - np.exp(-np.exp(urge)))
        return score


def hardness_of(kind, item, dial):
    own = (np.arange(ITEMS) * 37 % ITEMS / (ITEMS - 1))[item]
    return own if kind == "items" else 0.3 * own + 0.8 * dial - 0.05 if kind == "campaign" else dial


def log_of(crowd, kind="scale", players=3000, seed=0, days=30, easiest=(0, 1)):
    """A log with random difficulties, which ends after so many `days` while some are still playing.

    `kind` is scale, levels, items or campaign. Each player's difficulties scatter around a point within `easiest`.
    """
    rng = np.random.default_rng(seed)
    visit, clock, usual = (
        Visit(crowd, players, rng),
        rng.uniform(0, days * DAY, players),
        rng.uniform(*easiest, players),
    )
    item, rows, by_hardness = np.zeros(players, int), [], np.argsort(np.arange(ITEMS) * 37 % ITEMS)
    while (seen := visit.here & (clock < days * DAY)).any() and len(rows) < 400:
        dial = np.clip(0.8 * usual + rng.normal(0.05, 0.12, players), easiest[0], easiest[1])
        dial = np.round(dial * (LEVELS - 1)) / (LEVELS - 1) if kind == "levels" else dial.round(3)
        item = by_hardness[np.round(dial * (ITEMS - 1)).astype(int)] if kind == "items" else item
        score = visit.play(hardness_of(kind, item, dial))
        shown = np.round(1 + dial * (LEVELS - 1)).astype(int) if kind == "levels" else dial
        row = {"player": np.arange(players), "item": item, "difficulty": shown, "score": score, "at": START + clock}
        rows.append(pl.DataFrame(row).filter(seen))
        item = (item + (score >= 0.5)) % ITEMS
        clock = clock + np.where(rng.random(players) < 0.1, rng.exponential(2 * DAY, players), 40)
    unused = {"items": ["difficulty"], "campaign": []}.get(kind, ["item"])
    return pl.concat(rows).drop(unused).with_columns(pl.col("at").round()).sort("at", maintain_order=True)


FLAGS = {"scale": {}, "levels": {}, "items": {"item": "item"}, "campaign": {"item": "item", "difficulty": "difficulty"}}
