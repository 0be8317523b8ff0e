"""Learning a hosted game again from its stored trials, while it is being played.

The trials are replayed a page at a time into a second copy of the game, whose players are kept in the spare slot of
their rows. When the replay has caught up, one short transaction makes that copy the game. Each job is a generator
that pauses after every step, so that its caller can stop it.
"""

import contextlib
import math
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any, TypeAlias

import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime.population.skill import HOUR
from evenmatch.runtime.population.spaces import Items, stored_space
from evenmatch.runtime.response import log_loss
from evenmatch.store import models, paging
from evenmatch.store.database import Database
from evenmatch.store.hosting import LESSONS, Described
from evenmatch.store.models import SLOTS, StoredModel, in_pages
from evenmatch.store.reading import played_at
from evenmatch.store.runs import ConflictError, NoSuchRunError
from evenmatch.store.sources import REVIEWS, Sources
from evenmatch.store.tables import beliefs, games, in_utc, runs, trials
from evenmatch.store.teaching import Lesson, waves, weighed

_ABANDONED_SECONDS = 30
"""A job whose last step was so long ago has died, and another may take its place."""
_CONVINCING = math.log(20)
"""Witnesses make honest founders look 20 times less likely than none at most one time in 20 (Ville's inequality)."""
_GROWTH = 100
"""Trials are learned together, one more for every so many before them, so that none is a large share of the known."""

Steps: TypeAlias = Generator[None, None, None]


@contextlib.contextmanager
def in_turn(database: Database) -> Iterator[sa.Connection]:
    """One of a long job's transactions. Other processes poll for SQLite's lock, so it is then left free as long."""
    with database.writing() as connection:
        began = time.monotonic()
        yield connection
    if database.file:
        time.sleep(time.monotonic() - began)


class Relearning:
    """One job, on the game that is `described`. Afterwards, `trials` is how many it learned from."""

    def __init__(self, database: Database, described: Described) -> None:
        self._database, self._described, self._name = database, described, described.name
        self._live, self._named = StoredModel(self._name), games.c.name == self._name
        self._claim: float | None = None
        self._new_fit, self.trials = False, 0
        self._fit_after: int | None = None
        """The last lesson before the game took its fit, if it had been played by then."""

    def relearn(self, without: Sequence[str] = (), readmit: Sequence[str] = (), new_fit: bool = False) -> Steps:
        """From now on, those `without` whom it is learned teach nothing, until they are among those to `readmit`.

        With `new_fit`, the game may be described with another fit than it has had.
        """
        with self._claimed(new_fit):
            self._require_players(without, readmit)
            for names, ignored in ((without, True), (readmit, False)):
                for page in in_pages(names):
                    with self._step() as connection:
                        own = beliefs.c.game == self._name, beliefs.c.player.in_(page)
                        connection.execute(beliefs.update().where(*own).values(ignored=ignored))
            yield from self._replace((yield from self._doubts()))

    def review(self) -> Steps:
        """Take back what the game's founders taught beyond their bound, if the witnesses so far speak against them."""
        with self._claimed(False):
            if not self._live.sources.doubted and (yield from self._doubts()):
                yield from self._replace(True)

    @contextlib.contextmanager
    def _claimed(self, new_fit: bool) -> Iterator[None]:
        with self._database.writing() as connection:
            query = (
                sa.select(*games.c["units", "version", "fit", "fit_after", "relearning"])
                .where(self._named)
                .with_for_update()
            )
            if (stored := connection.execute(query).first()) is None:
                raise NoSuchRunError(f"the database has no game {self._name!r}")
            models.require_same_units(self._name, stored.units, self._described.new)
            self._new_fit = stored.fit not in (None, self._described.fit)
            if self._new_fit and not new_fit:
                raise InputError(f"the game {self._name} has had another fit since this server started: restart it")
            self._fit_after = stored.version if self._new_fit else stored.fit_after
            if stored.relearning and abs(time.time() - stored.relearning) < _ABANDONED_SECONDS:
                raise ConflictError(f"the game {self._name} is being learned again already: try when that is done")
            self._claim = time.time()
            connection.execute(games.update().where(self._named).values(relearning=self._claim))
        try:
            with self._database.reading() as connection, self._live.opened(connection, False):
                pass
            yield
        finally:
            with self._database.writing() as connection:
                connection.execute(games.update().where(self._named, self._ours()).values(relearning=None))

    def _ours(self) -> sa.ColumnElement[bool]:
        return games.c.relearning == self._claim

    @contextlib.contextmanager
    def _step(self) -> Iterator[sa.Connection]:
        """A transaction that holds the game's lock, and renews this job's claim."""
        with in_turn(self._database) as connection:
            now = time.time()
            if not connection.execute(games.update().where(self._named, self._ours()).values(relearning=now)).rowcount:
                raise ConflictError(f"another job has taken over the game {self._name}")
            yield connection
        self._claim = now

    def _require_players(self, without: Sequence[str], readmit: Sequence[str]) -> None:
        if both := set(without) & set(readmit):
            raise InputError(f"{min(both)!r} cannot be both left out and readmitted")
        for page in in_pages([*without, *readmit]):
            with self._database.reading() as connection:
                known = sa.select(beliefs.c.player).where(beliefs.c.game == self._name, beliefs.c.player.in_(page))
                if missing := set(page).difference(connection.scalars(known)):
                    raise InputError(f"the game {self._name} has no player {min(missing)!r}")

    def _doubts(self) -> Generator[None, None, bool]:
        """Whether the witnesses are forecast clearly better without what the founders taught beyond their bound."""
        losses, last = list[float](), None
        for doubted in (False, True) if self._live.sources.witnessed >= REVIEWS[0] else ():
            replay = yield from self._begin(doubted)
            replay.last = last
            while replay.sources.witnessed < REVIEWS[-1] and (yield from self._replay_a_page(replay)):
                pass
            losses, last = [*losses, replay.loss], replay.done
        return bool(losses) and losses[0] - losses[1] > _CONVINCING

    def _replace(self, doubted: bool) -> Steps:
        replay, more = (yield from self._begin(doubted)), True
        while more:
            while (yield from self._replay_a_page(replay)):
                pass
            with self._step() as connection, self._live.opened(connection, True) as stored:
                more = replay.learn(replay.read(connection))
                replay.write(connection)
                if not more:
                    self._live.sources, self._live.slot = replay.sources, replay.slot
                    self._live.replace(
                        connection, stored, replay.game, fit=self._described.fit, fit_after=self._fit_after
                    )
        self.trials = replay.trials
        yield from self._clear(1 - replay.slot)

    def _begin(self, doubted: bool) -> Generator[None, None, "_Replay"]:
        """A replay of no trials yet. A fit's players start from it, but not those who have been deleted since."""
        new = self._described.new
        with self._database.reading() as connection, self._live.opened(connection, False) as stored:
            fitted = models.without_players(new, stored.seed) if self._described.fit else None
            game = fitted or LearningGame(
                stored_space(stored.space.to_json(), stored.chance), stored.chance, stored.seed
            )
        replay = _Replay(self._live, game, doubted, self._is_in_the_fit)
        yield from self._clear(replay.slot)
        for page in in_pages(list(new.players)):
            with self._step() as connection:
                if self._new_fit:
                    models.set_beliefs(
                        connection, self._name, [{"player": name, SLOTS[replay.slot].name: None} for name in page]
                    )
                _keep(connection, self._name, replay.slot, new, page)
            yield
        return replay

    def _is_in_the_fit(self, trial: Any) -> bool:
        """A fit that is added to a game may be of its own export, and no trial should count twice.

        So it is taken to hold its players' trials up to the time at which it last knew of them, which is to the hour.
        """
        fit = self._described.new
        if self._fit_after is None or trial.lesson > self._fit_after or trial.player not in fit.players:
            return False
        return in_utc(trial.created_at).timestamp() < fit.learner.players.rows["at"][fit.players[trial.player]] + HOUR

    def _replay_a_page(self, replay: "_Replay") -> Generator[None, None, bool]:
        """The learning holds no lock. Gives whether more may be left."""
        with self._database.reading() as connection:
            page = replay.read(connection)
        more = replay.learn(page)
        with self._step() as connection:
            replay.write(connection)
        yield
        return more

    def _clear(self, slot: int) -> Steps:
        stored_key = sa.type_coerce(beliefs.c.player, sa.Text).label("stored_key")
        filled = sa.select(stored_key).where(beliefs.c.game == self._name, SLOTS[slot].is_not(None))
        for rows in filter(None, paging.pages(self._database.reading, filled, stored_key)):
            with self._step() as connection:
                own = beliefs.c.game == self._name, stored_key.in_([row.stored_key for row in rows])
                connection.execute(beliefs.update().where(*own).values({SLOTS[slot]: None}))
            yield


class _Replay:
    """A copy of a game that has learned its trials up to the lesson `done`. It holds one page's players at most."""

    def __init__(self, live: StoredModel, game: LearningGame, doubted: bool, is_known: Callable[[Any], bool]) -> None:
        self._live, self.game, self.slot, self._is_known = live, game, 1 - live.slot, is_known
        self.sources = Sources.after(game.learner.trials)
        self.sources.doubted, self.trials, self.done = doubted, 0, -(2**62)
        self.last: int | None = None
        """The lesson at which to stop, if any."""
        self.loss = 0.0
        """The log loss of its forecasts of the witnesses."""
        self._ignored: set[str] = set()

    def read(self, connection: sa.Connection) -> Sequence[Any]:
        """The next page of trials. Their players are loaded."""
        query = LESSONS.where(runs.c.hosted == self._live.name, trials.c.lesson > self.done)
        query = query if self.last is None else query.where(trials.c.lesson <= self.last)
        page = connection.execute(query.order_by(trials.c.lesson).limit(paging.PAGE)).all()
        rows = self._live.load_players(connection, self.game, list({row.player for row in page}), self.slot)
        self._ignored = {name for name, row in rows.items() if row.ignored}
        return page

    def learn(self, page: Sequence[Any]) -> bool:
        """Gives whether more may be left."""
        game, played = self.game, [played_at(row.state, row) for row in page]
        if isinstance(game.space, Items):  # a fit need not have them all, and a server may add some meanwhile
            game.space.add(list({str(item): item for item in played}.values()))
        lessons = []
        for row, difficulty in zip(page, played, strict=True):
            trial = game.checked(
                game.space.position(difficulty), row.score, row.seconds, in_utc(row.created_at), row.cause
            )
            lessons += [] if self._is_known(row) else [Lesson(row.player, trial, row.source)]
        while lessons:
            together, lessons = lessons[: (count := 1 + self.trials // _GROWTH)], lessons[count:]
            for wave in waves([lesson.player for lesson in together]):
                self._teach([together[place] for place in wave])
        self.done = page[-1].lesson if page else self.done
        return len(page) == paging.PAGE

    def _teach(self, wave: Sequence[Lesson]) -> None:
        game = self.game
        taught, witnesses = weighed(game, self.sources, wave, self._ignored)
        for player, trial, _ in (wave[place] for place in witnesses):
            forecast = game.predict(player, game.space.value(trial.difficulty[0]), float(trial.at[0]))
            self.loss += float(log_loss(trial.score[0], forecast))
        game.tell([lesson.player for lesson in wave], taught)
        self.trials += sum(lesson.player not in self._ignored for lesson in wave)

    def write(self, connection: sa.Connection) -> None:
        _keep(connection, self._live.name, self.slot, self.game, list(self.game.players))
        models.drop_players(self.game)


def _keep(connection: sa.Connection, name: str, slot: int, game: LearningGame, players: Sequence[str]) -> None:
    """It makes no row, so a player who has been deleted stays so."""
    own = beliefs.c.game == name, beliefs.c.player == sa.bindparam("who")
    if rows := [{"who": player, SLOTS[slot].name: models.belief_of(game, player)} for player in players]:
        connection.execute(beliefs.update().where(*own), rows)
