"""Simulated players of a campaign, to judge a population on, and what it is compared with.

They share no code with its model: their curve is normal, the dial's steps are uneven, and its effect differs by level.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.difficulty.baselines import EloRatings

MOVES = list(range(12, -1, -1))
"""The dial: extra moves, from the easiest."""
BOSS_EVERY = 5
_REACH = 3.0
"""What the whole dial is worth in a usual level, in deviations of luck."""
_MOST_TRIES = 12
"""After so many, a player skips the level."""


class CampaignFamily(NamedTuple):
    """One kind of player. Each number is in deviations of luck."""

    gain: float = 0.0
    """What they gain from the first level to the last, beyond what the levels expect."""
    memory: float = 0.0
    """What they gain by each failure of a level."""
    quirks: float = 0.0
    """How much their skill differs from level to level."""


FAMILIES = {
    "steady": CampaignFamily(),
    "learning": CampaignFamily(gain=0.6, memory=0.15),
    "tiring": CampaignFamily(gain=-0.5),
    "uneven": CampaignFamily(quirks=0.2),
    "rattled": CampaignFamily(memory=-0.12),
}


class LevelDial(Protocol):
    """As much of a campaign's controller as is used here."""

    def ask(self, *, item: int, band: Band) -> Any: ...

    def tell(self, score: float, /) -> object: ...


class Playthrough(NamedTuple):
    """One player's campaign. Each field is an array [levels]."""

    chance: Array
    """Of passing on the first try."""
    tries: Array
    harder: Array
    """The retries that had fewer moves than the try before."""


class SimulatedCampaign:
    """So many `levels`, which grow harder unevenly, and players who take the `families` in turn."""

    def __init__(self, levels: int, families: Sequence[str], band: Band, boss_band: Band, seed: int) -> None:
        rng, bosses = np.random.default_rng([seed, 0]), np.arange(1, levels + 1) % BOSS_EVERY == 0
        self.families, self._seed = families, seed
        self.bands = [boss_band if boss else band for boss in bosses]
        self._hardness = np.linspace(-0.9, -0.4, levels) + rng.normal(0, 0.25, levels) + 0.9 * bosses
        self._reach = _REACH * rng.lognormal(0, 0.15, levels)

    def family(self, player: int) -> str:
        return self.families[player % len(self.families)]

    def chances(self, player: int) -> Callable[[int, int], Array]:
        """Return a player's chance of passing with each of the `MOVES`, by the level and their failures there."""
        from scipy.special import ndtr

        rng, traits, levels = (
            np.random.default_rng([self._seed, 1, player]),
            FAMILIES[self.family(player)],
            len(self.bands),
        )
        skill = rng.normal(0, 0.5) + traits.gain * np.linspace(-0.5, 0.5, levels) + rng.normal(0, traits.quirks, levels)
        help_ = (np.array(MOVES) / MOVES[0]) ** 0.8 - 0.55  # The first extra moves are worth the most.
        return lambda level, failures: ndtr(
            skill[level] + traits.memory * min(failures, 4) - self._hardness[level] + self._reach[level] * help_
        )

    def play(self, player: int, dial: LevelDial) -> Playthrough:
        """Play each level until it is passed. Every `dial` meets the same luck."""
        chances, rows = self.chances(player), []
        luck = np.random.default_rng([self._seed, 2, player]).random((len(self.bands), _MOST_TRIES))
        for level, band in enumerate(self.bands):
            steps: list[int] = []
            for failures, draw in enumerate(luck[level]):
                steps.append(MOVES.index(dial.ask(item=level, band=band)))
                dial.tell(passed := float(draw < chances(level, failures)[steps[-1]]))
                if passed:
                    break
            rows.append((chances(level, 0)[steps[0]], len(steps), np.sum(np.diff(steps) > 0)))
        return Playthrough(*np.array(rows).T)


class Oracle:
    """Knows one player's `chances`. With None, it is no oracle: it leaves the dial at its middle."""

    def __init__(self, chances: Callable[[int, int], Array] | None) -> None:
        self._chances, self._failures = chances, 0

    def ask(self, *, item: int, band: Band) -> int:
        if self._chances is None:
            return MOVES[len(MOVES) // 2]
        return MOVES[np.abs(self._chances(item, self._failures) - band.middle).argmin()]

    def tell(self, score: float) -> None:
        self._failures = 0 if score else self._failures + 1


class EloDial:
    """Elo `ratings` of one `player` and the levels, with the dial's usual effect given."""

    _HARDER = 1.7 * _REACH * np.linspace(-0.5, 0.5, len(MOVES))
    """In log-odds, of which a deviation is about 1.7."""

    def __init__(self, ratings: EloRatings, player: int) -> None:
        self._ratings, self._player, self._item, self._step = ratings, player, 0, 0

    def ask(self, *, item: int, band: Band) -> int:
        misses = [abs(self._ratings.predict(self._player, item, harder) - band.middle) for harder in self._HARDER]
        self._item, self._step = item, int(np.argmin(misses))
        return MOVES[self._step]

    def tell(self, score: float) -> None:
        self._ratings.tell(self._player, self._item, score, self._HARDER[self._step])
