"""The routes by which a game in any language gets adaptive difficulty."""

import functools
import hashlib
from collections.abc import Iterator
from typing import Annotated, Any, Self

import pydantic_core
import sqlalchemy as sa
import tenacity
from fastapi import APIRouter, Body, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, JsonValue, StrictBool, StrictFloat, StrictInt, StrictStr, model_validator

from evenmatch import registry
from evenmatch.core.errors import InputError, unknown
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import Limit
from evenmatch.runtime.controllers.rules import Rule1
from evenmatch.runtime.director.director import MOST_SETBACKS
from evenmatch.runtime.states import enveloped
from evenmatch.server.messages import GivenName, Message, RetryKey, TrialNumber, Whole, hashed, problems
from evenmatch.server.offer import Offer
from evenmatch.server.owner import is_owner
from evenmatch.server.scheduling import Batcher, Chore, Lane
from evenmatch.store import Database, paging, proof, runs, tables
from evenmatch.store.database import LOCK_SECONDS, BusyError
from evenmatch.store.hosting import Host
from evenmatch.store.reading import played_at, position_of, shown, trial_rows
from evenmatch.store.recording import Submission, ask_again, next_trial, record_trials
from evenmatch.store.runs import TASK, Run

Level = StrictInt | StrictFloat | StrictStr
Difficulty = Level | dict[str, Level]
Item = Annotated[Whole | StrictStr | None, Field(description="In a campaign: the item that the difficulty is within.")]
Pair = Annotated[list[StrictFloat], Field(min_length=2, max_length=2)]


class StaircaseSettings(Message):
    steps: Annotated[list[StrictFloat], Field(max_length=100)] | None = None
    up: Whole | None = None
    down: Whole | None = None
    initial_rule: StrictBool | None = None


class NewRun(Message):
    player: GivenName
    controller: str | None = Field(None, description="One of the names that this route lists. By default, auto.")
    band: Pair | None = Field(None, description="Where the score should stay. By default, 0.7 to 0.9.")
    scale: Pair | None = Field(None, description="The easiest and the hardest difficulty. By default, 0 and 1.")
    levels: list[Level] | None = Field(None, max_length=1000, description="In place of a scale: easiest first.")
    start: Level | None = Field(None, description="The first difficulty.")
    seed: Whole | None = None
    settings: StaircaseSettings | None = Field(None, description="For the staircase.")
    continue_from: str | None = Field(
        None,
        description="An earlier run. In a game, it proves who a known player is. With no game, this run takes over its "
        "controller, and only the band may change.",
    )
    log: StrictBool | None = Field(None, description="Whether equal steps on the scale are equal ratios.")
    game: str | None = Field(None, description="One of the games that this route lists, in place of the settings.")


_STARTS: dict[str, Any] = {
    "With no game": {"value": {"player": "ada", "band": [0.7, 0.9]}},
    "A newcomer to your game": {"value": {"player": "ada", "game": "quiz"}},
    "A player whom your game knows": {"value": {"player": "ada", "game": "quiz", "continue_from": "RUN_ID"}},
}


class Started(BaseModel):
    id: str = Field(description="Unguessable, and the key to this run. In a game, keep it for `continue_from`.")
    trial: int
    difficulty: Difficulty = Field(
        description="A number or a level. In a game, it may be an item or an object of knobs."
    )
    item: Item = None
    arm: str | None = Field(None, description="In a game: the player's arm, or null if it has none.")


class Played(Message):
    trial: TrialNumber
    score: StrictFloat | StrictBool | None = Field(None, description="0 to 1. Null voids the trial: it moves nothing.")
    difficulty: Difficulty | None = Field(None, description="As played, if that was not as asked.")
    data: JsonValue = Field(None, description="Anything of yours, to be stored with the trial.")
    seconds: StrictFloat | None = Field(None, ge=0, le=1e9, description="How long the answer or the stretch took.")
    cause: str | None = Field(None, description="In a game of knobs: the one that beat the player.")
    item: Item = None
    setbacks: Annotated[Whole, Field(ge=0, le=MOST_SETBACKS)] | StrictBool | None = Field(
        None, description="In a director's game, in place of a score: the deaths or hits in these `seconds`."
    )

    model_config = Message.model_config | {"json_schema_extra": {"examples": [{"trial": 1, "score": 0.75}]}}

    @model_validator(mode="after")
    def _has_one_result(self) -> Self:
        if self.setbacks is None and "score" not in self.model_fields_set:
            raise ValueError("a trial needs its score; or in a director's game, its seconds and setbacks")
        if self.setbacks is not None and (self.score is not None or self.seconds is None):
            raise ValueError("setbacks go with the seconds that they came in, and no score")
        return self

    def submission(self, address: str | None) -> Submission:
        setbacks = None if self.setbacks is None else int(self.setbacks)
        score = self.score if setbacks is None else not setbacks
        told = self.data, self.difficulty, self.seconds, self.cause, address
        return Submission(self.trial, None if score is None else float(score), *told, item=self.item, setbacks=setbacks)


class Wanted(Message):
    trial: TrialNumber | None = Field(None, description="The one that is due. Any other gets 409.")
    item: Whole | StrictStr | None = Field(None, description="The item that will be played.")
    topic: Whole | StrictStr | None = Field(None, description="The topic that the item must have.")
    band: Pair | None = Field(None, description="For this trial alone, as for a boss.")
    every: StrictFloat | None = Field(
        None, description="In a director's game: the seconds between setbacks from now on."
    )

    model_config = Message.model_config | {"json_schema_extra": {"examples": [{"band": [0.3, 0.4]}]}}


class Next(BaseModel):
    trial: int
    difficulty: Difficulty
    item: Item = None
    at_limit: Limit
    finished: bool = Field(description="True once a study's run has had all its trials.")


class StoredTrial(BaseModel):
    trial: int
    difficulty: Difficulty | None
    score: float | None
    data: JsonValue
    item: Item = None
    seconds: float | None = None
    setbacks: int | None = None


class WholeRun(BaseModel):
    trial: int
    difficulty: Difficulty | None = Field(description="Null in a study of the memory game or the fight.")
    item: Item = None
    at_limit: Limit
    finished: bool = Field(description="True once a run with a length has had all its trials.")
    player: str
    controller: str | None = Field(description="Its versioned name. A study's runs do not say.")
    length: int | None = Field(description="How many trials it has, in a study or the memory game.")
    game: str | None = None
    arm: str | None = None
    trials: list[StoredTrial]


def _continued(new: NewRun, earlier: Run) -> dict[str, Any]:
    """Return the state with which a run goes on from an `earlier` one. Only its band may be given anew."""
    if earlier.in_a_study:
        raise InputError("a study's run cannot be continued")
    if earlier.hosted:
        raise InputError("a game's run can be continued only under its own player's name")
    state = {key: value for key, value in enveloped(earlier.state).items() if key != "once"}
    given = new.model_dump(exclude={"player", "continue_from", "band"}, exclude_none=True)
    if new.controller in (earlier.extra.get("asked_for"), state["controller"]):
        given.pop("controller", None)
    if changed := [name for name, value in given.items() if name == "start" or value != state.get(name)]:
        raise InputError(f"a continued run keeps its controller as it is, so leave out {changed[0]}")
    if new.band in (None, state["band"]):
        return state
    controller = registry.restore(state | {"band": new.band, "scores_at_limit": [], "beyond_band": 0})
    if isinstance(controller, Bayes):  # with a model of the player it moves at once, and others move trial by trial
        return controller.state() | {"difficulty": position_of(state, controller.estimate().difficulty)}
    return controller.state()


def _fresh(new: NewRun, offer: Offer) -> dict[str, Any]:
    """Return the first state of the controller that a run asks for."""
    if new.controller == Rule1.name:
        raise InputError("rule1 is for the memory game alone: use rule2")
    factory = offer.controller("auto" if new.controller is None else new.controller)
    settings = new.settings.model_dump(exclude_none=True) if new.settings else {}
    return factory(
        new.band, new.seed, **new.model_dump(include={"scale", "levels", "start", "log"}), **settings
    ).state()


def _new_run(connection: sa.Connection, offer: Offer, host: Host, new: NewRun, request: str, owner: bool) -> Run:
    earlier = runs.find_run(connection, new.continue_from) if new.continue_from else None
    own = earlier if earlier and earlier.player == new.player else None
    extra: dict[str, Any] = {"request": request} | ({proof.FIRST_RUN: proof.first_run(own)} if own else {})
    game = own.hosted if own and new.game is None else new.game
    if game is not None:
        if settings := [*new.model_dump(exclude={"player", "game", "continue_from"}, exclude_none=True)]:
            raise InputError(f"a game's file decides how it is played, so leave out {settings[0]}")
        if game not in host.described:
            raise unknown("game", game, host.described or ["none, as this server was started with no --game"])
        if not owner:
            proof.require_proof(connection, game, new.player, own)
        return host.new_run(connection, game, new.player, tables.now().timestamp(), **extra)
    if new.continue_from is None:
        state, name = _fresh(new, offer), new.controller or "auto"
    else:
        earlier = runs.of_game(earlier, TASK)
        state, name = _continued(new, earlier), earlier.extra["asked_for"]
    return runs.new_run(new.player, TASK, state, asked_for=name, **extra)


def _start(database: Database, offer: Offer, host: Host, new: NewRun, retry_key: str | None, owner: bool) -> Run:
    """Start a run. A repeat needs no proof but its key, since the answer that held the proof may have been lost."""
    # A hash of the name would outlast a deletion, and could be matched to a guess.
    request = hashlib.sha256(new.model_dump_json(exclude={"player"}, exclude_none=True).encode()).hexdigest()
    with database.writing() as connection:
        if new.game is not None:
            proof.lock_game(connection, new.game)
        run = runs.started_with(connection, retry_key)
        run = run or runs.add_run(connection, _new_run(connection, offer, host, new, request, owner), retry_key)
        if (run.player, run.extra.get("request")) != (new.player, request):
            raise HTTPException(409, "this Idempotency-Key was used for another request")
    return run


def take_trials(database: Database, host: Host, submissions: dict[str, Submission]) -> dict[str, Any]:
    """Call `record_trials` in a transaction of its own, so that each trial is on the disk before it is answered."""
    with database.writing() as connection:
        return record_trials(connection, host, submissions)


def _whole_run(database: Database, run: Run) -> Iterator[bytes]:
    """Write a `WholeRun` as JSON, in parts. In a study, our games keep back what could tell one method from another."""
    blind = run.in_a_study and run.game != TASK
    due = {"trial": run.played + 1, "difficulty": None, "at_limit": None} if blind else next_trial(run)
    about = {"finished": run.finished, "player": run.player, "length": run.length}
    about["controller"] = None if run.in_a_study else run.state["controller"]
    game = {"game": run.hosted, "arm": run.arm} if run.hosted else {}
    yield pydantic_core.to_json(due | about | game | {"trials": []}).removesuffix(b"]}")
    kept_back = {"difficulty": None, "data": None} if blind else {}
    for number, rows in enumerate(() if run.hidden else filter(None, trial_rows(database.reading, [run]))):
        listed = [
            {"trial": row.trial, **shown(run.state, played_at(run.state, row)), "score": row.score, "data": row.data}
            | ({} if row.setbacks is None else {"seconds": row.seconds, "setbacks": row.setbacks})
            | kept_back
            for row in rows
        ]
        yield (b"," if number else b"") + pydantic_core.to_json(listed)[1:-1]
    yield b"]}"


def _about_starting(offer: Offer, host: Host) -> str:
    names = (
        name for name in dict.fromkeys([*offer.controllers, *registry.VERSIONED_CONTROLLERS]) if name != Rule1.name
    )
    return (
        "One player's series of trials. With a random `Idempotency-Key`, a retry gives the same run.\n\n"
        "A name that the `game` knows needs proof: an earlier run as `continue_from`, or the owner's token.\n\n"
        f"This server's controllers: {', '.join(f'`{name}`' for name in names)}. "
        f"Its games: {', '.join(f'`{name}`' for name in host.described) or 'none'}."
    )


def routes(database: Database, offer: Offer, host: Host, token: str, reviews: Chore) -> APIRouter:
    """Make the routes under /v1/runs that need no token."""
    router = APIRouter(prefix="/v1/runs", tags=["games"])
    take, long_reads = Batcher(functools.partial(take_trials, database, host)), Lane(database)

    # A run that someone else has locked waits here, where it holds no thread, connection or other player.
    @tenacity.retry(
        retry=tenacity.retry_if_exception_type(BusyError),
        wait=tenacity.wait_exponential(0.005, max=0.1),
        stop=tenacity.stop_after_delay(LOCK_SECONDS),
        reraise=True,
    )
    async def take_once_free(id: str, sent: Submission) -> dict[str, Any]:
        return await take(id, sent)

    @router.post(
        "",
        status_code=201,
        summary="Start a run",
        description=_about_starting(offer, host),
        response_model=Started,
        response_model_exclude_unset=True,
        responses=problems(403, 404, 409, 413),
        openapi_extra={"security": [{}]},  # the token is optional
    )
    async def start(
        new: Annotated[NewRun, Body(openapi_examples=_STARTS)],
        owner: Annotated[bool, Depends(is_owner(token))],
        idempotency_key: RetryKey = None,
    ) -> dict[str, Any]:
        def started() -> dict[str, Any]:
            run = _start(database, offer, host, new, hashed(idempotency_key), owner)
            return {"id": run.id, **next_trial(run)} | ({"arm": run.arm} if run.hosted else {})

        return await run_in_threadpool(started)

    @router.post(
        "/{id}/trials",
        summary="Report a trial",
        response_model=Next,
        response_model_exclude_unset=True,
        responses=problems(404, 409, 413),
        openapi_extra={"security": [{}]},
    )
    async def report(
        id: str, played: Played, request: Request, owner: Annotated[bool, Depends(is_owner(token))]
    ) -> dict[str, Any]:
        """Gives the next difficulty, once the trial is on the disk. The same trial again gets the same answer,
        and is stored once. Another score for it, or a skipped number, gets 409."""
        sent = played.submission(None if owner else request.client.host if request.client else "")
        try:
            answer = await take(id, sent)
        except BusyError:  # setting up retries for every trial would slow them all
            answer = await take_once_free(id, sent)
        if host.to_review:
            reviews.ask()
        return answer

    @router.post(
        "/{id}/ask",
        summary="Ask for the next trial again",
        response_model=Next,
        response_model_exclude_unset=True,
        responses=problems(404, 409, 413),
    )
    def ask(id: str, wanted: Wanted) -> dict[str, Any]:
        """Gives another difficulty for the trial that is due: within an item, of a topic, or for another band. A
        campaign that is not asked gives the same item after a failure, and the next after a pass."""
        with database.writing() as connection:
            wish = wanted.model_dump(exclude={"trial"}, exclude_none=True)
            return ask_again(connection, host, id, wanted.trial, wish)

    @router.get("/{id}", summary="Read a run", response_model=WholeRun, responses=problems(404))
    async def read(id: str) -> Response:
        """Its trials so far, and the one that is due: all that a game needs to go on after a crash. Any run that
        the owner can list can be read, but those of the memory game and the fight are played only in their pages."""
        run = await run_in_threadpool(host.current_run, database, id)
        parts = _whole_run(database, run)
        if run.played > paging.PAGE:
            return await long_reads.stream(parts, "application/json")
        return Response(await run_in_threadpool(b"".join, parts), media_type="application/json")

    return router
