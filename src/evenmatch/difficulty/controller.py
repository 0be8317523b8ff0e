"""The ask/tell interface that every controller shares."""

from abc import ABC, abstractmethod
from typing import Any

from evenmatch.band import SCORE_BAND, Band, BandLike
from evenmatch.basics import seed_or_fresh, whole, within

STATE_VERSION = 1
MEDIUM = 0.5


def score_band(band: BandLike | None) -> Band:
    return SCORE_BAND if band is None else Band.of(band).inside(Band(0, 1), "since scores do")


class Controller(ABC):
    """Picks one player's next difficulty. Call `ask()`, run the task, then `tell()` the score."""

    name: str

    def __init__(self, band: BandLike | None = None, seed: int | None = None) -> None:
        self._band = score_band(band)
        self._seed = seed_or_fresh(seed)
        self._trials = 0
        self._difficulty = MEDIUM

    @property
    def band(self) -> Band:
        return self._band

    def ask(self) -> float:
        """The next difficulty, in 0..1. It changes only on `tell`."""
        return self._difficulty

    def tell(self, score: float, difficulty: float | None = None) -> None:
        """Give the score, in 0..1, and the difficulty played if it was not the one asked for."""
        score = within(score, "the score", 0, 1)
        played = self._difficulty if difficulty is None else within(difficulty, "the difficulty", 0, 1)
        self._difficulty = min(max(self._after(played, score), 0.0), 1.0)
        self._trials += 1

    @abstractmethod
    def _after(self, difficulty: float, score: float) -> float:
        """The difficulty that follows this trial. It may lie outside 0..1."""

    def state(self) -> dict[str, Any]:
        """Plain JSON data, from which `evenmatch.restore` makes a controller that goes on as this one does."""
        return {
            "version": STATE_VERSION,
            "controller": self.name,
            "band": [*self._band],
            "seed": self._seed,
            "trials": self._trials,
            "difficulty": self._difficulty,
        }


def resume(controller: Controller, state: dict[str, Any]) -> Controller:
    """Bring a new controller, made with the state's band and seed, to where the state left off."""
    controller._trials = whole(state["trials"], "the state's number of trials", 0, 2**63)
    controller._difficulty = within(state["difficulty"], "the state's difficulty", 0, 1)
    return controller
