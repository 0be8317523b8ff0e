"""The TOML file that describes a game to the server. docs/games.md gives its settings."""

import functools
import re
from pathlib import Path
from typing import Any

from pydantic import Field, StrictBool, StrictFloat, StrictInt, StrictStr

from evenmatch.core.errors import InputError, seed_or_fresh, unknown
from evenmatch.difficulty.controller import score_band
from evenmatch.difficulty.population.game import Game, checked_chance
from evenmatch.difficulty.population.spaces import Items, Knobs, space_of
from evenmatch.games.recall.trials import GAME, Rule1
from evenmatch.registry.populations import fitted_game
from evenmatch.research.study.files import Name, Section, read_toml
from evenmatch.server.offer import Offer
from evenmatch.store.hosting import FIXED, POPULATION, RANDOM, Arm, Described
from evenmatch.store.runs import FIGHT, TASK

_Value = StrictInt | StrictFloat | StrictStr
_ITEM_COLUMN = r"(item|question|level|puzzle)?(id|name)?"


class _Arm(Section):
    band: tuple[StrictFloat, StrictFloat] | None = None
    controller: str | None = None
    start: _Value | dict[str, _Value] | None = None


class _GameFile(_Arm):
    name: str
    scale: tuple[StrictFloat, StrictFloat] | None = None
    levels: list[_Value] | None = None
    items: list[StrictInt | StrictStr] | str | None = None
    knobs: dict[Name, list[_Value]] | None = None
    log: StrictBool | None = None
    chance: StrictFloat | None = None
    fit: str | None = None
    arms: dict[Name, _Arm] = Field({}, max_length=20)


def load_game(path: Path, offer: Offer) -> Described:
    """Other files are named from its folder."""
    file = read_toml(path, _GameFile)
    try:
        if not re.fullmatch(r"\w[\w.-]{0,59}", file.name):
            raise InputError("a game's name is part of an address, so it is up to 60 letters, digits, _, . and -")
        if file.name in (TASK, GAME, FIGHT):
            raise InputError(f"the name {file.name} is taken by the server's own runs")
        game = _new_game(file, path.parent)
        arms = {name: _arm(arm, file, game, offer) for name, arm in file.arms.items()}
        return Described(file.name, game, _arm(file, file, game, offer), arms)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _new_game(file: _GameFile, folder: Path) -> Game:
    items = _table_of_items(folder / file.items) if isinstance(file.items, str) else file.items
    if file.fit is None:
        space = space_of(file.scale, file.levels, items, file.knobs, file.log, chance := checked_chance(file.chance))
        return Game(space, chance, seed_or_fresh(None))
    game = fitted_game(folder / file.fit)
    game.seed = seed_or_fresh(None)
    if file.model_fields_set & {"scale", "levels", "knobs", "log", "chance"} or (
        items and not isinstance(game.space, Items)
    ):
        raise InputError("a fit describes its game: beside it, only a bank of items may list the items to use")
    if items is not None and isinstance(bank := game.space, Items):
        bank.model.retire(list(range(len(bank.ids))), True)
        bank.add(Items(items, None).ids)
    return game


def _table_of_items(path: Path) -> list[str]:
    from evenmatch.logs import files, table
    from evenmatch.logs.writing import unguarded

    rows = files.read_file(path)
    names = table.columns_of(rows)
    column = (
        names[0] if len(names) == 1 else table.guessed(rows, _ITEM_COLUMN, "the item", "a table with one such column")
    )
    if column is None:
        raise InputError(f"{path} needs a column named item or id")
    return [unguarded(item) for item in rows[column].drop_nulls() if item]


def _arm(arm: _Arm, file: _GameFile, game: Game, offer: Offer) -> Arm:
    band, name, space = score_band(arm.band or file.band), arm.controller or file.controller or POPULATION, game.space
    start: Any = file.start if arm.start is None and arm.controller is None else arm.start
    if isinstance(space, Knobs) and not space.names and name not in (POPULATION, Rule1.name):
        new = functools.partial(offer.controller(name), band, start=start, **space.to_json())
        new()
        return Arm(band, name, None, new)
    if name not in (POPULATION, FIXED, RANDOM):
        raise unknown("controller for this game,", name, (POPULATION, FIXED, RANDOM))
    if start is not None:
        if name != FIXED or isinstance(space, Items):
            raise InputError(f"the controller {name} chooses its own first difficulty here, so it takes no start")
        space.position(start)
    return Arm(band, name, start)
