"""Opening a state or a policy whose kind is not known beforehand."""

from collections.abc import Callable
from typing import Any, overload

from evenmatch.core.documents import require_plain
from evenmatch.core.errors import InputError, unknown
from evenmatch.difficulty.population.population import Population
from evenmatch.registry.controllers import (
    CONTROLLER_ALIASES,
    RULES,
    SHIPPED_CONTROLLERS,
    restore_controller,
)
from evenmatch.registry.fits import stored_game
from evenmatch.registry.opponents import (
    BASELINES,
    OPPONENT_ALIASES,
    SHIPPED_OPPONENTS,
    restore_opponent,
)
from evenmatch.registry.policies import own_policy, shipped
from evenmatch.registry.populations import restore_player
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import Controller
from evenmatch.runtime.handicap.handicap import Handicap, HandicapState
from evenmatch.runtime.handicap.handicap import restored as restore_handicap
from evenmatch.runtime.opponent.opponent import Opponent, OpponentState
from evenmatch.runtime.policy import Policy
from evenmatch.runtime.states import enveloped

_OPENERS: dict[str, Callable[[Any], Any]] = {
    "controller": restore_controller,
    "opponent": restore_opponent,
    "handicap": restore_handicap,
    **dict.fromkeys(("population", "fit"), lambda state: Population(stored_game(state, "this state"))),
}
"""For each kind of state that opens alone."""


@overload
def restore(state: OpponentState) -> Opponent: ...
@overload
def restore(state: HandicapState) -> Handicap: ...
@overload
def restore(state: dict[str, Any], population: Population | None = None) -> Any: ...
def restore(state: Any, population: Population | None = None) -> Controller | Opponent | Handicap | Population:
    """The controller, opponent, handicap or population whose `state()` this is. It reads no file but the package's own.

    Args:
        state: What `state()` gave.
        population: For the save of a population's player: the game to put them back in, in place of anyone of that
            name.

    Raises:
        ValueError: If the state is damaged, comes from a newer release, or is of another game.
    """
    require_plain(state, "this state")
    state = enveloped(state)
    kind = str(state["format"]).removeprefix("evenmatch-")
    if population is not None or kind == "player":
        return restore_player(state, population)
    if kind not in _OPENERS:
        raise unknown("format of state,", state["format"], (f"evenmatch-{kind}" for kind in _OPENERS))
    return _OPENERS[kind](state)


def any_policy(source: str) -> tuple[str, Policy]:
    """A shipped policy of either role, or a user's."""
    name = (CONTROLLER_ALIASES | OPPONENT_ALIASES).get(source, source)
    if name in SHIPPED_CONTROLLERS + SHIPPED_OPPONENTS:
        return name, shipped(name)
    if name in RULES or name in BASELINES:
        advice = ": `evenmatch engines` gives its file for JavaScript, C# or GDScript" * (name == Bayes.name)
        raise InputError(f"{source} is not a trained policy{advice}")
    return own_policy(source, "policy", (*OPPONENT_ALIASES, "ppo"))
