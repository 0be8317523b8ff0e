"""A visitor's opponent: aimed as they ask, and as their earlier rounds have left it.

What an opponent remembers of a player is the state of its dials. That is a few numbers, and names no policy, so a
browser can keep it and bring it back. It is checked as any other input is, and affects only the rounds of whoever
sent it.
"""

import contextlib
import json
from typing import Any

from evenmatch.core.band import BandLike
from evenmatch.core.errors import InputError
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.opponent import Opponent, restored

MOST_CHARACTERS = 2000
"""The longest memory that is read, as JSON. A true one is far shorter."""


class UnfitMemoryError(InputError):
    """What a browser kept is damaged, or is of an opponent with other dials."""


def memory_of(opponent: Opponent) -> dict[str, Any]:
    """What an opponent knows of its player, as plain data."""
    return opponent.state()["dials"]


def turned(agent: Agent, opponent: Opponent, band: BandLike | None, player_wins: float | None) -> Opponent:
    """`opponent` with this aim. With neither dial, that is its own band."""
    fresh = Opponent(agent, band, None, player_wins)
    if not agent.has_dials:  # its rounds are still measured against the band, and it has nothing to remember
        return fresh
    if player_wins is None:
        opponent.band = fresh.band
    else:
        opponent.player_wins = player_wins
    return opponent


def remembering(agent: Agent, memory: dict[str, Any] | None) -> Opponent:
    """An opponent that goes on from a `memory_of`, or a new one."""
    opponent = Opponent(agent)
    if memory is None:
        return opponent
    state = opponent.state()
    state["dials"] = memory
    with contextlib.suppress(ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        if len(json.dumps(memory)) <= MOST_CHARACTERS:
            return restored(agent, state)
    raise UnfitMemoryError(f"this memory does not fit {agent.name}: start without it")
