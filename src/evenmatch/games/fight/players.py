"""Who can take a side in a fight: a policy, a script, or a user's own class."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

import numpy as np

from evenmatch.core import scalars
from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import InputError, unknown, users_code
from evenmatch.core.noise import uniform
from evenmatch.core.schema import conform
from evenmatch.games.fight import held_out, observation, script, styles, versions
from evenmatch.games.fight.game import HEADER, PAPER_HEADER
from evenmatch.games.fight.lenience import Lenient
from evenmatch.games.fight.observation import Strategy
from evenmatch.games.fight.rules import ACTIONS, Fight
from evenmatch.opponents.game import alike
from evenmatch.runtime.opponent.agents import Agent, PolicyAgent
from evenmatch.runtime.opponent.tendency import Behaviour, Noise, Tendency
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy import Header, Policy

NAMES = (*styles.STYLES, *held_out.PLAYERS)

_HELD_BACK = -1e4
"""The logit of an action that is held back. It outweighs a repeat, but not the game's mask."""


class FightNotes(TypedDict):
    """What the fight keeps in the `notes` of a policy's header."""

    held_back: NotRequired[list[str]]
    exchanges: NotRequired[dict[str, float]]


@dataclass(frozen=True)
class HoldsBack:
    """Takes none of the actions that are `held`, a bool for each, while its lead is above a band that it holds."""

    inner: Behaviour
    held: Array

    def __call__(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        tendency, above = self.inner(step, goal, xp), step.lead > goal.high
        if goal.strength is not None:
            above = above & (goal.strength < 0)
        held = (above if isinstance(above, bool) else above[..., None]) & self.held
        return tendency._replace(outputs=xp.where(held, _HELD_BACK, tendency.outputs))


def has_the_fights_spaces(header: Header) -> bool:
    return alike(header, HEADER) or alike(header, PAPER_HEADER)


class TrainedFighter(PolicyAgent):
    """A policy for the fight, or for a game with the same spaces, inside the wrappers that its notes ask for."""

    def __init__(self, name: str, policy: Policy, shipped: bool = False) -> None:
        super().__init__(name, policy, shipped)
        header = self.header
        if header.game == HEADER.game or not has_the_fights_spaces(header):
            header.require_game(name, HEADER.game, HEADER.game_version)
        conform(header.notes, FightNotes, f"the policy {name}")
        if exchanges := header.notes.get("exchanges"):
            if any(name not in header.observations for name in exchanges):
                raise InputError(f"the policy {name} is damaged: its exchanges are not among its observations")
            self.behaviour = Lenient(self.behaviour, header, exchanges)
        if held_back := header.notes.get("held_back"):
            self.behaviour = HoldsBack(self.behaviour, np.isin(ACTIONS, held_back))

    def known_part(self, seen: Any) -> Any:
        """The paper's policy reads only the first six observations, but may be given them all."""
        whole = isinstance(seen, list | tuple | np.ndarray) and len(seen) == len(observation.NAMES)
        return seen[: len(self.header.observations)] if whole else seen


def shared_rules(fighters: Iterable[Agent], usual: versions.Rules = versions.NEWEST) -> versions.Rules:
    """Return the rules that the first trained one of the `fighters` learned. Scripts can play by any."""
    learned = [max(one.header.game_version, 1) for one in fighters if isinstance(one, PolicyAgent)]
    return versions.numbered(learned[0]) if learned else usual


class Scripted(Agent):
    """The script, in the styles of a `table`. Each sub-env keeps one of them, as the paper's scenes do.

    If they are `drawn`, each round has any of them instead, and two in five change to another part-way.
    """

    observes = False

    def __init__(self, name: str, table: Array, drawn: bool = False) -> None:
        super().__init__(name, HEADER)
        self._table, self._drawn = table, drawn

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        rows = np.arange(len(step.seed)) % len(self._table)
        if self._drawn:
            first, second, changes, when = uniform(step.seed, 0 * step.seed, range(17, 21), xp)
            changed = (changes < 0.4) & (step.raw.tick >= 30 + 400 * when)
            rows = (xp.where(changed, second, first) * len(self._table)).astype(xp.int32)
        return self._act(xp.asarray(self._table)[rows].T, step.raw, step.seed, xp)[:, None]

    def _act(self, columns: Array, fight: Fight, seed: Array, xp: Namespace) -> Array:
        return script.act(script.Style(*columns), fight, seed, xp)

    def alone(self, seed: int) -> Callable[[Fight], int]:
        """Return the table's first style as the player of one round, which is in plain numbers."""
        style = script.Style(*self._table[0].tolist())
        return lambda fight: script.act(style, fight, seed, scalars)


class ViewFighter(Agent):
    """A strategy is made for each round, from its seed, and called with a `View` on each of its ticks."""

    observes = False

    def __init__(self, name: str, make: Callable[[int], Strategy]) -> None:
        super().__init__(name, HEADER)
        self._make = make
        self._strategies: dict[int, Strategy] = {}

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        with users_code(f"making the player {self.name}(), with no arguments,"):
            for row in np.flatnonzero(step.raw.tick == 0).tolist():
                self._strategies[row] = self._make(int(step.seed[row]))
        with users_code(f"the player {self.name}"):
            answers = [self._strategies[row](view) for row, view in enumerate(observation.views(step.raw))]
        for answer in answers:
            if not isinstance(answer, str) or answer not in ACTIONS:
                raise unknown(f"action from the player {self.name},", answer, ACTIONS)
        return np.array([[ACTIONS.index(answer)] for answer in answers])

    def alone(self, seed: int) -> Callable[[Fight], int]:
        """Return it as the player of one round, which is in plain numbers."""
        return lambda fight: self.act(TimeStep(None, 0, raw=fight, seed=[seed]), Goal(0, 0), np.zeros)[0, 0]


def named(player: str | Callable[[], Strategy]) -> Scripted | ViewFighter:
    """Return the simulated player who has one of the `NAMES`, or who is of the user's own class."""
    if callable(player):
        return ViewFighter(getattr(player, "__name__", repr(player)), lambda seed: player())
    if player not in NAMES:
        raise unknown("player", player, NAMES)
    if player in held_out.PLAYERS:
        return ViewFighter(player, held_out.PLAYERS[player])
    return Scripted(player, styles.table([player]))
