"""A game's population in the database, and one worker's copy of it.

It is stored once: the parameters in the game's row, and each item and player in a row of their own. Whoever changes it
holds the lock on the game's row, and first reads what others have changed. So workers learn as one would.
"""

import contextlib
import json
import threading
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.difficulty.population import states
from evenmatch.difficulty.population.game import Game
from evenmatch.difficulty.population.spaces import Items, stored_space
from evenmatch.store import paging
from evenmatch.store.runs import NoSuchRunError, insert_once, new_key, replacing
from evenmatch.store.tables import beliefs, games, items

_NAMED = games.c.name == sa.bindparam("game")
_HEAD = sa.select(games.c.version, games.c.stamp).where(_NAMED)
_LOCKED_HEAD, _SAVE = _HEAD.with_for_update(), games.update().where(_NAMED)
_BELIEFS = sa.select(beliefs).where(beliefs.c.game == sa.bindparam("game"), beliefs.c.player.in_(sa.bindparam("names")))


def _units(game: Game) -> dict[str, Any]:
    """What cannot change once a game has been played. Its items can."""
    units = {"items": True} if isinstance(game.space, Items) else game.space.to_json()
    return json.loads(json.dumps(units | {"chance": game.chance}))


class StoredModel:
    def __init__(self, name: str) -> None:
        self.name, self._lock, self._stamp, self._version = name, threading.Lock(), "", -1
        self._game: Game | None = None
        self._touched: set[int] = set()
        """The items that were changed here since `_version`, perhaps in a transaction that failed."""

    @contextlib.contextmanager
    def opened(self, connection: sa.Connection, to_change: bool) -> Iterator[Game]:
        """The game as it is stored, with none of its players. Those who are loaded are dropped at the end."""
        head = connection.execute(_LOCKED_HEAD if to_change else _HEAD, {"game": self.name}).first()
        if head is None:
            raise NoSuchRunError(f"there is no game {self.name!r}")
        with self._lock:
            if self._game is None or head.stamp != self._stamp:
                self._game = self._caught_up(connection, head.version)
            game, self._version, self._touched = self._game, head.version, set()
            self._stamp = "" if to_change else head.stamp
            try:
                yield game
            except BaseException:
                self._game = None
                raise
            for name in {*game.players, *game.asked, *game.first}:
                game.delete(name)
            self._stamp = self._stamp or head.stamp

    def _caught_up(self, connection: sa.Connection, version: int) -> Game:
        units, learned = connection.execute(
            sa.select(games.c.units, games.c.learned).where(_NAMED), {"game": self.name}
        ).one()
        changed: sa.ColumnElement[bool]
        game, changed = self._game, (items.c.version > self._version) | items.c.number.in_(self._touched)
        if game is None or game.seed != learned["seed"] or version < self._version:
            game, changed = None, sa.true()
        query = sa.select(*items.c["number", "item", "traits"]).where(items.c.game == self.name, changed)
        rows = connection.execute(query.order_by(items.c.number)).all() if "items" in units else []
        if game is None:
            described = {"items": [json.loads(row.item) for row in rows]} if rows else units
            game = Game(stored_space(described, units["chance"]), units["chance"], learned["seed"])
        if isinstance(bank := game.space, Items):
            bank.add([json.loads(row.item) for row in rows if row.number >= len(bank.ids)])
            table = bank.model.items.rows
            table[[row.number for row in rows]] = np.frombuffer(b"".join(row.traits for row in rows), table.dtype)
            bank.model.retire([], True)
        game.learner.resume_shared(states.FORMAT.fields(learned, f"the game {self.name}"))
        return game

    def save(self, connection: sa.Connection, game: Game, touched: Iterable[int], **columns: Any) -> None:
        """The parameters, and the items that are `touched`."""
        self._stamp, self._touched = new_key(), set(touched)
        row = {"version": self._version + 1, "stamp": self._stamp, "learned": _learned(game)}
        connection.execute(_SAVE, {"game": self.name, **row, **columns})
        if isinstance(bank := game.space, Items) and self._touched:
            shared, table = {"game": self.name, "version": self._version + 1}, bank.model.items.rows
            rows = [
                shared | {"number": i, "item": json.dumps(bank.ids[i]), "traits": table[i].tobytes()}
                for i in self._touched
            ]
            connection.execute(replacing(connection.dialect.name, items), rows)

    def load_players(self, connection: sa.Connection, game: Game, names: Sequence[str]) -> dict[str, dict[str, Any]]:
        """Gives the state of each one who also has a controller of their own."""
        rows = connection.execute(_BELIEFS, {"game": self.name, "names": names}).all()
        for row in rows:
            if row.belief:
                game.learner.resume_player(game.index(row.player), row.belief)
        return {row.player: row.state for row in rows if row.state}

    def save_players(self, connection: sa.Connection, game: Game, own_states: dict[str, dict[str, Any] | None]) -> None:
        def belief(name: str) -> bytes | None:
            return game.learner.player_bytes(game.players[name]) if name in game.players else None

        rows = [
            {"game": self.name, "player": n, "belief": belief(n), "state": state} for n, state in own_states.items()
        ]
        connection.execute(replacing(connection.dialect.name, beliefs), rows)

    def create(self, connection: sa.Connection, new: Game, arms: dict[str, Any]) -> None:
        """Store `new`, unless a game has its name. That one then takes its items, and retires any others."""
        row = {"name": self.name, "units": _units(new), "arms": arms, "version": 0, "stamp": (stamp := new_key())}
        insert_once(connection, games, row | {"learned": _learned(new)})
        stored = connection.execute(sa.select(games).where(_NAMED).with_for_update(), {"game": self.name}).one()
        if stored.units != row["units"]:
            raise InputError(
                f"the game {self.name} has been played as {json.dumps(stored.units)[:300]}, and what it has learned "
                "would be wrong for other difficulties or another chance: put them back, or give it a new name"
            )
        if stored.stamp == stamp:
            self._version, names = 0, list(new.players)
            self.save(connection, new, range(len(new.space.ids)) if isinstance(new.space, Items) else ())
            for first in range(0, len(names), paging.PAGE):
                self.save_players(connection, new, dict.fromkeys(names[first : first + paging.PAGE]))
            return
        with self.opened(connection, True) as game:
            self.save(connection, game, _restocked(game, new), arms=arms)


def _learned(game: Game) -> dict[str, Any]:
    return states.FORMAT.stamped(game.learner.shared() | {"seed": game.seed})


def _restocked(game: Game, new: Game) -> list[int]:
    """Gives the items that changed."""
    if not (isinstance(bank := game.space, Items) and isinstance(wanted := new.space, Items)):
        return []
    before = bank.model.items.used["retired"].copy()
    bank.model.retire(list(range(len(before))), True)
    bank.add(
        [item for item, retired in zip(wanted.ids, wanted.model.items.used["retired"], strict=True) if not retired]
    )
    after = bank.model.items.used["retired"]
    return [*np.flatnonzero(after[: len(before)] != before).tolist(), *range(len(before), len(after))]
