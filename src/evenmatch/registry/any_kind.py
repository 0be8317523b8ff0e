"""Opening a state or a policy whose kind is not known beforehand."""

import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, overload

from evenmatch.core.documents import MOST_JSON_BYTES, parse_json, read_bytes, require_plain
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
    Script,
    restore_opponent,
)
from evenmatch.registry.policies import Source, own_policy, shipped
from evenmatch.registry.populations import restore_player
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import Controller
from evenmatch.runtime.director.director import Director
from evenmatch.runtime.director.director import restored as restore_director
from evenmatch.runtime.handicap.handicap import Handicap, HandicapState
from evenmatch.runtime.handicap.handicap import restored as restore_handicap
from evenmatch.runtime.opponent.opponent import Opponent, OpponentState
from evenmatch.runtime.policy import Policy
from evenmatch.runtime.population.game import LearnedGame
from evenmatch.runtime.states import enveloped, opened

_OPENERS: dict[str, Callable[[Any], Any]] = {
    "controller": restore_controller,
    "director": lambda state: opened(lambda state, _: restore_director(state), state),
    "opponent": restore_opponent,
    "handicap": restore_handicap,
    **dict.fromkeys(("population", "fit"), lambda state: Population(stored_game(state, "this state"))),
}
"""For each kind of state that opens alone."""


@overload
def restore(state: OpponentState, model: Source | Script | None = None) -> Opponent: ...
@overload
def restore(state: HandicapState) -> Handicap: ...
@overload
def restore(state: dict[str, Any], model: Population | Source | None = None) -> Any: ...
def restore(state: Any, model: Any = None) -> Controller | Director | Opponent | Handicap | Population:
    """The controller, director, opponent, handicap or population whose `state()` this is. It reads no file of yours.

    Args:
        state: What `state()` gave.
        model: For the save of a population's player: the population to put them back in, in place of anyone of that
            name. For an opponent's: a policy or its file, to play in place of any in the state. A kit's save has none.
            The state of your own AI needs that AI.

    Raises:
        ValueError: If the state is damaged, comes from a newer release, or is of another game.
    """
    require_plain(state, "this state")
    state = enveloped(state)
    kind = str(state["format"]).removeprefix("evenmatch-")
    if kind == "opponent" and not isinstance(model, Population):
        return restore_opponent(state, model)
    if model is not None or kind == "player":
        return restore_player(state, model)
    if kind not in _OPENERS:
        raise unknown("format of state,", state["format"], (f"evenmatch-{kind}" for kind in _OPENERS))
    return _OPENERS[kind](state)


def any_model(source: Source | Population) -> tuple[str, Policy | LearnedGame]:
    """A policy or a population, and what to call it. A file that is JSON is a population's fit or state."""
    if isinstance(source, Population):
        return "population", source._game
    if isinstance(source, Policy):
        return "policy", source
    if not (path := Path(source)).is_file() or zipfile.is_zipfile(path) or path.suffix == ".policy":
        return any_policy(str(source))
    foreign = f"{path} is not a policy, a fit or a population's state"
    document = parse_json(
        read_bytes(path, MOST_JSON_BYTES), path, f"{foreign}: it is neither an archive nor valid JSON"
    )
    if not isinstance(document, dict) or document.get("format") not in ("evenmatch-fit", "evenmatch-population"):
        raise InputError(foreign)
    return str(source), stored_game(document, path)


def any_policy(source: str) -> tuple[str, Policy]:
    """A shipped policy of either role, or a user's."""
    name = (CONTROLLER_ALIASES | OPPONENT_ALIASES).get(source, source)
    if name in SHIPPED_CONTROLLERS + SHIPPED_OPPONENTS:
        return name, shipped(name)
    if name in RULES or name in BASELINES:
        advice = ": each kit of `evenmatch engines` has it" * (name == Bayes.name)
        raise InputError(f"{source} is not a trained policy{advice}")
    return own_policy(source, "policy", (*OPPONENT_ALIASES, "ppo"))
