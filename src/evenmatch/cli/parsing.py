"""Turning the text of a flag into the object that a call takes."""

import functools
import importlib
import re
import sys
from pathlib import Path
from typing import Any

from evenmatch.core.errors import InputError, users_code

# The form module:name, which names a class or function of the user's.
_REFERENCE = re.compile(r"[\w.]+:\w+")


def alpha(text: str) -> list[float] | str:
    """The weights in text such as 2,1,1. A fit's file stays as it is."""
    if Path(text).is_file():
        return text
    try:
        return [float(weight) for weight in text.split(",")]
    except ValueError:
        raise InputError(f"--alpha is three numbers, such as 2,1,1, or a fit's file, not {text!r}") from None


def ppo_settings(texts: list[str]) -> dict[str, Any]:
    """The settings that NAME=NUMBER texts give. Several numbers, as in hidden=128,128, are a list."""
    settings = {}
    for text in texts:
        name, _, value = text.partition("=")
        try:
            numbers = [int(part) if part.strip().isdecimal() else float(part) for part in value.split(",")]
        except ValueError:
            raise InputError(f"--ppo is NAME=NUMBER, such as learning_rate=0.001, not {text!r}") from None
        settings[name.strip().replace("-", "_")] = numbers if len(numbers) > 1 else numbers[0]
    return settings


def named_files(texts: list[str]) -> dict[str, Path]:
    """The files that NAME=FILE texts give, by name. A FILE alone goes by its own name."""
    files: dict[str, Path] = {}
    for text in texts:
        name, path = text.split("=", 1) if "=" in text else (Path(text).name, text)
        if not name or name in files:
            raise InputError(f"give {text!r} a name of its own, as in mine={path}")
        files[name] = Path(path).expanduser()
    return files


def levels(text: str) -> list[str]:
    """The names in text such as "easy, hard"."""
    return [name.strip() for name in text.split(",")] if text else []


def _search_working_directory() -> None:
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))


def imported(reference: str) -> Any:
    """The class or function that module:name names, looking in the working directory first."""
    if not _REFERENCE.fullmatch(reference):
        raise InputError(f"{reference!r} should be written module:name, such as my_game:lead")
    module_name, name = reference.split(":")
    _search_working_directory()
    with users_code(f"importing {module_name}"):
        try:
            module = importlib.import_module(module_name.removesuffix(".py"))
        except ModuleNotFoundError as error:
            raise InputError(f"cannot import {reference} from {Path.cwd()}: {error}") from None
    if not callable(getattr(module, name, None)):
        raise InputError(f"the module {module_name} has no class or function {name!r}")
    return getattr(module, name)


def players(texts: list[str]) -> list[Any]:
    """Each module:Class is imported, and goes by that text in the results. Other texts stay as they are."""

    def named(text: str) -> Any:
        player: Any = functools.partial(imported(text))
        player.__name__ = text
        return player

    return [named(text) if _REFERENCE.fullmatch(text) else text for text in texts]


def environment(text: str) -> Any:
    """The `make_env` that `--env` names: an imported function, or the text of a Gymnasium id or a Godot port."""
    from evenmatch.opponents.adapters.godot_link import port_in

    # Given module:Game-v0, Gymnasium imports the module, in each worker too.
    _search_working_directory()
    if text.startswith("evenmatch/"):
        return f"evenmatch.envs:{text}"
    return imported(text) if _REFERENCE.fullmatch(text) and not port_in(text) else text
