"""Games whose population the database keeps: opening them, starting their runs, and taking their trials.

The settings are those that the last server to start has stored, so an edit reaches every worker and every open run.
"""

import collections
import functools
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from evenmatch.core.band import Band
from evenmatch.core.errors import InputError
from evenmatch.difficulty.population.controller import PopulationController
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime.controllers.controller import Controller
from evenmatch.runtime.population.spaces import Items, Knobs
from evenmatch.store import arm_tests, playing, runs, tables
from evenmatch.store.models import SLOTS, StoredModel, restock, without_players
from evenmatch.store.playing import FIXED, POPULATION, RANDOM, Arm
from evenmatch.store.reading import played_at
from evenmatch.store.runs import TASK, Run
from evenmatch.store.sources import REVIEWS, Sources, tag_of
from evenmatch.store.teaching import Lesson, waves, weighed

_RETOLD = 100
"""A player whose own controller is changed keeps their place: the new one is told so many of their last trials."""
LESSONS = (
    sa.select(*tables.trials.c["lesson", "difficulty", "played", "score", "seconds", "cause", "source", "created_at"])
    .add_columns(tables.runs.c.player, tables.runs.c.state)
    .join_from(tables.trials, tables.runs)
    .where(tables.trials.c.lesson.is_not(None))
)
"""The scored trials of hosted games."""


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


class Played(NamedTuple):
    """One trial. The `difficulty` is None if it was the one asked for, and the `address` if the owner sent it."""

    run: Run
    difficulty: Any
    score: float | None
    seconds: float | None
    cause: str | None
    address: str | None
    in_band: bool


class Advanced(NamedTuple):
    """A run with its next difficulty, and what is stored with its last trial so that it can be learned again."""

    run: Run
    lesson: int | None = None
    source: int | None = None


class Host:
    """One for each worker. A stored game's runs go on whether or not it is among those `described`."""

    def __init__(self, described: Sequence[Described] = (), seed: int | None = None) -> None:
        self.described, self._rng = {game.name: game for game in described}, np.random.default_rng(seed)
        self.to_review: set[str] = set()
        """The games whose trials here have made a review of their founders due."""
        self._models: dict[str, StoredModel] = {}
        for name, count in collections.Counter(game.name for game in described).items():
            if count > 1:
                raise InputError(f"two games are named {name}")

    def _model(self, name: str) -> StoredModel:
        return self._models.get(name) or self._models.setdefault(name, StoredModel(name))

    def open(self, connection: sa.Connection, at: float | None = None) -> None:
        """Store each game, or the edits to it. `at` is when, if not now."""
        for name, described in sorted(self.described.items()):
            model = self._model(name)
            model.create(connection, described.new, described.fit)
            _take_the_fit(connection, model, described)
            settings = playing.settings_of(described.usual, described.arms, described.order)
            with model.opened(connection, True) as game:
                bank, wanted = game.space, described.new.space
                touched = restock(bank, wanted) if isinstance(bank, Items) and isinstance(wanted, Items) else []
                if touched or settings != model.settings:
                    model.settings = settings
                    model.publish(connection, game, touched)
            arms = {arm: described.arms[arm].to_json() for arm in described.arms}
            arm_tests.offer(connection, name, arms, tables.now().timestamp() if at is None else at)

    def new_run(self, connection: sa.Connection, name: str, player: str, at: float, **extra: Any) -> Run:
        """A newcomer is put in an arm, at random and for good. Anyone else goes on from what is known of them."""
        model, players = self._model(name), tables.players
        with model.opened(connection, True) as game:
            row = {"game": name, "player": player, "first_at": at, "last_at": at}
            runs.insert_once(connection, players, row | arm_tests.draw(connection, name, self._rng))
            arm = connection.scalar(sa.select(players.c.arm).where(players.c.game == name, players.c.player == player))
            units = game.space.to_json() if isinstance(game.space, Knobs) and not game.space.names else {}
            run = runs.new_run(player, TASK, units, **extra)._replace(hosted=name, arm=arm)
            turn = _Turn(connection, model, game, [player], at)
            run = turn.asked(run, turn.controller(run))
            model.save_players(connection, game, turn.own)
        return run

    def updated(self, connection: sa.Connection, run: Run, at: float) -> Run:
        """`run` as its game is now played. The difficulty that is due changes only if an edit rules it out."""
        model = self._model(run.hosted or "")
        with model.opened(connection, True) as game:
            turn = _Turn(connection, model, game, [run.player], at)
            run = turn.updated(run)
            model.save_players(connection, game, turn.own)
        return run

    def advance(
        self, connection: sa.Connection, name: str, played: Sequence[Played], at: float
    ) -> list[Advanced | Exception]:
        """Learn from the trials, and give each run with its next difficulty; or else why its trial is refused."""
        model, outcomes = self._model(name), dict[str, Advanced | Exception]()
        with model.opened(connection, True) as game:
            turn = _Turn(connection, model, game, [one.run.player for one in played], at)
            scored, witnessed = list[tuple[Played, Lesson]](), model.sources.witnessed
            for one in played:
                try:
                    asked = one.run.state["difficulty"] if one.difficulty is None else one.difficulty
                    trial = game.checked(game.space.position(asked), one.score or 0, one.seconds, at, one.cause)
                except InputError as refusal:
                    outcomes[one.run.id] = refusal
                    continue
                if one.score is None:
                    outcomes[one.run.id] = Advanced(turn.updated(one.run))
                else:
                    source = None if one.address is None else tag_of(one.address, game.seed)
                    scored.append((one, Lesson(one.run.player, trial, source)))
            for wave in waves([lesson.player for _, lesson in scored]):
                for place, run in zip(wave, turn.learn([scored[place] for place in wave]), strict=True):
                    outcomes[run.id] = Advanced(run, model.version + 1 + place, scored[place][1].source)
            touched = [int(lesson.trial.difficulty[0]) for _, lesson in scored] if isinstance(game.space, Items) else []
            model.save(connection, game, touched, len(scored))
            model.save_players(connection, game, turn.own)
            if any(witnessed < due <= model.sources.witnessed for due in REVIEWS):
                self.to_review.add(name)
        return [outcomes[one.run.id] for one in played]


class _Turn:
    """Some players of a game that is opened to be changed. `own` is what each has beside their skill, as it goes on."""

    def __init__(
        self, connection: sa.Connection, model: StoredModel, game: LearningGame, names: list[str], at: float
    ) -> None:
        self._connection, self._model, self._game, self._at = connection, model, game, at
        rows = model.load_players(connection, game, names)
        self.own: dict[str, Any] = {name: rows[name].state if name in rows else None for name in names}
        self._ignored = {name for name, row in rows.items() if row.ignored}

    def _arm(self, run: Run) -> Arm:
        if self._model.edition:
            return playing.arm_in(self._model.settings, run.arm)
        # No server has described this game since it was migrated, so its runs alone say how they are played.
        name, due = run.state["controller"], run.state["difficulty"]
        fresh = None if name in (POPULATION, FIXED, RANDOM) else self.own[run.player]
        return Arm(Band(*run.state["band"]), name, due if name == FIXED else None, fresh)

    def _last_trials(self, player: str) -> list[tuple[float, Any]]:
        own = LESSONS.where(tables.runs.c.hosted == self._model.name, tables.runs.c.player == player)
        rows = self._connection.execute(own.order_by(tables.trials.c.created_at.desc()).limit(_RETOLD))
        return [(row.score, played_at(row.state, row)) for row in sorted(rows, key=lambda row: row.lesson)]

    def controller(self, run: Run) -> Controller | None:
        played = functools.partial(self._last_trials, run.player)
        return playing.own_controller(self._game, run.player, self._arm(run), self.own[run.player], played)

    def learn(self, wave: Sequence[tuple[Played, Lesson]]) -> list[Run]:
        """Each is of a different player. Gives their runs."""
        game, lessons = self._game, [lesson for _, lesson in wave]
        controllers = [self.controller(one.run) for one, _ in wave]
        game.tell([lesson.player for lesson in lessons], weighed(game, self._model.sources, lessons, self._ignored)[0])
        for controller, lesson in zip(controllers, lessons, strict=True):
            if controller:
                controller.tell(float(lesson.trial.score[0]), game.space.value(lesson.trial.difficulty[0]))
        return [self.asked(one.run, own, one) for (one, _), own in zip(wave, controllers, strict=True)]

    def updated(self, run: Run) -> Run:
        space, way = self._game.space, self._arm(run).to_json()
        retired = (
            isinstance(space, Items) and space.model.items.rows["retired"][space.position(run.state["difficulty"])]
        )
        if retired or any(run.state.get(key) != way.get(key) for key in ("band", "controller", "start", "digest")):
            return self.asked(run, self.controller(run))
        return run._replace(state=run.state | {"edition": self._model.edition})

    def asked(self, run: Run, controller: Controller | None, after: Played | None = None) -> Run:
        """`run` with its next difficulty, and any limit, as its arm is now played."""
        game, player, arm, state = self._game, run.player, self._arm(run), dict(run.state)
        own: dict[str, Any] | None
        if controller:
            due, limit, own = controller.ask(), controller.at_limit, controller.state()
        elif arm.controller == POPULATION:
            asking = PopulationController(game, player, arm.band)
            due, limit = asking.ask(at=self._at), asking.at_limit if after and not after.in_band else None
            own = game.first[player].state() if player in game.first else None
        else:
            scores: list[Any] = (self.own[player] or {}).get("scores", [])
            scores = [*scores, after.score][-playing.JUDGED :] if after else scores
            due = playing.unadapted(game, player, arm, self._model.settings.get("order", ()))
            limit, own = playing.stuck_beyond(scores, arm.band), {"controller": arm.controller, "scores": scores}
        self.own[player], way = own, arm.to_json()
        if run.played and any(state[key] != way[key] for key in ("band", "controller")):
            was = {"until": run.played, "band": state["band"], "controller": state["controller"]}
            state["earlier"] = [*state.get("earlier", ()), was]
        state.pop("digest", None)
        return run._replace(state=state | way | {"difficulty": due, "at_limit": limit, "edition": self._model.edition})


def _take_the_fit(connection: sa.Connection, model: StoredModel, described: Described) -> None:
    """Start the game afresh if its fit has changed and it has no trials. With any, that is a job for `relearn`."""
    name, named = described.name, tables.games.c.name == described.name
    stored = connection.scalar(sa.select(tables.games.c.fit).where(named))
    if stored is None:  # it was stored before fits were noted
        connection.execute(tables.games.update().where(named).values(fit=described.fit))
    elif stored != described.fit:
        if connection.execute(LESSONS.where(tables.runs.c.hosted == name).limit(1)).first():
            edit = "changed" if stored and described.fit else "been removed" if stored else "been added"
            raise InputError(
                f"the fit of the game {name} has {edit} since it was played. Run `evenmatch relearn` with its file and "
                "this --db, which learns its stored trials again from the new start; or else undo that edit"
            )
        with model.opened(connection, True) as game:
            unknown = dict.fromkeys(slot.name for slot in SLOTS)
            connection.execute(tables.beliefs.update().where(tables.beliefs.c.game == name).values(unknown))
            model.sources, fresh = (
                Sources.after(described.new.learner.trials),
                without_players(described.new, game.seed),
            )
            model.replace(connection, game, fresh, fit=described.fit, fit_after=None, relearning=None)
            model.save_fitted_players(connection, described.new)
