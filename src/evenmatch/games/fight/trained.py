"""A trained policy as a fighter, inside the wrappers that the notes in its header ask for."""

from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import InputError
from evenmatch.core.schema import conform
from evenmatch.games.fight import observation
from evenmatch.games.fight.game import HEADER, PAPER_HEADER
from evenmatch.games.fight.lenience import Lenient
from evenmatch.games.fight.rules import ACTIONS
from evenmatch.opponents.game import alike
from evenmatch.runtime.opponent.agents import PolicyAgent
from evenmatch.runtime.opponent.tendency import Behaviour, Tendency
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy import Policy

_HELD_BACK = -1e4
"""The logit of an action that is held back. It outweighs a repeat, but not the game's mask."""


class FightNotes(TypedDict):
    """What the fight keeps in the `notes` of a policy's header."""

    held_back: NotRequired[list[str]]
    exchanges: NotRequired[dict[str, float]]


@dataclass(frozen=True)
class HoldsBack:
    """Takes none of the actions that are `held`, a bool for each, while its lead is above the band."""

    inner: Behaviour
    held: Array

    def __call__(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        tendency, above = self.inner(step, goal, xp), step.lead > goal.high
        held = (above if isinstance(above, bool) else above[..., None]) & self.held
        return tendency._replace(outputs=xp.where(held, _HELD_BACK, tendency.outputs))


class TrainedFighter(PolicyAgent):
    """A policy for the fight, or for a game with the same spaces. It may read only the paper's observations."""

    def __init__(self, name: str, policy: Policy, shipped: bool = False) -> None:
        super().__init__(name, policy, shipped)
        header = self.header
        if header.game == HEADER.game or not (alike(header, HEADER) or alike(header, PAPER_HEADER)):
            header.require_game(name, HEADER.game, HEADER.game_version)
        conform(header.notes, FightNotes, f"the policy {name}")
        if exchanges := header.notes.get("exchanges"):
            if not {*exchanges} <= {*header.observations}:
                raise InputError(f"the policy {name} is damaged: its exchanges are not among its observations")
            self.behaviour = Lenient(self.behaviour, header, exchanges)
        if held_back := header.notes.get("held_back"):
            self.behaviour = HoldsBack(self.behaviour, np.isin(ACTIONS, held_back))

    def known_part(self, seen: Any) -> Any:
        whole = isinstance(seen, list | tuple | np.ndarray) and len(seen) == len(observation.NAMES)
        return seen[: len(self.header.observations)] if whole else seen
