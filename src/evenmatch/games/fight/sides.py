"""Who can take a side in a fight: a script, a strategy, or a user's own class."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band
from evenmatch.core.errors import unknown, users_code
from evenmatch.games.fight import observation, rules, script
from evenmatch.games.fight.chance import chance
from evenmatch.games.fight.rules import ACTIONS, Fight
from evenmatch.games.fight.script import Style
from evenmatch.opponents.strategy import Learned, Situation, Strategy
from evenmatch.policy import Actions, Header, Policy

Side: TypeAlias = Callable[[Fight], Array]
"""Gives the actions [fights] of `fight.own`."""

Player: TypeAlias = Callable[[Array], Side]
"""Takes a seed for each of a batch of new rounds."""


def spaces(observations: tuple[str, ...]) -> dict[str, Any]:
    action = {"shape": [], "dtype": "int32", "starts": [0], "sizes": [len(ACTIONS)]}
    return {"observation": {"shape": [len(observations)]}, "action": action, "masked": False}


HEADER = Header(
    role="opponent",
    game="fight",
    game_version=rules.VERSION,
    observations=observation.NAMES,
    inputs=(),
    actions=Actions(ACTIONS, branches=(len(ACTIONS),)),
    band=observation.BAND,
    band_limits=Band(-rules.HEALTH, rules.HEALTH),
    lead_scale=20,
    spaces=spaces(observation.NAMES),
    decision_seconds=1 / rules.TICKS_PER_SECOND,
)
"""What all of the fight's strategies have in common."""


class LearnedFighter(Learned):
    """A policy that was trained on this game. It may read only the first of the observations."""

    def __init__(self, name: str, policy: Policy) -> None:
        super().__init__(name, policy)
        self.header.require_game(name, HEADER.game, HEADER.game_version)

    def known_part(self, seen: Any) -> Any:
        whole = isinstance(seen, list | tuple | np.ndarray) and len(seen) == len(observation.NAMES)
        return seen[: len(self.header.observations)] if whole else seen


def decide(strategy: Strategy, fight: Fight, low: Array, high: Array, seed: Array, xp: Namespace = np) -> Array:
    """The strategy's actions [fights] for `fight.own`, with the band low..high (each [fights])."""
    observations = observation.observe(fight, len(strategy.header.observations), xp=xp)
    luck = chance(seed, fight.tick, [8], xp)[0][:, None]
    return strategy(Situation(observations, fight.lead, low, high, luck), xp)[:, 0]


def scripted(style: Style) -> Player:
    def begin(seeds: Array) -> Side:
        batch = Style(*script.as_table([style] * len(seeds)).T)
        return lambda fight: script.act(batch, fight, seeds)

    return begin


def strategic(strategy: Strategy) -> Player:
    """A strategy on the player's side, with its own band."""

    def begin(seeds: Array) -> Side:
        low, high = (np.full(len(seeds), end) for end in strategy.header.band)
        return lambda fight: decide(strategy, fight, low, high, seeds)

    return begin


def from_class(player_class: Callable[[], Callable[[observation.View], str]]) -> Player:
    """A user's class. One is made for each round, and called with a `View` on each of its ticks."""
    name = getattr(player_class, "__name__", repr(player_class))

    def action(player: Callable[[observation.View], str], view: observation.View) -> int:
        with users_code(f"the player {name}"):
            answer = player(view)
        if not isinstance(answer, str) or answer not in ACTIONS:
            raise unknown(f"action from the player {name},", answer, ACTIONS)
        return ACTIONS.index(answer)

    def begin(seeds: Array) -> Side:
        with users_code(f"making the player {name}(), with no arguments,"):
            players = [player_class() for _ in seeds]

        def side(fight: Fight) -> Array:
            rounds = zip(players, observation.views(fight), fight.over, strict=True)
            return np.array([rules.IDLE if over else action(player, view) for player, view, over in rounds])

        return side

    return begin
