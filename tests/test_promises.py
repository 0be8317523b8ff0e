"""What was stored with a release opens in every later one, and what a release offered stays."""

import inspect
import json
from typing import is_typeddict

import gymnasium
import pytest
import stored_samples
import typer
from needs import ROOT, alike

import evenmatch
import evenmatch.envs
from evenmatch import api, cli, registry
from evenmatch.games import recall

STORED = ROOT / "tests/stored"
NOT_CALLED = [
    f"evenmatch.{name}"
    for name in ("Controller", "Handicap", "InputError", "Opponent", "Policy", "Population", "__version__")
]


def known_part(now, then):
    """`now`, without any fields that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: known_part(value, then[key]) for key, value in now.items() if key in then}
    return now


BEHAVIOURS = {path.parent.name: json.loads(path.read_text()) for path in sorted(STORED.glob("*/behaviour.json"))}


@pytest.mark.parametrize(
    ("release", "opener"), [(release, name) for release in BEHAVIOURS for name in BEHAVIOURS[release]]
)
def test_a_stored_sample_does_what_it_did(release, opener):
    then = BEHAVIOURS[release][opener]
    assert known_part(getattr(stored_samples, opener)(STORED / release), then) == alike(then, 1e-5)


def call(name, function):
    if name in NOT_CALLED:
        return name
    if is_typeddict(function):
        return f"{name}[{', '.join(function.__annotations__)}]"
    parameters = [p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values()]
    return f"{name}{inspect.Signature(parameters)}"


def python_names():
    for module in (evenmatch, recall, evenmatch.envs, api):
        yield from (call(f"{module.__name__}.{name}", getattr(module, name)) for name in module.__all__)
    population = evenmatch.population()
    things = {"controller": evenmatch.controller(), "opponent": evenmatch.opponent(), "population": population}
    things["handicap"] = evenmatch.handicap()
    for kind, made in (things | {"population.controller()": population.controller("ada")}).items():
        for name, member in inspect.getmembers(made):
            if not name.startswith("_") and name != "settings":  # which is for the registry
                yield call(f"{kind}.{name}", member) if callable(member) else f"{kind}.{name}"
    yield call("policy.save", registry.any_policy("ppo")[1].save)
    yield from (f"estimate.{field}" for field in evenmatch.controller().estimate()._fields)
    yield from (f"controller {name}" for name in sorted({*registry.CONTROLLERS, *registry.VERSIONED_CONTROLLERS}))
    yield from (f"opponent {name}" for name in sorted({*registry.OPPONENTS, *registry.SHIPPED_OPPONENTS}))
    for name in (name for name in gymnasium.registry if name.startswith("evenmatch/")):
        yield call(f"gymnasium {name}", type(gymnasium.make(name).unwrapped))


def commands(command, path="evenmatch"):
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{path} {name}")
    if command.params:
        yield " ".join([path, *(parameter.opts[0] for parameter in command.params)])


def routes(description):
    for path, methods in description["paths"].items():
        for method, route in methods.items():
            yield " ".join([method.upper(), path, *(parameter["name"] for parameter in route.get("parameters", ()))])
    for name in ("NewRun", "StaircaseSettings", "Started", "Played", "Next", "WholeRun", "StoredTrial"):
        yield " ".join(["body", name, *description["components"]["schemas"][name]["properties"]])


def test_the_public_api_is_the_one_that_is_listed(serve):
    """To offer something new, add it to the list. Nothing that has been released may leave it."""
    offered = [
        *python_names(),
        *commands(typer.main.get_command(cli.app)),
        *routes(serve().get("/openapi.json").json()),
    ]
    assert offered == (STORED / "public_api.txt").read_text(encoding="utf-8").splitlines()
