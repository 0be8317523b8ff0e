"""`evenmatch export`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from evenmatch import registry
from evenmatch.cli import options
from evenmatch.cli.output import json_only
from evenmatch.core.errors import InputError, missing_extra
from evenmatch.core.files import require_writable


def export(
    policy: Annotated[str, Argument(metavar="POLICY", help="A policy file, or fight, strongest or ppo.")],
    out: Annotated[Path, Option(metavar="FILE", help="The model to write. FILE.txt says what the game must feed it.")],
    engine: Annotated[str, Option("--format", metavar="onnx|unity|godot", help="Whose contract to follow.")] = "onnx",
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Write an opponent or a learned controller as an ONNX model, for a game engine."""
    name, trained = registry.any_policy(policy)
    with missing_extra("export"), json_only(as_json) as print_json:
        from evenmatch.api import exporting
        from evenmatch.policy.export import checking, writing

        sheet = writing.sheet_path(out) if out.name else out
        for path in (out, sheet):
            require_writable(path)
            if path.exists() and Path(policy).exists() and path.samefile(policy):
                raise InputError(f"the model would replace the policy {policy}: give another --out")
        result = exporting.export(name, trained, engine, out, seed)
        print(f"On {checking.STATES:,} states, it is within {result['largest_difference']:.0e} of {name}.")
        print(f"Wrote {out}. {sheet} says what your game must feed it.")
        print_json({"out": str(out), "sheet": str(sheet)} | result)
