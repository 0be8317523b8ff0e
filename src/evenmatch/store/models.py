"""A hosted game's population in the database, and one worker's copy of it.

It is stored once: the shared parameters in the game's row, and each item and player in a row of their own. Whoever
changes it holds the lock on the game's row, and first reads what others have changed. So workers learn as one would.

Three columns tell a worker what to read. The `stamp` is new after any change. The `version` counts trials, and each
item has that of its last change. The `edition` is new after a change that is no trial, and then all is read afresh.
"""

import contextlib
import json
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.difficulty.population import states
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.setbacks import any_stored_space
from evenmatch.runtime.population.banks import Items
from evenmatch.runtime.population.spaces import Space, dials_in
from evenmatch.store.runs import NoSuchRunError, new_key
from evenmatch.store.sources import Sources
from evenmatch.store.tables import beliefs, games, insert_once, items, upsert

SLOTS = "belief", "other_belief"
"""A game's `slot` says which column holds what is known of each player. Relearning fills the other, and swaps them."""
_NAMED = games.c.name == sa.bindparam("game")
_HEAD = sa.select(*games.c["version", "stamp", "edition", "slot"]).where(_NAMED)
_LOCKED_HEAD = _HEAD.with_for_update()
_SAVE = games.update().where(_NAMED)
_BELIEFS = sa.select(beliefs).where(beliefs.c.game == sa.bindparam("game"), beliefs.c.player.in_(sa.bindparam("names")))


class StoredModel:
    """One worker's copy of the game `name`. Its attributes are up to date, and may be used, while it is `opened`."""

    def __init__(self, name: str) -> None:
        self.name, self.version, self.slot = name, -1, 0
        self.edition: str | None = None
        self.settings: dict[str, Any] = {}
        """How the game is played: see `playing.settings_of`, and `decisions`."""
        self.order: list[Any] = []
        """The items on offer, where they are played in the file's order."""
        self.sources = Sources()
        self._lock, self._stamp = threading.Lock(), ""
        self._game: LearningGame | None = None
        self._touched: set[int] = set()
        """The items whose trials were learned here since `version`, perhaps in a transaction that failed."""

    @contextlib.contextmanager
    def opened(self, connection: sa.Connection, to_change: bool) -> Iterator[LearningGame]:
        """Give the game as it is stored, with none of its players. Those who are loaded are dropped at the end."""
        head = connection.execute(_LOCKED_HEAD if to_change else _HEAD, {"game": self.name}).first()
        if head is None:
            raise NoSuchRunError(f"there is no game {self.name!r}")
        with self._lock:
            game, self._game = self._game, None  # if anything fails, the copy is lost
            if head.edition != self.edition or head.version < self.version:
                game = None
            if game is None or head.stamp != self._stamp:
                game = self._caught_up(connection, game)
            self.version, self._stamp, self.edition, self.slot = head
            self._touched = set()
            yield game
            drop_players(game)
            self._game = self._game or game  # `revise` may have put another in its place

    def _caught_up(self, connection: sa.Connection, game: LearningGame | None) -> LearningGame:
        """Read into `game` what has changed since `version`, or with None read a whole new one."""
        wanted = games.c["learned", "sources", "units", *(() if game else ("arms",))]
        stored = connection.execute(sa.select(*wanted).where(_NAMED), {"game": self.name}).one()
        changed = (items.c.version > self.version) | items.c.number.in_(self._touched) if game else sa.true()
        query = sa.select(*items.c["number", "item", "traits"]).where(items.c.game == self.name, changed)
        rows = connection.execute(query.order_by(items.c.number)).all() if "items" in stored.units else []
        if game is None:
            units = stored.units | ({"items": [json.loads(row.item) for row in rows]} if rows else {})
            chance = stored.units["chance"]
            self._take(stored.arms)
            game = LearningGame(any_stored_space(units, chance), chance, stored.learned["seed"])
        if isinstance(bank := game.space, Items):
            _load_items(bank, rows)
        game.learner.resume_shared(states.FORMAT.fields(stored.learned, f"the game {self.name}"))
        self.sources = Sources(**stored.sources) if stored.sources else Sources.after(game.learner.trials)
        return game

    def save(
        self, connection: sa.Connection, game: LearningGame, touched: Iterable[int], steps: int, **columns: Any
    ) -> None:
        """Store the shared parameters, the `touched` items, and any other `columns`. The version goes up by `steps`."""
        self._stamp, self._touched, version = new_key(), set(touched), self.version + steps
        row = {"version": version, "stamp": self._stamp, "learned": _learned(game), "sources": vars(self.sources)}
        connection.execute(_SAVE, {"game": self.name, **row, **columns})
        _save_items(connection, self.name, game.space, sorted(self._touched), version)

    def revise(
        self, connection: sa.Connection, stored: LearningGame, game: LearningGame, offered: Space, **columns: Any
    ) -> None:
        """Put `game` in the place of the `stored` one, as a new edition, with only the items of `offered` in use.

        `columns` are any others of the game's row to set. With none, and no change to its items, nothing is written.
        """
        before = _item_rows(stored.space)
        restock(game.space, offered)
        _retire(game.space, columns.get("arms", self.settings).get("retired", ()))
        touched = [number for number, row in enumerate(_item_rows(game.space)) if before[number : number + 1] != [row]]
        if touched or columns:
            self.new_edition(connection, game, touched, **columns)

    def new_edition(self, connection: sa.Connection, game: LearningGame, touched: list[int], **columns: Any) -> None:
        """Store a change that is no trial: to the `touched` items of `game`, and to any `columns` of its row."""
        self._game, self.edition = game, new_key()
        self._take(columns.get("arms", self.settings))
        self.save(connection, game, touched, 1, edition=self.edition, **columns)
        self._touched = set()  # if this fails, the edition will differ and all will be read afresh

    def _take(self, settings: dict[str, Any]) -> None:
        retired = set(settings.get("retired", ()))
        self.settings, self.order = settings, [item for item in settings.get("order", ()) if str(item) not in retired]


def _retire(bank: Space, items: Sequence[str]) -> None:
    """Retire the items that the owner has. Raises InputError if that leaves none."""
    if items and isinstance(bank, Items):
        retired = set(items)
        bank.model.retire([number for number, item in enumerate(bank.ids) if str(item) in retired], True)
        if not len(bank.model.in_use()):
            raise InputError("all of the game's items have been retired on the dashboard: list another in its file")


def create(connection: sa.Connection, name: str, new: LearningGame, fit: str) -> None:
    """Store `new`, with its players, unless a game has this name. That one must have the same difficulties."""
    stamp = new_key()
    row = {"name": name, "units": _units(new), "arms": {}, "learned": _learned(new), "fit": fit}
    insert_once(connection, games, row | {"version": 0, "stamp": stamp, "edition": stamp})
    if locked_row(connection, name, new).stamp == stamp:
        _save_items(connection, name, new.space, range(len(_item_rows(new.space))), 0)
        save_players(connection, name, 0, new, dict.fromkeys(new.players))


def locked_row(connection: sa.Connection, name: str, new: LearningGame) -> Any:
    """Lock a game's row and return it. Raises InputError if there is none, or if `new` has other difficulties."""
    stored = connection.execute(sa.select(games).where(_NAMED).with_for_update(), {"game": name}).first()
    if stored is None:
        raise NoSuchRunError(f"the database has no game {name!r}")
    units = _units(new)
    if changed := [key for key in stored.units | units if stored.units.get(key) != units.get(key)]:
        raise InputError(
            f"the game {name} cannot change its {' and '.join(changed)}: it is stored as "
            f"{json.dumps(stored.units)[:300]}, and what it has learned would be wrong for anything else. "
            "Put that back, or give it a new name"
        )
    return stored


def load_players(connection: sa.Connection, name: str, slot: int, game: LearningGame, players: Sequence[str]) -> Any:
    """Bring up to a page of the players of the game `name` into `game`. Returns their rows of `beliefs`."""
    rows = connection.execute(_BELIEFS, {"game": name, "names": players}).all()
    for row in rows:
        if belief := getattr(row, SLOTS[slot]):
            game.learner.resume_player(game.index(row.player), belief)
    return rows


def save_players(connection: sa.Connection, name: str, slot: int, game: LearningGame, own: Mapping[str, Any]) -> None:
    """Store what `game` knows of each player in `own`, which gives the state of any controller of their own."""
    rows = ({"game": name, "player": one, SLOTS[slot]: belief_of(game, one), "state": own[one]} for one in own)
    upsert(connection, beliefs, rows)


def belief_of(game: LearningGame, player: str) -> bytes | None:
    """Return all that the game knows of a player, as it is stored, or None if they have had no trial."""
    return game.learner.player_bytes(game.players[player]) if player in game.players else None


def drop_players(game: LearningGame) -> None:
    """Take every player out of memory. What they taught stays."""
    for name in {*game.players, *game.asked, *game.first}:
        game.delete(name)


def without_players(game: LearningGame, seed: int) -> LearningGame:
    """Copy a game, with another seed and none of its players."""
    return states.game_from(states.state_of(game, []) | {"seed": seed})


def restock(bank: Space, wanted: Space, keeps_descriptions: bool = False) -> None:
    """If these are banks of items, give `bank` all of `wanted`'s, and retire all but those that `wanted` has in use.

    They take its topics and guesses too, unless `bank` `keeps_descriptions`.
    """
    if isinstance(bank, Items) and isinstance(wanted, Items):
        described = not keeps_descriptions and (wanted.model.descriptions.in_use or bank.model.descriptions.in_use)
        bank.add(dict(zip(wanted.ids, wanted.model.descriptions.given(), strict=True)) if described else wanted.ids)
        numbers = np.array([bank.number(item) for item in wanted.ids])
        bank.model.retire(list(range(len(bank.ids))), True)
        bank.model.retire(numbers[wanted.model.items.used["retired"] == 0].tolist(), False)
        for number, item in zip(numbers.tolist(), wanted.ids, strict=True):
            bank.ids[number] = item  # 7 and "7" are one item, which a game is told of as its file writes it


def _item_rows(space: Space) -> list[tuple[Any, bytes]]:
    """List each item's id and traits. A scale or knobs have none."""
    if not isinstance(space, Items):
        return []
    return [(item, _traits(space, number)) for number, item in enumerate(space.ids)]


def _traits(bank: Items, number: int) -> bytes:
    """An item's record in each of the model's tables, less any zeros at the end."""
    return b"".join([table.rows[number].tobytes() for table in bank.model.item_tables]).rstrip(b"\0")


def _load_items(bank: Items, rows: Sequence[Any]) -> None:
    tables = bank.model.item_tables
    kind = np.dtype([("", table.rows.dtype) for table in tables])
    records = np.frombuffer(b"".join(row.traits.ljust(kind.itemsize, b"\0") for row in rows), kind)
    for table, name in zip(tables, kind.names or (), strict=True):
        table.rows[[row.number for row in rows]] = records[name]
    bank.model.retire([], True)


def _save_items(connection: sa.Connection, name: str, space: Space, numbers: Sequence[int], version: int) -> None:
    if isinstance(space, Items):
        same = {"game": name, "version": version}
        rows = (same | {"number": i, "item": json.dumps(space.ids[i]), "traits": _traits(space, i)} for i in numbers)
        upsert(connection, items, rows)


def _learned(game: LearningGame) -> dict[str, Any]:
    return states.FORMAT.stamped(game.learner.shared() | {"seed": game.seed})


def _units(game: LearningGame) -> dict[str, Any]:
    """Describe what cannot change once a game is stored, as JSON gives it back. Its items can change."""
    dials = dials_in(game.space)
    units = ({"items": True} if isinstance(game.space, Items) else {}) | (dials.to_json() if dials else {})
    return json.loads(json.dumps(units | {"chance": game.chance}))
