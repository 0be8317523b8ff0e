"""Who may go on as a player whom a hosted game knows.

Anyone can start a run under any name, with no game or in a game that does not know the name. So a run proves who
someone is only if it is of this game, or of a series of runs, each continued from the last, that includes one.
"""

import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.store.runs import Run
from evenmatch.store.tables import beliefs, games, players, runs

FIRST_RUN = "first_run"
"""In a continued run's `extra`: the id of the run that began its series."""


class NoProofError(InputError):
    """A game knows this name, and the caller has not shown that it is theirs."""


def first_run(run: Run) -> str:
    """The id of the run that began this one's series."""
    return str(run.extra.get(FIRST_RUN, run.id))


def lock_game(connection: sa.Connection, game: str) -> None:
    """Until the transaction ends, no other run of it starts. So of two first requests for a name, one is second."""
    connection.execute(sa.select(games.c.name).where(games.c.name == game).with_for_update())


def require_proof(connection: sa.Connection, game: str, player: str, earlier: Run | None) -> None:
    """Raise NoProofError if `game` knows `player`, from play or from its fit, and their `earlier` run is no proof."""
    known = (sa.exists().where(table.c.game == game, table.c.player == player) for table in (players, beliefs))
    if earlier and (earlier.hosted == game or _joins(connection, game, earlier)):
        return
    if connection.scalar(sa.select(sa.or_(*known))):
        raise NoProofError(
            "this name is taken in this game: to go on under it, give the id of one of its earlier runs as "
            "continue_from, or send the owner's token"
        )


def _joins(connection: sa.Connection, game: str, run: Run) -> bool:
    """Whether its series has a run of `game`."""
    series = sa.func.coalesce(runs.c.extra[FIRST_RUN].as_string(), runs.c.id)
    found = sa.exists().where(runs.c.player == run.player, runs.c.hosted == game, series == first_run(run))
    return bool(connection.scalar(sa.select(found)))
