"""One person's round: their keys, their opponent, and what has happened so far."""

import asyncio
import time
from typing import Any

import numpy as np

from evenmatch.games.fight import rules
from evenmatch.games.fight.versions import NEWEST, Rules
from evenmatch.runtime.opponent.opponent import Opponent
from evenmatch.store.runs import Run

_REMEMBERED_TICKS = 3
"""For how long a duck or an attack that was pressed too early still counts."""


class Keys:
    """A person's keys. A press that ends between two ticks, or comes just before the fighter is free, still counts."""

    def __init__(self) -> None:
        self._held = self._pressed = rules.IDLE
        self._ticks_left = 0

    def hold(self, action: int) -> None:
        committing = action >= rules.DUCK
        if committing or (action != rules.IDLE and not self._ticks_left):
            self._pressed, self._ticks_left = action, _REMEMBERED_TICKS if committing else 1
        self._held = action

    def take(self, free: bool) -> int:
        """The action for this tick, given whether the fighter is `free` to begin one."""
        action = self._pressed if self._ticks_left else self._held
        self._ticks_left = 0 if free else max(self._ticks_left - 1, 0)
        return action


def _fighter(fighter: rules.Fighter, row: int, x: int) -> dict[str, Any]:
    numbers = {name: int(getattr(fighter, name)[row]) for name in ("health", "stamina", "age")}
    return {"x": int(x), "move": rules.MOVES[fighter.move[row]], **numbers}


def frame(fights: rules.Fight, row: int, opponent: Opponent) -> dict[str, Any]:
    """What the page draws. The person stands on the left."""
    lead = int(fights.lead[row])
    return {
        "type": "tick",
        "rules": fights.rules.version,
        "seconds_left": int(rules.ROUND_TICKS - fights.tick[row]) / rules.TICKS_PER_SECOND,
        "player": _fighter(fights.other, row, fights.other.room[row]),
        "opponent": _fighter(fights.own, row, fights.rules.stage - fights.own.room[row]),
        "lead": lead,
        "band": [*opponent.band],
        "balanced": opponent.band.contains(lead),
        "strength": opponent.strength,
    }


class Bout:
    """One live round between a person and an opponent. In a study, it is the next trial of `run`."""

    def __init__(
        self, player: str, opponent: Opponent, stamina: bool, run: Run | None = None, version: Rules = NEWEST
    ) -> None:
        self.player, self.opponent, self.stamina, self.run, self.rules = player, opponent, stamina, run, version
        self.turned = False
        """Whether a dial was turned part-way, so that the round was played by no one setting."""
        self.keys, self.lost_focus = Keys(), False
        self.frames: asyncio.Queue[dict[str, Any] | None] = asyncio.Queue()
        """The frames that the page has not been sent yet. None follows the last."""
        self.paused_at: float | None = None
        self._earlier_pauses = 0.0
        self._history: list[dict[str, Any]] = []
        self._actions: list[tuple[int, int]] = []

    @property
    def paused_seconds(self) -> float:
        """The length of all its pauses so far."""
        return self._earlier_pauses + (0 if self.paused_at is None else time.monotonic() - self.paused_at)

    def pause(self) -> None:
        self.paused_at = time.monotonic()

    def resume(self) -> None:
        self._earlier_pauses, self.paused_at = self.paused_seconds, None

    def record(self, fights: rules.Fight, row: int, player_action: int, opponent_action: int) -> None:
        self._history.append(frame(fights, row, self.opponent))
        self._actions.append((player_action, opponent_action))
        self.frames.put_nowait(self._history[-1])

    def result(self) -> dict[str, Any] | None:
        """The round's row in the database, or None if it never began."""
        if not self._history:
            return None
        last = self._history[-1]
        healths = {f"{side}_health": last[side]["health"] for side in ("player", "opponent")}
        return {
            "player": self.player,
            "opponent": self.opponent.name,
            "ending": "knockout" if 0 in healths.values() else "left" if last["seconds_left"] else "time",
            "seconds": len(self._history) / rules.TICKS_PER_SECOND,
            **healths,
            "bcm": float(np.mean([tick["balanced"] for tick in self._history])),
            "data": {
                "game_version": self.rules.version,
                "stamina": self.stamina,
                "lost_focus": self.lost_focus,
                "turned": self.turned,
                "attacked": any(rules.is_attack(action) for action, _ in self._actions),
                "player_wins": None if self.turned else self.opponent.player_wins,
                "strength": None if self.turned else last["strength"],
                "leads": [tick["lead"] for tick in self._history],
                "bands": [tick["band"] for tick in self._history],
                "actions": self._actions,
            },
        }
