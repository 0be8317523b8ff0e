"""`evenmatch train`."""

from typing import Annotated

import typer
from typer import Option

from evenmatch import api
from evenmatch.cli import options, train_controllers
from evenmatch.cli.output import json_only
from evenmatch.cli.training_run import Log, Out, Ppo, Resume, Steps, announce, ppo_settings, resumable

app = typer.Typer(
    help="Train a policy.", epilog="Example: evenmatch train fight --out fight.policy", no_args_is_help=True
)


@app.command(epilog="Example: evenmatch train fight --band 0:20 --out fight.policy")
def fight(
    out: Out,
    band: Annotated[str, Option(metavar="LOW:HIGH", help="Where the opponent's lead should stay.")] = "0:30",
    reward: Annotated[
        str,
        Option(
            metavar="bcr|balance|win",
            help="bcr: the paper's method, for one band 0:BC. balance: ours, for any band. win: only to win.",
        ),
    ] = "bcr",
    player: Annotated[
        list[str] | None,
        Option(
            metavar="NAME|FILE",
            help="A scripted style, 'population', 'league', or an opponent to train against. Repeatable. "
            "[default: the paper's two for bcr, else the population]",
        ),
    ] = None,
    stamina: options.Stamina = False,
    steps: Steps = None,
    seed: options.Seed = 0,
    resume: Resume = False,
    log: Log = None,
    ppo: Ppo = None,
    as_json: options.Json = False,
) -> None:
    """Train an opponent for the fight."""
    with json_only(as_json) as print_json, resumable(out):
        training = api.train_fight(
            band=band,
            reward=reward,
            players=player or (),
            stamina=stamina,
            steps=steps,
            seed=seed,
            out=out,
            resume=resume,
            log=log,
            verbose=True,
            ppo=ppo_settings(ppo),
        )
        print_json(announce(training, out))


app.command(epilog="Example: evenmatch train recall --population players.fit --from ppo --out recall.policy")(
    train_controllers.recall
)
app.command(epilog="Example: evenmatch train task --population players.fit --from auto --out quiz.policy")(
    train_controllers.task
)


@app.command(epilog="Example: evenmatch train custom --env boxing:make_env --lead boxing:lead --out boxer.policy")
def custom(
    env: options.Env,
    out: Out,
    band: Annotated[
        str | None,
        Option(metavar="LOW:HIGH", help="Train for this one band, with no dials. With --bands: its usual band."),
    ] = None,
    bands: Annotated[
        str | None, Option(metavar="LOW:HIGH", help="Take any band within these ends. [default: the lead's reach]")
    ] = None,
    lead: options.LeadFunction = None,
    lead_range: options.LeadRange = None,
    agent: options.Agent = None,
    player: Annotated[
        list[str] | None,
        Option(
            metavar="league|random|self|FILE|module:Class",
            help="PettingZoo: who takes the other side. Repeatable. [default: league]",
        ),
    ] = None,
    workers: Annotated[
        int | None, Option(min=1, metavar="N", help="Processes that play. [default: one a core]")
    ] = None,
    ray: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Ray cluster.")] = None,
    steps: Steps = None,
    seed: options.Seed = 0,
    resume: Resume = False,
    log: Log = None,
    ppo: Ppo = None,
    as_json: options.Json = False,
) -> None:
    """Train an opponent for your own Gymnasium, PettingZoo or Godot game."""
    with json_only(as_json) as print_json, resumable(out):
        training = api.train_custom(
            **options.users_game(env, lead, agent, player),
            band=band,
            bands=bands,
            lead_range=lead_range,
            steps=steps,
            seed=seed,
            workers=workers,
            ray=ray,
            out=out,
            resume=resume,
            log=log,
            verbose=True,
            ppo=ppo_settings(ppo),
        )
        print_json(announce(training, out))
