"""Games whose population the database keeps: opening them, starting their runs, and learning from their trials.

The settings are those that the last server to start has stored, so an edit reaches every worker and every open run.
"""

import collections
import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.retention.habits import Leaving
from evenmatch.runtime.director.director import Director
from evenmatch.runtime.population.banks import Campaign, Items
from evenmatch.runtime.population.spaces import Space
from evenmatch.store import arm_tests, decisions, models, runs, tables
from evenmatch.store.database import Database
from evenmatch.store.models import StoredModel
from evenmatch.store.playing import Arm, Dealer, settings_of
from evenmatch.store.runs import TASK, Run, Trial
from evenmatch.store.sources import REVIEWS, Sources, tag_of
from evenmatch.store.tables import beliefs, games, players
from evenmatch.store.teaching import Lesson, lesson_of, stored_lessons, teach, waves


@dataclass(frozen=True)
class Described:
    """A game as its owner describes it."""

    name: str
    new: LearningGame
    """What it knows before anyone has played it here."""
    usual: Arm
    """For a player in no arm, or in one that is gone."""
    arms: dict[str, Arm] = field(default_factory=dict)
    order: Sequence[Any] = ()
    """The items on offer, as its file lists them."""
    fit: str = ""
    """The digest of the fit that `new` is from, if any."""
    leaving: Leaving | None = None
    """When that fit's players left, for simulated ones."""
    favour: str | None = None
    """The outcome by which arms earn more newcomers."""


class Host:
    """One worker's copies of the hosted games. A stored game's runs go on whether or not it is among those `described`.

    Times are in Unix seconds. The `seed` is for drawing arms.
    """

    def __init__(self, described: Sequence[Described] = (), seed: int | None = None) -> None:
        self.described, self._rng = {game.name: game for game in described}, np.random.default_rng(seed)
        self.to_review: set[str] = set()
        """The games whose trials here have made a review of their founders due."""
        self._models: dict[str, StoredModel] = {}
        if twice := [name for name, count in collections.Counter(game.name for game in described).items() if count > 1]:
            raise InputError(f"two games are named {twice[0]}")

    def _model(self, name: str) -> StoredModel:
        return self._models.get(name) or self._models.setdefault(name, StoredModel(name))

    @contextlib.contextmanager
    def _dealing(self, connection: sa.Connection, name: str, names: list[str], at: float) -> Iterator[Dealer]:
        """Lock a game and load some of its players, who are stored again at the end."""
        model = self._model(name)
        with model.opened(connection, True) as game:
            dealer = Dealer(connection, model, game, names, at)
            yield dealer
            models.save_players(connection, name, model.slot, game, dealer.own)

    def open(self, connection: sa.Connection, at: float | None = None) -> None:
        """Store each described game, or the edits to it. `at` is when, if not now."""
        for name, described in sorted(self.described.items()):
            model = self._model(name)
            settings = settings_of(described.usual, described.arms, described.order, described.new.space)
            models.create(connection, name, described.new, described.fit)
            _take_the_fit(connection, model, described)
            with model.opened(connection, True) as game:
                settings = decisions.upheld(settings, model.settings, described.new.space)
                edits = {} if settings == model.settings else {"arms": settings}
                model.revise(connection, game, game, described.new.space, **edits)
            arms = {arm["name"]: described.arms[arm["name"]].to_json() for arm in settings["arms"]}
            arm_tests.offer(connection, name, arms, tables.now().timestamp() if at is None else at, described.favour)

    def new_run(self, connection: sa.Connection, name: str, player: str, at: float, **extra: Any) -> Run:
        """Make a run of a game. A newcomer draws an arm for good, and others go on from what is known of them."""
        with self._dealing(connection, name, [player], at) as dealer:
            row = {"game": name, "player": player, "first_at": at, "last_at": at}
            tables.insert_once(connection, players, row | arm_tests.draw(connection, name, self._rng, at))
            arm = connection.scalar(sa.select(players.c.arm).filter_by(game=name, player=player))
            run = runs.new_run(player, TASK, _units(dealer.game.space), **extra)._replace(hosted=name, arm=arm)
            return dealer.deal(run, dealer.controller(run))

    def current_run(self, database: Database, run_id: str) -> Run:
        """Read any run, for someone who will play what is due in it. A hosted one first takes up its game's edits."""
        with database.reading() as connection:
            run = runs.required_run(connection, run_id, None)
            edition = run.hosted and connection.scalar(sa.select(games.c.edition).filter_by(name=run.hosted))
        if run.hosted and edition != run.state.get("edition"):
            with database.writing() as connection:
                locked = runs.required_run(connection, run_id, None, lock=True)
                with self._dealing(connection, run.hosted, [run.player], tables.now().timestamp()) as dealer:
                    run = dealer.updated(locked)
                runs.change_state(connection, run)
        return run

    def ask(self, connection: sa.Connection, run: Run, wish: dict[str, Any], at: float) -> Run:
        """Return a locked run of a game with its next difficulty chosen again, as `recording.ask_again` describes."""
        with self._dealing(connection, str(run.hosted), [run.player], at) as dealer:
            try:
                return dealer.wished(run, wish)
            except InputError as error:
                refusal = error  # Raised in here, it would cost this worker its copy of the game.
        raise refusal

    def learn(
        self,
        connection: sa.Connection,
        name: str,
        played: Sequence[tuple[Run, Trial]],
        addresses: Sequence[str | None],
        at: float,
    ) -> tuple[list[tuple[Run, Trial]], dict[str, InputError]]:
        """Teach a game the latest trial of some of its runs, each of which came from an address, or None for the owner.

        Returns the runs with their next difficulties, each with its trial to store; and the refusals, by the run's id.
        """
        taken, refusals, scored, lessons = [], {}, list[tuple[Run, Trial]](), []
        with self._dealing(connection, name, [run.player for run, _ in played], at) as dealer:
            model, game, witnessed = dealer.model, dealer.game, dealer.model.sources.witnessed
            for (run, trial), address in zip(played, addresses, strict=True):
                source = None if address is None else tag_of(address, game.seed)
                numbered = trial._replace(lesson=model.version + 1 + len(scored), source=source)
                try:
                    lesson = lesson_of(game, run, numbered, at)
                except InputError as refusal:
                    refusals[run.id] = refusal
                    continue
                if trial.score is None:
                    taken.append((dealer.updated(run), trial))
                else:
                    scored.append((run, numbered))
                    lessons.append(lesson)
            for wave in waves(lessons):
                taken += _learn_a_wave(dealer, [scored[place] for place in wave], [lessons[place] for place in wave])
            items = (
                [bank.number_at(one.trial.difficulty[0]) for one in lessons]
                if isinstance(bank := game.space, Items)
                else []
            )
            model.save(connection, game, items, len(lessons))
            if any(witnessed < due <= model.sources.witnessed for due in REVIEWS):
                self.to_review.add(name)
        return taken, refusals


def _units(space: Space) -> dict[str, Any]:
    """What a run's state has of its game: any one scale, or a campaign's `dial`."""
    if isinstance(space, Items):
        return {"dial": space.dial.to_json()} if isinstance(space, Campaign) else {}
    return {} if space.names else space.scales[0].to_json()


def _learn_a_wave(dealer: Dealer, played: list[tuple[Run, Trial]], wave: list[Lesson]) -> Iterator[tuple[Run, Trial]]:
    """Teach the population, and any controllers of their own, one trial each of some players, and deal the next."""
    controllers = [dealer.controller(run) for run, _ in played]
    teach(dealer.game, dealer.model.sources, wave, dealer.ignored)
    for (run, trial), (_, told, _), controller in zip(played, wave, controllers, strict=True):
        played = dealer.game.space.value(told.difficulty[0])
        if isinstance(controller, Director):
            controller.tell(trial.seconds or 0, trial.setbacks or 0, played)
        elif controller:
            controller.tell(float(told.score[0]), played)
        yield dealer.deal(run, controller, trial.score), trial


def _take_the_fit(connection: sa.Connection, model: StoredModel, described: Described) -> None:
    """Start the game afresh if its fit has changed and it has no trials. With any, that is a job for `Relearning`."""
    name, new = described.name, described.new
    fit = connection.scalar(sa.select(games.c.fit).filter_by(name=name))
    if fit is None:  # it was stored before fits were noted
        connection.execute(games.update().filter_by(name=name).values(fit=described.fit))
    elif fit != described.fit:
        if connection.execute(stored_lessons(name).limit(1)).first():
            edit = "changed" if fit and described.fit else "been removed" if fit else "been added"
            raise InputError(
                f"the fit of the game {name} has {edit} since it was played. Run `evenmatch relearn` with its file and "
                "this --db, which learns its stored trials again from the new start; or else undo that edit"
            )
        with model.opened(connection, True) as stored:
            connection.execute(beliefs.update().filter_by(game=name).values(dict.fromkeys(models.SLOTS)))
            model.sources, fresh = Sources.after(new.learner.trials), models.without_players(new, stored.seed)
            model.revise(connection, stored, fresh, stored.space, fit=described.fit, fit_after=None, relearning=None)
            models.save_players(connection, name, model.slot, new, dict.fromkeys(new.players))
