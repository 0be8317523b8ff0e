"""One player's save: what a game knows of them, as plain JSON data, and putting them back in a game."""

from dataclasses import dataclass, field
from typing import Any, NotRequired, TypedDict

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.core.envelope import Envelope
from evenmatch.core.errors import InputError, within
from evenmatch.core.packing import packed, unpacked
from evenmatch.core.schema import conform
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import Controller, Setup, resume, score_band
from evenmatch.runtime.population.banks import Items
from evenmatch.runtime.population.game import Asked, LearnedGame
from evenmatch.runtime.population.ids import id_text
from evenmatch.runtime.population.meetings import Meetings
from evenmatch.runtime.population.spaces import Space, dials_in
from evenmatch.runtime.population.tracker import NOBODY

FORMAT = Envelope("player", 1, "is not the save of a population's player")


class StoredAsk(TypedDict):
    """An `Asked`, with its difficulty in the user's units."""

    aim: float
    at: float
    difficulty: Any
    dated: NotRequired[bool]


@dataclass
class _Save:
    player: str
    band: list[float]
    record: str
    units: dict[str, Any] | None = None
    """The game's scale, levels or knobs. None for a plain bank of items."""
    asked: StoredAsk | None = None
    first: dict[str, Any] | None = None
    items: list[str | int] = field(default_factory=list)
    """Those that they have met, which `histories` and `last_tries` number in this order."""
    topics: list[str] = field(default_factory=list)
    """Likewise, for `topic_skills`."""
    histories: str = ""
    last_tries: str = ""
    topic_skills: str = ""


def stored_ask(game: LearnedGame, asked: Asked) -> StoredAsk:
    return {"aim": asked.aim, "at": asked.at, "difficulty": game.space.value(asked.position), "dated": asked.dated}


def resumed_ask(game: LearnedGame, stored: StoredAsk) -> Asked:
    aim, position = within(stored["aim"], "an aim", 0, 1), game.space.position(stored["difficulty"])
    return Asked(aim, stored["at"], position, stored.get("dated", False))


def resumed_first(game: LearnedGame, state: dict[str, Any]) -> Controller:
    """Return one of the game's `first` controllers, from its state."""
    try:
        if not isinstance(game.space, Items):
            return resume(Bayes(Setup(score_band(state["band"]), game.seed, game.space.scales[0])), state)
    except (KeyError, TypeError):
        pass
    raise InputError("a player's first controller in this state is damaged")


def _units(game: LearnedGame) -> dict[str, Any] | None:
    dials = dials_in(game.space)
    return dials.to_json() if dials else None


def save_of(game: LearnedGame, player: str, band: Band) -> dict[str, Any]:
    """Return the save of `player`, whose controller holds `band`."""
    index, asked, first = game.players.get(player, NOBODY), game.asked.get(player), game.first.get(player)
    record = game.tracker.players.rows.take([index])
    record["slot"] = 0
    fields = {"player": player, "band": [*band], "units": _units(game), "record": packed(record)}
    if isinstance(bank := game.space, Items):
        for name, table in bank.model.meetings.items():
            met = (pairs := table.pairs([index]))["item"].astype(int).tolist()
            if name == "topic_skills":
                topics = list(bank.model.descriptions.names)
                fields["topics"] = [topics[number - 1] for number in met]
            else:
                fields["items"] = [bank.ids[number] for number in met]
            pairs["item"] = np.arange(len(pairs))
            fields[name] = packed(pairs)
    return FORMAT.stamped(fields | {"asked": asked and stored_ask(game, asked), "first": first and first.state()})


def _meetings(fields: dict[str, Any], bank: Space) -> list[tuple[Meetings, Array]]:
    """Return each of a bank's tables with the saved player's records, in which the numbers are this game's."""
    found = []
    if isinstance(bank, Items):
        items = [bank.number(item) for item in fields.get("items", ())]
        topics = [bank.model.descriptions.number(topic) for topic in fields.get("topics", ())]
        for name, table in bank.model.meetings.items():
            numbers = topics if name == "topic_skills" else items
            pairs = table.stored(fields.get(name, ""), 1, len(numbers))
            pairs["item"] = np.array(numbers)[pairs["item"].astype(int)]
            found.append((table, pairs))
    return found


def load(save: Any, game: LearnedGame) -> tuple[str, Band]:
    """Put a saved player in `game`, in place of anyone of that name. Return their name and band."""
    conform(fields := FORMAT.fields(save, "this state"), _Save, "this save")
    saved, tracker = _Save(**fields), game.tracker
    if saved.units != _units(game) or ("histories" in fields) != isinstance(game.space, Items):
        raise InputError("this save is from a game with other difficulties")
    name, band = id_text(saved.player, "a player"), score_band(saved.band)
    tracker.require_sound(record := unpacked(saved.record, tracker.players.rows.dtype, 1, "beliefs"))
    meetings = _meetings(fields, game.space)
    asked = {name: resumed_ask(game, saved.asked)} if saved.asked else {}
    first = {name: resumed_first(game, saved.first)} if saved.first else {}
    # All is checked, so nothing below can fail half-way.
    game.first.pop(name, None)
    game.asked.pop(name, None)
    if record["counts"][0, 0]:
        index = game.index(name)
        record["slot"] = tracker.players.rows["slot"][index]
        tracker.players.rows[index] = record[0]
        tracker.model.forget(index)
        for table, pairs in meetings:
            table.add(pairs, index)
    else:
        game.delete(name)
    game.asked |= asked
    game.first |= first
    return name, band
