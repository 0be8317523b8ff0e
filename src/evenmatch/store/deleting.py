"""Deleting a player, a participant or a game, a page at a time, so that everyone else plays on.

A person's deletion is noted in the transaction that ends it, and `scrubbing` then takes it off the disk.
"""

import collections

import pydantic_core
import sqlalchemy as sa

from evenmatch.store import paging, studies, tables
from evenmatch.store.database import Database
from evenmatch.store.paging import delete_a_page
from evenmatch.store.runs import delete_runs
from evenmatch.store.tables import OF_PLAYERS, beliefs, deletions, names, participants, players, rounds, runs, trials

_SHORTEST_TELLING = 6
"""A shorter name is looked for in a game's data only as a whole text, since it is a part of too many others."""
_PLAYERS_AT_ONCE = 50
"""Of a game that is being deleted, with all their trials."""


def is_in_data(connection: sa.Connection, name: str) -> bool:
    """Whether a game has put this player's name in the `data` of their trials. If so, every table must be rewritten."""
    as_json = pydantic_core.to_json(name).decode()
    wanted = as_json if len(name) < _SHORTEST_TELLING else as_json[1:-1]
    holds_it = sa.cast(trials.c.data, sa.Text).contains(wanted, autoescape=True)
    found = sa.exists().where(runs.c.player == name, trials.c.run_id == runs.c.id, holds_it)
    return bool(connection.scalar(sa.select(found)))


def delete_some(database: Database, name: str, in_data: bool, deleted: collections.Counter[str]) -> bool:
    """Delete a page of what is stored under a name, in any game or study. Returns whether more may be left.

    The "runs" and "rounds" are counted in `deleted`. `in_data` is what `is_in_data` said before the first page.
    """
    with database.writing_in_turn() as connection:
        played = delete_a_page(connection, rounds, rounds.c.player == name)
        deleted["rounds"] += played
        if played == paging.PAGE:
            return True
        for key in connection.scalars(sa.select(participants.c.key).filter_by(participant=name)).all():
            deleted["runs"] += studies.withdraw(connection, key)
        ids = connection.scalars(sa.select(runs.c.id).filter_by(player=name).limit(paging.PAGE)).all()
        if delete_a_page(connection, trials, trials.c.run_id.in_(ids)) == paging.PAGE:
            return True
        deleted["runs"] += delete_runs(connection, runs.c.id.in_(ids))
        if len(ids) == paging.PAGE:
            return True
        for table in (table for table in OF_PLAYERS if table not in (runs, rounds)):
            connection.execute(table.delete().filter_by(player=name))
        connection.execute(deletions.insert(), {"scrubbed": False, "everywhere": in_data})
        return not _forget_if_unused(connection, name)  # a run may have begun meanwhile


def withdraw(database: Database, person: studies.Participant) -> None:
    """Delete a participant. Their name stays only if it has played outside the study too."""
    with database.writing() as connection:
        in_data = is_in_data(connection, person.participant)
        connection.execute(deletions.insert(), {"scrubbed": False, "everywhere": in_data})
        studies.withdraw(connection, person.key)
        _forget_if_unused(connection, person.participant)


def delete_game(database: Database, game: str) -> None:
    """Delete a hosted game, with all that was played of it. It is not scrubbed off the disk."""
    some_players = sa.select(players.c.player).filter_by(game=game).limit(_PLAYERS_AT_ONCE)
    while True:
        with database.writing_in_turn() as connection:
            if not (some := connection.scalars(some_players).all()):
                connection.execute(tables.games.delete().filter_by(name=game))
                break
            delete_runs(connection, (runs.c.hosted == game) & runs.c.player.in_(some))
            for table in (beliefs, players):
                connection.execute(table.delete().where(table.c.game == game, table.c.player.in_(some)))
            for name in some:
                _forget_if_unused(connection, name)
    for table in (tables.items, tables.activity, tables.arm_tests):
        count = paging.PAGE
        while count == paging.PAGE:
            with database.writing_in_turn() as connection:
                count = delete_a_page(connection, table, table.c.game == game)


def _forget_if_unused(connection: sa.Connection, name: str) -> bool:
    """Delete a name, unless some row is still under it. Returns whether it is gone."""
    connection.execute(sa.select(names).filter_by(name=name).with_for_update())
    if connection.scalar(sa.select(sa.or_(*(sa.exists().where(table.c.player == name) for table in OF_PLAYERS)))):
        return False
    connection.execute(names.delete().filter_by(name=name))
    return True
