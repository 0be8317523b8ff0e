"""One player's save: what a population knows of them, as plain JSON data, and putting them back in a game."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from evenmatch.core.band import Band
from evenmatch.core.documents import JsonFormat
from evenmatch.core.errors import InputError
from evenmatch.core.schema import conform
from evenmatch.difficulty.population import states
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.learner import NOBODY
from evenmatch.runtime.controllers.controller import score_band, state_version
from evenmatch.runtime.population import history
from evenmatch.runtime.population.records import packed, unpacked
from evenmatch.runtime.population.spaces import Items, id_text

FORMAT = JsonFormat("player", 1, "is not the save of a population's player")


@dataclass
class _Player:
    player: str
    band: list[float]
    record: str
    asked: states.StoredAsk | None = None
    items: list[str | int] = field(default_factory=list)
    """Those that they have met, which `histories` numbers in this order."""
    histories: str = ""


def save_of(game: LearningGame, player: str, band: Band) -> dict[str, Any]:
    """A bank of items is left out, since it may be huge.

    A scale or knobs are a few learned numbers, which go along, so that the save is a controller's state like any other.
    """
    if isinstance(game.space, Items):
        return _player_alone(game, player, band)
    fields = {"controller": "population", "band": [*band], **game.space.to_json(), "seed": game.seed, "player": player}
    fields["population"] = states.state_of(game, [player])
    return {"version": state_version(fields), **fields}


def _player_alone(game: LearningGame, player: str, band: Band) -> dict[str, Any]:
    index, asked = game.players.get(player, NOBODY), game.asked.get(player)
    record = game.learner.players.rows.take([index])
    record["slot"] = 0
    fields = {"player": player, "band": [*band], "record": packed(record)}
    if isinstance(bank := game.space, Items):
        pairs = bank.model.pairs_of(index)
        fields["items"] = [bank.ids[int(item)] for item in pairs["item"]]
        pairs["item"] = np.arange(len(pairs))
        fields["histories"] = packed(pairs)
    return FORMAT.stamped(fields | {"asked": asked and states.stored_ask(game, asked)})


def load(save: Any, game: LearningGame) -> tuple[str, Band]:
    """Put a saved player in `game`, in place of anyone of that name. Return their name and band."""
    first = None
    if isinstance(save, dict) and {"population", "player", "band"} <= save.keys():
        own, name = states.game_from(save["population"]), id_text(save["player"], "a player")
        if not isinstance(own.space, Items) and own.space.to_json() != game.space.to_json():
            raise InputError("this save is from a game with other difficulties")
        save, first = _player_alone(own, name, score_band(save["band"])), own.first.get(name)
    conform(fields := FORMAT.fields(save, "this state"), _Player, "this save")
    if ("items" in fields) != isinstance(game.space, Items):
        raise InputError("this save is from a game with other difficulties")
    saved, learner = _Player(**fields), game.learner
    name, band = id_text(saved.player, "a player"), score_band(saved.band)
    learner.require_sound(record := unpacked(saved.record, learner.players.rows.dtype, 1, "beliefs"))
    history.require_sound(pairs := unpacked(saved.histories, history.PAIR, None, "histories"), 1, len(saved.items))
    pairs["item"] = np.array(list(map(game.space.position, saved.items)))[pairs["item"].astype(int)]
    asked = saved.asked and states.resumed_ask(game, saved.asked)
    # All is checked, so nothing below can fail half-way.
    game.first.pop(name, None)
    game.asked.pop(name, None)
    if record["counts"][0, 0]:
        index = game.index(name)
        record["slot"] = learner.players.rows["slot"][index]
        learner.players.rows[index] = record[0]
        learner.model.forget(index)
        learner.model.resume_player(index, pairs.tobytes())
    else:
        game.delete(name)
    game.asked |= {name: asked} if asked else {}
    game.first |= {name: first} if first else {}
    return name, band
