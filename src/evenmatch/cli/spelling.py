"""How a call's parameters are written in a shell, where their names and types do not say it all."""

import os
from collections.abc import Callable, Sequence
from inspect import Parameter
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

from evenmatch.cli import parsing

# No command has a flag for these. `call` and `given` are those of a command's body.
PYTHON_ONLY = ("verbose", "on_ready", "by_player", "call", "given")


class Spelling(NamedTuple):
    """One parameter as it is typed in a shell. In the table below, what is left out follows from the signature."""

    metavar: str | None = None
    """What stands for the value in the help."""
    flag: str | None = None
    """The command's positional argument has none."""
    kind: Any = None
    """The type that Typer reads."""
    parse: Callable[[Any], Any] = lambda typed: typed
    """Turns what Typer read into the call's argument."""


_PLAYERS = Spelling("NAME|FILE|module:Class", "--player", parse=parsing.players)
_COLUMNS = ("player", "difficulty", "score", "cells", "item", "topic", "time", "seconds", "setbacks", "cause")

# By the name of a parameter, or by function.parameter where one name has several meanings.
_SPELLINGS = {f"Columns.{field}": Spelling("COLUMN", f"--{field}-column") for field in _COLUMNS} | {
    "knobs": Spelling("COLUMN", "--knob-column"),
    "levels": Spelling("A,B,...", kind=str, parse=parsing.levels),
    "fit_game.log": Spelling(flag="--log-scale"),
    "evaluate_forecasts.log": Spelling(flag="--log-scale"),
    "evaluate_retention.log": Spelling(flag="--log-scale"),
    "evaluate_retention.bands": Spelling("LOW:HIGH", "--band"),
    "evaluate_knobs.cause": Spelling(flag="--cause/--no-cause"),
    "study_power.alpha": Spelling("P"),
    "study_power.effect": Spelling("D", "--effect"),
    "alpha": Spelling("A,B,C|FIT", kind=str, parse=parsing.alpha),
    "controllers": Spelling("NAME|FILE", "--controller"),
    "families": Spelling("NAME", "--family"),
    "ppo": Spelling("NAME=VALUE", kind=list[str], parse=parsing.ppo_settings),
    "start": Spelling("POLICY", "--from"),
    "make_env": Spelling("ID|module:factory|godot[:PORT]", "--env", parse=parsing.environment),
    "command": Spelling(kind=str),
    "lead": Spelling("module:fn", parse=parsing.imported),
    "opponents": Spelling("NAME|FILE", "--opponent"),
    "evaluate_opponent.policy": Spelling("NAME|FILE", "--opponent"),
    "evaluate_opponent.players": _PLAYERS,
    "evaluate_fight.players": _PLAYERS,
    "train_custom.players": _PLAYERS,
    "train_fight.players": Spelling("NAME|FILE", "--player"),
    "serve.opponents": Spelling("NAME=FILE", "--opponent", list[str], parsing.named_files),
    "serve.controllers": Spelling("NAME=FILE", "--controller", list[str], parsing.named_files),
    "origins": Spelling("URL", "--allow-origin"),
    "games": Spelling("FILE", "--game"),
    "out": Spelling("PATH", "--out"),
}
_METAVARS = {
    "LOW:HIGH": ("band", "bands", "lead_range"),
    "A:B": ("scale",),
    "P": ("chance", "player_wins", "power", "dropout"),
    "SECONDS": ("run_in", "every"),
    "DAYS": ("away",),
    "NAME": ("agent", "encoding", "reward", "without", "readmit"),
    "VALUE": ("right", "wrong"),
    "COLUMN": ("method_column", "trial_column"),
    "COLUMN|N": ("out_of",),
    "COLUMN=VALUE": ("where",),
    "FIT": ("population",),
    "TABLE": ("answers",),
    "URL": ("db",),
    "ADDRESS": ("host", "ray"),
}
_METAVAR_BY_NAME = {name: metavar for metavar, names in _METAVARS.items() for name in names}
_METAVAR_BY_KIND: dict[Any, str] = {int: "N", Path: "FILE"}


def spelling_of(function: Callable[..., Any], parameter: Parameter) -> Spelling:
    """The whole spelling of a parameter. One with no default, and no flag in the table, is the command's argument."""
    name = parameter.name
    listed = _SPELLINGS.get(f"{function.__name__}.{name}") or _SPELLINGS.get(name, Spelling())
    kind = listed.kind or _kind(parameter.annotation)
    if parameter.default is Parameter.empty and not listed.flag:
        return listed._replace(metavar=name.upper(), kind=kind)
    metavar = listed.metavar or _METAVAR_BY_NAME.get(name) or _METAVAR_BY_KIND.get(kind, name.upper())
    return Spelling(None if kind is bool else metavar, listed.flag or f"--{name.replace('_', '-')}", kind, listed.parse)


def _kind(annotation: Any) -> Any:
    """The type that Typer reads for a parameter: a list of texts, a path, a number, a switch, or else text."""
    members = {*get_args(annotation)} if get_origin(annotation) in (Union, UnionType) else {annotation}
    members -= {NoneType}
    if any(get_origin(member) is Sequence for member in members):
        return list[str]
    if members == {str, os.PathLike[str]}:
        return Path
    return members.pop() if members in ({int}, {float}, {bool}, {Path}) else str
