"""The routes by which a game in any language gets adaptive difficulty."""

import functools
import hashlib
from collections.abc import Iterator
from typing import Annotated, Any, Literal

import sqlalchemy as sa
import tenacity
from fastapi import APIRouter, Body, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, JsonValue, StrictBool, StrictFloat, StrictInt, StrictStr, TypeAdapter

from evenmatch import registry
from evenmatch.core.errors import InputError, unknown
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.rules import Rule1
from evenmatch.runtime.scale import scale_of
from evenmatch.server.batching import Batcher
from evenmatch.server.lane import Lane
from evenmatch.server.messages import GivenName, Message, Problem, RetryKey, TrialNumber, Whole, hashed
from evenmatch.server.offer import Offer
from evenmatch.server.owner import is_owner
from evenmatch.store import Database, paging, proof, runs, tables
from evenmatch.store.database import LOCK_SECONDS, BusyError
from evenmatch.store.hosting import Host
from evenmatch.store.reading import as_stored, played_at, run_pages, units_of
from evenmatch.store.recording import Result, Submission, next_trial, record_trials, up_to_date
from evenmatch.store.runs import TASK, Run, Trial

Level = StrictInt | StrictFloat | StrictStr
Difficulty = Level | dict[str, Level]
Limit = Literal["easiest", "hardest"] | None
Pair = Annotated[list[StrictFloat], Field(min_length=2, max_length=2)]


class StaircaseSettings(Message):
    steps: Annotated[list[StrictFloat], Field(max_length=100)] | None = None
    up: Whole | None = None
    down: Whole | None = None
    initial_rule: StrictBool | None = None
    log_steps: StrictBool | None = None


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
    arm: str | None = Field(None, description="In a game: the player's arm, or null if it has none.")


class Played(Message):
    trial: TrialNumber
    score: StrictFloat | StrictBool | None = Field(description="0 to 1. Null voids the trial: it moves nothing.")
    difficulty: Difficulty | None = Field(None, description="As played, if that was not as asked.")
    data: JsonValue = Field(None, description="Anything of yours, to be stored with the trial.")
    seconds: StrictFloat | None = Field(None, ge=0, le=1e9, description="How long the answer took.")
    cause: str | None = Field(None, description="In a game of knobs: the one that beat the player.")

    model_config = Message.model_config | {"json_schema_extra": {"examples": [{"trial": 1, "score": 0.75}]}}


class Next(BaseModel):
    trial: int
    difficulty: Difficulty
    at_limit: Limit
    finished: bool = Field(description="True once a study's run has had all its trials.")


class StoredTrial(BaseModel):
    trial: int
    difficulty: Difficulty | None
    score: float | None
    data: JsonValue


class WholeRun(BaseModel):
    trial: int
    difficulty: Difficulty | None = Field(description="Null in a study of the memory game or the fight.")
    at_limit: Limit
    finished: bool = Field(description="True once a run with a length has had all its trials.")
    player: str
    controller: str | None = Field(description="Its versioned name. A study's runs do not say.")
    length: int | None = Field(description="How many trials it has, in a study or the memory game.")
    game: str | None = None
    arm: str | None = None
    trials: list[StoredTrial]


_TRIALS = TypeAdapter(list[StoredTrial])


def _problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    meanings = {
        403: "The game knows this name, and there is no proof that it is the caller's.",
        404: "There is no such run.",
        409: "This conflicts with what is stored.",
        413: "The body is too large.",
        422: "Bad input. Nothing was changed.",
        429: "Too many requests. Wait for Retry-After.",
        503: "The database failed. Send the same again.",
    }
    return {status: {"model": Problem, "description": meanings[status]} for status in (*statuses, 422, 429, 503)}


def _continued(new: NewRun, earlier: Run) -> dict[str, Any]:
    """The earlier run's state. Any option given beside it, but the band, must agree with it."""
    if earlier.in_a_study:
        raise InputError("a study's run cannot be continued")
    if earlier.hosted:
        raise InputError("a game's run can be continued only under its own player's name")
    state, given = earlier.state, new.model_dump(exclude={"player", "continue_from", "band"}, exclude_none=True)
    if new.controller in (earlier.extra.get("asked_for"), state["controller"]):
        given.pop("controller", None)
    for name in (name for name, value in given.items() if name == "start" or value != state.get(name)):
        raise InputError(f"a continued run keeps its controller as it is, so leave out {name}")
    return state if new.band in (None, state["band"]) else _aimed_at(new.band, state)


def _aimed_at(band: list[float] | None, state: dict[str, Any]) -> dict[str, Any]:
    """What is known of the player stays. A controller with a model of them moves at once, and others trial by trial."""
    controller = registry.restore(state | {"band": band, "scores_at_limit": [], "beyond_band": 0})
    if not isinstance(controller, Bayes):
        return controller.state()
    scale = scale_of(**units_of(state))
    return controller.state() | {"difficulty": scale.position(controller.estimate().difficulty, "the difficulty")}


def _fresh(new: NewRun, offer: Offer) -> dict[str, Any]:
    if new.controller == Rule1.name:
        raise InputError("rule1 is for the memory game alone: use rule2")
    settings = new.settings.model_dump(exclude_none=True) if new.settings else {}
    factory = offer.controller("auto" if new.controller is None else new.controller)
    return factory(
        new.band, new.seed, scale=new.scale, levels=new.levels, start=new.start, log=new.log, **settings
    ).state()


def _new_run(
    connection: sa.Connection, offer: Offer, host: Host, new: NewRun, request: str, owner: bool = False
) -> Run:
    earlier = runs.find_run(connection, new.continue_from) if new.continue_from else None
    own = earlier if earlier and earlier.player == new.player else None
    extra: dict[str, Any] = {"request": request} | ({proof.FIRST_RUN: proof.first_run(own)} if own else {})
    if (game := own.hosted if own and new.game is None else new.game) is not None:
        for name in new.model_dump(exclude={"player", "game", "continue_from"}, exclude_none=True):
            raise InputError(f"a game's file decides how it is played, so leave out {name}")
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


def start_run(
    database: Database, offer: Offer, host: Host, new: NewRun, retry_key: str | None, owner: bool = False
) -> dict[str, Any]:
    """A repeat needs no proof but its key, since the answer that held the proof may have been lost."""
    # A hash of the name would outlast a deletion, and could be matched to a guess.
    request = hashlib.sha256(new.model_dump_json(exclude={"player"}, exclude_none=True).encode()).hexdigest()
    with database.writing() as connection:
        if new.game is not None:
            proof.lock_game(connection, new.game)
        run = runs.started_with(connection, key := hashed(retry_key))
        run = run or runs.add_run(connection, _new_run(connection, offer, host, new, request, owner), key)
        if (run.player, run.extra.get("request")) != (new.player, request):
            raise HTTPException(409, "this Idempotency-Key was used for another request")
    return {"id": run.id, "trial": 1, "difficulty": next_trial(run)["difficulty"]} | _of_its_game(run, "arm")


def _of_its_game(run: Run, *names: str) -> dict[str, Any]:
    return {name: {"game": run.hosted, "arm": run.arm}[name] for name in names if run.hosted}


def take_trials(database: Database, host: Host, reported: dict[str, tuple[Played, str | None]]) -> dict[str, Any]:
    """One trial for each of some runs, with its address, in one transaction. Gives each answer, or refusal."""
    submissions = {run_id: _submission(*sent) for run_id, sent in reported.items()}
    with database.writing() as connection:
        outcomes = record_trials(connection, TASK, submissions, host=host)
    return {run_id: one if isinstance(one, Exception) else one.trial.answer for run_id, one in outcomes.items()}


def _is_stored(run: Run, difficulty: Any, stored: Trial) -> bool:
    if stored.difficulty is None:
        return difficulty == stored.played or str(difficulty) == str(stored.played)
    return as_stored(run.state, difficulty)[0] == stored.difficulty


def _submission(played: Played, address: str | None) -> Submission:
    def conflict(run: Run, stored: Trial) -> str | None:
        elsewhere = played.difficulty is not None and not _is_stored(run, played.difficulty, stored)
        differs = played.score != stored.score or elsewhere
        return f"trial {played.trial} is stored already, with another score or difficulty" if differs else None

    result = Result(None if played.score is None else float(played.score), played.data, played.difficulty)
    result = result._replace(seconds=played.seconds, cause=played.cause, address=address)
    return Submission(played.trial, lambda run: result, conflict)


def _whole_run(database: Database, run: Run) -> Iterator[bytes]:
    """A `WholeRun` as JSON, in parts. In a study, our games keep back whatever could tell one method from another."""
    blind = run.in_a_study and run.game != TASK
    kept_back = {"difficulty": None, "at_limit": None, "data": None} if blind else {}
    due = kept_back or next_trial(run)
    about = {"trial": run.played + 1, "finished": run.finished, "player": run.player, "length": run.length}
    controller = None if run.in_a_study else run.state["controller"]
    whole = WholeRun.model_validate(
        due | about | _of_its_game(run, "game", "arm") | {"controller": controller, "trials": []}
    )
    yield whole.model_dump_json(exclude_unset=True).encode().removesuffix(b"]}")
    for number, rows in enumerate(() if run.hidden else filter(None, run_pages(database.reading, run))):
        shown = [row._asdict() | {"difficulty": played_at(run.state, row)} | kept_back for row in rows]
        yield b"," * bool(number) + _TRIALS.dump_json(_TRIALS.validate_python(shown))[1:-1]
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


def routes(database: Database, offer: Offer, host: Host, token: str) -> APIRouter:
    router = APIRouter(prefix="/v1/runs", tags=["games"])
    take, long_reads = Batcher(functools.partial(take_trials, database, host)), Lane()

    # A run that someone else has locked waits here, where it holds no thread, connection or other player.
    @tenacity.retry(
        retry=tenacity.retry_if_exception_type(BusyError),
        wait=tenacity.wait_exponential(0.005, max=0.1),
        stop=tenacity.stop_after_delay(LOCK_SECONDS),
        reraise=True,
    )
    async def take_once_free(id: str, sent: tuple[Played, str | None]) -> dict[str, Any]:
        return await take(id, sent)

    @router.post(
        "",
        status_code=201,
        summary="Start a run",
        description=_about_starting(offer, host),
        response_model=Started,
        response_model_exclude_unset=True,
        responses=_problems(403, 404, 409, 413),
        openapi_extra={"security": [{}]},  # the token is optional
    )
    async def start(
        new: Annotated[NewRun, Body(openapi_examples=_STARTS)],
        owner: Annotated[bool, Depends(is_owner(token))],
        idempotency_key: RetryKey = None,
    ) -> dict[str, Any]:
        return await run_in_threadpool(start_run, database, offer, host, new, idempotency_key, owner)

    @router.post(
        "/{id}/trials",
        summary="Report a trial",
        response_model=Next,
        responses=_problems(404, 409, 413),
        openapi_extra={"security": [{}]},
    )
    async def report(
        id: str, played: Played, request: Request, owner: Annotated[bool, Depends(is_owner(token))]
    ) -> dict[str, Any]:
        """Gives the next difficulty, once the trial is on the disk. The same trial again gets the same answer,
        and is stored once. Another score for it, or a skipped number, gets 409."""
        sent = played, None if owner else request.client.host if request.client else ""
        try:
            return await take(id, sent)
        except BusyError:  # setting up retries for every trial would slow them all
            return await take_once_free(id, sent)

    @router.get("/{id}", summary="Read a run", response_model=WholeRun, responses=_problems(404))
    async def read(id: str) -> Response:
        """Its trials so far, and the one that is due: all that a game needs to go on after a crash. Any run that
        the owner can list can be read, but those of the memory game and the fight are played only in their pages."""
        parts = _whole_run(database, run := await run_in_threadpool(up_to_date, database, host, id))
        if run.played > paging.PAGE:
            return await long_reads.stream(parts, "application/json")
        return Response(await run_in_threadpool(b"".join, parts), media_type="application/json")

    return router
