"""What goes into a game engine: `evenmatch export` and `evenmatch engines`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from evenmatch import api
from evenmatch.cli import options
from evenmatch.cli.output import json_only


def export(
    policy: Annotated[str, Argument(metavar="POLICY", help="A policy file, or fight, strongest or ppo.")],
    out: Annotated[Path, Option(metavar="FILE", help="The model to write. FILE.txt says what the game must feed it.")],
    engine: Annotated[str, Option("--format", metavar="onnx|unity|godot", help="Whose contract to follow.")] = "onnx",
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Write an opponent or a learned controller as an ONNX model, for a game engine."""
    with json_only(as_json) as print_json:
        model = api.export(policy, out, format=engine, seed=seed)
        print(f"On {model.states_checked:,} states, it is within {model.largest_difference:.0e} of {model.name}.")
        print(f"Wrote {out}. {model.sheet} says what your game must feed it.")
        files = {"out": str(out), "sheet": str(model.sheet)}
        print_json(files | model.metadata | {"largest_difference": model.largest_difference})


def engines(
    language: Annotated[str, Argument(metavar="javascript|csharp|godot", help="Your game's language.")],
    out: Annotated[Path, Option(metavar="FOLDER", help="Where to put the files.")] = Path(),
    as_json: options.Json = False,
) -> None:
    """Copy out the controller and the handicap as source files, for a game with no Python."""
    with json_only(as_json) as print_json:
        files = [str(path) for path in api.copy_engine_files(language, out)]
        print(f"Wrote {', '.join(files)}. The top of each says how to use it.")
        print_json({"files": files})
