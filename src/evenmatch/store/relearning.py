"""Learning a hosted game again from its stored trials, while it is being played.

The trials are replayed a page at a time into a second copy of the game, whose players are kept in the spare slot of
their rows. When the replay has caught up, one short transaction makes that copy the game.
"""

import contextlib
import math
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime.population.banks import Items
from evenmatch.runtime.population.skill import HOUR
from evenmatch.store import models, paging
from evenmatch.store.database import Database
from evenmatch.store.hosting import Described
from evenmatch.store.models import SLOTS, StoredModel
from evenmatch.store.reading import played_at, shown
from evenmatch.store.runs import ConflictError
from evenmatch.store.sources import REVIEWS, Sources
from evenmatch.store.tables import beliefs, games, in_utc, trials, upsert
from evenmatch.store.teaching import lesson_of, stored_lessons, teach, waves

_ABANDONED_SECONDS = 30
"""A job whose last step was so long ago has died, and another may take its place."""
_CONVINCING = math.log(20)
"""Witnesses make honest founders look 20 times less likely than none at most one time in 20 (Ville's inequality)."""
_GROWTH = 100
"""Trials are learned together, one more for every so many before them, so that none is a large share of the known."""
_BEYOND_ANY_LESSON = 2**62


class _Replay:
    """A second copy of a game, which holds one page's players at most. Its founders may be `doubted`."""

    def __init__(self, game: LearningGame, doubted: bool) -> None:
        self.game, self.sources = game, Sources.after(game.learner.trials)
        self.sources.doubted = doubted
        self.done, self.last = -_BEYOND_ANY_LESSON, _BEYOND_ANY_LESSON
        """The lesson that it has got to, and the one at which it is to stop."""
        self.trials, self.loss = 0, 0.0
        """How many trials have taught it, and the log loss of its forecasts of the witnesses."""

    def learn(self, rows: Sequence[Any], ignored: set[str]) -> None:
        """Learn some rows of `stored_lessons`, whose players are loaded."""
        game = self.game
        if isinstance(game.space, Items):  # its file need not have them all, and a server may add some meanwhile
            played = (shown(row.state, played_at(row.state, row)) for row in rows)
            game.space.add(
                list({str(item): item for item in (one.get("item", one["difficulty"]) for one in played)}.values())
            )
        lessons = [lesson_of(game, row, row, in_utc(row.created_at).timestamp()) for row in rows]
        while lessons:
            count = 1 + self.trials // _GROWTH
            together, lessons = lessons[:count], lessons[count:]
            for wave in waves(together):
                self.loss += teach(game, self.sources, [together[place] for place in wave], ignored)
            self.trials += sum(lesson.player not in ignored for lesson in together)


class Relearning:
    """One job on the game that is `described`. Between transactions it calls `after_a_step`, which may raise.

    Only one job at a time may claim a game. Any other gets a ConflictError.
    """

    def __init__(
        self, database: Database, described: Described, after_a_step: Callable[[], None] = lambda: None
    ) -> None:
        self._database, self._described, self._after_a_step = database, described, after_a_step
        self._name, self._live = described.name, StoredModel(described.name)
        self._claim, self._seed, self._spare, self._has_new_fit = 0.0, 0, 0, False
        self._fit_after: int | None = None
        """The last lesson before the game took its fit, if it had been played by then."""

    def relearn(self, without: Sequence[str] = (), readmit: Sequence[str] = (), new_fit: bool = False) -> int:
        """Learn the game again, and return how many trials it learned from.

        From now on, the players `without` whom it is learned teach nothing, until they are among those to `readmit`.
        With `new_fit`, the game may be described with another fit than it has had.
        """
        with self._claimed(new_fit):
            self._require_players(without, readmit)
            for names, ignored in ((without, True), (readmit, False)):
                for page in paging.in_pages(names):
                    with self._step() as connection:
                        own = beliefs.c.game == self._name, beliefs.c.player.in_(page)
                        connection.execute(beliefs.update().where(*own).values(ignored=ignored))
            return self._replace(self._doubts_the_founders())

    def review(self) -> None:
        """Take back what the game's founders taught beyond their bound, if the witnesses so far speak against them."""
        with self._claimed(new_fit=False):
            if not self._live.sources.doubted and self._doubts_the_founders():
                self._replace(doubted=True)

    @contextlib.contextmanager
    def _claimed(self, new_fit: bool) -> Iterator[None]:
        with self._database.writing() as connection:
            stored = models.locked_row(connection, self._name, self._described.new)
            self._has_new_fit = stored.fit not in (None, self._described.fit)
            if self._has_new_fit and not new_fit:
                raise InputError(f"the game {self._name} has had another fit since this server started: restart it")
            if stored.relearning and abs(time.time() - stored.relearning) < _ABANDONED_SECONDS:
                raise ConflictError(f"the game {self._name} is being learned again already: try when that is done")
            self._fit_after = stored.version if self._has_new_fit else stored.fit_after
            self._claim, self._seed, self._spare = time.time(), stored.learned["seed"], 1 - stored.slot
            connection.execute(games.update().filter_by(name=self._name).values(relearning=self._claim))
        try:
            with self._database.reading() as connection, self._live.opened(connection, False):
                pass  # this reads its sources, and does the slow part of opening it while nobody waits
            yield
        finally:
            with self._database.writing() as connection:
                self._renew_the_claim(connection, None)

    def _renew_the_claim(self, connection: sa.Connection, at: float | None) -> bool:
        """Set the time of this job's last step, or with None give the game up. Returns whether it was still ours."""
        ours = games.update().filter_by(name=self._name, relearning=self._claim)
        return bool(connection.execute(ours.values(relearning=at)).rowcount)

    @contextlib.contextmanager
    def _step(self) -> Iterator[sa.Connection]:
        """A transaction that holds the game's lock, and renews this job's claim."""
        with self._database.writing_in_turn() as connection:
            now = time.time()
            if not self._renew_the_claim(connection, now):
                raise ConflictError(f"another job has taken over the game {self._name}")
            yield connection
        self._claim = now
        self._after_a_step()

    def _require_players(self, without: Sequence[str], readmit: Sequence[str]) -> None:
        if both := set(without) & set(readmit):
            raise InputError(f"{min(both)!r} cannot be both left out and readmitted")
        for page in paging.in_pages([*without, *readmit]):
            with self._database.reading() as connection:
                known = sa.select(beliefs.c.player).where(beliefs.c.game == self._name, beliefs.c.player.in_(page))
                if missing := set(page).difference(connection.scalars(known)):
                    raise InputError(f"the game {self._name} has no player {min(missing)!r}")

    def _doubts_the_founders(self) -> bool:
        """Whether the witnesses are forecast clearly better without what the founders taught beyond their bound."""
        if self._live.sources.witnessed < REVIEWS[0]:
            return False
        losses, last = [], _BEYOND_ANY_LESSON
        for doubted in (False, True):
            replay = self._begin(doubted)
            replay.last = last  # people play on, and both must be judged on the same witnesses
            while replay.sources.witnessed < REVIEWS[-1] and self._replay_a_page(replay):
                pass
            losses.append(replay.loss)
            last = replay.done
        return losses[0] - losses[1] > _CONVINCING

    def _replace(self, doubted: bool) -> int:
        """Replay every trial, and put the replay in the game's place. Returns how many trials it learned from."""
        replay, more = self._begin(doubted), True
        while more:
            while self._replay_a_page(replay):
                pass
            with self._step() as connection, self._live.opened(connection, True) as stored:
                more = self._replay_a_page(replay, connection)
                if not more:
                    self._live.sources = replay.sources
                    row = {"slot": self._spare, "fit": self._described.fit, "fit_after": self._fit_after}
                    self._live.revise(connection, stored, replay.game, stored.space, **row)
        self._clear(1 - self._spare)
        return replay.trials

    def _begin(self, doubted: bool) -> _Replay:
        """Begin a replay. A fit's players start from it, but not those who have been deleted since it was taken."""
        new, empty = self._described.new, {"game": self._name, SLOTS[self._spare]: None}
        self._clear(self._spare)
        for page in paging.in_pages(new.players):
            with self._step() as connection:
                if self._has_new_fit:
                    upsert(connection, beliefs, (empty | {"player": player} for player in page))
                self._keep(connection, new, page)
        return _Replay(models.without_players(new, self._seed), doubted)

    def _replay_a_page(self, replay: _Replay, locked: sa.Connection | None = None) -> bool:
        """Return whether more may be left. Unless it is given a `locked` transaction, it learns with no lock held."""
        query = stored_lessons(self._name).where(trials.c.lesson.between(replay.done + 1, replay.last))
        with contextlib.nullcontext(locked) if locked else self._database.reading() as connection:
            page = connection.execute(query.order_by(trials.c.lesson).limit(paging.PAGE)).all()
            rows = models.load_players(connection, self._name, self._spare, replay.game, [*{r.player for r in page}])
        replay.learn([row for row in page if not self._is_in_the_fit(row)], {row.player for row in rows if row.ignored})
        replay.done = page[-1].lesson if page else replay.done
        with contextlib.nullcontext(locked) if locked else self._step() as connection:
            self._keep(connection, replay.game, list(replay.game.players))
        models.drop_players(replay.game)
        return len(page) == paging.PAGE

    def _is_in_the_fit(self, trial: Any) -> bool:
        """A fit that is added to a game may be of its own export, and no trial should count twice.

        So it is taken to hold its players' trials up to the time at which it last knew of them, which is to the hour.
        """
        fit = self._described.new
        if self._fit_after is None or trial.lesson > self._fit_after or trial.player not in fit.players:
            return False
        return in_utc(trial.created_at).timestamp() < fit.learner.players.rows["at"][fit.players[trial.player]] + HOUR

    def _keep(self, connection: sa.Connection, game: LearningGame, players: Sequence[str]) -> None:
        """Put what `game` knows of them in the spare slot. It makes no row, so a deleted player stays deleted."""
        own = beliefs.c.game == self._name, beliefs.c.player == sa.bindparam("who")
        if rows := [{"who": player, SLOTS[self._spare]: models.belief_of(game, player)} for player in players]:
            connection.execute(beliefs.update().where(*own), rows)

    def _clear(self, slot: int) -> None:
        """Empty one slot of all the game's players."""
        stored_key = sa.type_coerce(beliefs.c.player, sa.Text).label("stored_key")
        filled = sa.select(stored_key).where(beliefs.c.game == self._name, beliefs.c[SLOTS[slot]].is_not(None))
        for rows in filter(None, paging.pages(self._database.reading, filled, stored_key)):
            with self._step() as connection:
                own = beliefs.c.game == self._name, stored_key.in_([row.stored_key for row in rows])
                connection.execute(beliefs.update().where(*own).values({SLOTS[slot]: None}))
