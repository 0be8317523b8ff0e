"""The TOML file that describes a game to the server. docs/games.md gives its settings."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any, cast

from pydantic import Field, StrictBool, StrictFloat, StrictInt, StrictStr

from evenmatch.core.errors import InputError, seed_or_fresh, unknown
from evenmatch.difficulty.fits.file import FORMAT, game_of, notes_of
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.setbacks import SetbackDial
from evenmatch.games.recall.trials import GAME
from evenmatch.research.study.files import Name, Section, read_toml
from evenmatch.runtime.controllers.controller import score_band
from evenmatch.runtime.controllers.rules import Rule1
from evenmatch.runtime.director.director import begun
from evenmatch.runtime.population.banks import Given, Items
from evenmatch.runtime.population.spaces import checked_chance, dials_in, is_one_scale, space_of
from evenmatch.server.messages import Whole
from evenmatch.server.offer import Offer
from evenmatch.store.hosting import Described
from evenmatch.store.models import restock
from evenmatch.store.playing import DIRECTOR, FIXED, POPULATION, RANDOM, Arm
from evenmatch.store.runs import FIGHT, TASK
from evenmatch.store.tallies import OUTCOMES, RATE_BAND

_Value = StrictInt | StrictFloat | StrictStr


class _ArmSection(Section):
    band: tuple[StrictFloat, StrictFloat] | None = None
    controller: str | None = None
    start: _Value | dict[str, _Value] | None = None
    every: StrictFloat | None = None
    speed: StrictFloat | None = None


class _GameFile(_ArmSection):
    name: str
    scale: tuple[StrictFloat, StrictFloat] | None = None
    levels: list[_Value] | None = None
    items: list[Whole | StrictStr] | dict[str, dict[str, Any]] | str | None = None
    knobs: dict[Name, list[_Value] | dict[str, list[_Value]]] | None = None
    log: StrictBool | None = None
    chance: StrictFloat | None = None
    fit: str | None = None
    encoding: str | None = None
    favour: str | None = None
    arms: dict[Name, _ArmSection] = Field({}, max_length=20)


def load_game(path: Path, offer: Offer | None) -> Described:
    """Read a game's file, or raise InputError. With no `offer` of controllers, how it is played is left out."""
    file = read_toml(path, _GameFile)
    try:
        if not re.fullmatch(r"\w[\w.-]{0,59}", file.name):
            raise InputError("a game's name is part of an address, so it is up to 60 letters, digits, _, . and -")
        if file.name in (TASK, GAME, FIGHT):
            raise InputError(f"the name {file.name} is taken by the server's own runs")
        items = _table_of_items(path.parent / file.items, file.encoding) if isinstance(file.items, str) else file.items
        fields = FORMAT.read(path.parent / file.fit) if file.fit is not None else None
        game = _new_game(file, None if fields is None else game_of(fields, file.fit), items)
        usual = _arm(file, file, game, offer) if offer else Arm(score_band(None))
        arms = {name: _arm(arm, file, game, offer) for name, arm in file.arms.items()} if offer else {}
        fit = _digest(path.parent / file.fit) if file.fit else ""
        leaving = notes_of(fields, file.fit).leaving if fields and game.players else None
        if file.favour is not None and file.favour not in OUTCOMES:
            raise unknown("outcome to favour,", file.favour, OUTCOMES)
        return Described(file.name, game, usual, arms, list(items or ()), fit, leaving, file.favour)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _digest(fit: Path) -> str:
    """Hash what a fit says, however its lines are ended or indented."""
    return hashlib.sha256(json.dumps(json.loads(fit.read_bytes()), sort_keys=True).encode()).hexdigest()


def _new_game(file: _GameFile, game: LearningGame | None, items: Given | None) -> LearningGame:
    """Make the game that the file describes, or check it against the `game` of its fit."""
    is_directed = any(arm.every is not None or arm.controller == DIRECTOR for arm in (file, *file.arms.values()))
    if game is None:
        space = space_of(file.scale, file.levels, items, file.knobs, file.log, chance := checked_chance(file.chance))
        if is_directed and (not is_one_scale(space) or chance is not None):
            raise InputError("a game with `every` is a director's, which has one scale, and no items, knobs or chance")
        directed = is_directed and is_one_scale(space) and SetbackDial(space.scales[0])
        return LearningGame(directed or space, chance, seed_or_fresh(None))
    game.seed = seed_or_fresh(None)
    if file.model_fields_set & {"scale", "levels", "knobs", "log", "chance"} or (
        items and not isinstance(game.space, Items)
    ):
        raise InputError("a fit describes its game: beside it, only a bank of items may list the items to use")
    if is_directed and not isinstance(game.space, SetbackDial):
        raise InputError("this fit is of scores, and a director needs one of setbacks: fit with --setbacks-column")
    if items is not None:
        restock(game.space, space_of(None, None, list(items), None, None, None), keeps_descriptions=True)
        cast(Items, game.space).add(items)
    return game


def _table_of_items(path: Path, encoding: str | None) -> Given:
    from evenmatch.logs.items import read_items  # Polars is slow to import.

    return read_items(path, encoding)


def _arm(arm: _ArmSection, file: _GameFile, game: LearningGame, offer: Offer) -> Arm:
    if isinstance(game.space, SetbackDial):
        return _directed_arm(arm, file, game.space)
    if arm.speed is not None:
        raise InputError("speed is a director's, so it needs `every` too")
    band, name, space = score_band(arm.band or file.band), arm.controller or file.controller or POPULATION, game.space
    start: Any = file.start if arm.start is None and arm.controller is None else arm.start
    if is_one_scale(space) and name not in (POPULATION, FIXED, RANDOM, Rule1.name):
        if (factory := offer.controller(name)).newcomers:
            raise InputError(f"the controller {name} is a fit: give its file as the game's fit instead")
        return Arm(band, name, start, factory(band, 0, start=start, **space.to_json()).state())
    if name not in (POPULATION, FIXED, RANDOM):
        raise unknown("controller for this game,", name, (POPULATION, FIXED, RANDOM))
    if start is not None:
        if name == POPULATION or not (dials := dials_in(space)):
            raise InputError(f"the controller {name} chooses its own first difficulty here, so it takes no start")
        dials.position(start)
    return Arm(band, name, start)


def _directed_arm(arm: _ArmSection, file: _GameFile, dial: SetbackDial) -> Arm:
    own = file.model_dump(exclude_none=True) | arm.model_dump(exclude_none=True)
    if "band" in own:
        raise InputError("a director holds a rate of setbacks, so it takes `every` in place of a band")
    if (name := own.get("controller", DIRECTOR)) not in (DIRECTOR, FIXED, RANDOM):
        raise unknown("controller for this game,", name, (DIRECTOR, FIXED, RANDOM))
    checked = begun(dial.scale, None, own.get("every"), own.get("speed"), own.get("start"))
    return Arm(RATE_BAND, name, own.get("start"), every=checked.every, speed=checked.speed)
