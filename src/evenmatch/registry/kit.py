"""The six calls of every kit. `tools/generate_kits.py` translates them, with all that they reach.

`options` are a dict, since not every language has keywords. A *model* is what `evenmatch export --format kit` writes.
"""

from typing import Any, NotRequired, TypedDict, cast

from evenmatch.core.envelope import Envelope
from evenmatch.core.errors import InputError, seed_or_fresh, unknown
from evenmatch.core.schema import conform
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.setbacks import SetbackDial
from evenmatch.games.fight.game import HEADER
from evenmatch.games.fight.players import TrainedFighter
from evenmatch.runtime import states
from evenmatch.runtime.controllers import controller as controllers
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import ScaleController, Setup, score_band
from evenmatch.runtime.controllers.staircase import Staircase
from evenmatch.runtime.director import director as directors
from evenmatch.runtime.director.director import Audience, Director
from evenmatch.runtime.handicap import handicap as handicaps
from evenmatch.runtime.handicap.handicap import Handicap
from evenmatch.runtime.handicap.learned import ValuingAgent
from evenmatch.runtime.opponent import opponent as opponents
from evenmatch.runtime.opponent import script
from evenmatch.runtime.opponent.agents import PolicyAgent
from evenmatch.runtime.opponent.opponent import Opponent
from evenmatch.runtime.policy.policy import Policy, PolicyData
from evenmatch.runtime.population import saves
from evenmatch.runtime.population.controller import PopulationController
from evenmatch.runtime.population.frozen import FrozenGame, frozen, thawed
from evenmatch.runtime.population.game import LearnedGame
from evenmatch.runtime.population.ids import id_text
from evenmatch.runtime.scale import Range, scale_of, warn_of_decades

MODEL = Envelope("kit", 1, "is not what `evenmatch export --format kit` writes")
_CONTROLLERS = ("auto", "bayes", Bayes.name, Staircase.name)

Options = dict[str, Any] | None


class _Model(TypedDict):
    name: str
    policy: NotRequired[PolicyData]
    population: NotRequired[FrozenGame]
    audience: NotRequired[Audience]


def agent_of(name: str, policy: Policy, shipped: bool = False) -> PolicyAgent:
    """Return the agent that plays an opponent's policy."""
    if policy.header.values_moves:
        return ValuingAgent(name, policy, shipped)
    if policy.header.game == HEADER.game:
        return TrainedFighter(name, policy, shipped)
    return PolicyAgent(name, policy, shipped)


def model_of(name: str, trained: Policy | LearnedGame) -> dict[str, Any]:
    """Return the model of an opponent's policy or of a learned game. Raises InputError for any other policy."""
    if isinstance(trained, LearningGame) and isinstance(dial := trained.space, SetbackDial):
        audience = dial.scale.to_json() | {"newcomer": list(dial.newcomer(trained.learner))}
        return MODEL.stamped({"name": name, "audience": audience})
    if isinstance(trained, LearnedGame):
        return MODEL.stamped({"name": name, "population": frozen(trained)})
    if trained.header.role != "opponent":
        raise InputError(
            f"{name} is a trained controller, and a kit has only auto and the staircase: export it as ONNX"
        )
    return MODEL.stamped({"name": agent_of(name, trained).name, "policy": trained.to_json()})


def _opened(model: Any) -> PolicyAgent | LearnedGame | Audience:
    conform(fields := MODEL.fields(model, "this model"), _Model, "this model")
    try:
        if "policy" in fields:
            return agent_of(fields["name"], Policy.from_json(fields["policy"], "this model"), shipped=True)
        return fields["audience"] if "audience" in fields else thawed(fields["population"])
    except KeyError as error:
        raise InputError(f"this model is damaged: it lacks {error}") from None


def _chosen(options: Options, known: tuple[str, ...]) -> list[Any]:
    """Return the value of each `known` option, or None for one that is not given."""
    if not isinstance(options := {} if options is None else options, dict):
        raise InputError(f"the options are given by name, not as {options!r}")
    for name in options:
        if name not in known:
            raise unknown("option", name, known)
    return [options.get(name) for name in known]


def controller(name: str = "auto", options: Options = None) -> ScaleController:
    """As `evenmatch.controller`, for `auto` and the staircase."""
    if name not in _CONTROLLERS:
        raise unknown("controller", name, _CONTROLLERS)
    settings = Staircase.settings if name == Staircase.name else ()
    band, seed, scale, levels, log, start, *own = _chosen(
        options, ("band", "seed", "scale", "levels", "log", "start", *settings)
    )
    warn_of_decades(units := scale_of(scale, levels, log), log)
    setup = Setup(
        score_band(band), seed_or_fresh(seed), units, None if start is None else units.position(start, "the start")
    )
    if not settings:
        return Bayes(setup)
    steps, up, down, initial_rule = own
    return controllers.begun(Staircase(setup, steps, up, down, True if initial_rule is None else initial_rule))


def director(options: Options = None) -> Director:
    """As `evenmatch.director`. One that starts from a fit comes from `load`."""
    every, scale, log, start, speed = _chosen(options, ("every", "scale", "log", "start", "speed"))
    warn_of_decades(units := cast(Range, scale_of(scale, None, log)), log)
    return directors.begun(units, None, every, speed, start)


def handicap(options: Options = None) -> Handicap:
    """As `evenmatch.handicap`."""
    player_wins, scale, seed = _chosen(options, ("player_wins", "scale", "seed"))
    return Handicap(0.5 if player_wins is None else player_wins, scale, seed)


def load(model: Any, options: Options = None) -> Opponent | PopulationController | Director:
    """Return a rival for one player, the controller of one player of a learned game, or a director for a newcomer.

    Such a player's random choices follow from their name, which by default is the `seed`.
    """
    if isinstance(found := _opened(model), LearnedGame):
        band, seed, player = _chosen(options, ("band", "seed", "player"))
        seed = seed_or_fresh(seed)
        return PopulationController(found, id_text(seed if player is None else player, "a player"), score_band(band))
    if isinstance(found, dict):
        every, start, speed = _chosen(options, ("every", "start", "speed"))
        scale, newcomer = directors.audience_of(found)
        return directors.begun(scale, newcomer, every, speed, start)
    band, player_wins, rout, seed = _chosen(options, ("band", "player_wins", "rout", "seed"))
    return opponents.begun(found, band, seed, player_wins, rout)


def opponent(options: Options = None) -> Opponent:
    """As `evenmatch.opponent`, for a game's own script. The shell calls that, and gives `act` what it chose."""
    actions, player_wins, rout, seed = _chosen(options, ("actions", "player_wins", "rout", "seed"))
    shape, flat = script.described(actions)
    return Opponent(script.ScriptAgent(shape, flat), None, seed, player_wins, rout)


def restore(save: Any, model: Any = None) -> Any:
    """As `evenmatch.restore`. The save of a rival, or of a learned game's player, needs its `model`."""
    return states.opened(_restored, states.enveloped(save), model)


def _restored(save: Any, model: Any) -> Any:
    if (kind := save["format"]) == "evenmatch-controller":
        return _restored_controller(controllers.FORMAT.fields(save, "this state"))
    if kind == "evenmatch-director":
        return directors.restored(save)
    if kind == "evenmatch-handicap":
        return handicaps.restored(save)
    if kind not in ("evenmatch-opponent", "evenmatch-player"):
        raise InputError(f"a kit opens the save of a controller, director, handicap, rival or player, not {kind!r}")
    if "actions" in save:
        return opponents.restored(script.restored(save["actions"]), save)
    if model is None:
        raise InputError("this save holds the player alone: give restore the model too")
    if isinstance(found := _opened(model), dict):
        raise InputError("this model is a director's, and this save is not")
    if isinstance(found, LearnedGame) != (kind == "evenmatch-player"):
        raise InputError("of this save and this model, one is a rival's and the other a population's")
    if isinstance(found, LearnedGame):
        return PopulationController(found, *saves.load(save, found))
    return opponents.restored(found, save)


def _restored_controller(state: dict[str, Any]) -> ScaleController:
    if (name := state["controller"]) not in (Bayes.name, Staircase.name):
        raise unknown("controller in this state,", name, (Bayes.name, Staircase.name), ", which are those of a kit")
    units = scale_of(state.get("scale"), state.get("levels"), state.get("log"))
    setup = Setup(score_band(state["band"]), seed_or_fresh(state["seed"]), units)
    if name == Bayes.name:
        return controllers.resume(Bayes(setup), state)
    steps, up, down, initial_rule = (state["settings"][setting] for setting in Staircase.settings)
    return controllers.resume(Staircase(setup, steps, up, down, initial_rule), state)
