"""Options that several commands share, and turning their text into objects."""

import functools
import importlib
import re
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from evenmatch.core.errors import MAX_SEED, InputError, users_code

Seed = Annotated[int, Option(min=0, max=MAX_SEED, metavar="N", help="The same seed gives the same result.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value on stdout, and all else on stderr.")]
Stamina = Annotated[bool, Option("--stamina", help="Attacks cost stamina.")]
AlphaText = Annotated[
    str | None, Option("--alpha", metavar="A,B,C|FIT", help="The metric's weights: targets, components, spread.")
]
Fit = Annotated[Path | None, Option("--population", metavar="FIT", help="Use the players that `fit` wrote.")]
JudgedBand = Annotated[str | None, Option("--band", metavar="LOW:HIGH", help="[default: that of the first one judged]")]
Report = Annotated[Path | None, Option(metavar="FILE", help="Draw the results in one HTML file.")]
Env = Annotated[
    str,
    Option(
        metavar="ID|module:factory|godot[:PORT]",
        help="A Gymnasium id, a function that makes the game, or a Godot RL Agents game.",
    ),
]
LeadFunction = Annotated[
    str | None, Option("--lead", metavar="module:fn", help='fn(observation, info). [default: info["lead"]]')
]
LeadRange = Annotated[str | None, Option(metavar="LOW:HIGH", help="How far the lead can go. The band must lie within.")]
Agent = Annotated[str | None, Option(metavar="NAME", help="PettingZoo: the opponent's side. [default: the first]")]


def alpha(text: str | None) -> list[float] | str | None:
    if text is None or Path(text).is_file():
        return text
    try:
        return [float(weight) for weight in text.split(",")]
    except ValueError:
        raise InputError(f"--alpha is three numbers, such as 2,1,1, or a fit's file, not {text!r}") from None


def is_reference(text: str) -> bool:
    """Whether `text` has the form module:name."""
    return re.fullmatch(r"[\w.]+:\w+", text) is not None


def _search_here() -> None:
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))


def imported(reference: str) -> Any:
    """The class or function that module:name names, looking in the working directory first."""
    if not is_reference(reference):
        raise InputError(f"{reference!r} should be written module:name, such as my_game:lead")
    module_name, name = reference.split(":")
    _search_here()
    with users_code(f"importing {module_name}"):
        try:
            module = importlib.import_module(module_name.removesuffix(".py"))
        except ModuleNotFoundError as error:
            raise InputError(f"cannot import {reference} from {Path.cwd()}: {error}") from None
    if not callable(getattr(module, name, None)):
        raise InputError(f"the module {module_name} has no class or function {name!r}")
    return getattr(module, name)


def players(texts: list[str] | None) -> list[Any]:
    """A class goes by the text that named it."""

    def named(text: str) -> Any:
        player: Any = functools.partial(imported(text))
        player.__name__ = text
        return player

    return [named(text) if is_reference(text) else text for text in texts or ()]


def users_game(env: str, lead: str | None, agent: str | None, player: list[str] | None) -> dict[str, Any]:
    """The arguments that describe a user's game."""
    from evenmatch.opponents.adapters.godot_link import port_in

    # Given module:Game-v0, Gymnasium imports the module, in each worker too.
    _search_here()
    env = f"evenmatch.envs:{env}" if env.startswith("evenmatch/") else env
    make_env = imported(env) if is_reference(env) and not port_in(env) else env
    return {"make_env": make_env, "lead": imported(lead) if lead else None, "agent": agent, "players": players(player)}
