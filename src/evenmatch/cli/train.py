"""`evenmatch train`."""

from typing import Annotated

import typer
from typer import Option

from evenmatch import registry
from evenmatch.cli import options, train_controllers
from evenmatch.cli.output import json_only
from evenmatch.cli.training_run import Log, Out, Resume, Steps, announce, resumable
from evenmatch.core.band import Band
from evenmatch.games.fight import styles
from evenmatch.games.fight.recipes import CONFIG, Recipe
from evenmatch.learn.config import Callbacks
from evenmatch.learn.run import run_training
from evenmatch.policy import Policy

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
            help="A scripted style, 'population', or an opponent to train against. Repeatable. "
            "[default: the paper's two for bcr, else the population]",
        ),
    ] = None,
    stamina: options.Stamina = False,
    steps: Steps = None,
    seed: options.Seed = 0,
    resume: Resume = False,
    log: Log = None,
    as_json: options.Json = False,
) -> None:
    """Train an opponent for the fight."""
    names = player or (styles.PAPER_SCENES if reward == "bcr" else [styles.POPULATION])
    known = (*styles.STYLES, styles.POPULATION)
    scripts = tuple(name for name in names if name in known)
    fighters = tuple(registry.fight_strategy(name, "player", known) for name in names if name not in scripts)
    recipe = Recipe(reward, Band.of(band), scripts, fighters, stamina, seed)

    def train(callbacks: Callbacks) -> Policy:
        from evenmatch.games.fight.training import train_fighter

        return train_fighter(recipe, CONFIG[reward].lasting(steps), callbacks)

    with json_only(as_json) as print_json, resumable(out):
        print_json(announce(run_training(train, out, resume, log, verbose=True), out))


app.command(epilog="Example: evenmatch train recall --population players.fit --from ppo --out recall.policy")(
    train_controllers.recall
)
app.command(epilog="Example: evenmatch train task --population players.fit --from auto --out quiz.policy")(
    train_controllers.task
)


@app.command(
    epilog="Example: evenmatch train custom --env boxing:make_env --lead boxing:lead --band 5:15 --out boxer.policy"
)
def custom(
    env: options.Env,
    band: Annotated[str, Option(metavar="LOW:HIGH", help="Where the opponent's lead should stay.")],
    out: Out,
    lead: options.LeadFunction = None,
    lead_range: options.LeadRange = None,
    agent: options.Agent = None,
    player: options.CustomPlayers = None,
    workers: Annotated[
        int | None, Option(min=1, metavar="N", help="Processes that play. [default: one a core]")
    ] = None,
    steps: Steps = None,
    seed: options.Seed = 0,
    resume: Resume = False,
    log: Log = None,
    as_json: options.Json = False,
) -> None:
    """Train an opponent for your own Gymnasium, PettingZoo or Godot game."""
    leads, reach = Band.of(band), Band.of(lead_range) if lead_range else None

    def train(callbacks: Callbacks) -> Policy:
        from evenmatch.opponents.custom.training import train_custom

        game = options.users_game(env, lead, agent, player)
        return train_custom(game, leads, reach, steps, seed, workers, callbacks)

    with json_only(as_json) as print_json, resumable(out):
        print_json(announce(run_training(train, out, resume, log, verbose=True), out))
