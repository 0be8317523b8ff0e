"""A game's population in the database, and one worker's copy of it.

It is stored once: the parameters in the game's row, and each item and player in a row of their own. Whoever changes it
holds the lock on the game's row, and first reads what others have changed. So workers learn as one would.
"""

import contextlib
import functools
import json
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.difficulty.population import states
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime.population.spaces import Items, stored_space
from evenmatch.store import paging
from evenmatch.store.runs import NoSuchRunError, insert_into, insert_once, new_key, replacing
from evenmatch.store.sources import Sources
from evenmatch.store.tables import beliefs, games, items

SLOTS = beliefs.c.belief, beliefs.c.other_belief
"""A game's `slot` says which holds what is known of each player. Relearning fills the other, and then swaps them."""
_NAMED = games.c.name == sa.bindparam("game")
_HEAD = sa.select(*games.c["version", "stamp", "edition", "slot"]).where(_NAMED)
_LOCKED_HEAD, _SAVE = _HEAD.with_for_update(), games.update().where(_NAMED)
_BELIEFS = sa.select(beliefs).where(beliefs.c.game == sa.bindparam("game"), beliefs.c.player.in_(sa.bindparam("names")))


class StoredModel:
    """While it is `opened`, `settings` are how the game is played, and `sources` who has taught it."""

    def __init__(self, name: str) -> None:
        self.name, self._lock, self._stamp = name, threading.Lock(), ""
        self.version, self.slot, self.sources = -1, 0, Sources()
        self.settings: dict[str, Any] = {}
        self._game: LearningGame | None = None
        self.edition: str | None = None
        """It changes with anything but a trial, and whoever has another reads the whole game afresh."""
        self._touched: set[int] = set()
        """The items whose trials were learned here since `version`, perhaps in a transaction that failed."""

    @contextlib.contextmanager
    def opened(self, connection: sa.Connection, to_change: bool) -> Iterator[LearningGame]:
        """The game as it is stored, with none of its players. Those who are loaded are dropped at the end."""
        head = connection.execute(_LOCKED_HEAD if to_change else _HEAD, {"game": self.name}).first()
        if head is None:
            raise NoSuchRunError(f"there is no game {self.name!r}")
        with self._lock:
            if head.edition != self.edition or head.version < self.version:
                self._game = None
            if self._game is None or head.stamp != self._stamp:
                self._game = self._caught_up(connection)
            game, self._touched = self._game, set()
            self.version, self.edition, self.slot = head.version, head.edition, head.slot
            self._stamp = "" if to_change else head.stamp
            try:
                yield game
            except BaseException:
                self._game = None
                raise
            drop_players(game)
            self._stamp = self._stamp or head.stamp

    def _caught_up(self, connection: sa.Connection) -> LearningGame:
        game, self._game = self._game, None
        wanted = games.c["learned", "sources", *(() if game else ("units", "arms"))]
        stored = connection.execute(sa.select(*wanted).where(_NAMED), {"game": self.name}).one()
        changed = (items.c.version > self.version) | items.c.number.in_(self._touched) if game else sa.true()
        query = sa.select(*items.c["number", "item", "traits"]).where(items.c.game == self.name, changed)
        has_items = isinstance(game.space, Items) if game else "items" in stored.units
        rows = connection.execute(query.order_by(items.c.number)).all() if has_items else []
        if game is None:
            described = {"items": [json.loads(row.item) for row in rows]} if has_items else stored.units
            chance, self.settings = stored.units["chance"], stored.arms
            game = LearningGame(stored_space(described, chance), chance, stored.learned["seed"])
        if isinstance(bank := game.space, Items):
            table = bank.model.items.rows
            table[[row.number for row in rows]] = np.frombuffer(b"".join(row.traits for row in rows), table.dtype)
            bank.model.retire([], True)
        game.learner.resume_shared(states.FORMAT.fields(stored.learned, f"the game {self.name}"))
        self.sources = Sources(**stored.sources) if stored.sources else Sources.after(game.learner.trials)
        return game

    def save(
        self, connection: sa.Connection, game: LearningGame, touched: Iterable[int], steps: int, **columns: Any
    ) -> None:
        """The parameters, and the items that are `touched`. The version goes up by `steps`: one for each trial."""
        self._stamp, self._touched, version = new_key(), set(touched), self.version + steps
        row = {"version": version, "stamp": self._stamp, "learned": _learned(game), "sources": vars(self.sources)}
        connection.execute(_SAVE, {"game": self.name, **row, **columns})
        if isinstance(bank := game.space, Items):
            shared, table = {"game": self.name, "version": version}, bank.model.items.rows
            for page in in_pages(sorted(self._touched)):
                rows = [{"number": i, "item": json.dumps(bank.ids[i]), "traits": table[i].tobytes()} for i in page]
                connection.execute(replacing(connection.dialect.name, items), [shared | row for row in rows])

    def publish(self, connection: sa.Connection, game: LearningGame, touched: Iterable[int], **columns: Any) -> None:
        """Save a change that is no trial, as a new edition. Its `settings` are saved too."""
        self.edition = new_key()
        self.save(connection, game, touched, 1, edition=self.edition, arms=self.settings, slot=self.slot, **columns)
        self._game, self._touched = game, set()

    def replace(self, connection: sa.Connection, stored: LearningGame, game: LearningGame, **columns: Any) -> None:
        """Put `game` in the place of the `stored` one, whose items it takes: the same ones are retired."""
        touched = list[int]()
        if isinstance(old := stored.space, Items) and isinstance(bank := game.space, Items):
            restock(bank, old)
            same = zip(old.ids, bank.ids, old.model.items.used, bank.model.items.used, strict=False)
            touched = [i for i, (was, now, before, after) in enumerate(same) if was != now or before != after]
            touched += range(len(old.ids), len(bank.ids))
        self.publish(connection, game, touched, **columns)

    def load_players(
        self, connection: sa.Connection, game: LearningGame, names: Sequence[str], slot: int | None = None
    ) -> dict[str, Any]:
        """Bring a page of players into `game`. Gives the row of each one who has any."""
        rows = connection.execute(_BELIEFS, {"game": self.name, "names": names}).all()
        for row in rows:
            if belief := getattr(row, SLOTS[self.slot if slot is None else slot].name):
                game.learner.resume_player(game.index(row.player), belief)
        return {row.player: row for row in rows}

    def save_players(self, connection: sa.Connection, game: LearningGame, own_states: Mapping[str, Any]) -> None:
        """What is known of each, and the state of any controller of their own."""
        column = SLOTS[self.slot].name
        rows = [{"player": name, column: belief_of(game, name), "state": state} for name, state in own_states.items()]
        set_beliefs(connection, self.name, rows)

    def create(self, connection: sa.Connection, new: LearningGame, fit: str) -> None:
        """Store `new`, with its players, unless a game has its name. That one must have the same difficulties."""
        row = {"name": self.name, "units": _units(new), "arms": {}, "version": 0, "stamp": (stamp := new_key())}
        insert_once(connection, games, row | {"learned": _learned(new), "fit": fit, "edition": stamp})
        query = sa.select(games.c.units, games.c.stamp).where(_NAMED).with_for_update()
        stored = connection.execute(query, {"game": self.name}).one()
        require_same_units(self.name, stored.units, new)
        if stored.stamp == stamp:
            self.version, self.slot, self.sources = 0, 0, Sources.after(new.learner.trials)
            self.save(connection, new, range(len(new.space.ids)) if isinstance(new.space, Items) else (), 1)
            self.save_fitted_players(connection, new)

    def save_fitted_players(self, connection: sa.Connection, new: LearningGame) -> None:
        for page in in_pages(list(new.players)):
            self.save_players(connection, new, dict.fromkeys(page))


def in_pages(things: Sequence[Any]) -> Iterator[Sequence[Any]]:
    """So that no query has more parameters than a database takes."""
    return (things[first : first + paging.PAGE] for first in range(0, len(things), paging.PAGE))


def belief_of(game: LearningGame, name: str) -> bytes | None:
    return game.learner.player_bytes(game.players[name]) if name in game.players else None


def drop_players(game: LearningGame) -> None:
    for name in {*game.players, *game.asked, *game.first}:
        game.delete(name)


def without_players(game: LearningGame, seed: int) -> LearningGame:
    """A copy."""
    return states.game_from(states.state_of(game, []) | {"seed": seed})


@functools.cache
def _setting(dialect: str, *columns: str) -> Any:
    insert = insert_into(dialect, beliefs)
    changes = {name: insert.excluded[name] for name in columns if name != "player"}
    return insert.on_conflict_do_update(index_elements=beliefs.primary_key, set_=changes)


def set_beliefs(connection: sa.Connection, game: str, rows: Sequence[dict[str, Any]]) -> None:
    """Set the same columns of each `player`'s row, which is made if need be."""
    if rows:
        connection.execute(_setting(connection.dialect.name, *rows[0]), [row | {"game": game} for row in rows])


def restock(bank: Items, wanted: Items) -> list[int]:
    """Give `bank` all of `wanted`'s items, and retire all but those that it offers. Gives the numbers that changed."""
    ids, before = list(bank.ids), bank.model.items.used["retired"].copy()
    bank.add(wanted.ids)
    numbers = np.array([bank.position(item) for item in wanted.ids])
    bank.model.retire(list(range(len(bank.ids))), True)
    bank.model.retire(numbers[wanted.model.items.used["retired"] == 0].tolist(), False)
    for number, item in zip(numbers.tolist(), wanted.ids, strict=True):
        bank.ids[number] = item  # 7 and "7" are one item, which a game is told of as its file writes it
    moved = (bank.model.items.used["retired"][: len(ids)] != before).tolist()
    return [i for i in range(len(bank.ids)) if i >= len(ids) or moved[i] or ids[i] != bank.ids[i]]


def _learned(game: LearningGame) -> dict[str, Any]:
    return states.FORMAT.stamped(game.learner.shared() | {"seed": game.seed})


def _units(game: LearningGame) -> dict[str, Any]:
    """What cannot change once a game is stored. Its items can."""
    units = {"items": True} if isinstance(game.space, Items) else game.space.to_json()
    return json.loads(json.dumps(units | {"chance": game.chance}))


def require_same_units(name: str, stored: Mapping[str, Any], new: LearningGame) -> None:
    units = _units(new)
    if changed := [key for key in {**stored, **units} if stored.get(key) != units.get(key)]:
        raise InputError(
            f"the game {name} cannot change its {' and '.join(changed)}: it is stored as {json.dumps(stored)[:300]}, "
            "and what it has learned would be wrong for anything else. Put that back, or give it a new name"
        )
