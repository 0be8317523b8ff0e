"""The ask/tell interface that every controller shares."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeAlias

from evenmatch.core.band import SCORE_BAND, Band, BandLike, zone
from evenmatch.core.envelope import Envelope
from evenmatch.core.errors import InputError, whole, within
from evenmatch.runtime.scale import Levels, Scale

FORMAT = Envelope("controller", 2, "is not a controller's state")

Limit: TypeAlias = Literal["easiest", "hardest"] | None
"""The end of a game at which a player is stuck, if any."""

MEDIUM = 0.5
"""The position of the first trial, unless a controller or its user knows better."""
STUCK_AFTER = 3
"""No player is at a limit before so many trials."""
_REMEMBERED = 10
"""The scores at an end of the scale whose mean is compared with the band."""
_PATIENCE = 8
"""After so many scores in a row on one side of the band, the next level is tried."""
_ORDINARY = Band(0.2, 0.85)
"""A band whose middle lies outside this is extreme: its failures, or its passes, are rare events."""
_REMEMBERED_IF_EXTREME = 300
"""Scores at a limit. Ten cannot tell a mean of 0.95 from one of 0.99."""
OVERSHOOT = 0.1
"""How far past an end of the scale a controller may stand in an extreme band, so that one lucky trial moves nothing."""
USUAL_SLOPE = 8
"""The log-odds between the ends of a scale, where nothing is known of it."""
RULE_MIDDLES = Band(0.1, 0.9)
"""The middles of the bands that a paper's rule or a trained policy can hold."""


def score_band(band: BandLike | None) -> Band:
    """Return a checked band of scores, which by default is Rahimi et al.'s."""
    return SCORE_BAND if band is None else Band.of(band).inside(Band(0, 1), "since scores do")


def log_odds(share: float) -> float:
    """Those of a mean score, which are finite even at 0 and 1."""
    return math.log((share + 1e-4) / (1 - share + 1e-4))


def rarity(band: Band) -> float:
    """1 for an ordinary band. For an extreme one, its middle's distance from 0 or 1, over an ordinary one's least."""
    if _ORDINARY.contains(band.middle):
        return 1.0
    return max(min(band.middle / _ORDINARY.low, (1 - band.middle) / (1 - _ORDINARY.high)), 0.001)


def score_limit(band: Band, at_easiest: float | None, at_hardest: float | None) -> Limit:
    """Return the end of a game at which a player's mean score is still beyond the band. None is a mean not known."""
    if at_easiest is not None and zone(at_easiest, *band) < 0:
        return "easiest"
    return "hardest" if at_hardest is not None and zone(at_hardest, *band) > 0 else None


def require_rule_can_hold(name: str, band: Band) -> None:
    """Refuse a band near 0 or 1 for `name`, which is a paper's rule or a trained policy."""
    if not RULE_MIDDLES.contains(band.middle):
        raise InputError(
            f"{name} cannot hold the band {band}, whose middle is outside {RULE_MIDDLES}: "
            "use auto, elo, or staircase with no up or down"
        )


def stamped(fields: dict[str, Any]) -> dict[str, Any]:
    """Return a controller's state in its envelope.

    Its version is the oldest that has all of its `fields`, so that a game's copy of an older port reads what it can.
    """
    return FORMAT.stamped(fields) | {"version": 2 if "log" in fields or "population" in fields else 1}


def clipped(position: float) -> float:
    """Return the nearest position on the scale, whose ends are 0 and 1."""
    return min(max(float(position), 0.0), 1.0)


@dataclass(frozen=True)
class Setup:
    """What every controller is made with, already checked."""

    band: Band
    seed: int
    scale: Scale
    start: float | None = None
    """The first trial's position, if the user chose it."""


class Controller(ABC):
    """Picks one player's next difficulty. Call `ask()`, run the task, then `tell()` the score."""

    name: str
    _band: Band

    @property
    def band(self) -> Band:
        return self._band

    @property
    @abstractmethod
    def at_limit(self) -> Limit:
        """The end of the game at which the player is stuck, if any."""

    @abstractmethod
    def ask(self, *, band: BandLike | None = None) -> Any:
        """The next difficulty. With a `band`, it is for that one, until the next `ask` or `tell`."""

    def waiting(self) -> Any:
        """The difficulty that the next `tell` will be taken to be of: that of the last `ask`, with any band."""
        return self.ask()

    @abstractmethod
    def tell(self, score: float, difficulty: Any = None) -> None:
        """Give the score, in 0..1, and the difficulty played if it was not the one asked for."""

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """Plain JSON data, from which `evenmatch.restore` makes a controller that goes on as this one does."""


class ScaleController(Controller):
    """A controller that knows its own player alone, and stands at a position on one scale.

    A subclass gives `_after`, its rule for the next position.
    """

    settings: ClassVar[tuple[str, ...]] = ()
    """The further keywords that this kind of controller takes."""
    _tries_other_levels = True
    _holds_any_band = False
    """Whether it changes its ways for an extreme band. The papers' rules and trained policies do not."""

    def __init__(self, setup: Setup) -> None:
        self._band, self._seed, self._scale = setup.band, setup.seed, setup.scale
        self._trials = 0
        self._position = MEDIUM if setup.start is None else setup.start
        self._once: Band | None = None
        """The band of the trial that is waiting, if that is not its own."""
        self._scores_at_limit: list[float] = []
        self._beyond_band = 0
        self._rarity = rarity(setup.band) if self._holds_any_band else 1.0
        self._trim = 0.0
        """In an extreme band: what is added to the position that the controller's own rule gives."""

    @property
    def _extreme(self) -> bool:
        return self._rarity < 1

    def _require_its_band(self) -> None:
        if not self._holds_any_band:
            require_rule_can_hold(self.name, self._band)

    @property
    def at_limit(self) -> Limit:
        """The end of the scale at which the player is stuck, if any.

        That takes three or more trials in a row there, with a mean score beyond the band. The mean is of the last
        ten, or in a band near 0 or 1 of the last 300.
        """
        scores = self._scores_at_limit
        if len(scores) < STUCK_AFTER:
            return None
        mean = sum(scores) / len(scores)
        return score_limit(self._band, *((None, mean) if self._scale.snapped(self._position) else (mean, None)))

    def ask(self, *, band: BandLike | None = None) -> Any:
        """The next difficulty: a number on the scale (by default 0..1), or a level. It changes only on `tell`.

        With a `band`, as for a boss or a breather, it is for that band, until the next `ask` or `tell`.
        """
        once = None if band is None else score_band(band)
        self._once = None if once == self._band else once
        return self.waiting()

    def waiting(self) -> Any:
        return self._scale.value(self._due())

    def _due(self) -> float:
        return clipped(self._position_for(self._once)) if self._once else self._position

    def _position_for(self, band: Band) -> float:
        """Where to stand for another band. With no model of the player, their curve is taken to be a usual one."""
        return self._position + (log_odds(self._band.middle) - log_odds(band.middle)) / USUAL_SLOPE

    def _after_another(self, band: Band, position: float, score: float) -> float:
        """As `_after`, for a trial in another `band`. A rule moves from where it stood, by the score against that."""
        own, offset, self._band = self._band, self._position - clipped(self._position_for(band)), band
        wanted = self._after(position + offset, score)
        self._band = own
        return wanted

    def tell(self, score: float, difficulty: Any = None) -> None:
        score, played = within(score, "the score", 0, 1), self._due()
        if difficulty is not None:
            position = self._scale.position(difficulty, "the difficulty")
            played = played if self._scale.value(position) == self.waiting() else position
        if self._once:
            stood, self._position = self._position, clipped(self._after_another(self._once, played, score))
            self._once, self._trials = None, self._trials + 1
            self._scores_at_limit = self._scores_at_limit if self._position == stood else []
            return
        was, wanted = self._scale.snapped(self._position), self._after(played, score)
        self._position = clipped(self._trimmed(wanted, played, score) if self._extreme else wanted)
        self._trials += 1
        if self._tries_other_levels and isinstance(self._scale, Levels) and not self._extreme:
            self._move_on_from_a_level(was, zone(score, *self._band))
        stays = was in (0, 1) and was == self._scale.snapped(played) == self._scale.snapped(self._position)
        remembered = _REMEMBERED_IF_EXTREME if self._extreme else _REMEMBERED
        self._scores_at_limit = [*self._scores_at_limit, score][-remembered:] if stays else []

    def _trimmed(self, wanted: float, played: float, score: float) -> float:
        """The position in an extreme band. A step that an end of the scale cuts off is carried to the next trial.

        Steps that add up to nothing hold the mean score, but only if none of the rare, large ones is lost.
        """
        wanted += self._trim
        self._trim = min(max(wanted - clipped(wanted), -OVERSHOOT), OVERSHOOT)
        return wanted

    def _move_on_from_a_level(self, level: float, side: int) -> None:
        """Scores at one level say little of the next. So after eight in a row on one side of the band, try it."""
        self._beyond_band = side + self._beyond_band * (self._beyond_band * side > 0)
        if self._scale.snapped(self._position) != level:
            self._beyond_band = 0
        elif abs(self._beyond_band) >= _PATIENCE:
            self._position, self._beyond_band = clipped(level + side / self._scale.span), 0

    @abstractmethod
    def _after(self, position: float, score: float) -> float:
        """The position that follows this trial. It may lie outside 0..1.

        Between levels, `position` is where the controller stood, so that small moves add up.
        """

    def state(self) -> dict[str, Any]:
        setup = {"controller": self.name, "band": [*self._band], **self._scale.to_json(), "seed": self._seed}
        progress = {
            "trials": self._trials,
            "difficulty": self._position,
            "scores_at_limit": list(self._scores_at_limit),
            "beyond_band": self._beyond_band,
        }
        once = {"once": [*self._once]} if self._once else {}
        return stamped(setup | progress | once | ({"trim": self._trim} if self._extreme else {}))

    def _resume(self, state: dict[str, Any]) -> None:
        self._trials = whole(state["trials"], "the state's number of trials", 0, 2**63)
        self._position = within(state["difficulty"], "the state's difficulty", 0, 1)
        self._scores_at_limit = [within(s, "a score in the state", 0, 1) for s in state.get("scores_at_limit", ())]
        self._beyond_band = whole(state.get("beyond_band", 0), "the state's beyond_band", -_PATIENCE, _PATIENCE)
        self._once = score_band(state["once"]) if "once" in state else None
        self._trim = within(state.get("trim", 0), "the state's trim", -1, 1) * self._extreme


def begun(controller: ScaleController) -> ScaleController:
    """A controller for a new player, if it can hold its band. A stored one goes on whatever its band."""
    controller._require_its_band()
    return controller


def resume(controller: ScaleController, state: dict[str, Any]) -> ScaleController:
    """Bring a new controller, made with the state's setup, to where the state left off."""
    controller._resume(state)
    return controller
